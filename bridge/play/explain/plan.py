"""Declarer's plan, in words: the count, where the missing tricks will come from, and the danger."""

from collections.abc import Iterator
from itertools import chain
from typing import Any

import attrs

from bridge.model import SUITS_DOWN, Play, Strain, View, expect
from bridge.model.cards import TEN
from bridge.play.arguments import BidderOrSystem, bidder_for
from bridge.play.english import counted, listed, named
from bridge.play.heuristics.declarer.combination import Combination
from bridge.play.state import PlayState, above, equals, merged

_WORTH_TRYING = 0.3
"""The part of a trick that a suit must promise."""


@attrs.frozen
class Plan:
    """Tricks are those still to be played. `str` gives the whole plan as a few sentences."""

    needed: int
    sure: int
    """The top tricks."""
    losers: int | None
    """In the hand with the longer trumps, if the suits break normally; None at notrump."""
    sources: tuple[str, ...]
    """Ways to more tricks, the most promising first."""
    danger: str
    text: str

    def to_json(self) -> dict[str, Any]:
        return {**attrs.asdict(self), "sources": list(self.sources)}

    def __str__(self) -> str:
        return self.text


def declarer_plan(view: View, bidder: BidderOrSystem = None) -> Plan | None:
    """The plan as of the start of this trick, or None unless this is declarer's view of an unfinished play."""
    play = expect(view, View, "a View, like game.view(seat)").play
    bidder = bidder_for(bidder)
    if play is None or not play.has_begun or play.is_over or view.seat is not play.contract.declarer:
        return None
    cards = play.trick.cards[: play.trick.leader.side is not view.seat.side]
    start = Play(play.contract, play.tricks, attrs.evolve(play.trick, cards=cards))
    if start.decider is not view.seat:  # The defenders are about to lead.
        start = attrs.evolve(start, trick=attrs.evolve(start.trick, leader=view.seat))
    state = PlayState(attrs.evolve(view, play=start), bidder)
    return _Planner(state, play.contract.target - play.won(view.seat.side)).plan()


def _by_suit(counts: dict[Strain, int]) -> str:
    found = [f"{count} in {suit.word}" for suit, count in counts.items() if count]
    return f" ({', '.join(found)})" if found else ""


class _Planner:
    """In each suit, `here` is the hand with the longer trumps: declarer's, if neither is longer."""

    def __init__(self, state: PlayState, needed: int) -> None:
        self._state, self._needed = state, max(needed, 0)
        own = state.hand if state.seat is state.contract.declarer else state.partner
        is_reversed = len(state.dummy[state.trump]) > len(own[state.trump])
        main, other = (state.dummy, own) if is_reversed else (own, state.dummy)
        self._main_hand, self._other = ("dummy", "hand") if is_reversed else ("declarer's hand", "dummy")
        led = state.trick.cards
        self._suits = {
            suit: Combination(
                main[suit], other[suit], merged(state.unseen[suit], led if led and led[0].suit is suit else ())
            )
            for suit in SUITS_DOWN
        }
        self._trumps = self._suits.get(state.trump, Combination((), (), ()))
        self._sure = {suit: cards.sure for suit, cards in self._suits.items()}
        self._losers = {suit: cards.losers() for suit, cards in self._suits.items()}

    def plan(self) -> Plan:
        state, needed, sure, losers = self._state, self._needed, sum(self._sure.values()), sum(self._losers.values())
        spare, more = state.tricks_left - needed, "more " * bool(state.play.tricks)
        count = f"Needs {counted(needed, f'{more}trick')}, and has {sure or 'none'} on top"
        if not needed:
            count = f"The contract is made, with {counted(sure, 'top trick')} to come{_by_suit(self._sure)}."
        elif spare < 0:
            count = f"The contract cannot be made now, and has {counted(sure, 'top trick')} to come."
        elif state.notrump:
            count += f"{_by_suit(self._sure)}."
        else:
            count += f". With normal breaks, {self._main_hand} has {counted(losers, 'loser') if losers else 'no loser'}"
            count += f"{_by_suit(self._losers)}, and can afford {spare or 'none'}."
        short = needed - sure if state.notrump else losers - spare
        sources = self._sources(short)
        danger = self._danger(short > 0)
        text = " ".join(filter(None, [count, self._line(short, sources), danger and f"The danger: {danger}."]))
        return Plan(needed, sure, None if state.notrump else losers, sources, danger, text)

    def _line(self, short: int, sources: tuple[str, ...]) -> str:
        if short > 0 and sources:
            aim = f"For {counted(short, 'more trick')}" if self._state.notrump else f"To save {counted(short, 'loser')}"
            return f"{aim}, try to {listed(sources)}."
        if short > 0:
            return "No suit promises another trick, so it will take help from the defence."
        first = "Draw trumps, and take the tricks." if self._trumps.out and self._trumps.ours else "Take the tricks."
        if sum(self._sure.values()) < self._needed:
            first = first.replace("take the tricks", "set up the winners").replace(
                "Take the tricks", "Set up the winners"
            )
        return f"{first} For an extra one, {sources[0]}." if sources else first

    def _sources(self, short: int) -> tuple[str, ...]:
        """The best, until they promise enough."""
        found: list[str] = []
        hoped = 0.0
        for gain, source in sorted(self._in_notrump() if self._state.notrump else self._in_a_suit(), reverse=True)[:3]:
            if gain > _WORTH_TRYING and (hoped < short or not found):
                found.append(source)
                hoped += gain
        return tuple(found)

    def _in_notrump(self) -> Iterator[tuple[float, str]]:
        for suit, cards in self._suits.items():
            yield cards.likely - cards.sure, self._development(suit, cards)

    def _development(self, suit: Strain, cards: Combination) -> str:
        if finesse := self._finesse(cards):
            return finesse
        best = next((card for card in cards.ours if above(cards.out, card)), None)
        stoppers = above(cards.out, best) if best else ()
        if best and best.rank >= TEN - 1 and len(stoppers) < 3 and not cards.tops and cards.is_solid_below(best):
            return f"force out {named(stoppers)}"
        return (
            f"run the {suit.word} if they break"
            if cards.runs
            else f"set up the {'long ' * (cards.length > 3)}{suit.word}"
        )

    def _finesse(self, cards: Combination) -> str:
        for holding, opposite in ((cards.here, cards.there), (cards.there, cards.here)):
            if not (lowest := cards.finesse_card(holding)) or not opposite:
                continue
            card, missing = equals(holding, lowest, cards.out)[0], above(cards.out, lowest)
            if card.rank < TEN or (cards.is_solid_below(card) and not cards.tops):
                continue
            if set(missing) & set(self._state.trick.cards):
                return ""
            is_backed = len(equals(cards.ours, card, cards.out)) > 1
            if above(holding, missing[-1]) or (is_backed and above(opposite, missing[-1])):
                return f"finesse against {named(missing)}"
            return f"lead towards the {card.pretty}"
        return ""

    def _in_a_suit(self) -> Iterator[tuple[float, str]]:
        for suit, cards in self._suits.items():
            losers = self._losers[suit]
            if losers and (finesse := self._finesse(cards)):
                yield 0.5, finesse
            if cards is self._trumps:
                continue
            ruffs = min(losers - cards.losers(len(cards.there)), len(self._trumps.there))
            if ruffs > 0 and len(cards.there) < 4:
                what = f"a {suit.word[:-1]}" if ruffs == 1 else f"{ruffs} {suit.word}"
                yield ruffs * (0.9 if len(cards.there) < 3 else 0.4), f"ruff {what} in {self._other}"
            extra = cards.likely - len(cards.here)
            if extra > 0 and any(self._losers[other] for other in self._state.side_suits if other is not suit):
                where = f"dummy's {suit.word}" if self._other == "dummy" else f"the {suit.word} in hand"
                if (ready := cards.sure - len(cards.here)) > 0:
                    yield ready, f"discard on {where}"
                else:
                    yield 0.7 * extra, f"set up {where} for a discard"

    def _danger(self, must_develop: bool) -> str:
        if not self._state.notrump:
            return next(chain(self._against_trumps(), self._blockages()), "")
        race = "the defenders may set up their own tricks first" if must_develop else ""
        return next(chain(self._blockages(), self._at_notrump(must_develop)), race)

    def _their_suits(self) -> list[Strain]:
        """Those that the defenders have led, and then the rest."""
        state = self._state
        led = [
            t.cards[0].suit
            for t in (*state.play.tricks, state.trick)
            if t.cards and t.leader.side is not state.seat.side
        ]
        return list(dict.fromkeys([*led, *SUITS_DOWN]))

    def _at_notrump(self, must_develop: bool) -> Iterator[str]:
        for suit in self._their_suits():
            cards = self._suits[suit]
            stoppers = cards.stoppers
            if len(cards.out) > len(cards.ours) and len(cards.out) > 3:
                is_led = any(card.suit is suit for card in self._state.trick.cards)
                if not stoppers and (must_develop or is_led):
                    yield f"the defenders have {len(cards.out)} {suit.word}, and there is no stopper"
                elif stoppers == 1 and must_develop:
                    advice = ", so consider holding it up" if is_led and cards.tops and cards.length > 1 else ""
                    yield f"the defenders have {len(cards.out)} {suit.word}, and there is only one stopper{advice}"

    def _against_trumps(self) -> Iterator[str]:
        state, trumps = self._state, self._trumps
        quick = {suit: cards.quick_losers for suit, cards in self._suits.items()}
        if 0 <= state.tricks_left - self._needed < sum(quick.values()):
            yield f"once in, the defenders have {counted(sum(quick.values()), 'top trick')}{_by_suit(quick)}"
        for suit in self._their_suits() if trumps.out else ():
            cards = self._suits[suit]
            if suit is not state.trump and cards.tops and 0 < len(cards.out) < 6 - (suit is not self._their_suits()[0]):
                yield f"the defenders have only {counted(len(cards.out), suit.word[:-1])}, and may ruff a winner"
        if len(trumps.out) >= len(trumps.ours):
            yield f"the defenders have {counted(len(trumps.out), 'trump')}, and may take control"
        elif len(trumps.out) > 2 and trumps.sure < trumps.length:
            yield f"the defenders' {len(trumps.out)} trumps may break badly"
        elif trumps.out:
            yield "a ruff, while the defenders still have trumps"

    def _blockages(self) -> Iterator[str]:
        for suit, cards in self._suits.items():
            if cards.is_blocked and cards.sure > min(len(cards.here), len(cards.there)):
                yield f"the {suit.word} are blocked, so the longer hand needs an entry"
