"""Chooses among the sources of tricks, and puts them in a teacher's order."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import product
from math import prod
from typing import NamedTuple

from bridge.model import SUITS_DOWN, Hand, Strain
from bridge.model.cards import ACE, TEN
from bridge.play.english import counted, listed
from bridge.play.planning import sources
from bridge.play.planning.entries import entries_lacking, with_entries
from bridge.play.planning.steps import Job, Step
from bridge.play.planning.table import Table

_LIKELY = 0.6
"""A 3-2 break is counted on, and a finesse is not."""
_STEP, _LOSS = 0.95, 0.9
"""What a line's chance is multiplied by for each step, and for each trick that it gives up."""
_TOO_SLOW = 0.3
"""The same, for each entry that it lacks, and for each time that it lets the defenders in with their suit good."""
_BEGUN = 1.3
"""The same, for a suit that the plan had already. A line is changed only for a clearly better one."""
_RULE_OF_SEVEN = 7
_LONG = 5


class Line(NamedTuple):
    steps: tuple[Step, ...]
    short: int
    """The tricks to find: at notrump beyond the top ones, and in a suit the losers to save."""
    lacking: int
    """Those that the steps do not find."""


def shortfall(table: Table) -> int:
    if table.is_notrump:
        return table.needed - sum(table.sure.values())
    return sum(table.losers.values()) - table.spare


@lru_cache(256)
def line_for(table: Table, begun: frozenset[Strain] = frozenset()) -> Line:
    """`begun` are the suits of the line so far."""
    short = shortfall(table)
    if table.is_notrump:
        chosen = _choose(table, [sources.developments(table, suit) for suit in SUITS_DOWN], short, begun)
        steps = _in_notrump(table, chosen)
    else:
        chosen = _choose(table, [list(_ways_to_save(table, suit)) for suit in SUITS_DOWN], short, begun)
        steps = _in_a_suit(table, _with_losers_named(table, chosen))
    return Line(tuple(with_entries(table, list(steps))), short, max(short - _gain(table, chosen), 0))


def _ways_to_save(table: Table, suit: Strain) -> Iterator[Step]:
    yield from sources.finesses(table, suit)
    if suit is not table.trump:
        yield from sources.ruffs(table, suit)
        yield from sources.discards(table, suit)


def _choose(table: Table, by_suit: Sequence[Sequence[Step]], short: int, begun: Collection[Strain]) -> list[Step]:
    """At most one way in each suit: the likeliest that are enough together, or else those that come nearest."""

    def worth(steps: list[Step]) -> tuple[int, float, int]:
        chance = prod(step.chance * _STEP * _LOSS**step.losses for step in steps)
        chance *= _TOO_SLOW ** (entries_lacking(table, steps) + _times_too_late(table, steps))
        kept = _BEGUN ** sum(step.suit in begun for step in steps) if _is_lean(table, steps, short) else 1
        return min(_gain(table, steps), short), round(chance * kept, 3), _gain(table, steps)

    choices = product(*([None, *ways] for ways in by_suit))
    return max(([step for step in choice if step] for choice in choices), key=worth) if short > 0 else []


def _times_too_late(table: Table, steps: Sequence[Step]) -> int:
    """At notrump, each trick given up lets the defenders remove a stopper in their suit."""
    if not (table.is_notrump and table.attacked):
        return 0
    suit, losses = table.attacked[0], sum(step.losses for step in steps)
    cards = table.suits[suit]
    their_tricks = len(cards.out) // 2 + 1 - cards.stoppers
    if len(cards.out) <= len(cards.ours) or their_tricks + losses <= table.spare:
        return 0
    return max(losses - max(cards.stoppers - table.is_led(suit), 0), 0)


def _is_lean(table: Table, steps: list[Step], short: int) -> bool:
    """Whether every step is needed."""
    gain = min(_gain(table, steps), short)
    return all(_gain(table, [other for other in steps if other is not step]) < gain for step in steps)


def _gain(table: Table, steps: Sequence[Step]) -> int:
    own = sum(step.gain - step.discards for step in steps)
    return own + sum(map(len, _thrown(table, steps).values()))


def _thrown(table: Table, steps: Sequence[Step]) -> dict[Step, list[Strain]]:
    """The suit of each loser that each step throws. One that the defenders can cash first cannot be thrown."""
    left = {suit: table.losers[suit] for suit in table.side_suits}
    for step in steps:
        if step.suit in left:
            left[step.suit] = 0 if step.discards else left[step.suit] - step.gain
    found: dict[Step, list[Strain]] = {}
    for step in sorted((step for step in steps if step.discards), key=lambda step: step.job is Job.DISCARD):
        urgent_first = sorted(left, key=lambda suit: (table.stoppers_left(suit), suit not in table.attacked))
        in_time = [suit for suit in urgent_first if _can_wait(table, suit, step)]
        found[step] = [suit for suit in in_time for _ in range(left[suit])][: step.discards]
        for suit in found[step]:
            left[suit] -= 1
    return found


def _can_wait(table: Table, suit: Strain, step: Step) -> bool:
    cards = table.suits[suit]
    if table.is_led(suit) and not cards.tops:
        return False
    return not step.losses or table.stoppers_left(suit) > 0


def _with_losers_named(table: Table, steps: list[Step]) -> list[Step]:
    found, thrown = [], _thrown(table, steps)
    for step in steps:
        suits = thrown.get(step, [])
        if suits:
            names = [_some(suits.count(suit), suit) for suit in dict.fromkeys(suits)]
            joint = ", throwing" if step.job is Job.DISCARD else ", to throw"
            step = step._replace(purpose=f"{joint} {listed(names)}")
        found.append(step._replace(gain=step.gain - step.discards + len(suits)))
    return found


def _some(count: int, suit: Strain) -> str:
    return f"a {suit.word[:-1]}" if count == 1 else counted(count, suit.word[:-1])


def _in_notrump(table: Table, chosen: list[Step]) -> Iterator[Step]:
    """Tricks that must be lost are lost early, while the other suits are stopped."""
    if hold_up := _hold_up(table, chosen):
        yield hold_up
    yield from sorted(chosen, key=lambda step: (not step.losses, step.job is Job.FINESSE, -step.gain))
    is_safe = all(table.stoppers_left(suit) for suit in SUITS_DOWN)
    if not chosen and is_safe and table.spare > 0:
        yield from _extra(table, [way for suit in SUITS_DOWN for way in sources.developments(table, suit)])
    yield _cashing(table, chosen)


def _extra(table: Table, ways: list[Step]) -> Iterator[Step]:
    if ways and sum(table.sure.values()) < table.tricks_left - 1:
        yield max(ways, key=lambda way: way.chance * way.gain)._replace(is_extra=True)


def _hold_up(table: Table, chosen: list[Step]) -> Step | None:
    """With the ace as the only stopper, by the rule of seven, unless a switch is as dangerous."""
    if table.led is None or not any(step.loses_the_lead for step in chosen):
        return None
    suit, cards = table.led.suit, table.suits[table.led.suit]
    if cards.tops != 1 or cards.ours[0].rank != ACE or len(cards.ours) < 2 or cards.ours[1].rank >= TEN:
        return None
    holder = cards.here if cards.ours[0] in cards.here else cards.there
    rounds = Hand(table.gone).length(suit) // 4
    times = min(_RULE_OF_SEVEN - Hand(sum(table.dealt)).length(suit) - rounds, len(holder) - 1)
    is_open = any(table.suits[other].likely < 1 for other in SUITS_DOWN)
    if times < 1 or is_open:
        return None
    how = f" {'once' if times == 1 else 'twice'}, to cut the defenders' link in the suit"
    return Step(Job.HOLD_UP, suit, f"hold up the {cards.ours[0].pretty}", how)


def _cashing(table: Table, steps: Sequence[Step]) -> Step:
    for suit in table.side_suits:
        cards = table.suits[suit]
        short = min(cards.here, cards.there, key=len)
        if cards.is_blocked and cards.sure > len(short) and short[-1].rank >= TEN:
            how = f", unblocking the {listed([card.pretty for card in short])} while there is an entry opposite"
            return Step(Job.CASH, suit, "take the winners", how)
    busy = {step.suit for step in steps}
    for suit in table.side_suits:
        cards = table.suits[suit]
        if suit not in busy and cards.length >= _LONG and cards.runs and not cards.is_blocked:
            return Step(Job.CASH, suit, f"run the {suit.word}, and take the other winners")
    return Step(Job.CASH, Strain.NT, "take the winners")


def _in_a_suit(table: Table, chosen: list[Step]) -> Iterator[Step]:
    """Trumps are drawn at once, unless there is a reason to wait."""
    side = [step for step in chosen if step.suit is not table.trump]
    side += _counted_on(table, {step.suit for step in chosen})
    order = [Job.DISCARD, Job.RUFF, Job.SET_UP, Job.FINESSE]
    side.sort(key=lambda step: order.index(step.job))
    drawing = _drawing(table, next((step for step in chosen if step.suit is table.trump), None))
    reasons = {step: _before_trumps(table, step, side, drawing) if drawing else "" for step in side}
    yield from (step._replace(purpose=step.purpose + reasons[step]) for step in side if reasons[step])
    yield from [drawing] if drawing else []
    yield from (step for step in side if not reasons[step])
    if shortfall(table) <= 0:
        yield from _extra(table, _spare_finesses(table, {step.suit for step in side}))
    yield _cashing(table, side)


def _spare_finesses(table: Table, busy: Collection[Strain]) -> list[Step]:
    free = [suit for suit in table.side_suits if suit not in busy]
    return [way for suit in free for way in sources.finesses(table, suit) if way.job is Job.FINESSE]


def _counted_on(table: Table, busy: Collection[Strain]) -> Iterator[Step]:
    """The count of losers takes some tricks for granted that have yet to be set up, as with KQJ."""
    for suit in table.side_suits:
        cards = table.suits[suit]
        tricks = len(cards.here) - table.losers[suit]
        if suit not in busy and tricks > cards.sure and not table.is_led(suit):
            step = sources.best_way(table, suit, tricks, len(cards.here))
            is_worth_saying = len(cards.here) >= _LONG or cards.ours[tricks - 1].rank >= TEN
            if step and step.chance >= _LIKELY and step.losses and is_worth_saying:
                yield step


def _drawing(table: Table, needed: Step | None) -> Step | None:
    """None if there are none to draw, if only their best is left, or if they have as many as we."""
    trumps = table.trumps
    is_only_the_best = len(trumps.out) == 1 and not trumps.tops
    is_outnumbered = len(trumps.ours) <= len(trumps.out) and trumps.length <= len(trumps.out) // 2 + 1
    if not trumps.out or is_only_the_best or is_outnumbered:
        return needed
    way = needed or next((each for each in sources.finesses(table, table.trump) if each.job is Job.FINESSE), None)
    if way and way.job is Job.FINESSE:
        how = f": {way.aim}{way.how}"
        return way._replace(job=Job.DRAW, aim="draw trumps", how=how, gain=way.gain if needed else 0)
    step = Step(Job.DRAW, table.trump, "draw trumps", losses=table.losers[table.trump])
    return step._replace(how=", hoping for a kind break", gain=way.gain, chance=way.chance) if way else step


def _before_trumps(table: Table, step: Step, side: list[Step], drawing: Step) -> str:
    """The reason why the step cannot wait, if there is one."""
    other, trumps = table.name(table.main.partner), table.trumps
    if step.job is Job.RUFF:
        left = len(trumps.there) - (len(trumps.out) // 2 + 1)
        is_needed = left < sum(each.gain for each in side if each.job is Job.RUFF)
        return f", while {'dummy' if other == 'dummy' else 'that hand'} still has trumps" if is_needed else ""
    if step.discards and drawing.loses_the_lead and (step.job is not Job.FINESSE):
        is_open = any(
            table.losers[suit] and table.stoppers_left(suit) <= step.loses_the_lead for suit in table.attacked
        )
        is_open |= step.job is Job.DISCARD and any(table.suits[suit].quick_losers for suit in table.side_suits)
        return ", before a trump lets the defenders in" if is_open else ""
    entries = table.entries(table.main.partner, but=step.suit)
    needs_trumps = step.long_hand is not None and all(card.suit is table.trump for card in entries)
    return ", before the trump entry is gone" if needs_trumps and len(trumps.there) <= len(trumps.out) // 2 + 1 else ""
