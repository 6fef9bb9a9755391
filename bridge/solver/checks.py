"""Impossible positions, refused in a player's words."""

from bridge.model import SEATS, BridgeError, Position


def check_position(position: Position) -> None:
    hands, trick = position.hands, position.trick
    if len(trick.cards) > 3:
        raise BridgeError(f"a trick in progress has at most three cards, not {len(trick.cards)}")
    played = dict(trick.turns())
    for seat, card in played.items():
        if trick.cards.count(card) > 1:
            raise BridgeError(f"{card} is played twice")
        if any(card in hand for hand in hands.hands):
            raise BridgeError(f"{seat.word} has played {card}, but {hands.holder(card).word} still holds it")
        led = trick.cards[0].suit
        if card.suit is not led and hands[seat].holding(led):
            raise BridgeError(f"{seat.word} cannot play {card} while holding {led.word}")
    sizes = [len(hands[seat]) + (seat in played) for seat in SEATS]
    if len(set(sizes)) > 1:
        held = ", ".join(f"{seat.word} {size}" for seat, size in zip(SEATS, sizes, strict=True))
        raise BridgeError(f"the hands must begin a trick with the same number of cards, not {held}")
