import json

import pytest

from bridge.solver import has_kernel

pytestmark = pytest.mark.skipif(not has_kernel(), reason="the kernel is not built")
SOLID = "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"
TURNED = "E" + SOLID[1:]


def pbn(*deals):
    return "".join(f'[Board "{number}"]\n[Deal "{deal}"]\n\n' for number, deal in enumerate(deals, 1))


def test_a_typed_deal_gets_its_table_and_par(cli):
    done = cli("solve", SOLID, "--vul", "NS")
    assert done.returncode == 0
    assert "North   0  13   0  13   0\nSouth   0  13   0  13   0\nEast   13   0  13   0   0" in done.stdout
    assert "Par: 7♠ by North or South. North-South +2210." in done.stdout


def test_json_has_a_line_for_each_board_at_its_own_vulnerability(cli):
    outputs = [cli("solve", "-", "--json", "--jobs", jobs, stdin=pbn(SOLID, SOLID, TURNED)).stdout for jobs in (1, 3)]
    assert outputs[0] == outputs[1]
    records = [json.loads(line) for line in outputs[0].splitlines()]
    assert [(record["board"], record["par"]) for record in records] == [(1, 1510), (2, 2210), (3, -2210)]
    assert records[0]["deal"] == SOLID
    assert records[0]["tricks"]["E"] == {"C": 13, "D": 0, "H": 13, "S": 0, "NT": 0}
    assert records[0]["par_contracts"][0] == {"contract": "7S", "declarer": "N", "tricks": 13}


def test_a_bad_board_is_named_and_the_others_are_solved(cli):
    done = cli("solve", "--json", stdin=pbn(SOLID, SOLID.replace("N:A", "N:K"), TURNED))
    assert done.returncode == 1
    assert "board 2" in done.stderr
    assert [json.loads(line)["board"] for line in done.stdout.splitlines()] == [1, 3]
