"""Card play's caches are shared by every table that a server runs."""

import sys
from concurrent.futures import ThreadPoolExecutor

from bridge.bidding import Bidder
from bridge.model import Card, Game
from bridge.play import choose_card
from bridge.play.inference.reading import reading
from tests.play.positions import bidder, choice, random_position, state_of


def test_threads_that_share_a_bidder_choose_as_one_thread_does():
    positions = [random_position(seed, cards) for seed in range(3) for cards in range(0, 44, 3)]
    views, shared = [each.view(each.decider) for each in positions], Bidder(bidder().systems[0])
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(4) as pool:
            found = list(pool.map(lambda seen: choose_card(seen, "medium", 0, shared, threads=1), views))
    finally:
        sys.setswitchinterval(interval)
    assert found == [choice(seen) for seen in views]


def test_a_reading_is_kept_while_other_threads_make_theirs():
    ours, *others = (state_of(random_position(seed, 5)) for seed in range(5))
    first = reading(ours)
    with ThreadPoolExecutor(2) as pool:
        assert [each.state for each in pool.map(reading, others)] == others
    assert reading(ours) is first


def test_cards_that_a_caller_made_are_as_good_as_the_packs_own():
    for seed in range(40):
        position = random_position(seed, 1 + seed % 27)
        copy = Game(position.deal, position.auction)
        for card in position.play.cards:
            copy = copy.play_card(Card(card.suit, card.rank))
        assert choice(copy) == choice(position)
