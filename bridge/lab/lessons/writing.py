"""A set of exercises in the form that was asked for."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import IO

import attrs

from bridge.bidding import Bidder
from bridge.formats import Board, Comment, write_boards
from bridge.lab.lessons.exercise import Exercise
from bridge.lab.lessons.interactive import lesson_page
from bridge.lab.lessons.printing import Explained, deals_page, explained, play_quiz_page, problem_of, quiz_page, unbid
from bridge.model import BridgeError, Seat


@attrs.frozen(kw_only=True)
class Handout:
    bidder: Bidder
    form: str
    """`interactive`, `quiz`, `html` for the deals on a page, or the name of a format of boards."""
    title: str = ""
    seat: Seat | None = None
    """Who is asked. None leaves it to each exercise."""
    bid: bool = False
    passes: bool = False

    def write(self, exercises: Iterable[Exercise], stream: IO[str]) -> None:
        waiting = iter(exercises)
        if (first := next(waiting, None)) is None:
            raise BridgeError("there is no board with all 52 cards")
        every, title = chain([first], waiting), self.title or first.practice.topic
        if self.form == "interactive":
            stream.write(lesson_page(every, self.bidder, self.seat, title or "Bidding practice", [self._systems]))
        elif self.form == "quiz" and first.problem:
            stream.write(play_quiz_page([each.problem for each in every if each.problem], title, [self._systems]))
        elif self.form == "quiz":
            problems = (problem_of(each, self.bidder, self.seat, self.bid, self.passes) for each in every)
            stream.write(quiz_page(problems, title or "Your call", [self._systems]))
        elif self.form == "html":
            stream.write(deals_page(map(self._shown, every), title or "Practice deals", [self._systems]))
        else:
            write_boards(_boards(map(self._shown, every)), stream, self.form)

    def _shown(self, exercise: Exercise) -> Explained:
        """A problem of play needs its auction."""
        if self.bid or exercise.problem:
            return explained(exercise, self.bidder, self.passes)
        return Explained(unbid(exercise.practice), paragraphs=exercise.commentary, number=exercise.number)

    @property
    def _systems(self) -> str:
        ours, theirs = (system.name for system in self.bidder.systems)
        return f"Both sides play {ours}." if ours == theirs else f"North-South play {ours}, and East-West {theirs}."


def _boards(deals: Iterable[Explained]) -> Iterator[Board]:
    for number, each in enumerate(deals, 1):
        alerts = [place for place, reason in enumerate(each.reasons) if reason.artificial]
        board = Board.of(each.game, each.number or number).explained(each.words, alerts=alerts)
        yield attrs.evolve(board, comments=tuple(Comment(text, "Result") for text in each.paragraphs))
