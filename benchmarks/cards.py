"""How well imported convention cards are played and recognised.

python -m benchmarks.cards usage ../shared/data/cards      the share of the cards' switches that the importer follows
python -m benchmarks.cards partner ../shared/data/cards    our robot as the partner of an EPBot with the same card
python -m benchmarks.cards named ../shared/data/cards      how often the review names a convention that EPBot used

The last two take -n, the boards for each card, and --seed, and need EPBOT_LIB.
"""

import argparse
import statistics
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from benchmarks.epbot import EPBot
from benchmarks.partner import auction_with, swing
from bridge.bidding import Bidder, Files, System, load_from, load_system
from bridge.lab.conventions import conventions_of, library
from bridge.lab.importing import imported, read_card
from bridge.lab.importing.systems import entries
from bridge.lab.other_conventions import read_with_conventions
from bridge.model import SEATS, Game

_STANDARD_ERRORS = 1.96


def usage(folder: Path) -> None:
    """By the table alone; and as each card of the folder really comes out."""
    rows = (line.split("\t") for line in (folder / "usage.tsv").read_text(encoding="utf-8").splitlines())
    counts = {name: int(count) for name, count in rows}
    known = {switch for entry in entries() for switch in entry.card}
    followed = sum(count for name, count in counts.items() if name in known)
    print(f"{followed} of {sum(counts.values())} uses of a switch: {followed / sum(counts.values()):.1%}")
    for path in sorted(folder.glob("*.bbsa")):
        card = read_card(path.read_bytes(), path.name)
        done = {switch for entry in imported(card, path.stem).followed for switch in entry.card}
        print(f"{path.name}: {len(done)} of {sum(card.switches.values())}")


def _table(path: Path) -> tuple[System, EPBot]:
    card, epbot = read_card(path.read_bytes(), path.name), EPBot()
    epbot.play_card(card)
    return load_from("card.yaml", Files({"card.yaml": imported(card, path.stem).text})), epbot


def swings(path: Path, boards: int, seed: int) -> list[int]:
    system, epbot = _table(path)
    bidder = Bidder(system)
    seats = {number: SEATS[number // len(SEATS) % len(SEATS)] for number in range(1, boards + 1)}
    return [swing(bidder, epbot, Game.dealt(number, seed), seat) for number, seat in seats.items()]


def named(path: Path, boards: int, seed: int) -> Counter[tuple[str, bool]]:
    """EPBots bid by the card, and are read by its parent system. A call counts if EPBot gives it a switch's name.

    It is named if that call, or an earlier one of its side, is taken for that switch's convention.
    """
    system, epbot = _table(path)
    parent = load_system(
        next(Path(file).stem for file in list(system.sources)[1:] if Path(file).parent.name == "systems")
    )
    off = {each.name for each in conventions_of(system)} - {each.name for each in conventions_of(parent)}
    meant = {
        switch.lower(): set(entry.conventions)
        for entry in entries()
        for switch in entry.card[:1]
        if off & {*entry.conventions}
    }
    reader, results = Bidder(parent), Counter[tuple[str, bool]]()
    for number in range(1, boards + 1):
        game = Game.dealt(number, seed)
        auction = auction_with(reader, None, epbot, game)
        switches = [
            epbot.convention(auction.upto(place + 1)).partition(",")[0].lower() for place in range(len(auction.calls))
        ]
        if meant.keys().isdisjoint(switches):
            continue
        _, found = read_with_conventions(reader, auction, {seat: game.deal[seat] for seat in SEATS})
        for switch, parity in {(switch, place % 2) for place, switch in enumerate(switches) if switch in meant}:
            names = {each.convention.name for place, each in found.items() if place % 2 == parity}
            results[switch, not names.isdisjoint(_family(meant[switch]))] += 1
    return results


def _family(names: set[str]) -> set[str]:
    """With those that they build on, as the 2C of Multi-Landy is Landy."""
    return names | {need for each in library() if each.name in names for need in each.needs}


def _report_swings(label: str, found: list[int]) -> None:
    margin = _STANDARD_ERRORS * statistics.stdev(found) / len(found) ** 0.5
    print(f"{label}: {statistics.mean(found):+.2f} ± {margin:.2f} IMPs a board, over {len(found):,} boards")


def _report_named(results: Counter[tuple[str, bool]]) -> None:
    for switch in sorted({switch for switch, _ in results}):
        print(f"{switch}: {results[switch, True]} of {results[switch, True] + results[switch, False]}")
    hits = sum(count for (_, is_named), count in results.items() if is_named)
    print(f"named {hits} of {results.total()}: {hits / results.total():.0%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("measure", choices=("usage", "partner", "named"))
    parser.add_argument("folder", type=Path)
    parser.add_argument("-n", type=int, default=2500)
    parser.add_argument("--seed", type=int, default=2026)
    given = parser.parse_args()
    cards = sorted(given.folder.glob("*.bbsa"))
    if given.measure == "usage":
        usage(given.folder)
        return
    with ProcessPoolExecutor() as pool:
        if given.measure == "named":
            _report_named(sum(pool.map(partial(named, boards=given.n, seed=given.seed), cards), Counter()))
            return
        found = list(pool.map(partial(swings, boards=given.n, seed=given.seed), cards))
    for card, each in zip(cards, found, strict=True):
        _report_swings(card.stem, each)
    _report_swings("all", [swing for each in found for swing in each])


if __name__ == "__main__":
    main()
