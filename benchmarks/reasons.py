"""How the reasons read, from the auction alone.

python -m benchmarks.reasons [../shared/data/deals.tsv] [--system NAME ...] [-n 1000]
python -m benchmarks.reasons --read 400 --seed 1

The first takes the first deals of the file, with EPBot's auctions and in self-play, and exits with 1 if a figure is
past its limit. The second prints calls from random deals beside their hands, to be read and judged.
"""

import argparse
import random
import re
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

from bridge.bidding import Bidder, built_in_systems, cells
from bridge.model import PASS, Auction, Call, Deal, Game, Seat, Vul

LONG = 35
FREAK_SUIT = 8
FIRST_TURNS = 6
POSITIONS = 300
"""How many auctions have every legal call tried."""
HIGHEST = Call.parse("3NT")
LIMITS = {"commonest first sentence": 0.06, "'Or:' chains": 0, "over 35 words": 0.03, "eight-card readings": 0.001}

_NO_FREAK = cells.pack(cells.LENGTHS.max(axis=0) < FREAK_SUIT) & cells.CERTAIN


def recorded(path: Path, count: int) -> list[Game]:
    rows = [line.split("\t") for line in path.read_text().splitlines()[:count]]
    return [Game(Deal.parse(row[2]), Auction.parse(row[4], Seat.parse(row[0]), Vul.parse(row[1]))) for row in rows]


def wording_figures(bidder: Bidder, auctions: list[Auction]) -> tuple[dict[str, float], str]:
    firsts: Counter[str] = Counter()
    calls = actions = chains = two_way = long = 0
    for auction in auctions:
        for place, call in enumerate(auction.calls, 1):
            said = bidder.explain(auction.upto(place))
            calls, actions = calls + 1, actions + (call != PASS)
            chains += "Or:" in said.reason
            two_way += len(said.statement.purposes) > 1
            long += call != PASS and len(said.reason.split()) > LONG
            if set(auction.calls[:place]) != {PASS}:
                firsts[re.split(r"(?<=\.) ", said.reason)[0]] += 1
    sentence, times = firsts.most_common(1)[0]
    shares = times / calls, chains / calls, long / actions
    return {**dict(zip(LIMITS, shares, strict=False)), "two-way": two_way / calls}, sentence


def freak_readings(bidder: Bidder, auctions: list[Auction]) -> Iterator[tuple[Auction, bool]]:
    """Each legal call up to 3NT in the first turns, and whether it is the first to promise an eight-card suit."""
    starts = {
        auction.upto(place): None for auction in auctions for place in range(FIRST_TURNS) if auction.calls[place:]
    }
    for before in starts:
        was_ordinary = bidder.knowledge(before, before.turn).cells & _NO_FREAK
        for call in before.legal_calls:
            if call.index <= HIGHEST.index:
                after = before.call(call)
                yield after, bool(was_ordinary) and not bidder.knowledge(after, before.turn).cells & _NO_FREAK


def measure(system: str, games: list[Game]) -> bool:
    bidder, is_good = Bidder(system), True
    own = [bidder.bid(Game(game.deal, game.auction.upto(0))).auction for game in games]
    for source, auctions in (("self-play", own), ("EPBot", [game.auction for game in games])):
        figures, sentence = wording_figures(bidder, auctions)
        freaks = [is_freak for _, is_freak in freak_readings(bidder, auctions[:POSITIONS])]
        figures["eight-card readings"] = sum(freaks) / len(freaks)
        print(f"{system}, {source}: {', '.join(f'{name} {share:.2%}' for name, share in figures.items())}")
        print(f"  {sentence}", flush=True)
        is_good &= all(figures[name] <= limit for name, limit in LIMITS.items())
    return is_good


def read(systems: list[str], count: int, seed: int) -> None:
    """One call from each deal, the systems taking turns. Every other one is a call other than a pass."""
    rng, bidders, number = random.Random(seed), cycle([Bidder(name) for name in systems]), 0
    for item in range(1, count + 1):
        bidder, places = next(bidders), list[int]()
        while not places:
            number += 1
            game = bidder.bid(Game.dealt(number, seed))
            places = [at for at, call in enumerate(game.auction.calls) if item % 2 or call != PASS]
        before = game.auction.upto(place := rng.choice(places))
        auction, hand = game.auction.upto(place + 1), game.deal[before.turn]
        public, private = bidder.explain(auction).reason, bidder.choose(hand, before).reason
        print(f"{item} {bidder.systems[0].name}: {auction} | {hand}\n  {public}")
        print(
            *[f"  With the hand: {private}\n"] * (private != public), f"  {bidder.own_numbers(auction, hand)}", sep=""
        )
        print(*(f"  Denies {denied}.\n" for denied in bidder.denials(auction)), sep="", end="")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("deals", nargs="?", type=Path, default=Path("../shared/data/deals.tsv"))
    parser.add_argument("--system", nargs="+", default=list(built_in_systems()))
    parser.add_argument("-n", type=int, default=1000)
    parser.add_argument("--read", type=int, metavar="CALLS")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    if given.read:
        read(given.system, given.read, given.seed)
    else:
        games = recorded(given.deals, given.n)
        sys.exit(not min([measure(system, games) for system in given.system]))


if __name__ == "__main__":
    main()
