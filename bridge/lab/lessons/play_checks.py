"""What makes a deal a clean example, whatever its theme."""

from __future__ import annotations

import random
from collections.abc import Sequence

from bridge.lab.lessons.play_scene import Moment, Scene
from bridge.model import PASS, Call, Card, Game, Hand, Seat, Strain
from bridge.solver import card_values, solve_layouts

_MOST_BIDS = 4
"""Enough for Stayman or an invitation. A longer auction is a lesson of its own."""
_LIMIT_RAISE = 10
"""The points that a class is taught for a jump raise, whatever the system allows for shape."""
_RESHUFFLES, _MAY_FAIL = 20, 2
"""A freak break may beat any line. A finesse or a 3-2 break that is needed as well fails far more often."""


def is_plain_game(game: Game, declarer: Seat, strain: Strain) -> bool:
    """Opened by declarer and bid directly, with the other side silent."""
    contract = game.contract
    if contract is None or (contract.declarer, contract.strain) != (declarer, strain):
        return False
    bids = [(seat, call) for seat, call in game.auction.turns() if call != PASS]
    if any(seat.side is not declarer.side for seat, _ in bids) or len(bids) > _MOST_BIDS:
        return False
    opener, opening = bids[0]
    if opener is not declarer:
        return False
    if strain is Strain.NT:
        return contract.level == 3
    is_slam_tried = any(call > Call.bid(3, strain) for _, call in bids[:-1])
    is_stretched = bids[1:2] == [(contract.dummy, Call.bid(3, strain))] and game.deal[contract.dummy].hcp < _LIMIT_RAISE
    return contract.level == 4 and opening.strain is strain and not (is_slam_tried or is_stretched)


def is_natural_lead(scene: Scene) -> bool:
    """The robot leads the suit that the shape means it to, which nobody has bid. At notrump it is the longest."""
    suit = scene.suits.get("led")
    if suit is None:
        return True
    is_bid = any(scene.state.promised(seat, suit) > 2 for seat in (scene.contract.declarer, scene.contract.dummy))
    hand = scene.game.deal[scene.game.turn]
    is_longer_passed_over = scene.state.notrump and hand.length(suit) < max(hand.shape)
    return not (is_bid or is_longer_passed_over) and scene.choice.card.suit is suit


def working_cards(scene: Scene) -> set[Card]:
    """Those that make the contract as the cards lie, or for a defender beat it."""
    state, layout = scene.state, [hand.mask for hand in scene.game.position.hands]
    batch = solve_layouts([layout], state.trump, state.trick, target=state.need)
    return {card for card, does in zip(batch.cards, batch.values[0], strict=True) if does}


def is_well_played_so_far(scene: Scene) -> bool:
    """No card since the opening lead has cost either side a trick."""
    game = Game(scene.game.deal, scene.game.auction)
    for card in scene.play.cards:
        if game.play and game.play.has_begun and len(game.legal_cards) > 1:
            values = card_values(game)
            if values[card] < max(values.values()):
                return False
        game = game.play_card(card)
    return True


def needs_nothing_else(moment: Moment, rng: random.Random) -> bool:
    """After the key card, no luck or skill is called for that the explanation does not mention."""
    if moment.scene.is_declarers_turn:
        return _makes_however_the_rest_lie(moment, rng)
    return _is_beaten_by_plain_defence(moment.scene.after(moment.key))


def _makes_however_the_rest_lie(moment: Moment, rng: random.Random) -> bool:
    state = moment.scene.state
    shown_out = [suit for seat in state.hidden for suit in state.voids[seat]]
    layouts = [_reshuffled(moment.scene, [*moment.hinges, *shown_out], rng) for _ in range(_RESHUFFLES)]
    batch = solve_layouts(layouts, state.trump, state.trick, target=state.need)
    place = batch.cards.index(moment.key)
    return sum(not values[place] for values in batch.values) <= _MAY_FAIL


def _reshuffled(scene: Scene, kept: Sequence[Strain], rng: random.Random) -> list[int]:
    """The cards still held, with the defenders' dealt again in all suits but these."""
    hands, defenders = list(scene.game.position.hands), scene.state.hidden
    loose = [card for seat in defenders for card in hands[seat] if card.suit not in kept]
    rng.shuffle(loose)
    for seat in defenders:
        hands[seat] = Hand.of([card if card.suit in kept else loose.pop() for card in hands[seat]])
    return [hand.mask for hand in hands]


def _is_beaten_by_plain_defence(scene: Scene) -> bool:
    """The robots defend from what they see, against a declarer who sees everything."""
    while scene.play.won(scene.contract.declarer.left.side) <= 13 - scene.contract.target:
        if scene.makes():
            return False
        scene = scene.after(_best_card(scene) if scene.is_declarers_turn else scene.choice.card)
    return True


def _best_card(scene: Scene) -> Card:
    values = card_values(scene.game)
    return max(values, key=lambda card: (values[card], -card.rank))
