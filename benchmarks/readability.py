"""How many of the built-in rules a teacher could not read aloud.

python -m benchmarks.readability [FILE or FOLDER ...] [--list]

A rule's clauses are the tests that `and`, `or`, `if` and `where` join in its `if` and its `when`, added together. An
unnamed offset is a number above 1 that is added, subtracted or multiplied by. A comparison of a suit with clubs,
diamonds or hearts by rank stands for "major" or "minor". Terms are counted too, so that nothing can hide in one.
A rule's depth is the longest chain of terms behind it, each defined by the next.
"""

import argparse
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import attrs
import yaml
from lark import Lark, Token, Tree

ROOT = Path(__file__).parent.parent
MANY_CLAUSES = 8
MOST_LONG_RULES = 0.01
MOST_LONG_TERMS = 0.04
MOST_RULES_WITH_OFFSETS = 0.05
MOST_DEPTH = 4

Syntax = Tree[Token]

_PARSER = Lark((ROOT / "grammar" / "condition.lark").read_text("utf-8"), parser="lalr", maybe_placeholders=False)
_RULE_LISTS = ("changes", "never", "natural", "judgement")
_ARITHMETIC = ("add", "subtract", "multiply")
_TESTS = ("compare", "among", "not_among", "both", "either", "negated")
_QUANTIFIERS = ("every", "some", "count", "sum")


@attrs.frozen
class Entry:
    """A rule, a situation or a term, with the conditions and the other expressions written in it."""

    kind: str
    name: str
    conditions: list[Syntax]
    others: list[Syntax] = attrs.field(factory=list)

    @property
    def clauses(self) -> int:
        return sum(map(_clauses, self.conditions))

    @property
    def words(self) -> set[str]:
        """Those that it uses, apart from its own parameters."""
        paths = [path for tree in self.conditions + self.others for path in tree.find_data("path")]
        names = [[str(word.children[0]) for word in _branches(path)] for path in paths]
        parameters = re.findall(r"\w+", self.name.partition("(")[2]) if self.kind == "terms" else []
        return {word for path in names for word in (*path, ".".join(path))} - set(parameters)

    def has(self, fault: str) -> bool:
        if fault == "clauses":
            return self.clauses >= MANY_CLAUSES
        is_fault = {"offset": _is_offset, "rank": _is_rank_test, "truth": _adds_a_truth}[fault]
        return any(is_fault(part) for tree in self.conditions + self.others for part in tree.iter_subtrees())


def _branches(tree: Syntax) -> list[Syntax]:
    return [child for child in tree.children if isinstance(child, Tree)]


def _clauses(tree: Syntax) -> int:
    if tree.data in ("both", "either", "negated"):
        return sum(map(_clauses, _branches(tree)))
    return max(1, _inner_clauses(tree) + (tree.data != "path"))


def _inner_clauses(tree: Syntax) -> int:
    """The tests inside a comparison or a word's brackets."""
    parts = _branches(tree)
    if tree.data == "word" and tree.children[0] in _QUANTIFIERS:
        chosen = sum(map(_clauses, _branches(parts[0]))) if parts[0].data == "where" else 0
        return chosen + sum(map(_inner_clauses if tree.children[0] == "sum" else _clauses, parts[1:]))
    if tree.data == "conditional":
        return _clauses(parts[0]) + sum(_clauses(p) if p.data in _TESTS else _inner_clauses(p) for p in parts[1:])
    return sum(_clauses(part) if part.data in _TESTS else _inner_clauses(part) for part in parts)


def _is_offset(tree: Syntax) -> bool:
    def is_bare_number(part: Syntax) -> bool:
        if part.data == "conditional":
            return any(map(is_bare_number, _branches(part)[1:]))
        return part.data == "number" and int(str(part.children[0])) > 1

    return tree.data in _ARITHMETIC and any(map(is_bare_number, _branches(tree)))


def _is_rank_test(tree: Syntax) -> bool:
    if tree.data != "compare" or tree.children[1] in ("==", "=", "!="):
        return False
    return any(list(side.scan_values(bool)) in (["C"], ["D"], ["H"], ["S"]) for side in _branches(tree))


def _adds_a_truth(tree: Syntax) -> bool:
    """Only a test that is written out shows in the syntax: a word that is true or false does not."""
    return tree.data in _ARITHMETIC and any(part.data in _TESTS for part in _branches(tree))


def read(path: Path) -> dict[str, Any]:
    file: dict[str, Any] = yaml.load(path.read_text("utf-8"), yaml.CBaseLoader)
    return file


def entries(path: Path) -> Iterator[Entry]:
    file = read(path)

    def parsed(fields: dict[str, Any], *keys: str) -> list[Syntax]:
        return [_PARSER.parse(fields[key]) for key in keys if fields.get(key)]

    situations = file.get("situations", [])
    rules = [rule for situation in situations for rule in situation.get("rules", [])]
    for rule in (*rules, *(rule for key in _RULE_LISTS for rule in file.get(key, []))):
        if "remove" not in rule:
            most = rule.get("prefer", "").split(", then")[0].partition("most ")[2]
            name = f"{path.name}: {rule.get('id') or rule['replace']}"
            yield Entry("rules", name, parsed(rule, "if", "when"), [_PARSER.parse(most)] if most else [])
    for situation in situations:
        yield Entry("situations", f"{path.name}: {situation['title']}", parsed(situation, "if"))
    for name, body in file.get("terms", {}).items():
        yield Entry("terms", f"{path.name}: {name}", parsed(body if isinstance(body, dict) else {"is": body}, "is"))


def depths(found: list[Entry]) -> dict[str, int]:
    """Of each rule and situation. A term that several files define counts as the deepest of them."""
    uses: dict[str, set[str]] = defaultdict(set)
    for entry in found:
        if entry.kind == "terms":
            uses[entry.name.partition(": ")[2].partition("(")[0]] |= entry.words

    @cache
    def depth(word: str) -> int:
        return 1 + max(map(depth, uses[word]), default=0) if word in uses else 0

    return {entry.name: max(map(depth, entry.words), default=0) for entry in found if entry.kind != "terms"}


def read_all(paths: list[Path]) -> list[Entry]:
    files = [file for path in paths for file in (sorted(path.rglob("*.yaml")) if path.is_dir() else [path])]
    return [entry for file in files if file.name != "retired.yaml" for entry in entries(file)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("paths", nargs="*", type=Path, default=[ROOT / "systems"])
    parser.add_argument("--list", action="store_true", help="name each rule, situation and term that is counted")
    given = parser.parse_args()
    found = read_all(given.paths)
    faults = {
        "clauses": (f"have {MANY_CLAUSES} or more clauses", MOST_LONG_RULES),
        "offset": ("have an unnamed offset above 1", MOST_RULES_WITH_OFFSETS),
        "rank": ("compare suits to mean major or minor", 0),
        "truth": ("add a test as a number", 0),
    }
    is_readable = True
    for kind in ("rules", "situations", "terms"):
        every = [entry for entry in found if entry.kind == kind]
        print(f"{len(every)} {kind}")
        for fault, (words, limit) in faults.items():
            counted = [entry.name for entry in every if entry.has(fault)]
            print(f"  {len(counted)} ({len(counted) / max(len(every), 1):.1%}) {words}")
            print(*(f"    {name}\n" for name in counted if given.list), sep="", end="")
            if kind == "rules" or fault == "rank":
                is_readable &= len(counted) <= limit * len(every)
            elif kind == "terms" and fault == "clauses":
                is_readable &= len(counted) <= MOST_LONG_TERMS * len(every)
    by_depth = Counter(depths(found).values())
    print("depth in terms:", ", ".join(f"{count} at {depth}" for depth, count in sorted(by_depth.items())))
    sys.exit(not is_readable or max(by_depth) > MOST_DEPTH)


if __name__ == "__main__":
    main()
