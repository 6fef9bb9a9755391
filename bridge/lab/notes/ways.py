"""Which of a position's calls, and which of the rules behind each, are worth a line in print."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from bridge.bidding import Bidder, Option, cells, features_of
from bridge.lab.conventions import is_convention
from bridge.model import CALLS, Auction, Call, Hand

_MAIN_SHARE = 0.12
"""Of a call's hands, for a rule to be one of its meanings."""
_NEARLY_ALL = 0.9
_STRAY_SHARE = 1e-3
"""Of the player's hands. Below it, a general rule's call is an accident, and no agreement."""
_FREAK_SHARE = 1e-5
_ENOUGH = 20


def main_ways(bidder: Bidder, auction: Auction, hands: Iterable[Hand]) -> dict[Call, list[Option]]:
    """The calls that are made with other hands than freaks, each with its main rules, the commonest first.

    `hands` are a sample of the player's. They weigh the rules of a common call, as cells know nothing of honours.
    """
    turn = bidder.turn(auction)
    whole, taken = cells.chance(turn.me.knowledge.cells), Counter(turn.choice(features_of(hand)) for hand in hands)
    written = {rule for situation in turn.system.situations if situation.patterns for rule in situation.rules}
    shares: dict[int, dict[Option, int]] = defaultdict(dict)
    for option, share in turn.shares():
        shares[option.call][option] = share
    found = {}
    for call, ways in sorted(shares.items()):
        chances = {option: cells.chance(share) / whole for option, share in ways.items()}
        agreed = [option for option in ways if option.instance.rule in written or option.instance.meaning.alert]
        if sum(chances.values()) >= (_FREAK_SHARE if agreed else _STRAY_SHARE):
            is_common = sum(taken[option] for option in ways) >= _ENOUGH
            weights = {option: taken[option] if is_common else chance for option, chance in chances.items()}
            if 2 * sum(weights[option] for option in agreed) > sum(weights.values()):
                weights = {option: weights[option] for option in agreed}
            main = _main({option: weight for option, weight in weights.items() if chances[option] >= _FREAK_SHARE})
            found[CALLS[call]] = _widest(main or list(ways)[:1], ways)
    return found


def _main(weights: dict[Option, float]) -> list[Option]:
    kept: list[Option] = []
    for option in sorted(weights, key=weights.__getitem__, reverse=True):
        if not kept or is_addition(option, kept) or weights[option] >= _MAIN_SHARE * sum(weights.values()):
            kept.append(option)
    return kept


def is_addition(option: Option, others: list[Option]) -> bool:
    """However rare, what a convention or the system's author adds to a call is a meaning of its own."""
    place = option.instance.rule.place
    is_apart = all(place.file != other.instance.rule.place.file for other in others)
    return is_apart and (is_convention(place.file) or not place.is_built_in)


def _widest(options: list[Option], shares: dict[Option, int]) -> list[Option]:
    """A rule whose hands fit another of these gives its place to that one."""
    kept = list(options)
    for option in options[::-1]:
        share, others = shares[option], [other for other in kept if other is not option]
        wider = [each for each in others if cells.chance(share & each.test.may()) >= _NEARLY_ALL * cells.chance(share)]
        if wider:
            kept = list(dict.fromkeys(wider[0] if each is option else each for each in kept))
    return kept
