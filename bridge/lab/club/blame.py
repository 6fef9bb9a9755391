"""Where a bad board was lost, as far as a traveller shows."""

from enum import StrEnum
from statistics import median_low

from bridge.lab.club.session import Session, Sitting
from bridge.model import Contract, Scoring, north_south_score
from bridge.model.scoring import GAME, trick_points
from bridge.solver import TrickTable

AVERAGE = {Scoring.MATCHPOINTS: 50, Scoring.IMPS: 0}
_BAD = {Scoring.MATCHPOINTS: 40, Scoring.IMPS: -2}
"""Below this a board is worth explaining."""
_ENOUGH_TABLES = 2
"""So many others in the same strain say more of the normal tricks than double dummy does."""
_SLAM = 6


class Loss(StrEnum):
    BIDDING = "in the bidding"
    DECLARER = "by declarer"
    DEFENCE = "in defence"
    OPPONENTS = "to the opponents' good work"


def loss_of(session: Session, sitting: Sitting, table: TrickTable | None) -> tuple[Loss, str] | None:
    """With a sentence. None if the board was not bad, or the record has too little."""
    earned, result = session.earned(sitting), sitting.result
    if earned is None or result.score is None or earned >= _BAD[session.scoring]:
        return None
    if result.score == 0:
        return Loss.BIDDING, "It was passed out, and others scored with these cards."
    if result.contract is None or result.tricks is None:
        return None
    makeable = table[result.contract.declarer, result.contract.strain] if table else None
    normal = _normal_tricks(sitting, result.contract, makeable)
    if normal is None:
        return None
    with_normal = session.worth(sitting, north_south_score(result.contract, normal, sitting.board.start.vul))
    if with_normal is not None and with_normal - earned >= AVERAGE[session.scoring] - with_normal:
        return _in_the_play(sitting, result.contract, result.tricks, normal, makeable)
    return _in_the_bidding(sitting, result.contract, normal)


def _normal_tricks(sitting: Sitting, contract: Contract, makeable: int | None) -> int | None:
    taken = [
        each.tricks
        for place, each in enumerate(sitting.traveller.results)
        for _ in range(each.tables - (place == sitting.place))
        if each.contract and each.tricks is not None and _is_like(each.contract, contract)
    ]
    return median_low(taken) if len(taken) >= _ENOUGH_TABLES or (taken and makeable is None) else makeable


def _is_like(one: Contract, other: Contract) -> bool:
    return one.strain is other.strain and one.declarer.side is other.declarer.side


def _in_the_play(
    sitting: Sitting, contract: Contract, tricks: int, normal: int, makeable: int | None
) -> tuple[Loss, str]:
    facts = f"Declarer took {tricks} tricks, where {normal} are normal"
    if contract.declarer.side is sitting.side:
        if makeable is not None and tricks >= makeable:
            return Loss.OPPONENTS, f"{facts}, but best defence allows no more."
        return Loss.DECLARER, f"{facts}."
    if makeable is not None and tricks <= makeable:
        return Loss.OPPONENTS, f"{facts}, but no defence could prevent it."
    lead = sitting.result.lead
    return Loss.DEFENCE, f"{facts}. The lead was {lead.pretty}." if lead else f"{facts}."


def _in_the_bidding(sitting: Sitting, contract: Contract, normal: int) -> tuple[Loss, str]:
    name = f"{contract.level}{contract.strain.symbol}"
    if contract.declarer.side is sitting.side:
        return Loss.BIDDING, f"{name} scores badly even with the normal {normal} tricks."
    if contract.doubled:
        return Loss.BIDDING, f"Defending {name} doubled scores badly even with the normal {normal} tricks."
    if normal >= contract.target and _is_their_hand(sitting):
        prize = "slam" if contract.level >= _SLAM else "game" if _is_game(contract) else "contract"
        return Loss.OPPONENTS, f"They found {name}, a better {prize} than most tables did."
    return Loss.BIDDING, f"Others did better than to defend {name}."


def _is_their_hand(sitting: Sitting) -> bool:
    """Whether the opponents' direction declared at most tables."""
    sides = [each.contract.declarer.side for each in sitting.traveller.results if each.contract]
    return 2 * sides.count(sitting.side.other) > len(sides)


def _is_game(contract: Contract) -> bool:
    return trick_points(contract.level, contract.strain) >= GAME
