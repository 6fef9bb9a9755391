"""Unable to follow suit: whether to ruff, and what to throw."""

from collections.abc import Iterator

from bridge.model import Strain
from bridge.model.cards import KING, TEN
from bridge.play.choice import Choice
from bridge.play.sight import Sight, above
from bridge.play.thumb.plan import Combination
from bridge.play.thumb.rule import Maxim, Suggestions, rule


def _is_ours_already(sight: Sight) -> bool:
    """Whether the other hand has won the trick, or will."""
    if sight.place == 2 and sight.declaring:
        winners = above(sight.masters(sight.partner[sight.led]), sight.best)
        return bool(winners) and not sight.ruffs(sight.seat.left, sight.led)
    return sight.partner_has_it


@rule("Ruff high enough not to be overruffed.")
def ruff_high(sight: Sight) -> Suggestions:
    if sight.place == 4 or _is_ours_already(sight):
        return
    if sight.ruffs(sight.seat.left, sight.led):
        yield from sight.sure_winners[-1:]
    elif sight.declaring and sight.unseen[sight.trump] and len(sight.unseen[sight.led]) < 4:
        masters = sight.masters(sight.hand[sight.trump] + sight.partner[sight.trump])
        if len(masters) > len(sight.unseen[sight.trump]):
            yield from sight.masters(sight.beaters)[-1:]


@rule("Ruff a trick that would otherwise be lost, as cheaply as possible.")
def ruff(sight: Sight) -> Suggestions:
    if sight.beaters and not _is_ours_already(sight):
        if sight.place == 2 and not sight.declaring and sight.need != 1:
            third = sight.may_hold(sight.seat.left, sight.led)
            partner_wins = above(sight.unseen[sight.led], max((sight.best, *third), key=lambda card: card.rank))
            if len(partner_wins) > 1 and third:
                return
        yield sight.beaters[-1]


IDLE = Maxim("discard-idle-card", "Throw an idle card, and keep winners and guards.")
LOSER = Maxim("discard-loser", "Throw a loser in {suit}.")
LEAST_HARM = Maxim("discard-least-needed", "Every card has a job, so throw the one that is least likely to be missed.")
SIGNAL = Maxim("discard-to-encourage", "A high spot card that can be spared asks partner for {suit}.")


def _cost_to_defender(sight: Sight, suit: Strain) -> float:
    """What it may cost to throw the lowest card of a suit; below 1 the card is idle."""
    cards, theirs = sight.hand[suit], sight.theirs[suit]
    declarer = sight.likely_length(sight.contract.declarer, suit)
    rounds = max(len(sight.dummy[suit]), declarer + 0.5 if declarer else 0)
    if sight.is_master(cards[-1]):
        return 6.0 if sight.notrump or rounds >= len(cards) else 1.5
    cost = cards[-1].rank / 30 + 0.4 - len(cards) / 5
    guards = [len(above(theirs, card)) + place + 1 for place, card in enumerate(cards)]
    if any(len(cards) == guard <= rounds + 0.5 for guard in guards):
        cost += 5.5 - 0.7 * len(cards)
    elif len(cards) <= rounds and len(cards) > 2 and (len(cards) > 3 or guards[0] <= len(cards) + 2):
        cost += 1.5
    elif guards[0] <= min(len(cards), 3):
        cost += 0.3
    if sight.notrump and len(cards) > rounds and guards[0] <= 2:
        cost += 1.2
    if len(cards) == 1 and sight.notrump:
        cost += 0.6
    return cost


def _cost_to_declarer(sight: Sight, suit: Strain) -> float:
    cards, opposite = sight.hand[suit], sight.partner[suit]
    now, then = Combination(cards, opposite, sight.unseen[suit]), Combination(cards[:-1], opposite, sight.unseen[suit])
    cost = 3.0 * (now.sure - then.sure) + 2.0 * (now.likely - then.likely) + cards[-1].rank / 100
    if len(cards) == len(above(sight.unseen[suit], cards[0])) + 1 <= 3 and not sight.masters(opposite):
        cost += 2.0
    if len(cards) == 2 and len(above(sight.unseen[suit], cards[0])) < 3 and not sight.is_master(cards[0]):
        cost += 0.8 * sight.notrump
    if sight.notrump:
        last_link = len(cards) == 1 and now.has_finesse
        return cost + 0.5 * (len(cards) <= len(opposite)) + 1.5 * last_link - len(cards) / 5
    if len(cards) > len(opposite) and sight.partner[sight.trump] and not sight.is_master(cards[-1]):
        cost += 0.4  # It can be ruffed instead.
    elif len(cards) <= len(opposite) and now.sure < len(cards):
        cost -= 0.8 - len(cards) / 10
    return cost


def discard(sight: Sight) -> Iterator[Choice]:
    """The lowest card of each side suit, the one that is least needed first."""
    cost_of = _cost_to_declarer if sight.declaring else _cost_to_defender
    costs = {suit: cost_of(sight, suit) for suit in sight.side_suits if sight.hand[suit]}
    for suit in sorted(costs, key=costs.__getitem__):
        cards = sight.hand[suit]
        if costs[suit] >= 1:
            yield LEAST_HARM.choice(cards[-1])
        elif sight.declaring:
            yield (IDLE if sight.is_master(cards[-1]) else LOSER).choice(cards[-1])
        else:
            if len(cards) > 4 and cards[0].rank >= KING and 6 <= cards[-3].rank < TEN and not sight.rounds(suit):
                yield SIGNAL.choice(cards[-3])
            yield IDLE.choice(cards[-1])


RULES = (ruff_high, ruff, discard)
