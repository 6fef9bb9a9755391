"""What a call tells the table that it did not know: strength, lengths and features, whichever rule made it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache, reduce
from typing import NamedTuple

from bridge.bidding.engine.options import Option
from bridge.bidding.explain.data import Amount, Demands, Either
from bridge.bidding.explain.what_it_needs import Ranges, common_ranges
from bridge.bidding.inference.knowledge import Knowledge
from bridge.bidding.inference.measures import cut, extent, hangs_on_honours
from bridge.bidding.language.expr import Expr
from bridge.bidding.language.features import HCP, OF_HAND, is_strength, length, mentions_hcp
from bridge.model import CALLS, SUITS_DOWN, Strain

_USUAL_SHARE = 0.94
_FEW_POINTS = 4
"""A floor below this tells nothing, and nor does a top alone above `_MANY_POINTS`."""
_MANY_POINTS = 15
_NARROW = 5
_WIDE = 11
_MOVED = 2
"""How far a usual range must move to be news."""
_A_SUIT = 4
_SUPPORT = 3
_MOST_PHRASES = 2
"""Of lengths and features, beside the strength. One feature is always given."""


class News(NamedTuple):
    shows: Demands = ()
    """True of every hand that makes the call."""
    usually: Demands = ()

    @property
    def strength(self) -> Amount | None:
        return next((each for each in (*self.shows, *self.usually) if type(each) is Amount and each.is_strength), None)


@lru_cache(1024)
def news(options: tuple[Option, ...], before: Knowledge, after: Knowledge, points: Expr) -> News:
    """`options` are all the rules that could have made the call."""
    asked = common_ranges(tuple([option.test for option in options]))
    strength = _strength(asked, before, after, points, options[0].call == 0)
    if not (strength.strength and strength.strength.low >= _FEW_POINTS) and (count := _like_counts(options)):
        strength = News((), (count,))
    lengths = list(_lengths(options[0], asked, before, after))
    usual = _usual_length(options, before, after)
    lengths = [each for each in lengths if not usual or each.measure is not usual[0].measure]
    features = _best_features(options[0], asked, before, lengths, _MOST_PHRASES - len(strength.usually))
    return News((*strength.shows, *lengths, *features), (*strength.usually, *usual))


def as_written(options: tuple[Option, ...], before: Knowledge) -> News:
    """For a call that is outside the system, or that misfits the earlier ones: only what its rules ask for."""
    asked = common_ranges(tuple([option.test for option in options]))
    counts = [_trimmed(measure, *asked[measure]) for measure in _plain_counts(asked)]
    lengths = [Amount(each, *asked[each]) for each in map(length, SUITS_DOWN) if asked.get(each, (0,))[0] >= _SUPPORT]
    return News((*[count for count in counts if count][:1], *lengths, *list(_features(options[0], asked, before))[:1]))


def _plain_counts(asked: Ranges) -> list[Expr]:
    """The point counts that a player can make at sight. The finer ones are worked out only beside a hand."""
    counts = [each for each in asked if isinstance(each, Expr) and each.op in ("term", "feature") and is_strength(each)]
    return [each for each in counts if not hangs_on_honours(each)]


def _like_counts(options: tuple[Option, ...]) -> Amount | None:
    """The first rule's range, if the others ask for the same in another count, as points and support points."""
    asked = [common_ranges((option.test,)) for option in options]
    ranges = [next((Amount(count, *each[count]) for count in _plain_counts(each)), None) for each in asked]
    first = ranges[0]
    is_shared = first and options[1:] and all(each and each[1:] == first[1:] for each in ranges)
    return first if is_shared and first and first.low >= _FEW_POINTS and _width(first) <= _NARROW else None


def _trimmed(measure: Expr, low: int, high: int) -> Amount | None:
    """A range without the ends that tell nothing."""
    least, most = extent(measure)
    if low < _FEW_POINTS:
        return Amount(measure, least, high) if high <= _MANY_POINTS else None
    return Amount(measure, low, high if high - low <= _WIDE - 2 else most)


def _strength(asked: Ranges, before: Knowledge, after: Knowledge, points: Expr, is_pass: bool) -> News:
    """A narrow range that is certain; or else the rules' own; or else whatever tells most."""
    named, certain = _plain_counts(asked), list(_certain_strength(asked, before, after, points))
    usual, (usual_low, usual_high) = _usual_strength(before, after, is_pass), after.central(HCP, _USUAL_SHARE)
    narrow = sorted([each for each in certain if _width(each) <= _NARROW - is_pass], key=_width)
    own = sorted([each for each in certain if each.measure in named], key=lambda each: each.low < _FEW_POINTS)
    if any(isinstance(each, Expr) and is_strength(each) and hangs_on_honours(each) for each in asked):
        # A fine count blurs the ends: what is certain is too wide, and what is usual too narrow.
        least = max(after.bounds[HCP][0], usual_low - 1)
        if narrow and narrow[0].measure is HCP and narrow[0].high > usual_high + 1:
            return News((), (Amount(HCP, least, usual_high),))
        usual = usual._replace(low=least) if usual and _width(usual) < _MOVED else usual
    if narrow:
        return News((narrow[0],))
    has_floor = bool(own) and own[0].low >= _FEW_POINTS
    if usual and _width(usual) <= (_MOVED + 1 if has_floor else _NARROW + 1):
        return News((), (usual,))
    is_rising = after.bounds[HCP][0] > before.bounds[HCP][0]
    floors = [each for each in certain if is_rising and each.low >= max(usual_low, _FEW_POINTS)]
    tops = [each for each in certain if each.low < _FEW_POINTS and each.high <= min(usual_high + 1, _WIDE + 1)]
    if not (found := [*own, *sorted(floors, key=lambda each: -each.low), *tops]):
        return News((), (usual,) if usual else ())
    top = after.bounds[HCP][1]
    is_capped = _width(found[0]) > _WIDE and top <= _MANY_POINTS and top < before.bounds[HCP][1]
    return News((found[0], Amount(HCP, 0, top)) if is_capped and found[0].measure is not HCP else (found[0],))


def _certain_strength(asked: Ranges, before: Knowledge, after: Knowledge, points: Expr) -> Iterator[Amount]:
    """The range in each plain count that the call has changed."""
    for measure in dict.fromkeys([*_plain_counts(asked), HCP, points]):
        (low, high), (_, ceiling) = after.bounds[measure], asked.get(measure, extent(measure))
        if measure not in (HCP, points) and high - low > _NARROW:
            high = ceiling  # a count of short suits has a top that only freak hands reach
        if (said := _trimmed(measure, low, high)) and said != _trimmed(measure, *before.bounds[measure]):
            yield said._replace(high=high) if high == ceiling <= said.low + _WIDE else said


def _width(amount: Amount) -> int:
    return amount.high - max(amount.low, 0)


def _usual_strength(before: Knowledge, after: Knowledge, is_pass: bool) -> Amount | None:
    (low, high), (was_low, was_high) = after.central(HCP, _USUAL_SHARE), before.central(HCP, _USUAL_SHARE)
    is_stronger, is_weaker = low >= was_low + _MOVED, high <= was_high - _MOVED
    least, most = extent(HCP)
    if (is_stronger or is_weaker) and high - low <= _NARROW + (-1 if is_pass else 1) and low >= _FEW_POINTS:
        return Amount(HCP, low, high)
    if is_stronger and low >= _FEW_POINTS + _MOVED:
        return Amount(HCP, low, most)
    return Amount(HCP, least, high) if is_weaker and high < _WIDE and not is_pass else None


def _lengths(option: Option, asked: Ranges, before: Knowledge, after: Knowledge) -> Iterator[Amount]:
    call, meaning = CALLS[option.call], option.instance.meaning
    own = call.strain if call.is_bid and not meaning.alert else None
    short = 1 if meaning.alert else _SUPPORT if option.call == 1 else -1
    for suit in sorted(SUITS_DOWN, key=lambda suit: suit is not own):
        measure = length(suit)
        (low, high), (was_low, was_high) = after.bounds[measure], before.bounds[measure]
        floor, ceiling = asked.get(measure, extent(measure))
        worth_saying = _SUPPORT if suit is own or (floor and option.call) else _A_SUIT
        if suit is own and floor == 2 and (low == high or call.level == 1):
            worth_saying = floor
        if suit is not own and _SUPPORT <= was_low < low and (own is Strain.NT or low <= _A_SUIT):
            continue
        is_exact = low == high < was_high and (low > _A_SUIT or suit is own)
        if low >= worth_saying and (low > was_low or is_exact) and (option.call or floor):
            yield Amount(measure, low, high if low == high else extent(measure)[1])
        elif ceiling <= short and high < was_high:
            yield Amount(measure, low if low == high else 0, high)


def _usual_length(options: tuple[Option, ...], before: Knowledge, after: Knowledge) -> list[Amount]:
    """Of a suit that is bid by several rules, some of which now and then make do with less."""
    call = CALLS[options[0].call]
    if not options[1:] or not call.is_bid or call.level > _A_SUIT or call.strain is Strain.NT:
        return []
    if options[0].instance.meaning.alert:
        return []
    measure = length(call.strain)
    low = after.central(measure, _USUAL_SHARE)[0]
    is_news = low > max(after.bounds[measure][0], before.central(measure, _USUAL_SHARE)[0], _SUPPORT - 1)
    return [Amount(measure, low, extent(measure)[1])] if is_news else []


def _best_features(option: Option, asked: Ranges, before: Knowledge, lengths: list[Amount], room: int) -> Demands:
    """Those that name the suit bid, and honours before shape. Beside a suit's length, a natural call needs no shape."""

    def rank(feature: Amount | Either) -> int:
        if isinstance(feature, Either) or option.instance.strain in feature.measure.data.say.parts:
            return 0
        return 1 if _asks_for_honours(feature.measure) else 2

    found = [each for each in _features(option, asked, before) if not _is_implied(each, lengths, before)]
    if lengths and CALLS[option.call].is_bid and not option.instance.meaning.alert:
        found = [each for each in found if rank(each) < 2]
    best = sorted(found, key=rank)[: max(room - len(lengths), 1)]
    return tuple(sorted([each for each in found if each in best], key=lambda each: isinstance(each, Either)))


@lru_cache(1024)
def _asks_for_honours(measure: Expr) -> bool:
    if measure.op == "feature":
        return hangs_on_honours(measure)
    return any(_asks_for_honours(arg) for arg in measure.args if arg.on_hand)


def _features(option: Option, asked: Ranges, before: Knowledge) -> Iterator[Amount | Either]:
    """What else all the rules ask for by name: a stopper, a good suit, two aces."""
    is_artificial = bool(option.instance.meaning.alert)
    for item, (low, high) in asked.items():
        if isinstance(item, Either):
            if not any(isinstance(each, Amount) and each.is_strength for way in item.ways for each in way):
                yield item
        elif isinstance(item, Amount):
            is_known = item.measure.is_steady and before.bounds[item.measure] == (item.low, item.high)
            is_shape = item.measure.is_steady and not hangs_on_honours(item.measure)
            if not is_known and not mentions_hcp(item.measure) and (item.low or is_shape):
                yield item
        elif item is OF_HAND["shortest"] or item is OF_HAND["longest"]:
            if is_artificial and (high <= 1 or low > _NARROW):
                yield Amount(item, low, high)
        elif _is_count_of_honours(item) and (low == high or (low > 0 and is_artificial)):
            yield Amount(item, low, high)


def _is_implied(feature: Amount | Either, lengths: list[Amount], before: Knowledge) -> bool:
    """As "an unbalanced hand" is by five cards in one suit and four in another."""
    if not isinstance(feature, Amount) or not feature.measure.is_truth or feature.measure.on_table:
        return False
    hands = reduce(int.__and__, [cut(each.measure, each.low)[0] for each in lengths], before.cells)
    return not hands & cut(feature.measure, 1)[feature.low]


def _is_count_of_honours(measure: Expr) -> bool:
    is_named = measure.op == "feature" or (measure.op == "term" and measure.data.is_worded)
    return is_named and measure.is_steady and not is_strength(measure) and hangs_on_honours(measure)
