"""One position in an auction: the calls that the system offers there, and the position after each."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, reduce

import attrs

from bridge.bidding.engine.options import Option, options_at, vetoed
from bridge.bidding.engine.reading import Reading, read, shares
from bridge.bidding.engine.rulebook import Rulebook, Setting
from bridge.bidding.engine.state import LastBid, Partnership, Player, State
from bridge.bidding.inference import cells
from bridge.bidding.inference.conditions import Test
from bridge.bidding.inference.hands import Features
from bridge.bidding.inference.specialiser import specialiser
from bridge.bidding.language.expr import Expr
from bridge.bidding.language.patterns import call_table, game_level
from bridge.bidding.language.rules import Instance, Meaning
from bridge.model import CALLS, STRAINS


@attrs.define(eq=False)
class Turn(State):
    reading: Sequence[Option] = ()
    """The rules that could have made the last call, the one that gives its meaning first."""
    is_freak: bool = False
    """Only a freak hand makes the last call by the rules."""
    _options: list[Option] | None = None

    @classmethod
    def first(cls, *sides: tuple[Rulebook, bool, int]) -> Turn:
        """The dealer's turn. Each side, the dealer's first, has a system, a vulnerability and a part-score."""
        we, they = (Partnership(book, vul, score, _game_levels(score), book.start) for book, vul, score in sides)
        nobody = Player()
        return cls(nobody, nobody, nobody, nobody, we, they, LastBid(), (), 1, False, call_table(2, 0, we.game_levels))

    @property
    def options(self) -> list[Option]:
        if self._options is None:
            self._options = options_at(self)
            self.memo.clear()
        return self._options

    @property
    def last_resorts(self) -> list[Option]:
        """The options when neither vetoes nor a `complete` situation hold anything back."""
        return options_at(self, strict=False)

    @property
    def settings(self) -> list[Setting]:
        """The situations that apply here, in order."""
        return [setting for setting in self.we.stage.settings if setting.applies(None, self)]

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

    def after(self, index: int) -> Turn:
        """The next player's turn, after this call."""
        return self._after(index, read(self, self.options, index))

    def after_silence(self) -> Turn:
        """The next player's turn, after a pass that shows nothing. It spares the work of finding the options."""
        return self._after(0, Reading([], self.me.knowledge, self.me.claims, False))

    def _after(self, index: int, reading: Reading) -> Turn:
        me, we, they, was = self.me, self.we, self.they, self.contract
        meaning, is_bid, has_begun = reading.meaning, index > 2, bool(self.calls or index)
        now = _contract_after(self, index, meaning)
        passable = is_bid and now.passable
        is_round = meaning.forcing == "round" and not passable
        natural = now.strain if is_bid and not meaning.alert else None
        shown = was.strain if was.artificial and not is_bid and not now.artificial else natural
        game_forcing = me.game_forcing or meaning.forcing == "game"
        short_of_game = (game_forcing or self.partner.game_forcing) and is_bid and not now.game
        caller = Player(
            index,
            meaning,
            reading.knowledge,
            passable=passable,
            forcing=is_round or short_of_game or (meaning.forcing == "game" and not is_bid),
            jumped=index > was.index + 5,
            off_system=reading.off_system,
            just_bid=natural,
            strains=me.strains if shown is None else (*me.strains, shown),
            turns=me.turns + 1,
            actions=me.actions + (index > 0),
            opened=me.opened or (is_bid and not self.calls),
            passed_hand=me.passed_hand or not has_begun,
            game_forcing=game_forcing,
            meant=me.meant | meaning.means if meaning.means else me.meant,
            claims=reading.claims,
        )
        if has_begun:
            we = we.after(index, True, was.index, meaning)
            they = they.after(index, False, was.index, meaning)
        calls, seat = (*self.calls, index) if has_begun else (), self.seat % 4 + 1
        double = 1 if now.theirs and not now.doubled else 2 if now.ours and now.doubled and not now.redoubled else 0
        return Turn(
            *(self.lho, self.partner, self.rho, caller, they, we, now, calls, seat),
            last_chance=calls[-2:] == (0, 0) if calls else seat == 4,
            call_table=call_table(now.index, double, they.game_levels),
            reading=reading.options,
            is_freak=reading.is_freak,
        )


def _contract_after(turn: Turn, index: int, meaning: Meaning) -> LastBid:
    """As the next player sees it. A passable bid is a real contract if it is in trumps, or once partner passes it."""
    was = turn.contract
    if index > 2:
        level, strain = CALLS[index].level, CALLS[index].strain
        in_trumps = meaning.passable == "in trumps" and strain is turn.we.agreed
        kind = bool(meaning.alert) and not in_trumps, in_trumps or meaning.passable == "yes"
        return LastBid(index, level, strain, *kind, level >= turn.we.game_levels[strain], theirs=True)
    is_accepted = was.passable and was.ours and not index
    kind = (False, False) if is_accepted else (was.artificial, was.passable)
    doubles = was.doubled or index == 1, was.redoubled or index == 2
    return LastBid(was.index, was.level, was.strain, *kind, was.game, was.theirs, was.ours, *doubles)


@cache
def _game_levels(partscore: int) -> tuple[int, ...]:
    return tuple(game_level(strain, partscore) for strain in STRAINS)
