"""Past deals, files and reviews."""

import pytest

from bridge.formats import format_boards, parse_boards
from bridge.web.table.uploads import MOST_BOARDS
from tests.web.fixtures import SPADES, pbn

PLAYED = '[South "Ann"]\n[Declarer "S"]\n[Contract "2NT"]\n[Result "8"]\n[Auction "S"]\n2NT Pass Pass Pass\n'


def test_a_past_deal_keeps_its_reasons_whatever_happens_to_the_system(seat, folder, restart):
    deal = seat.sit_at(pbn())["id"]
    seat.finish()
    (folder / "systems" / "spades.yaml").write_text(SPADES.replace("long spades", "CHANGED").replace("4S", "3S"))
    seat.move("next")
    later = restart()
    first = later.get(f"deals/{deal}/review")["calls"][0]
    assert (first["call"], first["verdict"]) == ("4S", "system")
    assert first["reason"].startswith("A strong hand with long spades.")
    (board,) = parse_boards(later.client.get(f"/api/deals/{deal}/pbn").text)
    assert (board.number, str(board.contract), len(board.played), board.problems) == (7, "4S", 52, ())
    assert board.call_notes[0].text == first["reason"]


def test_the_review_finds_the_call_that_differed_and_the_tricks_that_were_lost(seat):
    deal = seat.sit_at(pbn())["id"]
    seat.move("call", call="2NT")
    while (state := seat.wait())["phase"] != "over":
        seat.move("card", card=state["play"]["legal"][-1])
    review = seat.get(f"deals/{deal}/review")
    assert (review["calls"][0]["system_call"], review["calls"][0]["verdict"]) == ("4S", "second choice")
    assert review["table"]["S"]["S"] == 10
    swings = [card["cost"] * (-1 if card["seat"] in "NS" else 1) for card in review["cards"]]
    assert review["table"]["S"]["NT"] + sum(swings) == state["result"]["tricks"]
    assert all(card["reason"] for card in review["cards"] if card["seat"] in "EW")


def test_a_review_is_forgotten_when_its_deal_is_undone(seat):
    deal = seat.sit_at(pbn())["id"]
    seat.move("call", call="4S")
    for tricks in (10, 9):
        seat.wait()
        seat.move("claim", tricks=tricks)
        assert seat.get(f"deals/{deal}/review")["result"]["tricks"] == tricks
        seat.move("undo")


@pytest.mark.parametrize("form", ["pbn", "utf-16", "lin", "link"])
def test_a_file_or_link_is_loaded_for_review(seat, form):
    text = pbn(more=PLAYED)
    lin = format_boards(parse_boards(text), "lin").replace("\n", "")
    link = "https://www.bridgebase.com/tools/handviewer.html?lin=" + lin.replace("|", "%7C").replace(" ", "%20")
    content = {"pbn": text, "utf-16": text.replace("\n", "\r\n").encode("utf-16"), "lin": lin, "link": link}[form]
    (deal,) = seat.upload(content).json()["loaded"]
    review = seat.get(f"deals/{deal}/review")
    assert (review["players"][2], review["result"]["points"]) == ("Ann", 120)
    assert [made["call"] for made in review["calls"]] == ["2NT", "P", "P", "P"]
    assert review["calls"][0]["numbers"].startswith("South has 26 HCP")


def test_a_board_with_a_contract_and_no_result_has_no_score(seat):
    (deal,) = seat.upload(pbn(more='[Declarer "S"]\n[Contract "4S"]\n')).json()["loaded"]
    review = seat.get(f"deals/{deal}/review")
    assert (review["result"], review["summary"][0]) == (None, ["Result", "4♠ by South."])


def test_a_files_boards_are_listed_and_played_in_order(seat):
    seat.upload("".join(pbn(board=number) for number in range(1, 31)))
    page = seat.get("deals?files=true")
    assert (page["total"], [deal["number"] for deal in page["deals"]]) == (30, list(range(1, 26)))
    assert len(seat.get("deals?files=true&skip=25")["deals"]) == 5
    assert seat.get(f"deals/{page['deals'][0]['id']}/review")["calls"] == []
    state = seat.move("again", deal=page["deals"][0]["id"])
    assert seat.move("again", deal=state["next_board"])["number"] == 2


def test_removing_a_file_keeps_other_files_and_your_own_games(seat):
    kept = seat.upload(pbn()).json()["loaded"]
    first, second = seat.upload(pbn(board=1) + pbn(board=2)).json()["loaded"]
    assert [deal["in_file"] for deal in seat.get("deals?files=true")["deals"]] == [2, 2, 1]
    mine = seat.move("again", deal=first)
    assert mine["next_board"] == second
    assert seat.post(f"deals/{second}/remove-file") == {"removed": 2}
    assert [deal["id"] for deal in seat.get("deals?files=true")["deals"]] == kept
    assert seat.client.post(f"/api/deals/{mine['id']}/remove-file", json={}).status_code == 400
    assert (seat.state["hands"], seat.state["next_board"]) == (mine["hands"], None)


def test_a_link_with_no_cards_gets_one_message(seat):
    (problem,) = seat.upload("https://example.org/board").json()["problems"]
    assert "holds no cards" in problem


def test_a_damaged_board_is_reported_and_the_rest_are_loaded(seat):
    answer = seat.upload(pbn(board=1) + pbn(board=2).replace("AKQJT", "AKQJZ") + pbn(board=3)).json()
    assert len(answer["loaded"]) == 2
    assert any("Board 2 is left out" in problem for problem in answer["problems"])


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"", "empty"), (b"shopping list", "not PBN"), (pbn() * (MOST_BOARDS + 1), "more than 1,000 boards")],
    ids=["empty", "other", "long"],
)
def test_an_unusable_file_is_refused_whole(seat, content, cause):
    assert cause in seat.upload(content).json()["error"]
    assert seat.get("deals?files=true")["total"] == 0
