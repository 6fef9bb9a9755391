"""Shares the entries out among the steps of a line, so that no card is counted on twice."""

from collections.abc import Iterator, Sequence

from bridge.model import Card, Seat
from bridge.play.planning.steps import Step
from bridge.play.planning.table import Table


def entries_lacking(table: Table, steps: Sequence[Step]) -> int:
    lacking = 0
    for seat in table.main, table.main.partner:
        needed = sum((step.leader is seat) + (step.long_hand is seat) for step in steps)
        is_reached_by_ruffs = seat is table.main and not table.is_notrump
        held = len(table.entries(seat)) + (table.first_in is seat and any(step.leader is seat for step in steps))
        lacking += 0 if is_reached_by_ruffs else max(needed - held, 0)
    return lacking


def with_entries(table: Table, steps: Sequence[Step]) -> Iterator[Step]:
    """Each step says how its hands are reached. Entries to long suits are set aside first."""
    used: list[Card] = []

    def take(seat: Seat | None, step: Step) -> Card | None:
        free = [card for card in table.entries(seat, but=step.suit) if card not in used] if seat is not None else []
        used.extend(free[:1])
        return free[0] if free else None

    kept = [take(step.long_hand, step) for step in steps]
    for place, (step, entry) in enumerate(zip(steps, kept, strict=True)):
        is_there = place == 0 and table.first_in is step.leader
        if crossing := None if is_there else take(step.leader, step):
            step = step._replace(how=f"{step.how}, which the {crossing.pretty} reaches")
        if entry and step.long_hand is not None:
            is_only = len(table.entries(step.long_hand, but=step.suit)) == 1
            how = f"{step.how}, keeping the {entry.pretty} as the entry to {table.name(step.long_hand)}"
            step = step._replace(how=how, entry=entry if is_only else None)
        yield step
