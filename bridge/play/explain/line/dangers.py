"""What goes wrong in the rehearsals that fail."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from itertools import takewhile

from bridge.model import SUITS_DOWN, Card, Seat, Strain
from bridge.play.bits import beating, bit, card_of, highest, lowest
from bridge.play.english import counted
from bridge.play.explain.line.facts import won_in
from bridge.play.explain.line.story import Story
from bridge.play.planning.holding import LONG
from bridge.play.planning.rehearsing.rehearsal import Record, Rehearsal
from bridge.play.planning.steps import Job

Mishap = tuple[str, Callable[[Rehearsal], bool]]

_ALWAYS = 0.99
_RARE = 0.035
"""A mishap must beat the line on at least this share of all the layouts."""
_OF_FAILURES = 0.25
"""And it must come up in this share of the failures."""
_LIFT = 0.2
"""And make failure this much likelier."""
_LONG_RUN = 3
"""The defenders have run a suit if they take so many tricks in it."""
_ONE_SIDED, _LIKELY = 0.8, 0.6
_OPENING, _MIDDLE_GAME = 5, 8
"""A trump lead matters in the first so many tricks, and a ruff in the second. Later ones are only the way it ends."""
_MAY_BREAK_BADLY = range(4, 7)
"""So many missing cards. With fewer there is little to fear, and with more, little to hope for."""


def dangers(story: Story) -> list[str]:
    """The worst first. If none stands out, it is the likeliest that there is."""
    failures = story.share(lambda each: each.won < story.goal)
    clear, slight = {}, {}
    for words, happens in _mishaps(story):
        often, fatal = story.share(happens), _fatal(story, happens)
        otherwise = (failures - fatal) / (1 - often) if often < _ALWAYS else 0
        if fatal >= max(_RARE, _OF_FAILURES * failures) and fatal / often >= otherwise + _LIFT:
            clear[words] = fatal - often * otherwise
        elif fatal >= _RARE and fatal / often > otherwise + _LIFT / 2:
            slight[words] = fatal - often * otherwise
    found = [*_top_tricks(story), *_long_trumps(story), *_worst_first(clear)]
    return found or [*_offside(story), *_worst_first(slight), *_the_race(story)][:1]


def _fatal(story: Story, happens: Callable[[Rehearsal], object]) -> float:
    return story.share(lambda each: each.won < story.goal and happens(each))


def _worst_first(costs: dict[str, float]) -> list[str]:
    return sorted(costs, key=costs.__getitem__, reverse=True)


def _the_race(story: Story) -> Iterator[str]:
    """At notrump, a line that must lose the lead has to be quick, even if it is nearly always quick enough."""
    position = story.position
    cards = position.suits[position.attacked]
    is_theirs = cards.stoppers and cards.length < LONG and cards.missing > cards.held + cards.opposite
    loses_the_lead = any(each.lead and each.lead.step and not each.counts for each in story.typical.records)
    if not (position.is_notrump and position.shortfall > 0 and loses_the_lead):
        return
    for suit in position.side_suits:
        if not position.suits[suit].stoppers:
            yield f"the {suit.word} have no sure stopper"
    if is_theirs:
        yield f"the defenders may go on with {position.attacked.word}, so lose the lead while there are stoppers"


def _offside(story: Story) -> list[str]:
    """The cards that beat the contract by lying behind a finesse."""
    found, told = {}, [each.suit for each in story.steps if each.finesses and each.suit is not story.position.attacked]
    for step in story.line.steps if story.goal == story.position.needed else ():
        if step.leader is None or step.suit not in told:
            continue
        cards, behind = story.position.sight(step.leader).suits[step.suit], step.leader.right
        if plan := step.way.finesse(cards):
            card = card_of(step.suit, lowest(beating(cards.out, max(plan.led, plan.third))))
            fatal = _fatal(story, partial(_has, seat=behind, card=card))
            if fatal >= max(_RARE, _LIKELY * story.holds(behind, card)):
                found[f"there is little to fall back on if {behind.word} has the {card.pretty}"] = fatal
    return _worst_first(found)


def _top_tricks(story: Story) -> Iterator[str]:
    position = story.position
    if position.is_notrump:
        return
    quick = {}
    for suit in SUITS_DOWN:
        cards = position.suits[suit]
        rounds = cards.length if suit is position.trump else min(cards.held, cards.opposite)
        quick[suit] = min(cards.above(highest(cards.ours)), rounds)
    if 0 <= position.spare < sum(quick.values()):
        parts = ", ".join(f"{count} in {suit.word}" for suit, count in quick.items() if count)
        yield f"the defenders have {counted(sum(quick.values()), 'top trick')} ({parts}), if they take them in time"


def _long_trumps(story: Story) -> Iterator[str]:
    """After a penalty double, say."""
    position = story.position
    long = position.suits[position.trump].missing // 2 + 2
    for seat in _defenders(story):
        if story.share(partial(_is_long, seat=seat, suit=position.trump, least=long)) > _LIKELY:
            yield f"{seat.word} is likely to have {long} or more trumps"


def _mishaps(story: Story) -> Iterator[Mishap]:
    position = story.position
    for suit in position.side_suits:
        yield from _long_suit(story, suit) if position.is_notrump else _ruffs(story, suit)
    for step in story.line.steps:
        cards = position.suits[step.suit]
        if cards.missing in _MAY_BREAK_BADLY and step.job is not Job.RUFF and _is_counted_on(story, step.suit):
            yield _bad_break(story, step.suit)
    before_trumps = takewhile(lambda step: step.job is not Job.DRAW, story.line.steps)
    if any(step.ruffer is position.main.partner and _is_to_be_ruffed(story, step.suit) for step in before_trumps):
        yield "the defenders may lead trumps, and cut down the ruffs", lambda each: _leads_trumps(story, each)


def _is_counted_on(story: Story, suit: Strain) -> bool:
    """Trumps, or a long suit whose step does not say what break it needs."""
    is_said = any(told.suit is suit and "break" in told.text for told in story.steps)
    is_run = story.position.suits[suit].length >= LONG and won_in(story.typical, suit) >= LONG - 1
    return not is_said and (not any(_long_trumps(story)) if suit is story.position.trump else is_run)


def _held(rehearsal: Rehearsal, seat: int, suit: Strain) -> int:
    return sum(card for record in rehearsal.records for own, card in [record.cards[seat]] if own is suit)


def _has(rehearsal: Rehearsal, seat: Seat, card: Card) -> bool:
    return bool(_held(rehearsal, seat, card.suit) & bit(card.rank))


def _is_long(rehearsal: Rehearsal, seat: Seat, suit: Strain, least: int) -> bool:
    return _held(rehearsal, seat, suit).bit_count() >= least


def _defenders(story: Story) -> tuple[Seat, Seat]:
    return story.position.main.left, story.position.main.right


def _is_theirs(story: Story, record: Record) -> bool:
    return record.winner % 2 != story.position.main % 2


def _leads_trumps(story: Story, rehearsal: Rehearsal) -> bool:
    return any(not each.lead and each.suit is story.position.trump for each in rehearsal.records[1:_OPENING])


def _long_suit(story: Story, suit: Strain) -> Iterator[Mishap]:
    """The dangerous hand is named if it is nearly always the same defender who has the length."""
    cards = story.position.suits[suit]
    if cards.missing <= cards.held + cards.opposite:
        return

    def runs(rehearsal: Rehearsal) -> bool:
        theirs = (each for each in rehearsal.records if not each.lead and _is_theirs(story, each))
        return sum(each.suit is suit for each in theirs) >= _LONG_RUN

    def runs_from(rehearsal: Rehearsal, seat: Seat) -> bool:
        return runs(rehearsal) and _is_long(rehearsal, seat, suit, cards.missing // 2 + 1)

    if not cards.stoppers:
        yield f"the {suit.word} have no sure stopper, and the defenders may run them", runs
        return
    least = _ONE_SIDED * story.share(runs)
    names = (seat.word for seat in _defenders(story) if story.share(partial(runs_from, seat=seat)) > least)
    yield f"{next(names, 'the defenders')} may set up the {suit.word} and get in to cash them", runs


def _ruffs(story: Story, suit: Strain) -> Iterator[Mishap]:
    position = story.position

    def is_ruffed(rehearsal: Rehearsal, over: bool) -> bool:
        for record in rehearsal.records[:_MIDDLE_GAME]:
            is_cheap = record.cards[record.winner][1] < record.sight.trumps.ours  # Their best trump wins anyway.
            if record.suit is suit and record.is_ruff and _is_theirs(story, record) and is_cheap:
                ours = (record.cards[seat][0] for seat in (position.main, position.main.partner))
                return (position.trump in ours) == over
        return False

    yield f"a defender may ruff a {suit.word[:-1]}", partial(is_ruffed, over=False)
    if suit is position.attacked or _is_to_be_ruffed(story, suit):
        yield f"a {suit.word[:-1]} ruff may be overruffed", partial(is_ruffed, over=True)


def _is_to_be_ruffed(story: Story, suit: Strain) -> bool:
    return any(told.suit is suit and told.source.startswith("ruff") for told in story.steps)


def _bad_break(story: Story, suit: Strain) -> Mishap:
    missing, west = story.position.suits[suit].missing, story.position.contract.declarer.left
    longer = (missing + 1) // 2 + 1

    def is_bad(each: Rehearsal) -> bool:
        held = _held(each, west, suit).bit_count()
        return max(held, missing - held) >= longer

    name = "trumps" if suit is story.position.trump else suit.word
    return f"the {name} may break {longer}-{missing - longer} or worse", is_bad
