"""Each convention of the library, on deals made for it.

python -m benchmarks.conventions [NAME ...] [-n 300] [--swings 3]

It counts the deals on which a robot reads its partner's call as outside the system. It then scores the deals, double
dummy, against the same system without the convention.
"""

import argparse
import statistics
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import islice

from benchmarks.partner import score
from bridge.bidding import Bidder, System, load_system
from bridge.lab.conventions import conventions_of, library, switched
from bridge.lab.practice import practice_deals
from bridge.model import Auction, BridgeError, Game, Side, imps

_PARENTS = ("two-over-one", "sayc", "standard")
_STANDARD_ERRORS = 1.96


def with_and_without(name: str) -> tuple[System, System]:
    """In the first of the built-in systems that does not play it, or else by switching it off in the last."""
    for parent in map(load_system, _PARENTS):
        if name not in (each.name for each in conventions_of(parent)):
            return switched(parent, {name: True}), parent
    return parent, switched(parent, {name: False})


def misread_call(bidder: Bidder, auction: Auction) -> int | None:
    """The number of North-South's first call that is read as outside the system."""
    for place, (seat, _) in enumerate(auction.turns(), 1):
        turn = bidder.turn(auction.upto(place))
        if seat.side is Side.NS and turn.rho.off_system and not turn.is_freak:
            return place
    return None


def report(name: str, deals: int, swings: int) -> str:
    system, without = with_and_without(name)
    playing, plain = Bidder(system, without), Bidder(without)
    try:
        games = [each.game for each in islice(practice_deals(playing, convention=name, seed=1), deals)]
    except BridgeError as error:
        return f"{name}: {error}"
    misread, results = [], []
    for game in games:
        here, there = playing.bid(game).auction, plain.bid(game).auction
        if place := misread_call(playing, here):
            misread.append(f"  misread: {_hands(game)} {here.upto(place)}")
        gain = 0 if here.contract == there.contract else imps(score(game, here) - score(game, there))
        results.append((gain, f"  {gain:+}: {_hands(game)} {here} | {there}"))
    gains = [gain for gain, _ in results]
    margin = _STANDARD_ERRORS * statistics.stdev(gains) / len(gains) ** 0.5
    heading = f"{name}: {len(misread)} of {len(games)} misread, {statistics.mean(gains):+.2f} ± {margin:.2f} IMPs"
    worst = [line for _, line in sorted(results)[:swings]] if statistics.mean(gains) + margin < 0 else []
    return "\n".join([heading, *misread[:swings], *worst])


def _hands(game: Game) -> str:
    north, _, south, _ = game.deal.hands
    return f"N {north} S {south}, dealer {game.auction.dealer}:"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("names", nargs="*", default=[each.name for each in library()])
    parser.add_argument("-n", type=int, default=300)
    parser.add_argument("--swings", type=int, default=3, help="how many to show of a convention that clearly loses")
    given = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        for lines in pool.map(partial(report, deals=given.n, swings=given.swings), given.names):
            print(lines, flush=True)


if __name__ == "__main__":
    main()
