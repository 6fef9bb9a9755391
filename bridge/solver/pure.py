"""The double-dummy algorithm, stated plainly. It is the kernel's oracle, and its stand-in where there is no compiler.

Hands are masks and cards are their indexes, as in `bridge.model`. The position is taken to be possible.
"""

import time
from collections.abc import Iterator, Sequence
from enum import IntEnum

Hands = tuple[int, ...]
Played = tuple[int, ...]

_SUITS = tuple(0x1FFF << 13 * suit for suit in range(4))
_BYTES_PER_ENTRY = 512


class Question(IntEnum):
    """The most tricks for the side on play, or whether it reaches a target; in all, or after each legal card."""

    TRICKS = 0
    TARGET = 1
    CARD_TRICKS = 2
    CARD_TARGETS = 3


def _legal_cards(hand: int, played: Played) -> Iterator[int]:
    legal = (hand & _SUITS[played[0] // 13] if played else 0) or hand
    while legal:
        card = legal.bit_length() - 1
        legal ^= 1 << card
        yield card


def _distinct_cards(hands: Hands, seat: int, played: Played) -> Iterator[int]:
    """The legal cards, but of cards with no other player's card between them, only the highest."""
    others = sum(hands) - hands[seat] + sum(1 << card for card in played)
    above = None
    for card in _legal_cards(hands[seat], played):
        if above is None or above // 13 != card // 13 or others & (1 << above) - (1 << card):
            yield card
        above = card


class _Search:
    def __init__(self, trump: int, memory: int, deadline: float) -> None:
        self.trump, self.max_entries, self.deadline = trump, memory // _BYTES_PER_ENTRY, deadline
        self.nodes = 0
        self.bounds: dict[tuple[Hands, int], tuple[int, int]] = {}
        """For the hands and the leader between tricks: the least and the most that the leader's side takes."""

    def can_take(self, hands: Hands, seat: int, played: Played, need: int) -> bool:
        """Whether the side on play can take `need` of the tricks left: it can if any card does."""
        least, most = 0, hands[seat].bit_count()
        if not played:
            least, most = self.bounds.get((hands, seat), (least, most))
        if not least < need <= most:
            return need <= least
        self.nodes += 1
        if time.monotonic() >= self.deadline:
            raise TimeoutError
        made = any(self.card_takes(hands, seat, played, card, need) for card in _distinct_cards(hands, seat, played))
        if not played:
            if len(self.bounds) >= self.max_entries:
                self.bounds.clear()
            self.bounds[hands, seat] = (need, most) if made else (least, need - 1)
        return made

    def card_takes(self, hands: Hands, seat: int, played: Played, card: int, need: int) -> bool:
        """Whether this card leads to `need` tricks: it does if the others cannot then take enough to prevent it."""
        to_prevent = hands[seat].bit_count() - need + 1
        hands = (*hands[:seat], hands[seat] ^ 1 << card, *hands[seat + 1 :])
        played = (*played, card)
        if len(played) < 4:
            return not self.can_take(hands, (seat + 1) % 4, played, to_prevent)
        best = max(played, key=lambda card: (card // 13 == self.trump, card // 13 == played[0] // 13, card))
        winner = (seat + 1 + played.index(best)) % 4
        if winner % 2 == seat % 2:
            return self.can_take(hands, winner, (), need - 1)
        return not self.can_take(hands, winner, (), to_prevent - 1)

    def answer(self, hands: Hands, seat: int, played: Played, question: int, target: int) -> list[int]:
        """The tricks taken are the number of targets reached, counting from one."""
        exact = question in (Question.TRICKS, Question.CARD_TRICKS)
        needs = range(1, hands[seat].bit_count() + 1) if exact else [target]
        if question in (Question.TRICKS, Question.TARGET):
            return [sum(self.can_take(hands, seat, played, need) for need in needs)]
        cards = _legal_cards(hands[seat], played)
        return [sum(self.card_takes(hands, seat, played, card, need) for need in needs) for card in cards]


def layouts(
    layouts: Sequence[Sequence[int]], strain: int, leader: int, played: Sequence[int],
    question: int, target: int, budget: int, threads: int, memory: int, seconds: float, /,
) -> tuple[bytes, list[int]]:  # fmt: skip
    """A row of values and a node count for each layout, until the budget or the time runs out. It uses one thread."""
    deadline = time.monotonic() + seconds
    values, nodes = bytearray(), list[int]()
    for layout in layouts:
        search = _Search(strain, memory, deadline)
        try:
            values.extend(search.answer(tuple(layout), (leader + len(played)) % 4, tuple(played), question, target))
        except TimeoutError:
            break
        nodes.append(search.nodes)
        budget -= search.nodes
        if budget <= 0:
            break
    return bytes(values), nodes


def tables(
    deals: Sequence[Sequence[int]], strains: Sequence[int], threads: int, memory: int, seconds: float, /
) -> tuple[bytes, list[int]]:
    """For each deal and strain, the four declarers' tricks and a node count, until the time runs out."""
    deadline = time.monotonic() + seconds
    values, nodes = bytearray(), list[int]()
    for deal in deals:
        for strain in strains:
            search = _Search(strain, memory, deadline)
            try:
                defence = [search.answer(tuple(deal), leader, (), Question.TRICKS, 0)[0] for leader in (1, 2, 3, 0)]
            except TimeoutError:
                return bytes(values), nodes
            values.extend(deal[0].bit_count() - tricks for tricks in defence)
            nodes.append(search.nodes)
    return bytes(values), nodes
