"""The tricks that a side cannot lose, however badly all four hands are played.

Seats are numbers here, and a hand, a suit and a card are masks, since the search is long and someone is waiting for it.
"""

from contextlib import suppress
from functools import cache

from bridge.model import SEATS, SUITS, Position, Side, Strain
from bridge.model.masks import SUIT
from bridge.play.bits import tops

_CARDS = 40_000
"""How many cards the search may try."""
_SUITS = tuple(SUIT << 13 * suit for suit in SUITS)
_ACES = sum(1 << 13 * suit + 12 for suit in SUITS)

Masks = tuple[int, ...]


class _TooLong(Exception):
    pass


def _suit_of(card: int) -> int:
    return _SUITS[(card.bit_length() - 1) // 13]


def _trump_tricks(ours: int, theirs: int) -> int:
    """Each of one hand's trumps is in a trick that its side wins, unless a higher trump of theirs falls on it."""
    higher, sure = 0, 0
    for card in tops(ours | theirs, (ours | theirs).bit_count()):
        sure += bool(card & ours) and not higher
        higher = max(0, higher + (1 if card & theirs else -1))
    return sure


def _by_rank(cards: int) -> list[int]:
    """The top card of each run of touching cards, lowest first."""
    heads = cards & (_ACES | ~cards >> 1)
    return sorted(tops(heads, heads.bit_count()), key=lambda card: (card.bit_length() - 1) % 13)


class _Search:
    def __init__(self, trump: Strain, side: Side) -> None:
        self._trumps = 0 if trump is Strain.NT else _SUITS[trump]
        self._is_ours = [seat.side is side for seat in SEATS]
        self._first = self._is_ours.index(True)
        self._tried, self._by_rank, self._trump_tricks = 0, cache(_by_rank), cache(_trump_tricks)
        self._failed: set[tuple[Masks, int, int]] = set()

    def can_keep_to(self, hands: Masks, leader: int, trick: Masks, most: int) -> bool:
        """Whether some legal play gives the side no more than so many of the tricks left."""
        if len(trick) == 4:
            table = sum(trick)
            best = 1 << (table & self._trumps or table & _suit_of(trick[0])).bit_length() >> 1
            leader, trick = (leader + trick.index(best)) % 4, ()
            most -= self._is_ours[leader]
        turn = (leader + len(trick)) % 4
        if most >= hands[turn].bit_count():
            return True
        if most < self._sure_trumps(hands, trick):
            return False
        if not trick and ((hands, leader, most) in self._failed or self._takes_all(hands, leader)):
            return False
        cards = self._by_rank((trick and hands[turn] & _suit_of(trick[0])) or hands[turn])
        for card in cards if self._is_ours[turn] else reversed(cards):
            self._tried += 1
            if self._tried > _CARDS:
                raise _TooLong
            if self.can_keep_to((*hands[:turn], hands[turn] ^ card, *hands[turn + 1 :]), leader, (*trick, card), most):
                return True
        if not trick:
            self._failed.add((hands, leader, most))
        return False

    def _sure_trumps(self, hands: Masks, trick: Masks) -> int:
        first, trumps = self._first, self._trumps
        theirs = (hands[1 - first] | hands[3 - first] | sum(trick)) & trumps
        count = self._trump_tricks
        return trumps and max(count(hands[first] & trumps, theirs), count(hands[first + 2] & trumps, theirs))

    def _takes_all(self, hands: Masks, leader: int) -> bool:
        """Whether the leader is of the side, and has only cards that no other hand can beat or ruff."""
        if not self._is_ours[leader]:
            return False
        for hand in hands[:leader] + hands[leader + 1 :]:
            for suit in _SUITS:
                own, other = hands[leader] & suit, hand & suit
                may_ruff = hand & self._trumps and suit != self._trumps and other.bit_count() < own.bit_count()
                if own and (other > own & -own or may_ruff):
                    return False
        return True


def unlosable(position: Position, side: Side, least: int = 0) -> int:
    """`least`, or as many more of the tricks left as a bounded search proves that the side must win."""
    search, hands = _Search(position.trump, side), tuple(hand.mask for hand in position.hands.hands)
    trick = tuple(1 << card.index for card in position.trick.cards)
    with suppress(_TooLong):
        while not search.can_keep_to(hands, int(position.trick.leader), trick, least):
            least += 1
    return least
