"""How `bridge match` scales, and how long the other workbench commands take.

python -m benchmarks.match workers [-n 3000]       two workers against one; needs an idle machine
python -m benchmarks.match memory [-n 100000]      peak memory after each tenth of the boards, with a light system
                                 [--system NAME]   or with this one, which takes ten times as long
python -m benchmarks.match commands                CPU time of check, notes and deal
"""

import argparse
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from bridge.lab.match import entrant, play_match
from bridge.lab.match.running import Progress
from bridge.model import Game

_LIGHT = """
values: {two_notrump: 20..21}
situations:
  - title: Everything
    rules:
      - {id: strong, call: 2NT, when: hcp in two_notrump and shortest >= 2, why: Strong.}
      - {id: suit, call: 1x, when: hcp >= 12 and length(x) >= longest, why: The longest suit.}
      - {id: pass, call: P, why: Nothing to say.}
"""
_COMMANDS = (
    ("check", "standard"),
    ("check", "sayc"),
    ("notes", "standard"),
    ("notes", "--after", "1NT P"),
    ("deal", "--north", "balanced and hcp in 15..17", "-n", "1000"),
    ("deal", "--rule", "stayman", "-n", "100"),
    ("deal", "--north", "hcp >= 21", "--south", "hcp >= 20"),
)


def _run(*arguments: str) -> tuple[float, float, bytes]:
    """A command's seconds on the clock, its CPU seconds and its output."""
    before, began = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    done = subprocess.run([sys.executable, "-m", "bridge", *arguments], capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    cpu = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return time.perf_counter() - began, cpu, done.stdout


def workers(count: int) -> None:
    match = "match", "sayc", "acol", "-n", str(count), "--no-cache", "--json", "--jobs"
    runs = [_run(*match, jobs) for jobs in ("1", "2")]
    for jobs, (seconds, cpu, _) in enumerate(runs, 1):
        print(f"--jobs {jobs}: {seconds:.1f} s, {count / seconds:.0f} boards a second, {cpu:.1f} CPU seconds")
    print(f"two workers are {runs[0][0] / runs[1][0]:.2f} times one")
    if not runs[0][2] or runs[0][2] != runs[1][2]:
        sys.exit("the match failed, or its results differ")


def memory(count: int, system: str | None) -> None:
    """One process does everything, so its peak covers the worker and the scorer together."""

    def report(progress: Progress) -> None:
        if progress.total.boards % max(count // 10, 1) == 0:
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
            print(f"{progress.total.boards:,} boards: peak {peak} MB, {time.process_time():.0f} CPU s", flush=True)

    with tempfile.TemporaryDirectory() as folder:
        edited, light = Path(folder, "edited.yaml"), Path(folder, "light.yaml")
        light.write_text(_LIGHT)
        edited.write_text(f"extends: {system or 'light'}\nvalues:\n  two_notrump: 20..22\n")
        boards = ((number, Game.dealt(number, 1)) for number in range(1, count + 1))
        play_match(entrant(edited), entrant(system or light), boards, jobs=1, cache=Path(folder), on_progress=report)


def commands() -> None:
    for arguments in _COMMANDS:
        print(f"{_run(*arguments)[1]:5.1f} CPU s  bridge {subprocess.list2cmdline(arguments)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("measure", choices=("workers", "memory", "commands"))
    parser.add_argument("-n", type=int)
    parser.add_argument("--system")
    given = parser.parse_args()
    if given.measure == "workers":
        workers(given.n or 3000)
    elif given.measure == "memory":
        memory(given.n or 100_000, given.system)
    else:
        commands()


if __name__ == "__main__":
    main()
