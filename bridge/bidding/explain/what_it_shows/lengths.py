"""The suits that a call shows to be long or short."""

from __future__ import annotations

from collections.abc import Iterator

from bridge.bidding.engine.options import Option
from bridge.bidding.engine.turn import Turn
from bridge.bidding.explain.data import Amount, Either, News, Occasion
from bridge.bidding.explain.what_it_needs import Ranges
from bridge.bidding.inference.knowledge import Knowledge
from bridge.bidding.inference.measures import extent
from bridge.bidding.language.features import length
from bridge.model import CALLS, DOUBLE, PASS, SUITS_DOWN, Call, Strain

_STRAINS = [call.strain if call.is_bid else None for call in CALLS]
_FOUR_NOTRUMP = Call.parse("4NT").index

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


def within_reason(found: News, turn: Turn, option: Option, is_outside: bool = False) -> News:
    """Counting trumps may leave a competitive 4♦ to nine-card suits, but only a pre-empt promises more than six."""
    suit = named_strain(option)
    if suit is None or suit is Strain.NT or not (turn.me.actions or turn.partner.actions):
        return found
    measure, most = length(suit), _longest_promised(suit, turn, is_outside)

    def capped(demand: Amount | Either) -> Amount | Either:
        is_too_long = isinstance(demand, Amount) and demand.measure is measure and demand.low > most
        return Amount(measure, most, extent(measure)[1]) if is_too_long else demand

    def is_telling(demand: Amount | Either) -> bool:
        """To repeat a suit suggests five cards, so "4+" would mislead, though a forced bid may have no more."""
        return not (is_repeat and isinstance(demand, Amount) and demand.measure is measure and demand.low <= _A_SUIT)

    is_repeat = suit in turn.me.strains and suit not in turn.partner.strains
    return News(*(tuple(map(capped, filter(is_telling, demands))) for demands in (found.shows, found.usually)))


def _longest_promised(suit: Strain, turn: Turn, is_outside: bool) -> int:
    """A call outside the system is taken for no more than is natural: three cards to raise, and five for a new suit."""
    shown, _ = turn.me.knowledge.bounds[length(suit)]
    if suit in turn.me.strains or shown >= _FIVE_CARDS:  # a transfer shows the suit without bidding it
        return _LONG_SUIT
    if turn.partner.index == DOUBLE.index and turn.rho.index == PASS.index:
        return _A_SUIT  # it had to bid something
    if suit in turn.partner.strains:
        return _SUPPORT if is_outside else _FIVE_CARDS
    return _FIVE_CARDS if is_outside else _LONG_SUIT


def named_strain(option: Option) -> Strain | None:
    """The strain of a natural bid."""
    return None if option.instance.meaning.alert else _STRAINS[option.call]


def lengths_shown(
    option: Option, asked: Ranges, before: Knowledge, after: Knowledge, when: Occasion
) -> Iterator[Amount]:
    """The suits that the call shows to be long or short, its own first."""
    own = named_strain(option)
    if own is None and not when.is_first and option.call == _FOUR_NOTRUMP:
        return  # it asks for aces, and the trumps that it counts on are nothing that it shows
    for suit in sorted(SUITS_DOWN, key=lambda suit: suit is not own):
        measure = length(suit)
        if before.bounds[measure] == after.bounds[measure]:
            continue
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
    own = named_strain(option)
    if now.low < _least_worth_saying(option, suit, now, floor) or not _is_longer(was, now, suit is own):
        return None
    if suit is own:
        return _or_longer(now)
    if _is_by_the_way(was, now, own):
        return None
    if floor or (when.is_first and option.call == DOUBLE.index and suit.is_major):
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
    if suit is named_strain(option):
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


def usual_length(options: tuple[Option, ...], before: Knowledge, after: Knowledge) -> list[Amount]:
    """Of a suit that is bid by several rules, some of which now and then make do with less."""
    suit = named_strain(options[0])
    if not options[1:] or suit is None or suit is Strain.NT or CALLS[options[0].call].level > _GAME_LEVEL:
        return []
    measure = length(suit)
    if CALLS[options[0].call].level == 1 and after.bounds[measure][0] >= _A_SUIT:
        return []  # at the one level, four cards are all that anybody expects
    low = after.central(measure, _USUAL_LENGTHS)[0]
    is_news = low > max(after.bounds[measure][0], before.central(measure, _USUAL_LENGTHS)[0], _DOUBLETON)
    return [Amount(measure, low, extent(measure)[1])] if is_news else []


def lengths_asked(asked: Ranges) -> list[Amount]:
    """The suits in which rules ask for support or more."""
    amounts = [Amount(each, *asked[each]) for each in map(length, SUITS_DOWN) if each in asked]
    return [each for each in amounts if _SUPPORT <= each.low <= each.high]
