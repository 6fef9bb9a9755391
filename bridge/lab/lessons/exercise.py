"""One board of a lesson."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

import attrs

from bridge.bidding import Bidder, english
from bridge.lab.practice import Practice
from bridge.model import Auction, Call, Card, Game, Hand


class Answer(NamedTuple):
    is_right: bool
    reason: str


class PlayProblem(NamedTuple):
    game: Game
    """Up to the card in question."""
    question: str
    key: Card
    explanation: str
    answers: Mapping[Card, Answer]
    """For each legal card."""


@attrs.frozen
class Exercise:
    """It asks for the call after the practice's lead-in, unless it has a `problem` of play."""

    practice: Practice
    problem: PlayProblem | None = None
    remark: str = ""
    """Why the hand does not make the call that it nearly fits."""
    commentary: tuple[str, ...] = ()
    """A teacher's own paragraphs."""
    notes: Mapping[int, str] = attrs.field(factory=dict)
    """A teacher's own reasons, by a call's place in the auction."""
    number: int | str | None = None
    """The board's, if it came with one."""
    is_own: bool = False
    """It is the teacher's own board, whose whole auction is asked for."""


def why_not(bidder: Bidder, before: Auction, call: Call, hand: Hand) -> str:
    """For a student, who has no use for the places of rules, and has just been told what the right call is for."""
    objection = bidder.why_not(before, call, hand).objection
    words = english.why_not(objection, cite=False)
    return words.removesuffix(f" {objection.winner.purpose.rstrip('.')}.") if objection.winner else words
