"""The tricks that a side cannot lose, however badly all four hands are played."""

from contextlib import suppress

from bridge.model import SEATS, SUITS, Card, Hand, Position, Seat, Side, Strain, Trick
from bridge.play.bits import holding, tops

_CARDS = 40_000
"""How many cards the search may try."""

Masks = tuple[int, ...]


class _TooLong(Exception):
    pass


class _Search:
    def __init__(self, trump: Strain, side: Side) -> None:
        self._trump, self._side, self._tried = trump, side, 0
        self._failed: set[tuple[Masks, Seat, int]] = set()

    def can_keep_to(self, hands: Masks, trick: Trick, most: int) -> bool:
        """Whether some legal play gives the side no more than so many of the tricks left."""
        if trick.is_complete:
            trick = Trick(trick.winner(self._trump))
            most -= trick.leader.side is self._side
        if most >= hands[trick.turn].bit_count():
            return True
        if most < self._trump_tricks(hands, trick):
            return False
        if not trick.cards and ((hands, trick.leader, most) in self._failed or self._takes_all(hands, trick.leader)):
            return False
        for card in self._choices(hands, trick):
            self._tried += 1
            if self._tried > _CARDS:
                raise _TooLong
            if self.can_keep_to(tuple(hand & ~(1 << card.index) for hand in hands), trick.add(card), most):
                return True
        if not trick.cards:
            self._failed.add((hands, trick.leader, most))
        return False

    def _choices(self, hands: Masks, trick: Trick) -> list[Card]:
        """One of each run of touching cards; the side's own from the bottom, and the others' from the top."""
        own = hands[trick.turn]
        cards = [card for card in trick.legal_cards(Hand(own)) if card.rank == 14 or not own >> card.index + 1 & 1]
        return sorted(cards, key=lambda card: card.rank, reverse=trick.turn.side is not self._side)

    def _trump_tricks(self, hands: Masks, trick: Trick) -> int:
        """Each of one hand's trumps is in a trick that its side wins, unless a higher trump of theirs falls on it."""
        if self._trump is Strain.NT:
            return 0
        theirs = sum(hands[seat] for seat in SEATS if seat.side is not self._side)
        theirs = holding(theirs | Hand.of(trick.cards).mask, self._trump)
        counts = []
        for seat in (seat for seat in SEATS if seat.side is self._side):
            ours, higher, sure = holding(hands[seat], self._trump), 0, 0
            for card in tops(ours | theirs, (ours | theirs).bit_count()):
                sure += bool(card & ours) and not higher
                higher = max(0, higher + (1 if card & theirs else -1))
            counts.append(sure)
        return max(counts)

    def _takes_all(self, hands: Masks, leader: Seat) -> bool:
        """Whether the leader is of the side, and has only cards that no other hand can beat or ruff."""
        if leader.side is not self._side:
            return False
        for seat in (leader.left, leader.partner, leader.right):
            has_trumps = self._trump is not Strain.NT and holding(hands[seat], self._trump)
            for suit in SUITS:
                own, other = holding(hands[leader], suit), holding(hands[seat], suit)
                may_ruff = has_trumps and suit is not self._trump and other.bit_count() < own.bit_count()
                if own and (other > own & -own or may_ruff):
                    return False
        return True


def unlosable(position: Position, side: Side, least: int = 0) -> int:
    """`least`, or as many more of the tricks left as a bounded search proves that the side must win."""
    search, hands = _Search(position.trump, side), tuple(hand.mask for hand in position.hands.hands)
    with suppress(_TooLong):
        while not search.can_keep_to(hands, position.trick, least):
            least += 1
    return least
