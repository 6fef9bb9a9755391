"""The raw facts of an auction that conditions can ask for."""

from __future__ import annotations

from typing import Any, NamedTuple

from bridge.bidding.language.expr import Expr, make

PLAYERS = ("me", "lho", "partner", "rho")
SIDES = {"we": ("me", "partner"), "they": ("lho", "rho")}
READINGS = ("min", "low", "likely", "high", "max")

# Each word, with what stands in its brackets: nothing, a strain or a meaning.
OF_PLAYER = {
    **dict.fromkeys(("opened", "passed_hand", "acted", "actions", "turns", "passed", "doubled", "redoubled"), ""),
    **dict.fromkeys(("level", "jumped", "forcing", "artificial", "off_system", "game_forcing"), ""),
    **dict.fromkeys(("passable", "strayed"), ""),
    **dict.fromkeys(("bid", "bids", "bid_first", "bid_last", "just_bid", "named"), "strain"),
    **dict.fromkeys(("means", "meant"), "meaning"),
}
NEWER = ("passable", "strayed", "named")
"""Users' systems may have had terms of these names before we had the facts, and theirs win."""
OF_TURN = {
    **dict.fromkeys(("seat", "last_chance", "we.vulnerable", "they.vulnerable", "we.partscore", "they.partscore"), ""),
    **{f"contract.{name}": "" for name in ("level", "ours", "theirs", "doubled", "redoubled", "artificial", "game")},
    "contract.passable": "",
    "we.matchpoints": "",
    **dict.fromkeys(("cheapest", "game_level", "agreed", "contract.strain"), "strain"),
}
_NUMBERS = {"actions", "turns", "level", "bids", "seat", "cheapest", "game_level", "contract.level"}
_NUMBERS |= {"we.partscore", "they.partscore", "step_level", "second_most", "in_deck"}


class Fact(NamedTuple):
    name: str
    argument: Any = None
    """A strain or a meaning; for one of the `READINGS`, the measure that the player has shown."""
    player: str = ""

    @property
    def is_truth(self) -> bool:
        return bool(self.argument.is_truth) if self.name in READINGS else self.name not in _NUMBERS


def fact(name: str, argument: object = None, player: str = "") -> Expr:
    return make("fact", data=Fact(name, argument, player))


def facts_in(*expressions: Expr) -> set[Fact]:
    """The facts that these depend on."""
    waiting, seen = list(expressions), set(expressions)
    while waiting:
        fresh = [arg for arg in waiting.pop().args if arg.on_table and arg not in seen]
        seen.update(fresh)
        waiting += fresh
    return {each.data for each in seen if each.op == "fact"}
