"""Practice deals: one for a rule, or a set for a whole convention or situation, with the player's record on each."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from bridge.bidding import System
from bridge.lab import practice
from bridge.lab.conventions import conventions_of
from bridge.lab.practice.positions import reading_order
from bridge.model import BridgeError
from bridge.web import explained_calls
from bridge.web.editor.convention_card import description
from bridge.web.storage.records import YOU, Exercise, PinnedSystem, PracticeSet, Record, Topic, timestamp
from bridge.web.table.dealer import Dealer
from bridge.web.table.moves import Table

SET_SIZE = 8


def _topics(system: System) -> list[dict[str, Any]]:
    """The conventions that make calls, then the situations. One that is named like a convention is that convention."""
    files = {rule.place.file for rule in system.rules}
    conventions = {each.file: each for each in conventions_of(system) if each.file in files}
    names = {name.lower().replace("-", " ") for each in conventions.values() for name in (each.name, each.title)}
    within: dict[str, str] = {}
    for situation in sorted(system.situations, key=reading_order):
        if situation.rules and situation.title and situation.title.lower().replace("-", " ") not in names:
            home = conventions.get(situation.place.file)
            within.setdefault(situation.title, home.title if home else "")
    return [
        *(
            {"kind": "convention", "name": each.name, "title": each.title}
            | {"description": description(system.sources[each.file])}
            for each in sorted(conventions.values(), key=lambda each: each.title.lower())
        ),
        *(
            {"kind": "situation", "name": title, "title": title, "description": "", "part_of": convention}
            for title, convention in within.items()
        ),
    ]


def _tally(exercises: list[Exercise]) -> dict[str, int]:
    attempts = [attempt for exercise in exercises for attempt in exercise.attempts]
    return {"calls": len(attempts), "right": sum(attempt.made == attempt.wanted for attempt in attempts)}


class Practice:
    def __init__(self, table: Table, dealer: Dealer) -> None:
        self._table, self._store, self._systems, self._dealer = table, table.store, table.systems, dealer
        self._supplies: dict[object, Iterator[practice.Practice]] = {}
        """The latest topic's deals, kept so that its rules take turns."""

    def one_rule(self, revision: int, rule: str, system: str | None) -> None:
        """A deal on which the player's own call comes from this rule. North-South play `system`, if given."""
        pinned, warning = self._pin(system)
        found = practice.deal_for_rule(self._systems.bidder(pinned), rule, YOU, self._dealer.fresh_seed())
        self._dealer.start(revision, self._record(found, pinned, label=rule, warning=warning))

    def topics(self, system: str = "") -> dict[str, Any]:
        """What a system offers to practise, each with the player's sets so far, the latest first."""
        pinned, warning = self._systems.pin(system or self._store.standing().settings.our_system)
        sets = defaultdict(list)
        for each in self._store.newest(PracticeSet):
            if each.topic.system == pinned.name and (tally := _tally(each.exercises))["calls"]:
                sets[each.topic.name].append({"id": each.id, **tally})
        topics = [topic | {"sets": sets[topic["name"]]} for topic in _topics(self._systems.system(pinned))]
        return {"system": pinned.name, "warning": warning, "size": SET_SIZE, "topics": topics}

    def results(self, number: int) -> dict[str, Any]:
        found = self._store.get(PracticeSet, number)
        tried = [exercise for exercise in found.exercises if exercise.attempts]
        exercises = [exercise.model_dump(exclude={"deal"}) for exercise in tried]
        return found.model_dump(exclude={"exercises"}) | _tally(tried) | {"exercises": exercises}

    def start(self, revision: int, topic: Topic) -> None:
        self._deal(revision, PracticeSet(created=timestamp(), topic=topic, size=SET_SIZE))

    def go_on(self, revision: int, number: int) -> None:
        """The set's next deal. One that was left before the player's first call does not count."""
        found = self._store.get(PracticeSet, number)
        found.exercises = [exercise for exercise in found.exercises if exercise.attempts]
        if len(found.exercises) >= found.size:
            raise BridgeError("you have bid every deal of this set")
        self._deal(revision, found)

    def _deal(self, revision: int, practice_set: PracticeSet) -> None:
        topic = practice_set.topic
        pinned, warning = self._pin(topic.system)
        supply = self._supplies.pop((topic, pinned), None) or practice.practice_deals(
            self._systems.bidder(pinned), convention=topic.name, seat=YOU, seed=self._dealer.fresh_seed()
        )
        found, self._supplies = next(supply), {(topic, pinned): supply}
        record = self._record(found, pinned, label=found.topic, warning=warning, number=len(practice_set.exercises) + 1)
        with self._table.changing(revision, overtakes=True) as standing:
            self._store.put(practice_set)
            record.practice_set = practice_set.id
            self._dealer.put(standing, record)
            position = record.model_dump(include={"dealer", "vul", "partscore"})
            practice_set.exercises.append(Exercise(deal=record.id, hand=str(found.game.deal[YOU]), **position))
            self._store.put(practice_set)

    def _pin(self, system: str | None) -> tuple[tuple[PinnedSystem, ...], str]:
        settings = self._store.standing().settings
        return self._systems.pin_both(system or settings.our_system, settings.their_system)

    def _record(self, found: practice.Practice, systems: tuple[PinnedSystem, ...], **fields: object) -> Record:
        deal, lead_in, bidder = found.game.deal, found.lead_in, self._systems.bidder(systems)
        record = Record.starting(deal, lead_in, kind="practice", systems=systems, **fields)
        record.created, record.seed = timestamp(), self._dealer.fresh_seed()
        record.calls, record.given = explained_calls.calls_made(bidder, lead_in, deal), len(lead_in.calls)
        record.wanted = str(bidder.call(deal[YOU], lead_in))
        return record
