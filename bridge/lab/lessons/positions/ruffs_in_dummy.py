"""Declarer makes an extra trick with dummy's trumps."""

from __future__ import annotations

from bridge.lab.lessons.play_counts import short_by, winners_counted
from bridge.lab.lessons.play_scene import Moment, Scene
from bridge.model import Card
from bridge.model.cards import ACE, TEN


def give_up_a_trick_first(dealt: Scene) -> Moment | None:
    suit, trump = dealt.suits["work"], dealt.contract.strain
    if dealt.defenders_lengths(trump) != [3, 2] or not _would_lead_a_trump(dealt):
        return None
    scene = dealt.after_lowest_of(trump).after_winning()
    if not scene.has_won_the_first_in_hand or short_by(scene) != 1:
        return None
    state, ace = scene.state, Card(suit, ACE)
    also = " (ace and another works too)" if scene.after_cashing([ace]).makes() else ""
    way_back = ", come back to hand" if ace in state.dummy[suit] else ""
    explanation = (
        f"{winners_counted(scene)} The extra one is a ruff of your third {suit.word[:-1]} in dummy, but you must lose "
        f"a {suit.word[:-1]} first. Give it up now, playing low from both hands{also}. If the defenders lead a second "
        f"trump, dummy still has one: take the {ace.pretty}{way_back}, ruff the third round, and then draw trumps. "
        "Play a second trump yourself, and they can lead a third when they get in."
    )
    return Moment(scene, state.hand[suit][-1], state.masters(state.hand[trump]), explanation, [suit, trump])


def _would_lead_a_trump(scene: Scene) -> bool:
    """From small ones, with no singleton or high touching honours to lead instead."""
    state = scene.state
    sides = [state.hand[suit] for suit in state.side_suits]
    if any(len(cards) < 2 for cards in sides):
        return False
    return not any(cards[1].rank > TEN and cards[0].rank == cards[1].rank + 1 for cards in sides)


def two_ruffs(dealt: Scene) -> Moment | None:
    suit, trump = dealt.suits["short"], dealt.contract.strain
    scene = dealt.after_winning()
    if not scene.has_won_the_first_in_hand or short_by(scene) != 2 or scene.defenders_lengths(trump) != [3, 1]:
        return None
    scene = scene.after_cashing(scene.state.masters(scene.state.hand[trump])[:2])
    state, ace = scene.state, Card(suit, ACE)
    ways_back = scene.side_winners(scene.contract.declarer, suit)
    if len(state.unseen[trump]) != 1 or not ways_back:
        return None
    (last_trump,) = state.unseen[trump]
    defender = scene.holder(last_trump)
    if len(scene.held(defender, suit)) < 3 or not scene.held(defender, ways_back[0].suit):
        return None  # The line of the answer would run into a ruff, even if another makes.
    explanation = (
        f"{winners_counted(scene)} The other two are {suit.word[:-1]} ruffs, and dummy has just two trumps left. So "
        f"leave the {last_trump.pretty} out for now: cash the {ace.pretty}, ruff a {suit.word[:-1]}, come "
        f"back to the {ways_back[0].pretty} and ruff another. Draw the last trump when you are next in hand. Draw it "
        "now, and dummy can ruff only once."
    )
    return Moment(scene, ace, state.hand[trump], explanation, [trump])


def after_a_discard(dealt: Scene) -> Moment | None:
    led, suit, other = dealt.suits["led"], dealt.suits["work"], dealt.suits["side"]
    scene = dealt.after_winning()
    if not scene.has_won_the_first_in_hand or short_by(scene) != 1:
        return None
    scene = scene.after_drawing_trumps(scene.contract.declarer)
    if scene.game.turn is not scene.contract.declarer or scene.state.unseen[scene.contract.strain]:
        return None
    *first, last = scene.state.hand[suit]
    scene = scene.after_cashing(first).after(last).after_robot()
    state = scene.state
    explanation = (
        f"{winners_counted(scene)} The extra one can be a ruff in dummy, if you make dummy shorter than you in some "
        f"suit. You have two {led.word} left in each hand, so throw one of dummy's. Then give up a {led.word[:-1]}, "
        f"and later ruff your last one. Throwing a {other.word[:-1]} gains nothing: dummy has more of those than you, "
        f"and you would lose two {led.word} and two {other.word}."
    )
    return Moment(scene, state.hand[led][-1], state.hand[other], explanation, [scene.contract.strain])
