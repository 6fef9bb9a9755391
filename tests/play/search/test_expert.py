import numpy as np
import pytest

from bridge.model import Card, Seat
from bridge.play import choose_card
from bridge.play.search.layouts import Layouts
from bridge.play.search.playout import PlayOut
from bridge.play.search.trials import Trials, regrets
from bridge.play.state import PlayState
from bridge.solver import solve_layouts
from tests.play.positions import game, random_position, state_of, view


@pytest.mark.parametrize(("contract", "ducks"), [("3NT", True), ("4NT", False)])
def test_the_expert_gives_up_an_overtrick_to_make_the_contract_safe(tiny, contract, ducks):
    # Ducking a club makes nine tricks against a 4-1 break, but then there can never be ten.
    seen = view("AK32.A432.A32.32", f"1NT P {contract} AP", "54.65.654.AKQ654", "SQ S4 S6 SA C2 C7", seat="S")
    found = choose_card(seen, "expert", 0, tiny, threads=1)
    assert (found.card.rank < 7) is ducks
    assert ("safety play" in found.reason and "chance of making the contract" in found.reason) is ducks


def trials_of(seen, count):
    layouts = Layouts(seen, np.random.default_rng(0), 1000, seen.auction).between(0, count)
    batch = solve_layouts(layouts, seen.trump, seen.trick)
    tricks = np.array([list(row) for row in batch.values])
    return Trials(batch.cards, layouts, np.ones(len(layouts)), tricks, regrets(seen, False))


TWO_WAY_FINESSE = game(
    "N:AKQ.AKQ2.KT2.432 8765.876.Q43.876 432.543.AJ9.AKQJ JT9.JT9.8765.T95",
    "1NT P 7NT AP",
    "SJ SA S5 S2 SK S6 S3 S9 SQ S7 S4 ST HA H6 H3 H9 HK H7 H4 HT HQ H8 H5 HJ C2 C6 CA C5 CK C9 C3 C7 CQ CT C4 C8",
)


def test_a_two_way_finesse_is_certain_to_the_solver_but_a_guess_when_played_out(tiny):
    seen = PlayState(TWO_WAY_FINESSE.view(Seat.S), tiny)
    trials, winner = trials_of(seen, 100), Card.parse("CJ")
    assert (trials.taken(winner) == 4).all()
    assert 0.35 < (PlayOut(seen, trials).tricks(winner) == 4).mean() < 0.7


@pytest.mark.parametrize("seed", range(8))
def test_guessing_never_beats_seeing_and_with_one_layout_there_is_no_guess(seed):
    position = random_position(seed, 30)
    while position.decider is not position.contract.declarer:
        position = position.play_card(position.legal_cards[0])
    seen = state_of(position)
    trials = trials_of(seen, 12)
    for card in trials.cards[:2]:
        assert (PlayOut(seen, trials).tricks(card) <= trials.taken(card)).all()
        assert PlayOut(seen, trials.first(np.ones(1))).tricks(card)[0] == trials.taken(card)[0]


def test_the_expert_rejects_a_line_that_only_looks_good_with_the_cards_seen(tiny):
    position = game(
        "N:A874.96.KJ3.AK42 K6.KQ853.Q54.863 T3.AT4.AT62.JT97 QJ952.J72.987.Q5",
        "1NT AP",
        "SQ SA S6 S3 CA C3 C7 C5 C2 C6 C9 CQ H2 H6 HQ H4 SK ST S2 S4 H3 HA H7 H9 CJ D7 C4 C8 CT HJ CK H5",
    )
    # The choice is close, and only some samples make it clear.
    choices = (choose_card(position.view(Seat.S), "expert", seed, tiny) for seed in range(30))
    assert any(str(found.card) == "DK" and "would leave a guess" in found.reason for found in choices)
