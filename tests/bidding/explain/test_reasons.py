import re

import pytest

from bridge.bidding import Bidder
from bridge.model import Auction, Call, Game, Hand

RAISER = Hand.parse("K92.Q43.K8752.64")


@pytest.fixture(scope="module")
def standard(bidders):
    return bidders["standard"]


def test_a_reason_has_the_rules_own_numbers_and_its_line(standard):
    answer = standard.choose(RAISER, Auction.parse("1S P"))
    assert answer.reason.endswith("Shows 6-9 points and 3+ spades.")
    source = standard.systems[0].sources[answer.place.file]
    assert source.split("\n")[answer.place.line - 1].strip() == "- id: simple-raise"


def test_the_hands_numbers_are_added_to_partners(standard):
    said = standard.own_numbers(Auction.parse("1S P 3S P 4S"), Hand.parse("AKJ32.Q52.A87.43"))
    assert said.startswith(
        "You have 14 HCP, plus 1 for the fifth spade: 15 points. Partner has 10-12, so we have 25-27."
    )


@pytest.mark.parametrize(
    ("instead", "answer"),
    [
        ("3S", "3♠ needs 10-12 points, and you have 9 points"),
        ("1NT", "Not 1NT: with 8 HCP and 3 spades, 2♠ is better. Raises"),
        ("2S", "is the system's call"),
        ("1H", "not legal here: it is not higher than 1S"),
        ("6D", "no use for 6♦"),
    ],
)
def test_why_not(standard, instead, answer):
    assert answer in standard.why_not(Auction.parse("1S P"), Call.parse(instead), RAISER)


@pytest.mark.parametrize(
    ("threshold", "answer"),
    [
        (">= 18", "needs 3 points more, on a count that weighs HCP, aces and shortness (rule"),
        ("<= 14", "needs 1 point less, on a count that weighs HCP, aces and shortness (rule"),
    ],
)
def test_why_not_gives_the_gap_in_a_formula_and_none_of_its_arithmetic(system, threshold, answer):
    rule = f"{{id: weighed, call: 7C, when: hcp + 4 * aces - shortest + 1 {threshold}, why: Weighed.}}"
    bidder = Bidder(system(f"extends: standard\nsituations: [{{title: All, rules: [{rule}]}}]"))
    assert answer in bidder.why_not("", "7C", "K84.A73.KQ72.J84")


def test_why_not_pass_a_forcing_bid(standard):
    assert "Partner's call is forcing" in standard.why_not(Auction.parse("1D P 1S P"), Call.parse("P"))


def test_denials_name_the_call_that_was_not_made(standard):
    assert any("3+ spades" in denial and "2♠" in denial for denial in standard.denials(Auction.parse("1S P 1NT")))


def test_one_edit_makes_a_coherent_weak_notrump(system):
    weak = Bidder(system("extends: standard\nvalues: {one_notrump: 12..14}"))
    for calls, numbers in {
        "1NT": "12-14 HCP",
        "1NT P 2NT": "11-12 points",
        "1NT P 3NT": "13-",
        "1C P 1H P 1NT": "15-17 HCP",
        "1C P 1H P 2NT": "18-19 HCP",
    }.items():
        assert numbers in weak.explain(Auction.parse(calls)).reason


@pytest.mark.parametrize("name", ["standard", "sayc", "acol"])
def test_the_numbers_in_a_reason_are_true_of_the_hand(bidders, name):
    checked = 0
    for number in range(1, 151):
        game = Game.dealt(number, 9)
        auction = game.auction
        while not auction.is_over:
            hand = game.deal[auction.turn]
            answer = bidders[name].choose(hand, auction)
            lengths = dict(zip(("spades", "hearts", "diamonds", "clubs"), map(len, str(hand).split(".")), strict=True))
            has = {**lengths, "HCP": hand.hcp, "points": hand.hcp + sum(max(0, n - 4) for n in lengths.values())}
            said = answer.reason.rpartition("Shows ")[2].partition("either")[0]
            for most, low, more, high, noun in re.findall(
                rf"(at most )?(\d+)(\+|-(\d+))? ({'|'.join(has)})(?=[,.]| and)", said
            ):
                assert (0 if most else int(low)) <= has[noun] <= (99 if more == "+" else int(high or low)), answer
                checked += 1
            auction = auction.call(answer.call)
    assert checked > 500


def test_a_denial_states_all_of_what_is_denied(bidders):
    """The invitation has the strength for Stayman, so it is the major that it denies."""
    denied = bidders["sayc"].denials(Auction.parse("1NT P 2NT"))
    assert any(re.match(r"a four-card major.*would be 2♣", text) for text in denied)


def test_a_fine_count_is_capped_by_the_call_that_was_passed_over(bidders):
    assert "Usually 8-9 HCP." in bidders["sayc"].explain(Auction.parse("1NT P 2NT")).reason


def test_alternatives_are_not_said_twice(tmp_path):
    rule = "{id: twice, call: 7C, when: spades <= 2 or hcp >= 18 or hcp + partner.hcp.min >= 18, why: Twice.}"
    (path := tmp_path / "twice.yaml").write_text(f"extends: standard\nsituations: [{{title: All, rules: [{rule}]}}]\n")
    said = Bidder(path).why_not(Auction.parse(""), Call.parse("7C"), Hand.parse("K84.A73.KQ72.J84"))
    assert "18+ HCP or 18+ HCP" not in said
    assert "either at most 2 spades or 18+ HCP" in said
