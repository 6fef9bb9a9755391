"""The auction: everything that is public before the opening lead."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence

import attrs

from bridge.model.arguments import Parsable, expect, unexpected, whole_number
from bridge.model.calls import CALLS, DOUBLE, PASS, REDOUBLE, Call, Contract
from bridge.model.drawing import auction_html
from bridge.model.errors import BridgeError
from bridge.model.notation import ALL_PASS, call_words
from bridge.model.scoring import GAME
from bridge.model.scoring.matchpoints import Scoring
from bridge.model.seats import Seat, Vul

_CLOSING_PASSES = 3
_USUALLY_SPELLED = {str(call): call for call in CALLS}


def _is_over(calls: Sequence[Call]) -> bool:
    return len(calls) > 3 and not (calls[-1].index or calls[-2].index or calls[-3].index)


def _last_bid(calls: Sequence[Call]) -> tuple[int, int]:
    """The last bid's place (-1 if none) and how many times it has been doubled."""
    doubled, place = 0, len(calls) - 1
    while place >= 0 and (index := calls[place].index) < 3:
        doubled, place = doubled or index, place - 1
    return place, doubled


def _objection(call: Call, calls: Sequence[Call]) -> str | None:
    if _is_over(calls):
        return "the auction is over"
    if call.index == PASS.index:
        return None
    place, doubled = _last_bid(calls)
    if call.is_bid:
        too_low = place >= 0 and call.index <= calls[place].index
        return f"it is not higher than {calls[place]}" if too_low else None
    if place < 0:
        return "nobody has bid"
    ours = (len(calls) - place) % 2 == 0
    if call == DOUBLE:
        return "the last bid is your own side's" if ours else "the bid is already doubled" if doubled else None
    if doubled == 2:
        return "the bid is already redoubled"
    return None if ours and doubled else "the opponents have not doubled your side's bid"


def _legal(call: Call | str, dealer: Seat, calls: Sequence[Call]) -> Call:
    """The call, if it may follow these."""
    call = call if isinstance(call, Call) else Call.parse(call)
    if objection := _objection(call, calls):
        raise BridgeError(f"{dealer.after(len(calls)).word} cannot call {call}: {objection}")
    return call


def _plainly_legal(text: str) -> list[Call] | None:
    """The calls of an auction as programs write it, in a third of the time. None if it needs a closer look."""
    made: list[Call] = []
    highest, passes = REDOUBLE.index, -1  # it takes one more pass to end an auction that nobody has opened
    for word in text.split(" "):
        call = _USUALLY_SPELLED.get(word)
        if call is None or passes == _CLOSING_PASSES:
            return None
        if call.index > highest:
            highest = call.index
        elif call is not PASS and _objection(call, made):
            return None
        passes = passes + 1 if call is PASS else 0
        made.append(call)
    return made


def _checked(calls: Iterable[Call | str] | str, dealer: Seat) -> list[Call]:
    """The calls in any spelling, if they are legal."""
    made: list[Call] = []
    words = call_words(calls) if isinstance(calls, str) else calls
    try:
        for call in words:
            if isinstance(call, str) and call.upper() == ALL_PASS:
                while not _is_over(made):
                    made.append(PASS)
            else:
                made.append(_legal(call, dealer, made))
    except BridgeError as error:
        has_brackets = isinstance(calls, str) and "(" in calls and made
        read = f". With the opponents in brackets, it begins {' '.join(map(str, made))}" if has_brackets else ""
        raise BridgeError(f"call {len(made) + 1} of the auction: {error}{read}") from None
    return made


def _partscore(points: Sequence[int]) -> tuple[int, int]:
    if not isinstance(points, (tuple, list)) or len(points) != 2:
        raise unexpected(points, "the part-scores of North-South and East-West, like (60, 0)")
    return whole_number(points[0], "a part-score", 0, GAME - 1), whole_number(points[1], "a part-score", 0, GAME - 1)


@attrs.frozen(repr=False, init=False)
class Auction(Parsable):
    """The calls so far, all legal. `partscore` is each side's points toward game in a rubber, North-South first."""

    dealer: Seat
    vul: Vul
    calls: tuple[Call, ...]
    partscore: tuple[int, int]
    scoring: Scoring
    """What the players aim at."""

    def __init__(
        self,
        dealer: Seat | str = Seat.N,
        vul: Vul | str = Vul.NONE,
        calls: Iterable[Call | str] | str = (),
        partscore: tuple[int, int] = (0, 0),
        scoring: Scoring | str = Scoring.IMPS,
    ) -> None:
        if isinstance(dealer, str) and re.match(r"(?i)\W*[1-7p]", dealer):
            raise unexpected(dealer, "the dealer (Auction.parse reads calls)")
        if not isinstance(calls, (str, Iterable)):
            raise unexpected(calls, "calls")
        dealer = Seat.coerce(dealer)
        made = (isinstance(calls, str) and _plainly_legal(calls)) or _checked(calls, dealer)
        self.__attrs_init__(dealer, Vul.coerce(vul), tuple(made), _partscore(partscore), Scoring.coerce(scoring))

    @classmethod
    def parse(
        cls, text: str, dealer: Seat | str = Seat.N, vul: Vul | str = Vul.NONE, partscore: tuple[int, int] = (0, 0)
    ) -> Auction:
        """Read calls parted by spaces, commas or dashes; `AP` is all pass.

        If the opponents' calls are in brackets, passes may be left out: `1S 3S (4H)` is `1S P 3S 4H`.
        """
        return cls(Seat.coerce(dealer), vul, expect(text, str, "an auction"), partscore)

    def _with(self, calls: tuple[Call, ...]) -> Auction:
        """This auction with other calls, which are known to be legal."""
        auction = object.__new__(Auction)
        auction.__attrs_init__(self.dealer, self.vul, calls, self.partscore, self.scoring)
        return auction

    def scored_by(self, scoring: Scoring | str) -> Auction:
        """The same calls, with the players aiming at this form of scoring."""
        return self if scoring is self.scoring else attrs.evolve(self, scoring=scoring)

    @property
    def turn(self) -> Seat:
        return self.dealer.after(len(self.calls))

    @property
    def is_over(self) -> bool:
        return _is_over(self.calls)

    @property
    def contract(self) -> Contract | None:
        """What would be played if everyone passed now; None while nobody has bid."""
        place, doubled = _last_bid(self.calls)
        if place < 0:
            return None
        bid = self.calls[place]
        first = next(
            earlier
            for earlier in range(place % 2, place + 1, 2)
            if self.calls[earlier].is_bid and self.calls[earlier].strain is bid.strain
        )
        return Contract(bid.level, bid.strain, self.dealer.after(first), doubled)

    def objection(self, call: Call | str) -> str | None:
        """Why the call is illegal now, or None if it is legal."""
        return _objection(call if type(call) is Call else Call.coerce(call), self.calls)

    @property
    def legal_calls(self) -> tuple[Call, ...]:
        if self.is_over:
            return ()
        place, _ = _last_bid(self.calls)
        bids = CALLS[3 if place < 0 else self.calls[place].index + 1 :]
        return (PASS, *(call for call in (DOUBLE, REDOUBLE) if not _objection(call, self.calls)), *bids)

    def call(self, call: Call | str) -> Auction:
        """The auction after the player in turn makes this call."""
        return self._with((*self.calls, _legal(call, self.dealer, self.calls)))

    def passed_out(self) -> Auction:
        """The auction after everyone passes from here."""
        auction = self
        while not auction.is_over:
            auction = auction.call(PASS)
        return auction

    def upto(self, count: int) -> Auction:
        """The auction as it stood after `count` calls."""
        return self._with(self.calls[: count if type(count) is int else whole_number(count, "a count of calls")])

    def turns(self) -> Iterator[tuple[Seat, Call]]:
        """Each call with the seat that made it."""
        return ((self.dealer.after(place), call) for place, call in enumerate(self.calls))

    def __str__(self) -> str:
        return " ".join(map(str, self.calls))

    def __repr__(self) -> str:
        return f"<Auction {self.dealer}: {self}>"

    def to_html(self) -> str:
        return auction_html(self.dealer, self.vul, [call.pretty for call in self.calls] + ["?"] * (not self.is_over))

    _repr_html_ = to_html
