"""Checking the parts of a record against each other, and settling where they disagree."""

from functools import cache

from bridge.formats._draft import Draft, Replay
from bridge.formats._replay import column_seat, replay, sort_into_columns
from bridge.formats.board import Board, Tag, usual_dealer, usual_vul
from bridge.model import DOUBLE, PASS, SUITS, Auction, Call, Contract, Seat, Vul

_MARGIN_NEEDED = (4.0, 1.0, -2.5, -5.0)
"""How much better the hands must suit an auction moved round the table, by the count of other signs for it."""


def reconcile(draft: Draft) -> Board:
    """The board that a record describes."""
    columns = column_seat(draft) if draft.cards else None
    if columns is not None and draft.first_column is not None:
        sort_into_columns(draft, columns)
    auction, bid = _legal_auction(draft), None
    if auction:
        auction = _with_closing_passes(draft, auction)
        bid, last = auction.contract if auction.is_over else None, auction.turn
        is_swapped = draft.is_swapped and bid is not None and draft.declarer is bid.dummy
        bid = _declared_by(bid, bid.dummy) if bid and is_swapped else bid
        auction = _align_seats(draft, auction, bid, columns)
        if bid and (shift := auction.turn - last):
            bid = _declared_by(bid, bid.declarer.after(shift))
    contract = _contract(draft, auction, bid, columns)
    play = _play(draft, contract, columns)
    passed_out = contract is None and (not bid if auction and auction.is_over else draft.passed_out)
    is_unpaired = contract is None and not passed_out
    in_progress = draft.in_progress and len(play.order) < 52 and (draft.tricks or 0) <= len(play.order) // 4
    is_cut_short = contract is None and auction is not None and not draft.calls_are_whole
    tricks = None if passed_out or in_progress or is_cut_short else _tricks(draft, contract, play)
    if in_progress and contract and _stated_tricks(draft, contract) not in (None, play.won):
        draft.warn("Result", f"the tricks so far are given as {draft.tricks}, but the play gives {play.won}")
    return Board(
        number=draft.number,
        dealer=auction.dealer if auction else draft.dealer,
        vul=draft.vul,
        hands=draft.hands,
        auction=auction,
        contract=contract,
        stated_contract=str(draft.contract) if is_unpaired and draft.contract else None,
        stated_declarer=draft.declarer if is_unpaired else None,
        passed_out=passed_out,
        played=tuple([card for place in play.order if (card := draft.cards[place][0])]),
        tricks=tricks,
        in_progress=in_progress and contract is not None,
        players=draft.players,
        call_notes={at: note for at, note in draft.call_notes.items() if auction and at < len(auction.calls)},
        card_notes={play.order.index(place): note for place, note in draft.card_notes.items() if place in play.order},
        double_dummy=draft.double_dummy,
        tags=tuple(draft.tags),
        comments=tuple(draft.comments),
        line=draft.line,
        problems=tuple(sorted(draft.problems, key=lambda problem: problem.line)) if draft.problems else (),
    )


_start = cache(Auction)


def _auction(dealer: Seat, vul: Vul, calls: tuple[Call, ...]) -> Auction:
    """Of calls that are known to be legal. Checking them again would take a tenth of the time to read a board."""
    return _start(dealer, vul)._with(calls)


def _legal_auction(draft: Draft) -> Auction | None:
    """The calls, as far as the laws allow them."""
    if not draft.calls:
        return None
    first = draft.dealer if draft.first_caller is None else draft.first_caller
    if first is None:
        first = usual_dealer(draft.number)
        draft.warn("Auction", f"the record names no dealer; {first.word} is assumed")
    calls = tuple([call for call, _ in draft.calls])
    vul = draft.vul or usual_vul(draft.number)
    highest, last, passes = 2, 0, 0
    for place, call in enumerate(calls):
        index = call.index
        # A pass, a higher bid and a double directly over a bid are plainly legal, until the auction is over.
        if (passes > 2 and place > 3) or (0 < index <= highest and not (call is DOUBLE and last > 2)):
            auction = _auction(first, vul, calls[:place])
            if objection := auction.objection(call):
                line = draft.calls[place][1]
                if all(later is PASS for later in calls[place:]):
                    draft.warn(line, "the auction has more passes than it takes to end it")
                else:
                    cause = f"{auction.turn.word} cannot call {call}: {objection}"
                    draft.damaged(line, f"call {place + 1} of the auction: {cause}")
                    draft.calls_are_whole = False
                return auction if place else None
        highest, last, passes = index if index > highest else highest, index, 0 if index else passes + 1
    return _auction(first, vul, calls)


def _same_bid(one: Contract, other: Contract) -> bool:
    return (one.level, one.strain, one.doubled) == (other.level, other.strain, other.doubled)


def _declared_by(contract: Contract, declarer: Seat) -> Contract:
    return Contract(contract.level, contract.strain, declarer, contract.doubled)


def _with_closing_passes(draft: Draft, auction: Auction) -> Auction:
    """Supply the closing passes, where the play or the result shows that they were made."""
    has_result = draft.tricks is not None and not draft.in_progress
    if not (draft.cards or has_result) or auction.is_over or not draft.calls_are_whole:
        return auction
    reached = auction.contract
    agrees = reached and draft.declarer in (None, reached.declarer) and _same_bid(reached, draft.contract or reached)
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
        rival = on_lead if _play_evidence(draft, _declared_by(bid, on_lead), bid, columns) >= 0 else None
    if rival is None or rival is bid.declarer:
        return as_written
    other = _declared_by(bid, rival)
    moved = _auction(auction.dealer.after(rival - bid.declarer), auction.vul, auction.calls)
    by_play = moved.dealer, f"the play shows that {rival.word} declares"
    evidence = _play_evidence(draft, other, bid, columns)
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
    bids = [(place % 4, call.strain) for place, call in enumerate(written.calls) if call.index > 2]
    suits = {(turn, strain) for turn, strain in bids if strain in SUITS}

    def suitability(first: int) -> float:
        length = sum([hands[(first + turn) % 4].length(suit) for turn, suit in suits])
        strength = sum([hcp[(first + turn) % 4] for turn, _ in (bids[0], *bids)]) / 4
        dealer = first if draft.dealer is None else draft.dealer
        passers = range(dealer, dealer + (first + bids[0][0] - dealer) % 4)
        return length + strength - 4 * sum([hcp[seat % 4] > 12 for seat in passers])

    return suitability(moved.dealer) - suitability(written.dealer)


def _play_evidence(draft: Draft, one: Contract, other: Contract, columns: Seat | None) -> int:
    """Positive if the cards played bear out one contract against the other, and negative for the reverse."""

    def support(contract: Contract) -> int:
        play = replay(draft, contract, None if draft.first_column is None else columns)
        counts = one.strain is not other.strain and len(play.order) == 52
        return len(play.order) + (counts and play.won == _stated_tricks(draft, contract))

    return 0 if one == other else support(one) - support(other)


def _contract(draft: Draft, auction: Auction | None, bid: Contract | None, columns: Seat | None) -> Contract | None:
    if auction is None or not auction.is_over:
        return _stated_contract(draft, columns)
    stated = draft.contract
    if bid is None:
        if stated:
            draft.warn("Contract", f"the contract is given as {stated}, but the auction is passed out")
        return _stated_contract(draft, columns) if draft.cards else None
    if draft.passed_out:
        draft.warn("Contract", f"the board is given as passed out, but the auction ends in {bid}, which is taken")
    if stated and not _same_bid(stated, bid):
        stated = _declared_by(stated, bid.declarer if draft.declarer is None else draft.declarer)
        clash = f"the contract is given as {stated}, but the auction ends in {bid}"
        if _play_evidence(draft, stated, bid, columns) > 0:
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
    led = None if columns is None else _declared_by(draft.contract, columns.right)
    if draft.declarer is None:
        return led
    stated = _declared_by(draft.contract, draft.declarer)
    if led and led != stated and _play_evidence(draft, stated, led, columns) <= 0:
        clash = f"the declarer is given as {stated.declarer.word}, but the play shows {led.declarer.word}"
        draft.warn("Declarer", f"{clash}, who is taken")
        return led
    return stated


def _play(draft: Draft, contract: Contract | None, columns: Seat | None) -> Replay:
    if not draft.cards or not any(card for card, _ in draft.cards):
        return Replay([], 0)
    if contract is None:
        draft.damaged(draft.cards[0][1], "the play cannot be read without a contract")
        return Replay([], 0)
    play = replay(draft, contract, None if draft.first_column is None else columns)
    if (heading := draft.play_heading) is not None:
        if columns is not None and columns is not heading:
            draft.warn("Play", f"the play is headed {heading.word}, but those cards are {columns.word}'s")
        elif columns is not contract.declarer.left:
            leader = contract.declarer.left.word
            draft.warn("Play", f"the play is headed {heading.word}, but {leader} is on lead")
    if play.problem:
        draft.warn(play.problem.line, play.problem.message, play.problem.damage)
    return play


def _stated_tricks(draft: Draft, contract: Contract) -> int | None:
    if draft.tricks is None or draft.tricks_side in (None, contract.declarer.side):
        return draft.tricks
    return 13 - draft.tricks


def _tricks(draft: Draft, contract: Contract | None, play: Replay) -> int | None:
    if contract is None:
        if draft.tricks is None or draft.tricks_side is None:
            return draft.tricks or (draft.tricks if draft.contract else None)  # a blank form has 0 and no contract
        if draft.declarer is not None:
            return draft.tricks if draft.tricks_side is draft.declarer.side else 13 - draft.tricks
        draft.tags.append(Tag("Result", f"{draft.tricks_side} {draft.tricks}"))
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
