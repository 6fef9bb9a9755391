"""The words for ruffing losers: the rounds that come first, the ruffs, and the entries for them."""

from __future__ import annotations

from collections.abc import Sequence

from bridge.model import Strain
from bridge.model.cards import JACK
from bridge.play.bits import bit, card_of, highest
from bridge.play.english import listed
from bridge.play.explain.line.playout.stages import Stage
from bridge.play.explain.line.playout.tricks import Playout, seen_from
from bridge.play.explain.line.wording import clauses
from bridge.play.explain.line.wording.clauses import Words
from bridge.play.planning.rehearsing.rehearsal import Record


def ruffing_losers(playout: Playout, stage: Stage, hope: str) -> Words:
    ruffs = [each for each in stage.rounds if clauses.kind(each) == "ruff"]
    suit, first = ruffs[0].suit, _preparation(playout, stage, ruffs[0])
    text = clauses.in_turn([*clauses.in_order(playout, stage, first), clauses.ruffing(playout, ruffs)])
    if len(first) < seen_from(playout.later[0], ruffs[0].leader ^ 2, suit).held and not stage.is_resumed:
        text += clauses.ONCE_VOID
    if len(back := [each for each in stage.crossings if each in playout.extra_ruffs]) > 1:
        words = _cross_ruff(playout, text, ruffs, back)
        return words._replace(text=words.text + hope)
    named = _entries_to_prepare(playout, stage, first)
    entries = [entry for each in ruffs if (entry := clauses.plain_entry(playout, stage, each)) and entry not in named]
    has_long_cards = any(each.is_won and each.suit is suit and not each.is_ruff for each in playout.since(ruffs[-1]))
    aim = f"set up the {suit.word}: " if hope and has_long_cards else ""
    return Words(aim + text + _using(playout, entries) + hope, (*ruffs, *named, *entries))


def hoping_for_a_fall(playout: Playout, stage: Stage) -> str:
    """Their best card, if tricks are counted that only its falling under a ruff sets up."""
    if clauses.is_run(next(each for each in stage.rounds if clauses.kind(each) == "ruff")):
        return ""
    suit = stage.rounds[0].suit
    best = highest(playout.unseen(suit))
    is_only_ruffed = all(clauses.kind(each) in ("cash", "ruff") for each in stage.rounds)
    falls = any((suit, best) in each.cards.values() for each in stage.rounds)
    is_counted = playout.counted[suit] > playout.position.suits[suit].tops and suit is not playout.position.attacked
    is_needed = is_only_ruffed and falls and is_counted and best >= bit(JACK)
    return f", hoping that the {card_of(suit, best).pretty} falls" if is_needed else ""


def _cross_ruff(playout: Playout, text: str, ruffs: Sequence[Record], back: Sequence[Record]) -> Words:
    """`back` are the ruffs that cross to the other hand. Each of them is a trick too."""
    own = [each for each in back if each.suit is back[0].suit]
    once_void = clauses.ONCE_VOID * (not playout.is_plain_void(own[0]))
    text = f"crossruff: {text}, and in between {clauses.ruffing(playout, own)}{once_void}"
    return Words(_side_winners_first(playout, ruffs[0], own[0].suit) + text, (*ruffs, *own))


def _side_winners_first(playout: Playout, ruff: Record, other: Strain) -> str:
    """Those of the third side suit, if no step uses it and trumps are still out."""
    suit = next((each for each in playout.position.side_suits if each not in (ruff.suit, other)), None)
    if suit is None or other is ruff.suit or ruff.sight.is_drawn or any(each.suit is suit for each in playout.told):
        return ""
    is_drawn_later = any(each.suit is ruff.sight.trump and each in playout.told for each in playout.since(ruff))
    if is_drawn_later or not ruff.sight.suits[suit].sure or not playout.position.sure[suit]:
        return ""
    return f"cash the top {suit.word} before a defender can throw any, and "


def _preparation(playout: Playout, stage: Stage, ruff: Record) -> list[Record]:
    """With the rounds that the defenders happen to lead, which declarer must otherwise play."""
    earlier = [each for each in playout.before(ruff) if each.suit is ruff.suit]
    return [each for each in earlier if each in stage.rounds or (each.lead is None and not stage.is_resumed)]


def _entries_to_prepare(playout: Playout, stage: Stage, rounds: Sequence[Record]) -> list[Record]:
    """Those that the words for the rounds before the first ruff have named already."""
    finesses = [each for each in rounds if clauses.kind(each) == "finesse"]
    cashed = [each for each in rounds[1:] if clauses.kind(each) == "cash"]
    return [entry for each in (*finesses, *cashed) if (entry := clauses.plain_entry(playout, stage, each))]


def _using(playout: Playout, entries: Sequence[Record]) -> str:
    if not entries:
        return ""
    names = [clauses.entry_name(playout, each) for each in dict.fromkeys(entries)]
    names = [name if names.count(name) == 1 else f"{name.removeprefix('a ')}s" for name in dict.fromkeys(names)]
    return f", using {listed(names)} to reach {playout.position.name(entries[0].winner)}"
