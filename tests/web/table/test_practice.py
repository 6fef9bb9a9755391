"""Practice sets."""

OPENING = {"system": "spades", "name": "Opening"}


def test_a_set_judges_each_call_and_keeps_the_first_try_on_record(seat, restart):
    number = seat.move("new-set", topic=OPENING)["practice_set"]["id"]
    wanted = seat.move("hint")
    judged = seat.move("call", call="7C")["judged"]
    assert (judged["made"], judged["instead"]["reason"]) == ("7C", wanted["reason"])
    assert judged["instead"]["why_not"]
    seat.move("undo")
    assert seat.move("call", call=wanted["call"])["judged"]["instead"] is None
    seat.move("set", practice_set=number)  # A deal that is left without a call is dealt afresh.
    for place in range(2, 9):
        assert seat.move("set", practice_set=number)["number"] == place
        seat.move("call", call=seat.move("hint")["call"])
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
    assert "stayman" in seat.move("hint")["rule"] or "stayman" in [made["rule"] for made in state["calls"]]
    calls = 0
    while seat.wait()["phase"] == "bidding":
        calls += 1
        judged = seat.move("call", call=seat.move("hint")["call"])["judged"]
        assert (judged["place"], judged["instead"]) == (len(seat.state["calls"]) - 1, None)
    results = seat.get(f"practice/{state['practice_set']['id']}")
    assert results["calls"] == results["right"] == calls


def test_an_unknown_topic_is_named(seat):
    assert "Openings" in seat.attempt("new-set", topic=OPENING | {"name": "Openings"}).json()["error"]
