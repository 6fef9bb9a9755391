"""Giving a signal: once a defender has settled on a small card of some suit, the agreements say which."""

from collections.abc import Callable

import attrs

from bridge.model import Card, Hand, Strain
from bridge.model.cards import TEN
from bridge.play.bits import bit, holding
from bridge.play.carding.leads import Lead
from bridge.play.carding.messages import says
from bridge.play.carding.occasions import Kind, Occasion
from bridge.play.choice import Choice
from bridge.play.english import rank_name
from bridge.play.inference.reading import reading
from bridge.play.state import PlayState, equals

_LIKELY_RUFF = 0.2
"""With this chance of a ruff, the card led is chosen for what it will say if partner does."""


def lead_sentence(card: Card, kind: Lead) -> str:
    return kind.sentence.format(rank=rank_name(card.rank))


def has_shown_a_doubleton(state: PlayState, suit: Strain) -> bool:
    """Whether partner has finished a signal that can only ask for a ruff. It is believed before declarer's spots."""
    history = zip(state.history, state.play.cards, state.occasions, strict=False)
    plays = [(card, each) for facts, card, each in history if facts.seat is state.seat.partner and card.suit is suit]
    if len(plays) != 2 or state.rounds(suit) != 2:
        return False
    (first, occasion), (second, _) = plays
    if occasion is None or occasion.ruff is None or occasion.honours & holding(state.pool, suit):
        return False
    is_echo = (first.rank > second.rank) == (state.carding.high_means(occasion) > 0)
    return is_echo and second.rank < TEN and bool(state.may_hold(state.seat.partner, state.trump))


def _occasion(state: PlayState, suit: Strain) -> Occasion | None:
    for_ruff = state.place == 1 and state.rounds(suit) > 0
    for_ruff = for_ruff and (reading(state).partner_ruffs(suit) > _LIKELY_RUFF or has_shown_a_doubleton(state, suit))
    return state.carding.occasion(state.history[-1], suit, for_ruff)


def shows_preference(state: PlayState, card: Card) -> bool:
    """Whether a defender's lead is one of the spots among which a suit-preference signal will choose."""
    occasion = _occasion(state, card.suit)
    return occasion is not None and bool(occasion.entries and occasion.spots & bit(card.rank))


def signalled(state: PlayState, choice: Choice, can_spare: Callable[[Card], bool] = lambda card: True) -> Choice:
    """The choice, or the agreed card of the same suit in its place, if that can be spared."""
    suit, cards = choice.card.suit, state.hand[choice.card.suit]
    if state.declaring or len(cards) == 1:
        return choice
    if (occasion := _occasion(state, suit)) is None:
        return choice
    card, message = state.carding.choose(occasion, Hand(state.masks[state.seat]))
    if occasion.kind is Kind.LEAD:
        is_equal = card in equals(cards, choice.card, state.theirs[suit])
        return attrs.evolve(choice, card=card) if is_equal else choice
    spots = [each for each in cards if occasion.spots & bit(each.rank)]
    is_idle = choice.card in (spots if state.place == 1 and occasion.entries else (card, cards[-1]))
    if len(spots) < 2 or not is_idle or not can_spare(card):
        return choice
    if not message:
        return Choice(card, f"{choice.reason} There is no other suit to ask for.", choice.rule, choice.layouts)
    if occasion.kind is Kind.ODD_EVEN:
        name, is_true = f"An {'odd' if card.rank % 2 else 'even'} card", card.rank % 2 == (message > 0)
    else:
        is_high = card is not cards[-1]
        name = "A high spot card" if is_high else "The lowest card"
        is_true = is_high == (message == state.carding.high_means(occasion))
    if not is_true or (occasion.kind in (Kind.UP, Kind.RETURN) and message < 0):
        return choice
    return _worded(state, attrs.evolve(choice, card=card), occasion, message, name, card is choice.card)


def _worded(state: PlayState, choice: Choice, occasion: Occasion, message: int, name: str, is_same: bool) -> Choice:
    cards = state.hand[occasion.suit]
    sentence, rule = f"{name} {says(occasion, message)}.", choice.rule
    if state.place == 1 or occasion.is_discard:
        asks = occasion.is_discard and message > 0 and occasion.kind in (Kind.ATTITUDE, Kind.ODD_EVEN)
        sentence, rule = f"{choice.reason} {sentence}", "discard-to-encourage" if asks else rule
    elif occasion.kind is Kind.ATTITUDE:
        rule = "encourage" if message > 0 else "discourage"
        if message > 0 and not any(occasion.honours & bit(card.rank) for card in cards):
            order = "Low-high" if choice.card is cards[-1] else "High-low"
            sentence = f"{order} with a doubleton asks partner to go on with {occasion.suit.word}, for a ruff."
    elif is_same:
        sentence = f"{choice.reason} {sentence}"
    else:
        rule = "give-count"
    return attrs.evolve(choice, reason=sentence, rule=rule)
