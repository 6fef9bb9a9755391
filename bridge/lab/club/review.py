"""One pair's session, board by board."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import Any

import attrs

from bridge.bidding import Bidder
from bridge.lab.club.blame import Loss, loss_of
from bridge.lab.club.session import Pair, Session, Sitting
from bridge.lab.review import Review, review_board
from bridge.model import Contract, Scoring, Side, north_south_score

_SECOND_LOOKS = 3


@attrs.frozen
class BoardReview:
    sitting: Sitting
    earned: float | None
    """A percentage, or cross-IMPs."""
    review: Review | None
    """Of the deal, if the record has the cards."""
    robots_earn: float | None
    loss: Loss | None = None
    finding: str = ""

    @property
    def is_declaring(self) -> bool | None:
        contract = self.sitting.result.contract
        return None if contract is None else contract.declarer.side is self.sitting.side

    @property
    def field(self) -> list[tuple[tuple[Contract | None, int | None, int], int]]:
        """Each contract with its tricks and North-South's score, and how many tables had it. The pair's best first."""
        counts: Counter[tuple[Contract | None, int | None, int]] = Counter()
        for each in self.sitting.traveller.results:
            if each.score is not None:
                counts[each.contract, each.tricks, each.score] += each.tables
        return sorted(counts.items(), key=lambda item: item[0][2], reverse=self.sitting.side is Side.NS)


@attrs.frozen
class PairReview:
    session: Session
    pair: Pair
    boards: tuple[BoardReview, ...]

    def average(self, as_declarer: bool | None = None) -> float | None:
        """Over all the boards, or those on which the pair declared or defended."""
        chosen = [each.sitting for each in self.boards if as_declarer in (None, each.is_declaring)]
        return self.session.average(chosen)

    @property
    def second_looks(self) -> list[BoardReview]:
        """The worst of those that the pair could have done something about."""
        own = [each for each in self.boards if each.loss not in (None, Loss.OPPONENTS)]
        return sorted(own, key=lambda each: each.earned or 0)[:_SECOND_LOOKS]

    def board_json(self, board: BoardReview) -> dict[str, Any]:
        record = board.review.to_json() if board.review else {"board": board.sitting.board.number}
        own = {"side": board.sitting.side.name, self._unit: _rounded(board.earned)}
        own |= {f"robots_{self._unit}": _rounded(board.robots_earn), "lost": board.loss, "finding": board.finding}
        return record | {"field": self.session.field_json(board.sitting.traveller), "pair": own}

    def to_json(self) -> dict[str, Any]:
        return {
            "pair": self.pair.label,
            "names": self.session.names[self.pair] or None,
            self._unit: _rounded(self.average()),
            "as_declarer": _rounded(self.average(as_declarer=True)),
            "as_defender": _rounded(self.average(as_declarer=False)),
            "second_look": [each.sitting.board.number for each in self.second_looks],
        }

    @property
    def _unit(self) -> str:
        return "percent" if self.session.scoring is Scoring.MATCHPOINTS else "cross_imps"


def _rounded(figure: float | None) -> float | None:
    return None if figure is None else round(figure, 2)


def review_pair(session: Session, pair: Pair, bidder: Bidder, sittings: Iterable[Sitting]) -> PairReview:
    """`sittings` are those of the pair's that are wanted."""
    return PairReview(session, pair, tuple(_reviewed(session, each, bidder) for each in sittings))


def _reviewed(session: Session, sitting: Sitting, bidder: Bidder) -> BoardReview:
    review = review_board(sitting.board, bidder, scoring=session.scoring) if sitting.board.deal else None
    score = robots_score(review) if review else None
    robots_earn = None if score is None else session.worth(sitting, score)
    loss = loss_of(session, sitting, review.table if review else None)
    return BoardReview(sitting, session.earned(sitting), review, robots_earn, *(loss or ()))


def robots_score(review: Review) -> int | None:
    """North-South's, double dummy, with the system in all four seats."""
    contract = review.system_auction.contract
    if contract is None or review.table is None:
        return None if contract else 0
    return north_south_score(contract, review.table[contract.declarer, contract.strain], review.system_auction.vul)
