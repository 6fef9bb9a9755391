"""Practice deals: one for a rule, or a set for a whole convention or situation, with the player's record on each."""

from __future__ import annotations

import threading
from collections import defaultdict
from typing import Any

from bridge.bidding import System
from bridge.lab import practice
from bridge.lab.conventions import conventions_of
from bridge.lab.practice.positions import reading_order
from bridge.lab.practice.supply import Supply
from bridge.lab.practice.topics import topic_named
from bridge.model import Auction, BridgeError
from bridge.web import explained_calls
from bridge.web.editor.convention_card import description
from bridge.web.storage.records import YOU, Exercise, PinnedSystem, PracticeSet, Record, Topic, timestamp
from bridge.web.table.dealer import Dealer
from bridge.web.table.moves import Table
from bridge.web.table.surveys import Progress, Surveys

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
    return {"calls": len(attempts), "right": sum(attempt.is_right for attempt in attempts)}


class Practice:
    def __init__(self, table: Table, dealer: Dealer, surveys: Surveys) -> None:
        self._table, self._store, self._systems, self._dealer = table, table.store, table.systems, dealer
        self._surveys = surveys
        self._lock = threading.Lock()
        self._cancelled = threading.Event()
        """Stops the latest search for a deal."""
        self._supplies: dict[object, Supply] = {}
        """The latest topic's deals, kept so that its rules take turns. A search takes its supply out to use it."""

    def one_rule(self, revision: int, rule: str, system: str | None, example: Auction | None = None) -> None:
        """A deal on which the player's own call comes from this rule, as it does after the auction `example`.

        North-South play `system`, if given.
        """
        cancelled = self._begin_search()
        pinned, warning = self._pin(system)
        _, on_table = self._table.now()
        if example is None and (on_table.kind, on_table.label) == ("practice", rule):
            example = on_table.game.auction.upto(on_table.given)
        found = self._supply(pinned, rule, None).deal([] if example is None else [example], cancelled)
        self._dealer.start(revision, self._record(found, pinned, label=rule, warning=warning))

    def cancel(self) -> None:
        """Stop the search for a deal, if there is one."""
        self._cancelled.set()

    def survey(self, system: str) -> Progress:
        """Start to look for a deal on each of the system's topics, or say how that is going."""
        pinned, _ = self._pin(system)
        names = [topic["name"] for topic in _topics(self._systems.system(pinned[YOU.side]))]
        return self._surveys.advance(pinned, names)

    def topics(self, system: str = "") -> dict[str, Any]:
        """What a system offers to practise, each with the player's sets so far, the latest first.

        A topic is `ready` once the survey has dealt it, and is left out if the survey could not.
        """
        both, warning = self._pin(system)
        pinned, known = both[YOU.side], self._surveys.known(both)
        sets = defaultdict(list)
        for each in self._store.newest(PracticeSet):
            if each.topic.system == pinned.name and (tally := _tally(each.exercises))["calls"]:
                sets[each.topic.name].append({"id": each.id, **tally})
        topics = [
            topic | {"sets": sets[topic["name"]], "ready": topic["name"] in known}
            for topic in _topics(self._systems.system(pinned))
            if known.get(topic["name"]) != []
        ]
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
        cancelled = self._begin_search()
        topic = practice_set.topic
        pinned, warning = self._pin(topic.system)
        with self._lock:
            kept = self._supplies.pop((topic, pinned), None)
        supply = kept or self._supply(pinned, None, topic.name)
        found = supply.deal(self._surveys.auctions(pinned, topic.name), cancelled)
        with self._lock:
            self._supplies = {(topic, pinned): supply}
        record = self._record(found, pinned, label=found.topic, warning=warning, number=len(practice_set.exercises) + 1)
        with self._table.changing(revision, overtakes=True) as standing:
            self._store.put(practice_set)
            record.practice_set = practice_set.id
            self._dealer.put(standing, record)
            position = record.model_dump(include={"dealer", "vul", "partscore"})
            practice_set.exercises.append(Exercise(deal=record.id, hand=str(found.game.deal[YOU]), **position))
            self._store.put(practice_set)

    def _begin_search(self) -> threading.Event:
        """Only one deal can come to the table, so a new search ends the last."""
        with self._lock:
            self._cancelled.set()
            self._cancelled = threading.Event()
            return self._cancelled

    def _supply(self, systems: tuple[PinnedSystem, ...], rule: str | None, convention: str | None) -> Supply:
        bidder = self._systems.bidder(systems)
        topic = topic_named(bidder.systems[YOU.side], rule, convention)
        assert topic is not None
        return Supply(bidder, topic, self._dealer.fresh_seed())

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
