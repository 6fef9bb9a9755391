"""Checking the parts of a record against each other, and settling where they disagree."""

import attrs

from bridge.formats._draft import Draft
from bridge.formats._replay import Replay, column_seat, replay, sort_into_columns
from bridge.formats.board import Board, usual_dealer, usual_vul
from bridge.model import PASS, Auction, Contract, Seat, Strain, Vul

_MARGIN_NEEDED = (4.0, 1.0, -2.5, -5.0)
"""How much better the hands must suit an auction moved round the table, by the count of other signs for it."""


def settle(draft: Draft) -> Board:
    """The board that a record describes."""
    columns = column_seat(draft) if draft.cards else None
    if columns is not None and draft.first_column is not None:
        sort_into_columns(draft, columns)
    auction = _legal_auction(draft)
    if auction:
        auction = _seated(draft, _finished(draft, auction), columns)
    contract = _contract(draft, auction, columns)
    play = _play(draft, contract, columns)
    tricks = _tricks(draft, contract, play)
    if auction:
        auction = Auction(auction.dealer, draft.vul or usual_vul(draft.number), auction.calls)
    return Board(
        number=draft.number,
        dealer=auction.dealer if auction else draft.dealer,
        vul=draft.vul,
        hands=draft.hands,
        auction=auction,
        contract=contract,
        passed_out=contract is None and (not auction.contract if auction and auction.is_over else draft.passed_out),
        played=tuple(card for place in play.order if (card := draft.cards[place][0])),
        tricks=tricks,
        players=draft.players,
        call_notes={at: note for at, note in draft.call_notes.items() if auction and at < len(auction.calls)},
        card_notes={at: draft.card_notes[place] for at, place in enumerate(play.order) if place in draft.card_notes},
        double_dummy=draft.double_dummy,
        tags=tuple(draft.tags),
        comments=tuple(draft.comments),
        line=draft.line,
        problems=tuple(sorted(draft.problems, key=lambda problem: problem.line)),
    )


def _legal_auction(draft: Draft) -> Auction | None:
    """The calls, as far as the laws allow them."""
    if not draft.calls:
        return None
    first = draft.dealer if draft.first_caller is None else draft.first_caller
    if first is None:
        first = usual_dealer(draft.number)
        draft.warn("Auction", f"the record names no dealer; {first.word} is assumed")
    calls = tuple([call for call, _ in draft.calls])
    highest = passes = 0
    for place, call in enumerate(calls):
        index, is_over = call.index, passes > 2 and place > 3
        if is_over or 0 < index <= max(highest, 2):  # Any other pass or bid is plainly legal.
            auction = Auction(first, Vul.NONE, calls[:place])
            if objection := auction.objection(call):
                line = draft.calls[place][1]
                if all(later is PASS for later in calls[place:]):
                    draft.warn(line, "the auction has more passes than it takes to end it")
                else:
                    cause = f"{auction.turn.word} cannot call {call}: {objection}"
                    draft.damaged(line, f"call {place + 1} of the auction: {cause}")
                    draft.calls_are_whole = False
                return auction if place else None
        highest, passes = (max(highest, index), 0) if index else (highest, passes + 1)
    return Auction(first, Vul.NONE, calls)


def _same_bid(one: Contract, other: Contract) -> bool:
    return (one.level, one.strain, one.doubled) == (other.level, other.strain, other.doubled)


def _finished(draft: Draft, auction: Auction) -> Auction:
    """Supply the closing passes, where the play or the result shows that they were made."""
    if auction.is_over or not draft.calls_are_whole or not (draft.cards or draft.tricks is not None):
        return auction
    reached = auction.contract
    agrees = reached and draft.declarer in (None, reached.declarer) and _same_bid(reached, draft.contract or reached)
    if not agrees:
        draft.warn("Auction", "the auction stops before it reaches the contract")
        return auction
    draft.warn(draft.calls[-1][1], "the auction lacks its closing passes; they are supplied")
    return auction.passed_out()


def _seated(draft: Draft, auction: Auction, columns: Seat | None) -> Auction:
    """The auction with each call in the right seat, from the dealer on."""
    first, why = _first_caller(draft, auction, columns)
    dealer = auction.dealer if draft.dealer is None else draft.dealer
    if first is dealer:
        if first is not auction.dealer:
            draft.warn("Auction", f"the auction is headed {auction.dealer.word}, but starts with the dealer ({why})")
        return Auction(dealer, auction.vul, auction.calls)
    missing = (first - dealer) % 4
    if auction.contract is None or auction.calls[: 4 - missing] == (PASS,) * (4 - missing):
        draft.warn("Auction", f"the dealer is given as {dealer.word}, but {first.word} calls first ({why})")
        return attrs.evolve(auction, dealer=first)
    passes = "1 pass is" if missing == 1 else f"{missing} passes are"
    draft.warn("Auction", f"the first call shown is {first.word}'s, not the dealer's ({why}); {passes} put before it")
    draft.call_notes = {place + missing: note for place, note in draft.call_notes.items()}
    return Auction(dealer, auction.vul, (PASS,) * missing + auction.calls)


def _first_caller(draft: Draft, auction: Auction, columns: Seat | None) -> tuple[Seat, str]:
    """Who made the first call shown, and how we know."""
    as_written = auction.dealer, "by the auction's heading"
    bid = auction.contract if auction.is_over else None
    if bid is None or (draft.contract and draft.contract.strain is not bid.strain):
        return as_written
    on_lead = None if columns is None else columns.right
    # Cards in the order played name the leader outright; PBN's columns need not start with the leader.
    rival = on_lead if on_lead is not None and draft.first_column is None else draft.declarer
    if (
        rival is None
        and on_lead is not None
        and not _is_better(draft, bid, attrs.evolve(bid, declarer=on_lead), columns)
    ):
        rival = on_lead
    if rival is None or rival is bid.declarer:
        return as_written
    other = attrs.evolve(bid, declarer=rival)
    moved = attrs.evolve(auction, dealer=auction.dealer.after(rival - bid.declarer))
    by_play = moved.dealer, f"the play shows that {rival.word} declares"
    if _is_better(draft, other, bid, columns):
        return by_play
    if _is_better(draft, bid, other, columns) or on_lead is bid.declarer:
        return as_written
    # The cards could have been played either way, so the hands decide. The other signs set how clearly they must.
    margin = _suits_hands(moved, draft) - _suits_hands(auction, draft)
    signs = (auction.calls[0] is not PASS) + (on_lead is rival is draft.declarer) + (moved.dealer is draft.dealer)
    if margin < _MARGIN_NEEDED[signs]:
        return as_written
    if on_lead is rival:
        return by_play
    return moved.dealer, f"the hands show that {rival.word} declares" if margin > 0 else "by the declarer named"


def _suits_hands(auction: Auction, draft: Draft) -> float:
    """How far the bidders are above average in high cards and in the suits that they name, less any good hand that
    would have passed before the opening bid."""
    deal = draft.hands
    if deal is None or not all(deal.hands):
        return 0
    bids = [(seat, call.strain) for seat, call in auction.turns() if call.is_bid]
    length = sum(deal[seat].length(strain) - 3.25 for seat, strain in set(bids) if strain is not Strain.NT)
    strength = sum(deal[seat].hcp - 10 for seat, _ in [bids[0], *bids]) / 4
    dealer = auction.dealer if draft.dealer is None else draft.dealer
    passers = (dealer.after(turn) for turn in range((bids[0][0] - dealer) % 4))
    return length + strength - 4 * sum(deal[seat].hcp > 12 for seat in passers)


def _is_better(draft: Draft, one: Contract, other: Contract, columns: Seat | None) -> bool:
    """Whether the cards played bear out one contract against another."""

    def support(contract: Contract) -> tuple[int, bool]:
        play = replay(draft, contract, None if draft.first_column is None else columns)
        return len(play.order), len(play.order) == 52 and play.won == _stated_tricks(draft, contract)

    mine, theirs = support(one), support(other)
    return mine > theirs if one.strain is not other.strain else mine[0] > theirs[0]


def _contract(draft: Draft, auction: Auction | None, columns: Seat | None) -> Contract | None:
    if auction is None or not auction.is_over:
        return _stated_contract(draft, columns)
    bid, stated = auction.contract, draft.contract
    if bid is None:
        if stated:
            draft.warn("Contract", f"the contract is given as {stated}, but the auction is passed out")
        return _stated_contract(draft, columns) if draft.cards else None
    if draft.passed_out:
        draft.warn("Contract", f"the board is given as passed out, but the auction ends in {bid}, which is taken")
    if stated and not _same_bid(stated, bid):
        stated = attrs.evolve(stated, declarer=bid.declarer if draft.declarer is None else draft.declarer)
        clash = f"the contract is given as {stated}, but the auction ends in {bid}"
        if _is_better(draft, stated, bid, columns):
            draft.warn("Contract", f"{clash}; the play fits {stated}, which is taken")
            return stated
        draft.warn("Contract", f"{clash}, which is taken")
    if draft.declarer not in (None, bid.declarer):
        clash = f"the declarer is given as {draft.declarer.word}, but by the auction it is {bid.declarer.word}"
        draft.warn("Declarer", f"{clash}, who is taken")
    return bid


def _stated_contract(draft: Draft, columns: Seat | None) -> Contract | None:
    """The contract of a record that has no finished auction."""
    if draft.contract is None:
        return None
    led = None if columns is None else attrs.evolve(draft.contract, declarer=columns.right)
    if draft.declarer is None:
        if led is None:
            draft.damaged("Contract", f"the contract {draft.contract} has no declarer")
        return led
    stated = attrs.evolve(draft.contract, declarer=draft.declarer)
    if led and led != stated and not _is_better(draft, stated, led, columns):
        clash = f"the declarer is given as {stated.declarer.word}, but the play shows {led.declarer.word}"
        draft.warn("Declarer", f"{clash}, who is taken")
        return led
    return stated


def _play(draft: Draft, contract: Contract | None, columns: Seat | None) -> Replay:
    if not any(card for card, _ in draft.cards):
        return Replay([], 0)
    if contract is None:
        draft.damaged(draft.cards[0][1], "the play cannot be read without a contract")
        return Replay([], 0)
    play = replay(draft, contract, None if draft.first_column is None else columns)
    if draft.first_column is not None:
        if columns is not None and columns is not draft.first_column:
            draft.warn("Play", f"the play is headed {draft.first_column.word}, but those cards are {columns.word}'s")
        elif columns is not contract.declarer.left:
            leader = contract.declarer.left.word
            draft.warn("Play", f"the play is headed {draft.first_column.word}, but {leader} is on lead")
    if play.problem:
        draft.warn(play.problem.line, play.problem.message, play.problem.damage)
    return play


def _stated_tricks(draft: Draft, contract: Contract) -> int | None:
    if draft.tricks is None or draft.tricks_side in (None, contract.declarer.side):
        return draft.tricks
    return 13 - draft.tricks


def _tricks(draft: Draft, contract: Contract | None, play: Replay) -> int | None:
    if contract is None:
        if draft.tricks and not draft.passed_out and not draft.problems:
            draft.warn("Result", f"the result of {draft.tricks} tricks is left out, as there is no contract")
        return None
    stated, left = _stated_tricks(draft, contract), 13 - len(play.order) // 4
    if stated is None:
        return None if left else play.won
    if draft.tricks_agreed or play.won <= stated <= play.won + left:
        return stated
    if left:
        draft.warn(
            "Result", f"the result is given as {stated} tricks, but the play allows {play.won} to {play.won + left}"
        )
        return stated
    draft.warn("Result", f"the result is given as {stated} tricks, but the play gives {play.won}, which is taken")
    return play.won
