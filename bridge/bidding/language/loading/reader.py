"""Reads YAML into nodes. Every scalar stays a text, so `no` and `on` are never booleans, and no tag is constructed."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import yaml

from bridge.bidding.language.errors import Place, SystemFileError
from bridge.bidding.language.nodes import SLIPS, Node
from bridge.model import quoted

MAX_BYTES = 1_000_000
MAX_DEPTH = 20
MAX_NODES = 200_000

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_TAB_WIDTHS = (2, 4, 8)
_INDENT = re.compile(r"(?m)^[ \t]*(?:-[ \t]+)*")
_COMMENT = re.compile(r" +(#.*)")
_UNSEEN = str.maketrans("\xa0\u202f", "  ", "\ufeff\u200b\f\x1a")
_SPREADSHEET = re.compile(r'(?m)^(?:[,;]+|[a-z]+:[,;]+|" +(?:- )?\w+: .*"[,;]*)$')
"""A line padded with empty cells, or quoted whole."""
_BML_CALL = re.compile(r"(?m)^\s*\(?[1-7](?:NT?|[CDHSMmX]+)\)?\s+=\s")
"""A line of the Bridge Markup Language, such as `2C = Stayman`."""
IS_CARD = "this is a convention card. Turn it into a system with: bridge import CARD.bbsa -o mine.yaml"
_IS_BML = "this is BML, which is not read. A system is a YAML file: docs/tutorial.md shows how to write one"


@lru_cache(512)
def read_yaml(text: str, file: str) -> Node:
    """The editor loads a system at every keystroke, with all its files but one unchanged."""
    text = _as_typed(text)
    if text.startswith(("{\\rtf", "PK\x03\x04")):
        raise SystemFileError(Place(file, 1), "this is a word processor's file. Save it as plain text")
    if file.lower().endswith(".bml"):
        raise SystemFileError(Place(file, 1), _IS_BML)
    if text.lstrip().lower().startswith("system type"):
        raise SystemFileError(Place(file, 1), IS_CARD)
    if _SPREADSHEET.search(text):
        raise SystemFileError(Place(file, 1), "a spreadsheet saved this file. Edit and save it in a text editor")
    if "\t" in text and (tabbed := next((found for found in _INDENT.finditer(text) if "\t" in found[0]), None)):
        return _read_with_tabs(text, Place(file, text.count("\n", 0, tabbed.start()) + 1))
    return _read(text, file)


def _as_typed(text: str) -> str:
    """The text without what web pages, chats and word processors add. Every line keeps its number."""
    lines = text.translate(_UNSEEN).split("\n")
    text = "\n".join("" if re.fullmatch(r"```\w*\s*", line) else line.rstrip(" \t") for line in lines)
    return re.sub(r'(?m)^([^"\'\n:]*:[ \t]+)“([^"“”\\\n]*)”$', r'\1"\2"', text) if "“" in text else text


def _read_with_tabs(text: str, first_tab: Place) -> Node:
    """YAML forbids indenting with tabs. They are read if it does not matter how wide the editor showed them."""
    roots: list[Node] = []
    errors: list[SystemFileError] = []
    for width in _TAB_WIDTHS:
        try:
            roots.append(_read(_expanded(text, width), first_tab.file))
        except SystemFileError as error:
            errors.append(error)
    if roots and all(_content(root) == _content(roots[0]) for root in roots[1:]):
        return roots[0]
    if not roots and len({error.place.line for error in errors}) == 1:
        raise errors[0]
    raise SystemFileError(first_tab, "a tab indents this line, and it is not clear how far. Use spaces")


def _expanded(text: str, width: int) -> str:
    return _INDENT.sub(lambda indent: indent[0].expandtabs(width), text)


def _content(node: Node) -> object:
    if isinstance(node.value, dict):
        return {key: _content(value) for key, (_, value) in node.value.items()}
    return " ".join(node.value.split()) if isinstance(node.value, str) else [_content(item) for item in node.value]


def _read(text: str, file: str) -> Node:
    try:
        return _Builder(text, file).document()
    except yaml.MarkedYAMLError as error:
        if len(_BML_CALL.findall(text)) > 1:  # one such line may be a slip in a YAML file
            raise SystemFileError(Place(file, 1), _IS_BML) from None
        raise _explained(error, text, file) from None
    except (yaml.reader.ReaderError, UnicodeError):
        bad = yaml.reader.Reader.NON_PRINTABLE.search(text)
        before = text[: bad.start() if bad else 0]
        place = Place(file, before.count("\n") + 1, len(before) - before.rfind("\n"))
        raise SystemFileError(place, "a control character stands here. Is this a text file?") from None


def _explained(error: yaml.MarkedYAMLError, text: str, file: str) -> SystemFileError:
    unclosed = "quoted scalar" in (error.context or "") or "flow" in (error.context or "")
    mark = error.context_mark if unclosed or "simple key" in (error.context or "") else error.problem_mark
    place = Place(file, mark.line + 1, mark.column + 1) if mark else Place(file, 1)
    lines = text.split("\n")
    line = "".join(lines[place.line - 1 : place.line])
    for number in range(max(place.line - 1, 1), min(place.line, len(lines)) + 1):  # YAML often notices a line late
        for slip, advice in SLIPS:
            if found := slip.match(lines[number - 1]):
                return SystemFileError(Place(file, number, found.start(1) + 1), advice)
    if quoted_start := re.match(r"""[^:]*: +(?:"[^"]*"|'(?:[^']|'')*+'|\[[^]]*\]) *[^\s#,}\]]""", line):
        start = re.split(": +", quoted_start[0], maxsplit=1)[1][0]
        return SystemFileError(place, f"a text that starts with {start} needs quotes round the whole of it")
    if line.partition(":")[2].lstrip()[:1] in ("{", "*", "@", "`", "%"):
        return SystemFileError(place, f"a text that starts with '{line.partition(':')[2].lstrip()[0]}' needs quotes")
    if unclosed and line.count("[") + line.count("{") > MAX_DEPTH:
        return SystemFileError(place, f"this is nested more than {MAX_DEPTH} deep")
    if unclosed:
        return SystemFileError(place, "the quote or bracket that opens here is not closed")
    if "mapping values" in (error.problem or ""):
        return SystemFileError(place, "unexpected ':'. Check the indentation, or put a text that holds ': ' in quotes")
    return SystemFileError(place, f"this is not valid YAML ({error.problem}). Check the indentation and the colons")


class _Builder:
    """Builds nodes from YAML's events, within the limits."""

    def __init__(self, text: str, file: str) -> None:
        self.text, self.file = text, file
        self.events: Iterator[Any] = yaml.parse(text, _LOADER)
        self.anchors: dict[str, Node] = {}

    def document(self) -> Node:
        roots = [self.node(next(self.events), 0) for event in self.events if isinstance(event, yaml.DocumentStartEvent)]
        roots = [root for root in roots if root.value]
        if len(roots) > 1:
            raise roots[1].error("a second document starts here. Remove the '---' above it")
        if not roots:
            raise SystemFileError(Place(self.file, 1), "the file is empty")
        return roots[0]

    def node(self, event: Any, depth: int) -> Node:
        start, end = event.start_mark, event.end_mark
        place = Place(self.file, start.line + 1, start.column + 1)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise SystemFileError(place, f"no anchor {quoted(str(event.anchor))} stands above")
            return self.anchors[event.anchor]
        if event.tag:
            raise SystemFileError(place, "YAML tags are not allowed. A text that starts with '!' needs quotes")
        if isinstance(event, yaml.ScalarEvent):
            comment = None if event.style else _COMMENT.match(self.text, end.index)
            node = Node(event.value, place, self.text[start.index : end.index], comment=comment[1] if comment else "")
        else:
            node = self.collection(event, place, depth)
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def collection(self, opening: Any, place: Place, depth: int) -> Node:
        if depth >= MAX_DEPTH:
            raise SystemFileError(place, f"this is nested more than {MAX_DEPTH} deep")
        children: list[Node] = []
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            children.append(self.node(event, depth + 1))
        size = 1 + sum(child.size for child in children)
        if size > MAX_NODES:
            raise SystemFileError(place, f"with its aliases, this holds more than {MAX_NODES:,} items")
        if isinstance(opening, yaml.SequenceStartEvent):
            return Node(children, place, size=size)
        pairs: dict[str, tuple[Node, Node]] = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            if key.text() in pairs:
                first = pairs[key.text()][0].place.line
                raise key.error(f"{quoted(key.text())} is given twice (first on line {first}). Remove one")
            pairs[key.text()] = key, value
        return Node(pairs, place, "{" if opening.flow_style else "", size)
