"""The steps that a teacher would consider, each with a handicap for being the less usual way."""

from __future__ import annotations

from collections.abc import Iterator

import attrs

from bridge.model import SUITS_DOWN, Strain
from bridge.play.bits import bit, lowest
from bridge.play.planning.holding import LONG, Holding
from bridge.play.planning.manners import MUCH_WORSE, UNUSUAL, WORTH_TRYING, manners, promise
from bridge.play.planning.position import Position
from bridge.play.planning.rehearsing.progress import is_unfinished
from bridge.play.planning.steps import Job, Step

_MOST_RUFFS = 3
_FEW_OUT = 4
_LONG_HAND = 0.06
"""A ruff in the long trump hand is no extra trick, so it has to show that it gains."""


def proposals(position: Position) -> dict[Step, float]:
    """The suit that promises most comes first, and in each suit the most natural step."""
    position = _with_the_lead_gone(position)
    sight, found = position.sight(position.main), dict[Step, float]()
    for suit in sorted(SUITS_DOWN, key=lambda suit: -promise(position, suit)):
        steps = _in_trumps(position) if suit is position.trump else _in_a_side_suit(position, suit)
        found |= {step: handicap for step, handicap in steps if is_unfinished(sight, step)}
    return found


def _with_the_lead_gone(position: Position) -> Position:
    """Their card no longer stands in the way. If nothing beats it, a small card goes from each hand as well."""
    led = position.led
    if led is None:
        return position
    cards, gone = position.suits[led.suit], bit(led.rank)
    if gone > cards.ours:
        gone |= lowest(cards.here) | lowest(cards.there)
    return attrs.evolve(position, gone=position.gone | gone << 13 * led.suit)


def _in_trumps(position: Position) -> Iterator[tuple[Step, float]]:
    """A round is ducked only with the ace as the one top card, to keep control.

    If a trump can be spared, the ace and king may be played in place of a finesse, for fear of a ruff. Weak trumps are
    not drawn at all if a defender must have more.
    """
    trumps = position.suits[position.trump]
    tops, is_outnumbered = trumps.tops, trumps.length < trumps.rounds_to_draw and trumps.tops < trumps.length - 1
    for step, loss in () if is_outnumbered else manners(position, position.trump):
        is_safety_play = step.leader is None and tops > 1 and position.shortfall <= 0
        handicap = min(loss, UNUSUAL / 3) if is_safety_play else loss
        if handicap < MUCH_WORSE and (not step.ducks or tops == 1):
            yield step._replace(job=Job.DRAW), handicap


def _in_a_side_suit(position: Position, suit: Strain) -> Iterator[tuple[Step, float]]:
    cards, ways = position.suits[suit], list(manners(position, suit))
    sound = [way for way in ways if way[1] < MUCH_WORSE]
    direct = [way for way in sound if way[0].leader is not None or not _has_to_be_ruffed_out(position, cards)]
    if promise(position, suit) > WORTH_TRYING:
        yield from direct
        if position.is_notrump:  # A test for an even break, which gives up nothing.
            yield Step(Job.SET_UP, suit, leaves=cards.length - cards.sure), UNUSUAL
    if not position.is_notrump:
        yield from _discards(position, suit, direct)
        yield from _ruffs(position, suit, ways)


def _has_to_be_ruffed_out(position: Position, cards: Holding) -> bool:
    """With KJ832 opposite a singleton, the tricks are not given up but ruffed."""
    losses = cards.length - cards.with_an_even_break
    is_ragged = cards.with_no_break <= cards.sure and losses > max(cards.held, 1)
    return not position.is_notrump and cards.opposite > max(cards.held, 1) and is_ragged


def _discards(position: Position, suit: Strain, ways: list[tuple[Step, float]]) -> Iterator[tuple[Step, float]]:
    """On the top cards alone, or on whatever can be set up."""
    cards = position.suits[suit]
    rounds = cards.sure + promise(position, suit) + (not cards.tops)
    if cards.opposite < cards.sure <= cards.held and position.suits[position.trump].opposite > _MOST_RUFFS:
        yield Step(Job.DISCARD, suit, leaves=cards.length - cards.sure), UNUSUAL  # The short hand may then ruff.
    if cards.opposite <= cards.held or rounds <= cards.held + WORTH_TRYING:
        return
    if cards.held < cards.sure < cards.length:
        yield Step(Job.DISCARD, suit, leaves=cards.length - cards.sure), 0
    for step, handicap in ways:
        if not step.ducks:
            yield step._replace(job=Job.DISCARD), handicap + UNUSUAL / 3


def _ruffs(position: Position, suit: Strain, ways: list[tuple[Step, float]]) -> Iterator[tuple[Step, float]]:
    """In the short trump hand, all the losers or only some. In the long one, to set up a suit or with equal trumps."""
    cards, trumps = position.suits[suit], position.suits[position.trump]
    may_ruff_in_main = cards.opposite > cards.held and (cards.opposite >= LONG or trumps.opposite == trumps.held)
    plain = {step: loss for step, loss in ways if step.leader is None or _is_plain_finesse(position, step)}
    for step, loss in plain.items():
        has_a_choice = min(cards.held, cards.opposite) > 1  # With a singleton, ruffs are enough.
        handicap = min(loss - min(plain.values()), MUCH_WORSE) * has_a_choice
        ruff = step._replace(job=Job.RUFF, ruffer=position.main.partner)
        for leaves in range(min(_losers_to_ruff(cards), _MOST_RUFFS)):
            yield ruff._replace(leaves=leaves), handicap / 2 + UNUSUAL / 4 * leaves
        if may_ruff_in_main:
            long_hand = _LONG_HAND if trumps.held > trumps.opposite else _LONG_HAND / 2
            yield ruff._replace(ruffer=position.main), handicap / 2 + long_hand


def _is_plain_finesse(position: Position, step: Step) -> bool:
    """Against one card, and not where an honour in each hand can force it out."""
    assert step.leader is not None
    cards = position.sight(step.leader).suits[step.suit]
    plan = step.way.finesse(cards)
    if plan is None or step.suit is position.attacked or cards.tops > 1:
        return False
    card = plan.best
    return cards.above(card) == 1 and bool(cards.catches(plan) or not cards.equals(card) & cards.here)


def _losers_to_ruff(cards: Holding) -> int:
    """The main hand's small cards beyond the other's length, unless they will be good anyway, as with nine cards."""
    extra = cards.held - cards.opposite
    late_winners = cards.with_an_even_break - cards.from_the_top((cards.missing + 1) // 2, cards.opposite)
    if extra <= 0 or (late_winners >= extra and cards.missing <= _FEW_OUT):
        return 0
    return min(cards.held - max(cards.opposite, cards.tops), (cards.here & ~cards.masters).bit_count())
