"""The themes of card play. Each knows the moment at which its technique comes up, from the robot's own reason."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bridge.model import Card, Seat
from bridge.model.cards import JACK
from bridge.play import Choice
from bridge.play.english import counted
from bridge.play.heuristics.defender.signalling import has_shown_a_doubleton
from bridge.play.planning.keeping import standing
from bridge.play.planning.steps import Job, Step
from bridge.play.state import PlayState, above

_LONG = 5


class Moment(NamedTuple):
    plain: Sequence[Card]
    """What a player who lacks the technique does."""
    point: str
    needs_all: bool = True
    """Every plain card must fail, and not just some."""


class PlayTheme(NamedTuple):
    title: str
    student: Seat
    """With South as declarer."""
    tricks: int
    """It comes up within so many."""
    moment: Callable[[PlayState, Choice], Moment | None]
    margin: float = 0.15
    """How much likelier than the plain card the technique must be, for a class to see the point."""


def _step(state: PlayState) -> Step | None:
    return standing(state.contract, (state.own, state.dummys), state.play.cards).next_lead


def _first_job(state: PlayState, choice: Choice, job: Job) -> Step | None:
    """The step of the plan that declarer's first lead goes to work on, if it is of this kind."""
    if state.place != 1 or state.leads_by(state.seat) or state.leads_by(state.seat.partner):
        return None
    step = _step(state)
    return step if step and step.job is job and step.gain and step.suit is choice.card.suit else None


def _finesse(state: PlayState, choice: Choice) -> Moment | None:
    if choice.rule not in ("finesse", "let-it-run") or state.led is state.trump or not state.masters(state.legal):
        return None
    tried = max(choice.card, state.trick.cards[0], key=lambda card: card.rank)
    missing, second = above(state.unseen[state.led], tried), state.seat.right.word
    if len(missing) != 1:
        return None
    point = (
        f"The contract needs an extra trick in {state.led.word}. The {missing[0].pretty} "
        f"is unlikely to fall, but half the time {second} has it, and then the {tried.pretty} wins."
    )
    return Moment(state.masters(state.legal), point)


def _hold_up(state: PlayState, choice: Choice) -> Moment | None:
    if choice.rule != "hold-up":
        return None
    short, long = state.trick.leader.partner.word, state.trick.leader.word
    point = (
        f"You must lose the lead to set up your tricks. Keep the ace until {short} has no more {state.led.word}: "
        f"then {short}, on getting in, cannot reach {long}'s winners."
    )
    return Moment(state.masters(state.legal), point)


def _entries(state: PlayState, choice: Choice) -> Moment | None:
    step = _step(state) if choice.rule == "keep-an-entry" else None
    if not (step and step.entry in state.legal and step.entry):
        return None
    point = (
        f"The defenders can hold up in {step.suit.word} until you have no more to lead. "
        f"The {step.entry.pretty} is then the only way to dummy's winners, so win this trick in your own hand."
    )
    return Moment([step.entry], point)


def _long_suit(state: PlayState, choice: Choice) -> Moment | None:
    step = _first_job(state, choice, Job.SET_UP)
    if not (step and step.losses and len(state.dummy[step.suit]) >= _LONG):
        return None
    plain = [card for card in state.legal if card.suit is not step.suit and state.is_master(card)]
    point = (
        f"Dummy's small {step.suit.word} will be winners once the defenders have none left. "
        "Give up what must be lost now, while the other suits are still stopped."
    )
    return Moment(plain, point, needs_all=False)


def _ruff_in_dummy(state: PlayState, choice: Choice) -> Moment | None:
    step = _first_job(state, choice, Job.RUFF)
    if not step or not state.unseen[state.trump]:
        return None
    point = (
        f"Dummy's {counted(len(state.dummy[state.trump]), 'trump')} would all go in drawing trumps. "
        f"Play {step.suit.word} first, so that dummy can ruff: a ruff in the short hand is an extra trick."
    )
    return Moment(state.hand[state.trump][:1], point)


def _discard(state: PlayState, choice: Choice) -> Moment | None:
    step = _first_job(state, choice, Job.DISCARD)
    if not step or not state.unseen[state.trump]:
        return None
    point = (
        "A trump would let the defenders in to cash their winners. "
        f"Throw a loser on the {step.suit.word} first, and only then start on the trumps."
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
    return Moment([card for card in state.legal if card.suit is not choice.card.suit], choice.reason)


def _third_hand(state: PlayState, choice: Choice) -> Moment | None:
    if choice.rule != "third-hand-high" or choice.card.rank < JACK or state.legal[-1].rank >= JACK:
        return None
    point = f"{choice.reason} Partner has led low from an honour, and a low card would give declarer a cheap trick."
    return Moment(state.legal[-1:], point)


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
    "finesse": PlayTheme("The finesse", Seat.S, 6, _finesse),
    "hold-up": PlayTheme("The hold-up", Seat.S, 1, _hold_up),
    "entries": PlayTheme("Entries", Seat.S, 1, _entries),
    "long-suit": PlayTheme("Setting up a long suit", Seat.S, 3, _long_suit),
    "ruff-in-dummy": PlayTheme("A ruff in dummy", Seat.S, 3, _ruff_in_dummy),
    "discard": PlayTheme("A discard before trumps", Seat.S, 3, _discard),
    "safety-play": PlayTheme("The safety play", Seat.S, 3, _safety_play, margin=0.08),
    "opening-lead": PlayTheme("The opening lead", Seat.W, 1, _opening_lead, margin=0.05),
    "third-hand": PlayTheme("Third hand", Seat.E, 1, _third_hand),
    "ruff-by-signal": PlayTheme("A ruff by signal", Seat.W, 3, _ruff_by_signal),
}
