"""Whether the review's grades can be trusted: it must spare good players, and still catch bad calls.

python -m benchmarks.review experts ../shared/data/experts.tsv    the grades of every call at so many tables
python -m benchmarks.review gross                                 so many of each of three gross calls
python -m benchmarks.review planted                               random calls in self-play that lose 3 IMPs

Each takes -n, --system (several take turns), --seed, and --show to list the calls that count against the review.
"""

import argparse
import random
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import count, cycle, islice
from pathlib import Path
from typing import NamedTuple

from benchmarks.solved_deals import solved_deals
from bridge.bidding import Bidder
from bridge.judgement import weigh_call
from bridge.lab.review.calls import CallReview, Grade, review_calls
from bridge.model import PASS, Auction, Call, Deal, Game, Strain

_THREE_NOTRUMP = Call.parse("3NT")
_GAME_POINTS, _NOTHING = 26, 4
_NEAR_CALLS = 12
"""A planted call is one of so many cheapest legal ones, as a player's would be."""
_LOSS, _DEALS, _SEED = 3, 400, 1
"""A planted call must lose so many IMPs on so many deals. The review's own seed is 0, so its deals are others."""


class Plant(NamedTuple):
    """A call put into an auction."""

    deal: Deal
    before: Auction
    call: Call


def _describe(deal: Deal, auction: Auction, place: int, review: CallReview) -> str:
    calls = [f"[{call}]" if at == place else str(call) for at, call in enumerate(auction.calls)]
    own = review.system_call.call if review.system_call else review.call
    why = review.excuse.ground.name if review.excuse else f"{review.cost or 0:.1f} {review.theme or ''}"
    return f"{deal[review.seat]}  {' '.join(calls)}  system {own}: {review.grade} {why}"


def experts(file: Path, bidders: Sequence[Bidder], tables: int, seed: int, show: bool) -> None:
    rows = list(solved_deals(file))
    random.Random(seed).shuffle(rows)
    grades: Counter[Grade] = Counter()
    seconds = []
    for row, bidder in zip(rows[:tables], cycle(bidders)):
        deal, auction = row.deal, row.auction
        began = time.process_time()
        reviews = list(review_calls(deal, auction, bidder))
        seconds.append(time.process_time() - began)
        for place, review in enumerate(reviews):
            grades[review.grade] += 1
            if show and review.grade.is_mistake:
                print(_describe(deal, auction, place, review))
    total = grades.total()
    for grade in Grade:
        print(f"{grade:18}{grades[grade]:6}{grades[grade] / total:8.2%}")
    print(f"Blunder or error: {(grades[Grade.BLUNDER] + grades[Grade.ERROR]) / total:.2%} of {total} calls")
    print(f"Not judged, or another method: {(grades[Grade.NOT_JUDGED] + grades[Grade.CONVENTION]) / total:.1%}")
    print(f"CPU seconds an auction: {sum(seconds) / len(seconds):.2f}, and at most {max(seconds):.2f}")


def _self_play(bidders: Sequence[Bidder], seed: int) -> Iterator[tuple[Game, Bidder]]:
    for number, bidder in zip(count(1), cycle(bidders)):
        yield bidder.bid(Game.dealt(number, seed=seed)), bidder


def _positions(game: Game) -> Iterator[tuple[Auction, Call]]:
    for place, call in enumerate(game.auction.calls):
        yield game.auction.upto(place), call


def not_opening(game: Game) -> Iterator[Plant]:
    for before, _ in _positions(game):
        if set(before.calls) <= {PASS} and game.deal[before.turn].hcp >= 17:
            yield Plant(game.deal, before, PASS)


def passing_with_game_values(game: Game) -> Iterator[Plant]:
    """Responder passes partner's opening of one, with enough for game facing the least that it shows."""
    for before, _ in _positions(game):
        calls, hand, partner = before.calls, game.deal[before.turn], game.deal[before.turn.partner]
        is_response = len(calls) >= 2 and calls[-2].is_bid and sum(call != PASS for call in calls) == 1
        if not is_response or calls[-2].level != 1 or hand.hcp + partner.hcp < _GAME_POINTS:
            continue
        if hand.hcp >= (10 if calls[-2].strain is Strain.NT else 13):
            yield Plant(game.deal, before, PASS)


def notrump_with_nothing(game: Game) -> Iterator[Plant]:
    """At the player's first turn, where the system passes."""
    for before, call in islice(_positions(game), 4):
        if call == PASS and game.deal[before.turn].hcp <= _NOTHING and _THREE_NOTRUMP in before.legal_calls:
            yield Plant(game.deal, before, _THREE_NOTRUMP)


def _is_caught(plant: Plant, bidder: Bidder, is_passed_out: bool, show: bool) -> bool:
    """Either everybody passes after the call, or the robots bid on."""
    auction, place = plant.before.call(plant.call), len(plant.before.calls)
    auction = auction.passed_out() if is_passed_out else bidder.bid(Game(plant.deal, auction)).auction
    review = next(islice(review_calls(plant.deal, auction, bidder), place, None))
    if show and not review.grade.is_mistake:
        print(_describe(plant.deal, auction, place, review))
    return review.grade.is_mistake


def _report(name: str, caught: Sequence[bool]) -> None:
    print(f"{name}: {sum(caught)} of {len(caught)} caught ({sum(caught) / len(caught):.1%})")


def gross(bidders: Sequence[Bidder], each: int, seed: int, show: bool) -> None:
    kinds: list[Callable[[Game], Iterator[Plant]]] = [not_opening, passing_with_game_values, notrump_with_nothing]
    for kind in kinds:
        plants = ((plant, bidder) for game, bidder in _self_play(bidders, seed) for plant in kind(game))
        endings = zip(islice(plants, each), cycle((False, True)))
        _report(kind.__name__.replace("_", " "), [_is_caught(*pair, ending, show) for pair, ending in endings])


def _costly_plants(bidders: Sequence[Bidder], seed: int) -> Iterator[tuple[Plant, Bidder]]:
    rng = random.Random(seed)
    for game, bidder in _self_play(bidders, seed):
        before, own = rng.choice(list(_positions(game)))
        others = [call for call in before.legal_calls[:_NEAR_CALLS] if call != own]
        if not others:
            continue
        call = rng.choice(others)
        evidence = weigh_call(game.deal[before.turn], before, call, system=bidder, deals=_DEALS, seed=_SEED)
        if evidence and evidence.worth.imps <= -_LOSS:
            yield Plant(game.deal, before, call), bidder


def planted(bidders: Sequence[Bidder], plants: int, seed: int, show: bool) -> None:
    found = list(islice(_costly_plants(bidders, seed), plants))
    _report("The robots bid on", [_is_caught(*pair, False, show) for pair in found])
    _report("Everybody passes", [_is_caught(*pair, True, show) for pair in found])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("measure", choices=["experts", "gross", "planted"])
    parser.add_argument("file", type=Path, nargs="?")
    parser.add_argument("-n", type=int, default=100)
    parser.add_argument("--system", nargs="+", default=["sayc", "two-over-one"])
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--show", action="store_true")
    given = parser.parse_args()
    if given.measure == "experts" and given.file is None:
        parser.error("experts needs the file of their deals")
    options = [Bidder(name) for name in given.system], given.n, given.seed, given.show
    if given.measure == "experts":
        experts(given.file, *options)
    else:
        {"gross": gross, "planted": planted}[given.measure](*options)


if __name__ == "__main__":
    main()
