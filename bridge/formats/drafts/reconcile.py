"""Checking the parts of a record against each other, and settling where they disagree."""

from bridge.formats.board import Board, Note, Tag
from bridge.formats.drafts.auction import legal_auction, seated
from bridge.formats.drafts.bare_suits import name_bare_suits
from bridge.formats.drafts.draft import Draft, Replay, declared_by, same_bid
from bridge.formats.drafts.replay import column_seat, play_evidence, replay, sort_into_columns
from bridge.model import Auction, Card, Contract, Seat


def reconcile(draft: Draft) -> Board:
    """The board that a record describes."""
    auction = legal_auction(draft)
    if draft.bare_suits:
        name_bare_suits(draft, auction)
    columns = _arrange_cards(draft)
    auction, bid = seated(draft, auction, columns) if auction else (None, None)
    contract = _contract(draft, auction, bid, columns)
    play = _play(draft, contract, columns)
    passed_out = contract is None and _is_passed_out(draft, auction, bid)
    is_unpaired = contract is None and not passed_out
    tricks = None if passed_out else _result(draft, auction, contract, play)
    return Board(
        number=draft.number,
        dealer=auction.dealer if auction else draft.dealer,
        vul=draft.vul,
        partscore=draft.partscore,
        hands=draft.hands,
        auction=auction,
        contract=contract,
        stated_contract=str(draft.contract) if is_unpaired and draft.contract else None,
        stated_declarer=draft.declarer if is_unpaired else None,
        passed_out=passed_out,
        played=_cards_played(draft, play),
        tricks=tricks,
        in_progress=contract is not None and _is_in_progress(draft, play),
        players=draft.players,
        call_notes=_call_notes(draft, auction),
        card_notes=_card_notes(draft, play),
        double_dummy=draft.double_dummy,
        tags=tuple(draft.tags),
        comments=tuple(draft.comments),
        line=draft.line,
        problems=tuple(sorted(draft.problems, key=lambda problem: problem.line)),
    )


def _arrange_cards(draft: Draft) -> Seat | None:
    """Put each card in its holder's column, and say whose the first column is."""
    columns = column_seat(draft) if draft.cards else None
    if columns is not None and draft.first_column is not None:
        sort_into_columns(draft, columns)
    return columns


def _is_passed_out(draft: Draft, auction: Auction | None, bid: Contract | None) -> bool:
    return bid is None if auction and auction.is_over else draft.passed_out


def _is_in_progress(draft: Draft, play: Replay) -> bool:
    """A result of more tricks than were played is a claim, whatever mark the play ends in."""
    return draft.in_progress and len(play.order) < 52 and (draft.tricks or 0) <= len(play.order) // 4


def _cards_played(draft: Draft, play: Replay) -> tuple[Card, ...]:
    return tuple([card for place in play.order if (card := draft.cards[place][0])])


def _call_notes(draft: Draft, auction: Auction | None) -> dict[int, Note]:
    count = len(auction.calls) if auction else 0
    return {place: note for place, note in draft.call_notes.items() if place < count}


def _card_notes(draft: Draft, play: Replay) -> dict[int, Note]:
    """By each card's place in the order played."""
    return {play.order.index(place): note for place, note in draft.card_notes.items() if place in play.order}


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
    if stated and not same_bid(stated, bid):
        stated = declared_by(stated, bid.declarer if draft.declarer is None else draft.declarer)
        clash = f"the contract is given as {stated}, but the auction ends in {bid}"
        if play_evidence(draft, stated, bid, columns) > 0:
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
    led = None if columns is None else declared_by(draft.contract, columns.right)
    if draft.declarer is None:
        return led
    stated = declared_by(draft.contract, draft.declarer)
    if led and led != stated and play_evidence(draft, stated, led, columns) <= 0:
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


def _result(draft: Draft, auction: Auction | None, contract: Contract | None, play: Replay) -> int | None:
    """Declarer's total. There is none while play goes on, nor if the auction was damaged before its contract."""
    if _is_in_progress(draft, play):
        if contract and draft.stated_tricks(contract) not in (None, play.won):
            draft.warn("Result", f"the tricks so far are given as {draft.tricks}, but the play gives {play.won}")
        return None
    is_cut_short = contract is None and auction is not None and not draft.calls_are_whole
    return None if is_cut_short else _tricks(draft, contract, play)


def _tricks(draft: Draft, contract: Contract | None, play: Replay) -> int | None:
    if contract is None:
        if draft.tricks is None or draft.tricks_side is None:
            return draft.tricks or (draft.tricks if draft.contract else None)  # a blank form has 0 and no contract
        if draft.declarer is not None:
            return draft.tricks if draft.tricks_side is draft.declarer.side else 13 - draft.tricks
        draft.tags.append(Tag("Result", f"{draft.tricks_side} {draft.tricks}"))
        return None
    stated, left = draft.stated_tricks(contract), 13 - len(play.order) // 4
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
