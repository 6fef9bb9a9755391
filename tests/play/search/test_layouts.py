import math
from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bridge.model import SUITS, Card, Hand, Seat
from bridge.play.inference.likelihood import likelihoods
from bridge.play.search.layouts import Layouts
from bridge.play.state import PlayState
from bridge.sampling import sampler_for
from tests.play.positions import game, random_position, state_of, view


def drawn(state, count, seed=0):
    """Layouts that fit the auction and the show-outs, before the play is read."""
    known = [state.played[seat] | state.masks.get(seat, 0) for seat in Seat]
    found = sampler_for(state.bidder, state.auction, known, np.random.default_rng(seed), state.voids)
    return found.draw(count) ^ np.array(state.played)


def is_near(count, trials, chance):
    return abs(count - trials * chance) <= 4 * math.sqrt(trials * chance * (1 - chance))


def test_a_suit_breaks_as_the_exact_odds_say(tiny):
    seen = view("AK32.KQ2.K32.Q32", "1NT AP", "Q654.A43.A54.654", "C7", seat="S")
    layouts = drawn(PlayState(seen, tiny), 4000).tolist()
    breaks = Counter(Hand(layout[Seat.W]).length(SUITS[3]) for layout in layouts)
    for held in range(6):  # West has 12 of the 25 hidden cards, of which five are spades.
        assert is_near(breaks[held], 4000, math.comb(5, held) * math.comb(20, 12 - held) / math.comb(25, 12))


def test_three_hidden_hands_are_dealt_fairly_around_the_one_that_bid(tiny):
    hand = Hand.parse("K32.5432.432.432")
    layouts = drawn(PlayState(view(str(hand), "1S AP"), tiny), 3000).tolist()
    souths = [Hand(layout[Seat.S]) for layout in layouts]
    assert all(Card.parse("SA") in south and south.length(SUITS[3]) >= 5 for south in souths)

    def opens(cards):
        lengths = sorted(cards.length(suit) for suit in SUITS)
        notrump = 15 <= cards.hcp <= 17 and lengths in ([3, 3, 3, 4], [2, 3, 4, 4], [2, 3, 3, 5])
        return Card.parse("SA") in cards and cards.length(SUITS[3]) >= 5 and not notrump

    rng, pool = np.random.default_rng(1), np.array([1 << index for index in range(52) if not hand.mask >> index & 1])
    shuffled = rng.permuted(np.tile(pool, (60_000, 1)), axis=1)[:, :13].sum(axis=1)
    dealt = list(filter(opens, map(Hand, shuffled.tolist())))
    assert np.mean([south.hcp for south in souths]) == pytest.approx(np.mean([each.hcp for each in dealt]), abs=0.35)
    queens = Counter(seat for layout in layouts for seat in Seat if Card.parse("HQ") in Hand(layout[seat]))
    assert is_near(queens[Seat.N], queens[Seat.N] + queens[Seat.E], 0.5)


def test_few_layouts_are_all_listed_and_the_first_few_stand_for_all(tiny):
    position = game(
        "N:Q654.A43.A54.654 JT9.JT9.QJT9.AKJ AK32.KQ2.K32.Q32 87.8765.876.T987",
        "1NT AP",
        "CT C4 CK C2 CA C3 C7 C5 CJ CQ C8 C6 HK H5 H3 H9 HQ H6 H4 HT H2 H7 HA HJ DA D9 D2 D6 D4 DT DK D7",
    )
    state, ten = PlayState(position.view(Seat.S), tiny), Card.parse("ST")

    def chance(seed, count):
        layouts = Layouts(state, np.random.default_rng(seed), 1000, state.auction)
        assert layouts.is_complete and len(set(map(tuple, layouts.between(0, 999)))) == math.comb(10, 5)
        return layouts.weights(count) @ [ten in Hand(layout[Seat.W]) for layout in layouts.between(0, count)]

    assert np.mean([chance(seed, 40) for seed in range(20)]) == pytest.approx(chance(0, 252), abs=0.05)


@settings(max_examples=25)
@given(st.integers(0, 10**6), st.integers(0, 50))
def test_layouts_respect_show_outs_whatever_the_auction_claimed(seed, cards):
    position = random_position(seed, cards)
    seen, real = state_of(position), position.position.hands
    layouts = Layouts(seen, np.random.default_rng(seed), 20, seen.auction)
    assert len(layouts)
    for layout in layouts.between(0, 3) + layouts.near_misses(5)[0]:
        assert sum(layout) == sum(hand.mask for hand in real.hands)
        for seat in Seat:
            assert len(Hand(layout[seat])) == len(real[seat])
            assert seat in seen.hidden or layout[seat] == real[seat].mask
            assert not any(Hand(layout[seat]).length(suit) for suit in seen.voids[seat])


def test_an_impossible_bid_is_relaxed_no_further_than_it_must_be(tiny):
    # West and dummy hold 26 HCP, so South's 1NT is at least a point short.
    seen = view("AKQ2.AKQ.432.432", "1NT AP", "543.432.AK5.J765", "SA S3 S6 S7")
    souths = [Hand(layout[Seat.S]) for layout in drawn(PlayState(seen, tiny), 200).tolist()]
    assert {south.hcp for south in souths} == {13, 14}
    assert max(south.length(suit) for south in souths for suit in SUITS) == 5


def likelihood_ratio(seen, bidder, card, seat):
    """How much the play so far has changed the odds that a seat holds a card."""
    state = PlayState(seen, bidder)
    deals = drawn(state, 2000) ^ np.array(state.played)
    weights, holds = likelihoods(state, deals), deals[:, seat] >> Card.parse(card).index & 1 == 1
    return weights[holds].mean() / weights[~holds].mean()


def test_the_lead_of_an_honour_places_its_neighbours(tiny):
    seen = view("A32.KQ2.KQ32.Q32", "1NT AP", "654.A43.A54.K654", "SQ", seat="S")
    assert likelihood_ratio(seen, tiny, "SJ", Seat.W) > 4
    assert likelihood_ratio(seen, tiny, "SK", Seat.W) < 0.4


def test_restricted_choice_and_third_hand_high(tiny):
    seen = view("A32.KQ2.KQ32.Q32", "1NT AP", "654.A43.A54.K654", "S7 S4 SQ", seat="S")
    assert likelihood_ratio(seen, tiny, "SJ", Seat.E) < 0.5


def test_some_weight_stays_on_a_notrump_opening_with_a_singleton(tiny):
    state = PlayState(view("QJT95.Q87.84.Q82", "1NT AP", "73.642.KQJT5.753", "SQ S3 S2 SA D3"), tiny)
    layouts = Layouts(state, np.random.default_rng(0), 500, state.auction)
    near, weights = layouts.near_misses(100)

    def shortest(found):
        return min(min(Hand(layout[Seat.S] | state.played[Seat.S]).shape) for layout in found)

    assert (shortest(layouts.between(0, 500)), shortest(near)) == (2, 1)
    assert 0.01 < weights.sum() <= 0.25
