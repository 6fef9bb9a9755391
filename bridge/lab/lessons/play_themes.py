"""The themes of card play. Each knows the moment at which its technique comes up, and what a plan that uses it is."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bridge.model import Card, Seat, Strain
from bridge.model.cards import JACK, TEN
from bridge.play import Choice
from bridge.play.bits import card_of, highest
from bridge.play.english import counted
from bridge.play.heuristics.defender.signalling import has_shown_a_doubleton
from bridge.play.planning.holding import LONG
from bridge.play.planning.position import Position
from bridge.play.planning.sight import Sight
from bridge.play.planning.steps import Job
from bridge.play.state import PlayState, above, below

_EVEN = 0.57
"""A chance up to this is rounded to 55% at most, which a class will take for one finesse."""
_FAIR = 0.23
"""And from here it is rounded to one in four."""


class Moment(NamedTuple):
    plain: Sequence[Card]
    """What a player who lacks the technique does."""
    point: str
    needs_all: bool = True
    """Every plain card must fail, and not just some."""
    most: float = 1
    """A better chance than this means that the contract does not hang on the technique."""
    least: float = 0
    """With a worse one, even the right card looks like a guess."""
    key: Card | None = None
    """The card to teach, if it is not the robot's own."""
    first_step: tuple[Job, Strain] | None = None
    """How declarer's own plan must begin. A plan takes time, so it is made only for a deal that passes the rest."""


class PlayTheme(NamedTuple):
    title: str
    student: Seat
    """With South as declarer."""
    tricks: int
    """It comes up within so many."""
    moment: Callable[[PlayState, Choice], Moment | None]
    margin: float = 0.15
    """How much likelier than the plain card the technique must be, for a class to see the point."""
    short: range = range(-13, 14)
    """The tricks that declarer's count is short by. It is quick to find, and so saves playing hopeless deals."""
    is_trump_led: bool = False
    """After any other opening lead, declarer can usually afford a round of trumps, and there is no problem."""
    is_late: bool = False
    """Declarer plays by a plan until the moment comes. Otherwise the rules of thumb will do."""
    is_led_to: bool = False
    """Declarer's first lead is a low card to dummy's long suit."""


def position_of(state: PlayState) -> Position:
    """As this trick began."""
    return Position.of(state.history[len(state.play.tricks) * 4], (state.own, state.dummys))


def dummys_suit(state: PlayState) -> Strain:
    return max(state.side_suits, key=lambda suit: len(state.dummy[suit]))


def _from_dummy(state: PlayState) -> Sight:
    return position_of(state).sight(state.contract.dummy)


def _is_first_lead(state: PlayState) -> bool:
    return state.place == 1 and not state.leads_by(state.seat) and not state.leads_by(state.seat.partner)


def _finesse(state: PlayState, choice: Choice) -> Moment | None:
    if choice.rule not in ("finesse", "let-it-run") or state.rounds(state.led) or not state.masters(state.legal):
        return None
    tried = max(choice.card, state.trick.cards[0], key=lambda card: card.rank)
    missing, second = above(state.unseen[state.led], tried), state.seat.right.word
    if len(missing) != 1 or state.led is state.trump or position_of(state).shortfall != 1:
        return None
    point = (
        f"The {state.led.word} must give an extra trick. The {missing[0].pretty} is unlikely to "
        f"fall, but {second} may well have it, and then the {tried.pretty} wins."
    )
    return Moment(state.masters(state.legal), point, most=_EVEN)


def _hold_up(state: PlayState, choice: Choice) -> Moment | None:
    if choice.rule != "hold-up":
        return None
    position = position_of(state)
    suit = next((suit for suit in state.side_suits if _gain_by_force(position, suit) >= position.shortfall), None)
    if suit is None:
        return None
    short, long = state.trick.leader.partner.word, state.trick.leader.word
    point = (
        f"The {suit.word} will give the rest, but you must lose the lead to the {state.unseen[suit][0].pretty}. "
        f"Keep your ace until {short} has no more {state.led.word}: if {short} is the one who gets in, "
        f"{long}'s winners cannot be reached."
    )
    return Moment(state.masters(state.legal), point, first_step=(Job.SET_UP, suit))


def _gain_by_force(position: Position, suit: Strain) -> int:
    """The tricks that a suit gives once its ace is forced out, with an even break: four for KQJT2. Otherwise 0."""
    cards = position.suits[suit]
    return cards.with_an_even_break if not cards.tops and cards.with_an_even_break == cards.length - 1 else 0


def _entries(state: PlayState, choice: Choice) -> Moment | None:
    if state.place != 2 or any(card.rank >= TEN for card in state.legal[1:]):
        return None
    position, suit, entries = position_of(state), dummys_suit(state), state.masters(state.legal)
    if state.legal[-1] in state.beaters or not state.masters(state.partner[state.led]) or len(entries) != 1:
        return None  # If dummy's small card may hold the trick, nothing has to be won in hand.
    if _gain_by_force(position, suit) < position.shortfall:
        return None
    point = (
        f"The {suit.word} will give the rest, but the defenders can hold up the ace until you have no more to lead. "
        f"The {entries[0].pretty} is then the only sure way to dummy's winners, so win this trick in your own hand."
    )
    return Moment(entries, point, key=state.legal[-1], first_step=(Job.SET_UP, suit))


def _long_suit(state: PlayState, choice: Choice) -> Moment | None:
    suit, position = dummys_suit(state), position_of(state)
    cards = position.sight(state.seat).suits[suit]
    losses = cards.length - cards.with_an_even_break
    if not (_is_first_lead(state) and losses and cards.length >= LONG and cards.here):
        return None
    if not 0 < position.shortfall <= cards.with_an_even_break - cards.sure:
        return None
    first = state.play.tricks[0]
    if first.winner(state.trump) is state.contract.dummy and state.masters(state.partner[first.cards[0].suit]):
        return None  # Declarer has just wasted an entry, which is no example to set.
    if any(position.suits[other].tops < losses for other in state.side_suits if other is not suit):
        return None
    winners = [card for card in state.legal if card.suit is not suit and state.is_master(card)]
    plain = [card for card in winners if len(state.partner[card.suit]) > 1]  # Nobody crashes a bare honour.
    ducks = not _from_dummy(state).can_be_reached(but=suit)
    key = card_of(suit, (cards.ducking if ducks else cards.plainly).led)
    point = (
        f"Dummy's small {suit.word} will be winners once the defenders have none left. Start on them now, and give "
        f"up {counted(losses, 'trick')} while the other suits are still stopped. {_first_round(state, suit, ducks)}"
    )
    return Moment(plain, point.strip(), needs_all=False, key=key, first_step=(Job.SET_UP, suit))


def _first_round(state: PlayState, suit: Strain, ducks: bool) -> str:
    """How to start a long suit of dummy's, where that matters."""
    if ducks:
        return "Duck the first round, and keep dummy's top cards as the way to the long ones."
    honours = state.masters(state.partner[suit]) if state.seat is state.contract.dummy else ()
    return f"Win the first round with the {honours[0].pretty}, so that the suit is not blocked." if honours else ""


def _ruff_in_dummy(state: PlayState, choice: Choice) -> Moment | None:
    suit = min(state.side_suits, key=lambda suit: len(state.dummy[suit]))
    if not (_is_first_lead(state) and state.unseen[state.trump]) or position_of(state).shortfall != 1:
        return None
    point = (
        "Another round of trumps would let the defenders take out dummy's last one. "
        f"Give up a {suit.word[:-1]} now, keeping the ace, so that dummy can ruff the third round. "
        "A ruff in the short hand is an extra trick."
    )
    return Moment(state.hand[state.trump][:1], point, key=state.hand[suit][-1], first_step=(Job.RUFF, suit))


def _discard(state: PlayState, choice: Choice) -> Moment | None:
    led, position = state.play.cards[0].suit, position_of(state)
    if not _is_first_lead(state) or led is state.trump or position.shortfall != 1:
        return None
    if any(card.rank >= JACK for card in state.hand[led] + state.partner[led]):
        return None  # A guarded honour may stop the suit again, and then there is no hurry.
    suit = next((suit for suit in state.side_suits if position.sure[suit] > position.suits[suit].held > 0), None)
    if suit is None:
        return None
    cards = position.suits[suit]
    honour = highest(cards.here & cards.masters)
    first = f", winning the first with the {card_of(suit, honour).pretty}" if honour else ""
    point = (
        f"A trump would let the defenders in to cash their {led.word}. So first play {cards.held + 1} rounds of "
        f"{suit.word}{first}, and throw a {led.word[:-1]} from your hand. Only then start on the trumps."
    )
    key = card_of(suit, position.sight(state.seat).suits[suit].cashing.led)
    return Moment(state.hand[state.trump], point, key=key, first_step=(Job.DISCARD, suit))


def _safety_play(state: PlayState, choice: Choice) -> Moment | None:
    if state.place != 3 or state.seat is not state.contract.dummy or state.legal[-1] in state.beaters:
        return None
    suit, winners = state.led, state.masters(state.hand[state.led])
    if len(winners) < 3 or position_of(state).shortfall > len(state.legal) - len(winners) - 1:
        return None
    point = (
        f"Playing from the top takes all the {suit.word} only if they break evenly, and dummy has no other entry. "
        "You can afford to lose one, so lose it now: the contract then survives four in one hand."
    )
    return Moment(winners, point, key=state.legal[-1], first_step=(Job.SET_UP, suit))


def _opening_lead(state: PlayState, choice: Choice) -> Moment | None:
    if choice.rule not in ("lead-a-sequence", "lead-a-singleton", "long-suit", "partners-suit"):
        return None
    is_long = state.notrump and len(state.hand[choice.card.suit]) >= LONG and choice.rule != "long-suit"
    point = f"{'Against notrump, attack in the long suit. ' * is_long}{choice.reason}"
    return Moment([card for card in state.legal if card.suit is not choice.card.suit], point, least=_FAIR)


def _third_hand(state: PlayState, choice: Choice) -> Moment | None:
    if choice.rule != "third-hand-high" or choice.card.rank < JACK or state.legal[-1].rank >= JACK:
        return None
    if state.best.rank >= TEN:
        return None  # To beat an honour is to cover it, which is another lesson.
    point = f"{choice.reason} Partner has led low from an honour, and a low card would give declarer a cheap trick."
    return Moment(below(state.legal, choice.card), point)


def _ruff_by_signal(state: PlayState, choice: Choice) -> Moment | None:
    suit = choice.card.suit
    if choice.rule != "give-a-ruff" or not has_shown_a_doubleton(state, suit):
        return None
    first, second = (card for seat, card in state.play.turns() if seat is state.seat.partner and card.suit is suit)
    point = (
        f"Partner played the {first.pretty} and then the {second.pretty}, which shows a doubleton. "
        f"Lead a third {suit.word[:-1]} for partner to ruff, before declarer draws trumps."
    )
    return Moment([card for card in state.legal if card.suit is not suit and not state.is_master(card)], point)


PLAY_THEMES = {
    "finesse": PlayTheme("The finesse", Seat.S, 8, _finesse, margin=0.3, short=range(1, 2), is_late=True),
    "hold-up": PlayTheme("The hold-up", Seat.S, 1, _hold_up),
    "entries": PlayTheme("Entries", Seat.S, 1, _entries),
    "long-suit": PlayTheme("Setting up a long suit", Seat.S, 3, _long_suit, short=range(1, 3)),
    "ruff-in-dummy": PlayTheme("A ruff in dummy", Seat.S, 3, _ruff_in_dummy, short=range(1, 2), is_trump_led=True),
    "discard": PlayTheme("A discard before trumps", Seat.S, 2, _discard, short=range(1, 2)),
    "safety-play": PlayTheme(
        "The safety play", Seat.S, 2, _safety_play, margin=0.11, short=range(1, 3), is_led_to=True
    ),
    "opening-lead": PlayTheme("The opening lead", Seat.W, 1, _opening_lead, margin=0.1),
    "third-hand": PlayTheme("Third hand", Seat.E, 1, _third_hand),
    "ruff-by-signal": PlayTheme("A ruff by signal", Seat.W, 3, _ruff_by_signal),
}
