"""One position in an auction as the player in turn sees it, apart from the hand."""

from __future__ import annotations

from functools import cache
from typing import Any

import attrs

from bridge.bidding import cells
from bridge.bidding.inference import Reading, read
from bridge.bidding.knowledge import Knowledge, Player, knowledge_of
from bridge.bidding.language.facts import game_level
from bridge.bidding.language.features import Features
from bridge.bidding.language.patterns import call_table
from bridge.bidding.language.rules import System
from bridge.bidding.options import Option, options_at
from bridge.model import CALLS, STRAINS, Strain


@cache
def _legal(last_bid: int, double: int) -> frozenset[int]:
    return frozenset((0, double, *range(last_bid + 1, len(CALLS))))


@cache
def _game_levels(partscore: int) -> tuple[int, ...]:
    return tuple(game_level(strain, partscore) for strain in STRAINS)


@attrs.define(eq=False)
class Turn:
    """Fours run clockwise from the player in turn: me, left, partner, right. Pairs are ours, then theirs."""

    systems: tuple[System, System]
    vulnerable: tuple[bool, bool]
    partscore: tuple[int, int]
    players: tuple[Player, ...] = (Player(),) * 4
    known: tuple[Knowledge, ...] = (knowledge_of(cells.EVERYTHING),) * 4
    agreed: tuple[Strain | None, Strain | None] = (None, None)
    calls: tuple[int, ...] = ()
    """The calls' indexes, from the opening bid."""
    seat: int = 1
    last_bid: int = 2
    bidder: int = -1
    doubled: int = 0
    artificial: bool = False
    is_game: bool = False
    reading: Reading | None = None
    """How the call just made was read."""
    memo: dict[Any, Any] = attrs.field(factory=dict)
    _options: list[Option] | None = None
    game_levels: tuple[int, ...] = attrs.field(init=False)
    strain: Strain | None = attrs.field(init=False)
    call_table: tuple[int, ...] = attrs.field(init=False)

    def __attrs_post_init__(self) -> None:
        self.game_levels = _game_levels(self.partscore[0])
        self.strain = STRAINS[(self.last_bid + 2) % 5] if self.calls else None
        self.call_table = call_table(self.legal, self.last_bid, self.game_levels)

    @property
    def system(self) -> System:
        return self.systems[0]

    @property
    def last_chance(self) -> bool:
        """Whether a pass would end the auction."""
        return self.calls[-2:] == (0, 0) if self.calls else self.seat == 4

    @property
    def legal(self) -> frozenset[int]:
        theirs = self.bidder % 2
        may_double = self.calls and self.doubled == 1 - theirs
        return _legal(self.last_bid, 2 - theirs if may_double else 0)

    @property
    def options(self) -> list[Option]:
        if self._options is None:
            self._options = options_at(self)
        return self._options

    def choice(self, hand: Features) -> Option | None:
        """The first option that the hand fits. If vetoes or a `complete` situation leave none, they give way."""
        for option in self.options:
            if option.test.holds(hand, self):
                return option
        return next((option for option in options_at(self, False) if option.test.holds(hand, self)), None)

    def after(self, index: int) -> Turn:
        """The next player's turn, after this call."""
        call, me = CALLS[index], self.players[0]
        reading = read(self, index)
        meaning = reading.meaning
        is_bid = index > 2
        strain = call.strain if is_bid and not meaning.alert else None
        is_game = call.level >= self.game_levels[call.strain] if is_bid else self.is_game
        game_forcing = me.game_forcing or meaning.forcing == "game"
        short_of_game = (game_forcing or self.players[2].game_forcing) and is_bid and not is_game
        caller = Player(
            call,
            meaning,
            meaning.forcing == "round" or short_of_game or (meaning.forcing == "game" and not is_bid),
            index > self.last_bid + 5,
            reading.off_system,
            strain,
            me.strains if strain is None else (*me.strains, strain),
            me.turns + 1,
            me.actions + (index > 0),
            me.opened or (is_bid and not self.calls),
            me.passed_hand or not (index or self.calls),
            game_forcing,
            me.meant | meaning.means,
            reading.claims,
        )
        return Turn(
            self.systems[::-1],
            self.vulnerable[::-1],
            self.partscore[::-1],
            (*self.players[1:], caller),
            (*self.known[1:], reading.knowledge),
            (self.agreed[1], self.agreed[0] if meaning.agrees is None else meaning.agrees),
            (*self.calls, index) if self.calls or index else (),
            self.seat % 4 + 1,
            index if is_bid else self.last_bid,
            3 if is_bid else (self.bidder - 1) % 4 if self.calls else -1,
            0 if is_bid else max(self.doubled, index),
            bool(meaning.alert) if is_bid else self.artificial,
            is_game,
            reading,
        )
