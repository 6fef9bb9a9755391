"""Parsing with the Lark grammars."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, lru_cache

from lark import Lark, Token, Tree, UnexpectedCharacters, UnexpectedInput, UnexpectedToken

from bridge.bidding.language.errors import resource_folder
from bridge.bidding.language.nodes import Node
from bridge.model import quoted

MAX_LENGTH = 2000
MAX_DEPTH = 60

Syntax = Tree[Token]

_HINTS = {
    "start": "A condition looks like: length(M) >= 3 and points in 6..9",
    "pattern": "An auction looks like: 1M (X) 2NT (P)",
    "made": "A call looks like: P, X, XX, 1NT, 2M, cheapest x, jump x, game M or step 2",
}


@cache
def _parser(grammar: str) -> Lark:
    starts = ["start"] if grammar == "condition" else ["pattern", "made"]
    text = (resource_folder("grammar") / f"{grammar}.lark").read_text("utf-8")
    return Lark(text, parser="lalr", start=starts, maybe_placeholders=False)


@lru_cache(4096)
def _parsed(text: str, start: str) -> tuple[Syntax, int]:
    """The tree, and its depth if the text is long enough for that to matter."""
    tree = _parser("condition" if start == "start" else "auction").parse(text, start)
    return tree, _depth(tree) if len(text) > MAX_DEPTH else 0


def parse(node: Node, start: str = "start") -> Syntax:
    """The syntax of a condition (`start`), an auction (`pattern`) or the call that is `made`."""
    text = node.text()
    if len(text) > MAX_LENGTH:
        raise node.error(f"this is longer than {MAX_LENGTH} characters. Name its parts under 'terms'")
    try:
        tree, depth = _parsed(text, start)
    except UnexpectedInput as error:
        if isinstance(error, UnexpectedCharacters):
            at, found = error.pos_in_stream or 0, quoted(text[error.pos_in_stream :].split()[0])
        elif isinstance(error, UnexpectedToken) and error.token.type != "$END":
            at, found = error.token.start_pos or 0, quoted(str(error.token))
        else:
            at, found = len(text) - 1, "the end"
    else:
        if depth > MAX_DEPTH:
            raise node.error(f"this is nested more than {MAX_DEPTH} deep")
        return tree
    # Raised out here, it does not carry Lark's error, which cannot be pickled for a cluster.
    raise node.error(f"did not expect {found} here. {_HINTS[start]}", at)


def _depth(tree: Syntax) -> int:
    depth, layer = 0, [tree]
    while layer:
        depth, layer = depth + 1, [child for parent in layer for child in branches(parent)]
    return depth


def branches(tree: Syntax) -> list[Syntax]:
    return [child for child in tree.children if isinstance(child, Tree)]


def tokens(tree: Syntax) -> Iterator[Token]:
    for child in tree.children:
        if isinstance(child, Tree):
            yield from tokens(child)
        else:
            yield child


def offset(tree: Syntax) -> int:
    """Where the tree's first word stands in its text."""
    return next((token.start_pos or 0 for token in tokens(tree)), 0)
