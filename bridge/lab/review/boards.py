"""The review of one board, as data."""

from collections.abc import Collection
from functools import lru_cache
from itertools import zip_longest
from typing import Any

import attrs

from bridge.bidding import Bidder, System, english
from bridge.formats import Board
from bridge.formats.json_lines import partscore_json
from bridge.formats.travellers import table_rows
from bridge.lab.review.calls import CallReview, review_calls
from bridge.lab.review.cards import CardReview, review_cards
from bridge.model import SEATS, Auction, Contract, Deal, Game, Scoring, Seat, expect, imps
from bridge.play import Plan, card_meanings, declarer_plan
from bridge.solver import Limits, Par, TrickTable, has_kernel, par, trick_table

VERSION = 1
LIMITS = Limits(seconds=120)


@attrs.frozen
class Review:
    board: Board
    deal: Deal
    calls: tuple[CallReview, ...]
    system_auction: Auction
    """How the system bids the deal in all four seats."""
    cards: tuple[CardReview, ...]
    table: TrickTable | None
    """None, like `par`, where the solver's kernel is not installed; no card is judged then."""
    par: Par | None
    plan: Plan | None = None
    """Declarer's, when dummy came down."""
    meanings: tuple[str, ...] = ()
    """What each card played means by the defenders' agreements, if anything."""
    systems: tuple[System, ...] = ()
    """North-South's and East-West's."""

    @property
    def makeable(self) -> int | None:
        """Declarer's tricks in the contract played, double dummy."""
        contract = self.board.contract
        return self.table[contract.declarer, contract.strain] if contract and self.table else None

    @property
    def claim_gain(self) -> int:
        """How many more tricks declarer was given than best play would have taken from the last card recorded."""
        return self.board.tricks - self.cards[-1].tricks if self.cards and self.board.tricks is not None else 0

    @property
    def imps(self) -> int | None:
        """What North-South gained against par, if the result is known."""
        score = self.board.score
        return None if score is None or self.par is None else imps(score - self.par.score)

    @property
    def incomplete(self) -> str:
        """What the record lacks, as a sentence; empty if it has every call, and the cards up to a result."""
        board, count = self.board, len(self.calls)
        gaps = ["a part of it could not be read"] if board.is_damaged else []
        if not count:
            is_traveller = any(table_rows(board, "ScoreTable"))  # That is all that most clubs record.
            gaps += [] if board.passed_out or is_traveller else ["it has no auction"]
        elif board.auction and not board.auction.is_over:
            gaps.append(f"the auction stops after {count} call{'s' * (count > 1)}")
        if board.contract and not board.played:
            gaps.append("it has no play")
        elif board.contract and board.tricks is None:
            gaps.append(f"the play stops in trick {len(board.played) // 4 + 1}, with no result")
        return f"The record is incomplete: {english.listed(gaps)}." if gaps else ""

    def to_json(self) -> dict[str, Any]:
        board, contract = self.board, self.board.contract
        par_contracts = self.par.contracts if self.par else ()
        return {
            "board": board.number,
            "room": board.tag("Room"),
            "dealer": board.start.dealer.name,
            "vul": str(board.start.vul),
            **partscore_json(board.partscore),
            "deal": str(self.deal),
            "players": {seat.name: board.players[seat] or None for seat in SEATS},
            "contract": str(contract) if contract else "Pass" if board.passed_out else None,
            "declarer": contract and contract.declarer.name,
            "tricks": board.tricks,
            "score": board.score,
            "calls": [call.to_json() for call in self.calls],
            "system_auction": str(self.system_auction),
            "plan": self.plan and str(self.plan),
            "cards": [
                {**card.to_json(), "meaning": meaning or None}
                for card, meaning in zip_longest(self.cards, self.meanings[: len(self.cards)])
            ],
            "makeable": self.makeable,
            "claim_gain": self.claim_gain,
            "double_dummy": self.table and self.table.to_json(),
            "par": self.par and self.par.score,
            "par_contracts": [{"contract": str(each), "declarer": each.declarer.name} for each in par_contracts],
            "imps": self.imps,
            "problems": [problem.message for problem in board.problems],
            "incomplete": self.incomplete or None,
            "version": VERSION,
        }


@lru_cache(maxsize=64)
def _table(deal: Deal, limits: Limits) -> TrickTable:
    """Kept for the other tables that play the same board."""
    return trick_table(deal, limits=limits)


def _before_the_lead(contract: Contract, deal: Deal, auction: Auction) -> Game:
    """If the record's auction does not end in its contract, or there is none, one is made up."""
    if auction.is_over and auction.contract == contract:
        return Game(deal, auction)
    calls = f"{contract.level}{contract.strain} {('', 'X', 'X XX')[contract.doubled]} AP"
    return Game(deal, Auction(contract.declarer, auction.vul, calls, auction.partscore, auction.scoring))


def _plan_and_meanings(board: Board, deal: Deal, bidder: Bidder) -> tuple[Plan | None, tuple[str, ...]]:
    if not (contract := board.contract) or not board.played:
        return None, ()
    game = _before_the_lead(contract, deal, board.game.auction)
    plan = declarer_plan(game.play_card(board.played[0]).view(contract.declarer), bidder)
    return plan, tuple(card_meanings(game.auction, board.played, deal[contract.dummy], bidder))


def review_board(
    record: Board | Game | Deal | str,
    bidder: Bidder,
    *,
    limits: Limits = LIMITS,
    judgement: bool | Collection[Seat] = False,
    scoring: Scoring | str = Scoring.IMPS,
) -> Review:
    """Go through as much of the auction and the play as there is. All four hands must be known.

    Calls that are not the system's are always weighed by simulation, so `judgement` changes nothing.
    """
    expect(bidder, Bidder, 'a Bidder, like Bidder("sayc")')
    board = record if isinstance(record, Board) else Board.of(Game.coerce(record))
    game = board.game
    auction = game.auction.scored_by(scoring)
    deal, contract, start = game.deal, board.contract, auction.upto(0)
    calls = tuple(review_calls(deal, auction, bidder, board.call_notes))
    system_auction = bidder.bid(Game(deal, start)).auction
    taught = _plan_and_meanings(board, deal, bidder)
    if not has_kernel():
        return Review(board, deal, calls, system_auction, (), None, None, *taught, bidder.systems)
    table, cards = _table(deal, limits), []
    if contract:
        game, tricks = _before_the_lead(contract, deal, auction), table[contract.declarer, contract.strain]
        cards = list(review_cards(game, board.played, tricks, bidder, game.auction == auction, limits))
    best = par(table, start.dealer, start.vul)
    return Review(board, deal, calls, system_auction, tuple(cards), table, best, *taught, bidder.systems)
