"""The themes of card play. Each knows the moment at which its technique comes up, from the robot's own reason."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bridge.model import Card, Seat
from bridge.model.cards import JACK, TEN
from bridge.play import Choice
from bridge.play.heuristics.defender.signalling import has_shown_a_doubleton
from bridge.play.planning.keeping import standing
from bridge.play.planning.steps import Job, Step
from bridge.play.state import PlayState, above, below

_LONG = 5
_EVEN = 0.57
"""A chance up to this is rounded to 55% at most, which a class will take for one finesse."""


class Moment(NamedTuple):
    plain: Sequence[Card]
    """What a player who lacks the technique does."""
    point: str
    needs_all: bool = True
    """Every plain card must fail, and not just some."""
    most: float = 1
    """A better chance than this means that the contract does not hang on the technique."""
    key: Card | None = None
    """The card to teach, if it is not the robot's own."""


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


def _only_job(state: PlayState) -> Step | None:
    """The step that the contract hangs on, if the plan has just one and that is enough."""
    line = standing(state.contract, (state.own, state.dummys), state.play.cards).line
    needed = [step for step in line.steps if step.gain and not step.is_extra]
    return needed[0] if len(needed) == 1 and not line.lacking else None


def _first_job(state: PlayState, choice: Choice, job: Job) -> Step | None:
    """The same, if it is of this kind and declarer's first lead goes to work on it."""
    if state.place != 1 or state.leads_by(state.seat) or state.leads_by(state.seat.partner):
        return None
    step = _only_job(state)
    return step if step and step.job is job and step.suit is choice.card.suit else None


def _finesse(state: PlayState, choice: Choice) -> Moment | None:
    if choice.rule not in ("finesse", "let-it-run") or state.rounds(state.led) or not state.masters(state.legal):
        return None
    tried, step = max(choice.card, state.trick.cards[0], key=lambda card: card.rank), _only_job(state)
    missing, second = above(state.unseen[state.led], tried), state.seat.right.word
    if len(missing) != 1 or not (step and step.suit is state.led and step.gain == 1 and step.chance < _EVEN):
        return None
    point = (
        f"The {state.led.word} must give an extra trick. The {missing[0].pretty} is unlikely to "
        f"fall, but {second} may well have it, and then the {tried.pretty} wins."
    )
    return Moment(state.masters(state.legal), point, most=_EVEN)


def _hold_up(state: PlayState, choice: Choice) -> Moment | None:
    if choice.rule != "hold-up" or not _only_job(state):
        return None
    short, long = state.trick.leader.partner.word, state.trick.leader.word
    point = (
        f"You must lose the lead to set up your tricks. Keep the ace until {short} has no more {state.led.word}: "
        f"then {short}, on getting in, cannot reach {long}'s winners."
    )
    return Moment(state.masters(state.legal), point)


def _entries(state: PlayState, choice: Choice) -> Moment | None:
    if choice.rule != "keep-an-entry" or any(card.rank >= TEN for card in state.legal[1:]):
        return None
    if choice.card in state.beaters:
        return None  # Dummy's small card may hold the trick, and then nothing has to be won in hand.
    step = standing(state.contract, (state.own, state.dummys), state.play.cards).next_lead
    if not (step and step.entry in state.legal and step.entry):
        return None
    point = (
        f"The defenders can hold up in {step.suit.word} until you have no more to lead. "
        f"The {step.entry.pretty} is then the only sure way to dummy's winners, so win this trick in your own hand."
    )
    return Moment([step.entry], point)


def _long_suit(state: PlayState, choice: Choice) -> Moment | None:
    step = _first_job(state, choice, Job.SET_UP)
    if not (step and step.losses and len(state.dummy[step.suit]) >= _LONG):
        return None
    first = state.play.tricks[0]
    if first.winner(state.trump) is state.contract.dummy and state.masters(state.hand[first.cards[0].suit]):
        return None  # Declarer has just wasted an entry, which is no example to set.
    others = [suit for suit in state.side_suits if suit is not step.suit]
    if any(len(state.masters(state.hand[suit] + state.partner[suit])) < step.losses for suit in others):
        return None
    winners = [card for card in state.legal if card.suit is not step.suit and state.is_master(card)]
    plain = [card for card in winners if len(state.partner[card.suit]) > 1]  # Nobody crashes a bare honour.
    point = (
        f"Dummy's small {step.suit.word} will be winners once the defenders have none left, "
        f"which is soonest if the suit breaks {_best_break(state, step)}. "
        "Start on them now, and give up what must be lost while the other suits are still stopped."
    )
    return Moment(plain, f"{point} {_first_round(state, step)}".strip(), needs_all=False)


def _best_break(state: PlayState, step: Step) -> str:
    """The most even one: 3-3 with six cards missing, and 3-2 with five."""
    missing = len(state.unseen[step.suit])
    return f"{missing - missing // 2}-{missing // 2}"


def _first_round(state: PlayState, step: Step) -> str:
    """How to start a long suit of dummy's, where that matters."""
    if step.ducks:
        return "Duck the first round, and keep dummy's top cards as the way to the long ones."
    honours = state.masters(state.partner[step.suit]) if state.seat is state.contract.dummy else ()
    return f"Win the first round with the {honours[0].pretty}, the honour from the short hand first." if honours else ""


def _ruff_in_dummy(state: PlayState, choice: Choice) -> Moment | None:
    step = _first_job(state, choice, Job.RUFF)
    if not (step and step.losses and state.unseen[state.trump]):
        return None
    point = (
        "Another round of trumps would let the defenders take out dummy's last one. "
        f"Give up a {step.suit.word[:-1]} now, keeping the ace, so that dummy can ruff the third round. "
        "A ruff in the short hand is an extra trick."
    )
    return Moment(state.hand[state.trump][:1], point, key=state.hand[step.suit][-1])


def _discard(state: PlayState, choice: Choice) -> Moment | None:
    step, led = _first_job(state, choice, Job.DISCARD), state.play.cards[0].suit
    if not step or not state.unseen[state.trump] or state.masters(state.hand[led] + state.partner[led]):
        return None
    if any(card.rank >= JACK for card in state.hand[led] + state.partner[led]):
        return None  # A guarded honour may stop the suit again, and then there is no hurry.
    point = (
        f"A trump would let the defenders in while there is still a loser in {led.word}. "
        f"So first {step.aim}{step.how}{step.purpose.partition(', before')[0]}, and only then start on the trumps."
    )
    return Moment(state.hand[state.trump], point)


def _safety_play(state: PlayState, choice: Choice) -> Moment | None:
    suit = choice.card.suit
    if choice.rule != "duck" or len(winners := state.masters(state.hand[suit])) < 3:
        return None
    point = (
        f"Playing from the top takes all the {suit.word} only if they break evenly, and dummy has no other entry. "
        "You can afford to lose one, so lose it now: the contract then survives four in one hand."
    )
    return Moment(winners, point)


def _opening_lead(state: PlayState, choice: Choice) -> Moment | None:
    if choice.rule not in ("lead-a-sequence", "lead-a-singleton", "long-suit", "partners-suit"):
        return None
    is_long = state.notrump and len(state.hand[choice.card.suit]) >= _LONG and choice.rule != "long-suit"
    point = f"{'Against notrump, attack in the long suit. ' * is_long}{choice.reason}"
    return Moment([card for card in state.legal if card.suit is not choice.card.suit], point)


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
    "finesse": PlayTheme("The finesse", Seat.S, 8, _finesse, margin=0.3, short=range(1, 2)),
    "hold-up": PlayTheme("The hold-up", Seat.S, 1, _hold_up),
    "entries": PlayTheme("Entries", Seat.S, 1, _entries),
    "long-suit": PlayTheme("Setting up a long suit", Seat.S, 3, _long_suit, short=range(1, 3)),
    "ruff-in-dummy": PlayTheme("A ruff in dummy", Seat.S, 3, _ruff_in_dummy, short=range(1, 2), is_trump_led=True),
    "discard": PlayTheme("A discard before trumps", Seat.S, 2, _discard, short=range(1, 2)),
    "safety-play": PlayTheme("The safety play", Seat.S, 2, _safety_play, margin=0.08, short=range(1, 3)),
    "opening-lead": PlayTheme("The opening lead", Seat.W, 1, _opening_lead, margin=0.05),
    "third-hand": PlayTheme("Third hand", Seat.E, 1, _third_hand),
    "ruff-by-signal": PlayTheme("A ruff by signal", Seat.W, 3, _ruff_by_signal),
}
