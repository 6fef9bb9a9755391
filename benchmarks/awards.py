"""A system's average award on bidding-practice deals, which North-South bid with the opponents silent.

python -m benchmarks.awards ../shared/data/award_deals.jsonl [--system two-over-one] [--epbot] [--below 7]

Each line has `deal`, `dealer`, `vul`, and `awards` from 0 to 10 by contract. A contract that is not listed scores 0.
"""

import argparse
import json
from collections.abc import Callable
from pathlib import Path
from statistics import fmean

from benchmarks.epbot import SYSTEMS, EPBot
from bridge.bidding import Bidder
from bridge.model import PASS, Auction, Call, Deal, Hand, Seat, Side, Vul


def uncontested(choose: Callable[[Hand, Auction], Call], deal: Deal, auction: Auction) -> Auction:
    while not auction.is_over:
        auction = auction.call(choose(deal[auction.turn], auction) if auction.turn.side is Side.NS else PASS)
    return auction


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--system", default="two-over-one")
    parser.add_argument("--epbot", action="store_true", help="let EPBot bid, with its own version of the system")
    parser.add_argument("--below", type=int, default=0, help="list the deals that score less than this")
    given = parser.parse_args()
    if given.epbot and given.system not in SYSTEMS:
        parser.error(f"EPBot plays only {', '.join(SYSTEMS)}")
    choose = EPBot(given.system).call if given.epbot else Bidder(given.system).call
    awards = []
    for case in map(json.loads, given.file.read_text().splitlines()):
        deal = Deal.parse(case["deal"])
        auction = uncontested(choose, deal, Auction.parse("", Seat.parse(case["dealer"]), Vul.parse(case["vul"])))
        contract = auction.contract
        awards.append(case["awards"].get(f"{contract.level}{contract.strain}" if contract else "Pass", 0))
        if awards[-1] < given.below:
            best = max(case["awards"], key=case["awards"].get)
            print(f"{awards[-1]:2}  {deal[Seat.N]} {deal[Seat.S]}  {auction.dealer}: {auction}  (best {best})")
    print(f"{fmean(awards):.2f} of 10, on {len(awards)} deals")


if __name__ == "__main__":
    main()
