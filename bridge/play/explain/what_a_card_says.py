"""What a lead or a signal says, by the defenders' agreements, to anyone at the table."""

from collections.abc import Iterable

from bridge.model import DECK, Auction, BridgeError, Card, Hand, View, parse_cards
from bridge.play.arguments import BidderOrSystem, bidder_for
from bridge.play.bits import bit, holding, subsets
from bridge.play.carding.leads import Lead
from bridge.play.carding.messages import says
from bridge.play.carding.occasions import Kind, Occasion, looks_high
from bridge.play.carding.partnership import Carding
from bridge.play.english import counted, listed
from bridge.play.public_facts import PublicFacts, public_history

_RULE_OF = {Lead.FOURTH: (11, "eleven"), Lead.THIRD: (12, "twelve"), Lead.FIFTH: (10, "ten")}


def _signal(carding: Carding, occasion: Occasion, facts: PublicFacts, card: Card, seen: int) -> str:
    if occasion.kind is Kind.ODD_EVEN:
        odd = card.rank % 2
        return f"An {'odd' if odd else 'even'} first discard {says(occasion, odd)}."
    high, looks = carding.high_means(occasion), looks_high(occasion, card, facts.unseen(card.suit) & ~seen)
    name = {Kind.RETURN: "Returning partner's suit", Kind.UP: "Middle, up, down"}.get(occasion.kind)
    name = name or occasion.kind.capitalize()
    if looks is None:
        both = f"a high card {says(occasion, high)}, and a low one {says(occasion, -high)}"
        return f"{name}: {both}. The {card.pretty} could be either."
    way, message = ("high", high) if looks else ("low", -high)
    return f"{name}: the {card.pretty} looks {way}, and a {way} card {says(occasion, message)}."


def _lead(carding: Carding, facts: PublicFacts, card: Card) -> str:
    """Every holding that the leader may have is tried."""
    others, kinds = facts.unseen(card.suit) & ~bit(card.rank), set[Lead]()
    for rest in subsets(others).tolist():
        led, kind = carding.lead(card.suit, rest | bit(card.rank))
        kinds |= {kind} if led == card else set()
    text = f"By agreement the {card.pretty} is {listed([kind.reading for kind in Lead if kind in kinds], 'or')}."
    for kind, (number, word) in _RULE_OF.items():
        if kind in kinds and not holding(facts.gone, card.suit):
            higher = counted(number - card.rank, "higher card") if number > card.rank else "no higher card"
            text += (
                f" If it is {kind.name.lower()} best, the other three hands were dealt {higher}: the rule of {word}."
            )
    return text


def card_meanings(
    auction: Auction | str,
    played: Iterable[Card] | str,
    dummy: Hand | str | None = None,
    bidder: BidderOrSystem = None,
    *,
    hand: Hand | str | None = None,
) -> list[str]:
    """What each card means by the defenders' agreements, or "" if nothing. `dummy` is its thirteen cards, if known.

    With the reader's own `hand`, a spot is high or low beside only those that its player may have.
    """
    auction, cards = Auction.coerce(auction), parse_cards(played)
    contract = auction.contract if auction.is_over else None
    if contract is None:
        raise BridgeError("no card can be played: the auction has not ended in a contract")
    if len(cards) > len(DECK):
        raise BridgeError(f"{len(cards)} cards are played, but the pack has only {len(DECK)}")
    shown = Hand() if dummy is None else Hand.coerce(dummy)
    if dummy is not None:
        View.after(contract.dummy, shown, auction, shown, cards)  # It refuses a play that dummy's cards rule out.
    elif twice := [card for place, card in enumerate(cards) if card in cards[:place]]:
        raise BridgeError(f"{twice[0]} is played twice")
    carding, history = Carding.against(contract, bidder_for(bidder)), public_history(contract, shown.mask, cards)
    found, own = [], Hand() if hand is None else Hand.coerce(hand)
    for facts, card, occasion in zip(history, cards, carding.occasions(history, cards), strict=False):
        if occasion and occasion.kind is Kind.LEAD:
            found.append(_lead(carding, facts, card))
        else:
            seen = 0 if card in own else holding(own.mask, card.suit)
            found.append(_signal(carding, occasion, facts, card, seen) if occasion else "")
    return found
