import os
import subprocess
import sys

import pytest

from bridge.model import BridgeError, Side
from bridge.play import check_claim
from tests.play.positions import game, random_position

DEAL = "N:Q654.A43.A54.654 JT9.JT9.QJT9.AKJ AK32.KQ2.K32.Q32 87.8765.876.T987"
ENDING = game(DEAL, "1NT AP", "CT C4 CK C2 CA C3 C7 C5 CJ CQ C8 C6")
"""South has one trick, and nine more to cash of the ten left."""


def test_a_good_claim_ends_the_deal():
    claim = check_claim(ENDING, 9)
    assert claim.accepted and claim.line == ()
    assert ENDING.claim(claim.total).tricks == 10


def test_a_bad_claim_is_told_the_tricks_and_the_line_that_beats_it():
    claim = check_claim(ENDING)
    assert (claim.accepted, claim.claimed, claim.available) == (False, 10, 9)
    assert "only 9 more tricks" in claim.reason
    end = ENDING
    for card in claim.line:
        end = end.play_card(card)
    assert end.is_over and end.tricks == 10


def test_defenders_may_claim_or_concede():
    assert check_claim(ENDING, 1, Side.EW).total == 10
    assert not check_claim(ENDING, 2, Side.EW).accepted
    assert check_claim(ENDING, 0, Side.EW).total == 10  # No legal play loses the third diamond.


def exhaustive(position, side):
    if position.is_over:
        return position.play.won(side)
    best = max if position.turn.side is side else min
    return best(exhaustive(position.play_card(card), side) for card in position.legal_cards)


@pytest.mark.parametrize("seed", range(12))
def test_verdicts_agree_with_trying_every_line_even_in_mid_trick(seed):
    position, side = random_position(seed, 40 + seed % 4), Side(seed // 6)
    available = exhaustive(position, side) - position.play.won(side)
    assert [check_claim(position, tricks, side).accepted for tricks in range(4)] == [n <= available for n in range(4)]


@pytest.mark.parametrize("tricks", [-1, 11])
def test_an_impossible_number_is_refused(tricks):
    with pytest.raises(BridgeError, match="0 to 10"):
        check_claim(ENDING, tricks)


def test_a_finished_deal_cannot_be_claimed():
    with pytest.raises(BridgeError, match="play is over"):
        check_claim(random_position(1, 52))


THIRTEEN_TRUMPS = "N:.AKQJT98765432.. ..AKQJT98765432. AKQJT98765432... ...AKQJT98765432"
TOP_TRICKS = "N:5432.543.543.432 98.JT98.876.JT98 AKQJT.AKQ.AKQ.AK 76.762.JT92.Q765"


@pytest.mark.parametrize(("deal", "contract"), [(THIRTEEN_TRUMPS, "7S"), (TOP_TRICKS, "7S"), (TOP_TRICKS, "7NT")])
@pytest.mark.parametrize("claimed", [0, 5])
def test_tricks_that_cannot_be_lost_cannot_be_conceded(deal, contract, claimed):
    claim = check_claim(game(deal, f"{contract} AP", "CQ"), claimed)
    assert (claim.accepted, claim.total, claim.restored) == (True, 13, 13 - claimed)
    assert "cancelled" in claim.reason


def worst(position, side):
    if position.is_over:
        return position.play.won(side)
    return min(worst(position.play_card(card), side) for card in position.legal_cards)


@pytest.mark.parametrize("seed", range(24))
def test_a_concession_leaves_what_the_worst_legal_play_would(seed):
    position, side = random_position(seed, 40 + seed % 4), Side(seed // 12)
    assert check_claim(position, 0, side).restored == worst(position, side) - position.play.won(side)


def test_without_the_kernel_an_early_claim_says_why_it_cannot_be_checked():
    code = "from bridge import *; check_claim(Game.dealt(1, 1).call('1NT').call('P').call('P').call('P'), 7)"
    done = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, env={**os.environ, "BRIDGE_SOLVER": "python"}
    )
    assert "cannot be checked with 13 tricks left, because the solver's C++ kernel is not installed" in done.stderr
