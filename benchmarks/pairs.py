"""Whether each pair of the library's conventions loads and bids, or gets a message that names both.

python -m benchmarks.pairs [--system standard] [-n 10]
"""

import argparse
import gc
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import combinations

from bridge.bidding import Bidder, load_system
from bridge.cli import _OBJECTS_BEFORE_COLLECTING
from bridge.lab.conventions import conventions_of, library, switched
from bridge.model import BridgeError, Game

_PAIRS_AT_A_TIME = 50
_parent = cache(load_system)


def outcome(pair: tuple[str, str], system: str, boards: int) -> str:
    try:
        both = switched(_parent(system), dict.fromkeys(pair, True))
        said = " ".join(warning.cause for warning in both.warnings)
        if not {each.name for each in conventions_of(both)}.issuperset(pair):
            return "a message names both" if all(name in said for name in pair) else f"FAULT {pair}: {said}"
        bidder = Bidder(both)
        for number in range(1, boards + 1):
            bidder.bid(Game.dealt(number, seed=1))
    except BridgeError as error:
        return f"FAULT {pair}: {error}"
    return "they load and bid"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--system", default="standard")
    parser.add_argument("-n", type=int, default=10)
    given = parser.parse_args()
    pairs = combinations([each.name for each in library()], 2)
    with ProcessPoolExecutor(initializer=gc.set_threshold, initargs=(_OBJECTS_BEFORE_COLLECTING,)) as pool:
        found = pool.map(partial(outcome, system=given.system, boards=given.n), pairs, chunksize=_PAIRS_AT_A_TIME)
        counts = Counter(found)
    for words, count in counts.most_common():
        print(f"{count:5} {words}")
    sys.exit(any(words.startswith("FAULT") for words in counts))


if __name__ == "__main__":
    main()
