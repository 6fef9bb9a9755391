"""How well the cards are played, on fresh deals that the standard system bids once for every level.

    python benchmarks/play.py tricks [--levels easy medium hard expert] [--deals 200] [--scoring matchpoints]
    python benchmarks/play.py match [--levels expert hard] [--deals 200]
    python benchmarks/play.py overtricks [--levels expert hard] [--deals 500]
    python benchmarks/play.py signals [--levels hard] [--deals 1000]
    python benchmarks/play.py speed [--levels hard expert] [--deals 3]
    python benchmarks/play.py legal [--levels easy medium] [--deals 5000]

`tricks` counts the double-dummy tricks given away in self-play and the reasons that quote a figure, and takes the CPU
time on one thread. `match` plays each contract at two tables, each level declaring once against the other's defence.
`overtricks` has the first level declare each contract at matchpoints and at IMPs, against the same defence by the
second. `signals` has each contract defended with standard signals, with none, and upside-down; declarer is told which.
`speed` times every answer on all cores. `legal` only plays: the game refuses an illegal card.

With `--keep FILE`, `tricks` and `signals` write down each deal's result as they go, and do not play a deal that is
there already. A run can then be stopped and taken up again.
Start a new file when the code or the scoring changes.
"""

import argparse
import json
import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from io import StringIO
from itertools import count, islice, product
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

import attrs

from bridge.bidding import Bidder
from bridge.model import Game, Scoring, Side, imps
from bridge.play import Choice, Level, choose_card
from bridge.solver import Limits, best_tricks, can_take

T = TypeVar("T")
ROLES = ("lead", "declarer", "defence")
OTHER_CARDINGS = {"no signals": "none", "upside-down": "upside-down"}
Result = dict[str, float]


@cache
def bidder(style: str = "standard") -> Bidder:
    text = f"extends: standard\ncarding: {{attitude: {style}, count: {style}, suit_preference: {style}}}\n"
    with TemporaryDirectory() as folder:
        (path := Path(folder, "signals.yaml")).write_text(text, "utf-8")
        return Bidder(path)


def contracts(deals: int, seed: int, scoring: Scoring) -> list[Game]:
    """Boards that were not passed out. The form of scoring changes only the play."""
    games = filter(lambda game: game.play, (bidder().bid(Game.dealt(n, seed)) for n in count(1)))
    return [Game(game.deal, game.auction.scored_by(scoring)) for game in islice(games, deals)]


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


def self_play(level: Level, style: str, game: Game) -> Result:
    """The tricks given away by each role, those that declarer has `taken`, the `figures` quoted, and the CPU time."""
    assert game.contract
    side, limits = game.contract.declarer.side, Limits(threads=1)
    found, tricks = dict.fromkeys((*ROLES, "figures"), 0), best_tricks(game, side, limits=limits)
    bidder(style)  # Loading is no part of the first card's time.
    seconds, began = [], time.process_time()
    for role, choice, later in turns(game, level, level, style=style):
        seconds.append(time.process_time() - began)
        found["figures"] += "%" in choice.reason
        if len(game.legal_cards) > 1:
            own, left = game.turn.side, later.position.tricks_left
            due = tricks - later.tricks if own is side else left - tricks + later.tricks
            if not can_take(later, due, own, limits=limits):
                lost = due - best_tricks(later, own, limits=limits)
                found[role] += lost
                tricks += -lost if own is side else lost
        game, began = later, time.process_time()
    assert tricks == game.tricks
    return {**found, "taken": tricks, "seconds": sum(seconds), "slowest": max(seconds)}


def declarers_score(declarer: Level, defence: Level, game: Game) -> int:
    *_, (_, _, end) = turns(game, declarer, defence)
    assert end.contract
    return end.score if end.contract.declarer.side is Side.NS else -end.score


def swing(first: Level, second: Level, game: Game) -> int:
    return imps(declarers_score(first, second, game) - declarers_score(second, first, game))


def declarers_tricks(declarer: Level, defence: Level, game: Game, scoring: Scoring) -> int:
    """Only declarer is told this form of scoring, so the defenders play the same way at either."""
    while game.play and not game.is_over:
        view, level = game.view(game.decider), defence
        if game.decider is game.play.contract.declarer:
            view, level = attrs.evolve(view, auction=view.auction.scored_by(scoring)), declarer
        game = game.play_card(choose_card(view, level, 0, bidder(), threads=1).card)
    return game.tricks


def extra_tricks(declarer: Level, defence: Level, game: Game) -> int:
    at_matchpoints = declarers_tricks(declarer, defence, game, Scoring.MATCHPOINTS)
    return at_matchpoints - declarers_tricks(declarer, defence, game, Scoring.IMPS)


@attrs.frozen
class Run:
    games: list[Game]
    jobs: int
    keep: Path | None

    def each(self, work: Callable[[Game], T]) -> Iterator[T]:
        if self.jobs == 1:
            yield from map(work, self.games)
            return
        with ProcessPoolExecutor(self.jobs) as pool:
            yield from pool.map(work, self.games)

    def results(self, level: Level, style: str = "standard") -> list[Result]:
        names = [f"{level}, {style}: {game.deal} {game.auction}" for game in self.games]
        with self.keep.open("a+", encoding="utf-8") if self.keep else StringIO() as file:
            file.seek(0)
            kept = dict(map(json.loads, file))
            waiting = {name: game for name, game in zip(names, self.games, strict=True) if name not in kept}
            fresh = attrs.evolve(self, games=list(waiting.values())).each(partial(self_play, level, style))
            for name, result in zip(waiting, fresh, strict=True):
                kept[name] = result
                print(json.dumps([name, result]), file=file, flush=True)
        return [kept[name] for name in names]


def with_error(values: Sequence[float], places: int = 2) -> str:
    """The mean and its 95% interval."""
    return f"{statistics.fmean(values):.{places}f} ± {1.96 * statistics.stdev(values) / len(values) ** 0.5:.{places}f}"


def tricks(levels: list[Level], run: Run) -> None:
    print(f"{'level':8}{'lead':>6}{'declarer':>10}{'defence':>9}   total         figures   s a deal   slowest card")
    for level in levels or Level:
        deals = run.results(level)
        lead, declarer, defence, figures, seconds = (
            statistics.fmean(deal[key] for deal in deals) for key in (*ROLES, "figures", "seconds")
        )
        total = with_error([sum(deal[role] for role in ROLES) for deal in deals])
        costs = f"{figures / 52:10.1%}{seconds:11.2f}{max(deal['slowest'] for deal in deals):15.2f}"
        print(f"{level:8}{lead:6.2f}{declarer:10.2f}{defence:9.2f}   {total}{costs}", flush=True)


def match(levels: list[Level], run: Run) -> None:
    first, second, *_ = *levels, Level.EXPERT, Level.HARD
    print(f"{first} against {second}: {with_error(list(run.each(partial(swing, first, second))))} IMPs a board")


def overtricks(levels: list[Level], run: Run) -> None:
    declarer, defence, *_ = *levels, Level.EXPERT, Level.HARD
    more = with_error(list(run.each(partial(extra_tricks, declarer, defence))), places=3)
    print(f"{declarer} against {defence}: {more} more tricks a deal at matchpoints than at IMPs")


def signals(levels: list[Level], run: Run) -> None:
    for level, (name, style) in product(levels or (Level.HARD,), OTHER_CARDINGS.items()):
        pairs = list(zip(run.results(level), run.results(level, style), strict=True))
        more, fewer = (
            with_error([other[key] - own[key] for own, other in pairs], places=3) for key in ("taken", "defence")
        )
        print(f"{level:8}standard signals against {name}: {more} more tricks, {fewer} fewer given away", flush=True)


def speed(levels: list[Level], run: Run) -> None:
    for level in levels or (Level.HARD, Level.EXPERT):
        seconds, began = [], time.perf_counter()
        for game in run.games:
            for _ in turns(game, level, level, None):
                seconds.append(time.perf_counter() - began)
                began = time.perf_counter()
        print(f"{level:8}mean {statistics.fmean(seconds):.2f} s a card, slowest {max(seconds):.2f} s", flush=True)


def legal(levels: list[Level], run: Run) -> None:
    for level in levels or (Level.EASY,):
        played = list(run.each(partial(declarers_score, level, level)))
        print(f"{level:8}{len(played):,} deals played to the end with no illegal card", flush=True)


def main() -> None:
    measures = {"tricks": (tricks, 200), "match": (match, 200), "signals": (signals, 1000)}
    measures |= {"overtricks": (overtricks, 500), "speed": (speed, 3), "legal": (legal, 5000)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--levels", type=Level, nargs="+", default=[])
    parser.add_argument("--deals", type=int)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--scoring", type=Scoring, default=Scoring.IMPS)
    parser.add_argument("--jobs", type=int, default=1, help="how many deals to play at once")
    parser.add_argument("--keep", type=Path, metavar="FILE", help="where to keep each deal's result")
    arguments = parser.parse_args()
    measure, deals = measures[arguments.measure]
    games = contracts(arguments.deals or deals, arguments.seed, arguments.scoring)
    measure(arguments.levels, Run(games, arguments.jobs, arguments.keep))


if __name__ == "__main__":
    main()
