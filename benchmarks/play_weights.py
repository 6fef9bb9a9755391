"""Fit the weights with which the rules of thumb choose a lead (bridge/play/thumb/weights.json).

    python benchmarks/play_weights.py [--deals 6000] [--seed 1]

Robots play the first tricks of each deal, and the solver prices every lead. The weights are those that give away least.
A maxim, which can be given as a reason, never counts against a card.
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
from bridge.play import choose_card, thumb
from bridge.play.sight import Sight
from bridge.play.thumb import declarer_leads, defender_leads
from bridge.play.thumb.weighing import Candidate, name_of, situation
from bridge.solver import Limits, card_values

TRICKS = 7
STEPS = 400
CAUTION = 1.0
"""The pull of each weight towards zero, or a maxim's towards `TRUST`."""
TRUST = 0.7

Priced = tuple[Game, dict[Card, int]]
Example = list[tuple[Candidate, int]]


def priced_leads(deals: int, seed: int, bidder: Bidder) -> Iterator[Priced]:
    """Positions with the tricks that each lead gives away. Half of the bad leads are put right, for variety."""
    rng = random.Random(seed)
    for number in range(1, deals + 1):
        game = bidder.bid(Game.dealt(number, seed))
        while game.play and len(game.play.tricks) < TRICKS:
            card = choose_card(game.view(game.decider), "medium", 0, bidder).card
            if not game.play.trick.cards:
                values = card_values(game, limits=Limits(threads=1))
                losses = {lead: max(values.values()) - tricks for lead, tricks in values.items()}
                yield game, losses
                if losses[card] and game.play.has_begun and rng.random() < 0.5:
                    card = min(losses, key=lambda lead: (losses[lead], lead.rank))
            game = game.play_card(card)


def fit(examples: list[Example]) -> dict[str, float]:
    """Descend on the expected loss of a player who picks each candidate with odds of e to its score."""
    points = {point for example in examples for each, _ in example for point, size in each.points.items() if size}
    columns = {point: column for column, point in enumerate(sorted(points, key=name_of))}
    rows = [pair for example in examples for pair in example]
    sizes = np.array([[each.points.get(point, 0) for point in columns] for each, _ in rows], np.float32)
    losses = np.array([min(loss, 2) for _, loss in rows], np.float32)
    owner = np.repeat(np.arange(len(examples)), list(map(len, examples)))
    is_maxim = np.array([not isinstance(point, str) for point in columns])
    weights, pace, drift = TRUST * is_maxim, np.zeros(len(columns)), np.zeros(len(columns))
    for _ in range(STEPS):
        odds = np.exp(sizes @ weights.astype(np.float32))
        chances = odds / np.bincount(owner, odds)[owner]
        excess = losses - np.bincount(owner, chances * losses)[owner]
        slope = (chances * excess).astype(np.float32) @ sizes + CAUTION * (weights - TRUST * is_maxim)
        drift, pace = 0.9 * drift + 0.1 * slope, 0.99 * pace + 0.01 * slope**2
        weights = weights - 0.03 * drift / (np.sqrt(pace) + 1e-6)
        weights[is_maxim] = weights[is_maxim].clip(0.1)
    return {name_of(point): round(float(weights[column]), 1) for point, column in columns.items()}


def fit_all(positions: Iterable[Priced], bidder: Bidder) -> None:
    examples: dict[str, list[Example]] = defaultdict(list)
    for game, losses in positions:
        if any(losses.values()):
            sight = Sight(game.view(game.decider), bidder)
            candidates = (declarer_leads if sight.declaring else defender_leads).candidates(sight)
            examples[situation(sight)].append([(each, losses[each.card]) for each in candidates])
    weights = {name: fit(examples[name]) for name in sorted(examples)}
    Path(thumb.__file__).with_name("weights.json").write_text(json.dumps(weights, indent=1) + "\n", "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--deals", type=int, default=6000)
    parser.add_argument("--seed", type=int, default=1)
    arguments, bidder = parser.parse_args(), Bidder()
    fit_all(priced_leads(arguments.deals, arguments.seed, bidder), bidder)


if __name__ == "__main__":
    main()
