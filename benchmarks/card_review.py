"""Whether the review of the cards is fair: it must spare good players, and still catch bad cards.

python -m benchmarks.card_review experts ../shared/data/experts.tsv   the grades of the cards that cost a trick
python -m benchmarks.card_review kings ../shared/data/experts.tsv     kings thrown under an ace there, at a cost
"""

import argparse
import random
import time
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from benchmarks.solved_deals import solved_deals
from bridge import Bidder, Card, Game, review_board
from bridge.lab.review.cards import CardGrade
from bridge.model.cards import ACE, KING
from bridge.play.second_opinion import Opinion
from bridge.solver import card_values


def _tables(file: Path, seed: int) -> Iterator[list[Game]]:
    """Each table's game before each card, and after the last."""
    rows = [row for row in solved_deals(file) if row.played]
    random.Random(seed).shuffle(rows)
    for row in rows:
        games = [Game(row.deal, row.auction)]
        for card in row.played:
            games.append(games[-1].play_card(card))
        yield games


def experts(file: Path, count: int, seed: int, bidder: Bidder) -> None:
    began, grades = time.process_time(), Counter[CardGrade]()
    for games in islice(_tables(file, seed), count):
        grades.update(card.grade for card in review_board(games[-1], bidder).cards)
    costly = grades[CardGrade.MISTAKE] + grades[CardGrade.UNLUCKY]
    print(f"Of {costly} cards that cost a trick, {grades[CardGrade.MISTAKE] / costly:.0%} are graded mistakes")
    print(f"CPU seconds for a board's whole review: {(time.process_time() - began) / count:.1f}")


def _king_under_an_ace(game: Game) -> Card | None:
    cards = game.play.trick.cards if game.play else ()
    for card in game.legal_cards[:-1]:
        if card.rank == KING and any(other.rank == ACE and other.suit is card.suit is cards[0].suit for other in cards):
            return card
    return None


def _kings_caught(file: Path, seed: int, bidder: Bidder) -> Iterator[bool]:
    for games in _tables(file, seed):
        for game in games:
            if king := _king_under_an_ace(game):
                values = card_values(game)
                if better := [card for card in values if values[card] == max(values.values()) > values[king]]:
                    yield Opinion(game.view(game.decider), bidder).better_than(king, better) is not None


def kings(file: Path, count: int, seed: int, bidder: Bidder) -> None:
    caught = list(islice(_kings_caught(file, seed, bidder), count))
    print(f"Of {len(caught)} kings thrown under an ace at a cost, {sum(caught) / len(caught):.0%} are graded mistakes")


def main() -> None:
    measures = {"experts": experts, "kings": kings}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("file", type=Path)
    parser.add_argument("-n", type=int, default=100)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--system", default="two-over-one")
    given = parser.parse_args()
    measures[given.measure](given.file, given.n, given.seed, Bidder(given.system))


if __name__ == "__main__":
    main()
