"""The raw facts of an auction that conditions can ask for."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, Any

import attrs

from bridge.bidding.language import expr
from bridge.bidding.language.expr import Expr
from bridge.bidding.language.patterns import cheapest_level
from bridge.model import DOUBLE, PASS, REDOUBLE, Strain
from bridge.model.scoring import GAME, trick_points

if TYPE_CHECKING:
    from bridge.bidding.turn import Turn

PLAYERS = {"me": 0, "lho": 1, "partner": 2, "rho": 3}
SIDES = {"we": (0, 2), "they": (1, 3)}
READINGS = ("min", "low", "likely", "high", "max")


@attrs.frozen
class Fact:
    """`takes` is what stands in its brackets: nothing, a `strain` or a `meaning`."""

    evaluator: Callable[..., expr.Evaluate]
    is_truth: bool = True
    takes: str = ""


def game_level(strain: Strain, partscore: int) -> int:
    """The lowest level that completes a game."""
    return next(level for level in range(1, 6) if trick_points(level, strain) + partscore >= GAME)


# Each entry makes the evaluator for a seat (counted from the player in turn) and an argument.
OF_PLAYER = {
    "opened": Fact(lambda seat, _: lambda _, turn: turn.players[seat].opened),
    "passed_hand": Fact(lambda seat, _: lambda _, turn: turn.players[seat].passed_hand),
    "acted": Fact(lambda seat, _: lambda _, turn: turn.players[seat].actions > 0),
    "actions": Fact(lambda seat, _: lambda _, turn: turn.players[seat].actions, False),
    "turns": Fact(lambda seat, _: lambda _, turn: turn.players[seat].turns, False),
    "passed": Fact(lambda seat, _: lambda _, turn: turn.players[seat].call is PASS),
    "doubled": Fact(lambda seat, _: lambda _, turn: turn.players[seat].call is DOUBLE),
    "redoubled": Fact(lambda seat, _: lambda _, turn: turn.players[seat].call is REDOUBLE),
    "level": Fact(lambda seat, _: lambda _, turn: (turn.players[seat].call or PASS).level, False),
    "jumped": Fact(lambda seat, _: lambda _, turn: turn.players[seat].jumped),
    "forcing": Fact(lambda seat, _: lambda _, turn: turn.players[seat].forcing),
    "artificial": Fact(lambda seat, _: lambda _, turn: turn.players[seat].meaning.alert != ""),
    "off_system": Fact(lambda seat, _: lambda _, turn: turn.players[seat].off_system),
    "game_forcing": Fact(lambda seat, _: lambda _, turn: turn.players[seat].game_forcing),
    "bid": Fact(lambda seat, it: lambda _, turn: it in turn.players[seat].strains, takes="strain"),
    "bids": Fact(lambda seat, it: lambda _, turn: turn.players[seat].strains.count(it), False, "strain"),
    "bid_first": Fact(lambda seat, it: lambda _, turn: it in turn.players[seat].strains[:1], takes="strain"),
    "bid_last": Fact(lambda seat, it: lambda _, turn: it in turn.players[seat].strains[-1:], takes="strain"),
    "just_bid": Fact(lambda seat, it: lambda _, turn: turn.players[seat].just_bid is it, takes="strain"),
    "means": Fact(lambda seat, it: lambda _, turn: it in turn.players[seat].meaning.means, takes="meaning"),
    "meant": Fact(lambda seat, it: lambda _, turn: it in turn.players[seat].meant, takes="meaning"),
}

# Each entry makes the evaluator for an argument.
OF_TURN = {
    "seat": Fact(lambda _: lambda _, turn: turn.seat, False),
    "last_chance": Fact(lambda _: lambda _, turn: turn.last_chance),
    "cheapest": Fact(lambda it: lambda _, turn: cheapest_level(it, turn.last_bid), False, "strain"),
    "game_level": Fact(lambda it: lambda _, turn: turn.game_levels[it], False, "strain"),
    "agreed": Fact(lambda it: lambda _, turn: turn.agreed[0] is it, takes="strain"),
    "contract.level": Fact(lambda _: lambda _, turn: (turn.last_bid + 2) // 5, False),
    "contract.strain": Fact(lambda it: lambda _, turn: turn.strain is it, takes="strain"),
    "contract.ours": Fact(lambda _: lambda _, turn: turn.bidder in (0, 2)),
    "contract.theirs": Fact(lambda _: lambda _, turn: turn.bidder in (1, 3)),
    "contract.doubled": Fact(lambda _: lambda _, turn: turn.doubled > 0),
    "contract.redoubled": Fact(lambda _: lambda _, turn: turn.doubled > 1),
    "contract.artificial": Fact(lambda _: lambda _, turn: turn.artificial),
    "contract.game": Fact(lambda _: lambda _, turn: turn.is_game),
    "we.vulnerable": Fact(lambda _: lambda _, turn: turn.vulnerable[0]),
    "they.vulnerable": Fact(lambda _: lambda _, turn: turn.vulnerable[1]),
    "we.partscore": Fact(lambda _: lambda _, turn: turn.partscore[0], False),
    "they.partscore": Fact(lambda _: lambda _, turn: turn.partscore[1], False),
}


@lru_cache(1024)
def turn_fact(name: str, argument: object = None) -> Expr:
    fact = OF_TURN[name]
    return expr.leaf("fact", (name, argument), fact.evaluator(argument), fact.is_truth)


@lru_cache(1024)
def player_fact(seat: int, name: str, argument: object) -> Expr:
    fact = OF_PLAYER[name]
    return expr.leaf("fact", (seat, name, argument), fact.evaluator(seat, argument), fact.is_truth)


@lru_cache(1024)
def shown(seat: int, measure: Expr, reading: str) -> Expr:
    """What a player has shown of a measure: its guaranteed `min` or `max`, or an estimate."""
    is_sure, which = reading in ("min", "max"), READINGS.index(reading)
    end, estimate = which // 4, which - 1

    def bound(_: Any, turn: Turn) -> int:
        return turn.known[seat].bounds[measure][end]

    def guess(_: Any, turn: Turn) -> int:
        return turn.known[seat].estimates[measure][estimate]

    return expr.leaf("fact", (seat, measure, reading), bound if is_sure else guess, measure.is_truth)
