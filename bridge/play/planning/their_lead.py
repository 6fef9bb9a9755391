"""A defender's lead is played out in the mind first, so that the plan counts what it gives and what it takes away."""

from __future__ import annotations

from collections.abc import Iterator

import attrs

from bridge.model import Card
from bridge.play.planning.table import Table
from bridge.play.state import Cards, above


def ways_to_play(table: Table) -> list[Table]:
    """The table after this trick, against third hand's best card: one, or two if either hand can win it.

    The usual way comes first. If a hand cannot follow suit, the table is left as it is.
    """
    if table.led is None:
        return [table]
    suit, seat = table.led.suit, table.leader.left
    second, fourth = table.cards(seat, suit), table.cards(seat.partner, suit)
    if not (second and fourth):
        return [table]
    out = table.suits[suit].out
    tops = [card for card in second if not above(out, card)]
    if tops and not above(out, fourth[0]) and above(out, second[-1]):
        ways = [_worst(table, second[-1]), _worst(table, tops[-1])]
        return ways[::-1] if len(second) < len(fourth) else ways
    return [max((_worst(table, card) for card in _options(second, table.led, tops)), key=_worth)]


def _options(cards: Cards, led: Card, tops: list[Card]) -> list[Card]:
    """Low, unless covering, winning or forcing out a high card is better."""
    return list(dict.fromkeys([cards[-1], *above(cards, led)[-1:], *tops[-1:], cards[0]]))


def _worth(table: Table) -> tuple[int, int]:
    """The tricks of the suit that was led, and then having the lead."""
    suit = table.attacked[0]
    tricks = table.won + table.sure[suit] if table.is_notrump else table.spare - table.losers[suit]
    return tricks, table.won


def _worst(table: Table, second: Card) -> Table:
    """Of replies that cost the same at once, the one that leaves the least in the suit: an ace is not thrown away."""

    def worth(after: Table) -> tuple[int, float]:
        return _worth(after)[0], after.won + after.suits[after.attacked[0]].likely

    return min(_after_each_reply(table, second), key=worth)


def _after_each_reply(table: Table, second: Card) -> Iterator[Table]:
    """Third hand plays low, or any card that beats what is on the table. Fourth hand wins as cheaply as it can."""
    led = table.led
    assert led
    out = tuple(card for card in table.suits[led.suit].out if card is not led)
    best = max(led, second, key=lambda card: card.rank)
    can_follow = out and (table.leader.partner, led.suit) not in table.voids
    for third in dict.fromkeys([out[-1], *reversed(above(out, best))]) if can_follow else [None]:
        held = table.cards(table.leader.right, led.suit)
        top = max(filter(None, (best, third)), key=lambda card: card.rank)
        fourth = (held if top is second else above(held, top) or held)[-1]
        is_guess = third is not None and third is not out[-1]
        yield attrs.evolve(_after(table, [led, second, third, fourth]), guessed=third if is_guess else None)


def _after(table: Table, cards: list[Card | None]) -> Table:
    """None is a discard that is not known."""
    played = list(filter(None, cards))
    winner = table.leader.after(cards.index(max(played, key=lambda card: card.rank)))
    gone = table.gone | sum(1 << card.index for card in played)
    won = table.won + (winner.side is table.main.side)
    return attrs.evolve(table, gone=gone, leader=winner, led=None, won=won, tricks_left=table.tricks_left - 1)
