"""Rules of thumb. Each seat at each point of a trick has a list of them, and the first that applies is followed."""

from collections.abc import Iterator

from bridge.play.choice import Choice
from bridge.play.sight import Sight
from bridge.play.thumb import (
    declarer_follows,
    declarer_leads,
    declarer_second_hand,
    defender_follows,
    defender_leads,
    discards,
    ruffs,
)
from bridge.play.thumb.rule import Adviser, Suggestions, rule


@rule("The only card that can be played.")
def only_card(sight: Sight) -> Suggestions:
    if len(sight.legal) == 1:
        yield sight.legal[0]


@rule("With nothing better to do, play the lowest card.")
def lowest_card(sight: Sight) -> Suggestions:
    yield from sorted(sight.legal, key=lambda card: (card.suit is sight.trump, card.rank))


def _advisers(sight: Sight) -> tuple[Adviser, ...]:
    if sight.place == 1:
        return declarer_leads.RULES if sight.declaring else defender_leads.RULES
    if not sight.hand[sight.led]:
        return *ruffs.RULES, *discards.RULES
    if not sight.declaring:
        return defender_follows.RULES
    return declarer_second_hand.RULES if sight.place == 2 else declarer_follows.RULES


def advice(sight: Sight) -> Iterator[Choice]:
    """Every legal card once, in the order in which the rules like them."""
    waiting = set(sight.legal)
    advisers: tuple[Adviser, ...] = (only_card, *_advisers(sight), lowest_card)
    for adviser in advisers:
        for choice in adviser(sight):
            if choice.card in waiting:
                waiting.remove(choice.card)
                yield choice
            if not waiting:
                return
