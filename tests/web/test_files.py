"""Loaded files with several tables, or with damage."""

import pytest

from tests.web.fixtures import EAST, NORTH, SOUTH, WEST, pbn

OTHER_CARDS = (SOUTH, WEST, NORTH, EAST)


def table(board, room, tricks=10):
    result = f'[Room "{room}"]\n[Declarer "S"]\n[Contract "4S"]\n[Result "{tricks}"]\n'
    return pbn(OTHER_CARDS if board == 2 else (NORTH, EAST, SOUTH, WEST), board=board, more=result)


@pytest.mark.parametrize("order", ["1O 1C 2O 2C", "1O 2O 1C 2C"])
def test_a_boards_tables_are_grouped_and_played_once(seat, order):
    loaded = seat.upload("".join(table(int(n), {"O": "Open", "C": "Closed"}[room]) for n, room in order.split())).json()
    assert (len(loaded["loaded"]), loaded["boards"]) == (4, 2)
    (file,) = seat.get("deals/boards")["files"]
    rooms = [[(each["number"], each["room"]) for each in board["tables"]] for board in file["boards"]]
    assert rooms == [[(number, "Open room"), (number, "Closed room")] for number in (1, 2)]

    state = seat.move("again", deal=file["boards"][0]["tables"][1]["id"])
    assert not state["ends_file"]
    seat.finish()
    last = seat.move("again", deal=state["next_board"])
    assert (last["number"], last["next_board"], last["ends_file"]) == (2, None, True)
    assert [board["played"] for board in seat.get("deals/boards")["files"][0]["boards"]] == [state["id"], None]


@pytest.mark.parametrize("name", ["vugraph.lin", "realbridge_teams.pbn"])
def test_next_board_never_repeats_in_a_real_file(seat, data, name):
    loaded = seat.upload((data / "files" / name).read_bytes(), name).json()
    states = [seat.move("again", deal=loaded["loaded"][0])]
    while states[-1]["next_board"]:
        states.append(seat.move("again", deal=states[-1]["next_board"]))
    assert len({tuple(state["hands"]["S"]) for state in states}) == len(states) == loaded["boards"]
    assert len(states) < len(loaded["loaded"])


def test_losses_are_reported_before_any_number_of_warnings_and_stay_with_their_board(seat):
    wrong_contract = '[Declarer "S"]\n[Contract "3S"]\n[Auction "S"]\n4S Pass Pass Pass\n'
    text = "".join(pbn(board=number, more=wrong_contract) for number in range(1, 23))
    text += pbn(board=23, more='[Auction "S"]\n4S 1C Pass Pass\n') + pbn(board=24).replace("AKQJT", "AKQJZ")
    answer = seat.upload(text).json()
    assert (answer["boards"], answer["left_out"], answer["damaged"]) == (23, 1, 1)
    losses = answer["problems"][: -answer["warnings"]]
    assert "Board 24 is left out" in " ".join(losses)
    assert "1C" in losses[-1]
    assert answer["problems"][-1] == "... and 2 more"
    rows = seat.get("deals?files=true")["deals"]
    assert [row["number"] for row in rows if row["damaged"]] == [23]
    assert seat.get(f"deals/{rows[-1]['id']}/review")["problems"] == losses[-1:]


def test_a_file_is_loaded_once_unless_it_differs(seat):
    text = table(1, "Open") + table(2, "Open") + table(1, "Closed")
    first, second = (seat.upload(text, name).json() for name in ("club.pbn", "copy.pbn"))
    assert (first["already"], second["already"], second["loaded"]) == (None, "club.pbn", first["loaded"])
    for other in (table(1, "Open"), text + table(3, "Open"), text.replace('"10"', '"9"')):
        assert seat.upload(other).json()["already"] is None


def test_a_rubber_deal_keeps_its_part_score_and_its_score_through_a_file(seat):
    seat.choose(our_system="quiet", scoring="rubber")
    rubber = '[Scoring "Rubber"]\n[PartScore "NS 60 EW 0"]\n'
    assert seat.sit_at(pbn(more=rubber).replace('"None"', '"NS"'))["partscore"] == [60, 0]
    seat.move("call", call="2S")
    seat.wait()
    played = seat.move("claim", tricks=10)
    assert (played["result"]["points"], played["result"]["items"][-1]) == (60 + 60 + 700, ["rubber", 700])

    (deal,) = seat.upload(seat.client.get(f"/api/deals/{played['id']}/pbn").content).json()["loaded"]
    review = seat.get(f"deals/{deal}/review")
    assert (review["partscore"], review["rubber"]) == ([60, 0], True)
    assert review["result"]["items"] == played["result"]["items"]
    assert seat.move("new-match", file=deal)["partscore"] == [0, 0]
