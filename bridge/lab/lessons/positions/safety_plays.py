"""Declarer plays a suit so as to cope with a bad break."""

from __future__ import annotations

from bridge.lab.lessons.play_counts import any_of, breaks, number, short_by, top_tricks, winners_counted
from bridge.lab.lessons.play_scene import Moment, Scene
from bridge.model import Card
from bridge.model.cards import JACK, TEN
from bridge.play.english import named


def duck_a_round(dealt: Scene) -> Moment | None:
    suit = dealt.suits["work"]
    scene = dealt.after_winning()
    length, tops = len(scene.state.dummy[suit]), scene.tops(suit)
    if not scene.has_won_the_first_in_hand or short_by(scene) != length - len(tops) - 1:
        return None
    scene = scene.after_lowest_of(suit).after_lowest()
    fewer = scene.defenders_lengths(suit)[1]
    explanation = (
        f"{winners_counted(scene)} So {number(length - 1)} tricks in {suit.word} are enough, but dummy has no other "
        f"entry. Playing from the top works only if the suit breaks 3-{fewer + 1}, which is {breaks(3, fewer + 1)}. "
        f"Duck this round, and you still have a {suit.word[:-1]} to lead to the top cards. That gives up a possible "
        f"overtrick, but copes with 4-{fewer} as well, which is another {breaks(4, fewer)}."
    )
    return Moment(scene, scene.state.legal[-1], tops, explanation, [suit])


def keep_both_finesses(dealt: Scene) -> Moment | None:
    suit = dealt.suits["work"]
    scene = dealt.after_winning()
    if not scene.has_won_the_first_in_hand or short_by(scene) != 0:
        return None
    state = scene.state
    honour, outside = state.hand[suit][0], sum(top_tricks(scene).values()) - len(state.dummy[suit])
    explanation = (
        f"You have {number(outside)} top tricks outside {suit.word}, so you need all five of those. Only a 4-0 break "
        f"({breaks(4, 0)}) can stop you. Start with a top card from the hand that has two: lead low to the "
        f"{state.dummy[suit][0].pretty}. If either defender shows out, you still have an honour over the other's "
        f"{Card(suit, JACK).pretty}, and can finesse. Cash the {honour.pretty} first, and you cannot pick up four "
        f"with {state.seat.right.word}."
    )
    return Moment(scene, state.hand[suit][-1], [honour], explanation, [suit])


def finesse_to_lose_only_one(dealt: Scene) -> Moment | None:
    suit = dealt.suits["work"]
    scene = dealt.after_winning()
    entries = scene.side_winners(scene.contract.dummy, suit)
    if not scene.has_won_the_first_in_hand or short_by(scene) != 2 or not entries:
        return None
    scene = scene.after_cashing(scene.state.hand[suit][:1]).after_lowest_of(suit).after_lowest()
    state = scene.state
    if len(state.unseen[suit]) != 2 or state.unseen[suit][-1].rank != JACK:
        return None
    top = state.legal[0]
    explanation = (
        f"{winners_counted(scene)} So you need four {suit.word[:-1]} tricks, and can afford to lose one but not two. "
        f"Put in the ten. If it loses, the suit has broken 3-2, and the rest are good. If it wins because "
        f"{state.seat.left.word} shows out, cash the {top.pretty}, give up a {suit.word[:-1]}, and reach the last with "
        f"{any_of(entries)}. Play the {top.pretty} now, and "
        f"{state.seat.right.word} makes both {named(state.unseen[suit])}."
    )
    return Moment(scene, Card(suit, TEN), [top], explanation, [suit])
