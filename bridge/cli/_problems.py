"""Bidding problems: one hand and the calls so far, typed or in a hand-viewer link."""

from itertools import islice

import attrs

from bridge.cli._input import Boards, is_file_name
from bridge.formats import Board
from bridge.model import PASS, SEATS, Auction, BridgeError, Hand, Scoring, Seat, Vul
from bridge.model.cards import normalized

_LONGEST_HAND = 22
"""Typed without spaces, a hand has no more characters than this, and a deal has more."""


@attrs.frozen
class AuctionOptions:
    """What the command line says of the auction. It overrides what a board says."""

    calls: str = ""
    dealer: str | None = None
    vul: str | None = None
    scoring: Scoring = Scoring.IMPS

    def applied_to(self, auction: Auction) -> Auction:
        dealer = auction.dealer if self.dealer is None else Seat.parse(self.dealer)
        vul = auction.vul if self.vul is None else Vul.parse(self.vul)
        return Auction(dealer, vul, self.calls or str(auction), auction.partscore, self.scoring)


@attrs.frozen
class BiddingProblem:
    """It is this hand's turn."""

    hand: Hand
    auction: Auction


def is_hand(source: str) -> bool:
    """Whether the argument was meant as one hand, even a mistyped one, rather than as a file, a link or a deal."""
    typed = [char for char in normalized(source) if not char.isspace() and char != ":"]
    ranks = sum(char in "AKQJT98765432X" for char in typed)
    return not is_file_name(source) and len(typed) <= _LONGEST_HAND and ranks >= 9


def read_problem(source: str, options: AuctionOptions) -> BiddingProblem:
    """From a typed hand, or from a link or a file that holds one board."""
    if is_hand(source):
        auction = options.applied_to(Auction())
        return BiddingProblem(Hand.sketched(source), auction)
    return problem_on(_only_board(source), options)


def read_lead_or_call(source: str, options: AuctionOptions) -> BiddingProblem:
    """As `read_problem`, but after a finished auction the hand is the opening leader's."""
    if is_hand(source):
        return read_problem(source, options)
    board = _only_board(source)
    auction = _auction_on(board, options)
    if not (auction.is_over and auction.contract):
        return problem_on(board, options)
    if hand := _known_hand(board, leader := auction.contract.declarer.left):
        return BiddingProblem(hand, auction)
    raise BridgeError(f"{leader.word} is on lead, but that hand is not given. --dealer and --auction change the calls")


def read_auction(source: str, options: AuctionOptions) -> tuple[Auction, Hand | None, bool]:
    """One board's auction, the hand to explain it with, and whether that hand has yet to call."""
    board = _only_board(source)
    auction = _auction_on(board, options)
    if not (board.deal or auction.is_over) and (hand := _known_hand(board, auction.turn)):
        return auction, hand, True
    return auction, _known_hand(board, auction.turn.right), False


def _only_board(source: str) -> Board:
    with Boards(source) as boards:
        first, *others = islice(boards, 2)
    if others:
        raise BridgeError(f"{boards.name or 'the text'} holds several boards: give one")
    return first


def _known_hand(board: Board, seat: Seat) -> Hand | None:
    return board.hands[seat] if board.hands and len(board.hands[seat]) == 13 else None


def _auction_on(board: Board, options: AuctionOptions) -> Auction:
    """A lone hand with no calls is an opening problem, so those before it pass."""
    auction = options.applied_to(board.auction or board.start)
    if not auction.calls and any(_known_hand(board, seat) for seat in SEATS):
        while not _known_hand(board, auction.turn):
            auction = auction.call(PASS)
    return auction


def problem_on(board: Board, options: AuctionOptions) -> BiddingProblem:
    auction = _auction_on(board, options)
    if auction.is_over:
        raise BridgeError("the auction is over, so there is no call to make. `bridge why` explains it")
    if hand := _known_hand(board, auction.turn):
        return BiddingProblem(hand, auction)
    raise BridgeError(
        f"it is {auction.turn.word}'s turn, with {auction.dealer.word} as dealer, but that hand is not given. "
        "--dealer and --auction change the calls"
    )
