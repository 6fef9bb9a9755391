"""Which deals a set may have, and the positions that they are dealt from."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from itertools import dropwhile

import attrs

from bridge.bidding import Bidder
from bridge.judgement import Departure, Judge
from bridge.model import PASS, Auction, BridgeError, Game, Seat, Side, Vul, board_dealer, board_vul
from bridge.solver import can_take, has_kernel
from bridge.solver.engine import HOW_TO_GET_KERNEL

_BADLY_WRONG = 3
"""In IMPs: a call that loses so much by simulation is not one to hold up to a class."""


@attrs.frozen(slots=False)
class Selection:
    bidder: Bidder
    side: Side = Side.NS
    """The students'."""
    dealer: Seat | None = None
    vul: Vul | None = None
    silent: bool = False
    makes: bool = False

    def start(self, board: int) -> Auction:
        """A board's own dealer and vulnerability, unless others were asked for."""
        return Auction(board_dealer(board) if self.dealer is None else self.dealer, self.vul or board_vul(board))

    def is_contested(self, game: Game) -> bool:
        return any(call != PASS and seat.side is not self.side for seat, call in game.auction.turns())

    def allows(self, game: Game) -> bool:
        """Whether the game, bid to its end, is as was asked."""
        if self.silent and self.is_contested(game):
            return False
        if self.makes and not has_kernel():
            raise BridgeError(f"finding contracts that make needs the C++ kernel. {HOW_TO_GET_KERNEL}")
        contract = game.contract
        return not self.makes or (contract is not None and can_take(game, contract.target, contract.declarer.side))

    def is_sound(self, game: Game, given: int = 0) -> bool:
        """Whether simulation finds none of the students' calls badly wrong, after those that are given."""
        for place, (seat, _) in enumerate(game.auction.turns()):
            if seat.side is self.side and place >= given:
                choice = self._judge.choose(game.deal[seat], game.auction.upto(place))
                if isinstance(choice, Departure) and choice.evidence.worth.imps >= _BADLY_WRONG:
                    return False
        return True

    @cached_property
    def _judge(self) -> Judge:
        return Judge(*self.bidder.systems)


def without_passes(auction: Auction) -> tuple[str, ...]:
    """The calls from the opening bid on."""
    return tuple(map(str, dropwhile(lambda call: call == PASS, auction.calls)))


def positions(calls: tuple[str, ...], start: Auction, *seats: Seat) -> Iterator[Auction]:
    """For each seat, these calls after as many passes as make it that seat's turn."""
    for seat in seats:
        passes = (seat - start.dealer - len(calls)) % 4
        yield attrs.evolve(start, calls=" ".join(["P"] * passes + list(calls)))
