"""A rule of thumb: a name, the sentence that teaches it, and the cards that it suggests."""

from collections.abc import Callable, Iterator

import attrs

from bridge.model import Card
from bridge.play.choice import Choice
from bridge.play.state import PlayState

Suggestions = Iterator[Card | tuple[Card, str]]
"""A card may come with a sentence that suits it better than the rule's own."""
Suggest = Callable[[PlayState], Suggestions]


@attrs.frozen
class Maxim:
    """In the sentence, `{suit}` is the suit of the card played."""

    name: str
    sentence: str
    is_true: Callable[[PlayState, Card], bool] = attrs.field(default=lambda state, card: True, kw_only=True, eq=False)
    """Whether the sentence may be said of a card that the maxim favours."""

    def choice(self, card: Card, sentence: str = "") -> Choice:
        return Choice(card, (sentence or self.sentence).format(suit=card.suit.word), self.name)


@attrs.frozen
class Rule(Maxim):
    suggest: Suggest

    def __call__(self, state: PlayState) -> Iterator[Choice]:
        return (self.choice(*each) if isinstance(each, tuple) else self.choice(each) for each in self.suggest(state))


Heuristic = Callable[[PlayState], Iterator[Choice]]


def rule(sentence: str) -> Callable[[Suggest], Rule]:
    """Make a rule, named after its function, which yields the cards that it likes, best first."""
    return lambda suggest: Rule(suggest.__name__.replace("_", "-"), sentence, suggest)
