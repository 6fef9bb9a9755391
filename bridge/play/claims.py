"""Claims, judged exactly. The judge is a referee, not a player, and so sees all four hands."""

import attrs

from bridge.model import BridgeError, Card, Game, Side, expect, whole_number
from bridge.play.words import counted
from bridge.solver import Limits, best_line, best_tricks

_PATIENCE = Limits(seconds=30)


@attrs.frozen
class Claim:
    """The verdict on a claim. Tricks are those still to be won, counting the one in progress."""

    side: Side
    claimed: int
    available: int
    """What the side takes with best play against the best defence."""
    total: int
    """Declarer's tricks for the whole deal if the claim stands, as `Game.claim` takes them."""
    line: tuple[Card, ...]
    """For a rejected claim, the rest of the play with no mistake on either side."""

    @property
    def accepted(self) -> bool:
        return self.claimed <= self.available

    @property
    def reason(self) -> str:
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
    left = position.tricks_left
    tricks = left if tricks is None else whole_number(tricks, "the tricks claimed")
    side = contract.declarer.side if side is None else Side.coerce(side)
    if not 0 <= tricks <= left:
        raise BridgeError(f"a claim must be for 0 to {left} of the tricks left, not {tricks}")
    available = best_tricks(position, side, limits=limits)
    total = game.tricks + (tricks if side is contract.declarer.side else left - tricks)
    return Claim(side, tricks, available, total, best_line(position, limits=limits) if tricks > available else ())
