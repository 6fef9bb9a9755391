"""The last step of a plan: taking the winners, with the discards and the unblocking that go with it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection

from bridge.model import Strain
from bridge.play.bits import cards_of
from bridge.play.english import listed, named
from bridge.play.explain.line import suits
from bridge.play.explain.line.facts import after_the_lead, losers_thrown, won_in
from bridge.play.planning.holding import LONG
from bridge.play.planning.position import Position
from bridge.play.planning.rehearsing.rehearsal import Record, Rehearsal
from bridge.play.planning.steps import Line


def throwing(position: Position, records: list[Record]) -> str:
    thrown = [suits.some(count, suit) for suit, count in losers_thrown(position, records).items()]
    return f"{listed(thrown)} from {position.name(position.main)}" if thrown else ""


def taking_the_winners(position: Position, line: Line, rehearsal: Rehearsal, told: Collection[Strain]) -> str:
    """With any suit that has to be unblocked, and the losers that go on the other hand's winners."""
    records = [each for each in after_the_lead(position, rehearsal) if each.counts]
    remarks, discards = [], []
    for suit in position.side_suits:
        own = [each for each in records if each.suit is suit and not each.is_ruff]
        if all(step.suit is not suit for step in line.steps):
            remarks += _unblocking(position, suit, own)
        is_longer = won_in(rehearsal, suit) > position.suits[suit].held
        if suit not in told and is_longer and (thrown := throwing(position, own)):
            discards.append(f"{thrown} on the {suit.word}")
    remarks += [f"throwing {listed(discards)}"] if discards else []
    remarks += late_ruffs(position, line, rehearsal)
    return f"take the winners, {listed(remarks)}" if remarks else "take the winners"


def _unblocking(position: Position, suit: Strain, won: list[Record]) -> list[str]:
    """The short hand's honours come first, unless they have been named as an entry or have won the lead."""
    cards = position.suits[suit]
    short = min(cards.here, cards.there, key=int.bit_count)
    is_named = any(each.lead and each.lead.crosses for each in won) and short.bit_count() == 1
    if len(won) <= short.bit_count() or is_named or suit is position.attacked:
        return []
    if cards.is_blocked:
        return [f"unblocking {named(cards_of(suit, short))} early"]
    honours = cards_of(suit, short & cards.masters)
    is_long = cards.length >= LONG and short.bit_count() < cards.length
    return [f"starting the {suit.word} with the {honours[0].pretty}"] if honours and is_long else []


def late_ruffs(position: Position, line: Line, rehearsal: Rehearsal) -> list[str]:
    """Those in the short trump hand that have no step, as they come after discards."""
    short, told = position.main.partner, {step.suit for step in line.steps if step.ruffer is position.main.partner}
    ruffs = (each for each in after_the_lead(position, rehearsal) if each.is_ruff and each.counts)
    counts = Counter(each.suit for each in ruffs if each.winner == short and each.suit not in told)
    where = position.name(short)
    return [f"ruffing {suits.some(count, suit)} in {where} once it has none left" for suit, count in counts.items()]
