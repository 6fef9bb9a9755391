"""Questions about any auction."""

from urllib.parse import urlencode

from bridge.formats import format_boards, parse_boards
from tests.web.fixtures import NORTH, SOUTH, pbn

LIN = format_boards(parse_boards(pbn(more='[Auction "S"]\n2NT Pass Pass Pass\n')), "lin").replace("\n", "")
LINK = "https://www.bridgebase.com/tools/handviewer.html?" + urlencode({"lin": LIN})


def ask(seat, /, **question):
    return seat.get("ask?" + urlencode({"ns": "spades", "ew": "keen", **question}))


def test_each_side_is_read_by_its_own_system_and_every_next_call_has_a_meaning(seat):
    answer = ask(seat, auction="P", dealer="E")
    assert (answer["turn"], answer["choice"], len(answer["next"])) == ("S", None, 36)
    assert [note["call"] for note in answer["next"] if not note["off_system"]] == ["P", "2NT", "4S"]
    assert ask(seat, auction="3NT", dealer="E")["calls"][0]["rule"] == "always-game"


def test_a_hand_gets_the_systems_call_and_why_not_another(seat):
    answer = ask(seat, hand="AKQJT AKQ AKx xx")
    assert (answer["choice"]["call"], answer["why_not"]) == ("4S", None)
    why_not = ask(seat, hand=NORTH, instead="2NT")["why_not"]
    assert "20" in why_not and ".yaml" not in why_not
    answer = ask(seat, hand=SOUTH, seat="S", auction="2NT P", at=0, instead="1C")
    assert [note.get("instead", {}).get("call") for note in answer["calls"]] == ["4S", None]
    assert (answer["choice"], "1C" in answer["alternatives"]) == (None, True)
    assert "not legal" not in answer["why_not"]


def test_a_slip_is_named_beside_what_can_still_be_answered(seat):
    answer = ask(seat, hand="AKQ", auction="2NT", instead="9S", ns="gone")
    assert (sorted(answer["problems"]), len(answer["calls"])) == (["hand", "instead"], 1)
    assert "'gone'" in answer["warning"]
    assert "call 2" in ask(seat, auction="1S 1C")["problems"]["auction"]
    assert seat.client.get("/api/ask?at=x").json()["error"] == "this address leads nowhere: its at cannot be 'x'"


def test_a_bbo_link_gives_its_auction_and_hands(seat):
    found = seat.post("ask/link", text=LINK)
    assert (found["position"]["auction"], found["position"]["dealer"], found["hands"]["S"]) == ("2NT P P P", "S", SOUTH)
    assert "no cards" in seat.client.post("/api/ask/link", json={"text": "https://example.org/"}).json()["error"]


def test_a_simulation_needs_the_hand_of_the_player_in_question(seat):
    def refusal(**question):
        return seat.client.post("/api/ask/simulations", json={"ns": "spades", "ew": "quiet", **question}).json()[
            "error"
        ]

    assert "needs a hand" in refusal(auction="2NT P")
    assert "needs North's hand" in refusal(auction="2NT P", hand=SOUTH, seat="S")
    assert "needs West's hand" in refusal(auction="2NT AP", hand=SOUTH, seat="S")
    assert "passed out" in refusal(auction="P P P P", hand=SOUTH)
    assert (ask(seat, auction="2NT AP")["seat"], ask(seat, auction="2NT AP")["leader"]) == ("W", "W")


def test_a_hand_that_fits_another_convention_is_told_so_and_partners_answer_follows(seat):
    asked = {
        "hand": "KQ732.AJ54.32.65",
        "auction": "1NT 2C P 2D",
        "dealer": "N",
        "seat": "E",
        "ns": "sayc",
        "ew": "sayc",
    }
    calls = ask(seat, **asked)["calls"]
    assert "It fits Landy" in calls[1]["fits"]
    assert calls[3]["rule"] == "both-majors-ask"
