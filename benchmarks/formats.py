"""How fast files are read, beside endplay, and whether time stays linear and memory flat as they grow.

    python benchmarks/formats.py [--boards 10000] [--times 10]
    python benchmarks/formats.py FILE...

Without files, every reading is a process of its own, timed in CPU seconds after its imports. That needs a Unix for the
memory figure. With PBN or LIN files, the two readers take turns on each, so that a busy machine slows both alike.
"""

import argparse
import io
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from importlib import import_module
from pathlib import Path

import attrs

from bridge.formats import Board, Tag, format_boards, read_boards
from bridge.model import PASS, Game

DIFFERENT_BOARDS = 1000
TURNS, BOARDS_A_TURN = 41, 60


def played_board(number: int) -> Board:
    """A random deal with a dozen calls, three notes and all 52 cards."""
    rng, game = random.Random(number), Game.dealt(number, seed=1)
    while not game.auction.is_over:
        count = len(game.auction.calls)
        game = game.call(rng.choice(game.auction.legal_calls[-35:][:4]) if 0 < count < 9 else PASS)
    while not game.is_over:
        game = game.play_card(rng.choice(game.legal_cards))
    board = Board.of(game, number).explained(["", "Five or more ♠", "", "A limit raise", "To play"])
    return attrs.evolve(board, players=("North", "East", "South", "West"), tags=(Tag("Event", "Benchmark"),))


def read_here(reader: str, path: Path) -> None:
    """Print the count of boards, the CPU seconds and the peak megabytes."""
    load: Callable[..., Iterable[object]] = read_boards
    if reader == "endplay":
        load = import_module(f"endplay.parsers{path.suffix}").load
    with path.open("r" if reader == "endplay" else "rb") as stream:
        began = time.process_time()
        count = sum(1 for _ in load(stream))
        seconds = time.process_time() - began
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(count, seconds, peak / (1 << (20 if sys.platform == "darwin" else 10)))


def measure(reader: str, path: Path, boards: int) -> str:
    command = [sys.executable, __file__, "--read", reader, str(path)]
    count, seconds, megabytes = map(float, subprocess.run(command, capture_output=True, check=True).stdout.split())
    if count != boards:
        sys.exit(f"{reader} read {count:.0f} of the {boards} boards in {path.name}")
    return f"{seconds / boards * 1e6:4.0f} µs {megabytes:4.0f} MB"


def compare(path: Path) -> str:
    """The median CPU time for a board of the file, for each reader, and the median of their ratios."""
    boards = len(list(read_boards(path)))
    copies = max(1, BOARDS_A_TURN // boards)
    data = (path.read_bytes().rstrip() + (b"\n\n" if path.suffix == ".pbn" else b"\n")) * copies
    load = import_module(f"endplay.parsers{path.suffix}").load
    ours, theirs = [], []
    for _ in range(TURNS):
        began = time.process_time()
        list(read_boards(io.BytesIO(data)))
        between = time.process_time()
        try:
            load(io.StringIO(data.decode()))
        except Exception:  # whatever it raises
            return "endplay cannot read it"
        ours.append(between - began)
        theirs.append(time.process_time() - between)
    mine, other = (statistics.median(times) / (boards * copies) * 1e6 for times in (ours, theirs))
    ratio = statistics.median(slow / fast for fast, slow in zip(ours, theirs, strict=True))
    return f"ours {mine:4.0f} µs, endplay {other:4.0f} µs: {ratio:.2f} times as fast"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="*", type=Path, help="files to time, instead of generated ones")
    parser.add_argument("--boards", type=int, default=10_000, help="the boards in the smaller file")
    parser.add_argument("--times", type=int, default=10, help="how many times bigger the other file is")
    parser.add_argument("--read", nargs=2, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.read:
        read_here(options.read[0], Path(options.read[1]))
        return
    if options.files:
        for path in options.files:
            print(f"{path.name:34}{compare(path)}", flush=True)
        return
    played = [played_board(number) for number in range(1, DIFFERENT_BOARDS + 1)]
    dealt = [Board.of(Game.dealt(number, seed=1), number) for number in range(1, DIFFERENT_BOARDS + 1)]
    small = max(1, options.boards // DIFFERENT_BOARDS) * DIFFERENT_BOARDS
    large = small * options.times
    print(f"{'a board, and peak memory':26}{f'ours, {small:,}':>18}{f'ours, {large:,}':>18}{f'endplay, {small:,}':>18}")
    with tempfile.TemporaryDirectory() as folder:
        for title, boards, suffix in (
            ("hand records", dealt, "pbn"),
            ("played", played, "pbn"),
            ("played", played, "lin"),
        ):
            text, path, cells = format_boards(boards, suffix), Path(folder, f"boards.{suffix}"), []
            for reader, count in (("ours", small), ("ours", large), ("endplay", small)):
                with path.open("w", encoding="utf-8") as stream:
                    stream.writelines(text for _ in range(count // DIFFERENT_BOARDS))
                cells.append(measure(reader, path, count))
            print(f"{f'{suffix.upper()}, {title}':26}" + "".join(f"{cell:>18}" for cell in cells), flush=True)


if __name__ == "__main__":
    main()
