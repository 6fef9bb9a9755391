"""The full notes: every situation and rule, in words."""

from __future__ import annotations

from pathlib import Path

import attrs

from bridge.bidding import Bidder, Place, Rule, Situation, System, features_of, phrases, wording
from bridge.lab.notes.card import Panel, card_of
from bridge.lab.notes.examples import Example, examples_for, hand_text
from bridge.lab.pages import render
from bridge.lab.practice.positions import is_contested
from bridge.model import BridgeError, quoted

_TEMPLATES = {"html": "html", "markdown": "md"}


@attrs.frozen
class Entry:
    """One rule. With an example, its call and its words are those of the example's suits."""

    id: str
    place: Place
    call: str
    why: str
    shows: str
    alert: str
    forcing: str
    """`round`, `game` or nothing."""
    written: str
    """Its call and conditions as they stand in the file."""
    example: Example | None


@attrs.frozen
class Section:
    title: str
    after: tuple[str, ...]
    """The auctions that it follows, as patterns; none means any."""
    guard: str
    like: str
    """The auction whose rules apply from here on, if any."""
    rules: tuple[Entry, ...]


@attrs.frozen
class Notes:
    name: str
    description: str
    card: tuple[Panel, ...]
    sections: tuple[Section, ...]
    terms: dict[str, str]
    """The system's own words, with their definitions."""


def system_notes(system: System | str | Path = "standard", examples: bool = True) -> Notes:
    """A system in words. Finding the examples takes a few seconds."""
    bidder = Bidder(system)
    loaded = bidder.systems[0]
    found = examples_for(bidder) if examples else {}
    sections = [_section(bidder, situation, found) for situation in sorted(loaded.situations, key=_reading_order)]
    for title, rules in (
        ("Calls that are ruled out", loaded.never),
        ("Reading a call outside the system", loaded.natural),
    ):
        sections.append(Section(title, (), "", "", tuple(_entry(bidder, rule, None) for rule in rules)))
    definitions = loaded.vocabulary.definitions.values()
    terms = {each.key.sentence(): each.body.sentence() for each in definitions if not each.is_value}
    kept = tuple(section for section in sections if section.rules or section.like)
    return Notes(loaded.name, loaded.description, card_of(bidder), kept, dict(sorted(terms.items())))


def notes_page(notes: Notes, format: str = "html", card_only: bool = False) -> str:
    """The notes as `html` (one page that needs no other file) or as `markdown`."""
    return render(__package__, f"notes.{suffix_of(format)}", notes=notes, card_only=card_only, hand_text=hand_text)


def suffix_of(format: str) -> str:
    if format not in _TEMPLATES:
        raise BridgeError(f"{quoted(format)} is not a format for notes: use markdown or html")
    return _TEMPLATES[format]


def _reading_order(situation: Situation) -> tuple[int, int]:
    """Our own auctions round by round, then those that they join, those that they open, and the general rules."""
    if not situation.patterns:
        return 3, 0
    steps = situation.patterns[0].steps
    return 2 if steps and not steps[0].ours else int(is_contested(situation)), len(steps)


def _section(bidder: Bidder, situation: Situation, examples: dict[Rule, Example]) -> Section:
    return Section(
        situation.title,
        tuple(pattern.text for pattern in situation.patterns),
        situation.guard.sentence() if situation.guard else "",
        situation.like.text if situation.like else "",
        tuple(_entry(bidder, rule, examples.get(rule)) for rule in situation.rules),
    )


def _entry(bidder: Bidder, rule: Rule, example: Example | None) -> Entry:
    instance, call, shows = bidder.systems[0].instances(rule)[0], str(rule.call), ""
    why: str = instance.why
    if example and (option := bidder.turn(example.auction).choice(features_of(example.hand))):
        answer = bidder.choose(example.hand, example.auction)
        instance, call, why = option.instance, answer.call.pretty, option.instance.why
        shows = f"{wording.shows(answer.senses[0].demands)} {wording.FORCE[answer.force]}".strip()
    elif rule.call.variables:
        why = phrases.unnamed(why, instance.strain, "that")
    conditions = [f"{key} {rule.fields[key].sentence()}" for key in ("if", "when") if key in rule.fields]
    meaning = instance.meaning
    written = ", ".join([str(rule.call), *conditions])
    return Entry(rule.id, rule.place, call, why, shows, meaning.alert, meaning.forcing, written, example)
