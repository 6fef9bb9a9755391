"""Declarer's guesses.

Solving each layout separately flatters a card that leaves a guess for later, since the solver then guesses right in
every one. Here the layouts are played out side by side instead: in those that declarer cannot yet tell apart, declarer
must play one and the same card. The defenders still see everything.
"""

from collections import defaultdict
from collections.abc import Hashable

import attrs
import numpy as np

from bridge.model import Card, Hand, Seat, Strain, Trick
from bridge.model.masks import SUIT, Numbers
from bridge.play.search.layouts import Layout
from bridge.play.search.trials import Trials
from bridge.play.state import PlayState
from bridge.solver import Limits, solve_layouts

NODES_A_CALL = 150
"""What it costs to put one question to the solver, in nodes."""
_ONE_THREAD = Limits(threads=1)


@attrs.define
class _Table:
    """One layout being played out. `won` is declarer's tricks since the start of this."""

    number: int
    hands: Layout
    trick: Trick
    won: int = 0


class PlayOut:
    """Plays out the layouts of some trials."""

    def __init__(self, state: PlayState, trials: Trials) -> None:
        self._state, self._trials = state, trials
        self._best = trials.tricks.max(axis=1)
        self.nodes = 0

    def tricks(self, card: Card) -> Numbers:
        """What declarer takes in each layout after this card, having to guess."""
        state = self._state
        tables = [_Table(n, list(hands), state.trick) for n, hands in enumerate(self._trials.layouts)]
        for table in tables:
            self._play(table, card)
        groups = [tables]
        while groups:
            groups += self._next_card(groups.pop())
        return np.array([table.won for table in tables])

    def _next_card(self, group: list[_Table]) -> list[list[_Table]]:
        """Play one card at each of these tables, and return the groups that declarer still cannot tell apart."""
        turn = group[0].trick.turn
        left, ours = group[0].hands[turn].bit_count(), turn.side is self._state.seat.side
        if not left:
            return []
        if len(group) == 1:
            most = max(self._values(group[0]).values())
            group[0].won += most if ours else left - most
            return []
        if ours:
            card = self._declarers_card(group)
            for table in group:
                self._play(table, card)
        seen: dict[Hashable, list[_Table]] = defaultdict(list)
        for table in group:
            sign = None if ours else self._defend(table)
            seen[sign, table.trick.turn].append(table)
        return list(seen.values())

    def _declarers_card(self, group: list[_Table]) -> Card:
        """Of equally good cards, the highest: winners are cashed before a guess, since they may settle it."""
        first = group[0]
        legal = first.trick.legal_cards(Hand(first.hands[first.trick.turn]))
        if len(legal) == 1:
            return legal[0]
        costs = dict.fromkeys(legal, 0.0)
        for table in group:
            regrets, weight = self._trials.regrets[self._best[table.number]], self._trials.weights[table.number]
            for card, tricks in self._values(table).items():
                costs[card] += weight * regrets[table.won + tricks]
        order = 1 if first.trick.cards else -1
        return min(legal, key=lambda card: (round(costs[card], 9), order * card.rank))

    def _defend(self, table: _Table) -> Hashable:
        """Play a defender's best card, and return what declarer can make of it."""
        trick, trump = table.trick, self._state.trump
        legal = trick.legal_cards(Hand(table.hands[trick.turn]))
        values = self._values(table) if len(legal) > 1 else {legal[0]: 0}
        card = max(values, key=lambda card: (values[card], card.suit is not trump, -card.rank))
        self._play(table, card)
        if trick.cards and card.suit not in (trick.cards[0].suit, trump):
            return Strain.NT  # A discard. Which one is no guide, as the solver's choice is not a person's.
        return card.suit, (self._ours(table.hands, self._state.seat, card.suit) >> card.rank - 2).bit_count()

    @staticmethod
    def _ours(hands: Layout, seat: Seat, suit: Strain) -> int:
        return (hands[seat] | hands[seat.partner]) >> 13 * suit & SUIT

    def _values(self, table: _Table) -> dict[Card, int]:
        batch = solve_layouts([table.hands], self._state.trump, table.trick, limits=_ONE_THREAD)
        self.nodes += batch.nodes[0] + NODES_A_CALL
        return dict(zip(batch.cards, batch.values[0], strict=True))

    def _play(self, table: _Table, card: Card) -> None:
        table.hands[table.trick.turn] ^= 1 << card.index
        table.trick = table.trick.add(card)
        if table.trick.is_complete:
            table.trick = Trick(table.trick.winner(self._state.trump))
            table.won += table.trick.leader.side is self._state.seat.side


def played_out(state: PlayState, trials: Trials, rivals: list[Card], nodes: int) -> Trials | None:
    """The first card and its rivals, tried again with the guesses left in; None if that could change nothing.

    A guess can only make a card worse, so a rival is not played out unless it might beat the best so far.
    """
    table, weights, best = PlayOut(state, trials), trials.weights, trials.tricks.max(axis=1)
    found: dict[Card, Numbers] = {}
    least = np.inf
    for card in rivals:
        if table.nodes < nodes and weights @ trials.regrets[best, trials.taken(card)] < least - 1e-9:
            found[card] = table.tricks(card)
            least = min(least, weights @ trials.regrets[best, found[card]])
    if len(found) < 2:
        return None
    return attrs.evolve(trials, cards=tuple(found), tricks=np.column_stack(list(found.values())))
