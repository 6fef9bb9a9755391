"""Declarer's themes. Each plays a deal of its shape up to the question, and explains it if the count is right."""

from __future__ import annotations

from math import comb

from bridge.lab.lessons.play_counts import losers, number, of_suit, short_by, spelled_out, winners_counted
from bridge.lab.lessons.play_scene import Moment, Scene
from bridge.model import SUITS, Card, Strain
from bridge.model.cards import ACE, KING, QUEEN, TEN
from bridge.play.english import listed, named, percent


def finesse(scene: Scene) -> Moment | None:
    suit, trump = scene.suits["work"], scene.contract.strain
    ace, king = Card(suit, ACE), Card(suit, KING)
    leader = scene.game.deal.holder(ace).partner
    scene = scene.after_winning()
    if not _won_the_first_in_hand(scene) or short_by(scene) != 1:
        return None
    if trump is not Strain.NT:
        scene = _after_drawing_trumps(scene)
    if scene.game.turn is not leader or scene.state.unseen[trump]:
        return None
    queen = Card(suit, QUEEN)
    is_run = queen in scene.game.legal_cards
    scene = (scene.after(queen) if is_run else scene.after_lowest_of(suit)).after_lowest()
    explanation = (
        f"{winners_counted(scene)} {_why_finesse(scene, is_run)} The {king.pretty} is most unlikely to fall under the "
        f"ace, so {'let the queen run' if is_run else 'finesse the queen'}. It wins whenever {leader.left.word} has "
        "the king, which is an even chance."
    )
    return Moment(scene, scene.state.legal[-1] if is_run else queen, [ace], explanation, [suit])


def _why_finesse(scene: Scene, is_run: bool) -> str:
    suit = scene.suits["work"]
    if not is_run:
        return f"The extra one must come from {suit.word}."
    side = scene.suits["side"]
    return f"With {of_suit(losers(scene)[side], side)} to lose, you cannot give up a {suit.word[:-1]} as well."


def _after_drawing_trumps(scene: Scene) -> Scene:
    """The last round is won opposite the tenace, if that hand has a top trump."""
    deal, trump = scene.game.deal, scene.contract.strain
    tenace = deal[deal.holder(Card(scene.suits["work"], ACE))]
    first = [card for card in scene.tops(trump) if card in tenace]
    last = [card for card in scene.tops(trump) if card not in tenace]
    rounds = scene.defenders_lengths(trump)[0]
    return scene.after_cashing((first[: rounds - 1] + last)[:rounds])


def hold_up(scene: Scene) -> Moment | None:
    led, suit, declarer = scene.suits["led"], scene.suits["work"], scene.contract.declarer
    scene = scene.after_robot().after_lowest().after_robot()
    state, more = scene.state, len(scene.state.dummy[suit]) - 1
    if len(state.beaters) != 1 or state.partner_is_winning or short_by(scene) > more:
        return None
    long, short = declarer.left.word, declarer.right.word
    last_round = "second" if len(state.partner[led]) > 1 else "third"
    explanation = (
        f"{winners_counted(scene)} The {suit.word} give {number(more)} more, but you must lose the lead to the "
        f"{Card(suit, ACE).pretty}. So hold up your ace until the {last_round} round. If {long} has five {led.word}, "
        f"{short} will then have none left to return, and you are safe as long as {short} has the "
        f"{Card(suit, ACE).pretty}. Win at once, and {short} gets in with a {led.word[:-1]} still to lead."
    )
    return Moment(scene, state.legal[-1], state.beaters, explanation, [led, suit])


def entries(scene: Scene) -> Moment | None:
    suit = scene.suits["work"]
    scene = scene.after_robot()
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


def long_suit(scene: Scene) -> Moment | None:
    suit = scene.suits["work"]
    scene = scene.after_winning()
    if not _won_the_first_in_hand(scene) or short_by(scene) != 2 or scene.defenders_lengths(suit) != [3, 2]:
        return None
    state = scene.state
    stoppers = [state.masters(state.hand[side] + state.partner[side]) for side in SUITS if side is not suit]
    winners = [card for cards in stoppers for card in cards]
    ways_in = [card for card in winners if card in state.dummy[card.suit]]
    tops = state.masters(state.hand[suit] + state.dummy[suit])
    if not ways_in or _has_the_nine(scene, suit):
        return None
    if scene.after_cashing(winners).makes() or not scene.after_cashing(tops).makes():
        return None
    entry = listed([card.pretty for card in ways_in], "or")
    also = " (or duck the first)" if _after_ducking(scene, suit).makes() else ""
    explanation = (
        f"{winners_counted(scene)} If the defenders' five {suit.word} break 3-2, as they do {_breaks(3, 2)} of the "
        f"time, dummy's last two will be winners. Start now, while every other suit is still stopped: play "
        f"{named(tops)} and give up the third round{also}. Keep an entry to dummy (the {entry}). "
        "If you cash your other winners first, the defenders have too many tricks to take when they get in."
    )
    key = tops[0] if tops[0] in state.legal else state.hand[suit][-1]
    last_stoppers = [cards[0] for cards in stoppers if len(cards) == 1 and cards[0] in state.legal]
    return Moment(scene, key, last_stoppers, explanation, [suit])


def _after_ducking(scene: Scene, suit: Strain) -> Scene:
    return scene.after_lowest_of(suit).after_robot().after_lowest()


def ruff_in_dummy(scene: Scene) -> Moment | None:
    suit, trump = scene.suits["work"], scene.contract.strain
    if scene.defenders_lengths(trump) != [3, 2] or not _would_lead_a_trump(scene):
        return None
    scene = scene.after_lowest_of(trump).after_winning()
    if not _won_the_first_in_hand(scene) or short_by(scene) != 1:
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


def discard(scene: Scene) -> Moment | None:
    led, suit, trump = scene.suits["led"], scene.suits["work"], scene.contract.strain
    scene = scene.after_winning()
    count = losers(scene)
    if not _won_the_first_in_hand(scene) or sum(count.values()) != 4 or scene.defenders_lengths(suit)[1] < 3:
        return None
    state = scene.state
    honours = state.masters(state.hand[suit])
    start = ", starting with the honour in the short hand," if honours else ""
    explanation = (
        f"You have {spelled_out(count, 'losers')}, which is one too many. Lead a trump now, and the defenders win the "
        f"{Card(trump, ACE).pretty} and cash {of_suit(count[led], led)}. So first play three rounds of {suit.word}"
        f"{start} and throw a {led.word[:-1]} on the third. A defender may ruff, but that risk must be taken. "
        "Then start on the trumps."
    )
    key = honours[0] if honours else state.hand[suit][-1]
    return Moment(scene, key, state.hand[trump], explanation, [suit, trump])


def safety_play(scene: Scene) -> Moment | None:
    suit = scene.suits["work"]
    scene = scene.after_winning()
    length, tops = len(scene.state.dummy[suit]), scene.tops(suit)
    if not _won_the_first_in_hand(scene) or short_by(scene) != length - len(tops) - 1:
        return None
    if _has_the_nine(scene, suit):
        return None
    scene = scene.after_lowest_of(suit).after_lowest()
    fewer = scene.defenders_lengths(suit)[1]
    explanation = (
        f"{winners_counted(scene)} So {number(length - 1)} tricks in {suit.word} are enough, but dummy has no other "
        f"entry. Playing from the top works only if the suit breaks 3-{fewer + 1}, which is {_breaks(3, fewer + 1)}. "
        f"Duck this round, and you still have a {suit.word[:-1]} to lead to the top cards. That gives up a possible "
        f"overtrick, but copes with 4-{fewer} as well, which is another {_breaks(4, fewer)}."
    )
    return Moment(scene, scene.state.legal[-1], tops, explanation, [suit])


def _won_the_first_in_hand(scene: Scene) -> bool:
    """With a top card, so that the count still holds and no entry to dummy is spent."""
    if len(scene.play.tricks) != 1 or scene.game.turn is not scene.contract.declarer:
        return False
    winner = scene.play.cards[-1]
    return winner in scene.tops(winner.suit)


def _has_the_nine(scene: Scene, suit: Strain) -> bool:
    """With it, a falling honour may give a better line or better odds than the break alone."""
    return scene.game.deal.holder(Card(suit, 9)).side is scene.contract.declarer.side


def _breaks(more: int, fewer: int) -> str:
    """How often so many missing cards lie like this, either way round."""
    missing = more + fewer
    ways = comb(missing, more) * comb(26 - missing, 13 - more) * (1 if more == fewer else 2)
    return percent(ways / comb(26, 13))
