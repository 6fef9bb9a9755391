"""What a user's file allows but hardly means."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice

from bridge.bidding.language import usage
from bridge.bidding.language.errors import SystemFileWarning, suggestion
from bridge.bidding.language.nodes import Node
from bridge.bidding.language.patterns import Pattern
from bridge.bidding.language.rules import Rule, Situation
from bridge.bidding.language.system import System
from bridge.model import DOUBLE, PASS, SUITS, Call, Strain, quoted

_MOST_UNUSED = 20


def slips(system: System) -> Iterator[SystemFileWarning]:
    for situation in system.situations:
        if not situation.place.is_built_in:
            yield from filter(None, map(_forgotten_brackets, situation.patterns))
        yield from _never_reached(situation)
    yield from _unknown_ids(system)
    rules = [rule for rule in system.all_rules if not rule.place.is_built_in]
    for node in (rule.fields[key] for rule in rules for key in ("why", "alert") if key in rule.fields):
        if node.comment and not (node.sentence()[-1] in ".?!" and node.comment[1:2] == " "):
            cause = f"' #' starts a comment, so {quoted(node.comment)} is cut off. To keep it, put the text in quotes"
            yield SystemFileWarning(node.place, cause)


def unused_words(system: System, keys: list[Node], is_child: bool) -> Iterator[SystemFileWarning]:
    """A value that is nearly another's name is surely an override that misses, and an error. A term is a warning."""
    definitions = system.vocabulary.definitions
    for key, name, near in islice(usage.unused(system, keys), _MOST_UNUSED):
        is_value = definitions[name].is_value
        if near and is_value:
            raise key.error(f"nothing uses '{name}'. Did you mean '{near}'?")
        if is_child or near:
            cause = f"no rule uses the {'value' if is_value else 'term'} '{name}', so it changes nothing"
            yield SystemFileWarning(key.place, f"{cause}. Did you mean '{near}'?" if near else cause)


def _unknown_ids(system: System) -> Iterator[SystemFileWarning]:
    """A role may name a rule that some file has removed."""
    known = [each.id for each in (*system.rules, *system.natural)] + [each.title for each in system.situations]
    texts = system.sources.values()
    for role in system.roles:
        for item in role.rule.fields["for"].items() if role.names and not role.rule.place.is_built_in else ():
            name = item.sentence()
            if name not in known and not any(re.search(rf"id: {re.escape(name)}\s", text) for text in texts):
                yield SystemFileWarning(item.place, f"there is no rule {quoted(name)}.{suggestion(name, known)}")


def _forgotten_brackets(pattern: Pattern) -> SystemFileWarning | None:
    """After our bid and their pass, partner can neither double it, nor pass it and have the auction go on."""
    for bid, between, step, after in zip(*(pattern.steps[start:] for start in range(4)), strict=False):
        calls = {form.plain for form in step.forms}
        is_our_bid = bid.ours and bid.forms and all(form.strain for form in bid.forms)
        if is_our_bid and between.is_implied and (calls == {DOUBLE} or (calls == {PASS} and after.is_implied)):
            written = step.forms[0]
            cause = f"in {quoted(pattern.text)}, {written} is our own call. Theirs stand in brackets: ({written})"
            return SystemFileWarning(pattern.node.place, cause)
    return None


def _never_reached(situation: Situation) -> Iterator[SystemFileWarning]:
    """In a general situation, a rule after the pass may be there for when `never` forbids passing."""
    for rule, later in zip(situation.rules, situation.rules[1:], strict=False):
        is_fallback = rule.call.plain == PASS and not situation.patterns and "when" not in later.fields
        if not later.fields["call"].place.is_built_in and not is_fallback and _takes_every_hand(rule, situation):
            cause = f"the rule '{later.id}' comes after '{rule.id}' ({rule.place}), which takes every hand. Move it up"
            yield SystemFileWarning(later.place, cause)
            return


def _takes_every_hand(rule: Rule, situation: Situation) -> bool:
    """It has no conditions, and its call is legal after all of the situation's auctions."""
    call = rule.call
    if "if" in rule.fields or "when" in rule.fields:
        return False
    if call.plain or not call.step.isdigit() or not situation.patterns:
        return call.plain == PASS
    steps = [step for pattern in situation.patterns for step in pattern.steps]
    bids = [form for step in steps for form in step.forms if not form.plain]
    if not all(step.forms for step in steps) or not all(form.step.isdigit() for form in bids):
        return False
    own = Call.bid(int(call.step), SUITS[0] if call.variables else Strain[call.strain])
    return all(own > Call.bid(int(bid.step), Strain.__members__.get(bid.strain, Strain.S)) for bid in bids)
