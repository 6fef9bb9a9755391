import json

import pytest

from bridge.bidding import Bidder
from bridge.formats import parse_boards
from bridge.formats.travellers import traveller_of
from bridge.lab.club import Session
from bridge.lab.club.blame import Loss, loss_of
from bridge.lab.review import review_board
from bridge.model import BridgeError, Deal, Scoring
from bridge.solver import has_kernel, trick_table
from tests.formats.club import DEAL, board, usebio

pytestmark = pytest.mark.skipif(not has_kernel(), reason="whole deals need the solver's kernel")
PLAIN = "PairId_NS;PairId_EW;Contract;Declarer;Result"


def session_of(text, scoring=Scoring.MATCHPOINTS):
    return Session([(each, traveller_of(each)) for each in parse_boards(text)], scoring)


@pytest.mark.parametrize(
    ("typed", "label"), [("van pine", "3 NS"), ("3ew", "3 EW"), ("NS 2", "2 NS"), ("lime", "2 EW")]
)
def test_a_pair_is_found_by_name_or_number(typed, label):
    assert session_of(board()).pair_called(typed).label == label


@pytest.mark.parametrize(("typed", "words"), [("3", "could be .*3 NS.*3 EW"), ("Rowen", "Rowan"), ("", "no pair")])
def test_a_pair_that_is_not_clear_gets_a_message(typed, words):
    with pytest.raises(BridgeError, match=words):
        session_of(board()).pair_called(typed)


def test_average_plus_rises_to_the_pairs_own_percentage():
    columns = "PairId_NS;PairId_EW;Score_NS"
    session = session_of(board("1 2 420\n3 4 -50\n", columns) + board("1 4 AVE+\n3 2 110\n", columns, number=2))
    assert session.average(session.sittings[session.pair_called("1")]) == 100


@pytest.mark.parametrize(
    ("own", "others", "pair", "loss"),
    [
        ("2S S 11", "4S S 11", "1", Loss.BIDDING),
        ("4S S 9", "4S S 11", "1", Loss.DECLARER),
        ("4S S 13", "4S S 11", "2", Loss.DEFENCE),
        ("4S S 11", "2S S 11", "2", Loss.OPPONENTS),
        ("4S S 11", "4S S 11", "1", None),
    ],
)
def test_a_bad_board_is_put_down_to_its_cause(own, others, pair, loss):
    session = session_of(board(f"1 2 {own}\n3 4 {others}\n5 6 {others}\n7 8 {others}\n", PLAIN))
    (sitting,) = session.sittings[session.pair_called(pair)]
    found = loss_of(session, sitting, trick_table(Deal.parse(DEAL)))
    assert (found and found[0]) == loss


def test_the_review_of_a_pair_needs_no_auction_or_play(cli):
    shown = " ".join(cli("review", "-", "--player", "Alder", stdin=board()).stdout.split())
    assert "Board 1, North-South: 33.3%" in shown
    assert "Lost In the bidding. 2♠ scores badly" in shown
    assert "As declarer 33.3%, on 1 board" in shown
    assert "Look again Board 1" in shown


def test_results_take_their_cards_from_the_file_beside_them(cli, tmp_path):
    (tmp_path / "club.xml").write_text(usebio(has_cards=False), encoding="utf-8")
    alone = cli("review", tmp_path / "club.xml", "--player", "1", "--json").stdout.splitlines()
    (tmp_path / "club.pbn").write_text(f'[Board "1"]\n[Deal "{DEAL}"]\n')
    both = cli("review", tmp_path / "club.xml", "--player", "1", "--json").stdout.splitlines()
    assert [json.loads(lines[0])["pair"]["percent"] for lines in (alone, both)] == [87.5, 87.5]
    assert [json.loads(lines[0])["pair"]["robots_percent"] is None for lines in (alone, both)] == [True, False]


def test_imp_pairs_get_cross_imps(cli):
    lines = cli("review", "-", "--player", "Ash", "--json", stdin=board(more='[Scoring "IMP"]\n')).stdout.splitlines()
    assert json.loads(lines[-1])["session"]["cross_imps"] == (1 + 11 + 6) / 3


def test_the_page_has_a_chart_and_keeps_names_as_text(cli):
    page = cli("review", "-", "--player", "1", "--html", "-", stdin=usebio(name="&lt;b&gt;Ash")).stdout
    assert 'class="bar above"' in page
    assert "&lt;b&gt;Ash" in page and "<b>Ash" not in page


def test_a_traveller_without_an_auction_is_a_whole_record():
    [played] = parse_boards(board())
    assert played.auction is None and review_board(played, Bidder()).incomplete == ""
