"""Each convention of the library, on deals made for it.

python -m benchmarks.conventions [NAME ...] [-n 300] [--swings 3]

It runs the checker where the convention changes the system, and counts the deals on which a robot reads its partner's
call as outside the system. It then scores the deals, double dummy, against the same system without the convention.
"""

import argparse
import statistics
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import islice

from benchmarks.partner import score
from bridge.bidding import Bidder, Situation, System, load_system
from bridge.lab.check.survey import report_on
from bridge.lab.conventions import conventions_of, library, switched
from bridge.lab.practice import positions, practice_deals
from bridge.model import PASS, Auction, BridgeError, Game, Side, Vul, imps

_PARENTS = ("two-over-one", "sayc", "standard")
_STANDARD_ERRORS = 1.96
_SPELLINGS = 12
"""Of each situation. A quarter as many are tried with a passed hand."""


def with_and_without(name: str) -> tuple[System, System]:
    """In the first of the built-in systems that does not play it, or else by switching it off in the last."""
    for parent in map(load_system, _PARENTS):
        if name not in (each.name for each in conventions_of(parent)):
            return switched(parent, {name: True}), parent
    return parent, switched(parent, {name: False})


def _contents(situation: Situation) -> object:
    return situation.title, *((rule.id, *(node.place for node in rule.fields.values())) for rule in situation.rules)


def _where_it_differs(bidder: Bidder, parent: System, spellings: int) -> Iterator[Auction]:
    """The first round, the auctions of situations that the parent lacks, and partner's turn after each call there."""
    same = set(map(_contents, parent.situations))
    plain, passed = Auction(), positions.starts(vuls=[Vul.ALL])[2]
    reached = [plain]
    for situation in bidder.systems[0].situations:
        if _contents(situation) not in same:
            reached += islice(positions.own_spellings(bidder, situation, plain), spellings)
            reached += islice(positions.own_spellings(bidder, situation, passed), spellings // 4)
    for auction in dict.fromkeys(reached):
        yield auction
        yield from (auction.call(call).call(PASS) for call in positions.system_calls(bidder, auction) if call != PASS)


def faults_of_change(system: System, parent: System, spellings: int = _SPELLINGS) -> list[str]:
    """What the checker finds where the system differs from its parent."""
    bidder = Bidder(system)
    faults = report_on(bidder, _where_it_differs(bidder, parent, spellings)).faults
    return [f"{each.place}: {each.message} {each.example}" for each in faults]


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
    faults = [f"  fault: {fault}" for fault in faults_of_change(system, without)]
    heading = f"{name}: {len(faults)} faults, {len(misread)} of {len(games)} misread"
    heading += f", {statistics.mean(gains):+.2f} ± {margin:.2f} IMPs"
    worst = [line for _, line in sorted(results)[:swings]] if statistics.mean(gains) + margin < 0 else []
    return "\n".join([heading, *faults, *misread[:swings], *worst])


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
