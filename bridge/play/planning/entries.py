"""Shares the entries out among the steps of a line, so that no card is counted on twice."""

from collections.abc import Iterator, Sequence

from bridge.model import Card, Seat
from bridge.play.planning.steps import Job, Step
from bridge.play.planning.table import Table
from bridge.play.state import above


def _usable(table: Table, seat: Seat, steps: Sequence[Step]) -> list[Card]:
    """Cashing the top of a suit that is to be finessed would spoil it."""
    finessed = {step.suit for step in steps if step.leader is not None}
    return [card for card in table.entries(seat) if card.suit not in finessed and _is_in_time(table, card, steps)]


def _is_in_time(table: Table, entry: Card, steps: Sequence[Step]) -> bool:
    """An entry that has yet to be set up, as with KQ, is too slow for a finesse, unless its suit is played anyway."""
    if not above(table.suits[entry.suit].out, entry) or entry.suit is table.trump:
        return True
    return any(step.suit is entry.suit or step.long_hand is not None for step in steps)


def entries_lacking(table: Table, steps: Sequence[Step]) -> int:
    """A finesse that wins leaves the lead in the hand that took it, which is an entry too."""
    lacking = 0
    for seat in table.main, table.main.partner:
        needed = sum((step.leader is seat) + (step.long_hand is seat) for step in steps)
        towards = [step.suit for step in steps if step.leader is seat.partner]
        is_sure_to_win = any(card.suit in towards for card in table.entries(seat))
        held = len(_usable(table, seat, steps)) + max(len(towards) // 2, is_sure_to_win)
        held += table.first_in is seat and any(step.leader is seat for step in steps)
        is_ruffing = seat is not table.main and any(step.job is Job.RUFF for step in steps)
        held += is_ruffing or _can_ruff_in(table, seat)
        lacking += max(needed - held, 0)
    return lacking


def _can_ruff_in(table: Table, seat: Seat) -> bool:
    """At once, or for the long trumps after a round or two."""
    rounds = 2 if seat is table.main else 0
    return bool(table.cards(seat, table.trump)) and table.is_short(seat, rounds)


def with_entries(table: Table, steps: Sequence[Step]) -> Iterator[Step]:
    """Each step says how its hands are reached, where that is by a sure winner. Long suits are served first."""
    used: list[Card] = []

    def take(seat: Seat | None, step: Step) -> Card | None:
        cards = [] if seat is None else _usable(table, seat, steps)
        played = [each.suit for each in steps[: steps.index(step) + 1]]  # Trumps that are drawn are no entry.
        may_block = [each.suit for each in steps if each.job in (Job.RUFF, Job.DISCARD)]
        others = [card for card in cards if card.suit not in (*played, *may_block) and not table.rests_on_a_guess(card)]
        sure = [card for card in others if not above(table.suits[card.suit].out, card)]
        free = [card for card in sure if card not in used]
        used.extend(free[:1])
        return free[0] if free else None

    kept = [take(step.long_hand, step) for step in steps]
    for place, (step, entry) in enumerate(zip(steps, kept, strict=True)):
        has_drawn = place > 0 and steps[place - 1].job is Job.DRAW  # That can end in the hand with the long trumps.
        is_there = step.leader is (table.first_in if place == 0 else table.main if has_drawn else None)
        if crossing := None if is_there else take(step.leader, step):
            step = step._replace(how=f"{step.how}, which the {crossing.pretty} reaches")
        is_only = step.long_hand is not None and len(table.entries(step.long_hand, but=step.suit)) == 1
        if entry and step.long_hand is not None and (is_only or step.leader is None):
            how = f"{step.how}, keeping the {entry.pretty} as the entry to {table.name(step.long_hand)}"
            step = step._replace(how=how, entry=entry if is_only else None)
        yield step
