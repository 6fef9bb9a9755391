"""Parsing a script, and what to say of a slip."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache

from lark import Lark, Token, Tree, UnexpectedCharacters, UnexpectedToken

from bridge.bidding import resource_folder, suggestion
from bridge.model import SEATS, SUITS, BridgeError, quoted
from bridge.sampling.scripts import counts

_WORDS = [
    *("generate", "produce", "dealer", "vulnerable", "predeal", "pointcount", "altcount", "condition", "action"),
    *("average", "frequency", "print", "printall", "printew", "printpbn", "printcompact", "printoneline", "printes"),
    *("shape", "any", "hascard", "cccc", "quality", "tricks", "score", "imps", "losers", "notrumps"),
    *("and", "or", "not", *counts.SCALES),
    *(seat.word.lower() for seat in SEATS),
    *(suit.word for suit in SUITS),
]
_LATER_WORDS = {
    *("title", "opener", "seed", "csvrpt", "printrpt", "printns", "printside", "evalcontract", "bktfreq", "export"),
    *("dds", "par", "opc", "ltc", "usereval", "rnd", "trix", "deal"),
}
"""Those of dialects such as DealerV2."""
_WANTED = {
    "RPAR": "a closing bracket",
    "LPAR": "an opening bracket",
    "SEAT": "a seat, such as north",
    "SUIT": "a suit, such as spades",
    "CARD": "a card, rank first, such as AS or TC",
    "HOLDING": "cards, suit first, such as SAKT2",
    "SHAPE": "a shape, such as 4333 or 5xxx",
    "CONTRACT": "a contract, such as x3N",
    "NUMBER": "a number",
    "COMMA": "a comma",
    "COLON": "the colon that goes with '?'",
}


@cache
def _parser() -> Lark:
    text = (resource_folder("grammar") / "dealer.lark").read_text("utf-8")
    return Lark(text, parser="lalr", lexer="basic", propagate_positions=True)


def parse(text: str, name: str) -> Tree[Token]:
    def error(line: int | None, cause: str) -> BridgeError:
        return BridgeError(f"{name}, line {line}: {cause}")

    tokens: list[Token] = []
    stray = None
    try:
        for token in _parser().lex(text):
            tokens.append(token)
    except UnexpectedCharacters as found:
        stray = error(found.line, _stray_text(text[found.pos_in_stream :]))
    if slip := _first_slip(tokens):
        raise error(slip[0].line, slip[1])
    if stray:
        raise stray
    try:
        return _parser().parse(text)
    except UnexpectedToken as found:
        raise error(found.token.line, _misplaced(found.token, found.expected, tokens)) from None


def _stray_text(rest: str) -> str:
    if rest[0] in '"“':
        return "this quotation mark is never closed"
    if rest[0] in "{[" or re.match(r"\.\d", rest):
        return f"{quoted(rest.split()[0])} belongs to a later dialect of dealer, which is not read"
    return f"did not expect {quoted(rest.split()[0])} here"


def _first_slip(tokens: Sequence[Token]) -> tuple[Token, str] | None:
    """An unknown word or an open comment. The parser would stumble only somewhere after it."""
    texts = ["", "", *tokens, ""]
    defined = {token for place, token in enumerate(tokens) if texts[place + 3] == "="}
    for place, token in enumerate(tokens):
        second_last, last, _, following = texts[place : place + 4]
        if (token, following) == ("/", "*"):
            return token, "this comment is never closed with */"
        is_vulnerability = last == "vulnerable" or second_last == "score"
        if token.type == "NAME" and token not in defined and not is_vulnerability:
            return token, _unknown(token, sorted(defined))
    return None


def _unknown(word: str, variables: Sequence[str]) -> str:
    if word.lower() in _LATER_WORDS:
        return f"{quoted(str(word))} is a word of a later dialect of dealer, which is not read"
    if re.fullmatch(r"[SHDC][AKQJT\d]*10[\d]*", word):
        return f"write the ten in {quoted(str(word))} as T"
    return f"unknown word {quoted(str(word))}.{suggestion(word, [*_WORDS, *variables])}"


def _misplaced(token: Token, expected: set[str], tokens: Sequence[Token]) -> str:
    if token == "=":
        before = tokens[[each.start_pos for each in tokens].index(token.start_pos) - 1]
        if before.type != "NAME" and before[-1].isalnum():
            return f"{quoted(str(before))} has a meaning of its own, so it cannot name a variable"
        return "did not expect '=' here. To compare, write =="
    found = "the script ends too soon" if token.type == "$END" else f"did not expect {quoted(str(token))} here"
    if token.type == "$END" and tokens.count(Token("LPAR", "(")) > tokens.count(Token("RPAR", ")")):
        return f"{found}: a bracket is never closed"
    wanted = [words for kind, words in _WANTED.items() if kind in expected]
    return f"{found}. It needs {' or '.join(wanted)}" if wanted and len(expected) <= 2 else found
