"""The words for taking the winners: only what could go wrong, which is an unblock, an entry or a discard."""

from __future__ import annotations

from collections.abc import Sequence

from bridge.play.bits import card_of
from bridge.play.english import listed, named
from bridge.play.explain.line import clauses
from bridge.play.explain.line.account import Account
from bridge.play.explain.line.stages import Stage
from bridge.play.explain.line.tricks import Playout, is_cashed, winning_card
from bridge.play.planning.rehearsing.rehearsal import Record


def winners_on_the_way(playout: Playout, stage: Stage) -> str:
    """Those that are taken between two steps."""
    won = [each for each in stage.records if is_cashed(each) and each.suit is not playout.position.trump]
    suits = [suit.word for suit in dict.fromkeys(each.suit for each in won)]
    return f"cash the winners in {listed(suits)}{clauses.throwing(playout, won)}" if won else ""


def taking_the_winners(playout: Playout, account: Account) -> str:
    """Only the first suit that needs it has its entry named, so that no card is spent twice."""
    remarks, has_an_entry = [], False
    for rounds in _suits_to_cash(playout, account):
        suit, discards = rounds[0].suit, clauses.throwing(playout, rounds)
        way_there = "" if has_an_entry else _overtaking(playout, rounds[0]) or _way_there(playout, rounds)
        has_an_entry |= bool(way_there)
        remarks += [f"{way_there}cash the {suit.word}{discards}"] if way_there or discards else []
    return f"take the winners: {'; '.join(remarks)}" if remarks else "take the winners"


def _suits_to_cash(playout: Playout, account: Account) -> list[list[Record]]:
    """The rounds that are counted and not yet told, in the order in which the suits are begun."""
    found = []
    for suit in playout.position.side_suits if account.total >= playout.position.needed else ():
        won = [each for each in playout.records if each.is_won and winning_card(each).suit is suit]
        rounds = [each for each in won[: account.tricks[suit]] if each in account.rest and is_cashed(each)]
        has_discards_told = any(playout.losers_thrown([each]) for each in playout.told if each.suit is suit)
        found += [rounds] if rounds and not has_discards_told else []
    return sorted(found, key=lambda rounds: playout.later.index(rounds[0]))


def _overtaking(playout: Playout, record: Record) -> str:
    suit, (low, high) = record.suit, sorted(record.plan[:2])
    cards = record.sight.suits[suit]
    is_the_short_hands = low & min(cards.here, cards.there, key=int.bit_count)
    if not (cards.is_blocked and is_the_short_hands and playout.is_sure(card_of(suit, low))):
        return ""
    return f"overtake the {card_of(suit, low).pretty} with the {card_of(suit, high).pretty}, and "


def _way_there(playout: Playout, rounds: Sequence[Record]) -> str:
    """To a blocked suit, or to two winners or more that the other hand cannot lead to."""
    suit = rounds[0].suit
    cut_off = next((each for each in rounds if not each.sight.suits[suit].there), None)
    entry = _entry(playout, cut_off) if cut_off else None
    if cut_off is None or entry is None:
        return ""
    crossing = f"cross to {playout.position.name(cut_off.leader)} with the {winning_card(entry).pretty}, and "
    unblocked = [winning_card(each) for each in rounds[: rounds.index(cut_off)] if each.winner != cut_off.leader]
    if not unblocked:
        return crossing if len(rounds) > 1 else ""
    is_plain = rounds[0].sight.suits[suit].is_blocked and all(map(playout.is_sure, unblocked))
    return f"unblock {named(unblocked)}, {crossing}" if is_plain else ""


def _entry(playout: Playout, record: Record) -> Record | None:
    """The top card of another suit that reaches these winners, unless they are in the hand with the long trumps."""
    position, way_in = playout.position, playout.way_in(record)
    if way_in is None or way_in.suit is record.suit or way_in.is_ruff or not playout.is_sure(winning_card(way_in)):
        return None
    if record.leader == position.main and not position.is_notrump:
        return None
    since = playout.since(way_in)
    between = since[1 : since.index(record)]
    is_for_another = any(each.suit is not record.suit and not each.sight.suits[each.suit].there for each in between)
    return None if is_for_another or any(each in playout.told for each in since) else way_in
