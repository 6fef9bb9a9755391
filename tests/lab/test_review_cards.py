"""A card is graded from its player's own view."""

import attrs

from bridge import Bidder, review_board
from bridge.formats import Board
from bridge.lab.review.mistakes import mistakes_in
from bridge.lab.review.summary import Summary
from bridge.lab.review.wording import card_finding
from tests.play.positions import game

BARE_KING = "N:543.K52.K42.AQJ5 T98.QJT9.QJT98.K AK2.A84.A83.7642 QJ76.763.76.T983"


def reviewed(deal, played, **changes):
    board = attrs.evolve(Board.of(game(deal.replace("QJT98", "QJT95"), "1NT P 3NT AP", played)), **changes)
    return review_board(board, Bidder("standard"))


def test_a_right_finesse_that_loses_is_only_unlucky():
    review = reviewed(BARE_KING, "SQ S3 S8 SA C2 C3 CQ")
    finesse = review.cards[-1]
    assert (finesse.cost, finesse.to_json()["grade"]) == (1, "unlucky")
    assert "only unlucky" in card_finding(finesse)
    assert finesse not in [each.card for each in mistakes_in([review]).cards]
    summary = Summary("South")
    summary.add(review)
    [south] = summary.players
    assert (south.lost_as_declarer, south.lost_by_luck, south.lost_by_mistake["declarer"]) == (1, 1, 0)


def test_a_king_under_an_ace_is_a_mistake_with_or_without_an_auction():
    for changes in {}, {"auction": None}:
        review = reviewed(BARE_KING, "SQ S3 S8 SA HA H3 HK", **changes)
        king = review.cards[-1]
        assert (king.grade, king.instead.card.rank < 6) == ("mistake", True)
        assert "play low" in card_finding(king)
        assert king in [each.card for each in mistakes_in([review]).cards]
        assert review.cards[1].grade == "fine"
