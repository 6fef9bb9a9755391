"""Positions for the tests, each with its auction given, so that none depends on a system's judgement."""

import random
from functools import cache

from bridge.bidding import Bidder
from bridge.model import Auction, Deal, Game, Hand, Seat, View, Vul, parse_cards
from bridge.play import choose_card
from bridge.play.state import PlayState

bidder = cache(Bidder)

AUCTIONS = ("1NT P 3NT AP", "1S P 2S P 4S AP", "1H 1S 2H 2S AP", "P 1D X 3D AP", "3C X AP", "P P 1C 7NT X XX AP")


def game(deal, auction, played="", dealer="S", vul="None"):
    found = Game(Deal.parse(deal), Auction.parse(auction, Seat.parse(dealer), Vul.parse(vul)))
    for card in parse_cards(played):
        found = found.play_card(card)
    return found


def view(hand, auction, dummy=None, played="", seat="W", dealer="S"):
    calls = Auction.parse(auction, Seat.parse(dealer))
    return View.after(Seat.parse(seat), Hand.parse(hand), calls, dummy and Hand.parse(dummy), parse_cards(played))


def state_of(state):
    return PlayState(state.view(state.decider) if isinstance(state, Game) else state, bidder())


def choice(state, level="medium", seed=0, threads=1):
    seen = state.view(state.decider) if isinstance(state, Game) else state
    return choose_card(seen, level, seed, bidder(), threads=threads)


def random_position(seed, cards):
    """A random deal under an auction that has nothing to do with it, after so many random cards."""
    rng = random.Random(seed)
    found = Game(Deal.shuffled(rng), Auction.parse(rng.choice(AUCTIONS), rng.choice(list(Seat))))
    for _ in range(cards):
        found = found.play_card(rng.choice(found.legal_cards))
    return found
