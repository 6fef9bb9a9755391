"""Keeping to a line: how it stands at each trick, and the card that it calls for."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from bridge.model import SUITS, Card, Contract, Seat, Strain
from bridge.play.choice import Choice
from bridge.play.heuristics.declarer import follows, leads
from bridge.play.heuristics.declarer.combination import Combination
from bridge.play.heuristics.declarer.techniques import Technique, how
from bridge.play.heuristics.declarer.techniques import leads as techniques_of
from bridge.play.heuristics.rule import Maxim
from bridge.play.planning.line import Line, hold_up, line_for
from bridge.play.planning.steps import Job, Step
from bridge.play.planning.table import Table
from bridge.play.planning.their_lead import ways_to_play
from bridge.play.public_facts import public_history
from bridge.play.state import PlayState, above

FINESSE = "finesse"
"""The aim of the third card to a trick, when it completes one."""
_LAST_TRICKS = 4
"""So near the end there is nothing left to put in order."""
_HOLD_UP = Maxim("hold-up", "Hold up the only stopper, until one defender has no more {suit} to lead.")
_DUCK = Maxim("duck", "Duck a round of {suit}, and keep the top cards as the way to the long ones.")
_ENTRY = Maxim("keep-an-entry", "Keep the entry to the long suit.")
_FINESSE = Maxim("lead-for-a-finesse", "Play {suit} from this side.")
_MAXIMS = {
    Job.DRAW: leads.DRAW_TRUMPS,
    Job.RUFF: leads.PREPARE_RUFF,
    Job.DISCARD: leads.QUICK_DISCARD,
    Job.SET_UP: leads.SET_UP,
    Job.FINESSE: _FINESSE,
}


class Standing(NamedTuple):
    now: Table
    """As the trick began."""
    table: Table
    """What the line is for: the same, or as it will be once a defender's lead is dealt with."""
    line: Line
    change: str = ""
    """A sentence, if the line is not the one that was being followed."""

    @property
    def leads(self) -> list[Step]:
        """The steps that the next leads are for. Winners and overtricks are left to the rules of thumb."""
        return [step for step in self.line.steps if step.job in _MAXIMS and not step.is_extra]

    @property
    def next_lead(self) -> Step | None:
        return next(iter(self.leads), None)


class Planned(NamedTuple):
    choice: Choice
    aim: str
    """Empty if the line has nothing to say of this card."""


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


def _fresh(now: Table, begun: frozenset[Strain]) -> Standing:
    """Where either hand can win a defender's lead, the one that leaves the better line does."""
    ways = [Standing(now, table, line_for(table, begun)) for table in ways_to_play(now)]
    best = max(ways, key=lambda way: (-way.line.lacking, round(way.line.chance, 1)))
    if now.is_notrump and (step := hold_up(now, best.line)):
        return best._replace(line=best.line._replace(steps=(step, *best.line.steps)))
    return best


def _looked_at_again(before: Standing | None, now: Table) -> Standing:
    order = [step.suit for step in before.leads] if before else []
    found = _fresh(now, frozenset(order))
    if before is None:
        return found
    if not (news := _news(before.table, now)):
        steps = tuple(sorted(found.line.steps, key=lambda step: _place(step, order)))
        found = found._replace(line=found.line._replace(steps=steps))
    return found._replace(change=_change(before, found, news or "The tricks so far change the count"))


def _change(before: Standing, after: Standing, news: str) -> str:
    """Nothing is said if the next step is the first of the old ones that has yet to be done."""
    left = {step.suit for step in after.leads}
    untouched = {suit for suit in SUITS if before.table.suits[suit].ours == after.now.suits[suit].ours}
    due = next((step for step in before.leads if step.suit in left | untouched), None)
    step = after.next_lead
    if (due and due.suit) == (step and step.suit):
        return ""
    if step:
        return f"{news}, so the plan is now to {step.aim}."
    return f"{news}, so the plan for the {due.suit.word} is dropped." if due else ""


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
        return Planned(ranked[0], FINESSE)
    if state.tricks_left <= _LAST_TRICKS or not (state.place == 1 or state.hand[state.led]):
        return None
    now = standing(state.contract, (state.own, state.dummys), state.play.cards)
    if state.place == 3:
        return _ducking(state, now.next_lead)
    if state.place > 1:
        return _following(state, now, ranked[0])
    choice, aim, remarks = ranked[0], "", [now.change]
    for step in now.leads:
        if found := _lead_for(state, now.table, step, ranked):
            choice, aim = found, step.aim
            break
        if step.suit is not choice.card.suit:
            remarks.append(f"The {step.suit.word} have to wait until the other hand is in.")
    return Planned(Choice(choice.card, " ".join(filter(None, [*remarks[:2], choice.reason])), choice.rule), aim)


def _ducking(state: PlayState, step: Step | None) -> Planned | None:
    is_long_hand = len(state.legal) > len(state.partner[state.led]) + 1
    if step and step.ducks and step.suit is state.led and is_long_hand and not state.is_master(state.legal[-1]):
        return Planned(_DUCK.choice(state.legal[-1]), f"duck a round of {step.suit.word}")
    return None


def _following(state: PlayState, now: Standing, natural: Choice) -> Planned | None:
    """A hold-up, or winning in the hand that is not needed later."""
    low, first = state.legal[-1], now.line.steps[0]
    if first.job is Job.HOLD_UP and state.is_master(natural.card) and not state.is_master(low):
        return Planned(_HOLD_UP.choice(low), first.aim)
    step = next((step for step in now.line.steps if step.entry and step.entry.suit is state.led), None)
    if state.place != 2 or not (step and step.entry and state.masters(state.legal)):
        return None
    aim = f"keep the {step.entry.pretty} as the entry to the {step.suit.word}"
    if step.entry not in state.legal:
        return Planned(_ENTRY.choice(state.masters(state.legal)[-1], f"Win in this hand, and {aim}."), aim)
    can_win_opposite = state.masters(state.partner[state.led]) and low is not step.entry
    return Planned(_ENTRY.choice(low, f"Play low, and {aim}."), aim) if can_win_opposite else None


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
    card = apt[0].card
    maxim = leads.setting_up(cards, techniques[card]) if step.job is Job.SET_UP else _MAXIMS[step.job]
    if step.job is Job.RUFF and not cards.there and not state.is_master(card):
        return leads.RUFF_LOSER.choice(card)
    choice = maxim.choice(card, "" if maxim.is_true(state, card) else "Play {suit}.")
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
        cards = table.suits[entry.suit]
        spoils_a_finesse = cards.tops == 1 and cards.finesse_card(state.partner[entry.suit])
        if is_safe and entry is not step.entry and not spoils_a_finesse:
            reason = f"Lead towards the {entry.pretty}: the {step.suit.word} are best played from that side."
            return Choice(state.hand[entry.suit][-1], reason, leads.CROSS.name)
    return None
