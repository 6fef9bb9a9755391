"""Declarer following suit, from either hand."""

from bridge.model import Card
from bridge.model.cards import ACE, JACK, TEN
from bridge.play.sight import Cards, Sight, above, below, equals, merged
from bridge.play.thumb.following import follow_low, leave_it_to_partner, second_hand_low
from bridge.play.thumb.plan import Combination, Plan
from bridge.play.thumb.rule import Suggestions, rule


def _cards(sight: Sight) -> Combination:
    return Combination(sight.legal, sight.partner[sight.led], sight.unseen[sight.led])


@rule("Hold up the only stopper, until one defender has no more {suit} to lead.")
def hold_up(sight: Sight) -> Suggestions:
    cards = _cards(sight)
    if not sight.notrump or sight.place != 4 or sight.partner_is_winning or len(sight.beaters) != 1:
        return
    plan = Plan(sight)
    only_stopper = sight.beaters[0].rank == ACE and len(cards.here) > 1 and cards.ours[1].rank < TEN
    other_suits_held = all(plan.suits[suit].likely >= 1 for suit in sight.side_suits)
    rule_of_seven = len(cards.ours) + 1 + 3 * sight.rounds(sight.led) < 7
    if only_stopper and rule_of_seven and other_suits_held and plan.winners < sight.need:
        yield sight.legal[-1]


@rule("Win in the short hand first, so as not to block the suit.")
def win_in_the_short_hand(sight: Sight) -> Suggestions:
    cards = _cards(sight)
    if (
        sight.place == 4
        or sight.partner_has_it
        or not sight.sure_winners
        or len(cards.here) > len(cards.there) - (sight.place == 2)
    ):
        return
    if cards.tops > 1 and len(sight.masters(cards.here)) >= len(cards.here) - 1 and not cards.has_finesse:
        yield sight.sure_winners[0]


@rule("Win now: nothing is gained by letting the lead run round.")
def win_second_in_hand(sight: Sight) -> Suggestions:
    cards = _cards(sight)
    if sight.place != 2 or not sight.sure_winners or above(sight.masters(cards.there), sight.best):
        return
    no_loser = cards.runs or (len(cards.there) <= cards.tops and bool(sight.partner[sight.trump]))
    helpers = [card for card in above(cards.ours, sight.best) if len(above(cards.out, card)) == 1]
    runs_round = bool(cards.there) and len(above(cards.out, cards.there[0])) == 2 and cards.there[0].rank >= TEN
    may_duck = sight.notrump and cards.tops == 1 and len(cards.here) > 2
    if no_loser or not (helpers or runs_round or may_duck):
        yield sight.sure_winners[-1]


@rule("Their honour is led: take it.")
def capture_an_honour(sight: Sight) -> Suggestions:
    yield from filter(sight.holds_up, cover.suggest(sight))


@rule("Cover, to make them spend a higher card.")
def cover(sight: Sight) -> Suggestions:
    cards = _cards(sight)
    if sight.place != 2 or not sight.beaters:
        return
    card = sight.beaters[-1]
    opposite = above(cards.there, sight.best)
    if sight.best.rank >= TEN and not sight.masters(opposite):
        if not opposite or card.rank < opposite[-1].rank or len(cards.here) <= len(cards.there):
            yield card
    elif sight.best.rank >= TEN and len(equals(cards.ours, card, cards.out)) > 1 and not sight.is_master(card):
        yield card


@rule("Try the honour: it wins if the lead was away from the higher one.")
def try_the_honour(sight: Sight) -> Suggestions:
    cards = _cards(sight)
    tries = [card for card in sight.beaters if len(above(cards.out, card)) == 1]
    if sight.place != 2 or not tries or cards.runs:
        return
    run = equals(cards.ours, tries[0], cards.out)
    if any(card.rank >= TEN for card in cards.there if len(cards.there) > 1 and not sight.is_master(card)):
        if len(run) > 1 and len(cards.here) <= len(cards.there):
            yield tries[-1]
    elif len(run) > 1 or cards.tops or (len(cards.here) == 2 and sight.notrump):
        yield tries[-1]


@rule("Put in a middle card, to force an honour from the next hand.")
def force_an_honour(sight: Sight) -> Suggestions:
    cards = _cards(sight)
    if sight.place == 2 and sight.beaters:
        card = _middle_card(sight, sight.beaters)
        rival = max((sight.best, *cards.there), key=lambda card: card.rank)
        if above(below(cards.out, card), rival) and (rival.rank < 9 or cards.touch(cards.here)):
            yield card
        elif rival is sight.best and rival.rank >= 8:
            yield sight.beaters[-1]


def _middle_card(sight: Sight, cards: Cards) -> Card:
    """The lowest equal of the best card; but from king-jack or queen-ten, the lower honour."""
    out = sight.unseen[sight.led]
    top = equals(cards, cards[0], out)
    rest = cards[len(top) :]
    if len(top) == 1 and rest and rest[0].rank >= TEN and len(above(out, rest[0])) == len(above(out, top[0])) + 1 > 1:
        return equals(rest, rest[0], out)[-1]
    return top[-1]


@rule("Overtake, to be in the hand that has the rest of the suit.")
def overtake(sight: Sight) -> Suggestions:
    cards = _cards(sight)
    runs = len(sight.masters(cards.here)) >= min(len(cards.here), len(cards.out) + 1)
    if sight.place == 3 and sight.partner_has_it and not cards.there and runs:
        yield from sight.sure_winners[-1:]


@rule("Throw the high card under the winner, so as not to block the suit.")
def unblock(sight: Sight) -> Suggestions:
    cards = _cards(sight)
    if sight.partner_has_it and len(cards.here) <= len(cards.there) and sight.best.suit is sight.led:
        spare = below(cards.here, sight.best)
        if spare and len(sight.masters(cards.there)) >= min(len(cards.there), len(cards.out)):
            yield spare[0]


def _as_led(sight: Sight) -> Combination | None:
    """The suit as it stood when the other hand led it, if a finesse is still open to the third hand."""
    if sight.place != 3 or sight.partner_has_it or sight.trick.cards[1].suit is not sight.led:
        return None
    led, second = sight.trick.cards
    return Combination(
        sight.legal, merged(sight.partner[sight.led], (led,)), merged(sight.unseen[sight.led], (second,))
    )


@rule("Let the card run: it wins if the missing honour lies in front.")
def let_it_run(sight: Sight) -> Suggestions:
    cards = _as_led(sight)
    if cards and sight.partner_is_winning and not cards.drops:
        higher = len(above(cards.out, sight.best))
        if higher == 1 or (higher == 2 and sight.best.rank >= TEN and cards.tops < 2):
            run = equals(sight.beaters, sight.best, cards.out)
            yield run[-1] if len(cards.there) == 1 and len(run) > 1 else sight.legal[-1]


@rule("Finesse: this card gains if the missing honour lies in front of it.")
def finesse(sight: Sight) -> Suggestions:
    cards = _as_led(sight)
    if cards is None or sight.trick.cards[1].rank >= cards.out[0].rank:
        return
    card = cards.finesse_card(sight.legal)
    if card is None or card not in sight.beaters or sight.holds_up(card):
        return
    if not sight.sure_winners and not cards.touch(sight.legal):
        yield _middle_card(sight, sight.beaters)
    elif len(sight.sure_winners) == 1 and (sight.partner[sight.led] or not sight.partner[sight.trump]):
        yield card


@rule("Duck a round, and keep the top card as an entry to the long suit.")
def duck(sight: Sight) -> Suggestions:
    cards = _cards(sight)
    long_suit = cards.tops == 1 and len(cards.here) > 3 and len(cards.out) > 2 and cards.there
    if sight.place == 3 and sight.notrump and long_suit and sight.sure_winners and sight.best.rank < JACK:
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
    capture_an_honour,
    cover,
    win_second_in_hand,
    try_the_honour,
    force_an_honour,
    second_hand_low,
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
