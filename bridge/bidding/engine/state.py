"""What is public at one point in an auction, as the player in turn sees it. Nothing here is changed once made."""

from __future__ import annotations

from typing import Any

import attrs

from bridge.bidding.engine.rulebook import PatternState, Rulebook
from bridge.bidding.inference.evaluator import evaluator
from bridge.bidding.inference.hands import features_of
from bridge.bidding.inference.knowledge import UNKNOWN, Knowledge
from bridge.bidding.language.expr import Expr
from bridge.bidding.language.patterns import ILLEGAL, NO_BID, Label, cheapest_levels
from bridge.bidding.language.rules import Meaning
from bridge.bidding.language.system import System
from bridge.model import CALLS, Call, Hand, Strain
from bridge.model.hands import WHOLE_DECK


@attrs.define(eq=False)
class Player:
    """One player's calls so far."""

    index: int = ILLEGAL
    """Of the last call, once there is one."""
    meaning: Meaning = attrs.field(factory=Meaning)
    knowledge: Knowledge = UNKNOWN
    forcing: bool = False
    passable: bool = False
    jumped: bool = False
    off_system: bool = False
    strayed: bool = False
    """One of the calls so far was outside the system, so that the partnership may have lost the thread."""
    just_bid: Strain | None = None
    strains: tuple[Strain, ...] = ()
    """The strains of the natural bids, in order."""
    named: tuple[Strain, ...] = ()
    """The strains of all the bids, artificial ones too."""
    turns: int = 0
    actions: int = 0
    opened: bool = False
    passed_hand: bool = False
    game_forcing: bool = False
    meant: frozenset[Label] = frozenset()
    claims: tuple[int, ...] = ()
    """What each call promised, oldest first and without its denials: the fallback after a contradiction."""
    level: int = 0
    """Of the last call, if that was a bid."""

    @property
    def call(self) -> Call | None:
        return CALLS[self.index] if self.turns else None


@attrs.define(eq=False)
class Partnership:
    book: Rulebook
    vulnerable: bool
    partscore: int
    game_levels: tuple[int, ...]
    patterns: PatternState
    matchpoints: bool
    agreed: Strain | None = None

    def after(
        self, call: int, is_ours: bool, last_bid: int, marks: frozenset[Label], agrees: Strain | None = None
    ) -> Partnership:
        patterns = self.patterns
        if patterns.matches:  # once every pattern has run out, no call can matter to them
            patterns = self.book.after(patterns, call, is_ours, last_bid, marks)
        if patterns is self.patterns and agrees is None:
            return self
        agreed = self.agreed if agrees is None else agrees
        return Partnership(
            self.book, self.vulnerable, self.partscore, self.game_levels, patterns, self.matchpoints, agreed
        )


@attrs.define(eq=False)
class LastBid:
    """The contract so far. Its `index` is `NO_BID` while nobody has bid."""

    index: int = NO_BID
    level: int = 0
    strain: Strain | None = None
    artificial: bool = False
    passable: bool = False
    game: bool = False
    ours: bool = False
    theirs: bool = False
    doubled: bool = False
    redoubled: bool = False
    stands_for: int = NO_BID
    """A higher bid that it is taken for, as a transfer response is for the natural one."""
    counted_from: int = attrs.field(init=False)
    """The bid above which the player in turn counts `cheapest` and `jump`."""
    cheapest: tuple[int, ...] = attrs.field(init=False)
    """The lowest level of each strain, counted so."""

    def __attrs_post_init__(self) -> None:
        self.counted_from = max(self.index, self.stands_for) if self.ours else self.index
        self.cheapest = cheapest_levels(self.counted_from)


@attrs.define(eq=False)
class State:
    me: Player
    lho: Player
    partner: Player
    rho: Player
    we: Partnership
    they: Partnership
    contract: LastBid
    calls: tuple[int, ...]
    """The calls' indexes, from the opening bid."""
    seat: int
    """1 for the dealer, to 4."""
    last_chance: bool
    """A pass would end the auction."""
    call_table: tuple[int, ...]
    """The legal call that each slot stands for: see `patterns.call_table`."""
    memo: dict[object, Any] = attrs.field(factory=dict, init=False)
    """What generated functions have worked out here."""

    @property
    def system(self) -> System:
        return self.we.book.system

    @property
    def players(self) -> tuple[Player, ...]:
        """Clockwise from the player in turn."""
        return self.me, self.lho, self.partner, self.rho

    @staticmethod
    def in_deck(measure: Expr) -> int:
        return evaluator(measure)(features_of(Hand(WHOLE_DECK)), None)

    def holds(self, guard: Expr) -> bool:
        return bool(evaluator(guard)(None, self))
