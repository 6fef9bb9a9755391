"""Duplicate scoring and IMPs. Rubber scoring is made of the same items."""

from bisect import bisect_right
from numbers import Real

import attrs

from bridge.model.arguments import expect, unexpected, whole_number
from bridge.model.calls import Contract
from bridge.model.cards import Strain
from bridge.model.seats import Side, Vul

GAME = 100
"""The trick points that make a game."""

# fmt: off
_IMP_STEPS = (20, 50, 90, 130, 170, 220, 270, 320, 370, 430, 500, 600, 750, 900,
              1100, 1300, 1500, 1750, 2000, 2250, 2500, 3000, 3500, 4000)
# fmt: on


@attrs.frozen
class Item:
    """One line of a score's arithmetic, from declarer's side: undertricks are negative."""

    label: str
    points: int


def _trick_value(strain: Strain) -> int:
    return 20 if strain.is_minor else 30


def trick_points(level: int, strain: Strain, doubled: int = 0) -> int:
    """What a made contract scores toward game."""
    return (level * _trick_value(strain) + (10 if strain is Strain.NT else 0)) << doubled


def _undertricks(down: int, doubled: int, vulnerable: bool) -> int:
    if not doubled:
        return down * (100 if vulnerable else 50)
    first = (200,) if vulnerable else (100, 200, 200)
    return (sum(first[:down]) + 300 * max(0, down - len(first))) * doubled


def _count(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"


def common_items(contract: Contract, tricks: int, vulnerable: bool) -> list[Item]:
    """What duplicate and rubber both score. For a made contract the first item is the trick score."""
    over, doubled = whole_number(tricks, "declarer's tricks", 0, 13) - contract.target, contract.doubled
    if over < 0:
        return [Item(_count(-over, "undertrick"), -_undertricks(-over, doubled, vulnerable))]
    made = trick_points(contract.level, contract.strain, doubled)
    items = [Item(f"{_count(contract.level, 'trick')} bid and made", made)]
    if over:
        each = doubled * (200 if vulnerable else 100) if doubled else _trick_value(contract.strain)
        items.append(Item(_count(over, "overtrick"), over * each))
    if doubled:
        items.append(Item("for the insult", 50 * doubled))
    if contract.level == 6:
        items.append(Item("small slam", 750 if vulnerable else 500))
    if contract.level == 7:
        items.append(Item("grand slam", 1500 if vulnerable else 1000))
    return items


def duplicate_items(contract: Contract, tricks: int, vulnerable: bool) -> list[Item]:
    """The arithmetic of a duplicate score."""
    items = common_items(contract, tricks, vulnerable)
    if items[0].points >= GAME:
        items.append(Item("game", 500 if vulnerable else 300))
    elif items[0].points > 0:
        items.append(Item("part-score", 50))
    return items


def duplicate_score(contract: Contract, tricks: int, vulnerable: bool | Vul | str) -> int:
    """Declarer's score. `vulnerable` says whether declarer is, or is the board's vulnerability."""
    expect(contract, Contract, "a Contract")
    if vulnerable not in (False, True):
        vulnerable = Vul(vulnerable).includes(contract.declarer.side)
    return sum(item.points for item in duplicate_items(contract, tricks, bool(vulnerable)))


def north_south_score(contract: Contract, tricks: int, vul: Vul | str) -> int:
    score = duplicate_score(contract, tricks, Vul.coerce(vul))
    return score if contract.declarer.side is Side.NS else -score


def imps(difference: int) -> int:
    """A difference in score as International Match Points, with its sign."""
    if type(difference) is not int and not isinstance(difference, Real):
        raise unexpected(difference, "a difference in score")
    steps = bisect_right(_IMP_STEPS, abs(difference))
    return steps if difference >= 0 else -steps
