"""Each seat at each point of a trick has a list of rules, and the first that applies is followed."""

from collections.abc import Iterator

from bridge.play.choice import Choice
from bridge.play.heuristics import discards, ruffs
from bridge.play.heuristics.declarer import follows as declarer_follows
from bridge.play.heuristics.declarer import leads as declarer_leads
from bridge.play.heuristics.declarer import second_hand as declarer_second_hand
from bridge.play.heuristics.defender import follows as defender_follows
from bridge.play.heuristics.defender import lead_rules as defender_lead_rules
from bridge.play.heuristics.rule import Heuristic, Suggestions, rule
from bridge.play.state import PlayState


@rule("The only card that can be played.")
def only_card(state: PlayState) -> Suggestions:
    if len(state.legal) == 1:
        yield state.legal[0]


@rule("With nothing better to do, play the lowest card.")
def lowest_card(state: PlayState) -> Suggestions:
    for card in sorted(state.legal, key=lambda card: (card.suit is state.trump, card.rank)):
        is_forced = card.suit is state.trump and state.legal == state.hand[state.trump] and state.place > 1
        yield (card, "There are only trumps left, so play the lowest.") if is_forced else card


def _heuristics(state: PlayState) -> tuple[Heuristic, ...]:
    if state.place == 1:
        return declarer_leads.RULES if state.declaring else defender_lead_rules.RULES
    if not state.hand[state.led]:
        return *ruffs.RULES, *discards.RULES
    if not state.declaring:
        return defender_follows.RULES
    return declarer_second_hand.RULES if state.place == 2 else declarer_follows.RULES


def ranked(state: PlayState) -> Iterator[Choice]:
    """Every legal card once, in the order in which the rules like them."""
    waiting = set(state.legal)
    heuristics: tuple[Heuristic, ...] = (only_card, *_heuristics(state), lowest_card)
    for heuristic in heuristics:
        for choice in heuristic(state):
            if choice.card in waiting:
                waiting.remove(choice.card)
                yield choice
            if not waiting:
                return
