"""Reasons for the calls that people make: wrong passes, hands that misfit, and the questions that they ask."""

import random
import re

import pytest

from bridge.bidding import Bidder, silent_side
from bridge.model import PASS, SUITS, Auction, Game, Side

TOO_WEAK = re.compile(r"too (weak|little)|short of|not (worth|enough)|would need", re.I)


@pytest.fixture(scope="module")
def sayc(bidders):
    return bidders["sayc"]


@pytest.fixture(scope="module")
def turns(sayc):
    """The auction so far, the hand in turn, the system's call and some other low call."""
    rng, found = random.Random(1), []
    for number in range(1, 51):
        game = sayc.bid(Game.dealt(number, 22))
        for place, (seat, call) in enumerate(game.auction.turns()):
            before = game.auction.upto(place)
            if others := [each for each in before.legal_calls if each not in (call, PASS)][:6]:
                found.append((before, game.deal[seat], call, rng.choice(others)))
    return found


def counts_of(hand):
    lengths = {suit.word.removesuffix("s"): hand.length(suit) for suit in SUITS}
    return {**lengths, "HCP": hand.hcp, "point": hand.hcp + sum(max(0, cards - 4) for cards in lengths.values())}


def numbers_checked(words, hand):
    """Asserts that each "13 HCP", "5 spades" or "no clubs" is so, and counts them."""
    has = counts_of(hand)
    found = re.findall(rf"\b(\d+|no) ({'|'.join(has)})s?\b(?! (?:for|in) )", words)
    assert all(has[noun] == int(number.replace("no", "0")) for number, noun in found), (words, hand)
    return len(found)


def test_a_wrong_pass_names_the_right_call_and_is_never_too_weak(sayc, turns):
    checked = 0
    for before, hand, call, _ in turns:
        if call != PASS:
            reason = sayc.explain(before.call(PASS), hand).reason
            assert not TOO_WEAK.search(reason), reason
            assert reason.lower().endswith(f"{call.pretty}.".lower()), reason
            checked += numbers_checked(reason, hand)
    assert checked > 100


def test_a_routine_pass_is_short_and_too_weak_only_below_an_opening(sayc, turns):
    passes = [(sayc.choose(hand, before).reason, hand) for before, hand, call, _ in turns if call == PASS]
    assert sum(len(reason.split()) for reason, _ in passes) / len(passes) <= 9
    weak = [hand.hcp for reason, hand in passes if "too weak" in reason.lower()]
    assert len(weak) > 50 and max(weak) < 12


def test_a_near_miss_is_a_low_call_that_is_no_jump(sayc, turns):
    misses = [(before, sayc.choose(hand, before).statement.miss) for before, hand, call, _ in turns if call == PASS]
    short = [(before, miss.call) for before, miss in misses if miss and not miss.needs]
    assert len(short) > 5
    for before, call in short:
        assert call in list(before.legal_calls)[:7]
        assert not sayc.turn(before).contract.game


def test_a_call_that_the_system_would_not_make_is_not_put_down_to_the_hand(sayc, turns):
    checked = 0
    for before, hand, _, other in turns:
        reason = sayc.explain(before.call(other), hand).reason
        assert reason.startswith(("In SAYC this would mean: ", "Outside the system")), reason
        _, _, fault = reason.partition("This hand ")
        assert fault or "With this hand the system would" in reason, reason
        checked += numbers_checked(fault, hand)
    assert checked > 100


def test_why_not_without_a_hand_is_brief_and_has_no_nest_of_alternatives(sayc, turns):
    for before, _, call, other in turns:
        for asked in {other, PASS} - {call}:
            answer = sayc.why_not(before, asked, made=call)
            assert len(answer.split()) <= 35 and answer.count("either") <= 1, answer


@pytest.mark.parametrize(
    ("auction", "hand", "reason"),
    [
        ("1S P 2S P", "Q92.J43.K875.J64", "Too weak to come in."),
        ("1C P", "K97.AJ63.K7.Q987", "No suit to bid, and the wrong shape to double."),
        ("P", "KQT8.J42.53.AJ95", "Too weak to open. With one more HCP it would bid 1♣."),
        ("P", "T65432.Q5.Q73.Q9", "2♠ would need decent spades."),
        ("1NT P 3NT P P", "AQ2.K53.AJ74.K64", "Is content with game."),
        ("1NT P P", "KQ2.A53.J974.Q64", "says that game is out of reach, but 12 HCP facing 15-17 is enough for 3NT."),
        ("P", "AKJ32.Q52.K87.43", "With 13 HCP and 5 spades, the system would not pass: it would bid 1♠."),
        ("1D P 1S P P", "KQ2.A53.J974.K64", "as partner's call is forcing. It would bid 1NT."),
        ("1S P 3S P 4S", "AK3.AQ52.KQ7.J43", "earlier calls showed 5+ spades, but it has 3 spades."),
        ("1S P 2S", "K92.AQ3.K875.642", "This hand does not fit that: it has 12 points."),
    ],
)
def test_what_a_teacher_says_beside_the_hand(bidders, auction, hand, reason):
    assert bidders["standard"].explain(auction, hand).reason.endswith(reason)


@pytest.mark.parametrize(
    ("auction", "said", "unsaid"),
    [
        ("1S", "12-21 points", "12+"),
        ("1C 1S 2H", "5+ hearts", "4+ hearts"),
        ("1NT P 4C", "Gerber", "an ace"),
        ("2NT P 3C", "a four-card major", "either"),
        ("1C X P 2H P 2S", "too strong for an overcall", "invitation"),
        ("1H P 1NT P 2S P 2NT", "2NT", "Invites"),
        ("1H P 1NT P 2S P 2NT P 3NT", "game", "invitation"),
        ("1S P 3S P 4NT", "aces", "Shows"),
    ],
)
def test_the_table_hears_what_a_teacher_would_say(sayc, auction, said, unsaid):
    heard = str(sayc.explain(auction))
    assert said in heard and unsaid not in heard


def test_only_a_first_call_promises_more_than_six_cards(system):
    rules = """
        situations:
          - title: All
            rules:
              - {id: open, call: 1D, when: diamonds >= 4, why: Opens.}
              - {id: compete, call: 4D, when: diamonds >= 7, why: Competes.}
              - {id: pass, call: P, why: Passes.}
    """
    bidder = Bidder(system(rules))
    assert bidder.explain("1S 4D").reason == "Competes. Shows 7+ diamonds."
    assert bidder.explain("1D 3S P P 4D").reason == "Competes. Shows 6+ diamonds."


@pytest.mark.parametrize(
    ("auction", "made", "other", "words"),
    [
        ("1NT P", "3NT", "2C", "needs a four-card major, which 3NT"),
        ("1S P", "2S", "3S", "3♠ needs 10-12 support points, while 2♠ shows 6-9 support points."),
        ("1S", "2H", "P", "2♥ shows"),
        ("1D P", "1S", "1NT", "1NT denies 4+ spades, which 1♠ shows."),
        ("", "1S", "1NT", "1NT needs 15-17 HCP and a balanced hand, which 1♠ denies."),
    ],
)
def test_why_not_says_what_parts_two_calls(sayc, auction, made, other, words):
    assert words in sayc.why_not(auction, other, made=made)


def test_why_not_preference_compares_the_two_suits_in_words(sayc):
    answer = sayc.why_not("1S P 1NT P 2C P", "2S", "54.8732.K96.AT98")
    assert "at most 1 more in clubs than in spades" in answer


@pytest.mark.parametrize(
    ("calls", "east", "silent"),
    [
        ("1S P 2S P", "Q92.J43.K875.J64", Side.EW),
        ("1S P 2S P", "2.AKJ432.AQ75.64", None),
        ("1S 2H 2S P", "2.AKJ432.AQ75.64", None),
        ("P P P P", "Q92.J43.K875.J64", None),
    ],
)
def test_only_a_side_whose_passes_are_all_routine_is_folded(sayc, calls, east, silent):
    auction = Auction.parse(calls)
    turns = enumerate(auction.turns(), 1)
    said = [(seat, sayc.explain(auction.upto(place), east if place == 2 else None)) for place, (seat, _) in turns]
    assert silent_side(said) is silent


@pytest.mark.parametrize(
    ("system", "auction", "words"),
    [
        ("acol", "1NT P 2D P 2S", "a good fit in hearts"),
        ("acol", "1C P 1S P 1NT P 2D P 3C P 4C P 4D", "a try for slam"),
        ("standard", "1C P 1S P 2NT", "18-19 HCP"),
        ("sayc", "P P 1D P 1S P 2D P 2NT", "11-12 HCP"),
        ("sayc", "1D 1H 1S", "5+ spades"),
        ("precision", "1D P 1NT P 2S", "14-15 HCP, 4+ spades and 5+ diamonds"),
    ],
)
def test_a_call_is_read_as_its_maker_would_mean_it(bidders, system, auction, words):
    assert words in str(bidders[system].explain(auction))


@pytest.mark.parametrize(
    ("auction", "hand", "said", "not_said"),
    [
        ("1D 1S X 2D 3D 3S", "K98743.A6.K43.J5", "Competes", "without support"),
        ("2D 4C P 7C P P", "7.K97.J7.AQT9764", "no reason to go higher", "game"),
        ("P P 1C 2S P P X P P 3C", "3.Q8652.6.AK9765", "natural", "Forcing"),
        ("1H X 2H 3S", "Q9765.92.AJ7.K64", "only compete", "on nothing"),
        ("2S", "AT9732.T632.K7.T", "it has a four-card major", "it has a good"),
        ("1C 2S X 4S P P X P 4NT", ".KJ86.JT53.AQJ87", "two-suited", "Blackwood"),
        ("P 1S 1NT P P 2C P P 2D P P 2S", "KJ.T875.T85.8764", "it has 2 spades", "4 HCP"),
    ],
)
def test_a_reason_is_true_of_the_auction_that_people_had(sayc, auction, hand, said, not_said):
    reason = sayc.explain(auction, hand).reason
    assert said in reason
    assert not_said not in reason


def test_an_earlier_call_is_blamed_only_if_the_hand_did_not_fit_it(sayc):
    light_but_legal, far_too_weak = "AKQJ7654.AK2.K.2", "72.J76.AQ.KQJ732"
    assert sayc.call(light_but_legal, "").pretty == "2♣"
    assert "earlier calls" not in sayc.explain("2C P 2D P 2S", light_but_legal).reason
    assert "earlier calls showed" in sayc.explain("2C P 2D P 3C", far_too_weak).reason
