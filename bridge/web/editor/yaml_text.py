"""Reads and sets single entries of a YAML text, leaving its comments and layout alone."""

from functools import lru_cache
from typing import NamedTuple

import yaml

from bridge.model import BridgeError

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class Entry(NamedTuple):
    value: str
    line: int
    comment: str


@lru_cache(512)
def _top_level(text: str) -> dict[str, tuple[yaml.Node, yaml.Node]] | None:
    """Each key with its value; None unless the text is a mapping in strict YAML."""
    try:
        root = yaml.compose(text, _LOADER)
    except (yaml.YAMLError, UnicodeError):
        return None
    return _pairs(root) if isinstance(root, yaml.MappingNode) else None


def _pairs(node: yaml.Node) -> dict[str, tuple[yaml.Node, yaml.Node]]:
    pairs = node.value if isinstance(node, yaml.MappingNode) else []
    return {key.value: (key, value) for key, value in pairs if isinstance(key, yaml.ScalarNode)}


def scalar(text: str, key: str) -> str:
    _, value = (_top_level(text) or {}).get(key, (None, None))
    return " ".join(value.value.split()) if isinstance(value, yaml.ScalarNode) else ""


def entries(text: str, section: str) -> dict[str, Entry]:
    """The `name: value` lines under a key, each with the comment at its end."""
    _, body = (_top_level(text) or {}).get(section, (None, None))
    found = {}
    for name, (key, value) in _pairs(body).items() if body else ():
        if isinstance(value, yaml.ScalarNode):
            rest = text[value.end_mark.index :].partition("\n")[0]
            found[name] = Entry(value.value.strip(), key.start_mark.line + 1, rest.partition("#")[2].strip())
    return found


def with_entry(text: str, section: str, name: str, value: str) -> str:
    """The text with `name: value` under a key. A new entry comes first, and a new key last."""
    top = _top_level(text)
    if top is None:
        raise BridgeError("the card cannot change a file with tabs or pasted formatting. Type the change instead")
    if section not in top:
        indent = " " * next((key.start_mark.column for key, _ in top.values()), 0)
        return f"{text.rstrip()}\n\n{indent}{section}:\n{indent}  {name}: {value}\n"
    key, body = top[section]
    pairs = _pairs(body)
    if name in pairs:
        start, end = pairs[name][1].start_mark.index, pairs[name][1].end_mark.index
        return text[:start] + value + text[start + len(text[start:end].rstrip()) :]
    if isinstance(body, yaml.MappingNode) and body.flow_style:
        inside = body.start_mark.index + 1
        return f"{text[:inside]}{name}: {value}{', ' * bool(pairs)}{text[inside:]}"
    indent = " " * (body.start_mark.column if pairs else key.start_mark.column + 2)
    line, _, rest = text[key.end_mark.index :].partition("\n")
    return f"{text[: key.end_mark.index]}{line}\n{indent}{name}: {value}\n{rest}"


def without_entry(text: str, section: str, name: str) -> str:
    """The text without the `name: value` under a key."""
    _, body = (_top_level(text) or {}).get(section, (None, None))
    key, value = _pairs(body).get(name, (None, None)) if body else (None, None)
    if key is None or value is None:
        return text
    before, after = text[: key.start_mark.index], text[value.end_mark.index :]
    if isinstance(body, yaml.MappingNode) and body.flow_style:
        return before + after.lstrip(", ")
    return before.rstrip(" ") + after.partition("\n")[2]
