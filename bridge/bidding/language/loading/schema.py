"""Reads the parts of a system file: values, terms, situations and rules."""

from __future__ import annotations

import re
from functools import lru_cache

import attrs

from bridge.bidding.language.compiler import BUILT_IN, QUANTIFIERS, Definition
from bridge.bidding.language.errors import suggestion
from bridge.bidding.language.nodes import Node
from bridge.bidding.language.patterns import VARIABLES, Pattern, parse_call, split_label
from bridge.bidding.language.rules import Role, Rule, Situation
from bridge.model import quoted

RULE_KEYS = ("id", "call", "if", "when", "why", "forcing", "alert", "means", "agrees", "prefer", "passable", "joins")
_TERM_TEXTS = ("say", "deny", "explain", "example")
_SITUATION_KEYS = ("title", "after", "if", "rules", "as_after", "complete")
_SETTINGS = {"forcing": ("round", "game", "no"), "passable": ("yes", "no", "in trumps")}
_ORDERS = ("higher", "lower", "cheapest")
_SWITCH = {**dict.fromkeys(("on", "yes", "true"), True), **dict.fromkeys(("off", "no", "false"), False)}
_VARIABLE = re.compile(rf"(?<![\w.])({'|'.join(VARIABLES)})\b")
_QUANTIFIED = re.compile(rf"\b(?:{'|'.join(QUANTIFIERS)})\s*\(\s*(\w+)")


def definition(key: Node, body: Node, is_value: bool) -> Definition:
    head = re.fullmatch(r"([^\W\d]\w*(?:\.\w+)?)\s*(?:\(([\w\s,]+)\))?", key.sentence())
    if not head or (is_value and head[2]):
        raise key.error("a name is letters, digits and underscores, like one_notrump or, for a term, good(suit)")
    if head[1] in BUILT_IN or head[1] in VARIABLES:
        raise key.error(f"'{head[1]}' is a built-in word. Choose another name")
    parameters = tuple(re.findall(r"\w+", head[2] or ""))
    if is_value or isinstance(body.value, str):
        return Definition(head[1], key, parameters, body, is_value)
    fields = body.fields(("is", *_TERM_TEXTS), ["is"])
    return Definition(head[1], key, parameters, fields["is"], False, *map(fields.get, _TERM_TEXTS))


def rule(fields: dict[str, Node]) -> Rule:
    """A rule from its keys; `id`, `call` and `why` are there."""
    call = parse_call(fields["call"])
    for key in _SETTINGS.keys() & fields:
        one_of(attrs.evolve(fields[key], value=fields[key].text().lower()), _SETTINGS[key])
    labels = fields["means"].items() if "means" in fields else []
    suits = [(label, suit) for label in labels if (suit := split_label(label.sentence())[1])]
    for label, suit in suits:
        one_of(attrs.evolve(label, value=suit), (*VARIABLES, "S", "H", "D", "C", "NT"))
    if "agrees" in fields:
        one_of(fields["agrees"], (*VARIABLES, "S", "H", "D", "C"))
    texts = [fields[key].text() for key in ("if", "when", "agrees", "prefer") if key in fields]
    texts += [braced for key in ("why", "alert") if key in fields for braced in re.findall("{.*?}", fields[key].text())]
    variables = tuple(
        dict.fromkeys([*call.variables, *_VARIABLE.findall(" ".join([*texts, *(suit for _, suit in suits)]))])
    )
    plain = Rule(fields["id"].sentence(), fields["id"].place, call, fields, variables)
    if plain.setting("passable") and "alert" not in fields:
        raise fields["passable"].error("'passable' is for an artificial call, and this rule has no 'alert'")
    if plain.setting("passable") == "yes" and plain.setting("forcing"):
        raise fields["passable"].error("a call cannot be both forcing and passable. Did you mean 'in trumps'?")
    return _with_preference(plain, fields["prefer"]) if "prefer" in fields else plain


def _with_preference(plain: Rule, node: Node) -> Rule:
    orders = "|".join(_ORDERS)
    match = re.fullmatch(
        rf"(?s)\s*(?:(?:(longest)|most\s+(.+?))(?:,?\s+then\s+({orders}))?|({orders}))\s*", node.text()
    )
    if not match:
        raise node.error("write it like 'longest, then higher', 'cheapest' or 'most hcp(x), then lower'")
    if not plain.variables:
        raise node.error("'prefer' chooses between suits, and this rule has no suit variable")
    measure = " " * match.start(2) + match[2] if match[2] else match[1]
    return attrs.evolve(
        plain, measure=attrs.evolve(node, value=measure) if measure else None, order=match[3] or match[4] or "higher"
    )


def rules(node: Node, keys: tuple[str, ...] = RULE_KEYS) -> list[Rule]:
    return [rule(item.fields(keys, ("id", "call", "why"))) for item in node.items()]


@lru_cache(1024)
def role(node: Node) -> Role:
    fields = node.fields(("for", "call", "means", "if", "when", "why"), ["why"])
    unwritten = {"id": attrs.evolve(node, value="role"), "call": attrs.evolve(node, value="P")}
    names = tuple(item.sentence() for item in fields["for"].items()) if "for" in fields else ()
    return Role(rule(unwritten | fields), names, "call" not in fields)


@lru_cache(1024)
def situation(node: Node) -> Situation:
    fields = node.fields(_SITUATION_KEYS, ["title"])
    if ("rules" in fields) == ("as_after" in fields):
        raise node.error("a situation has either 'rules:' or 'as_after:'")
    patterns = tuple(Pattern.parse(item) for item in fields["after"].items()) if "after" in fields else ()
    if "after" in fields and not patterns:
        raise fields["after"].error("an auction is missing here. For the opening bid write 'start'")
    like = _exact_auction(fields, patterns) if "as_after" in fields else None
    if [pattern.text for pattern in patterns] == ["..."] and not like:
        patterns = ()
    own = tuple(rules(fields["rules"])) if "rules" in fields else ()
    is_complete = "complete" in fields and switch(fields["complete"])
    guard = fields["if"].text() if "if" in fields else ""
    variables = tuple(sorted(set(_VARIABLE.findall(guard)).difference(_QUANTIFIED.findall(guard))))
    title = fields["title"].sentence()
    return Situation(title, node.place, patterns, fields.get("if"), own, like, is_complete, variables)


def _exact_auction(fields: dict[str, Node], patterns: tuple[Pattern, ...]) -> Pattern:
    node = fields["as_after"]
    like = Pattern.parse(node)
    if not patterns or "if" in fields:
        raise node.error("'as_after' goes with 'after', and takes no 'if'")
    is_exact = all(
        len(step.forms) == 1 and (step.forms[0].plain or step.forms[0].step.isdigit()) for step in like.steps
    )
    if not like.steps or not is_exact:
        raise node.error("'as_after' is one exact auction, like 1NT (P)")
    if any(like.variables - pattern.variables for pattern in patterns):
        raise node.error("'as_after' uses a suit variable that 'after' does not give")
    return like


def switch(node: Node) -> bool:
    return _SWITCH[one_of(attrs.evolve(node, value=node.text().lower()), tuple(_SWITCH))]


def one_of(node: Node, words: tuple[str, ...]) -> str:
    word = node.sentence()
    if word not in words:
        raise node.error(f"{quoted(word)} cannot stand here.{suggestion(word, words)}")
    return word
