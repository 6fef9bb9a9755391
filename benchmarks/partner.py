"""Our robot as EPBot's partner, against two EPBots: the nearest that we have to sitting opposite a person.

EPBOT_LIB=... python -m benchmarks.partner [--system two-over-one] [-n 10000] [--seed 2026]

Each deal is bid twice, with our robot first on one side and then on the other. The IMPs are our side's.
"""

import argparse
import statistics

from benchmarks.epbot import EPBot
from bridge.bidding import Bidder
from bridge.model import SEATS, Auction, Game, Seat, Side, imps, north_south_score
from bridge.solver import Limits, declarer_tricks

_ONE_CORE = Limits(threads=1)
_STANDARD_ERRORS = 1.96
"""For a 95% interval."""


def auction_with(bidder: Bidder, seat: Seat | None, epbot: EPBot, game: Game) -> Auction:
    auction = game.auction
    while not auction.is_over:
        robot = bidder if auction.turn is seat else epbot
        auction = auction.call(robot.call(game.deal[auction.turn], auction))
    return auction


def score(game: Game, auction: Auction) -> int:
    """North-South's, double dummy."""
    contract = auction.contract
    if contract is None:
        return 0
    tricks = declarer_tricks(game.deal, contract.strain, contract.declarer, limits=_ONE_CORE)
    return north_south_score(contract, tricks, auction.vul)


def swing(bidder: Bidder, epbot: EPBot, game: Game, seat: Seat) -> int:
    """Our side's IMPs, with our robot in this seat at one table and on its left at the other."""
    here = auction_with(bidder, seat, epbot, game)
    there = auction_with(bidder, seat.left, epbot, game)
    if here.contract == there.contract:
        return 0
    for_north_south = imps(score(game, here) - score(game, there))
    return for_north_south if seat.side is Side.NS else -for_north_south


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--system", default="two-over-one")
    parser.add_argument("-n", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=2026)
    given = parser.parse_args()
    bidder, epbot = Bidder(given.system), EPBot(given.system)
    swings = []
    for number in range(1, given.n + 1):
        # The dealer moves on with each board, so the seat moves on after each four.
        seat = SEATS[number // len(SEATS) % len(SEATS)]
        swings.append(swing(bidder, epbot, Game.dealt(number, given.seed), seat))
    margin = _STANDARD_ERRORS * statistics.stdev(swings) / len(swings) ** 0.5
    print(f"as EPBot's partner: {statistics.mean(swings):+.2f} ± {margin:.2f} IMPs a board, over {given.n:,} boards")


if __name__ == "__main__":
    main()
