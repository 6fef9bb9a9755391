"""What to throw: the lowest card of the side suit that needs it least."""

from collections.abc import Iterator

from bridge.model import Card, Strain
from bridge.model.cards import KING, TEN
from bridge.play.choice import Choice
from bridge.play.sight import Sight, above
from bridge.play.thumb.combination import Combination
from bridge.play.thumb.plan import Plan
from bridge.play.thumb.rule import Maxim
from bridge.play.thumb.weighing import Candidate, Points, weighed

IDLE = Maxim("discard-idle-card", "Throw an idle card, and keep winners and guards.")
LOSER = Maxim("discard-loser", "Throw a loser in {suit}.")
SPARE = Maxim("discard-from-length", "Throw from {suit}, where a card can best be spared.")
LEAST_HARM = Maxim("discard-least-needed", "Something has to go, and this is the card least likely to be missed.")
SIGNAL = Maxim("discard-to-encourage", "A high spot card that can be spared asks partner for {suit}.")


def _defenders_points(sight: Sight, suit: Strain) -> Points:
    cards, theirs, dummy = sight.hand[suit], sight.theirs[suit], sight.dummy[suit]
    declarer = sight.likely_length(sight.contract.declarer, suit)
    rounds = max(len(dummy), declarer + 0.5 if declarer else 0)
    # The length that each card needs, to make a trick.
    guards = [len(above(theirs, card)) + place + 1 for place, card in enumerate(cards)]
    winner = sight.is_master(cards[-1])
    unguards = not winner and any(len(cards) == guard <= rounds + 0.5 for guard in guards)
    dummy_is_strong = bool(dummy) and len(above(cards + sight.unseen[suit], dummy[0])) < 2
    our_leads = sight.leads_by(sight.seat) + sight.leads_by(sight.seat.partner)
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
    yield "fifth-card", len(cards) > 4 and not sight.rounds(suit)
    yield "longer-than-dummy", dummy_is_strong and len(cards) > len(dummy)


def _declarers_points(plan: Plan, suit: Strain) -> Points:
    sight, now = plan.sight, plan.suits[suit]
    cards, opposite = now.here, now.there
    then = Combination(cards[:-1], opposite, now.out)
    higher, ours = len(above(now.out, cards[0])), now.standing(now.ours)
    yield "a-winner", now.sure - then.sure
    yield "a-long-card", now.likely - then.likely
    yield "unguards-an-honour", len(cards) == higher + 1 <= 3 and not sight.masters(opposite)
    yield "bares-a-winner", len(cards) == 2 and not higher
    yield "from-an-honour", higher < 2
    yield "from-a-tenace", len(cards) < 4 and bool(now.finesse_card(cards))
    yield "from-a-solid-suit", ours[2] < 2
    yield "from-a-suit-to-set-up", plan.gain(suit) > 0.9
    yield "link-to-the-other-hand", now.drops and bool(opposite) and not now.is_blocked
    yield "last-card", len(cards) == 1
    yield "length", len(cards) / 4
    yield "no-honours", ours[0] > 2
    yield "slow-loser", now.tops > 0 and ours[3] > 2 and len(above(now.out, cards[-1])) > 3
    yield "no-entry-to-it", not plan.entries_here and len(cards) > len(opposite)
    if not sight.notrump:
        yield "quick-loser", not now.tops and bool(opposite)
        yield "loser-that-cannot-be-ruffed", len(cards) <= len(opposite) and now.sure < len(cards)
        yield "makes-room-for-a-ruff", len(cards) <= len(opposite) and len(plan.trumps.here) > 1


def _reason(sight: Sight, card: Card, points: dict[str | Maxim, float]) -> Maxim:
    if sight.is_master(card) or any(points.get(job) for job in ("a-winner", "unguards-an-honour", "gives-up-length")):
        return LEAST_HARM
    if points["a-long-card"] > 0.3:
        return SPARE
    return LOSER if sight.declaring else IDLE


def candidates(sight: Sight) -> Iterator[Candidate]:
    plan = Plan(sight) if sight.declaring else None
    for suit in sight.side_suits:
        if cards := sight.hand[suit]:
            points = dict(_declarers_points(plan, suit) if plan else _defenders_points(sight, suit))
            yield Candidate(cards[-1], points, _reason(sight, cards[-1], points))


def discard(sight: Sight) -> Iterator[Choice]:
    """A defender who throws from a long, strong suit that has not been played signals with a higher card."""
    for choice in weighed(sight, candidates(sight)):
        cards = sight.hand[choice.card.suit]
        is_wanted = len(cards) > 4 and cards[0].rank >= KING and not sight.rounds(choice.card.suit)
        if not sight.declaring and is_wanted and 6 <= cards[-3].rank < TEN:
            yield SIGNAL.choice(cards[-3])
        yield choice


RULES = (discard,)
