"""A record's auction: how far it is legal, and which seat made each call."""

from collections.abc import Iterator
from functools import cache

from bridge.formats.board import usual_dealer, usual_vul
from bridge.formats.drafts.draft import Draft, declared_by, same_bid
from bridge.formats.drafts.replay import play_evidence
from bridge.model import DOUBLE, PASS, SUITS, Auction, Call, Contract, Seat, Vul

_MARGIN_NEEDED = (4.0, 1.0, -2.5, -5.0)
"""How much better the hands must suit an auction moved round the table, by the count of other signs for it."""

_start = cache(Auction)


def _auction(dealer: Seat, vul: Vul, calls: tuple[Call, ...]) -> Auction:
    """Of calls that are known to be legal. Checking them again would take a tenth of the time to read a board."""
    return _start(dealer, vul)._with(calls)


def legal_auction(draft: Draft) -> Auction | None:
    """The calls, as far as the laws allow them."""
    if not draft.calls:
        return None
    first = draft.dealer if draft.first_caller is None else draft.first_caller
    if first is None:
        first = usual_dealer(draft.number)
        draft.warn("Auction", f"the record names no dealer; {first.word} is assumed")
    calls = tuple([call for call, _ in draft.calls])
    vul = draft.vul or usual_vul(draft.number)
    for place in _doubtful_places(calls):
        auction = _auction(first, vul, calls[:place])
        if objection := auction.objection(calls[place]):
            _report_illegal_call(draft, auction, objection)
            return auction if place else None
    return _auction(first, vul, calls)


def _doubtful_places(calls: tuple[Call, ...]) -> Iterator[int]:
    """A pass, a higher bid and a double directly over a bid are plainly legal, until the auction is over."""
    highest, previous, passes = PASS, PASS, 0
    for place, call in enumerate(calls):
        is_over = passes >= 3 and place >= 4
        is_higher_bid = call.is_bid and call.index > highest.index
        if is_over or not (call is PASS or is_higher_bid or (call is DOUBLE and previous.is_bid)):
            yield place
        if is_higher_bid:
            highest = call
        previous, passes = call, passes + 1 if call is PASS else 0


def _report_illegal_call(draft: Draft, before: Auction, objection: str) -> None:
    place = len(before.calls)
    call, line = draft.calls[place]
    if all(later is PASS for later, _ in draft.calls[place:]):
        draft.warn(line, "the auction has more passes than it takes to end it")
        return
    draft.damaged(line, f"call {place + 1} of the auction: {before.turn.word} cannot call {call}: {objection}")
    draft.calls_are_whole = False


def seated(draft: Draft, written: Auction, columns: Seat | None) -> tuple[Auction, Contract | None]:
    """The auction with each call in the right seat, and its contract if it is finished."""
    written = _with_closing_passes(draft, written)
    bid = written.contract if written.is_over else None
    if bid and draft.is_swapped and draft.declarer is bid.dummy:
        bid = declared_by(bid, bid.dummy)
    auction = _align_seats(draft, written, bid, columns)
    if bid and (shift := auction.turn - written.turn):
        bid = declared_by(bid, bid.declarer.after(shift))
    return auction, bid


def _with_closing_passes(draft: Draft, auction: Auction) -> Auction:
    """Supply the closing passes, where the play or the result shows that they were made."""
    has_result = draft.tricks is not None and not draft.in_progress
    if not (draft.cards or has_result) or auction.is_over or not draft.calls_are_whole:
        return auction
    reached = auction.contract
    agrees = reached and draft.declarer in (None, reached.declarer) and same_bid(reached, draft.contract or reached)
    if not agrees:
        draft.warn("Auction", "the auction stops before it reaches the contract")
        return auction
    draft.warn(draft.calls[-1][1], "the auction lacks its closing passes; they are supplied")
    return auction.passed_out()


def _align_seats(draft: Draft, auction: Auction, bid: Contract | None, columns: Seat | None) -> Auction:
    """The auction with each call in the right seat, from the dealer on. `bid` is its final contract as written."""
    first, why = _first_caller(draft, auction, bid, columns)
    dealer = auction.dealer if draft.dealer is None else draft.dealer
    if first is dealer:
        if first is auction.dealer:
            return auction
        draft.warn("Auction", f"the auction is headed {auction.dealer.word}, but starts with the dealer ({why})")
        return _auction(dealer, auction.vul, auction.calls)
    missing = (first - dealer) % 4
    if (bid or auction.contract) is None or auction.calls[: 4 - missing] == (PASS,) * (4 - missing):
        draft.warn("Auction", f"the dealer is given as {dealer.word}, but {first.word} calls first ({why})")
        return _auction(first, auction.vul, auction.calls)
    passes = "1 pass is" if missing == 1 else f"{missing} passes are"
    draft.warn("Auction", f"the first call shown is {first.word}'s, not the dealer's ({why}); {passes} put before it")
    draft.call_notes = {place + missing: note for place, note in draft.call_notes.items()}
    return _auction(dealer, auction.vul, (PASS,) * missing + auction.calls)


def _first_caller(draft: Draft, auction: Auction, bid: Contract | None, columns: Seat | None) -> tuple[Seat, str]:
    """Who made the first call shown, and how we know."""
    as_written = auction.dealer, "by the auction's heading"
    if bid is None or (draft.contract and draft.contract.strain is not bid.strain):
        return as_written
    on_lead = None if columns is None else columns.right
    # Cards in the order played name the leader outright; PBN's columns need not start with the leader.
    rival = on_lead if on_lead is not None and draft.first_column is None else draft.declarer
    if rival is None and on_lead is not None:
        rival = on_lead if play_evidence(draft, declared_by(bid, on_lead), bid, columns) >= 0 else None
    if rival is None or rival is bid.declarer:
        return as_written
    other = declared_by(bid, rival)
    moved = _auction(auction.dealer.after(rival - bid.declarer), auction.vul, auction.calls)
    by_play = moved.dealer, f"the play shows that {rival.word} declares"
    evidence = play_evidence(draft, other, bid, columns)
    if evidence > 0:
        return by_play
    if evidence < 0 or on_lead is bid.declarer:
        return as_written
    # The cards could have been played either way, so the hands decide. The other signs set how clearly they must.
    margin = _better_suited(moved, auction, draft)
    signs = (auction.calls[0] is not PASS) + (on_lead is rival is draft.declarer) + (moved.dealer is draft.dealer)
    if margin < _MARGIN_NEEDED[signs]:
        return as_written
    if on_lead is rival:
        return by_play
    return moved.dealer, f"the hands show that {rival.word} declares" if margin > 0 else "by the declarer named"


def _better_suited(moved: Auction, written: Auction, draft: Draft) -> float:
    """How much better the hands suit the same calls from one first seat than from another. The bidders' high cards and
    their length in the suits that they name count for it, and a good hand that passed before the opening against."""
    if draft.hands is None or not all(hands := draft.hands.hands):
        return 0
    hcp = [hand.hcp for hand in hands]
    bids = [(place % 4, call.strain) for place, call in enumerate(written.calls) if call.is_bid]
    suits = {(turn, strain) for turn, strain in bids if strain in SUITS}

    def suitability(first: int) -> float:
        length = sum([hands[(first + turn) % 4].length(suit) for turn, suit in suits])
        strength = sum([hcp[(first + turn) % 4] for turn, _ in (bids[0], *bids)]) / 4
        dealer = first if draft.dealer is None else draft.dealer
        passers = range(dealer, dealer + (first + bids[0][0] - dealer) % 4)
        return length + strength - 4 * sum([hcp[seat % 4] > 12 for seat in passers])

    return suitability(moved.dealer) - suitability(written.dealer)
