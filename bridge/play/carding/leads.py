"""Which card is led from a holding, when the suit is first played."""

from enum import Enum
from functools import cache

from bridge.bidding import Agreements
from bridge.model.cards import ACE, JACK, KING, TEN
from bridge.play.bits import bit


class Lead(Enum):
    """Each kind of lead, as its reader would name it, and as its player would explain it."""

    ACE_KING = "from ace-king", "From ace-king we lead the {rank}."
    BARE_ACE_KING = "from a bare ace-king", "From ace-king alone, reverse the usual order and lead the {rank}."
    SEQUENCE = "the top of touching honours", "The top of touching honours promises the one below."
    INTERIOR = "the top of an interior sequence", "From an interior sequence, lead the higher of the touching cards."
    ACE = "an ace without the king", "Against a suit contract, never lead away from an ace."
    FOURTH = "fourth best", "From length, lead the fourth best."
    THIRD = "third best from an even number", "From an even number, lead the third best."
    FIFTH = "fifth best from an odd number", "From five or seven cards, lead the fifth best."
    LOW_FROM_HONOUR = "low from three to an honour", "From three to an honour, lead low."
    SECOND = "second highest from four or more small cards", "From length with no honour, lead the second highest."
    TOP_OF_NOTHING = "the top of small cards", "From small cards, lead the top one."
    MIDDLE = "the middle of three small cards", "From three small cards, lead the middle one: then up, then down."
    LOW_FROM_SMALL = "low from three small cards", "From three small cards, lead low."
    LOW_TRUMP = "the lowest trump held", "In trumps, lead low and keep the higher cards."
    DOUBLETON = "the top of a doubleton", "From two cards, lead the higher."
    SINGLETON = "a singleton", ""

    def __init__(self, reading: str, sentence: str) -> None:
        self.reading, self.sentence = reading, sentence


_THREE_SMALL = {"top": (0, Lead.TOP_OF_NOTHING), "middle": (1, Lead.MIDDLE), "low": (2, Lead.LOW_FROM_SMALL)}
_FOUR_SMALL = {"top": (0, Lead.TOP_OF_NOTHING), "second": (1, Lead.SECOND)}


@cache
def agreed_lead(agreements: Agreements, notrump: bool, in_trumps: bool, holding: int) -> tuple[int, Lead]:
    """The rank, and the kind of lead that it is."""
    ranks = [rank for rank in range(ACE, 1, -1) if holding & bit(rank)]
    place, kind = _high_card(agreements, notrump, in_trumps, ranks) or _spot_card(agreements, ranks)
    return ranks[place], kind


def _high_card(agreements: Agreements, notrump: bool, in_trumps: bool, ranks: list[int]) -> tuple[int, Lead] | None:
    """The leads that do not depend on the style of spot leads."""
    count, (first, second, third, *_) = len(ranks), (*ranks, 0, 0)
    touching = first >= TEN and second == first - 1
    if count == 1:
        return 0, Lead.SINGLETON
    if in_trumps and count > 1 + (first == ACE) and not (touching and first >= JACK):
        return count - 1, Lead.LOW_TRUMP
    if touching and (not notrump or count < 4 or third >= first - 3):
        if second != KING:
            return 0, Lead.SEQUENCE
        king = agreements.from_ace_king == "king"
        return (int(king), Lead.ACE_KING) if count > 2 else (int(not king), Lead.BARE_ACE_KING)
    if count == 2:
        return 0, Lead.DOUBLETON
    if first == ACE and not notrump:
        return 0, Lead.ACE
    return (1, Lead.INTERIOR) if second >= TEN and third == second - 1 else None


def _spot_card(agreements: Agreements, ranks: list[int]) -> tuple[int, Lead]:
    has_honour = ranks[0] >= TEN
    if len(ranks) == 3:
        return (2, Lead.LOW_FROM_HONOUR) if has_honour else _THREE_SMALL[agreements.from_three_small]
    if not has_honour and agreements.from_four_small in _FOUR_SMALL:
        return _FOUR_SMALL[agreements.from_four_small]
    if agreements.from_length == "fourth best":
        return 3, Lead.FOURTH
    return (4, Lead.FIFTH) if len(ranks) % 2 else (2, Lead.THIRD)
