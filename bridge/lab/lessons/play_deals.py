"""Finds deals on a theme of play: the technique is right on what can be seen, it works, and the plain line fails."""

from __future__ import annotations

import random
import time
from collections.abc import Iterator
from itertools import count

from bridge.lab.lessons import play_checks
from bridge.lab.lessons.exercise import Answer, Exercise, PlayProblem
from bridge.lab.lessons.play_scene import Moment, Scene
from bridge.lab.lessons.play_themes import PLAY_THEMES, Position
from bridge.lab.lessons.selection import Selection
from bridge.lab.lessons.shaped_deals import shaped_deal
from bridge.lab.practice import Practice
from bridge.model import Auction, BridgeError, Card, Game, Seat
from bridge.play.second_opinion import chances
from bridge.play.state import PlayState
from bridge.solver import has_kernel
from bridge.solver.engine import HOW_TO_GET_KERNEL

_PATIENCE = 90
"""The seconds without a deal, after which the system is taken never to reach such contracts."""
_AS_GOOD = 0.05
"""Chances that differ by less are within the luck of the sample."""
_TRIES = 600
"""The deals, after which a position gives way to the next. Another system may never bid or signal as it needs."""


class PlaySet:
    """The student sits in `seat`."""

    def __init__(self, name: str, selection: Selection, seat: Seat, seed: int) -> None:
        if not has_kernel():
            raise BridgeError(f"a theme of play needs the C++ kernel. {HOW_TO_GET_KERNEL}")
        self._name, self._theme, self._selection, self._seat = name, PLAY_THEMES[name], selection, seat
        self._rng, self._bidder = random.Random(seed), selection.bidder
        self._dealt: set[Position] = set()
        self._failed: set[Position] = set()

    def exercises(self) -> Iterator[Exercise]:
        positions = self._positions()
        for number in count(1):
            start = self._selection.start(number)
            problem = self._problem(positions, start)
            yield Exercise(Practice(Game(problem.game.deal, start), start, topic=self._theme.title), problem)

    def _positions(self) -> Iterator[Position]:
        """Each in turn, in an order that a class cannot foresee, and never the same twice running."""
        order = list(self._theme.positions)
        self._rng.shuffle(order)
        order.sort(key=lambda position: position.is_exception)
        while True:
            yield from order
            last = order.pop()
            self._rng.shuffle(order)
            order.insert(self._rng.randint(1, len(order)), last)

    def _problem(self, positions: Iterator[Position], start: Auction) -> PlayProblem:
        began = time.monotonic()
        while time.monotonic() - began < _PATIENCE:
            position = next(positions)
            if self._dealt and position in self._failed - self._dealt:
                continue  # This system reaches others, and seemingly never this one.
            for _ in range(_TRIES):
                moment = self._candidate(position, start)
                if moment and (problem := self._proved(moment, position.margin)):
                    self._dealt.add(position)
                    return problem
            self._failed.add(position)
        raise BridgeError(f"no deal on this theme was found in {_PATIENCE} seconds with this system")

    def _candidate(self, position: Position, start: Auction) -> Moment | None:
        """A fresh deal, bid and played up to the position's question."""
        declarer = Seat.S.after(self._seat - position.student)
        shaped = shaped_deal(self._name, position.name, declarer, self._rng)
        game = self._bidder.bid(Game(shaped.deal, start))
        if not play_checks.is_plain_game(game, declarer, shaped.strain):
            return None
        scene = Scene(game, self._bidder, shaped.suits)
        moment = position.moment(scene) if play_checks.is_natural_lead(scene) else None
        return moment if moment and (moment.plain or moment.misleading) else None

    def _proved(self, moment: Moment, margin: float) -> PlayProblem | None:
        """The cheaper checks come first."""
        scene, key = moment.scene, moment.key
        works = play_checks.working_cards(scene)
        if key not in works or works.intersection(moment.plain):
            return None
        if not (play_checks.is_well_played_so_far(scene) and play_checks.needs_nothing_else(moment, self._rng)):
            return None
        game, state = scene.game, scene.state
        chance = chances(game.view(game.decider), self._bidder)
        if chance[key] < max(chance.values()) - _AS_GOOD:
            return None
        if any(chance[key] < chance[card] + margin for card in moment.plain):
            return None
        answers = {card: _answer(card, moment, card in works, chance) for card in state.legal}
        return PlayProblem(game, _question(game, state), key, moment.explanation, answers)


def _question(game: Game, state: PlayState) -> str:
    contract = state.contract
    if not state.play.has_begun:
        return f"What do you lead against {contract.pretty}?"
    role = (
        f"You are declarer in {contract.level}{contract.strain.symbol}"
        if state.declaring
        else f"You defend {contract.pretty}"
    )
    where = " from dummy" if game.turn is contract.dummy else ""
    return f"{role}. What do you {'lead' if state.place == 1 else 'play'}{where} at trick {14 - state.tricks_left}?"


def _answer(card: Card, moment: Moment, works: bool, chance: dict[Card, float]) -> Answer:
    key, state = moment.key, moment.scene.state
    is_as_likely = chance[card] >= chance[key] - _AS_GOOD
    if card in moment.misleading:
        return Answer(False, f"The {card.pretty} would mislead partner. The card is the {key.pretty}.")
    if card == key or card in moment.scene.equals(key):
        return Answer(True, "" if card == key else f"The {card.pretty} is as good as the {key.pretty}.")
    if works and is_as_likely:
        return Answer(True, f"The {card.pretty} works too, though the usual card is the {key.pretty}.")
    if works:
        return Answer(False, f"The {card.pretty} happens to work, but the {key.pretty} is the better chance.")
    outcome = "the defenders can beat the contract" if state.declaring else "declarer can make the contract"
    excuse = f"The {card.pretty} is a fair choice, but after it" if is_as_likely else f"After the {card.pretty},"
    return Answer(False, f"{excuse} {outcome}. The card is the {key.pretty}.")
