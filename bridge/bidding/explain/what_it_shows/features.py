"""What a call shows beside strength and lengths: stoppers, suit quality, aces and named shapes."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache, reduce

from bridge.bidding.engine.options import Option
from bridge.bidding.explain.data import Amount, Demands, Either
from bridge.bidding.explain.what_it_needs import Ranges
from bridge.bidding.explain.what_it_shows.lengths import named_strain
from bridge.bidding.inference.knowledge import Knowledge
from bridge.bidding.inference.measures import cut, hangs_on_honours
from bridge.bidding.language.expr import Expr
from bridge.bidding.language.features import OF_HAND, is_strength, mentions_hcp
from bridge.model import CALLS, Strain

_SINGLETON = 1
_LONG_SUIT = 6
_ASKING_LEVEL = 4
"""Where the questions about aces begin."""
_FEW_ACES = 2
"""An answer that is "so many or more" begins above this."""


def best_features(option: Option, asked: Ranges, before: Knowledge, lengths: list[Amount], room: int) -> Demands:
    """Those that name the suit bid, and honours before shape. Beside a suit's length, a natural call needs no shape."""

    def rank(feature: Amount | Either) -> int:
        if isinstance(feature, Either) or option.instance.strain in feature.measure.data.say.parts:
            return 0
        return 1 if _asks_for_honours(feature.measure) else 2

    found = [each for each in features_asked(option, asked, before) if not _is_implied(each, lengths, before)]
    found = [each for each in found if not (_is_said_by_another(each, found, before) or _is_precaution(each, option))]
    if lengths and named_strain(option) is not None:
        found = [each for each in found if rank(each) < 2]
    best = sorted(found, key=rank)[: max(room - len(lengths), 1)]
    return tuple(sorted([each for each in found if each in best], key=_place_in_list))


def _place_in_list(feature: Amount | Either) -> int:
    """A count such as "2 or 5 key cards" comes first, and "either 5+ clubs or 5+ diamonds" last."""
    if isinstance(feature, Amount):
        return 1
    measures = {each.measure for way in feature.ways for each in way if isinstance(each, Amount)}
    return 0 if len(measures) == 1 else 2


@lru_cache(1024)
def _asks_for_honours(measure: Expr) -> bool:
    if measure.op == "feature":
        return hangs_on_honours(measure)
    return any(_asks_for_honours(arg) for arg in measure.args if arg.on_hand)


def features_asked(option: Option, asked: Ranges, before: Knowledge) -> Iterator[Amount | Either]:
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


def _is_precaution(feature: Amount | Either, option: Option) -> bool:
    """That a hand which asks for aces has one or two itself, or no open suit, is not its message."""
    if isinstance(feature, Either) or not option.instance.meaning.alert or CALLS[option.call].level < _ASKING_LEVEL:
        return False
    if feature.measure.is_truth:
        return not any(isinstance(part, Strain) for part in feature.measure.data.say.parts)
    return 0 < feature.low <= _FEW_ACES < feature.high


def _is_said_by_another(feature: Amount | Either, features: list[Amount | Either], before: Knowledge) -> bool:
    """As "either 4+ spades or 4+ hearts" is by "a four-card major"."""
    if not isinstance(feature, Either):
        return False
    affirmed = [each.measure for each in features if isinstance(each, Amount) and each.low > 0]
    terms = [measure for measure in affirmed if measure.is_truth and not measure.on_table]
    hands = reduce(int.__and__, [cut(term, 1)[0] for term in terms], before.cells)
    return bool(terms) and not reduce(int.__and__, map(_short_of, feature.ways), hands)


def _short_of(way: Demands) -> int:
    """The cells in which a hand may fall short of one of these amounts."""
    return reduce(int.__or__, [cut(each.measure, each.low)[1] for each in way if isinstance(each, Amount)], 0)


def _is_count_of_honours(measure: Expr) -> bool:
    is_named = measure.op == "feature" or (measure.op == "term" and measure.data.is_worded)
    return is_named and measure.is_steady and not is_strength(measure) and hangs_on_honours(measure)
