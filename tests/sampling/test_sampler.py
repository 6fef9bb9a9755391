import math
from itertools import combinations

import numpy as np
import pytest

from bridge import Auction, Bidder, BridgeError, Deal, Game, Hand, Seat, sample_deals
from bridge.bidding import Hands
from bridge.model import SEATS, SUITS
from bridge.model.masks import LENGTH, POINTS, holdings
from bridge.sampling import Constraint, Sampler, deal_of, sampler_for
from bridge.sampling.dealing import Dealer

N, E, S, W = SEATS
HAND = Hand.parse("K92.Q43.K8752.64")


@pytest.fixture(scope="module")
def bidder():
    return Bidder("standard")


def asking(bidder, **texts):
    conditions = [bidder.systems[0].condition(texts.get(seat.name, "hcp >= 0")) for seat in SEATS]
    return [Constraint.meeting(conditions[seat], bidder, Auction(), seat) for seat in SEATS]


def shuffled(known, count):
    """Plain shuffles of the cards that are not known."""
    pool = [1 << card for card in range(52) if not sum(known) >> card & 1]
    cards = np.random.default_rng(1).permuted(np.tile(pool, (count, 1)), axis=1)
    hands = np.split(cards, np.cumsum([13 - each.bit_count() for each in known[:3]]), axis=1)
    return np.column_stack([hand.sum(axis=1) for hand in hands]) + known


def statistics(deals):
    """Of each hand: where every card is, the HCP, and each suit's length with its square."""
    for masks in deals.T:
        suits = holdings(masks)
        yield from (*(masks >> np.arange(52)[:, None] & 1), POINTS[suits].sum(axis=0), *LENGTH[suits])
        yield from LENGTH[suits] ** 2


def assert_alike(ours, plain):
    assert len(plain) > 1000
    for one, other in zip(statistics(ours), statistics(plain), strict=True):
        assert abs(one.mean() - other.mean()) <= 4.5 * math.sqrt(one.var() / len(one) + other.var() / len(other))


@pytest.mark.parametrize(
    ("calls", "known"),
    [
        ("1S P", {S: str(HAND)}),
        ("P P 1C P", {}),
        ("1H P P P", {E: str(HAND), S: "QJ4.J5.963.QT932", N: ".A..", W: "3..T."}),
        ("P 1C P", {W: "A2.K..", S: "..Q2.3"}),
    ],
)
def test_deals_are_spread_as_by_plain_rejection(bidder, calls, known):
    auction, known = Auction.parse(calls), [Hand.parse(known.get(seat, "..."), None).mask for seat in SEATS]
    plain = shuffled(known, 100_000)
    for place, (seat, call) in enumerate(auction.turns()):
        if known[seat].bit_count() < 13:
            plain = plain[Hands(plain[:, seat]).calls(bidder.turn(auction.upto(place))) == call.index]
    assert_alike(sampler_for(bidder, auction, known, np.random.default_rng(0)).draw(6000), plain)


def test_conditions_on_four_hands_are_spread_as_by_plain_rejection_and_swaps_keep_them_so(bidder):
    constraints = asking(
        bidder, N="spades >= 5 or hcp >= 15", E="hearts >= 4 and aces >= 1", S="hcp <= 9", W="balanced"
    )
    plain = shuffled([0] * 4, 100_000)
    for seat in SEATS:
        plain = plain[constraints[seat].allows(Hands(plain[:, seat]))]
    sampler = Sampler(constraints, np.random.default_rng(0))
    assert_alike(deals := sampler.draw(4000), plain)
    assert_alike(stirred := sampler._stirred(deals), plain)
    assert (stirred != deals).any(axis=1).all()


@pytest.mark.parametrize(
    ("text", "count"), [("hcp >= 0", 635_013_559_600), ("hcp == 37", 4), ("hcp == 0", 2_310_789_600)]
)
def test_the_counts_are_exact_even_for_the_rarest_hands(bidder, text, count):
    assert Dealer([each.flags for each in asking(bidder, N=text)], [0] * 4).count == count


def test_every_deal_of_an_ending_is_listed_once(bidder):
    deal = Deal.parse("N:654.AQ85.QJT52.5 KT983.KT3.6.T432 A72.972.943.AKQ6 QJ.J64.AK87.J987")
    pool = Hand.parse("KQJ9.KJ3.A.T97", None)
    known = [hand.mask & ~pool.mask for hand in deal.hands]
    constraints = asking(bidder, E="spades >= 4 and king(H)", W="hcp in 9..12")
    easts = (Hand(known[E] | Hand.of(cards).mask) for cards in combinations(pool, 5))
    wanted = [
        east.mask for east in easts if east.length(SUITS[3]) >= 4 and "K" in east.ranks(SUITS[2]) and 6 <= east.hcp <= 9
    ]
    sampler = Sampler(constraints, np.random.default_rng(0), known)
    assert wanted and sorted(sampler.every(500)[:, E]) == sorted(wanted)
    assert sampler.every(len(wanted) - 1) is None


def test_a_request_too_rare_for_chance_is_searched_for_and_one_that_cannot_be_met_ends(bidder):
    rare = asking(bidder, N="top5(S) == 5 and top5(H) == 5", S="aces == 2 and tens == 2")
    deals = list(map(deal_of, Sampler(rare, np.random.default_rng(0)).draw(20)))
    assert len(set(deals)) == 20
    assert all(str(deal[N]).count("AKQJT") == str(deal[S]).count("A") == 2 for deal in deals)
    assert not len(Sampler(asking(bidder, N="aces == 4", S="top3(S) == 3"), np.random.default_rng(0)).draw(5))


def test_the_others_would_have_made_their_calls(bidder):
    auction = Auction.parse("1NT P 2C P 2H P")
    deals = sample_deals("K92.Q432.K875.A4", str(auction), 30, system=bidder, seed=1)
    assert len(set(deals)) == 30
    for deal in deals:
        assert str(deal[S]) == "K92.Q432.K875.A4"
        assert bidder.bid(Game(deal, Auction())).auction.upto(6) == auction
    assert deals == sample_deals(deals[0][S], auction, 30, system=bidder, seed=1)
    assert deals != sample_deals(deals[0][S], auction, 30, system=bidder, seed=2)


def test_the_seat_is_the_leader_after_the_auction_and_conditions_add_to_it(bidder):
    deals = sample_deals(HAND, "1NT P 3NT AP", 20, conditions={"North": "spades == 4 and ace(S)"}, system=bidder)
    assert all(deal[E] == HAND and deal[N].ranks(SUITS[3])[::4] == "A" and deal[N].hcp >= 15 for deal in deals)
    assert sample_deals(HAND, seat="W", count=1, system=bidder)[0][Seat.W] == HAND


def test_an_auction_that_nothing_fits_is_read_loosely_with_a_warning(bidder):
    with pytest.warns(UserWarning, match="read loosely"):
        deals = sample_deals("AKQJ.AKQ.AKJ.432", "1NT", 20, system=bidder, seed=0)
    assert {deal[N].hcp for deal in deals} == {13}


def test_a_widened_constraint_lets_a_hand_stray_by_a_point_or_a_card(bidder):
    opener = Constraint.of_calls(bidder, Auction.parse("1NT"), N).widened(1, 1)
    deals = list(map(deal_of, Sampler([opener, *[Constraint()] * 3], np.random.default_rng(0)).draw(500)))
    assert {deal[N].hcp for deal in deals} == set(range(14, 19))
    assert min(deal[N].length(SUITS[3]) for deal in deals) < 2


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"count": 0}, "number of deals"),
        ({"seed": []}, "seed"),
        ({"conditions": "hcp > 5"}, "for each seat"),
        ({"conditions": {"N": 5}}, "text"),
        ({"hand": Hand.parse("A...", None)}, "not 13"),
        ({"conditions": {"N": "hcp <= 5"}}, "asked of North"),
        ({"conditions": {"E": "hcp >= 20"}}, "not true of East's hand"),
        ({"conditions": {"S": "king(S)"}}, "no deal was found"),
        ({"conditions": {"S": "balancd"}}, "South.*Did you mean"),
    ],
)
def test_a_slip_is_named(bidder, arguments, message):
    with pytest.raises(BridgeError, match=message):
        sample_deals(**{"hand": HAND, "auction": "1NT", "system": bidder, **arguments})
