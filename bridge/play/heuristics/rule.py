"""A rule of thumb: a name, the sentence that teaches it, and the cards that it suggests."""

from collections.abc import Callable, Iterable, Iterator

import attrs

from bridge.model import Card
from bridge.play.choice import Choice
from bridge.play.state import PlayState

Suggest = Callable[[PlayState], Iterable[Card]]
Suggestions = Iterator[Card]


@attrs.frozen
class Maxim:
    """In the sentence, `{suit}` is the suit of the card played."""

    name: str
    sentence: str

    def choice(self, card: Card) -> Choice:
        return Choice(card, self.sentence.format(suit=card.suit.word), self.name)


@attrs.frozen
class Rule(Maxim):
    suggest: Suggest

    def __call__(self, state: PlayState) -> Iterator[Choice]:
        return map(self.choice, self.suggest(state))


Heuristic = Callable[[PlayState], Iterator[Choice]]


def rule(sentence: str) -> Callable[[Suggest], Rule]:
    """Make a rule, named after its function, which yields the cards that it likes, best first."""
    return lambda suggest: Rule(suggest.__name__.replace("_", "-"), sentence, suggest)
