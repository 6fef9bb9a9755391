"""How strong a call says that the hand is: the one range that tells most."""

from __future__ import annotations

from collections.abc import Iterator

from bridge.bidding.engine.options import Option
from bridge.bidding.explain.data import Amount, News, Occasion
from bridge.bidding.explain.what_it_needs import Ranges, common_ranges
from bridge.bidding.inference.knowledge import Knowledge
from bridge.bidding.inference.measures import extent, hangs_on_honours
from bridge.bidding.language.expr import Expr
from bridge.bidding.language.features import HCP, is_strength
from bridge.model import CALLS, PASS, Call

_USUAL_SHARE = 0.9
"""The share of a call's hands that "usually" speaks for."""
_NEARLY_ALL = 0.98

_LEAST_FLOOR = 4
"""Nearly every hand has three points, so a lower floor tells nothing."""
_HIGHEST_TOP = 15
"""Nearly every hand has at most this, so a higher top tells nothing by itself."""
_WEAK_TOP = 12
"""Up to here, a top by itself says that the hand is no better than a minimum opening."""
_USUAL_WEAK_TOP = 10
"""An average hand. A top that is only usual is news if it is no higher."""
_OPENING_TOP = 22
"""A hand that has no more than this was not strong enough for a forcing opening, which players do mention."""
_UNLIMITED = 28
"""A call that may be made with this much, as 2♣ may, has no usual top, however rare such hands are."""
_SLAM_ZONE = 4
"""From this level on, a call is about tricks and controls, and a usual minimum of points tells nothing."""
_USUAL_FLOOR = 6
"""Enough to respond. A floor that is only usual is news if it is no lower."""

# A range's width is its top less its bottom.
_LIMIT_WIDTH = 5
"""As 6-11: a player would call the hand limited. A pass, which is vaguer, must be a point narrower."""
_USUAL_WIDTH = 6
"""A usual range may be a point wider than a certain one."""
_PINPOINT_WIDTH = 3
"""As 11-14: only a usual range this narrow tells more than the rule's own floor."""
_BLURRED_WIDTH = 1
"""A fine count can make a usual range this narrow, which no player would believe."""
_WIDEST_SAID = 9
"""As 12-21. A wider range is said as its floor."""
_WIDEST_ASKED = 11
"""A top that the rule itself asks for is kept in a range up to this wide."""
_MOVED = 2
"""How far an end of the usual range must move to be news."""


def strength_shown(
    options: tuple[Option, ...], before: Knowledge, after: Knowledge, points: Expr, when: Occasion
) -> News:
    """`options` are all the rules that could have made the call, and `points` is the system's own count."""
    asked, call = common_ranges(tuple([option.test for option in options])), CALLS[options[0].call]
    if when.is_late:
        found = News() if options[0].instance.meaning.alert else _late_range(asked, before, after, points)
    else:
        found = _or_shared(_most_telling(asked, before, after, points, is_pass=call == PASS), options)
    said = found.strength
    if said is None or _is_beside_the_point(found, call) or _is_smeared(found, asked, when):
        return News()
    if _is_too_wide_to_invite(said, options[0], when):
        return News()
    if said.low == said.high:
        return _widened(said, asked, before)
    if found.shows == (said,) and (usual := _under_a_loose_top(said, asked, before, after)):
        return News(usually=(usual,))
    if said.measure is HCP:
        return _beside_points(found, said, before.bounds[points][0], after)
    return _in_points(found, said, before, after, when) if said.measure is points else found


def strength_asked(asked: Ranges, before: Knowledge) -> list[Amount]:
    """The range that rules ask for, if it narrows what the player's earlier calls showed without contradicting it."""
    counts = [_trimmed(measure, *asked[measure]) for measure in _plain_counts(asked)]
    return [count for count in counts if count and _narrows(count, *before.bounds[count.measure])][:1]


def _narrows(amount: Amount, low: int, high: int) -> bool:
    return low < amount.low <= high or low <= amount.high < high


def _is_beside_the_point(found: News, call: Call) -> bool:
    """Gerber, for one, is not "usually 11+ HCP", and no teacher says of a forced answer that it has "at most 12"."""
    said = found.strength
    if said and call != PASS and not _has_floor(said) and said.high > _USUAL_WEAK_TOP:
        return True
    return call.level >= _SLAM_ZONE and any(isinstance(each, Amount) and _is_open(each) for each in found.usually)


def _is_smeared(found: News, asked: Ranges, when: Occasion) -> bool:
    """An invitation on playing points may have 6 HCP or 12, which says nothing of how good it is."""
    said = found.strength
    widest = _LIMIT_WIDTH - 1 if found.usually else _PINPOINT_WIDTH
    is_wide = said is not None and _width(said) > widest and (bool(found.usually) or not _is_open(said))
    return is_wide and not when.is_first and _asks_for_fine_count(asked)


def _is_too_wide_to_invite(said: Amount, option: Option, when: Occasion) -> bool:
    """Opener's 2NT facing a vague raise may be anything from 15 to 20, which no teacher would call an invitation."""
    is_invitation = "invitation" in option.instance.meaning.words
    return is_invitation and not when.is_first and not _is_open(said) and _width(said) > _PINPOINT_WIDTH


def _widened(said: Amount, asked: Ranges, before: Knowledge) -> News:
    """A rule may ask for 11-12, of which an earlier one takes the 12. No player says that a call shows exactly 11."""
    low, high = asked.get(said.measure, extent(said.measure))
    _, earlier_top = before.bounds[said.measure]
    whole = Amount(said.measure, low, min(high, earlier_top + 1))  # a passed hand does not show up to 15
    if not 0 < _width(whole) <= _LIMIT_WIDTH:
        return News()
    return News((whole._replace(high=min(whole.high, said.high + 1)),))  # stronger hands make another call


def _under_a_loose_top(said: Amount, asked: Ranges, before: Knowledge, after: Knowledge) -> Amount | None:
    """The usual range, where the top is only what other rules leave over: an invitation is 11-12, and not 10-14."""
    _, ceiling = asked.get(said.measure, extent(said.measure))
    is_inherited = said.high >= min(before.bounds[said.measure][1], _OPENING_TOP - 1)
    if said.high == ceiling or is_inherited:
        return None
    low, high = after.central(said.measure, _USUAL_SHARE)
    if said.high < high + _MOVED:
        return None
    low = max(said.low, min(low, high - 1)) if _has_floor(said) else said.low
    return Amount(said.measure, low, high) if low < high else None


def _has_moved(said: Amount, before: Knowledge, when: Occasion) -> bool:
    """After 15-17 HCP, "15-19 points" says the same again, and after 11-15 HCP "11-18 points" seems to say more."""
    was_low, _ = before.bounds[said.measure]
    return when.is_first or said.low >= was_low + _MOVED or said.high < before.bounds[HCP][1]


def _in_points(found: News, said: Amount, before: Knowledge, after: Knowledge, when: Occasion) -> News:
    """A count with points for length has ends that only freak hands reach. An opening is 12-21, and not 12-25."""
    if found.shows != (said,):
        return found
    if not _has_moved(said, before, when):
        return News()
    if not when.is_first and said.high >= _OPENING_TOP and _width(said) >= _LIMIT_WIDTH:
        return News((said._replace(high=extent(said.measure)[1]),))
    if not _is_open(said):
        return _without_freaks(said, after)
    top = after.bounds[HCP][1]
    is_opening = when.is_first and top <= _OPENING_TOP < before.bounds[HCP][1]
    return News(usually=(said._replace(high=top),)) if is_opening else found


def _without_freaks(said: Amount, after: Knowledge) -> News:
    """And a raise that may be anything from 4 to 12 gets its usual range."""
    if said.low < _USUAL_FLOOR and _width(said) > _USUAL_WIDTH and _has_floor(said):
        return News(usually=(Amount(said.measure, *after.central(said.measure, _USUAL_SHARE)),))
    low, high = after.central(said.measure, _NEARLY_ALL)
    low = low if _has_floor(said) else said.low
    is_loose = low >= said.low + _MOVED or high <= said.high - _MOVED
    return News(usually=(Amount(said.measure, low, high),)) if is_loose and low < high else News((said,))


def _beside_points(found: News, said: Amount, points_shown: int, after: Knowledge) -> News:
    """A range of HCP must not seem to take back the points shown, which include some for length."""
    if said.high < points_shown:
        return News()
    usual_low, _ = after.central(HCP, _USUAL_SHARE)
    is_freak_floor = said.low < points_shown or said.low <= usual_low - _MOVED
    if _has_floor(said) and is_freak_floor and said.low < usual_low < said.high:
        return News(usually=(said._replace(low=usual_low),))  # a 1NT rebid is 12-14, and only rarely 10
    return found


def _late_range(asked: Ranges, before: Knowledge, after: Knowledge, points: Expr) -> News:
    """Only a new floor, in the rules' own count or the system's: accepting a game try shows 8-9 of 6-9 points."""
    certain = [each for each in _certain(asked, before, after, points) if _has_floor(each)]
    raised = [each for each in certain if _has_risen(each, before) and _is_firm_floor(each, after)]
    said = _own_range(raised, asked) or _narrowest([each for each in raised if each.measure is points], is_pass=False)
    return News((said,) if said else ())


def _has_risen(amount: Amount, before: Knowledge) -> bool:
    """One point is news only in a range that is narrow already."""
    rise = amount.low - before.bounds[amount.measure][0]
    return rise >= (1 if _width(amount) <= _PINPOINT_WIDTH else _MOVED)


def _is_firm_floor(amount: Amount, after: Knowledge) -> bool:
    """Unlike 13 for going on to game over a simple raise, which only wild shape does with so little."""
    usual_low, _ = after.central(amount.measure, _USUAL_SHARE)
    return amount.low >= usual_low - 1


def _most_telling(asked: Ranges, before: Knowledge, after: Knowledge, points: Expr, is_pass: bool) -> News:
    """A narrow range that is certain; or else a narrow one that is usual; or else whichever end is new."""
    certain = list(_certain(asked, before, after, points))
    narrow = _narrowest(certain, is_pass)
    usual = _usual(before, after, is_pass)
    if _asks_for_fine_count(asked):
        # A fine count blurs the ends: what is certain is too wide, and what is usual too narrow.
        blurred = _blurred(after)
        if narrow and narrow.measure is HCP and _overhangs(narrow, blurred):
            return News(usually=(blurred,))
        if usual and _width(usual) <= _BLURRED_WIDTH:
            usual = usual._replace(low=blurred.low)
    if narrow:
        return News((narrow,))
    believable = [each for each in certain if not _is_loose_top(each, after)]
    return _broad(_own_range(believable, asked), certain, usual, before, after)


def _broad(
    own: Amount | None, certain: list[Amount], usual: Amount | None, before: Knowledge, after: Knowledge
) -> News:
    """For a call with no narrow range that is certain, such as a response in a new suit."""
    widest_usual = _PINPOINT_WIDTH if own and _has_floor(own) else _USUAL_WIDTH
    if usual and _width(usual) <= widest_usual:
        return News(usually=(usual,))
    said = own or _new_floor(certain, before, after) or _weak_top(certain, after)
    if said:
        return News(_with_cap(said, before, after))
    return News(usually=(usual,) if usual else ())


def _narrowest(certain: list[Amount], is_pass: bool) -> Amount | None:
    """As 15-17 for a 1NT opening."""
    widest = _LIMIT_WIDTH - 1 if is_pass else _LIMIT_WIDTH
    return min((each for each in certain if _width(each) <= widest), key=_width, default=None)


def _asks_for_fine_count(asked: Ranges) -> bool:
    """As playing points, which allow for where the honours lie."""
    return any(isinstance(each, Expr) and is_strength(each) and hangs_on_honours(each) for each in asked)


def _blurred(known: Knowledge) -> Amount:
    """The usual HCP, and a point less for a hand that a fine count upgrades."""
    low, high = known.central(HCP, _USUAL_SHARE)
    return Amount(HCP, max(known.bounds[HCP][0], low - 1), high)


def _overhangs(certain: Amount, usual: Amount) -> bool:
    """As 8-11 for raising 1NT to 2NT, or for a passed hand's 3NT."""
    return certain.high > usual.high + 1 or (_has_floor(certain) and certain.low < usual.low)


def _own_range(certain: list[Amount], asked: Ranges) -> Amount | None:
    """The range in a count that the rules themselves use, as support points for a raise. One with a floor is best."""
    named = _plain_counts(asked)
    own = [each for each in certain if each.measure in named]
    return max(own, key=_has_floor, default=None)


def _is_loose_top(amount: Amount, after: Knowledge) -> bool:
    """As "at most 12" for a forced answer to a double, which hardly any hand with over 9 makes."""
    _, usual_high = after.central(HCP, _USUAL_SHARE)
    return not _has_floor(amount) and amount.high > usual_high + _MOVED


def _new_floor(certain: list[Amount], before: Knowledge, after: Knowledge) -> Amount | None:
    """As 17+ for a reverse. A floor below the usual hands would mislead."""
    if after.bounds[HCP][0] <= before.bounds[HCP][0]:
        return None
    usual_low, _ = after.central(HCP, _USUAL_SHARE)
    floors = [each for each in certain if _has_floor(each) and each.low >= usual_low]
    return max(floors, key=lambda each: each.low, default=None)


def _weak_top(certain: list[Amount], after: Knowledge) -> Amount | None:
    """As "at most 11" for a pass as dealer. A top well above the usual hands would mislead."""
    _, usual_high = after.central(HCP, _USUAL_SHARE)
    highest = min(usual_high + 1, _WEAK_TOP)
    return next((each for each in certain if not _has_floor(each) and each.high <= highest), None)


def _with_cap(said: Amount, before: Knowledge, after: Knowledge) -> tuple[Amount, ...]:
    """An open range in another count gets the new top in HCP beside it: "6+ points and at most 11 HCP"."""
    top = after.bounds[HCP][1]
    is_new_top = top <= _HIGHEST_TOP and top < before.bounds[HCP][1]
    if is_new_top and said.measure is not HCP and _width(said) > _WIDEST_ASKED:
        return said, Amount(HCP, 0, top)
    return (said,)


def _certain(asked: Ranges, before: Knowledge, after: Knowledge, points: Expr) -> Iterator[Amount]:
    """The range in each plain count that the call has changed."""
    for measure in dict.fromkeys([*_plain_counts(asked), HCP, points]):
        low, high = after.bounds[measure]
        _, ceiling = asked.get(measure, extent(measure))
        if measure not in (HCP, points) and high - low > _LIMIT_WIDTH:
            high = ceiling  # a count of short suits has a top that only freak hands reach
        said = _trimmed(measure, low, high)
        if said and _is_news(said, _trimmed(measure, *before.bounds[measure])):
            is_top_asked = high == ceiling and high - said.low <= _WIDEST_ASKED
            yield said._replace(high=high) if is_top_asked else said


def _is_news(said: Amount, was: Amount | None) -> bool:
    """That a passed hand has at most 10 HCP, where it had at most 11, is not."""
    if was is None or _has_floor(said):
        return said != was
    return said.high <= was.high - _MOVED


def _usual(before: Knowledge, after: Knowledge, is_pass: bool) -> Amount | None:
    """The usual HCP, or the end of them that the call has moved."""
    low, high = after.central(HCP, _USUAL_SHARE)
    was_low, was_high = before.central(HCP, _USUAL_SHARE)
    is_stronger, is_weaker = low >= was_low + _MOVED, high <= was_high - _MOVED
    widest = _LIMIT_WIDTH - 1 if is_pass else _USUAL_WIDTH
    is_limited = after.bounds[HCP][1] < _UNLIMITED
    if (is_stronger or is_weaker) and is_limited and low >= _LEAST_FLOOR and high - low <= widest:
        return Amount(HCP, low, high)
    least, most = extent(HCP)
    if is_stronger and low >= _USUAL_FLOOR:
        return Amount(HCP, low, most)
    return Amount(HCP, least, high) if is_weaker and high <= _USUAL_WEAK_TOP and not is_pass else None


def _or_shared(found: News, options: tuple[Option, ...]) -> News:
    """A range that the rules themselves share is better than an estimate, or than a top alone."""
    is_firm = found.shows and found.strength and _has_floor(found.strength)
    shared = None if is_firm else _like_counts(options)
    return News(usually=(shared,)) if shared else found


def _like_counts(options: tuple[Option, ...]) -> Amount | None:
    """The first rule's range, if the others ask for the same in another count, as points and support points."""
    first, *others = map(_first_count, options)
    if not first or not others or not _has_floor(first) or _width(first) > _LIMIT_WIDTH:
        return None
    return first if all(each and (each.low, each.high) == (first.low, first.high) for each in others) else None


def _first_count(option: Option) -> Amount | None:
    asked = common_ranges((option.test,))
    return next((Amount(count, *asked[count]) for count in _plain_counts(asked)), None)


def _plain_counts(asked: Ranges) -> list[Expr]:
    """The point counts that a player can make at sight. The finer ones are worked out only beside a hand."""
    counts = [each for each in asked if isinstance(each, Expr) and each.op in ("term", "feature") and is_strength(each)]
    return [each for each in counts if not hangs_on_honours(each)]


def _trimmed(measure: Expr, low: int, high: int) -> Amount | None:
    """A range without the ends that tell nothing."""
    least, most = extent(measure)
    if low < _LEAST_FLOOR:
        return Amount(measure, least, high) if high <= _HIGHEST_TOP else None
    return Amount(measure, low, high if high - low <= _WIDEST_SAID else most)


def _is_open(amount: Amount) -> bool:
    return amount.high >= extent(amount.measure)[1]


def _has_floor(amount: Amount) -> bool:
    return amount.low >= _LEAST_FLOOR


def _width(amount: Amount) -> int:
    return amount.high - max(amount.low, 0)
