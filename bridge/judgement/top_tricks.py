"""The tricks that each side has on top. They bound the estimator, which has seen few freak deals."""

import numpy as np

from bridge.model.masks import BITS, LENGTH, SHIFTS, SUIT, Flags, Numbers

_ABOVE = np.array([SUIT >> holding.bit_length() << holding.bit_length() for holding in range(SUIT + 1)])
"""For each holding, the cards that beat all of it."""
_DOWN_TO = BITS[:, ::-1].cumsum(axis=1).astype(np.int8)
"""For each holding, how many of its cards are the ace, the king or better, the queen or better, and so on."""
_LONG_TRUMPS = 8
"""With so many, a hand can lose the lead in trumps and still keep control."""


def trick_bounds(deals: Numbers) -> tuple[Numbers, Numbers]:
    """The least and the most for declarer, each with a column for each strain. Declarer's mask is a deal's first.

    They overlook a rare ruff or trump promotion.
    """
    declarer, leader, dummy, third = np.moveaxis(deals[:, None, :] >> SHIFTS & SUIT, 2, 0)
    least = np.maximum(_least(declarer, leader, third), _least(dummy, leader, third))
    most = 13 - _defensive_tricks(leader, third, declarer, dummy)
    return np.minimum(least, most), most


def _winners(hand: Numbers, left: Numbers, right: Numbers) -> Numbers:
    """By suit, the cards that beat all the opponents'; or the whole suit, if those draw them."""
    tops = LENGTH[hand & _ABOVE[left | right]]
    return np.where(tops >= np.maximum(LENGTH[left], LENGTH[right]), LENGTH[hand], tops)


def _sure_trumps(hand: Numbers, others: Numbers) -> Numbers:
    """With each suit as trumps, the tricks that come however it is played: QJT makes one against the ace and king."""
    return np.asarray((_DOWN_TO[hand] - _DOWN_TO[others]).max(axis=2).clip(0), np.int64)


def _in_other_suits(counts: Numbers) -> Numbers:
    return np.asarray(counts.sum(axis=1, keepdims=True) - counts)


def _may_ruff(defender: Numbers) -> Flags:
    """With each suit as trumps, whether the hand has a trump and a void."""
    return np.asarray((defender > 0) & (defender == 0).any(axis=1, keepdims=True))


def _least(hand: Numbers, leader: Numbers, third: Numbers) -> Numbers:
    """What one hand of the declaring side takes alone, by drawing trumps and cashing its winners."""
    winners, trumps = _winners(hand, leader, third), _sure_trumps(hand, leader | third)
    is_solid = (winners == LENGTH[hand]) & (winners > np.maximum(LENGTH[leader], LENGTH[third]))
    has_control = is_solid | (LENGTH[hand] >= _LONG_TRUMPS)
    cashes = has_control & ~_may_ruff(leader) & ~_may_ruff(third)
    in_suits = np.where(cashes, np.maximum(winners, trumps) + _in_other_suits(winners), trumps)
    wins_any_lead = ((winners > 0) | (leader == 0)).all(axis=1)
    return np.column_stack([in_suits, winners.sum(axis=1) * wins_any_lead])


def _defensive_tricks(leader: Numbers, third: Numbers, declarer: Numbers, dummy: Numbers) -> Numbers:
    """What the defenders can cash at once, with their sure trump tricks."""
    ours, partners = _winners(leader, declarer, dummy), _winners(third, declarer, dummy)
    reaches_partner = ((partners > 0) & (leader > 0)).any(axis=1, keepdims=True)
    cashed = np.maximum(ours, partners * (leader > 0))
    unruffed = np.minimum(cashed, np.minimum(LENGTH[declarer], LENGTH[dummy]))
    trumps = np.maximum(_sure_trumps(leader, declarer | dummy), _sure_trumps(third, declarer | dummy))
    in_notrump = np.maximum(ours.sum(axis=1), (partners * reaches_partner).sum(axis=1))
    return np.column_stack([trumps + _in_other_suits(unruffed), in_notrump])
