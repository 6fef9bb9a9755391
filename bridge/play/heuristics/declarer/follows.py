"""Declarer following suit, third or fourth in hand."""

from bridge.model.cards import ACE, JACK, TEN
from bridge.play.heuristics.declarer.combination import Combination
from bridge.play.heuristics.declarer.count import Count, suit_led
from bridge.play.heuristics.following import follow_low, leave_it_to_partner
from bridge.play.heuristics.rule import Suggestions, rule
from bridge.play.state import PlayState, above, below, equals, merged

_KEEP_A_LOW_TRUMP = "Play the high trump under the winner, and keep a low one to lead to the other hand."


@rule("Hold up the only stopper, until one defender has no more {suit} to lead.")
def hold_up(state: PlayState) -> Suggestions:
    cards = suit_led(state)
    if not state.notrump or state.place != 4 or state.partner_is_winning or len(state.beaters) != 1:
        return
    count = Count(state)
    only_stopper = state.beaters[0].rank == ACE and len(cards.here) > 1 and cards.ours[1].rank < TEN
    both_follow = state.trick.cards[1].suit is state.led
    other_suits_held = all(count.suits[suit].likely >= 1 for suit in state.side_suits)
    rule_of_seven = len(cards.ours) + 1 + 3 * state.rounds(state.led) < 7
    if only_stopper and both_follow and rule_of_seven and other_suits_held and count.winners < state.need:
        yield state.legal[-1]


@rule("Win in the short hand first, so as not to block the suit.")
def win_in_the_short_hand(state: PlayState) -> Suggestions:
    cards = suit_led(state)
    is_short = len(cards.here) <= len(cards.there) - (state.place == 2)
    if state.place == 4 or state.partner_has_it or not state.sure_winners or not is_short:
        return
    may_finesse = cards.has_finesse or (state.place == 2 and not cards.runs and state.legal[-1].rank >= TEN)
    if cards.tops > 1 and len(state.masters(cards.here)) >= len(cards.here) - 1 and not may_finesse:
        yield state.sure_winners[0]


@rule("Overtake, to be in the hand that has the rest of the suit.")
def overtake(state: PlayState) -> Suggestions:
    cards = suit_led(state)
    if not state.partner_has_it or not state.sure_winners or cards.there or state.legal[-1] in state.beaters:
        return
    card = state.sure_winners[-1]
    rest = Combination(tuple(other for other in cards.here if other is not card), (), cards.out)
    is_only_way_in = state.notrump and not Count(state).entries_here
    if rest.here and (rest.sure == rest.length or (is_only_way_in and rest.tops >= len(cards.out) // 2)):
        yield card


@rule("Throw the high card under the winner, so as not to block the suit.")
def unblock(state: PlayState) -> Suggestions:
    cards = suit_led(state)
    is_short = len(cards.here) + (len(cards.here) > 2) <= len(cards.there)
    if not state.partner_has_it or not is_short or state.best.suit is not state.led:
        return
    spare = above(below(cards.here, state.best), cards.there[-1])
    runs = len(state.masters(cards.there)) >= min(len(cards.there), len(cards.out))
    outlasts = len(cards.here) > len(state.masters(cards.there))  # Otherwise it falls under the winners anyway.
    if spare and runs and outlasts and len(cards.ours) > 4 and len(above(cards.ours, spare[0])) >= len(cards.here) - 1:
        yield (spare[0], _KEEP_A_LOW_TRUMP) if state.led is state.trump else spare[0]


def _as_led(state: PlayState) -> Combination | None:
    """The suit as it stood when the other hand led it, if a finesse is still open to the third hand."""
    if state.place != 3 or state.partner_has_it or state.trick.cards[1].suit is not state.led:
        return None
    led, second = state.trick.cards
    return Combination(
        state.legal, merged(state.partner[state.led], (led,)), merged(state.unseen[state.led], (second,))
    )


def _has_no_loser(state: PlayState, cards: Combination) -> bool:
    """Whether our top cards look after a side suit until the shorter hand can ruff."""
    short = min(len(cards.here), len(cards.there))
    return not state.notrump and state.led is not state.trump and cards.tops >= short


@rule("Let the card run: it wins if the missing honour lies in front.")
def let_it_run(state: PlayState) -> Suggestions:
    cards = _as_led(state)
    if cards is None or not state.partner_is_winning or cards.drops:
        return
    should_fall_now = suit_led(state).drops and state.best.rank >= JACK
    if state.sure_winners and (should_fall_now or _has_no_loser(state, cards)):
        return
    higher = len(above(cards.out, state.best))
    is_a_finesse = bool(cards.here) and len(above(cards.out, cards.here[0])) < higher
    if is_a_finesse and (higher == 1 or (higher == 2 and state.best.rank >= TEN and cards.tops < 2)):
        run = equals(state.beaters, state.best, cards.out)
        yield run[-1] if len(cards.there) == 1 and len(run) > 1 else state.legal[-1]


@rule("Finesse: this card gains if a missing honour lies in front of it.")
def finesse(state: PlayState) -> Suggestions:
    cards, now = _as_led(state), suit_led(state)
    if cards is None or state.trick.cards[1].rank >= cards.out[0].rank:
        return
    card = cards.finesse_card(state.legal)
    if card is None or card not in state.beaters or state.stands_up(card):
        return
    is_deep = len(above(now.out, card)) > 1
    if is_deep and (len(now.out) < 4 or (len(now.there) < 2 and state.sure_winners)):
        return  # A deep finesse pays only if it can be taken twice.
    winner_opposite = bool(state.masters(now.there))
    can_ruff_instead = not now.there and bool(state.partner[state.trump])
    if not state.sure_winners and not cards.touch(state.legal):
        yield card if winner_opposite and len(now.there) == 1 else now.middle_card(state.beaters)
    elif not can_ruff_instead and (cards.tops == 1 or (len(state.sure_winners) == 1 and not winner_opposite)):
        yield card


@rule("Duck a round, and keep the top card as an entry to the long suit.")
def duck(state: PlayState) -> Suggestions:
    cards = suit_led(state)
    long_suit = cards.tops == 1 and len(cards.here) > 3 and len(cards.out) > 2 and cards.there
    nothing_to_try = state.best.rank < 8 and not cards.touch(cards.here[1:])
    if state.place == 3 and state.notrump and long_suit and state.sure_winners and nothing_to_try:
        yield state.legal[-1]


@rule("Win the trick, with the lowest card that is sure to.")
def win_cheaply(state: PlayState) -> Suggestions:
    if not state.partner_has_it:
        yield from state.sure_winners[-1:]


@rule("Play high, to force out a higher card.")
def third_hand_high(state: PlayState) -> Suggestions:
    if state.place == 3 and state.beaters and not state.partner_has_it:
        out = state.unseen[state.led]
        card = equals(state.beaters, state.beaters[0], out)[-1]
        if not state.ruffs(state.seat.left, state.led) and above(below(out, card), state.best):
            yield card
        elif not state.partner_is_winning:
            yield state.beaters[-1]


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
