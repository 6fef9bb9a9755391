"""Whether a convention that is off could have made a call, as far as its file tells without loading it."""

from __future__ import annotations

import re
from functools import lru_cache

from bridge.bidding.engine.matcher import matching
from bridge.bidding.engine.turn import Turn
from bridge.bidding.language.loading import schema
from bridge.bidding.language.loading.reader import read_yaml
from bridge.bidding.language.nodes import Node
from bridge.bidding.language.rules import Rule, Situation
from bridge.bidding.language.system import System
from bridge.model import CALLS, Call

_MEANING_ASKED = re.compile(r"\.mean[st]\((\w+)")


def may_start(text: str, file: str, turn: Turn, call: Call) -> bool:
    """It errs toward yes: conditions and the calls' meanings are mostly left out."""
    situations, added, replaced = _contents(text, file)
    auctions = _with_systems_on(turn.system, turn.calls)
    in_reach = [each for each in situations if _is_in_reach(each, turn)]
    here = [each for each in in_reach if _follows(each, auctions)]
    if any(_may_call(rule, turn, call) for rule in (*added, *(rule for each in here for rule in each.rules))):
        return True
    return any(option.instance.rule.id in replaced for option in turn.options)


@lru_cache(16)
def _with_systems_on(system: System, indexes: tuple[int, ...]) -> list[list[Call]]:
    """The auction, and those that the system takes it for by `as_after`: (1♣) 1NT is answered like the opening."""
    calls = [CALLS[index] for index in indexes]
    found = [calls]
    for situation in system.situations:
        if situation.like is None:
            continue
        for end in range(len(calls), 0, -2):
            for suits in matching(situation.patterns, calls[:end]):
                found.append([*situation.like.spelled_out(suits), *calls[end:]])
    return found


@lru_cache(256)
def _contents(text: str, file: str) -> tuple[list[Situation], list[Rule], set[str]]:
    """Its situations, the rules that it puts among others or reads calls by, and the ids of those that it alters."""
    parts = _fields(read_yaml(text, file))
    situations = [schema.situation(node) for node in parts["situations"].items()] if "situations" in parts else []
    changes = [_fields(node) for node in parts["changes"].items()] if "changes" in parts else []
    added = [schema.rule(change) for change in changes if "before" in change or "after" in change]
    added += [schema.rule(_fields(node)) for node in parts["natural"].items()] if "natural" in parts else []
    return situations, added, {change["replace"].sentence() for change in changes if "replace" in change}


def _fields(node: Node) -> dict[str, Node]:
    return {key.sentence(): value for key, value in node.pairs()}


def _follows(situation: Situation, auctions: list[list[Call]]) -> bool:
    return not situation.patterns or any(matching(situation.patterns, calls) for calls in auctions)


def _is_in_reach(situation: Situation, turn: Turn) -> bool:
    """A situation that answers a meaning cannot start anything until a call of ours has had that meaning."""
    asked = set(_MEANING_ASKED.findall(situation.guard.text())) if situation.guard else set()
    return not asked or not asked.isdisjoint(turn.me.meant | turn.partner.meant)


def _may_call(rule: Rule, turn: Turn, call: Call) -> bool:
    if rule.call.nth:
        return call.index - turn.contract.index == rule.call.nth[2]
    return any(True for _ in rule.call.matches(call, turn.contract.index, ()))
