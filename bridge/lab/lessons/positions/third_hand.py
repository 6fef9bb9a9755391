"""The card to play on partner's low lead against notrump. The robot must find it."""

from __future__ import annotations

from bridge.lab.lessons.play_scene import Moment, Scene
from bridge.model import Card
from bridge.model.cards import ACE, JACK
from bridge.play.state import above, below


def high(dealt: Scene) -> Moment | None:
    scene = dealt.after_robot().after_lowest()
    state, key = scene.state, scene.choice.card
    if not _follows_rule(scene, "third-hand-high") or key.rank < JACK:
        return None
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


def lower_of_equals(dealt: Scene) -> Moment | None:
    scene = dealt.after_robot().after_lowest()
    state, key = scene.state, scene.choice.card
    if not _follows_rule(scene, "third-hand-high") or key is not state.legal[1]:
        return None
    top, _, low = state.legal
    stopper, cheap, *_ = scene.held(scene.contract.declarer, state.led)
    explanation = (
        f"Third hand plays high, but with the lower of touching honours. When the {key.pretty} drives out the "
        f"{stopper.pretty}, partner can place you with the {top.pretty}, and on getting in with the "
        f"{Card(scene.suits['work'], ACE).pretty} can lead low to it. The {top.pretty} would deny the {key.pretty}, "
        f"and partner would not dare to lead away from the king. Play the {low.pretty}, and declarer wins cheaply with "
        f"the {cheap.pretty} and makes the contract."
    )
    return Moment(scene, key, [low], explanation, misleading=[top])


def finesse_against_dummy(dealt: Scene) -> Moment | None:
    scene = dealt.after_robot().after_lowest()
    state, key = scene.state, scene.choice.card
    if not _follows_rule(scene, "finesse-against-dummy"):
        return None
    top, trapped = state.legal[0], state.dummy[state.led][0]
    declarers = scene.held(scene.contract.declarer, state.led)[0]
    if declarers.rank > key.rank:
        entry = Card(scene.suits["work"], ACE)
        gain = f"drives out the {declarers.pretty}. When you get in with the {entry.pretty}, you cash"
    else:
        gain = "wins. You then cash"
    explanation = (
        f"Dummy has kept the {trapped.pretty}, so keep your {top.pretty} to beat it, and play the next highest. As "
        f"the cards lie, the {key.pretty} {gain} the {top.pretty} and lead your last {state.led.word[:-1]} for "
        f"partner to run the suit. Play the {top.pretty} now, and dummy's {trapped.pretty} becomes a stopper."
    )
    return Moment(scene, key, [top], explanation)


def _follows_rule(scene: Scene, rule: str) -> bool:
    """With only low cards on the table: a high one led would say something of its own, and change the problem."""
    return scene.choice.rule == rule and scene.state.best.rank < 9
