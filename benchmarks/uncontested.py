"""A system against experts, on the deals where one pair bid and the other was silent.

python -m benchmarks.uncontested ../shared/data/experts.tsv [--system two-over-one] [--half odd] [--worst 20]

Our pair bids the same hands with silent opponents. Both contracts are scored double dummy, and the tables of one deal
are averaged. Each line has the dealer, the vulnerability, the deal, its tricks and the auction.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean, stdev

import attrs

from bridge.bidding import Bidder
from bridge.model import PASS, Auction, Deal, Seat, Side, Strain, Vul
from bridge.model.scoring import duplicate_score, imps

HALVES = {"all": slice(None), "odd": slice(0, None, 2), "even": slice(1, None, 2)}


@attrs.frozen
class Board:
    deal: Deal
    dealer: Seat
    vul: Vul
    tricks: str
    """Twenty hex digits: each declarer from North, in each strain from clubs."""

    def score(self, auction: Auction) -> int:
        """The declaring side's score, double dummy."""
        contract = auction.contract
        if contract is None:
            return 0
        tricks = int(self.tricks[contract.declarer * len(Strain) + contract.strain], 16)
        return duplicate_score(contract, tricks, self.vul)

    def bid_alone(self, bidder: Bidder, side: Side) -> Auction:
        auction = Auction.parse("", self.dealer, self.vul)
        while not auction.is_over:
            is_ours = auction.turn.side is side
            auction = auction.call(bidder.call(self.deal[auction.turn], auction) if is_ours else PASS)
        return auction


@attrs.frozen
class Result:
    imps: float
    story: str


def uncontested_tables(path: Path) -> dict[Board, dict[Side, list[Auction]]]:
    """The experts' auctions in which only one side did anything but pass."""
    tables: dict[Board, dict[Side, list[Auction]]] = defaultdict(lambda: defaultdict(list))
    for line in path.read_text().splitlines():
        dealer, vul, cards, tricks, calls, *_ = line.split("\t")
        board = Board(Deal.parse(cards), Seat.parse(dealer), Vul.parse(vul), tricks)
        auction = Auction.parse(calls, board.dealer, board.vul)
        sides = {seat.side for seat, call in auction.turns() if call != PASS}
        if len(sides) == 1:
            tables[board][sides.pop()].append(auction)
    return tables


def compare(bidder: Bidder, board: Board, by_side: dict[Side, list[Auction]]) -> Result:
    swings: list[int] = []
    stories = []
    for side, auctions in by_side.items():
        ours = board.bid_alone(bidder, side)
        swings.extend(imps(board.score(ours) - board.score(theirs)) for theirs in auctions)
        hands = " ".join(f"{seat}:{board.deal[seat]}" for seat in Seat if seat.side is side)
        contracts = ", ".join(str(theirs.contract) for theirs in auctions)
        stories.append(f"{hands}  {board.dealer}: {ours}  (experts: {contracts})")
    return Result(fmean(swings), "; ".join(stories))


def results(bidder: Bidder, path: Path, half: str) -> Iterator[Result]:
    for board, by_side in list(uncontested_tables(path).items())[HALVES[half]]:
        yield compare(bidder, board, by_side)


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
