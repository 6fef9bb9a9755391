"""The ways to more tricks in one suit, each with its chance. One that lacks an entry is left out."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from bridge.model import Card, Seat, Strain
from bridge.model.cards import JACK, TEN
from bridge.play.english import counted, named
from bridge.play.planning.odds import DEEP, FINESSED_CARDS, Odds, honours_drop
from bridge.play.planning.steps import Job, Step
from bridge.play.planning.table import Table
from bridge.play.state import Cards, above, below, equals

WORTH_TRYING = 0.24
"""Two finesses that must both win. A teacher does not call less than that a plan."""
_CERTAIN = 0.95
_BETTER, _MUCH_BETTER = 0.02, 0.1
"""A plain finesse is preferred to playing from the top at about the same chance. Any other must be much likelier."""
_MOST = 0.8
_SHORT = 3
_WORTH_TAKING = 0.25
"""A deep finesse that is not needed is still the way to play the suit, if it adds this part of a trick."""
_OTHER_LIES = 0.045
"""A break is named as what a suit needs, unless more than this much of its chance lies elsewhere."""
_RUFF_STANDS, _LATE_RUFF_STANDS = 0.92, 0.6
"""The chance that a ruff is not overruffed: by the third round of a suit, and on a later one."""
_TRUMPS_ARE_LED = 0.3
"""The chance of a ruff, if the defenders get in often enough to draw the short hand's trumps."""
_MOST_RUFFS = 3


@lru_cache(1024)
def developments(table: Table, suit: Strain) -> list[Step]:
    """For each number of tricks past the top ones that the suit may give, the best way, and one with no finesse."""
    cards, found = table.suits[suit], []
    for tricks in range(cards.sure + 1, cards.length + 1):
        best = best_way(table, suit, tricks, 13)
        needs_an_entry = best and best.leader is not None
        plain = best_way(table, suit, tricks, 13, may_finesse=False) if needs_an_entry else None
        for step in filter(None, (best, plain)):
            found.append(_with_entry(table, step._replace(gain=tricks - cards.sure), tricks))
    return list(filter(None, found))


def best_way(table: Table, suit: Strain, tricks: int, rounds: int, may_finesse: bool = True) -> Step | None:
    """To so many tricks in so many rounds."""
    cards = table.suits[suit]
    is_weak = len(above(cards.out, cards.ours[0])) > FINESSED_CARDS and len(cards.ours) < len(cards.out)
    if not cards.out or is_weak:
        return None
    plain = table.odds(suit, None, rounds)
    ways: list[tuple[float, Seat | None]] = [(plain.chance(tricks), None)]
    for seat in (table.main, table.main.partner):
        if may_finesse and _may_lead_towards(table, suit, seat):
            odds = table.odds(suit, seat, rounds)
            is_simple = len(_finessed(table, suit, seat)) == 1 and odds.mean > plain.mean - _BETTER
            is_natural = is_simple or odds.mean > plain.mean + _WORTH_TAKING
            ways.append((odds.chance(tricks) + (_BETTER if is_natural else -_MUCH_BETTER), seat))
    towards = max(ways, key=lambda way: way[0])[1]
    odds = table.odds(suit, towards, rounds)
    if odds.chance(tricks) < WORTH_TRYING:
        return None
    losses = _losses(table, suit, towards, tricks, odds.chance(tricks))
    step = _from_the_top(table, suit, odds, tricks, losses) if towards is None else _towards(table, suit, towards)
    is_long = suit is not table.trump and cards.length > _SHORT and tricks > cards.tops + 1
    if towards is not None and losses >= FINESSED_CARDS and is_long:
        how = f", giving up {counted(losses, 'trick')}: {step.aim}{step.how}"  # It is the length that counts.
        step = step._replace(aim=f"set up the {suit.word}", how=how)
    return step._replace(chance=odds.chance(tricks), losses=losses)


def _losses(table: Table, suit: Strain, towards: Seat | None, tricks: int, chance: float) -> int:
    """The tricks that have to be given up on the way, for the most part of the chance."""
    length = table.suits[suit].length
    enough = (each for each in range(tricks, length) if table.odds(suit, towards, each).chance(tricks) > _MOST * chance)
    return next(enough, length) - tricks


def _from_the_top(table: Table, suit: Strain, odds: Odds, tricks: int, losses: int) -> Step:
    cards = table.suits[suit]
    lowest = cards.ours[tricks - 1]
    stoppers = above(cards.out, lowest)
    if 0 < len(stoppers) == losses <= FINESSED_CARDS and odds.chance(tricks) >= _CERTAIN and stoppers[-1].rank > TEN:
        if honours_drop(cards.tops, len(cards.out)):
            return Step(Job.SET_UP, suit, f"play the {suit.word} from the top", ", giving up a trick if need be")
        return Step(Job.SET_UP, suit, f"force out {named(stoppers)}")
    how = _break_needed(odds, len(cards.out), tricks)
    if not losses:
        how += ", the short hand's first" if cards.is_blocked else ""
        return Step(Job.SET_UP, suit, f"play the {suit.word} from the top", how)
    return Step(Job.SET_UP, suit, f"set up the {suit.word}", f", giving up {counted(losses, 'trick')}{how}")


def _break_needed(odds: Odds, missing: int, tricks: int) -> str:
    """The worst break that is good enough, if that is about all that there is to it."""
    chance, even = odds.chance(tricks), (missing + 1) // 2
    for longer in (even + 1, even) if chance < _CERTAIN else ():
        lies = {lie for lie in odds.lies if max(len(lie.second), len(lie.fourth)) <= longer}
        if odds.chance(tricks, lies.__contains__) >= _CERTAIN:
            is_all = chance - sum(lie.chance for lie in lies) <= _OTHER_LIES
            return (
                f", hoping for {'a' if longer == even else 'no worse than a'} {longer}-{missing - longer} break"
                * is_all
            )
    return ""


def _honour_to_try(table: Table, suit: Strain, seat: Seat) -> Card | None:
    """The seat's best card that is no sure winner, if it is a guarded honour that can win when led up to."""
    out, held = table.suits[suit].out, table.cards(seat, suit)
    card = next((card for card in held if above(out, card)), None)
    is_good = card and card.rank >= TEN and len(above(out, card)) <= min(FINESSED_CARDS, len(held) - 1)
    return card if is_good else None


def _may_lead_towards(table: Table, suit: Strain, seat: Seat) -> bool:
    """To an honour, or with an honour to be run; from a hand that can be reached."""
    cards, leader, held = table.suits[suit], seat.partner, table.cards(seat, suit)
    is_in_doubt = table.is_led(suit) or (table.guessed is not None and table.guessed.suit is suit)
    if is_in_doubt or len(held) < 2 or not table.cards(leader, suit):
        return False
    if honours_drop(cards.tops, len(cards.out)) and (seat.left, suit) not in table.voids:
        return False
    run = _honour_to_try(table, suit, leader)
    may_run = run and held[0].rank > run.rank and len(equals(cards.ours, run, cards.out)) > 1
    can_be_reached = table.entries(leader) or table.first_in is leader or _may_ruff(table, leader)
    return bool((_honour_to_try(table, suit, seat) or may_run) and can_be_reached)


def _may_ruff(table: Table, seat: Seat) -> bool:
    """Soon, and with a trump left over."""
    return len(table.cards(seat, table.trump)) > 1 and table.is_short(seat, _SHORT - 1)


def _towards(table: Table, suit: Strain, seat: Seat) -> Step:
    leader, held = seat.partner, table.cards(seat, suit)
    if against := _deep_finesse(table, suit, seat) or _finessed(table, suit, seat):
        aim, how = f"finesse against {named(against)}", f", leading from {table.name(leader)}"
    else:
        honours = [card for card in held[:2] if card.rank >= JACK] or held[:1]
        aim, how = f"lead towards {named(honours)}", f" from {table.name(leader)}"
    return Step(Job.FINESSE, suit, aim, how, leader=leader)


def _finessed(table: Table, suit: Strain, seat: Seat) -> Cards:
    """The missing honours that the seat's best card sits over: the king for AQ, and none for KQ."""
    cards = table.suits[suit]
    tried = [card for at in (seat, seat.partner) if (card := _honour_to_try(table, suit, at))]
    top = table.cards(seat, suit)[0]
    for card in tried:
        missing = above(cards.out, card)
        is_backed = len(equals(cards.ours, card, cards.out)) > 1  # The king and the jack-ten catch the queen.
        if (caught := below(missing, top)) and (caught == missing or is_backed):
            return caught
    return ()


def _deep_finesse(table: Table, suit: Strain, seat: Seat) -> Cards:
    """The king and the jack for AQT, where the odds count on trying the ten first."""
    held, out = table.cards(seat, suit), table.suits[suit].out
    is_double_tenace = [len(above(out, card)) for card in held[:3]] == [0, 1, 2]
    return out[:2] if is_double_tenace and len(out) >= DEEP and held[2].rank >= TEN else ()


def _with_entry(table: Table, step: Step, tricks: int) -> Step | None:
    """Long cards are worth nothing unless their hand can be reached once they are good."""
    cards = table.suits[step.suit]
    long = table.main if len(cards.here) >= len(cards.there) else table.main.partner
    short = min(len(cards.here), len(cards.there))
    if tricks + step.losses <= short or (not table.is_notrump and long is table.main):  # Its trumps reach it.
        return step
    is_cut_off = cards.is_blocked or not short or (step.losses > 0 and short <= cards.rounds_to_draw)
    if not is_cut_off or short == cards.length:
        return step
    entries = len(table.entries(long, but=step.suit))
    leads = sum(bool(above(cards.out, card)) for card in table.cards(long.partner, step.suit))
    if entries > max(step.losses - leads, 0):  # A trick that the short hand cannot give up takes an entry more.
        return step._replace(long_hand=long)
    has_the_top = not above(cards.out, table.cards(long, step.suit)[0])
    if step.job is Job.SET_UP and has_the_top and 0 < step.losses < short:
        return step._replace(
            how=f"{step.how}, and ducking first, as {table.name(long)} has no other sure entry", ducks=True
        )
    return None


def finesses(table: Table, suit: Strain) -> Iterator[Step]:
    """Ways to save some of the main hand's losers within the suit."""
    held, losers = len(table.suits[suit].here), table.losers[suit]
    for saved in range(1, losers + 1):
        if step := best_way(table, suit, held - losers + saved, held):
            yield step._replace(gain=saved)


def ruffs(table: Table, suit: Strain) -> Iterator[Step]:
    """Of the main hand's losers, in the other hand."""
    cards, where = table.suits[suit], table.name(table.main.partner)
    early = cards.losers(len(cards.there))
    chance = 1.0
    for count in range(1, min(table.losers[suit] - early, len(table.trumps.there), _MOST_RUFFS) + 1):
        is_late = max(len(cards.there), cards.tops) + count > 3
        chance *= _LATE_RUFF_STANDS if is_late and table.trumps.out else _RUFF_STANDS
        can_be_stopped = table.trumps.out and early >= len(table.trumps.there)
        if count == 1 and can_be_stopped:
            chance *= _TRUMPS_ARE_LED
        what = f"a {suit.word[:-1]}" if count == 1 else f"{count} {suit.word}"
        how = f", after losing {('one', 'two', 'three')[early - 1]}" if 0 < early <= 3 else ""
        how += " (trump leads would stop this)" if can_be_stopped else ""
        yield Step(Job.RUFF, suit, f"ruff {what} in {where}", how, count, chance, losses=early)


def finesses_and_ruffs(table: Table, suit: Strain) -> Iterator[Step]:
    """Both in one suit, as with Qxxx opposite Axx, if the other hand has a trump left once theirs are drawn."""
    cards, trumps = table.suits[suit], table.trumps
    rounds = len(cards.there)
    early = cards.losers(rounds)
    has_a_spare_trump = len(trumps.there) > trumps.rounds_to_draw
    if not (has_a_spare_trump and 0 < early < table.losers[suit]):
        return
    step = best_way(table, suit, rounds - early + 1, rounds)
    if step and step.job is Job.FINESSE:
        purpose = f", and ruff the next round in {table.name(table.main.partner)}"
        yield step._replace(gain=2, purpose=purpose)


def _way_across(table: Table, suit: Strain) -> str:
    """How winners that are ready are reached, if the suit itself does not lead to them."""
    cards, other = table.suits[suit], table.main.partner
    if table.is_led(suit) or table.first_in is other:
        return ""
    entries = [card for card in table.entries(other, but=suit) if not above(table.suits[card.suit].out, card)]
    crossing = f"crossing to the {entries[0].pretty}" if entries else ""
    if cards.is_blocked and cards.tops > cards.length and cards.there[0].rank > cards.here[-1].rank:
        return f" (overtaking the {cards.here[-1].pretty} with the {cards.there[0].pretty})"
    if cards.is_blocked:
        return f" (after unblocking {named(cards.here)}{f', and {crossing}' if crossing else ''})"
    return f" (after {crossing})" if crossing and not cards.here else ""


def discards(table: Table, suit: Strain) -> Iterator[Step]:
    """On the other hand's winners in the suit: those that are ready, and those that can be set up."""
    cards, other = table.suits[suit], table.main.partner
    where = f"dummy's {suit.word}" if other is table.contract.dummy else f"the {suit.word} in hand"
    is_there = table.first_in is other or (table.is_led(suit) and not cards.here)
    is_reached = is_there or (cards.here and not cards.is_blocked) or table.entries(other, but=suit)
    if (ready := cards.sure - len(cards.here)) > 0 and is_reached:
        yield Step(Job.DISCARD, suit, f"discard on {where}", _way_across(table, suit), ready, discards=ready)
    for way in developments(table, suit) if len(cards.there) > len(cards.here) else ():
        tricks = cards.sure + way.gain
        thrown = tricks - len(cards.here) + min(way.losses, len(cards.here))
        saved = table.losers[suit] - way.losses  # Less than none, if it gives up a trick that was not counted.
        if tricks + way.losses > len(cards.here) and thrown + min(saved, 0) > max(ready, 0):
            yield way._replace(gain=thrown + saved, discards=thrown)
