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

import yaml

from benchmarks.epbot import EPBot
from benchmarks.partner import auction_with, swing
from bridge.bidding import Bidder, Files, System, load_from, load_system
from bridge.lab.conventions import conventions_of, library
from bridge.lab.importing import imported, read_card
from bridge.lab.importing.systems import entries
from bridge.lab.other_conventions import fits_a_rule, read_with_conventions
from bridge.model import PASS, SEATS, Game, Side

_STANDARD_ERRORS = 1.96
_NATURAL_DOUBLE = "strong"
"""EPBot calls the ordinary penalty double of 1NT "Cappelletti, strong". It is no use of the convention."""
_NAMED, _MISSED, _NO_TRACE = "named", "missed", "left no trace"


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


def named(path: Path, boards: int, seed: int) -> Counter[tuple[str, str]]:
    """EPBots bid by the card, and are read by its parent system. A side's use of a switch counts once on a board."""
    system, epbot = _table(path)
    parent = load_system(yaml.safe_load(next(iter(system.sources.values())))["extends"])
    off = {each.name for each in conventions_of(system)} - {each.name for each in conventions_of(parent)}
    meant = {entry.card[0].lower(): {*entry.conventions} for entry in entries() if off & {*entry.conventions}}
    reader, results = Bidder(parent), Counter[tuple[str, str]]()
    for number in range(1, boards + 1):
        game = Game.dealt(number, seed)
        game = Game(game.deal, auction_with(reader, None, epbot, game))
        uses: dict[tuple[str, Side], list[int]] = {}
        for place, (seat, _) in enumerate(game.auction.turns()):
            switch, _, kind = epbot.convention(game.auction.upto(place + 1)).lower().partition(", ")
            if switch in meant and kind != _NATURAL_DOUBLE:
                uses.setdefault((switch, seat.side), []).append(place)
        for (switch, _), places in uses.items():
            results[switch, _recognition(reader, game, places, _family(meant[switch]))] += 1
    return results


def _recognition(reader: Bidder, game: Game, places: list[int], names: set[str]) -> str:
    """It leaves no trace if its calls, and the answers to them, all fit what the parent system means by them."""
    auction, deal = game.auction, game.deal
    _, found = read_with_conventions(reader, auction, {seat: deal[seat] for seat in SEATS})
    ours = [each for place, each in found.items() if (place - places[0]) % 2 == 0]
    if any(convention.name in names for each in ours for convention in (each.convention, *each.also)):
        return _NAMED
    calls = [auction.upto(at + 1) for place in places for at in (place, place + 2)]
    fitting = (each.calls[-1] == PASS or fits_a_rule(reader, each, deal[each.turn.right]) for each in calls)
    return _NO_TRACE if all(fitting) else _MISSED


def _family(names: set[str]) -> set[str]:
    """With those that they build on, as the 2C of Multi-Landy is Landy."""
    return names | {need for each in library() if each.name in names for need in each.needs}


def _report_swings(label: str, found: list[int]) -> None:
    margin = _STANDARD_ERRORS * statistics.stdev(found) / len(found) ** 0.5
    print(f"{label}: {statistics.mean(found):+.2f} ± {margin:.2f} IMPs a board, over {len(found):,} boards")


def _report_named(results: Counter[tuple[str, str]]) -> None:
    kinds = (_NAMED, _MISSED, _NO_TRACE)
    for switch in sorted({switch for switch, _ in results}):
        print(f"{switch}: " + ", ".join(f"{results[switch, kind]} {kind}" for kind in kinds))
    hits, misses, unseen = (sum(count for (_, each), count in results.items() if each == kind) for kind in kinds)
    print(f"named {hits} of the {hits + misses} that left a trace ({hits / (hits + misses):.0%}); {unseen} left none")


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
