"""A deal being played for a lesson, by a declarer who does only what needs no explaining."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

import attrs

from bridge.bidding import Bidder
from bridge.model import Card, Contract, Game, Hand, Play, Seat, Strain
from bridge.play import Choice, Level, choose_card
from bridge.play.state import Cards, PlayState
from bridge.solver import can_take


class Moment(NamedTuple):
    """The point at which the student is asked for a card."""

    scene: Scene
    key: Card
    plain: Sequence[Card]
    """What a player who lacks the technique does. Each must fail."""
    explanation: str
    hinges: Sequence[Strain] = ()
    """The suits whose lie the explanation tells declarer to hope for."""
    misleading: Sequence[Card] = ()
    """A defender's cards that cost no trick in themselves, but tell partner something untrue."""


@attrs.frozen(slots=False)
class Scene:
    game: Game
    bidder: Bidder
    suits: Mapping[str, Strain]
    """By their parts in the theme's shape."""

    @property
    def play(self) -> Play:
        assert self.game.play
        return self.game.play

    @property
    def contract(self) -> Contract:
        return self.play.contract

    @cached_property
    def state(self) -> PlayState:
        """What the player in turn knows."""
        return PlayState(self.game.view(self.game.decider), self.bidder)

    @cached_property
    def choice(self) -> Choice:
        """The robot's."""
        return choose_card(self.game.view(self.game.decider), Level.MEDIUM, 0, self.bidder)

    @property
    def is_declarers_turn(self) -> bool:
        return self.game.decider is self.contract.declarer

    @property
    def has_won_the_first_in_hand(self) -> bool:
        """With a top card, so that the count still holds and no entry to dummy is spent."""
        if len(self.play.tricks) != 1 or self.game.turn is not self.contract.declarer:
            return False
        winner = self.play.cards[-1]
        return winner in self.tops(winner.suit)

    def holder(self, card: Card) -> Seat:
        return self.game.deal.holder(card)

    def equals(self, card: Card) -> list[Card]:
        """The other legal cards that would take the same tricks."""
        return [other for run in self.state.distinct if card in run for other in run if other != card]

    def side_winners(self, seat: Seat, work: Strain) -> list[Card]:
        """The top cards that one of declarer's hands still has, outside trumps and this suit."""
        suits = [suit for suit in self.state.side_suits if suit is not work]
        return [card for suit in suits for card in self.held(seat, suit) if card in self.tops(suit)]

    def held(self, seat: Seat, suit: Strain) -> Cards:
        return self.game.deal[seat].without(*self.play.cards).suit(suit)

    def tops(self, suit: Strain) -> Cards:
        """The cards that declarer and dummy were dealt, from the ace down to the first that they lack."""
        ours = Hand(self.game.deal[self.contract.declarer].mask | self.game.deal[self.contract.dummy].mask)
        return tuple(card for place, card in enumerate(ours.suit(suit)) if card.rank == 14 - place)

    def defenders_lengths(self, suit: Strain) -> list[int]:
        """As dealt, the longer first."""
        defenders = self.contract.declarer.left, self.contract.declarer.right
        return sorted((self.game.deal[seat].length(suit) for seat in defenders), reverse=True)

    def makes(self) -> bool:
        """With best play all round from here."""
        return can_take(self.game, self.contract.target - self.game.tricks, self.contract.declarer.side)

    def after(self, card: Card) -> Scene:
        return attrs.evolve(self, game=self.game.play_card(card))

    def after_robot(self) -> Scene:
        return self.after(self.choice.card)

    def after_lowest(self) -> Scene:
        return self.after(self.game.legal_cards[-1])

    def after_lowest_of(self, suit: Strain) -> Scene:
        return self.after(self.held(self.game.turn, suit)[-1])

    def after_winning(self) -> Scene:
        """Play on until declarer's side is on lead. Its second hand is low unless the fourth cannot win."""
        scene = self
        while scene.play.trick.cards or not scene.is_declarers_turn:
            scene = scene.after(scene._plain_card() if scene.is_declarers_turn else scene.choice.card)
        return scene

    def after_cashing(self, winners: Iterable[Card]) -> Scene:
        """A trick for each, with a low card from the other hand. It stops at one that cannot be led to."""
        scene = self
        for winner in winners:
            cards = scene.held(scene.game.turn, winner.suit)
            if not cards or not scene.is_declarers_turn or winner in scene.play.cards:
                break
            scene = scene.after(winner if winner in cards else cards[-1]).after_robot()
            scene = scene.after(winner) if winner in scene.game.legal_cards else scene.after_lowest()
            scene = scene.after_robot()
        return scene

    def after_drawing_trumps(self, winner: Seat) -> Scene:
        """The last round is won by this hand, if it has a top trump."""
        trump = self.contract.strain
        first = [card for card in self.tops(trump) if self.holder(card) is not winner]
        last = [card for card in self.tops(trump) if self.holder(card) is winner]
        rounds = self.defenders_lengths(trump)[0]
        return self.after_cashing((first[: rounds - 1] + last)[:rounds])

    def _plain_card(self) -> Card:
        state = self.state
        can_wait = state.place == 2 and state.masters(state.partner[state.led])
        if can_wait or state.partner_is_winning or not state.sure_winners:
            return state.legal[-1]
        return state.sure_winners[-1]
