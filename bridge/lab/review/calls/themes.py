"""What kind of mistake a call is, from where it leads and where the system's call does."""

from bridge.bidding import Turn
from bridge.judgement import CallWorth
from bridge.lab.review.calls.results import CallReview, Theme
from bridge.model import DOUBLE, PASS, REDOUBLE, Call, Contract, Side, Strain
from bridge.model.scoring import GAME, trick_points

_OFTEN = 0.3
"""The share of the deals on which two calls must end differently, for that to be what parts them."""
_SMALL_SLAM = 6


def theme_of(review: CallReview, turn: Turn, made: CallWorth, own: CallWorth) -> Theme:
    """`made` is the player's call, and `own` the system's."""
    if made.call == PASS and turn.partner.forcing and not turn.rho.index:
        return Theme.FORCE
    if _is_about_a_convention(review, turn):
        return Theme.CONVENTION
    if made.call in (DOUBLE, REDOUBLE) or _is_penalty_double(turn, own.call):
        return Theme.DOUBLE
    return _natural_theme(turn, made, own, review.seat.side)


def _is_about_a_convention(review: CallReview, turn: Turn) -> bool:
    """A false answer to Blackwood, or a transfer with no such suit."""
    is_asked = turn.partner.meaning.alert and review.system_call and review.system_call.artificial
    is_false = review.meaning.artificial and not review.meaning.off_system and not review.fits
    return bool(is_asked) or is_false


def _is_penalty_double(turn: Turn, call: Call) -> bool:
    return call == DOUBLE and "penalty" in turn.after(call.index).rho.meaning.words


def _natural_theme(turn: Turn, made: CallWorth, own: CallWorth, side: Side) -> Theme:
    higher = _mean_height(made, side) - _mean_height(own, side)
    if made.call == PASS:
        is_preference = turn.contract.ours and higher > -_OFTEN and _supports(turn, own.call, turn.contract.strain)
        return Theme.FIT if is_preference else Theme.TIMID
    if own.call == PASS or higher > _OFTEN:
        return Theme.BOLD
    return _theme_of_another_bid(turn, made, own, side)


def _theme_of_another_bid(turn: Turn, made: CallWorth, own: CallWorth, side: Side) -> Theme:
    """The player bid, and the system would have acted too, and gone at least about as high."""
    higher = _mean_height(made, side) - _mean_height(own, side)
    is_leap = own.call.is_bid and made.call.level > own.call.level
    if own.call.is_bid and own.call.strain is made.call.strain:
        return Theme.BOLD if is_leap and higher >= 0 else Theme.TIMID
    if _supports(turn, own.call, made.call.strain) or _misses_a_major(made, own, side):
        return Theme.FIT
    if higher < -_OFTEN:
        return Theme.TIMID
    return Theme.BOLD if is_leap and made.makes < _OFTEN else Theme.DESCRIPTION


def _supports(turn: Turn, call: Call, instead_of: Strain | None) -> bool:
    """Whether the call is in a suit of partner's, other than this one."""
    return call.is_bid and call.strain not in (Strain.NT, instead_of) and call.strain in turn.partner.strains


def _misses_a_major(made: CallWorth, own: CallWorth, side: Side) -> bool:
    """As when 3NT is bid with six spades, and the system's transfer reaches 4S."""
    in_notrump = _share(made, side, Strain.NT) - _share(own, side, Strain.NT)
    in_a_major = _share(own, side, Strain.H, Strain.S) - _share(made, side, Strain.H, Strain.S)
    return min(in_notrump, in_a_major) > _OFTEN


def _share(worth: CallWorth, side: Side, *strains: Strain) -> float:
    return sum(share for contract, share in _declared(worth, side) if contract.strain in strains)


def _mean_height(worth: CallWorth, side: Side) -> float:
    return sum(share * _height(contract) for contract, share in _declared(worth, side))


def _declared(worth: CallWorth, side: Side) -> list[tuple[Contract, float]]:
    """The side's own contracts, each with its share of the deals."""
    return [
        (each.contract, each.share) for each in worth.outcomes if each.contract and each.contract.declarer.side is side
    ]


def _height(contract: Contract) -> int:
    """1 for a part-score, 2 for a game, 3 for a small slam and 4 for a grand slam."""
    if contract.level >= _SMALL_SLAM:
        return 3 + contract.level - _SMALL_SLAM
    return 2 if trick_points(contract.level, contract.strain, 0) >= GAME else 1
