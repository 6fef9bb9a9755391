"""A defender on lead: the points for and against each suit, and each card of it."""

from collections.abc import Iterator
from itertools import chain

from bridge.model import SUITS, SUITS_DOWN, Card, Strain
from bridge.model.cards import JACK, KING, TEN
from bridge.play.choice import Choice
from bridge.play.sight import Cards, Sight, above, below, equals
from bridge.play.thumb.carding import attitude, standard_lead
from bridge.play.thumb.rule import Maxim, Suggestions, rule
from bridge.play.thumb.weighing import Candidate, Points, weighed

PARTNERS_SUIT = Maxim("partners-suit", "Lead {suit}, the suit that partner has shown.")
RETURN = Maxim("return-partners-suit", "Return {suit}, the suit that partner led.")
TOP_CARDS = Maxim("lead-top-cards", "With the two best {suit}, lead one: it holds the trick and costs nothing.")
SEQUENCE = Maxim("lead-a-sequence", "Touching honours in {suit} set up tricks and give little away.")
SINGLETON = Maxim("lead-a-singleton", "Lead a singleton while there are trumps to ruff the next round with.")
LONG_SUIT = Maxim("long-suit", "Against notrump, set up a long suit that they have not shown.")
MAJOR = Maxim("unbid-major", "They would have looked for a fit in {suit} if they had one.")
CONTINUE = Maxim("continue-the-suit", "Go on with {suit}: each new suit that the defence opens may cost a trick.")
ENCOURAGED = Maxim("partner-encouraged", "Partner's high card asked for {suit}.")
PASSIVE = Maxim("safe-lead", "Lead {suit}, the suit least likely to give a trick away.")
TRUMP = Maxim("trump-lead", "A trump gives little away.")
CUT_RUFFS = Maxim("cut-down-ruffs", "Lead a trump, to cut down dummy's ruffs.")
MASTER_TRUMP = Maxim("master-trump", "Take the top trump, and leave them one fewer to ruff with.")
WEAKNESS = Maxim("up-to-weakness", "With dummy on your right, lead up to its weakness.")
THROUGH = Maxim("through-strength", "With dummy on your left, lead through its strength.")
CASH = Maxim("cash-a-winner", "Take a winner in {suit} before declarer can throw the loser away.")
GIVE_RUFF = Maxim("give-a-ruff", "Partner is out of {suit}, and may be able to ruff.")
TRY_FOR_RUFF = Maxim("try-for-a-ruff", "Partner is probably out of {suit}, and may be able to ruff.")
FORCE = Maxim("force-declarer", "Make declarer ruff, which shortens the long trumps.")


def _cards_to_consider(sight: Sight, suit: Strain) -> dict[Card, str]:
    """The standard card of a new suit; in one that has been played, the top card or the bottom."""
    cards = sight.hand[suit]
    if not sight.rounds(suit):
        card, how = standard_lead(cards, sight.trump)
        return {card: how}
    if sight.is_master(cards[0]):
        found = {cards[0]: "This is the best card left in the suit." if sight.theirs[suit] else ""}
    elif len(cards) > 1 and cards[1].rank >= 9 and cards[1] in equals(cards, cards[0], sight.theirs[suit]):
        found = {cards[0]: "The top of equal cards forces out a higher one."}
    else:
        found = {cards[0]: "From two cards, lead the higher."} if len(cards) == 2 else {}
    return found if cards[-1] in equals(cards, cards[0], sight.theirs[suit]) and found else {**found, cards[-1]: ""}


def _holding_points(sight: Sight, card: Card) -> Points:
    suit = card.suit
    cards = sight.hand[suit]
    first, second, third, *_ = [len(above(sight.theirs[suit], each)) for each in cards] + [13, 13]
    if first == second and card is cards[0]:
        yield TOP_CARDS, first == 0 and bool(sight.theirs[suit])
        yield SEQUENCE, 0 < first < 4 and card.rank >= JACK
        yield "solid-sequence", first < 4 and third <= first + 1
    elif first < 4:
        yield ("unsupported-ace", "unsupported-king", "unsupported-queen", "unsupported-jack")[first], 1
        yield "from-a-tenace", second == first + 1 and first < 2
        yield "short-honour", len(cards) < 3 and first > 0
    yield "from-small-cards", first > 3
    yield "underleads-a-winner", first == 0 and not sight.is_master(card)
    yield "spends-an-honour", card is cards[0] and 0 < first < min(3, second) and len(cards) > 1
    yield "length", (len(cards) + sight.rounds(suit) - 3) / 2


def _auction_points(sight: Sight, suit: Strain) -> Points:
    cards, seat, trumps = sight.hand[suit], sight.seat, sight.hand[sight.trump]
    if suit is sight.trump:
        yield TRUMP, len(cards) > 1 and cards[0].rank < JACK
        yield "a-trump", 1
        yield "lone-trump", len(cards) == 1
        yield "trump-honour", cards[0].rank >= JACK and not sight.is_master(cards[0])
        return
    theirs = any(sight.has_shown(other, suit) for other in (seat.left, seat.right) if not sight.sees(other))
    yield PARTNERS_SUIT, sight.has_shown(seat.partner, suit)
    yield (
        "partners-length",
        (sight.likely_length(seat.partner, suit) - sight.likely_length(sight.contract.declarer, suit)) / 2,
    )
    yield "their-suit", theirs
    if sight.notrump:
        yield LONG_SUIT, 0 if theirs else min(2, max(0, len(cards) + sight.rounds(suit) - 3))
        yield MAJOR, suit.is_major and not theirs and not sight.play.has_begun
    elif trumps and not sight.is_master(trumps[-1]) and not sight.rounds(suit):
        yield SINGLETON, len(cards) == 1 and cards[0].rank < KING
        yield "doubleton", len(cards) == 2


def _history_points(sight: Sight, suit: Strain) -> Points:
    partners, own, contract = sight.leads_by(sight.seat.partner), sight.leads_by(sight.seat), sight.contract
    opener = next((trick.leader for trick in sight.play.tricks if trick.cards[0].suit is suit), None)
    returning = bool(partners) and partners[0].suit is suit and opener is not sight.seat
    yield RETURN, returning
    yield CONTINUE, bool(own) and own[0].suit is suit and not returning
    yield ENCOURAGED, attitude(sight, suit) > 0
    yield "partner-discouraged", attitude(sight, suit) < 0
    yield (
        "declarers-suit",
        any(card.suit is suit for card in sight.leads_by(contract.declarer) + sight.leads_by(contract.dummy)),
    )
    yield "new-suit", not sight.rounds(suit)


def _ruffing_points(sight: Sight, card: Card) -> Points:
    suit, contract, partner = card.suit, sight.contract, sight.seat.partner
    declarers, is_master = sight.likely_length(contract.declarer, suit), sight.is_master(card)
    if suit is sight.trump:
        short = min(len(sight.dummy[other]) for other in sight.side_suits)
        yield CUT_RUFFS, short < 2 and 0 < len(sight.dummy[suit]) <= declarers
        yield MASTER_TRUMP, is_master and bool(sight.theirs[suit])
        return
    dummy_ruffs, declarer_ruffs = sight.ruffs(contract.dummy, suit), sight.ruffs(contract.declarer, suit)
    partner_has_trumps = sight.likely_length(partner, sight.trump) > 0.5
    yield "ruff-and-discard", dummy_ruffs and declarers < 0.8
    yield "dummy-ruffs", dummy_ruffs
    yield "winner-is-ruffed", (dummy_ruffs or declarer_ruffs) and is_master
    yield FORCE, declarer_ruffs and not dummy_ruffs
    if partner_has_trumps:
        is_void = sight.ruffs(partner, suit)
        yield GIVE_RUFF, is_void
        yield TRY_FOR_RUFF, not is_void and sight.likely_length(partner, suit) < 1 and declarers > 0
        yield "partner-may-be-short", bool(sight.rounds(suit)) and 0 < len(sight.unseen[suit]) < 4
    yield "last-card-for-a-ruff", len(sight.hand[suit]) == 1 and bool(sight.hand[sight.trump]) and declarers >= 1
    yield "declarers-side-suit", declarers > 3
    yield CASH, is_master and not dummy_ruffs and declarers >= 1
    yield "winner-can-wait", is_master and sight.need > 3 and len(sight.hand[suit]) > 1
    yield "winner-may-go-away", is_master and contract.level > 3 and len(sight.dummy[suit]) < 3


def _partnership_points(sight: Sight, card: Card) -> Points:
    """What partner can be expected to add to the suit."""
    suit = card.suit
    cards, dummy, unseen = sight.hand[suit], sight.dummy[suit], sight.unseen[suit]
    partners = sight.likely_length(sight.seat.partner, suit)
    theirs = max(len(dummy), sight.likely_length(sight.contract.declarer, suit))
    yield "top-card-is-unseen", bool(unseen) and not above(cards + dummy, unseen[0])
    yield "partner-cannot-help", not above(unseen, cards[0]) and not sight.is_master(card)
    yield "few-cards-are-unseen", len(unseen) < 5 and len(dummy) > 1
    yield "partner-cannot-lead-it-back", sight.is_master(card) and partners < 1
    yield "they-are-longer", max(len(cards), partners) < theirs
    yield "suit-is-nearly-good", len(cards) > theirs + 1
    has_an_honour = len(above(sight.theirs[suit], cards[0])) < 3
    yield "low-in-an-open-suit", bool(sight.rounds(suit)) and card is not cards[0] and has_an_honour


def _dummy_points(sight: Sight, card: Card) -> Points:
    suit = card.suit
    cards, dummy = sight.hand[suit], sight.dummy[suit]
    higher = [len(above(sight.unseen[suit] + cards, each)) for each in dummy]
    honours = tuple(each for each, count in zip(dummy, higher, strict=True) if count < 3 and each.rank >= TEN)
    yield "dummys-long-suit", max(0, len(dummy) - 3) if honours else 0
    yield "dummy-has-it-all", bool(dummy) and not any(higher[:2])
    if len(dummy) > 1:
        yield "dummy-has-an-honour", higher[0] < 4
        yield "dummy-has-a-tenace", higher[0] == 0 < higher[1] < 4
        yield "partner-cannot-beat-dummy", not above(sight.unseen[suit], dummy[0])
        yield "clears-dummys-suit", higher[1] < 4 and bool(sight.rounds(suit))
    probes = suit is not sight.trump and not sight.is_master(card)
    if sight.seat.right is sight.contract.dummy:
        is_alone = len(equals(cards, cards[0], sight.theirs[suit])) < 2
        yield "dummy-is-weak", bool(dummy) and not honours
        yield WEAKNESS, probes and bool(dummy) and not honours
        yield "gives-up-a-card-over-dummy", is_alone and bool(below(honours, cards[0]))
    else:
        yield THROUGH, probes and bool(honours) and not below(honours, cards[0])


def _throws_away_a_trump_honour(sight: Sight, card: Card) -> bool:
    """A trump honour that can be beaten is led only from a solid sequence."""
    run = equals(sight.hand[card.suit], card, sight.theirs[card.suit])
    return card.suit is sight.trump and card.rank >= JACK and not sight.is_master(card) and len(run) < 3


def candidates(sight: Sight) -> Iterator[Candidate]:
    for suit in SUITS_DOWN:
        for card, how in _cards_to_consider(sight, suit).items() if sight.hand[suit] else ():
            if _throws_away_a_trump_honour(sight, card):
                continue
            points = [_holding_points(sight, card), _auction_points(sight, suit)]
            if sight.play.has_begun:
                points += [_history_points(sight, suit), _partnership_points(sight, card), _dummy_points(sight, card)]
                points += [] if sight.notrump else [_ruffing_points(sight, card)]
            yield Candidate(card, dict(chain(*points)), PASSIVE, how)


def best_suit(sight: Sight) -> Iterator[Choice]:
    return weighed(sight, candidates(sight))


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
