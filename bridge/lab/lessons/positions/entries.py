"""How declarer reaches dummy's long suit at notrump."""

from __future__ import annotations

from bridge.lab.lessons.play_counts import breaks, number, short_by, winners_counted
from bridge.lab.lessons.play_scene import Moment, Scene
from bridge.model import Card
from bridge.model.cards import ACE
from bridge.play.english import named


def keep_the_entry(dealt: Scene) -> Moment | None:
    suit = dealt.suits["work"]
    scene = dealt.after_robot()
    state, more = scene.state, len(scene.state.dummy[suit]) - 1
    entry, low = state.legal
    if low in state.beaters or short_by(scene) > more:
        return None
    (winner,) = state.masters(state.partner[state.led])
    explanation = (
        f"{winners_counted(scene)} The {suit.word} give {number(more)} more, but a defender can hold up the "
        f"{Card(suit, ACE).pretty} until you have none left to lead. The {entry.pretty} is dummy's only other entry, "
        f"so keep it: win this trick with the {winner.pretty}, and play {suit.word} until the ace is out. "
        f"Spend the {entry.pretty} now, and dummy's long {suit.word} are cut off."
    )
    return Moment(scene, low, [entry], explanation)


def unblock(dealt: Scene) -> Moment | None:
    suit = dealt.suits["work"]
    scene = dealt.after_winning()
    if not scene.has_won_the_first_in_hand or short_by(scene) != 0:
        return None
    *honours, low = scene.state.hand[suit]
    explanation = (
        f"{winners_counted(scene)} But dummy has no entry outside {suit.word}, so play the high cards from the short "
        f"hand first: cash {named(honours)}, and then lead the {low.pretty} to dummy's winners. Start with the "
        f"{low.pretty}, and you are left with {'only honours' if honours[1:] else 'the bare honour'}, blocking the "
        "suit: you must either strand a winner in dummy, or spend two honours on one trick."
    )
    return Moment(scene, honours[0], [low], explanation)


def overtake(dealt: Scene) -> Moment | None:
    suit = dealt.suits["work"]
    scene = dealt.after_winning()
    if not scene.has_won_the_first_in_hand or short_by(scene) not in (0, -1):
        return None
    first, second = scene.state.hand[suit]
    scene = scene.after_cashing([first]).after(second).after_robot()
    top, *rest = scene.state.legal
    explanation = (
        f"{winners_counted(scene)} But the {second.pretty} is your last {suit.word[:-1]}, and dummy has no entry in "
        f"another suit. So overtake it with the {top.pretty}. That costs nothing, since {named(rest[:2])} are as "
        f"good, and you are in dummy to run the suit. Play low, and you make only two {suit.word}."
    )
    return Moment(scene, top, rest, explanation)


def duck(dealt: Scene) -> Moment | None:
    suit = dealt.suits["work"]
    scene = dealt.after_winning()
    tricks = len(scene.state.dummy[suit]) - 1
    if not scene.has_won_the_first_in_hand or short_by(scene) != tricks - len(scene.tops(suit)):
        return None
    scene = scene.after_cashing(scene.state.masters(scene.state.hand[suit]))
    scene = scene.after_lowest_of(suit).after_lowest()
    tops = scene.state.masters(scene.state.legal)
    explanation = (
        f"{winners_counted(scene)} So you need {number(tricks)} tricks in {suit.word}. You must lose one even if they "
        f"break 3-2 ({breaks(3, 2)} at the outset), and dummy has no entry in another suit. So lose it now, while you "
        f"still have a {suit.word[:-1]} to lead to {named(tops)}, and the rest will run. Win this round, and you can "
        "set the suit up but never reach it."
    )
    return Moment(scene, scene.state.legal[-1], tops, explanation, [suit])
