import io

import pytest

from bridge.formats import format_boards, parse_boards, read_boards
from bridge.formats.travellers import scoring_of, traveller_of
from bridge.model import BridgeError, Deal, Scoring, Side
from tests.formats.club import DEAL, board, line, usebio


def results(text):
    return traveller_of(parse_boards(text)[0]).results


def percents(text):
    traveller = traveller_of(parse_boards(text)[0])
    return [traveller.earned(place, Side.NS, Scoring.MATCHPOINTS) for place in range(len(traveller.results))]


def test_a_score_table_gives_each_tables_result_and_names():
    found = results(board())
    assert [each.score for each in found] == [450, 430, -50, 200]
    assert (str(found[1].contract), found[1].tricks) == ("3NT", 10)
    assert found[2].names == ("Oak-Van Pine", "Rowan-Yew")


@pytest.mark.parametrize(
    ("columns", "rows"),
    [
        ("Score_NS", "420\n-50\nPASS\n"),
        ("Contract;Score_EW;Score_NS", "- -420 420\n- 50 -50\nPass - -\n"),
        ("Contract;Declarer;Result;MP_NS;MP_EW", "4S N 10 - -\n4s N 9 - -\nPASS - - - -\n"),
    ],
    ids=["one signed column", "both columns", "no scores"],
)
def test_scores_are_read_as_each_program_writes_them(columns, rows):
    assert [each.score for each in results(board(rows, columns))] == [420, -50, 0]


def test_multiplicity_counts_as_so_many_tables():
    assert percents(board("420 3\n-50 2\n", "Score_NS;Multiplicity")) == [75, 12.5]


@pytest.mark.parametrize("top", [2, 4])
def test_stated_matchpoints_prevail_on_either_scale(top):
    rows = f"420 {top} 0\n170 {top * 0.4} {top * 0.6}\n-50 0 {top}\n"
    assert percents(board(rows, "Score_NS;MP_NS;MP_EW")) == pytest.approx([100, 40, 0])


@pytest.mark.parametrize("award", ["AVE+", "60%", "A+"])
def test_an_adjusted_score_is_not_compared(award):
    assert percents(board(f"420\n-50\n{award}\n", "Score_NS")) == pytest.approx([87.5, 12.5, 60])


def test_a_traveller_is_for_matchpoints_unless_it_speaks_of_imps():
    texts = board(), board("420 3\n", "Score_NS;IMP_NS"), board(more='[Scoring "Butler"]\n')
    assert [scoring_of(parse_boards(text)[0]) for text in texts] == [Scoring.MATCHPOINTS, Scoring.IMPS, Scoring.IMPS]


@pytest.mark.parametrize(
    ("columns", "rows", "words"),
    [
        ("Contract;Declarer;Result", "4S N 14\n", "'14' tricks"),
        ("Contract;Declarer;Result", "9S N 10\n", "in the traveller"),
        ("Score_NS;Multiplicity", "420 999999\n", "at most 10,000 tables"),
    ],
)
def test_a_wrong_row_is_refused(columns, rows, words):
    with pytest.raises(BridgeError, match=words):
        results(board(rows, columns))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "iso-8859-1", "utf-16"])
def test_usebio_gives_the_deal_the_results_and_the_names(encoding):
    (found,) = read_boards(io.BytesIO(usebio().encode(encoding)))
    first, passed_out, adjusted = traveller_of(found).results
    assert (found.deal, found.tag("Date")) == (Deal.parse(DEAL), "2026.12.30")
    assert (str(first.contract), str(first.lead), first.score, first.names[0]) == (
        "4S",
        "D5",
        450,
        "Zoë Ash - Bo Birch",
    )
    assert (passed_out.score, adjusted.score, adjusted.percents) == (0, None, (60, 40))


def test_a_score_of_nothing_with_no_contract_is_no_pass_out():
    (result,) = results(usebio([line(1, 2, contract="", score=0, ns_match_points=3, ew_match_points=2)]))
    assert result.score is None


def test_a_traveller_survives_conversion_to_pbn():
    assert results(format_boards(parse_boards(usebio()))) == results(usebio())


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (usebio(name="&a;", doctype='<!DOCTYPE USEBIO [<!ENTITY a "Ash">]>'), "entities"),
        (usebio()[:-30], "cannot be read: .*line"),
        ('<?xml version="1.0"?><other/>', "not USEBIO"),
    ],
)
def test_other_xml_is_refused(text, words):
    with pytest.raises(BridgeError, match=words):
        parse_boards(text)
