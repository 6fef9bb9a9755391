"""A defender on lead: what comes before any weighing. Tricks are cashed, and partner's signals obeyed."""

from collections.abc import Iterator

from bridge.model import SUITS, Strain
from bridge.play.choice import Choice
from bridge.play.heuristics.defender.lead_features import CLEAR_SIGNAL, GIVE_RUFF, candidates, cards_to_consider
from bridge.play.heuristics.defender.signalling import has_shown_a_doubleton
from bridge.play.heuristics.rule import Suggestions, rule
from bridge.play.heuristics.weights import weighed
from bridge.play.inference.reading import reading
from bridge.play.state import Cards, PlayState, above

_RUFF_RISK = 0.25
"""A winner is counted on if the chance that declarer ruffs it is less than this."""


def best_suit(state: PlayState) -> Iterator[Choice]:
    return weighed(state, candidates(state))


def _cashable(state: PlayState, suit: Strain) -> Cards:
    """The masters that should stand up."""
    masters, declarer = state.masters(state.hand[suit]), state.contract.declarer
    if suit is state.trump or state.notrump:
        return masters
    if not state.play.has_begun:
        return masters[: int(min(state.likely_length(seat, suit) for seat in (declarer, declarer.partner)))]
    masters = masters[: len(state.dummy[suit])] if state.dummy[state.trump] else masters
    if state.may_hold(declarer, state.trump):
        return tuple(card for at, card in enumerate(masters) if reading(state).at_most(declarer, suit, at) < _RUFF_RISK)
    return masters


@rule("Cash the tricks that beat the contract.")
def cash_the_setting_tricks(state: PlayState) -> Suggestions:
    winners = [_cashable(state, suit) for suit in (*state.side_suits, state.trump)]
    if 0 < state.need <= sum(map(len, winners)) and (state.play.has_begun or state.notrump or state.need == 1):
        yield from (cards[0] for cards in sorted(winners, key=len, reverse=True) if cards)


@rule("Play the {suit} from the top: they should all be good.")
def run_the_suit(state: PlayState) -> Suggestions:
    if state.notrump:
        for suit in SUITS:
            cards = state.hand[suit]
            masters = len(state.masters(cards))
            longest = max(len(state.dummy[suit]), state.likely_length(state.contract.declarer, suit))
            if masters and masters >= longest and len(cards) > 1:
                yield cards[0]


def _first_card(state: PlayState, suit: Strain, sentence: str) -> Suggestions:
    for card, how in list(cards_to_consider(state, suit).items())[:1] if state.hand[suit] else ():
        yield card, f"{sentence} {how}".strip()


def _partner_may_win(state: PlayState, suit: Strain) -> bool:
    """With the suit's best card, or by a ruff."""
    unseen, read = state.unseen[suit], reading(state)
    is_open = bool(unseen) and not above(state.dummy[suit], unseen[0])
    return (is_open and read.holds(state.seat.partner, unseen[0]) > 0.4) or read.partner_ruffs(suit) > 0.4


@rule("Partner's card for the ruff asked for {suit}.")
def obey_suit_preference(state: PlayState) -> Suggestions:
    last = state.play.tricks[-1:]
    if last and last[0].leader is state.seat.partner and (occasion := state.occasions[-4]):
        for suit, _ in occasion.entries:
            if reading(state).liking(suit) > CLEAR_SIGNAL and _partner_may_win(state, suit):
                yield from _first_card(state, suit, "Partner's card for the ruff asked for {suit}.")


@rule("Partner is probably out of {suit}, and may be able to ruff.")
def give_a_ruff(state: PlayState) -> Suggestions:
    contract = state.contract
    for suit in state.side_suits if state.play.has_begun else ():
        cards = state.hand[suit]
        if not (cards and state.rounds(suit) and state.dummy[suit] and state.may_hold(contract.declarer, suit)):
            continue
        read = reading(state)
        is_likely = read.at_most(contract.declarer, suit, 0) < 0.5 and read.partner_ruffs(suit) > 0.6
        if is_likely or has_shown_a_doubleton(state, suit):
            card = cards[0] if state.is_master(cards[0]) else cards[-1]  # Partner may have no trump after all.
            if state.is_master(card):
                yield card, "Lead the best of the {suit}: partner, if out of them, can ruff or discard."
            else:
                yield (card, GIVE_RUFF.sentence) if state.ruffs(state.seat.partner, suit) else card


@rule("Partner's signal encouraged {suit}, so go on with them.")
def continue_when_encouraged(state: PlayState) -> Suggestions:
    """After an unsupported ace against a suit, the signal is only weighed with everything else."""
    for last in state.play.tricks[-1:]:
        suit = last.cards[0].suit
        has_held = last.leader is state.seat and state.rounds(suit) == 1 and not state.they_ruff(suit)
        if not has_held or reading(state).liking(suit) <= CLEAR_SIGNAL:
            continue
        has_the_next = any(card.rank == last.cards[0].rank - 1 for card in state.hand[suit])
        if state.notrump or _cashable(state, suit) or (has_the_next and _partner_may_win(state, suit)):
            yield from _first_card(state, suit, "Partner's signal encouraged {suit}, so go on with them.")


RULES = (cash_the_setting_tricks, run_the_suit, obey_suit_preference, give_a_ruff, continue_when_encouraged, best_suit)
