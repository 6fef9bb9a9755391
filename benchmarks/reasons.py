"""How the reasons read.

python -m benchmarks.reasons [../shared/data/deals.tsv] [--system NAME ...] [-n 300]
python -m benchmarks.reasons --read 400 --seed 1 [--notes]

The first takes the first deals of the file, with EPBot's auctions and in self-play, and exits with 1 if a figure is
past its limit. The second prints calls beside their hands, to be judged by a reader who sees nothing else: half are
from self-play, and half from experts' auctions.
"""

import argparse
import random
import re
import sys
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from statistics import mean

from benchmarks.solved_deals import solved_deals
from bridge.bidding import Bidder, built_in_systems, cells, english
from bridge.model import PASS, Auction, Call, Game, Hand

LONG = 35
"""The most words that a listener takes in."""
FREAK_SUIT = 8
FIRST_TURNS = 6
POSITIONS = 100
"""How many auctions have every legal call tried."""
HIGHEST = Call.parse("3NT")
NEAREST_CALLS = 8
"""How many of the lowest legal calls a player may ask about."""
TOO_WEAK = re.compile(r"too (weak|little|few)|short of|not (worth|enough)|would need|without the|comes close", re.I)

KEY = """Each reason is for the auction's last call. Hands are written spades.hearts.diamonds.clubs.
"Points" are HCP plus one for each card past the fourth in a suit; "support points" count short suits instead.
"""

LIMITS = {
    "words in a routine pass": 15,
    "% of wrong passes called too weak": 0,
    "words in a why-not": LONG,
    "most words in a why-not": LONG,
    "% of reasons over 35 words": 3,
    "% of reasons with two purposes": 1,
    "% of calls read as an eight-card suit": 0.1,
}

_NO_FREAK = cells.pack(cells.LENGTHS.max(axis=0) < FREAK_SUIT) & cells.CERTAIN


def recorded(path: Path, count: int | None = None) -> list[Game]:
    return [Game(each.deal, each.auction) for each in islice(solved_deals(path), count)]


def positions(games: list[Game]) -> Iterator[tuple[Auction, Hand, Call]]:
    """Each call, with the auction before it and the caller's hand."""
    for game in games:
        for place, (seat, call) in enumerate(game.auction.turns()):
            yield game.auction.upto(place), game.deal[seat], call


def words(text: str) -> int:
    return len(text.split())


def pass_figures(bidder: Bidder, games: list[Game]) -> dict[str, float]:
    """A pass is tried at every turn. It is routine if it is the system's call, and otherwise wrong."""
    routine, wrong = [], []
    for before, hand, _ in positions(games):
        reason = bidder.explain(before.call(PASS), hand).reason
        if bidder.call(hand, before) == PASS:
            routine.append(words(reason))
        else:
            wrong.append(bool(TOO_WEAK.search(reason)))
    return {"words in a routine pass": mean(routine), "% of wrong passes called too weak": 100 * mean(wrong)}


def why_not_figures(bidder: Bidder, games: list[Game]) -> dict[str, float]:
    """At every turn, why not one of the nearest other calls, asked without a hand."""
    rng, lengths = random.Random(0), []
    for before, _, call in positions(games):
        if others := [other for other in before.legal_calls if other != call][:NEAREST_CALLS]:
            objection = bidder.why_not(before, rng.choice(others), made=call).objection
            lengths.append(words(english.why_not(objection, cite=False)))
    return {"words in a why-not": mean(lengths), "most words in a why-not": max(lengths)}


def action_figures(bidder: Bidder, games: list[Game]) -> dict[str, float]:
    """Of calls other than passes, explained from the auction alone."""
    said = [bidder.explain(before.call(call)) for before, _, call in positions(games) if call != PASS]
    return {
        "% of reasons over 35 words": 100 * mean(words(each.reason) > LONG for each in said),
        "% of reasons with two purposes": 100 * mean(len(each.statement.purposes) > 1 for each in said),
    }


def freak_figures(bidder: Bidder, games: list[Game]) -> dict[str, float]:
    """Of each legal call up to 3NT in the first turns: whether it is the first to promise an eight-card suit."""
    starts = {before for before, _, _ in positions(games[:POSITIONS]) if len(before.calls) < FIRST_TURNS}
    freaks = []
    for before in starts:
        was_ordinary = bool(bidder.knowledge(before, before.turn).cells & _NO_FREAK)
        for call in before.legal_calls:
            if call <= HIGHEST:
                is_ordinary = bidder.knowledge(before.call(call), before.turn).cells & _NO_FREAK
                freaks.append(was_ordinary and not is_ordinary)
    return {"% of calls read as an eight-card suit": 100 * mean(freaks)}


def measure(system: str, epbot: list[Game]) -> bool:
    bidder, is_good = Bidder(system), True
    own = [bidder.bid(Game(game.deal, game.auction.upto(0))) for game in epbot]
    for source, games in (("self-play", own), ("EPBot's auctions", epbot)):
        print(f"{system}, {source}:")
        for figures in (pass_figures, why_not_figures, action_figures, freak_figures):
            for name, figure in figures(bidder, games).items():
                print(f"  {figure:6.2f} {name} (limit {LIMITS[name]})", flush=True)
                is_good &= figure <= LIMITS[name]
    return is_good


def sample(
    systems: list[str], experts: list[Game], count: int, seed: int
) -> Iterator[tuple[Bidder, str, Auction, Hand]]:
    """One call from each deal, the systems taking turns. In each half, every other one is a call other than a pass."""
    rng, bidders = random.Random(seed), cycle([Bidder(name) for name in systems])
    for item in range(count):
        bidder, calls = next(bidders), list[tuple[Auction, Hand, Call]]()
        is_self_play, may_be_pass = item % 2 == 0, item % 4 < 2
        while not calls:
            game = bidder.bid(Game.dealt(rng.randrange(1, 10**6), seed)) if is_self_play else rng.choice(experts)
            calls = [each for each in positions([game]) if may_be_pass or each[2] != PASS]
        before, hand, call = rng.choice(calls)
        yield bidder, "robots" if is_self_play else "people", before.call(call), hand


def show(number: int, bidder: Bidder, players: str, auction: Auction, hand: Hand, with_notes: bool) -> None:
    caller = auction.turn.right
    print(f"{number}. {bidder.systems[0].name}, bid by {players}. Dealer {auction.dealer}, vulnerable {auction.vul}.")
    print(f"  {auction} (the last call is {caller.word}'s, with {hand})")
    print(f"  Reason: {bidder.explain(auction, hand).reason}")
    if with_notes:
        print(f"  Without the hand: {bidder.explain(auction).reason}")
        print(f"  Count: {bidder.own_numbers(auction, hand)}")
        for denied in bidder.denials(auction):
            print(f"  Denies {denied}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("deals", nargs="?", type=Path, default=Path("../shared/data/deals.tsv"))
    parser.add_argument("--experts", type=Path, default=Path("../shared/data/experts.tsv"))
    parser.add_argument("--system", nargs="+", default=list(built_in_systems()))
    parser.add_argument("-n", type=int, default=300)
    parser.add_argument("--read", type=int, metavar="CALLS")
    parser.add_argument("--notes", action="store_true", help="add the reason without the hand, the count and denials")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    if given.read:
        print(KEY)
        for number, item in enumerate(sample(given.system, recorded(given.experts), given.read, given.seed), 1):
            show(number, *item, given.notes)
    else:
        games = recorded(given.deals, given.n)
        sys.exit(not min([measure(system, games) for system in given.system]))


if __name__ == "__main__":
    main()
