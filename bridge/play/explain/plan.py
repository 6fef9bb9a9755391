"""Declarer's plan, in words: the count, the first trick, the line in its order, what it comes to, and the danger."""

from typing import Any

import attrs

from bridge.model import Strain, View, expect
from bridge.play.arguments import BidderOrSystem, bidder_for
from bridge.play.english import counted, listed
from bridge.play.explain.line.dangers import dangers
from bridge.play.explain.line.first_trick import first_trick
from bridge.play.explain.line.steps import FOR_EXTRA_TRICKS
from bridge.play.explain.line.story import SAFE, Story, tally
from bridge.play.planning.position import Position
from bridge.play.planning.standing import Course, standing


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
    story = Story(position, line, course.sample())
    steps = tuple(told.text for told in story.steps)
    danger = "; and ".join(dangers(story)[:2])
    sentences = [_count(position), news and f"{news}, which changes the plan.", first_trick(story), _in_order(steps)]
    text = " ".join(filter(None, [*sentences, _outcome(story), danger and f"The danger: {danger}."]))
    sources = tuple(told.source for told in story.steps if told.source)
    losers = None if position.is_notrump else sum(position.losers.values())
    return Plan(position.needed, _top_tricks(position), losers, sources, danger, text, steps)


def _top_tricks(position: Position) -> int:
    return min(sum(position.sure.values()), position.tricks_left)


def _count(position: Position) -> str:
    sure, losers, short = _top_tricks(position), sum(position.losers.values()), position.shortfall
    if not position.needed or position.spare < 0:
        verdict = "cannot be made now" if position.needed else "is made"
        return f"The contract {verdict}, with {counted(sure, 'top trick') if sure else 'no top trick'} to come."
    needs = f"Needs {counted(position.needed, 'more trick' if position.gone else 'trick')}"
    if position.is_notrump:
        tops = _by_suit(position.sure) if sure == sum(position.sure.values()) else ""
        return f"{needs}, and has {sure or 'none'} on top{tops}{f', so {short} must be found' * (short > 0)}."
    whose = "dummy" if position.main is position.contract.dummy else "declarer's hand"
    has = f"{whose} has {counted(losers, 'loser') if losers else 'no loser'}{_by_suit(position.losers)}"
    too_many = f": {short} too many" if short > 0 else ""
    return f"{needs}, so can lose {position.spare or 'none'}. With normal breaks and no finesse, {has}{too_many}."


def _by_suit(counts: dict[Strain, int]) -> str:
    found = [f"{count} in {suit.word}" for suit, count in counts.items() if count]
    return f" ({', '.join(found)})" if found else ""


def _in_order(steps: tuple[str, ...]) -> str:
    if len(steps) < 2:
        return "".join(f"{step[0].upper()}{step[1:]}." for step in steps)
    first, *middle, last = steps
    sentences = [f"First {first}.", *(f"Then {step}." for step in middle), f"{'Last,' if middle else 'Then'} {last}."]
    return " ".join(sentence.replace(f" {FOR_EXTRA_TRICKS}", f", {FOR_EXTRA_TRICKS}") for sentence in sentences)


def _outcome(story: Story) -> str:
    position, won = story.position, story.typical.won
    if not won or not position.needed or position.spare < 0:
        return ""
    counts = tally(position, story.typical)
    parts = listed([counted(count, name) + where for (name, where), count in counts.items()])
    winners = sum(counts.values())
    total = f"{counted(won, 'trick')} ({parts})"
    if won < position.needed:
        total = total if winners == won else f"{counted(won, 'trick')}, as the defenders get theirs first"
        return f"That comes to {total}: for the contract, the cards must lie very well or the defenders must slip."
    total = total if winners == won else f"more than enough winners ({parts})"
    is_sure = story.chance >= SAFE and all(told.chance >= SAFE or not told.source for told in story.steps)
    return f"{'That' if is_sure else 'If all goes well, that'} comes to {total}."
