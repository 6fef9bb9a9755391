"""A pair's session in words, and as a page."""

from collections.abc import Iterable, Iterator

from bridge.lab.club.blame import AVERAGE
from bridge.lab.club.review import BoardReview, PairReview, robots_score
from bridge.lab.club.session import Pair, Session
from bridge.lab.pages import render
from bridge.model import Contract, Scoring, Side

_FULL_BAR = {Scoring.MATCHPOINTS: 50, Scoring.IMPS: 12}
"""How far from average fills half of the chart."""


def figure(worth: float | None, scoring: Scoring) -> str:
    if worth is None:
        return "no score"
    return f"{worth:.1f}%" if scoring is Scoring.MATCHPOINTS else f"{worth:+z.1f} IMPs"


def outcome(contract: Contract | None, tricks: int | None, score: int | None, side: Side) -> str:
    """With the side's own score."""
    if score is None:
        return "an adjusted score, or not played"
    points = f"{score if side is Side.NS else -score:+}"
    if contract is None:
        return points if score else "passed out"
    if tricks is None:
        return f"{contract.pretty}, {points}"
    over = tricks - contract.target
    result = f"{-over} down" if over < 0 else f"made with {over} over" if over else "made"
    return f"{contract.pretty}, {result}, {points}"


def heading(board: BoardReview, scoring: Scoring) -> str:
    direction = "North-South" if board.sitting.side is Side.NS else "East-West"
    return f"Board {board.sitting.board.number}, {direction}: {figure(board.earned, scoring)}"


def facts(board: BoardReview, scoring: Scoring) -> Iterator[tuple[str, str]]:
    """Each with its label. A further line of one has none."""
    result, side, review = board.sitting.result, board.sitting.side, board.review
    yield "Your table", outcome(result.contract, result.tricks, result.score, side)
    for place, (each, tables) in enumerate(board.field):
        yield "" if place else "The field", f"{tables} at {outcome(*each, side)}"
    if review and review.par:
        contracts = _either(review.par.contracts) or "passed out"
        yield "Par", f"{contracts}, {review.par.score if side is Side.NS else -review.par.score:+}"
    if review and review.table:
        contract = review.system_auction.contract
        tricks = review.table[contract.declarer, contract.strain] if contract else None
        said = outcome(contract, tricks, robots_score(review), side)
        yield "Our robots", f"{said}, double dummy: {figure(board.robots_earn, scoring)}"
    if board.loss:
        yield "Lost", f"{board.loss.capitalize()}. {board.finding}"


def _either(contracts: Iterable[Contract]) -> str:
    """One that either partner can declare is named once: "3NT by North or South"."""
    declarers: dict[str, list[str]] = {}
    for contract in contracts:
        name, _, declarer = contract.pretty.partition(" by ")
        declarers.setdefault(name, []).append(declarer)
    return ", or ".join(f"{name} by {' or '.join(seats)}" for name, seats in declarers.items())


def totals(review: PairReview) -> Iterator[tuple[str, str]]:
    for label, as_declarer in (("The session", None), ("As declarer", True), ("As defender", False)):
        count = sum(as_declarer in (None, each.is_declaring) for each in review.boards)
        if count:
            average = figure(review.average(as_declarer), review.session.scoring)
            yield label, f"{average}, on {count} board{'s' * (count > 1)}"
    for place, each in enumerate(review.second_looks):
        worth = figure(each.earned, review.session.scoring)
        yield "" if place else "Look again", f"Board {each.sitting.board.number}: {worth}, lost {each.loss}"


def ranking(session: Session) -> list[tuple[Pair, str]]:
    """Each pair and its figure, the best first."""
    averages = {pair: session.average(sittings) for pair, sittings in session.sittings.items()}
    scored = {pair: average for pair, average in averages.items() if average is not None}
    order = sorted(scored, key=lambda pair: (pair.section, pair.direction != "NS", -scored[pair]))
    return [(pair, figure(scored[pair], session.scoring)) for pair in order]


def bar(board: BoardReview, scoring: Scoring) -> float:
    """From -1 for a bottom to 1 for a top."""
    above = 0 if board.earned is None else board.earned - AVERAGE[scoring]
    return max(-1.0, min(1.0, above / _FULL_BAR[scoring]))


def club_page(review: PairReview) -> str:
    """One page that needs no other file and runs no script."""
    scoring = review.session.scoring
    boards = [
        {
            "review": each,
            "heading": heading(each, scoring),
            "facts": list(facts(each, scoring)),
            "bar": bar(each, scoring),
        }
        for each in review.boards
    ]
    title = review.session.title(review.pair)
    return render(__package__, "club.html", title=title, totals=list(totals(review)), boards=boards)
