"""What a plan says of entries, counts and the suit led, and what it must not say. South declares, and usually deals."""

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
    "an ace to ruff out": ("754.K76543..T965", "A.Q.KQT94.KQJ874", "P 3S 4NT P 5C X AP", "SK"),
    "an honour offside": ("Q65432.K4.QT63.J", "AK.A96.AJ7.QT852", "P P 1C 1H 1S P 2NT P 3S P 4S AP", "CA"),
    "thirteen on top": ("KQ3.AK2.Q7.QJ542", "A9.43.AK983.AK86", "1NT P 6NT AP", "HQ"),
    "an ace out of reach": ("J8543..Q762.KJ54", "K6.AJ42.KJ3.Q873", "P P P 1C P 1S P 1NT P 2S AP", "C6", "E"),
    "a ten to overtake": ("QJT.QJ9652.Q52.8", "AK743.T43.83.762", "2H 2NT 3H AP", "CA"),
    "a queen out of reach": ("K9.JT9.AK.AKQT62", "Q.Q8632.QT5432.5", "P P 1C P 1D P 3NT AP", "S5", "N"),
    "a long shot": ("AQJ94.KQT86.9.A5", "2.95432.AQ84.Q73", "1S P 1NT P 2H P 4H P 4NT P 5D P 6H AP", "CJ"),
    "a jack with the nine and eight": ("J95.QJ.KQ953.J98", "KT7.642.A84.AQ76", "P P P 1C 1H 2D 2H 3D AP", "HA", "E"),
    "equal trumps": ("43.A76.AK96.K982", "T752.843.QJ73.A4", "P P 1D P 1S P 1NT P 2D AP", "CQ", "N"),
    "trumps that are no entry": ("AQT964.A76.Q.KJ9", "K32.J.K98532.T53", "2D P 2S P 3S P 4S AP", "CA", "N"),
    "time for one finesse": ("97.AKQT52.876.94", "AQT64.J7.K.AJ632", "1S P 1NT P 2C P 2H P 3H P 4H AP", "DA", "N"),
    "one entry for two suits": ("98.Q3.AKJ865.Q63", "AJ2.T964..AK8742", "2D P P 3C P 3NT AP", "SK", "E"),
    "a bare ace": ("AK983.A.754.A952", "QJ2.QT973.JT83.4", "1S P 2S P 4S AP", "HJ"),
    "their ace still out": ("Q98753.6.QT8.972", "AJ6.KQJ3.K943.A8", "P P 1D P 1S P 2NT P 3S P 4S AP", "HT"),
    "two honours to force": ("AT6.8.AJ875.QJ98", "KQJ.AQJT5.62.T73", "P 1D P 1H P 2C P 2S P 2NT P 3NT AP", "S7", "E"),
    "three aces missing": ("6.KQJT953.K86.82", "5.2.AQJ953.KQT73", "P 3H AP", "DT", "E"),
    "a finesse with the six": ("Q83.QT9873.82.KJ", "JT97.K6.AQ7.A732", "1C P 1H 2D P P 2H 3D 3H AP", "SA", "N"),
    "a stopper that goes": ("KQ3.A982.AKJ2.QT", "T98542.753..J962", "1D P 1H X P 1S 2D 2NT AP", "HK", "W"),
    "no way to dummy": ("AQT853.Q97.K9.K7", "9.T843.AJT53.T84", "P 1C 1S X P 2C 2S AP", "C2", "N"),
    "a suit that the lead sets up": ("92.KJT753.4.JT54", "KQ8.A94.QJ95.Q62", "1D P 1H P 1NT P 2H AP", "S4", "N"),
    "a king and queen with no entry": (
        "KQ86.QJT2.J4.QJ3",
        "T.A93.AT97.AT976",
        "1C 1H X P 2C P 2NT P 3NT AP",
        "H8",
        "N",
    ),
}


@cache
def text_of(name):
    hand, dummy, auction, lead, *dealer = DEALS[name]
    return declarer_plan(view(hand, auction, dummy, lead, "S", *dealer), bidder()).text


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("a ruff after a lost trick", "the entry to hand for this is the ♣A"),
        ("a finesse before a ruff", "cross to dummy with the ♠A and lead towards the ♣K"),
        ("long cards behind a finesse", "the entry to hand for the long cards is the ♥"),
        ("a blocked suit", "overtake the ♠Q"),
        ("a hopeless notrump", "once the ♦A and ♦J have gone"),
        ("a hopeless notrump", "That plays for 5 tricks"),
        ("a suit left to force", "The spades should then give 3 tricks"),
        ("solid spades", "setting up the clubs by force"),
        ("a king and queen with no entry", "hand has no sure entry for the spades"),
        ("a trick to spare", "at least 11 tricks"),
        ("an ace to ruff out", "hoping that the ♦A falls."),
        ("ruffs after trumps", "keep two trumps in dummy for ruffing"),
        ("long cards behind a finesse", "with the ♣K in East's hand"),
        ("a queen out of reach", "1 spade, 2 diamonds, and 6 clubs"),
        ("a long shot", "finesse the ♦Q, hoping that West has the ♦K; then cash the diamonds, throwing a club"),
        ("a jack with the nine and eight", "run the ♣J"),
        ("time for one finesse", "finesse the ♠Q"),
        ("equal trumps", "ruff two clubs in dummy"),
        ("trumps that are no entry", "ruff two hearts in dummy"),
        ("one entry for two suits", "cash the diamonds as soon as a club is won in hand"),
        ("an ace out of reach", "none on top that can be reached at once"),
        ("a bare ace", "Win in hand with the ♥A."),
        ("their ace still out", "once the ♥A has gone"),
        ("two honours to force", "force out the ♣A and ♣K"),
        ("a finesse with the six", "finesse against the ♥J"),
        ("no way to dummy", "there is no entry to spare for leading the suit from dummy"),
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
        ("a ten to overtake", "blocked"),
        ("thirteen on top", "overtrick"),
        ("three aces missing", "12 tricks"),
        ("a stopper that goes", "with the ♥A"),
        ("a suit that the lead sets up", "run the ♠9"),
    ],
)
def test_a_plan_leaves_out_what_would_mislead(name, words):
    assert words not in text_of(name)
