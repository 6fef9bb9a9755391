"""A card that the player's seat may not see never reaches the browser."""

import json
import random
import re

import pytest

from bridge.model import SEATS, Deal, Game, Hand, Seat
from bridge.web.storage.records import Match
from bridge.web.storage.store import Store
from tests.web.fixtures import BOLD, EAST, NORTH, NORTH_IS_STRONG, SOUTH, WEST, pbn

SYMBOLS = str.maketrans("♣♦♥♠", "CDHS")


def cards_named(text):
    assert not re.search(r"[2-9TJQKA]*\.[2-9TJQKA]*\.[2-9TJQKA]*\.[2-9TJQKA]+", text), "a whole hand"
    return set(re.findall(r"(?<![\w])[CDHS][2-9TJQKA](?!\w)", re.sub(r"(?<=[♣♦♥♠])10", "T", text).translate(SYMBOLS)))


def everything(seat):
    """The answer of every route that does not change the table, refusals included."""
    state = seat.state
    reads = [path for path, methods in seat.client.app.openapi()["paths"].items() if "get" in methods]
    numbers = range(1, state["id"] + 1)
    paths = [re.sub(r"{\w+}", str(number), path) for path in reads if "systems" not in path for number in numbers]
    responses = [seat.client.get(path) for path in [*dict.fromkeys(paths), "/api/deals?files=true"]]
    responses += [seat.attempt("hint"), seat.attempt("call", call="8S"), seat.attempt("claim", tricks=14)]
    if state["match"]:
        responses.append(seat.client.post(f"/api/matches/{state['match']['id']}/other-table", json={}))
    return [response.text for response in responses]


def visible(game, take_over):
    seats = {Seat.S}
    if game.play and game.play.has_begun:
        seats |= {game.contract.dummy, *([Seat.N] if take_over and game.contract.dummy is Seat.S else [])}
    return {str(card) for card in (*(game.play.cards if game.play else ()), *(c for s in seats for c in game.deal[s]))}


@pytest.mark.parametrize(
    ("board", "theirs", "take_over", "declarer"),
    [
        (pbn(), "quiet", False, "S"),
        (pbn(dealer="W"), "keen", False, "W"),
        (NORTH_IS_STRONG, "quiet", False, "N"),
        (NORTH_IS_STRONG, "quiet", True, "N"),
    ],
    ids=["declarer", "defender", "dummy", "in North's seat"],
)
def test_no_answer_names_a_hidden_card(seat, folder, board, theirs, take_over, declarer):
    seat.choose(their_system=theirs, take_over=take_over)
    state, store, named = seat.sit_at(board), Store(folder), set()
    while state["phase"] != "over":
        game = store.record(state["id"]).game
        texts = [json.dumps(state, ensure_ascii=False)]
        if game.play is None or len(game.play.cards) in (0, 1, 2, 3, 22, 43):
            texts += everything(seat)
        if state["may_claim"] and len(game.play.tricks) == 0:
            texts.append(seat.attempt("claim", tricks=13).text)
        named |= cards_named(" ".join(texts))
        assert set(state["hands"]["S"]) <= named <= visible(game, take_over)
        if not state["yours"]:
            state = seat.post("table/step", revision=state["revision"])
        elif state["legal_calls"]:
            state = seat.move("call", call="4S" if declarer == "S" else "P")
        else:
            state = seat.move("card", card=state["play"]["legal"][-1])
    store.close()
    assert state["contract"]["declarer"] == declarer
    assert len(named) > 48
    assert len(cards_named(json.dumps(seat.get(f"deals/{state['id']}/review")))) == 52


def test_the_other_table_stays_closed_until_you_have_played_its_board(seat, folder):
    seat.choose(our_system="quiet", their_system="keen")
    first = seat.move("new-match", boards=8)
    match, store = first["match"]["id"], Store(folder)
    (other, *later) = store.get(Match, match).others
    card = seat.post(f"matches/{match}/other-table")
    assert store.record(other).outcome
    assert all(board["other"] is None for board in card["boards"])
    assert cards_named(" ".join(everything(seat))) == set(first["hands"]["S"])
    away = seat.move("next")
    assert cards_named(" ".join(everything(seat))) == set(away["hands"]["S"])
    for move in ("again", "resume"):
        assert seat.attempt(move, deal=later[0]).status_code == 400
    seat.move("match", match=match)
    seat.concede()
    assert [seat.client.get(f"/api/deals/{deal}/pbn").status_code for deal in (other, later[0])] == [200, 400]
    store.close()


def test_the_field_stays_closed_until_you_have_played_its_board(seat, folder):
    first = seat.move("new-pairs", boards=8)
    game, store = first["match"]["id"], Store(folder)
    card = seat.post(f"matches/{game}/other-table")
    tables = [each.deal for each in store.get(Match, game).field[0]]
    assert all(board["traveller"] == [] for board in card["boards"])
    assert cards_named(" ".join(everything(seat))) == set(first["hands"]["S"])
    away = seat.move("next")
    assert cards_named(" ".join(everything(seat))) == set(away["hands"]["S"])
    assert {seat.attempt(move, deal=tables[0]).status_code for move in ("again", "resume")} == {400}
    seat.move("match", match=game)
    seat.concede()
    assert {seat.client.get(f"/api/deals/{deal}/pbn").status_code for deal in tables} == {200}
    assert seat.client.get(f"/api/deals/{store.get(Match, game).others[1]}/pbn").status_code == 400
    store.close()


def test_a_practice_set_shows_only_your_own_hand(seat):
    state = seat.move("new-set", topic={"system": "spades", "name": "Opening"})
    seat.move("call", call="1C")
    hand = seat.get("practice/1")["exercises"][0]["hand"]
    assert (
        cards_named(" ".join(everything(seat)).replace(hand, ""))
        == set(map(str, Hand.parse(hand)))
        == set(state["hands"]["S"])
    )


def test_what_is_said_of_a_call_does_not_depend_on_the_hidden_hands(seat):
    """With the real system: wherever two layouts are bid alike, the browser is told exactly the same."""
    seat.choose(our_system="standard", their_system="standard")
    rng, south = random.Random(5), Game.dealt(1, 5).deal[Seat.S]
    rest = list(Hand((1 << 52) - 1).without(*south))
    told, repeats = {}, 0
    for _ in range(14):
        rng.shuffle(rest)
        deal = Deal([Hand.of(rest[:13]), Hand.of(rest[13:26]), south, Hand.of(rest[26:])])
        seat.sit_at(pbn([str(deal[each]) for each in SEATS], dealer="E"))
        state = seat.wait()
        seen = {key: value for key, value in state.items() if key not in ("id", "revision", "created")}
        seen |= {"hint": seat.move("hint"), "meanings": seat.get("table/meanings")["meanings"]}
        first = told.setdefault(state["calls"][0]["call"], seen)
        repeats += first is not seen
        assert seen == first
        assert "numbers" not in state["calls"][0]
    assert repeats > 5


def test_the_evidence_for_a_robots_judgement_waits_for_the_end_of_the_deal(seat, folder, restart):
    (folder / "systems" / "bold.yaml").write_text(BOLD)
    seat.choose(our_system="bold", judgement="on")
    stronger, weaker = SOUTH.replace("AK2.32", "AK2.A2"), EAST.replace("AKQ", "KQ3")
    told = []
    for hands in (SOUTH, WEST, NORTH, EAST), (stronger, WEST, NORTH, weaker):
        seat.sit_at(pbn(hands, dealer="N"))
        state = seat.wait()
        told.append([state["calls"], seat.move("hint"), seat.get("table/meanings")["meanings"]])
    assert told[0] == told[1] and (state["calls"][0]["call"], state["calls"][0]["rule"]) == ("4S", "bold-game")
    for move in ("call", "step", "step", "step"):
        assert not re.search('"evidence"|deals that fit', " ".join(everything(seat)))
        seat.move(move, call="P")
    seat.choose(judgement="off")
    evidence = seat.wait()["calls"][0]["evidence"]
    assert evidence["against"] == "P" and evidence["imps"] > 0
    reviewed = restart().get(f"deals/{state['id']}/review")["calls"][0]
    assert (reviewed["evidence"], reviewed["grade"], reviewed["findings"]) == (evidence, "sound", [])
    assert "IMPs" in seat.client.get(f"/api/deals/{state['id']}/pbn").text


def test_the_end_adds_own_numbers_and_shows_the_hands_only_if_asked(seat):
    seat.choose(show_hands=False, their_system="keen")
    seat.sit_at(pbn(dealer="E"))
    state = seat.concede()
    assert state["calls"][0]["numbers"].startswith("East has 13 HCP")
    assert list(state["hands"]) == ["S"]
    assert sorted(seat.choose(show_hands=True)["hands"]) == ["E", "N", "S", "W"]


def test_a_deal_left_unfinished_stays_closed(seat):
    seat.wait()
    left = seat.move("call", call="1C")["id"]
    seat.move("next")
    for route in ("review", "pbn"):
        assert "not finished" in seat.client.get(f"/api/deals/{left}/{route}").json()["error"]
    assert seat.move("resume", deal=left)["calls"][-1]["call"] == "1C"
