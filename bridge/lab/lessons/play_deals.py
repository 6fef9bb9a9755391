"""Finds deals on a theme of play: the technique is right on what can be seen, it works, and the plain line fails."""

from __future__ import annotations

import random
import time
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from itertools import count, islice
from typing import Any

import numpy as np
import yaml

from bridge.lab.lessons.exercise import Answer, Exercise, PlayProblem
from bridge.lab.lessons.play_themes import PLAY_THEMES, Moment
from bridge.lab.lessons.selection import Selection
from bridge.lab.practice import Practice
from bridge.model import PASS, SUITS, BridgeError, Card, Contract, Deal, Game, Seat, Strain
from bridge.play import Level, choose_card, declarer_plan
from bridge.play.english import counted, percent
from bridge.play.planning.line import shortfall
from bridge.play.planning.table import Table
from bridge.play.public_facts import public_history
from bridge.play.second_opinion import chances
from bridge.play.state import PlayState
from bridge.sampling import Constraint, deal_of, generator
from bridge.sampling.scripts import read_script
from bridge.sampling.sieve import Sieve
from bridge.solver import can_take, has_kernel, solve_layouts
from bridge.solver.engine import HOW_TO_GET_KERNEL

_DEALS_A_SHAPE = 24
"""Then the suits are changed."""
_PATIENCE = 90
"""The seconds without a deal, after which the system is taken never to reach such contracts."""
_AS_GOOD = 0.05
"""Chances that differ by less are within the luck of the sample."""


@cache
def _shapes() -> Any:
    return yaml.safe_load(files(__package__).joinpath("shapes.yaml").read_text("utf-8"))


class PlaySet:
    """The student sits in `seat`."""

    def __init__(self, name: str, selection: Selection, seat: Seat, seed: int) -> None:
        if not has_kernel():
            raise BridgeError(f"a theme of play needs the C++ kernel. {HOW_TO_GET_KERNEL}")
        self._name, self._theme, self._selection, self._seat = name, PLAY_THEMES[name], selection, seat
        self._rng, self._turn = random.Random(seed), (seat - self._theme.student) % 4
        self._bidder = selection.bidder

    def exercises(self) -> Iterator[Exercise]:
        candidates = self._candidates()
        for number in count(1):
            began, problem = time.monotonic(), None
            while problem is None:
                if time.monotonic() - began > _PATIENCE:
                    raise BridgeError(f"no deal on this theme was found in {_PATIENCE} seconds with this system")
                deal, strain = next(candidates)
                if self._shortfall(deal, strain) not in self._theme.short:
                    continue
                game = self._bidder.bid(Game(deal, self._selection.start(number)))
                problem = self._problem(game) if self._is_plain_game(game, strain) else None
            start = game.auction.upto(0)
            yield Exercise(Practice(Game(deal, start), start, topic=self._theme.title), problem)

    def _candidates(self) -> Iterator[tuple[Deal, Strain]]:
        shapes, own = _shapes(), _shapes()["themes"][self._name]
        while True:
            kind, major = self._rng.choice(list(own)), self._rng.choice([Strain.H, Strain.S])
            side_suits = [suit for suit in SUITS if suit is not major or kind == "notrump"]
            second = self._rng.choice(side_suits[:2] if kind == "notrump" else side_suits)
            first = self._rng.choice([suit for suit in side_suits if suit is not second])
            third = next(suit for suit in side_suits if suit not in (first, second))
            text = " && ".join(f"({part})" for part in (shapes[kind], own[kind], shapes["game"]))
            names = {"t": major.word, "a": first.word, "b": second.word, "c": third.word}
            script = read_script(text.format(**names, T=major.name, B=second.name))
            sieve = Sieve([Constraint()] * 4, [0] * 4, script.condition, generator(self._rng.getrandbits(64)))
            rows = (row for batch, _ in sieve.batches(200_000) for row in batch.deals)
            for row in islice(rows, _DEALS_A_SHAPE):
                yield deal_of(np.roll(row, self._turn)), Strain.NT if kind == "notrump" else major

    def _shortfall(self, deal: Deal, strain: Strain) -> int:
        contract = Contract(3 if strain is Strain.NT else 4, strain, Seat.S.after(self._turn))
        dealt = deal[contract.declarer].mask, deal[contract.dummy].mask
        return shortfall(Table.of(public_history(contract, dealt[1], ())[0], dealt))

    def _is_plain_game(self, game: Game, strain: Strain) -> bool:
        """By the right player, with the other side silent."""
        contract, declarer = game.contract, Seat.S.after(self._turn)
        if contract is None or (contract.declarer, contract.strain) != (declarer, strain):
            return False
        is_quiet = all(call == PASS or seat.side is declarer.side for seat, call in game.auction.turns())
        return is_quiet and contract.level == (3 if strain is Strain.NT else 4)

    def _problem(self, game: Game) -> PlayProblem | None:
        """The robots play until the theme's moment comes."""
        if self._theme.is_trump_led and game.contract:
            game = game.play_card(game.deal[game.turn].suit(game.contract.strain)[-1])
        for _ in range(4 * self._theme.tricks):
            view = game.view(game.decider)
            choice = choose_card(view, Level.MEDIUM, 0, self._bidder)
            if game.decider is self._seat:
                state = PlayState(view, self._bidder)
                if (moment := self._theme.moment(state, choice)) and moment.plain:
                    return self._proved(game, state, moment.key or choice.card, moment)
            game = game.play_card(choice.card)
        return None

    def _proved(self, game: Game, state: PlayState, key: Card, moment: Moment) -> PlayProblem | None:
        if not can_take(game.play_card(key), state.need - _wins_the_trick(game, key), state.seat.side):
            return None
        layout = [hand.mask for hand in game.position.hands]
        batch = solve_layouts([layout], state.trump, state.trick, target=state.need)
        works = {card for card, does in zip(batch.cards, batch.values[0], strict=True) if does}
        plain = [card for card in moment.plain if card not in works]
        if not plain or (moment.needs_all and len(plain) < len(moment.plain)):
            return None
        chance = chances(game.view(game.decider), self._bidder)
        rival = max(plain, key=chance.__getitem__)
        is_best = chance[key] >= max(chance.values()) - _AS_GOOD
        if not is_best or chance[key] > moment.most or chance[key] < chance[rival] + self._theme.margin:
            return None
        goal = "make" if state.declaring else "beat"
        odds = (
            f"On what you can see, the {key.pretty} {goal}s the contract about {_rounded(chance[key])} of the "
            f"time, and the {rival.pretty} about {_rounded(chance[rival])}. "
            "Both figures suppose that the rest is played as if every card were in view."
        )
        explanation = " ".join(filter(None, [_count(game, state), moment.point, odds]))
        answers = {card: _answer(card, key, card in works, chance, state) for card in state.legal}
        return PlayProblem(game, _question(game, state), key, explanation, answers)


def _wins_the_trick(game: Game, card: Card) -> int:
    """1 if the card ends a trick that its side wins."""
    after = game.play_card(card)
    assert game.play and after.play
    return after.play.won(game.turn.side) - game.play.won(game.turn.side)


def _rounded(chance: float) -> str:
    """A sample proves no certainty."""
    return percent(min(max(round(20 * chance) / 20, 0.05), 0.95))


def _count(game: Game, state: PlayState) -> str:
    plan = declarer_plan(game.view(game.decider))
    if plan is None:
        return ""
    if plan.losers is None:
        return f"You need {counted(plan.needed, 'more trick' if state.won else 'trick')}, and have {plan.sure} on top."
    return f"You have {counted(plan.losers, 'loser')}, and can afford {state.tricks_left - plan.needed or 'none'}."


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


def _answer(card: Card, key: Card, works: bool, chance: dict[Card, float], state: PlayState) -> Answer:
    is_as_likely = chance[card] >= chance[key] - _AS_GOOD
    if card is key or any(card in run and key in run for run in state.distinct):
        return Answer(True, "" if card is key else f"The {card.pretty} is as good as the {key.pretty}.")
    if works and is_as_likely:
        return Answer(True, f"The {card.pretty} works too, though the usual card is the {key.pretty}.")
    if works:
        return Answer(False, f"The {card.pretty} happens to work, but the {key.pretty} is the better chance.")
    outcome = "the defenders can beat the contract" if state.declaring else "declarer can make the contract"
    excuse = f"The {card.pretty} is a fair choice, but after it" if is_as_likely else f"After the {card.pretty},"
    return Answer(False, f"{excuse} {outcome}. The card is the {key.pretty}.")
