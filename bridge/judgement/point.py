"""Why one call does better than another, as a player would put it."""

from bridge.judgement.results import CallWorth, Outcome
from bridge.model import DOUBLE, PASS, REDOUBLE, Auction, Contract, Scoring
from bridge.model.scoring import GAME, trick_points

_LIKELY = 0.5
_GAME_ODDS = 0.35
"""A vulnerable game is worth bidding if it makes about so often. A bid with less hope is not made in order to make."""
_SLAM, _GRAND_SLAM = 6, 7


def bridge_point(better: CallWorth, worse: CallWorth, auction: Auction) -> str:
    """A sentence, from where the two calls lead; or nothing, if that is too mixed to be summed up."""
    mine, other = better.outcomes[0], worse.outcomes[0]
    if better.call == PASS:
        return _for_passing(mine, worse, auction)
    if better.contract is None:
        return ""
    if better.call == DOUBLE:
        return f"They will probably not make {_name(better.contract)}." if better.makes < _LIKELY else ""
    if better.call == REDOUBLE:
        return f"Raises the stakes: {_name(better.contract)} is likely to make." if better.makes > _LIKELY else ""
    if not (better.call.is_bid and other.contract):
        return ""
    if not _is_ours(other.contract, auction):
        return _for_bidding_on(better.contract, better.makes, other.contract, other.makes, auction)
    return _for_another_contract(better.contract, better.makes, other.contract, other.makes, auction)


def _for_passing(mine: Outcome, worse: CallWorth, auction: Auction) -> str:
    if mine.contract is None or worse.contract is None:
        return ""
    standing, other = _name(mine.contract), _name(worse.contract)
    if worse.call == DOUBLE:
        return f"They make {other} too often for a double to pay." if mine.contract == auction.contract else ""
    if not worse.call.is_bid:
        return ""
    if _is_ours(mine.contract, auction):
        return _for_stopping(worse.outcomes[0], worse.contract, auction)
    if auction.contract and _is_ours(auction.contract, auction):
        return "Waits, as they will probably bid again."
    if not _is_standing(mine.contract, auction):
        return "Better to defend, though they will probably bid higher."
    if mine.makes < _LIKELY:
        return f"Better to defend: they will probably not make {standing}."
    return f"Better to defend: bidding {other} would cost more than letting them play {standing}."


def _for_stopping(reached: Outcome, bid: Contract, auction: Auction) -> str:
    """The other call is `bid`, which may be a try or an enquiry, and so not meant to be played."""
    if reached.contract is None or not _is_ours(reached.contract, auction) or reached.makes >= _LIKELY:
        return "Bidding on only adds risk."
    name = _name(reached.contract)
    if name == _name(bid):
        return f"High enough: {name} would probably fail."
    return f"High enough: {_name(bid)} may lead to {name}, which would probably fail."


def _for_bidding_on(ours: Contract, makes: float, theirs: Contract, they_make: float, auction: Auction) -> str:
    """The other call would leave the contract to the opponents."""
    name, their_name = _name(ours), _name(theirs)
    if not _is_standing(theirs, auction):
        return _for_bidding_first(ours, makes, theirs, they_make, auction)
    if makes >= _LIKELY:
        return f"Better to declare than to defend {their_name}: {name} is likely to make."
    if they_make < _LIKELY:
        return f"{name} is worth the risk, as defending {their_name} would bring little." if makes >= _GAME_ODDS else ""
    if makes >= _GAME_ODDS:
        return f"A two-way shot: {name} may make, and they would probably make {their_name}."
    if _is_game(theirs, auction) or _is_game(ours, auction):
        return f"A sacrifice: going down in {name} should cost less than their {their_name}."
    return f"Fights for the part-score: they would probably make {their_name}."


def _for_bidding_first(ours: Contract, makes: float, theirs: Contract, they_make: float, auction: Auction) -> str:
    """The opponents have yet to bid the contract that the other call would leave to them."""
    if makes >= _LIKELY:
        return f"Better to declare than to defend: {_name(ours)} is likely to make."
    purpose = "Takes away their room" if _is_jump(ours, auction) else "Competes while it is cheap"
    if they_make < _LIKELY:
        return f"{purpose}."
    return f"{purpose}: left alone, they may reach {_name(theirs)} and make it."


def _for_another_contract(ours: Contract, makes: float, other: Contract, other_makes: float, auction: Auction) -> str:
    """Either call would leave the contract to our side."""
    name, other_name = _name(ours), _name(other)
    rank, other_rank = _rank(ours, auction), _rank(other, auction)
    if name == other_name:
        return f"Bids {name} at once, rather than reach it slowly."
    if makes < _GAME_ODDS:
        return _for_the_lesser_evil(ours, other, auction) if other_makes < _LIKELY else ""
    if rank > other_rank:
        prize = ("", "Game", "A slam", "A grand slam")[rank]
        hope = "likely to make" if makes >= _LIKELY else "worth the risk"
        return f"{prize} is {hope}, so {other_name} is not enough."
    if makes <= other_makes:
        pays_more = auction.scoring is Scoring.MATCHPOINTS and rank == other_rank and ours.strain > other.strain
        return f"At matchpoints {name} is worth the risk, as it scores more than {other_name}." if pays_more else ""
    if rank < other_rank:
        return f"Stays low: {other_name} is too much of a risk."
    if ours.strain is other.strain:
        return f"Bids {name} at once, as a slower auction may end in {other_name}."
    return f"A better {('part-score', 'game', 'slam', 'grand slam')[rank]}: {name} is safer than {other_name}."


def _for_the_lesser_evil(ours: Contract, other: Contract, auction: Auction) -> str:
    """Both contracts will probably fail."""
    if other.doubled and other == auction.contract:
        return f"Runs from the double: {_name(ours)} will probably fail too, but should cost less."
    return f"The lesser evil: {_name(ours)} will probably fail, but so would {_name(other)}."


def _name(contract: Contract) -> str:
    return f"{contract.level}{contract.strain.symbol}"


def _is_standing(contract: Contract, auction: Auction) -> bool:
    """Whether it has been bid already."""
    return auction.contract is not None and _name(auction.contract) == _name(contract)


def _is_ours(contract: Contract, auction: Auction) -> bool:
    return contract.declarer.side is auction.turn.side


def _is_game(contract: Contract, auction: Auction) -> bool:
    return trick_points(contract.level, contract.strain) + auction.partscore[contract.declarer.side] >= GAME


def _is_jump(contract: Contract, auction: Auction) -> bool:
    """Whether its strain could have been bid a level lower."""
    standing = auction.contract
    return standing is not None and (contract.level - 1, contract.strain) > (standing.level, standing.strain)


def _rank(contract: Contract, auction: Auction) -> int:
    """From 0 for a part-score to 3 for a grand slam."""
    return _is_game(contract, auction) + (contract.level >= _SLAM) + (contract.level >= _GRAND_SLAM)
