"""The system's own words, as it explains them."""

from __future__ import annotations

from collections.abc import Iterable

from bridge.bidding.engine.options import Option
from bridge.bidding.engine.turn import Turn
from bridge.bidding.explain import hand_count
from bridge.bidding.explain.english import sentences
from bridge.bidding.explain.english.phrases import listed, noun
from bridge.bidding.inference.evaluator import value
from bridge.bidding.inference.hands import Features
from bridge.bidding.language.expr import Expr, addends
from bridge.bidding.language.features import is_strength


def glossary(options: Iterable[Option], turn: Turn, hand: Features | None) -> dict[str, str]:
    """Each term in these rules, by the name that reasons call it. With a hand, the counts are worked out."""
    found = {}
    for term in _terms(options):
        worked_out = "" if hand is None or term.is_truth else f" Here: {_worked_out(term, hand, turn)}."
        found[term.data.name] = str(term.data.say), f"{term.data.explain}{worked_out}"
    return dict(found.values())


def _terms(options: Iterable[Option]) -> list[Expr]:
    """Those that a reason may name. What a named test is made of is left to its own sentence."""
    waiting = [option.instance.condition for option in options]
    seen, found = set(waiting), []
    for expr in waiting:
        is_term = expr.op == "term"
        if is_term and expr.data.explain and (expr.data.is_worded or is_strength(expr)):
            found.append(expr)
        if not (is_term and expr.is_truth and expr.data.is_worded):
            fresh = [arg for arg in expr.args if arg.on_hand and arg not in seen]
            seen.update(fresh)
            waiting += fresh
    return found


def _worked_out(term: Expr, hand: Features, turn: Turn) -> str:
    """As "12 HCP, plus 2 for the singleton club: 14 points", or "3 (2 for trumps beyond the second and 1 for ...)"."""
    if is_strength(term):
        return sentences.worked_out(hand_count.worked_out(term, hand, turn))
    body = term.args[0].args[-1] if term.args[0].op == "max" else term.args[0]
    named = [(part, factor) for part, factor in addends(body)[0] if part.op == "term" and part.data.is_worded]
    counted = [(factor * value(part, hand, turn), noun(part)) for part, factor in named]
    steps = [f"{points} for {name}" for points, name in counted if points]
    total = int(value(term, hand, turn))
    return f"{total} ({listed(steps)})" if steps else str(total)
