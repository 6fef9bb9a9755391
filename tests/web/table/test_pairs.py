"""Pairs games, and a club's session."""

from contextlib import closing

import pytest

from bridge.model import Scoring
from bridge.model.scoring.matchpoints import percent_against
from bridge.web.storage.records import Match
from bridge.web.storage.store import Store
from bridge.web.table import field
from tests.formats.club import DEAL, board, usebio
from tests.web.fixtures import EAST, NORTH, SOUTH, WEST

STRONG = f"N:{NORTH} {EAST} {SOUTH} {WEST}"


def test_a_mixed_field_plays_each_board_from_its_own_views(seat, restart, folder, monkeypatch):
    views, choose_card = [], field.choose_card
    monkeypatch.setattr(
        field, "choose_card", lambda view, *rest, **named: views.append(view) or choose_card(view, *rest, **named)
    )
    seat.choose(their_system="keen")
    game = seat.move("new-pairs", boards=12)["match"]["id"]
    waiting = seat.concede()["match"]
    assert (waiting["figure"], waiting["boards"][0]["traveller"]) == (None, [])

    card = restart().post(f"matches/{game}/other-table")
    first = card["boards"][0]
    (yours,) = [line for line in first["traveller"] if line["is_yours"]]
    others = [line for line in first["traveller"] if not line["is_yours"]]
    assert first["worth"] == percent_against(yours["score"], [line["score"] for line in others])
    assert sum(line["worth"] for line in first["traveller"]) == pytest.approx(50 * 8)
    assert len({line["pairs"][0] for line in others}) == 7
    assert (card["figure"], card["played"], len(card["boards"])) == (first["figure"], 1, 12)
    assert len(views) == 52 * sum(bool(line["contract"]) for line in others) > 0
    assert all(view.seat is view.play.decider and view.auction.scoring is Scoring.MATCHPOINTS for view in views)
    assert seat.get(f"deals/{others[0]['id']}/review")["match"] == {"id": game, "twin": yours["id"]}
    assert '[Scoring "MP"]' in seat.client.get(f"/api/deals/{yours['id']}/pbn").text
    assert (seat.get("matches"), seat.get("matches?pairs=true")) == ([], [card])

    assert seat.move("match", match=game)["number"] == 2
    with closing(Store(folder)) as store:
        assert len(store.get(Match, game).field) == 1


def test_a_clubs_travellers_can_be_the_field(seat):
    results = "420 2\n170 1\nAVE+ 1\n-50 1\n"
    (deal,) = seat.upload(board(results, "Score_NS;Multiplicity", deal=STRONG)).json()["loaded"]
    assert seat.get("deals/boards")["files"][0]["is_club"]
    assert seat.move("new-pairs", file=deal)["match"]["boards"][0]["traveller"] == []
    seat.post(f"deals/{deal}/remove-file")
    seat.wait()
    seat.move("call", call="4S")
    seat.wait()
    game = seat.move("claim", tricks=10)["match"]
    assert (game["figure"], game["over"]) == ("75.0%", True)


def test_a_pair_is_chosen_from_the_ranking_and_reviewed(seat):
    (deal,) = seat.upload(board()).json()["loaded"]
    best = seat.get(f"deals/{deal}/club")["ranking"][0]
    assert best == {"pair": "1 NS", "title": "Ash-Birch (pair 1 NS)", "figure": "100.0%"}
    review = seat.get(f"deals/{deal}/club?pair=4 NS")["review"]
    assert review["totals"][0] == ["The session", "33.3%, on 1 board"]
    assert review["boards"][0]["facts"][-1][1].startswith("In the bidding")
    seat.move("again", deal=deal)
    assert "on the table now" in seat.client.get(f"/api/deals/{deal}/club?pair=4 NS").json()["error"]


def test_results_without_cards_are_loaded_with_the_file_of_their_deals(seat):
    results, deals = usebio(has_cards=False).encode(), f'[Board "1"]\n[Deal "{DEAL}"]\n'.encode()
    assert "travellers but no cards" in seat.upload(results).json()["error"]
    headers = {"Content-Type": "application/octet-stream"}
    answer = seat.client.post(f"/api/deals/load?deals={len(deals)}", content=deals + results, headers=headers).json()
    assert seat.get(f"deals/{answer['loaded'][0]}/club")["ranking"][0]["title"].startswith("Zoë Ash")


def test_a_traveller_that_cannot_be_read_is_reported(seat):
    answer = seat.upload(board("4S N 14\n", "Contract;Declarer;Result")).json()
    assert "'14' tricks" in answer["problems"][0]
    assert "no travellers" in seat.attempt("new-pairs", file=answer["loaded"][0]).json()["error"]
