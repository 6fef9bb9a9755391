"""What a call tells the table that it did not know: strength, lengths and features, whichever rule made it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache, reduce

from bridge.bidding.engine.options import Option
from bridge.bidding.explain.data import Amount, Demands, Either, News
from bridge.bidding.explain.strength_shown import USUAL_SHARE, strength_asked, strength_shown
from bridge.bidding.explain.what_it_needs import Ranges, common_ranges
from bridge.bidding.inference.knowledge import Knowledge
from bridge.bidding.inference.measures import cut, extent, hangs_on_honours
from bridge.bidding.language.expr import Expr
from bridge.bidding.language.features import OF_HAND, is_strength, length, mentions_hcp
from bridge.model import CALLS, DOUBLE, PASS, SUITS_DOWN, Strain

# Lengths, in cards.
_SINGLETON = 1
_DOUBLETON = 2
_SUPPORT = 3
_A_SUIT = 4
_LONG_SUIT = 6

_GAME_LEVEL = 4
"""Above it a bid is about slam or a sacrifice, and nobody asks how long the suit usually is."""
_MOST_PHRASES = 2
"""Of lengths and features, beside the strength. One feature is always given."""


@lru_cache(1024)
def news(options: tuple[Option, ...], before: Knowledge, after: Knowledge, points: Expr) -> News:
    """`options` are all the rules that could have made the call."""
    asked = common_ranges(tuple([option.test for option in options]))
    strength = strength_shown(options, before, after, points)
    lengths = list(_lengths(options[0], asked, before, after))
    usual = _usual_length(options, before, after)
    lengths = [each for each in lengths if not usual or each.measure is not usual[0].measure]
    features = _best_features(options[0], asked, before, lengths, _MOST_PHRASES - len(strength.usually))
    return News((*strength.shows, *lengths, *features), (*strength.usually, *usual))


def as_written(options: tuple[Option, ...], before: Knowledge) -> News:
    """For a call that is outside the system, or that misfits the earlier ones: only what its rules ask for."""
    asked = common_ranges(tuple([option.test for option in options]))
    lengths = [Amount(each, *asked[each]) for each in map(length, SUITS_DOWN) if asked.get(each, (0,))[0] >= _SUPPORT]
    features = list(_features(options[0], asked, before))
    return News((*strength_asked(asked), *lengths, *features[:1]))


def _named_strain(option: Option) -> Strain | None:
    """The strain of a natural bid."""
    call = CALLS[option.call]
    return call.strain if call.is_bid and not option.instance.meaning.alert else None


def _lengths(option: Option, asked: Ranges, before: Knowledge, after: Knowledge) -> Iterator[Amount]:
    """The suits that the call shows to be long or short, its own first."""
    own = _named_strain(option)
    for suit in sorted(SUITS_DOWN, key=lambda suit: suit is not own):
        measure = length(suit)
        was, now = Amount(measure, *before.bounds[measure]), Amount(measure, *after.bounds[measure])
        floor, ceiling = asked.get(measure, extent(measure))
        if suit is not own and _is_by_the_way(was, now, own):
            continue
        is_long = now.low >= _least_worth_saying(option, suit, now, floor) and _is_longer(was, now, suit is own)
        if is_long and (floor or option.call != PASS.index):
            yield _or_longer(now)
        elif _asks_for_shortness(option, ceiling) and now.high < was.high:
            yield _or_shorter(now)


def _or_longer(cards: Amount) -> Amount:
    """Players say "5+ spades", whatever the top, unless the length is exact."""
    return cards if cards.low == cards.high else cards._replace(high=extent(cards.measure)[1])


def _or_shorter(cards: Amount) -> Amount:
    return cards if cards.low == cards.high else cards._replace(low=0)


def _is_by_the_way(was: Amount, now: Amount, strain: Strain | None) -> bool:
    """As that a 1♦ opener has a fourth diamond, which follows from a rebid in notrump or in another suit."""
    return _SUPPORT <= was.low < now.low and (strain is Strain.NT or now.low <= _A_SUIT)


def _least_worth_saying(option: Option, suit: Strain, now: Amount, floor: int) -> int:
    """Three cards are news in the suit bid or in one that the rule asks for, and two in a short 1♦ or a preference."""
    if suit is _named_strain(option):
        is_doubleton = floor == _DOUBLETON and (now.low == now.high or CALLS[option.call].level == 1)
        return _DOUBLETON if is_doubleton else _SUPPORT
    return _SUPPORT if floor and option.call != PASS.index else _A_SUIT


def _is_longer(was: Amount, now: Amount, is_suit_bid: bool) -> bool:
    """Whether the suit is longer than was known, or its length is now known exactly."""
    is_exact = now.low == now.high < was.high
    return now.low > was.low or (is_exact and (now.low > _A_SUIT or is_suit_bid))


def _asks_for_shortness(option: Option, ceiling: int) -> bool:
    """As a splinter does, or a takeout double in their suit."""
    if option.instance.meaning.alert:
        return ceiling <= _SINGLETON
    return option.call == DOUBLE.index and ceiling <= _SUPPORT


def _usual_length(options: tuple[Option, ...], before: Knowledge, after: Knowledge) -> list[Amount]:
    """Of a suit that is bid by several rules, some of which now and then make do with less."""
    suit = _named_strain(options[0])
    if not options[1:] or suit is None or suit is Strain.NT or CALLS[options[0].call].level > _GAME_LEVEL:
        return []
    measure = length(suit)
    low = after.central(measure, USUAL_SHARE)[0]
    is_news = low > max(after.bounds[measure][0], before.central(measure, USUAL_SHARE)[0], _DOUBLETON)
    return [Amount(measure, low, extent(measure)[1])] if is_news else []


def _best_features(option: Option, asked: Ranges, before: Knowledge, lengths: list[Amount], room: int) -> Demands:
    """Those that name the suit bid, and honours before shape. Beside a suit's length, a natural call needs no shape."""

    def rank(feature: Amount | Either) -> int:
        if isinstance(feature, Either) or option.instance.strain in feature.measure.data.say.parts:
            return 0
        return 1 if _asks_for_honours(feature.measure) else 2

    found = [each for each in _features(option, asked, before) if not _is_implied(each, lengths, before)]
    if lengths and _named_strain(option) is not None:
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
            if not _counts_points(item):
                yield item
        elif isinstance(item, Amount):
            if _is_new_feature(item, before):
                yield item
        elif _is_point_of_call(Amount(item, low, high), is_artificial):
            yield Amount(item, low, high)


def _counts_points(choice: Either) -> bool:
    return any(isinstance(each, Amount) and each.is_strength for way in choice.ways for each in way)


def _is_new_feature(term: Amount, before: Knowledge) -> bool:
    """As a stopper. That a hand lacks something is said only of its shape: "an unbalanced hand"."""
    is_known = term.measure.is_steady and before.bounds[term.measure] == (term.low, term.high)
    is_shape = term.measure.is_steady and not hangs_on_honours(term.measure)
    return not is_known and not mentions_hcp(term.measure) and (term.low > 0 or is_shape)


def _is_point_of_call(asked: Amount, is_artificial: bool) -> bool:
    """As two aces in answer to Blackwood, or the unnamed singleton or long suit of an artificial call."""
    if asked.measure is OF_HAND["shortest"] or asked.measure is OF_HAND["longest"]:
        return is_artificial and (asked.high <= _SINGLETON or asked.low >= _LONG_SUIT)
    return _is_count_of_honours(asked.measure) and (asked.low == asked.high or (asked.low > 0 and is_artificial))


def _is_implied(feature: Amount | Either, lengths: list[Amount], before: Knowledge) -> bool:
    """As "an unbalanced hand" is by five cards in one suit and four in another."""
    if not isinstance(feature, Amount) or not feature.measure.is_truth or feature.measure.on_table:
        return False
    hands = reduce(int.__and__, [cut(each.measure, each.low)[0] for each in lengths], before.cells)
    return not hands & cut(feature.measure, 1)[feature.low]


def _is_count_of_honours(measure: Expr) -> bool:
    is_named = measure.op == "feature" or (measure.op == "term" and measure.data.is_worded)
    return is_named and measure.is_steady and not is_strength(measure) and hangs_on_honours(measure)
