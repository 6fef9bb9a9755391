"""The bidding engine's front door."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any

from bridge.bidding.engine.options import Option
from bridge.bidding.engine.positions import positions_for
from bridge.bidding.engine.turn import Turn
from bridge.bidding.explain import hand_count, why, why_not
from bridge.bidding.explain.data import Amount, Cause, Objection
from bridge.bidding.explain.english import sentences
from bridge.bidding.explain.explanation import Explanation, Shown, WhyNot
from bridge.bidding.explain.glossary import glossary
from bridge.bidding.explain.misfit import broken_promise
from bridge.bidding.explain.what_it_denies import denials
from bridge.bidding.explain.what_it_shows import told
from bridge.bidding.explain.which_rule import fitting
from bridge.bidding.inference.doubt import is_misread
from bridge.bidding.inference.evaluator import value
from bridge.bidding.inference.hands import Features, features_of
from bridge.bidding.inference.knowledge import Knowledge
from bridge.bidding.language.loading.loader import load_system
from bridge.bidding.language.system import System
from bridge.model import CALLS, PASS, Auction, BridgeError, Call, Deal, Game, Hand, Seat


class Bidder:
    """Bids for a table at which North-South play `system`, and East-West play `opponents` (or the same).

    A system is a built-in name, a path or a loaded `System`. All that a bidder remembers is a bounded cache, which
    it shares with other bidders for the same loaded systems. Several threads may use one bidder.
    """

    _positions_kept = 128

    def __init__(self, system: System | str | Path = "standard", opponents: System | str | Path | None = None) -> None:
        ns = load_system(system)
        self.systems = (ns, ns if opponents is None or opponents == system else load_system(opponents))
        self._positions = positions_for(frozenset(self.systems), self._positions_kept)
        self.after: Callable[[Turn, int], Turn] = self._positions.after
        """From a `turn` and a call's index to the next turn, for the tools built on the engine."""

    def __repr__(self) -> str:
        return f"<Bidder {' against '.join(dict.fromkeys(system.name for system in self.systems))}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return _restored, self.systems

    def choose(self, hand: Hand | str, auction: Auction | str) -> Explanation:
        """The system's call with this hand, for the player in turn, with its reason."""
        turn, features, option = self._choice(hand, Auction.coerce(auction))
        return why.private(turn, self.after(turn, option.call), option, features)

    def call(self, hand: Hand | str, auction: Auction | str) -> Call:
        """The same call as `choose`, without the work of explaining it."""
        return CALLS[self._choice(hand, Auction.coerce(auction))[2].call]

    def bid(self, game: Game | Deal | str) -> Game:
        """The game with its auction finished by the system, each seat seeing only its own hand."""
        game = game if isinstance(game, Game) else Game(Deal.coerce(game))
        auction = game.auction
        while not auction.is_over:
            auction = auction.call(self.call(game.deal[auction.turn], auction))
        return game if auction is game.auction else Game(game.deal, auction)

    def explain(self, auction: Auction | str, hand: Hand | str | None = None) -> Explanation:
        """The auction's last call, from the auction alone; or, given the caller's hand, by the rule that it fits."""
        features = None if hand is None else _whole(hand)
        before, after, _ = self._around(auction, features)
        return why.public(before, after) if features is None else why.with_hand(before, after, features)

    def why_not(
        self, auction: Auction | str, call: Call | str, hand: Hand | str | None = None, made: Call | str | None = None
    ) -> WhyNot:
        """Why the player in turn does not make this call: what the hand lacks, or what makes another better.

        Without a hand, it says what the call needs, and what parts it from the call that was `made`.
        """
        auction, call, features = Auction.coerce(auction), Call.coerce(call), None if hand is None else _whole(hand)
        if law := auction.objection(call):
            return WhyNot.of(Objection(call, Cause.ILLEGAL, law=law))
        made = None if made is None else auction.call(Call.coerce(made)).calls[-1]
        return WhyNot.of(why_not.objection(self._turn_with(auction, features), features, call, made))

    def shown(self, auction: Auction | str, seat: Seat | str) -> Shown:
        """What the auction has shown for certain of a seat's hand."""
        seat = Seat.coerce(seat)
        return Shown(*why.known_ranges(self.knowledge(auction, seat), self.systems[seat.side].points)[0].values())

    def meets(self, hand: Hand | str, condition: str, auction: Auction | str = "") -> bool:
        """Whether the hand, held by the player in turn, meets a condition in the words of that player's system."""
        turn = self.turn(auction)
        return bool(value(turn.system.condition(condition), _whole(hand), turn))

    def denials(self, auction: Auction | str) -> list[str]:
        """The most telling things, at most two, that the last call denies."""
        before, after, _ = self._around(auction)
        if after.rho.off_system:
            return []
        return [sentences.denial(denied) for denied in denials(before, after, told(before, after).shows)]

    def own_numbers(self, auction: Auction | str, hand: Hand | str, speaker: Seat | str | None = None) -> str:
        """The last caller's own count, and the sum with what partner had shown. Without a `speaker` it says "you"."""
        auction, features = Auction.coerce(auction), _whole(hand)
        before, _, call = self._around(auction, features)
        option = fitting(before, features, call)
        partner, is_usual = self._partners_range(auction) if before.partner.actions else (None, False)
        counted = hand_count.count(before, features, option, partner, is_usual)
        return sentences.count(counted, None if speaker is None else Seat.coerce(speaker))

    def terms(self, auction: Auction | str, hand: Hand | str | None = None) -> dict[str, str]:
        """The system's own words behind the last call, each with what it means, and what it comes to in the hand."""
        before, after, _ = self._around(auction)
        return glossary(after.reading, before, None if hand is None else _whole(hand))

    def fits(self, auction: Auction | str, hand: Hand | str) -> bool:
        """Whether the hand fits some rule for the last call, if only as a second choice."""
        features = _whole(hand)
        before, _, call = self._around(auction, features)
        return fitting(before, features, call) is not None

    def knowledge(self, auction: Auction | str, seat: Seat | str) -> Knowledge:
        """All that a seat's calls have shown and denied, for the tools built on the engine."""
        auction = Auction.coerce(auction)
        return self.turn(auction).players[(Seat.coerce(seat) - auction.turn) % 4].knowledge

    def turn(self, auction: Auction | str) -> Turn:
        """The engine's own view of a position, for the tools built on it."""
        return self._positions.turn(self.systems, Auction.coerce(auction))

    def _partners_range(self, auction: Auction) -> tuple[Amount | None, bool]:
        """What the last caller's partner was last said to show in points, and whether that was only the usual."""
        for place in range(len(auction.calls) - 2, 0, -4):
            news = told(*self._around(auction.upto(place))[:2])
            if news.strength:
                return news.strength, news.strength in news.usually
        return None, False

    def _turn_with(self, auction: Auction, hand: Features | None) -> Turn:
        """The position as the player in turn sees it, who alone can tell that its calls were misread."""
        turn = self.turn(auction)
        if hand is None or not is_misread(turn.me.knowledge, hand):
            return turn
        # The table may allow for more than the rules say, as it does for a player who uses judgement.
        return turn.in_doubt() if is_misread(self.knowledge(auction, auction.turn), hand) else turn

    def _around(self, auction: Auction | str, hand: Features | None = None) -> tuple[Turn, Turn, Call]:
        auction = Auction.coerce(auction)
        if not auction.calls:
            raise BridgeError("there is no call to explain: the auction is empty")
        earlier, call = auction.upto(len(auction.calls) - 1), auction.calls[-1]
        before = self._turn_with(earlier, hand)
        if hand is not None and (not fitting(before, hand, call) or (call != PASS and broken_promise(before, hand))):
            before = self.turn(earlier)  # a call that the hand's own doubt does not explain means what the table hears
        return before, self.after(before, call.index), call

    def _choice(self, hand: Hand | str, auction: Auction) -> tuple[Turn, Features, Option]:
        features = _whole(hand)
        if auction.is_over:
            raise BridgeError(f"the auction {auction} is over")
        turn = self._turn_with(auction, features)
        option = turn.choice(features)
        if option is None:
            raise BridgeError(
                f"the system {turn.system.name} has no rule for {auction.turn.word}'s hand after '{auction}'. "
                "End it with a rule that passes, without conditions"
            )
        return turn, features, option


@lru_cache(4)
def _restored(ns: System, ew: System) -> Bidder:
    """A pool pickles the bidder for every task, so a worker keeps the one that it has."""
    return Bidder(ns, ew)


def _whole(hand: Hand | str) -> Features:
    hand = Hand.coerce(hand)
    if len(hand) != 13:
        raise BridgeError(f"hand {hand} has {len(hand)} cards, not 13")
    return features_of(hand)
