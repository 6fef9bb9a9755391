"""The solver's speed beside DDS, and its exactness on the reference data.

python -m benchmarks.solver [speed] [--deals 100] [--seed 1]     (tables, endings and threads; or name one)
python -m benchmarks.solver exact [--data ../shared/data] [--jobs N]
"""

import argparse
import json
import random
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import attrs

from benchmarks import solver_dds as dds
from benchmarks.solver_positions import random_layouts, random_position, table_from_hex
from bridge.model import Deal, Hand, Position, Seat, Strain, Trick, Vul, parse_cards
from bridge.solver import Limits, best_tricks, par, solve_layouts, trick_table, trick_tables

T = TypeVar("T")
ONE_CORE = Limits(threads=1)


class Stopwatch:
    """Adds up the time of the calls made through it."""

    def __init__(self, clock: Callable[[], float] = time.process_time) -> None:
        self.clock, self.seconds = clock, 0.0

    def __call__(self, work: Callable[[], T]) -> T:
        began = self.clock()
        result = work()
        self.seconds += self.clock() - began
        return result


def agree(ours: object, theirs: object, about: object) -> None:
    if ours != theirs:
        sys.exit(f"The answers differ on {about}:\n{ours}\n{theirs}")


def report(title: str, ours: Stopwatch, theirs: Stopwatch, count: int, note: str = "") -> None:
    times = f"{1000 * ours.seconds / count:.3g} ms, DDS {1000 * theirs.seconds / count:.3g} ms"
    print(f"{title}: {times}: {theirs.seconds / ours.seconds:.1f} times its speed{note}", flush=True)


def tables(rng: random.Random, count: int) -> None:
    """The two solvers take turns, so that a busy machine slows both alike."""
    ours, theirs = Stopwatch(), Stopwatch()
    for _ in range(count):
        deal = Deal.shuffled(rng)
        agree(ours(partial(trick_table, deal, limits=ONE_CORE)), theirs(partial(dds.trick_table, deal)), deal)
    report(f"Full table, {count} deals", ours, theirs, count)


def batches(rng: random.Random, cards: int, positions: int, size: int) -> None:
    """Our time is the whole call from Python. DDS's is its C function alone, with the boards already packed."""
    ours, theirs, nodes = Stopwatch(), Stopwatch(), 0
    for _ in range(positions):
        position = random_position(rng, 4 * cards)
        layouts = random_layouts(rng, position, size)
        batch = ours(partial(solve_layouts, layouts, position.trump, position.trick, limits=ONE_CORE))
        solve, read = dds.prepared_batch([attrs.evolve(position, hands=Deal(map(Hand, one))) for one in layouts])
        theirs(solve)
        agree([dict(zip(batch.cards, row, strict=True)) for row in batch.values], read(), position)
        nodes += sum(batch.nodes)
    title = f"Every card's value, {cards} cards, {positions} batches of {size}"
    report(title, ours, theirs, positions * size, f"; {nodes // (positions * size):,} nodes a layout")


def endings(rng: random.Random, count: int) -> None:
    batches(rng, 6, count // 4 + 1, dds.MOST_POSITIONS)
    batches(rng, 8, count // 2 + 1, dds.MOST_POSITIONS)
    batches(rng, 8, count * 10, 1)
    batches(rng, 10, count // 4 + 1, 50)
    batches(rng, 13, count // 4 + 1, 4)


def threads(rng: random.Random, count: int) -> None:
    """By the wall clock, so this one needs an idle machine."""
    deals = [Deal.shuffled(rng) for _ in range(count)]
    positions = [random_position(rng, 32) for _ in range(count)]
    layouts = [random_layouts(rng, position, 1000) for position in positions]

    def solve_tables(part: slice, limits: Limits) -> object:
        return list(trick_tables(deals[part], limits=limits))

    def solve_endings(part: slice, limits: Limits) -> object:
        pairs = zip(positions[part], layouts[part], strict=True)
        return [solve_layouts(many, position.trump, position.trick, limits=limits) for position, many in pairs]

    for title, solve in (("tables", solve_tables), ("batches of 1,000 8-card endings", solve_endings)):
        one, two = Stopwatch(time.perf_counter), Stopwatch(time.perf_counter)
        for first in range(0, count, 50):  # in turns, so that a change in the machine's speed falls on both
            work = partial(solve, slice(first, first + 50))
            agree(one(partial(work, ONE_CORE)), two(partial(work, Limits(threads=2))), "one thread and two")
        print(f"Two threads, {title}: {one.seconds / two.seconds:.2f} times one", flush=True)


def trace(record: dict[str, Any]) -> list[int]:
    """Declarer's double-dummy tricks before the lead and after each card of a played deal."""
    leader = Seat.parse(record["leader"])
    position, side = (
        Position(Deal.parse(record["deal"]), Strain.parse(record["strain"]), Trick(leader)),
        leader.left.side,
    )
    won, values = 0, [best_tricks(position, side)]
    for card in parse_cards(record["played"])[: len(record["trace"]) - 1]:
        position = position.play(card)
        won += not position.trick.cards and position.turn.side is side
        values.append(won + best_tricks(position, side))
    return values


def exact(data: Path, limits: Limits) -> None:
    """Stops at the first wrong answer."""
    rows = [line.split("\t") for line in (data / "deals.tsv").read_text().splitlines()]
    files: dict[str, list[dict[str, Any]]] = {
        name: [json.loads(line) for line in (data / name).read_text().splitlines()]
        for name in ("hard_deals.jsonl", "solved_play.jsonl")
    }
    files["deals.tsv"] = [{"deal": row[2], "tricks": row[3]} for row in rows]
    for name, records in files.items():
        began, steps = time.process_time(), 0
        solved = trick_tables((Deal.parse(record["deal"]) for record in records), limits=limits)
        for record, table in zip(records, solved, strict=True):
            agree(table, table_from_hex(record["tricks"]), record["deal"])
            if "trace" in record:
                score = par(table, Seat.parse(record["dealer"]), Vul.parse(record["vul"])).score
                agree((score, trace(record)), (record["par"], record["trace"]), record["deal"])
                steps += len(record["trace"])
        extra = f", their pars and {steps:,} steps of play" if steps else ""
        print(f"{name}: exact on {len(records):,} tables{extra} ({time.process_time() - began:.0f} s)", flush=True)


def main() -> None:
    measures = {"tables": tables, "endings": endings, "threads": threads}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("measure", nargs="?", default="speed", choices=("speed", *measures, "exact"))
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument("--jobs", type=int)
    arguments = parser.parse_args()
    if arguments.measure == "exact":
        exact(arguments.data, Limits(threads=arguments.jobs))
    for name, measure in measures.items():
        if arguments.measure in (name, "speed"):
            measure(random.Random(arguments.seed), arguments.deals)


if __name__ == "__main__":
    main()
