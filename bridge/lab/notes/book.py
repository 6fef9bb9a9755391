"""The full notes: every situation and rule, in words."""

from __future__ import annotations

from itertools import islice
from pathlib import Path

import attrs

from bridge.bidding import Bidder, Instance, Place, Rule, Situation, System, english, features_of
from bridge.lab.conventions import Convention, conventions_of
from bridge.lab.notes.card import Panel, card_of
from bridge.lab.notes.examples import Example, examples_for, hand_text
from bridge.lab.pages import calls_text, render
from bridge.lab.practice import positions
from bridge.model import CALLS, Auction, BridgeError, Call, quoted

_TEMPLATES = {"html": "html", "markdown": "md"}
_SPELLINGS = 40
_SUIT_KINDS = {"M": "a major", "OM": "a major", "m": "a minor", "om": "a minor", **dict.fromkeys("wxyz", "a suit")}
_LEVELS = {
    "any": "A bid in {}",
    "cheapest": "The lowest bid in {}",
    "jump": "A jump in {}",
    "double-jump": "A double jump in {}",
    "game": "Game in {}",
}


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
    likewise: str = ""
    """Its calls in other suits, after the example's auction."""


@attrs.frozen
class Section:
    title: str
    after: tuple[str, ...]
    """The auctions that it follows, as patterns; none means any."""
    guard: str
    like: str
    """The auction whose rules apply from here on, if any."""
    rules: tuple[Entry, ...]
    in_words: str = ""
    """`after` and `like` for a reader, by example."""


@attrs.frozen
class Notes:
    name: str
    description: str
    card: tuple[Panel, ...]
    sections: tuple[Section, ...]
    terms: dict[str, str]
    """The system's own words, with their definitions."""
    conventions: tuple[Convention, ...] = ()


def system_notes(system: System | str | Path = "standard", examples: bool = True) -> Notes:
    """A system in words. Finding the examples takes a few seconds."""
    bidder = Bidder(system)
    loaded = bidder.systems[0]
    found = examples_for(bidder) if examples else None
    sections = [_section(bidder, each, found) for each in sorted(loaded.situations, key=positions.reading_order)]
    for title, rules in (
        ("Calls that are ruled out", loaded.never),
        ("Reading a call outside the system", loaded.natural),
    ):
        sections.append(Section(title, (), "", "", tuple(_entry(bidder, rule, None) for rule in rules)))
    definitions = loaded.vocabulary.definitions.values()
    terms = {each.key.sentence(): each.body.sentence() for each in definitions if not each.is_value}
    kept = tuple(section for section in sections if section.rules or section.like)
    conventions = tuple(sorted(conventions_of(loaded), key=lambda each: each.title.lower()))
    return Notes(loaded.name, loaded.description, card_of(bidder), kept, dict(sorted(terms.items())), conventions)


def notes_page(notes: Notes, format: str = "html", card_only: bool = False, *, source: bool = False) -> str:
    """The notes as `html` (one page that needs no other file) or as `markdown`. `source` adds the rules as written."""
    template = f"notes.{suffix_of(format)}"
    return render(__package__, template, notes=notes, card_only=card_only, source=source, hand_text=hand_text)


def suffix_of(format: str) -> str:
    if format not in _TEMPLATES:
        raise BridgeError(f"{quoted(format)} is not a format for notes: use markdown or html")
    return _TEMPLATES[format]


def _section(bidder: Bidder, situation: Situation, examples: dict[Rule, Example] | None) -> Section:
    auctions = () if examples is None else _auctions(bidder, situation)
    return Section(
        situation.title,
        tuple(pattern.text for pattern in situation.patterns),
        situation.guard.sentence() if situation.guard else "",
        situation.like.text if situation.like else "",
        tuple(_entry(bidder, rule, (examples or {}).get(rule)) for rule in situation.rules),
        _after(situation, auctions),
    )


def _auctions(bidder: Bidder, situation: Situation) -> tuple[Auction, ...]:
    """For each pattern, the first auction of the system's own to which the situation applies."""
    found: list[Auction] = []
    for pattern in situation.patterns:
        spelled = positions.own_spellings(bidder, attrs.evolve(situation, patterns=(pattern,)), Auction())
        fitting = (
            auction
            for auction in islice(spelled, _SPELLINGS)
            if auction.calls and any(bound.situation is situation for bound in bidder.turn(auction).situations)
        )
        found += islice(fitting, 1)
    return tuple(dict.fromkeys(found))


def _after(situation: Situation, auctions: tuple[Auction, ...]) -> str:
    if not auctions:
        return ""
    words = f"For example after {' or '.join(map(calls_text, auctions))}."
    if situation.like and not situation.like.variables:
        model = Auction(calls=situation.like.spelled_out(()))
        return f"{words} Bid as after {calls_text(model)}."
    return f"{words} Bid as if they had not come in." if situation.like else words


def _entry(bidder: Bidder, rule: Rule, example: Example | None) -> Entry:
    instances = bidder.systems[0].instances(rule)
    instance = next((each for each in instances if each.guard.op != "truth" or each.guard.data), instances[0])
    call, why, shows, others = _call_in_words(instance), instance.why, "", []
    if example and (option := (turn := bidder.turn(example.auction)).choice(features_of(example.hand))):
        answer = bidder.choose(example.hand, example.auction)
        instance, call, why = option.instance, answer.call.pretty, answer.senses[0].purpose
        shows = f"{english.shows(answer.senses[0].demands)} {english.FORCE[answer.force]}".strip()
        others = sorted({each.call for each, _ in turn.shares() if each.instance.rule is rule} - {option.call})
    conditions = [f"{key} {rule.fields[key].sentence()}" for key in ("if", "when") if key in rule.fields]
    meaning, likewise = instance.meaning, " ".join(CALLS[index].pretty for index in others)
    written = ", ".join([str(rule.call), *conditions])
    return Entry(rule.id, rule.place, call, why, shows, meaning.alert, meaning.forcing, written, example, likewise)


def _call_in_words(instance: Instance) -> str:
    """With no auction to fix its level. Its suit is named if the rule's own sentences name it."""
    form, strain = instance.rule.call, instance.strain
    if form.nth:
        return f"Step {form.nth[2]}"
    if strain is None or not form.strain:
        return form.plain.pretty if form.plain else "Any call"
    if form.step.isdigit():
        return Call.bid(int(form.step), strain).pretty
    is_named = form.strain not in _SUIT_KINDS or strain.word in f"{instance.why} {instance.meaning.alert}".lower()
    return _LEVELS[form.step].format(strain.word if is_named else _SUIT_KINDS[form.strain])
