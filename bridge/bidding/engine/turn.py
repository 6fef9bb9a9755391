"""One position in an auction: the calls that the system offers there, and the position after each."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, lru_cache, reduce
from threading import Lock

import attrs

from bridge.bidding.engine.matcher import SHOWN
from bridge.bidding.engine.options import Option, options_at, vetoed
from bridge.bidding.engine.reading import Reading, read, shares
from bridge.bidding.engine.rulebook import BoundSituation, Rulebook
from bridge.bidding.engine.state import LastBid, Partnership, Player, State
from bridge.bidding.inference import cells
from bridge.bidding.inference.conditions import Test
from bridge.bidding.inference.hands import Features
from bridge.bidding.inference.specialiser import specialiser
from bridge.bidding.language.expr import Expr
from bridge.bidding.language.features import HCP, length
from bridge.bidding.language.patterns import NO_BID, Label, call_table, game_level
from bridge.bidding.language.rules import Instance, Meaning
from bridge.model import CALLS, DOUBLE, PASS, REDOUBLE, STRAINS, SUITS, Call, Strain

_KEEPING_OPTIONS = Lock()
_BIDS_IN_A_LEVEL = len(STRAINS)
_TWO_PASSES = PASS.index, PASS.index
_BIDS = {call.index: (call.level, call.strain) for call in CALLS if call.is_bid}
_LAST_SEAT = 4
_A_SUIT = 4
_MINOR_OPENINGS = Call.parse("1C").index, Call.parse("1D").index
_STRONG_OPENING = 15
"""In HCP. An artificial opening that may have less, as a short or Polish club may, is answered like a natural one."""


@attrs.define(eq=False)
class Turn(State):
    reading: Sequence[Option] = ()
    """The rules that could have made the last call, the one that gives its meaning first."""
    is_freak: bool = False
    """Only a freak hand makes the last call by the rules."""
    _options: list[Option] | None = None

    @classmethod
    def first(cls, matchpoints: bool, *sides: tuple[Rulebook, bool, int]) -> Turn:
        """The dealer's turn. Each side, the dealer's first, has a system, a vulnerability and a part-score."""
        we, they = (
            Partnership(book, vul, score, _game_levels(score), book.start, matchpoints) for book, vul, score in sides
        )
        nobody = Player()
        calls = call_table(NO_BID, PASS.index, we.game_levels)
        return cls(nobody, nobody, nobody, nobody, we, they, LastBid(), (), 1, False, calls)

    @property
    def options(self) -> list[Option]:
        """Every thread gets the same list, since the next turn's `reading` must be found in it."""
        if self._options is None:
            found = options_at(self)
            with _KEEPING_OPTIONS:
                if self._options is None:
                    self._options = found
            self.memo = {}  # not cleared, as another thread may be reading it
        return self._options

    @property
    def last_resorts(self) -> list[Option]:
        """The options when neither vetoes nor a `complete` situation hold anything back."""
        return options_at(self, strict=False)

    @property
    def situations(self) -> list[BoundSituation]:
        """Those that apply here, in order."""
        return self.we.book.situations(self.we.patterns, self)

    @property
    def vetoes(self) -> dict[int, Instance]:
        return vetoed(self)

    def test(self, condition: Expr) -> Test | None:
        """What a condition asks of the hand here; None if no hand can meet it."""
        return specialiser(condition)(None, self)

    def shares(self, call: int | None = None) -> list[tuple[Option, int]]:
        """The options (for one call, if given) that a hand may choose after its earlier calls, with their cells."""
        return [pair for pair in shares(self, self.options, call) if cells.is_possible(pair[1])]

    def unmet(self, options: Sequence[Option]) -> int:
        """The player's cells in which a hand may fit none of these options."""
        return reduce(lambda left, option: option.test.failing(left), options, self.me.knowledge.cells)

    def choice(self, hand: Features) -> Option | None:
        """The first option that the hand fits."""
        for option in self.options:
            if option.test.holds(hand, self):
                return option
        return next((option for option in self.last_resorts if option.test.holds(hand, self)), None)

    def in_doubt(self) -> Turn:
        """The position for a player who can see that its own calls were misread. Any game force lapses."""
        me = attrs.evolve(self.me, strayed=True, game_forcing=False)
        partner = attrs.evolve(self.partner, game_forcing=False)
        return attrs.evolve(self, me=me, partner=partner, options=None)

    def after(self, index: int) -> Turn:
        """The next player's turn, after this call."""
        return self._after(index, read(self, self.options, index))

    def after_silence(self) -> Turn:
        """The next player's turn, after a pass that shows nothing. It spares the work of finding the options."""
        return self._after(PASS.index, Reading([], self.me.knowledge, self.me.claims, False))

    def _after(self, index: int, reading: Reading) -> Turn:
        meaning = reading.meaning
        if index > NO_BID:
            contract = _new_contract(self, index, meaning)
        else:
            contract = _contract_after(self.contract, index, reading.off_system)
        caller = _caller_after(self, index, reading, contract)
        we, they, partner, calls = self.we, self.they, self.partner, self.calls
        if reading.off_system and index == PASS.index:  # a pass that the system forbids shows that there was no force
            caller = attrs.evolve(caller, game_forcing=False)
            partner = attrs.evolve(partner, game_forcing=False)
        if calls or index != PASS.index:  # patterns begin at the opening bid
            marks = _marks(self, caller)
            we = we.after(index, True, self.contract.counted_from, marks, meaning.agrees)
            they = they.after(index, False, self.contract.index, marks)
            calls = (*calls, index)
            if natural := we.patterns.stands_for:
                caller = attrs.evolve(caller, just_bid=natural.strain, strains=(*caller.strains, natural.strain))
                contract = attrs.evolve(contract, stands_for=natural.index)
        seat = self.seat % _LAST_SEAT + 1
        return Turn(
            *(self.lho, partner, self.rho, caller, they, we, contract, calls, seat),
            last_chance=calls[-2:] == _TWO_PASSES if calls else seat == _LAST_SEAT,
            call_table=call_table(contract.index, _double_allowed(contract), they.game_levels, contract.counted_from),
            reading=reading.options,
            is_freak=reading.is_freak,
        )


def _caller_after(turn: Turn, index: int, reading: Reading, contract: LastBid) -> Player:
    """The player in turn, once the call is made and has left this contract."""
    me, meaning = turn.me, reading.meaning
    is_bid, is_pass = index > NO_BID, index == PASS.index
    natural = contract.strain if is_bid and not meaning.alert else None
    chosen = natural if is_bid else _strain_accepted(turn.contract, contract)
    return Player(
        index,
        meaning,
        reading.knowledge,
        passable=is_bid and contract.passable,
        forcing=_is_forcing(turn, meaning, contract) if is_bid else bool(meaning.forcing),
        jumped=index > turn.contract.counted_from + _BIDS_IN_A_LEVEL,
        off_system=reading.off_system,
        strayed=me.strayed or reading.off_system,
        just_bid=natural,
        strains=me.strains if chosen is None else (*me.strains, chosen),
        named=(*me.named, _BIDS[index][1]) if is_bid else me.named,
        turns=me.turns + 1,
        actions=me.actions + (not is_pass),
        opened=me.opened if turn.calls else is_bid,
        passed_hand=me.passed_hand if turn.calls else is_pass,
        game_forcing=me.game_forcing or meaning.forcing == "game",
        meant=me.meant | meaning.means if meaning.means else me.meant,
        claims=reading.claims,
        level=contract.level if is_bid else 0,
    )


def _marks(turn: Turn, caller: Player) -> frozenset[Label]:
    """What patterns may ask of a call: its meaning and, if it is artificial, what it showed."""
    marks = caller.meaning.marks
    if not caller.meaning.alert or caller.index <= NO_BID:
        return marks
    known = caller.knowledge.bounds
    shown: list[Label] = [(SHOWN, suit) for suit in SUITS if known[length(suit)][0] >= _A_SUIT]
    is_ordinary = not turn.calls and caller.index in _MINOR_OPENINGS and known[HCP][0] < _STRONG_OPENING
    return marks.union(shown, ["ordinary"] if is_ordinary else [])


def _strain_accepted(before: LastBid, after: LastBid) -> Strain | None:
    """To pass partner's relay or pass-or-correct bid is to choose its strain."""
    return after.strain if before.artificial and not after.artificial else None


def _is_forcing(turn: Turn, meaning: Meaning, bid: LastBid) -> bool:
    """A bid forces by its own meaning, or because it is short of a game to which either partner has forced."""
    if meaning.forcing == "round" and not bid.passable:
        return True
    if meaning.forcing == "game" and bid.artificial and not bid.passable:
        return True  # 1S 4H as a splinter is no place to play, though it is game
    is_game_force = meaning.forcing == "game" or turn.me.game_forcing or turn.partner.game_forcing
    return is_game_force and not bid.game


def _double_allowed(contract: LastBid) -> int:
    """The index of the double or redouble that the player who sees this contract may make; or else of a pass."""
    if contract.theirs and not contract.doubled:
        return DOUBLE.index
    if contract.ours and contract.doubled and not contract.redoubled:
        return REDOUBLE.index
    return PASS.index


_last_bid = cache(LastBid)


def _new_contract(turn: Turn, index: int, meaning: Meaning) -> LastBid:
    """As the next player sees it. A passable bid is a real contract if it is in trumps."""
    level, strain = _BIDS[index]
    in_trumps = meaning.passable == "in trumps" and strain is turn.we.agreed
    artificial = bool(meaning.alert) and not in_trumps
    passable = in_trumps or meaning.passable == "yes"
    is_game = level >= turn.we.game_levels[strain]
    return _last_bid(index, level, strain, artificial, passable, is_game, theirs=True)


@lru_cache(2048)
def _contract_after(was: LastBid, index: int, is_off_system: bool) -> LastBid:
    """As the next player sees it, after a call that is no bid. A passable bid is real once partner passes it.

    So is an undoubled artificial bid that our side passes when the system would not: somebody took it as natural.
    """
    is_accepted = was.ours and index == PASS.index and (was.passable or (is_off_system and not was.doubled))
    return LastBid(
        was.index,
        was.level,
        was.strain,
        artificial=was.artificial and not is_accepted,
        passable=was.passable and not is_accepted,
        game=was.game,
        ours=was.theirs,
        theirs=was.ours,
        doubled=was.doubled or index == DOUBLE.index,
        redoubled=was.redoubled or index == REDOUBLE.index,
        stands_for=was.stands_for,
    )


@cache
def _game_levels(partscore: int) -> tuple[int, ...]:
    return tuple(game_level(strain, partscore) for strain in STRAINS)
