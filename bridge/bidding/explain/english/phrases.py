"""Demands in English: "6-9 points", "3+ spades", "a stopper in hearts".

Where a `suit` is given, it goes unnamed, so that the phrase fits any suit.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache

from bridge.bidding.explain.data import Amount, Demands, Either, Part
from bridge.bidding.inference.measures import extent
from bridge.bidding.language.expr import Expr, Text, addends
from bridge.bidding.language.features import OF_HAND, length
from bridge.model import Strain

_SHORTEST = {
    (0, 0): "a void",
    (0, 1): "a singleton or void",
    (0, 2): "a short suit",
    (1, 3): "no void",
    (2, 3): "no singleton or void",
    (3, 3): "no short suit",
}
_ONE = {OF_HAND["aces"]: "an ace", OF_HAND["kings"]: "a king"}
_LACKS = ("no ", "not ", "none ", "at most ")
_SHORT = ("void", "singleton", "doubleton")
_LAST = {3: "third", 4: "fourth", 5: "fifth", 6: "sixth", 7: "seventh"}
_NO_MAJOR = Amount(length(Strain.H), 0, 3), Amount(length(Strain.S), 0, 3)
_WITHOUT_ARTICLE = ("'s ", "their ", "our ", "good ", "decent ", "enough ")


def phrases_for(demands: Iterable[Amount | Either], suit: Strain | None = None) -> list[str]:
    """A suit's length and its quality make one phrase, as do both majors' when they are denied."""
    found = {demand: _phrase(demand, suit) for demand in demands}
    amounts = [demand for demand in found if isinstance(demand, Amount)]
    for amount in amounts:
        _join_quality_to_length(amount, amounts, found)
        if _is_longest_suit(amount, amounts):
            found[amount] = "no longer suit"
    if all(denied in found for denied in _NO_MAJOR):
        del found[_NO_MAJOR[0]]
        found[_NO_MAJOR[1]] = "no four-card major"
    return list(dict.fromkeys(found.values()))


def _join_quality_to_length(amount: Amount, amounts: list[Amount], found: dict[Amount | Either, str]) -> None:
    """As "6+ good spades" for "6+ spades and good spades"."""
    if amount.measure.op != "term" or amount.low != 1 or not amount.measure.is_truth:
        return
    match amount.measure.data.say.parts:
        case [str(quality), Strain() as named] if len(quality.split()) == 1:
            for cards in (each for each in amounts if each.measure is length(named) and each.low > 1):
                found[cards] = found[cards].replace(" ", f" {quality}", 1)
                found.pop(amount, None)


def _is_longest_suit(amount: Amount, amounts: list[Amount]) -> bool:
    """Whether it says `length(x) >= longest` of a suit that is named beside it."""
    measure = amount.measure
    if measure.op != "sum" or measure.args[1:] != (OF_HAND["longest"],) or amount.low != 0:
        return False
    return any(each.measure is measure.args[0] for each in amounts)


def kind_of_hand(demands: Demands) -> str:
    """As "3+ spades", "a balanced hand with 15-17 HCP" or "a hand with 7+ HCP and no short suit"."""
    counts = phrases_for(each for each in demands if isinstance(each, Amount) and each.is_strength)
    every = sorted(phrases_for(demands), key=lambda words: (words.startswith(_LACKS), words in counts))
    first, *others = every
    if first.startswith(_LACKS) or (others and first in counts):
        return f"a hand with {listed(every)}"
    return f"{first} with {listed(others)}" if others else first


def weighed_in(measure: Expr) -> list[str]:
    """What a formula looks at, without its arithmetic."""
    if measure is OF_HAND["shortest"]:
        return ["shortness"]
    if measure.op == "feature" and measure.data.name == "length":
        return [f"length in {noun(measure)}"]
    if measure.op in ("term", "feature"):
        return [noun(measure)]
    names = [name for part in measure.args if part.on_hand and part.op != "fine" for name in weighed_in(part)]
    return list(dict.fromkeys(names))


def added_for(part: Part) -> str:
    """What some points of a count are for."""
    if part.suit is None:
        return noun(part.measure) if part.measure else "the hand's other features"
    cards, one = part.cards, part.suit.word.removesuffix("s")
    if part.points < 0:
        return f"having only {cards} {part.suit.word if cards != 1 else one}"
    if cards < len(_SHORT):
        return f"the {one} void" if not cards else f"the {_SHORT[cards]} {one}"
    return f"the {_LAST[cards]} {one}" if part.points == 1 and cards in _LAST else f"the long {part.suit.word}"


@lru_cache(4096)
def _phrase(demand: Amount | Either, suit: Strain | None) -> str:
    if isinstance(demand, Amount):
        return _amount(*demand, suit)
    amounts = [way[0] for way in demand.ways if len(way) == 1 and isinstance(way[0], Amount)]
    if len(amounts) == len(demand.ways) and len({amount.measure for amount in amounts}) == 1:
        return f"{' or '.join(span(*amount[1:]) for amount in amounts)} {noun(amounts[0].measure, suit)}"
    return "either " + " or ".join(dict.fromkeys(" with ".join(phrases_for(way, suit)) for way in demand.ways))


def unnamed(text: str, suit: Strain | None, article: str = "the") -> str:
    """A system's text, with "the suit" for this one."""
    words = ""
    for part in text.parts if isinstance(text, Text) else [text]:
        name = "suit" if words.lower().endswith(_WITHOUT_ARTICLE) else f"{article} suit"
        words += name if part is suit else part.word if isinstance(part, Strain) else part
    return words


def listed(items: list[str]) -> str:
    return " and ".join(items) if len(items) < 3 else f"{', '.join(items[:-1])} and {items[-1]}"


def span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}-{high}"


def _amount(measure: Expr, low: int, high: int, suit: Strain | None) -> str:
    if measure.is_truth:
        return _truth(measure, low > 0, suit)
    parts, _ = addends(measure)
    if [factor for _, factor in parts] == [1, -1] and (words := _comparison(measure, low, high, suit)):
        return words
    name = "cards" if suit is not None and measure is length(suit) else noun(measure, suit)
    return _idiom(measure, low, high, name, suit) or _in_figures(measure, low, high, name)


def _idiom(measure: Expr, low: int, high: int, name: str, suit: Strain | None) -> str:
    """Players' own words for an amount, such as "a singleton or void", if they have any."""
    least, most = extent(measure)
    if measure is OF_HAND["longest"] and low != high:
        return f"a suit of {low}+ cards" if high >= most else f"no suit longer than {high} cards"
    if measure is OF_HAND["shortest"] and (low <= least or high >= most):
        return _SHORTEST.get((low, high), f"{span(low, high)} {name}")
    if (low, high) == (0, 1) and measure.op == "feature" and measure.data.name == "length":
        return f"a singleton or void in {noun(measure, suit)}"
    return _ONE.get(measure, "") if (low, high) == (1, most) else ""


def _in_figures(measure: Expr, low: int, high: int, name: str) -> str:
    """As "no aces", "5 spades", "12+ HCP", "at most 3 hearts" or "6-9 points"."""
    least, most = extent(measure)
    if low == high == 0:
        return f"none {name}" if name.startswith("of ") else f"no {name}"
    if low == high:
        return f"{low} {in_number(name, low)}"
    if high >= most:
        return f"{low}+ {name}"
    if low <= max(least, 0) and high >= 0:
        return f"at most {high} {in_number(name, high)}"
    return f"{span(low, high)} {name}"


def in_number(name: str, count: int) -> str:
    if count != 1 or name.startswith(("of ", "in ")):
        return name
    return re.sub(r"s\b", "", name, count=1)


def _comparison(difference: Expr, low: int, high: int, suit: Strain | None) -> str:
    (least, most), sides = extent(difference), difference.args
    if low <= least:
        sides, low, high = sides[::-1], -high, most
    one, other = (noun(side, suit) for side in sides)
    if sides[1] is OF_HAND["longest"]:
        if suit is not None and sides[0] is length(suit) and low >= 0:
            return "no longer suit"
        return f"no suit {f'over {-low} ' if low < 0 else ''}longer than {one}"
    if low == high == 0:
        return f"as many {one} as {other}"
    if high < most:
        return ""
    if low < 0:
        return f"at most {-low} more in {other} than in {one}"
    return f"{f'{low}+ ' if low > 1 else ''}more {one} than {other}" if low else f"at least as many {one} as {other}"


def _truth(measure: Expr, is_affirmed: bool, suit: Strain | None) -> str:
    name = noun(measure, suit)
    if is_affirmed:
        return name
    if measure.op == "term" and measure.data.deny:
        return unnamed(measure.data.deny, suit)
    article, _, rest = name.partition(" ")
    if article == "no":
        return f"{'an' if rest[0] in 'aeiou' else 'a'} {rest}"
    return f"no {rest}" if article in ("a", "an", "the") else f"not {name}"


def noun(measure: Expr, suit: Strain | None = None) -> str:
    """What a measure counts."""
    names = [noun(arg, suit) for arg in measure.args] if measure.op != "term" else []
    match measure.op:
        case "term" | "feature":
            return unnamed(measure.data.say, suit)
        case "number" | "truth":
            return str(measure.data)
        case "sum":
            factors, constant = measure.data
            words = [
                f"{'plus' if factor > 0 else 'minus'} {'' if abs(factor) == 1 else f'{abs(factor)} times '}{name}"
                for name, factor in zip(names, factors, strict=True)
            ]
            return " ".join([*words, f"{constant:+}"] if constant else words).removeprefix("plus ")
        case "min" | "max":
            return f"in the {'lesser' if measure.op == 'min' else 'greater'} of {listed(names)}"
        case "divide":
            return f"({names[0]}) divided by {measure.data}"
        case "at_least":
            return f"{names[1]}+ {names[0]}"
        case "not":
            return f"not {names[0]}"
        case "if":
            return f"({names[1]} if {names[0]}, else {names[2]})"
        case "all" | "any":
            return f"({(' and ' if measure.op == 'all' else ' or ').join(names)})"
    return "adjustments"
