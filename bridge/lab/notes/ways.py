"""Which of a position's calls, and which of the rules behind each, are worth a line in print."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from bridge.bidding import Bidder, Option, Rule, Turn, cells, features_of
from bridge.lab.conventions import is_convention
from bridge.model import CALLS, Auction, Call, Hand

_MAIN_SHARE = 0.12
"""Of a call's hands, for a rule to be one of its meanings."""
_NEARLY_ALL = 0.9
_STRAY_SHARE = 1e-3
"""Of the player's hands. Below it, a general rule's call is an accident, and no agreement."""
_FREAK_SHARE = 1e-5
_ENOUGH = 20
"""Sampled hands. With fewer, the cells are the better guide to how often each rule is used."""


def main_ways(bidder: Bidder, auction: Auction, hands: Iterable[Hand]) -> dict[Call, list[Option]]:
    """The calls that are made with other hands than freaks, each with its main rules, the commonest first.

    `hands` are a sample of the player's. They weigh the rules of a common call, as cells know nothing of honours.
    """
    turn = bidder.turn(auction)
    whole = cells.chance(turn.me.knowledge.cells)
    taken = Counter(turn.choice(features_of(hand)) for hand in hands)
    written = {rule for situation in turn.system.situations if situation.patterns for rule in situation.rules}
    found = {}
    for call, shares in _shares_by_call(turn).items():
        chances = {option: cells.chance(share) / whole for option, share in shares.items()}
        agreed = [option for option in shares if _is_agreed(option, written)]
        if sum(chances.values()) >= (_FREAK_SHARE if agreed else _STRAY_SHARE):
            main = _main(_weights(chances, agreed, taken))
            found[call] = _widest(main or list(shares)[:1], shares)
    return found


def _shares_by_call(turn: Turn) -> dict[Call, dict[Option, int]]:
    """The cells that each option takes, lowest call first."""
    shares: dict[Call, dict[Option, int]] = defaultdict(dict)
    for option, share in turn.shares():
        shares[CALLS[option.call]][option] = share
    return dict(sorted(shares.items()))


def _is_agreed(option: Option, written: set[Rule]) -> bool:
    """Whether the rule is artificial or written for particular auctions, and so no general principle."""
    return option.instance.rule in written or bool(option.instance.meaning.alert)


def _weights(chances: dict[Option, float], agreed: list[Option], taken: Counter[Option | None]) -> dict[Option, float]:
    """How often each of a call's rules makes it. If agreed rules make most of it, the general ones are left out."""
    is_common = sum(taken[option] for option in chances) >= _ENOUGH
    weights = {option: taken[option] if is_common else chance for option, chance in chances.items()}
    is_mostly_agreed = 2 * sum(weights[option] for option in agreed) > sum(weights.values())
    kept = agreed if is_mostly_agreed else weights
    return {option: weights[option] for option in kept if chances[option] >= _FREAK_SHARE}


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
