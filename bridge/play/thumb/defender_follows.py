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
        lone_ace = sight.legal[0].rank == ACE and len(sight.beaters) == 1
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
    may_vanish = suit is not sight.trump and (last_in_dummy or sight.rounds(suit)) and not sight.notrump
    if may_vanish or len(sight.masters(sight.legal)) > 1:
        yield sight.sure_winners[-1]


@rule("Win with a card that dummy cannot beat, rather than let a lower one take the trick.")
def win_in_front_of_dummy(sight: Sight) -> Suggestions:
    if sight.place == 2 and sight.sees(sight.seat.left) and sight.sure_winners:
        card = sight.sure_winners[-1]
        top = max((sight.best, *sight.dummy[sight.led]), key=lambda card: card.rank)
        if not above(sight.unseen[sight.led], top) and (len(sight.legal) == 2 or not sight.is_master(card)):
            yield card


@rule("Split touching honours, so that declarer cannot win the trick cheaply.")
def split_honours(sight: Sight) -> Suggestions:
    if sight.place == 2 and len(sight.beaters) > 1:
        behind = sight.may_hold(sight.seat.left, sight.led)
        run = equals(sight.beaters, sight.beaters[0], sight.theirs[sight.led])
        worth_it = len(run) > 2 or (len(run) == 2 and len(above(behind, run[0])) <= 1)
        if worth_it and run[-1].rank >= 9 and above(below(behind, run[-1]), sight.best):
            yield run[-1]


@rule("Unblock the doubleton honour, so that partner's suit can run.")
def unblock(sight: Sight) -> Suggestions:
    if sight.notrump and sight.place == 3 and len(sight.legal) == 2 and sight.partner_is_winning:
        top = sight.legal[0]
        dummy_gains = any(card.rank >= TEN for card in sight.dummy[sight.led]) or len(sight.dummy[sight.led]) > 3
        if sight.best.rank >= TEN and top.rank >= JACK and not dummy_gains:
            yield top


@rule("Overtake partner's card, to go on with the suit from this side.")
def overtake(sight: Sight) -> Suggestions:
    if sight.notrump and sight.place == 3 and sight.partner_has_it and len(sight.legal) > 2:
        winners = sight.masters(sight.beaters)
        if len(winners) >= max(1, len(sight.theirs[sight.led]) - 1):
            yield winners[-1]


def _partners_honour_will_do(sight: Sight) -> bool:
    """Whether partner has led an honour that there is no point in overtaking."""
    if not sight.partner_is_winning or sight.best.rank < TEN:
        return False
    behind = above(sight.may_hold(sight.seat.left, sight.led), sight.best)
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
        worth_keeping = sight.notrump or top.rank < ACE or not above(sight.unseen[sight.led], second)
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
    win_in_front_of_dummy,
    split_honours,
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
