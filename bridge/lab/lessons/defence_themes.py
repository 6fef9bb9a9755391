"""The defenders' themes. Each plays a deal of its shape up to the question, where the robot must find the card."""

from __future__ import annotations

from bridge.lab.lessons.play_scene import Moment, Scene
from bridge.model import Card
from bridge.model.cards import ACE, JACK
from bridge.play.heuristics.defender.signalling import has_shown_a_doubleton
from bridge.play.state import above, below


def opening_lead(scene: Scene) -> Moment | None:
    state, choice = scene.state, scene.choice
    suit, work = choice.card.suit, scene.suits["work"]
    if choice.rule not in ("lead-a-sequence", "long-suit"):
        return None
    stopper, entry = Card(suit, ACE).pretty, Card(work, ACE).pretty
    if state.notrump:
        start = "Against notrump, attack in the long suit. " * (choice.rule != "long-suit")
        outcome = (
            f"As the cards lie, the {stopper} is declarer's only stopper, and the {entry} is your entry to the long "
            f"{suit.word}. Lead another suit, and declarer has time to set up the {work.word}."
        )
    else:
        start = ""
        outcome = (
            f"As the cards lie, this sets up two tricks in {suit.word}, to go with partner's {entry} and trump trick. "
            f"Lead another suit, and declarer has time to set up the {work.word} and throw a loser on them."
        )
    others = [card for card in state.legal if card.suit is not suit]
    return Moment(scene, choice.card, others, f"{start}{choice.reason} {outcome}")


def third_hand(scene: Scene) -> Moment | None:
    scene = scene.after_robot().after_lowest()
    state, key = scene.state, scene.choice.card
    if scene.choice.rule != "third-hand-high" or key.rank < JACK or state.best.rank >= 9:
        return None  # A high card led would say something of its own, and change the problem.
    lower, declarers = below(state.legal, key), scene.held(scene.contract.declarer, state.led)
    if lower[0] not in state.beaters:
        return None  # Nobody is tempted by a card that cannot beat those on the table.
    cheap = above(declarers, lower[0])[-1]
    if declarers[0].rank > key.rank:
        entry = Card(scene.suits["work"], ACE)
        gain = f"drives out the {declarers[0].pretty}, and partner has the {entry.pretty} to get in with"
    else:
        gain = f"wins, and you return the {lower[0].pretty} for partner to run the suit"
    explanation = (
        "Partner has led low, and dummy has only small cards, so third hand plays high. "
        f"As the cards lie, the {key.pretty} {gain}. "
        f"Play lower, and declarer wins cheaply with the {cheap.pretty} and makes the contract."
    )
    return Moment(scene, key, lower, explanation)


def ruff_by_signal(scene: Scene) -> Moment | None:
    suit, leader = scene.suits["led"], scene.game.turn
    for _ in range(2):
        if scene.game.turn is not leader or scene.choice.card.suit is not suit:
            return None
        scene = scene.after_robot().after_lowest().after_robot().after_lowest()
    if scene.game.turn is not leader or scene.choice.rule != "give-a-ruff":
        return None
    state = scene.state
    if not has_shown_a_doubleton(state, suit):
        return None
    first, second = (card for seat, card in scene.play.turns() if seat is leader.partner)
    explanation = (
        f"Partner played the {first.pretty} and then the {second.pretty}. With the queen in dummy, that shows a "
        f"doubleton, so lead any {suit.word[:-1]} for partner to ruff. As the cards lie, the "
        f"{Card(scene.suits['work'], ACE).pretty} is then the setting trick. Switch, and declarer draws trumps."
    )
    return Moment(scene, scene.choice.card, [card for card in state.legal if card.suit is not suit], explanation)
