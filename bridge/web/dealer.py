"""Puts a deal on the table: the next of the session, an old one again, or one made to practise a rule."""

from __future__ import annotations

import random
from contextlib import suppress
from datetime import datetime

from bridge.lab.practice import deal_for_rule
from bridge.model import Auction, BridgeError, Game, board_dealer, board_vul
from bridge.web import notes
from bridge.web.records import YOU, Record
from bridge.web.scores import Session
from bridge.web.settings import Settings, Standing
from bridge.web.state import is_thrown_in
from bridge.web.table import Stale, Table

_REDEALS_FOR = ("scoring", "our_system", "their_system")


def timestamp() -> str:
    return datetime.now().astimezone().isoformat(timespec="microseconds")


class Dealer:
    """With a `seed`, the same moves in a new data folder meet the same cards."""

    def __init__(self, table: Table, seed: int | None = None) -> None:
        self._table, self._store, self._systems, self._seed = table, table.store, table.systems, seed
        standing = self._store.standing()
        if not standing.deal:
            with suppress(Stale):
                self.next(standing.revision)

    def next(self, revision: int, new_session: bool = False) -> None:
        """The session's next board. A finished rubber, or a change of scoring, starts another session."""
        record = self._prepared(Game.dealt(1, self._fresh_seed()), kind="dealt")
        with self._table.changing(revision, overtakes=True) as standing:
            session = Session.read(self._store, standing.session)
            is_won = standing.scoring == "rubber" and session.rubber().is_over
            self._drop_untouched(session, but=standing.deal)
            for deal in filter(self._store.has, session.unfinished):  # It can be resumed, but outside the score.
                self._store.save(self._store.record(deal).model_copy(update={"session": None}))
            if new_session or is_won or standing.scoring != standing.settings.scoring:
                standing.session, standing.scoring = standing.session + 1, standing.settings.scoring
                session = Session({}, [])
            number = len(session.outcomes) + 1
            rubber = session.rubber() if standing.scoring == "rubber" else None
            record.number, record.session, record.scoring = number, standing.session, standing.scoring
            record.dealer, record.vul = board_dealer(number).name, str(rubber.vul if rubber else board_vul(number))
            record.partscore = rubber.partscore if rubber else (0, 0)
            self._put(standing, record)

    def redeal_if_thrown_in(self, revision: int) -> None:
        with suppress(Stale):
            if is_thrown_in(self._table.now(revision)[1]):
                self.next(revision)

    def back_to_session(self, revision: int) -> None:
        """The session's unfinished board if it has one, otherwise its next."""
        standing, record = self._table.now()
        waiting = [deal for deal in Session.read(self._store, standing.session).unfinished if deal != record.id]
        if waiting:
            self.resume(revision, waiting[-1])
        else:
            self.next(revision)

    def resume(self, revision: int, deal: int) -> None:
        with self._table.changing(revision, overtakes=True) as standing:
            record = self._store.record(deal)
            if record.outcome or record.kind == "file":
                raise BridgeError("only an unfinished deal of your own can be resumed")
            self._put(standing, record)

    def again(self, revision: int, deal: int) -> None:
        """A stored board from its first call, outside the score."""
        old = self._store.record(deal)
        game = Game(old.game.deal, Auction(old.start.dealer, old.start.vul))
        label = "" if old.kind == "practice" else old.label
        record = self._prepared(game, kind="again", number=old.number, label=label, next_board=old.next_board)
        with self._table.changing(revision, overtakes=True) as standing:
            self._put(standing, record)

    def practise(self, revision: int, rule: str, system: str | None) -> None:
        """A deal on which the player's own call comes from this rule. North-South play `system`, if given."""
        settings = self._store.standing().settings
        systems, warning = self._systems.pin_both(system or settings.our_system, settings.their_system)
        bidder = self._systems.bidder(systems)
        found = deal_for_rule(bidder, rule, YOU, self._fresh_seed())
        deal, lead_in = found.game.deal, found.lead_in
        record = Record.starting(deal, lead_in, kind="practice", label=rule, systems=systems, warning=warning)
        record.created, record.seed = timestamp(), self._fresh_seed()
        record.calls, record.given = notes.calls_made(bidder, lead_in, deal), len(lead_in.calls)
        record.wanted = str(bidder.call(deal[YOU], lead_in))
        with self._table.changing(revision, overtakes=True) as standing:
            self._put(standing, record)

    def change_settings(self, changes: dict[str, object]) -> None:
        """Scoring and systems apply from the next deal; that is at once if the player has not yet called."""
        with self._store.transaction():
            standing, record = self._table.now()
            old, new = standing.settings, Settings.model_validate(standing.settings.model_dump() | changes)
            for name in {new.our_system, new.their_system} - {old.our_system, old.their_system}:
                self._systems.catalog.path(name)
            with self._table.changing(standing.revision, by_robot=True) as standing:
                standing.settings = new
                if changes.keys() & _REDEALS_FOR:
                    self._drop_untouched(Session.read(self._store, standing.session), but=standing.deal)
        if record.kind == "dealt" and record.is_untouched and changes.keys() & _REDEALS_FOR:
            with suppress(Stale):
                self.next(standing.revision)

    def _fresh_seed(self) -> int:
        if self._seed is None:
            return random.SystemRandom().getrandbits(128)
        return random.Random(f"{self._seed}/{self._store.deals_made()}").getrandbits(128)

    def _prepared(self, game: Game, **fields: object) -> Record:
        settings = self._store.standing().settings
        systems, warning = self._systems.pin_both(settings.our_system, settings.their_system)
        fields |= {"systems": systems, "warning": warning, "created": timestamp(), "seed": self._fresh_seed()}
        return Record.starting(game.deal, game.auction, **fields)

    def _drop_untouched(self, session: Session, but: int) -> None:
        for deal in session.unfinished:
            if deal != but and self._store.record(deal).is_untouched:
                self._store.delete(deal)

    def _put(self, standing: Standing, record: Record) -> None:
        """The session's board waits. Another is kept unless the player never called, or left a practice early."""
        self._store.save(record)
        if standing.deal not in (0, record.id):
            old = self._store.record(standing.deal)
            is_idle = old.is_untouched or (old.kind == "practice" and old.outcome is None)
            if is_idle and old.session != standing.session:
                self._store.delete(old.id)
        standing.deal = record.id
