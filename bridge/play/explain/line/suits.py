"""How one suit is played, in words."""

from __future__ import annotations

from typing import NamedTuple

from bridge.model import SUITS, Strain
from bridge.model.cards import TEN
from bridge.play.bits import beating, bit, card_of, cards_of, highest, lowest
from bridge.play.english import counted, named
from bridge.play.explain.line.facts import StepFacts, winning_card
from bridge.play.planning.holding import Holding, Way, holding_of
from bridge.play.planning.odds import suit_odds
from bridge.play.planning.rehearsing.rehearsal import Record
from bridge.play.planning.steps import Job

_WORSE = 0.02
"""A finesse that loses this part of a trick is not the book play."""


class Manner(NamedTuple):
    aim: str
    """In a few words: "finesse against the ♣K"."""
    text: str


def some(count: int, suit: Strain) -> str:
    return f"a {suit.word[:-1]}" if count == 1 else counted(count, suit.word[:-1])


def entry(facts: StepFacts, record: Record) -> str:
    """The way to the hand that leads to this trick, if one was needed."""
    crossing = facts.crossing_before(record)
    if crossing is None:
        return ""
    return f"a {crossing.suit.word[:-1]} ruff" if crossing.is_ruff else f"the {winning_card(crossing).pretty}"


def finessing(facts: StepFacts) -> Manner:
    cards, suit, hand, tries = facts.cards, facts.suit, facts.position.name(facts.leader), facts.finesses
    assert facts.finesse
    led, third, _ = facts.finesse
    first = (
        cards.before_a_finesse if facts.way.cashes_first and (not tries or tries[0] is not facts.rounds[0]) else None
    )
    first = None if any(card.suit is suit for card in facts.spent) else first
    way_in = entry(facts, tries[0]) if tries else ""
    parts = [f"cash the {card_of(suit, max(first.led, first.third)).pretty}"] if first else []
    parts += [f"cross to {hand} with {way_in}"] if way_in else []
    if first:  # The ace may be gone from the tenace.
        cards = holding_of(cards.here ^ first.led, cards.there ^ first.third, cards.out)
    whence, honours = "" if way_in else f" from {hand}", cards_of(suit, cards.equals(third) & cards.there)
    caught = cards_of(suit, cards.catches(facts.finesse))
    if led > third and not (led < bit(TEN) and third & cards.equals(led)):
        last = f"run the {card_of(suit, led).pretty}{whence}, finessing against {named(caught)}"
    else:
        last = f"lead{whence} " + (
            f"low to finesse the {honours[0].pretty}" if caught else f"towards {named(honours[:2])}"
        )
        last = last.replace(f"lead{whence} low", f"lead low{whence}")
    aim = f"finesse against {named(caught)}" if caught else f"lead towards {named(honours[:2])}"
    return Manner(aim, f"{', '.join(parts)}{' and ' * bool(parts)}{last}{_against_the_odds(facts)}{_again(facts)}")


def _against_the_odds(facts: StepFacts) -> str:
    """A finesse that the suit does not call for is taken to keep one defender out."""
    is_worse = suit_odds(facts.cards, facts.way).mean < suit_odds(facts.cards, Way()).mean - _WORSE
    return (
        f", to keep {facts.leader.left.word} off lead"
        if is_worse and facts.position.is_notrump and facts.cards.tops > 1
        else ""
    )


def _again(facts: StepFacts) -> str:
    """A second try is spoken of only if it is with an honour."""
    if len(facts.finesses) < 2 or facts.ruffs:
        return ""
    first, second = facts.finesses[:2]
    assert second.lead
    tried = max(second.lead.plan.led, second.lead.plan.third)
    hand, way_in = facts.position.name(second.leader), entry(facts, second)
    if tried < bit(TEN):
        return ""
    if second.leader != first.leader:
        return f", later trying the {card_of(facts.suit, tried).pretty} on a lead from {hand}"
    return f", coming back with {way_in} for a second try" if way_in else f", and lead the suit from {hand} again"


def stoppers(cards: Holding) -> int:
    """Their honours, if we have a sequence that forces them out: the ace for KQJ. Otherwise 0."""
    best = highest(cards.ours & ~cards.masters)
    found = beating(cards.out, best)
    is_solid = cards.equals(best).bit_count() > found.bit_count() + cards.tops and cards.tops < 2
    is_solid = is_solid and cards.missing > 2 * cards.tops
    return found if is_solid and found.bit_count() < 3 and lowest(found) > bit(TEN) and cards.length > 1 else 0


def from_the_top(facts: StepFacts) -> Manner:
    suit, cards, lost = facts.suit, facts.cards, facts.claim.rounds - facts.claim.tricks
    aim = f"set up the {suit.word}"
    if facts.step.leaves and facts.step.job is Job.SET_UP:
        aim = f"test the {suit.word} from the top"
        return Manner(aim, aim + _short_hand_first(facts))
    if facts.step.ducks:
        return Manner(aim, f"{aim}, ducking the first round{f' and giving up {lost} in all' * (lost > 1)}")
    if honours := stoppers(cards):
        if _is_ruffing_finesse(facts, honours):
            return _ruffing_finesse(facts, honours)
        aim = f"force out {named(cards_of(suit, honours))}"
        return Manner(aim, aim + _short_hand_first(facts) + no_finesse(facts))
    mains = facts.position.suits[suit]
    if not facts.position.is_notrump and lost > mains.held < mains.opposite:
        return Manner(aim, f"{aim}, ruffing in {facts.position.name(facts.position.main)} if need be")
    if lost > 0 or not cards.tops:
        given = f"giving up {counted(max(lost, 1), 'trick')}{' if need be' * cards.is_solid_if_even}"
        return Manner(aim, f"{aim}{' from the top' * bool(cards.tops)}, {given}{no_finesse(facts)}")
    aim = f"play the {suit.word} from the top"
    return Manner(aim, aim + _short_hand_first(facts) + no_finesse(facts))


def _is_ruffing_finesse(facts: StepFacts, honours: int) -> bool:
    """The hand with the long trumps has no more of the suit once the top cards are cashed."""
    cards = facts.position.suits[facts.suit]
    return not facts.position.is_notrump and honours.bit_count() == 1 and cards.held <= cards.tops < cards.opposite


def _ruffing_finesse(facts: StepFacts, honour: int) -> Manner:
    position, suit, cards = facts.position, facts.suit, facts.position.suits[facts.suit]
    first = f"cash {named(cards_of(suit, cards.masters))}, then " if cards.held else ""
    led, theirs = card_of(suit, highest(cards.there & ~cards.masters)), card_of(suit, honour).pretty
    text = f"{first}lead the {led.pretty} from {position.name(position.main.partner)}, ruffing if the {theirs} covers"
    return Manner(f"take a ruffing finesse against the {theirs}", f"{text} and discarding if not")


def _short_hand_first(facts: StepFacts) -> str:
    cards = facts.cards
    short, long = sorted((cards.here, cards.there), key=int.bit_count)
    honours = cards.equals(highest(cards.ours)) & short
    is_apt = honours >= bit(TEN) and short.bit_count() < long.bit_count() > 3 and not facts.is_disturbed
    return f", starting with the {card_of(facts.suit, highest(honours)).pretty}" if is_apt else ""


def no_finesse(facts: StepFacts) -> str:
    """Why a finesse that any player would think of is not taken."""
    position = facts.position
    for seat, cards in ((facts.leader, facts.cards), (facts.leader.partner, facts.cards.turned)):
        is_simple = cards.finesse and cards.catches(cards.finesse) == highest(cards.out)
        should_drop = cards.missing <= 2 * cards.tops
        if is_simple and not should_drop:
            opposite = position.sight(seat.partner)
            if not any(opposite.suits[suit].entry for suit in SUITS if suit is not facts.suit):
                return f", for want of a quick entry to {position.name(seat)} for a finesse"
            return ", without risking the finesse"
    return ""


def clearing(facts: StepFacts) -> str:
    """The rounds that make the short hand void, before a ruff."""
    cards, suit = facts.cards, facts.suit
    rounds = min(cards.held, cards.opposite)
    winners = cards_of(suit, cards.masters)[:rounds]
    lost = rounds - len(winners)
    honours = stoppers(cards)
    losing = f"force out {named(cards_of(suit, honours))}" if honours else f"give up {some(lost, suit)}"
    if suit is facts.position.attacked and not (cards.tops or honours) and lost:
        losing += f" if they have not taken {'it' if lost == 1 else 'them'}"
    winners = [card for card in winners if card not in facts.spent]
    parts = [f"cash {named(winners)}" if winners else "", losing if lost else ""]
    return ", ".join(filter(None, parts[::-1] if facts.step.ducks else parts))
