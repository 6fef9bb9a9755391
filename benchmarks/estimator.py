"""The trick estimator's error on solved deals that it was not fitted to, over all twenty cells of each table.

python -m benchmarks.estimator ../shared/data/deals.tsv
"""

import argparse
from pathlib import Path

import numpy as np

from bridge.judgement.estimator import estimated_tricks
from bridge.model import Deal


def errors(lines: list[str]) -> np.ndarray:
    """A row for each deal and declarer, and a column for each strain."""
    rows = [line.split("\t") for line in lines]
    deals = np.repeat([[hand.mask for hand in Deal.parse(row[2])] for row in rows], 4, axis=0)
    solved = np.array([int(digit, 16) for row in rows for digit in row[3]]).reshape(-1, 5)
    return np.asarray(estimated_tricks(deals, np.arange(len(deals)) % 4) - solved)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("deals", type=Path)
    found = errors(parser.parse_args().deals.read_text().splitlines())
    for name, part in ("All strains", found), ("Suits", found[:, :4]), ("Notrump", found[:, 4]):
        exact = np.mean(abs(part) < 0.5)
        print(f"{name}: off by {np.mean(part**2) ** 0.5:.3f} tricks (root mean square), exact in {exact:.0%}")


if __name__ == "__main__":
    main()
