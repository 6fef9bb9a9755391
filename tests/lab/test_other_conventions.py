"""A call that does not fit the system, but fits a convention that is off."""

import json

import pytest

from bridge import Auction, Bidder, Deal, Game, Hand, Seat, load_system
from bridge.lab.other_conventions import fitting_convention, read_with_conventions
from bridge.lab.review import Grade, Summary, review_board, review_page

MAJORS = "KQ732.AJ54.32.65"
LANDY = Game(
    Deal.parse(f"N:AJ4.KQ2.AJ75.J73 {MAJORS} 65.T73.KQ96.T982 T98.986.T84.AKQ4"),
    Auction.parse("1NT 2C P 2D P 2S P P P"),
)


def test_why_names_the_convention_that_the_hand_fits(cli):
    said = " ".join(cli("why", "1NT 2C", "--hand", MAJORS, "--system", "sayc").stdout.split())
    assert "This hand does not fit 2♣ in SAYC. It fits Landy, which shows both majors." in said


def test_why_lists_other_meanings_on_request(cli):
    last = json.loads(cli("why", "1NT 2D", "--system", "sayc", "--other-meanings", "--json").stdout.splitlines()[-1])
    assert {each["convention"] for each in last["other_meanings"]} == {"dont", "meckwell", "multi-landy"}


def test_a_hand_that_fits_the_system_or_nothing_names_none():
    sayc, auction = Bidder("sayc"), Auction.parse("1NT 2C")
    assert fitting_convention(sayc, auction, Hand.parse("KQJ732.A54.32.65")) is None
    assert fitting_convention(sayc, auction, Hand.parse("8732.954.432.652")) is None


def test_the_review_reads_the_answers_that_way_and_offers_a_system(tmp_path):
    review, summary = review_board(LANDY, Bidder("sayc")), Summary()
    assert (review.calls[1].grade, review.calls[1].to_json()["convention"]) == (Grade.CONVENTION, "landy")
    assert [review.calls[at].meaning.rule for at in (3, 5)] == ["both-majors-ask", "longer-major"]
    summary.add(review)
    [pair] = summary.to_json()["pairs"]
    assert (pair["pair"], pair["conventions"]) == ("East and West", {"landy": 1})
    assert "landy: on" in review_page([review])
    (tmp_path / "theirs.yaml").write_text(pair["system_file"])
    again = review_board(LANDY, Bidder("sayc", load_system(tmp_path / "theirs.yaml")))
    assert again.calls[1].grade is Grade.SYSTEM


def test_a_pairs_second_convention_is_named_too():
    hands = {Seat.N: Hand.parse("QT9862.A.K2.AKJ4"), Seat.S: Hand.parse("AK43.KQ42.Q642.5")}
    auction = Auction.parse("1S P 4C P 4NT P 5H")
    _, found = read_with_conventions(Bidder("sayc"), auction, hands)
    assert [each.convention.name for each in found.values()] == ["splinters", "roman-key-card"]


def test_a_variant_is_named_when_the_convention_that_it_alters_is_off_too():
    three_aces = Hand.parse("94.AJT3.AT9.A876")
    found = fitting_convention(Bidder("sayc"), Auction.parse("1H P 3H P 4NT P 5C"), three_aces)
    assert found.convention.name == "key-card-3014"


def test_a_convention_is_named_where_systems_are_on():
    auction, hand = Auction.parse("1C 1NT P 4D"), Hand.parse("2.KQ86532.KT8.A7")
    assert fitting_convention(Bidder("sayc"), auction, hand).convention.name == "texas"


def test_a_convention_that_adds_hands_to_a_call_of_ours_is_named():
    auction, hand = Auction.parse("1D P 2H"), Hand.parse("Q85.AKQ54.AJT9.8")
    assert fitting_convention(Bidder("two-over-one"), auction, hand).convention.name == "soloway-jump-shifts"


def test_a_conventions_name_is_said_once():
    other = fitting_convention(Bidder("acol"), Auction.parse("1NT 2H"), Hand.parse("93.K7653.QJ52.AT"))
    assert other.sentence("Acol").count("Multi-Landy") == 1


def test_conventions_that_show_the_same_suits_are_named_together():
    other = fitting_convention(Bidder("acol"), Auction.parse("1NT 2H"), Hand.parse("92.QJ765.63.AQ84"))
    assert "It could also be Cappelletti over their 1NT" in other.sentence("Acol")


def test_an_answer_is_not_put_down_to_a_convention_that_partners_hand_rules_out():
    auction, answer = Auction.parse("2D P 2S"), Hand.parse("KT97652.AK32..82")
    weak_two = Hand.parse("4.J75.KQJ973.954")
    assert fitting_convention(Bidder("sayc"), auction, answer).convention.name == "flannery"
    assert fitting_convention(Bidder("sayc"), auction, answer, weak_two) is None


@pytest.mark.parametrize(
    ("auction", "hand", "partner", "name"),
    [
        ("2H P 2NT P 3C", "K4.QT9864.QT62.6", "Q752.AK7.94.AK52", "ogust"),
        ("1C 1D P 3C", "874.T2.QJ96.AQ85", "QT52.KQ5.AK843.4", "mixed-raises"),
    ],
)
def test_partners_extra_strength_rules_no_convention_out(auction, hand, partner, name):
    hands = Hand.parse(hand), Hand.parse(partner)
    assert fitting_convention(Bidder("two-over-one"), Auction.parse(auction), *hands).convention.name == name


def test_a_natural_call_that_is_a_point_out_is_no_convention():
    assert fitting_convention(Bidder("sayc"), Auction.parse("1H X 2H"), Hand.parse("J87.932.K763.J96")) is None


def test_a_last_resort_of_ours_does_not_hide_a_convention():
    auction, hand = Auction.parse("1S P 1NT P 2C"), Hand.parse("AKJ84.A3.KQ52.Q5")
    other = fitting_convention(Bidder("two-over-one"), auction, hand)
    assert (other.convention.name, other.also) == ("gazzilli", ())
