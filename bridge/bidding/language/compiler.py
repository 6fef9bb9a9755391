"""From the syntax of a condition to an expression, with the system's values and terms filled in."""

from __future__ import annotations

import re
from collections.abc import Mapping

import attrs
from lark import Token

from bridge.bidding.language import expr, facts, features, varying
from bridge.bidding.language.errors import SystemFileError, suggestion
from bridge.bidding.language.expr import Expr, Label, Text
from bridge.bidding.language.nodes import Node
from bridge.bidding.language.syntax import Syntax, branches, offset, parse
from bridge.model import STRAINS, SUITS, SUITS_DOWN, Strain, quoted

MAX_NUMBER = 1000
MAX_SIZE = 20_000
MAX_DEPTH = 120
MAX_QUANTIFIERS = 3
MAX_EXPANSIONS = 20_000

QUANTIFIERS = ("every", "some", "sum", "count")
FUNCTIONS = (*QUANTIFIERS, "min", "max", "fine")
_STRAINS = {strain.name: strain for strain in STRAINS}
_SUIT_WORDS = {suit.word: suit for suit in SUITS}
BUILT_IN = {*FUNCTIONS, *_STRAINS, *features.OF_HAND, *features.OF_SUIT, *facts.OF_TURN, *facts.PLAYERS, *facts.SIDES}
BUILT_IN |= {"shape", "level"}
BUILT_IN.remove("contract.passable")
_SUIT_KINDS = {"major": (Strain.H, Strain.S), "minor": (Strain.C, Strain.D)}
_YIELDING = {*_SUIT_KINDS, "combined", "contract.passable"}
"""Built-in words that a system may define for itself."""


@attrs.frozen
class Range:
    low: Expr
    high: Expr


Value = Expr | Strain | Range
Scope = Mapping[str, Value]


def ends_of(value: Value) -> tuple[Expr, ...]:
    """A range's two ends, a number alone, or nothing for a suit."""
    if isinstance(value, Range):
        return value.low, value.high
    return (value,) if isinstance(value, Expr) else ()


@attrs.frozen(eq=False)
class Definition:
    """A value or a term."""

    name: str
    key: Node
    parameters: tuple[str, ...]
    body: Node
    is_value: bool = False
    say: Node | None = None
    deny: Node | None = None
    explain: Node | None = None
    example: Node | None = None
    """A condition that uses it. The terms that have one are the core vocabulary."""

    @property
    def may_be_value(self) -> bool:
        return self.is_value or not (self.parameters or self.key.place.is_built_in)


@attrs.define(eq=False)
class Vocabulary:
    """A system's own words."""

    definitions: dict[str, Definition]
    meanings: dict[str, str]
    shadowed: dict[str, Definition] = attrs.field(factory=dict)
    """Built-in words whose names a user has given to words of another kind. The built-in files still mean these."""
    _expanded: dict[tuple[Definition, tuple[Value, ...]], Value] = attrs.field(factory=dict)

    def condition(self, node: Node, scope: Scope) -> Expr:
        return Compiler(self, node).truth(parse(node), scope)

    def number(self, node: Node, scope: Scope) -> Expr:
        return Compiler(self, node).number(parse(node), scope)

    def expand(self, name: str) -> Value:
        return self.expanded(self.definitions[name])

    def sample(self, definition: Definition) -> Value | None:
        """The word with some suits for its arguments; None if it takes anything else."""
        count = len(definition.parameters)
        try:
            return self.expanded(definition, (*SUITS_DOWN, *SUITS_DOWN * count)[:count])
        except SystemFileError:
            return None

    def is_about_the_hand(self, definition: Definition) -> bool:
        value = self.sample(definition)
        return value is None or any(end.on_hand for end in ends_of(value))

    def sentence(self, definition: Definition) -> str:
        """Its `explain`, with values filled in, and each parameter as "the suit"."""
        if definition.explain is None:
            return ""
        text = definition.explain.text()
        for name in definition.parameters:
            text = text.replace(f"{{{name}}}", "the suit")
        return self.fill(attrs.evolve(definition.explain, value=text), {})

    def expanded(
        self,
        definition: Definition,
        arguments: tuple[Value, ...] = (),
        within: tuple[Definition, ...] = (),
        depth: int = 0,
    ) -> Value:
        """A value, or a term with its arguments."""
        key = definition, arguments
        if key not in self._expanded:
            self._expanded[key] = self._define(definition, arguments, within, depth)
        return self._expanded[key]

    def _define(
        self, definition: Definition, arguments: tuple[Value, ...], within: tuple[Definition, ...], depth: int
    ) -> Value:
        name, node = definition.name, definition.body
        if definition in within:
            chain = " -> ".join(each.name for each in (*within, definition))
            raise definition.key.error(f"'{name}' is defined by itself: {chain}")
        if len(self._expanded) > MAX_EXPANSIONS:
            raise definition.key.error(f"the terms are used in more than {MAX_EXPANSIONS:,} different ways")
        if definition.is_value and (typed := re.fullmatch(r"(\d+)\s*(?:[-–]|to)\s*(\d+)", node.sentence())):
            node = attrs.evolve(node, value=f"{typed[1]}..{typed[2]}")
        scope = dict(zip(definition.parameters, arguments, strict=True))
        body = Compiler(self, node, (*within, definition), depth).value(parse(node), scope)
        if definition.is_value:
            self._check_value(body, definition, node)
            return body
        if not isinstance(body, Expr) or _is_another_word(body, definition):
            return body
        if body.size > MAX_SIZE:
            raise node.error(f"written out in full, '{name}' has more than {MAX_SIZE:,} parts")
        if body.is_truth and body.on_hand and body.on_table and not definition.say:
            return body
        return expr.term(self._label(definition, scope), body)

    def _check_value(self, body: Value, definition: Definition, node: Node) -> None:
        ends = ends_of(body)
        if not ends or not varying.is_known_before_the_deal(*ends):
            cause = "a value is a number or a range, like 12 or 15..17, and may go by vulnerability and seat"
            raise node.error(f"{cause}. Put anything else under 'terms'")
        for numbers, cases in varying.cases(*ends).items():
            if numbers[0] > numbers[-1]:
                backwards = f"the range {numbers[0]}..{numbers[1]} runs backwards {varying.when(cases)}".strip()
                raise node.error(backwards + self._values_behind(definition))

    def _values_behind(self, definition: Definition) -> str:
        """As ": three_notrump_response follows two_notrump_response (13-15, mine.yaml:4)"."""
        names = dict.fromkeys(re.findall(r"[^\W\d]\w*", definition.body.text()))
        used = [self.definitions[name] for name in names if name in self.definitions]
        parts = [
            f"{each.name} ({varying.in_words(*ends_of(self.expanded(each)))}, {each.key.place})"
            for each in used
            if each.is_value
        ]
        return f": {definition.name} follows {' and '.join(parts)}" if parts else ""

    def _label(self, definition: Definition, scope: Scope) -> Label:
        name = definition.name
        suits = [part for argument in scope.values() if isinstance(argument, Strain) for part in (" in ", argument)]
        say = self.fill(definition.say, scope) if definition.say else Text.of(name.replace("_", " "), *suits)
        deny = self.fill(definition.deny, scope) if definition.deny else Text.of()
        explain = self.fill(definition.explain, scope) if definition.explain else ""
        return Label(name, say, deny, bool(definition.say), explain)

    def fill(self, node: Node, scope: Scope) -> Text:
        """A text with each `{name}` replaced by its suit or its value."""

        def filled(match: re.Match[str]) -> str | Strain:
            if match[1] is None:
                return re.sub(r"\s+", " ", match[0])
            inner = attrs.evolve(node, value=" " * match.start(1) + match[1])
            value = Compiler(self, inner).value(parse(inner), scope)
            if isinstance(value, Strain):
                return value
            if not varying.is_known_before_the_deal(*ends_of(value)):
                raise node.error("only a suit or a value can stand in braces", match.start(1))
            return varying.in_words(*ends_of(value))

        return Text.of(*map(filled, re.finditer(r"\{([^{}]*)\}|[^{]+|\{", node.text().strip())))


def _is_another_word(body: Expr, definition: Definition) -> bool:
    """As `raise_points` is `points` in a system that counts nothing else. It then goes by that word's name."""
    if body.op not in ("term", "feature"):
        return False
    return not definition.say or parse(definition.body).data == "conditional"


@attrs.define
class Compiler:
    """Compiles the parts of one text."""

    vocabulary: Vocabulary
    node: Node
    within: tuple[Definition, ...] = ()
    depth: int = 0
    quantifiers: int = 0

    def error(self, tree: Syntax, cause: str) -> SystemFileError:
        return self.node.error(cause, offset(tree))

    def truth(self, tree: Syntax, scope: Scope) -> Expr:
        value = self.value(tree, scope)
        if not isinstance(value, Expr) or not value.is_truth:
            raise self.error(tree, "this is not true or false. Compare it with something, as in: spades >= 4")
        return value

    def number(self, tree: Syntax, scope: Scope) -> Expr:
        return self._as_number(tree, self.value(tree, scope))

    def _as_number(self, tree: Syntax, value: Value) -> Expr:
        if isinstance(value, Range):
            raise self.error(tree, "this is a range. Use it after 'in', or take its .min or .max")
        if isinstance(value, Strain):
            raise self.error(tree, "this is a suit, not a number. For its length write length(...)")
        return value

    def constant(self, tree: Syntax, scope: Scope) -> int:
        value = self.number(tree, scope)
        if not value.is_constant or not 0 < value.data <= MAX_NUMBER:
            raise self.error(tree, f"expected a plain number from 1 to {MAX_NUMBER} here")
        return int(value.data)

    def argument(self, tree: Syntax, scope: Scope) -> Value:
        """In brackets, `spades` is the suit rather than its length."""
        return _SUIT_WORDS[word] if (word := _bare_word(tree)) in _SUIT_WORDS else self.value(tree, scope)

    def strain(self, tree: Syntax, scope: Scope) -> Strain:
        value = self.argument(tree, scope)
        if not isinstance(value, Strain):
            raise self.error(tree, "expected a suit here: S, H, D, C or a variable such as M or x")
        return value

    def value(self, tree: Syntax, scope: Scope) -> Value:
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise self.error(tree, f"with its terms, this is nested more than {MAX_DEPTH} deep")
        value = self._value(tree, branches(tree), scope)
        self.depth -= 1
        if isinstance(value, Expr) and value.op in ("number", "sum"):
            parts, constant = expr.addends(value)
            if max([abs(constant), *(abs(factor) for _, factor in parts)]) > MAX_NUMBER:
                raise self.error(tree, f"numbers go up to {MAX_NUMBER}")
        return value

    def _value(self, tree: Syntax, parts: list[Syntax], scope: Scope) -> Value:
        match str(tree.data):
            case "path":
                return self._path(parts, scope)
            case "number":
                return expr.number(int(str(tree.children[0])))
            case "compare":
                return self._compare(parts[0], str(tree.children[1]), parts[1], scope)
            case "both" | "either":
                return expr.joined("all" if tree.data == "both" else "any", [self.truth(p, scope) for p in parts])
            case "negated":
                return expr.negation(self.truth(parts[0], scope))
            case "among":
                return self._among(parts[0], parts[1], scope)
            case "not_among":
                return expr.negation(self._among(parts[0], parts[1], scope))
            case "conditional":
                return self._conditional(parts, scope)
            case "where":
                raise self.error(tree, f"'where' belongs inside {', '.join(QUANTIFIERS)}")
            case "divide":
                return expr.quotient(self.number(parts[0], scope), self.constant(parts[1], scope))
        return self._arithmetic(tree, parts, scope)

    def _conditional(self, parts: list[Syntax], scope: Scope) -> Value:
        condition = self.truth(parts[0], scope)
        then, otherwise = (self.value(part, scope) for part in parts[1:])
        if isinstance(then, Range) and isinstance(otherwise, Range):
            low = expr.choice(condition, then.low, otherwise.low)
            return Range(low, expr.choice(condition, then.high, otherwise.high))
        return expr.choice(condition, self._as_number(parts[1], then), self._as_number(parts[2], otherwise))

    def _arithmetic(self, tree: Syntax, parts: list[Syntax], scope: Scope) -> Value:
        first, *others = (self.number(part, scope) for part in parts)
        match tree.data:
            case "between":
                return Range(first, others[0])
            case "minus":
                return expr.total([(first, -1)])
            case "multiply" if first.is_constant:
                return expr.total([(others[0], first.data)])
            case "multiply":
                return expr.total([(first, self.constant(parts[1], scope))])
        return expr.total([(first, 1), (others[0], 1 if tree.data == "add" else -1)])

    def _compare(self, left: Syntax, sign: str, right: Syntax, scope: Scope) -> Expr:
        one = self.value(left, scope)
        if isinstance(one, Strain):
            a, b = expr.number(one), expr.number(self.strain(right, scope))
        else:
            a, b = self._as_number(left, one), self.number(right, scope)
        if sign in (">=", "≥", ">"):
            return expr.at_least(a, b, sign == ">")
        if sign in ("<=", "≤", "<"):
            return expr.negation(expr.at_least(a, b, sign != "<"))
        return expr.negation(_within(a, b, b)) if sign == "!=" else _within(a, b, b)

    def _among(self, subject: Syntax, members: Syntax, scope: Scope) -> Expr:
        listed = branches(members) if members.data == "listed" else [members]
        if _bare_word(subject) == "shape":
            return expr.joined("any", [self._shape(member) for member in listed])
        value = self.value(subject, scope)
        if isinstance(value, Strain):
            return expr.truth(value in [self.strain(member, scope) for member in listed])
        measure, tests = self._as_number(subject, value), []
        for member in listed:
            span = self.value(member, scope)
            if not isinstance(span, Range):
                if len(listed) == 1:
                    raise self.error(member, "expected a range after 'in', written with two dots: 15..17")
                span = Range(*[self._as_number(member, span)] * 2)
            tests.append(_within(measure, span.low, span.high))
        return expr.joined("any", tests)

    def _shape(self, tree: Syntax) -> Expr:
        lengths = tuple(map(int, str(tree.children[0]))) if tree.data == "number" else ()
        if len(lengths) != 4 or sum(lengths) != 13:
            raise self.error(tree, "a shape is four lengths that add up to 13, like 4432")
        return features.shape(lengths)

    def _path(self, words: list[Syntax], scope: Scope) -> Value:
        first = name_of(words[0])
        if len(words) == 1:
            return self._word(first, words[0], scope)
        dotted = f"{first}.{name_of(words[1])}"
        if len(words) == 2 and (self._definition(dotted) or dotted in facts.OF_TURN):
            return self._word(dotted, words[1], scope)
        if first in facts.PLAYERS:
            return self._of_player(first, words[1:], scope)
        if first in facts.SIDES:
            both = [self._of_player(seat, words[1:], scope) for seat in facts.SIDES[first]]
            return expr.joined("any", both) if both[0].is_truth else expr.total((each, 1) for each in both)
        if first == "combined" and self._definition(first) is None:
            return self._combined(words, scope)
        if first == "contract":
            raise self._unknown(words[1], dotted, scope)
        span = self._word(first, words[0], scope)
        if not isinstance(span, Range) or len(words) > 2 or name_of(words[1]) not in ("min", "max"):
            raise self.error(words[1], f"'{dotted}' means nothing. Only a range has a .min and a .max")
        return span.low if name_of(words[1]) == "min" else span.high

    def _of_player(self, seat: str, words: list[Syntax], scope: Scope) -> Expr:
        name = name_of(words[0])
        is_users_word = name in facts.NEWER and self._definition(name) and not self.node.place.is_built_in
        if name in facts.OF_PLAYER and len(words) == 1 and not is_users_word:
            return facts.fact(name, self._fact_argument(facts.OF_PLAYER[name], words[0], scope), seat)
        if name not in self.vocabulary.definitions and name not in BUILT_IN:
            raise self._unknown(words[0], name, dict.fromkeys(facts.OF_PLAYER, Strain.NT))
        measure = self._as_number(words[0], self._word(name, words[0], scope))
        if measure.on_table:
            raise self.error(words[0], f"'{name}' depends on the auction, so a player cannot have shown it")
        reading = name_of(words[1]) if len(words) == 2 else "min" if measure.is_truth and len(words) == 1 else ""
        if reading not in facts.READINGS:
            raise self.error(words[-1], f"say which reading of '{name}' you mean: .{', .'.join(facts.READINGS)}")
        return measure if measure.is_constant else facts.fact(reading, measure, seat)

    def _combined(self, words: list[Syntax], scope: Scope) -> Expr:
        """This hand's count of some cards, plus the least or the most that this leaves possible for partner."""
        counted = self._arguments(words[0], 1)[0]
        own = self.number(counted, scope)
        if not own.is_steady or not own.on_hand:
            raise self.error(counted, "'combined' takes a count of cards in the hand, such as aces")
        if len(words) != 2 or name_of(words[1]) not in ("min", "max"):
            raise self.error(words[-1], "say which end you mean: combined(...).min or combined(...).max")
        theirs = facts.fact("min", own, "partner")
        if name_of(words[1]) == "min":
            return expr.total([(own, 1), (theirs, 1)])
        room = expr.total([(facts.fact("in_deck", own), 1), (own, -1)])
        theirs = expr.extreme("max", [theirs, room])
        for reading in ("second_most", "max"):
            count = facts.fact(reading, own, "partner")
            theirs = expr.choice(expr.at_least(room, count), count, theirs)
        name = own.data.say.parts if own.op in ("term", "feature") else ("cards",)
        label = Label("combined", Text.of(*name, " at best in the two hands"), Text.of(), False)
        return expr.term(label, expr.total([(own, 1), (theirs, 1)]))

    def _definition(self, name: str) -> Definition | None:
        found = self.vocabulary.definitions.get(name)
        if (name in self.vocabulary.shadowed or name in _YIELDING) and self.node.place.is_built_in:
            return self.vocabulary.shadowed.get(name, found if found and found.key.place.is_built_in else None)
        return found

    def _fact_argument(self, takes: str, word: Syntax, scope: Scope) -> object:
        arguments = self._arguments(word, 1 if takes else 0)
        if takes != "meaning":
            return self.strain(arguments[0], scope) if arguments else None
        label = branches(arguments[0])[0] if arguments[0].data == "path" else None
        meaning, known = name_of(label) if label else "", self.vocabulary.meanings
        if label is None or meaning not in known:
            raise self.error(arguments[0], f"{quoted(meaning)} is not under 'meanings'.{suggestion(meaning, known)}")
        return (meaning, self.strain(self._arguments(label, 1)[0], scope)) if branches(label) else meaning

    def _arguments(self, word: Syntax, count: int) -> list[Syntax]:
        arguments = branches(word)
        if len(arguments) != count:
            wanted = ("nothing", "one thing", "two things")[count] if count < 3 else f"{count} things"
            raise self.error(word, f"'{name_of(word)}' takes {wanted} in brackets")
        return arguments

    def _word(self, name: str, word: Syntax, scope: Scope) -> Value:
        is_bare = len(word.children) == 1
        if is_bare and name in scope:
            return scope[name]
        if definition := self._definition(name):
            given = self._arguments(word, len(definition.parameters))
            arguments = tuple(self.argument(argument, scope) for argument in given)
            return self.vocabulary.expanded(definition, arguments, self.within, self.depth + 2)
        if is_bare and name in _STRAINS:
            return _STRAINS[name]
        if is_bare and name in features.OF_HAND:
            return features.OF_HAND[name]
        if name in features.OF_SUIT:
            suit = self.strain(self._arguments(word, 1)[0], scope)
            if suit is Strain.NT:
                raise self.error(word, f"'{name}' needs a suit, not notrump")
            return features.of_suit(name, suit)
        if name in facts.OF_TURN:
            return facts.fact(name, self._fact_argument(facts.OF_TURN[name], word, scope))
        if name in _SUIT_KINDS:
            return expr.truth(self.strain(self._arguments(word, 1)[0], scope) in _SUIT_KINDS[name])
        if name in QUANTIFIERS:
            return self._over_suits(name, word, scope)
        if name == "fine":
            body, limit = self._arguments(word, 2)
            return expr.fine(self.number(body, scope), self.constant(limit, scope))
        if name in ("min", "max") and not is_bare:
            return expr.extreme(name, [self.number(argument, scope) for argument in branches(word)])
        raise self._unknown(word, name, scope)

    def _unknown(self, word: Syntax, name: str, scope: Scope) -> SystemFileError:
        if name in BUILT_IN or name in _YIELDING:
            return self.error(word, f"'{name}' cannot be used like this. See docs/language.md")
        known = [*scope, *self.vocabulary.definitions, *sorted(BUILT_IN | _YIELDING)]
        return self.error(word, f"unknown word {quoted(name)}.{suggestion(name, known)}")

    def _over_suits(self, name: str, word: Syntax, scope: Scope) -> Expr:
        """`every(s where A, B)`; `where A` may be left out, and `count` and `some` need no B."""
        head, *rest = branches(word) or [word]
        variable = name_of(head) if head.data == "where" else _bare_word(head)
        if not variable or len(rest) > 1 or (not rest and name in ("every", "sum")):
            raise self.error(word, f"write it like: {name}(s where they.bid(s), length(s) >= 3)")
        if self.quantifiers >= MAX_QUANTIFIERS:
            raise self.error(word, f"more than {MAX_QUANTIFIERS} of {', '.join(QUANTIFIERS)} are nested here")
        self.quantifiers += 1
        parts = []
        for suit in SUITS_DOWN:
            inner = {**scope, variable: suit}
            chosen = self.truth(branches(head)[0], inner) if head.data == "where" else expr.truth(True)
            body = (self.number if name == "sum" else self.truth)(rest[0], inner) if rest else expr.truth(True)
            if name == "sum":
                parts.append(expr.choice(chosen, body, expr.number(0)))
            elif name == "every":
                parts.append(expr.joined("any", [expr.negation(chosen), body]))
            else:
                parts.append(expr.joined("all", [chosen, body]))
        self.quantifiers -= 1
        if name in ("every", "some"):
            return expr.joined("all" if name == "every" else "any", parts)
        return expr.total((part, 1) for part in parts)


def _within(measure: Expr, low: Expr, high: Expr) -> Expr:
    return expr.joined("all", [expr.at_least(measure, low), expr.negation(expr.at_least(measure, high, 1))])


def name_of(word: Syntax) -> str:
    first = word.children[0]
    return first.value if isinstance(first, Token) else ""


def _bare_word(tree: Syntax) -> str:
    """The name, if the tree is a single word without brackets."""
    if len(tree.children) == 1 and tree.data == "path" and len(word := branches(tree)[0].children) == 1:
        return str(word[0])
    return ""
