"""Dealer scripts and analyses, beside their peers. It needs Debian's package `dealer`.

python -m benchmarks.scripts dealer [FILE...]   each script by both programs: CPU seconds, and how the figures differ
python -m benchmarks.scripts endplay [-n 1000]  two contracts, by `analyse` and by endplay, on all cores
python -m benchmarks.scripts memory             peak memory of an analysis as its deals grow

A difference is in standard errors. Of several hundred, the largest is usually about 3.
"""

import argparse
import io
import re
import resource
import subprocess
import time
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

import numpy as np

from bridge import analyse
from bridge.cli._script_output import carry_out
from bridge.model import Hand
from bridge.sampling.scripts import Run, load_script
from bridge.sampling.scripts.statistics import Histogram, Mean

DEALER, EXAMPLES = "/usr/games/dealer", Path("/usr/share/doc/dealer/examples")
SOUTH, NORTH = "K2.AJ9753.Q82.93", "shape in (4333, 4432, 5332) and hcp in 15..17"
_ENOUGH = 20
"""A smaller count is too far from a normal curve for a standard error to mean much."""


def _by_dealer(path: Path) -> tuple[str, float]:
    before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
    output = subprocess.run([DEALER, "-s", "1", path], capture_output=True, text=True, check=True).stdout
    return output, resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - before


def _deviations(path: Path) -> list[float]:
    """Of each average's expression, from the first batches."""
    run = Run(load_script(path), 20_000, seed=2)
    means = [each for each in run.statistics if isinstance(each, Mean)]
    columns = [[batch.numbers(each.action.value) for each in means] for batch in run.batches()]
    return [float(np.concatenate(parts).std()) for parts in zip(*columns, strict=True)]


def _differences(path: Path, run: Run, theirs: str) -> Iterator[float]:
    produced = int(re.findall(r"Produced (\d+)", theirs)[0])
    if min(produced, run.produced) < _ENOUGH:
        return
    scale = (1 / produced + 1 / run.produced) ** 0.5
    yield (run.produced - produced) / (produced + run.produced) ** 0.5
    means = [each for each in run.statistics if isinstance(each, Mean)]
    their_means = re.findall(r"(?m)^(?:.*: )?(-?[\d.]+(?:e[-+]\d+)?)$", theirs)
    for mean, other, deviation in zip(means, their_means, _deviations(path), strict=True):
        if deviation:
            yield (mean.value - float(other)) / (deviation * scale)
    tables = [each.counts[1:-1] for each in run.statistics if isinstance(each, Histogram) and each.counts.ndim == 1]
    for count, other in zip(np.concatenate([[], *tables]), re.findall(r"(?m)^ *-?\d+\t *(\d+)$", theirs), strict=True):
        share = (count + int(other)) / (run.produced + produced)
        if count + int(other) >= _ENOUGH and share < 1:
            yield (count / run.produced - int(other) / produced) / ((share * (1 - share)) ** 0.5 * scale)


def dealer(paths: list[Path]) -> None:
    paths = paths or [*sorted(EXAMPLES.glob("Descr.*")), *EXAMPLES.glob("Test.*")]
    load_script(paths[0])  # Start-up is left out.
    totals, every = np.zeros(2), list[float]()
    print(f"{'script':28}{'dealer':>8}{'ours':>8}{'figures':>9}{'largest difference':>20}")
    for path in paths:
        theirs, their_seconds = _by_dealer(path)
        began = time.process_time()
        carry_out(run := Run(load_script(path), seed=1), io.StringIO())
        seconds, differences = time.process_time() - began, list(_differences(path, run, theirs))
        totals, every = totals + np.array([their_seconds, seconds]), every + differences
        largest = max(map(abs, differences), default=0)
        print(f"{path.name:28}{their_seconds:8.2f}{seconds:8.2f}{len(differences):9}{largest:20.1f}", flush=True)
    print(f"{totals[0] / totals[1]:.1f} times as fast; {np.mean(np.abs(every) < 1.96):.1%} of {len(every)} within 1.96")


def _with_endplay(count: int) -> list[float]:
    """As its manual has it: generate the deals, then solve each contract for all of them at once."""
    types, dealing, dds = (import_module(f"endplay.{name}") for name in ("types", "dealer", "dds"))
    predeal = types.Deal()
    predeal.south = str(Hand.parse(SOUTH))
    condition = "shape(north, any 4333 + any 4432 + any 5332) && hcp(north) >= 15 && hcp(north) <= 17"
    deals = list(dealing.generate_deals(condition, predeal=predeal, produce=count, seed=1, max_attempts=10**8))
    shares = []
    for strain, target in (types.Denom.nt, 9), (types.Denom.hearts, 10):
        for deal in deals:
            deal.trump, deal.first = strain, types.Player.east
        made = 0
        for start in range(0, count, 200):  # The most that DDS takes at a time.
            made += sum(tricks >= target for tricks in dds.analyse_all_starts(deals[start : start + 200]))
        shares.append(made / count)
    return shares


def endplay(count: int) -> None:
    began = time.perf_counter()
    found = analyse({"N": NORTH, "S": SOUTH}, contracts=["3NT by N", "4H by N"], deals=count)
    ours, began = time.perf_counter() - began, time.perf_counter()
    shares = _with_endplay(count)
    theirs = time.perf_counter() - began
    print(f"analyse {ours:.1f} s, making", [each.value for each in found.figures if each.is_share])
    print(f"endplay {theirs:.1f} s, making", shares, f"- ours takes {ours / theirs:.2f} of its time")


def memory() -> None:
    for deals in 10**5, 10**6, 10**7:
        analyse(averages="north.hcp + south.hcp", frequencies="north.spades", by="south.spades", deals=deals)
        print(f"{deals:,} deals: peak {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("measure", choices=("dealer", "endplay", "memory"))
    parser.add_argument("files", type=Path, nargs="*")
    parser.add_argument("-n", type=int, default=1000)
    given = parser.parse_args()
    {"dealer": lambda: dealer(given.files), "endplay": lambda: endplay(given.n), "memory": memory}[given.measure]()


if __name__ == "__main__":
    main()
