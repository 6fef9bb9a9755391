import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bridge.model import SEATS, SUITS, Auction, BridgeError, Deal, Game, Hand, Seat
from bridge.play import Level, autoplay, choose_card
from bridge.play.heuristics.ranking import ranked
from tests.play.positions import bidder, choice, game, random_position, state_of, view

seeds = st.integers(0, 10**6)


def reshuffled(position, rng):
    """Another deal that looks the same from the seat that decides: hidden cards are swapped where the laws allow."""
    seen, hands = state_of(position), [hand.mask for hand in position.deal.hands]
    for _ in range(60):
        pair = rng.sample(seen.hidden, 2)
        held = [list(Hand(hands[seat] & seen.pool)) for seat in pair]
        cards = [rng.choice(each) for each in held if each]
        if len(cards) == 2 and all(
            card.suit not in seen.voids[seat] for card, seat in zip(cards, pair[::-1], strict=True)
        ):
            for seat in pair:
                hands[seat] ^= Hand.of(cards).mask
    other = Game(Deal(map(Hand, hands)), position.auction)
    for card in position.play.cards:
        other = other.play_card(card)
    return other


@pytest.mark.parametrize(("level", "earliest"), [("easy", 0), ("medium", 0), ("hard", 16), ("expert", 16)])
@settings(max_examples=15)
@given(seed=seeds, data=st.data())
def test_reshuffling_the_unseen_cards_never_changes_a_card(level, earliest, seed, data):
    position = random_position(seed, data.draw(st.integers(earliest, 44)))
    other = reshuffled(position, random.Random(seed))
    assert choice(position, level, seed) == choice(other, level, seed, threads=2)


def test_reshuffling_does_not_change_the_experts_opening_lead():
    position = game("N:K54.A43.A542.654 T98.T92.QJT.AKJ2 A32.KQ5.K63.Q873 QJ76.J876.987.T9", "1NT P 7NT AP")
    other = reshuffled(position, random.Random(1))
    assert other.deal != position.deal
    lead = choice(position, "expert")
    assert lead.layouts > 0
    assert lead == choice(other, "expert", threads=2)


@settings(max_examples=20)
@given(seeds)
def test_reshuffling_the_other_hands_never_changes_a_call(seed):
    rng, bid = random.Random(seed), bidder().bid(Game.dealt(1, seed))
    place = rng.randrange(len(bid.auction.calls))
    auction = bid.auction.upto(place)
    rest = [card for seat in SEATS if seat is not auction.turn for card in bid.deal[seat]]
    rng.shuffle(rest)
    hands = [bid.deal[seat] if seat is auction.turn else Hand.of(rest.pop() for _ in range(13)) for seat in SEATS]
    assert bidder().bid(Game(Deal(hands), auction)).auction.calls[place] == bid.auction.calls[place]


@settings(max_examples=40)
@given(seeds)
def test_the_rules_rank_exactly_the_legal_cards_each_with_a_sentence(seed):
    rng, position = random.Random(seed), random_position(seed, 0)
    while not position.is_over:
        choices = list(ranked(state_of(position)))
        assert sorted(each.card for each in choices) == sorted(position.legal_cards)
        assert all(
            each.reason[0].isupper() and each.reason.endswith(".") and "{" not in each.reason for each in choices
        )
        position = position.play_card(rng.choice(choices[:2]).card)


@pytest.mark.parametrize(("level", "cards"), [("easy", 0), ("medium", 6), ("hard", 10)])
def test_a_level_calculates_from_its_number_of_cards(level, cards):
    calculated = set()
    for seed in range(2):
        end, choices = autoplay(random_position(seed, 0), level, threads=1)
        assert end.play.cards == tuple(each.card for each in choices)
        calculated |= {13 - place // 4 for place, each in enumerate(choices) if each.layouts}
    assert max(calculated, default=0) == cards


def test_easy_slips_now_and_then_and_says_so():
    seen = view("KQJ92.843.72.J64", "1NT AP")
    choices = [choice(seen, "easy", seed) for seed in range(200)]
    slips = [each for each in choices if str(each.card) != "SK"]
    assert 5 < len(slips) < 40
    assert all("slip" in each.reason for each in slips)


def test_autoplay_bids_first_and_leaves_a_passed_out_board_alone():
    end, choices = autoplay(Game.dealt(1, 1).call(Auction.parse("1C").calls[0]), "easy")
    assert end.is_over and len(choices) == 52
    passed = Game(end.deal, Auction.parse("AP"))
    assert autoplay(passed) == (passed, ())


def test_requests_that_have_no_answer_are_refused():
    position = random_position(1, 5)
    with pytest.raises(BridgeError, match="is not a level"):
        choice(position, "master")
    with pytest.raises(BridgeError, match="turn"):
        choose_card(position.view(position.decider.left))
    with pytest.raises(BridgeError, match="play is over"):
        choice(random_position(1, 52))
    with pytest.raises(BridgeError, match="has not ended"):
        choose_card(Game.dealt(1, 1).view(Seat.N))


@pytest.mark.parametrize("level", Level)
def test_a_revoke_that_leaves_no_layout_is_refused(level):
    seen = view("AK32.KQ2.K32.Q32", "1NT AP", "Q654.A43.A54.654", "H5 HA H6 H2 SQ D6 S2 D7", seat="S")
    with pytest.raises(BridgeError, match=f"shown out of {SUITS[3].word}"):
        choice(seen, level)
