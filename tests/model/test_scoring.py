import itertools

import pytest
from endplay.types import Contract as OracleContract
from endplay.types import Vul as OracleVul

from bridge.model import STRAINS, BridgeError, Contract, Rubber, Seat, Side, Vul, duplicate_score, imps


@pytest.mark.parametrize(
    ("contract", "tricks", "scores"),
    [("3NT", 9, (400, 600)), ("4H", 10, (420, 620)), ("6S", 12, (980, 1430)), ("2CX", 6, (-300, -500))],
)
def test_well_known_scores(contract, tricks, scores):
    contract = Contract.parse(contract, Seat.S)
    assert (duplicate_score(contract, tricks, False), duplicate_score(contract, tricks, True)) == scores


def test_every_contract_and_result_agrees_with_endplay():
    for level, strain, doubled, tricks, vul in itertools.product(
        range(1, 8), STRAINS, range(3), range(14), (False, True)
    ):
        oracle = OracleContract(f"{level}{strain}N{'x' * doubled}=")
        oracle.result = tricks - level - 6
        expected = oracle.score(OracleVul.both if vul else OracleVul.none)
        assert duplicate_score(Contract(level, strain, Seat.N, doubled), tricks, vul) == expected


@pytest.mark.parametrize(
    ("difference", "expected"), [(0, 0), (10, 0), (20, 1), (420, 9), (430, 10), (-620, -12), (3990, 23), (7600, 24)]
)
def test_imps(difference, expected):
    assert imps(difference) == expected


def sheet(*results):
    rubber = Rubber()
    for contract, declarer, tricks in results:
        rubber = rubber.record(Contract.parse(contract, Seat[declarer]), tricks)
    return rubber


def test_part_scores_add_up_to_a_game_and_overtricks_do_not():
    assert sheet(("2H", "N", 11)).partscore == (60, 0)
    assert sheet(("2H", "N", 11)).vul is Vul.NONE
    assert sheet(("2H", "N", 8), ("1NT", "S", 7)).vul is Vul.NS


def test_a_game_wipes_the_other_sides_part_score_but_not_its_total():
    rubber = sheet(("3D", "E", 9), ("4S", "N", 10))
    assert rubber.partscore == (0, 0)
    assert (rubber.total(Side.NS), rubber.total(Side.EW)) == (120, 60)


def test_rubber_bonus_is_700_or_500():
    assert sheet(("3NT", "N", 9), ("3NT", "N", 9)).total(Side.NS) == 900
    assert sheet(("3NT", "N", 9), ("3NT", "E", 9), ("6C", "S", 12)).total(Side.NS) == 100 + 120 + 750 + 500


def test_vulnerable_undertricks_go_to_the_defenders_above_the_line():
    entry = sheet(("3NT", "N", 9), ("4HX", "S", 8)).entries[-1]
    assert (entry.side, entry.points, entry.below) == (Side.EW, 500, False)


def test_a_finished_rubber_takes_no_more():
    with pytest.raises(BridgeError, match="over"):
        sheet(*[("3NT", "N", 9)] * 3)
