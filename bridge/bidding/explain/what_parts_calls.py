"""Why not another call, asked without a hand: what that call is for, and what parts it from the one that was made."""

from __future__ import annotations

from itertools import product

from bridge.bidding.engine.options import Option
from bridge.bidding.engine.state import Player
from bridge.bidding.engine.turn import Turn
from bridge.bidding.explain import what_for
from bridge.bidding.explain.data import Amount, Cause, Contrast, Demands, Either, News, Objection, Parting, Sense
from bridge.bidding.explain.what_it_denies import denials
from bridge.bidding.explain.what_it_needs import commonest_way, demands_of, without_repeats
from bridge.bidding.explain.what_it_shows import told
from bridge.bidding.explain.which_rule import likeliest
from bridge.bidding.inference import cells
from bridge.bidding.inference.conditions import AllOf
from bridge.bidding.inference.measures import cut
from bridge.model import Call

_MOST_NEEDS = 3
_MOST_SHOWN = 2
"""A listener keeps no more in mind, beside the call's purpose."""
_RARER = 0.2
"""A call usually denies something if it makes that at least five times rarer. To be rare anyway is not enough."""


def what_parts(turn: Turn, call: Call, made: Call | None) -> Objection:
    """For a call that some rule makes here."""
    after = turn.after(call.index)
    options = likeliest(turn, after)
    shows, usually = told(turn, after)
    needs = (*shows, *usually)
    if not after.rho.off_system:
        needs += _also_needed(turn, options[0], needs)
    needs, contrast = _parting(turn, after, needs, made) if made and made != call else (needs, None)
    rule, purpose = options[0].instance.rule, what_for.heard(turn, after, options)[0].sentences[0]
    sense = Sense(call, rule.id, rule.place, purpose, needs[:_MOST_NEEDS])
    denied = None if needs or contrast else next(iter(denials(turn, after, shows)), None)
    is_usual = not set(sense.demands) <= set(shows)
    return Objection(call, Cause.NEEDS, (sense,), is_usual=is_usual, made=contrast, denies=denied)


def _also_needed(turn: Turn, option: Option, said: Demands) -> Demands:
    """What the commonest rule mostly asks in shape, or in strength, where the reason is silent: Stayman's major."""
    hands = turn.me.knowledge.cells
    way = without_repeats(commonest_way(option.test, hands), hands)
    asked = [each for each in demands_of(AllOf(way)) if isinstance(each, Amount)]
    kinds_said = set(map(_is_strength, said))
    return tuple(each for each in asked if each.is_strength not in kinds_said)


def _parting(turn: Turn, other: Turn, needs: Demands, made: Call) -> tuple[Demands, Contrast | None]:
    """The needs that tell the call which leads to `other` from the one that was made, with how that one differs."""
    after = turn.after(made.index)
    if after.rho.off_system:
        return needs, None
    news = told(turn, after)
    if found := _opposed(needs, made, news):
        return found
    if denied := _ruled_out(needs, turn, after):
        return denied, Contrast(made, Parting.USUALLY_DENIES if _share(denied, after.rho) else Parting.DENIES)
    for denial in denials(turn, after, news.shows):
        if denial.call == other.rho.call:
            return denial.demands, Contrast(made, Parting.DENIES)
    return needs, _by_what_it_shows(made, news.shows, needs, turn, other)


def _by_what_it_shows(made: Call, shows: Demands, needs: Demands, turn: Turn, other: Turn) -> Contrast | None:
    """As "1NT denies 4+ spades, which 1♠ shows". Beside a call that needs nothing, anything shown tells."""
    denied = _ruled_out(shows, turn, other)
    if denied and not _share(denied, other.rho):
        return Contrast(made, Parting.SHOWS_WHAT_IS_DENIED, denied)
    telling = tuple(each for each in shows if not needs or not _is_strength(each))[:_MOST_SHOWN]
    return Contrast(made, Parting.SHOWS, telling) if set(telling) - set(needs) else None


def _opposed(needs: Demands, made: Call, news: News) -> tuple[Demands, Contrast] | None:
    """As "needs 10-12 points, while 2♠ shows 6-9"."""
    for need, shown in product(needs, (*news.shows, *news.usually)):
        if isinstance(need, Amount) and isinstance(shown, Amount) and _are_apart(need, shown):
            return (need,), Contrast(made, Parting.SHOWS if shown in news.shows else Parting.USUALLY_SHOWS, (shown,))
    return None


def _are_apart(one: Amount, other: Amount) -> bool:
    """As 6-9 points and 10-12 points, or 6-9 points and 15-17 HCP."""
    is_like = one.measure is other.measure or (one.is_strength and other.is_strength)
    return is_like and (one.high < other.low or other.high < one.low)


def _ruled_out(needs: Demands, turn: Turn, after: Turn) -> tuple[Amount, ...]:
    """One need that the call between two turns denies, as four spades; or else all together, as 15-17 and balanced."""
    amounts = tuple(each for each in needs[:_MOST_NEEDS] if isinstance(each, Amount) and not each.measure.on_table)
    for some in (*[(each,) for each in amounts], amounts):
        if _share(some, after.rho) < _share(some, turn.me) * _RARER:
            return some
    return ()


def _share(needs: tuple[Amount, ...], player: Player) -> float:
    """Of the player's hands. Cells cannot tell which have a stopper, so all that may are counted."""
    meeting = hands = player.knowledge.cells
    for measure, low, high in needs:
        meeting &= cut(measure, low)[0] & cut(measure, high + 1)[1]
    return cells.chance(meeting) / cells.chance(hands)


def _is_strength(demand: Amount | Either) -> bool:
    return isinstance(demand, Amount) and demand.is_strength
