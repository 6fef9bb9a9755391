"""The raw facts of an auction that conditions can ask for."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import attrs

from bridge.bidding.language import expr
from bridge.bidding.language.expr import Expr
from bridge.bidding.language.patterns import cheapest_level
from bridge.model import DOUBLE, PASS, REDOUBLE, Side, Strain
from bridge.model.scoring import GAME, trick_points

if TYPE_CHECKING:
    from bridge.bidding.knowledge import Player
    from bridge.bidding.turn import Turn

PLAYERS = {"me": 0, "lho": 1, "partner": 2, "rho": 3}
SIDES = {"we": (0, 2), "they": (1, 3)}
READINGS = ("min", "low", "likely", "high", "max")


@attrs.frozen
class Fact:
    """`takes` is what stands in its brackets: nothing, a `strain` or a `meaning`."""

    read: Callable[..., Any]
    is_truth: bool = True
    takes: str = ""


def game_level(strain: Strain, partscore: int) -> int:
    """The lowest level that completes a game."""
    return next(level for level in range(1, 6) if trick_points(level, strain) + partscore >= GAME)


def _of_player(read: Callable[[Player, Any], Any], is_truth: bool = True, takes: str = "") -> Fact:
    return Fact(read, is_truth, takes)


def _of_turn(read: Callable[[Turn, Any], Any], is_truth: bool = True, takes: str = "") -> Fact:
    return Fact(read, is_truth, takes)


OF_PLAYER = {
    "opened": _of_player(lambda player, _: player.opened),
    "passed_hand": _of_player(lambda player, _: player.passed_hand),
    "acted": _of_player(lambda player, _: player.actions > 0),
    "actions": _of_player(lambda player, _: player.actions, False),
    "turns": _of_player(lambda player, _: player.turns, False),
    "passed": _of_player(lambda player, _: player.call is PASS),
    "doubled": _of_player(lambda player, _: player.call is DOUBLE),
    "redoubled": _of_player(lambda player, _: player.call is REDOUBLE),
    "level": _of_player(lambda player, _: player.call.level if player.call else 0, False),
    "jumped": _of_player(lambda player, _: player.jumped),
    "forcing": _of_player(lambda player, _: player.forcing),
    "artificial": _of_player(lambda player, _: bool(player.meaning.alert)),
    "off_system": _of_player(lambda player, _: player.off_system),
    "game_forcing": _of_player(lambda player, _: player.game_forcing),
    "bid": _of_player(lambda player, strain: strain in player.strains, takes="strain"),
    "bids": _of_player(lambda player, strain: player.strains.count(strain), False, "strain"),
    "bid_first": _of_player(lambda player, strain: player.strains[:1] == (strain,), takes="strain"),
    "bid_last": _of_player(lambda player, strain: player.strains[-1:] == (strain,), takes="strain"),
    "just_bid": _of_player(lambda player, strain: player.just_bid is strain, takes="strain"),
    "means": _of_player(lambda player, word: word in player.meaning.means, takes="meaning"),
    "meant": _of_player(lambda player, word: word in player.meant, takes="meaning"),
}

OF_TURN = {
    "seat": _of_turn(lambda turn, _: turn.seat, False),
    "last_chance": _of_turn(lambda turn, _: turn.last_chance),
    "cheapest": _of_turn(lambda turn, strain: cheapest_level(strain, turn.last_bid), False, "strain"),
    "game_level": _of_turn(lambda turn, strain: turn.game_levels[strain], False, "strain"),
    "agreed": _of_turn(lambda turn, strain: turn.agreed[0] is strain, takes="strain"),
    "contract.level": _of_turn(lambda turn, _: (turn.last_bid + 2) // 5, False),
    "contract.strain": _of_turn(lambda turn, strain: turn.strain is strain, takes="strain"),
    "contract.ours": _of_turn(lambda turn, _: turn.bidder in (0, 2)),
    "contract.theirs": _of_turn(lambda turn, _: turn.bidder in (1, 3)),
    "contract.doubled": _of_turn(lambda turn, _: turn.doubled > 0),
    "contract.redoubled": _of_turn(lambda turn, _: turn.doubled > 1),
    "contract.artificial": _of_turn(lambda turn, _: turn.artificial),
    "contract.game": _of_turn(lambda turn, _: turn.is_game),
    "we.vulnerable": _of_turn(lambda turn, _: turn.vulnerable[Side.NS]),
    "they.vulnerable": _of_turn(lambda turn, _: turn.vulnerable[Side.EW]),
    "we.partscore": _of_turn(lambda turn, _: turn.partscore[0], False),
    "they.partscore": _of_turn(lambda turn, _: turn.partscore[1], False),
}


def turn_fact(name: str, argument: object = None) -> Expr:
    fact = OF_TURN[name]
    read = fact.read
    return expr.leaf("fact", (name, argument), lambda _, turn: read(turn, argument), fact.is_truth)


def player_fact(seat: int, name: str, argument: object) -> Expr:
    fact = OF_PLAYER[name]
    read = fact.read
    return expr.leaf("fact", (seat, name, argument), lambda _, turn: read(turn.players[seat], argument), fact.is_truth)


def shown(seat: int, measure: Expr, reading: str) -> Expr:
    """What a player has shown of a measure: its guaranteed `min` or `max`, or an estimate."""
    is_sure, which = reading in ("min", "max"), READINGS.index(reading)
    end, estimate = which // 4, which - 1

    def bound(_: Any, turn: Turn) -> int:
        return turn.known[seat].bounds[measure][end]

    def guess(_: Any, turn: Turn) -> int:
        return turn.known[seat].estimates[measure][estimate]

    return expr.leaf("fact", (seat, measure, reading), bound if is_sure else guess, measure.is_truth)
