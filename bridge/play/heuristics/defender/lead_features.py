"""A defender on lead: the features of each suit, and of each card of it."""

from collections.abc import Iterator
from itertools import chain

from bridge.model import SUITS, SUITS_DOWN, Card, Strain
from bridge.model.cards import JACK, KING, QUEEN, TEN
from bridge.play.bits import holding
from bridge.play.heuristics.defender.prospects import Prospects
from bridge.play.heuristics.defender.signalling import lead_sentence, shows_preference
from bridge.play.heuristics.rule import Maxim
from bridge.play.heuristics.weights import Candidate, Features
from bridge.play.inference.reading import counted_length, reading
from bridge.play.state import PlayState, above, below, equals, merged

CLEAR_SIGNAL = 0.3
"""The message that must be expected of a card, on a scale from -1 to 1, for it to be taken as one."""
_MAY_BE_VOID = 0.8
"""A hand that is expected to hold fewer cards of a suit than this has a fair chance of holding none."""
_OUT_OF_TRUMPS = 0.6
"""Once partner is this likely to have no trump, a ruff is not worth playing for."""
_FEW_UNSEEN = 3
"""With so few cards between the two hidden hands, one of them has a singleton at most."""


def _is_not_ruffed(state: PlayState, card: Card) -> bool:
    return not state.they_ruff(card.suit)


def _has_cards_to_set_up(state: PlayState, card: Card) -> bool:
    cards = state.hand[card.suit]
    return len(cards) > 2 and not state.is_master(cards[-1])


def _has_strength(state: PlayState, card: Card) -> bool:
    """Whether dummy has a queen or better in the suit."""
    return _is_not_ruffed(state, card) and any(each.rank >= QUEEN for each in state.dummy[card.suit])


def _is_no_winner(state: PlayState, card: Card) -> bool:
    return not state.is_master(card)


PARTNERS_SUIT = Maxim("partners-suit", "Lead {suit}, the suit that partner has shown.")
RETURN = Maxim("return-partners-suit", "Return {suit}, the suit that partner led.")
TOP_CARDS = Maxim("lead-top-cards", "With the two best {suit}, lead one and keep control.", is_true=_is_not_ruffed)
SEQUENCE = Maxim("lead-a-sequence", "Touching honours in {suit} give little away.", is_true=_is_not_ruffed)
SINGLETON = Maxim("lead-a-singleton", "Lead a singleton while there are trumps to ruff the next round with.")
LONG_SUIT = Maxim("long-suit", "Against notrump, set up a long suit.", is_true=_has_cards_to_set_up)
MAJOR = Maxim("unbid-major", "Against notrump, favour a major that they have not shown.")
CONTINUE = Maxim(
    "continue-the-suit",
    "Go on with {suit}: each new suit that the defence opens may cost a trick.",
    is_true=_is_no_winner,
)
ENCOURAGED = Maxim("partner-encouraged", "Partner's signal seems to ask for {suit}.")
PASSIVE = Maxim("safe-lead", "Lead {suit}, the suit least likely to give a trick away.")
RISKY = Maxim("safe-lead", "Try {suit}, at some risk: no other suit looks better.")
ONLY_SUIT = Maxim("safe-lead", "There are only {suit} left to lead.")
WINNER = Maxim("cash-a-winner", "Take a winner in {suit}.")
TRUMP = Maxim("trump-lead", "A trump gives little away.")
CUT_RUFFS = Maxim("cut-down-ruffs", "Lead a trump, to cut down dummy's ruffs.")
MASTER_TRUMP = Maxim("master-trump", "Take the top trump while on lead.")
WEAKNESS = Maxim("up-to-weakness", "With dummy on your right, lead up to its weakness.", is_true=_is_not_ruffed)
THROUGH = Maxim("through-strength", "With dummy on your left, lead through its strength.", is_true=_has_strength)
CASH = Maxim("cash-a-winner", "Take a winner in {suit} before declarer can throw a loser away.")
GIVE_RUFF = Maxim("give-a-ruff", "Partner is out of {suit}, and may be able to ruff.")
TRY_FOR_RUFF = Maxim("try-for-a-ruff", "Partner may be out of {suit}, and able to ruff.")
FORCE = Maxim(
    "force-declarer",
    "Declarer is out of {suit}, and must use a trump to win this trick.",
    is_true=lambda state, card: not above(state.dummy[card.suit], card),
)


def cards_to_consider(state: PlayState, suit: Strain) -> dict[Card, str]:
    """The standard card of a new suit; in one that has been played, the top card or the bottom."""
    cards = state.hand[suit]
    if not state.rounds(suit):
        card, kind = state.carding.lead(suit, holding(state.masks[state.seat], suit))
        return {card: lead_sentence(card, kind)}
    if state.is_master(cards[0]):
        found = {cards[0]: "This is the best card left in the suit." if state.theirs[suit] else ""}
    elif len(cards) > 1 and cards[1].rank >= 9 and cards[1] in equals(cards, cards[0], state.theirs[suit]):
        found = {cards[0]: "From equal cards, lead the top one."}
    else:
        found = {cards[0]: "From two cards, lead the higher."} if len(cards) == 2 else {}
    found = {card: "" if shows_preference(state, card) else how for card, how in found.items()}
    return found if cards[-1] in equals(cards, cards[0], state.theirs[suit]) and found else {**found, cards[-1]: ""}


def _holding_features(state: PlayState, card: Card) -> Features:
    suit = card.suit
    cards = state.hand[suit]
    first, second, third, *_ = [len(above(state.theirs[suit], each)) for each in cards] + [13, 13]
    if first == second and card in cards[:2] and (card is cards[0] or not state.rounds(suit)):
        yield TOP_CARDS, first == 0 and bool(state.theirs[suit])
        yield SEQUENCE, 0 < first < 4 and card.rank >= JACK
        yield "solid-sequence", first < 4 and third <= first + 1
    elif first < 4:
        yield ("unsupported-ace", "unsupported-king", "unsupported-queen", "unsupported-jack")[first], 1
        yield "from-a-tenace", second == first + 1 and first < 2
        yield "short-honour", len(cards) < 3 and first > 0
    yield "from-small-cards", first > 3
    yield "underleads-a-winner", first == 0 and not state.is_master(card)
    yield "spends-an-honour", card is cards[0] and 0 < first < min(3, second) and len(cards) > 1
    yield "length", (len(cards) + state.rounds(suit) - 3) / 2


def _auction_features(state: PlayState, suit: Strain) -> Features:
    cards, seat, trumps = state.hand[suit], state.seat, state.hand[state.trump]
    if suit is state.trump:
        yield TRUMP, len(cards) > 1 and cards[0].rank < JACK
        yield "a-trump", 1
        yield "lone-trump", len(cards) == 1
        yield "trump-honour", cards[0].rank >= JACK and not state.is_master(cards[0])
        return
    theirs = any(state.has_shown(other, suit) for other in (seat.left, seat.right) if not state.sees(other))
    yield PARTNERS_SUIT, state.has_shown(seat.partner, suit)
    yield (
        "partners-length",
        (counted_length(state, seat.partner, suit) - counted_length(state, state.contract.declarer, suit)) / 2,
    )
    yield "their-suit", theirs
    if state.notrump:
        yield LONG_SUIT, 0 if theirs else min(2, max(0, len(cards) + state.rounds(suit) - 3))
        if not state.play.has_begun:
            yield MAJOR, suit.is_major and not theirs
    elif trumps and not state.is_master(trumps[-1]) and not state.rounds(suit):
        yield SINGLETON, len(cards) == 1 and cards[0].rank < KING
        yield "doubleton", len(cards) == 2


def _history_features(state: PlayState, suit: Strain) -> Features:
    partners, own, contract = state.leads_by(state.seat.partner), state.leads_by(state.seat), state.contract
    opener = next((trick.leader for trick in state.play.tricks if trick.cards[0].suit is suit), None)
    returning = bool(partners) and partners[0].suit is suit and opener is not state.seat
    yield RETURN, returning
    yield CONTINUE, bool(own) and own[0].suit is suit and not returning
    yield ENCOURAGED, reading(state).liking(suit) > CLEAR_SIGNAL and state.rounds(suit) < 2
    yield "partner-discouraged", reading(state).liking(suit) < -CLEAR_SIGNAL
    yield (
        "declarers-suit",
        any(card.suit is suit for card in state.leads_by(contract.declarer) + state.leads_by(contract.dummy)),
    )
    yield "new-suit", not state.rounds(suit)


def _ruffing_features(state: PlayState, card: Card) -> Features:
    """In a suit contract."""
    if card.suit is state.trump:
        yield from _trump_features(state, card)
    else:
        yield from _void_features(state, card)
        yield from _partners_ruff_features(state, card.suit)
        yield from _side_suit_features(state, card)


def _declarers_length(state: PlayState, suit: Strain) -> float:
    return counted_length(state, state.contract.declarer, suit)


def _trump_features(state: PlayState, card: Card) -> Features:
    dummy_is_short = any(len(state.dummy[suit]) <= 1 for suit in state.side_suits)
    dummy_has_fewer_trumps = 0 < len(state.dummy[state.trump]) <= _declarers_length(state, state.trump)
    yield CUT_RUFFS, dummy_is_short and dummy_has_fewer_trumps
    yield MASTER_TRUMP, state.is_master(card) and bool(state.theirs[state.trump])


def _void_features(state: PlayState, card: Card) -> Features:
    """Who may be out of a side suit."""
    suit, contract = card.suit, state.contract
    dummy_ruffs = state.ruffs(contract.dummy, suit)
    declarer_ruffs = state.ruffs(contract.declarer, suit)
    yield "ruff-and-discard", dummy_ruffs and _declarers_length(state, suit) < _MAY_BE_VOID
    yield "partner-ruffs", reading(state).partner_ruffs(suit)
    yield "declarer-is-void", reading(state).at_most(contract.declarer, suit, 0)
    yield "dummy-ruffs", dummy_ruffs
    yield "winner-is-ruffed", (dummy_ruffs or declarer_ruffs) and state.is_master(card)
    yield FORCE, declarer_ruffs and not dummy_ruffs


def _partners_ruff_features(state: PlayState, suit: Strain) -> Features:
    partner = state.seat.partner
    if reading(state).at_most(partner, state.trump, 0) < _OUT_OF_TRUMPS:
        is_void = state.ruffs(partner, suit)
        may_be_void = not is_void and counted_length(state, partner, suit) < 1
        yield GIVE_RUFF, is_void
        yield TRY_FOR_RUFF, may_be_void and _declarers_length(state, suit) > 0
        yield "partner-may-be-short", bool(state.rounds(suit)) and 0 < len(state.unseen[suit]) <= _FEW_UNSEEN


def _side_suit_features(state: PlayState, card: Card) -> Features:
    """Whether there is any hurry to play the suit."""
    suit, is_master = card.suit, state.is_master(card)
    declarers = _declarers_length(state, suit)
    declarer_follows = declarers >= 1
    yield "last-card-for-a-ruff", len(state.hand[suit]) == 1 and bool(state.hand[state.trump]) and declarer_follows
    yield "declarers-side-suit", declarers > 3  # Longer than its share of a hand.
    yield CASH, is_master and not state.ruffs(state.contract.dummy, suit) and declarer_follows
    is_long_way_off = state.need > 3  # Top cards alone will seldom beat the contract.
    yield "winner-can-wait", is_master and is_long_way_off and len(state.hand[suit]) > 1
    is_high_contract = state.contract.level > 3  # Declarer then has tricks to throw losers on.
    yield "winner-may-go-away", is_master and is_high_contract and len(state.dummy[suit]) < 3


def _partnership_features(state: PlayState, card: Card) -> Features:
    """What partner can be expected to add to the suit."""
    suit = card.suit
    cards, dummy, unseen = state.hand[suit], state.dummy[suit], state.unseen[suit]
    partners = counted_length(state, state.seat.partner, suit)
    theirs = max(len(dummy), counted_length(state, state.contract.declarer, suit))
    best = merged(cards, dummy, unseen)[:2]
    yield "partner-has-a-top-card", sum(reading(state).holds(state.seat.partner, each) for each in best)
    if state.notrump:
        yield "partner-is-void", reading(state).at_most(state.seat.partner, suit, 0)
    yield "top-card-is-unseen", bool(unseen) and not above(cards + dummy, unseen[0])
    yield "partner-cannot-help", not above(unseen, cards[0]) and not state.is_master(card)
    yield "few-cards-are-unseen", len(unseen) < 5 and len(dummy) > 1
    yield "partner-cannot-lead-it-back", state.is_master(card) and partners < 1
    yield "they-are-longer", max(len(cards), partners) < theirs
    yield "suit-is-nearly-good", len(cards) > theirs + 1
    has_an_honour = len(above(state.theirs[suit], cards[0])) < 3
    yield "low-in-an-open-suit", bool(state.rounds(suit)) and card is not cards[0] and has_an_honour


def _dummy_features(state: PlayState, card: Card) -> Features:
    suit = card.suit
    cards, dummy = state.hand[suit], state.dummy[suit]
    higher = [len(above(state.unseen[suit] + cards, each)) for each in dummy]
    honours = tuple(each for each, count in zip(dummy, higher, strict=True) if count < 3 and each.rank >= TEN)
    yield "dummys-long-suit", max(0, len(dummy) - 3) if honours else 0
    yield "dummy-has-it-all", bool(dummy) and not any(higher[:2])
    if len(dummy) > 1:
        yield "dummy-has-an-honour", higher[0] < 4
        yield "dummy-has-a-tenace", higher[0] == 0 < higher[1] < 4
        yield "partner-cannot-beat-dummy", not above(state.unseen[suit], dummy[0])
        yield "clears-dummys-suit", higher[1] < 4 and bool(state.rounds(suit))
    probes = suit is not state.trump and not state.is_master(card)
    if state.seat.right is state.contract.dummy:
        is_alone = len(equals(cards, cards[0], state.theirs[suit])) < 2
        yield "dummy-is-weak", bool(dummy) and not honours
        yield WEAKNESS, probes and bool(dummy) and not honours
        yield "gives-up-a-card-over-dummy", is_alone and bool(below(honours, cards[0]))
    else:
        yield THROUGH, probes and bool(honours) and not below(honours, cards[0])


def _throws_away_a_trump_honour(state: PlayState, card: Card) -> bool:
    """A trump honour that can be beaten is led only from a solid sequence."""
    run = equals(state.hand[card.suit], card, state.theirs[card.suit])
    return card.suit is state.trump and card.rank >= JACK and not state.is_master(card) and len(run) < 3


def _wastes_an_entry(state: PlayState, card: Card) -> bool:
    """Against notrump, a short suit's top cards are kept as entries to a good five-card suit."""
    if not state.notrump or state.play.has_begun or state.contract.level > 4:
        return False
    is_short = len(state.hand[card.suit]) < 4 and not state.has_shown(state.seat.partner, card.suit)
    unbid = [
        suit for suit in SUITS if not any(state.has_shown(seat, suit) for seat in (state.seat.left, state.seat.right))
    ]
    has_a_suit = any(
        len(cards := state.hand[suit]) > 4 and cards[0].rank >= QUEEN and cards[1].rank >= TEN for suit in unbid
    )
    return state.is_master(card) and is_short and has_a_suit


def _ignores_partner(state: PlayState, card: Card) -> bool:
    """After partner discourages, the leader does not go on away from an honour, or set up a card of dummy's."""
    suit, cards, dummy = card.suit, state.hand[card.suit], state.dummy[card.suit]
    if state.rounds(suit) != 1 or state.need < 3 or not any(each.suit is suit for each in state.leads_by(state.seat)):
        return False
    sets_up_dummy = len(dummy) > 1 and not above(state.unseen[suit] + cards[1:], dummy[0])
    is_alone = len(equals(cards, cards[0], state.theirs[suit])) == 1
    has_held = state.play.tricks[-1].cards[0].suit is suit and state.play.tricks[-1].leader is state.seat
    is_risky = sets_up_dummy if state.is_master(cards[0]) else has_held and cards[0].rank >= JACK
    return is_alone and is_risky and reading(state).liking(suit) < -CLEAR_SIGNAL


def _plain_reason(state: PlayState, card: Card) -> Maxim:
    if state.is_master(card) and not state.they_ruff(card.suit):
        return WINNER
    if len(state.hand[card.suit]) == len(state.legal):
        return ONLY_SUIT
    is_alone = len(equals(state.hand[card.suit], card, state.theirs[card.suit])) == 1
    return RISKY if card.rank >= QUEEN and is_alone else PASSIVE


def candidates(state: PlayState) -> Iterator[Candidate]:
    for suit in SUITS_DOWN:
        for card, how in cards_to_consider(state, suit).items() if state.hand[suit] else ():
            if any(is_bad(state, card) for is_bad in (_throws_away_a_trump_honour, _wastes_an_entry, _ignores_partner)):
                continue
            groups = [_holding_features(state, card), _auction_features(state, suit)]
            if state.play.has_begun:
                groups += [_history_features(state, suit), _partnership_features(state, card)]
                groups += [Prospects(state, suit).lead_features(card)]
                groups += [_dummy_features(state, card), *([] if state.notrump else [_ruffing_features(state, card)])]
            yield Candidate(card, dict(chain(*groups)), _plain_reason(state, card), how)
