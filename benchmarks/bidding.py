"""Truth and speed of the bidding engine.

python -m benchmarks.bidding truth [--system standard] [-n 20000] [--judgement]
EPBOT_LIB=... python -m benchmarks.bidding speed|robot ../shared/data/deals.tsv [--system standard]
"""

import argparse
import json
import random
import resource
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import attrs

from benchmarks.epbot import EPBot
from bridge.bidding import Bidder, Explanation
from bridge.judgement import Judge
from bridge.model import PASS, SUITS, Auction, Deal, Game, Hand, Seat, Vul
from bridge.model.scoring import GAME, trick_points

LONGEST_AUCTION = 60


@attrs.define
class Tally:
    """What self-play has shown so far. The checks use only the calls' published explanations."""

    faults: Counter[str] = attrs.field(factory=Counter)
    examples: dict[str, str] = attrs.field(factory=dict)
    actions: int = 0
    inside_likely: int = 0
    likely_span: int = 0
    seconds: list[float] = attrs.field(factory=list)

    def add(self, bidder: Bidder, game: Game) -> None:
        auction = game.auction
        said: list[Explanation] = []
        while not auction.is_over and len(said) < LONGEST_AUCTION:
            hand, began = game.deal[auction.turn], time.process_time()
            said.append(answer := bidder.choose(hand, auction))
            self.seconds.append(time.process_time() - began)
            auction = auction.call(answer.call)
            if answer.call != PASS:
                low, high = answer.likely["hcp"]
                self.actions += 1
                self.inside_likely += low <= hand.hcp <= high
                self.likely_span += high - low
        for fault in _faults(bidder, game.deal, auction, said):
            self.faults[fault] += 1
            self.examples[fault] = f"{game.deal} {auction.dealer} {auction.vul}: {auction}"


def _within(hand: Hand, answer: Explanation) -> bool:
    lengths = {suit.name: hand.length(suit) for suit in SUITS}
    counts = {**lengths, "hcp": hand.hcp, "points": hand.hcp + sum(max(0, n - 4) for n in lengths.values())}
    return all(low <= counts[name] <= high for name, (low, high) in answer.shows.items())


def _faults(bidder: Bidder, deal: Deal, auction: Auction, said: list[Explanation]) -> Iterator[str]:
    if not auction.is_over:
        yield "endless auction"
    contract = auction.contract
    for place, ((seat, _), answer) in enumerate(zip(auction.turns(), said, strict=True)):
        if not _within(deal[seat], answer):
            yield "hand outside what its calls showed"
        if answer.off_system:
            yield "own call read as off-system"
        if answer.forcing and auction.calls[place + 1 : place + 3] == (PASS, PASS):
            yield "forcing call passed"
    if contract is None:
        return
    if (last := next(answer for answer in reversed(said) if answer.call.is_bid)).artificial and not last.passable:
        yield "artificial call left as the contract"
    for place, player in enumerate(bidder.turn(auction).players):
        declares = auction.turn.after(place).side is contract.declarer.side
        is_enough = trick_points(contract.level, contract.strain) >= GAME if declares else contract.doubled
        if player.game_forcing and not is_enough:
            yield "game force dropped"


def with_a_random_seat(bidder: Bidder, game: Game, rng: random.Random) -> Auction:
    """Bid a deal with one seat calling at random. An illegal call from the engine raises."""
    auction, wild = game.auction, Seat(rng.randrange(4))
    while not auction.is_over:
        if auction.turn is wild:
            auction = auction.call(rng.choice(auction.legal_calls[: rng.choice((3, 8, 38))]))
        else:
            auction = auction.call(bidder.choose(game.deal[auction.turn], auction).call)
    return auction


def truth(bidder: Bidder, count: int, seed: int) -> None:
    tally, rng = Tally(), random.Random(seed)
    for number in range(1, count + 1):
        tally.add(bidder, Game.dealt(number, seed))
        if number % max(count // 4, 1) == 0:
            print(f"{number:,} deals: peak memory {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")
    print(f"faults: {tally.faults.total()}")
    for fault, times in tally.faults.items():
        print(f"  {fault}: {times}, such as {tally.examples[fault]}")
    print(f"likely HCP holds {tally.inside_likely / tally.actions:.1%} of hands", end="")
    print(f" and spans {tally.likely_span / tally.actions:.2f}", flush=True)
    spent = sorted(tally.seconds)
    print(f"CPU time for a call: 95% within {spent[len(spent) * 95 // 100]:.3f} s, the slowest {spent[-1]:.2f} s")
    count = count // 10 if isinstance(bidder, Judge) else count
    for number in range(1, count + 1):
        with_a_random_seat(bidder, Game.dealt(number, seed), rng)
    print(f"{count:,} deals with one seat calling at random: no crash or illegal call")
    sys.exit(bool(tally.faults))


def _positions(path: Path) -> Iterator[list[tuple[Hand, Auction]]]:
    for line in path.read_text().splitlines():
        dealer, vul, cards, _, calls = line.split("\t")
        deal, auction = Deal.parse(cards), Auction.parse(calls, Seat.parse(dealer), Vul.parse(vul))
        yield [(deal[seat], auction.upto(place)) for place, (seat, _) in enumerate(auction.turns())]


def speed(system: str, path: Path) -> None:
    """Both engines take turns on each deal's positions, starting with empty caches."""
    engines = {"bridge": Bidder(system).choose, "EPBot": EPBot().call}
    seconds, calls = dict.fromkeys(engines, 0.0), 0
    for positions in _positions(path):
        calls += len(positions)
        for name, answer in engines.items():
            began = time.process_time()
            for hand, auction in positions:
                answer(hand, auction)
            seconds[name] += time.process_time() - began
    for name, spent in seconds.items():
        print(f"{name}: {spent / calls * 1000:.3f} ms a call")
    print(f"ratio over {calls:,} calls: {seconds['bridge'] / seconds['EPBot']:.2f}")
    starts = []
    for _ in range(5):
        began = time.perf_counter()
        why = [sys.executable, "-m", "bridge", "why", "1S P 2S", "--system", system]
        subprocess.run(why, check=True, stdout=subprocess.DEVNULL)
        starts.append(time.perf_counter() - began)
    print(f"bridge why from a cold start: {sorted(starts)[2]:.2f} s (median of 5)")


def robot(system: str, path: Path, count: int = 1000) -> None:
    """CPU time through `bridge robot` from a cold start, less its start-up, against EPBot's called directly."""
    positions = [position for deal in islice(_positions(path), count) for position in deal]
    requests = [
        json.dumps({"hand": str(hand), "dealer": str(auction.dealer), "vul": str(auction.vul), "auction": str(auction)})
        for hand, auction in positions
    ]

    def ours(lines: list[str]) -> float:
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        command = [sys.executable, "-m", "bridge", "robot", "--system", system]
        done = subprocess.run(command, input="\n".join(lines), capture_output=True, text=True, check=True)
        assert done.stdout.count('"call"') == len(lines)
        return float(sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before)

    def theirs(some: list[tuple[Hand, Auction]]) -> float:
        began = time.process_time()
        for position in some:
            epbot.call(*position)
        return time.process_time() - began

    epbot, half = EPBot(), len(positions) // 2
    first, spent, second = theirs(positions[:half]), ours(requests) - ours([]), theirs(positions[half:])
    print(f"bridge robot: {spent / len(positions) * 1000:.3f} ms a call, {spent / (first + second):.2f} times EPBot's")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("measure", choices=("truth", "speed", "robot"))
    parser.add_argument("deals", nargs="?", type=Path, default=Path("../shared/data/deals.tsv"))
    parser.add_argument("--system", default="standard")
    parser.add_argument("-n", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--judgement", action="store_true")
    given = parser.parse_args()
    if given.measure == "truth":
        truth((Judge if given.judgement else Bidder)(given.system), given.n, given.seed)
    else:
        (speed if given.measure == "speed" else robot)(given.system, given.deals)


if __name__ == "__main__":
    main()
