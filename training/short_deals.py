"""Solves random deals from a deck without its twos and threes, for `training/tricks.py`.

They teach nearly as much as whole deals, and are solved several times as fast.

python -m training.short_deals -n 40000 --seed 1 > short.jsonl
"""

import argparse
import json
import random

from bridge.model import DECK, SEATS, Deal, Hand
from bridge.solver import Limits, trick_table

_CARDS = [card for card in DECK if card.index % 13 >= 2]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("-n", type=int, default=40_000)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    rng = random.Random(given.seed)
    for _ in range(given.n):
        cards = rng.sample(_CARDS, len(_CARDS))
        deal = Deal(Hand.of(cards[seat::4]) for seat in SEATS)
        print(json.dumps({"deal": str(deal), "tricks": trick_table(deal, limits=Limits(threads=1)).to_json()}))


if __name__ == "__main__":
    main()
