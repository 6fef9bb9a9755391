"""The words for how a suit is begun, as far as its first round that is not cashed. The rest depends on what falls."""

from __future__ import annotations

from collections.abc import Sequence

from bridge.model.cards import TEN
from bridge.play.bits import card_of
from bridge.play.explain.line.playout.stages import Stage
from bridge.play.explain.line.playout.tricks import Playout
from bridge.play.explain.line.wording import clauses
from bridge.play.explain.line.wording.clauses import Words
from bridge.play.planning.holding import NINE
from bridge.play.planning.rehearsing.rehearsal import Record

_FALLS_NEXT = 3
"""With so few cards missing, the second honour usually falls on the second round."""


def beginning(playout: Playout, stage: Stage) -> Words:
    rounds = stage.rounds
    if finesses := [each for each in rounds if clauses.kind(each) == "finesse"]:
        return _with_a_finesse(playout, stage, finesses)
    others = [each for each in rounds if clauses.kind(each) != "cash"]
    early = clauses.in_order(playout, stage, rounds[: rounds.index(others[0])])
    if clauses.kind(others[0]) == "ruff":
        ruffs = tuple(each for each in others if clauses.kind(each) == "ruff")
        return Words(clauses.in_turn([*early, clauses.ruffing(playout, ruffs)]), ruffs)
    if driving := _driving_out(playout, others):
        return Words(clauses.in_turn([*early, driving]))
    start = short_hand_first(others[0]) if clauses.forced_out(playout, others[0]) and not early else ""
    return Words(clauses.in_turn([*early, clauses.giving_up(playout, others) + start]))


def _driving_out(playout: Playout, records: Sequence[Record]) -> str:
    """The honour that is played in a side suit, where there is no sequence to force out all of theirs."""
    first = records[0]
    if first.lead is None or first.suit is playout.position.trump or clauses.forced_out(playout, first):
        return ""
    card = card_of(first.suit, first.plan.best)
    if first.plan.ducks or card.rank < TEN or not first.sight.suits[first.suit].above(first.plan.best):
        return ""
    going_on = ", and go on with the suit when next in" * (len(records) > 1)
    return f"play the {card.pretty} to drive out a higher card{going_on}"


def _with_a_finesse(playout: Playout, stage: Stage, finesses: Sequence[Record]) -> Words:
    first, entry = finesses[0], clauses.plain_entry(playout, stage, finesses[0])
    early = clauses.in_order(playout, stage, stage.rounds[: stage.rounds.index(first)])
    if entry and entry.lead is None and early:  # It would be named after the cards that are cashed on arrival.
        entry = None
    finesse = clauses.finessing(playout, first, clauses.entry_name(playout, entry) if entry else "")
    is_repeated = len(finesses) > 1 and _is_repeated(first, finesses[1])
    way_back = clauses.plain_entry(playout, stage, finesses[1]) if is_repeated else None
    again = _second_finesse(playout, finesses, clauses.entry_name(playout, way_back) if way_back else "")
    return Words(clauses.in_turn([*early, finesse, *again]), tuple(filter(None, [entry, way_back])))


def _is_repeated(first: Record, second: Record) -> bool:
    return second.leader == first.leader and second.plan.best >= NINE


def _second_finesse(playout: Playout, finesses: Sequence[Record], entry: str) -> list[str]:
    """If the playout has one that matters, or if a sequence is there to be finessed again."""
    first, *later = finesses
    if later and _is_repeated(first, later[0]):
        if entry:
            return [f"later return with {entry} to lead the suit again"]
        return [f"later lead the suit from {playout.position.name(first.leader)} again"]
    if later and later[0].plan.best >= NINE:
        return [f"later {clauses.finessing(playout, later[0])}"]
    cards, plan = first.sight.suits[first.suit], first.plan
    if not first.sight.can_be_reached(but=first.suit):
        return []
    has_another_to_try = cards.equals(plan.best).bit_count() > 2 or plan != cards.finesse
    is_double = cards.catches(plan).bit_count() == 2 and has_another_to_try
    if is_double and cards.held > 1 and cards.missing > _FALLS_NEXT:
        return ["later finesse again"]
    is_repeatable = cards.catches(plan).bit_count() == 1 < (cards.equals(plan.third) & cards.there).bit_count()
    return ["repeat the finesse if need be"] if is_repeatable and plan.third > plan.led and cards.held > 1 else []


def short_hand_first(record: Record) -> str:
    """The honour of the shorter hand, if the longer has one as good."""
    cards, best = record.sight.suits[record.suit], record.plan.best
    short, long = sorted((cards.here, cards.there), key=int.bit_count)
    card = card_of(record.suit, best)
    is_a_choice = best & short and cards.equals(best) & long and 1 < short.bit_count() < long.bit_count()
    return f", starting with the {card.pretty}" if is_a_choice and card.rank > TEN else ""
