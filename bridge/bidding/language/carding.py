"""A system's `carding` section: what the partnership leads and signals."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any

import attrs

from bridge.bidding.language.errors import suggestion
from bridge.bidding.language.nodes import Node
from bridge.model import quoted

_STYLES = ("standard", "upside down", "none")
_SPELLINGS = {
    "4th": "fourth best", "4th best": "fourth best", "fourth": "fourth best", "fourth highest": "fourth best",
    "3rd and 5th": "third and fifth", "3rd 5th": "third and fifth", "third fifth": "third and fifth",
    "mud": "middle", "top of nothing": "top", "2nd": "second", "second highest": "second",
    "lavinthal": "suit preference", "reverse": "upside down", "off": "none", "no": "none",
}  # fmt: skip


def _one_of(title: str, *words: str) -> Any:
    """The first word stands where a system says nothing."""
    return attrs.field(default=words[0], metadata={"title": title, "words": words})


@attrs.frozen
class Agreements:
    """Leads and signals against one kind of contract."""

    from_ace_king: str = _one_of("From ace-king", "ace", "king")
    from_length: str = _one_of("From length", "fourth best", "third and fifth")
    from_three_small: str = _one_of("From three small", "top", "middle", "low")
    from_four_small: str = _one_of("From four or more small", "as from length", "second", "top")
    on_partners_lead: str = _one_of("On partner's lead", "attitude", "count", "none")
    on_declarers_lead: str = _one_of("On declarer's lead", "count", "none")
    first_discard: str = _one_of("First discard", "attitude", "count", "suit preference", "odd even", "none")
    attitude: str = _one_of("Attitude", *_STYLES)
    count: str = _one_of("Count", *_STYLES)
    suit_preference: str = _one_of("Suit preference", *_STYLES)


@attrs.frozen
class CardingSection:
    suit: Agreements = Agreements()
    notrump: Agreements = Agreements()

    def summary(self) -> dict[str, str]:
        """Each agreement by its title, as a convention card has it."""
        found = {}
        for field in attrs.fields(Agreements):
            suit, notrump = getattr(self.suit, field.name), getattr(self.notrump, field.name)
            found[field.metadata["title"]] = suit if suit == notrump else f"{suit} against a suit, {notrump} at notrump"
        return found


def read_carding(sections: Iterable[Node]) -> CardingSection:
    """A later section overrides an earlier one, key by key."""
    words = {field.name: field.metadata["words"] for field in attrs.fields(Agreements)}
    found: dict[str, dict[str, str]] = {"suit": {}, "notrump": {}}
    for section in sections:
        for key, node in section.fields(words).items():
            by_contract = node.fields(found) if isinstance(node.value, dict) else dict.fromkeys(found, node)
            for contract, value in by_contract.items():
                found[contract][key] = _word(value, words[key])
    return CardingSection(Agreements(**found["suit"]), Agreements(**found["notrump"]))


def _word(node: Node, words: tuple[str, ...]) -> str:
    typed = re.sub(r"[\s_/–-]+", " ", node.sentence().lower())
    word = _SPELLINGS.get(typed, typed)
    if word not in words:
        raise node.error(f"{quoted(node.sentence())} cannot stand here.{suggestion(typed, words)}")
    return word
