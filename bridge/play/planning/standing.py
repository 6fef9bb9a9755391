"""How the line stands at a trick: it is made when dummy comes down, and looked at again when there is news."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

import attrs
import numpy as np

from bridge.bidding import Bidder
from bridge.model import SEATS, SUITS, Auction, Card, Contract, Hand, View
from bridge.play.bits import bit
from bridge.play.heuristics.ranking import ranked
from bridge.play.planning.choosing import best_line, chance_of
from bridge.play.planning.luck import lucky_weights
from bridge.play.planning.position import Position
from bridge.play.planning.rehearsing.progress import is_unfinished
from bridge.play.planning.sample import balanced
from bridge.play.planning.steps import Line, Step
from bridge.play.public_facts import PublicFacts, public_history
from bridge.play.search.layouts import Layout, Layouts
from bridge.play.state import PlayState
from bridge.sampling import Weights, sampler_for

_LAYOUTS = 44
"""Enough to see that one line is clearly worse than another, in a tenth of a second."""
_LONG_SHOT = 0.15
"""A line that makes less often does so on too few of those layouts for them to show which line is the best."""
_SECOND_LOOK = 12
_WORTH_A_SECOND_LOOK = 8
"""With fewer tricks left, the steps that remain adapt to a bad break well enough."""
_POOL, _LIKELIEST = 400, 200
"""So many layouts are dealt, and the sample is taken from so many of them."""
LAST_TRICKS = 4
"""So near the end there is nothing left to put in order."""


class Standing(NamedTuple):
    position: Position
    line: Line
    news: str = ""
    """What has happened, if the next step is not the one that was due."""

    @property
    def next_step(self) -> Step | None:
        return next(iter(self.line.steps), None)


@attrs.frozen
class Course:
    """All that declarer knows of a deal, up to the start of a trick and any defender's lead to it."""

    contract: Contract
    auction: Auction
    dealt: tuple[int, int]
    """Declarer's thirteen cards and dummy's."""
    played: tuple[Card, ...]
    bidder: Bidder

    def at_trick(self, number: int) -> Course:
        """Counted from 0."""
        start = 4 * number
        leader = public_history(self.contract, self.dealt[1], self.played[:start])[-1].trick.leader
        return attrs.evolve(self, played=self.played[: start + (leader.side is not self.contract.declarer.side)])

    @property
    def facts(self) -> PublicFacts:
        return public_history(self.contract, self.dealt[1], self.played)[-1]

    @property
    def state(self) -> PlayState:
        """If it is declarer's turn."""
        hand, dummy = map(Hand, self.dealt)
        return PlayState(View.after(self.contract.declarer, hand, self.auction, dummy, self.played), self.bidder)

    def sample(self, count: int, is_lucky: bool = False, heeds_the_auction: bool = True) -> list[Layout]:
        """Layouts as the trick began, all as likely as each other. If `is_lucky`, the cards lie well on them."""
        pool, weights = self._pool(self.auction if heeds_the_auction else Auction())
        if is_lucky:
            weights = lucky_weights(Position.of(self.facts, self.dealt), pool, weights)
        return [pool[place] for place in balanced(np.array(pool)[:, self.contract.declarer.left], weights, count)]

    def _pool(self, auction: Auction) -> tuple[list[Layout], Weights]:
        """If declarer is to play, they are weighed by the leads and signals as well as the auction."""
        facts, rng, contract = self.facts, np.random.default_rng(0), self.contract
        if facts.is_defenders:
            own = dict(zip((contract.declarer, contract.dummy), self.dealt, strict=True))
            known = [facts.played[seat] | own.get(seat, 0) for seat in SEATS]
            voids = [{suit for suit in SUITS if (seat, suit) in facts.voids} for seat in SEATS]
            deals = sampler_for(self.bidder, auction, known, rng, voids).draw(_POOL)
            return (deals & ~facts.gone).tolist(), np.full(len(deals), 1 / len(deals))
        pool = Layouts(self.state, rng, _POOL, auction)
        layouts = pool.between(0, _LIKELIEST)
        for seat, card in facts.trick.turns():
            for layout in layouts:
                layout[seat] |= 1 << card.index
        return layouts, pool.weights(len(layouts))


@lru_cache(128)
def standing(course: Course) -> Standing:
    """The course is from `at_trick`."""
    position, number = Position.of(course.facts, course.dealt), len(course.played) // 4
    if not number:
        return Standing(position, _first_line(course, position))
    before, sight = standing(course.at_trick(number - 1)), position.sight(position.main)
    steps = tuple(step for step in before.line.steps if is_unfinished(sight, step))
    line = Line(steps, hold_up=before.line.hold_up)
    if position.leader.side is not position.main.side or position.tricks_left < _WORTH_A_SECOND_LOOK:
        return Standing(position, line)
    if not (news := _news(_last_lead(course, number), position, before.line)):
        return Standing(position, line)
    fresh = best_line(position, course.sample(_SECOND_LOOK), begun=line)
    has_changed = [step[:2] for step in fresh.steps[:1]] != [step[:2] for step in steps[:1]]
    return Standing(position, fresh, news if has_changed else "")


def _first_line(course: Course, position: Position) -> Line:
    """A long shot is planned again, for the layouts on which it has a chance."""
    card = next(ranked(course.state)).card
    usual = bit(card.rank) if card.suit is position.attacked else 0
    layouts = course.sample(_LAYOUTS)
    line = best_line(position, layouts, usual)
    if chance_of(position, layouts, line) >= _LONG_SHOT:
        return line
    return best_line(position, course.sample(_LAYOUTS, is_lucky=True), usual)


def _last_lead(course: Course, number: int) -> Position:
    """Where declarer last had the lead before this trick, or else where the plan was made."""
    earlier = (standing(course.at_trick(each)).position for each in reversed(range(number)))
    return next(each for each in earlier if each.leader.side is each.main.side or not each.gone)


def _news(before: Position, now: Position, line: Line) -> str:
    """A bad break in a suit that the line counts on."""
    for seat, suit in sorted(now.voids - before.voids):
        if now.suits[suit].missing > 1 and line.jobs[suit]:
            return f"{SEATS[seat].word} has shown out of {SUITS[suit].word}"
    return ""
