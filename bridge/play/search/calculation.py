"""Deal the hidden cards out many ways, solve each, and keep the natural card unless another does clearly better."""

import time
from collections.abc import Sequence

import attrs
import numpy as np

from bridge.model import Card, Scoring
from bridge.model.cards import JACK
from bridge.model.masks import Numbers
from bridge.play.choice import Choice
from bridge.play.heuristics.ranking import lowest_card
from bridge.play.levels import Effort
from bridge.play.search.layouts import Layout, Layouts
from bridge.play.search.playout import played_out
from bridge.play.search.trials import Trials, regrets
from bridge.play.state import PlayState
from bridge.sampling import Weights
from bridge.solver import Limits, solve_layouts

DEADLINE = 60.0
"""Seconds. The budgets end the work long before this, except on a machine that is badly overloaded."""
_NODES_A_LAYOUT = 500
"""What it costs to deal and weigh a layout, in nodes."""
_STAKE = 0.04
"""The tricks that must be at stake for the whole of a budget to be spent. Less is spent on less."""
_CLEAR, _CLEARER = 0.6, 1.0
"""By how many standard errors a card must beat one that the rules of thumb prefer; and if they do not name it."""
_VERY_CLEAR = 1.5
_SLIGHT = 0.03
"""The same, and by how many tricks besides, when the layouts are played out, which is rougher."""
_TIE_BREAK = 0.1
"""The tricks that a card must gain in the near misses, to be preferred to one that otherwise does as well."""
_NEAR_MISSES, _CHEAP_CARDS = 32, 9
"""With so many cards left or fewer, so many near misses are solved. Before that, one for eight other layouts."""
_GUESS_CARDS = 7
_GUESS_LAYOUTS = 48
"""From this many cards left, so many layouts are played out to find the guesses that a card leaves."""
_PLANNED = 0.06
"""The tricks that a card must gain to change a plan. Less is within what seeing all the cards later flatters."""
_RISK = 0.04
"""A smaller loss in the contract's chance is as likely to be the sample's."""
_TIE = 1e-9


@attrs.frozen
class Verdict:
    """The card that calculation settles on, and what there is to explain it by."""

    chosen: Choice
    natural: Choice
    """What would be played otherwise: the first card advised, or the one that leaves a guess."""
    trials: Trials | None = None
    """None if the budget ran out before one layout was solved."""
    as_good: frozenset[Card] = frozenset()
    """The cards that do as well, among which a signal may choose."""
    avoids_a_guess: bool = False


class _Solver:
    """Finds what each of some cards takes, within one deadline, and counts the work."""

    def __init__(self, state: PlayState, cards: tuple[Card, ...], threads: int | None) -> None:
        self._state, self._threads, self._deadline = state, threads, time.monotonic() + DEADLINE
        self.cards, self.spent = cards, 0

    def tricks(self, layouts: list[Layout], budget: int) -> Numbers:
        """A row for each layout, as far as the budget goes."""
        state, limits = self._state, Limits(threads=self._threads, seconds=max(0.0, self._deadline - time.monotonic()))
        batch = solve_layouts(layouts, state.trump, state.trick, budget=budget, limits=limits)
        self.spent += sum(batch.nodes) + _NODES_A_LAYOUT * len(batch.values)
        rows = np.frombuffer(b"".join(batch.values), np.uint8).reshape(-1, len(state.legal))
        return rows[:, [state.legal.index(card) for card in self.cards]].astype(np.int64)


def _trials(cards: tuple[Card, ...], layouts: Layouts, tricks: Numbers, table: Weights) -> Trials:
    """`tricks` has a row for each of the first so many layouts."""
    count = len(tricks)
    is_complete = layouts.is_complete and count == len(layouts)
    return Trials(cards, layouts.between(0, count), layouts.weights(count), tricks, table, is_complete)


def _run_trials(state: PlayState, effort: Effort, layouts: Layouts, solver: _Solver) -> Trials | None:
    """Solve layouts in growing batches, until the choice is clear or the budget is spent."""
    is_for_score = effort.expert and state.auction.scoring is Scoring.IMPS  # at matchpoints every trick counts alike
    table, trials = regrets(state, is_for_score), None
    tricks, most = np.zeros((0, len(solver.cards)), np.int64), min(effort.most, len(layouts))
    wanted = most if layouts.is_complete else min(effort.least, most)
    while len(tricks) < wanted and solver.spent < effort.nodes:
        fresh = solver.tricks(layouts.between(len(tricks), wanted), effort.nodes - solver.spent)
        if not len(fresh):
            break
        tricks = np.concatenate([tricks, fresh])
        trials = _trials(solver.cards, layouts, tricks, table)
        if trials.at_stake() < _STAKE * solver.spent / effort.nodes:
            break
        wanted = min(len(tricks) + len(tricks) // 2, most)
    return trials


def _near_misses(state: PlayState, effort: Effort, layouts: Layouts, solver: _Solver, fits: Trials) -> Trials | None:
    count = len(fits.layouts) // 8
    near, weights = layouts.near_misses(max(count, _NEAR_MISSES if state.tricks_left <= _CHEAP_CARDS else 1))
    tricks = solver.tricks(near, effort.nodes // 8)
    count = len(tricks)
    return Trials(fits.cards, near[:count], weights[:count], tricks, fits.regrets) if count else None


def _worth_trying(state: PlayState, advice: Sequence[Choice]) -> Sequence[Choice]:
    """An opening lead is one that partner can read: the agreed card of a suit, or an honour from a long suit's two."""
    if state.play.has_begun:
        return advice

    def is_readable(choice: Choice) -> bool:
        cards = state.hand[choice.card.suit]
        heads_two = len(cards) > 3 and choice.card is cards[0] and cards[1].rank == cards[0].rank - 1 >= JACK
        return choice.rule != lowest_card.name or (heads_two and state.notrump)

    return list(filter(is_readable, advice)) or advice


def tried(state: PlayState, layouts: Layouts, table: Weights, most: int, nodes: int) -> Trials:
    """Every legal card, in so many layouts or as many as the nodes allow."""
    tricks = _Solver(state, state.legal, None).tricks(layouts.between(0, most), nodes)
    return _trials(state.legal, layouts, tricks, table)


def calculate(
    state: PlayState, advice: Sequence[Choice], effort: Effort, seed: int, threads: int | None, is_planned: bool = False
) -> Verdict:
    """The first card advised, unless another does clearly better in the layouts; more clearly, if it `is_planned`."""
    advice = _worth_trying(state, advice)
    layouts = Layouts(state, np.random.default_rng(seed), effort.pool, state.auction)
    solver = _Solver(state, tuple(choice.card for choice in advice), threads)
    fits = _run_trials(state, effort, layouts, solver)
    if fits is None:
        return Verdict(advice[0], advice[0], as_good=frozenset(state.legal))
    near = _near_misses(state, effort, layouts, solver, fits)
    trials = fits + near if near else fits
    is_for_overtricks = effort.expert and state.auction.scoring is Scoring.MATCHPOINTS  # A plan is for the contract.
    margin = _PLANNED if is_planned and not is_for_overtricks else effort.margin
    chosen = natural(trials, _no_riskier(state, trials, advice), margin)
    if near and not is_planned:
        chosen = _first_good(near, [chosen, *_as_good(fits, advice, chosen)], _CLEARER, _TIE_BREAK)
    if effort.expert and state.declaring and state.tricks_left <= _GUESS_CARDS:
        count = min(_GUESS_LAYOUTS, len(fits.layouts))
        few = fits.first(layouts.weights(count))
        if again := played_out(state, few, _rivals(state, trials, chosen, advice), effort.nodes // 8):
            tried = [chosen, *(choice for choice in advice if choice.card in again.cards)]
            if (better := _first_good(again, tried, _VERY_CLEAR, _SLIGHT)) is not chosen:
                return Verdict(better, chosen, again, avoids_a_guess=True)
    as_good = frozenset(choice.card for choice in _as_good(trials, advice, chosen))
    return Verdict(chosen, advice[0], trials, as_good)


def _no_riskier(state: PlayState, trials: Trials, advice: Sequence[Choice]) -> Sequence[Choice]:
    """At IMPs, the natural card is not given up for one that puts the contract at risk for the sake of a trick."""
    if state.auction.scoring is not Scoring.IMPS:
        return advice
    chances = [trials.mean(trials.taken(choice.card) >= state.need) for choice in advice]
    return [choice for choice, chance in zip(advice, chances, strict=True) if chance >= chances[0] - _RISK]


def natural(trials: Trials, advice: Sequence[Choice], margin: float) -> Choice:
    """Only the first choice has the whole margin, and a card that no rule names needs more proof than the others."""
    named = [advice[0], *(choice for choice in advice[1:] if choice.rule != lowest_card.name)]
    chosen = _first_good(trials, named, _CLEAR, margin)
    if chosen is not advice[0]:
        chosen = _first_good(trials, named[1:], _CLEAR, margin / 3)
    best = min(advice, key=lambda choice: trials.cost(choice.card))
    return _first_good(trials, [chosen, best], _CLEARER, margin)


def _first_good(trials: Trials, choices: Sequence[Choice], errors: float, margin: float) -> Choice:
    """The first choice that is not so many standard errors behind the best of them, and a margin besides."""
    best = min((choice.card for choice in choices), key=trials.cost)

    def is_good(choice: Choice) -> bool:
        gap, error = trials.behind(choice.card, best)
        return gap <= errors * error + margin

    return next(filter(is_good, choices))


def _as_good(trials: Trials, advice: Sequence[Choice], chosen: Choice) -> list[Choice]:
    return [choice for choice in advice if trials.cost(choice.card) <= trials.cost(chosen.card) + _TIE]


def _rivals(state: PlayState, trials: Trials, chosen: Choice, advice: Sequence[Choice]) -> list[Card]:
    """The chosen card, and the most promising that differ from it and from each other."""
    run_of = {card: run for run in state.distinct for card in run}
    found = {run_of[chosen.card]: chosen.card}
    for choice in sorted(advice, key=lambda choice: trials.cost(choice.card)):
        found.setdefault(run_of[choice.card], choice.card)
    return list(found.values())
