"""Declarer following suit to a defender's lead, with the other hand still to play."""

from bridge.model import Card
from bridge.model.cards import JACK, KING, QUEEN, TEN
from bridge.play.heuristics.declarer.combination import Combination
from bridge.play.heuristics.declarer.count import Count, suit_led
from bridge.play.heuristics.declarer.follows import win_in_the_short_hand
from bridge.play.heuristics.following import second_hand_low
from bridge.play.heuristics.rule import Suggestions, rule
from bridge.play.state import PlayState, above, below, equals


def _is_better_kept(cards: Combination, card: Card) -> bool:
    """Whether this is a lone, well-guarded honour opposite a higher one, and so may win a later round."""
    is_lone = len(cards.here) > 2 and card is cards.here[0] and cards.standing(cards.here)[1] > 2
    return is_lone and cards.here[1].rank < 9 and any(other.rank >= QUEEN for other in cards.there)


@rule("A low lead suggests an honour, and there is no discard for the loser: finesse.")
def finesse_against_the_leader(state: PlayState) -> Suggestions:
    cards = suit_led(state)
    has_a_tenace = cards.standing(cards.here)[:2] == [0, 1] and not cards.drops
    if state.notrump or state.best.rank > 5 or not has_a_tenace or len(cards.there) < 2 or state.masters(cards.there):
        return
    count = Count(state)
    others = [count.suits[suit] for suit in state.side_suits if suit is not state.led]
    if not any(other.likely > len(other.there) for other in others):
        yield from equals(state.beaters, cards.here[1], cards.out)[-1:]


@rule("In a suit contract, take a sure trick at once: the next round may be ruffed.")
def go_up(state: PlayState) -> Suggestions:
    if not state.notrump and state.led is not state.trump and not state.masters(state.partner[state.led]):
        yield from state.sure_winners[-1:]


@rule("There are enough winners for the contract, so take no risk with this trick.")
def win_and_cash_out(state: PlayState) -> Suggestions:
    if not state.masters(state.partner[state.led]) and Count(state).winners >= state.need:
        for card in state.sure_winners[-1:]:
            yield card if state.need <= state.tricks_left else (card, "Win now, with more winners waiting to be taken.")


@rule("Their honour is led: take it.")
def capture_an_honour(state: PlayState) -> Suggestions:
    yield from (choice.card for choice in cover(state) if state.stands_up(choice.card))


@rule("Cover, to make them spend a higher card.")
def cover(state: PlayState) -> Suggestions:
    if not state.beaters or state.best.rank < TEN:
        return
    cards, card = suit_led(state), state.beaters[-1]
    opposite = above(cards.there, state.best)
    if (opposite and len(cards.there) == 1) or (card.rank < KING and _is_better_kept(cards, card)):
        return
    if not state.masters(opposite):
        if not opposite or card.rank < opposite[-1].rank or len(cards.here) <= len(cards.there):
            yield card
    elif len(equals(cards.ours, card, cards.out)) > 1 and not state.is_master(card):
        yield card


@rule("Win now: nothing is gained by letting the lead run round.")
def win_second_in_hand(state: PlayState) -> Suggestions:
    cards = suit_led(state)
    if not state.sure_winners or above(state.masters(cards.there), state.best):
        return
    no_loser = cards.runs or (len(cards.there) <= cards.tops and bool(state.partner[state.trump]))
    helpers = [card for card in above(cards.ours, state.best) if len(above(cards.out, card)) == 1]
    runs_round = cards.standing(cards.there)[0] == 2 and cards.there[0].rank >= TEN
    may_duck = state.notrump and cards.tops == 1 and len(cards.here) > 2 and not state.rounds(state.led)
    if no_loser or not (helpers or runs_round or may_duck):
        yield state.sure_winners[-1]


@rule("Try the honour: it wins if the lead was away from the higher one.")
def try_the_honour(state: PlayState) -> Suggestions:
    cards = suit_led(state)
    tries = [card for card in state.beaters if len(above(cards.out, card)) == 1 and card.rank >= TEN]
    would_crash = len(cards.there) == 1 and cards.standing(cards.there)[0] < 2
    if not tries or cards.runs or would_crash or _is_better_kept(cards, tries[0]):
        return
    if _is_now_or_never(cards, tries[0], state):
        yield tries[-1]


def _is_now_or_never(cards: Combination, honour: Card, state: PlayState) -> bool:
    """Whether the honour has no better chance later, as with the queen from Qx opposite Axx at notrump."""
    has_an_equal = len(equals(cards.ours, honour, cards.out)) > 1
    if _has_guarded_honour_there(cards, state):  # Playing low may win a trick with that one.
        return has_an_equal and len(cards.here) <= 2
    if has_an_equal:
        return True
    if len(cards.here) == 2 and state.notrump:
        is_unsupported = cards.standing(cards.here)[1] > 2  # Its companion is too low to force a high card.
        return cards.tops > 0 or is_unsupported
    is_poorly_guarded = len(cards.here) < 4 and cards.here[-1].rank < 8  # Neither length nor spots will set it up.
    return cards.tops > 0 and is_poorly_guarded


def _has_guarded_honour_there(cards: Combination, state: PlayState) -> bool:
    return len(cards.there) > 1 and any(card.rank >= TEN and not state.is_master(card) for card in cards.there)


@rule("Put in a middle card, to force an honour from the next hand.")
def force_an_honour(state: PlayState) -> Suggestions:
    cards = suit_led(state)
    rival = max((state.best, *cards.there), key=lambda card: card.rank)
    spare = tuple(card for card in above(state.beaters, rival) if not state.is_master(card))
    is_lone_honour = len(cards.here) > 2 and cards.here[0] in spare
    is_in_a_tenace = bool(state.sure_winners) and len(spare) > 1 and cards.standing(spare)[0] == 1
    if (is_lone_honour or is_in_a_tenace) and not cards.touch(spare):
        spare = spare[1:]
    if spare:
        card = cards.middle_card(spare)
        if above(below(cards.out, card), rival) and (rival.rank < 9 or cards.touch(cards.here)):
            yield card
        elif rival is state.best and rival.rank >= 8:
            yield spare[-1]


@rule("With only the top card opposite, play the honour now: it may hold, or force a higher one.")
def honour_now(state: PlayState) -> Suggestions:
    cards = suit_led(state)
    first, second = cards.standing(cards.there)[:2]
    if cards.tops == 1 and len(cards.there) > 1 and first == 0 and second > 2:
        top = equals(state.beaters, cards.here[0], cards.out)
        if top and top[0].rank >= JACK and (len(cards.here) == 2 or len(top) > 1):
            yield top[-1]


RULES = (
    win_in_the_short_hand,
    finesse_against_the_leader,
    go_up,
    win_and_cash_out,
    capture_an_honour,
    cover,
    win_second_in_hand,
    try_the_honour,
    force_an_honour,
    honour_now,
    second_hand_low,
)
