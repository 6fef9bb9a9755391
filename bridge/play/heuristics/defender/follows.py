"""A defender following suit."""

from bridge.model import SUITS, Card, Strain
from bridge.model.cards import ACE, JACK, QUEEN, TEN
from bridge.play.heuristics.following import follow_low, leave_it_to_partner, second_hand_low
from bridge.play.heuristics.rule import Suggestions, rule
from bridge.play.inference.reading import reading
from bridge.play.state import PlayState, above, below, equals, merged

_SOLID = 3
"""With so many better cards left in dummy, one of ours would need four guards to be promoted."""


@rule("Take the setting trick.")
def take_the_setting_trick(state: PlayState) -> Suggestions:
    if state.need == 1 and not state.partner_has_it:
        yield from state.sure_winners[-1:]


def _may_be_an_entry(state: PlayState, suit: Strain) -> bool:
    """Whether dummy has the suit's best card, or the second best with a guard."""
    cards = state.dummy[suit]
    return bool(cards) and len(above(state.unseen[suit] + state.hand[suit], cards[0])) < min(2, len(cards))


def _shuts_out_dummy(state: PlayState) -> bool:
    """Whether this hand has the one stopper in dummy's long suit, and dummy has no other entry."""
    suit, cards, dummy = state.led, state.legal, state.dummy[state.led]
    if state.trick.leader.side is state.seat.side or state.dummy[state.trump] or suit is state.trump:
        return False
    if len(cards) < 2 or state.masters(cards) != cards[:1] or state.partner_has_it or not state.sure_winners:
        return False
    is_long = len(dummy) + state.rounds(suit) + (not state.sees(state.seat.left)) > 3
    is_good = len(above(merged(dummy, (state.best,)), cards[1])) > 1 and dummy[0].rank >= TEN
    entries = [other for other in SUITS if other is not suit and _may_be_an_entry(state, other)]
    winners = sum(len(state.masters(state.hand[other])) for other in SUITS)
    return is_long and is_good and not entries and winners < state.need and (state.notrump or len(dummy) > 3)


@rule("Hold up until declarer is out of {suit}: dummy has no other entry.")
def hold_up_against_dummy(state: PlayState) -> Suggestions:
    if _shuts_out_dummy(state):
        declarer = state.contract.declarer
        to_play = int(state.seat.left is declarer)
        out_now = reading(state).at_most(declarer, state.led, to_play)
        out_later = reading(state).at_most(declarer, state.led, to_play + len(state.legal) - 1) - out_now
        if out_now < max(0.25, 0.8 * out_later):
            yield state.legal[-1]
        else:
            yield state.legal[0], "By the count, declarer should have no more {suit}: win, and cut dummy off."


@rule("An honour is led: take it, since a high card can have no better use.")
def capture_an_honour(state: PlayState) -> Suggestions:
    led = state.best
    if state.place == 2 and state.sure_winners and led.rank >= TEN:
        would_win = not above(state.unseen[state.led], led)
        if led.rank > TEN or len(state.beaters) > 1 or would_win:
            yield state.sure_winners[-1]


def _can_promote(state: PlayState, cover: Card) -> bool:
    """Whether a lower card of ours may come to win. It cannot when the jack is led to dummy's AKT98."""
    suit = state.led
    ours = below(merged(state.unseen[suit], state.legal), cover)
    spent = state.trick.leader is not state.contract.dummy  # Dummy has yet to beat the cover.
    return bool(ours) and len(above(state.dummy[suit], ours[0])) - spent < _SOLID


def _can_wait(state: PlayState, cover: Card) -> bool:
    """A lone honour covers the last of dummy's sequence, and outlasts a shorter holding that sits over it."""
    dummy = state.dummy[state.led]
    if len(state.beaters) > 1:
        return False
    if state.trick.leader is state.contract.dummy:
        return bool(equals(dummy, state.best, state.unseen[state.led] + state.legal)) and len(state.legal) > 2
    return bool(above(dummy, cover)) and len(dummy) < len(state.legal)


@rule("Cover an honour with an honour, to promote a lower card for the defence.")
def cover_an_honour(state: PlayState) -> Suggestions:
    led = state.best
    if state.place != 2 or not state.beaters or led.rank < TEN:
        return
    cover = state.beaters[-1]
    if state.sure_winners:
        if len(state.beaters) > 1 and not state.stands_up(cover) and cover.rank > led.rank + 1:
            yield cover
        return
    if not _can_promote(state, cover) and not state.ruffs(state.seat.left, state.led):
        yield state.legal[-1], "Do not cover: dummy's cards are so good that nothing could be promoted."
        return
    if _can_wait(state, cover):
        return
    if led.rank > TEN or len(state.beaters) > 1 or len(state.legal) == 2:
        is_ruffed = state.ruffs(state.seat.left, state.led)
        yield (cover, "Cover, so that the next hand cannot throw a card and let it win.") if is_ruffed else cover


@rule("Take the winner now: it may not make later.")
def take_it_now(state: PlayState) -> Suggestions:
    if state.place != 2 or not state.sure_winners:
        return
    suit, dummy = state.led, state.dummy[state.led]
    last_in_dummy = len(dummy) == (state.trick.leader is not state.contract.dummy)
    sets_up_dummy = len(dummy) > 2 and dummy[1].rank >= QUEEN and state.sees(state.seat.left)
    may_vanish = suit is not state.trump and (last_in_dummy or state.rounds(suit) or sets_up_dummy)
    if (may_vanish and not state.notrump) or len(state.masters(state.legal)) > 1:
        yield state.sure_winners[-1]


@rule("This card wins the trick now, and may not later, so take it.")
def take_a_cheap_trick(state: PlayState) -> Suggestions:
    if state.place != 2 or not state.sure_winners or state.is_master(card := state.sure_winners[-1]):
        return
    dummy = state.dummy[state.led]
    sits_under_an_honour = state.sees(state.seat.left) and len(dummy) > 1 and dummy[0].rank >= JACK > dummy[1].rank
    can_wait = state.notrump and len(state.legal) > 2 and card is state.legal[0] and not state.rounds(state.led)
    if not (sits_under_an_honour and can_wait):
        yield card


@rule("Win the trick: partner cannot, so playing low would give it away.")
def win_in_front_of_dummy(state: PlayState) -> Suggestions:
    if state.place == 2 and state.sees(state.seat.left) and state.sure_winners:
        top = max((state.best, *state.dummy[state.led]), key=lambda card: card.rank)
        last_chance = len(state.legal) == 2 and len(state.dummy[state.led]) < 5
        if not above(state.unseen[state.led], top) and (last_chance or not state.notrump or state.rounds(state.led)):
            yield state.sure_winners[-1]


@rule("Put in a higher card that can be spared, rather than let a low one win.")
def stop_a_cheap_trick(state: PlayState) -> Suggestions:
    if state.place != 2 or len(state.beaters) < 2:
        return
    behind = state.dummy[state.led] if state.sees(state.seat.left) else ()
    cheap = max((state.best, *below(behind, state.beaters[1])), key=lambda card: card.rank)
    partner_may_beat = len(above(state.unseen[state.led], cheap))
    wanted = partner_may_beat < 2 or (cheap is state.best and cheap.rank >= (6 if behind else 8))
    if wanted and not state.is_master(state.legal[0]) and state.legal[-1].rank < cheap.rank:
        yield from above(state.beaters[1:], cheap)[-1:]


@rule("Split touching high cards, so that a lower one cannot win the trick.")
def split_honours(state: PlayState) -> Suggestions:
    if state.place != 2 or len(state.beaters) < 2:
        return
    behind = state.may_hold(state.seat.left, state.led)
    run = equals(state.beaters, state.beaters[0], state.theirs[state.led])
    can_spare_one = len(run) > 2 or (len(run) == 2 and (len(above(behind, run[0])) <= 1 or run[0].rank <= JACK))
    lower_may_win = above(below(behind, run[-1]), state.best) or not above(state.unseen[state.led], state.best)
    if can_spare_one and lower_may_win and run[-1].rank >= 8 and run[-1] is not state.legal[-1]:
        yield run[-1]


@rule("Unblock the doubleton honour, so that partner's suit can run.")
def unblock(state: PlayState) -> Suggestions:
    if state.notrump and state.place == 3 and len(state.legal) == 2 and state.partner_is_winning:
        top = state.legal[0]
        dummy_gains = any(card.rank >= TEN for card in state.dummy[state.led]) or len(state.dummy[state.led]) > 3
        may_block = bool(state.beaters) or not state.rounds(state.led)
        if TEN <= state.best.rank < ACE and top.rank >= JACK and may_block and not dummy_gains:
            yield top


@rule("Overtake partner's card, to go on with the suit from this side.")
def overtake(state: PlayState) -> Suggestions:
    if state.notrump and state.place == 3 and state.partner_has_it and len(state.legal) > 2:
        winners = state.masters(state.beaters)
        if len(winners) >= max(2, len(state.theirs[state.led]) - 1):
            yield winners[-1]


def _partners_honour_will_do(state: PlayState) -> bool:
    """Whether partner has led an honour that there is no point in overtaking."""
    if not state.partner_is_winning or state.best.rank < TEN:
        return False
    behind = above(state.may_hold(state.seat.left, state.led), state.best)
    if state.sure_winners and state.best.rank == TEN and behind:
        return False
    if state.sees(state.seat.left):
        return not behind or not state.sure_winners
    over_dummy = above(state.dummy[state.led], state.best)
    return (
        not state.beaters
        or (bool(over_dummy) and len(state.masters(state.beaters)) < 2)
        or not below(behind, state.beaters[0])
    )


@rule("Keep the top honour over dummy's, and play the next one.")
def finesse_against_dummy(state: PlayState) -> Suggestions:
    if state.place == 3 and state.seat.right is state.contract.dummy and len(state.beaters) > 1:
        top, second = state.beaters[:2]
        trapped = above(below(state.dummy[state.led], top), second)
        threats = len(above(state.unseen[state.led], second))
        worth_keeping = not threats or not state.sure_winners or (state.notrump and threats == 1)
        if trapped and second.rank >= 9 and worth_keeping and not _partners_honour_will_do(state):
            yield equals(state.beaters, second, state.unseen[state.led])[-1]


@rule("Third hand plays high, with the lowest of equal cards.")
def third_hand_high(state: PlayState) -> Suggestions:
    if state.place == 3 and state.beaters and not state.partner_has_it and not _partners_honour_will_do(state):
        behind = state.may_hold(state.seat.left, state.led)
        card = equals(state.beaters, state.beaters[0], behind)[-1]
        guarded = card.rank >= QUEEN and len(above(behind, card)) < len(state.legal)
        if state.led is state.trump and guarded and card is state.beaters[0]:
            return  # A lone trump honour is worth more kept.
        if not state.partner_is_winning or above(below(behind, card), state.best):
            yield (card, "Third hand plays high.") if card is state.beaters[0] else card


@rule("Win the trick as cheaply as possible.")
def win_cheaply(state: PlayState) -> Suggestions:
    if not state.partner_has_it and not _partners_honour_will_do(state):
        yield from state.sure_winners[-1:]


RULES = (
    take_the_setting_trick,
    hold_up_against_dummy,
    cover_an_honour,
    capture_an_honour,
    take_it_now,
    take_a_cheap_trick,
    win_in_front_of_dummy,
    split_honours,
    stop_a_cheap_trick,
    second_hand_low,
    unblock,
    overtake,
    finesse_against_dummy,
    win_cheaply,
    third_hand_high,
    leave_it_to_partner,
    follow_low,
)
