"""Textbook positions. South deals and declares, so West leads and North is dummy."""

import json
from importlib.resources import files

import pytest

from bridge.play.heuristics.declarer import leads as declarer_leads
from bridge.play.heuristics.defender import lead_features as defender_leads
from bridge.play.heuristics.rule import Maxim
from bridge.play.heuristics.weights import Candidate, weighed
from tests.play.positions import choice, state_of, view

NOTRUMP, SPADES = "1NT P 3NT AP", "1S P 2S P 4S AP"


@pytest.mark.parametrize(
    ("hand", "auction", "card", "rule"),
    [
        ("QJT9.K43.752.J64", NOTRUMP, "SQ", "lead-a-sequence"),
        ("KJ753.843.72.Q64", NOTRUMP, "S5", "long-suit"),
        ("843.KJT73.72.Q64", NOTRUMP, "HJ", "long-suit"),
        ("843.J7532.7.Q642", SPADES, "D7", "lead-a-singleton"),
        ("84.AK73.Q72.J642", SPADES, "HA", "lead-top-cards"),
        ("84.Q73.KQJ2.J642", SPADES, "DK", "lead-a-sequence"),
        ("843.Q73.J752.K64", "1C P 1D 1H 1S P 2S AP", "H3", "partners-suit"),
        ("843.73.Q9752.K64", "1C P 1D 1H 1NT AP", "H7", "partners-suit"),
        ("84.KJ753.Q9752.4", "1H P 1S P 1NT AP", "D5", "long-suit"),
    ],
)
def test_opening_leads(hand, auction, card, rule):
    found = choice(view(hand, auction))
    assert (str(found.card), found.rule) == (card, rule)


def test_an_ace_is_not_underled_against_a_suit():
    assert choice(view(".A8753.A972.A642", SPADES)).card.rank == 14


@pytest.mark.parametrize(
    ("seat", "hand", "dummy", "auction", "played", "card", "rule"),
    [
        ("E", "KQ4.8432.972.J64", "873.AK5.KJ4.T953", NOTRUMP, "S5 S3", "SQ", "third-hand-high"),
        ("E", "KJ4.8432.972.J64", "Q73.AK5.KJ4.T953", NOTRUMP, "S5 S3", "SJ", "finesse-against-dummy"),
        ("E", "KT4.8432.972.J64", "Q73.AK5.KJ4.T953", NOTRUMP, "S5 S3", "ST", "finesse-against-dummy"),
        ("E", "K82.8432.972.J64", "A73.AK5.J43.T953", NOTRUMP, "SQ SA", "S8", "encourage"),
        ("E", "862.8432.972.J64", "A73.AK5.J43.T953", NOTRUMP, "SQ SA", "S2", "discourage"),
        ("E", "K2.8432.9762.J64", "873.AK5.KJ4.T953", NOTRUMP, "SQ S3", "SK", "unblock"),
        ("E", "862.K43.9762.J64", "A73.Q52.KJ4.KT53", NOTRUMP, "SQ SA S2 S4 H2", "H3", "second-hand-low"),
        ("E", "862.K43.9762.J64", "A73.Q52.KJ4.KT53", NOTRUMP, "SQ SA S2 S4 HQ", "HK", "cover-an-honour"),
        ("E", "862.K43.9762.J64", "A73.QJ9.KJ4.KT53", NOTRUMP, "SQ SA S2 S4 HQ", "H3", "second-hand-low"),
        ("W", "QJT9.AQ8.762.J64", "A73.652.KJ4.KT53", NOTRUMP, "SQ SA S2 S4 H2 H3 HJ", "HQ", "win-cheaply"),
        ("E", "A82.843.9762.J64", "73.K52.KJ43.KT53", NOTRUMP, "S5 S3 SA S4", "S8", "return-partners-suit"),
        (
            "W",
            "QJT9.A8.7632.J64",
            "A73.652.KJ4.KT53",
            "6NT AP",
            "SQ S3 SK S4 S2 S5 S9 SA D4 D5 DA D2 H3",
            "H8",
            "take-the-setting-trick",
        ),
        ("E", "862..976532.J642", "A73.K652.KJ4.T53", SPADES, "H3 HK", "S2", "ruff"),
        ("E", "862..Q76532.Q642", "A73.K652.KJ4.T53", SPADES, "HA H2", "D2", "discard-idle-card"),
        ("E", "Q82..Q76532.K642", "AJ73.K652.4.AQ53", NOTRUMP, "H3 HK", "D2", "discard-idle-card"),
        ("S", "A72.KQ4.KQJ3.J42", "53.A52.T9842.AQ3", NOTRUMP, "S6 S3 SQ", "S2", "hold-up"),
        ("S", "AKQ72.K4.K83.J42", "J853.A52.Q42.Q53", SPADES, "HQ H2 H3 HK", "S2 SA", "draw-trumps"),
        ("S", "AKQJT.A84.A83.42", "53.2.97642.J8653", SPADES, "HK H2 H3 HA", "H4", "ruff-in-the-short-hand"),
        ("S", "AK2.A84.A83.7642", "543.K52.K42.AQJ5", NOTRUMP, "SQ S3 S6 SA", "C2", "lead-for-a-finesse"),
        ("S", "AK2.A84.A83.7642", "543.K52.K42.AQJ5", NOTRUMP, "SQ S3 S6 SA C2 C3", "CJ", "finesse"),
        ("S", "AK2.A843.A832.K2", "543.652.64.AQJ54", NOTRUMP, "SQ S3 S6 SA", "CK", "set-up-a-suit"),
    ],
)
def test_later_play(seat, hand, dummy, auction, played, card, rule):
    found = choice(view(hand, auction, dummy, played, seat))
    assert str(found.card) in card.split()
    assert found.rule == rule


@pytest.mark.parametrize(
    ("hand", "dummy", "auction", "played", "card", "rule"),
    [
        ("AKQJ2.763.K83.42", "T853.AJ52.Q4.AK3", SPADES, "HT", "HA", "go-up"),
        ("AKQJ2.763.K83.42", "T853.AQ5.742.A83", SPADES, "H2", "HQ", "finesse-against-the-leader"),
        ("AK2.A65.KQ3.J642", "543.JT7.A742.KQ3", NOTRUMP, "H4", "HT", "honour-now"),
        ("AK2.A963.KQ3.J64", "543.J5.A742.KQ32", NOTRUMP, "H4", "HJ", "honour-now"),
        ("AK2.A.KQ32.J6432", "543.Q98.A74.KQ75", NOTRUMP, "H4", "H8", "second-hand-low"),
        ("AK2.762.KQ3.AJ64", "543.K93.A742.KQ3", NOTRUMP, "H8", "H9", "force-an-honour"),
        ("AK2.J2.AKQ3.A642", "543.A8.J742.KQ53", NOTRUMP, "H6", "HA", "win-and-cash-out"),
        ("AKQJ2.5.K832.A42", "T853.AQJ4.74.K53", SPADES, "CQ C3 C6 CA H5 H2", "HA", "win-cheaply"),
        ("AKQJ2.Q.K832.A42", "T853.A986.74.K53", SPADES, "CQ C3 C6 CA HQ H2", "HA", "win-cheaply"),
        ("A32.J.AK832.A842", "854.AKQ432.74.53", NOTRUMP, "CQ C3 C6 CA HJ H5", "HQ", "overtake"),
    ],
)
def test_declarers_technique(hand, dummy, auction, played, card, rule):
    found = choice(view(hand, auction, dummy, played, "S"))
    assert (str(found.card), found.rule) == (card, rule)


@pytest.mark.parametrize(
    ("seat", "hand", "dummy", "auction", "played", "card", "rule"),
    [
        ("W", "QJT9.K72.762.J64", "873.Q95.KJ4.KT53", NOTRUMP, "SQ S3 S2 SA H3", "H2", "second-hand-low"),
        ("E", "862.KT.97632.J64", "A73.AJ98.KJ4.KT5", NOTRUMP, "SQ SA S2 S4 H8", "HK", "take-a-cheap-trick"),
        ("W", "762.A73.QJT9.J64", "T85.KQJ86.43.K53", SPADES, "DQ D3 D2 DA H5", "HA", "take-it-now"),
        ("W", "QJT9.J843.76.J64", "873.K2.KJ43.KT53", NOTRUMP, "SQ S3 S2 SA H7", "H8", "stop-a-cheap-trick"),
        ("E", "862.K9.97632.J64", "A73.AJ5.KJ4.KT53", NOTRUMP, "H4 H5", "HK", "win-cheaply"),
    ],
)
def test_defenders_technique(seat, hand, dummy, auction, played, card, rule):
    found = choice(view(hand, auction, dummy, played, seat))
    assert (str(found.card), found.rule) == (card, rule)


def test_a_feature_with_no_weight_is_an_error():
    state = state_of(view("QJT9.K43.752.J64", NOTRUMP))
    misspelt = Candidate(state.legal[0], {"lenght": 1}, defender_leads.PASSIVE)
    with pytest.raises(KeyError, match="lenght"):
        next(weighed(state, [misspelt]))


def test_every_maxim_for_a_lead_counts_in_its_favour():
    weights = json.loads(files("bridge.play.heuristics").joinpath("weights.json").read_text())
    maxims = [
        each for module in (declarer_leads, defender_leads) for each in vars(module).values() if type(each) is Maxim
    ]
    for name in {maxim.name for maxim in maxims} - {"exit", "safe-lead"}:
        found = [table[name] for table in weights.values() if name in table]
        assert found and min(found) > 0, name
