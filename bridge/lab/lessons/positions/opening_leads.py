"""The one suit whose lead beats the contract. The robot must find the card."""

from __future__ import annotations

from bridge.lab.lessons.play_scene import Moment, Scene
from bridge.model import Card
from bridge.model.cards import ACE, TEN
from bridge.play.english import named


def long_suit_at_notrump(scene: Scene) -> Moment | None:
    choice, suit, work = scene.choice, scene.suits["led"], scene.suits["work"]
    if choice.rule not in ("lead-a-sequence", "long-suit"):
        return None
    start = "Against notrump, attack in the long suit. " * (choice.rule != "long-suit")
    explanation = (
        f"{start}{choice.reason} As the cards lie, the {Card(suit, ACE).pretty} is declarer's only stopper, and the "
        f"{Card(work, ACE).pretty} is your entry to the long {suit.word}. Lead another suit, and declarer has time to "
        f"set up the {work.word}."
    )
    return _lead(scene, explanation)


def top_of_a_sequence(scene: Scene) -> Moment | None:
    choice, suit, work = scene.choice, scene.suits["led"], scene.suits["work"]
    if choice.rule != "lead-a-sequence" or choice.card is not scene.state.hand[suit][0]:
        return None
    explanation = (
        f"With {named(scene.state.hand[suit][:3])} in sequence, you can set up tricks without giving one away. Lead "
        f"the top one, which promises the next, and keep the {Card(work, ACE).pretty} to get in with. As the cards "
        f"lie, you make that, two {suit.word} and partner's trump trick. Lead another suit, and declarer has time to "
        f"set up the {work.word} and throw a loser on them."
    )
    return _lead(scene, explanation)


def singleton_with_a_trump_entry(scene: Scene) -> Moment | None:
    suit, entry, slow = scene.suits["led"], scene.suits["work"], scene.suits["side"]
    explanation = (
        f"A singleton is at its best when you have the ace of trumps and small ones to ruff with: declarer cannot draw "
        f"them without letting you in. Your hand is weak enough for partner to have an entry. As the cards lie, you "
        f"win the {Card(scene.contract.strain, ACE).pretty}, put partner in with the {Card(entry, ACE).pretty} and "
        f"ruff a {suit.word[:-1]}, and a {slow.word[:-1]} is the fourth trick. Lead anything else, and there is no "
        "time for the ruff."
    )
    return _lead(scene, explanation)


def _lead(scene: Scene, explanation: str) -> Moment:
    key = scene.choice.card
    others = [card for card in scene.state.legal if card.suit is not key.suit]
    return Moment(scene, key, others, explanation, misleading=scene.equals(key) if key.rank >= TEN else ())
