"""A player: a function from a seat's view and a seed to a card and its reason."""

import random
from collections.abc import Iterator

import attrs

from bridge.bidding import Bidder, System
from bridge.model import BridgeError, Deal, Game, View, expect
from bridge.play.arguments import BidderOrSystem, bidder_for
from bridge.play.choice import Choice
from bridge.play.explain.calculated_card import explained
from bridge.play.heuristics.defender.signalling import signalled
from bridge.play.heuristics.ranking import ranked
from bridge.play.levels import Level, effort
from bridge.play.planning.keeping import planned
from bridge.play.search.calculation import calculate
from bridge.play.state import PlayState
from bridge.solver import Limits

SLIP_CHANCE = 0.1
_NO_SLIP = ("lowest-card", "discard-least-needed")
"""Last resorts, which nobody plays by oversight."""


def choose_card(
    view: View,
    level: Level | str = Level.HARD,
    seed: int = 0,
    bidder: BidderOrSystem = None,
    *,
    threads: int | None = None,
) -> Choice:
    """The card that this seat plays, from its own hand or as declarer from dummy.

    The bidder, or a system in its place, tells what the auction showed (by default, the standard one). The same view,
    level and seed give the same card, however many threads do the work (by default, one a core).
    """
    _check_options(seed, threads)
    level = Level.parse(level)
    state = PlayState(expect(view, View, "a View, like game.view(seat)"), bidder_for(bidder))
    rng = random.Random(f"{seed} {view.hand} {view.auction} {state.played}")
    choices = ranked(state)
    first = next(choices)
    if level is Level.EASY and rng.random() < SLIP_CHANCE:
        return _slip(state, first, choices)
    work = effort(level)
    calculates = state.tricks_left <= work.cards and len(state.distinct) > 1
    advice = [first, *choices] if calculates or state.declaring else [first]
    if plan := planned(state, advice):
        advice = [plan.choice, *(choice for choice in advice if choice.card is not plan.choice.card)]
    if not calculates:
        return signalled(state, advice[0])
    verdict = calculate(state, advice, work, rng.getrandbits(64), threads, is_planned=bool(plan and plan.aim))
    return signalled(state, explained(state, verdict, plan), can_spare=verdict.as_good.__contains__)


def _check_options(seed: object, threads: int | None) -> None:
    """A slip is refused even if nothing has to be solved."""
    Limits(threads=threads)
    if isinstance(seed, Bidder | System):  # Any value would do as a seed, so the system would be ignored in silence.
        raise BridgeError("the seed comes before the bidder: pass the bidder by name, as in bidder=...")


def _slip(state: PlayState, first: Choice, others: Iterator[Choice]) -> Choice:
    """What a player does who overlooks the rule that applies, and goes on to the next one."""
    first, second = signalled(state, first), next(others, None)
    if second is None or second.rule in _NO_SLIP or second.card is first.card:
        return first
    return attrs.evolve(second, reason=f"{second.reason} (A slip: {first.card.pretty} is the book play.)")


def autoplay(
    game: Game | Deal | str,
    level: Level | str = Level.HARD,
    seed: int = 0,
    bidder: BidderOrSystem = None,
    *,
    threads: int | None = None,
) -> tuple[Game, tuple[Choice, ...]]:
    """The game bid and played to its end, each seat from its own view, and the cards that this added."""
    _check_options(seed, threads)
    game, level, bidder = Game.coerce(game), Level.parse(level), bidder_for(bidder)
    game, choices = game if game.play else bidder.bid(game), []
    while not game.is_over:
        choices.append(choose_card(game.view(game.decider), level, seed, bidder, threads=threads))
        game = game.play_card(choices[-1].card)
    return game, tuple(choices)
