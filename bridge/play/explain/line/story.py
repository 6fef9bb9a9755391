"""Picks the playout that a plan tells: it makes the contract in the usual way, with no more luck than it needs."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Sequence
from functools import cache
from math import prod
from typing import NamedTuple

from bridge.model import Strain
from bridge.play.explain.line.oddities import is_idle, oddities
from bridge.play.explain.line.playout.account import (
    COUNTED_ON,
    Account,
    account_of,
    from_the_lead,
    needs_more_work,
    without_spare_luck,
)
from bridge.play.explain.line.playout.stages import stages
from bridge.play.explain.line.playout.tricks import Playout
from bridge.play.explain.line.wording.side_suits import going_back_to_their_suit
from bridge.play.explain.line.wording.steps import told_step
from bridge.play.explain.line.wording.ways_back import way_back
from bridge.play.explain.line.wording.winners import taking_the_winners, winners_on_the_way
from bridge.play.planning.position import Position
from bridge.play.planning.rehearsing.moment import Moment
from bridge.play.planning.rehearsing.rehearsal import rehearsed
from bridge.play.planning.steps import Job, Line, Step
from bridge.play.search.layouts import Layout

_LONG_SHOT = 0.05
"""A contract that is made less often than this is made by accident, so the plan tells of fewer tricks."""
_FAIR_HOPE = 0.1
"""It then counts as many as come this often."""
_USUAL_LEAD = 0.65
"""A trick that the lead gives is counted on if it comes this often, which is more often than a finesse wins."""
_ODDITY = 0.2
"""What a playout's merit is multiplied by, for each thing in it that would mislead a reader."""


class Told(NamedTuple):
    step: Step | None
    """None for the taking of winners."""
    text: str
    entry: str = ""
    """Kept apart from the text, so that a playout is not thought less usual for needing one."""


class Story:
    def __init__(self, position: Position, line: Line, layouts: Sequence[Layout]) -> None:
        self.position, self.line = position, line
        self.playouts = [_played(position, line, layout, is_quiet=True) for layout in layouts]
        """Against a quiet defence, so that declarer has to do all the work, and nothing is owed to a switch."""
        self.contests = [_played(position, line, layout, is_quiet=False) for layout in layouts]
        """The same layouts, against defenders who do their best."""
        self._won = {each: contest.won for each, contest in zip(self.playouts, self.contests, strict=True)}
        self.chance = self.winning(position.needed)
        self.stages = {each: stages(each, line) for each in self.playouts}
        self._from_the_lead = _reached([from_the_lead(each) for each in self.playouts], _USUAL_LEAD)
        self._fullest = self._accounts_for(position.tricks_left)
        self.giving = cache(self._share_giving)
        """The chance that a suit earns so many tricks."""
        accounts = self._accounts_for(position.needed or position.tricks_left)
        self.goal = self._goal(accounts.values())
        self._accounts = {
            each: without_spare_luck(account, self.goal, self.giving)
            for each, account in self._reaching_the_goal(accounts).items()
        }
        self._told = {each: self._tell(each, account) for each, account in self._accounts.items()}
        self.typical = self._most_usual()
        self.account, self.steps = self._accounts[self.typical], self._told[self.typical]

    def share(self, test: Callable[[Playout], object]) -> float:
        return sum(bool(test(each)) for each in self.playouts) / len(self.playouts)

    def winning(self, tricks: int) -> float:
        """The chance of so many, against defenders who do their best."""
        return self.share(lambda each: self._won[each] >= tricks)

    def _accounts_for(self, goal: int) -> dict[Playout, Account]:
        return {each: account_of(each, own, goal, self._from_the_lead) for each, own in self.stages.items()}

    def _goal(self, accounts: Collection[Account]) -> int:
        """The tricks to tell of: those that the contract needs, if there is a real chance of them."""
        needed = self.position.needed
        made = sum(account.total >= needed and self.likelihood(account) >= _LONG_SHOT for account in accounts)
        if needed and made >= _LONG_SHOT * len(accounts):
            return needed
        return _reached([account.total for account in accounts], _FAIR_HOPE)

    def _reaching_the_goal(self, accounts: dict[Playout, Account]) -> dict[Playout, Account]:
        """If that falls short of the contract, a playout that makes it is a fluke."""
        most = self.goal if self.goal < self.position.needed else self.position.tricks_left
        return {each: account for each, account in accounts.items() if self.goal <= account.total <= most}

    def _share_giving(self, suit: Strain, tricks: int) -> float:
        if tricks <= self.position.sure[suit]:
            return 1
        return self.share(lambda each: self._fullest[each].tricks[suit] >= tricks) or 1 / len(self.playouts)

    def likelihood(self, account: Account) -> float:
        return prod(self.giving(suit, tricks) for suit, tricks in account.tricks.items())

    def _tell(self, playout: Playout, account: Account) -> list[Told]:
        playout.told = [record for stage in account.stages for record in stage.records]
        playout.counted = account.tricks
        found = []
        for stage in account.stages:
            if is_idle(playout, account, stage):
                continue
            if step := stage.step:
                text = told_step(playout, stage, step, account.tricks[step.suit])
                found.append(Told(step, text, way_back(playout, stage)))
            else:
                found.append(Told(None, winners_on_the_way(playout, stage)))
        drawing = next((step for step in self.line.steps if step.job is Job.DRAW), None)
        if drawing and not any(told.step == drawing and told.text for told in found):
            found.append(Told(drawing, "draw any trumps that are left"))
        if needs_more_work(playout, account):
            found.append(Told(None, going_back_to_their_suit(playout)))
        found.append(Told(None, taking_the_winners(playout, account) if account.total else ""))
        return [told for told in found if told.text]

    def _too_few(self, account: Account) -> int:
        """The suits that give less than a reader would count on."""
        played = {stage.step.suit for stage in account.stages if stage.step}
        led = self.position.led
        forgets_the_lead = led is not None and account.tricks[led.suit] < self._from_the_lead
        return forgets_the_lead + sum(self.giving(suit, account.tricks[suit] + 1) >= COUNTED_ON for suit in played)

    def _most_usual(self) -> Playout:
        """Likely tricks count for more than usual words, as a plan is first of all a way to make the contract."""
        parts = {each: _parts(self._accounts[each], told) for each, told in self._told.items()}
        counts = Counter(part for own in parts.values() for part in own)

        def merit(each: Playout) -> float:
            account = self._accounts[each]
            usualness = prod(counts[part] / len(parts) for part in parts[each]) ** 0.5
            faults = oddities(each, account, self.line) + (self._won[each] < self.goal) + self._too_few(account)
            return float(usualness * self.likelihood(account) ** 2 * _ODDITY**faults)

        return max(parts, key=merit)


def _played(position: Position, line: Line, layout: Layout, is_quiet: bool) -> Playout:
    return Playout(position, rehearsed(Moment.first(position, layout), line, is_quiet))


def _reached(counts: list[int], share: float) -> int:
    """The most that comes so often."""
    return sorted(counts, reverse=True)[int(share * len(counts))]


def _parts(account: Account, steps: list[Told]) -> set[Hashable]:
    order = tuple(told.step for told in steps)
    return {order, *account.tricks.items(), *(told.text for told in steps)}
