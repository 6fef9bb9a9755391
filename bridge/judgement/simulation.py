"""Was that the right call, and what should be led? Answered from one hand and the auction."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import Path

import attrs
import numpy as np

from bridge.bidding import Bidder, System, Turn, features_of, judged_calls
from bridge.judgement.deals import ImaginedDeals
from bridge.judgement.intervals import wilson_interval
from bridge.judgement.point import bridge_point
from bridge.judgement.results import CallSimulation, CallWorth, Evidence, LeadSimulation, LeadWorth, Percent
from bridge.judgement.trial import Trial, percent_of
from bridge.model import CALLS, PASS, SUITS, Auction, BridgeError, Call, Hand, Scoring, Trick, whole_number
from bridge.model.arguments import unexpected
from bridge.model.masks import Numbers
from bridge.sampling import Given, SaidOfSeats
from bridge.solver import has_kernel, solve_layouts
from bridge.solver.engine import HOW_TO_GET_KERNEL

SystemLike = Bidder | System | str | Path

CALL_DEALS, LEAD_DEALS, MOST_DEALS = 400, 200, 10_000
_LEAST_DEALS = 10
_GLANCE, _MOST_CALLS = 48, 6
"""Of the calls that nobody asked for, the table keeps the few that look best on a few deals."""
_HOPELESS = -7
"""In IMPs."""
_FREAK_SUIT, _FREAK_TWO_SUITS, _FREAK_HCP = 9, 12, 28
"""From here on the estimator has seen too few such hands, and the solver is quick."""


def simulate_calls(
    hand: Hand | str,
    auction: Auction | str = "",
    calls: Iterable[Call | str] | Call | str = (),
    *,
    system: SystemLike = "standard",
    deals: int = CALL_DEALS,
    seed: int = 0,
    exact: bool = False,
    conditions: SaidOfSeats | None = None,
    where: str | Iterable[str] = (),
) -> CallSimulation:
    """What each sensible call, and each of `calls`, is worth against the rules' own, for the player in turn.

    The rules bid each one out, on `deals` that fit the auction. If `exact`, the solver finds the tricks.
    `conditions` give other seats their cards or a condition, and those `where` span hands.
    """
    hand, auction, bidder = Hand.coerce(hand), Auction.coerce(auction), _bidder(system)
    own, asked = Bidder.call(bidder, hand, auction), _legal(calls, auction)
    given = Given.parse(conditions, where, bidder, auction)
    trial = _trial(bidder, hand, auction, own, seed, exact, given)
    tried = list(dict.fromkeys([own, *asked, *_best_others(bidder, hand, auction, own, seed, given)]))
    trial.run(tried, _count(deals))
    worths = sorted(map(trial.worth, tried), key=lambda worth: -worth.gain)
    return CallSimulation(own, worths[0].deals, tuple(_as_meant(each, bidder, auction) for each in worths))


def weigh_call(
    hand: Hand | str,
    auction: Auction | str,
    call: Call | str,
    against: Call | str | None = None,
    *,
    system: SystemLike = "standard",
    deals: int = CALL_DEALS,
    seed: int = 0,
) -> Evidence | None:
    """What a call by the player in turn is worth against another.

    Unless that is given, it is the rules' call; or, if they make this one, the best of the others. None if there is
    no other.
    """
    hand, auction, bidder = Hand.coerce(hand), Auction.coerce(auction), _bidder(system)
    call, other = _legal([call, Bidder.call(bidder, hand, auction) if against is None else against], auction)
    if other == call:
        if not (rivals := _best_others(bidder, hand, auction, call, seed)):
            return None
        other = rivals[0]
    trial = _trial(bidder, hand, auction, other, seed, exact=False)
    trial.run([call], _count(deals))
    worth, other_worth = (_as_meant(trial.worth(each), bidder, auction) for each in (call, other))
    return Evidence(worth, other, bridge_point(worth, other_worth, auction) if worth.gain_interval[0] > 0 else "")


def simulate_leads(
    hand: Hand | str,
    auction: Auction | str,
    *,
    system: SystemLike = "standard",
    deals: int = LEAD_DEALS,
    seed: int = 0,
    conditions: SaidOfSeats | None = None,
    where: str | Iterable[str] = (),
) -> LeadSimulation:
    """How often each opening lead from this hand beats the contract, with exact play from then on."""
    hand, auction = _whole(Hand.coerce(hand)), Auction.coerce(auction)
    if not (auction.is_over and (contract := auction.contract)):
        raise BridgeError(f"nobody is on lead: the auction {'was passed out' if auction.is_over else 'is not over'}")
    _need_kernel("simulating leads")
    bidder = _bidder(system)
    given = Given.parse(conditions, where, bidder, auction)
    imagined = ImaginedDeals(bidder, hand, auction, contract.declarer.left, seed, given=given)
    layouts = imagined.draw(_count(deals))
    batch = solve_layouts(layouts.tolist(), contract.strain, Trick(contract.declarer.left))
    tricks = np.array([list(row) for row in batch.values])
    shares, means = (tricks > 13 - contract.target).mean(axis=0).tolist(), tricks.mean(axis=0).tolist()
    percents = _lead_percents(tricks) if auction.scoring is Scoring.MATCHPOINTS else [None] * len(shares)
    leads = [
        LeadWorth(card, share, wilson_interval(share, len(tricks)), mean, percent)
        for card, share, mean, percent in zip(batch.cards, shares, means, percents, strict=True)
    ]
    leads.sort(key=lambda lead: (-lead.percent.mean if lead.percent else -lead.beats, -lead.tricks))
    return LeadSimulation(contract, len(tricks), tuple(leads), imagined.fit_auction)


def _lead_percents(tricks: Numbers) -> list[Percent]:
    """From the defenders' tricks on each deal after each lead."""
    wins = np.sign(tricks[:, :, None] - tricks[:, None, :]).mean(axis=2)
    return [percent_of(each) for each in wins.T.tolist()]


def _best_others(
    bidder: Bidder, hand: Hand, auction: Auction, own: Call, seed: int, given: Given | None = None
) -> list[Call]:
    """The best first. A pass is always worth a look."""
    others = [call for call in _alternatives(bidder.turn(auction), hand) if call != own]
    trial = _trial(bidder, hand, auction, own, seed, exact=False, given=given)
    trial.run(others, _GLANCE)
    others.sort(key=trial.gain, reverse=True)
    return [c for at, c in enumerate(others) if c == PASS or (at < _MOST_CALLS and trial.gain(c).imps > _HOPELESS)]


def _alternatives(turn: Turn, hand: Hand) -> list[Call]:
    """A pass unless partner has forced, the calls listed for judgement, and the rules' other calls that nearly fit."""
    features = features_of(hand)

    def found() -> Iterator[int]:
        if not turn.partner.forcing or turn.rho.index != PASS.index:
            yield PASS.index
        for option in judged_calls.allowed(turn):
            if judged_calls.nearly_fits(option.test, features, turn) and judged_calls.is_understood(
                option, turn.after(option.call)
            ):
                yield option.call
        yield from (option.call for option in turn.options if judged_calls.nearly_fits(option.test, features, turn))

    return [CALLS[index] for index in dict.fromkeys(found())]


def _as_meant(worth: CallWorth, bidder: Bidder, auction: Auction) -> CallWorth:
    """An artificial call offers no contract."""
    return attrs.evolve(worth, contract=None) if bidder.turn(auction.call(worth.call)).rho.meaning.alert else worth


def _trial(
    bidder: Bidder, hand: Hand, auction: Auction, base: Call, seed: int, exact: bool, given: Given | None = None
) -> Trial:
    if exact:
        _need_kernel("exact scoring")
    return Trial(bidder, _whole(hand), auction, base, seed, exact or (_is_freak(hand) and has_kernel()), given=given)


def _is_freak(hand: Hand) -> bool:
    *_, second, longest = sorted(map(hand.length, SUITS))
    return longest >= _FREAK_SUIT or longest + second >= _FREAK_TWO_SUITS or hand.hcp >= _FREAK_HCP


def _bidder(system: SystemLike) -> Bidder:
    return system if isinstance(system, Bidder) else Bidder(system)


def _whole(hand: Hand) -> Hand:
    if len(hand) != 13:
        raise BridgeError(f"hand {hand} has {len(hand)} cards, not 13")
    return hand


def _count(deals: int) -> int:
    return whole_number(deals, "the number of deals", _LEAST_DEALS, MOST_DEALS)


def _legal(calls: Iterable[Call | str] | Call | str, auction: Auction) -> list[Call]:
    if isinstance(calls, Call | str):
        calls = str(calls).replace(",", " ").split()
    if not isinstance(calls, Iterable):
        raise unexpected(calls, 'a call or a list of calls, like "3NT X"')
    found = list(map(Call.coerce, calls))
    for call in found:
        if law := auction.objection(call):
            raise BridgeError(f"{call} is not legal here: {law}")
    return found


def _need_kernel(job: str) -> None:
    if not has_kernel():
        raise BridgeError(f"{job} needs the C++ kernel. {HOW_TO_GET_KERNEL}")
