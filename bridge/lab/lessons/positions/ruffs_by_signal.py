"""A defender gives or reads the signal that brings a ruff. The robots must agree on its meaning."""

from __future__ import annotations

from bridge.lab.lessons.play_scene import Moment, Scene
from bridge.model import Card
from bridge.model.cards import ACE
from bridge.play.heuristics.defender.signalling import has_shown_a_doubleton

_PLAINLY_LOW, _PLAINLY_HIGH = 3, 8
"""A class cannot be sure what a spot card between these means."""


def read_a_doubleton(dealt: Scene) -> Moment | None:
    suit, partner = dealt.suits["led"], dealt.game.turn.partner
    scene = _ready_for_the_ruff(dealt.after_robot().after_lowest().after_robot())
    if scene is None:
        return None
    first, second = (card for seat, card in scene.play.turns() if seat is partner)
    explanation = (
        f"Partner played the {first.pretty} and then the {second.pretty}. With the queen in dummy, that shows a "
        f"doubleton, so lead a {suit.word[:-1]} for partner to ruff. Its size may suggest a return, but here any will "
        f"do, since partner's {Card(scene.suits['work'], ACE).pretty} is the setting trick. Switch, and declarer "
        "draws trumps."
    )
    others = [card for card in scene.state.legal if card.suit is not suit]
    return Moment(scene, scene.choice.card, others, explanation)


def show_a_doubleton(dealt: Scene) -> Moment | None:
    suit = dealt.suits["led"]
    scene = dealt.after_robot().after_lowest()
    key = scene.choice.card
    (other,) = (card for card in scene.state.legal if card is not key)
    if _ready_for_the_ruff(scene.after(key)) is None or not scene.after(other).after_winning().makes():
        return None
    explanation = (
        f"Partner's lead shows the ace and king, and you can ruff the third round. Play the {key.pretty} and then the "
        f"{other.pretty}: with the queen in dummy, that can only show a doubleton. Partner gives you the ruff, and "
        f"your {Card(scene.suits['work'], ACE).pretty} is the setting trick. Start with the {other.pretty}, and "
        f"partner will place you with three {suit.word} and will not try for the ruff."
    )
    return Moment(scene, key, [], explanation, misleading=[other])


def _ready_for_the_ruff(signalled: Scene) -> Scene | None:
    """From declarer's first card. None unless the leader cashes a second round and reads partner for a doubleton."""
    suit, leader = signalled.suits["led"], signalled.contract.declarer.left
    scene = signalled.after_lowest()
    if scene.game.turn is not leader or scene.choice.card.suit is not suit:
        return None
    scene = scene.after_robot().after_lowest().after_robot().after_lowest()
    if scene.game.turn is not leader or scene.choice.rule != "give-a-ruff":
        return None
    return scene if has_shown_a_doubleton(scene.state, suit) else None


def read_suit_preference(dealt: Scene) -> Moment | None:
    suit, entry, other = dealt.suits["led"], dealt.suits["work"], dealt.suits["side"]
    won = dealt.after_robot().after_lowest().after_robot().after_lowest()
    if won.is_declarers_turn or won.choice.card.suit is not suit:
        return None
    signal, is_high = won.choice.card, entry > other
    is_plain = signal.rank >= _PLAINLY_HIGH if is_high else signal.rank <= _PLAINLY_LOW
    scene = won.after(signal).after_lowest().after_robot().after_lowest()
    if not is_plain or scene.choice.rule != "obey-suit-preference" or scene.choice.card.suit is not entry:
        return None
    size, rank = ("high", "higher") if is_high else ("low", "lower")
    explanation = (
        f"You want partner in again for a second ruff, and the card that you ruffed shows the way. The {signal.pretty} "
        f"is a {size} one, and asks for the {rank} of the other two side suits, so lead any {entry.word[:-1]}. "
        f"Partner wins the {Card(entry, ACE).pretty}, and a second {suit.word[:-1]} ruff is the setting trick. Lead a "
        f"{other.word[:-1]} or a trump, and declarer wins and draws trumps."
    )
    others = [card for card in scene.state.legal if card.suit is not entry]
    return Moment(scene, scene.choice.card, others, explanation)
