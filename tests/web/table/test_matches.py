"""Team matches."""

from contextlib import closing

from bridge.model import imps
from bridge.web.storage.records import Match
from bridge.web.storage.store import Store
from bridge.web.table import field
from tests.web.fixtures import BOLD, pbn
from tests.web.test_files import table


def test_a_match_is_scored_in_imps_against_robots_who_play_from_their_own_views(seat, restart, monkeypatch):
    views, choose_card = [], field.choose_card
    monkeypatch.setattr(
        field, "choose_card", lambda view, *rest, **named: views.append(view) or choose_card(view, *rest, **named)
    )
    seat.choose(our_system="quiet", their_system="keen")
    match = seat.move("new-match", boards=8)["match"]["id"]
    hands = set()
    for number in range(1, 9):
        state = seat.concede()
        hands.add(tuple(state["hands"]["S"]))
        assert (state["number"], state["counts"], state["may_undo"]) == (number, False, False)
        if number < 8:
            seat.move("match", match=match)
    assert "stands" in seat.attempt("undo").json()["error"]
    assert "every board" in seat.attempt("match", match=match).json()["error"]
    assert not seat.state["match"]["over"]

    card = restart().post(f"matches/{match}/other-table")
    swings = [imps(board["yours"]["score"] - board["other"]["score"]) for board in card["boards"]]
    assert [board["imps"] for board in card["boards"]] == swings
    assert (card["totals"][0] - card["totals"][1], card["over"], len(hands)) == (sum(swings), True, 8)
    assert len(views) == 8 * 52
    assert all(view.seat is view.play.decider for view in views)

    first = card["boards"][0]
    other = seat.get(f"deals/{first['other']['id']}/review")
    assert (other["systems"], other["contract"]["declarer"], len(other["cards"])) == (["keen", "quiet"], "N", 52)
    assert other["match"] == {"id": match, "twin": first["yours"]["id"]}
    assert {row["kind"] for row in seat.get("deals")["deals"]} == {"dealt", "match"}
    assert seat.get("matches") == [card]


def test_a_match_waits_while_you_play_something_else_and_a_pass_out_stands(seat):
    seat.choose(our_system="quiet")
    first = seat.move("new-match", boards=16)
    assert seat.move("next")["counts"]
    assert seat.move("match", match=first["match"]["id"])["hands"] == first["hands"]
    assert not seat.concede()["thrown_in"]
    assert seat.post(f"matches/{first['match']['id']}/other-table")["boards"][0]["imps"] == 0


def test_a_files_own_results_can_be_the_other_table(seat):
    deals = seat.upload(pbn(board=5) + table(1, "Open", 9) + table(1, "Closed") + table(2, "Open")).json()["loaded"]
    match = seat.move("new-match", file=deals[-1])["match"]
    assert [board["number"] for board in match["boards"]] == [1, 2]
    seat.post(f"deals/{deals[0]}/remove-file")
    seat.move("call", call="4S")
    seat.wait()
    board = seat.move("claim", tricks=10)["match"]["boards"][0]
    assert (board["yours"]["score"], board["other"]["score"], board["imps"]) == (420, -50, 10)
    assert seat.get(f"deals/{board['other']['id']}/review")["room"] == "Open room"
    assert "has a result" in seat.attempt("new-match", file=seat.upload(pbn()).json()["loaded"][0]).json()["error"]


def test_your_team_mates_use_judgement_if_your_partner_does(seat, folder):
    (folder / "systems" / "bold.yaml").write_text(BOLD.replace(">= 5", ">= 13"))
    seat.choose(our_system="bold", partner_level="expert")
    match = seat.move("new-match", boards=8)["match"]["id"]
    seat.post(f"matches/{match}/other-table")
    with closing(Store(folder)) as store:
        assert store.record(store.get(Match, match).others[0]).judging == "EW"
