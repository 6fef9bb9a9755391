"""Deal the hidden cards out many ways, solve each, and keep the card that does best."""

import time
from collections.abc import Sequence
from functools import partial
from itertools import islice

import attrs
import numpy as np

from bridge.model import Card
from bridge.play.choice import Choice
from bridge.play.layouts import Layout, Layouts
from bridge.play.levels import Effort
from bridge.play.likelihood import likelihoods
from bridge.play.playout import played_out
from bridge.play.reasons import explained, without_guessing
from bridge.play.state import PlayState
from bridge.play.trials import Trials, regrets
from bridge.solver import Limits, solve_layouts

DEADLINE = 60.0
"""Seconds. The budgets end the work long before this, except on a machine that is badly overloaded."""
_ALL_WITHIN = 400
"""This many layouts are all solved, at any level, if the nodes allow."""
_NODES_A_LAYOUT = 500
"""What it costs to deal a layout and test it against the auction, in nodes."""
_STAKE = 0.04
"""The tricks that must be at stake for the whole of a budget to be spent. Less is spent on less."""
_CLEAR = 0.6
"""By how many standard errors a card must beat one that the rules of thumb prefer."""
_VERY_CLEAR = 1.5
_SLIGHT = 0.03
"""The same, and by how many tricks besides, when the layouts are played out, which is rougher."""
_GUESS_CARDS = 7
_GUESS_LAYOUTS = 48
"""From this many cards left, so many layouts are played out to find the guesses that a card leaves."""
_TIE = 1e-9


def _run_trials(state: PlayState, effort: Effort, sampler: Layouts, limits: Limits) -> Trials | None:
    """Solve layouts in growing batches, until the choice is clear or the budget is spent."""
    every = sampler.every(min(effort.most, _ALL_WITHIN))
    supply = iter(every[0] if every else sampler)
    table, rivals = regrets(state, effort.expert), [run[0] for run in state.distinct]
    trials, spent, deadline = None, 0, time.monotonic() + DEADLINE
    layouts: list[Layout] = []
    rows: list[bytes] = []
    wanted = len(every[0]) if every else effort.least
    while wanted > 0 and spent < effort.nodes:
        fresh = list(islice(supply, wanted))
        limits = attrs.evolve(limits, seconds=max(0.0, deadline - time.monotonic()))
        batch = solve_layouts(fresh, state.trump, state.trick, budget=effort.nodes - spent, limits=limits)
        if not batch.values:
            break
        layouts, rows = layouts + fresh[: len(batch.values)], [*rows, *batch.values]
        spent += sum(batch.nodes) + _NODES_A_LAYOUT * len(batch.values)
        tricks = np.frombuffer(b"".join(rows), np.uint8).reshape(len(rows), -1).astype(np.int64)
        weights = every[1][: len(rows)] if every else np.ones(len(rows))
        trials = Trials(batch.cards, layouts, weights, tricks, table, every is not None and len(rows) == wanted)
        if every or trials.at_stake(rivals) < _STAKE * spent / effort.nodes:
            break
        wanted = min(len(rows) // 2, effort.most - len(rows))
    return trials


def calculate(state: PlayState, advice: Sequence[Choice], effort: Effort, seed: int, threads: int | None) -> Choice:
    """The best card in the layouts. Of cards that do equally well, it is the first that is advised."""
    sampler = Layouts(state, np.random.default_rng(seed), partial(likelihoods, state) if effort.expert else None)
    limits = Limits(threads=threads)
    trials = _run_trials(state, effort, sampler, limits)
    if trials is None:
        return advice[0]
    chosen = _first_good(trials, advice, _CLEAR, _TIE)
    if effort.expert and state.declaring and state.tricks_left <= _GUESS_CARDS:
        again = played_out(state, trials, _rivals(state, trials, chosen, advice), _GUESS_LAYOUTS, effort.nodes // 8)
        if again:
            tried = [chosen, *(choice for choice in advice if choice.card in again.cards)]
            if (better := _first_good(again, tried, _VERY_CLEAR, _SLIGHT)) is not chosen:
                return without_guessing(state, again, better.card, chosen.card)
    return explained(state, trials, chosen, advice, effort.expert)


def _first_good(trials: Trials, choices: Sequence[Choice], errors: float, margin: float) -> Choice:
    """The first choice that is not so many standard errors behind the best, and a margin besides."""

    def is_good(choice: Choice) -> bool:
        gap, error = trials.behind(choice.card)
        return gap <= errors * error + margin

    return next(filter(is_good, choices))


def _rivals(state: PlayState, trials: Trials, chosen: Choice, advice: Sequence[Choice]) -> list[Card]:
    """The chosen card, and the most promising that differ from it and from each other."""
    run_of = {card: run for run in state.distinct for card in run}
    found = {run_of[chosen.card]: chosen.card}
    for choice in sorted(advice, key=lambda choice: trials.cost(choice.card)):
        found.setdefault(run_of[choice.card], choice.card)
    return list(found.values())
