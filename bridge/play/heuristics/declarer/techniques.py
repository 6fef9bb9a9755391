"""How declarer handles one suit: the cards worth leading, what each is meant to do, and its features."""

from enum import StrEnum

from bridge.model import Card
from bridge.model.cards import TEN
from bridge.play.english import named
from bridge.play.heuristics.declarer.combination import Combination
from bridge.play.heuristics.weights import Features
from bridge.play.state import above, equals


class Technique(StrEnum):
    CASH = "cash"
    CASH_SHORT_HAND = "cash-short-hand"
    TO_A_WINNER = "to-a-winner"
    TO_THE_SHORT_HAND = "to-the-short-hand"
    RUN = "run"
    FORCE = "force"
    TOWARDS = "towards"
    BARE_HONOUR = "bare-honour"
    LOW = "low"

    @property
    def crosses(self) -> bool:
        return self in (Technique.TO_A_WINNER, Technique.TO_THE_SHORT_HAND)

    @property
    def wins(self) -> bool:
        return self.crosses or self in (Technique.CASH, Technique.CASH_SHORT_HAND)


def how(cards: Combination, card: Card, technique: Technique) -> str:
    """Why this card of the suit, if there is anything to say."""
    if technique is Technique.CASH_SHORT_HAND and card.rank >= TEN and len(cards.here) > 1:
        return "High cards from the short hand first."
    if technique.crosses and cards.there[0].rank >= TEN:
        first = ": the short hand's high cards come first" if technique is Technique.TO_THE_SHORT_HAND else ""
        winners = equals(cards.there, cards.there[0], cards.out)
        return f"Lead towards {named(winners) if len(winners) < 3 else 'the winners in the other hand'}{first}."
    if technique is Technique.RUN:
        return f"Lead the {card.pretty}, ready to finesse."
    if technique is Technique.FORCE and cards.there:
        return "Force out their high card."
    if technique is Technique.TOWARDS and (lowest := cards.finesse_card(cards.there)):
        tried = equals(cards.there, lowest, cards.out)[0]
        return f"Lead towards {named((*above(cards.there, tried), tried))}."
    return ""


def _technique(cards: Combination, card: Card) -> Technique:
    if not above(cards.out, card):
        return Technique.CASH_SHORT_HAND if len(cards.here) < len(cards.there) else Technique.CASH
    if _heads_a_sequence(cards, card):
        if not _has_winner_there(cards):
            return Technique.FORCE
        if not cards.drops and len(cards.there) > 1:  # A bare winner would have to overtake.
            return Technique.RUN
    return _for_the_other_hand(cards, card) or _unaided(cards, card)


def _has_winner_there(cards: Combination) -> bool:
    return bool(cards.there) and not above(cards.out, cards.there[0])


def _heads_a_sequence(cards: Combination, card: Card) -> bool:
    """Whether its equals outlast their higher cards: the king from KQ, or the queen from QJT."""
    higher = len(above(cards.out, card))
    if not cards.is_solid_below(card):
        return False
    is_high = card.rank >= 9 and card is not cards.here[-1]  # Only a real sequence is worth losing two tricks for.
    return higher == 1 or (higher == 2 and is_high)


def _for_the_other_hand(cards: Combination, card: Card) -> Technique | None:
    """A lead to the high cards opposite: towards AQ, to an ace, or to KQJ."""
    is_lower = bool(cards.there) and cards.there[0].rank > card.rank
    if is_lower and cards.finesse_card(cards.there):
        return Technique.TOWARDS
    if _has_winner_there(cards):
        return Technique.TO_THE_SHORT_HAND if cards.may_block else Technique.TO_A_WINNER
    if is_lower and cards.is_solid_below(cards.there[0]):
        return Technique.FORCE
    return None


def _unaided(cards: Combination, card: Card) -> Technique:
    """An honour with three or more above it is as good as a low card."""
    is_honour = card.rank >= TEN and len(above(cards.out, card)) <= 2
    return Technique.BARE_HONOUR if is_honour else Technique.LOW


def leads(cards: Combination) -> dict[Card, Technique]:
    """The top of each run of high cards, and the lowest card."""
    found: dict[Card, Technique] = {}
    for card in cards.here:
        is_backed = len(equals(cards.ours, card, cards.out)) > 1
        is_high = len(above(cards.out, card)) <= (1 if card.rank < 9 else 3 if is_backed else 2)
        if is_high and card is equals(cards.here, card, cards.out)[0]:
            technique = _technique(cards, card)
            if is_backed or not (technique.crosses or technique is Technique.TOWARDS):
                found[card] = technique
    lowest = cards.here[-1]
    if not found.keys() & equals(cards.here, lowest, cards.out):
        found[lowest] = _technique(cards, lowest)
    return found


def _winning_features(cards: Combination, technique: Technique) -> Features:
    """For a lead that takes the trick, in either hand."""
    here, there, out = cards.here, cards.there, cards.out
    yield "suit-runs", cards.runs
    yield "suit-is-solid", cards.sure == cards.length
    yield "honour-should-drop", cards.drops and not cards.runs
    yield "gives-up-a-finesse", cards.tops == 1 and cards.has_finesse
    yield "last-top-card", cards.tops == 1 and len(out) > 1
    yield "they-have-the-long-cards", cards.tops <= 2 and len(out) > 2 * cards.length
    if not technique.crosses:
        yield "long-hand-first", technique is Technique.CASH and cards.may_block and not above(out, there[0])
        yield "one-of-two-winners", cards.standing(here)[1] == 0
        yield "winner-from-a-short-suit", len(here) < 3 and len(out) > 5
        yield "winner-before-leading-low", cards.standing(here)[1] > 1 and len(here) > len(there)
        yield "spends-the-lead-to-a-finesse", bool(cards.finesse_card(there))
        yield "breaks-up-a-tenace", bool(there and cards.finesse_card(here))


def _losing_features(cards: Combination, card: Card, technique: Technique) -> Features:
    """For a lead that may lose the trick."""
    here, there = cards.standing(cards.here), cards.standing(cards.there)
    is_purposeful = technique in (Technique.RUN, Technique.FORCE)
    yield "top-of-a-run", card is not cards.here[-1]
    yield "away-from-an-honour", bool(cards.finesse_card(cards.here)) and not is_purposeful
    yield "underleads-a-winner", here[0] == 0 and there[0] > 0
    yield "towards-a-tenace", technique is Technique.TOWARDS and there[0] == 0
    yield "towards-the-second-best", there[0] == 1 and not cards.tops
    yield "few-cards-are-out", len(cards.out) <= 3
    yield "only-their-high-cards-are-left", len(cards.out) < 3 and here[1] > 3


def _position_features(cards: Combination, card: Card) -> Features:
    """For any lead: whether this is the hand, and the card, to play the suit from."""
    here, there, ours = map(cards.standing, (cards.here, cards.there, cards.ours))
    higher = len(above(cards.out, card))
    is_top = higher == here[0]
    yield "length", (len(cards.ours) - len(cards.out)) / 4
    yield "nothing-to-gain", cards.tops < 2 and len(cards.ours) < len(cards.out) and cards.likely - cards.sure <= 1.5
    yield "good-intermediates", ours[2] <= 2 and here[0] > 0
    yield "frozen-suit", bool(cards.there) and ours[0] < 3 and ours[1] > 1 and len(cards.out) > 4
    yield "nothing-opposite", not cards.there
    yield "from-the-top-with-nothing-opposite", not cards.there and is_top and len(cards.here) > len(cards.out) - 3
    yield "to-a-short-holding", 1 < len(cards.there) < 4
    yield "last-card-here", len(cards.here) == 1
    yield "from-a-lone-top-card", bool(cards.there) and here[0] == 0 < here[1]
    yield "lone-honour-from-length", higher <= 1 < here[1] and len(cards.here) > 2
    yield "honour-with-little-opposite", higher <= 3 and len(cards.there) < 3
    yield "crashes-honours", len(cards.there) == 1 and there[0] < 2 and card.rank > cards.there[0].rank
    yield "low-from-honours", not is_top and here[0] <= 1 < there[0]
    yield "blocks-the-suit", not is_top and here[0] <= 2 and len(cards.here) == 2


def holding_features(cards: Combination, card: Card, technique: Technique) -> Features:
    yield technique.value, 1
    yield from _winning_features(cards, technique) if technique.wins else _losing_features(cards, card, technique)
    yield from _position_features(cards, card)
