"""Wild last words: at an expert auction's last three passes, would we bid on to a contract three or more down?

python -m benchmarks.last_word [../shared/data/experts.tsv] [--system two-over-one] [--show]
EPBOT_LIB=... python -m benchmarks.last_word --epbot
"""

import argparse
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks.epbot import EPBot
from benchmarks.solved_deals import SolvedDeal, solved_deals
from bridge.bidding import Bidder
from bridge.model import Auction, Call, Hand

_LAST_PASSES = 3
_WILD_UNDERTRICKS = 3


def wild_bids(record: SolvedDeal, robot: Callable[[Hand, Auction], Call]) -> Iterator[tuple[Auction, Call]]:
    """Each position at which the robot would bid on and be three or more down, with its bid."""
    length = len(record.auction.calls)
    for place in range(length - _LAST_PASSES, length):
        before = record.auction.upto(place)
        call = robot(record.deal[before.turn], before)
        contract = before.call(call).passed_out().contract if call.is_bid else None
        if contract and contract.target - record.tricks(contract) >= _WILD_UNDERTRICKS:
            yield before, call


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("deals", nargs="?", type=Path, default=Path("../shared/data/experts.tsv"))
    parser.add_argument("--system", default="two-over-one")
    parser.add_argument("--epbot", action="store_true", help="measure EPBot's version of the system")
    parser.add_argument("--show", action="store_true", help="print each wild bid")
    given = parser.parse_args()
    bidder = Bidder(given.system)
    robot = EPBot(given.system).call if given.epbot else bidder.call
    auctions = wild = 0
    for record in solved_deals(given.deals):
        auctions += 1
        for before, call in wild_bids(record, robot):
            wild += 1
            if given.show:
                hand = record.deal[before.turn]
                rule = "" if given.epbot else bidder.choose(hand, before).rule
                print(f"{rule}: {hand} bids {call} after {before} (dealer {before.dealer}, vul {before.vul})")
    print(f"{wild / auctions * 100:.1f} wild last words in 100 auctions, over {auctions:,} auctions")


if __name__ == "__main__":
    main()
