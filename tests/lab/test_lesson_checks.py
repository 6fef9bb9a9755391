"""What keeps a deal out of a lesson on play, and what its answer counts."""

import random

import pytest

from bridge import Auction, Bidder, Card, Deal, Game, Seat
from bridge.lab.lessons import play_checks
from bridge.lab.lessons.play_scene import Scene
from bridge.lab.lessons.play_themes import PLAY_THEMES
from bridge.lab.lessons.positions import entries, long_suits, opening_leads, ruffs_in_dummy, safety_plays, third_hand
from bridge.lab.lessons.shaped_deals import shaped_deal
from bridge.model import Strain

BIDDER = Bidder("sayc")
C, D, H, S, NT = Strain
SAFETY = "N:875.732.AKQ74.63 QJ62.Q4.J986.KT7 AK43.AK5.52.A854 T9.JT986.T3.QJ92"


def scene(deal, calls="P P 1NT P 3NT P P P", cards="", **suits):
    game = Game(Deal.parse(deal), Auction.coerce(calls))
    for card in cards.split():
        game = game.play_card(card)
    return Scene(game, BIDDER, suits)


@pytest.mark.parametrize("theme", PLAY_THEMES)
def test_a_shape_gives_game_values_to_the_declarer_asked_for(theme):
    rng = random.Random(1)
    for position in PLAY_THEMES[theme].positions * 3:
        deal, suits = shaped_deal(theme, position.name, Seat.E, rng)
        points = deal[Seat.E].hcp + deal[Seat.W].hcp + 2 * ("short" in suits)
        assert [len(hand) for hand in deal] == [13] * 4
        assert deal[Seat.E].hcp > deal[Seat.W].hcp and points >= 23


@pytest.mark.parametrize(
    ("calls", "strain", "is_plain"),
    [
        ("P P 1S P 2S P 4S P P P", S, True),
        ("P P 1S P 3S P 4S P P P", S, False),
        ("P P 1S P 2S P 4C P 4S P P P", S, False),
        ("P P 1S 2H 4S P P P", S, False),
        ("P P 1NT P 2C P 2D P 3NT P P P", NT, True),
        ("2D P 3NT P P P", NT, False),
    ],
)
def test_the_auction_is_direct_and_uncontested(calls, strain, is_plain):
    assert play_checks.is_plain_game(scene(SAFETY, calls).game, Seat.S, strain) is is_plain


def test_a_trick_thrown_away_before_the_question_is_noticed():
    assert play_checks.is_well_played_so_far(scene(SAFETY, cards="HJ H2 HQ HK D2 D3"))
    assert not play_checks.is_well_played_so_far(scene(SAFETY, cards="HJ H2 HQ HK D2 D3 DA"))


def test_a_safety_play_quotes_the_count_and_the_breaks():
    moment = safety_plays.duck_a_round(scene(SAFETY, work=D))
    assert moment.key is Card.parse("D4") and play_checks.needs_nothing_else(moment, random.Random(1))
    assert "eight top tricks (two spades, two hearts, three diamonds, and one club)" in moment.explanation
    assert "3-3, which is 36%" in moment.explanation and "4-2 as well, which is another 48%" in moment.explanation


def test_a_contract_that_also_needs_a_finesse_is_no_example():
    deal = "N:875.732.AKQ74.63 KJ62.Q4.J986.KT7 AQ43.AK5.52.A854 T9.JT986.T3.QJ92"
    asked = scene(deal, cards="HJ H2 HQ HK D2 D3")
    moment = safety_plays.duck_a_round(scene(SAFETY, work=D))._replace(scene=asked)
    assert moment.key in play_checks.working_cards(asked)
    assert not play_checks.needs_nothing_else(moment, random.Random(1))


def test_a_long_suit_is_asked_where_the_trick_is_given_up_and_names_its_entry():
    deal = "N:94.A95.A6543.963 Q753.82.97.KQJ72 AK62.K76.K82.A85 JT8.QJT43.QJT.T4"
    moment = long_suits.give_up_a_trick(scene(deal, work=D))
    assert moment.key is Card.parse("D4") and len(moment.scene.play.tricks) == 3
    assert "only the ♦Q is out" in moment.explanation and "an entry to dummy (the ♥A)" in moment.explanation


def test_a_ruff_in_dummy_is_set_only_after_a_natural_trump_lead():
    deal = "N:A752.K94.83.A764 JT.83.QJ764.KJT8 K3.AQJT5.A52.952 Q9864.762.KT9.Q3"
    calls = "P P 1H P 3H P 4H P P P"
    assert ruffs_in_dummy.give_up_a_trick_first(scene(deal, calls, work=D)).key is Card.parse("D2")
    with_a_sequence = deal.replace("QJ764", "T9764").replace("KT9", "KQJ")
    assert ruffs_in_dummy.give_up_a_trick_first(scene(with_a_sequence, calls, work=D)) is None


def test_an_opening_lead_is_the_only_suit_to_beat_the_contract():
    deal = "N:A85.873.A8.KQ864 J762.64.J7654.32 KQ43.A95.KQ2.JT9 T9.KQJT2.T93.A75"
    moment = opening_leads.long_suit_at_notrump(scene(deal, led=H, work=C))
    assert moment.key is Card.parse("HK") and play_checks.needs_nothing_else(moment, random.Random(1))
    assert not play_checks.working_cards(moment.scene).intersection(moment.plain)


@pytest.mark.parametrize(("theme", "name"), [("safety-play", "duck_a_round"), ("long-suit", "give_up_a_trick")])
def test_a_long_suit_lacks_the_nine_that_would_make_its_odds_false(theme, name):
    rng = random.Random(1)
    for deal, suits in (shaped_deal(theme, name, Seat.S, rng) for _ in range(10)):
        assert deal.holder(Card(suits["work"], 9)) in (Seat.E, Seat.W)


def test_a_defender_who_has_shown_out_is_dealt_no_more_of_the_suit():
    deal = "N:542.984.AJT8.765 63.T6.976543.QJ9 A98.AK72.KQ.AK83 KQJT7.QJ53.2.T42"
    moment = entries.overtake(scene(deal, work=D))
    assert moment.key is Card.parse("DA") and moment.scene.play.cards[-1].suit is not D
    assert play_checks.needs_nothing_else(moment, random.Random(1))


def test_the_higher_of_equals_misleads_partner():
    deal = "N:K4.85.KQ863.K974 QJ752.QJ2.42.T62 A986.AT6.JT5.AQ5 T3.K9743.A97.J83"
    moment = third_hand.lower_of_equals(scene(deal, led=H, work=D))
    assert (moment.key, *moment.misleading, *moment.plain) == tuple(map(Card.parse, ["HJ", "HQ", "H2"]))


def test_two_ruffs_are_not_set_where_the_way_back_to_hand_would_be_ruffed():
    deal = "N:5.A652.Q874.8543 QT872.843.A532.9 AJ4.KQJT9.96.AK2 K963.7.KJT.QJT76"
    calls = "P P 1H P 2H P 4H P P P"
    assert ruffs_in_dummy.two_ruffs(scene(deal, calls, short=S)) is None
    with_two_clubs = deal.replace("A532.9", "A53.96").replace("KJT.QJT76", "KJT2.QJT7")
    assert ruffs_in_dummy.two_ruffs(scene(with_two_clubs, calls, short=S)).key == Card.parse("SA")
