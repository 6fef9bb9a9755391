"""Keeping to a line: the card that it calls for, with its reason."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import attrs

from bridge.model import Card
from bridge.model.cards import TEN
from bridge.play.bits import bit, card_of, lowest
from bridge.play.choice import Choice
from bridge.play.heuristics.declarer import follows, leads
from bridge.play.heuristics.declarer.combination import Combination
from bridge.play.heuristics.declarer.techniques import how
from bridge.play.heuristics.declarer.techniques import leads as techniques_of
from bridge.play.heuristics.rule import Maxim
from bridge.play.planning.holding import LONG
from bridge.play.planning.rehearsing.cashing import must_cash_out
from bridge.play.planning.rehearsing.following import holds_up
from bridge.play.planning.rehearsing.leading import next_lead
from bridge.play.planning.standing import LAST_TRICKS, Course, Standing, standing
from bridge.play.planning.steps import Job, Lead, Line, Step
from bridge.play.state import PlayState

FINESSE = "finesse"
"""The aim of the third card to a trick, when it completes one."""
_DUCK = Maxim("duck", "Duck a round of {suit}: a trick must be lost, and the top cards are wanted later.")
_HOLD_UP = Maxim(follows.hold_up.name, "Hold up, until one defender has no more {suit} to lead.")
_ENTRY = Maxim("keep-an-entry", "Play low, and win in the other hand: the high card here is an entry for later.")
_WIN = Maxim("win-by-the-plan", "Win this trick, and in this hand, as the plan needs.")
_LOW = Maxim("let-it-come-round", "Play low, and let the lead come round to the other hand.")
_TRY = Maxim("try-an-honour", "Try the honour now: it may win, or force out a higher one.")
_FINESSE = Maxim("lead-for-a-finesse", "Play {suit} from this side.")
_MAXIMS = {Job.DRAW: leads.DRAW_TRUMPS, Job.RUFF: leads.PREPARE_RUFF, Job.DISCARD: leads.QUICK_DISCARD}


class Planned(NamedTuple):
    choice: Choice
    aim: str
    """Empty if the line has nothing to say of this card."""


def standing_of(state: PlayState) -> Standing:
    course = Course(state.contract, state.auction, (state.own, state.dummys), state.play.cards, state.bidder)
    return standing(course.at_trick(len(state.play.tricks)))


def planned(state: PlayState, ranked: Sequence[Choice]) -> Planned | None:
    """The card that declarer's line calls for, if it calls for one. `ranked` is the rules of thumb's order."""
    if not state.declaring or len(state.distinct) == 1:
        return None
    found = None
    if state.tricks_left > LAST_TRICKS and (state.place == 1 or state.hand[state.led]):
        play = {1: _leading, 3: _third_hand}.get(state.place, _following)
        found = play(state, standing_of(state), ranked)
    if not found and ranked[0].rule in (follows.finesse.name, follows.let_it_run.name):
        return Planned(ranked[0], FINESSE)
    return found


def _is_as_good(state: PlayState, card: Card, other: Card) -> bool:
    return any(card in run and other in run for run in state.distinct)


def _leading(state: PlayState, now: Standing, ranked: Sequence[Choice]) -> Planned | None:
    """Once the steps are done, the winners and exits are left to the rules of thumb."""
    due = now.next_step
    change = f"{now.news}, so the plan is now to {due.aim if due else 'take the winners'}. " if now.news else ""
    if due is None:
        return Planned(attrs.evolve(ranked[0], reason=change + ranked[0].reason), "")
    sight = now.position.sight(state.seat)
    lead = next_lead(sight, now.line.steps)
    if lead.step is None and must_cash_out(sight):
        return Planned(leads.CASH_OUT.choice(card_of(lead.suit, lead.plan.led)), "take the winners")
    if lead.step != due:
        change += f"The {due.suit.word} have to wait{' until the other hand is in' * (lead.step is not None)}. "
    choice = _with_its_reason(state, lead, lead.step) if lead.step else ranked[0]
    return Planned(attrs.evolve(choice, reason=change + choice.reason), lead.step.aim if lead.step else "")


def _with_its_reason(state: PlayState, lead: Lead, step: Step) -> Choice:
    card = card_of(lead.suit, lead.plan.led)
    if lead.crosses:
        reason = f"{_way_across(lead)}: the {step.suit.word} are best played from the other hand."
        return Choice(card, reason, leads.CROSS.name)
    if lead.ruffs:
        is_the_short_hand = len(state.partner[state.trump]) <= len(state.hand[state.trump])
        return (leads.RUFF_LOSER if is_the_short_hand else leads.RUFF_OUT).choice(card)
    return _DUCK.choice(card) if lead.plan.ducks else _in_the_suit(state, lead, step)


def _way_across(lead: Lead) -> str:
    if lead.ruffs:
        return "Cross with a ruff"
    if lead.plan.led > lead.plan.third:
        return "Unblock before crossing"
    return f"Lead towards the {card_of(lead.suit, lead.plan.third).pretty}"


def _in_the_suit(state: PlayState, lead: Lead, step: Step) -> Choice:
    """The rules of thumb have the words for a card, if they mean the same by it as the line does."""
    suit, best = lead.suit, card_of(lead.suit, lead.plan.best)
    cards = Combination(state.hand[suit], state.partner[suit], state.unseen[suit])
    techniques, card = techniques_of(cards), card_of(suit, lead.plan.led)
    card = next((each for each in techniques if _is_as_good(state, each, card)), card)
    technique, wins = techniques.get(card), state.is_master(best)
    if technique is not None and technique.wins == wins:
        detail, maxim = how(cards, card, technique), leads.setting_up(cards, technique)
    else:
        detail, maxim = f"Lead towards the {best.pretty}." if best.rank > max(card.rank, TEN) else "", leads.SET_UP
    is_ready = wins and cards.sure > min(len(cards.here), len(cards.there))
    if step.job in _MAXIMS and (is_ready or step.job is not Job.DISCARD):
        maxim = _MAXIMS[step.job]
    elif step.leader is state.seat and not wins:
        maxim = _FINESSE
    choice = maxim.choice(card, "" if maxim.is_true(state, card) else "Play {suit}.")
    return attrs.evolve(choice, reason=f"{choice.reason} {detail}".strip())


def _third_hand(state: PlayState, now: Standing, ranked: Sequence[Choice]) -> Planned | None:
    """The duck, the finesse or the entry that the lead was for, if second hand has played low."""
    sight = now.position.sight(state.seat.partner)
    lead, (led, second) = next_lead(sight, now.line.steps), state.trick.cards
    cards, plan = sight.suits[led.suit], lead.plan
    if lead.step is None or lead.suit is not led.suit or not cards.equals(plan.led) & bit(led.rank):
        return None
    card = card_of(led.suit, plan.third)
    if plan.ducks:
        return Planned(_DUCK.choice(card), f"duck a round of {led.suit.word}")
    is_low = second.suit is led.suit and bit(second.rank) < plan.best
    if not is_low or _is_as_good(state, card, ranked[0].card):
        return None
    if plan == lead.step.way.finesse(cards) and (caught := lowest(cards.catches(plan))):
        rule = follows.finesse if card.rank > led.rank else follows.let_it_run
        return Planned(rule.choice(card, f"Finesse against the {card_of(led.suit, caught).pretty}."), FINESSE)
    if state.is_master(card) and card.rank > led.rank:
        return Planned(_WIN.choice(card), f"win with the {card.pretty}")
    return None


def _following(state: PlayState, now: Standing, ranked: Sequence[Choice]) -> Planned | None:
    """A hold-up, or what the line says of the opening lead."""
    natural, low = ranked[0], state.legal[-1]
    would_hold_up = natural.rule == follows.hold_up.name
    if holds_up(now.line, state.led, now.position.suits[state.led]):
        is_a_choice = (would_hold_up or state.is_master(natural.card)) and not state.is_master(low)
        return Planned(_HOLD_UP.choice(low), "hold up") if is_a_choice else None
    is_the_opening_suit = state.led is now.position.attacked
    if would_hold_up and is_the_opening_suit and (not state.play.tricks or now.line.hold_up):
        return Planned(_WIN.choice(state.beaters[-1]), "win this trick")
    return _second_hand(state, now.line, natural) if state.place == 2 and now.line.second_hand else None


def _second_hand(state: PlayState, line: Line, natural: Choice) -> Planned:
    card = card_of(state.led, line.second_hand)
    can_win_in_either = state.masters(state.legal) and state.masters(state.partner[state.led])
    has_a_long_suit = any(len(state.hand[step.suit]) >= LONG for step in line.steps if step.job is Job.SET_UP)
    if card is state.legal[-1] and not state.is_master(card) and can_win_in_either and has_a_long_suit:
        return Planned(_ENTRY.choice(card), f"keep the {state.legal[0].pretty} as an entry")
    if _is_as_good(state, card, natural.card):
        return Planned(natural, "")
    if state.is_master(card):
        return Planned(_WIN.choice(card), f"win with the {card.pretty}")
    if card is not state.legal[-1]:
        return Planned(_TRY.choice(card), f"play the {card.pretty}")
    return Planned(_LOW.choice(card), "play low")
