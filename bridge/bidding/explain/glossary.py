"""The system's own words, as it explains them."""

from __future__ import annotations

from collections.abc import Iterable

from bridge.bidding.engine.options import Option


def glossary(options: Iterable[Option]) -> dict[str, str]:
    """Each term in these rules that has an `explain`, by the name that reasons call it."""
    waiting = [option.instance.condition for option in options]
    seen, found = set(waiting), {}
    for expr in waiting:
        if expr.op == "term" and expr.data.explain:
            found[expr.data.name] = str(expr.data.say), str(expr.data.explain)
        if expr.op == "term" and expr.is_truth and expr.data.is_worded:
            continue
        fresh = [arg for arg in expr.args if arg.on_hand and arg not in seen]
        seen.update(fresh)
        waiting += fresh
    return dict(found.values())
