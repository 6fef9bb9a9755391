"""How often a system makes the expected call in a file of labelled positions.

python -m benchmarks.expected_calls ../shared/data/sayc_calls.jsonl [--system sayc] [--misses]

Each line has `hand`, `dealer`, `vul` and `auction`, and one of `expect`, `accept` or `reject`.
"""

import argparse
import json
from functools import cache
from pathlib import Path

from bridge.bidding import Bidder
from bridge.model import Auction, Hand, Seat, Vul


def misses(system: str, lines: list[str]) -> list[str]:
    """A line may name a system of its own."""
    found, bidder_for = [], cache(Bidder)
    for case in map(json.loads, lines):
        auction = Auction.parse(case["auction"], Seat.parse(case["dealer"]), Vul.parse(case["vul"]))
        answer = bidder_for(case.get("system", system)).choose(Hand.parse(case["hand"]), auction)
        call, wanted = str(answer.call), [case["expect"]] if "expect" in case else case.get("accept")
        if call not in wanted if wanted else call in case["reject"]:
            found.append(
                f"{case['hand']} after [{auction}]: {call} by {answer.rule}, not {'/'.join(wanted or ['allowed'])}"
            )
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--system", default="sayc")
    parser.add_argument("--misses", action="store_true", help="list the positions missed")
    given = parser.parse_args()
    lines = given.file.read_text().splitlines()
    missed = misses(given.system, lines)
    if given.misses:
        print("\n".join(missed))
    print(f"{len(lines) - len(missed)} of {len(lines)}: {1 - len(missed) / len(lines):.1%}")


if __name__ == "__main__":
    main()
