import json
import random

import pytest

from benchmarks.solver_positions import table_from_hex
from bridge.model import SEATS, STRAINS, Seat, Vul, north_south_score
from bridge.solver import TrickTable, par


@pytest.mark.parametrize(
    ("north_south", "east_west", "dealer", "vul", "score", "contracts"),
    [
        ("666a6", "66636", "N", "None", 420, "4S N, 4S S"),
        ("666b6", "66626", "N", "NS", 650, "4S N, 4S S"),
        ("46a66", "96366", "N", "NS", 300, "5CX E, 5CX W"),
        ("46a66", "96366", "N", "EW", 420, "4H N, 4H S"),
        ("66496", "66846", "N", "None", 140, "3S N, 3S S"),
        ("67b46", "66296", "N", "None", 300, "5SX E, 5SX W"),
        ("67b46", "66296", "N", "EW", 450, "5H N, 5H S"),
        ("66667", "66667", "S", "None", 90, "1NT N, 1NT S"),
        ("66667", "66667", "W", "None", -90, "1NT E, 1NT W"),
        ("66666", "66666", "N", "All", 0, ""),
        ("ddddd", "00000", "E", "All", 2220, "7NT N, 7NT S"),
    ],
)
def test_par(north_south, east_west, dealer, vul, score, contracts):
    result = par(table_from_hex((north_south + east_west) * 2), Seat.parse(dealer), Vul.parse(vul))
    assert (result.score, ", ".join(f"{one} {one.declarer}" for one in result.contracts)) == (score, contracts)


def test_a_contract_that_only_one_partner_makes():
    result = par(table_from_hex("66668" + "66664" + "66669" + "66664"))
    assert (result.score, [one.pretty for one in result.contracts]) == (400, ["3NT by South"])


def test_random_tables_match_dds():
    pytest.importorskip("endplay")
    from benchmarks import solver_dds as dds

    rng = random.Random(1)
    for _ in range(500):
        north = [rng.randint(1, 12) for _ in STRAINS]
        rows = [[(13 - tricks if seat.side else tricks) - (rng.random() < 0.2) for tricks in north] for seat in SEATS]
        table, dealer, vul = TrickTable(STRAINS, tuple(map(tuple, rows))), rng.choice(SEATS), rng.choice(list(Vul))
        result = par(table, dealer, vul)
        assert (result.score, {(one.strain, one.declarer) for one in result.contracts}) == dds.par(table, dealer, vul)
        assert {north_south_score(one, table[one.declarer, one.strain], vul) for one in result.contracts} <= {
            result.score
        }


def test_the_reference_pars(data):
    for record in map(json.loads, (data / "solved_play.jsonl").read_text().splitlines()):
        found = par(table_from_hex(record["tricks"]), Seat.parse(record["dealer"]), Vul.parse(record["vul"]))
        assert found.score == record["par"], record["deal"]
