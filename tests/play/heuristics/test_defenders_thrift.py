"""Defenders do not waste an honour, or ask for what cannot help."""

from bridge.play import card_meanings
from tests.play.positions import choice, view

SPADES = "1S P 2S P 4S AP"


def test_an_honour_is_not_covered_into_dummys_solid_suit():
    def card(dummy):
        return str(choice(view("Q65.JT985.J43.T4", "1NT P 3NT AP", dummy, "HJ H2 H6 HQ SJ")).card)

    assert card("AKT98.432.K65.98") == "S5"
    assert card("AK432.432.K65.98") == "SQ"


def test_no_honour_goes_under_partners_ace():
    assert str(choice(view("762.J3.9852.9762", SPADES, "K85.Q74.KJ3.8543", "HA H4", "E")).card) == "H3"
    assert str(choice(view("762.K3.9852.9762", "1NT P 3NT AP", "K85.874.KJ3.AQ43", "HA H4", "E")).card) == "H3"


def test_a_suit_that_dummy_will_ruff_is_not_encouraged():
    assert choice(view("762.Q832.985.976", SPADES, "K853.4.KJ32.8543", "HA H4", "E")).rule == "discourage"
    assert choice(view("762.Q832.985.976", SPADES, "K85.764.KJ3.8543", "HA H4", "E")).rule == "encourage"


def test_partners_spot_is_read_beside_the_readers_own():
    asked = SPADES, "HA HJ H6", "K85.QJT.KJ3.8543"
    assert "looks low" not in card_meanings(*asked)[2]
    assert "looks low" in card_meanings(*asked, hand="762.AK5432.98.97")[2]
