"""The bidding engine's front door."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path

from bridge.bidding import reasons
from bridge.bidding.explanation import Explanation, explanation
from bridge.bidding.knowledge import Knowledge
from bridge.bidding.language.features import Features, features_of
from bridge.bidding.language.loader import load_system
from bridge.bidding.language.rules import System
from bridge.bidding.options import Option
from bridge.bidding.turn import Turn
from bridge.model import CALLS, Auction, BridgeError, Call, Game, Hand, Seat, Side

_POSITIONS_KEPT = 4096

Start = tuple[tuple[System, System], tuple[bool, bool], tuple[int, int]]
"""The systems, vulnerability and part-scores, the dealer's side first."""


class Bidder:
    """Bids for a table at which North-South play `system`, and East-West play `opponents` (or the same).

    A system is a built-in name, a path or a loaded `System`. All that a bidder remembers is a bounded cache.
    """

    def __init__(self, system: System | str | Path = "standard", opponents: System | str | Path | None = None) -> None:
        ns = _loaded(system)
        self.systems = (ns, ns if opponents is None or opponents == system else _loaded(opponents))
        self._turns: Callable[[Start, tuple[int, ...]], Turn] = lru_cache(_POSITIONS_KEPT)(self._turn_after)

    def choose(self, hand: Hand, auction: Auction) -> Explanation:
        """The system's call with this hand, for the player in turn, with its reason."""
        start, calls = self._key(auction)
        features = _checked(hand, auction)
        turn = self._turns(start, calls)
        option = _choice(turn, features, auction)
        after = self._turns(start, (*calls, option.call))
        return explanation(turn, after, [option], after.known[3].allows(features) and not after.players[3].off_system)

    def call(self, hand: Hand, auction: Auction) -> Call:
        """The same call as `choose`, without the work of explaining it."""
        return CALLS[_choice(self.turn(auction), _checked(hand, auction), auction).call]

    def bid(self, game: Game) -> Game:
        """The game with its auction finished by the system, each seat seeing only its own hand."""
        auction = game.auction
        while not auction.is_over:
            auction = auction.call(self.call(game.deal[auction.turn], auction))
        return game if auction is game.auction else Game(game.deal, auction)

    def explain(self, auction: Auction, hand: Hand | None = None) -> Explanation:
        """The auction's last call, from the auction alone; or, given the caller's hand, by the rule that it fits."""
        before, after, call = self._around(auction)
        if hand is not None and (fitting := self._fitting(before, hand, call)):
            return explanation(before, after, [fitting], after.known[3].allows(features_of(hand)))
        return explanation(before, after, reasons.likeliest(before, after))

    def why_not(self, auction: Auction, call: Call, hand: Hand | None = None) -> str:
        """Why the player in turn does not make this call: the condition that fails, or the earlier rule that wins."""
        if objection := auction.objection(call):
            return f"{call.pretty} is not legal here: {objection}."
        return reasons.why_not(self.turn(auction), None if hand is None else _checked(hand, auction), call)

    def denials(self, auction: Auction) -> list[str]:
        """The most telling things, at most two, that the last call denies."""
        before, after, _ = self._around(auction)
        options = reasons.likeliest(before, after)
        return reasons.denials(before, options[0]) if len(options) == 1 and not after.players[3].off_system else []

    def own_numbers(self, auction: Auction, hand: Hand) -> str:
        """The last caller's own count, and the sum with what partner had shown."""
        before, _, call = self._around(auction)
        fitting = self._fitting(before, hand, call)
        return reasons.own_numbers(before, features_of(hand), *([fitting.test] if fitting else []))

    def fits(self, auction: Auction, hand: Hand) -> bool:
        """Whether the hand fits some rule for the last call, if only as a second choice."""
        before, _, call = self._around(auction)
        return self._fitting(before, hand, call) is not None

    def shown(self, auction: Auction, seat: Seat) -> Knowledge:
        """What the auction has shown and denied of a seat's hand."""
        return self.turn(auction).known[(seat - auction.turn) % 4]

    def checks(self, auction: Auction, seat: Seat) -> list[Callable[[Hand], bool]]:
        """For each of the seat's calls that is within its system: would a given hand have made it?"""
        return [
            partial(_makes, self.turn(auction.upto(place)), call.index)
            for place, (caller, call) in enumerate(auction.turns())
            if caller is seat and not self.turn(auction.upto(place + 1)).players[3].off_system
        ]

    def turn(self, auction: Auction) -> Turn:
        """The engine's own view of a position, for the tools built on it."""
        return self._turns(*self._key(auction))

    def _key(self, auction: Auction) -> tuple[Start, tuple[int, ...]]:
        first = auction.dealer.side
        sides: tuple[Side, Side] = first, first.other
        start = (
            (self.systems[sides[0]], self.systems[sides[1]]),
            (auction.vul.includes(sides[0]), auction.vul.includes(sides[1])),
            (auction.partscore[sides[0]], auction.partscore[sides[1]]),
        )
        return start, tuple([call.index for call in auction.calls])

    def _turn_after(self, start: Start, calls: tuple[int, ...]) -> Turn:
        return self._turns(start, calls[:-1]).after(calls[-1]) if calls else Turn(*start)

    def _around(self, auction: Auction) -> tuple[Turn, Turn, Call]:
        if not auction.calls:
            raise BridgeError("there is no call to explain: the auction is empty")
        start, calls = self._key(auction)
        return self._turns(start, calls[:-1]), self._turns(start, calls), auction.calls[-1]

    @staticmethod
    def _fitting(turn: Turn, hand: Hand, call: Call) -> Option | None:
        features = features_of(hand)
        first = turn.choice(features)
        return first if first and first.call == call.index else reasons.second_choice(turn, features, call)


def _loaded(system: System | str | Path) -> System:
    return system if isinstance(system, System) else load_system(system)


def _checked(hand: Hand, auction: Auction) -> Features:
    if len(hand) != 13:
        raise BridgeError(f"hand {hand} has {len(hand)} cards, not 13")
    if auction.is_over:
        raise BridgeError(f"the auction {auction} is over")
    return features_of(hand)


def _choice(turn: Turn, hand: Features, auction: Auction) -> Option:
    option = turn.choice(hand)
    if option is None:
        raise BridgeError(
            f"the system {turn.system.name} has no rule for {auction.turn.word}'s hand after '{auction}'. "
            "End it with a rule that passes, without conditions"
        )
    return option


def _makes(turn: Turn, call: int, hand: Hand) -> bool:
    option = turn.choice(features_of(hand))
    return option is not None and option.call == call
