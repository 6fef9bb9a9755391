"""Declarer's plans on random deals, after `hard`'s opening lead, with only what declarer sees, for a teacher to read.

python -m benchmarks.plans --read 20 [--seed 2026] [--system sayc]
"""

import argparse
from collections.abc import Iterator
from itertools import count, islice

from bridge.bidding import Bidder
from bridge.model import SUITS_DOWN, Game, Hand, View
from bridge.play import choose_card, declarer_plan


def after_the_lead(bidder: Bidder, seed: int) -> Iterator[View]:
    """Declarer's view of each board that is not passed out."""
    for number in count(1):
        game = bidder.bid(Game.dealt(number, seed))
        if game.contract:
            lead = choose_card(game.view(game.decider), bidder=bidder, threads=1).card
            yield game.play_card(lead).view(game.contract.declarer)


def _suits(hand: Hand) -> str:
    return "  ".join(f"{suit.symbol}{hand.ranks(suit) or '-'}" for suit in SUITS_DOWN)


def shown(view: View, bidder: Bidder) -> str:
    assert view.play and view.dummy
    contract = view.play.contract
    lines = [
        f"{contract}. {view.auction.dealer.word} deals: {view.auction}",
        f"dummy  {_suits(view.dummy)}",
        f"hand   {_suits(view.hand)}",
        f"{contract.declarer.left.word} leads the {view.play.cards[0].pretty}.",
        str(declarer_plan(view, bidder)),
    ]
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--read", type=int, default=20, metavar="N", help="how many plans to print")
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--system", default="sayc")
    arguments = parser.parse_args()
    bidder = Bidder(arguments.system)
    views = islice(after_the_lead(bidder, arguments.seed), arguments.read)
    for number, view in enumerate(views, 1):
        print(f"{number}. {shown(view, bidder)}\n")


if __name__ == "__main__":
    main()
