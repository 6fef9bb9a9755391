"""A view, sorted into the facts that a player thinks with. Everything here comes from the view alone."""

from __future__ import annotations

from functools import cache, cached_property
from itertools import chain
from operator import attrgetter

from bridge.bidding import HCP, Bidder, Knowledge, length
from bridge.model import SEATS, STRAINS, SUITS, BridgeError, Card, Hand, Seat, Strain, View
from bridge.model.hands import WHOLE_DECK
from bridge.play.bits import holding
from bridge.play.carding.occasions import Occasion
from bridge.play.carding.partnership import Carding
from bridge.play.public_facts import PublicFacts, public_history

Cards = tuple[Card, ...]
"""Cards of one suit, highest first."""
Suits = tuple[Cards, ...]
"""Indexed by strain. Notrump's entry is empty, so `hand[trump]` is always the trumps held."""


@cache
def _cards(suit: Strain, cards: int) -> Cards:
    return tuple(Hand(cards << 13 * suit))


def _suits(mask: int) -> Suits:
    return (*[_cards(suit, holding(mask, suit)) for suit in SUITS], ())


def above(cards: Cards, card: Card) -> Cards:
    """Those of the cards that outrank this one."""
    return tuple([other for other in cards if other.rank > card.rank])


def below(cards: Cards, card: Card) -> Cards:
    return tuple([other for other in cards if other.rank < card.rank])


def merged(*holdings: Cards) -> Cards:
    return tuple(sorted(chain(*holdings), key=attrgetter("rank"), reverse=True))


def equals(cards: Cards, card: Card, others: Cards) -> Cards:
    """Those of the cards that none of the others separates from this one."""
    rank = len(above(others, card))
    return tuple(each for each in cards if len(above(others, each)) == rank)


class PlayState:
    """The table as seen on behalf of the hand on play, which for declarer may be dummy."""

    def __init__(self, view: View, bidder: Bidder) -> None:
        play = view.play
        if play is None:
            raise BridgeError("no card can be played: the auction has not ended in a contract")
        if play.is_over:
            raise BridgeError("no card can be played: the play is over")
        if play.decider is not view.seat:
            owner = f"{play.decider.word}'s turn" + (" to play from dummy" if play.turn is not play.decider else "")
            raise BridgeError(f"it is {owner}, not {view.seat.word}'s")
        self.auction, self.play, self.bidder = view.auction, play, bidder
        self.contract, self.trump, self.trick, self.seat = play.contract, play.trump, play.trick, play.turn
        self.declaring = self.seat.side is self.contract.declarer.side
        self.tricks_left = 13 - len(play.tricks)
        self.won = play.won(self.seat.side)
        self.need = (self.contract.target if self.declaring else 14 - self.contract.target) - self.won
        """The tricks still wanted to make the contract, or to beat it."""

        self.played = [0, 0, 0, 0]
        """Each seat's played cards, as a mask."""
        self.voids: list[set[Strain]] = [set() for _ in SEATS]
        for trick in (*play.tricks, play.trick):
            for seat, card in trick.turns():
                self.played[seat] |= 1 << card.index
                if card.suit is not trick.cards[0].suit:
                    self.voids[seat].add(trick.cards[0].suit)
        visible = {view.seat: view.hand}
        if play.has_begun and view.dummy is not None:
            visible[self.contract.dummy] = view.dummy
        self.own, self.dummys = view.hand.mask, visible.get(self.contract.dummy, Hand()).mask
        """The thirteen cards of the player who decides, and dummy's."""
        self.masks = {seat: hand.mask & ~self.played[seat] for seat, hand in visible.items()}
        """The unplayed cards of the visible hands."""
        self.hidden = tuple(seat for seat in SEATS if seat not in visible)
        self.pool = WHOLE_DECK & ~sum(self.played) & ~sum(self.masks.values())
        """The unplayed cards of the hidden hands."""

        self._seen = {seat: _suits(mask) for seat, mask in self.masks.items()}
        self.hand, self.unseen = self._seen[self.seat], _suits(self.pool)
        self.dummy = self._seen.get(self.contract.dummy, _suits(0))
        self.partner = self._seen.get(self.seat.partner, _suits(0))
        """The other hand's cards, for declarer; nothing, for a defender."""
        self.theirs = self.unseen if self.declaring else tuple(map(merged, self.unseen, self.dummy))
        """The cards that the opponents hold or may hold."""
        self.legal = self.trick.legal_cards(Hand(self.masks[self.seat]))
        self.side_suits = tuple(suit for suit in SUITS if suit is not self.trump)
        self.notrump = self.trump is Strain.NT
        self._check_show_outs()

    def _check_show_outs(self) -> None:
        """Refuse a record in which the hidden cards cannot be dealt out, which means that someone has revoked."""
        for seat in self.hidden:
            room = sum(len(self.may_hold(seat, suit)) for suit in SUITS)
            if room < 13 - self.played[seat].bit_count():
                raise BridgeError(f"{seat.word} has shown out of a suit, but must still hold a card of it")
        for suit in SUITS:
            if self.unseen[suit] and not any(self.may_hold(seat, suit) for seat in self.hidden):
                raise BridgeError(
                    f"both hidden hands have shown out of {suit.word}, but one holds {self.unseen[suit][0]}"
                )

    def sees(self, seat: Seat) -> bool:
        return seat in self._seen

    def may_hold(self, seat: Seat, suit: Strain) -> Cards:
        if seat in self._seen:
            return self._seen[seat][suit]
        return () if suit in self.voids[seat] else self.unseen[suit]

    def ruffs(self, seat: Seat, suit: Strain) -> bool:
        """Whether a seat is known to be out of a side suit, and may have a trump."""
        return suit is not self.trump and not self.may_hold(seat, suit) and bool(self.may_hold(seat, self.trump))

    def they_ruff(self, suit: Strain) -> bool:
        return self.ruffs(self.seat.left, suit) or self.ruffs(self.seat.right, suit)

    def is_master(self, card: Card) -> bool:
        """Whether no opponent can have a higher card of the suit."""
        return not above(self.theirs[card.suit], card)

    def masters(self, cards: Cards) -> Cards:
        return tuple(filter(self.is_master, cards))

    @property
    def led(self) -> Strain:
        return self.trick.cards[0].suit

    @property
    def place(self) -> int:
        """1 for the leader, to 4 for the last hand."""
        return len(self.trick.cards) + 1

    @cached_property
    def best(self) -> Card:
        """The card that is winning the trick so far."""
        return self.trick.cards[(self.trick.winner(self.trump) - self.trick.leader) % 4]

    @property
    def partner_is_winning(self) -> bool:
        return self.trick.winner(self.trump) is self.seat.partner

    @cached_property
    def beaters(self) -> Cards:
        """The legal cards that beat the best so far."""
        if self.hand[self.led]:
            return above(self.hand[self.led], self.best) if self.best.suit is self.led else ()
        return above(self.hand[self.trump], self.best) if self.best.suit is self.trump else self.hand[self.trump]

    def stands_up(self, card: Card) -> bool:
        """Whether this card, if it is the best so far, is safe from the opponent still to play."""
        if self.place == 4:
            return True
        behind = self.seat.left
        if self.ruffs(behind, self.led):
            return card.suit is self.trump and not above(self.may_hold(behind, self.trump), card)
        return card.suit is not self.led or not above(self.may_hold(behind, self.led), card)

    @cached_property
    def sure_winners(self) -> Cards:
        return tuple(filter(self.stands_up, self.beaters))

    @property
    def partner_has_it(self) -> bool:
        return self.partner_is_winning and self.stands_up(self.best)

    def rounds(self, suit: Strain) -> int:
        """How many finished tricks began with this suit."""
        return sum(trick.cards[0].suit is suit for trick in self.play.tricks)

    def leads_by(self, seat: Seat) -> list[Card]:
        return [trick.cards[0] for trick in self.play.tricks if trick.leader is seat]

    @cached_property
    def carding(self) -> Carding:
        """The defenders', which declarer may read too."""
        return Carding.against(self.contract, self.bidder)

    @cached_property
    def history(self) -> list[PublicFacts]:
        return public_history(self.contract, self.dummys, self.play.cards)

    @cached_property
    def occasions(self) -> list[Occasion | None]:
        return self.carding.occasions(self.history, self.play.cards)

    @cached_property
    def _shown(self) -> list[Knowledge]:
        return [self.bidder.knowledge(self.auction, seat) for seat in SEATS]

    @cached_property
    def points(self) -> list[tuple[int, int, int]]:
        """Each seat's HCP by the auction: a low, a mean and a high estimate."""
        return [known.estimates[HCP] for known in self._shown]

    @cached_property
    def lengths(self) -> list[list[tuple[int, int, int]]]:
        """The same for each seat's suits, as dealt."""
        return [[known.estimates[length(suit)] for suit in SUITS] for known in self._shown]

    def promised(self, seat: Seat, suit: Strain) -> int:
        """The length that the auction makes it safe to assume a seat was dealt."""
        return self.lengths[seat][suit][0] if suit in SUITS else 0

    def has_shown(self, seat: Seat, suit: Strain) -> bool:
        return self.promised(seat, suit) >= 4

    def likely_length(self, seat: Seat, suit: Strain) -> float:
        """About how many cards of the suit a seat still holds."""
        if self.sees(seat) or not self.may_hold(seat, suit):
            return len(self.may_hold(seat, suit))
        sharers = [other for other in self.hidden if suit not in self.voids[other]]
        left = {each: self.lengths[each][suit][1] - Hand(self.played[each]).length(suit) for each in sharers}
        count = len(self.unseen[suit])
        return max(0, min(count, left[seat] + (count - sum(left.values())) / len(sharers)))

    @cached_property
    def distinct(self) -> list[Cards]:
        """The legal cards, in runs of cards that are as good as each other."""
        runs: list[Cards] = []
        for suit in STRAINS[3::-1]:
            cards = tuple(card for card in self.legal if card.suit is suit)
            on_table = tuple(card for card in self.trick.cards if card.suit is suit)
            others = self.theirs[suit] + self.partner[suit] + on_table
            runs += dict.fromkeys(equals(cards, card, others) for card in cards)
        return runs
