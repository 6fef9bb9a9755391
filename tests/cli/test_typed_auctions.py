import json
from pathlib import Path

import pytest

SYSTEM = Path(__file__).parents[1] / "release" / "commands" / "small.yaml"
HAND = "K92.Q43.K8752.64"


@pytest.mark.parametrize(
    "command",
    [
        ("why", "1S", "-", "2S", "--system", SYSTEM),
        ("bid", "-n", 2, "--auction", "1S - 2S", "--system", SYSTEM),
        ("notes", SYSTEM, "--after", "1S - 2S"),
        ("deal", "-n", 1, "--auction", "1S - 2S", "--system", SYSTEM),
        ("robot", "--system", SYSTEM),
    ],
    ids=lambda command: command[0],
)
def test_a_command_says_once_how_it_read_dashes(cli, command):
    done = cli(*command, stdin=json.dumps({"hand": HAND, "auction": "1S - 2S"}))
    assert done.stderr.count('For opener and responder alone, write "1S P 2S"') == 1
    assert "opener and responder" not in done.stdout


def test_brackets_need_no_note(cli):
    done = cli("bid", HAND, "--auction", "1S - 3S - (4H)", "--system", SYSTEM, "--json")
    assert (json.loads(done.stdout)["auction"], done.stderr) == ("1S P 3S 4H", "")
