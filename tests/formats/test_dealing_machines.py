import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bridge.formats import Board, format_boards, read_boards
from bridge.model import BridgeError, Deal, Game

DEAL = Deal.parse("N:65.A53.JT7.AK762 AK87.QT4.AK98.95 JT9.982.Q532.Q83 Q432.KJ76.64.JT4")
DIGITS = "091014232530313440414748520102070816182427283233454904050619202629363839424651"
FORMATS = ["bri", "dup", "dlm"]


def written(format, numbers=(1,)):
    return format_boards([Board(number=number, hands=DEAL) for number in numbers], format)


def read(text):
    return list(read_boards(io.BytesIO(text.encode())))


def test_each_format_is_written_as_its_published_example():
    hands = ["65.A53.JT7.AK762", "AK87.QT4.AK98.95", "JT9.982.Q532.Q83", "Q432.KJ76.64.JT4"]
    marked = "".join("\x06{}\x03{}\x04{}\x05{}".format(*hand.split(".")) for hand in hands)
    assert written("bri") == DIGITS + " " * 32 + "\0" * 18
    assert written("dup") == f"{DIGITS}{marked}YN1  0 01 "
    lines = written("dlm").splitlines()
    assert {"Checksum=1", "Board 01=fokfapmnnkpbcfibeooicpgahi022", "Board 02=aaaaaabffffffkkkkkklpppppp012"} < {*lines}


@given(st.sampled_from(FORMATS), st.integers(1, 12), st.integers(0, 999))
def test_boards_come_back_with_their_numbers_dealers_and_vulnerability(format, count, seed):
    first = 1 if format == "bri" else seed % 80 + 1
    games = {number: Game.dealt(number, seed) for number in range(first, first + count)}
    boards = read(format_boards([Board.of(game, number) for number, game in games.items()], format))
    assert {board.number: board.game for board in boards} == games
    assert not any(board.problems for board in boards)


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize(("numbers", "words"), [((1, 3), "board 2 is missing"), ((100,), "boards 1 to 99")])
def test_what_a_machine_cannot_deal_is_refused(format, numbers, words):
    with pytest.raises(BridgeError, match=words):
        written(format, numbers)


def test_a_record_that_is_cut_short_is_damaged_and_the_others_are_read():
    whole, cut = read(written("bri", (1, 2))[:160])
    assert (whole.deal, cut.deal, cut.is_damaged) == (DEAL, None, True)


def test_a_wrong_checksum_is_only_a_warning_but_encryption_is_refused():
    (board,) = read(written("dlm").replace("ahi022", "ahi023"))
    assert (board.deal, board.is_damaged, "checksum" in board.problems[0].message) == (DEAL, False, True)
    with pytest.raises(BridgeError, match="encrypted"):
        read(written("dlm").replace("Crypto key=0", "Crypto key=7"))


@pytest.mark.parametrize("format", FORMATS)
def test_the_commands_write_and_read_them(cli, tmp_path, format):
    file = tmp_path / f"class.{format}"
    deals = cli("deal", "-n", 3, "--seed", 1).stdout
    assert cli("deal", "-n", 3, "--seed", 1, "-o", file).returncode == 0
    again = read(cli("convert", file, "--to", "pbn").stdout)
    assert [board.game for board in again] == [board.game for board in read(deals)]
