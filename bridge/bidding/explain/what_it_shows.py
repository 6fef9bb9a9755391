"""What a call tells the table that it did not know: strength, lengths and features, whichever rule made it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache, reduce

from bridge.bidding.engine.options import Option
from bridge.bidding.engine.turn import Turn
from bridge.bidding.explain.data import Amount, Demands, Either, News, Occasion
from bridge.bidding.explain.strength_shown import strength_asked, strength_shown
from bridge.bidding.explain.what_it_needs import Ranges, common_ranges
from bridge.bidding.explain.which_rule import sharpened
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
_FIVE_CARDS = 5
_LONG_SUIT = 6

_USUAL_LENGTHS = 0.8
"""Leaving out a tenth of the hands at each end: nine in ten have at least the usual length."""
_GAME_LEVEL = 4
"""Above it a bid is about slam or a sacrifice, and nobody asks how long the suit usually is."""
_FEW_ACES = 2
"""An answer that is "so many or more" begins above this."""
_MOST_PHRASES = 2
"""Of lengths and features, beside the strength. One feature is always given."""
_CALLS_TO_DESCRIBE = 2
"""A player's first two calls describe the hand. Little more is read into later ones."""


@lru_cache(1024)
def told(before: Turn, after: Turn) -> News:
    """What the call between two turns is said to show."""
    options, was = tuple(after.reading), before.me.knowledge
    if not options or (after.rho.knowledge is was and after.rho.index == PASS.index):
        return News()
    if after.rho.off_system:
        return _within_reason(as_written(options, was), before, options[0], is_outside=True)
    shares, known = sharpened(before, after)
    live = tuple([option for option, _ in shares])
    return _within_reason(_news(live, was, known, before.system.points, occasion(before, after)), before, live[0])


def occasion(before: Turn, after: Turn) -> Occasion:
    call, me = CALLS[after.rho.index], before.me
    if call == PASS:
        is_late = before.contract.game or (before.contract.theirs and me.turns > 0)
    elif call.is_bid:
        is_late = me.actions > 0 and after.contract.game
    else:
        is_late = me.actions > 0 or before.contract.game
    return Occasion(not me.actions, is_late or me.actions >= _CALLS_TO_DESCRIBE)


@lru_cache(1024)
def _news(options: tuple[Option, ...], before: Knowledge, after: Knowledge, points: Expr, when: Occasion) -> News:
    """`options` are all the rules that could have made the call."""
    asked = common_ranges(tuple([option.test for option in options]))
    strength = strength_shown(options, before, after, points, when)
    lengths = list(_lengths(options[0], asked, before, after, when))
    usual = _usual_length(options, before, after)
    lengths = [each for each in lengths if not usual or each.measure is not usual[0].measure]
    features = _best_features(options[0], asked, before, lengths, _MOST_PHRASES - len(strength.usually))
    return News((*strength.shows, *lengths, *features), (*strength.usually, *usual))


def as_written(options: tuple[Option, ...], before: Knowledge) -> News:
    """For a call that is outside the system, or that misfits the earlier ones: only what its rules ask for."""
    asked = common_ranges(tuple([option.test for option in options]))
    lengths = [Amount(each, *asked[each]) for each in map(length, SUITS_DOWN) if asked.get(each, (0,))[0] >= _SUPPORT]
    features = list(_features(options[0], asked, before))
    return News((*strength_asked(asked, before), *lengths, *features[:1]))


def _within_reason(found: News, turn: Turn, option: Option, is_outside: bool = False) -> News:
    """Counting trumps may leave a competitive 4♦ to nine-card suits, but only a pre-empt promises more than six."""
    suit = _named_strain(option)
    if suit is None or suit is Strain.NT or not (turn.me.actions or turn.partner.actions):
        return found
    measure, most = length(suit), _longest_promised(suit, turn, is_outside)

    def capped(demand: Amount | Either) -> Amount | Either:
        is_too_long = isinstance(demand, Amount) and demand.measure is measure and demand.low > most
        return Amount(measure, most, extent(measure)[1]) if is_too_long else demand

    return News(tuple(map(capped, found.shows)), tuple(map(capped, found.usually)))


def _longest_promised(suit: Strain, turn: Turn, is_outside: bool) -> int:
    """A call outside the system is taken for no more than is natural: three cards to raise, and five for a new suit."""
    if suit in turn.me.strains:
        return _LONG_SUIT
    if suit in turn.partner.strains:
        return _SUPPORT if is_outside else _FIVE_CARDS
    return _FIVE_CARDS if is_outside else _LONG_SUIT


def _named_strain(option: Option) -> Strain | None:
    """The strain of a natural bid."""
    call = CALLS[option.call]
    return call.strain if call.is_bid and not option.instance.meaning.alert else None


def _lengths(option: Option, asked: Ranges, before: Knowledge, after: Knowledge, when: Occasion) -> Iterator[Amount]:
    """The suits that the call shows to be long or short, its own first."""
    own = _named_strain(option)
    for suit in sorted(SUITS_DOWN, key=lambda suit: suit is not own):
        measure = length(suit)
        was, now = Amount(measure, *before.bounds[measure]), Amount(measure, *after.bounds[measure])
        floor, ceiling = asked.get(measure, extent(measure))
        if not when.is_first and floor != ceiling:
            now = now._replace(high=extent(measure)[1])  # an exact length is then an accident of the other rules
        if long := _long_suit(option, suit, was, now, floor, when):
            yield long
        elif _asks_for_shortness(option, ceiling) and after.bounds[measure][1] < was.high:
            yield _or_shorter(Amount(measure, *after.bounds[measure]))


def _long_suit(option: Option, suit: Strain, was: Amount, now: Amount, floor: int, when: Occasion) -> Amount | None:
    """`floor` is the length that the rules ask for. What follows from other rules' refusals is said less freely."""
    own = _named_strain(option)
    if now.low < _least_worth_saying(option, suit, now, floor) or not _is_longer(was, now, suit is own):
        return None
    if suit is own:
        return _or_longer(now)
    if _is_by_the_way(was, now, own):
        return None
    if floor or (when.is_first and option.call == DOUBLE.index):
        return _or_longer(now)
    return _fifth_card(was, now) if own in SUITS_DOWN and not when.is_late else None


def _fifth_card(was: Amount, now: Amount) -> Amount | None:
    """As in opener's first suit, after a reverse."""
    if _DOUBLETON <= was.low <= _A_SUIT < now.low:
        return Amount(now.measure, _FIVE_CARDS, extent(now.measure)[1])
    return None


def _or_longer(cards: Amount) -> Amount:
    """Players say "5+ spades", whatever the top, unless the length is exact."""
    return cards if cards.low == cards.high else cards._replace(high=extent(cards.measure)[1])


def _or_shorter(cards: Amount) -> Amount:
    return cards if cards.low == cards.high <= _SINGLETON else cards._replace(low=0)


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
    if CALLS[options[0].call].level == 1 and after.bounds[measure][0] >= _A_SUIT:
        return []  # at the one level, four cards are all that anybody expects
    low = after.central(measure, _USUAL_LENGTHS)[0]
    is_news = low > max(after.bounds[measure][0], before.central(measure, _USUAL_LENGTHS)[0], _DOUBLETON)
    return [Amount(measure, low, extent(measure)[1])] if is_news else []


def _best_features(option: Option, asked: Ranges, before: Knowledge, lengths: list[Amount], room: int) -> Demands:
    """Those that name the suit bid, and honours before shape. Beside a suit's length, a natural call needs no shape."""

    def rank(feature: Amount | Either) -> int:
        if isinstance(feature, Either) or option.instance.strain in feature.measure.data.say.parts:
            return 0
        return 1 if _asks_for_honours(feature.measure) else 2

    found = [each for each in _features(option, asked, before) if not _is_implied(each, lengths, before)]
    found = [each for each in found if not (_is_said_by_another(each, found, before) or _is_precaution(each, option))]
    if lengths and _named_strain(option) is not None:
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


def _is_precaution(feature: Amount | Either, option: Option) -> bool:
    """That a hand which asks for aces has one or two itself, or no open suit, is not its message."""
    if isinstance(feature, Either) or not option.instance.meaning.alert or CALLS[option.call].level < _GAME_LEVEL:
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
