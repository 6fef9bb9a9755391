"""An analysis as tables of text, as CSV, and as a page with charts."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterator
from typing import NamedTuple

from bridge.lab.analysis.figures import Analysis, Figure
from bridge.lab.pages import render
from bridge.model import printable

INTERVALS = "Each figure has its 95% interval."
_WHOLE_NUMBERS = ("Score",)


class Row(NamedTuple):
    names: tuple[str, ...]
    """The subject; and with a split, the group and its number of deals."""
    figures: dict[str, Figure]


class Table(NamedTuple):
    title: str
    heads: tuple[str, ...]
    """Over the rows' names."""
    measures: list[str]
    rows: list[Row]

    @property
    def scales(self) -> dict[str, tuple[float, float]]:
        """From the least to the most that each column's charts have to show."""
        return {measure: self._scale(measure) for measure in self.measures}

    def _scale(self, measure: str) -> tuple[float, float]:
        figures = [row.figures[measure] for row in self.rows if measure in row.figures]
        ends = [end for figure in figures for end in figure.interval or [figure.value]]
        return min(0, *ends), max(0, *ends) or 1


def tables(analysis: Analysis) -> Iterator[Table]:
    """One for each question, and one more if it is split."""
    for question in dict.fromkeys(figure.question for figure in analysis.figures):
        figures = [figure for figure in analysis.figures if figure.question == question]
        measures = list(dict.fromkeys(figure.measure for figure in figures))
        yield Table(question, ("",), measures, _rows([each for each in figures if each.group is None]))
        if analysis.by is not None:
            rows = _rows([each for each in figures if each.group is not None])
            yield Table(f"{question}, by {analysis.by}", ("", analysis.by, "Deals"), measures, rows)


def _rows(figures: list[Figure]) -> list[Row]:
    """A subject's groups stand together, so that a trend can be seen."""
    subjects = list(dict.fromkeys(figure.subject for figure in figures))
    rows: dict[tuple[str, ...], dict[str, Figure]] = {}
    for figure in sorted(figures, key=lambda figure: subjects.index(figure.subject)):
        group = () if figure.group is None else (str(figure.group), f"{figure.deals:,}")
        rows.setdefault((figure.subject, *group), {})[figure.measure] = figure
    return [Row(*each) for each in rows.items()]


def number_text(figure: Figure, number: float) -> str:
    if figure.is_share:
        return f"{number:.1%}" if number == 0 or number >= 0.001 else f"{number:.3%}"
    if figure.measure.startswith("IMPs against"):
        return f"{number:+z.2f}"
    return f"{number:z.0f}" if figure.measure in _WHOLE_NUMBERS else f"{number:z.2f}"


def interval_text(figure: Figure) -> str:
    return " to ".join(number_text(figure, end) for end in figure.interval or ())


def as_text(analysis: Analysis) -> str:
    blocks = ["\n".join(_lines(table)) for table in tables(analysis)]
    remarks = "\n".join([*(f"{remark}." for remark in analysis.remarks), INTERVALS])
    return printable("\n\n".join([*blocks, remarks]) + "\n")


def _lines(table: Table) -> Iterator[str]:
    def cell(figure: Figure | None) -> str:
        if figure is None:
            return ""
        return number_text(figure, figure.value) + (f" ({interval_text(figure)})" if figure.interval else "")

    body = [[*row.names, *(cell(row.figures.get(measure)) for measure in table.measures)] for row in table.rows]
    grid = [[*table.heads, *table.measures], *body]
    widths = [max(map(len, column)) for column in zip(*grid, strict=True)]
    yield table.title
    for line in grid:
        yield "   ".join(text.ljust(width) for text, width in zip(line, widths, strict=True)).rstrip()


def as_csv(analysis: Analysis) -> str:
    stream = io.StringIO()
    writer = csv.writer(stream, lineterminator="\n")
    writer.writerow(["question", "subject", "measure", "group", "deals", "value", "low", "high"])
    for figure in analysis.figures:
        texts = map(_not_a_formula, (figure.question, figure.subject, figure.measure))
        numbers = [round(number, 6) for number in (figure.value, *(figure.interval or ()))]
        writer.writerow([*texts, figure.group, figure.deals, *numbers, *[None] * (3 - len(numbers))])
    return stream.getvalue()


def _not_a_formula(text: str) -> str:
    """A spreadsheet would work out `-north.hcp`. A plain negative number is harmless."""
    text = printable(" ".join(text.split()))
    is_formula = text.startswith(("=", "+", "-", "@")) and not text.removeprefix("-").isdigit()
    return f"'{text}" if is_formula else text


def as_page(analysis: Analysis) -> str:
    """One page that needs no other file and runs no script."""
    facts = {"remarks": analysis.remarks, "intervals": INTERVALS, "number": number_text, "interval": interval_text}
    return render(__package__, "analysis.html", tables=list(tables(analysis)), **facts)
