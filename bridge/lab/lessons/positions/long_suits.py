"""Declarer makes winners of dummy's long suit."""

from __future__ import annotations

from bridge.lab.lessons.play_counts import any_of, breaks, number, short_by, winners_counted
from bridge.lab.lessons.play_scene import Moment, Scene
from bridge.model import SUITS, Card
from bridge.model.cards import ACE
from bridge.play.english import named


def give_up_a_trick(dealt: Scene) -> Moment | None:
    suit = dealt.suits["work"]
    scene = dealt.after_winning()
    if not scene.has_won_the_first_in_hand or short_by(scene) != 2 or scene.defenders_lengths(suit) != [3, 2]:
        return None
    state = scene.state
    stoppers = [state.masters(state.hand[side] + state.partner[side]) for side in SUITS if side is not suit]
    winners = [card for cards in stoppers for card in cards]
    tops = state.masters(state.hand[suit] + state.dummy[suit])
    entries = scene.side_winners(scene.contract.dummy, suit)
    if not entries or scene.after_cashing(winners).makes() or not scene.after_cashing(tops).makes():
        return None
    ducked = scene.after_lowest_of(suit).after_robot().after_lowest()
    also = " (or duck the first)" if ducked.makes() else ""
    explanation = (
        f"{winners_counted(scene)} If the defenders' five {suit.word} break 3-2, as they do {breaks(3, 2)} of the "
        f"time, dummy's last two will be winners. Start now, while every other suit is still stopped: play "
        f"{named(tops)} and give up the third round{also}. Keep an entry to dummy ({any_of(entries)}). "
        "If you cash your other winners first, the defenders have too many tricks to take when they get in."
    )
    key = tops[0] if tops[0] in state.legal else state.hand[suit][-1]
    last_stoppers = [cards[0] for cards in stoppers if len(cards) == 1 and cards[0] in state.legal]
    return Moment(scene, key, last_stoppers, explanation, [suit])


def choose_the_suit(dealt: Scene) -> Moment | None:
    led, suit, other = dealt.suits["led"], dealt.suits["work"], dealt.suits["other"]
    scene = dealt.after_winning()
    state, more = scene.state, len(scene.state.dummy[suit]) - 1
    entries = scene.side_winners(scene.contract.dummy, suit)
    if not scene.has_won_the_first_in_hand or short_by(scene) != more or not entries:
        return None
    explanation = (
        f"{winners_counted(scene)} With one {led.word[:-1]} stopper left, you have time to drive out only one ace. "
        f"The {other.word} would give two tricks, which is not enough, and the {suit.word} give {number(more)}. So "
        f"play {suit.word} until the ace is out, high cards from the short hand first, and keep an entry to dummy "
        f"({any_of(entries)}). Start on {other.word}, and the defenders set up their {led.word} while they "
        f"still have the {Card(suit, ACE).pretty}."
    )
    return Moment(scene, state.hand[suit][0], state.hand[other], explanation, [suit])


def ruff_it_out(dealt: Scene) -> Moment | None:
    suit, trump = dealt.suits["work"], dealt.contract.strain
    scene = dealt.after_winning()
    if not scene.has_won_the_first_in_hand or short_by(scene) != 1 or scene.defenders_lengths(suit) != [4, 2]:
        return None
    scene = scene.after_cashing(scene.state.hand[trump][:1])
    state = scene.state
    first, second = state.dummy[trump][::-1]
    tops = state.masters(state.hand[suit] + state.dummy[suit])
    explanation = (
        f"{winners_counted(scene)} Dummy's fifth {suit.word[:-1]} can be the extra one, but a 4-2 break "
        f"({breaks(4, 2)}) is likelier than 3-3 ({breaks(3, 3)}). That means two ruffs, and dummy's two trumps are the "
        f"entries, so leave trumps for now. Play {named(tops)}, ruff a {suit.word[:-1]} high, cross to the "
        f"{first.pretty} and ruff another high. Then the {second.pretty} puts you in dummy, with trumps drawn, to cash "
        f"the last {suit.word[:-1]}. Another trump now leaves you an entry short."
    )
    key = tops[0] if tops[0] in state.legal else state.hand[suit][-1]
    return Moment(scene, key, state.hand[trump], explanation, [suit, trump])
