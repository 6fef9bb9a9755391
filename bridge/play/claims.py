"""Claims, judged exactly. The judge is a referee, not a player, and so sees all four hands."""

import attrs

from bridge.model import BridgeError, Card, Game, Seat, Side, expect, whole_number
from bridge.play.concessions import unlosable
from bridge.play.english import counted
from bridge.solver import Limits, SolverTimeout, best_line, best_tricks, has_kernel

_PATIENCE, _GLANCE = Limits(seconds=30), Limits(seconds=0.3)
_PURE_PYTHON_CARDS = 7
"""Without the kernel, a claim with more cards left gets only a glance."""


@attrs.frozen
class Claim:
    """The verdict on a claim. Tricks are those still to be won, counting the one in progress."""

    side: Side
    claimed: int
    available: int
    """What the side takes with best play against the best defence; at the least, if it concedes without the kernel."""
    total: int
    """Declarer's tricks for the whole deal if the claim stands, as `Game.claim` takes them."""
    line: tuple[Card, ...]
    """For a rejected claim, the rest of the play with no mistake on either side."""
    restored: int = 0
    """The tricks that were conceded but cannot be lost by any legal play. `total` has them back."""

    @property
    def accepted(self) -> bool:
        return self.claimed <= self.available

    @property
    def reason(self) -> str:
        if self.restored:
            return f"The concession of {counted(self.restored, 'trick')} that no legal play can lose is cancelled."
        if not self.claimed:
            return "The rest of the tricks are conceded."
        if self.accepted:
            return f"The claim is good: no defence can prevent {counted(self.claimed, 'more trick')}."
        there = f"only {counted(self.available, 'more trick')}" if self.available else "no more tricks"
        return f"The claim of {self.claimed} fails: the best defence allows {there}."


def check_claim(
    game: Game, tricks: int | None = None, side: Side | str | None = None, *, limits: Limits = _PATIENCE
) -> Claim:
    """Judge a claim of this many of the tricks left (by default, all) by a side (by default, declarer's)."""
    position, contract = expect(game, Game, "a Game in play").position, game.contract
    if game.is_over or contract is None:
        raise BridgeError("there is nothing to claim: the play is over")
    if isinstance(tricks, Seat | Side):  # These are numbers too, so East-West would claim one trick for declarer.
        raise BridgeError("the tricks claimed come before the side: pass the side by name, as in side=...")
    left = position.tricks_left
    tricks = left if tricks is None else whole_number(tricks, "the tricks claimed")
    side = contract.declarer.side if side is None else Side.coerce(side)
    if not 0 <= tricks <= left:
        raise BridgeError(f"a claim must be for 0 to {left} of the tricks left, not {tricks}")
    sure = unlosable(position, side, tricks) if tricks < left else tricks
    total = game.tricks + (sure if side is contract.declarer.side else left - sure)
    is_early = not has_kernel() and left > _PURE_PYTHON_CARDS and limits is _PATIENCE
    try:
        available = best_tricks(position, side, limits=_GLANCE if is_early else limits)
        line = best_line(position, limits=_GLANCE if is_early else limits) if tricks > available else ()
    except SolverTimeout:
        if not is_early:
            raise
        if tricks:
            raise SolverTimeout(
                f"a claim cannot be checked with {left} tricks left, because the solver's C++ kernel is not installed. "
                f"Play on until {_PURE_PYTHON_CARDS} are left"
            ) from None
        available, line = sure, ()
    return Claim(side, tricks, available, total, line, sure - tricks)
