"""The calls of sayc's self-play that simulation overrules for three IMPs or more, listed by the rule that made them.

python -m benchmarks.overruled [-n 600] [--seed 1] [--rule ID]

The calls that are weighed (overruled.yaml) and the way of choosing among them are fixed here, apart from the robots'
own judgement, so that the figure measures the rules.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import attrs

from bridge.bidding import Bidder, Option, features_of, judged_calls, load_system
from bridge.judgement import CallWorth
from bridge.judgement.trial import Trial
from bridge.model import CALLS, Auction, Call, Game, Hand

COSTLY = 3
"""In IMPs."""
_GLANCE, _ROUNDS, _MARGIN = 32, (24, 40, 64), 0.5


class Overruled(NamedTuple):
    hand: Hand
    auction: Auction
    call: Call
    rule: str
    better: CallWorth

    def __str__(self) -> str:
        position = f"{self.hand!s:17} dealer {self.auction.dealer}, vul {self.auction.vul!s:4}"
        return f"{self.better.imps:5.1f}  {position}  {self.auction} [{self.call}]  judgement: {self.better.call}"


def yardstick() -> Bidder:
    system = load_system(Path(__file__).with_suffix(".yaml"))
    fixed = tuple(rule for rule in system.judgement if not rule.place.is_built_in)
    return Bidder(attrs.evolve(system, judgement=fixed))


def better_call(bidder: Bidder, hand: Hand, auction: Auction) -> CallWorth | None:
    """A listed call that gains half an IMP on the rules' own, after a standard error is taken off."""
    turn, features = bidder.turn(auction), features_of(hand)
    own = turn.choice(features)
    if own is None or not judged_calls.is_overridable(own, turn):
        return None
    listed = [each for each in judged_calls.allowed(turn) if each.call != own.call and each.test.holds(features, turn)]
    if not listed:
        return None
    trial = Trial(bidder, hand, auction, CALLS[own.call], seed=0)
    hopeful = _hopeful(trial, listed)
    understood = [each for each in hopeful if judged_calls.is_understood(each, bidder.after(turn, each.call))]
    return _best(trial, list(dict.fromkeys(CALLS[each.call] for each in understood)))


def _hopeful(trial: Trial, listed: list[Option]) -> list[Option]:
    glance = trial.glance([CALLS[each.call] for each in listed], trial.deal(_GLANCE))
    return [each for each in listed if glance[CALLS[each.call]].plus(0.75) > _MARGIN / 2]


def _best(trial: Trial, live: list[Call]) -> CallWorth | None:
    for count in _ROUNDS:
        if live:
            trial.run(live, count)
            live = [call for call in live if trial.gain(call).plus(1) > _MARGIN]
    best = max(live, key=lambda call: trial.gain(call).plus(-1), default=None)
    return None if best is None or trial.gain(best).plus(-1) < _MARGIN else trial.worth(best)


def overruled(bidder: Bidder, game: Game, only: list[str]) -> Iterator[Overruled]:
    """The auction goes on by the rules, whatever judgement would do."""
    auction = bidder.bid(game).auction
    for place, (seat, call) in enumerate(auction.turns()):
        hand, before = game.deal[seat], auction.upto(place)
        option = bidder.turn(before).choice(features_of(hand))
        if option is None or (only and option.instance.rule.id not in only):
            continue
        better = better_call(bidder, hand, before)
        if better and better.imps >= COSTLY:
            yield Overruled(hand, before, call, option.instance.rule.id, better)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("-n", type=int, default=600)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rule", action="append", default=[], help="weigh only this rule's calls, which is quicker")
    given = parser.parse_args()
    bidder, by_rule = yardstick(), defaultdict(list)
    for number in range(1, given.n + 1):
        for found in overruled(bidder, Game.dealt(number, given.seed), given.rule):
            by_rule[found.rule].append(found)
    for rule, calls in sorted(by_rule.items(), key=lambda pair: -len(pair[1])):
        print(f"{rule}: {len(calls)}")
        print(*sorted(calls, key=lambda each: -each.better.imps), sep="\n", end="\n\n")
    total = sum(map(len, by_rule.values()))
    print(f"{100 * total / given.n:.1f} calls in 100 deals are overruled for {COSTLY} IMPs or more", end=" ")
    print(f"({total} in {given.n:,})")


if __name__ == "__main__":
    main()
