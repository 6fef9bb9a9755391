"""The ways to play one suit, each with a handicap for the tricks that it gives up to the best way."""

from __future__ import annotations

from collections.abc import Iterator

from bridge.model import Strain
from bridge.model.cards import QUEEN
from bridge.play.bits import bit, highest, lowest
from bridge.play.planning.holding import LONG, Holding, Way
from bridge.play.planning.odds import suit_odds
from bridge.play.planning.position import Position
from bridge.play.planning.steps import Job, Step

WORTH_TRYING = 0.15
"""The part of a trick that a suit must promise."""
_SLIGHT, _CLOSE = 0.004, 0.12
"""In tricks: what settles a tie in favour of the plainer way, and how much worse a way may be and still be tried."""
_ENTRY = 0.03
"""What a lead from one hand must gain, to be worth the trouble of getting there."""
MUCH_WORSE = 0.18
"""A way with such a handicap takes a third of a trick less than the best. No teacher would play the suit so."""
_WORSE_WAY = 0.5
"""What a way of playing a suit is marked down by, for each trick that it takes less than the best way in that suit."""
_SHALLOWER_WAY = 0.1
"""The same for the queen from AQT in place of the ten, which is right whenever there is time for only one finesse."""
UNUSUAL = 0.03
"""An unusual play, such as a duck, has to show that it gains one contract in thirty."""
_EIGHT_EVER = 5
"""With so many cards missing, everyone finesses against the queen."""


def promise(position: Position, suit: Strain) -> float:
    """The tricks beyond the top ones that the suit gives on average."""
    return max(_ways(position, suit).values()) - position.sure[suit]


def manners(position: Position, suit: Strain) -> Iterator[tuple[Step, float]]:
    """The best first."""
    ways, cards = _ways(position, suit), position.suits[suit]
    first = max(ways, key=ways.__getitem__)
    best = ways[first]
    for step in sorted(ways, key=lambda step: -ways[step]):
        is_only_shallower = step.leader is first.leader and first.way.is_deep and not step.way.is_deep
        rate = _SHALLOWER_WAY if is_only_shallower else _WORSE_WAY
        handicap = rate * (best - ways[step]) + UNUSUAL * (ways[step] < best)
        yield step, handicap
        if step.leader is None and ways[step] == best and _may_duck(cards):
            yield step._replace(ducks=True), handicap + UNUSUAL


def _ways(position: Position, suit: Strain) -> dict[Step, float]:
    """From the top, and by the finesses that are worth a thought, with the tricks that each takes on average."""
    cards, main = position.suits[suit], position.main
    step, found = Step(Job.SET_UP, suit, held=cards.held + cards.opposite), {}
    is_nearly_solid = cards.tops > 1 and cards.tops + 1 >= cards.missing
    for seat, side in ((main, cards), (main.partner, cards.turned)) if not is_nearly_solid else ():
        for way in _finesses(side):
            found[step._replace(leader=seat, way=way)] = suit_odds(side, way).mean + _habit(side, way) - _ENTRY
    from_the_top = suit_odds(cards, Way()).mean + (_SLIGHT if cards.tops > 1 else -2 * _SLIGHT)
    if found and _is_broken(cards):
        from_the_top -= _CLOSE
    least = max([from_the_top - _CLOSE / 2, *(tricks - 2 * _CLOSE for tricks in found.values())])
    return {step: tricks for step, tricks in found.items() if tricks > least} | {step: from_the_top}


def _is_broken(cards: Holding) -> bool:
    """With no ace and no two best cards that touch, as with KJ32 opposite T5, everyone leads towards the honours."""
    return not cards.tops and cards.equals(highest(cards.ours)).bit_count() == 1


def _finesses(cards: Holding) -> Iterator[Way]:
    """Plain and deep. A top card comes first if that costs nothing; and the ace from AQ, as a safety play."""
    if cards.finesse is None:
        return
    is_the_tenace = cards.tops == 1 and not cards.here & cards.masters
    precaution = _CLOSE / 2 if cards.tops > 1 else -_SLIGHT
    for is_deep in (False, True) if cards.deep_finesse != cards.finesse else (False,):
        at_once, later = Way(True, is_deep), Way(True, is_deep, cashes_first=True)
        may_cash = cards.before_a_finesse is not None and not is_the_tenace
        is_free = may_cash and suit_odds(cards, later).mean + precaution > suit_odds(cards, at_once).mean
        yield later if is_free else at_once
    if is_the_tenace and cards.before_a_finesse and cards.length >= LONG:
        yield Way(True, cashes_first=True)


def _habit(cards: Holding, way: Way) -> float:
    """Everyone finesses against the king, even where the ace does as well; and with nine cards plays for the queen."""
    catches_the_king = cards.tops == 1 and cards.finesse and cards.catches(cards.finesse) == highest(cards.out)
    if cards.tops > 1 and cards.missing <= 2 * cards.tops:
        return -_CLOSE / 3
    is_usual = catches_the_king and cards.missing > 2 and not way.cashes_first
    plan = way.finesse(cards)
    assert plan
    is_run_to_a_doubleton = plan.led > plan.third and cards.opposite < 3
    is_exotic = cards.tops > 1 and (cards.catches(plan).bit_count() > 1 or is_run_to_a_doubleton)
    is_eight_ever = cards.tops == 2 and cards.missing == _EIGHT_EVER and cards.catches(plan) == bit(QUEEN)
    return _CLOSE * bool(is_usual or is_eight_ever) - 2 * _CLOSE * is_exotic - _SLIGHT * way.is_deep


def _may_duck(cards: Holding) -> bool:
    """If a trick has to be lost however the suit breaks, it may be better lost first."""
    has_small_cards = not (lowest(cards.here) | lowest(cards.there)) & cards.masters
    is_low = max(lowest(cards.here), lowest(cards.there)) < highest(cards.ours & ~cards.masters) or cards.length < 4
    return bool(cards.tops and cards.here and cards.there) and has_small_cards and is_low and cards.sure < cards.length
