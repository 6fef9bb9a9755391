"""Declarer needs a defender's honour to be well placed."""

from __future__ import annotations

from bridge.lab.lessons.play_counts import short_by, winners_counted
from bridge.lab.lessons.play_scene import Moment, Scene
from bridge.model import Card, Seat, Strain
from bridge.model.cards import ACE, JACK, KING, QUEEN, TEN


def against_the_king(dealt: Scene) -> Moment | None:
    suit = dealt.suits["work"]
    ace, king, queen = (Card(suit, rank) for rank in (ACE, KING, QUEEN))
    leader = dealt.holder(ace).partner
    scene = _with_trumps_drawn(dealt, leader)
    if scene is None or short_by(scene) != 1:
        return None
    scene = scene.after_lowest_of(suit).after_lowest()
    explanation = (
        f"{winners_counted(scene)} The extra one must come from {suit.word}. The {king.pretty} is most unlikely to "
        f"fall under the ace, so finesse the queen. It wins whenever {leader.left.word} has the king, which is an "
        "even chance."
    )
    return Moment(scene, queen, [ace], explanation, [suit])


def against_the_queen(dealt: Scene) -> Moment | None:
    suit = dealt.suits["work"]
    queen, jack = Card(suit, QUEEN), Card(suit, JACK)
    leader = dealt.holder(jack).partner
    scene = _with_trumps_drawn(dealt, dealt.contract.declarer)
    if scene is None or short_by(scene) != 1:
        return None
    first, second = scene.held(leader, suit)[0], scene.held(leader.partner, suit)[0]
    scene = scene.after_cashing([first]).after_lowest_of(suit).after_lowest()
    if queen in scene.play.cards:
        return None
    explanation = (
        f"{winners_counted(scene)} The extra one must be the {jack.pretty}. The queen did not fall under the "
        f"{first.pretty}, and as the defenders began with seven {suit.word}, it will seldom fall under the "
        f"{second.pretty}. So finesse the jack, which wins whenever {leader.left.word} has the queen."
    )
    return Moment(scene, jack, [second], explanation, [suit])


def towards_the_queen(dealt: Scene) -> Moment | None:
    suit = dealt.suits["work"]
    ace, king, queen = (Card(suit, rank) for rank in (ACE, KING, QUEEN))
    leader = dealt.holder(queen)
    scene = _with_trumps_drawn(dealt, leader)
    if scene is None or short_by(scene) != 1:
        return None
    explanation = (
        f"{winners_counted(scene)} The extra one must be the {queen.pretty}, but without the jack it is no use to "
        f"lead it: {leader.left.word} would cover with the king, or {leader.right.word} would win with it. Play low "
        f"to the {ace.pretty}, and lead back towards the queen. It then makes a trick, at once or later, whenever "
        f"{leader.right.word} has the {king.pretty}."
    )
    return Moment(scene, scene.state.hand[suit][-1], [queen], explanation, [suit])


def double_finesse(dealt: Scene) -> Moment | None:
    suit = dealt.suits["work"]
    ace, queen, ten = (Card(suit, rank) for rank in (ACE, QUEEN, TEN))
    leader = dealt.holder(ace).partner
    scene = _with_trumps_drawn(dealt, leader)
    if scene is None or short_by(scene) != 2:
        return None
    ways_back = scene.side_winners(leader, suit)
    if not ways_back:
        return None
    scene = scene.after_lowest_of(suit).after_lowest()
    explanation = (
        f"{winners_counted(scene)} So you need all three {suit.word}, and must hope that {leader.left.word} has both "
        f"the king and the jack, about one chance in four. Finesse the ten, cross to the {ways_back[0].pretty}, and "
        "finesse the queen. If you play the queen first, it wins, but the king and jack are then worth a trick."
    )
    return Moment(scene, ten, [ace, queen], explanation, [suit])


def _with_trumps_drawn(dealt: Scene, leader: Seat) -> Scene | None:
    """None unless the last round can be won by this hand."""
    scene, trump = dealt.after_winning(), dealt.contract.strain
    if not scene.has_won_the_first_in_hand:
        return None
    if trump is not Strain.NT:
        scene = scene.after_drawing_trumps(leader)
    return scene if scene.game.turn is leader and not scene.state.unseen[trump] else None
