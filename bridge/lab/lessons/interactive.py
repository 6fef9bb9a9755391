"""One page that needs no server. Every answer is worked out here, and the page's script only shows them."""

from __future__ import annotations

import base64
import hashlib
from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files
from typing import Any

from markupsafe import Markup

from bridge.bidding import Bidder
from bridge.lab.lessons.exercise import Exercise, PlayProblem, why_not
from bridge.lab.lessons.printing import Explained, explained
from bridge.lab.pages import render
from bridge.model import PASS, SEATS, Auction, Seat

Json = dict[str, Any]


@cache
def _script() -> str:
    return files(__package__).joinpath("templates", "lesson.js").read_text("utf-8")


def content_policy() -> str:
    """The page may run its own script, and load nothing."""
    digest = base64.b64encode(hashlib.sha256(_script().encode()).digest()).decode()
    return f"default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{digest}'"


def lesson_page(
    exercises: Iterable[Exercise], bidder: Bidder, seat: Seat | None, title: str, remarks: Sequence[str]
) -> str:
    """Without a `seat`, the student sits where each exercise's call or card is."""
    boards = [_board(number, each, bidder, seat) for number, each in enumerate(exercises, 1)]
    facts = {"title": title, "remarks": remarks, "policy": content_policy(), "script": Markup(_script())}
    return render(__package__, "lesson.html", boards=boards, **facts)


def _board(number: int, exercise: Exercise, bidder: Bidder, seat: Seat | None) -> Json:
    whole, problem = explained(exercise, bidder), exercise.problem
    auction = whole.game.auction
    if problem:
        seat = problem.game.decider
    elif seat is None:
        seat = exercise.practice.lead_in.turn
    asked = [] if problem else _places_asked(exercise, auction, seat)
    return {
        "number": str(exercise.number or number),
        "dealer": auction.dealer,
        "vulnerable": [auction.vul.includes(each.side) for each in SEATS],
        "seat": seat,
        "hands": [list(map(str, hand)) for hand in whole.game.deal],
        "calls": [_call(exercise, whole, place, bidder, place in asked) for place in range(len(auction.calls))],
        "contract": whole.game.contract.pretty if whole.game.contract else "Passed out",
        "play": problem and _play(problem),
        "commentary": exercise.commentary,
    }


def _places_asked(exercise: Exercise, auction: Auction, seat: Seat) -> list[int]:
    """The call in question, and each later one that is not a routine pass. Failing those, the seat's first."""
    first = 0 if exercise.is_own else len(exercise.practice.lead_in.calls)
    own = [place for place, (caller, _) in enumerate(auction.turns()) if caller is seat]
    later = [place for place in own if place >= first] or own[:1]
    partners = [PASS, PASS, *auction.calls]
    is_new = not exercise.is_own
    return [
        place
        for place in later
        if auction.calls[place] != PASS or partners[place] != PASS or (is_new and place == later[0])
    ] or later[:1]


def _call(exercise: Exercise, whole: Explained, place: int, bidder: Bidder, is_asked: bool) -> Json:
    """`public` is what the student may be told while the hands are hidden."""
    game, before = whole.game, whole.game.auction.upto(place)
    call, public = game.auction.calls[place], bidder.explain(game.auction.upto(place + 1))
    hand = game.deal[before.turn]
    is_systems = bidder.call(hand, before) == call
    found: Json = {
        "call": str(call),
        "public": public.reason if is_systems else "",
        "alert": is_systems and public.artificial,
    }
    found["reason"] = whole.words[place]
    if is_asked:
        wrong = [other for other in before.legal_calls if other != call]
        found["wrong"] = {str(other): why_not(bidder, before, other, hand) if is_systems else "" for other in wrong}
        is_key = place == len(exercise.practice.lead_in.calls)
        found["remark"] = exercise.remark if is_key else ""
    return found


def _play(problem: PlayProblem) -> Json:
    game = problem.game
    assert game.play
    return {
        "question": problem.question,
        "turn": game.turn,
        "dummy": game.play.contract.dummy if game.play.has_begun else None,
        "played": [[seat, str(card)] for seat, card in game.play.turns()],
        "answers": {str(card): answer._asdict() for card, answer in problem.answers.items()},
        "explanation": problem.explanation,
    }
