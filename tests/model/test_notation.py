import pytest
from hypothesis import given
from hypothesis import strategies as st

from bridge.model import Auction, BridgeError, Deal, Hand, printable
from bridge.model.text import decode


@pytest.mark.parametrize(
    "typed",
    [
        "akq2.j3.1098.7654",
        "AKQ2 J3 T98 7654",
        "2QKA,3J,89T,4567",
        "AKQ2-J3-T98-7654",
        "♠AKQ2 ♥J3 ♦1098 ♣7654",
        "♠️ A K Q 2 ♥️ J 3 ♦️ 10 9 8 ♣️ 7 6 5 4",
        "C: 7654 D: T98 H: J3 S: AKQ2",
    ],
)
def test_hands_as_people_type_them(typed):
    assert str(Hand.parse(typed)) == "AKQ2.J3.T98.7654"
    assert Hand.parse(typed).hcp == 10


@pytest.mark.parametrize("typed", [".AKQJT.5432.5432", "- AKQJT 5432 5432", "♠- ♥AKQJT ♦5432 ♣5432"])
def test_voids(typed):
    assert str(Hand.parse(typed)) == ".AKQJT.5432.5432"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("AKQ2.J3.T98.765", "12 cards"), ("AKQA.J3.T98.7654", "SA twice"), ("AKQ2.Z3.T98.7654", "'Z' in hearts")],
)
def test_a_bad_hand_names_the_card(typed, cause):
    with pytest.raises(BridgeError, match=cause):
        Hand.parse(typed)


def test_an_x_is_a_small_card_in_a_sketched_hand():
    assert str(Hand.sketched("Kxx Qx2 Kxxxx xx")) == "K32.Q32.K5432.32"


def test_a_card_in_two_hands_is_named():
    with pytest.raises(BridgeError, match="North and East both hold SA"):
        Deal.parse("N:A... A... K... Q...", size=1)


@pytest.mark.parametrize("typed", ["1n-pass-2♠-dbl-rdbl", "1NT, (p), 2s, (Double), XX", "1 NT Pass 2 ♠ x xx"])
def test_auctions_as_people_type_them(typed):
    assert str(Auction.parse(typed)) == "1NT P 2S X XX"


@given(st.randoms(use_true_random=True))
def test_deals_round_trip_from_any_seat_and_without_the_last_hand(rng):
    deal = Deal.shuffled(rng)
    north, east, south, west = deal.hands
    assert Deal.parse(str(deal)) == Deal.parse(f"w:{west} {north} {east} {south}") == deal
    assert Deal.parse(f"N:{north} - {south} {west}") == deal


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_text_however_it_was_saved(encoding):
    assert decode("name: Trèfle\r\n".encode(encoding)) == "name: Trèfle\n"


def test_control_codes_cannot_reach_a_terminal():
    assert printable("a\x1b[2J♠\n") == "a\\x1b[2J♠\n"
