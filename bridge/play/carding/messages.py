"""The message of each kind of signal, in words."""

from bridge.play.carding.occasions import Kind, Occasion


def says(occasion: Occasion, message: int) -> str:
    """The message as a verb and its object."""
    suit, yes = occasion.suit.word, message > 0
    if occasion.kind is Kind.SUIT_PREFERENCE:
        return f"asks for {occasion.entries[yes][0].word}, the {'higher' if yes else 'lower'} of the other two suits"
    if occasion.kind is Kind.COUNT:
        return f"shows an {'even' if yes else 'odd'} number of {suit}"
    if occasion.kind is Kind.RETURN:
        return f"shows {'just one more card' if yes else 'two or more cards still held, or none,'} in {suit}"
    if occasion.kind is Kind.UP:
        return "shows that the lead was from three small cards" if yes else "denies three small cards"
    if occasion.is_discard:
        return f"asks partner for {suit}" if yes else f"shows no interest in {suit}"
    return f"{'encourages partner to go on' if yes else 'discourages partner from going on'} with {suit}"
