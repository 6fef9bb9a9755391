"""Play the deals that card play's weights are fitted to, and price their leads and discards with the solver.

    python -m training.play_deals FILE [--deals 18000] [--seed 1] [--tricks 8] [--priced 1 7]

The rules of thumb play the first tricks of each deal. For variety, some of their bad choices are put right.
"""

import argparse
import json
import random
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from bridge.bidding import Bidder
from bridge.model import Auction, Card, Deal, Game, parse_cards
from bridge.play.heuristics.defender.signalling import signalled
from bridge.play.heuristics.ranking import ranked
from bridge.play.state import PlayState, above
from bridge.solver import Limits, card_values

PUT_RIGHT = 0.35
Prices = dict[str, dict[str, int]]
"""By the number of cards played: the tricks that each card gives away, where it is any."""


def state_of(game: Game, bidder: Bidder) -> PlayState:
    return PlayState(game.view(game.decider), bidder)


def book_card(state: PlayState) -> Card:
    return signalled(state, next(ranked(state))).card


def losses(game: Game) -> dict[Card, int]:
    values = card_values(game, limits=Limits(threads=1))
    return {card: max(values.values()) - tricks for card, tricks in values.items()}


def misguess(game: Game, state: PlayState, card: Card) -> int:
    """What declarer's lead goes on to cost in the other hand, where the solver would never take a losing finesse."""
    there = state.partner[card.suit]
    if state.is_master(card) or len(there) < 2 or len(above(state.unseen[card.suit], there[0])) > 2:
        return 0
    if state.masters(there) == there or not above(state.unseen[card.suit], card)[:1] or there[0].rank < card.rank:
        return 0
    game = game.play_card(card)
    game = game.play_card(book_card(state_of(game, state.bidder)))
    third = state_of(game, state.bidder)
    if not third.beaters or third.partner_has_it:
        return 0
    return losses(game)[book_card(third)]


def played(game: Game, bidder: Bidder, tricks: int, priced: range, rng: random.Random) -> dict[str, Any]:
    prices: Prices = {}
    while game.play and len(game.play.tricks) < tricks:
        state = state_of(game, bidder)
        card = book_card(state)
        is_weighed = state.place == 1 or (not state.hand[state.led] and card.suit is not state.trump)
        if is_weighed and len(game.play.tricks) + 1 in priced and len(state.distinct) > 1:
            lost = losses(game)
            if lost[card] and game.play.has_begun and rng.random() < PUT_RIGHT:
                card = min(lost, key=lambda other: (lost[other], other.rank))
            for cards in state.hand if state.declaring and state.place == 1 else ():
                later = misguess(game, state, cards[-1]) if cards else 0
                lost |= {each: lost[each] + later for each in cards if not state.is_master(each)}
            prices[str(len(game.play.cards))] = {str(each): loss for each, loss in lost.items() if loss}
        game = game.play_card(card)
    auction, record = game.auction, " ".join(map(str, game.play.cards if game.play else ()))
    start = {"deal": str(game.deal), "dealer": str(auction.dealer), "vul": str(auction.vul)}
    return {**start, "auction": str(auction), "played": record, "prices": prices}


def stored(paths: list[Path]) -> Iterator[tuple[list[Game], Prices]]:
    """Each deal of these files, as the game before each card and after the last."""
    for path in paths:
        for record in map(json.loads, path.read_text("utf-8").splitlines()):
            games = [
                Game(Deal.parse(record["deal"]), Auction.parse(record["auction"], record["dealer"], record["vul"]))
            ]
            for card in parse_cards(record["played"]):
                games.append(games[-1].play_card(card))
            yield games, record["prices"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--deals", type=int, default=18000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--tricks", type=int, default=8)
    parser.add_argument("--priced", type=int, nargs=2, default=(1, 7), help="the first and the last trick to price")
    arguments, bidder = parser.parse_args(), Bidder()
    rng, priced = random.Random(arguments.seed), range(arguments.priced[0], arguments.priced[1] + 1)
    with arguments.file.open("w", encoding="utf-8") as file:
        for number in range(1, arguments.deals + 1):
            if (game := bidder.bid(Game.dealt(number, arguments.seed))).play:
                print(json.dumps(played(game, bidder, arguments.tricks, priced, rng)), file=file, flush=True)


if __name__ == "__main__":
    main()
