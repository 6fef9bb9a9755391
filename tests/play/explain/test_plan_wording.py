"""What a plan says of entries, counts and the suit led, and what it must not say. South is declarer."""

from functools import cache

import pytest

from bridge.play import declarer_plan
from tests.play.positions import bidder, view

DEALS = {
    "a ruff after a lost trick": ("T92.KQ82.764.A75", "J83.AJ73.A5.K864", "1H P 2H AP", "DK"),
    "a finesse before a ruff": ("QJ7643.A.A83.K95", "A9.98743.7652.83", "1S P 1NT P 2S AP", "DQ"),
    "long cards behind a finesse": ("42.AK5.T63.AQ762", "KJ85.Q62.J752.T3", "1C P 1D P 1NT AP", "DA"),
    "a blocked suit": ("KQ.AJ8.AT742.K43", "AJT42.Q65.J93.86", "1NT P 3NT AP", "H3"),
    "a hopeless notrump": ("KQJ.Q5.Q8532.AJT", "8542.T963.T96.72", "1NT AP", "DK"),
    "discards on a long suit": ("93.QT94.A3.AKQ82", "KQT64.7.K72.T975", "1C P 1S P 2C AP", "DJ"),
    "ruffs after trumps": ("97652.3.AQJ85.K5", "AQJT.KQJ5..A7632", "1S P 2NT P 4S P 6S AP", "C9"),
    "trumps that end in a loser": ("JT9.54.86532.Q95", "A87.AKJ8.JT9.KT7", "P P 1NT P 2NT P 3C P 3D AP", "DA"),
    "a safe lead to AQ10": ("T984.QT74.T2.AQT", "AQ2.K9.AKQ85.975", "1NT P 3NT AP", "C6"),
    "a suit left to force": ("QJT6.AK8.K9874.K", "A5.932.53.QT9864", "1D P 1NT P 2D AP", "S7"),
    "solid spades": ("AQ85.A7653.K6.Q9", "KJ73.T84.A2.JT54", "1H P 2H P 2S P 4H AP", "CA"),
    "a stranded suit": ("AQ9.92.QJT9653.8", "J742.J753..KQJ97", "3D AP", "S8"),
    "a trick to spare": ("AKT53.52..QT8732", "94.AKJ43.K93.AJ6", "1C P 1H P 1S P 5C AP", "HT"),
    "an ace to ruff out": ("754.K76543..T965", "A.Q.KQT94.KQJ874", "P 3S 4NT P 5C AP", "SK"),
    "an honour offside": ("Q65432.K4.QT63.J", "AK.A96.AJ7.QT852", "P P 1C 1H 1S P 2NT P 3S P 4S AP", "CA"),
}


@cache
def text_of(name):
    hand, dummy, auction, lead = DEALS[name]
    return declarer_plan(view(hand, auction, dummy, lead, "S"), bidder()).text


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("a ruff after a lost trick", "the entry to hand for this is the ♣A"),
        ("a finesse before a ruff", "cross to dummy with the ♠A and lead towards the ♣K"),
        ("long cards behind a finesse", "the entry to hand for the long cards is the ♥"),
        ("a blocked suit", "overtake the ♠Q"),
        ("a hopeless notrump", "once the ♦A and ♦J have gone"),
        ("a hopeless notrump", "That plays for 6 tricks"),
        ("a suit left to force", "The spades should then give 3 tricks"),
        ("solid spades", "setting up the clubs by force"),
        ("a stranded suit", "dummy has no sure entry for the clubs"),
        ("a trick to spare", "at least 11 tricks"),
        ("an ace to ruff out", "hoping that the ♦A falls."),
        ("ruffs after trumps", "keep two trumps in dummy for ruffing"),
        ("long cards behind a finesse", "with the ♣K in East's hand"),
    ],
)
def test_a_plan_says_what_its_steps_need(name, words):
    assert words in text_of(name)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("an honour offside", "The bidding suggests"),
        ("discards on a long suit", "return with the ♣"),
        ("discards on a long suit", "throwing three hearts"),
        ("trumps that end in a loser", "ending in hand. Then lead from dummy"),
        ("a suit left to force", "to find"),
        ("solid spades", "setting up the spades"),
        ("a stranded suit", "throwing"),
        ("a safe lead to AQ10", "Hold up"),
    ],
)
def test_a_plan_leaves_out_what_would_mislead(name, words):
    assert words not in text_of(name)
