"""Declarer's plan, in words: the count, the first trick, the line in its order, what it comes to, and the danger."""

from typing import Any

import attrs

from bridge.model import Strain, View, expect
from bridge.play.arguments import BidderOrSystem, bidder_for
from bridge.play.english import counted
from bridge.play.explain.line.clues import clues
from bridge.play.explain.line.dangers import danger_of
from bridge.play.explain.line.first_trick import first_trick
from bridge.play.explain.line.outcome import outcome
from bridge.play.explain.line.reserves import other_chances
from bridge.play.explain.line.story import Story
from bridge.play.planning.position import Position
from bridge.play.planning.standing import Course, standing
from bridge.play.planning.steps import Job, Line

_LAYOUTS = 80
"""Enough to show what usually happens, and a danger that comes up one time in eight."""


@attrs.frozen
class Plan:
    """Tricks are those still to be played. `str` gives the whole plan as a few sentences."""

    needed: int
    sure: int
    """The top tricks."""
    losers: int | None
    """In the hand with the longer trumps, if the suits break normally; None at notrump."""
    sources: tuple[str, ...]
    """Ways to more tricks, in the order in which they are tried."""
    danger: str
    text: str
    steps: tuple[str, ...] = ()
    """The whole line."""

    def to_json(self) -> dict[str, Any]:
        return {**attrs.asdict(self), "sources": list(self.sources), "steps": list(self.steps)}

    def __str__(self) -> str:
        return self.text


def declarer_plan(view: View, bidder: BidderOrSystem = None) -> Plan | None:
    """The plan as of the start of this trick, or None unless this is declarer's view of an unfinished play."""
    play = expect(view, View, "a View, like game.view(seat)").play
    bidder = bidder_for(bidder)
    if play is None or view.dummy is None or not play.has_begun or play.is_over:
        return None
    if view.seat is not play.contract.declarer:
        return None
    course = Course(play.contract, view.auction, (view.hand.mask, view.dummy.mask), play.cards, bidder)
    course = course.at_trick(len(play.tricks))
    position, line, news = standing(course)
    story = _story(course, position, line)
    steps = tuple(told.text + told.entry for told in story.steps)
    danger = danger_of(story)
    start = [_count(position), news and f"{news}, which changes the plan.", clues(story, view.auction)]
    end = [outcome(story), other_chances(story), danger and f"The danger: {danger}."]
    text = " ".join(filter(None, [*start, first_trick(story), _in_order(steps), *end]))
    sources = tuple(told.step.aim for told in story.steps if told.step and told.step.job is not Job.DRAW)
    losers = None if position.is_notrump else sum(position.losers.values())
    return Plan(position.needed, _top_tricks(position), losers, sources, danger, text, steps)


def _story(course: Course, position: Position, line: Line) -> Story:
    """With no chance on ordinary layouts, declarer hopes that the cards lie well, or even that the auction misleads."""
    story = Story(position, line, course.sample(_LAYOUTS))
    if story.goal >= position.needed or position.spare < 0:
        return story
    for heeds_the_auction in (True, False):
        hopeful = Story(position, line, course.sample(_LAYOUTS, True, heeds_the_auction))
        if hopeful.goal >= position.needed:
            hopeful.chance = min(hopeful.chance, story.chance)
            return hopeful
    return story


def _top_tricks(position: Position) -> int:
    return min(sum(position.sure.values()), position.tricks_left)


def _count(position: Position) -> str:
    sure = _top_tricks(position)
    short = position.needed - sure
    if not position.needed or position.spare < 0:
        verdict = "cannot be made now" if position.needed else "is made"
        return f"The contract {verdict}, with {counted(sure, 'top trick') if sure else 'no top trick'} to come."
    needs = f"Needs {counted(position.needed, 'more trick' if position.gone else 'trick')}"
    tops = _by_suit(position.sure) if sure == sum(position.sure.values()) else ""
    is_cut_off = any(position.suits[suit].sure > count for suit, count in position.sure.items())
    where = "on top that can be reached at once" if is_cut_off else "on top"
    return f"{needs}, and has {sure or 'none'} {where}{tops}{f', so {short} must be found' * (short > 0)}."


def _by_suit(counts: dict[Strain, int]) -> str:
    found = [f"{count} in {suit.word}" for suit, count in counts.items() if count]
    return f" ({', '.join(found)})" if found else ""


def _in_order(steps: tuple[str, ...]) -> str:
    if len(steps) < 2:
        return "".join(f"{step[0].upper()}{step[1:]}." for step in steps)
    first, *middle, last = steps
    sentences = [f"First {first}.", *(f"Then {step}." for step in middle), f"{'Last,' if middle else 'Then'} {last}."]
    return " ".join(sentences)
