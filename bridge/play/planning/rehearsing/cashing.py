"""Taking the winners, in an order that leaves none behind."""

from __future__ import annotations

from bridge.model import SUITS, Strain
from bridge.play.bits import highest, lowest
from bridge.play.planning.holding import Round
from bridge.play.planning.sight import Sight
from bridge.play.planning.steps import Lead


def must_cash_out(sight: Sight) -> bool:
    """With the contract in hand, it is not risked for an overtrick."""
    if not sight.is_drawn or sight.winners < sight.need:
        return False
    return sight.winners >= sight.left or (sight.need > 0 and sight.their_winners >= sight.left - sight.need)


def stranded_winner(sight: Sight, lead: Lead) -> Lead | None:
    """A good suit is run before the lead leaves its hand for the last time."""
    keeps_the_lead = lead.plan.led > lead.plan.third and lead.plan.led & sight.suits[lead.suit].masters
    if not sight.is_drawn or sight.trumps.here or keeps_the_lead:
        return None
    for suit in SUITS:
        cards = sight.suits[suit]
        is_good = cards.sure == cards.held > cards.opposite and cards.here & cards.masters
        if is_good and suit is not lead.suit and not sight.can_be_reached():
            return Lead(suit, cards.cashing)
    return None


def winner(sight: Sight) -> Lead | None:
    """Or a ruff that reaches one."""
    ready = [suit for suit in SUITS if sight.suits[suit].here and sight.suits[suit].tops]
    suit = min(ready, key=lambda suit: _lateness(sight, suit), default=None)
    is_last_resort = suit is None or (suit is sight.trump and not sight.trumps.out)
    if is_last_resort and (ruff := _ruff_to_the_winners(sight)):
        return ruff
    return None if suit is None else Lead(suit, _cashing(sight, suit))


def _ruff_to_the_winners(sight: Sight) -> Lead | None:
    has_winners = any(cards.there & cards.masters for cards in sight.suits if cards is not sight.trumps)
    if sight.trumps.there and (has_winners or not sight.trumps.here):
        for suit in SUITS:
            if sight.suits[suit].here and not sight.suits[suit].there:
                return Lead(suit, Round(lowest(sight.suits[suit].here), 0), ruffs=True)
    return None


def _cashing(sight: Sight, suit: Strain) -> Round:
    """A bare winner is overtaken if there is no other way to the long hand, and that gives more tricks."""
    cards = sight.suits[suit]
    is_cut_off = cards.is_blocked and min(cards.held, cards.opposite) == 1 and sight.cashable(suit) < cards.sure
    if not is_cut_off or cards.without_an_entry < 2:
        return cards.cashing
    if cards.held == 1:
        return Round(cards.here, highest(cards.there))
    return Round(highest(cards.here), cards.there)


def _lateness(sight: Sight, suit: Strain) -> int:
    """Blocked suits are cleared first. Then come the winners that keep the lead here, and last those that cross."""
    cards = sight.suits[suit]
    stays = cards.cashing.led > cards.cashing.third
    if suit is sight.trump:
        return 0 if cards.out else 6 if stays else 7
    if sight.may_be_ruffed(suit):
        return 8
    if cards.is_blocked and sight.cashable(suit) < cards.sure:
        return 5
    if cards.is_blocked:
        return 1 if stays else 2 if sight.can_be_reached(but=suit) else 5
    return 3 if stays else 4


def exit_card(sight: Sight) -> Lead:
    """With no winner to take, the best side suit is as good as any."""
    held = [suit for suit in SUITS if sight.suits[suit].here]
    suit = max(held, key=lambda suit: (suit is not sight.trump, sight.suits[suit].with_an_even_break))
    cards = sight.suits[suit]
    return Lead(suit, cards.plainly, ruffs=not cards.there)
