"""How long it takes to deal 200 deals that fit a real auction and the hand of the player in turn.

python -m benchmarks.sampling ../shared/data/deals.tsv [--system sayc] [--positions 1000]

Each position is a random point in one of the file's auctions, or its end with the opening leader's hand. The bidder has
already followed the auction, as a player's has. Times are CPU times of `sample_deals`.
"""

import argparse
import random
import time
import warnings
from pathlib import Path

import numpy as np

from bridge import Auction, Bidder, Deal, Seat, Vul, sample_deals


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--system", default="sayc")
    parser.add_argument("--positions", type=int, default=1000)
    given = parser.parse_args()
    bidder, rng = Bidder(given.system), random.Random(0)
    results = []
    with warnings.catch_warnings(record=True, action="always") as relaxed:
        for line in rng.sample(given.file.read_text().splitlines(), given.positions):
            dealer, vul, deal, _, calls = line.split("\t")
            auction = Auction.parse(calls, Seat.parse(dealer), Vul.parse(vul))
            auction = auction.upto(rng.randint(1, len(auction.calls)))
            seat = auction.contract.declarer.left if auction.is_over and auction.contract else auction.turn
            hand = Deal.parse(deal)[seat]
            bidder.knowledge(auction, seat)
            start = time.process_time()
            sample_deals(hand, auction, 200, seat=seat, system=bidder, seed=0)
            results.append((1000 * (time.process_time() - start), f"{seat.word}, {hand}, after {auction}"))
    times = np.array([spent for spent, _ in results])
    print(", ".join(f"{share}% within {np.percentile(times, share):.0f} ms" for share in (50, 90, 99)))
    print(f"{(times <= 50).mean():.1%} within 50 ms; {len(relaxed or ())} auctions had to be read loosely")
    for spent, position in sorted(results, reverse=True)[:5]:
        print(f"{spent:.0f} ms: {position}")


if __name__ == "__main__":
    main()
