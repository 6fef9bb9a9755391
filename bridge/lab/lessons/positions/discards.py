"""Declarer must be rid of a loser before the defenders get in with the ace of trumps."""

from __future__ import annotations

from bridge.lab.lessons.play_counts import losers, of_suit, spelled_out
from bridge.lab.lessons.play_scene import Moment, Scene
from bridge.model import Card
from bridge.model.cards import ACE, JACK, QUEEN


def on_top_winners(dealt: Scene) -> Moment | None:
    led, suit, trump = dealt.suits["led"], dealt.suits["work"], dealt.contract.strain
    scene = dealt.after_winning()
    if not _has_a_loser_too_many(scene):
        return None
    state = scene.state
    honours = state.masters(state.hand[suit])
    start = ", starting with the honour in the short hand," if honours else ""
    explanation = (
        f"{_losers_counted(scene)} Lead a trump now, and the defenders win the {Card(trump, ACE).pretty} and cash "
        f"{of_suit(losers(scene)[led], led)}. So first play three rounds of {suit.word}{start} and throw a "
        f"{led.word[:-1]} on the third. A defender may ruff, but that risk must be taken. Then start on the trumps."
    )
    key = honours[0] if honours else state.hand[suit][-1]
    return Moment(scene, key, state.hand[trump], explanation, [suit, trump])


def on_a_winner_set_up(dealt: Scene) -> Moment | None:
    led, suit, trump = dealt.suits["led"], dealt.suits["work"], dealt.contract.strain
    scene = dealt.after_winning()
    if not _has_a_loser_too_many(scene):
        return None
    state = scene.state
    stopper, ace = state.dummy[led][0].pretty, Card(suit, ACE).pretty
    explanation = (
        f"{_losers_counted(scene)} The {led.word[:-1]} can go on dummy's third {suit.word[:-1]}, but only once the "
        f"{ace} is out. So drive it out now, high card from the short hand first, while the {stopper} is still a "
        "stopper and an entry, and take the discard before you play trumps. Lead a trump now, and the defenders win, "
        f"knock out the {stopper}, and cash a {led.word[:-1]} when they get in with the {ace}."
    )
    return Moment(scene, state.hand[suit][0], state.hand[trump], explanation, [suit, trump])


def by_a_finesse(dealt: Scene) -> Moment | None:
    led, suit, trump = dealt.suits["led"], dealt.suits["work"], dealt.contract.strain
    scene = dealt.after_winning()
    if not _has_a_loser_too_many(scene):
        return None
    scene = scene.after_cashing(scene.state.hand[suit][:1]).after_lowest_of(suit).after_lowest()
    if Card(suit, QUEEN) in scene.play.cards:
        return None
    top = scene.state.legal[0]
    explanation = (
        f"{_losers_counted(scene)} Trumps must wait, since the defenders would win the {Card(trump, ACE).pretty} and "
        f"cash their {led.word}. You need a discard at once, and so three {suit.word[:-1]} tricks: finesse the jack, "
        f"and throw a {led.word[:-1]} on the {top.pretty}. That risks an extra undertrick, but works when "
        f"{scene.game.turn.right.word} has the queen. Take the {top.pretty} now, and there is no discard."
    )
    return Moment(scene, Card(suit, JACK), [top], explanation, [suit, trump])


def _has_a_loser_too_many(scene: Scene) -> bool:
    """And the third round of the work suit will not be ruffed."""
    is_ruffed = scene.defenders_lengths(scene.suits["work"])[1] < 3
    return scene.has_won_the_first_in_hand and sum(losers(scene).values()) == 4 and not is_ruffed


def _losers_counted(scene: Scene) -> str:
    return f"You have {spelled_out(losers(scene), 'losers')}, which is one too many."
