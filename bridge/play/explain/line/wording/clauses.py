"""The words for tricks that declarer leads. Each clause says what was done on real tricks, and no more."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from bridge.model import SEATS, Card, Strain
from bridge.model.cards import TEN
from bridge.play.bits import beating, bit, card_of, cards_of, highest, lowest
from bridge.play.english import listed, named
from bridge.play.explain.line.playout.stages import Stage
from bridge.play.explain.line.playout.tricks import Playout, cashed_card, is_a_winner, winning_card
from bridge.play.planning.holding import NINE, holding_of
from bridge.play.planning.rehearsing.rehearsal import Record

_NUMBERS = ("no", "a", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
ONCE_VOID = " once it has none left"
"""Said of a hand that ruffs, if the steps have not shown how it runs out of the suit."""


class Words(NamedTuple):
    text: str
    ruffs: tuple[Record, ...] = ()
    """Those that the text tells of."""


def some(count: int, thing: str) -> str:
    return f"{_NUMBERS[count] if count < len(_NUMBERS) else count} {thing}{'s' * (count != 1)}"


def one_of(playout: Playout, suit: Strain) -> str:
    return "trump" if suit is playout.position.trump else suit.word[:-1]


def in_turn(clauses: Sequence[str]) -> str:
    return ", and ".join(clauses) if len(clauses) == 2 else listed(clauses)


def in_order(playout: Playout, stage: Stage, rounds: Sequence[Record]) -> list[str]:
    """A clause for each run of one suit's rounds that are alike."""
    tell = {"give up": giving_up, "ruff": ruffing}
    found = []
    for name, group in groupby(rounds, kind):
        run = list(group)
        if name == "cash":
            found += _cashing_across(playout, stage, run)
        elif name in tell:
            found.append(tell[name](playout, run))
        else:
            entry = plain_entry(playout, stage, run[0])
            found.append(finessing(playout, run[0], entry_name(playout, entry) if entry else ""))
    return found


def _cashing_across(playout: Playout, stage: Stage, records: list[Record]) -> list[str]:
    """With the crossing that a blocked suit needs between its winners."""
    for place, record in enumerate(records[1:], 1):
        entry = plain_entry(playout, stage, record)
        if entry and entry.lead and entry in playout.since(records[place - 1]):
            crossing = f"cross to {playout.position.name(record.leader)} with {entry_name(playout, entry)}"
            return [cashing(playout, records[:place]), crossing, cashing(playout, records[place:])]
    return [cashing(playout, records)]


def plain_entry(playout: Playout, stage: Stage, record: Record) -> Record | None:
    """The crossing to the hand that leads this trick, if anyone can see that it is there.

    If a defender's return has put that hand in, it is named only where the other hand could have led the suit as well.
    """
    way_in = playout.way_in(record)
    if way_in is None or seems_to_be_in(playout, record):
        return None
    if not (way_in in stage.crossings or _could_be_crossed_with(playout, way_in, stage)):
        return None
    if way_in.is_ruff:
        return way_in if playout.is_plain_void(way_in) else None
    return way_in if way_in.suit is playout.position.trump or playout.is_sure(winning_card(way_in)) else None


def seems_to_be_in(playout: Playout, record: Record) -> bool:
    """Whether a reader has this trick's leader on lead already, after a ruff or a simple finesse there."""
    rounds = [each for each in playout.before(record) if each in playout.told and each.lead and not each.lead.crosses]
    if not rounds or rounds[-1].leader == record.leader:
        return False
    last = rounds[-1]
    if last.is_ruff:
        return last.is_won
    is_simple = last.sight.suits[last.suit].catches(last.plan).bit_count() == 1
    return is_finesse(last) and is_simple and last.plan.third > last.plan.led


def _could_be_crossed_with(playout: Playout, way_in: Record, stage: Stage) -> bool:
    following = playout.since(way_in)[1]
    if way_in.lead or following not in stage.rounds or following.suit is way_in.suit:
        return False
    is_plain = way_in.is_ruff or playout.is_sure(winning_card(way_in))
    return is_plain and way_in.cards[way_in.winner ^ 2][0] is way_in.suit


def side_entry(playout: Playout, record: Record) -> Record | None:
    """The card of another suit that reaches this winner, unless it is in the hand with the long trumps.

    It is a top card or a ruff, or at notrump any card that may become one, if the hand has no better.
    """
    position, way_in = playout.position, playout.way_in(record)
    if way_in is None or way_in.suit is record.suit:
        return None
    if way_in.is_ruff:
        return way_in if way_in.lead and record.leader != position.main else None
    card = winning_card(way_in)
    if has_only_a_stopper(playout, way_in, way_in.suit):
        return None
    if position.is_notrump:
        has_a_better = position.sight(SEATS[record.leader]).can_be_reached(but=record.suit)
        return way_in if playout.is_sure(card) or not has_a_better else None
    return way_in if playout.is_sure(card) and record.leader != position.main else None


def has_only_a_stopper(playout: Playout, record: Record, suit: Strain) -> bool:
    """One winner is left in the defenders' suit at notrump. They will take it away, so it cannot wait as an entry."""
    position = playout.position
    return position.is_notrump and suit is position.attacked and record.sight.suits[suit].tops == 1


def reaching(playout: Playout, entry: Record) -> str:
    card, where = winning_card(entry), playout.position.name(entry.winner)
    if entry.is_ruff:
        verb = "cross to" if playout.is_plain_void(entry) else "try to reach"
        return f"{verb} {where} with {entry_name(playout, entry)}, and "
    if not playout.is_sure(card):
        means = f"with the {card.pretty}" if card.rank > TEN else f"in {card.suit.word}"
        return f"try to reach {where} {means}, and "
    return f"cross to {where} with {entry_name(playout, entry)}, and "


def entry_name(playout: Playout, record: Record) -> str:
    """Once trumps have been led, which of them is left depends on the break."""
    card, position = winning_card(record), playout.position
    if record.is_ruff:
        return f"a {record.suit.word[:-1]} ruff"
    may_be_spent = card.suit is position.trump and any(each.suit is card.suit for each in playout.before(record))
    if may_be_spent or not playout.is_sure(card):
        return f"a {one_of(playout, card.suit)}"
    is_the_last_stopper = record.lead is None and has_only_a_stopper(playout, record, card.suit)
    return f"the {card.pretty}" + f" (if they go on with {card.suit.word})" * is_the_last_stopper


def cashing(playout: Playout, records: Sequence[Record]) -> str:
    """Rounds of one suit. The cards are named only if anyone can see that they are winners."""
    cards, suit = [cashed_card(each) for each in records], records[0].suit
    if all(map(playout.is_sure, cards)):
        return f"cash {named(cards)}"
    thing = one_of(playout, suit)
    return f"play another {thing}" if len(cards) == 1 else f"play {some(len(cards), f'more {thing}')}"


def throwing(playout: Playout, records: Sequence[Record]) -> str:
    records = list(filter(playout.is_counted, records))
    suits, seat = playout.losers_thrown(records), playout.position.main
    if not suits:
        suits, seat = playout.thrown_for_a_ruff(records), seat.partner
    thrown = [some(suits.count(suit), suit.word[:-1]) for suit in dict.fromkeys(suits)]
    return f", throwing {listed(thrown)} from {playout.position.name(seat)}" if thrown else ""


def is_finesse(record: Record) -> bool:
    """Or a lead towards an honour."""
    lead, cards = record.lead, record.sight.suits[record.suit]
    if lead is None or lead.step is None or lead.plan not in (cards.finesse, cards.deep_finesse):
        return False
    return lead.step.leader is not None or record.sight.is_stacked(record.suit)


def finessing(playout: Playout, record: Record, entry: str = "") -> str:
    """`entry` is what reaches the hand on lead."""
    suit, plan, where = record.suit, record.plan, playout.position.name(record.leader)
    cards = record.sight.suits[suit]
    crossing, origin = (f"cross to {where} with {entry} and ", "") if entry else ("", f" from {where}")
    if plan.led > plan.third:
        return f"{crossing}run the {card_of(suit, plan.led).pretty}{origin}"
    if cards.catches(plan):
        card = plan.third if plan.third >= NINE else highest(cards.equals(plan.third) & cards.there)
        if card < NINE:
            return f"{crossing}lead{origin} to finesse against the {card_of(suit, lowest(cards.catches(plan))).pretty}"
        return f"{crossing}lead{origin} to finesse the {card_of(suit, card).pretty}"
    return f"{crossing}lead{origin} towards {named(cards_of(suit, cards.equals(plan.third) & cards.there)[:2])}"


def forced_out(playout: Playout, record: Record) -> list[Card]:
    """Their honours that this lead works on, if we have a sequence that outlasts them whichever cards have fallen."""
    now = record.sight.suits[record.suit]
    cards = holding_of(now.here, now.there, playout.unseen(record.suit))
    theirs, sequence = cards_of(record.suit, beating(cards.out, record.plan.best)), cards.equals(record.plan.best)
    outlasts = min(sequence.bit_count(), cards.length) > len(theirs) > 0
    return theirs if outlasts and theirs[-1].rank >= TEN and sequence >= NINE else []


def giving_up(playout: Playout, records: Sequence[Record]) -> str:
    """Rounds of one suit that are not cashed, and not finessed."""
    first, thing = records[0], one_of(playout, records[0].suit)
    if first.lead and first.lead.plan.ducks:
        return f"duck a {thing}"
    lost = sum(not each.is_won for each in records)
    lost_in_all = sum(each.suit is first.suit and not each.is_won for each in playout.since(first))
    theirs = forced_out(playout, first) if first.lead else []
    if theirs and not 0 < lost_in_all < len(theirs):  # Otherwise two of them have fallen together.
        return f"force out {named(theirs)}"
    return f"give up {some(lost, thing)}" if lost else f"play a {thing}"


def ruffing(playout: Playout, records: Sequence[Record]) -> str:
    first = records[0]
    where = playout.position.name(first.leader ^ 2 if first.lead else first.winner)
    if is_run(first) and playout.is_plain_void(first):
        return f"run the {card_of(first.suit, first.plan.led).pretty}, ruffing in {where} if it is covered"
    return f"ruff {some(len(records), first.suit.word[:-1])} in {where}"


def is_run(record: Record) -> bool:
    """A ruffing finesse."""
    cards, lead = record.sight.suits[record.suit], record.lead
    if lead is None or lead.ruffs or cards.there or not record.sight.trumps.there:
        return False
    led = lead.plan.led
    return cards.above(led) == 1 and led > bit(TEN) and cards.equals(led) != led


def kind(record: Record) -> str:
    """Of a round of a suit: ruff, finesse, cash or give up."""
    is_overruffed = bool(record.lead and record.lead.ruffs and record.cards[record.leader ^ 2][0] is record.sight.trump)
    if is_run(record) or is_overruffed or (record.is_ruff and record.is_won):
        return "ruff"
    if is_finesse(record):
        return "finesse"
    return "cash" if is_a_winner(record) else "give up"
