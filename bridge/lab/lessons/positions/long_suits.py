"""Declarer makes winners of dummy's long suit."""

from __future__ import annotations

from bridge.lab.lessons.play_counts import any_of, breaks, number, short_by, winners_counted
from bridge.lab.lessons.play_scene import Moment, Scene
from bridge.model import Card
from bridge.model.cards import ACE
from bridge.play.english import named


def give_up_a_trick(dealt: Scene) -> Moment | None:
    suit = dealt.suits["work"]
    scene = dealt.after_winning()
    if not scene.has_won_the_first_in_hand or short_by(scene) != 2 or scene.defenders_lengths(suit) != [3, 2]:
        return None
    scene = scene.after_cashing(sorted(scene.tops(suit), key=lambda card: card not in scene.state.legal))
    state, entries = scene.state, scene.side_winners(scene.contract.dummy, suit)
    winners = scene.side_winners(scene.contract.declarer, suit) + entries
    if not entries or scene.after_cashing(winners).makes():
        return None
    (best,) = state.unseen[suit]
    explanation = (
        f"{winners_counted(scene)} The {suit.word} have broken 3-2, so only the {best.pretty} is out, and after it "
        f"dummy's last two will be winners. Give up that trick now, while every other suit is still stopped and you "
        f"have an entry to dummy ({any_of(entries)}). If you cash your other winners first, you have only seven "
        "tricks, and it is too late to set up any more."
    )
    last_stoppers = [card for card in winners if sum(other.suit is card.suit for other in winners) == 1]
    plain = [card for card in state.legal if card in last_stoppers or [card] == entries]
    return Moment(scene, state.hand[suit][-1], plain, explanation, [suit])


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
