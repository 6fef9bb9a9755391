"""A teacher's habits, as handicaps: what a line must gain in the rehearsals, for each way in which it is unusual.

The unit is one contract, so 0.03 is one contract in thirty.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations

from bridge.model import SUITS
from bridge.play.bits import highest
from bridge.play.planning.holding import Holding
from bridge.play.planning.manners import promise
from bridge.play.planning.position import Position
from bridge.play.planning.steps import Job, Step

_STEP = 0.03
"""In favour of a step, for each trick that it promises. So it stays in the line, unless it does harm."""
_NEEDED_RUFF, _SPARE_RUFF = 2.0, 0.4
"""What a ruff is taken to promise, if it saves a loser and is either needed or easy; and if not."""
_GOOD_SUIT = 2.6
"""A suit that promises so many tricks is better set up than ruffed."""
_SURE_RUFF, _SLOW_RUFF = 1.5, 0.6
"""What a ruff is taken to bring: a sure one comes before any finesse, and a doubtful one after a good suit."""
_BY_FORCE = 1.2
"""A trick that only needs one card forced out, as with the king and queen, comes before a mere chance."""
_SLOW_AT_NOTRUMP = 0.3
"""How much a second lost trick tells against a suit at notrump, where it is 1 with trumps."""
_RUFF_FIRST, _DISCARD_FIRST, _OTHER_FIRST = 0.02, 0.06, 0.28
"""For each step that puts off the drawing of trumps. A discard that has to be set up is between the last two."""
_RUFF_TOO_LATE = 0.1
"""For a ruff that is left until the short hand's trumps are likely to be gone."""
_OUT_OF_TURN = 0.06
"""For each pair of steps in which a suit that promises a trick less comes first. A mere test costs half."""


class Habits:
    def __init__(self, position: Position) -> None:
        self._position, self._trumps = position, position.suits[position.trump]
        self._spare_trumps = self._trumps.opposite - self._trumps.rounds_to_draw
        self.promises = {suit: promise(position, suit) for suit in SUITS}

    def handicap(self, steps: Sequence[Step]) -> float:
        drawn_at = next((place for place, step in enumerate(steps) if step.job is Job.DRAW), None)
        total = self._for_the_order(steps[drawn_at:]) - _STEP * sum(map(self._promise_of, steps))
        return total if drawn_at is None else total + self._for_the_timing(steps[:drawn_at], steps[drawn_at:])

    def _for_the_order(self, steps: Sequence[Step]) -> float:
        promises = [self.tricks_from(step) for step in steps if step.job is not Job.DRAW and not step.leaves]
        out_of_turn = sum(max(late - early, 0) for early, late in combinations(promises, 2))
        tests = sum(step.job is Job.SET_UP and step.leaves > 0 for step in steps[:-1])
        return _OUT_OF_TURN * (out_of_turn + tests / 2)

    def _for_the_timing(self, early: Sequence[Step], late: Sequence[Step]) -> float:
        """Of trumps, which the `early` steps come before. Among those, the quickest ruffs should be first."""
        main, steps = self._position.main, [*early, *late]
        ruffs = (sum(self._ruffs(step) for step in steps if step.ruffer is seat) for seat in (main, main.partner))
        can_wait = max(ruffs) <= self._spare_trumps
        rounds = [self._long_hand(step).opposite for step in early if step.job is Job.RUFF]
        out_of_turn = sum(second < first for first, second in combinations(rounds, 2))
        too_late = sum(map(self.is_extra_ruff, late)) if self._spare_trumps < 1 else 0
        delays = sum(self._before_trumps(step, can_wait) for step in early)
        return delays + _OUT_OF_TURN * out_of_turn + _RUFF_TOO_LATE * too_late

    def tricks_from(self, step: Step) -> float:
        """What a step brings towards the contract. A suit is the less attractive, the more often it is given up."""
        position, cards = self._position, self._position.suits[step.suit]
        if step.job is Job.RUFF:
            is_sure = self._spare_trumps > 0 or cards.tops >= min(cards.held, cards.opposite)
            return _SURE_RUFF if is_sure and self.is_extra_ruff(step) and self.is_short_suit(step) else _SLOW_RUFF
        wanted = max(position.needed - sum(position.sure.values()), 1)
        slowness = _slow_losses(cards) * (_SLOW_AT_NOTRUMP if position.is_notrump else 1)
        promise = min(self.promises[step.suit], wanted) / (1 + slowness)
        is_by_force = cards.with_no_break > cards.sure and cards.above(highest(cards.ours & ~cards.masters)) == 1
        return max(promise, _BY_FORCE * is_by_force, step.job is Job.DISCARD and cards.sure > cards.held)

    def _long_hand(self, step: Step) -> Holding:
        """The suit as seen from the hand whose cards are ruffed."""
        cards = self._position.suits[step.suit]
        return cards.turned if step.ruffer is self._position.main else cards

    def _ruffs(self, step: Step) -> int:
        cards = self._long_hand(step)
        return cards.held - max(cards.opposite, cards.tops) - step.leaves if self.is_extra_ruff(step) else 0

    def is_extra_ruff(self, step: Step) -> bool:
        """Of a loser, in the hand with fewer trumps. With equal trumps, either hand will do if it is the quicker."""
        is_short = step.ruffer is self._position.main.partner or self._is_quicker_in_the_main_hand(step)
        return step.job is Job.RUFF and is_short and self._long_hand(step).losers > 0

    def _is_quicker_in_the_main_hand(self, step: Step) -> bool:
        """As with a singleton opposite A2. With four cards or more opposite, the suit is a source of tricks instead."""
        position, cards = self._position, self._position.suits[step.suit]
        shortest_opposite = min(position.suits[suit].opposite for suit in position.side_suits)
        return self._trumps.held == self._trumps.opposite and cards.held < shortest_opposite and cards.opposite < 4

    def is_short_suit(self, step: Step) -> bool:
        """Whether the ruffs come soon, and in a suit that is not better set up."""
        cards = self._long_hand(step)
        is_gappy = cards.opposite < 2 <= cards.losers
        return is_gappy or (cards.opposite <= 2 and self.promises[step.suit] < _GOOD_SUIT)

    def _before_trumps(self, step: Step, can_wait: bool) -> float:
        """A ruff is a good reason to wait only if drawing trumps would leave the short hand too few."""
        if self.is_extra_ruff(step) and self.is_short_suit(step):
            if can_wait:
                return _OTHER_FIRST / 3
            return _RUFF_FIRST if self._position.shortfall > 0 else _DISCARD_FIRST
        cards = self._position.suits[step.suit]
        if step.job is Job.DISCARD and cards.sure > cards.held:
            return 0 if self._is_in_a_hurry else _DISCARD_FIRST
        is_near = step.job is Job.DISCARD and (cards.tops > 0 or cards.with_no_break > cards.held)
        return _OTHER_FIRST / 2 if is_near else _OTHER_FIRST

    @property
    def _is_in_a_hurry(self) -> bool:
        """There are too many losers, the lead has laid some bare, and the defenders have the best trump."""
        position = self._position
        is_bare = position.suits[position.attacked].tops <= 1 and position.losers.get(position.attacked, 0) > 0
        return position.shortfall > 0 and is_bare and not self._trumps.tops

    def _promise_of(self, step: Step) -> float:
        position, cards = self._position, self._position.suits[step.suit]
        if step.job is Job.RUFF:
            is_wanted = position.shortfall > 0 or self._spare_trumps > 0
            is_needed = is_wanted and self.is_extra_ruff(step) and self.is_short_suit(step)
            return _NEEDED_RUFF if is_needed else _SPARE_RUFF
        slowness = 0 if position.is_notrump else 2 * _slow_losses(cards)
        return min(self.promises[step.suit], 1) / (1 + slowness)


def _slow_losses(cards: Holding) -> int:
    """The rounds beyond one that have to be given up. With trumps, such a suit is seldom worth the trouble."""
    return max(cards.length - cards.with_an_even_break - 1, 0)
