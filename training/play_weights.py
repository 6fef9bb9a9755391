"""Fit the weights with which the rules of thumb choose a lead or a discard (bridge/play/heuristics/weights.json).

    python training/play_weights.py [--deals 18000] [--seed 1]

Robots play the first tricks of each deal, and the solver prices every candidate. The weights are those that give away
least. A maxim, which can be given as a reason, never counts against a card.
"""

import argparse
import json
import random
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np

from bridge.bidding import Bidder
from bridge.model import Card, Game
from bridge.play import heuristics
from bridge.play.heuristics import declarer_leads, defender_leads, discards, ruffs
from bridge.play.heuristics.ranking import ranked
from bridge.play.heuristics.weights import Candidate, name_of, situation
from bridge.play.state import PlayState, above
from bridge.solver import Limits, card_values

TRICKS = 7
STEPS = 300
CAUTION = 1.0
"""The pull of each weight towards zero, or a maxim's towards `TRUST`."""
TRUST = 0.7
SEVERITY = 2.0
"""A card that gives away n tricks is right to the degree e ** (-n * SEVERITY)."""

Example = list[tuple[Candidate, int]]


def state_of(game: Game, bidder: Bidder) -> PlayState:
    return PlayState(game.view(game.decider), bidder)


def book_card(game: Game, bidder: Bidder) -> Card:
    return next(ranked(state_of(game, bidder))).card


def losses(game: Game) -> dict[Card, int]:
    values = card_values(game, limits=Limits(threads=1))
    return {card: max(values.values()) - tricks for card, tricks in values.items()}


def candidates(state: PlayState) -> list[Candidate]:
    """The cards that would be weighed here, if any."""
    if state.place == 1:
        return list((declarer_leads if state.declaring else defender_leads).candidates(state))
    if state.hand[state.led] or any(next(rule(state), None) for rule in ruffs.RULES):
        return []
    return list(discards.candidates(state))


def misguess(game: Game, state: PlayState, card: Card, bidder: Bidder) -> int:
    """What declarer's lead goes on to cost in the other hand, where the solver would never take a losing finesse."""
    there = state.partner[card.suit]
    if state.place > 1 or state.is_master(card) or len(there) < 2 or len(above(state.unseen[card.suit], there[0])) > 2:
        return 0
    game = game.play_card(card)
    game = game.play_card(book_card(game, bidder))
    return losses(game)[book_card(game, bidder)]


def priced(deals: int, seed: int, bidder: Bidder) -> Iterator[tuple[str, Example]]:
    """Candidates with the tricks that each gives away. For variety, a quarter of the bad choices are put right."""
    rng = random.Random(seed)
    for number in range(1, deals + 1):
        game = bidder.bid(Game.dealt(number, seed))
        while game.play and len(game.play.tricks) < TRICKS:
            state, card = state_of(game, bidder), book_card(game, bidder)
            if len(found := candidates(state)) > 1:
                lost = losses(game)
                yield (
                    situation(state),
                    [(each, lost[each.card] + misguess(game, state, each.card, bidder)) for each in found],
                )
                if lost[card] and game.play.has_begun and rng.random() < 0.25:
                    card = min(lost, key=lambda other: (lost[other], other.rank))
            game = game.play_card(card)


def fit(examples: list[Example]) -> dict[str, float]:
    """Make it likeliest that a player is right, who picks each candidate with odds of e to its score."""
    features = {feature for example in examples for each, _ in example for feature in each.features}
    columns = {feature: column for column, feature in enumerate(sorted(features, key=name_of))}
    rows = [pair for example in examples for pair in example]
    sizes = np.zeros((len(rows), len(columns)), np.float32)
    for row, (each, _) in zip(sizes, rows, strict=True):
        row[:] = [each.features.get(feature, 0) for feature in columns]
    rightness = np.exp([-SEVERITY * min(loss, 2) for _, loss in rows])
    owner = np.repeat(np.arange(len(examples)), list(map(len, examples)))
    is_maxim = np.array([not isinstance(feature, str) for feature in columns])
    weights, pace, drift = TRUST * is_maxim, np.zeros(len(columns)), np.zeros(len(columns))
    for _ in range(STEPS):
        odds = np.exp(sizes @ weights.astype(np.float32))
        right = odds * rightness
        excess = odds / np.bincount(owner, odds)[owner] - right / np.bincount(owner, right)[owner]
        slope = (excess / SEVERITY).astype(np.float32) @ sizes + CAUTION * (weights - TRUST * is_maxim)
        drift, pace = 0.9 * drift + 0.1 * slope, 0.99 * pace + 0.01 * slope**2
        weights = weights - 0.05 * drift / (np.sqrt(pace) + 1e-6)
        weights[is_maxim] = weights[is_maxim].clip(0.1)
    return {name_of(feature): round(float(weights[column]), 1) + 0.0 for feature, column in columns.items()}


def fit_all(found: Iterable[tuple[str, Example]]) -> None:
    examples: dict[str, list[Example]] = defaultdict(list)
    for name, example in found:
        if len({loss for _, loss in example}) > 1:
            examples[name].append(example)
    weights = {name: fit(examples[name]) for name in sorted(examples)}
    Path(heuristics.__file__).with_name("weights.json").write_text(json.dumps(weights, indent=1) + "\n", "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--deals", type=int, default=18000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    fit_all(priced(arguments.deals, arguments.seed, Bidder()))


if __name__ == "__main__":
    main()
