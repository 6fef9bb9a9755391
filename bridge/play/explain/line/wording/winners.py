"""The words for taking the winners: only what could go wrong, which is an unblock, an entry or a discard."""

from __future__ import annotations

from collections.abc import Sequence

from bridge.model import Strain
from bridge.play.bits import card_of, cards_of
from bridge.play.english import listed, named
from bridge.play.explain.line.playout.account import Account
from bridge.play.explain.line.playout.stages import Stage
from bridge.play.explain.line.playout.tricks import Playout, is_cashed, winning_card
from bridge.play.explain.line.wording import clauses
from bridge.play.explain.line.wording.ways_back import crossing_back, ways_back
from bridge.play.planning.rehearsing.rehearsal import Record


def winners_on_the_way(playout: Playout, stage: Stage) -> str:
    """Those that are taken between two steps."""
    won = [each for each in stage.records if is_cashed(each) and each.suit is not playout.position.trump]
    won = [each for each in won if each.suit is not playout.position.attacked or playout.is_sure(winning_card(each))]
    suits = [suit.word for suit in dict.fromkeys(each.suit for each in won)]
    return f"cash the winners in {listed(suits)}{clauses.throwing(playout, won)}" if won else ""


def taking_the_winners(playout: Playout, account: Account) -> str:
    """Only the first suit that needs it has its entry named, so that no card is spent twice."""
    remarks: dict[Strain, str] = {}
    has_an_entry = False
    for rounds in _suits_to_cash(playout, account):
        suit = rounds[0].suit
        discards = clauses.throwing(playout, rounds) if _are_discards_plain(playout, rounds) else ""
        way_there = "" if has_an_entry else _overtaking(playout, rounds[0]) or _way_there(playout, rounds)
        has_an_entry |= bool(way_there)
        timing = "" if way_there else _last_chance(playout, rounds[0])
        if way_there or discards or timing:
            remarks[suit] = f"{way_there}cash the {suit.word}{timing}{discards}"
    busy = {*remarks, *_entry_suits(playout)}
    blocked = (_blockage(playout, account, suit) for suit in playout.position.side_suits if suit not in busy)
    text = "; ".join(filter(None, [*remarks.values(), *blocked]))
    return f"take the winners: {text}" if text else "take the winners"


def _last_chance(playout: Playout, record: Record) -> str:
    """For winners that are taken in the middle of another suit, because their hand has no other entry."""
    previous, following = playout.before(record)[-1:], playout.since(record)
    if not previous or previous[0].leader == record.leader or record.sight.suits[record.suit].there:
        return ""
    goes_on = any(each.suit is previous[0].suit and each.is_won for each in following)
    if previous[0] not in playout.told or not goes_on or record.sight.can_be_reached():
        return ""
    return f" as soon as a {previous[0].suit.word[:-1]} is won in {playout.position.name(record.leader)}"


def _entry_suits(playout: Playout) -> set[Strain]:
    """Those that give the way to another suit's long cards. Their top cards must not be played off early."""
    cashed = (each for each in playout.later if each.lead and is_cashed(each) and playout.is_counted(each))
    entries = (clauses.side_entry(playout, each) for each in cashed if not each.sight.suits[each.suit].there)
    return {entry.suit for entry in entries if entry}


def _are_discards_plain(playout: Playout, rounds: Sequence[Record]) -> bool:
    """The count shows them, and the defenders have not had two chances to cash the losers first."""
    position, suit = playout.position, rounds[0].suit
    cards = playout.later[0].sight.suits[suit]
    is_shown = max(playout.counted[suit], cards.sure) > min(cards.held, cards.opposite)
    lost = sum(not each.is_won for each in playout.before(rounds[0]) if each.lead)
    is_open = any(position.suits[each].quick_losers for each in playout.losers_thrown(rounds))
    return is_shown and not (is_open and lost > 1)


def _blockage(playout: Playout, account: Account, suit: Strain) -> str:
    """Of a suit that no step touches, if more of its tricks are counted than the short hand has cards."""
    position, cards = playout.position, playout.position.suits[suit]
    short = cards_of(suit, min(cards.here, cards.there, key=int.bit_count))
    count = max(account.tricks[suit], position.sure[suit])
    is_touched = playout.records[0].suit is suit or any(each.suit is suit for each in playout.told)
    if not cards.is_blocked or is_touched or count <= len(short):
        return ""
    if count <= cards.without_an_entry:
        return f"the {suit.word} are blocked, so overtake the {short[-1].pretty}"
    where = position.name(position.main if cards.held > cards.opposite else position.main.partner)
    return f"the {suit.word} are blocked, so play off {named(short)} while there is still an entry to {where}"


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
    if cut_off is None:
        return ""
    if entry is None:
        return crossing_back(playout, cut_off) if cut_off is rounds[0] else ""
    crossing = clauses.reaching(playout, entry)
    unblocked = [winning_card(each) for each in rounds[: rounds.index(cut_off)] if each.winner != cut_off.leader]
    if not unblocked:
        return crossing if len(rounds) > 1 else ""
    is_touched = any(each.suit is suit for each in playout.told)  # Otherwise only a discard can have blocked it.
    is_blocked = (rounds[0] if is_touched else playout.later[0]).sight.suits[suit].is_blocked
    is_plain = is_blocked and all(map(playout.is_sure, unblocked))
    return f"unblock {named(unblocked)}, {crossing}" if is_plain else ""


def _entry(playout: Playout, record: Record) -> Record | None:
    """Unless a step has used it, or it is for another suit's winners."""
    way_in = clauses.side_entry(playout, record)
    if way_in is None or _seems_spent(playout, way_in) or winning_card(way_in) in ways_back(playout).values():
        return None
    since = playout.since(way_in)
    between = since[1 : since.index(record)]
    is_for_another = any(each.suit is not record.suit and not each.sight.suits[each.suit].there for each in between)
    return None if is_for_another or any(each in playout.told for each in since) else way_in


def _seems_spent(playout: Playout, entry: Record) -> bool:
    """A reader who has been told to play a suit from the top has none of its top cards left."""
    rounds = [each for each in playout.told if each.suit is entry.suit]
    is_tested = any(each.lead and each.lead.step and not each.lead.crosses for each in rounds)
    return is_tested and entry.suit is not playout.position.trump and all(map(is_cashed, rounds))
