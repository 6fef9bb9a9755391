"""What a card does, in bridge's words, when it is not the natural one. Each sentence follows from the cards in view."""

from bridge.model import Card
from bridge.model.cards import TEN
from bridge.play.choice import Choice
from bridge.play.english import named
from bridge.play.heuristics.declarer.combination import Combination
from bridge.play.heuristics.defender.signalling import shows_preference
from bridge.play.heuristics.ranking import lowest_card
from bridge.play.state import Cards, PlayState, above, below, equals


def what_it_does(state: PlayState, chosen: Choice, natural: Card) -> str:
    card = chosen.card
    if state.place == 1:
        return _lead(state, chosen, natural)
    if card.suit is state.led:
        return _high(state, card, natural) if card in state.beaters else _low(state, card)
    return _ruff(state, card, natural) if card.suit is state.trump else _discard(state, card, natural)


def _partner(state: PlayState) -> str:
    return "the other hand" if state.declaring else "partner"


def _kept(state: PlayState, card: Card) -> Cards:
    """The cards of the suit that are really lower than this one."""
    cards = state.hand[card.suit]
    return below(cards, equals(cards, card, state.theirs[card.suit] + state.partner[card.suit])[-1])


def _lead(state: PlayState, chosen: Choice, natural: Card) -> str:
    card, suit = chosen.card, chosen.card.suit
    if chosen.rule not in (lowest_card.name, "exit", "safe-lead"):
        is_kept = natural.suit is not suit and state.is_master(natural) and not state.is_master(card)
        return chosen.reason + (f" The {natural.pretty} can wait." if is_kept else "")
    may_ruff = suit is not state.trump and not state.partner[suit] and state.partner[state.trump]
    if may_ruff and not state.is_master(card):
        return f"Lead {suit.word}, for the other hand to ruff or to throw a loser."
    if state.is_master(card):
        if state.they_ruff(suit):
            return f"Lead the best card in {suit.word}: it wins unless they spend a trump on it."
        return f"Take the {card.pretty} now, while this hand has the lead."
    found = _declarers_lead(state, card) if state.declaring else _defenders_lead(state, card)
    return found + (f" The {natural.suit.word} are better left alone for now." if natural.suit is not suit else "")


def _declarers_lead(state: PlayState, card: Card) -> str:
    suit = card.suit
    cards = Combination(state.hand[suit], state.partner[suit], state.unseen[suit])
    if state.masters(cards.there):
        if _kept(state, card) and card.rank >= 9:
            return f"Lead the {card.pretty} towards the {cards.there[0].pretty}, which unblocks the suit."
        return f"Lead {suit.word} towards {named(state.masters(cards.there))} in the other hand."
    if cards.there and cards.there[0].rank > max(card.rank, 9) and len(above(cards.out, cards.there[0])) < 3:
        return f"Lead towards the {cards.there[0].pretty}."
    if winners := state.masters(cards.here):
        return f"Duck a round of {suit.word}, keeping the {winners[0].pretty} for a later one."
    if card.rank >= TEN and len(higher := above(cards.out, card)) < 3:
        return f"Lead the {card.pretty}, to force out {named(higher[-1:]) if higher[1:] == () else 'a higher card'}."
    if cards.there and below(cards.out, cards.there[0]):
        return f"Give up a round of {suit.word}, unless the {cards.there[0].pretty} holds."
    return f"Exit in {suit.word}, so that the defenders have to lead."


def _defenders_lead(state: PlayState, card: Card) -> str:
    suit, cards = card.suit, state.hand[card.suit]
    if state.ruffs(state.seat.partner, suit):
        return f"Partner is out of {suit.word}, and may be able to ruff."
    if shows_preference(state, card):
        return f"Partner may be out of {suit.word}, and able to ruff."
    if winners := state.masters(cards):
        return f"Lead low in {suit.word}, keeping the {winners[0].pretty} for a later round."
    if _kept(state, card) and card.rank >= 9:
        if len(equals(cards, card, state.theirs[suit])) > 1 and card.rank >= TEN:
            return f"Attack {suit.word} with one of two touching honours, to force out a higher card."
        if (pinned := below(state.dummy[suit], card)) and not state.sees(state.seat.left):
            return f"Lead the {card.pretty}, so that dummy's {pinned[0].pretty} cannot win cheaply."
        return f"Lead a high card in {suit.word}, so that a low one cannot win the trick."
    if not state.play.has_begun:
        return f"Lead {suit.word}, where this hand is least likely to give a trick away."
    if not above(state.unseen[suit], max((card, *state.dummy[suit]), key=lambda each: each.rank)):
        return f"Exit in {suit.word}, and leave declarer to find the tricks."
    if suit is state.trump:
        return "Exit with a trump, rather than open a side suit."
    verb = "Play another round of" if state.rounds(suit) else "Switch to"
    return f"{verb} {suit.word}, where partner may have something."


def _low(state: PlayState, card: Card) -> str:
    """Following suit with a card that cannot win."""
    top = state.legal[0]
    if (lower := _kept(state, card)) and (state.partner_is_winning or card.rank >= 9 or state.declaring):
        return f"Unblock the {card.pretty}, keeping the {lower[-1].pretty} to lead to {_partner(state)}."
    if lower:
        return f"Follow with the {card.pretty}, and keep the {lower[-1].pretty} as an exit card."
    if not state.beaters:
        return f"Nothing here beats the {state.best.pretty}, so play low and keep the {top.pretty}."
    if state.partner_is_winning:
        threats = above(state.may_hold(state.seat.left, state.led), state.best)
        if state.partner_has_it or state.best.suit is not state.led or not threats:
            return f"Leave the lead with {_partner(state)}, and keep the {top.pretty}."
        if state.declaring and len(threats) < 3 and state.best.rank >= 8:
            return f"Let the {state.best.pretty} run, as a finesse against {named(threats)}."
    elif state.place == 2 and state.declaring and above(state.partner[state.led], state.best):
        return f"Let the lead run round to the other hand, and keep the {top.pretty}."
    elif state.place == 2 and state.best.rank >= TEN and not state.sure_winners:
        return f"Do not cover: the {top.pretty} is worth more on a later round."
    if not state.sure_winners or state.led is state.trump:
        return f"Play low, and keep the {top.pretty} for a later round."
    if state.trick.leader.side is not state.seat.side:
        return f"Hold up the {state.sure_winners[0].pretty}: it is worth more on a later round."
    if len(state.legal) > 2:
        return f"Duck, and keep the {top.pretty} as an entry to the rest of the suit."
    return f"Duck, and keep the {top.pretty} as an entry."


def _high(state: PlayState, card: Card, natural: Card) -> str:
    """Following suit with the best card so far."""
    lower, higher = _kept(state, card), above(state.legal, card)
    if not lower and higher and (card.rank < 9 or state.stands_up(card)):
        verb = "Win cheaply" if state.stands_up(card) else "Play low"
        return f"{verb}, and keep the {higher[0].pretty} for a later round."
    if state.partner_has_it:
        return f"Overtake {_partner(state)}'s {state.best.pretty}, to have the lead in this hand."
    if state.stands_up(card):
        if cheaper := [each for each in lower if each in state.sure_winners]:
            return f"Win with the {card.pretty}, keeping the {cheaper[-1].pretty} as a way to reach {_partner(state)}."
        if natural.rank > card.rank:
            return f"Win cheaply, and keep the {natural.pretty} for a later round."
        tried = natural if natural in state.beaters else state.best if state.partner_is_winning else None
        if state.declaring and state.place == 3 and tried and tried.rank >= 9:
            return f"Refuse the finesse, and go up with the {card.pretty}."
        return f"{'Take the trick now' if state.place == 4 else 'Go up'} with the {card.pretty}, rather than play low."
    threats = above(state.may_hold(state.seat.left, state.led), card)
    if threats and state.sees(state.seat.left):
        return f"Put in the {card.pretty}, so that dummy must play a higher card to win."
    if threats and above(higher, threats[-1]) and len(threats) < 3:
        return f"Finesse the {card.pretty}, playing for {named(threats)} to lie on the right."
    if state.best.rank >= TEN and not state.partner_is_winning:
        return f"Cover the {state.best.pretty}, so that it cannot win the trick."
    outcome = "wins, or forces out a higher card" if threats else "wins unless it is ruffed"
    return f"Put in the {card.pretty}: it {outcome}."


def _ruff(state: PlayState, card: Card, natural: Card) -> str:
    if card not in state.beaters:
        return "Underruff, since every side card is needed." if natural.suit is not card.suit else "Play a low trump."
    if state.partner_has_it:
        return f"Ruff {_partner(state)}'s winner, to have the lead in this hand."
    if natural.suit is not card.suit:
        return f"{'Overruff' if state.best.suit is card.suit else 'Ruff'}, rather than throw the {natural.pretty}."
    if natural.rank > card.rank:
        return f"Ruff low, and keep the {natural.pretty} for later."
    must_follow = state.sees(state.seat.left) and state.dummy[state.led]
    if state.place == 4 or must_follow or not above(state.may_hold(state.seat.left, card.suit), natural):
        return f"Ruff with the {card.pretty}, keeping a lower trump as a way to reach {_partner(state)}."
    return f"Ruff high, so that the next hand cannot overruff {'at all' if state.is_master(card) else 'cheaply'}."


def _discard(state: PlayState, card: Card, natural: Card) -> str:
    suit, kept = natural.suit, state.hand[natural.suit]
    is_any = card.rank < TEN and not state.declaring  # A signal may yet choose another spot.
    thrown = f"a {card.suit.word[:-1]}" if is_any else f"the {card.pretty}"
    if suit is state.trump:
        is_lost = state.declaring and state.place > 2 and not state.partner_is_winning and not state.is_master(card)
        what = "a loser on a loser" if is_lost else thrown
        return f"Throw {what} rather than {'overruff' if state.best.suit is suit else 'ruff'}, and keep the trumps."
    if suit is card.suit:
        if card.rank < natural.rank:
            return f"Throw a lower card, and keep the {natural.pretty}."
        return f"Unblock the {card.pretty}, keeping a lower card so that {_partner(state)} can win the suit."
    throw = f"Throw {thrown}"
    if not state.theirs[suit] or state.is_master(natural):
        return f"{throw}, and keep the winning {natural.pretty}."
    if len(kept) > 1 and 0 < len(above(state.theirs[suit], kept[0])) < min(4, len(kept)):
        return f"{throw}, and keep the {kept[0].pretty} guarded."
    if state.masters(state.partner[suit]):
        return f"{throw}, and keep the {suit.word} as a way to the other hand's {state.partner[suit][0].pretty}."
    if len(kept) > 2 or (len(kept) == 2 and state.is_master(kept[0])):
        return f"{throw}, and keep the length in {suit.word}."
    if not state.declaring and above(state.unseen[suit], kept[0]):
        return f"{throw}, and keep a {suit.word[:-1]} to lead, in case partner can win it."
    return f"{throw}, and keep the {natural.pretty} as an exit card."
