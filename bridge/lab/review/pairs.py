"""The conventions that each pair seems to play, beyond its system."""

from collections import Counter
from pathlib import Path
from typing import Any

import attrs

from bridge.bidding import Place, System
from bridge.formats import Board
from bridge.lab.conventions import Convention, system_file
from bridge.model import Seat, Side


@attrs.define
class Pair:
    name: str
    system: System
    seen: Counter[Convention] = attrs.Factory(Counter)
    """How many calls fitted each."""

    @property
    def conventions(self) -> list[Convention]:
        """The commonest first. Of two that use the same calls, the one that was seen less is left out."""
        kept: list[Convention] = []
        for each, _ in self.seen.most_common():
            if not any(each.clashes_with(other) for other in kept):
                kept.append(each)
        return kept

    @property
    def sentence(self) -> str:
        counts = [(each.title, self.seen[each]) for each in self.conventions]
        listed = ", ".join(f"{title} ({count} call{'s' * (count > 1)})" for title, count in counts)
        return f"{self.name} seem to play {listed}."

    @property
    def file(self) -> str:
        """The text of a system file that has them."""
        top = next(iter(self.system.sources))
        parent = Path(top).stem if Place(top, 1).is_built_in else str(Path(top).absolute())
        return system_file(parent, {each.name: True for each in self.conventions})

    def to_json(self) -> dict[str, Any]:
        counts = {each.name: self.seen[each] for each in self.conventions}
        return {"pair": self.name, "conventions": counts, "text": self.sentence, "system_file": self.file}


def pair_name(board: Board, side: Side) -> str:
    seats = (Seat.N, Seat.S) if side is Side.NS else (Seat.E, Seat.W)
    names = sorted(board.players[seat] for seat in seats)
    return " and ".join(names if all(names) and len(set(names)) > 1 else (seat.word for seat in seats))
