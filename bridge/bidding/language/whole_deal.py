"""Expressions about all four hands, in which each word about a hand says whose: `north.hcp + south.hcp`.

They add two kinds of expression. `held` is its one argument in a seat's hand, and `tricks` is what a declarer takes.
"""

from __future__ import annotations

import attrs

from bridge.bidding.language import expr
from bridge.bidding.language.compiler import Compiler, Scope, Value, Vocabulary, ends_of, name_of
from bridge.bidding.language.expr import Expr
from bridge.bidding.language.nodes import Node
from bridge.bidding.language.syntax import Syntax, branches, parse
from bridge.model import SEATS, Seat

_SEATS = {spelling: seat for seat in SEATS for spelling in (seat.word, seat.word.lower())}


def about_the_deal(vocabulary: Vocabulary, node: Node, is_condition: bool) -> Expr:
    compiler = _DealCompiler(vocabulary, node)
    return (compiler.truth if is_condition else compiler.number)(parse(node), {})


@attrs.define
class _DealCompiler(Compiler):
    def _path(self, words: list[Syntax], scope: Scope) -> Value:
        first = name_of(words[0])
        if first in _SEATS and words[1:]:
            return self._of_seat(_SEATS[first], words[1:], scope)
        if first in _SEATS:
            raise self.error(words[0], f"say what of {first.title()}'s you mean, as in {first}.hcp")
        found = super()._path(words, scope)
        if any(map(_needs_a_seat, ends_of(found))):
            raise self.error(words[0], f"say whose hand this is about, as in north.{first}")
        return found

    def _of_seat(self, seat: Seat, words: list[Syntax], scope: Scope) -> Value:
        if name_of(words[0]) == "tricks" and not words[1:]:
            strain = self.strain(self._arguments(words[0], 1)[0], scope)
            return expr.make("tricks", data=(seat, strain))
        of_one_hand = Compiler(self.vocabulary, self.node, depth=self.depth)
        return _held(seat, self._as_number(words[0], of_one_hand._path(words, scope)))

    def _among(self, subject: Syntax, members: Syntax, scope: Scope) -> Expr:
        names = [name_of(word) for word in branches(subject)] if subject.data == "path" else []
        if names == ["shape"]:
            raise self.error(subject, "say whose hand this is about, as in north.shape")
        if names[1:] == ["shape"] and names[0] in _SEATS:
            listed = branches(members) if members.data == "listed" else [members]
            return _held(_SEATS[names[0]], expr.joined("any", [self._shape(member) for member in listed]))
        return super()._among(subject, members, scope)


def _held(seat: Seat, measure: Expr) -> Expr:
    return measure if measure.is_constant else expr.make("held", (measure,), seat)


def _needs_a_seat(part: Expr) -> bool:
    if part.op == "held" or not (part.on_hand or part.on_table):
        return False
    return part.op in ("feature", "fact", "fine") or any(map(_needs_a_seat, part.args))
