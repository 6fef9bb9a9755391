"""How well the cards are played, on fresh deals that the standard system bids once for every level.

    python benchmarks/play.py tricks [--levels easy medium hard expert] [--deals 200]
    python benchmarks/play.py match [--levels expert hard] [--deals 200]
    python benchmarks/play.py signals [--levels hard] [--deals 1000]
    python benchmarks/play.py speed [--levels hard expert] [--deals 3]
    python benchmarks/play.py legal [--levels easy medium] [--deals 5000]

`tricks` counts the double-dummy tricks given away in self-play, and the reasons that quote a figure. `match` plays each
contract at two tables, each level declaring once against the other's defence. `signals` has each contract defended
with standard signals, with none, and upside-down; declarer is told which. `speed` times every answer on all cores.
`legal` only plays: the game refuses an illegal card.
"""

import argparse
import statistics
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import count, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from bridge.bidding import Bidder
from bridge.model import Game, Side, imps
from bridge.play import Choice, Level, choose_card
from bridge.solver import Limits, best_tricks, can_take

T = TypeVar("T")
ROLES = ("lead", "declarer", "defence")
CARDINGS = {"standard": "standard", "no signals": "none", "upside-down": "upside-down"}


@cache
def bidder(style: str = "standard") -> Bidder:
    text = f"extends: standard\ncarding: {{attitude: {style}, count: {style}, suit_preference: {style}}}\n"
    with TemporaryDirectory() as folder:
        (path := Path(folder, "signals.yaml")).write_text(text, "utf-8")
        return Bidder(path)


def contracts(deals: int, seed: int) -> list[Game]:
    """Boards that were not passed out."""
    return list(islice(filter(lambda game: game.play, (bidder().bid(Game.dealt(n, seed)) for n in count(1))), deals))


def turns(
    game: Game, declarer: Level, defence: Level, threads: int | None = 1, style: str = "standard"
) -> Iterator[tuple[str, Choice, Game]]:
    """Each card with its player's role, and the game after it."""
    while game.play and not game.is_over:
        declaring = game.decider is game.play.contract.declarer
        role = "declarer" if declaring else "defence" if game.play.has_begun else "lead"
        choice = choose_card(
            game.view(game.decider), declarer if declaring else defence, 0, bidder(style), threads=threads
        )
        game = game.play_card(choice.card)
        yield role, choice, game


def given_away(level: Level, game: Game) -> Counter[str]:
    """The tricks by role; and the `figures` quoted, and the tricks that declarer has `taken`."""
    assert game.contract
    side, limits = game.contract.declarer.side, Limits(threads=1)
    found, tricks = Counter[str](), best_tricks(game, side, limits=limits)
    for role, choice, later in turns(game, level, level):
        found["figures"] += "%" in choice.reason
        if len(game.legal_cards) > 1:
            own, left = game.turn.side, later.position.tricks_left
            due = tricks - later.tricks if own is side else left - tricks + later.tricks
            if not can_take(later, due, own, limits=limits):
                lost = due - best_tricks(later, own, limits=limits)
                found[role] += lost
                tricks += -lost if own is side else lost
        game = later
    assert tricks == game.tricks
    found["taken"] = tricks
    return found


def declarers_tricks(level: Level, style: str, game: Game) -> int:
    *_, (_, _, end) = turns(game, level, level, style=style)
    return end.tricks


def declarers_score(declarer: Level, defence: Level, game: Game) -> int:
    *_, (_, _, end) = turns(game, declarer, defence)
    assert end.contract
    return end.score if end.contract.declarer.side is Side.NS else -end.score


def swing(first: Level, second: Level, game: Game) -> int:
    return imps(declarers_score(first, second, game) - declarers_score(second, first, game))


def each(work: Callable[[Game], T], games: list[Game], jobs: int) -> list[T]:
    if jobs == 1:
        return list(map(work, games))
    with ProcessPoolExecutor(jobs) as pool:
        return list(pool.map(work, games))


def with_error(values: list[int]) -> str:
    """The mean and its 95% interval."""
    return f"{statistics.fmean(values):.2f} ± {1.96 * statistics.stdev(values) / len(values) ** 0.5:.2f}"


def tricks(levels: list[Level], games: list[Game], jobs: int) -> None:
    print(f"{'level':8}{'lead':>6}{'declarer':>10}{'defence':>9}   total         reasons with a figure")
    for level in levels or Level:
        deals = each(partial(given_away, level), games, jobs)
        lead, declarer, defence = (statistics.fmean(lost[role] for lost in deals) for role in ROLES)
        total = with_error([sum(lost[role] for role in ROLES) for lost in deals])
        figures = statistics.fmean(lost["figures"] for lost in deals) / 52
        print(f"{level:8}{lead:6.2f}{declarer:10.2f}{defence:9.2f}   {total}   {figures:.1%}", flush=True)


def match(levels: list[Level], games: list[Game], jobs: int) -> None:
    first, second, *_ = *levels, Level.EXPERT, Level.HARD
    print(f"{first} against {second}: {with_error(each(partial(swing, first, second), games, jobs))} IMPs a board")


def signals(levels: list[Level], games: list[Game], jobs: int) -> None:
    for level in levels or (Level.HARD,):
        standard, *others = (each(partial(declarers_tricks, level, style), games, jobs) for style in CARDINGS.values())
        for name, other in zip(list(CARDINGS)[1:], others, strict=True):
            gains = [theirs - ours for ours, theirs in zip(standard, other, strict=True)]
            print(f"{level:8}standard signals take {with_error(gains)} tricks a deal more than {name}", flush=True)


def speed(levels: list[Level], games: list[Game], jobs: int) -> None:
    for level in levels or (Level.HARD, Level.EXPERT):
        seconds, began = [], time.perf_counter()
        for game in games:
            for _ in turns(game, level, level, None):
                seconds.append(time.perf_counter() - began)
                began = time.perf_counter()
        print(f"{level:8}mean {statistics.fmean(seconds):.2f} s a card, slowest {max(seconds):.2f} s", flush=True)


def legal(levels: list[Level], games: list[Game], jobs: int) -> None:
    for level in levels or (Level.EASY,):
        played = each(partial(declarers_score, level, level), games, jobs)
        print(f"{level:8}{len(played):,} deals played to the end with no illegal card", flush=True)


def main() -> None:
    measures = {"tricks": (tricks, 200), "match": (match, 200), "signals": (signals, 1000)}
    measures |= {"speed": (speed, 3), "legal": (legal, 5000)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--levels", type=Level, nargs="+", default=[])
    parser.add_argument("--deals", type=int)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--jobs", type=int, default=1, help="how many deals to play at once")
    arguments = parser.parse_args()
    measure, deals = measures[arguments.measure]
    measure(arguments.levels, contracts(arguments.deals or deals, arguments.seed), arguments.jobs)


if __name__ == "__main__":
    main()
