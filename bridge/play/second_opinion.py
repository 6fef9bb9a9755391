"""Whether a card was a mistake on what its player could see, whatever it cost as the cards lay."""

from collections.abc import Collection

import attrs
import numpy as np

from bridge.bidding import Bidder
from bridge.model import Auction, Card, Scoring, View
from bridge.play.choice import Choice
from bridge.play.explain.what_a_card_does import what_it_does
from bridge.play.heuristics.ranking import lowest_card, ranked
from bridge.play.search.calculation import tried
from bridge.play.search.layouts import Layouts
from bridge.play.search.trials import Trials, regrets
from bridge.play.state import PlayState
from bridge.sampling import Doubt
from bridge.solver import solve_layouts

_OF_PEOPLE = Doubt(miss=0.5, point=0.5, card=0.2)
"""Their methods may not be the system's, so a hand that misses what it showed is only less likely."""
_POOL = 2000
_LAYOUTS, _NODES = 200, 12_000_000
"""The nodes are about a second's work, which at the first trick is some thirty layouts."""
_CLEARLY_WORSE = 0.2
"""In tricks: it throws one away on every fifth deal. Good players differ among themselves by less."""
_CLEARLY_RISKIER = 0.12
"""The same, in the chance of making or beating the contract."""
_ERRORS = 1.0
"""By so many standard errors, a gap must pass those."""


def chances(view: View, bidder: Bidder) -> dict[Card, float]:
    """Each legal card's chance of making the contract, or of beating it, with best play from then on."""
    state = PlayState(view, bidder)
    layouts = Layouts(state, np.random.default_rng(0), _POOL, view.auction)
    some = layouts.between(0, _LAYOUTS)
    batch = solve_layouts(some, state.trump, state.trick, target=state.need, budget=_NODES // 4)
    does = np.array([list(row) for row in batch.values])
    return dict(zip(batch.cards, (layouts.weights(len(does)) @ does).tolist(), strict=True))


class Opinion:
    """Each legal card, tried on layouts that fit the view. Unless `has_auction`, the calls are not the real ones."""

    def __init__(self, view: View, bidder: Bidder, has_auction: bool = True) -> None:
        self._state = state = PlayState(view, bidder)
        auction = view.auction if has_auction else Auction()
        layouts = Layouts(state, np.random.default_rng(0), _POOL, auction, _OF_PEOPLE)
        self._trials: Trials = tried(state, layouts, regrets(state, for_score=False), _LAYOUTS, _NODES)
        makes = (self._trials.tricks >= state.need).astype(np.int64)
        self._makes = attrs.evolve(self._trials, tricks=makes, regrets=np.array([[0.0, 0.0], [1.0, 0.0]]))

    def tricks(self, card: Card) -> float:
        """What the side may expect of the tricks left."""
        return self._trials.mean(self._trials.taken(card))

    def is_clearly_better(self, other: Card, card: Card) -> bool:
        """At IMPs the contract comes first, so a safety play is no mistake."""
        tricks, tricks_error = self._trials.behind(card, other)
        chance, chance_error = self._makes.behind(card, other)
        takes_more = tricks - _ERRORS * tricks_error >= _CLEARLY_WORSE
        if self._state.auction.scoring is Scoring.MATCHPOINTS:
            return takes_more
        return chance - _ERRORS * chance_error >= _CLEARLY_RISKIER or (takes_more and chance >= 0)

    def better_than(self, card: Card, rivals: Collection[Card]) -> Choice | None:
        """One of the rivals that was clearly better, with what it does. The rules of thumb choose among them."""
        better = [rival for rival in rivals if self.is_clearly_better(rival, card)]
        best = max(map(self.tricks, better), default=0)
        near = [rival for rival in better if self.tricks(rival) > best - _CLEARLY_WORSE / 2]
        for place, choice in enumerate(ranked(self._state)):
            if choice.card in near:
                is_by_rule = place == 0 and choice.rule != lowest_card.name
                return choice if is_by_rule else attrs.evolve(choice, reason=what_it_does(self._state, choice, card))
        return None
