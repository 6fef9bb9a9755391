"""The one danger worth naming, if there is one: it is plain from the cards, and it beats the line in the rehearsals."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, product

from bridge.model import SUITS_DOWN, Strain
from bridge.play.bits import highest
from bridge.play.english import counted
from bridge.play.explain.line.playout.tricks import Playout
from bridge.play.explain.line.story import Story

_OFTEN = 0.12
"""A mishap must come with defeat on this share of all the layouts."""
_OF_FAILURES = 0.4
"""And in this share of the defeats."""
_LONG_RUN = 3
"""The defenders have run a suit if they take so many tricks in it."""
_EARLY = 6
"""A ruff in the first so many tricks is a mishap. A later one is only the way that a bad hand ends."""


def danger_of(story: Story) -> str:
    position = story.position
    if not position.needed or position.spare < 0:
        return ""
    dangers = _at_notrump(story) if position.is_notrump else _against_trumps(story)
    return next(chain(_out_of_reach(story), dangers), "")


def _out_of_reach(story: Story) -> Iterator[str]:
    """A suit whose short hand runs out while it is forced, opposite a hand with no trump and no other top card."""
    position, playout = story.position, story.typical
    for seat, suit in product((position.main, position.main.partner), position.side_suits):
        sight = position.sight(seat)
        cards = sight.suits[suit]
        is_stranded = 0 < cards.opposite <= cards.above(highest(cards.ours)) < cards.held
        has_a_top_card = any(highest(sight.suits[each].here) > playout.unseen(each) for each in SUITS_DOWN)
        has_a_way_in = has_a_top_card or sight.trumps.here
        if is_stranded and story.account.tricks[suit] and not has_a_way_in and suit is not position.attacked:
            yield f"{position.name(seat)} has no sure entry for the {suit.word}"


def _is_fatal(story: Story, happens: Callable[[Playout], bool]) -> bool:
    goal = story.position.needed if story.position.is_notrump else story.goal
    defeats = [each for each in story.contests if each.won < goal]
    failures, fatal = len(defeats) / len(story.contests), sum(map(happens, defeats)) / len(story.contests)
    return fatal >= max(_OFTEN, _OF_FAILURES * failures)


def _at_notrump(story: Story) -> Iterator[str]:
    position = story.position
    for suit in dict.fromkeys([position.attacked, *SUITS_DOWN]):
        cards = position.suits[suit]
        if cards.missing <= cards.held + cards.opposite or not _is_fatal(story, partial(_is_run, suit=suit)):
            continue
        if suit is position.attacked:
            yield f"the defenders may run the {suit.word}" + " when they get in" * bool(cards.stoppers)
        elif not cards.stoppers:
            yield f"the defenders may switch to {suit.word}, where there is no sure stopper"


def _is_run(playout: Playout, suit: Strain) -> bool:
    return sum(each.suit is suit and not each.is_won for each in playout.records) >= _LONG_RUN


def _against_trumps(story: Story) -> Iterator[str]:
    position, trumps = story.position, story.position.suits[story.position.trump]
    quick = {suit: position.suits[suit].quick_losers for suit in SUITS_DOWN}
    quick[position.trump] = min(trumps.above(highest(trumps.ours)), trumps.length)
    if position.spare < sum(quick.values()):
        parts = ", ".join(f"{count} in {suit.word}" for suit, count in quick.items() if count)
        yield f"the defenders have {counted(sum(quick.values()), 'top trick')} ({parts}), if they take them in time"
    for suit in position.side_suits:
        if _is_fatal(story, partial(_is_ruffed, suit=suit, is_over=False)):
            yield f"a defender may ruff a {suit.word[:-1]} before trumps are drawn"
        if story.typical.extra_ruffs and _is_fatal(story, partial(_is_ruffed, suit=suit, is_over=True)):
            yield f"a {suit.word[:-1]} ruff may be overruffed"


def _is_ruffed(playout: Playout, suit: Strain, is_over: bool) -> bool:
    """By a defender: with `is_over`, above a ruff of the short trump hand."""
    position = playout.position
    theirs = [each for each in playout.records[:_EARLY] if each.suit is suit and each.is_ruff and not each.is_won]
    if is_over:
        return any(each.cards[position.main.partner][0] is position.trump for each in theirs)
    ours = position.main, position.main.partner
    return any(all(each.cards[seat][0] is not position.trump for seat in ours) for each in theirs)
