"""A match's result in words, as an HTML page, and as boards for a PBN file."""

from __future__ import annotations

from collections.abc import Iterator
from functools import reduce
from math import floor, log10
from typing import NamedTuple

import attrs

from bridge.formats import Board, Comment, Tag
from bridge.lab.match.scoring import MatchResult, RuleScore, Swing, as_percent
from bridge.lab.pages import render
from bridge.model import SEATS, Game, Scoring

_WIDTH, _HEIGHT = 640, 220


def headline(result: MatchResult) -> str:
    a, b = result.names
    if result.scoring is Scoring.MATCHPOINTS:
        ends = [min(max(as_percent(end), 0), 100) for end in result.interval or ()]
        interval = " (95% interval {:.1f}% to {:.1f}%)".format(*ends) if result.interval else ""
        return f"{a} against {b}: {as_percent(result.total.mean):.1f}% at board-a-match{interval}."
    interval = " (95% interval {:+.2f} to {:+.2f})".format(*result.interval) if result.interval else ""
    return f"{a} against {b}: {result.total.mean:+.2f} IMPs a board{interval}."


def verdict(result: MatchResult) -> str:
    a, b = result.names
    if not (result.different_contracts or result.won or result.lost):
        return "Both sides reached the same contract on every board."
    low, high = result.interval or (-1, 1)
    if low > 0 or high < 0:
        return f"{a if low > 0 else b} is the stronger."
    return "Too close to call: four times as many boards would halve the interval."


def counts(result: MatchResult) -> str:
    boards = result.total.boards
    how = f"played out at the {result.play} level" if result.play else "scored double dummy"
    unit = result.unit.removesuffix("s") if result.won == 1 else result.unit
    return (
        f"{boards:,} board{'s' * (boards != 1)}, {how}: {result.won:,} {unit} to {result.lost:,}. "
        f"The auctions differed on {result.different_auctions:,}, and the contracts on {result.different_contracts:,}."
    )


def extremes(rules: tuple[RuleScore, ...], count: int) -> list[RuleScore]:
    """The rules that won the most, then those that lost the most."""
    return [each for each in rules[:count] if each.imps > 0] + [each for each in rules[-count:] if each.imps < 0]


def gain(result: MatchResult, swing: Swing) -> str:
    if result.scoring is Scoring.MATCHPOINTS:
        return f"Won by {result.names[swing.imps < 0]}"
    return f"{abs(swing.imps)} IMP{'s' * (abs(swing.imps) != 1)} to {result.names[swing.imps < 0]}"


def swing_boards(result: MatchResult) -> Iterator[Board]:
    """Each swing twice, in the open room and the closed, with its reasons as notes."""
    for swing in result.swings:
        for table, played in enumerate(swing.tables):
            game = Game(swing.game.deal, played.auction)
            game = reduce(Game.play_card, played.cards.split(), game)
            game = game if game.is_over or played.tricks is None else game.claim(played.tricks)
            yield attrs.evolve(
                Board.of(game, swing.number).explained(made.reason for made in played.calls),
                players=tuple(result.names[seat.side ^ table] for seat in SEATS),
                tags=(
                    Tag("Scoring", "IMP" if result.scoring is Scoring.IMPS else "BAM"),
                    Tag("Room", ("Open", "Closed")[table]),
                ),
                comments=(Comment(f"{gain(result, swing)}.{'' if result.play else ' The tricks are double dummy.'}"),),
            )


class _Chart(NamedTuple):
    """The running total of IMPs, in the coordinates of a drawing."""

    line: str
    band: str
    """The outline of its 95% interval."""
    rows: list[tuple[float, int]]
    columns: list[tuple[float, int]]
    width: int = _WIDTH
    height: int = _HEIGHT


def _chart(result: MatchResult) -> _Chart:
    points = [(0, 0, 0.0)]
    points += [(s.boards, s.imps, (s.margin or 0) * s.boards if s.boards > 4 else 0) for s in result.running]
    low = min(-1, *(imps - margin for _, imps, margin in points))
    high = max(1, *(imps + margin for _, imps, margin in points))

    def x(boards: float) -> float:
        return round(boards / result.total.boards * _WIDTH, 1)

    def y(imps: float) -> float:
        return round((high - imps) / (high - low) * _HEIGHT, 1)

    def edge(side: int) -> list[str]:
        return [f"{x(boards)},{y(imps + side * margin)}" for boards, imps, margin in points]

    rows = [(y(imps), imps) for imps in _ticks(low, high)]
    columns = [(x(boards), boards) for boards in _ticks(0, result.total.boards)]
    return _Chart(" ".join(edge(0)), " ".join(edge(1) + edge(-1)[::-1]), rows, columns)


def _ticks(low: float, high: float) -> range:
    """Round numbers between the two, about five of them."""
    rough = max((high - low) / 6, 1)
    unit = 10 ** floor(log10(rough))
    step = next(unit * times for times in (1, 2, 5, 10) if unit * times >= rough)
    return range(-floor(-low / step) * step, floor(high) + 1, step)


def match_page(result: MatchResult) -> str:
    """One page that needs no other file and runs no script."""
    return render(
        __package__,
        "match.html",
        result=result,
        summary=(headline(result), verdict(result), counts(result)),
        chart=_chart(result),
        rules=[extremes(rules, 10) for rules in result.rules],
        gain=gain,
    )
