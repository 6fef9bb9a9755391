"""The rubber score sheet. Honours are not scored."""

from __future__ import annotations

import attrs

from bridge.model.arguments import expect
from bridge.model.calls import Contract
from bridge.model.errors import BridgeError
from bridge.model.scoring.duplicate import GAME, common_items
from bridge.model.seats import Side, Vul


@attrs.frozen
class Entry:
    """One figure on the sheet. `game` counts the games finished before it was written."""

    side: Side
    points: int
    label: str
    below: bool
    game: int
    level: int = attrs.field(default=0, eq=False)
    """Below the line: the tricks that were bid and made."""


@attrs.frozen
class Rubber:
    entries: tuple[Entry, ...] = ()
    games: tuple[Side, ...] = ()
    """Who won each game, in order."""

    @property
    def vul(self) -> Vul:
        return Vul.of(Side.NS in self.games, Side.EW in self.games)

    @property
    def is_over(self) -> bool:
        return any(self.games.count(side) == 2 for side in Side)

    @property
    def partscore(self) -> tuple[int, int]:
        """Each side's points below the line in the current game, North-South first."""
        current = [entry for entry in self.entries if entry.below and entry.game == len(self.games)]
        ns, ew = (sum(entry.points for entry in current if entry.side is side) for side in Side)
        return ns, ew

    def total(self, side: Side | str) -> int:
        side = Side.coerce(side)
        return sum(entry.points for entry in self.entries if entry.side is side)

    def record(self, contract: Contract, tricks: int) -> Rubber:
        """The sheet after declarer takes this many tricks."""
        if self.is_over:
            raise BridgeError("the rubber is over")
        side, game = expect(contract, Contract, "a Contract").declarer.side, len(self.games)
        first, *bonuses = common_items(contract, tricks, self.vul.includes(side))
        if first.points < 0:
            return Rubber((*self.entries, Entry(side.other, -first.points, first.label, False, game)), self.games)
        entries = [Entry(side, first.points, first.label, True, game, contract.level)]
        entries += [Entry(side, bonus.points, bonus.label, False, game) for bonus in bonuses]
        games = (*self.games, side) if self.partscore[side] + first.points >= GAME else self.games
        if games.count(side) == 2:
            entries.append(Entry(side, 500 if side.other in games else 700, "rubber", False, game))
        return Rubber((*self.entries, *entries), games)
