"""What a user says of a deal: any seat's cards or condition, and conditions that span hands."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence

import attrs
import numpy as np

from bridge.bidding import Bidder, Expr
from bridge.model import SEATS, Auction, BridgeError, Hand, Seat, expect, unexpected
from bridge.model.cards import normalized
from bridge.sampling.constraints import Constraint
from bridge.sampling.formulas import Formula
from bridge.sampling.formulas.formula import joined
from bridge.sampling.formulas.from_rules import read_formula
from bridge.sampling.proofs import check_possible
from bridge.sampling.sampler import Sampler

Said = Hand | str | Iterable[Hand | str]
"""Cards, a condition, or several of those."""
SaidOfSeats = Mapping[Seat, Said] | Mapping[str, Said]

_CARDS = re.compile(r"[AKQJTX\dSHDC\s.,:;/-]+")
"""Any word of the rule language has some other letter."""


@attrs.frozen
class Given:
    known: tuple[int, ...] = (0,) * 4
    """The mask of each seat's known cards."""
    conditions: tuple[tuple[Seat, Expr], ...] = ()
    condition: Formula | None = None
    """On the whole deal."""

    @classmethod
    def parse(cls, hands: SaidOfSeats | None, where: str | Iterable[str], bidder: Bidder, auction: Auction) -> Given:
        """A seat's condition is in the words of a rule's `when`, in its own side's system."""
        expect(hands or {}, Mapping, 'a condition for each seat, like {"N": "hcp >= 15"}')  # type: ignore[type-abstract]
        found = cls()
        for seat, said in (hands or {}).items():
            for each in listed(said):
                found &= cls._of_seat(Seat.coerce(seat), each, bidder)
        for text in listed(where):
            text = expect(text, str, "a condition as text")
            found &= cls(condition=read_formula(text, "the condition", bidder, auction, is_condition=True))
        return found

    @classmethod
    def holding(cls, seat: Seat, cards: Hand) -> Given:
        if len(cards) > 13:
            raise BridgeError(f"{seat.word} is given {len(cards)} cards, and a hand has 13")
        return cls(tuple(cards.mask if at is seat else 0 for at in SEATS))

    @classmethod
    def _of_seat(cls, seat: Seat, said: Hand | str, bidder: Bidder) -> Given:
        if isinstance(said, Hand):
            return cls.holding(seat, said)
        if _CARDS.fullmatch(spelled := normalized(expect(said, str, "a condition as text"))):
            return cls.holding(seat, Hand.sketched(said) if "X" in spelled else Hand.parse(said, None))
        return cls(conditions=((seat, bidder.systems[seat.side].condition(said, f"the condition for {seat.word}")),))

    def __and__(self, other: Given) -> Given:
        known = tuple(one | two for one, two in zip(self.known, other.known, strict=True))
        for seat in SEATS:
            Given.holding(seat, Hand(known[seat]))
            for later in SEATS[seat + 1 :]:
                if shared := Hand(known[seat] & known[later]):
                    raise BridgeError(f"{seat.word} and {later.word} are both given {next(iter(shared))}")
        parts = [each for each in (self.condition, other.condition) if each]
        return Given(known, self.conditions + other.conditions, joined("and", parts) if parts else None)

    def __bool__(self) -> bool:
        return bool(any(self.known) or self.conditions or self.condition)

    def added_to(self, constraints: Sequence[Constraint], bidder: Bidder, auction: Auction) -> list[Constraint]:
        """The constraints with each seat's conditions. It is an error if they are proved impossible."""
        found = list(constraints)
        for seat, condition in self.conditions:
            asked, cards = Constraint.meeting(condition, bidder, auction, seat), Hand(self.known[seat])
            if len(cards) == 13 and cards not in asked:
                raise BridgeError(f"the condition for {seat.word} is not true of {seat.word}'s hand, {cards}")
            found[seat] &= asked
        check_possible(found)
        return found

    def sampler(
        self, constraints: Sequence[Constraint], bidder: Bidder, auction: Auction, rng: np.random.Generator
    ) -> Sampler:
        return Sampler(self.added_to(constraints, bidder, auction), rng, self.known, self.condition)


def listed(said: Said) -> list[Hand | str]:
    if isinstance(said, Hand | str):
        return [said]
    if not isinstance(said, Iterable):
        raise unexpected(said, "a condition as text")
    return list(said)
