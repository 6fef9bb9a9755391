"""What to throw: the lowest card of the side suit that needs it least."""

from collections.abc import Iterator

from bridge.model import Card, Strain
from bridge.play.choice import Choice
from bridge.play.heuristics.declarer.combination import Combination
from bridge.play.heuristics.declarer.count import Count
from bridge.play.heuristics.defender.prospects import Prospects
from bridge.play.heuristics.rule import Maxim
from bridge.play.heuristics.weights import Candidate, Features, weighed
from bridge.play.inference.reading import counted_length
from bridge.play.state import PlayState, above

IDLE = Maxim("discard-idle-card", "Throw an idle card, and keep winners and guards.")
LOSER = Maxim("discard-loser", "Throw a loser in {suit}.")
SPARE = Maxim("discard-from-length", "Throw from {suit}, where a card can best be spared.")
ONLY_SUIT = Maxim("discard-least-needed", "There are only {suit} left, so one has to go.")
LEAST_HARM = Maxim("discard-least-needed", "Something has to go, and this is the card least likely to be missed.")


def _defenders_features(state: PlayState, suit: Strain) -> Features:
    cards, theirs, dummy = state.hand[suit], state.theirs[suit], state.dummy[suit]
    declarer = counted_length(state, state.contract.declarer, suit)
    rounds = max(len(dummy), declarer + 0.5 if declarer else 0)
    # The length that each card needs, to make a trick.
    guards = [len(above(theirs, card)) + place + 1 for place, card in enumerate(cards)]
    winner = state.is_master(cards[-1])
    unguards = not winner and any(len(cards) == guard <= rounds + 0.5 for guard in guards)
    dummy_is_strong = bool(dummy) and len(above(cards + state.unseen[suit], dummy[0])) < 2
    our_leads = state.leads_by(state.seat) + state.leads_by(state.seat.partner)
    yield "a-winner", winner
    yield "unguards-an-honour", unguards
    yield "gives-up-length", not unguards and 2 < len(cards) <= rounds and (len(cards) > 3 or guards[0] <= 5)
    yield "from-an-honour", guards[0] <= min(len(cards), 3)
    yield "from-a-short-honour", guards[0] <= 4 and len(cards) < 3
    yield "from-an-honour-in-their-long-suit", guards[0] <= 4 and len(cards) < rounds
    yield "a-long-card", guards[0] <= 2 and len(cards) > rounds
    yield "a-high-card", len(above(theirs, cards[-1])) < 3
    yield "our-suit", any(card.suit is suit for card in our_leads)
    yield "worthless", guards[0] > len(cards) + 2
    yield "length", len(cards) / 4
    yield "spare-length", max(0, min(2, len(cards) - max(rounds, 3)))
    yield "fifth-card", len(cards) > 4 and not state.rounds(suit)
    yield "longer-than-dummy", dummy_is_strong and len(cards) > len(dummy)
    yield from Prospects(state, suit).discard_features()


def _declarers_features(count: Count, suit: Strain) -> Features:
    state, now = count.state, count.suits[suit]
    cards, opposite = now.here, now.there
    then = Combination(cards[:-1], opposite, now.out)
    higher, ours = len(above(now.out, cards[0])), now.standing(now.ours)
    yield "a-winner", now.sure - then.sure
    yield "a-long-card", now.likely - then.likely
    yield "unguards-an-honour", len(cards) == higher + 1 <= 3 and not state.masters(opposite)
    yield "bares-a-winner", len(cards) == 2 and not higher
    yield "from-an-honour", higher < 2
    yield "from-a-tenace", len(cards) < 4 and bool(now.finesse_card(cards))
    yield "from-a-solid-suit", ours[2] < 2
    yield "from-a-suit-to-set-up", count.gain(suit) > 0.9
    yield "link-to-the-other-hand", now.drops and bool(opposite) and not now.is_blocked
    yield "last-card", len(cards) == 1
    yield "length", len(cards) / 4
    yield "no-honours", ours[0] > 2
    yield "slow-loser", now.tops > 0 and ours[3] > 2 and len(above(now.out, cards[-1])) > 3
    yield "from-a-useful-suit", len(cards) > max(3, len(opposite)) and now.likely - then.likely > 0.3
    yield "no-entry-to-it", not count.entries_here and len(cards) > len(opposite)
    if not state.notrump:
        yield "quick-loser", not now.tops and bool(opposite)
        yield "loser-that-cannot-be-ruffed", len(cards) <= len(opposite) and now.sure < len(cards)
        yield "makes-room-for-a-ruff", len(cards) <= len(opposite) and len(count.trumps.here) > 1


def _reason(state: PlayState, card: Card, features: dict[str | Maxim, float]) -> Maxim:
    if len(state.hand[card.suit]) == len(state.legal):
        return ONLY_SUIT
    if state.is_master(card) or any(features.get(job) for job in ("a-winner", "unguards-an-honour", "gives-up-length")):
        return LEAST_HARM
    if features["a-long-card"] > 0.3:
        return SPARE
    return LOSER if state.declaring else IDLE


def candidates(state: PlayState) -> Iterator[Candidate]:
    count = Count(state) if state.declaring else None
    for suit in state.side_suits:
        if cards := state.hand[suit]:
            features = dict(_declarers_features(count, suit) if count else _defenders_features(state, suit))
            yield Candidate(cards[-1], features, _reason(state, cards[-1], features))


def discard(state: PlayState) -> Iterator[Choice]:
    return weighed(state, candidates(state))


RULES = (discard,)
