"""Numbers and lists in sentences."""

from collections.abc import Sequence

from bridge.model import Card


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def percent(share: float) -> str:
    """Rounded, but never to a certainty."""
    return (
        "nil"
        if not share
        else "under 1%"
        if 0 < share < 0.005
        else "over 99%"
        if 0.995 <= share < 1 - 1e-9
        else f"{share:.0%}"
    )


def listed(things: Sequence[str], joint: str = "and") -> str:
    *first, last = things
    return f"{', '.join(first)}{',' if first[1:] else ''} {joint} {last}" if first else last


def named(cards: Sequence[Card]) -> str:
    return f"the {listed([card.pretty for card in cards])}"


def once_gone(cards: Sequence[Card]) -> str:
    return f"once {named(cards)} {'has' if len(cards) == 1 else 'have'} gone"


def rank_name(rank: int) -> str:
    return ("ten", "jack", "queen", "king", "ace")[rank - 10] if rank > 9 else str(rank)
