"""Records that disagree with themselves are settled from the deal and the play, with a warning."""

import pytest

from bridge.formats import format_boards
from bridge.model import Seat
from tests.formats.samples import ALL_CARDS, CALLS, DEAL, LIN, PBN, bare, edited, messages, one

CLEAN = one(PBN)
NO_PLAY = PBN[: PBN.index("[Play")]
WHOLE = format_boards([one(f'{{"dealer": "E", "deal": "{DEAL}", "auction": "{CALLS}", "played": "{ALL_CARDS}"}}')])

SETTLED = {
    "passes left out": (PBN, ("Pass 1S", "1S"), "1 pass is put before it"),
    "passes left out, no declarer": (PBN, ("Pass 1S", "1S", '[Declarer "S"]', ""), "the play shows that South"),
    "passes left out, no play": (NO_PLAY, ("Pass 1S", "1S"), "the hands show that South"),
    "passes left out, LIN": (LIN, ("mb|p|mb|1S", "mb|1S"), "1 pass is put before it"),
    "headed by the opener": (PBN, ('"E"]\nPass 1S', '"S"]\n1S'), "1 pass is put before it"),
    "headed by the wrong seat": (PBN, ('[Auction "E"]', '[Auction "N"]'), "starts with the dealer"),
    "wrong declarer": (PBN, ('[Declarer "S"]', '[Declarer "N"]'), "by the auction it is South"),
    "wrong declarer, no play": (NO_PLAY, ('[Declarer "S"]', '[Declarer "W"]'), "by the auction it is South"),
    "wrong leader": (PBN, ('[Play "W"]', '[Play "S"]'), "those cards are West's"),
    "both wrong": (PBN, ('[Declarer "S"]', '[Declarer "N"]', '[Play "W"]', '[Play "E"]'), "it is South"),
    "wrong level": (PBN, ('"4S"', '"3S"'), "the auction ends in 4S, which is taken"),
    "wrong strain": (WHOLE, ('"4S"', '"4H"'), "the auction ends in 4S, which is taken"),
    "said to be passed out": (PBN, ('"4S"', '"Pass"'), "given as passed out"),
    "wrong result": (WHOLE, ('"10"', '"9"'), "the play gives 10"),
}


@pytest.mark.parametrize(("text", "changes", "warning"), SETTLED.values(), ids=SETTLED)
def test_the_true_board_is_recovered(text, changes, warning):
    board = one(edited(text, *changes))
    assert bare(board) == bare(one(text))
    assert warning in messages(board)
    assert not board.is_damaged


def test_the_hands_outweigh_a_declarer_and_a_play_that_are_wrong_together():
    play = '[Play "N"]\nH3 HQ H8 H2\nH5 H4 H9 H6\n'
    board = one(
        edited(NO_PLAY, '[Dealer "E"]', '[Dealer "S"]', '"E"]\nPass ', '"S"]\n', 'r "S"]\n[C', 'r "W"]\n[C') + play
    )
    assert (str(board.auction), board.contract, board.played) == (CALLS[2:], CLEAN.contract, CLEAN.played[:8])
    assert "by the auction it is South" in messages(board)


def test_a_double_that_the_contract_tag_lacks_stands():
    board = one(edited(PBN, "4S Pass Pass\nPass", "4S X AP"))
    assert str(board.contract) == "4SX"
    assert "given as 4S, but the auction ends in 4SX" in messages(board)


@pytest.mark.parametrize("format", ["pbn", "lin", "json"])
def test_the_play_can_bear_out_the_contract_tag(format):
    board = one(edited(WHOLE, "Pass 4S", "Pass 3NT"))
    assert (board.contract, len(board.played), board.tricks) == (CLEAN.contract, 52, 10)
    assert "the play fits 4S" in messages(board)
    again = one(format_boards([board], format))
    assert (again.contract, again.played) == (board.contract, board.played)


def test_the_lead_names_the_declarer_of_a_board_with_no_auction():
    auction = PBN[PBN.index("[Auction") : PBN.index("[Play")]
    board = one(edited(PBN, auction, "", '[Declarer "S"]', '[Declarer "E"]'))
    assert (board.contract.declarer, board.played) == (Seat.S, CLEAN.played)
    assert "the play shows South" in messages(board)


@pytest.mark.parametrize("format", ["pbn", "json"])
def test_an_agreed_result_stands(format):
    board = one(edited(WHOLE, '"10"', '"^9"'))
    assert (board.tricks, board.game.tricks, board.problems) == (9, 9, ())
    assert one(format_boards([board], format)).tricks == 9


def test_an_impossible_claim_is_reported():
    assert "the play allows 1 to 11" in messages(one(edited(PBN, '"10"', '"12"')))
