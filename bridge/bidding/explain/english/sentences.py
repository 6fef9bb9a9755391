"""The one renderer: statements about a call, as sentences. A `speaker` is the caller's seat, or None for "you"."""

from __future__ import annotations

from functools import lru_cache

from bridge.bidding.explain.data import (
    Amount,
    Cause,
    Count,
    Demands,
    Denial,
    Gap,
    Misfit,
    Miss,
    Objection,
    Parting,
    Sense,
    Statement,
    Sum,
    WrongPass,
)
from bridge.bidding.explain.english.phrases import (
    added_for,
    in_number,
    kind_of_hand,
    listed,
    noun,
    phrases_for,
    span,
    weighed_in,
)
from bridge.bidding.inference.measures import extent
from bridge.bidding.language.features import HCP
from bridge.model import PASS, Call, Seat, Side

FORCE = {"": "", "round": "Forcing.", "game": "Forcing to game."}
_MOST_WEIGHED = 4
"""A longer list of what a count weighs would not be read."""
_CALLS = {"P": "a pass", "X": "a double", "XX": "a redouble"}
_PARTING = {
    Parting.SHOWS: "shows",
    Parting.USUALLY_SHOWS: "usually shows",
    Parting.DENIES: "denies",
    Parting.USUALLY_DENIES: "usually denies",
}
_MOST_WORDS = 32
"""Of a why-not. With the rule that it cites, that makes 35, which is all that a listener takes in."""
_A_FIT = 7
_MOST_POINTS = 37


@lru_cache(2048)
def shows(demands: Demands, usually: Demands = ()) -> str:
    parts = ("Shows", demands), ("Usually", usually)
    return " ".join(f"{word} {listed(phrases_for(each))}." for word, each in parts if each)


def meaning(statement: Statement) -> str:
    if statement.wrong_pass:
        return _wrong_pass(statement.wrong_pass)
    point = " ".join(statement.purposes)
    if len(statement.purposes) > 1:
        point = f"Either {'; or '.join(_as_clause(each) for each in statement.purposes)}."
    missed = _miss(statement.miss) if statement.miss else ""
    return " ".join(filter(None, [point, missed, shows(statement.shows, statement.usually)]))


def reason(statement: Statement, force: str, is_outside: bool) -> str:
    """The meaning with its marks. For a hand that does not fit, it is given as the system's, and not as the hand's."""
    said, misfit = meaning(statement), statement.misfit
    if is_outside and misfit and misfit.has and not misfit.promised:
        return _meant_otherwise(statement.shows, misfit, force)
    if is_outside and not statement.wrong_pass:
        said = f"Outside the system: {said}" if said else "Outside the system."
    elif misfit and said:
        said = f"In {misfit.system} this would mean: {said}"
    return " ".join(filter(None, [said, FORCE[force], _misfit(misfit) if misfit else ""]))


def _misfit(misfit: Misfit) -> str:
    if misfit.promised:
        promised, truth = (listed(phrases_for(each)) for each in ([misfit.promised], misfit.has))
        return f"This hand's earlier calls showed {promised}, but it has {truth}."
    if not misfit.has:
        return f"With this hand the system would {_to_make(misfit.instead)}." if misfit.instead else ""
    return f"This hand does not fit that: it {_faults(misfit)}."


def _meant_otherwise(shown: Demands, misfit: Misfit, force: str) -> str:
    """The purpose of a call outside the system is a guess, which is not worth giving once the hand refutes it.

    After a player's first call, so is what it would show.
    """
    if misfit.is_later_call and misfit.instead:
        return f"Outside the system. With this hand the system would {_to_make(misfit.instead)}."
    taken = f"it would be taken {'as forcing, and ' if force else ''}to show {listed(phrases_for(shown))}"
    return f"Outside the system: {taken}. This hand {_faults(misfit)}, so it may be meant otherwise."


def _faults(misfit: Misfit) -> str:
    """As "has 3 spades and lacks a stopper"."""
    phrases = phrases_for(misfit.has)
    held = [words for words in phrases if not words.startswith("not ")]
    lacked = [words.removeprefix("not ") for words in phrases if words not in held]
    faults = [f"{verb} {listed(each)}" for verb, each in (("has", held), ("lacks", lacked)) if each]
    return " and ".join(faults)


def _wrong_pass(wrong: WrongPass) -> str:
    if wrong.veto:
        return f"The system does not allow a pass, as {_as_clause(wrong.veto)}. It would {_to_make(wrong.instead)}."
    if wrong.facing:
        together = f"{wrong.has[0].low} HCP facing {_figures(wrong.facing)}"
        return f"This pass says that game is out of reach, but {together} is enough for {wrong.instead.pretty}."
    if not wrong.has:
        return f"Partner has left the system. On its guess at what partner holds, it would {_to_make(wrong.instead)}."
    return f"With {listed(phrases_for(wrong.has))}, the system would not pass: it would {_to_make(wrong.instead)}."


def _figures(amount: Amount) -> str:
    """A range without its unit."""
    low = max(amount.low, 0)
    return f"{low}+" if amount.high >= extent(amount.measure)[1] else span(low, amount.high)


def _to_make(call: Call) -> str:
    return f"bid {call.pretty}" if call.is_bid else call.pretty.lower()


def _as_clause(sentence: str) -> str:
    """A first word that stands alone, as in "Stayman, which asks", is a name."""
    first, clause = sentence.split()[0], sentence.rstrip(".")
    is_name = first[-1] in ",.:" or first != first.capitalize()
    return clause if is_name else clause[0].lower() + clause[1:]


def _capital(text: str) -> str:
    return text[0].upper() + text[1:]


def _name(call: Call) -> str:
    return _CALLS.get(str(call), call.pretty)


def _miss(miss: Miss) -> str:
    if miss.needs:
        return f"{_capital(_name(miss.call))} would need {kind_of_hand(miss.needs)}."
    return f"With one more HCP it would {_to_make(miss.call)}."


def denial(denied: Denial) -> str:
    """To follow "Denies"."""
    meant = f": {denied.alert}" if denied.alert else ""
    return f"{kind_of_hand(denied.demands)} (that would be {_name(denied.call)}{meant})"


def side(which: Side) -> str:
    return "North-South" if which is Side.NS else "East-West"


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
        theirs = _figures(partner)
        ours = f"{low + mine}+" if is_open or high + mine > _MOST_POINTS else span(low + mine, high + mine)
        unit = " HCP" if partner.measure is HCP else ""
        sentences.append(f"Partner {about}has {theirs}{unit}, so {side} {about}have {ours}.")
    if counted.fit and (trumps := counted.fit.own + counted.fit.partner) >= _A_FIT:
        suit, own, theirs_at_least = counted.fit
        sentences.append(f"In {suit.word}, {own} and partner's {theirs_at_least}+ make {trumps}+.")
    return " ".join(map(_capital, sentences))


def shortfall(objection: Objection, speaker: Seat | None = None) -> str:
    """What the hand lacks, as the rest of a sentence about the call."""
    if objection.gap:
        return _needs_on_a_count(objection.gap)
    held = f", and {has(speaker)} {listed(phrases_for(objection.has))}" if objection.has else ""
    return f"needs {' or '.join(listed(phrases_for(sense.demands)) for sense in objection.senses)}{held}"


def _needs_on_a_count(gap: Gap) -> str:
    """As "needs 3 points more, on a count that weighs HCP and the hand's other features"."""
    names = weighed_in(gap.measure)
    if len(names) > _MOST_WEIGHED or any(part.op == "fine" for part in (gap.measure, *gap.measure.args)):
        names = [*names[:_MOST_WEIGHED], "the hand's other features"]
    size = abs(gap.points)
    change = "more" if gap.points > 0 else "less"
    return f"needs {size} {in_number('points', size)} {change}, on a count that weighs {listed(names)}"


def _what_parts(objection: Objection) -> str:
    """What a call needs and what it is for, as far as there is room. It has no full stop."""
    name, sense = _capital(_name(objection.call)), objection.senses[0]
    purpose = sense.purpose.rstrip(".")
    if objection.made and objection.made.parting is Parting.SHOWS_WHAT_IS_DENIED:
        denies = f"{name} denies {kind_of_hand(objection.made.shows)}, which {_name(objection.made.call)} shows"
        return _first_that_fits(f"{denies}. Its meaning: {purpose}", denies)
    if not sense.demands:
        meant = f"{name} would mean: {purpose}"
        return _first_that_fits(f"{meant}. {_instead(objection)}".removesuffix(". "), meant)
    needs = f"{name} {'usually ' * objection.is_usual}needs {listed(phrases_for(sense.demands))}"
    parted = needs + _contrast(objection)
    return _first_that_fits(f"{parted}. Its meaning: {purpose}", parted, needs)


def _first_that_fits(*wordings: str) -> str:
    return next((each for each in wordings if len(each.split()) <= _MOST_WORDS), wordings[-1])


def _instead(objection: Objection) -> str:
    """For a call that needs nothing in particular, such as a pass."""
    if made := objection.made:
        return f"{_capital(_name(made.call))} shows {listed(phrases_for(made.shows))}"
    return f"It denies {denial(objection.denies)}" if objection.denies else ""


def _contrast(objection: Objection) -> str:
    made = objection.made
    if made is None:
        return ""
    if made.shows:
        return f", while {_name(made.call)} {_PARTING[made.parting]} {listed(phrases_for(made.shows))}"
    return f", which {_name(made.call)} {_PARTING[made.parting]}"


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
            return f"{_what_parts(objection)}{cited(senses[0])}."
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
