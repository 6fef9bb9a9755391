"""Deals by theme, and sets that can be taught."""

import io
import json
import re
from itertools import pairwise

import pytest

from bridge import Bidder, BridgeError, Game, Seat
from bridge.formats import parse_boards
from bridge.lab.lessons import Handout, Wanted, exercises
from bridge.lab.lessons.play_themes import PLAY_THEMES
from bridge.model import PASS, board_dealer, board_vul
from bridge.solver import can_take, card_values

BIDDER = Bidder("sayc")


def made(**wanted):
    return list(exercises(BIDDER, Wanted(seed=1, **wanted)))


def bid_out(exercise):
    return BIDDER.bid(Game(exercise.practice.game.deal, exercise.practice.lead_in))


def is_contested(game):
    return any(call != PASS and seat.side for seat, call in game.auction.turns())


def test_a_convention_starts_with_its_main_lines_on_proper_boards():
    games = [bid_out(each) for each in made(convention="jacoby-transfers")]
    starts = [(game.auction.dealer, game.auction.vul) for game in games]
    assert starts == [(board_dealer(number), board_vul(number)) for number in range(1, 9)]
    assert all(re.search("1NT P 2[DH]", str(game.auction)) for game in games)
    assert not any(is_contested(game) or game.contract.level > 5 for game in games[:6])
    assert any(game.contract.level == 2 for game in games[:6])


def test_only_the_conventions_own_call_starts_a_board():
    for each in made(convention="negative-doubles", count=2):
        assert str(bid_out(each).auction.calls[len(each.practice.lead_in.calls)]) == "X"


@pytest.mark.parametrize("subject", [{"convention": "stayman"}, {"hands": {Seat.S: ["hcp in 12..14"]}}])
def test_opponents_can_be_silent_and_contracts_make(subject):
    for number, game in enumerate(map(bid_out, made(**subject, silent=True, makes=True, count=3)), 1):
        assert game.auction.dealer is board_dealer(number) and not is_contested(game)
        assert can_take(game, game.contract.target, game.contract.declarer.side)


def test_a_bidding_theme_has_near_misses_on_both_sides_of_its_line():
    found = made(theme="Overcalls", count=6)
    calls = [bid_out(each).auction.calls[len(each.practice.lead_in.calls)] for each in found]
    assert [call.is_bid for call in calls] == [True, True, False, True, False, True]
    assert [bool(each.remark) for each in found] == [False] * 2 + [True] * 4
    assert not any(".yaml" in each.remark for each in found)


@pytest.mark.parametrize("theme", PLAY_THEMES)
def test_each_position_works_where_the_plain_line_fails(theme):
    found = made(theme=theme, count=len(PLAY_THEMES[theme].positions))
    for problem in (each.problem for each in found):
        game, values = problem.game, card_values(problem.game)
        target, is_declarer = game.contract.target, game.decider is game.contract.declarer
        needed = target - game.tricks if is_declarer else 14 - target - game.play.won("NS")
        assert game.decider is Seat.S and values[problem.key] >= needed
        assert problem.answers[problem.key] == (True, "")
        assert all(values[card] >= needed for card, answer in problem.answers.items() if answer.is_right)
        wrong = {card: answer.reason for card, answer in problem.answers.items() if not answer.is_right}
        assert any(values[card] < needed or "mislead partner" in reason for card, reason in wrong.items())
    assert not any("not to hold up" in each.problem.explanation for each in found[:-1])
    for form in "pbn", "quiz", "html":
        Handout(bidder=BIDDER, form=form).write(found, stream := io.StringIO())
        assert found[0].problem.question[:12] in stream.getvalue()


@pytest.mark.parametrize(
    ("wanted", "message"),
    [
        ({"theme": "finess"}, "Did you mean 'finesse'"),
        ({"theme": "overcalls", "silent": True}, "cannot be silent"),
        ({"theme": "finesse", "auction": "1NT"}, "its own auctions"),
        ({"theme": "third-hand", "makes": True}, "can be beaten"),
    ],
)
def test_a_slip_is_named(wanted, message):
    with pytest.raises(BridgeError, match=message):
        made(**wanted)


def test_a_teachers_own_auction_title_and_commentary_go_into_the_lesson_as_text(cli, tmp_path):
    text = (
        '[Board "3"]\n[Deal "N:AQ32.KQ2.A32.J32 T98.JT9.JT98.T98 KJ54.A43.KQ4.654 76.8765.765.AKQ7"]\n'
        '{Count <b>first</b></script>}\n[Auction "S"]\n1S =1= Pass 4S AP\n[Note "1:We open four-card majors"]\n'
    )
    assert parse_boards(text)[0].comments
    (path := tmp_path / "own.pbn").write_text(text)
    cli("deal", "--deals", path, "--interactive", "--title", "A <class>", "-o", tmp_path / "a.html")
    page = (tmp_path / "a.html").read_text("utf-8")
    (board,) = json.loads(re.search(r'application/json">(.*?)</script>', page)[1])
    assert "A &lt;class&gt;" in page and board["commentary"] == ["Count <b>first</b></script>"]
    assert (board["number"], board["calls"][0]["reason"]) == ("3", "We open four-card majors")
    assert "1C" in board["calls"][0]["wrong"]


def test_a_class_meets_every_position_and_none_twice_running():
    kinds = [each.problem.explanation[:14] for each in made(theme="ruff-by-signal", count=6)]
    assert len(set(kinds[:3])) == len(set(kinds[3:])) == 3
    assert all(first != second for first, second in pairwise(kinds))
