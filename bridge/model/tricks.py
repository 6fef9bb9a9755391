"""Tricks, the public record of the play, and a position with every hand known."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

import attrs

from bridge.model.arguments import expect
from bridge.model.calls import Contract
from bridge.model.cards import Card, Strain, parse_cards
from bridge.model.errors import BridgeError
from bridge.model.hands import Deal, Hand
from bridge.model.seats import Seat, Side


@attrs.frozen(init=False)
class Trick:
    """Up to four cards, in the order played."""

    leader: Seat
    cards: tuple[Card, ...]

    def __init__(self, leader: Seat | str, cards: Iterable[Card | str] | str = ()) -> None:
        self.__attrs_init__(Seat.coerce(leader), () if cards == () else parse_cards(cards))
        if len(self.cards) > 4:
            raise BridgeError(f"a trick has four cards, not {len(self.cards)}")

    @property
    def turn(self) -> Seat:
        return self.leader.after(len(self.cards))

    @property
    def is_complete(self) -> bool:
        return len(self.cards) == 4

    def add(self, card: Card | str) -> Trick:
        if len(self.cards) == 4:
            raise BridgeError("the trick already has its four cards")
        trick = object.__new__(Trick)  # The cards before this one need no second check.
        trick.__attrs_init__(self.leader, (*self.cards, card if type(card) is Card else Card.coerce(card)))
        return trick

    def turns(self) -> Iterator[tuple[Seat, Card]]:
        return ((self.leader.after(place), card) for place, card in enumerate(self.cards))

    def winner(self, trump: Strain | str) -> Seat:
        """Who has played the best card so far."""
        if not self.cards:
            raise BridgeError("no card has been played to the trick")
        trump, best = Strain.coerce(trump), self.cards[0]
        for card in self.cards:
            if card.rank > best.rank if card.suit is best.suit else card.suit is trump:
                best = card
        return self.leader.after(self.cards.index(best))

    def legal_cards(self, hand: Hand | str) -> tuple[Card, ...]:
        """What the player in turn may play from the cards still held."""
        hand = hand if isinstance(hand, Hand) else Hand.parse(hand, None)
        return (hand.suit(self.cards[0].suit) if self.cards else ()) or tuple(hand)

    def check(self, hand: Hand | str, card: Card | str) -> None:
        """Refuse a card that the player in turn does not hold, or that fails to follow suit."""
        hand, card = hand if isinstance(hand, Hand) else Hand.parse(hand, None), Card.coerce(card)
        if card not in hand:
            raise BridgeError(f"{self.turn.word} does not hold {card}")
        if self.cards and card.suit is not self.cards[0].suit and hand.holding(self.cards[0].suit):
            raise BridgeError(f"{self.turn.word} cannot play {card} while holding {self.cards[0].suit.word}")


@attrs.frozen
class Play:
    """The cards played so far, which everyone has seen. It knows no hands."""

    contract: Contract
    tricks: tuple[Trick, ...]
    """The finished tricks."""
    trick: Trick
    """The trick in progress; empty between tricks."""

    @classmethod
    def start(cls, contract: Contract) -> Play:
        return cls(contract, (), Trick(expect(contract, Contract, "a Contract").declarer.left))

    @property
    def trump(self) -> Strain:
        return self.contract.strain

    @property
    def turn(self) -> Seat:
        """The hand that plays next."""
        return self.trick.turn

    @property
    def decider(self) -> Seat:
        """Who chooses the next card: declarer, when it is dummy's turn."""
        return self.contract.declarer if self.turn is self.contract.dummy else self.turn

    @property
    def has_begun(self) -> bool:
        """Whether the opening lead is made, and so dummy is down."""
        return bool(self.tricks or self.trick.cards)

    @property
    def is_over(self) -> bool:
        return len(self.tricks) == 13

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple([card for trick in (*self.tricks, self.trick) for card in trick.cards])

    def turns(self) -> Iterator[tuple[Seat, Card]]:
        """Each card with the seat that played it."""
        return (turn for trick in (*self.tricks, self.trick) for turn in trick.turns())

    def won(self, side: Side | str) -> int:
        side = Side.coerce(side)
        leaders = [trick.leader for trick in (*self.tricks, self.trick)]
        return sum(winner.side is side for winner in leaders[1:])

    def add(self, card: Card | str) -> Play:
        """The record after the next card. Whoever knows the hand checks that the card is legal."""
        trick = self.trick.add(card)
        if trick.is_complete:
            return Play(self.contract, (*self.tricks, trick), Trick(trick.winner(self.trump)))
        return Play(self.contract, self.tricks, trick)


@attrs.frozen(init=False)
class Position:
    """The cards still held, the trumps and the trick in progress: all that double-dummy play depends on."""

    hands: Deal
    trump: Strain
    trick: Trick

    def __init__(self, hands: Deal | str, trump: Strain | str, trick: Trick) -> None:
        hands = hands if isinstance(hands, Deal) else Deal.parse(hands, None)
        self.__attrs_init__(hands, Strain.coerce(trump), expect(trick, Trick, 'a Trick, like Trick("W")'))

    @property
    def turn(self) -> Seat:
        return self.trick.turn

    @property
    def tricks_left(self) -> int:
        """Counting the trick in progress."""
        return len(self.hands[self.turn])

    @property
    def legal_cards(self) -> tuple[Card, ...]:
        return self.trick.legal_cards(self.hands[self.turn])

    def play(self, card: Card | str) -> Position:
        self.trick.check(self.hands[self.turn], card)
        trick = self.trick.add(card)
        if trick.is_complete:
            trick = Trick(trick.winner(self.trump))
        return Position(self.hands.without(card), self.trump, trick)
