"""The reason for a calculated card: what it does, and the contract's chance if that is what decided."""

import attrs

from bridge.model import Card
from bridge.play.choice import Choice
from bridge.play.english import percent
from bridge.play.explain.what_a_card_does import what_it_does
from bridge.play.heuristics.declarer.leads import CROSS
from bridge.play.planning.keeping import FINESSE, Planned
from bridge.play.search.calculation import Verdict
from bridge.play.search.trials import Trials
from bridge.play.state import PlayState

CALCULATION = "calculation"
_DECISIVE = 0.1
"""The gain in the chance of making or beating the contract that is worth a figure; half as much, for a safety play."""


def _chance(state: PlayState, trials: Trials, card: Card) -> float:
    return trials.mean(trials.taken(card) >= state.need)


def _figure(state: PlayState, trials: Trials, card: Card, rival: Card) -> str:
    ours, theirs = _chance(state, trials, card), _chance(state, trials, rival)
    costs_tricks = trials.mean(trials.taken(card)) < trials.mean(trials.taken(rival))
    if ours - theirs < (_DECISIVE / 2 if costs_tricks else _DECISIVE):
        return ""
    verb = "making" if state.declaring else "beating"
    if not trials.is_complete:  # A sample proves no certainty.
        ours, theirs = min(ours, 0.999), max(theirs, 0.001)
    figure = (
        f" The chance of {verb} the contract is {percent(ours)}, against {percent(theirs)} with the {rival.pretty}."
    )
    if not costs_tricks:
        return figure
    return (
        " It is a safety play, which may give up a trick." if state.declaring else " It risks an overtrick."
    ) + figure


def explained(state: PlayState, verdict: Verdict, plan: Planned | None = None) -> Choice:
    """The verdict's card, with its reason. If it leaves the plan, the reason says so."""
    if verdict.trials is None:
        return verdict.chosen
    if verdict.avoids_a_guess:
        found = _without_guessing(state, verdict.trials, verdict.chosen, verdict.natural.card)
    else:
        found = _by_trials(state, verdict.trials, verdict.chosen, verdict.natural)
    if not (plan and plan.aim):
        return found
    is_other_finesse = plan.aim == FINESSE and found.card in state.beaters and not state.is_master(found.card)
    if is_other_finesse or not _leaves(state, found.card, plan.choice.card):
        also_crosses = plan.choice.rule == CROSS.name and not state.is_master(found.card)
        is_another = found.card is not plan.choice.card
        return attrs.evolve(found, reason=plan.choice.reason) if also_crosses and is_another else found
    change = f"By the plan, the next step is to {plan.aim}; but trying the likely lies of the cards favours this."
    return attrs.evolve(found, reason=f"{change} {found.reason}")


def _leaves(state: PlayState, card: Card, planned: Card) -> bool:
    """On lead, any card of the planned suit goes on with the job."""
    if state.place == 1:
        return card.suit is not planned.suit
    return not any(card in run and planned in run for run in state.distinct)


def _by_trials(state: PlayState, trials: Trials, chosen: Choice, natural: Choice) -> Choice:
    """A card that the rules of thumb put first keeps their reason."""
    card, count = chosen.card, len(trials.layouts)
    if chosen is not natural:
        reason = what_it_does(state, chosen, natural.card) + _figure(state, trials, card, natural.card)
        return Choice(card, reason, CALCULATION, count)
    others = [other for other in trials.cards if (trials.taken(other) != trials.taken(card)).any()]
    rival = max(others, key=lambda other: _chance(state, trials, other), default=card)
    is_vital = _chance(state, trials, card) - _chance(state, trials, rival) >= _DECISIVE
    is_open = state.place == 1 or trials.mean(trials.taken(card)) < trials.mean(trials.taken(rival))
    figure = _figure(state, trials, card, rival) if is_vital and is_open else ""
    return attrs.evolve(chosen, reason=chosen.reason + figure, layouts=count)


def _without_guessing(state: PlayState, trials: Trials, chosen: Choice, rival: Card) -> Choice:
    """A card that does better than its rival once later guesses may go wrong."""
    reason = f"{what_it_does(state, chosen, rival)} The {rival.pretty} would leave a guess for later."
    return Choice(chosen.card, reason + _figure(state, trials, chosen.card, rival), CALCULATION, len(trials.layouts))
