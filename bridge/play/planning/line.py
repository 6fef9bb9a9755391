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
from bridge.play.planning.odds import honours_drop
from bridge.play.planning.steps import Job, Step
from bridge.play.planning.table import Table
from bridge.play.state import below

_LIKELY = 0.6
"""A 3-2 break is counted on, and a finesse is not."""
_FAIR = 0.45
"""A chance that the contract does not need is mentioned only if it is about as good as a finesse."""
_STEP, _LOSS = 0.95, 0.8
"""What a line's chance is multiplied by for each step, and for each trick that it gives up."""
_TOO_SLOW = 0.3
"""The same, for each time that it lets the defenders in with their suit good."""
_BEGUN = 1.3
"""The same, for a suit that the plan had already. A line is changed only for a clearly better one."""
_RULE_OF_SEVEN = 7
_LONG = 5
_TRUMPS_TO_PLAY_WITH = 2
"""What the short hand must have left after its ruffs, for the odds in trumps to hold."""


class Line(NamedTuple):
    steps: tuple[Step, ...]
    short: int
    """The tricks to find: at notrump beyond the top ones, and in a suit the losers to save."""
    lacking: int
    """Those that the steps do not find."""
    chance: float
    """Rough, and only for comparing lines."""
    others: tuple[Step, ...] = ()
    """Chances in the suits that it leaves alone, if it may well fail."""


def shortfall(table: Table) -> int:
    if table.is_notrump:
        return table.needed - sum(table.sure.values())
    return sum(table.losers.values()) - table.spare


@lru_cache(256)
def line_for(table: Table, begun: frozenset[Strain] = frozenset()) -> Line:
    """`begun` are the suits of the line so far."""
    short = shortfall(table)
    if table.is_notrump:
        by_suit = [sources.developments(table, suit) for suit in SUITS_DOWN]
        chosen = _choose(table, by_suit, short, begun)
        steps = _in_notrump(table, chosen)
    else:
        by_suit = [list(_ways_to_save(table, suit)) for suit in SUITS_DOWN]
        chosen = _choose(table, by_suit, short, begun)
        steps = _in_a_suit(table, _with_losers_named(table, chosen))
    line = tuple(with_entries(table, list(steps)))
    lacking = max(short - _gain(table, chosen), 0)
    may_fail = lacking or prod(step.chance for step in chosen) < _LIKELY
    others = _other_chances(table, by_suit, line) if may_fail else ()
    return Line(line, short, lacking, _chance(table, chosen), others)


def _is_fair_chance(table: Table, way: Step) -> bool:
    return way.chance >= _FAIR and _is_possible(table, [way])


def _other_chances(table: Table, by_suit: Sequence[Sequence[Step]], line: Sequence[Step]) -> tuple[Step, ...]:
    """The likeliest finesse in each suit that has no step yet. One in the suit that they lead cannot wait."""
    busy = {table.trump, *table.attacked[:1], *(step.suit for step in line if step.job is not Job.CASH)}
    found = []
    for ways in by_suit:
        finesses = [way for way in ways if way.job is Job.FINESSE and way.suit not in busy]
        possible = [way for way in finesses if _is_fair_chance(table, way)]
        found += sorted(possible, key=lambda way: -way.chance)[:1]
    return tuple(found)


def _ways_to_save(table: Table, suit: Strain) -> Iterator[Step]:
    yield from sources.finesses(table, suit)
    if suit is not table.trump:
        yield from sources.ruffs(table, suit)
        yield from sources.finesses_and_ruffs(table, suit)
        yield from sources.discards(table, suit)


def _choose(table: Table, by_suit: Sequence[Sequence[Step]], short: int, begun: Collection[Strain]) -> list[Step]:
    """At most one way in each suit: the likeliest that are enough together, or else those that come nearest."""

    def worth(steps: list[Step]) -> tuple[int, float, int]:
        kept = _BEGUN ** sum(step.suit in begun for step in steps) if _is_lean(table, steps, short) else 1
        return min(_gain(table, steps), short), round(_chance(table, steps) * kept, 3), _gain(table, steps)

    choices = ([step for step in choice if step] for choice in product(*([None, *ways] for ways in by_suit)))
    return max((steps for steps in choices if _is_possible(table, steps)), key=worth) if short > 0 else []


def _is_possible(table: Table, steps: Sequence[Step]) -> bool:
    """There are entries for every step, and trumps for the ruffs and for a finesse in trumps as well."""
    ruffs = sum(step.gain for step in steps if step.job is Job.RUFF)
    has_trump_job = any(step.suit is table.trump for step in steps)
    kept = _TRUMPS_TO_PLAY_WITH if has_trump_job else 0
    return not entries_lacking(table, steps) and (not ruffs or ruffs + kept <= len(table.trumps.there))


def _chance(table: Table, steps: Sequence[Step]) -> float:
    chance = prod(step.chance * _STEP * _LOSS**step.losses for step in steps)
    chance *= _LOSS ** sum(step.gain < step.discards for step in steps)  # It loses a trick that need not be lost.
    return chance * _TOO_SLOW ** _times_too_late(table, steps)


def _times_too_late(table: Table, steps: Sequence[Step]) -> int:
    """At notrump, each trick given up lets the defenders remove a stopper in their best suit."""
    losses = sum(step.losses for step in steps)
    if not table.is_notrump or not losses:
        return 0
    times = [losses - table.spare]
    for suit in set(SUITS_DOWN) - {step.suit for step in steps}:
        cards = table.suits[suit]
        their_tricks = cards.rounds_to_draw - cards.stoppers
        if len(cards.out) > len(cards.ours) and their_tricks + losses > table.spare:
            times.append(losses - cards.stoppers - (suit not in table.attacked))  # They have yet to find it.
    return max(*times, 0)


def _is_lean(table: Table, steps: list[Step], short: int) -> bool:
    """Whether every step is needed."""
    gain = min(_gain(table, steps), short)
    return all(_gain(table, [other for other in steps if other is not step]) < gain for step in steps)


def _gain(table: Table, steps: Sequence[Step]) -> int:
    own = sum(step.gain - step.discards for step in steps)
    return own + sum(map(len, _thrown(table, steps).values()))


def _thrown(table: Table, steps: Sequence[Step]) -> dict[Step, list[Strain]]:
    """The suit of each loser that each step throws. One that the defenders can cash first cannot be thrown."""
    busy = {step.suit: step for step in steps}
    left = {suit: _losers_to_throw(table, suit, busy.get(suit)) for suit in table.side_suits}
    found: dict[Step, list[Strain]] = {}
    for step in sorted((step for step in steps if step.discards), key=lambda step: step.job is Job.DISCARD):
        urgent_first = sorted(left, key=lambda suit: (table.stoppers_left(suit), suit not in table.attacked))
        in_time = [suit for suit in urgent_first if _can_wait(table, suit, step, steps)]
        found[step] = [suit for suit in in_time for _ in range(left[suit])][: step.discards]
        for suit in found[step]:
            left[suit] -= 1
    return found


def _losers_to_throw(table: Table, suit: Strain, own: Step | None) -> int:
    """The last cards of a suit, while each is a loser. Throwing one from KQJT9 saves nothing."""
    cards = table.suits[suit]
    if own and own.job is not Job.RUFF:
        return 0
    held, losers = len(cards.here), cards.losers()
    count = next((thrown for thrown in range(held) if cards.losers(held - thrown - 1) != losers - thrown - 1), held)
    return max(count - (own.gain if own else 0), 0)


def _can_wait(table: Table, suit: Strain, step: Step, steps: Sequence[Step]) -> bool:
    """Whether a loser lasts until the step throws it. Each time that the defenders are in, they remove a stopper."""
    if stoppers := table.stoppers_left(suit):
        times_in = table.losers[table.trump] + sum(each.losses for each in steps)
        return step.job is Job.DISCARD or times_in <= stoppers + (suit not in table.attacked)
    return not step.losses and (table.first_in is not None or suit not in table.attacked[:1])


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
    yield from sorted(chosen, key=lambda step: (not step.loses_the_lead, -step.gain, -step.chance))
    is_safe = all(table.stoppers_left(suit) for suit in SUITS_DOWN)
    if not chosen and is_safe and table.spare > 0:
        chosen = list(_extra(table, [way for suit in SUITS_DOWN for way in sources.developments(table, suit)]))
        yield from chosen
    yield _cashing(table, chosen)


def _extra(table: Table, ways: list[Step]) -> Iterator[Step]:
    ways = [way for way in ways if _is_fair_chance(table, way)]
    if ways and sum(table.sure.values()) < table.tricks_left - 1:
        yield max(ways, key=lambda way: way.chance * way.gain)._replace(is_extra=True)


def hold_up(table: Table, line: Line) -> Step | None:
    """With the ace as the only stopper, by the rule of seven, unless a switch is as dangerous."""
    if table.led is None or not any(step.loses_the_lead and not step.is_extra for step in line.steps):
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
    busy = {step.suit for step in steps}
    free = [suit for suit in table.side_suits if suit not in busy]
    for suit in free:
        cards = table.suits[suit]
        short = min(cards.here, cards.there, key=len)
        long = table.main if short is cards.there else table.main.partner
        is_worth_it = cards.is_blocked and cards.sure > len(short) and short[-1].rank >= TEN
        is_an_entry = any(step.entry in short for step in steps)
        if is_worth_it and not is_an_entry and not table.rests_on_a_guess(short[0]) and table.entries(long, but=suit):
            how = f", unblocking the {listed([card.pretty for card in short])} before crossing to {table.name(long)}"
            return Step(Job.CASH, suit, "take the winners", how)
    for suit in free:
        cards = table.suits[suit]
        if cards.length >= _LONG and cards.runs and not cards.is_blocked:
            return Step(Job.CASH, suit, f"run the {suit.word}, and take the other winners")
    return Step(Job.CASH, Strain.NT, "take the winners")


def _in_a_suit(table: Table, chosen: list[Step]) -> Iterator[Step]:
    """Trumps are drawn at once, unless there is a reason to wait."""
    side = [step for step in chosen if step.suit is not table.trump]
    drawing = _drawing(table, side, next((step for step in chosen if step.suit is table.trump), None))
    trump_finesse = [drawing] if drawing and drawing.leader is not None else []
    for step in _counted_on(table, {step.suit for step in chosen}):
        side.append(step if _is_possible(table, [*trump_finesse, *side, step]) else _plainly(step))
    order = [Job.DISCARD, Job.RUFF, Job.SET_UP, Job.FINESSE]
    side.sort(key=lambda step: order.index(step.job))
    reasons = {step: _before_trumps(table, step, side, drawing) if drawing else "" for step in side}
    yield from (step._replace(purpose=step.purpose + reasons[step]) for step in side if reasons[step])
    yield from [drawing] if drawing else []
    yield from (step for step in side if not reasons[step])
    spare = _spare_chances(table, {step.suit for step in side}) if shortfall(table) <= 0 else []
    extra = list(_extra(table, spare))
    yield from extra
    yield _cashing(table, side + extra)


def _plainly(step: Step) -> Step:
    """Without the finesse, for which there is no entry."""
    return Step(Job.SET_UP, step.suit, f"set up the {step.suit.word}", losses=step.losses)


def _spare_chances(table: Table, busy: Collection[Strain]) -> list[Step]:
    free = [suit for suit in table.side_suits if suit not in busy]
    finesses = [way for suit in free for way in sources.finesses(table, suit) if way.job is Job.FINESSE]
    has_a_spare_trump = len(table.trumps.there) > table.trumps.rounds_to_draw
    ruffs = [way for suit in free if has_a_spare_trump for way in sources.ruffs(table, suit) if way.gain == 1]
    ready = [way for suit in free for way in sources.discards(table, suit) if way.job is Job.DISCARD]
    discards = [named for way in ready for named in _with_losers_named(table, [way]) if named.gain > 0]
    return finesses + ruffs + discards


def _counted_on(table: Table, busy: Collection[Strain]) -> Iterator[Step]:
    """The count of losers takes some tricks for granted that have yet to be set up, as with KQJ."""
    if sum(table.sure.values()) >= table.needed:
        return
    for suit in table.side_suits:
        cards = table.suits[suit]
        tricks = len(cards.here) - table.losers[suit]
        if suit not in busy and tricks > cards.sure and not table.is_led(suit):
            step = sources.best_way(table, suit, tricks, len(cards.here))
            is_worth_saying = len(cards.here) >= _LONG or cards.ours[tricks - 1].rank >= TEN
            if step and step.chance >= _LIKELY and step.losses and is_worth_saying:
                yield step


def _drawing(table: Table, side: list[Step], needed: Step | None) -> Step | None:
    """None if there are none to draw, if only their best is left, or if they have as many as we."""
    trumps = table.trumps
    is_only_the_best = len(trumps.out) == 1 and not trumps.tops
    is_outnumbered = len(trumps.ours) <= len(trumps.out) and trumps.length <= trumps.rounds_to_draw
    if not trumps.out or is_only_the_best or is_outnumbered:
        return needed
    spare = (each for each in sources.finesses(table, table.trump) if _is_possible(table, [*side, each]))
    way = needed or next((each for each in spare if each.job is Job.FINESSE), None)
    if way and way.job is Job.FINESSE:
        how = f": {way.aim}{way.how}"
        return way._replace(job=Job.DRAW, aim="draw trumps", how=how, gain=way.gain if needed else 0)
    step = Step(Job.DRAW, table.trump, "draw trumps", losses=table.losers[table.trump])
    return step._replace(how=_hope_in_trumps(table), gain=way.gain, chance=way.chance) if way else step


def _hope_in_trumps(table: Table) -> str:
    """What playing them from the top needs: the fall of an honour, or else an even break."""
    trumps = table.trumps
    caught = below(trumps.out, trumps.ours[0])
    if caught and caught[0].rank >= TEN and honours_drop(trumps.tops, len(trumps.out)):
        return f" from the top, hoping that the {caught[0].pretty} falls"
    half = len(trumps.out) // 2
    return f", hoping for a {len(trumps.out) - half}-{half} break"


def _before_trumps(table: Table, step: Step, side: list[Step], drawing: Step) -> str:
    """The reason why the step cannot wait, if there is one."""
    other, trumps = table.name(table.main.partner), table.trumps
    if step.job is Job.RUFF:
        left = len(trumps.there) - trumps.rounds_to_draw
        is_needed = left < sum(each.gain for each in side if each.job is Job.RUFF)
        return f", while {'dummy' if other == 'dummy' else 'that hand'} still has trumps" if is_needed else ""
    if step.job is Job.DISCARD and table.is_led(step.suit):
        return ", starting on this trick"
    cards = table.suits[step.suit]
    will_stand_up = len(cards.out) >= 2 * (len(cards.here) + 1)  # Both defenders may follow until the discard.
    if step.discards and drawing.loses_the_lead and step.job is not Job.FINESSE and will_stand_up:
        return ", before a trump lets the defenders in" if _has_a_loser_exposed(table, step) else ""
    entries = table.entries(table.main.partner, but=step.suit)
    needs_trumps = step.long_hand is not None and all(card.suit is table.trump for card in entries)
    return ", before the trump entry is gone" if needs_trumps and len(trumps.there) <= trumps.rounds_to_draw else ""


def _has_a_loser_exposed(table: Table, step: Step) -> bool:
    """Whether the defenders, once in, could cash a trick that this step would otherwise save."""
    if any(table.losers[suit] and table.stoppers_left(suit) <= step.loses_the_lead for suit in table.attacked):
        return True
    return step.job is Job.DISCARD and any(table.suits[suit].quick_losers for suit in table.side_suits)
