"""How bad a call is that is not the system's."""

from collections.abc import Iterator
from enum import StrEnum

import numpy as np

from bridge.bidding import Bidder, Turn, cells, features_of
from bridge.judgement import Evidence
from bridge.model import PASS, SUITS, Auction, Call, Card, Hand

_TEN, _ACE = 10, 14
_A_CARD = 2
"""The points that a card in the wrong suit counts for."""
_FAR = 4


class Grade(StrEnum):
    """From best to worst."""

    SYSTEM = "system"
    SOUND = "sound"
    """By simulation, it is as good as the system's on what the player could know."""
    CONVENTION = "other convention"
    """The players alerted it, or an earlier call of their side, as something that the system does not play."""
    CLOSE = "close call"
    """With a point more or less, it would be the system's call."""
    SECOND_CHOICE = "second choice"
    ERROR = "error"
    BLUNDER = "blunder"

    @property
    def rank(self) -> int:
        return list(Grade).index(self)

    @property
    def is_mistake(self) -> bool:
        return self.rank >= Grade.CLOSE.rank


def graded(bidder: Bidder, before: Auction, call: Call, hand: Hand, fits: bool) -> tuple[Grade, int]:
    """The grade, and how many points the hand is out: for a close call, 1 if it is too strong and -1 if too weak."""
    turn, own = bidder.turn(before), Bidder.call(bidder, hand, before)
    is_answer = turn.partner.meaning.alert and all(bidder.turn(before.call(c)).rho.meaning.alert for c in (call, own))
    for change in () if is_answer else (1, -1):
        choices = [turn.choice(features_of(other)) for other in _a_point_away(hand, change)]
        if 2 * sum(bool(choice and choice.call == call.index) for choice in choices) > len(choices):
            return Grade.CLOSE, -change
    gap = _gap(turn, bidder.turn(before.call(call)), call, hand)
    if fits:
        return Grade.ERROR if gap >= _FAR else Grade.SECOND_CHOICE, gap
    passes_force = call == PASS and turn.partner.forcing and not turn.rho.index
    is_false_answer = is_answer and own.is_bid and own.level >= 5
    return (Grade.BLUNDER, max(gap, _FAR)) if gap >= _FAR or passes_force or is_false_answer else (Grade.ERROR, gap)


def is_sound(grade: Grade, evidence: Evidence) -> bool:
    """A call that is far from what it shows must gain clearly. Any other must only not lose clearly."""
    low, high = evidence.worth.interval
    return low > 0 if grade is Grade.BLUNDER else high >= 0


def _a_point_away(hand: Hand, change: int) -> Iterator[Hand]:
    """The hands with one card swapped for the next in value, in the same suit."""
    for suit in SUITS:
        held = {card.rank for card in hand.suit(suit)}
        small = [rank for rank in range(2, _TEN + 1) if (rank in held) is (change > 0)]
        steps = [*((rank, _TEN + 1) for rank in small[:1]), *((rank, rank + 1) for rank in range(_TEN + 1, _ACE))]
        for old, new in (step[::change] for step in steps):
            if old in held and new not in held:
                yield Hand.of([*hand.without(Card(suit, old)), Card(suit, new)])


def _gap(turn: Turn, after: Turn, call: Call, hand: Hand) -> int:
    """How far the hand is from the nearest that makes the call, whatever the player's earlier calls showed."""
    left, making = cells.EVERYTHING, 0
    for option in turn.options:
        making |= left & option.test.may() if option.call == call.index else 0
        left = option.test.failing(left)
    for option in () if making else after.reading:
        making |= option.test.may()
    if not making:
        return 0
    places = cells.members(making & cells.USUAL or making)
    lengths = np.array([[hand.length(suit)] for suit in SUITS])
    moved = np.abs(cells.LENGTHS[:, places] - lengths).sum(axis=0) // 2
    return int((np.abs(cells.HCP[places] - hand.hcp) + _A_CARD * moved).min())
