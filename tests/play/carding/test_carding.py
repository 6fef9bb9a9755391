"""Leads and signals. South deals and declares, so West leads and North is dummy."""

import json

import attrs
import numpy as np
import pytest

from bridge.bidding import Agreements, Bidder, SystemFileError, load_system
from bridge.model import BridgeError, Hand, Seat, Strain
from bridge.model.masks import holdings
from bridge.play import card_meanings, choose_card
from bridge.play.carding.partnership import Carding
from bridge.play.heuristics.defender.signalling import signalled
from bridge.play.heuristics.ranking import ranked
from tests.play.positions import bidder, choice, random_position, state_of, view

NOTRUMP, SPADES = "1NT P 3NT AP", "1S P 2S P 4S AP"
DUMMY, LONG_DUMMY = "Q873.Q74.KQ4.K53", "73.642.KQJT5.753"


@pytest.fixture
def system(tmp_path):
    def written(carding, parent="standard", name="ours"):
        path = tmp_path / f"{name}.yaml"
        path.write_text(f"extends: {parent}\ncarding:\n  " + carding.replace("; ", "\n  ") + "\n")
        return path

    return written


def test_a_system_without_the_section_plays_as_standard_does(tiny):
    assert tiny.systems[0].carding == bidder().systems[0].carding


def test_a_child_overrides_its_parent_key_by_key(system):
    system("from_three_small: {suit: low, notrump: MUD}; count: Upside-Down", name="parent")
    found = load_system(system("from_three_small: {suit: top}; from_length: 3rd/5th", "parent.yaml")).carding
    both = Agreements(count="upside down", from_length="third and fifth")
    assert (found.suit, found.notrump) == (both, attrs.evolve(both, from_three_small="middle"))
    assert found.summary()["From three small"] == "top against a suit, middle at notrump"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("atitude: standard", ":3:3: unknown key 'atitude'. Did you mean 'attitude'"),
        ("count: upsidedown", ":3:10: 'upsidedown' cannot stand here. Did you mean 'upside down'"),
        ("from_ace_king: {slam: king}", ":3:19: unknown key 'slam'"),
        ("count:", ":3:9: a value is missing"),
    ],
)
def test_a_slip_in_the_section_is_named_with_its_place(system, line, message):
    with pytest.raises(SystemFileError, match=message):
        load_system(system(line))


@pytest.mark.parametrize(
    ("agreed", "holding", "rank"),
    [
        ({}, "AK73", "A"),
        ({}, "AK", "K"),
        ({"from_ace_king": "king"}, "AK73", "K"),
        ({}, "KJT3", "J"),
        ({}, "A9753", "A"),
        ({}, "K9753", "5"),
        ({"from_length": "third and fifth"}, "K9753", "3"),
        ({"from_length": "third and fifth"}, "K975", "7"),
        ({}, "862", "8"),
        ({"from_three_small": "middle"}, "862", "6"),
        ({"from_three_small": "low"}, "862", "2"),
        ({}, "9642", "2"),
        ({"from_four_small": "second"}, "9642", "6"),
        ({"from_four_small": "second"}, "J642", "2"),
    ],
)
def test_the_card_led_against_a_suit(agreed, holding, rank):
    card, _ = Carding(Agreements(**agreed), Strain.S).lead(Strain.C, Hand.parse(f"...{holding}", None).mask)
    assert str(card) == f"C{rank}"


SIGNALS = [
    ("E", "J52.82.T9653.872", DUMMY, SPADES, "HA H4", "H8", "H2"),  # a doubleton
    ("E", "J52.862.T965.872", DUMMY, SPADES, "HA H4", "H2", "H6"),  # no help
    ("W", "QJT85.Q87.84.Q82", LONG_DUMMY, NOTRUMP, "SQ S3 S2 SK D3", "D8", "D4"),  # an even number
    ("W", "QJT85.Q87.764.Q8", LONG_DUMMY, NOTRUMP, "SQ S3 S2 SK D3", "D4", "D7"),  # an odd number
    ("W", "62.AK953.A72.J64", DUMMY, SPADES, "HA H4 H8 H6 HK H7 H2 HT", "H9", None),  # the diamond ace
    ("W", "62.AK953.J72.A64", DUMMY, SPADES, "HA H4 H8 H6 HK H7 H2 HT", "H3", None),  # the club ace
]


@pytest.mark.parametrize("level", ["easy", "hard"])
@pytest.mark.parametrize(("seat", "hand", "dummy", "auction", "played", "card", "_"), SIGNALS)
def test_signals_are_given(level, seat, hand, dummy, auction, played, card, _):
    assert str(choice(view(hand, auction, dummy, played, seat), level, seed=1).card) == card


def test_each_side_signals_by_its_own_agreements(system):
    upside_down = load_system(system("attitude: upside-down; count: upside-down"))
    theirs, ours = Bidder(bidder().systems[0], upside_down), Bidder(upside_down, bidder().systems[0])
    for seat, hand, dummy, auction, played, standard, reversed_ in SIGNALS[:4]:
        seen = view(hand, auction, dummy, played, seat)
        assert [str(choose_card(seen, bidder=each).card) for each in (ours, theirs)] == [standard, reversed_]


def test_the_expert_starts_a_high_low_for_a_ruff():
    # Reported at github.com/lorserker/ben, as its number 174. The verdict is model-labelled.
    seen = view("432.K.KQJT987.98", "3D 3S P 4S AP", "987.AQ94.543.QJT", "CK CT", "E", dealer="E")
    found = choice(seen, "expert")
    assert str(found.card) == "C9" and "for a ruff" in found.reason


@pytest.mark.parametrize(
    ("discards", "card", "words"),
    [
        ("attitude", "D7", "asks partner for diamonds"),
        ("odd-even", "D3", "asks partner for diamonds"),
        ("count", "D2", "odd number"),
        ("lavinthal", "D2", "asks for clubs"),
        ("none", "D2", "Throw"),
    ],
)
def test_the_first_discard(system, discards, card, words):
    seen = view("J82..A876432.K64", NOTRUMP, "A73.K652.J5.QJ53", "H3 HK", "E")
    found = choose_card(seen, bidder=Bidder(system(f"first_discard: {discards}")))
    assert str(found.card).replace("D8", "D7") == card and words in found.reason


@pytest.mark.parametrize(
    ("seat", "hand", "dummy", "auction", "played", "cards"),
    [
        ("W", "62.AK953.J72.Q64", DUMMY, SPADES, "HA H4 H8 H6", "HK"),
        ("W", "62.AK953.J72.Q64", DUMMY, SPADES, "HA H4 H2 H6", "S2 D2 C4"),
        ("W", "KQT5.J87.942.Q82", "763.A42.KQJ5.753", NOTRUMP, "SK S3 S8 S4", "SQ S5"),
        ("W", "KQT5.J87.942.Q82", "763.A42.KQJ5.753", NOTRUMP, "SK S3 S2 S4", "H7 D9 C2"),
        ("E", "J52.82.T9653.872", DUMMY, SPADES, "HA H4 H8 H6 HK H7 H2 HT H9 HQ S2 HJ", "DT"),
        ("E", "J52.82.T9653.872", DUMMY, SPADES, "HA H4 H8 H6 HK H7 H2 HT H3 HQ S2 HJ", "C8"),
        ("E", "962.J953.A72.J64", LONG_DUMMY, NOTRUMP, "SQ S3 S2 SK D3 D9 DK D2 DQ", "D7"),
        ("E", "962.J953.A72.J64", LONG_DUMMY, NOTRUMP, "SQ S3 S2 SK D6 D3 DK D2 DQ", "DA"),
    ],
)
def test_signals_are_obeyed(seat, hand, dummy, auction, played, cards):
    assert str(choice(view(hand, auction, dummy, played, seat), "hard").card) in cards.split()


def test_a_winner_is_not_underled_to_give_a_ruff():
    found = choice(view("6.AKQJ53.9543.62", SPADES, "A973.87.AKQ2.Q85", "HA H7 D6 H2"), "hard")
    assert str(found.card) == "HK"


def test_an_unsupported_ace_is_not_followed_into_dummys_king():
    found = choice(view("62.A953.QJT2.964", SPADES, "Q873.KJ4.K54.K53", "HA H4 H8 H2"), "hard")
    assert found.rule != "continue-when-encouraged" and found.card.suit is not Strain.H


@pytest.mark.parametrize(("diamonds", "card"), [("J865", "D6"), ("T974", "D7"), ("8654", "D6")])
def test_count_is_not_given_with_a_card_that_may_take_a_trick(diamonds, card):
    seen = view(f"QJT85.Q8.{diamonds}.Q8", NOTRUMP, "73.6432.KQ2.A753", "SQ S3 S2 SK DA")
    assert str(choice(seen, "hard").card) == card


@pytest.mark.parametrize("declarers", [("H5", "H6"), ("H6", "HT")])
def test_partners_high_low_is_believed_whatever_declarer_drops(declarers):
    played = "HA H4 H8 {} HK H7 H2 {}".format(*declarers)
    found = choice(view("62.AK93.J72.A864", SPADES, "Q873.QJ74.KQ.K53", played), "hard")
    assert str(found.card) == "H3" and "asks for clubs" in found.reason and "lead the higher" not in found.reason


def test_the_card_that_a_hand_would_choose_is_read_as_its_likeliest_and_none_as_impossible():
    read = 0
    for seed in range(150):
        state = state_of(random_position(seed, seed % 12))
        for suit in {card.suit for card in state.legal}:
            if occasion := state.carding.occasion(state.history[-1], suit):
                hands = holdings(state.masks[state.seat])
                chances = {card: state.carding.read(occasion, card, hands)[0][0] for card in state.hand[suit]}
                assert max(chances, key=chances.get) == state.carding.choose(occasion, Hand(state.masks[state.seat]))[0]
                assert np.min(list(chances.values())) > 0
                read += 1
    assert read > 50


def test_a_signal_that_cannot_be_spared_is_not_given_or_claimed():
    state = state_of(view("QJT85.Q87.84.Q82", NOTRUMP, LONG_DUMMY, "SQ S3 S2 SK D3"))
    low = next(ranked(state))
    assert (str(low.card), str(signalled(state, low).card)) == ("D4", "D8")
    assert signalled(state, low, lambda card: card is low.card) == low


def test_meanings_come_from_public_facts():
    played = "HA H4 H8 H6 HK H7 H2 HT H9 HQ S2 HJ"
    lead, low, signal, *later = card_meanings(SPADES, played, DUMMY, bidder())
    assert "from ace-king" in lead and not low and "encourages" in signal
    assert "asks for diamonds" in later[5] and not any(later[:5])
    fourth = card_meanings(NOTRUMP, "S5", bidder=bidder())[0]
    assert "fourth best" in fourth and "6 higher cards: the rule of eleven" in fourth
    assert "sequence" not in card_meanings(NOTRUMP, "SQ", "AJ3.642.KQJ5.753", bidder())[0]


@pytest.mark.parametrize(
    ("auction", "played", "dummy", "words"),
    [("1NT P", "S5", None, "not ended"), (NOTRUMP, "S5 S5", None, "twice"), (NOTRUMP, "S3", DUMMY, "holds it")],
)
def test_meanings_of_an_impossible_play_are_refused(auction, played, dummy, words):
    with pytest.raises(BridgeError, match=words):
        card_meanings(auction, played, dummy, bidder())


def test_why_reads_a_signal_by_the_defenders_system(cli, system):
    done = cli(
        "why", SPADES, "--dealer", "S", "--played", "HA H4 H2", "--system", system("attitude: reverse"), "--json"
    )
    signal = json.loads(done.stdout.splitlines()[2])
    assert signal["seat"] == str(Seat.E) and "a low card encourages" in signal["meaning"]
