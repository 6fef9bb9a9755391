"""Declarer on lead, in either hand: the count speaks for a suit, and the holding for a card of it."""

from collections.abc import Iterator
from itertools import chain

import attrs

from bridge.model import SUITS_DOWN, Card, Strain
from bridge.play.choice import Choice
from bridge.play.heuristics.declarer.combination import Combination
from bridge.play.heuristics.declarer.count import Count
from bridge.play.heuristics.declarer.techniques import Technique, holding_features, how, leads
from bridge.play.heuristics.rule import Maxim
from bridge.play.heuristics.weights import Candidate, Features, weighed
from bridge.play.inference.reading import reading
from bridge.play.state import PlayState


def _is_work(state: PlayState, card: Card) -> bool:
    """Cashing a winner sets nothing up, unless there are long cards behind it."""
    cards = Combination(state.hand[card.suit], state.partner[card.suit], state.unseen[card.suit])
    is_for_a_discard = state.is_master(card) and not cards.there and not state.notrump
    has_long_cards = cards.length > 2 or not state.is_master(card)
    return cards.sure < cards.length and has_long_cards and not is_for_a_discard


def _has_winners_to_come(state: PlayState, card: Card) -> bool:
    return bool(state.masters(max(state.hand[card.suit], state.partner[card.suit], key=len)))


def _can_be_made(state: PlayState, card: Card) -> bool:
    """Winners are not enough if this card leaves some of them in a hand that cannot be reached."""
    count = Count(state)
    left_here = any(state.masters(state.hand[suit]) for suit in state.side_suits if suit is not card.suit)
    strands_these = not state.is_master(card) and left_here and not count.entries_here
    return state.need <= state.tricks_left and not strands_these


DRAW_TRUMPS = Maxim("draw-trumps", "Draw trumps, so that the defenders cannot ruff a winner.")
RUFF_LOSER = Maxim("ruff-in-the-short-hand", "Lead a loser in {suit}, to ruff it in the other hand.")
RUFF_OUT = Maxim("ruff-a-loser", "Lead {suit} for the other hand to ruff.")
PREPARE_RUFF = Maxim("prepare-a-ruff", "Play {suit}, so that the losers can be ruffed.")
QUICK_DISCARD = Maxim("take-a-discard", "Play the winners in {suit}, to throw a loser on them.")
SET_UP = Maxim("set-up-a-suit", "Work on {suit}, where there are tricks to be set up.", is_true=_is_work)
TEST = attrs.evolve(SET_UP, sentence="Start the {suit} with a top card, to see how they lie.")
TRY = attrs.evolve(SET_UP, sentence="Try for an extra trick in {suit}.")
CASH_OUT = Maxim("cash-out", "There are enough winners for the contract, so take them.", is_true=_can_be_made)
CASH = Maxim("cash-winners", "Take the winners in {suit}.")
UNBLOCK = Maxim("unblock-first", "Unblock the {suit}.", is_true=_has_winners_to_come)
CROSS = Maxim("cross-over", "Cross to the other hand, to lead towards the honours in this one.")
GO_ON = Maxim("finish-the-suit", "Go on with {suit}: finish one job before starting another.", is_true=_is_work)
EXIT = Maxim("exit", "Lead {suit}, where it costs least.")

_WORTH_SETTING_UP = 0.3
"""The part of a trick that a suit must promise."""


def _trump_features(count: Count, wins: bool) -> Features:
    trumps = count.trumps
    yield "trumps-are-drawn", not trumps.out
    if trumps.out:
        yield DRAW_TRUMPS, len(trumps.ours) > len(trumps.out) or trumps.runs
        yield "draws-with-top-trumps", trumps.runs and wins
        yield "draws-from-length", len(trumps.here) > 2 and count.ruffs < 2
        yield "ruffs-come-first", count.must_ruff_first
        yield "takes-the-last-ruffing-trump", min(len(trumps.here), len(trumps.there)) == 1 and count.ruffs > 0
        yield "no-ruffs-to-take", not count.ruffs
        yield "only-their-master-is-out", len(trumps.out) == 1 and not trumps.tops
        yield "loses-the-lead-before-a-discard", not wins and count.has_a_discard
        yield "short-of-trumps", trumps.length <= (len(trumps.out) + 1) // 2


def _ruffing_features(count: Count, suit: Strain, wins: bool) -> Features:
    cards, trumps = count.suits[suit], count.trumps
    if not cards.there and trumps.there and not wins:
        yield (RUFF_OUT if count.short_here else RUFF_LOSER), 1
        yield "may-be-overruffed", bool(trumps.out) and len(cards.out) < 3
        yield "shortens-the-long-trumps", count.short_here and trumps.length <= len(trumps.out)
    elif count.losers_to_ruff(suit) and cards.there:
        yield PREPARE_RUFF, 1
        yield "opens-the-way-for-a-ruff", not count.entries_there
    yield QUICK_DISCARD, wins and count.gives_a_discard(suit)
    yield "gives-up-a-trick-before-a-discard", not cards.tops and bool(cards.there) and count.has_a_discard
    yield "both-should-follow", count.shorter_defender(suit) > 1.2 and len(cards.here) > len(cards.there) + 1
    yield "trumps-are-nearly-drawn", len(trumps.out) < 3 and len(cards.ours) >= len(cards.out)
    if trumps.out:
        yield "winner-may-be-ruffed", wins and len(cards.out) < 5
        yield "winner-meets-a-void", wins and count.shorter_defender(suit) < 1
        yield "side-finesse-with-trumps-out", not wins and bool(cards.finesse_card(cards.there))
        yield "chance-of-a-ruff", sum(reading(count.state).ruffs(seat, suit) for seat in count.state.hidden)
        yield "runs-into-a-ruff", count.state.they_ruff(suit)


def setting_up(cards: Combination, technique: Technique) -> Maxim:
    """The maxim in the words that suit the lead."""
    if technique.wins:
        return TEST
    is_short = cards.length <= cards.rounds_to_draw
    return TRY if is_short and technique in (Technique.TOWARDS, Technique.RUN) else SET_UP


def _side_suit_features(count: Count, suit: Strain, technique: Technique) -> Features:
    state, cards, gain, wins = count.state, count.suits[suit], count.gain(suit), technique.wins
    is_ruffed = not cards.there and bool(count.trumps.there) and not wins
    yield setting_up(cards, technique), min(gain, 2) if gain > _WORTH_SETTING_UP and not is_ruffed else 0
    yield "best-suit-to-set-up", gain > _WORTH_SETTING_UP and gain == max(map(count.gain, state.side_suits))
    yield CASH, wins and cards.runs and not count.trumps.out
    yield CASH_OUT, wins and count.winners >= state.need > 0 and not count.trumps.out
    yield "their-suit", suit in count.their_suits
    yield "sets-up-too-late", not wins and gain > 0.9 and count.quick_losers > 4
    if state.notrump:
        can_gain = max(count.gain(other) for other in state.side_suits if other is not suit) > _WORTH_SETTING_UP
        yield "cashes-before-setting-up", wins and can_gain and count.winners < state.need and not gain
    else:
        yield from _ruffing_features(count, suit, wins)


def _entry_features(count: Count, suit: Strain, technique: Technique) -> Features:
    cards, wins, crosses = count.suits[suit], technique.wins, technique.crosses
    to_the_long_hand = count.entries_here if len(cards.here) > len(cards.there) else count.entries_there
    short_hand_wins = crosses == (len(cards.there) < len(cards.here))
    yield UNBLOCK, wins and cards.is_blocked and short_hand_wins and suit is not count.state.trump
    yield CROSS, crosses and any(count.is_better_led_from_there(other) for other in SUITS_DOWN if other is not suit)
    yield "can-be-led-from-the-other-hand", count.entries_there > 0 and count.is_better_led_from_there(suit)
    yield "spends-the-last-entry", wins and count.is_last_entry(suit, crosses)
    yield "singleton-winner", wins and len(cards.here) == 1 and len(cards.there) > 1
    yield "last-time-in-this-hand", wins and not crosses and not count.entries_here
    yield "finesses-while-here", count.entries_here < 2 and technique in (Technique.TOWARDS, Technique.RUN)
    yield "strong-suit-while-here", count.entries_here < 2 and cards.standing(cards.here)[2] < 2
    yield "long-suit-while-there-is-an-entry", count.entries_there < 2 and len(cards.ours) > len(cards.out) + 1
    yield "no-entry-to-the-long-cards", not wins and not to_the_long_hand


def _plan_features(count: Count, suit: Strain, technique: Technique) -> Features:
    state, cards, wins = count.state, count.suits[suit], technique.wins
    yield from _trump_features(count, wins) if suit is state.trump else _side_suit_features(count, suit, technique)
    yield from _entry_features(count, suit, technique)
    behind = state.likely_length(state.seat.right, suit) - state.likely_length(state.seat.left, suit)
    yield "into-their-length", behind > 1.4 and bool(cards.there)
    yield "loses-the-lead-with-a-suit-open", not wins and count.quick_losers > 2
    yield "loses-the-lead-with-tricks-to-spare", not wins and count.winners >= state.tricks_left - 1
    yield GO_ON, suit is count.last_suit and not cards.runs and count.gain(suit) > _WORTH_SETTING_UP


def candidates(state: PlayState) -> Iterator[Candidate]:
    count = Count(state)
    for suit in SUITS_DOWN:
        cards = count.suits[suit]
        for card, technique in leads(cards).items() if cards.here else ():
            features = dict(chain(holding_features(cards, card, technique), _plan_features(count, suit, technique)))
            is_idle = technique is Technique.FORCE and not count.gain(suit)
            yield Candidate(
                card, features, _plain_reason(count, suit, technique), "" if is_idle else how(cards, card, technique)
            )


def _plain_reason(count: Count, suit: Strain, technique: Technique) -> Maxim:
    if suit is count.state.trump and count.trumps.out:
        return DRAW_TRUMPS
    if technique.wins:
        return CASH
    return setting_up(count.suits[suit], technique) if count.gain(suit) > _WORTH_SETTING_UP else EXIT


def best_lead(state: PlayState) -> Iterator[Choice]:
    return weighed(state, candidates(state))


RULES = (best_lead,)
