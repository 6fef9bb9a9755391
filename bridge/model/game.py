"""One deal from the first call to the last card, and what a single seat sees of it."""

from __future__ import annotations

import random
from collections.abc import Iterable

import attrs

from bridge.model.arguments import expect, whole_number
from bridge.model.auction import Auction
from bridge.model.calls import Call, Contract
from bridge.model.cards import Card, parse_cards
from bridge.model.drawing import row_html
from bridge.model.errors import BridgeError
from bridge.model.hands import Deal, Hand
from bridge.model.scoring import north_south_score
from bridge.model.seats import SEATS, Seat, board_dealer, board_vul
from bridge.model.tricks import Play, Position


def _whole_hand(hand: Hand | str, owner: str) -> Hand:
    hand = Hand.coerce(hand)
    if len(hand) != 13:
        raise BridgeError(f"{owner} has {len(hand)} cards, not 13")
    return hand


@attrs.frozen(init=False)
class View:
    """All that one seat may know. `hand` and `dummy` are the original thirteen cards."""

    seat: Seat
    hand: Hand
    auction: Auction
    dummy: Hand | None
    play: Play | None

    def __init__(
        self,
        seat: Seat | str,
        hand: Hand | str,
        auction: Auction | str,
        dummy: Hand | str | None = None,
        play: Play | None = None,
    ) -> None:
        seat, dummy = Seat.coerce(seat), None if dummy is None else _whole_hand(dummy, "dummy")
        hand, auction = _whole_hand(hand, seat.word), Auction.coerce(auction)
        play = _opening(auction) if play is None else expect(play, Play, "a Play (View.after takes the cards played)")
        if dummy is None and play and play.has_begun:
            raise BridgeError("dummy's hand is needed once the opening lead is made")
        self.__attrs_init__(seat, hand, auction, dummy, play)

    @classmethod
    def after(
        cls,
        seat: Seat | str,
        hand: Hand | str,
        auction: Auction | str,
        dummy: Hand | str | None = None,
        played: Iterable[Card | str] | str = (),
    ) -> View:
        """A view of the play built from outside facts, checked as far as this seat can check them."""
        seen = cls(seat, hand, auction, dummy)
        seat, hand, auction, dummy, play = seen.seat, seen.hand, seen.auction, seen.dummy, seen.play
        if play is None:
            raise BridgeError("no card can be played: the auction has not ended in a contract")
        cards = parse_cards(played)
        known = {seat: hand}
        if cards and dummy is not None:
            if seat is not play.contract.dummy and hand.mask & dummy.mask:
                raise BridgeError(f"{seat.word} and dummy both hold {next(iter(Hand(hand.mask & dummy.mask)))}")
            known[play.contract.dummy] = dummy
        for card in cards:
            _check_seen(play, known, card)
            play = play.add(card)
        return cls(seat, hand, auction, dummy if cards else None, play)

    def remaining(self, seat: Seat | str) -> Hand:
        """The unplayed cards of this seat, or of dummy once it is down."""
        seat = Seat.coerce(seat)
        if self.play and self.dummy is not None and seat is self.play.contract.dummy:
            return self.dummy.without(*self.play.cards)
        if seat is not self.seat:
            raise BridgeError(f"{self.seat.word} cannot see {seat.word}'s cards")
        return self.hand.without(*self.play.cards) if self.play else self.hand

    @property
    def legal_cards(self) -> tuple[Card, ...]:
        """The cards that this seat may choose from; none when the choice is another's."""
        if self.play is None or self.play.decider is not self.seat:
            return ()
        return self.play.trick.legal_cards(self.remaining(self.play.turn))


def _check_seen(play: Play, known: dict[Seat, Hand], card: Card) -> None:
    """Refuse a card that the hands in sight and the earlier tricks rule out."""
    if card in play.cards:
        raise BridgeError(f"{card} is played twice")
    if play.turn in known:
        play.trick.check(known[play.turn].without(*play.cards), card)
        return
    for seat, hand in known.items():
        if card in hand:
            raise BridgeError(f"{play.turn.word} cannot play {card}: {seat.word} holds it")
    for trick in play.tricks:
        if trick.cards[0].suit is card.suit and dict(trick.turns())[play.turn].suit is not card.suit:
            raise BridgeError(f"{play.turn.word} cannot play {card} after showing out of {card.suit.word}")


def _opening(auction: Auction) -> Play | None:
    contract = auction.contract if auction.is_over else None
    return Play.start(contract) if contract else None


def _deal(deal: Deal | str) -> Deal:
    deal = Deal.coerce(deal)
    for seat, hand in enumerate(deal.hands):
        if hand.mask.bit_count() != 13:
            raise BridgeError(f"{SEATS[seat].word} has {len(hand)} cards, not 13")
    return deal


def _auction(auction: Auction | str) -> Auction:
    return Auction.coerce(auction)


@attrs.frozen
class Game:
    """The whole state of one deal. Every move returns a new game."""

    deal: Deal = attrs.field(converter=_deal)
    """The hands as dealt."""
    auction: Auction = attrs.field(default=Auction(), converter=_auction)
    play: Play | None = attrs.field(default=attrs.Factory(lambda self: _opening(self.auction), takes_self=True))
    claimed: int | None = None
    """Declarer's total tricks, if the play ended in a claim."""

    def __attrs_post_init__(self) -> None:
        if self.play is not None:
            expect(self.play, Play, "a Play (Game.play_card takes a card)")
        if self.claimed is not None:
            whole_number(self.claimed, "declarer's tricks", 0, 13)

    @classmethod
    def coerce(cls, value: Game | Deal | str) -> Game:
        """A deal, or its text, stands for its game before the first call: North deals, and nobody is vulnerable."""
        return value if isinstance(value, Game) else cls(value)

    @classmethod
    def board(cls, number: int, deal: Deal | str) -> Game:
        """A deal with the dealer and vulnerability of its board number."""
        return cls(deal, Auction(board_dealer(number), board_vul(number)))

    @classmethod
    def dealt(cls, number: int, seed: int) -> Game:
        """A random board. The same number and seed always give the same cards."""
        return cls.board(number, Deal.shuffled(random.Random(f"{seed}/{number}")))

    @property
    def contract(self) -> Contract | None:
        """None during the auction, and after a pass-out."""
        return self.play.contract if self.play else None

    @property
    def is_over(self) -> bool:
        if self.play is None:
            return self.auction.is_over
        return self.play.is_over or self.claimed is not None

    @property
    def turn(self) -> Seat:
        """The hand that calls or plays next."""
        return self.play.turn if self.play else self.auction.turn

    @property
    def decider(self) -> Seat:
        """Who chooses the next call or card: declarer, when it is dummy's turn."""
        return self.play.decider if self.play else self.auction.turn

    @property
    def position(self) -> Position:
        play = self._playing()
        return Position(self.deal.without(*play.cards), play.trump, play.trick)

    @property
    def legal_cards(self) -> tuple[Card, ...]:
        return self.position.legal_cards if self.play and not self.is_over else ()

    @property
    def tricks(self) -> int:
        """Declarer's tricks so far, or as claimed."""
        play = self._playing()
        return play.won(play.contract.declarer.side) if self.claimed is None else self.claimed

    @property
    def score(self) -> int:
        """North-South's duplicate score for a finished deal."""
        if not self.is_over:
            raise BridgeError("the deal is not over, so it has no score")
        return north_south_score(self.contract, self.tricks, self.auction.vul) if self.contract else 0

    def call(self, call: Call | str) -> Game:
        return Game(self.deal, self.auction.call(call))

    def play_card(self, card: Card | str) -> Game:
        play, card = self._unfinished(), Card.coerce(card)
        play.trick.check(self.deal[play.turn].without(*play.cards), card)
        return Game(self.deal, self.auction, play.add(card))

    def claim(self, tricks: int) -> Game:
        """End the play with declarer taking this many tricks in all. The claim is not judged here."""
        tricks, most = whole_number(tricks, "declarer's tricks"), self.tricks + 13 - len(self._unfinished().tricks)
        if not self.tricks <= tricks <= most:
            raise BridgeError(f"declarer will end with {self.tricks} to {most} tricks, not {tricks}")
        return attrs.evolve(self, claimed=tricks)

    def view(self, seat: Seat | str) -> View:
        dummy = self.deal[self.play.contract.dummy] if self.play and self.play.has_begun else None
        return View(seat, self.deal[seat], self.auction, dummy, self.play)

    def to_html(self) -> str:
        """The deal as dealt, beside its auction."""
        facts = [f"Dealer {self.auction.dealer.word}", f"Vulnerable: {self.auction.vul}"]
        if self.contract:
            facts += [self.contract.pretty, *([f"{self.tricks} tricks"] if self.is_over else [])]
        return row_html(self.deal.to_html("\n".join(facts)), self.auction.to_html())

    _repr_html_ = to_html

    def _playing(self) -> Play:
        if self.play is None:
            raise BridgeError("the deal was passed out" if self.auction.is_over else "the auction is not over")
        return self.play

    def _unfinished(self) -> Play:
        play = self._playing()
        if self.is_over:
            raise BridgeError("the play is over")
        return play
