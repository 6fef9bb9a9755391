"""Declarer following suit, third or fourth in hand."""

from bridge.model.cards import ACE, JACK, TEN
from bridge.play.sight import Sight, above, below, equals, merged
from bridge.play.thumb.combination import Combination
from bridge.play.thumb.following import follow_low, leave_it_to_partner
from bridge.play.thumb.plan import Plan, suit_led
from bridge.play.thumb.rule import Suggestions, rule


@rule("Hold up the only stopper, until one defender has no more {suit} to lead.")
def hold_up(sight: Sight) -> Suggestions:
    cards = suit_led(sight)
    if not sight.notrump or sight.place != 4 or sight.partner_is_winning or len(sight.beaters) != 1:
        return
    plan = Plan(sight)
    only_stopper = sight.beaters[0].rank == ACE and len(cards.here) > 1 and cards.ours[1].rank < TEN
    both_follow = sight.trick.cards[1].suit is sight.led
    other_suits_held = all(plan.suits[suit].likely >= 1 for suit in sight.side_suits)
    rule_of_seven = len(cards.ours) + 1 + 3 * sight.rounds(sight.led) < 7
    if only_stopper and both_follow and rule_of_seven and other_suits_held and plan.winners < sight.need:
        yield sight.legal[-1]


@rule("Win in the short hand first, so as not to block the suit.")
def win_in_the_short_hand(sight: Sight) -> Suggestions:
    cards = suit_led(sight)
    is_short = len(cards.here) <= len(cards.there) - (sight.place == 2)
    if sight.place == 4 or sight.partner_has_it or not sight.sure_winners or not is_short:
        return
    may_finesse = cards.has_finesse or (sight.place == 2 and not cards.runs and sight.legal[-1].rank >= TEN)
    if cards.tops > 1 and len(sight.masters(cards.here)) >= len(cards.here) - 1 and not may_finesse:
        yield sight.sure_winners[0]


@rule("Overtake, to be in the hand that has the rest of the suit.")
def overtake(sight: Sight) -> Suggestions:
    cards = suit_led(sight)
    if not sight.partner_has_it or not sight.sure_winners or cards.there:
        return
    card = sight.sure_winners[-1]
    rest = Combination(tuple(other for other in cards.here if other is not card), (), cards.out)
    is_only_way_in = sight.notrump and not Plan(sight).entries_here
    if rest.here and (rest.sure == rest.length or (is_only_way_in and rest.tops >= len(cards.out) // 2)):
        yield card


@rule("Throw the high card under the winner, so as not to block the suit.")
def unblock(sight: Sight) -> Suggestions:
    cards = suit_led(sight)
    is_short = len(cards.here) + (len(cards.here) > 2) <= len(cards.there)
    if not sight.partner_has_it or not is_short or sight.best.suit is not sight.led:
        return
    spare = above(below(cards.here, sight.best), cards.there[-1])
    runs = len(sight.masters(cards.there)) >= min(len(cards.there), len(cards.out))
    if spare and runs and len(cards.ours) > 4 and len(above(cards.ours, spare[0])) >= len(cards.here) - 1:
        yield spare[0]


def _as_led(sight: Sight) -> Combination | None:
    """The suit as it stood when the other hand led it, if a finesse is still open to the third hand."""
    if sight.place != 3 or sight.partner_has_it or sight.trick.cards[1].suit is not sight.led:
        return None
    led, second = sight.trick.cards
    return Combination(
        sight.legal, merged(sight.partner[sight.led], (led,)), merged(sight.unseen[sight.led], (second,))
    )


def _has_no_loser(sight: Sight, cards: Combination) -> bool:
    """Whether our top cards look after a side suit until the shorter hand can ruff."""
    short = min(len(cards.here), len(cards.there))
    return not sight.notrump and sight.led is not sight.trump and cards.tops >= short


@rule("Let the card run: it wins if the missing honour lies in front.")
def let_it_run(sight: Sight) -> Suggestions:
    cards = _as_led(sight)
    if cards is None or not sight.partner_is_winning or cards.drops:
        return
    should_fall_now = suit_led(sight).drops and sight.best.rank >= JACK
    if sight.sure_winners and (should_fall_now or _has_no_loser(sight, cards)):
        return
    higher = len(above(cards.out, sight.best))
    is_a_finesse = bool(cards.here) and len(above(cards.out, cards.here[0])) < higher
    if is_a_finesse and (higher == 1 or (higher == 2 and sight.best.rank >= TEN and cards.tops < 2)):
        run = equals(sight.beaters, sight.best, cards.out)
        yield run[-1] if len(cards.there) == 1 and len(run) > 1 else sight.legal[-1]


@rule("Finesse: this card gains if the missing honour lies in front of it.")
def finesse(sight: Sight) -> Suggestions:
    cards, now = _as_led(sight), suit_led(sight)
    if cards is None or sight.trick.cards[1].rank >= cards.out[0].rank:
        return
    card = cards.finesse_card(sight.legal)
    if card is None or card not in sight.beaters or sight.holds_up(card):
        return
    is_deep = len(above(now.out, card)) > 1
    if is_deep and (len(now.out) < 4 or (len(now.there) < 2 and sight.sure_winners)):
        return  # A deep finesse pays only if it can be taken twice.
    winner_opposite = bool(sight.masters(now.there))
    can_ruff_instead = not now.there and bool(sight.partner[sight.trump])
    if not sight.sure_winners and not cards.touch(sight.legal):
        yield card if winner_opposite and len(now.there) == 1 else now.middle_card(sight.beaters)
    elif not can_ruff_instead and (cards.tops == 1 or (len(sight.sure_winners) == 1 and not winner_opposite)):
        yield card


@rule("Duck a round, and keep the top card as an entry to the long suit.")
def duck(sight: Sight) -> Suggestions:
    cards = suit_led(sight)
    long_suit = cards.tops == 1 and len(cards.here) > 3 and len(cards.out) > 2 and cards.there
    nothing_to_try = sight.best.rank < 8 and not cards.touch(cards.here[1:])
    if sight.place == 3 and sight.notrump and long_suit and sight.sure_winners and nothing_to_try:
        yield sight.legal[-1]


@rule("Win the trick, with the lowest card that is sure to.")
def win_cheaply(sight: Sight) -> Suggestions:
    if not sight.partner_has_it:
        yield from sight.sure_winners[-1:]


@rule("Play high, to force out a higher card.")
def third_hand_high(sight: Sight) -> Suggestions:
    if sight.place == 3 and sight.beaters and not sight.partner_has_it:
        out = sight.unseen[sight.led]
        card = equals(sight.beaters, sight.beaters[0], out)[-1]
        if not sight.ruffs(sight.seat.left, sight.led) and above(below(out, card), sight.best):
            yield card
        elif not sight.partner_is_winning:
            yield sight.beaters[-1]


RULES = (
    hold_up,
    win_in_the_short_hand,
    overtake,
    unblock,
    let_it_run,
    finesse,
    duck,
    win_cheaply,
    third_hand_high,
    leave_it_to_partner,
    follow_low,
)
