"""A defender on lead: first which suit, and then which card of it."""

from collections.abc import Iterator

import attrs

from bridge.model import SUITS, Card, Strain
from bridge.model.cards import ACE, JACK, KING, QUEEN, TEN
from bridge.play.choice import Choice
from bridge.play.sight import Cards, Sight, above
from bridge.play.thumb.rule import Maxim, Suggestions, rule

SINGLE = Maxim("lone-card", "")
TOP_OF_SEQUENCE = Maxim("top-of-sequence", "The top of touching honours promises the one below.")
INTERIOR = Maxim("interior-sequence", "From an interior sequence, lead the higher of the touching honours.")
DOUBLETON = Maxim("top-of-doubleton", "From two cards, lead the higher.")
ACE_FIRST = Maxim("no-underlead", "Against a suit contract, never lead away from an ace.")
FOURTH_BEST = Maxim("fourth-best", "From length, lead the fourth best.")
LOW_FROM_THREE = Maxim("low-from-three", "From three to an honour, lead low.")
TOP_OF_NOTHING = Maxim("top-of-nothing", "From three small cards, lead the top one.")
LOW_TRUMP = Maxim("low-trump", "In trumps, lead low and keep the higher cards.")
MASTER = Maxim("master-card", "This is the best card left in the suit.")


def standard_lead(cards: Cards, trump: Strain) -> tuple[Card, Maxim]:
    """The card that partner expects from a holding, when the suit is first led."""
    ranks = [card.rank for card in cards] + [0, 0, 0]
    touching = ranks[0] >= TEN and ranks[1] == ranks[0] - 1
    if len(cards) == 1:
        return cards[0], SINGLE
    if cards[0].suit is trump and not (touching and ranks[0] >= JACK):
        return (cards[0], ACE_FIRST) if ranks[0] == ACE and len(cards) == 2 else (cards[-1], LOW_TRUMP)
    if touching and (trump is not Strain.NT or len(cards) < 4 or ranks[2] >= ranks[0] - 3):
        return cards[0], TOP_OF_SEQUENCE
    if len(cards) == 2:
        return cards[0], DOUBLETON
    if ranks[0] == ACE and trump is not Strain.NT:
        return cards[0], ACE_FIRST
    if ranks[1] >= TEN and ranks[2] == ranks[1] - 1:
        return cards[1], INTERIOR
    if len(cards) > 3:
        return cards[3], FOURTH_BEST
    return (cards[2], LOW_FROM_THREE) if ranks[0] >= TEN else (cards[0], TOP_OF_NOTHING)


def _card_to_lead(sight: Sight, suit: Strain) -> tuple[Card, Maxim]:
    cards = sight.hand[suit]
    if not sight.rounds(suit):
        return standard_lead(cards, sight.trump)
    masters = sight.masters(cards)
    if masters and (not sight.notrump or len(masters) > 1 or len(cards) < 3 or len(sight.theirs[suit]) < 4):
        return cards[0], MASTER
    if (
        len(cards) > 2
        and cards[1].rank >= 9
        and above(sight.theirs[suit], cards[1]) == above(sight.theirs[suit], cards[0])
    ):
        return cards[0], Maxim("top-of-equals", "Lead the top of equal cards, to force out a higher one.")
    if len(cards) == 2 and suit is not sight.trump:
        return cards[0], DOUBLETON
    return cards[-1], SINGLE


PARTNERS_SUIT = Maxim("partners-suit", "Lead {suit}, the suit that partner has shown.")
RETURN = Maxim("return-partners-suit", "Return {suit}, the suit that partner led.")
SEQUENCE = Maxim("lead-a-sequence", "A sequence in {suit} sets up tricks and gives nothing away.")
SINGLETON = Maxim("lead-a-singleton", "Lead a singleton while there are trumps to ruff the next round with.")
LONG_SUIT = Maxim("long-suit", "Against notrump, set up a long suit that they have not shown.")
CONTINUE = Maxim("continue-the-suit", "Go on with {suit}: each new suit that the defence opens may cost a trick.")
ENCOURAGED = Maxim("partner-encouraged", "Partner's high card asked for {suit}.")
PASSIVE = Maxim("safe-lead", "Lead {suit}, the suit least likely to give a trick away.")
TRUMP = Maxim("trump-lead", "A trump gives little away, and cuts down dummy's ruffs.")
WEAKNESS = Maxim("up-to-weakness", "With dummy on your right, lead up to its weakness.")
THROUGH = Maxim("through-strength", "With dummy on your left, lead through its strength.")
CASH = Maxim("cash-a-winner", "Take a winner in {suit} before declarer can throw the loser away.")
GIVE_RUFF = Maxim("give-a-ruff", "Partner is out of {suit} and can ruff.")
FORCE = Maxim("force-declarer", "Make declarer ruff in the long hand, which costs nothing and shortens the trumps.")

Merit = tuple[float, Maxim]
"""A point for or against leading a suit, in rough tenths of a trick. The greatest in favour is given as the reason."""


def _risk(sight: Sight, suit: Strain) -> float:
    """How readily opening this suit gives a trick away."""
    cards = sight.hand[suit]
    top = len(above(sight.theirs[suit], cards[0]))
    second = len(above(sight.theirs[suit], cards[1])) if len(cards) > 1 else None
    if second == top:
        return 0.0
    if second is None:
        return (1.0, 2.5, 0.8, 0.2)[top] if top < 4 else 0.0
    risk = (1.5, 2.0, 1.4, 0.8, 0.3)[top] if top < 5 else 0.0
    if second == top + 1 and top < 2:
        risk += 0.8
    if len(cards) == 2 and 0 < top < 4:
        risk += 0.6
    return risk * (0.6 if sight.notrump and len(cards) > 4 else 1.0)


def _holding_merits(sight: Sight, suit: Strain) -> Iterator[Merit]:
    cards, seat = sight.hand[suit], sight.seat
    yield 0.01, PASSIVE
    yield -_risk(sight, suit), PASSIVE
    gaps = [len(above(sight.theirs[suit], card)) for card in cards[:3]]
    if len(cards) > 1 and gaps[0] == gaps[1] and gaps[0] < 4 and cards[0].rank >= JACK:
        solid = len(cards) > 2 and gaps[2] <= gaps[0] + 1
        yield (2.6, 1.0, 0.4, 0.2)[gaps[0]] * (0.5 if sight.notrump else 1.0) + 0.8 * solid, SEQUENCE
    if suit is sight.trump:
        yield (0.1 if len(cards) > 1 else -0.6), TRUMP
        return
    if sight.has_shown(seat.partner, suit):
        yield (2.5 if sight.promised(seat.partner, suit) > 4 else 1.5), PARTNERS_SUIT
    opponents = [other for other in (seat.left, seat.right) if not sight.sees(other)]
    if any(sight.has_shown(other, suit) for other in opponents):
        yield -1.3, PASSIVE
    elif sight.notrump and len(cards) + sight.rounds(suit) > 3:
        yield 0.9 * (len(cards) + sight.rounds(suit) - 3), LONG_SUIT
    trumps = sight.hand[sight.trump]
    if trumps and not sight.is_master(trumps[-1]) and len(cards) < 3 and not sight.rounds(suit):
        if len(cards) == 1 and cards[0].rank != KING:
            yield 2.2, SINGLETON
        elif cards[0].rank < JACK:
            yield 0.4, PASSIVE


def attitude(sight: Sight, suit: Strain) -> int:
    """Partner's first signal in the suit, on our lead or as a discard: 1 for liking it, -1 for not, else 0."""
    for trick in sight.play.tricks:
        card = dict(trick.turns())[sight.seat.partner]
        if card.suit is suit:
            on_our_honour = trick.leader is sight.seat and trick.cards[0].rank >= QUEEN
            if card.rank >= TEN or not (on_our_honour or trick.cards[0].suit is not suit):
                return 0
            lower = sum(other.rank < card.rank for other in sight.unseen[suit])
            return -1 if not lower else int(card.rank >= 6)
    return 0


def _table_merits(sight: Sight, suit: Strain) -> Iterator[Merit]:
    """What dummy and the earlier tricks add."""
    cards, dummy, seat, contract = sight.hand[suit], sight.dummy[suit], sight.seat, sight.contract
    if suit is sight.trump:
        short = min(len(sight.dummy[other]) for other in sight.side_suits)
        if dummy and short < 2 and len(dummy) <= sight.likely_length(contract.declarer, suit):
            yield 1.2, TRUMP
        return
    dummy_ruffs, declarer_ruffs = sight.ruffs(contract.dummy, suit), sight.ruffs(contract.declarer, suit)
    if dummy_ruffs or declarer_ruffs:
        yield _risk(sight, suit), FORCE
        yield (-6.0 if dummy_ruffs and declarer_ruffs else -2.5 if dummy_ruffs else -0.3 if not dummy else -0.8), FORCE
    elif sight.ruffs(seat.partner, suit) and sight.likely_length(seat.partner, sight.trump) > 0.5:
        yield 6.0, GIVE_RUFF
    elif sight.is_master(cards[0]) and not sight.notrump and sight.rounds(suit):
        yield 3.0, CASH
    partners, own = sight.leads_by(seat.partner), sight.leads_by(seat)
    if partners and partners[0].suit is suit and not dummy_ruffs:
        yield (2.5 if sight.notrump else 1.2), RETURN
        if sight.rounds(suit) == 1 and not sight.notrump and len(sight.unseen[suit]) > 3 and partners[0].rank < TEN:
            yield 0.5, RETURN
    elif own and own[0].suit is suit and not dummy_ruffs:
        yield (2.0 if sight.notrump else 0.8), CONTINUE
    if any(card.suit is suit for card in sight.leads_by(contract.declarer) + sight.leads_by(contract.dummy)):
        yield -0.8, PASSIVE
    yield 0.8 * attitude(sight, suit), ENCOURAGED
    honours = [card for card in dummy if len(above(sight.unseen[suit] + cards, card)) < 3 and card.rank >= TEN]
    if len(dummy) > 3 and honours:
        yield -0.5 * (len(dummy) - 3), PASSIVE
    if seat.right is contract.dummy:
        if dummy and not honours:
            yield 1.0, WEAKNESS
        elif honours and not sight.is_master(cards[0]):
            yield -0.4 * _risk(sight, suit) - 0.4, PASSIVE
    elif honours and cards[0].rank < JACK:
        yield 0.5, THROUGH


def merits(sight: Sight, suit: Strain) -> list[Merit]:
    return [*_holding_merits(sight, suit), *(_table_merits(sight, suit) if sight.play.has_begun else ())]


def best_suit(sight: Sight) -> Iterator[Choice]:
    """The standard card of each suit, the most promising suit first."""
    weighed = {suit: merits(sight, suit) for suit in SUITS[::-1] if sight.hand[suit]}
    for suit in sorted(weighed, key=lambda suit: -sum(points for points, _ in weighed[suit])):
        card, which = _card_to_lead(sight, suit)
        choice = max(weighed[suit], key=lambda merit: merit[0])[1].choice(card)
        yield attrs.evolve(choice, reason=f"{choice.reason} {which.sentence}".strip())


def _cashable(sight: Sight, suit: Strain) -> Cards:
    """The masters that should stand up."""
    masters = sight.masters(sight.hand[suit])
    if suit is not sight.trump:
        for seat in (sight.contract.declarer, sight.contract.dummy):
            if sight.may_hold(seat, sight.trump):
                masters = masters[: int(sight.likely_length(seat, suit))]
    return masters


@rule("Cash the tricks that beat the contract.")
def cash_the_setting_tricks(sight: Sight) -> Suggestions:
    winners = [_cashable(sight, suit) for suit in (*sight.side_suits, sight.trump)]
    if 0 < sight.need <= sum(map(len, winners)) and (sight.play.has_begun or sight.notrump or sight.need == 1):
        yield from (cards[0] for cards in sorted(winners, key=len, reverse=True) if cards)


@rule("The {suit} are good: run them.")
def run_the_suit(sight: Sight) -> Suggestions:
    if sight.notrump:
        for suit in SUITS:
            cards = sight.hand[suit]
            masters = len(sight.masters(cards))
            longest = max(len(sight.dummy[suit]), sight.likely_length(sight.contract.declarer, suit))
            if masters and masters >= longest and len(cards) > 1:
                yield cards[0]


RULES = (cash_the_setting_tricks, run_the_suit, best_suit)
