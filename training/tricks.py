"""Fits the trick estimator of `bridge/judgement` to solved deals. It needs PyTorch: the extra `training`.

bridge deal -n 7300 --seed 1414 | bridge solve - --json > whole.jsonl
for seed in 1 2; do python -m training.short_deals -n 16000 --seed $seed; done > short.jsonl
python -m training.tricks whole.jsonl short.jsonl
"""

import argparse
import json
from pathlib import Path
from typing import Any

import numpy as np
import torch

from bridge.judgement import estimator
from bridge.model import SEATS, STRAINS, Deal

_SUIT, _WIDE = 96, 128
_LAYERS = {
    "suit": (_WIDE, _SUIT),
    **dict.fromkeys(("trump_context", "deal_context", "side_suit", "plain_suit", "plain_context"), (_SUIT, _SUIT)),
    **dict.fromkeys(("side_suits", "trumps", "all_suits"), (_SUIT, _SUIT)),
    **dict.fromkeys(("trump_last", "plain_last"), (_SUIT, 48)),
    **dict.fromkeys(("trump_tricks", "plain_tricks"), (48, 1)),
}
"""Each layer's inputs and outputs, after the first."""
_BATCH, _HELD_OUT = 512, 500
_RATE, _DECAY = 6e-3, 0.3
_FINISH = 0.25
"""This last share of the epochs sees only as large a share of the short deals."""


def examples(path: Path) -> tuple[Any, Any]:
    """The features and the tricks of each deal, once for each declarer."""
    boards = [json.loads(line) for line in path.read_text().splitlines()]
    deals = np.repeat([[hand.mask for hand in Deal.parse(board["deal"], None)] for board in boards], 4, axis=0)
    tricks = [[board["tricks"][str(seat)][str(each)] for each in STRAINS] for board in boards for seat in SEATS]
    inputs = estimator.features(estimator.from_declarer(deals, np.arange(len(deals)) % 4))
    return torch.tensor(inputs, dtype=torch.float32), torch.tensor(tricks, dtype=torch.float32)


def orthogonal(matrix: Any) -> Any:
    """Nearly so, by the Newton-Schulz steps of the Muon optimizer. PyTorch's own are slow on most processors."""
    found = matrix / (matrix.norm() + 1e-7)
    for _ in range(4):
        square = found.T @ found
        found = 3.4445 * found + found @ (2.0315 * square @ square - 4.775 * square)
    return found * 0.2 * max(matrix.shape) ** 0.5


def batches(whole: int, short: int, epoch: int, epochs: int) -> Any:
    """The rows to learn from. The whole deals come first in the data, and are seen twice."""
    rows = torch.arange(4 * _HELD_OUT, whole)
    others = torch.randperm(short)[: int(short * _FINISH) if epoch >= epochs * (1 - _FINISH) else short] + whole
    rows = torch.cat([rows, rows, others])
    return rows[torch.randperm(len(rows))].split(_BATCH)


def fit(inputs: Any, tricks: Any, plan: list[Any]) -> dict[str, Any]:
    """`plan` has each epoch's batches. The matrices learn by Muon, and the rest by Adam."""
    weights = {}
    for name, (ins, outs) in {"holdings": (inputs.shape[-1], _WIDE), **_LAYERS}.items():
        weights[name] = (torch.randn(ins, outs) * 0.7 / ins**0.5).requires_grad_()
        weights[f"{name}_bias"] = torch.zeros(outs, requires_grad=True)

    def squared_error(rows: Any) -> Any:
        return (torch.column_stack(estimator.network(weights, inputs[rows])) - tricks[rows]).square().mean()

    momenta = {each: torch.zeros_like(each) for each in weights.values() if each.ndim == 2 and min(each.shape) > 1}
    optimizer = torch.optim.Adam([each for each in weights.values() if each not in momenta])
    steps, held_out = sum(map(len, plan)), torch.arange(4 * _HELD_OUT)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, _RATE, steps, pct_start=0.03, anneal_strategy="linear")
    for epoch, batched in enumerate(plan, 1):
        for rows in batched:
            optimizer.zero_grad()
            squared_error(rows).backward()
            for matrix, momentum in momenta.items():
                step = orthogonal(momentum.mul_(0.9).add_(matrix.grad) * 0.9 + matrix.grad)
                matrix.data -= schedule.get_last_lr()[0] * (step + _DECAY * matrix.data)
                matrix.grad = None
            optimizer.step()
            schedule.step()
        with torch.no_grad():
            fitted, unseen = (float(squared_error(rows)) ** 0.5 for rows in (held_out + len(held_out), held_out))
        print(f"epoch {epoch}: off by {fitted:.3f} tricks, and by {unseen:.3f} on deals held out", flush=True)
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("whole", type=Path)
    parser.add_argument("short", type=Path)
    parser.add_argument("--epochs", type=int, default=16)
    given = parser.parse_args()
    torch.manual_seed(1)
    torch.set_num_threads(1)
    whole, short = examples(given.whole), examples(given.short)
    plan = [batches(len(whole[0]), len(short[0]), epoch, given.epochs) for epoch in range(given.epochs)]
    weights = fit(torch.cat([whole[0], short[0]]), torch.cat([whole[1], short[1]]), plan)
    np.savez(estimator.WEIGHTS, **{name: each.detach().half().numpy() for name, each in weights.items()})


if __name__ == "__main__":
    main()
