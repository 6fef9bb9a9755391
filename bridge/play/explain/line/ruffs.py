"""The words for ruffing losers: the rounds that come first, the ruffs, and the entries for them."""

from __future__ import annotations

from collections.abc import Sequence

from bridge.play.english import listed
from bridge.play.explain.line import clauses
from bridge.play.explain.line.clauses import Words
from bridge.play.explain.line.stages import Stage
from bridge.play.explain.line.tricks import Playout, seen_from
from bridge.play.planning.rehearsing.rehearsal import Record


def ruffing_losers(playout: Playout, stage: Stage, hope: str) -> Words:
    ruffs = [each for each in stage.rounds if clauses.kind(each) == "ruff"]
    suit, first = ruffs[0].suit, _preparation(playout, stage, ruffs[0])
    text = clauses.in_turn([*clauses.in_order(playout, first), clauses.ruffing(playout, ruffs)])
    if len(first) < seen_from(playout.later[0], ruffs[0].leader ^ 2, suit).held and not stage.is_resumed:
        text += clauses.ONCE_VOID
    if len(back := [each for each in stage.crossings if each in playout.extra_ruffs]) > 1:
        return _cross_ruff(playout, text, ruffs, back)
    entries = [entry for each in ruffs if (entry := clauses.plain_entry(playout, stage, each))]
    has_long_cards = any(each.is_won and each.suit is suit and not each.is_ruff for each in playout.since(ruffs[-1]))
    aim = f"set up the {suit.word}: " if hope and has_long_cards else ""
    return Words(aim + text + _using(playout, entries) + hope, (*ruffs, *entries))


def _cross_ruff(playout: Playout, text: str, ruffs: Sequence[Record], back: Sequence[Record]) -> Words:
    """`back` are the ruffs that cross to the other hand. Each of them is a trick too."""
    own = [each for each in back if each.suit is back[0].suit]
    once_void = clauses.ONCE_VOID * (not playout.is_plain_void(own[0]))
    return Words(f"crossruff: {text}, and in between {clauses.ruffing(playout, own)}{once_void}", (*ruffs, *own))


def _preparation(playout: Playout, stage: Stage, ruff: Record) -> list[Record]:
    """With the rounds that the defenders happen to lead, which declarer must otherwise play."""
    earlier = [each for each in playout.before(ruff) if each.suit is ruff.suit]
    return [each for each in earlier if each in stage.rounds or (each.lead is None and not stage.is_resumed)]


def _using(playout: Playout, entries: Sequence[Record]) -> str:
    if not entries:
        return ""
    names = [clauses.entry_name(playout, each) for each in dict.fromkeys(entries)]
    names = [name if names.count(name) == 1 else f"{name.removeprefix('a ')}s" for name in dict.fromkeys(names)]
    return f", using {listed(names)} to reach {playout.position.name(entries[0].winner)}"
