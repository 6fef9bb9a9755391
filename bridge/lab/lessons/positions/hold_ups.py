"""Whether declarer should win the defenders' suit at notrump, or wait."""

from __future__ import annotations

from bridge.lab.lessons.play_counts import number, short_by, winners_counted
from bridge.lab.lessons.play_scene import Moment, Scene
from bridge.model import Card
from bridge.model.cards import ACE, JACK, TEN


def with_the_ace(dealt: Scene) -> Moment | None:
    return _with_the_ace(_at_declarers_card(dealt))


def a_second_time(dealt: Scene) -> Moment | None:
    scene = _at_declarers_card(dealt).after_lowest()
    if scene.is_declarers_turn or scene.choice.card.suit is not scene.suits["led"]:
        return None
    return _with_the_ace(_at_declarers_card(scene))


def _with_the_ace(scene: Scene) -> Moment | None:
    led, suit, state = scene.suits["led"], scene.suits["work"], scene.state
    more = len(state.dummy[suit]) - 1
    if len(state.beaters) != 1 or state.partner_is_winning or short_by(scene) > more:
        return None
    long, short, ace = state.seat.left.word, state.seat.right.word, Card(suit, ACE).pretty
    if scene.play.tricks:
        advice = "One hold-up is not enough: duck again, and win the third round."
    else:
        advice = f"So hold up your ace until the {'second' if len(state.partner[led]) > 1 else 'third'} round."
    explanation = (
        f"{winners_counted(scene)} The {suit.word} give {number(more)} more, but you must lose the lead to the {ace}. "
        f"{advice} If {long} began with five {led.word}, {short} will then have none left to return, and you are safe "
        f"as long as {short} has the {ace}. Win now, and {short} gets in with a {led.word[:-1]} still to lead."
    )
    return Moment(scene, state.legal[-1], state.beaters, explanation, [led, suit])


def with_two_stoppers(dealt: Scene) -> Moment | None:
    led, suit = dealt.suits["led"], dealt.suits["work"]
    scene = _at_declarers_card(dealt)
    state, more = scene.state, len(scene.state.dummy[suit]) - 2
    if state.partner_is_winning or state.beaters != scene.tops(led) or not 1 < short_by(scene) <= more:
        return None
    long, short = state.seat.left.word, state.seat.right.word
    explanation = (
        f"{winners_counted(scene)} The {suit.word} give {number(more)} more, but you must lose the lead twice, to the "
        f"ace and king. So hold up, even with two stoppers, and win the next round. If {led.word} are 5-2, {short} "
        f"then has none left, and you are safe unless {long} has both top {suit.word}. Win now, and {short} takes the "
        f"first {suit.word[:-1]} and returns a {led.word[:-1]}, while {long} still has an entry."
    )
    return Moment(scene, state.legal[-1], state.beaters, explanation, [led, suit])


def not_at_the_cost_of_a_stopper(dealt: Scene) -> Moment | None:
    led, suit = dealt.suits["led"], dealt.suits["work"]
    scene = _at_declarers_card(dealt)
    state, more = scene.state, len(scene.state.dummy[suit]) - 1
    if state.best.rank <= JACK or not 1 < short_by(scene) <= more:
        return None
    jack, ten, ace = Card(led, JACK).pretty, Card(led, TEN).pretty, Card(suit, ACE).pretty
    explanation = (
        f"{winners_counted(scene)} The {suit.word} give {number(more)} more, once the {ace} is out. This is the time "
        f"not to hold up: capture the {state.best.pretty}, and the {jack} and {ten} between them are a sure second "
        f"stopper, whoever has the {ace}. Duck, and a {led.word[:-1]} comes back: your ace is then the only stopper, "
        f"and {state.seat.left.word} gets in to run the suit."
    )
    return Moment(scene, state.legal[0], state.legal[1:], explanation)


def _at_declarers_card(scene: Scene) -> Scene:
    """In this trick, with dummy playing low."""
    while scene.game.turn is not scene.contract.declarer:
        scene = scene.after_lowest() if scene.is_declarers_turn else scene.after_robot()
    return scene
