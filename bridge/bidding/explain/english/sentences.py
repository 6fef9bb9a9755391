"""The one renderer: statements about a call, as sentences. A `speaker` is the caller's seat, or None for "you"."""

from __future__ import annotations

from functools import lru_cache

from bridge.bidding.explain.data import Amount, Cause, Count, Demands, Denial, Miss, Objection, Sense, Statement, Sum
from bridge.bidding.explain.english.phrases import (
    added_for,
    in_number,
    kind_of_hand,
    listed,
    noun,
    one_card,
    phrases_for,
    span,
)
from bridge.bidding.inference.measures import extent
from bridge.bidding.language.features import HCP
from bridge.model import PASS, Call, Seat

FORCE = {"": "", "round": "Forcing.", "game": "Forcing to game."}
_CALLS = {"P": "a pass", "X": "a double", "XX": "a redouble"}
_LONG_SUIT = 5
_A_FIT = 7
_MOST_POINTS = 37


@lru_cache(2048)
def shows(demands: Demands, usually: Demands = ()) -> str:
    parts = ("Shows", demands), ("Usually", usually)
    return " ".join(f"{word} {listed(phrases_for(each))}." for word, each in parts if each)


def meaning(statement: Statement) -> str:
    point = " ".join(statement.purposes)
    if len(statement.purposes) > 1:
        point = f"Either {'; or '.join(_as_clause(each) for each in statement.purposes)}."
    missed = _miss(statement.miss) if statement.miss else ""
    return " ".join(filter(None, [point, missed, shows(statement.shows, statement.usually)]))


def reason(statement: Statement, force: str, is_outside: bool) -> str:
    said = meaning(statement)
    if is_outside:
        said = f"Outside the system: {_as_clause(said)}." if said else "Outside the system."
    return f"{said} {FORCE[force]}".strip()


def _as_clause(sentence: str) -> str:
    """A first word that stands alone, as in "Stayman, which asks", is a name."""
    first, clause = sentence.split()[0], sentence.rstrip(".")
    return clause if first[-1] in ",.:" or not first.istitle() else clause[0].lower() + clause[1:]


def _capital(text: str) -> str:
    return text[0].upper() + text[1:]


def _name(call: Call) -> str:
    return _CALLS.get(str(call), call.pretty)


def _miss(miss: Miss) -> str:
    if miss.call is None:
        points, suit = miss.has
        shape = phrases_for([suit])[0] if suit.low >= _LONG_SUIT else "no five-card suit"
        return f"With {points.low} HCP and {shape}, no other call comes close."
    if miss.points:
        gap = "a point" if miss.points == 1 else f"{miss.points} points"
        return f"With {miss.has[0].low} HCP, this hand is {gap} short of {_name(miss.call)}."
    if miss.has:
        cards, needed = miss.has[0], miss.needs[0]
        is_short = isinstance(needed, Amount) and needed.low > cards.low
        return f"{_capital(_name(miss.call))} would need {one_card(cards, is_short)}."
    return f"{_capital(_name(miss.call))} would need {listed(phrases_for(miss.needs))}."


def denial(denied: Denial) -> str:
    """To follow "Denies"."""
    return f"{kind_of_hand(denied.demands)} (that would be {_name(denied.call)})"


def has(speaker: Seat | None) -> str:
    return "you have" if speaker is None else f"{speaker.word} has"


def worked_out(counted: Sum) -> str:
    """As "12 HCP, plus 2 for the singleton club: 14 points"."""
    if not counted.parts:
        return f"{counted.hcp} HCP"
    unit = in_number(noun(counted.measure), counted.total)
    steps = [
        f"{word} {listed([f'{abs(part.points)} for {added_for(part)}' for part in parts])}"
        for word, sign in (("plus", 1), ("less", -1))
        if (parts := [part for part in counted.parts if part.points * sign > 0])
    ]
    return f"{counted.hcp} HCP, {', '.join(steps)}: {counted.total} {unit}"


def count(counted: Count, speaker: Seat | None = None) -> str:
    side, mine = "we" if speaker is None else "they", counted.sum.total
    besides = f", with {listed(phrases_for(counted.has))}" if counted.has else ""
    sentences = [f"{has(speaker)} {worked_out(counted.sum)}{besides}."]
    if partner := counted.partner:
        low, high, about = max(partner.low, 0), partner.high, "usually " if counted.is_usual else ""
        is_open = high >= extent(partner.measure)[1]
        theirs = f"{low}+" if is_open else span(low, high)
        ours = f"{low + mine}+" if is_open or high + mine > _MOST_POINTS else span(low + mine, high + mine)
        unit = " HCP" if partner.measure is HCP else ""
        sentences.append(f"Partner {about}has {theirs}{unit}, so {side} {about}have {ours}.")
    if counted.fit and (trumps := counted.fit.own + counted.fit.partner) >= _A_FIT:
        suit, own, theirs_at_least = counted.fit
        sentences.append(f"In {suit.word}, {own} and partner's {theirs_at_least}+ make {trumps}+.")
    return " ".join(map(_capital, sentences))


def shortfall(objection: Objection, speaker: Seat | None = None) -> str:
    """What the hand lacks, as the rest of a sentence about the call."""
    held = f", and {has(speaker)} {listed(phrases_for(objection.has))}" if objection.has else ""
    return f"needs {' or '.join(listed(phrases_for(sense.demands)) for sense in objection.senses)}{held}"


def why_not(objection: Objection, speaker: Seat | None = None, cite: bool = True) -> str:
    """It may `cite` the rules concerned, with their places."""

    def cited(sense: Sense) -> str:
        return f" (rule {sense.rule}, {sense.place})" if cite else ""

    call, senses, winner = _name(objection.call), objection.senses, objection.winner
    name = _capital(call)
    match objection.cause:
        case Cause.ILLEGAL:
            return f"{name} is not legal here: {objection.law}."
        case Cause.VETOED:
            return f"{senses[0].purpose} So {call} is ruled out{cited(senses[0])}."
        case Cause.NEEDS:
            needs = [f"{listed(phrases_for(sense.demands)) or 'no better call'}{cited(sense)}" for sense in senses]
            return f"{name} needs {'; or '.join(needs)}."
        case Cause.CHOSEN:
            return f"{name} is the system's call with this hand{cited(senses[0])}."
        case Cause.OUTRANKED if winner:
            held = f"with {listed(phrases_for(objection.has))}, " if objection.has else ""
            better = f"Not {call}: {held}{_name(winner.call)} is better."
            return f"{better} {winner.purpose.rstrip('.')}{cited(winner)}."
        case Cause.LACKS:
            total = objection.count
            counted = f" That is {worked_out(total).rpartition(': ')[0]}." if total and total.parts else ""
            return f"{name} {shortfall(objection, speaker)}{cited(senses[0])}.{counted}"
    taken = f" {senses[0].purpose}" if senses and objection.call != PASS else ""
    return f"The system has no use for {call} here.{taken}"
