"""Declarer's plan, in words: the count, the line in its order, and the danger."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import attrs

from bridge.model import SUITS_DOWN, Strain, View, expect
from bridge.play.arguments import BidderOrSystem, bidder_for
from bridge.play.english import counted
from bridge.play.planning.keeping import Standing, standing
from bridge.play.planning.line import Line
from bridge.play.planning.steps import Job, Step
from bridge.play.planning.table import Table
from bridge.play.state import above

_ALMOST_CERTAIN = 0.925
"""From here a chance would be rounded to 95% or more, and is not worth saying."""
_ONE_FINESSE = 0.55
"""A better chance than this counts on a second try, a fall or a break as well."""
_FEW_OUT = 4
"""With so few cards of a suit between them, a defender is often short of it."""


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
    bidder_for(bidder)  # The plan does not need it, but a slip is refused.
    if play is None or view.dummy is None or not play.has_begun or play.is_over:
        return None
    if view.seat is not play.contract.declarer:
        return None
    found = standing(play.contract, (view.hand.mask, view.dummy.mask), play.cards)
    table, line, count = found.table, found.line, _Count.of(found)
    steps = tuple(_worded(table, step) for step in line.steps)
    danger = next(_at_notrump(found) if table.is_notrump else _against_trumps(found.now), "")
    sentences = [count.sentence(line.short), found.change, _this_trick(found), _in_order(steps)]
    sentences += [_lacking(table, line), _other_chances(line)]
    text = " ".join(filter(None, [*sentences, danger and f"The danger: {danger}."]))
    sources = tuple(step.aim for step in line.steps if step.gain)
    losers = None if table.is_notrump else sum(count.losers.values())
    return Plan(found.now.needed, count.top_tricks, losers, sources, danger, text, steps)


class _Count(NamedTuple):
    """From the start of this trick, with what a defender's lead is sure to give or to take."""

    now: Table
    sure: dict[Strain, int]
    losers: dict[Strain, int]

    @classmethod
    def of(cls, found: Standing) -> "_Count":
        now, later = found.now, found.table
        sure, losers = dict(later.sure), dict(later.losers)
        if now.led and later is not now:
            (sure if later.won > now.won else losers)[now.led.suit] += 1
        return cls(now, sure, losers)

    @property
    def top_tricks(self) -> int:
        return min(sum(self.sure.values()), self.now.tricks_left)

    def sentence(self, short: int) -> str:
        table, sure, losers = self.now, self.top_tricks, sum(self.losers.values())
        if not table.needed or table.spare < 0:
            verdict = "cannot be made now" if table.needed else "is made"
            return f"The contract {verdict}, with {counted(sure, 'top trick') if sure else 'no top trick'} to come."
        needs = f"Needs {counted(table.needed, 'more trick' if table.gone else 'trick')}"
        if table.is_notrump:
            tops = _by_suit(self.sure) if sure == sum(self.sure.values()) else ""
            return f"{needs}, and has {sure or 'none'} on top{tops}{f', so {short} must be found' * (short > 0)}."
        whose = "dummy" if table.main is table.contract.dummy else "declarer's hand"
        has = f"{whose} has {counted(losers, 'loser') if losers else 'no loser'}{_by_suit(self.losers)}"
        too_many = f": {short} too many" if short > 0 else ""
        return f"{needs}, so can lose {table.spare or 'none'}. With normal breaks and no finesse, {has}{too_many}."


def _by_suit(counts: dict[Strain, int]) -> str:
    found = [f"{count} in {suit.word}" for suit, count in counts.items() if count]
    return f" ({', '.join(found)})" if found else ""


def _this_trick(found: Standing) -> str:
    """Said only where the count rests on it, or the hand that wins matters."""
    now, later = found.now, found.table
    if now.led is None or later is now or found.line.steps[0].job is Job.HOLD_UP:
        return ""
    if later.first_in is None:
        is_tried_later = any(step.suit is now.led.suit and step.job is Job.FINESSE for step in found.line.steps)
        return _honour_to_try(now, now.led.suit) if found.line.lacking and not is_tried_later else ""
    suit, where = now.led.suit, later.name(later.first_in)
    is_gift = later.sure[suit] >= now.sure[suit] if now.is_notrump else later.losers[suit] < now.losers[suit]
    if is_gift and later.first_in is now.leader.right:
        return f"That counts a trick which the lead gives, if it runs round to {where}."
    if is_gift and now.is_notrump:
        return "That counts a trick which the lead gives."
    keeps_an_entry = any(step.entry and step.entry.suit is suit for step in found.line.steps)
    return f"Win the lead in {where}." if keeps_an_entry else ""


def _honour_to_try(table: Table, suit: Strain) -> str:
    """The king from Kx, when the suit is led through it and the count has taken it to lose."""
    held, cards = table.cards(table.leader.left, suit), table.suits[suit]
    is_finesse = len(held) > 1 and len(above(cards.out, held[0])) == 1 and not cards.is_solid_below(held[0])
    can_win = table.led is not None and is_finesse and held[0].rank > table.led.rank
    return f"Try the {held[0].pretty} on this trick: if it wins, that is one trick better." if can_win else ""


def _worded(table: Table, step: Step) -> str:
    notes = []
    if step.gain and step.job is not Job.RUFF and step.chance < _ALMOST_CERTAIN:
        has_other_chances = step.job is Job.FINESSE and step.chance > _ONE_FINESSE
        notes.append(f"about {5 * round(20 * step.chance)}%{' in all,' * has_other_chances}")
    if step.gain and table.is_notrump:
        notes.append(f"for {counted(step.gain, 'more trick')}")
    elif step.gain and step.job not in (Job.RUFF, Job.DISCARD):
        notes.append(f"to save {counted(step.gain, 'loser')}")
    figures = f" ({' '.join(notes)})" if notes else ""
    return f"{'for an overtrick, ' * step.is_extra}{step.aim}{step.how}{step.purpose}{figures}"


def _in_order(steps: tuple[str, ...]) -> str:
    if len(steps) == 1:
        return f"{steps[0][0].upper()}{steps[0][1:]}."
    first, *middle, last = steps
    return " ".join(
        [f"First {first}.", *(f"Then {step}." for step in middle), f"{'Last,' if middle else 'Then'} {last}."]
    )


def _lacking(table: Table, line: Line) -> str:
    if not line.lacking or table.spare < 0:
        return ""
    return "That alone is not enough, so it will take a kind lie of the cards, or help from the defence."


def _other_chances(line: Line) -> str:
    aims = " or ".join(step.aim for step in line.others[:2])
    return f"If there is time, also {aims}." if aims else ""


def _at_notrump(found: Standing) -> Iterator[str]:
    """The stoppers are counted from the start of this trick."""
    table, now = found.table, found.now
    must_lose = any(step.loses_the_lead and not step.is_extra for step in found.line.steps)
    wide_open = [suit for suit in SUITS_DOWN if not now.suits[suit].stoppers]
    for suit in dict.fromkeys([*wide_open, *table.attacked, *SUITS_DOWN]):
        cards = table.suits[suit]
        if len(cards.out) <= max(len(cards.ours), _FEW_OUT) or table.tricks_left <= _FEW_OUT:
            continue
        theirs = f"the defenders have the length in {suit.word}"
        stoppers = cards.stoppers + (now.is_led(suit) and table.won > now.won)
        if not stoppers and (must_lose or (table.first_in is None and suit in table.attacked)):
            yield f"{theirs}, and there is no sure stopper"
        elif stoppers <= 2 and must_lose and suit in table.attacked:
            yield f"{theirs}, and {_few_stoppers(stoppers, are_sure=cards.stoppers <= cards.tops)}"


def _few_stoppers(count: int, are_sure: bool) -> str:
    """The queen from KQx is no sure second stopper: it can be led through."""
    if not are_sure:
        return "may set them up"
    return "there is only one sure stopper" if count == 1 else "there are only two sure stoppers"


def _against_trumps(table: Table) -> Iterator[str]:
    trumps = table.trumps
    quick = {suit: table.suits[suit].quick_losers for suit in SUITS_DOWN}
    if 0 <= table.spare < sum(quick.values()):
        yield f"once in, the defenders have {counted(sum(quick.values()), 'top trick')}{_by_suit(quick)}"
    if not trumps.out:
        return
    for suit in table.side_suits:
        cards = table.suits[suit]
        if cards.tops and 0 < len(cards.out) <= _FEW_OUT + (suit in table.attacked):
            yield f"the defenders have only {counted(len(cards.out), suit.word[:-1])}, and may ruff a winner"
    if len(trumps.out) >= max(len(trumps.ours), 2) and not trumps.runs:
        yield f"the defenders have {len(trumps.out)} trumps, and may take control"
    elif len(trumps.out) > _FEW_OUT and trumps.sure < trumps.length:
        yield f"the defenders' {len(trumps.out)} trumps may break badly"
