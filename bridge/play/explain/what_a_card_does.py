"""What a card does, in bridge's words, when it is not the natural one. Each sentence follows from the cards in view."""

from bridge.model import Card
from bridge.model.cards import TEN
from bridge.play.choice import Choice
from bridge.play.english import named
from bridge.play.heuristics.declarer.combination import Combination
from bridge.play.heuristics.defender.signalling import shows_preference
from bridge.play.heuristics.ranking import lowest_card
from bridge.play.state import Cards, PlayState, above, below, equals

_HIGH_SPOT = 9
"""From the nine up, a card may take a trick, so a player thinks of it as a high one."""
_LOWEST_RUN = 8
"""A lower card that is led is not expected to hold the trick, so letting it go is no finesse."""
_FINESSED_CARDS = 2
"""A finesse is taken against one missing card or two, as with AQ or AQT."""
_LONGEST_GUARD = 4
"""Jxxx stops a suit. A lower card is seldom worth guarding."""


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
        if _kept(state, card) and card.rank >= _HIGH_SPOT and len(cards.here) < len(cards.there):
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
    if _kept(state, card) and card.rank >= _HIGH_SPOT:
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
    if lower := _kept(state, card):
        return _needlessly_high(state, card, lower[-1])
    if not state.beaters:
        return f"Nothing here beats the {state.best.pretty}, so play low and keep the {state.legal[0].pretty}."
    if state.partner_is_winning:
        return _leaving_it_to_partner(state) or _duck(state)
    return _second_hand_low(state) or _duck(state)


def _needlessly_high(state: PlayState, card: Card, lowest: Card) -> str:
    """The queen from Q2 under an ace."""
    if state.partner_is_winning or card.rank >= _HIGH_SPOT or state.declaring:
        return f"Unblock the {card.pretty}, keeping the {lowest.pretty} to lead to {_partner(state)}."
    return f"Follow with the {card.pretty}, and keep the {lowest.pretty} as an exit card."


def _leaving_it_to_partner(state: PlayState) -> str | None:
    """Low from AQ2 when partner's jack is winning so far."""
    threats = above(state.may_hold(state.seat.left, state.led), state.best)
    if state.partner_has_it or state.best.suit is not state.led or not threats:
        return f"Leave the lead with {_partner(state)}, and keep the {state.legal[0].pretty}."
    if state.declaring and len(threats) <= _FINESSED_CARDS and state.best.rank >= _LOWEST_RUN:
        return f"Let the {state.best.pretty} run, as a finesse against {named(threats)}."
    return None


def _second_hand_low(state: PlayState) -> str | None:
    """Low from K32 when the queen is led."""
    if state.place != 2:
        return None
    top = state.legal[0]
    if state.declaring and above(state.partner[state.led], state.best):
        return f"Let the lead run round to the other hand, and keep the {top.pretty}."
    if state.best.rank >= TEN and not state.sure_winners:
        return f"Do not cover: the {top.pretty} is worth more on a later round."
    return None


def _duck(state: PlayState) -> str:
    """Low from A32: a hold-up in their suit, and a duck in ours."""
    top = state.legal[0]
    if not state.sure_winners or state.led is state.trump:
        return f"Play low, and keep the {top.pretty} for a later round."
    if state.trick.leader.side is not state.seat.side:
        return f"Hold up the {state.sure_winners[0].pretty}, and keep control of the suit."
    if len(state.legal) > 2:  # A doubleton has no long cards to reach.
        return f"Duck, and keep the {top.pretty} as an entry to the rest of the suit."
    return f"Duck, and keep the {top.pretty} as an entry."


def _high(state: PlayState, card: Card, natural: Card) -> str:
    """Following suit with the best card so far."""
    higher = above(state.legal, card)
    is_cheapest = bool(higher) and not _kept(state, card)
    if is_cheapest and state.stands_up(card):
        return f"Win cheaply, and keep the {higher[0].pretty} for a later round."
    may_win = state.declaring and state.place == 3
    if is_cheapest and card.rank < _HIGH_SPOT and not may_win:
        return f"Play low, and keep the {higher[0].pretty} for a later round."
    if state.partner_has_it:
        return f"Overtake {_partner(state)}'s {state.best.pretty}, to have the lead in this hand."
    if state.stands_up(card):
        return _winning(state, card, natural)
    return _trying(state, card)


def _winning(state: PlayState, card: Card, natural: Card) -> str:
    """With a card that the next hand cannot beat."""
    if cheaper := [each for each in _kept(state, card) if each in state.sure_winners]:
        return f"Win with the {card.pretty}, keeping the {cheaper[-1].pretty} as a way to reach {_partner(state)}."
    if natural.rank > card.rank:
        return f"Win cheaply, and keep the {natural.pretty} for a later round."
    if _would_finesse(state, natural):
        return f"Go up with the {card.pretty}, rather than risk the finesse."
    verb = "Take the trick now" if state.place == 4 else "Go up"
    return f"{verb} with the {card.pretty}, rather than play low."


def _would_finesse(state: PlayState, natural: Card) -> bool:
    """Whether declarer's natural card, third in hand, is the queen from AQ, or a low one under the jack led."""
    if not state.declaring or state.place != 3:
        return False
    if natural in state.beaters:
        return natural.rank >= _HIGH_SPOT
    return state.partner_is_winning and state.best.rank >= _HIGH_SPOT


def _trying(state: PlayState, card: Card) -> str:
    """With a card that the next hand may beat."""
    threats = above(state.may_hold(state.seat.left, state.led), card)
    if threats and state.sees(state.seat.left):
        return f"Put in the {card.pretty}, so that dummy must play a higher card to win."
    if 0 < len(threats) <= _FINESSED_CARDS and above(state.legal, threats[-1]):
        return f"Finesse the {card.pretty}, playing for {named(threats)} to lie on the right."
    if state.best.rank >= TEN and not state.partner_is_winning:
        return f"Cover the {state.best.pretty}, so that it cannot win the trick."
    outcome = "wins, or forces out a higher card" if threats else "wins unless it is ruffed"
    return f"Put in the {card.pretty}: it {outcome}."


def _ruff(state: PlayState, card: Card, natural: Card) -> str:
    if card not in state.beaters:
        return "Underruff, since every side card is needed." if natural.suit is not card.suit else "Play a low trump."
    if state.partner_has_it:
        return f"Ruff, although {_partner(state)}'s card is the best so far, to try for the lead in this hand."
    if natural.suit is not card.suit:
        return f"{'Overruff' if state.best.suit is card.suit else 'Ruff'}, rather than throw the {natural.pretty}."
    if natural.rank > card.rank:
        return f"Ruff low, and keep the {natural.pretty} for later."
    must_follow = state.sees(state.seat.left) and state.dummy[state.led]
    if state.place == 4 or must_follow or not above(state.may_hold(state.seat.left, card.suit), natural):
        return f"Ruff with the {card.pretty}, keeping a lower trump as a way to reach {_partner(state)}."
    return f"Ruff high, so that the next hand cannot overruff {'at all' if state.is_master(card) else 'cheaply'}."


def _discard(state: PlayState, card: Card, natural: Card) -> str:
    if natural.suit is state.trump:
        return _instead_of_a_ruff(state, card)
    if natural.suit is not card.suit:
        return f"Throw {_thrown(state, card)}, and keep {_worth_keeping(state, natural)}."
    if card.rank < natural.rank:
        return f"Throw a lower card, and keep the {natural.pretty}."
    if card.rank < TEN:
        return f"Throw the {card.pretty}, and keep the lower {natural.pretty}."
    return f"Unblock the {card.pretty}, keeping a lower card so that {_partner(state)} can win the suit."


def _thrown(state: PlayState, card: Card) -> str:
    """A defender's spot card is not named, since a signal may yet choose another."""
    is_any = card.rank < TEN and not state.declaring
    return f"a {card.suit.word[:-1]}" if is_any else f"the {card.pretty}"


def _instead_of_a_ruff(state: PlayState, card: Card) -> str:
    is_trick_lost = state.place > 2 and not state.partner_is_winning  # The other hand has already played.
    is_loser = state.declaring and not state.is_master(card)
    what = "a loser on a loser" if is_trick_lost and is_loser else _thrown(state, card)
    verb = "overruff" if state.best.suit is state.trump else "ruff"
    return f"Throw {what} rather than {verb}, and keep the trumps."


def _worth_keeping(state: PlayState, natural: Card) -> str:
    """What the natural discard would have given up."""
    suit = natural.suit
    kept = state.hand[suit]
    if not state.theirs[suit] or state.is_master(natural):
        return f"the winning {natural.pretty}"
    if 0 < len(above(state.theirs[suit], kept[0])) < min(_LONGEST_GUARD, len(kept)):
        return f"the {kept[0].pretty} guarded"
    if state.masters(state.partner[suit]):
        return f"the {suit.word} as a way to the other hand's {state.partner[suit][0].pretty}"
    if len(kept) > 2:
        return f"the length in {suit.word}"
    if len(kept) == 2 and state.is_master(kept[0]):
        return f"the {natural.pretty} beside the {kept[0].pretty}"
    if not state.declaring and above(state.unseen[suit], kept[0]):
        return f"a {suit.word[:-1]} to lead, in case partner can win it"
    return f"the {natural.pretty} as an exit card"
