import json

import pytest

from tests.play.positions import choice, game, random_position

DEAL = "N:Q654.A43.A54.654 JT9.JT9.QJT9.AKJ AK32.KQ2.K32.Q32 87.8765.876.T987"
TABLE = {"dealer": "S", "vul": "None", "auction": "1NT P P P"}
SOUTH = {**TABLE, "seat": "S", "hand": "AK32.KQ2.K32.Q32", "dummy": "Q654.A43.A54.654"}


def ask(cli, requests, *options):
    done = cli("robot", *options, stdin="".join(json.dumps(request) + "\n" for request in requests))
    assert done.returncode == 0
    return [json.loads(line) for line in done.stdout.splitlines()]


def request_for(position):
    seen = position.view(position.decider)
    return {
        "seat": str(seen.seat),
        "hand": str(seen.hand),
        "dealer": str(seen.auction.dealer),
        "auction": str(seen.auction),
        "played": " ".join(map(str, seen.play.cards)),
        **({"dummy": str(seen.dummy)} if seen.dummy else {}),
    }


def test_the_robot_plays_as_the_library_does_and_keeps_no_state(cli):
    positions = [random_position(3, cards) for cards in (0, 1, 2, 3, 24, 25, 26, 27, 51, 24)]
    answers = ask(cli, map(request_for, positions), "--level", "Hard", "--seed", 7)
    assert answers == [choice(position, "hard", 7).to_json() for position in positions]


def test_the_robot_names_the_fault_in_a_bad_request_and_goes_on(cli):
    faults = [
        ({**SOUTH, "played": "CT C4"}, "East's turn"),
        ({**SOUTH, "seat": "N", "hand": SOUTH["dummy"], "played": "CT"}, "South's turn to play from dummy"),
        ({**SOUTH, "played": "CT", "dummy": None}, "dummy's hand is needed"),
        ({**SOUTH, "played": "CT S4"}, "while holding clubs"),
        ({**SOUTH, "played": "CT C4 CT"}, "played twice"),
        ({**SOUTH, "played": "CT C1"}, "not a card"),
        ({**SOUTH, "played": ["CT"]}, '"played", as a string'),
        ({**SOUTH, "played": "CT", "dummy": SOUTH["hand"]}, "both hold"),
        ({**SOUTH, "played": "CT", "auction": "1NT P"}, "not over"),
        ({**SOUTH, "auction": "P P P P"}, "passed out"),
        (request_for(random_position(1, 52)), "play is over"),
    ]
    *errors, card, call = ask(
        cli, [*dict(map(reversed, faults)).values(), {**SOUTH, "played": "CT"}, {"hand": SOUTH["hand"]}]
    )
    for (_, words), answer in zip(faults, errors, strict=True):
        assert words in answer["error"]
    assert card["card"] in ("C4", "C5", "C6") and "call" in call


def test_autoplay_prints_every_trick_with_reasons_and_the_score(cli, tmp_path):
    path = tmp_path / "board.json"
    path.write_text(json.dumps({"deal": DEAL, **TABLE}))
    text = cli("autoplay", path, "--as-bid", "--level", "medium").stdout
    assert "Trick 13" in text and "Third hand plays high" in text
    assert "1NT by South: " in text and "North-South score" in text

    record = json.loads(cli("autoplay", path, "--as-bid", "--level", "medium", "--json").stdout)
    end = game(DEAL, record["auction"], record["played"])
    assert (record["auction"], record["tricks"], record["score"]) == ("1NT P P P", end.tricks, end.score)
    assert [card["card"] for card in record["cards"]] == record["played"].split()


def test_autoplay_repeats_with_a_seed(cli):
    first, again = (cli("autoplay", "-n", 2, "--seed", 5, "--level", "easy", "--json").stdout for _ in range(2))
    assert first == again and len(first.splitlines()) == 2


@pytest.mark.parametrize("arguments", [("--level", "master"), ("missing.pbn",), (DEAL, "-n", 2), ("--as-bid",)])
def test_autoplay_refuses_bad_arguments(cli, arguments):
    done = cli("autoplay", *arguments)
    assert done.returncode and done.stderr and not done.stdout


def test_without_the_kernel_the_expert_still_calculates_the_ending(cli, monkeypatch):
    monkeypatch.setenv("BRIDGE_SOLVER", "python")
    positions = [random_position(3, cards) for cards in (0, 36)]
    lead, ending = ask(cli, map(request_for, positions), "--level", "expert")
    assert lead["layouts"] == 0 < ending["layouts"]
