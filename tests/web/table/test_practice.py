"""Practice sets."""

import time
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlencode

import pytest

from bridge.lab.practice import supply
from tests.web.fixtures import WITH_A_DEAD_TOPIC

OPENING = {"system": "spades", "name": "Opening"}


def systems_choice(seat):
    """What Ask says to call, which unlike a hint leaves no mark on the record."""
    state = seat.state
    hand = ".".join("".join(card[1] for card in state["hands"]["S"] if card[0] == suit) for suit in "SHDC")
    question = {"auction": " ".join(made["call"] for made in state["calls"]), "hand": hand}
    question |= {"dealer": state["dealer"], "vul": state["vul"], "ns": state["systems"][0], "ew": state["systems"][1]}
    return seat.get(f"ask?{urlencode(question)}")["choice"]


def systems_call(seat):
    return systems_choice(seat)["call"]


def test_a_set_judges_each_call_and_keeps_the_first_try_on_record(seat, restart):
    number = seat.move("new-set", topic=OPENING)["practice_set"]["id"]
    judged = seat.move("call", call="7C")["judged"]
    seat.move("undo")
    wanted = seat.move("hint")
    assert (judged["made"], judged["instead"]["reason"]) == ("7C", wanted["reason"])
    assert judged["instead"]["why_not"]
    assert seat.move("call", call=wanted["call"])["judged"]["instead"] is None
    seat.move("set", practice_set=number)  # A deal that is left without a call is dealt afresh.
    for place in range(2, 9):
        assert seat.move("set", practice_set=number)["number"] == place
        seat.move("call", call=systems_call(seat))
    assert "every deal" in seat.attempt("set", practice_set=number).json()["error"]

    later = restart()
    topic = next(each for each in later.get("practice")["topics"] if each["name"] == "Opening")
    assert topic["sets"] == [{"id": number, "calls": 8, "right": 7}]
    exercises = later.get(f"practice/{number}")["exercises"]
    assert [(each["made"], each["wanted"]) for each in exercises[0]["attempts"]] == [("7C", wanted["call"])]
    assert len({each["hand"] for each in exercises}) == 8


def test_a_conventions_set_judges_the_later_calls_too(seat):
    topics = {each["name"]: each for each in seat.get("practice?system=standard")["topics"]}
    assert "major" in topics["stayman"]["description"]
    assert (topics["Answering Stayman"]["part_of"], topics["Opening the bidding"]["part_of"]) == ("Stayman", "")
    assert not topics.keys() & {"gerber", "Stayman"}
    state = seat.move("new-set", topic={"system": "standard", "name": "stayman"})
    assert "stayman" in systems_choice(seat)["rule"] or "stayman" in [made["rule"] for made in state["calls"]]
    calls = 0
    while seat.wait()["phase"] == "bidding":
        calls += 1
        judged = seat.move("call", call=systems_call(seat))["judged"]
        assert (judged["place"], judged["instead"]) == (len(seat.state["calls"]) - 1, None)
    results = seat.get(f"practice/{state['practice_set']['id']}")
    assert results["calls"] == results["right"] == calls


def test_an_unknown_topic_is_named(seat):
    assert "Openings" in seat.attempt("new-set", topic=OPENING | {"name": "Openings"}).json()["error"]


def test_a_hinted_call_is_not_counted_as_right_even_after_a_restart(seat, restart):
    number = seat.move("new-set", topic=OPENING)["practice_set"]["id"]
    hint = seat.move("hint")
    later = restart()
    assert later.move("call", call=hint["call"])["judged"]["hinted"]
    results = later.get(f"practice/{number}")
    assert (results["calls"], results["right"]) == (1, 0)


def test_a_practice_deal_is_played_again_with_its_own_system_and_leads_back_to_its_set(seat):
    first = seat.move("new-set", topic=OPENING | {"system": "keen"})
    seat.concede()
    again = seat.move("again", deal=first["id"])
    assert again["systems"] == ["keen", "quiet"]
    assert again["interrupts"] == {"kind": "set", "id": first["practice_set"]["id"], "has_more": True}
    seat.move("next")
    assert seat.move("again", deal=first["id"])["interrupts"] is None


def test_only_topics_that_were_dealt_are_offered_and_that_is_kept(seat, restart, folder):
    (folder / "systems" / "spades.yaml").write_text(WITH_A_DEAD_TOPIC)

    def offered(seat):
        return {topic["name"]: topic["ready"] for topic in seat.get("practice")["topics"]}

    assert offered(seat) == {"Opening": False, "Never": False, "Anything else": False}
    while (progress := seat.post("practice/survey"))["waiting"]:
        time.sleep(0.2)
    assert progress["impossible"] == ["Never"]
    assert offered(restart()) == {"Opening": True, "Anything else": True}
    (folder / "practice.json").write_text("{")
    assert not any(offered(restart()).values())


def test_a_search_that_runs_out_of_time_fails_or_falls_back_on_a_known_auction(seat, monkeypatch):
    monkeypatch.setattr(supply, "_SECONDS_FOR_VARIETY", -1)
    state = seat.move("practise", rule="strong-spades", example={"auction": "P P", "dealer": "W"})
    assert (state["dealer"], len(state["calls"]), state["yours"]) == ("N", 2, True)
    assert seat.move("practise", rule="strong-spades")["dealer"] == "N"
    monkeypatch.setattr(supply, "SECONDS", -1)
    assert "no deal was found" in seat.attempt("new-set", topic=OPENING).json()["error"]


@pytest.mark.parametrize("ending", ["cancel", "another search"])
def test_a_search_is_stopped_and_the_table_goes_on_meanwhile(seat, endless_search, ending):
    with ThreadPoolExecutor() as pool:
        searching = pool.submit(seat.attempt, "practise", rule="strong-notrump")
        assert endless_search.wait(60)
        assert seat.wait()["kind"] == "dealt"
        if ending == "cancel":
            seat.post("practice/cancel")
        else:
            seat.move("practise", rule="strong-spades")
        assert "cancelled" in searching.result().json()["error"]
    assert seat.state["label"] == ("" if ending == "cancel" else "strong-spades")
