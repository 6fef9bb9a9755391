from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bridge.model import Auction, BridgeError, Deal, Hand, printable
from bridge.model.notation import dash_note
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


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("1S (2H) 3S", "1S 2H 3S"),
        ("1S 3S (4H)", "1S P 3S 4H"),
        ("1♠ - 2♠ - (Dbl) - 3♠ - 4♠ - all pass", "1S P 2S X 3S P 4S P P P"),
        ("(1S) (2S) X", "1S P 2S X"),
        ("(1S) (2S)", "1S P 2S"),
        ("(1S - 2S) X (AP)", "1S P 2S X P P P"),
        ("(1S) X 2H", "1S X P 2H"),
        ("1S (2H) P X", "1S 2H P P X"),
        ("1S (2H) (3H) (4H)", "1S 2H P 3H P 4H"),
        ("(P) (1NT) 2C", "P P 1NT 2C"),
        # Where each call is written, brackets change nothing.
        ("1S (P) 2S (P)", "1S P 2S P"),
        ("1S P 2S (3H)", "1S P 2S 3H"),
        ("P 1S (2H) P P X", "P 1S 2H P P X"),
        ("1S X 2S (3H)", "1S X 2S 3H"),
        ("(1S P 2S) X", "1S P 2S X"),
        ("(1S 2H 3S)", "1S 2H 3S"),
        ("(1S) (P) (2S)", "1S P 2S"),
        ("1S - 2S", "1S 2S"),
    ],
)
def test_the_opponents_calls_may_stand_in_brackets(typed, read):
    assert str(Auction.parse(typed)) == read


@given(st.randoms(use_true_random=True))
def test_an_auction_is_the_same_with_brackets_and_without_the_passes_that_they_imply(rng):
    auction = Auction()
    for _ in range(rng.randrange(2, 16)):
        auction = auction if auction.is_over else auction.call(rng.choice([*auction.legal_calls[:4], "P", "P"]))
    theirs, calls = rng.randrange(2), list(map(str, auction.calls))
    words = [f"({call})" if place % 2 == theirs else call for place, call in enumerate(calls)]
    assert Auction.parse(" ".join(words)) == auction
    implied = [
        place
        for place in range(1, len(calls) - 1)
        if calls[place] == "P" and "P" not in (calls[place - 1], calls[place + 1])
    ]
    short = " ".join(word for place, word in enumerate(words) if place not in implied)
    assert "(" not in short or Auction.parse(short) == auction


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("1S 3S (4H", "do not pair up"),
        ("1S ((2H))", "do not pair up"),
        ("1S 1H (2C)", "call 3 of the auction: South cannot call 1H.*in brackets, it begins 1S P$"),
        ("1S (2Z)", "call 2 of the auction: '2Z' is not a call"),
    ],
)
def test_a_fault_among_brackets_is_named(typed, cause):
    with pytest.raises(BridgeError, match=cause):
        Auction.parse(typed)


def test_dashes_are_remarked_on_only_where_they_may_mislead():
    assert dash_note("1s–2s; 4s").endswith(
        'so 2S is an opponent\'s bid. For opener and responder alone, write "1S P 2S P 4S"'
    )
    for plain in ("1S 2S", "1S - P - 2S", "1S - (2H) - 2S", "1S - X", "1S -", "1S - 9S", ""):
        assert dash_note(plain) is None


def test_the_usual_spelling_is_held_to_the_same_laws_as_a_list_of_calls():
    def outcome(calls):
        try:
            return Auction(calls=calls).calls
        except BridgeError as error:
            return str(error)

    for length in range(1, 7):
        for words in product(("P", "X", "XX", "1C", "1NT"), repeat=length):
            assert outcome(" ".join(words)) == outcome(words)
