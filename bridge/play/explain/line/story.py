"""What usually happens when a line goes well: the rehearsal that is told is a common one, with the least luck."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable
from functools import cache
from math import prod

from bridge.model import Card, Seat, Strain
from bridge.model.cards import TEN
from bridge.play.bits import bit
from bridge.play.explain.line.facts import StepFacts, after_the_lead, assured, winners, won_in
from bridge.play.explain.line.steps import Outlook, Told, told_steps
from bridge.play.planning.choosing import Sample
from bridge.play.planning.position import Position
from bridge.play.planning.rehearsing.rehearsal import Played, Rehearsal
from bridge.play.planning.steps import Line, Step

SAFE = 0.9
"""From this chance, a contract should make."""
_LONG_SHOT = 0.02
"""With less chance than this of the contract, the plan tells of the tricks that can fairly be hoped for."""
_FAIR_HOPE = 0.2
_USEFUL = 0.2
"""A step must gain a trick in this share of the rehearsals, to be named as a spare chance."""
_SETTLED = 0.7
"""The share of the rehearsals in which the same honours must fall to the lead, for the plan to speak of the rest."""
_WASTED = 0.5
"""What a rehearsal is marked down by, for each top trick that it never takes."""


class Story:
    def __init__(self, position: Position, line: Line, sample: Sample) -> None:
        self.position, self.line, self._sample = position, line, sample
        rehearsals = [Rehearsal(position, layout, line) for layout in sample.layouts]
        self._weights = dict(zip(rehearsals, sample.weights, strict=True))
        self.chance = self._reaching(position.needed)
        useful = [step for step in line.steps if self._share_of(step, lambda facts: facts.is_useful) >= _USEFUL]
        tried = [step for step in line.steps if self._share_of(step, lambda facts: facts.finesses) >= _USEFUL]
        is_safe, wins = self.chance >= SAFE, cache(self._share_winning)
        self.outlook = Outlook(is_safe, useful, tried, cache(self.holds), wins, self._is_the_lead_settled())
        self._assured = cache(self._share_assured)
        self.goal = position.needed
        good = self._good() if position.needed and self.chance >= _LONG_SHOT else {}
        if max((self._likelihood(*each) for each in good.items()), default=0) < _LONG_SHOT:
            self.goal = max(count for count in range(position.tricks_left + 1) if self._reaching(count) >= _FAIR_HOPE)
            good = self._good()
        self.typical = self._most_usual(good)
        self.steps = good[self.typical]

    def share(self, test: Callable[[Rehearsal], object]) -> float:
        return sum(weight for each, weight in self._weights.items() if test(each))

    def holds(self, seat: Seat, card: Card) -> float:
        return sum(weight for layout, weight in zip(*self._sample, strict=True) if layout[seat] >> card.index & 1)

    def _is_the_lead_settled(self) -> bool:
        """Whether it is much the same honours that fall to a defender's lead, however the cards lie."""
        shares: dict[frozenset[Played], float] = defaultdict(float)
        for each, weight in self._weights.items():
            shares[frozenset(card for card in each.records[0].cards.values() if card[1] > bit(TEN))] += weight
        return max(shares.values()) >= _SETTLED

    def _reaching(self, tricks: int) -> float:
        return self.share(lambda each: each.won >= tricks)

    def _share_winning(self, suit: Strain, tricks: int) -> float:
        return self.share(lambda each: winners(self.position, each, suit) >= tricks)

    def _share_assured(self, tricks: int) -> float:
        return self.share(lambda each: assured(self.position, each) >= tricks)

    def _share_of(self, step: Step, test: Callable[[StepFacts], object]) -> float:
        return self.share(
            lambda each: after_the_lead(self.position, each) and test(StepFacts(self.position, each, step))
        )

    def _good(self) -> dict[Rehearsal, list[Told]]:
        good = (each for each in self._weights if each.won >= self.goal)
        return {each: told_steps(self.position, self.line, each, self.outlook) for each in good}

    def _likelihood(self, rehearsal: Rehearsal, steps: list[Told]) -> float:
        """Of all that it counts on: each step's chance, and what the lead and the suits without a step give."""
        position, told = self.position, {step.suit for step in steps if step.source}
        chance = prod(step.chance for step in steps) * self._assured(assured(position, rehearsal))
        for suit in position.side_suits:
            over = won_in(rehearsal, suit) - position.sure[suit]
            chance *= self.outlook.wins(suit, over + position.sure[suit]) if over > 0 and suit not in told else 1
        return chance

    def _most_usual(self, good: dict[Rehearsal, list[Told]]) -> Rehearsal:
        """Each part of its story is as common as can be, and it counts on no more luck than it needs."""
        position, parts = self.position, {each: self._parts(each, steps) for each, steps in good.items()}
        shares: dict[Hashable, float] = defaultdict(float)
        for each, own in parts.items():
            for part in own:
                shares[part] += self._weights[each]
        total = sum(self._weights[each] for each in good)

        def merit(each: Rehearsal) -> float:
            wasted = sum(max(position.sure[suit] - winners(position, each, suit), 0) for suit in position.side_suits)
            usualness = prod(shares[part] / total for part in parts[each]) ** (1 / 3)
            return float(usualness * self._likelihood(each, good[each]) * _WASTED**wasted)

        return max(good, key=merit)

    def _parts(self, rehearsal: Rehearsal, steps: list[Told]) -> list[Hashable]:
        order = tuple(step.suit for step in steps)
        return [order, tuple(tally(self.position, rehearsal).items()), *(step.text for step in steps)]


def tally(position: Position, rehearsal: Rehearsal) -> dict[tuple[str, str], int]:
    """The winners, each kind with its name and its hand. Ruffs in the long trump hand usually count as trump tricks."""
    trump, short = position.trump, position.main.partner
    ruffs = sum(each.counts and each.is_ruff and each.winner == short for each in rehearsal.records)
    counts = {("trump trick", ""): won_in(rehearsal, trump) - ruffs, ("ruff", f" in {position.name(short)}"): ruffs}
    lost = sum(not each.counts and each.suit is trump for each in rehearsal.records)
    if counts["trump trick", ""] > position.suits[trump].held - lost:  # The long hand's ruffs have added a trick.
        own = sum(each.counts and each.is_ruff and each.winner == position.main for each in rehearsal.records)
        counts["trump trick", ""] -= own
        counts["ruff", f" in {position.name(position.main)}"] = own
    for suit in position.side_suits:
        counts[suit.word[:-1], ""] = winners(position, rehearsal, suit)
    return {name: count for name, count in counts.items() if count}
