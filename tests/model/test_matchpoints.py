import pytest
from hypothesis import given
from hypothesis import strategies as st

from bridge.model import Auction, BridgeError, Scoring, Side
from bridge.model.scoring.matchpoints import cross_imps, percent_against
from bridge.model.scoring.traveller import Awards, TableResult, Traveller

SCORES = st.sampled_from([-1100, -620, -100, -50, 0, 110, 140, 420, 430, 450, 980])
LINES = st.lists(st.tuples(SCORES, st.integers(1, 3)), min_size=2, max_size=12)


def traveller(*scores):
    return Traveller(tuple(TableResult(score=score) for score in scores))


def percents(board, side=Side.NS, expected=0):
    return [board.earned(place, side, Scoring.MATCHPOINTS, expected) for place in range(len(board.results))]


def test_a_tie_shares_its_matchpoints():
    assert percents(traveller(450, 420, 420, 170, -50)) == [100, 62.5, 62.5, 25, 0]


def test_a_board_that_fewer_tables_played_is_factored_up():
    assert percents(traveller(450, 420, 420, 170, -50), expected=6) == pytest.approx([98, 62, 62, 26, 2])


def test_a_lone_result_is_average_only_if_others_should_have_played_it():
    assert (percent_against(420, [], 4), percent_against(420, [])) == (50, None)


def test_an_adjusted_score_keeps_its_awards_and_counts_as_a_table():
    board = Traveller((*traveller(420, -50).results, TableResult(percents=Awards(60, 60))))
    assert percents(board) == pytest.approx([87.5, 12.5, 60])
    assert percents(board, Side.EW)[2] == 60


def test_cross_imps_are_the_average_against_the_other_tables():
    assert cross_imps(420, [170, -50]) == (6 + 10) / 2


@given(LINES, st.integers(0, 50))
def test_the_totals_hold(lines, expected):
    board = Traveller(tuple(TableResult(score=score, tables=tables) for score, tables in lines))
    ns, ew = (percents(board, side, expected) for side in Side)
    assert [one + other for one, other in zip(ns, ew, strict=True)] == pytest.approx([100] * len(lines))
    assert sum(each * tables for each, (_, tables) in zip(ns, lines, strict=True)) == pytest.approx(50 * board.tables)
    by_score = [each for _, each in sorted(zip(lines, ns, strict=True))]
    assert by_score == sorted(by_score)
    swings = [board.earned(place, Side.NS, Scoring.IMPS) * tables for place, (_, tables) in enumerate(lines)]
    assert sum(swings) == pytest.approx(0, abs=1e-9)


def test_an_auction_keeps_its_form_of_scoring():
    auction = Auction.parse("1NT P").scored_by("Matchpoints")
    assert auction.call("3NT").upto(1).scoring is Scoring.MATCHPOINTS
    assert auction != Auction.parse("1NT P")
    with pytest.raises(BridgeError, match="imps or matchpoints"):
        auction.scored_by("rubber")
