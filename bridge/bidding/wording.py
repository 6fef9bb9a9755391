"""The one renderer: statements about a call, as sentences. A `speaker` is the caller's seat, or None for "you"."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from bridge.bidding.phrases import listed, noun, phrases, span
from bridge.bidding.statements import Cause, Count, Demands, Denial, Objection, Sense
from bridge.model import Seat

OUTSIDE = "Outside the system."
FORCE = {"": "", "round": "Forcing.", "game": "Forcing to game."}


@lru_cache(2048)
def shows(demands: Demands) -> str:
    return f"Shows {listed(phrases(demands))}." if demands else ""


def meaning(senses: Sequence[Sense]) -> str:
    return " Or: ".join(f"{sense.purpose} {shows(sense.demands)}".strip() for sense in senses)


def denial(denied: Denial) -> str:
    first, *others = phrases(denied.demands)
    return f"{first}{f' with {listed(others)}' if others else ''} (that would be {denied.call.pretty})"


def has(speaker: Seat | None) -> str:
    return "you have" if speaker is None else f"{speaker.word} has"


def count(counted: Count, speaker: Seat | None = None) -> str:
    whose, mine = "your" if speaker is None else f"{speaker.word}'s", counted.points
    sentences = [f"{has(speaker)} {listed(phrases(counted.has))}."]
    if counted.partner:
        low, high = counted.partner
        sentences.append(f"{whose} {mine} and partner's {span(low, high)} make {span(mine + low, mine + high)}.")
    if counted.revalued:
        measure, mine, theirs = counted.revalued
        sentences.append(f"In {noun(measure)}, {whose} {mine} and about {theirs} opposite make {mine + theirs}.")
    return " ".join(sentence[0].upper() + sentence[1:] for sentence in sentences)


def shortfall(objection: Objection, speaker: Seat | None = None) -> str:
    """What the hand lacks, as the rest of a sentence about the call."""
    held = f", and {has(speaker)} {listed(phrases(objection.has))}" if objection.has else ""
    return f"needs {listed(phrases(objection.senses[0].demands))}{held}"


def why_not(objection: Objection, speaker: Seat | None = None) -> str:
    name, senses, winner = objection.call.pretty, objection.senses, objection.winner
    match objection.cause:
        case Cause.ILLEGAL:
            return f"{name} is not legal here: {objection.law}."
        case Cause.VETOED:
            return f"{name} is ruled out. {senses[0].purpose} {_cited(senses[0])}"
        case Cause.NEEDS:
            needs = [f"{listed(phrases(sense.demands)) or 'no better call'} {_cited(sense)}" for sense in senses]
            return f"{name} needs {'; or '.join(needs)}."
        case Cause.CHOSEN:
            return f"{name} is the system's call with this hand {_cited(senses[0])}."
        case Cause.OUTRANKED if winner:
            wins = "the rule prefers" if winner.rule == senses[0].rule else "an earlier rule wins with"
            other = f"{winner.call.pretty} {_cited(winner)}. {winner.purpose}"
            return f"{name} also fits {_cited(senses[0])}, but {wins} {other}"
        case Cause.LACKS:
            return f"Not {name} {_cited(senses[0])}: it {shortfall(objection, speaker)}."
    return f"No rule makes the call {name} in this position."


def _cited(sense: Sense) -> str:
    return f"(rule {sense.rule}, {sense.place})"
