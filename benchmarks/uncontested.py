"""A system against experts, on the deals where one pair bid and the other was silent.

python -m benchmarks.uncontested ../shared/data/experts.tsv [--system two-over-one] [--half odd] [--worst 20]

Our pair bids the same hands with silent opponents. Both contracts are scored double dummy, and the tables of one deal
are averaged.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean, stdev

import attrs

from benchmarks.solved_deals import SolvedDeal, solved_deals
from bridge.bidding import Bidder
from bridge.model import PASS, Auction, Deal, Seat, Side
from bridge.model.scoring import imps

HALVES = {"all": slice(None), "odd": slice(0, None, 2), "even": slice(1, None, 2)}


@attrs.frozen
class Result:
    imps: float
    story: str


def bidding_sides(auction: Auction) -> set[Side]:
    return {seat.side for seat, call in auction.turns() if call != PASS}


def uncontested_tables(path: Path) -> list[list[SolvedDeal]]:
    """For each deal, the tables at which only one side did anything but pass."""
    by_deal: dict[Deal, list[SolvedDeal]] = defaultdict(list)
    for table in solved_deals(path):
        if len(bidding_sides(table.auction)) == 1:
            by_deal[table.deal].append(table)
    return list(by_deal.values())


def bid_alone(bidder: Bidder, table: SolvedDeal, side: Side) -> Auction:
    auction = table.game.auction
    while not auction.is_over:
        is_ours = auction.turn.side is side
        auction = auction.call(bidder.call(table.deal[auction.turn], auction) if is_ours else PASS)
    return auction


def compare(bidder: Bidder, table: SolvedDeal) -> Result:
    (side,) = bidding_sides(table.auction)
    ours = bid_alone(bidder, table, side)
    north_south_gain = imps(table.score(ours) - table.score(table.auction))
    hands = " ".join(f"{seat}:{table.deal[seat]}" for seat in Seat if seat.side is side)
    story = f"{hands}  {ours.dealer}: {ours}  (experts: {table.auction.contract})"
    return Result(north_south_gain if side is Side.NS else -north_south_gain, story)


def results(bidder: Bidder, path: Path, half: str) -> Iterator[Result]:
    """Each deal's average, with the story of its worst table."""
    for tables in uncontested_tables(path)[HALVES[half]]:
        compared = [compare(bidder, table) for table in tables]
        worst = min(compared, key=lambda result: result.imps)
        yield Result(fmean(result.imps for result in compared), worst.story)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--system", default="two-over-one")
    parser.add_argument("--half", choices=HALVES, default="all", help="tune on one half, and confirm on the other")
    parser.add_argument("--worst", type=int, default=0, help="list this many of the largest losses")
    given = parser.parse_args()
    found = sorted(results(Bidder(given.system), given.file, given.half), key=lambda result: result.imps)
    for result in found[: given.worst]:
        print(f"{result.imps:+5.1f}  {result.story}")
    swings = [result.imps for result in found]
    margin = 1.96 * stdev(swings) / len(swings) ** 0.5  # 95% confidence
    print(f"{fmean(swings):+.2f} ± {margin:.2f} IMPs a deal, on {len(swings):,} deals")


if __name__ == "__main__":
    main()
