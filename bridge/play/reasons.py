"""What a calculation found, in words."""

from collections.abc import Sequence

import attrs
import numpy as np

from bridge.model import Card
from bridge.play.choice import Choice
from bridge.play.state import PlayState
from bridge.play.trials import Trials
from bridge.play.words import counted, percent

CALCULATION = "calculation"


def _layouts(trials: Trials) -> str:
    count = len(trials.layouts)
    if trials.is_complete:
        return "the one possible layout" if count == 1 else f"the {count:,} possible layouts"
    return counted(count, "layout")


def _share(trials: Trials, flags: np.ndarray) -> str:
    if flags.all():
        return _layouts(trials) if len(flags) < 3 else f"all {_layouts(trials).removeprefix('the ')}"
    weighed = " (by likelihood)" if np.ptp(trials.weights) > 1e-9 else ""
    return f"{percent(trials.mean(flags))}{weighed} of {_layouts(trials)}"


def _comparison(state: PlayState, trials: Trials, card: Card, rival: Card, for_score: bool) -> str:
    ours, theirs = trials.taken(card), trials.taken(rival)
    succeeds, rival_succeeds = ours >= state.need, theirs >= state.need
    if for_score and trials.mean(succeeds) > trials.mean(rival_succeeds) + 0.01:
        against = f"against {percent(trials.mean(rival_succeeds))} for" if rival_succeeds.any() else "and none with"
        verb = "makes" if state.declaring else "beats"
        return f"{verb} the contract in {_share(trials, succeeds)}, {against} {rival.pretty}"
    gain = "a trick more" if (ours - theirs).max() == 1 else "at least a trick more"
    loss = f", and fewer in {percent(trials.mean(ours < theirs))}" if (ours < theirs).any() else ""
    return f"wins {gain} than {rival.pretty} in {_share(trials, ours > theirs)}{loss}"


def explained(state: PlayState, trials: Trials, chosen: Choice, advice: Sequence[Choice], for_score: bool) -> Choice:
    """The card with its finding: against the rule of thumb that it overrules, or else against the next best card."""
    card, count = chosen.card, len(trials.layouts)
    worse = [other for other in advice if trials.cost(other.card) > trials.cost(card) + 1e-9]
    if chosen is not advice[0] and advice[0] in worse:
        finding = _comparison(state, trials, card, advice[0].card, for_score)
        return Choice(card, f"{finding[0].upper()}{finding[1:]}.", CALCULATION, count)
    if worse:
        finding = f"It {_comparison(state, trials, card, worse[0].card, for_score)}."
    elif (trials.tricks == trials.tricks[:, :1]).all():
        finding = f"Every card does as well in {_share(trials, np.ones(count, np.bool_))}."
    else:
        finding = f"No card does clearly better in {_layouts(trials)}."
    return attrs.evolve(chosen, reason=f"{chosen.reason} {finding}", layouts=count)


def without_guessing(state: PlayState, trials: Trials, card: Card, rival: Card) -> Choice:
    """A card that does better than its rival once later guesses may go wrong."""
    finding = _comparison(state, trials, card, rival, for_score=True)
    reason = f"{rival.pretty} would leave a guess for later. With the guesses played out, this card {finding}."
    return Choice(card, reason, CALCULATION, len(trials.layouts))
