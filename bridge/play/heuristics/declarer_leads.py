"""Declarer on lead, in either hand: the plan speaks for a suit, and the holding for a card of it."""

from collections.abc import Iterator
from itertools import chain

from bridge.model import SUITS_DOWN, Strain
from bridge.play.choice import Choice
from bridge.play.heuristics.plan import Plan
from bridge.play.heuristics.rule import Maxim
from bridge.play.heuristics.techniques import HOW, Technique, holding_features, leads
from bridge.play.heuristics.weights import Candidate, Features, weighed
from bridge.play.state import PlayState

DRAW_TRUMPS = Maxim("draw-trumps", "Draw trumps, so that the defenders cannot ruff a winner.")
RUFF_LOSER = Maxim("ruff-in-the-short-hand", "Ruff a loser in the hand with fewer trumps, which gains a trick.")
RUFF_OUT = Maxim("ruff-a-loser", "Lead {suit} for the other hand to ruff.")
PREPARE_RUFF = Maxim("prepare-a-ruff", "Play {suit}, so that the losers can be ruffed in the short hand.")
QUICK_DISCARD = Maxim("take-a-discard", "Play the winners in {suit}, to throw a loser on them.")
SET_UP = Maxim("set-up-a-suit", "Work on {suit}, where there are tricks to be set up.")
CASH_OUT = Maxim("cash-out", "There are enough winners for the contract, so take them.")
CASH = Maxim("cash-winners", "Take the winners in {suit}.")
UNBLOCK = Maxim("unblock-first", "Unblock the {suit}.")
CROSS = Maxim("cross-over", "Cross to the other hand, to lead towards the honours in this one.")
GO_ON = Maxim("finish-the-suit", "Go on with {suit}: finish one job before starting another.")
EXIT = Maxim("exit", "Lead {suit}, where it costs least.")

_WORTH_SETTING_UP = 0.3
"""The part of a trick that a suit must promise."""


def _trump_features(plan: Plan, wins: bool) -> Features:
    trumps = plan.trumps
    yield "trumps-are-drawn", not trumps.out
    if trumps.out:
        yield DRAW_TRUMPS, len(trumps.ours) > len(trumps.out) or trumps.runs
        yield "draws-with-top-trumps", trumps.runs and wins
        yield "draws-from-length", len(trumps.here) > 2 and plan.ruffs < 2
        yield "ruffs-come-first", plan.must_ruff_first
        yield "takes-the-last-ruffing-trump", min(len(trumps.here), len(trumps.there)) == 1 and plan.ruffs > 0
        yield "no-ruffs-to-take", not plan.ruffs
        yield "only-their-master-is-out", len(trumps.out) == 1 and not trumps.tops
        yield "loses-the-lead-before-a-discard", not wins and plan.has_a_discard
        yield "short-of-trumps", trumps.length <= (len(trumps.out) + 1) // 2


def _ruffing_features(plan: Plan, suit: Strain, wins: bool) -> Features:
    cards, trumps = plan.suits[suit], plan.trumps
    if not cards.there and trumps.there and not wins:
        yield (RUFF_OUT if plan.short_here else RUFF_LOSER), 1
        yield "may-be-overruffed", bool(trumps.out) and len(cards.out) < 3
        yield "shortens-the-long-trumps", plan.short_here and trumps.length <= len(trumps.out)
    elif plan.losers_to_ruff(suit) and cards.there:
        yield PREPARE_RUFF, 1
        yield "opens-the-way-for-a-ruff", not plan.entries_there
    yield QUICK_DISCARD, wins and plan.gives_a_discard(suit)
    yield "gives-up-a-trick-before-a-discard", not cards.tops and bool(cards.there) and plan.has_a_discard
    yield "both-should-follow", plan.shorter_defender(suit) > 1.2 and len(cards.here) > len(cards.there) + 1
    yield "trumps-are-nearly-drawn", len(trumps.out) < 3 and len(cards.ours) >= len(cards.out)
    if trumps.out:
        yield "winner-may-be-ruffed", wins and len(cards.out) < 5
        yield "winner-meets-a-void", wins and plan.shorter_defender(suit) < 1
        yield "side-finesse-with-trumps-out", not wins and bool(cards.finesse_card(cards.there))
        yield "runs-into-a-ruff", plan.state.they_ruff(suit)


def _side_suit_features(plan: Plan, suit: Strain, wins: bool) -> Features:
    state, cards, gain = plan.state, plan.suits[suit], plan.gain(suit)
    is_ruffed = not cards.there and bool(plan.trumps.there) and not wins
    yield SET_UP, min(gain, 2) if gain > _WORTH_SETTING_UP and not is_ruffed else 0
    yield "best-suit-to-set-up", gain > _WORTH_SETTING_UP and gain == max(map(plan.gain, state.side_suits))
    yield CASH, wins and cards.runs and not plan.trumps.out
    yield CASH_OUT, wins and plan.winners >= state.need > 0 and not plan.trumps.out
    yield "their-suit", suit in plan.their_suits
    yield "sets-up-too-late", not wins and gain > 0.9 and plan.quick_losers > 4
    if not state.notrump:
        yield from _ruffing_features(plan, suit, wins)


def _entry_features(plan: Plan, suit: Strain, technique: Technique) -> Features:
    cards, wins, crosses = plan.suits[suit], technique.wins, technique.crosses
    to_the_long_hand = plan.entries_here if len(cards.here) > len(cards.there) else plan.entries_there
    short_hand_wins = crosses == (len(cards.there) < len(cards.here))
    yield UNBLOCK, wins and cards.is_blocked and short_hand_wins and suit is not plan.state.trump
    yield CROSS, crosses and any(plan.is_better_led_from_there(other) for other in SUITS_DOWN if other is not suit)
    yield "can-be-led-from-the-other-hand", plan.entries_there > 0 and plan.is_better_led_from_there(suit)
    yield "spends-the-last-entry", wins and plan.is_last_entry(suit, crosses)
    yield "singleton-winner", wins and len(cards.here) == 1 and len(cards.there) > 1
    yield "last-time-in-this-hand", wins and not crosses and not plan.entries_here
    yield "finesses-while-here", plan.entries_here < 2 and technique in (Technique.TOWARDS, Technique.RUN)
    yield "strong-suit-while-here", plan.entries_here < 2 and cards.standing(cards.here)[2] < 2
    yield "long-suit-while-there-is-an-entry", plan.entries_there < 2 and len(cards.ours) > len(cards.out) + 1
    yield "no-entry-to-the-long-cards", not wins and not to_the_long_hand


def _plan_features(plan: Plan, suit: Strain, technique: Technique) -> Features:
    state, cards, wins = plan.state, plan.suits[suit], technique.wins
    yield from _trump_features(plan, wins) if suit is state.trump else _side_suit_features(plan, suit, wins)
    yield from _entry_features(plan, suit, technique)
    behind = state.likely_length(state.seat.right, suit) - state.likely_length(state.seat.left, suit)
    yield "into-their-length", behind > 1.4 and bool(cards.there)
    yield "loses-the-lead-with-a-suit-open", not wins and plan.quick_losers > 2
    yield "loses-the-lead-with-tricks-to-spare", not wins and plan.winners >= state.tricks_left - 1
    yield GO_ON, suit is plan.last_suit and not cards.runs and plan.gain(suit) > _WORTH_SETTING_UP


def candidates(state: PlayState) -> Iterator[Candidate]:
    plan = Plan(state)
    for suit in SUITS_DOWN:
        cards = plan.suits[suit]
        for card, technique in leads(cards).items() if cards.here else ():
            features = dict(chain(holding_features(cards, card, technique), _plan_features(plan, suit, technique)))
            is_idle = technique is Technique.FORCE and not plan.gain(suit)
            yield Candidate(
                card, features, _plain_reason(plan, suit, technique), "" if is_idle else HOW.get(technique, "")
            )


def _plain_reason(plan: Plan, suit: Strain, technique: Technique) -> Maxim:
    if suit is plan.state.trump and plan.trumps.out:
        return DRAW_TRUMPS
    return CASH if technique.wins else SET_UP if plan.gain(suit) > _WORTH_SETTING_UP else EXIT


def follow_the_plan(state: PlayState) -> Iterator[Choice]:
    return weighed(state, candidates(state))


RULES = (follow_the_plan,)
