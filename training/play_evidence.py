"""Fit the tables by which card play reads the hidden hands (bridge/play/inference/evidence.json).

    python -m training.play_evidence FILE... [--deals 4000]

The files come from `training.play_deals`. At some card of each deal, the true layout is hidden among others that fit
the auction and the show-outs, and the tables are those that best pick it out.
"""

import argparse
import json
import math
import random
from itertools import accumulate, islice
from pathlib import Path

import numpy as np

from bridge.bidding import Bidder
from bridge.model import SEATS, Game
from bridge.model.masks import Numbers, holdings
from bridge.play import inference
from bridge.play.inference.evidence import SHAPES
from bridge.play.inference.likelihood import all_clues, by_agreement
from bridge.play.state import PlayState
from bridge.sampling import Weights, sampler_for
from training.descent import descend
from training.play_deals import state_of, stored

LAYOUTS = 48
STEPS = 60
CAUTION = 6.0
"""The pull of each entry towards zero."""
TRUST = 0.8
"""People are less predictable than the robots whose play is fitted, so every entry is scaled down."""
*STARTS, SIZE = accumulate(map(math.prod, SHAPES.values()), initial=0)

Example = tuple[Numbers, Weights]
"""A row of entries for each clue, and what the signals say. There is a column for each layout, the true one first."""


def example(game: Game, state: PlayState, rng: np.random.Generator) -> Example:
    known = [state.played[seat] | state.masks.get(seat, 0) for seat in SEATS]
    others = sampler_for(state.bidder, state.auction, known, rng, state.voids).draw(LAYOUTS - 1)
    deals = np.vstack([[hand.mask for hand in game.deal.hands], others])
    dealt, starts = {seat: holdings(deals[:, seat]) for seat in state.hidden}, dict(zip(SHAPES, STARTS, strict=True))
    entries = [
        starts[table] + np.ravel_multi_index((*row, 0), SHAPES[table]) + columns.astype(np.int16)
        for _, table, row, columns in all_clues(state, dealt)
    ]
    return np.array(entries, np.int16), by_agreement(state, dealt, by_suit=False)[0]


def fit(examples: list[Example]) -> Weights:
    entries, signals = np.concatenate([each for each, _ in examples]), np.array([each for _, each in examples])
    counts = [len(each) for each, _ in examples]
    starts = np.cumsum([0, *counts[:-1]])

    def slopes(weights: Weights) -> list[Weights]:
        odds = np.exp(np.add.reduceat(weights.astype(np.float32)[entries], starts) + signals)
        excess = odds / odds.sum(axis=1, keepdims=True) - np.eye(LAYOUTS)[0]
        return [np.bincount(entries.ravel(), excess.repeat(counts, axis=0).ravel(), SIZE) + CAUTION * weights]

    return descend([np.zeros(SIZE)], slopes, STEPS, 0.1)[0]


def write(weights: Weights) -> None:
    tables = np.split((TRUST * weights).round(1) + 0.0, STARTS[1:])
    lines = []
    for (name, shape), table in zip(SHAPES.items(), tables, strict=True):
        rows = [json.dumps([entry or 0 for entry in row]) for row in table.reshape(-1, shape[-1]).tolist()]
        lines.append(f'"{name}": [\n ' + ",\n ".join(rows) + "\n]")
    Path(inference.__file__).with_name("evidence.json").write_text("{" + ",\n".join(lines) + "}\n", "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--deals", type=int, default=4000)
    arguments, bidder, rng, examples = parser.parse_args(), Bidder(), np.random.default_rng(0), []
    pick = random.Random(0).choice
    for games, _ in islice(stored(arguments.files), arguments.deals):
        for declaring in (True, False):
            game = pick([each for each in games[-8:] if (each.decider is games[0].decider.right) is declaring])
            examples.append(example(game, state_of(game, bidder), rng))
    write(fit(examples))


if __name__ == "__main__":
    main()
