"""The moves of the deal on the table.

Each one reads the position, does its thinking with no lock held, and is stored only if the position is still the one
that it answered.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from bridge.formats import Board
from bridge.model import BridgeError, Call, Card, Game
from bridge.play import card_meanings, check_claim, choose_card, declarer_plan
from bridge.web import explained_calls
from bridge.web.errors import Stale
from bridge.web.storage.pinning import Systems
from bridge.web.storage.records import YOU, Attempt, CardPlayed, Outcome, PracticeSet, Record
from bridge.web.storage.settings import Standing
from bridge.web.storage.store import Store
from bridge.web.table.state import is_your_turn, may_claim, table_json, your_seat


class Table:
    def __init__(self, store: Store, systems: Systems) -> None:
        self.store, self.systems = store, systems

    def state(self) -> dict[str, Any]:
        with self.store.transaction():
            standing, record = self.now()
            state = table_json(standing, record, self.store)
        return state | {"warning": f"{record.warning} {self.systems.warning(record.systems)}".strip()}

    def now(self, revision: int | None = None) -> tuple[Standing, Record]:
        """The standing and the deal on the table, which must be at this revision if one is given."""
        with self.store.transaction():
            standing = self.store.standing()
            if revision not in (None, standing.revision):
                raise Stale
            return standing, self.store.record(standing.deal)

    @contextmanager
    def changing(self, revision: int, by_robot: bool = False, overtakes: bool = False) -> Iterator[Standing]:
        """One change, all or nothing. If it `overtakes`, robots may have moved since the revision, but no person."""
        with self.store.transaction():
            standing = self.store.standing()
            if not (standing.acted if overtakes else standing.revision) <= revision <= standing.revision:
                raise Stale
            yield standing
            standing.revision += 1
            standing.acted = standing.acted if by_robot else standing.revision
            self.store.save_standing(standing)

    def call(self, revision: int, call: Call) -> None:
        _, record, game = self._your_turn(revision)
        self._add_call(record, game, call)
        if record.kind != "practice":
            self._commit(revision, record)
            return
        instead = explained_calls.instead_of(self.systems.bidder_at(record), game.auction, call, game.deal[YOU])
        record.calls[-1].instead = instead
        attempt = Attempt(auction=str(game.auction), made=str(call), wanted=instead["call"] if instead else str(call))
        attempt.hinted = attempt.auction in record.hinted
        with self.store.transaction():
            self._commit(revision, record)
            self._count(attempt, record)

    def _count(self, attempt: Attempt, record: Record) -> None:
        """Only the first try in a position goes on a practice set's record, whatever is undone."""
        if record.practice_set:
            practice = self.store.get(PracticeSet, record.practice_set)
            attempts = next(each for each in practice.exercises if each.deal == record.id).attempts
            if all(earlier.auction != attempt.auction for earlier in attempts):
                attempts.append(attempt)
                self.store.put(practice)

    def play(self, revision: int, card: Card) -> None:
        _, record, game = self._your_turn(revision)
        game.play_card(card)
        record.cards.append(CardPlayed(card=str(card), yours=True))
        self._commit(revision, record)

    def step(self, revision: int) -> None:
        """Let the robot in turn move, unless another tab has seen to that."""
        with suppress(Stale):
            standing, record = self.now(revision)
            game, bidder = record.game, self.systems.bidder_at(record)
            if game.is_over or is_your_turn(game, standing.settings):
                return
            view = game.view(game.decider)
            if game.play is None:
                self._add_call(record, game, bidder.call(view.hand, view.auction))
            else:
                level = standing.settings.partner_level if view.seat.side is YOU.side else standing.settings.level
                choice = choose_card(view, level, record.seed, bidder)
                game.play_card(choice.card)
                record.cards.append(CardPlayed(card=str(choice.card), reason=choice.reason))
                record.level = standing.settings.level
            self._commit(revision, record, by_robot=True)

    def undo(self, revision: int) -> None:
        """Take back the player's last claim, card or call, and whatever the robots did after it."""
        with self.changing(revision, overtakes=True) as standing:
            record = self.store.record(standing.deal)
            if record.is_final:
                raise BridgeError("a finished board of a match stands")
            your_cards = [place for place, played in enumerate(record.cards) if played.yours]
            if record.claimed is not None:
                record.claimed = None
            elif your_cards:
                del record.cards[your_cards[-1] :]
            elif record.your_calls:
                record.cards, record.calls = [], record.calls[: record.your_calls[-1]]
            else:
                raise BridgeError("there is no move of yours to undo")
            record.outcome = None
            self.store.save(record)

    def claim(self, revision: int, tricks: int) -> dict[str, Any]:
        """Claim this many of the tricks left. A claim that the best play would defeat changes nothing."""
        standing, record = self.now(revision)
        game = record.game
        if not may_claim(game, standing.settings):
            raise BridgeError("you may claim when it is your turn to play, once dummy is down")
        claim = check_claim(game, tricks, YOU.side)
        if claim.accepted:
            record.claimed = claim.total
            self._commit(revision, record)
        # The line that beats a claim is made of hidden cards, so only the count goes out.
        ruling = {"accepted": claim.accepted, "asked": tricks, "sure": min(claim.available, tricks)}
        return ruling | {"remark": claim.reason} if claim.restored else ruling

    def hint(self, revision: int) -> dict[str, Any]:
        """What partner would do in the player's seat, seeing no more than the player does, and without Easy's slips."""
        standing, record, game = self._your_turn(revision)
        view, bidder = game.view(your_seat(game, standing.settings)), self.systems.bidder_at(record)
        if game.play is None:
            if record.kind == "practice":
                self._note_hint(revision, str(game.auction))
            return explained_calls.private_note(
                bidder, view.auction.call(bidder.call(view.hand, view.auction)), view.hand
            )
        level = standing.settings.partner_level
        choice = choose_card(view, "medium" if level == "easy" else level, record.seed, bidder)
        plan = declarer_plan(view, bidder)
        return {"card": str(choice.card), "reason": choice.reason, "plan": plan and str(plan)}

    def _note_hint(self, revision: int, auction: str) -> None:
        with self.store.transaction():
            _, record = self.now(revision)
            if auction not in record.hinted:
                record.hinted.append(auction)
                self.store.save(record)

    def signals(self) -> dict[str, Any]:
        """What the defenders' cards to this trick and the last one say, from what the whole table has seen."""
        standing, record = self.now()
        view, signals = record.game.view(YOU), []
        if view.play and view.dummy:
            meanings = card_meanings(
                view.auction, view.play.cards, view.dummy, self.systems.bidder_at(record), hand=view.hand
            )
            recent = list(zip(view.play.turns(), meanings, strict=True))[-4 - len(view.play.trick.cards) :]
            signals = [{"seat": seat.name, "card": str(card), "meaning": text} for (seat, card), text in recent if text]
        return {"revision": standing.revision, "signals": signals}

    def meanings(self) -> dict[str, Any]:
        """What each call open to the player would mean."""
        standing, record = self.now()
        game, bidder = record.game, self.systems.bidder_at(record)
        calls = game.auction.legal_calls if is_your_turn(game, standing.settings) else ()
        meanings = {str(call): explained_calls.public_note(bidder, game.auction.call(call)) for call in calls}
        return {"revision": standing.revision, "meanings": meanings}

    def _your_turn(self, revision: int) -> tuple[Standing, Record, Game]:
        standing, record = self.now(revision)
        game = record.game
        if not is_your_turn(game, standing.settings):
            raise BridgeError("the deal is over" if game.is_over else f"it is {game.decider.word}'s turn")
        return standing, record, game

    def _add_call(self, record: Record, game: Game, call: Call) -> None:
        bidder = self.systems.bidder_at(record)
        record.calls.append(explained_calls.call_made(bidder, game.auction.call(call), game.deal[game.turn]))

    def _commit(self, revision: int, record: Record, by_robot: bool = False) -> None:
        game = record.game
        record.outcome = Outcome.of(Board.of(game)) if game.is_over else None
        with self.changing(revision, by_robot):
            self.store.save(record)
