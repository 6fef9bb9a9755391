"""Declarer's other cards in a rehearsal: following to a defender's lead, ruffing and discarding."""

from __future__ import annotations

from functools import lru_cache

from bridge.model import SUITS, Strain
from bridge.play.bits import beating, highest, lowest
from bridge.play.planning.holding import Holding, holding_of
from bridge.play.planning.sight import Sight
from bridge.play.planning.steps import Job, Jobs, Line


@lru_cache(20_000)
def second_hand(cards: Holding, led: int, can_spare_a_trick: bool = True) -> int:
    """`cards` are as the trick began, seen from the hand that plays second."""
    rest = holding_of(cards.here, cards.there, cards.out ^ led)
    if beating(cards.there & rest.masters, led):
        return _with_a_winner_behind(rest, led)
    winners, behind = beating(cards.here & rest.masters, led), highest(beating(cards.there, led))
    is_as_good = cards.opposite < cards.held and behind & rest.equals(highest(cards.here))
    is_guarded = cards.opposite > 1 and behind and rest.above(behind) == 1 and not (winners and not cards.above(led))
    if is_as_good or (is_guarded and (can_spare_a_trick or not winners)):
        return lowest(cards.here)
    return lowest(winners) or _honour_to_try(cards, rest, led) or lowest(cards.here)


def _with_a_winner_behind(cards: Holding, led: int) -> int:
    """The short hand's winner, or the queen from Q2 opposite A43; but low from K7, to run round to AJ5."""
    behind, top = highest(cards.there & ~cards.masters), highest(cards.here)
    is_short = cards.held < cards.opposite and top > led
    if top & cards.masters:
        has_a_tenace = behind > led and cards.above(behind) == 1
        return lowest(cards.here & cards.masters if is_short and not has_a_tenace else cards.here)
    is_now_or_never = is_short and cards.held == 2 and cards.above(top) == 1 and cards.above(behind) > 2
    return top if is_now_or_never else lowest(cards.here)


def _honour_to_try(cards: Holding, rest: Holding, led: int) -> int:
    """The king from K2, the jack from KJ2, or a cover of their honour. `rest` is without the card led."""
    beaters = beating(cards.here, led)
    if beaters and rest.above(highest(beaters)) <= 1:
        best = rest.equals(highest(beaters))
        next_best = highest(beaters & ~best)
        is_king_jack = best.bit_count() == 1 and next_best and rest.above(next_best) == 2
        return next_best if is_king_jack else lowest(best & beaters)
    is_high = cards.above(led) <= 1 and led > cards.there
    return lowest(beaters) if is_high else 0


def holds_up(line: Line, suit: Strain, cards: Holding) -> bool:
    """Whether the line lets the defenders have this round of their suit."""
    holder = max(cards.here, cards.there)
    return line.hold_up is not None and line.hold_up[0] is suit and holder.bit_count() > line.hold_up[1]


def trump_for(sight: Sight, suit: int, to_beat: int, is_last: bool) -> int:
    """The card to ruff with, or 0. It is a high one if an overruff is likely and the trumps can afford it."""
    trumps = sight.trumps
    able = beating(trumps.here, to_beat)
    is_in_danger = not is_last and (sight.suits[suit].missing < 4 or sight.is_out(1, suit))
    can_afford = trumps.tops > min(trumps.rounds_to_draw, trumps.length - 1) or trumps.held == 1
    return lowest(able & trumps.masters if is_in_danger and can_afford and able & trumps.masters else able)


def discard(sight: Sight, jobs: Jobs) -> tuple[Strain, int]:
    """The card that this hand can best spare."""
    best, least = sight.trump, 1000.0
    for suit in SUITS:
        cards = sight.suits[suit]
        if cards.here and suit is not sight.trump:
            worth = _worth(cards, jobs[suit], bool(sight.trumps.here), bool(sight.trumps.there))
            if worth < least:
                best, least = suit, worth
    return best, lowest(sight.suits[best].here)


@lru_cache(20_000)
def _worth(cards: Holding, job: Job | None, has_trumps: bool, can_be_ruffed: bool) -> float:
    """Of the lowest card here, roughly in tricks. A loser in a hand with trumps is worth less than nothing."""
    after = holding_of(cards.here ^ lowest(cards.here), cards.there, cards.out)
    worth = 2.0 * (cards.sure - after.sure)
    worth += (0.9 if job else 0.2) * (cards.with_an_even_break - after.with_an_even_break)
    if job in (Job.SET_UP, Job.DISCARD):
        worth += 0.3 + 0.5 * (cards.held == 1 or bool(cards.turned.finesse and not after.turned.finesse))
    if not has_trumps:
        is_the_link = (
            cards.there & cards.masters and cards.held < cards.opposite and (after.is_blocked or not after.here)
        )
        return worth + 0.7 * (cards.stoppers - after.stoppers) + 0.6 * bool(is_the_link) - 0.01 * cards.held
    if job is Job.RUFF and cards.held < cards.opposite and not lowest(cards.here) & cards.masters:
        return worth - 1  # It brings a ruff nearer.
    if job is Job.RUFF and cards.held == cards.opposite + 1:
        return worth + 0.5  # It is the card to be ruffed, and so a trick.
    saved = float(cards.losers - after.losers)
    if can_be_ruffed and cards.held > cards.opposite:
        saved *= 0.1 if job is Job.RUFF else 0.7
    return worth - 0.8 * saved - 0.5 * (cards.quick_losers - after.quick_losers) + 0.02 * cards.held
