"""Keeping to a line: how it stands at each trick, and the card that it calls for."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from bridge.model import Card, Contract, Seat
from bridge.play.choice import Choice
from bridge.play.heuristics.declarer import follows, leads
from bridge.play.heuristics.declarer.combination import Combination
from bridge.play.heuristics.declarer.techniques import Technique, how
from bridge.play.heuristics.declarer.techniques import leads as techniques_of
from bridge.play.heuristics.rule import Maxim
from bridge.play.planning.line import Line, line_for
from bridge.play.planning.steps import Job, Step
from bridge.play.planning.table import Table
from bridge.play.public_facts import public_history
from bridge.play.state import PlayState, above

_LAST_TRICKS = 4
"""So near the end there is nothing left to put in order."""
_HOLD_UP = Maxim("hold-up", "Hold up the only stopper, until one defender has no more {suit} to lead.")
_DUCK = Maxim("duck", "Duck a round of {suit}, and keep the top cards as the way to the long ones.")
_FINESSE = Maxim("lead-for-a-finesse", "Play {suit} from this side, as planned.")
_MAXIMS = {
    Job.DRAW: leads.DRAW_TRUMPS,
    Job.RUFF: leads.PREPARE_RUFF,
    Job.DISCARD: leads.QUICK_DISCARD,
    Job.SET_UP: leads.SET_UP,
    Job.FINESSE: _FINESSE,
}


class Standing(NamedTuple):
    table: Table
    line: Line
    change: str = ""
    """A sentence, if the line is not the one that was being followed."""

    @property
    def next_lead(self) -> Step | None:
        """The step that the next lead is for. Winners and overtricks are left to the rules of thumb."""
        steps = (step for step in self.line.steps if step.job in _MAXIMS and not step.is_extra)
        return next(steps, None)


class Planned(NamedTuple):
    choice: Choice
    aim: str


def standing(contract: Contract, dealt: tuple[int, int], played: Sequence[Card]) -> Standing:
    """As this trick began. The line is made at the first trick, and looked at again at each of declarer's leads."""
    history, side = public_history(contract, dealt[1], played), contract.declarer.side
    last = len(played) // 4 * 4
    found = None
    for start in range(0, last + 1, 4):
        is_ours = history[start].trick.leader.side is side
        if is_ours or start in (0, last):
            facts = history[start if is_ours else min(start + 1, len(played))]
            found = _looked_at_again(found, Table.of(facts, dealt))
    assert found
    return found


def _looked_at_again(before: Standing | None, table: Table) -> Standing:
    if before is None:
        return Standing(table, line_for(table))
    order = [step.suit for step in before.line.steps if step.job in _MAXIMS]
    line = line_for(table, frozenset(order))
    news = _news(before.table, table)
    if not news:
        line = line._replace(steps=tuple(sorted(line.steps, key=lambda step: _place(step, order))))
    step = Standing(table, line).next_lead
    kept = [suit for suit in order if any(each.suit is suit and each.job in _MAXIMS for each in line.steps)]
    if step is None or kept[:1] == [step.suit]:
        return Standing(table, line)
    return Standing(table, line, f"{news or 'The tricks so far change the count'}, so the plan is now to {step.aim}.")


def _place(step: Step, order: Sequence[object]) -> int:
    """Steps keep their order. A new one comes after them, and before the winners."""
    if step.job not in _MAXIMS:
        return -1 if step.job is Job.HOLD_UP else len(order) + 1
    return order.index(step.suit) if step.suit in order else len(order)


def _news(before: Table, now: Table) -> str:
    """What has happened that may upset a line."""
    for seat, suit in sorted(now.voids - before.voids):
        if seat.side is not now.main.side and now.suits[suit].out:
            return f"{seat.word} has shown out of {suit.word}"
    if now.spare < before.spare and now.needed:
        return "The defenders have been in"
    return ""


def planned(state: PlayState, ranked: Sequence[Choice]) -> Planned | None:
    """The card that declarer's line calls for, if it calls for one. `ranked` is the rules of thumb's order."""
    if not state.declaring or len(state.distinct) == 1:
        return None
    if ranked[0].rule in (follows.finesse.name, follows.let_it_run.name):
        return Planned(ranked[0], "finesse")
    if state.tricks_left <= _LAST_TRICKS or not (state.place == 1 or state.hand[state.led]):
        return None
    now = standing(state.contract, (state.own, state.dummys), state.play.cards)
    if state.place == 3:
        return _ducking(state, now.next_lead)
    if state.place > 1:
        return _following(state, now.line, ranked[0])
    if not (step := now.next_lead) or not (choice := _lead_for(state, now.table, step, ranked)):
        return None
    return Planned(Choice(choice.card, f"{now.change} {choice.reason}".strip(), choice.rule), step.aim)


def _ducking(state: PlayState, step: Step | None) -> Planned | None:
    is_long_hand = len(state.legal) > len(state.partner[state.led]) + 1
    if step and step.ducks and step.suit is state.led and is_long_hand and not state.is_master(state.legal[-1]):
        return Planned(_DUCK.choice(state.legal[-1]), f"duck a round of {step.suit.word}")
    return None


def _following(state: PlayState, line: Line, natural: Choice) -> Planned | None:
    """A hold-up, or winning in the hand that is not needed later."""
    low = state.legal[-1]
    is_winner_opposite = state.place == 2 and bool(state.masters(state.partner[state.led]))
    for step in line.steps:
        if step.job is Job.HOLD_UP and state.is_master(natural.card) and not state.is_master(low):
            return Planned(_HOLD_UP.choice(low), step.aim)
        if not (step.entry and step.entry.suit is state.led and is_winner_opposite and state.sure_winners):
            continue
        aim = f"keep the {step.entry.pretty} as the entry to the {step.suit.word}"
        if step.entry not in state.legal:
            return Planned(Choice(state.sure_winners[-1], f"Win in this hand, and {aim}.", "keep-an-entry"), aim)
        if low is not step.entry:
            return Planned(Choice(low, f"Win in the other hand, and {aim}.", "keep-an-entry"), aim)
    return None


def _lead_for(state: PlayState, table: Table, step: Step, ranked: Sequence[Choice]) -> Choice | None:
    if step.leader is state.seat.partner or not state.hand[step.suit]:
        return _crossing(state, table, step)
    if step.ducks and not state.is_master(lowest := state.hand[step.suit][-1]):
        is_long_hand = len(state.hand[step.suit]) > len(state.partner[step.suit])
        return (_DUCK if is_long_hand else leads.SET_UP).choice(lowest)
    cards = Combination(state.hand[step.suit], state.partner[step.suit], state.unseen[step.suit])
    techniques = techniques_of(cards)
    in_suit = [choice for choice in ranked if choice.card in techniques]
    apt = [choice for choice in in_suit if _serves(step, cards, techniques[choice.card])] or in_suit
    card, maxim = apt[0].card, _MAXIMS[step.job]
    if step.job is Job.RUFF and not cards.there and not state.is_master(card):
        return leads.RUFF_LOSER.choice(card)
    choice = maxim.choice(card)
    return Choice(card, f"{choice.reason} {how(cards, card, techniques[card])}".strip(), choice.rule)


def _serves(step: Step, cards: Combination, technique: Technique) -> bool:
    if step.leader is not None:
        return technique in (Technique.TOWARDS, Technique.RUN)
    if step.job is Job.RUFF and not cards.there:
        return not technique.wins
    return technique.wins or step.job is not Job.DISCARD


def _crossing(state: PlayState, table: Table, step: Step) -> Choice | None:
    other: Seat = state.seat.partner
    entries = table.entries(other, but=step.suit) or table.entries(other)
    for entry in entries:
        is_safe = not above(state.unseen[entry.suit], entry) and not state.they_ruff(entry.suit)
        if is_safe and entry is not step.entry:
            reason = f"Cross to the {entry.pretty}, to lead {step.suit.word} from the other hand."
            return Choice(state.hand[entry.suit][-1], reason, leads.CROSS.name)
    return None
