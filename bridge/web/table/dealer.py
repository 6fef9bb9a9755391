"""Puts a deal on the table: the next of the session, or an old one again."""

from __future__ import annotations

import random
from contextlib import suppress

from bridge.model import Auction, BridgeError, Deal, Game, Seat, board_dealer, board_vul
from bridge.web.errors import Damaged, NotFound, Stale
from bridge.web.storage.records import YOU, Record, timestamp
from bridge.web.storage.settings import Settings, Standing
from bridge.web.table.moves import Table
from bridge.web.table.scores import rubber_of
from bridge.web.table.state import is_thrown_in

_SYSTEMS = ("our_system", "their_system")


class Dealer:
    """With a `seed`, the same moves in a new data folder meet the same cards."""

    def __init__(self, table: Table, seed: int | None = None) -> None:
        self._table, self._store, self._systems, self._seed = table, table.store, table.systems, seed
        self.deal_if_none()

    def deal_if_none(self) -> None:
        """There may be no deal on the table yet, or only a damaged one."""
        try:
            _ = self._table.now()[1].game
        except (BridgeError, LookupError, ValueError):
            with suppress(Stale):
                self.next(self._store.standing().revision)

    def next(self, revision: int, new_session: bool = False) -> None:
        """The session's next board. A finished rubber, or a change of scoring, starts another session."""
        record = self.prepared(Game.dealt(1, self.fresh_seed()).deal, Auction(), kind="dealt")
        with self._table.changing(revision, overtakes=True) as standing:
            for old in self._store.unfinished(standing.session):  # It can be resumed, but outside the score.
                if old.is_untouched and old.id != standing.deal:
                    self._store.delete(old.id)
                else:
                    self._store.save(old.model_copy(update={"session": None}))
            is_won = standing.scoring == "rubber" and rubber_of(self._store, standing.session).is_over
            if new_session or is_won or standing.scoring != standing.settings.scoring:
                standing.session, standing.scoring = standing.session + 1, standing.settings.scoring
            number = self._store.totals(standing.session)[0] + 1
            record.number, record.session, record.scoring = number, standing.session, standing.scoring
            record.dealer, record.vul = board_dealer(number).name, str(board_vul(number))
            if standing.scoring == "rubber":  # The deal passes on after a pass-out too.
                rubber = rubber_of(self._store, standing.session)
                record.dealer = board_dealer(len(self._store.outcomes(standing.session)) + 1).name
                record.vul, record.partscore = str(rubber.vul), rubber.partscore
            self.put(standing, record)

    def redeal_if_thrown_in(self, revision: int) -> None:
        with suppress(Stale):
            if is_thrown_in(self._table.now(revision)[1]):
                self.next(revision)

    def back_to_session(self, revision: int) -> None:
        """The session's unfinished board if it has one, otherwise its next."""
        standing = self._store.standing()
        waiting = [record for record in self._store.unfinished(standing.session) if record.id != standing.deal]
        if waiting and not (waiting[-1].is_untouched and standing.scoring != standing.settings.scoring):
            self.resume(revision, waiting[-1].id)
        else:
            self.next(revision)

    def resume(self, revision: int, deal: int) -> None:
        record = self._store.record(deal)
        if record.outcome or not record.is_yours:
            raise BridgeError("only an unfinished deal of your own can be resumed")
        if record.is_untouched and record.kind != "practice":
            record = self._with_todays_systems(record)
        self.start(revision, record)

    def again(self, revision: int, deal: int) -> None:
        """A stored board from its first call, outside the score. It keeps its part-score, which the bidding needs."""
        old = self._store.record(deal)
        if old.kind == "other":
            raise BridgeError("that is the other table of a match. Play your own board again instead")
        system = old.systems[YOU.side].name if old.kind == "practice" else None
        self._play_again(revision, old, old.start, system)

    def rebid(self, revision: int) -> None:
        """The cards on the table, with the systems as they now stand. Once the player has called, that is a copy."""
        record = self._table.now()[1]
        if record.is_untouched and record.kind != "practice":
            self.resume(revision, record.id)
        else:
            self._play_again(revision, record, record.start)

    def change_settings(self, changes: dict[str, object]) -> None:
        """Before the player's first call, new systems bid the same cards, and a new scoring starts at once."""
        with self._store.transaction():
            standing, record = self._table.now()
            old, new = standing.settings, Settings.model_validate(standing.settings.model_dump() | changes)
            for name in {new.our_system, new.their_system} - {old.our_system, old.their_system}:
                self._systems.catalog.path(name)
            with self._table.changing(standing.revision, by_robot=True) as standing:
                standing.settings = new
        if record.kind == "dealt" and record.is_untouched:
            with suppress(Stale):
                if "scoring" in changes and new.scoring != standing.scoring:
                    self.next(standing.revision)
                elif changes.keys() & _SYSTEMS or new.judging != old.judging:
                    self.resume(standing.revision, record.id)

    def replace_system(self, old: str, new: str) -> None:
        """Whoever plays the system called `old` plays `new` from the next deal."""
        with self._store.transaction(), self._table.changing(self._store.standing().revision, True) as standing:
            sides = [side for side in _SYSTEMS if getattr(standing.settings, side) == old]
            standing.settings = standing.settings.model_copy(update=dict.fromkeys(sides, new))
            standing.working.pop(old, None)

    def fresh_seed(self) -> int:
        if self._seed is None:
            return random.SystemRandom().getrandbits(128)
        return random.Random(f"{self._seed}/{self._store.deals_made()}").getrandbits(128)

    def prepared(self, deal: Deal, start: Auction, system: str | None = None, **fields: object) -> Record:
        """A new record with the systems now chosen. North-South play `system`, if given."""
        settings = self._store.standing().settings
        systems, warning = self._systems.pin_both(system or settings.our_system, settings.their_system)
        fields |= {"systems": systems, "warning": warning, "created": timestamp(), "seed": self.fresh_seed()}
        judging = [seat for seat in settings.judging if self._systems.system(systems[Seat[seat].side]).judgement]
        return Record.starting(deal, start, judging="".join(judging), **fields)

    def start(self, revision: int, record: Record) -> None:
        with self._table.changing(revision, overtakes=True) as standing:
            self.put(standing, record)

    def put(self, standing: Standing, record: Record) -> None:
        """A session's or match's board waits. Another is kept unless the player never called, or left a practice."""
        self._store.save(record)
        if standing.deal != record.id:
            with suppress(NotFound, Damaged):
                old = self._store.record(standing.deal)
                is_idle = old.is_untouched or (old.kind == "practice" and old.outcome is None)
                if is_idle and old.session != standing.session and not old.match:
                    self._store.delete(old.id)
        standing.deal = record.id

    def _play_again(self, revision: int, old: Record, start: Auction, system: str | None = None) -> None:
        label, in_file = "" if old.kind == "practice" else old.label, old.id if old.kind == "file" else old.in_file
        fields = {"kind": "again", "number": old.number, "label": label, "in_file": in_file}
        record = self.prepared(Deal.parse(old.deal), start, system, **fields)
        if old.series == self._table.now()[1].series:
            record.interrupts = old.series
        self.start(revision, record)

    def _with_todays_systems(self, record: Record) -> Record:
        fresh = self.prepared(Deal.parse(record.deal), record.start)
        calls = record.calls if (fresh.systems, fresh.judging) == (record.systems, record.judging) else []
        todays = {"systems": fresh.systems, "judging": fresh.judging, "warning": fresh.warning}
        return record.model_copy(update=todays | {"calls": calls})
