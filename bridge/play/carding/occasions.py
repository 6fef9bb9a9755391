"""When a defender's card carries a message, and of what kind. This is settled by public facts alone."""

from __future__ import annotations

from enum import StrEnum

import attrs

from bridge.bidding import Agreements
from bridge.model import SUITS, Card, Strain
from bridge.model.cards import ACE, JACK, KING, QUEEN, TEN
from bridge.model.masks import SUIT
from bridge.play.bits import bit, holding, over, tops, under
from bridge.play.public_facts import PublicFacts

_TRICKS = 9
"""After this many tricks, a card means nothing by agreement."""
_SPOTS = under(TEN)
_HELP = {ACE: (KING, QUEEN), KING: (ACE, QUEEN), QUEEN: (ACE, KING, TEN), JACK: (ACE, KING, QUEEN)}
"""The cards with which partner likes the lead of each honour. A lower lead is liked as the jack is."""


class Kind(StrEnum):
    LEAD = "lead"
    RETURN = "return"
    UP = "up"
    """The second card after the middle of three."""
    ATTITUDE = "attitude"
    COUNT = "count"
    SUIT_PREFERENCE = "suit preference"
    ODD_EVEN = "odd even"


@attrs.frozen
class Occasion:
    kind: Kind
    suit: Strain
    spots: int = SUIT
    """The cards that can carry the message."""
    honours: int = 0
    """The player likes the suit with any of these, ..."""
    ruff: Strain | None = None
    """... or, if these trumps are named, with a doubleton and a trump."""
    entries: tuple[tuple[Strain, tuple[int, ...]], ...] = ()
    """The lower and the higher suit that can be asked for, each with its two best cards."""
    is_discard: bool = False


def occasion(agreements: Agreements, facts: PublicFacts, suit: Strain, for_ruff: bool = False) -> Occasion | None:
    """For a card of this suit. `for_ruff` says that it is led for partner to ruff, as the table will then see."""
    if not facts.is_defenders or len(facts.leads) >= _TRICKS:
        return None
    if not facts.trick.cards:
        found = _leading(facts, suit, for_ruff)
    elif suit is facts.contract.strain:
        return None
    else:
        found = (_following if suit is facts.trick.cards[0].suit else _discarding)(agreements, facts, suit)
    return None if found is None or style(agreements, found.kind) == "none" else found


def style(agreements: Agreements, kind: Kind) -> str:
    styles = {
        Kind.ATTITUDE: agreements.attitude,
        Kind.COUNT: agreements.count,
        Kind.SUIT_PREFERENCE: agreements.suit_preference,
    }
    return styles.get(kind, "standard")


def _leading(facts: PublicFacts, suit: Strain, for_ruff: bool) -> Occasion | None:
    leaders, trump, partner = facts.leaders(suit), facts.contract.strain, facts.seat.partner
    if not leaders:
        return Occasion(Kind.LEAD, suit)
    if suit is trump:
        return None
    may_ruff = trump is not Strain.NT and (partner, trump) not in facts.voids
    if may_ruff and (for_ruff or (partner, suit) in facts.voids):
        return _preference(facts, suit, trump, under(JACK) & ~tops(facts.live(suit), 1)[0])
    return Occasion(Kind.RETURN, suit, _SPOTS) if leaders == [partner] else None


def _following(agreements: Agreements, facts: PublicFacts, suit: Strain) -> Occasion | None:
    trick, best, trump = facts.trick, facts.best, facts.contract.strain
    spots = _SPOTS & under(best.rank) if len(trick.cards) > 1 and best.suit is suit else _SPOTS
    if leaders := facts.leaders(suit):
        first = next(card for _, card in facts.leads if card.suit is suit)
        if agreements.from_three_small == "middle" and leaders == [facts.seat] and first.rank < 9:
            return Occasion(Kind.UP, suit, spots, over(first.rank))
        return None
    if trick.leader is not facts.seat.partner:
        return Occasion(Kind.COUNT, suit, spots) if agreements.on_declarers_lead == "count" else None
    if agreements.on_partners_lead != "attitude":
        return Occasion(Kind.COUNT, suit, spots) if agreements.on_partners_lead == "count" else None
    led = trick.cards[0].rank
    honours = sum(map(bit, _HELP[max(led, JACK)]))
    if led == KING and agreements.from_ace_king == "ace":
        honours |= bit(JACK)
    if facts.dummy_ruffs(suit):
        return Occasion(Kind.ATTITUDE, suit, spots)
    if trump is Strain.NT or led < KING:
        return Occasion(Kind.ATTITUDE, suit, spots, honours)
    return Occasion(Kind.ATTITUDE, suit, under(JACK), honours, trump)


def _discarding(agreements: Agreements, facts: PublicFacts, suit: Strain) -> Occasion | None:
    if facts.seat in facts.discarded or agreements.first_discard == "none":
        return None
    kind, led, trump = Kind(agreements.first_discard), facts.trick.cards[0].suit, facts.contract.strain
    if kind is Kind.SUIT_PREFERENCE:
        return _preference(facts, suit, led, _SPOTS) if trump in (led, Strain.NT) else None
    honours = sum(_worth_asking_for(facts, suit))
    if kind is not Kind.COUNT and not honours & ~holding(facts.dummy, suit):
        return None
    return Occasion(kind, suit, _SPOTS & ~honours, honours, is_discard=True)


def _worth_asking_for(facts: PublicFacts, suit: Strain) -> tuple[int, ...]:
    """The suit's two best cards; or none, if dummy would ruff them or partner has none to lead."""
    is_useless = facts.dummy_ruffs(suit) or (facts.seat.partner, suit) in facts.voids
    return (0, 0) if is_useless else tuple(tops(facts.live(suit), 2))


def _preference(facts: PublicFacts, suit: Strain, barred: Strain, spots: int) -> Occasion:
    entries = tuple((other, _worth_asking_for(facts, other)) for other in SUITS if other not in (suit, barred))
    return Occasion(Kind.SUIT_PREFERENCE, suit, spots, entries=entries, is_discard=bool(facts.trick.cards))


def looks_high(occasion: Occasion, card: Card, unseen: int) -> bool | None:
    """Whether a spot is high beside those that its player may still hold; None if it is too middling to tell."""
    lower = (unseen & occasion.spots & under(card.rank)).bit_count()
    higher = (unseen & occasion.spots & _SPOTS & over(card.rank)).bit_count()
    if not lower or higher > 2 * lower:
        return False
    return True if lower > 2 * higher else None
