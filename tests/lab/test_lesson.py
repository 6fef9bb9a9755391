import re
from itertools import islice

import pytest

from bridge.bidding import Bidder
from bridge.lab import practice
from bridge.lab.lessons import Exercise
from bridge.lab.lessons.printing import deals_page, problem_of, quiz_page
from bridge.lab.lessons.printing import explained as bid_out
from bridge.model import BridgeError, Seat


def practice_deals(bidder, **asked):
    return map(Exercise, practice.practice_deals(bidder, **asked))


def text_of(html):
    return " ".join(re.sub(r"<style>.*</style>|<[^>]*>", "", html, flags=re.S).split())


def test_the_problems_give_away_neither_the_answer_nor_another_hand(small):
    bidder = Bidder(small(("Looks for a 4-4 fit.", "Looks for a <b>fit</b>.")))
    deals = list(islice(practice_deals(bidder, rule="ask", seed=1), 3))
    page = quiz_page([problem_of(each, bidder, whole=True) for each in deals], "Quiz")
    problems, answers = map(text_of, page.split('<div id="answers">'))
    for each in deals:
        assert text_of(each.practice.game.deal[Seat.S].to_html()) in problems
        north = text_of(each.practice.game.deal[Seat.N].to_html())
        assert north not in problems and north in answers
    assert "Looks for" not in problems and "asks for" not in problems
    assert "3. 2♣" in answers and "Looks for a &lt;b&gt;fit" in answers


def test_a_problem_is_the_seats_next_call_and_tells_the_opponents_alerts(small):
    bidder = Bidder(small())
    exercise = next(practice_deals(bidder, auction="1NT P 2C", seed=1))
    west, north = problem_of(exercise, bidder), problem_of(exercise, bidder, Seat.N)
    assert [(seat, str(call), alert) for seat, call, alert in west.told] == [(Seat.S, "2C", "asks for a major")]
    assert (north.auction.turn, len(north.auction.calls), north.told) == (Seat.N, 4, ())
    assert north.answer.call == bidder.bid(exercise.practice.game).auction.calls[4]
    with pytest.raises(BridgeError, match="no call to ask for"):
        problem_of(next(practice_deals(bidder, auction="1NT AP", seed=1)), bidder)


def test_a_lesson_explains_the_bids_and_the_passes_of_partners_bids(small):
    bidder = Bidder(small())
    explained = bid_out(next(practice_deals(bidder, auction="P 1NT P 3NT AP", seed=1)), bidder)
    assert [(seat.name, str(call)) for seat, call, _ in explained.telling] == [("E", "1NT"), ("W", "3NT"), ("E", "P")]
    assert "Enough for game." in deals_page([explained], "Lesson")


def test_the_command_writes_a_quiz_for_the_hand_that_was_described(small, cli, tmp_path):
    arguments = "deal", "--system", small(), "--east", "hcp >= 13", "-n", 2, "--quiz"
    assert cli(*arguments, "-o", tmp_path / "quiz.html").returncode == 0
    assert (tmp_path / "quiz.html").read_text(encoding="utf-8").count("You are East") == 2
    assert "End the name in .html" in cli(*arguments, "-o", tmp_path / "quiz.pbn").stderr


def test_a_lesson_explains_every_pass_if_asked(small):
    bidder = Bidder(small())
    explained = bid_out(next(practice_deals(bidder, rule="ask", seed=1)), bidder, passes=True)
    assert [call for _, call, _ in explained.telling] == list(explained.game.auction.calls)
