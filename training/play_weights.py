"""Fit the weights with which the rules of thumb choose a lead or a discard (bridge/play/heuristics/weights.json).

    python -m training.play_weights FILE...

The files come from `training.play_deals`. The weights are those that give away least, without straying far from the
present ones, so each run builds on the last. A maxim, which can be given as a reason, never counts against a card.
"""

import argparse
import json
from collections import defaultdict
from pathlib import Path

import numpy as np

from bridge.bidding import Bidder
from bridge.play import heuristics
from bridge.play.heuristics import discards
from bridge.play.heuristics.declarer import leads as declarer_leads
from bridge.play.heuristics.defender import lead_features as defender_leads
from bridge.play.heuristics.weights import Candidate, name_of, situation
from bridge.play.state import PlayState
from bridge.sampling import Weights
from training.descent import descend
from training.play_deals import state_of, stored

STEPS = 150
CAUTION = 2.0
"""The pull of each weight towards its present value."""
SEVERITY = 2.0
"""A card that gives away n tricks is right to the degree e ** (-n * SEVERITY)."""

Example = list[tuple[Candidate, int]]


def candidates(state: PlayState) -> list[Candidate]:
    module = discards if state.place > 1 else declarer_leads if state.declaring else defender_leads
    return list(module.candidates(state))


def fit(examples: list[Example], present: dict[str, float]) -> dict[str, float]:
    """Make it likeliest that a player is right, who picks each candidate with odds of e to its score."""
    rows = [pair for example in examples for pair in example]
    columns, start = {name: column for column, name in enumerate(present)}, np.array(list(present.values()))
    sizes, least = np.zeros((len(rows), len(columns))), np.full(len(columns), -np.inf)
    for row, (each, _) in zip(sizes, rows, strict=True):
        for feature, size in each.features.items():
            row[columns[name_of(feature)]] = size
            least[columns[name_of(feature)]] = -np.inf if isinstance(feature, str) else 0.1
    rightness = np.exp([-SEVERITY * min(loss, 2) for _, loss in rows])
    owner = np.repeat(np.arange(len(examples)), list(map(len, examples)))

    def slopes(weights: Weights) -> list[Weights]:
        odds = np.exp(sizes @ np.maximum(weights, least, out=weights))
        right = odds * rightness
        excess = odds / np.bincount(owner, odds)[owner] - right / np.bincount(owner, right)[owner]
        return [excess @ sizes / SEVERITY + CAUTION * (weights - start)]

    weights = np.maximum(descend([start], slopes, STEPS, 0.05)[0], least)
    return dict(zip(present, (weights.round(1) + 0.0).tolist(), strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", type=Path, nargs="+")
    bidder, examples = Bidder(), defaultdict[str, list[Example]](list)
    for games, prices in stored(parser.parse_args().files):
        for played, lost in prices.items():
            state = state_of(games[int(played)], bidder)
            example = [(each, lost.get(str(each.card), 0)) for each in (candidates(state) if lost else ())]
            if len({loss for _, loss in example}) > 1:
                examples[situation(state)].append(example)
    path = Path(heuristics.__file__).with_name("weights.json")
    weights = json.loads(path.read_text("utf-8"))
    weights |= {name: fit(found, weights[name]) for name, found in examples.items()}
    path.write_text(json.dumps(weights, indent=1) + "\n", "utf-8")


if __name__ == "__main__":
    main()
