"""A defender following suit."""

from bridge.model import SUITS
from bridge.model.cards import ACE, JACK, KING, QUEEN, TEN
from bridge.play.sight import Sight, above, below, equals
from bridge.play.thumb.following import follow_low, leave_it_to_partner, second_hand_low
from bridge.play.thumb.rule import Suggestions, rule


@rule("Take the setting trick.")
def take_the_setting_trick(sight: Sight) -> Suggestions:
    if sight.need == 1 and not sight.partner_has_it:
        yield from sight.sure_winners[-1:]


@rule("Hold up the ace until declarer is out of {suit}: dummy has no other entry.")
def hold_up_against_dummy(sight: Sight) -> Suggestions:
    suit = sight.led
    if sight.notrump and sight.trick.leader.side is not sight.seat.side and len(sight.legal) > 1:
        entries = any(card.rank >= KING for other in SUITS if other is not suit for card in sight.dummy[other])
        strong = sum(card.rank >= TEN for card in sight.dummy[suit]) > 0 and len(sight.dummy[suit]) > 3
        lone_ace = sight.legal[0].rank == ACE and len(sight.beaters) == 1 and sight.legal[1].rank < 9
        if lone_ace and strong and not entries and not sight.rounds(suit):
            yield sight.legal[-1]


@rule("An honour is led: take it, since a high card can have no better use.")
def capture_an_honour(sight: Sight) -> Suggestions:
    led = sight.best
    if sight.place == 2 and sight.sure_winners and led.rank >= TEN:
        would_win = not above(sight.unseen[sight.led], led)
        if led.rank > TEN or len(sight.beaters) > 1 or would_win:
            yield sight.sure_winners[-1]


@rule("Cover an honour with an honour, to promote a lower card for the defence.")
def cover_an_honour(sight: Sight) -> Suggestions:
    led = sight.best
    if sight.place != 2 or not sight.beaters or led.rank < TEN:
        return
    cover, dummy = sight.beaters[-1], sight.dummy[sight.led]
    if sight.sure_winners:
        if len(sight.beaters) > 1 and not sight.holds_up(cover) and cover.rank > led.rank + 1:
            yield cover
        return
    if sight.trick.leader is sight.contract.dummy:
        from_sequence = bool(equals(dummy, led, sight.unseen[sight.led] + sight.legal))
        if from_sequence and len(sight.legal) > 2 and len(sight.beaters) < 2:
            return
    elif above(dummy, cover) and len(dummy) < len(sight.legal) and len(sight.beaters) < 2:
        return  # Dummy's higher honour will fall first.
    if led.rank > TEN or len(sight.beaters) > 1 or len(sight.legal) == 2:
        yield cover


@rule("Take the winner now: it may be ruffed or stranded later.")
def take_it_now(sight: Sight) -> Suggestions:
    if sight.place != 2 or not sight.sure_winners:
        return
    suit, dummy = sight.led, sight.dummy[sight.led]
    last_in_dummy = len(dummy) == (sight.trick.leader is not sight.contract.dummy)
    sets_up_dummy = len(dummy) > 2 and dummy[1].rank >= QUEEN and sight.sees(sight.seat.left)
    may_vanish = suit is not sight.trump and (last_in_dummy or sight.rounds(suit) or sets_up_dummy)
    if (may_vanish and not sight.notrump) or len(sight.masters(sight.legal)) > 1:
        yield sight.sure_winners[-1]


@rule("This card wins the trick now, and may not later, so take it.")
def take_a_cheap_trick(sight: Sight) -> Suggestions:
    if sight.place != 2 or not sight.sure_winners or sight.is_master(card := sight.sure_winners[-1]):
        return
    dummy = sight.dummy[sight.led]
    sits_under_an_honour = sight.sees(sight.seat.left) and len(dummy) > 1 and dummy[0].rank >= JACK > dummy[1].rank
    can_wait = sight.notrump and len(sight.legal) > 2 and card is sight.legal[0] and not sight.rounds(sight.led)
    if not (sits_under_an_honour and can_wait):
        yield card


@rule("Win the trick: partner cannot beat dummy, so playing low would give it away.")
def win_in_front_of_dummy(sight: Sight) -> Suggestions:
    if sight.place == 2 and sight.sees(sight.seat.left) and sight.sure_winners:
        top = max((sight.best, *sight.dummy[sight.led]), key=lambda card: card.rank)
        last_chance = len(sight.legal) == 2 and len(sight.dummy[sight.led]) < 5
        if not above(sight.unseen[sight.led], top) and (last_chance or not sight.notrump or sight.rounds(sight.led)):
            yield sight.sure_winners[-1]


@rule("Put in a higher card that can be spared, rather than let a low one win.")
def stop_a_cheap_trick(sight: Sight) -> Suggestions:
    if sight.place != 2 or len(sight.beaters) < 2:
        return
    behind = sight.dummy[sight.led] if sight.sees(sight.seat.left) else ()
    cheap = max((sight.best, *below(behind, sight.beaters[1])), key=lambda card: card.rank)
    partner_may_beat = len(above(sight.unseen[sight.led], cheap))
    wanted = partner_may_beat < 2 or (cheap is sight.best and cheap.rank >= (6 if behind else 8))
    if wanted and not sight.is_master(sight.legal[0]) and sight.legal[-1].rank < cheap.rank:
        yield from above(sight.beaters[1:], cheap)[-1:]


@rule("Split touching high cards, so that a lower one cannot win the trick.")
def split_honours(sight: Sight) -> Suggestions:
    if sight.place != 2 or len(sight.beaters) < 2:
        return
    behind = sight.may_hold(sight.seat.left, sight.led)
    run = equals(sight.beaters, sight.beaters[0], sight.theirs[sight.led])
    can_spare_one = len(run) > 2 or (len(run) == 2 and (len(above(behind, run[0])) <= 1 or run[0].rank <= JACK))
    lower_may_win = above(below(behind, run[-1]), sight.best) or not above(sight.unseen[sight.led], sight.best)
    if can_spare_one and lower_may_win and run[-1].rank >= 8:
        yield run[-1]


@rule("Unblock the doubleton honour, so that partner's suit can run.")
def unblock(sight: Sight) -> Suggestions:
    if sight.notrump and sight.place == 3 and len(sight.legal) == 2 and sight.partner_is_winning:
        top = sight.legal[0]
        dummy_gains = any(card.rank >= TEN for card in sight.dummy[sight.led]) or len(sight.dummy[sight.led]) > 3
        may_block = bool(sight.beaters) or not sight.rounds(sight.led)
        if sight.best.rank >= TEN and top.rank >= JACK and may_block and not dummy_gains:
            yield top


@rule("Overtake partner's card, to go on with the suit from this side.")
def overtake(sight: Sight) -> Suggestions:
    if sight.notrump and sight.place == 3 and sight.partner_has_it and len(sight.legal) > 2:
        winners = sight.masters(sight.beaters)
        if len(winners) >= max(2, len(sight.theirs[sight.led]) - 1):
            yield winners[-1]


def _partners_honour_will_do(sight: Sight) -> bool:
    """Whether partner has led an honour that there is no point in overtaking."""
    if not sight.partner_is_winning or sight.best.rank < TEN:
        return False
    behind = above(sight.may_hold(sight.seat.left, sight.led), sight.best)
    if sight.sure_winners and sight.best.rank == TEN and behind:
        return False
    if sight.sees(sight.seat.left):
        return not behind or not sight.sure_winners
    over_dummy = above(sight.dummy[sight.led], sight.best)
    return (
        not sight.beaters
        or (bool(over_dummy) and len(sight.masters(sight.beaters)) < 2)
        or not below(behind, sight.beaters[0])
    )


@rule("Keep the top honour over dummy's, and play the next one.")
def finesse_against_dummy(sight: Sight) -> Suggestions:
    if sight.place == 3 and sight.seat.right is sight.contract.dummy and len(sight.beaters) > 1:
        top, second = sight.beaters[:2]
        trapped = above(below(sight.dummy[sight.led], top), second)
        threats = len(above(sight.unseen[sight.led], second))
        worth_keeping = not threats or not sight.sure_winners or (sight.notrump and threats == 1)
        if trapped and second.rank >= 9 and worth_keeping and not _partners_honour_will_do(sight):
            yield equals(sight.beaters, second, sight.unseen[sight.led])[-1]


@rule("Third hand plays high, with the lowest of equal cards.")
def third_hand_high(sight: Sight) -> Suggestions:
    if sight.place == 3 and sight.beaters and not sight.partner_has_it and not _partners_honour_will_do(sight):
        behind = sight.may_hold(sight.seat.left, sight.led)
        card = equals(sight.beaters, sight.beaters[0], behind)[-1]
        guarded = card.rank >= QUEEN and len(above(behind, card)) < len(sight.legal)
        if sight.led is sight.trump and guarded and card is sight.beaters[0]:
            return  # A lone trump honour is worth more kept.
        if not sight.partner_is_winning or above(below(behind, card), sight.best):
            yield card


def _is_signalling(sight: Sight) -> bool:
    return sight.place == 3 and sight.led is not sight.trump and not sight.rounds(sight.led)


@rule("A high spot card encourages partner to go on with {suit}.")
def encourage(sight: Sight) -> Suggestions:
    if _is_signalling(sight):
        cards = sight.legal
        wants_ruff = len(cards) == 2 and sight.hand[sight.trump] and sight.trick.cards[0].rank >= KING
        if cards[0].rank >= QUEEN or wants_ruff:
            spare = [card for card in cards[0 if wants_ruff else 1 :] if card.rank < 9 and card not in sight.beaters]
            yield from spare[:1] if len(spare) > 1 else ()


@rule("The lowest card tells partner that there is no help here in {suit}.")
def discourage(sight: Sight) -> Suggestions:
    if _is_signalling(sight) and sight.legal[0].rank < JACK:
        yield sight.legal[-1]


@rule("Win the trick as cheaply as possible.")
def win_cheaply(sight: Sight) -> Suggestions:
    if not sight.partner_has_it and not _partners_honour_will_do(sight):
        yield from sight.sure_winners[-1:]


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
    encourage,
    discourage,
    leave_it_to_partner,
    follow_low,
)
