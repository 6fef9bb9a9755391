"""The auction: everything that is public before the opening lead."""

from __future__ import annotations

import re
from collections.abc import Iterator

import attrs

from bridge.model.calls import CALLS, DOUBLE, PASS, REDOUBLE, Call, Contract
from bridge.model.drawing import auction_html
from bridge.model.errors import BridgeError
from bridge.model.seats import Seat, Vul


@attrs.frozen(repr=False)
class Auction:
    """The calls so far. `partscore` is each side's points toward game in a rubber, North-South first.

    Build one with `parse` or `call`, which check the laws.
    """

    dealer: Seat = Seat.N
    vul: Vul = Vul.NONE
    calls: tuple[Call, ...] = ()
    partscore: tuple[int, int] = (0, 0)

    @classmethod
    def parse(
        cls, text: str, dealer: Seat = Seat.N, vul: Vul = Vul.NONE, partscore: tuple[int, int] = (0, 0)
    ) -> Auction:
        """Read calls parted by spaces, commas or dashes. Brackets are ignored; `AP` is all pass."""
        auction = cls(dealer, vul, (), partscore)
        text = re.sub(r"(?i)\ball\s+pass\b", "AP", text)
        text = re.sub(r"(?i)(?<!\d)([1-7]) (?=(?:nt?|[cdhs])\b|[♣♦♥♠])", r"\1", text)
        for word in re.findall(r"[^\s,;:/()–—-]+", text):
            if word.upper() == "AP":
                auction = auction.passed_out()
                continue
            try:
                auction = auction.call(Call.parse(word))
            except BridgeError as error:
                raise BridgeError(f"call {len(auction.calls) + 1} of the auction: {error}") from None
        return auction

    @property
    def turn(self) -> Seat:
        return self.dealer.after(len(self.calls))

    @property
    def is_over(self) -> bool:
        calls = self.calls
        return len(calls) > 3 and not (calls[-1].index or calls[-2].index or calls[-3].index)

    @property
    def contract(self) -> Contract | None:
        """What would be played if everyone passed now; None while nobody has bid."""
        place, doubled = self._last_bid()
        if place < 0:
            return None
        bid = self.calls[place]
        first = next(
            earlier
            for earlier in range(place % 2, place + 1, 2)
            if self.calls[earlier].is_bid and self.calls[earlier].strain is bid.strain
        )
        return Contract(bid.level, bid.strain, self.dealer.after(first), doubled)

    def _last_bid(self) -> tuple[int, int]:
        """The last bid's place (-1 if none) and how many times it has been doubled."""
        doubled = 0
        for place in range(len(self.calls) - 1, -1, -1):
            index = self.calls[place].index
            if index > 2:
                return place, doubled
            doubled = max(doubled, index)
        return -1, 0

    def objection(self, call: Call) -> str | None:
        """Why the call is illegal now, or None if it is legal."""
        if self.is_over:
            return "the auction is over"
        if not call.index:
            return None
        place, doubled = self._last_bid()
        if call.is_bid:
            too_low = place >= 0 and call.index <= self.calls[place].index
            return f"it is not higher than {self.calls[place]}" if too_low else None
        if place < 0:
            return "nobody has bid"
        ours = (len(self.calls) - place) % 2 == 0
        if call == DOUBLE:
            return "the last bid is your own side's" if ours else "the bid is already doubled" if doubled else None
        if doubled == 2:
            return "the bid is already redoubled"
        return None if ours and doubled else "the opponents have not doubled your side's bid"

    @property
    def legal_calls(self) -> tuple[Call, ...]:
        if self.is_over:
            return ()
        place, _ = self._last_bid()
        bids = CALLS[3 if place < 0 else self.calls[place].index + 1 :]
        return (PASS, *(call for call in (DOUBLE, REDOUBLE) if not self.objection(call)), *bids)

    def call(self, call: Call) -> Auction:
        """The auction after the player in turn makes this call."""
        objection = self.objection(call)
        if objection:
            raise BridgeError(f"{self.turn.word} cannot call {call}: {objection}")
        return Auction(self.dealer, self.vul, (*self.calls, call), self.partscore)

    def passed_out(self) -> Auction:
        """The auction after everyone passes from here."""
        auction = self
        while not auction.is_over:
            auction = auction.call(PASS)
        return auction

    def upto(self, count: int) -> Auction:
        """The auction as it stood after `count` calls."""
        return Auction(self.dealer, self.vul, self.calls[:count], self.partscore)

    def turns(self) -> Iterator[tuple[Seat, Call]]:
        """Each call with the seat that made it."""
        return ((self.dealer.after(place), call) for place, call in enumerate(self.calls))

    def __str__(self) -> str:
        return " ".join(map(str, self.calls))

    def __repr__(self) -> str:
        return f"<Auction {self.dealer}: {self}>"

    def _repr_html_(self) -> str:
        return auction_html(self)
