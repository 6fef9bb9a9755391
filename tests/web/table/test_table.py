"""The game, through the server's routes."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from bridge.web.table import moves
from tests.web.fixtures import BOLD, NORTH_IS_STRONG, pbn


def declaring(seat):
    """South is in 4♠, and dummy is to play to the first trick."""
    seat.sit_at(pbn())
    seat.move("call", call="4S")
    return seat.wait()


def calls(state):
    return " ".join(made["call"] for made in state["calls"])


def test_declarer_plays_both_hands_and_the_result_shows_its_arithmetic(seat):
    state = declaring(seat)
    assert (state["turn"], state["yours"], sorted(state["hands"])) == ("N", True, ["N", "S"])
    led = state["play"]["trick"]["cards"][0]["card"][0]
    assert state["play"]["legal"] == [card for card in state["hands"]["N"] if card[0] == led]
    result = seat.move("claim", tricks=10)["result"]
    assert (result["side"], result["points"]) == (0, 420)
    assert result["items"] == [["4 tricks bid and made", 120], ["game", 300]]


def test_a_wrong_claim_changes_nothing(seat):
    before = declaring(seat)
    after = seat.move("claim", tricks=11)
    assert after.pop("claim") == {"accepted": False, "asked": 11, "sure": 10}
    assert after == before


def test_a_defender_claims_for_the_defence(seat):
    seat.choose(our_system="quiet", their_system="keen")
    seat.sit_at(pbn(dealer="E"))
    seat.wait()
    seat.move("call", call="P")
    seat.wait()
    assert "once dummy is down" in seat.attempt("claim", tricks=10).json()["error"]
    seat.move("card", card="SA")
    seat.wait()
    result = seat.move("claim", tricks=9)["result"]
    assert (result["tricks"], result["side"], result["points"]) == (3, 0, 300)


@pytest.mark.parametrize(
    ("move", "body", "cause"),
    [
        ("call", {"call": "XX"}, "nobody has bid"),
        ("call", {"call": "8S"}, "is not a call"),
        ("card", {"card": "SA"}, "the auction is not over"),
        ("card", {}, "card"),
        ("undo", {}, "no move of yours"),
        ("claim", {"tricks": 3}, "once dummy is down"),
        ("again", {"deal": 10**30}, "there is no deal"),
        ("practise", {"rule": "strong-spade"}, "strong-spades"),
        ("settings", {"level": "genius"}, "level"),
        ("settings", {"our_system": "../quiet"}, "there is no system"),
    ],
)
def test_a_bad_move_is_refused_with_its_cause(seat, move, body, cause):
    before = seat.sit_at(pbn())
    response = seat.attempt(move, **body)
    assert response.status_code in (400, 404)
    assert cause in response.json()["error"]
    assert seat.state == before


def test_cards_must_follow_suit_and_come_from_the_hand_in_turn(seat):
    state = declaring(seat)
    revoke = next(card for card in state["hands"]["N"] if card not in state["play"]["legal"])
    assert "while holding" in seat.attempt("card", card=revoke).json()["error"]
    assert "does not hold" in seat.attempt("card", card="SA").json()["error"]
    seat.move("card", card=state["play"]["legal"][0])
    assert "East's turn" in seat.attempt("card", card="CA").json()["error"]


def test_undo_takes_back_a_claim_then_a_card_then_a_call(seat):
    first = declaring(seat)
    seat.move("card", card=first["play"]["legal"][0])
    second = seat.wait()
    seat.move("claim", tricks=0)
    assert seat.move("undo")["play"] == second["play"]
    assert seat.move("undo")["play"] == first["play"]
    state = seat.move("undo")
    assert (state["phase"], state["calls"], state["may_undo"]) == ("bidding", [], False)


def test_undo_overtakes_a_robot_but_is_not_made_twice(seat):
    seat.sit_at(pbn())
    revision = seat.move("call", call="1C")["revision"]
    seat.move("step")
    assert seat.post("table/undo", revision=revision)["calls"] == []
    seat.move("call", call="1D")
    assert seat.attempt("undo", revision=revision).status_code == 409
    assert calls(seat.state) == "1D"


def test_the_same_move_sent_many_times_at_once_is_made_once(seat, restart):
    state = declaring(seat)
    seats = [seat, restart()] * 3  # Two servers share the folder.

    def send(path, **body):
        with ThreadPoolExecutor(6) as pool:
            sent = pool.map(lambda each: each.client.post(f"/api/table/{path}", json=body), seats)
        return sorted(response.status_code for response in sent)

    assert send("card", revision=state["revision"], card=state["play"]["legal"][0]) == [200] + [409] * 5
    assert send("step", revision=state["revision"] + 1) == [200] * 6
    assert len(seat.state["play"]["trick"]["cards"]) == 3


def test_a_thinking_robot_blocks_nothing_and_is_overtaken_by_undo(seat, monkeypatch):
    thinking, done, choose_card = threading.Event(), threading.Event(), moves.choose_card

    def slowly(*arguments):
        thinking.set()
        assert done.wait(30)
        return choose_card(*arguments)

    state = declaring(seat)
    seat.move("card", card=state["play"]["legal"][0])
    monkeypatch.setattr(moves, "choose_card", slowly)
    with ThreadPoolExecutor(1) as pool:
        step = pool.submit(seat.move, "step")
        assert thinking.wait(30)
        assert seat.get("deals")["total"]
        assert seat.move("undo")["play"] == state["play"]
        done.set()
        assert step.result()["play"] == state["play"]


def test_dummy_watches_unless_it_takes_norths_seat(seat):
    seat.sit_at(NORTH_IS_STRONG)
    for _ in range(2):
        seat.wait()
        seat.move("call", call="P")
    seat.move("step")
    state = seat.move("step")
    assert (state["contract"]["declarer"], state["turn"]) == ("N", "S")
    assert (state["yours"], list(state["hands"]), state["may_claim"]) == (False, ["S"], False)
    state = seat.choose(take_over=True)
    assert (state["yours"], state["seat"], sorted(state["hands"])) == (True, "N", ["N", "S"])


def test_a_passed_out_deal_is_dealt_again_with_the_same_number(seat):
    first = seat.choose(our_system="quiet")
    assert seat.concede()["thrown_in"]
    second = seat.move("step")
    assert (second["number"], second["dealer"], second["calls"]) == (1, "N", [])
    assert second["hands"] != first["hands"]
    assert second["score"]["boards"] == 0


def test_duplicate_boards_follow_their_numbers_and_the_scores_add_up(seat):
    seat.choose(our_system="quiet", their_system="keen")
    first = seat.concede()
    second = seat.move("next")
    assert (second["number"], second["dealer"], second["vul"]) == (2, "E", "NS")
    results = [first["result"], seat.concede()["result"]]
    assert seat.state["score"]["totals"] == [0, sum(result["points"] for result in results)]
    fresh = seat.move("next", new_session=True)["score"]
    assert fresh == {"scoring": "duplicate", "totals": [0, 0], "boards": 0, "under_way": False}


def test_a_rubber_carries_vulnerability_and_ends_after_two_games(seat):
    seat.choose(our_system="quiet", their_system="keen", scoring="rubber")
    seat.concede()
    assert seat.move("next")["vul"] == "EW"
    state = seat.concede()
    assert (state["score"]["games"], state["score"]["over"]) == ([1, 1], True)
    assert state["result"]["items"][0] == ["3 tricks bid and made, below the line", 100]
    assert state["result"]["items"][-1] == ["rubber", 700]
    assert not seat.move("undo")["score"]["over"]
    seat.concede()
    state = seat.move("next")
    assert (state["number"], state["vul"], state["score"]["totals"]) == (1, "None", [0, 0])


def test_a_deal_on_the_side_counts_for_nothing_and_the_game_waits(seat):
    seat.choose(their_system="keen")
    seat.wait()
    waiting = seat.move("call", call="P")
    seat.sit_at(pbn())
    seat.move("call", call="4S")
    seat.wait()
    assert seat.move("claim", tricks=10)["score"]["totals"] == [0, 0]
    back = seat.move("next")
    assert (back["id"], back["calls"]) == (waiting["id"], waiting["calls"])


def test_a_board_waits_even_before_your_first_call_unless_its_systems_have_changed(seat):
    waiting = seat.wait()
    seat.move("practise", rule="strong-spades")
    assert seat.move("next")["hands"] == waiting["hands"]
    seat.move("practise", rule="strong-spades")
    seat.choose(their_system="keen")
    assert seat.move("next")["systems"] == ["spades", "keen"]
    seat.move("practise", rule="strong-spades")
    seat.move("next", new_session=True)
    seat.move("next")
    assert seat.get("deals")["total"] == 1


def test_settings_are_remembered_and_systems_change_with_the_next_deal(seat, restart):
    seat.wait()
    seat.move("call", call="1C")
    state = seat.choose(their_system="keen", explain=False, theme="dark")
    assert state["systems"] == ["spades", "quiet"]
    assert restart().state == state
    assert seat.move("next")["systems"] == ["spades", "keen"]


def test_each_legal_call_has_a_meaning_and_the_hint_has_a_reason(seat):
    state = seat.sit_at(pbn())
    meanings = seat.get("table/meanings")["meanings"]
    assert list(meanings) == state["legal_calls"]
    assert (meanings["4S"]["rule"], meanings["1C"]["off_system"]) == ("strong-spades", True)
    hint = seat.move("hint")
    assert hint["call"] == "4S"
    assert "long spades" in hint["reason"]
    assert "26 HCP" in hint["numbers"]


def test_a_hint_is_never_one_of_easys_slips(seat, monkeypatch):
    levels, choose_card = [], moves.choose_card
    declaring(seat)
    monkeypatch.setattr(moves, "choose_card", lambda *given: levels.append(given[1]) or choose_card(*given))
    assert seat.move("hint")["card"] in seat.state["play"]["legal"]
    assert levels == ["medium"]


def test_practice_deals_a_hand_for_the_rule(seat):
    hands = set()
    for call in ("4S", "1S", "P"):
        state = seat.move("practise", rule="strong-spades")
        assert (state["yours"], state["counts"], state["may_undo"]) == (True, False, False)
        assert seat.move("hint")["rule"] == "strong-spades"
        assert state["practice"] is None
        assert seat.move("call", call=call)["practice"] == {"made": call, "wanted": "4S"}
        hands.add(tuple(state["hands"]["S"]))
    assert len(hands) == 3
    assert [deal["kind"] for deal in seat.get("deals")["deals"]] == ["practice", "dealt"]


def test_at_rubber_the_deal_passes_on_after_a_pass_out(seat):
    assert seat.choose(our_system="quiet", scoring="rubber")["dealer"] == "N"
    assert seat.concede()["thrown_in"]
    state = seat.move("step")
    assert (state["number"], state["dealer"]) == (1, "E")


def test_new_systems_bid_the_same_cards_and_a_deal_under_way_waits(seat):
    first = seat.wait()
    state = seat.choose(their_system="keen")
    assert (state["id"], state["hands"], state["calls"], state["counts"]) == (first["id"], first["hands"], [], True)
    assert calls(seat.wait()) == "P 3NT"
    seat.move("call", call="P")
    seat.choose(their_system="quiet")
    copy = seat.move("rebid")
    assert (copy["hands"], copy["systems"], copy["counts"]) == (first["hands"], ["spades", "quiet"], False)
    assert calls(seat.move("next")) == "P 3NT P"


def test_in_norths_seat_the_result_shows_your_own_hand(seat):
    seat.choose(take_over=True, show_hands=False)
    seat.sit_at(NORTH_IS_STRONG)
    assert sorted(seat.concede()["hands"]) == ["N", "S"]


def test_declarer_is_told_the_plan_and_what_the_lead_means(seat):
    state = declaring(seat)
    (signal,) = seat.get("table/signals")["signals"]
    assert {"seat": "W", "card": signal["card"]} == state["play"]["trick"]["cards"][0]
    plan = seat.move("hint")["plan"]
    assert "cancelled" in seat.move("claim", tricks=0)["claim"]["remark"]
    review = seat.get(f"deals/{state['id']}/review")
    assert plan == review["plan"] != ""
    assert review["cards"][0]["meaning"] == signal["meaning"]


def test_judgement_follows_the_level_unless_it_is_set_and_a_deal_keeps_what_it_began_with(seat, folder):
    (folder / "systems" / "bold.yaml").write_text(BOLD.replace(">= 5", ">= 13"))
    deal = seat.state["hands"]["S"]
    assert seat.choose(level="expert")["judging"] == ""  # Their system lists nothing to weigh.
    assert seat.choose(our_system="bold", their_system="bold")["judging"] == "EW"
    assert seat.choose(judgement="off")["judging"] == ""
    assert (seat.choose(judgement="on")["judging"], seat.wait()["hands"]["S"]) == ("NEW", deal)
    seat.move("call", call="1C")
    assert seat.choose(judgement="expert", level="easy", partner_level="expert")["judging"] == "NEW"
    assert seat.move("next")["judging"] == "N"
