"""Plays a table's contract out, each seat from its own view."""

from collections.abc import Mapping
from typing import NamedTuple

from bridge.bidding import Bidder
from bridge.lab.match.program import Program
from bridge.model import Game, Scoring, Side, View
from bridge.play import Level, choose_card


class Players(NamedTuple):
    """Our robots at one level, but for the sides whose programs play their own cards."""

    level: Level
    bidder: Bidder | None
    programs: Mapping[Side, Program]
    aims: Mapping[Side, Scoring | None]
    """The form of scoring that a side plays for, if not the match's."""

    def play(self, game: Game) -> Game:
        while not game.is_over:
            seen, side = game.view(game.decider), game.decider.side
            auction = seen.auction.scored_by(self.aims[side] or seen.auction.scoring)
            view = View(seen.seat, seen.hand, auction, seen.dummy, seen.play)
            if side in self.programs:
                game = game.play_card(self.programs[side].card(view))
            else:
                game = game.play_card(choose_card(view, self.level, 0, self.bidder, threads=1).card)
        return game
