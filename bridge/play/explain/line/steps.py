"""The steps of a line in words. How a suit is played comes from its cards, and what that gains from a rehearsal."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection
from itertools import zip_longest
from typing import NamedTuple

from bridge.model import Card, Seat, Strain
from bridge.play.bits import bit, cards_of
from bridge.play.english import counted, listed, named
from bridge.play.explain.line import suits
from bridge.play.explain.line.facts import NEVER, StepFacts, after_the_lead, losers_thrown, winning_card
from bridge.play.explain.line.hopes import hope
from bridge.play.explain.line.winners import late_ruffs, taking_the_winners, throwing
from bridge.play.planning.holding import LONG
from bridge.play.planning.position import Position
from bridge.play.planning.rehearsing.rehearsal import Rehearsal
from bridge.play.planning.steps import Job, Line, Step

FOR_EXTRA_TRICKS = "for extra tricks, "
_POOR_GUIDE, _UNEXPLAINED = 0.5, 0.05
"""What a rehearsal's chance is multiplied by if it shows a step badly, and for each trick that no step explains."""
_URGENT = 3
"""A step that begins within so many tricks is told, however little it gains."""
_FAIR, _GOOD = 0.3, 0.6
"""From the first a spare chance is worth a mention. From the second a suit is counted on."""
_MARKED = 0.75
"""From here the bidding and the lead are said to place a card, and a suit to give its tricks as a rule."""


class Told(NamedTuple):
    suit: Strain
    text: str
    source: str = ""
    """In a few words, if it is a way to more tricks."""
    chance: float = 1
    """That the suit gives what it is said to; less, if the rehearsal is a poor guide."""
    finesses: bool = False


class Outlook(NamedTuple):
    """What all the rehearsals show."""

    is_safe: bool
    useful: Collection[Step]
    """The steps that gain a trick in a fair share of them."""
    tried: Collection[Step]
    """The finesses for which there are the entries and the time."""
    holds: Callable[[Seat, Card], float]
    """The chance that a defender has a card."""
    wins: Callable[[Strain, int], float]
    """The chance of so many tricks in a suit."""
    is_lead_settled: bool
    """If not, the way to play the suit that is led will depend on this trick."""


def told_steps(position: Position, line: Line, rehearsal: Rehearsal, outlook: Outlook) -> list[Told]:
    """The last is the taking of the winners."""
    if not after_the_lead(position, rehearsal):
        return []
    steps, found = _in_order(position, line, rehearsal), []
    drawn_at = next((place for place, each in enumerate(steps) if each.step.job is Job.DRAW), 0)
    extras = _extras(steps[drawn_at:], rehearsal.won - position.needed) if outlook.is_safe else []
    for place, (facts, following) in enumerate(zip_longest(steps, steps[1:])):
        if told := _told(facts, following, outlook):
            text = f"{FOR_EXTRA_TRICKS * (facts in extras)}{told.text}{_why_now(facts) if place < drawn_at else ''}"
            chance = told.chance * (_POOR_GUIDE if facts.is_disturbed else 1)
            found.append(Told(told.suit, text, told.source, chance, finesses=facts.finesse is not None))
    has_discards = [each.suit for each in steps if each.gain > 0 or losers_thrown(position, each.rounds)]
    told_already = [each.suit for each in steps if each.suit in has_discards and not each.ruffs]
    chance = _POOR_GUIDE ** len(late_ruffs(position, line, rehearsal))
    return [*found, Told(Strain.NT, taking_the_winners(position, line, rehearsal, told_already), chance=chance)]


def _in_order(position: Position, line: Line, rehearsal: Rehearsal) -> list[StepFacts]:
    """As they were begun. One that never was keeps its place after the step before it."""
    starts: dict[StepFacts, int] = {}
    for step in line.steps:
        facts = StepFacts(position, rehearsal, step)
        starts[facts] = facts.start if facts.start < NEVER else max(starts.values(), default=0)
    return sorted(starts, key=starts.__getitem__)


def _extras(steps: list[StepFacts], overtricks: int) -> list[StepFacts]:
    """The last steps, as far as the contract can do without their tricks, and without them as entries."""
    entries, found = {each.kept_entry.suit for each in steps if each.kept_entry}, []
    for facts in reversed(steps):
        gain = max(facts.gain, len(facts.ruffs))
        if facts.step.job is not Job.DRAW and facts.suit not in entries and 0 < gain <= overtricks:
            found.append(facts)
            overtricks -= gain
    return found


def _told(facts: StepFacts, following: StepFacts | None, outlook: Outlook) -> Told | None:
    if facts.step.job is Job.DRAW:
        return _drawing(facts, following, outlook) if facts.rounds else _not_drawing(facts)
    if (
        facts.ruffs
        and facts.step.ruffer is facts.position.main
        and facts.gain <= 0
        and not facts.ruffs[0].sight.trumps.out
    ):
        return None  # Once trumps are drawn, a ruff in the long hand gains nothing by itself.
    if facts.ruffs:
        return _ruffing(facts, outlook)
    if facts.gain > 0:
        return _setting_up(facts, outlook)
    if facts.cards.tops and (thrown := throwing(facts.position, [each for each in facts.rounds if each.counts])):
        return _discarding(facts, thrown)
    return _spare_chance(facts, outlook)


def _why_now(facts: StepFacts) -> str:
    """Why trumps wait."""
    position, step = facts.position, facts.step
    if facts.ruffs:
        return f", while {'dummy' if step.ruffer is position.contract.dummy else 'declarer'} still has trumps"
    if position.losers[position.trump] and losers_thrown(position, facts.led):
        return ", before a trump lets the defenders in"
    crossings = [crossing for each in facts.rounds if (crossing := facts.crossing_before(each))]
    if any(each.suit is position.trump for each in crossings):
        return ", while the trumps are still entries"
    if facts.finesses and not crossings and facts.start < 2:
        return f", before trumps, while the lead is in {position.name(facts.leader)}"
    trumps = position.suits[position.trump]
    may_lose_control = position.losers[position.trump] and trumps.held <= trumps.missing + 1
    return ", before trumps, so as to keep control" if may_lose_control else ", before drawing trumps"


def _hope(facts: StepFacts, outlook: Outlook) -> str:
    if facts.is_stacked:
        return ""
    played = (facts.position.suits[facts.suit].missing - facts.cards.missing) // 2
    words, card = hope(facts.cards, facts.suit, facts.leader, facts.way, facts.claim, played)
    chance = outlook.holds(facts.leader.left, card) if card else 0.5
    return words + (", as is likely" if chance > _MARKED else ", which is unlikely" if chance < 1 - _MARKED else "")


def _noted(*notes: str) -> str:
    return f" ({', '.join(filter(None, notes))})"


def _drawing(facts: StepFacts, following: StepFacts | None, outlook: Outlook) -> Told:
    trump, cards, lost = facts.suit, facts.cards, facts.cards.length - facts.tricks
    saves = lost < facts.position.losers[trump]
    needs = _hope(facts, outlook) if saves or facts.chance(facts.claim) < _GOOD else ""
    limit = _noted(f"only {counted(lost, 'loser')}" if lost else "no loser", needs) if needs else ""
    short_ruffs = sum(each.is_ruff and each.counts and each.winner != facts.position.main for each in facts.later)
    chance = facts.chance(facts.claim) * _UNEXPLAINED ** max(facts.tricks_won - short_ruffs - facts.tricks, 0)
    if facts.finesse:
        aim, way = suits.finessing(facts)
        return Told(trump, f"draw trumps: {way}{limit}", aim if saves else "", chance)
    if facts.step.ducks:
        way = ", ducking the first round to keep control"
    elif honours := suits.stoppers(cards):
        way = f", forcing out {named(cards_of(trump, honours))}"
    else:
        way = " from the top" if cards.tops and cards.sure < cards.length else ""
    if following and facts.leads_on_to(following) and not lost and _told(following, None, outlook):
        way += f", ending in {facts.position.name(following.leader)}"
    return Told(trump, f"draw trumps{way}{suits.no_finesse(facts)}{limit}", chance=chance)


def _not_drawing(facts: StepFacts) -> Told | None:
    """The other steps have used the trumps up, or have drawn them on the way."""
    ruffs = Counter(each.winner for each in facts.later if each.is_ruff and each.counts)
    is_even_fit = abs(facts.cards.held - facts.cards.opposite) < 2
    if is_even_fit and len(ruffs) > 1 and min(ruffs.values()) > 1:
        return Told(facts.suit, "leave trumps alone, and make them separately by ruffing in both hands")
    return Told(facts.suit, "draw trumps", chance=_POOR_GUIDE)


def _discarding(facts: StepFacts, thrown: str) -> Told:
    winners = [winning_card(each) for each in facts.rounds if each.counts and not each.is_ruff]
    way_in = next(filter(None, (suits.entry(facts, each) for each in facts.rounds)), "")
    crossing = f" (crossing with {way_in})" if way_in else ""
    return Told(facts.suit, f"cash {named(winners)}{crossing}, throwing {thrown}", f"discard on the {facts.suit.word}")


def _is_unsettled(facts: StepFacts, outlook: Outlook) -> bool:
    led = facts.position.led
    return led is not None and led.suit is facts.suit and not outlook.is_lead_settled


def _setting_up(facts: StepFacts, outlook: Outlook) -> Told:
    position, suit, cards = facts.position, facts.suit, facts.cards
    aim, text = suits.finessing(facts) if facts.finesse else suits.from_the_top(facts)
    if facts.finesse and facts.claim.rounds > 3:
        text = f"set up the {suit.word}: {text}"
    text += _noted(counted(facts.gain, "more trick"), _hope(facts, outlook))
    if _is_unsettled(facts, outlook):
        total = facts.tricks + facts.first_trick_won
        how_sure = "with luck" if outlook.wins(suit, total) < _MARKED else "as a rule"
        text = f"go back to {suit.word} (for {counted(total, 'trick')} in all, {how_sure})"
        aim = f"set up the {suit.word}"
    if thrown := throwing(position, facts.led):
        is_now = losers_thrown(position, facts.rounds) == losers_thrown(position, facts.led)
        text += f", and throw {thrown} on the {suit.word}" if is_now else f", so as to throw {thrown}"
    if entry := facts.kept_entry:
        long = facts.leader if cards.held > cards.opposite else facts.leader.partner
        is_sure = bit(entry.rank) & position.suits[entry.suit].masters
        text += f", {'keeping' if is_sure else 'relying on'} the {entry.pretty} as the entry to {position.name(long)}"
    return Told(suit, text, aim, facts.chance(facts.claim) * (1 if facts.rounds else _POOR_GUIDE))


def _spare_chance(facts: StepFacts, outlook: Outlook) -> Told | None:
    """A step that gains nothing in this rehearsal, and is there for the others."""
    ruffer, is_urgent = facts.step.ruffer, facts.start < _URGENT
    if ruffer is not None and not facts.finesse:
        ruffing = f"ruff {suits.some(1, facts.suit)} in {facts.position.name(ruffer)}, if there is the chance"
        return Told(facts.suit, ruffing, chance=_POOR_GUIDE) if facts.step in outlook.useful or is_urgent else None
    if facts.cards.sure == facts.cards.length or _is_unsettled(facts, outlook) or not facts.chance(facts.claim):
        return None
    if not (is_urgent or _is_worth_a_mention(facts, outlook)):
        return None
    aim, way = suits.finessing(facts) if facts.finesse else suits.from_the_top(facts)
    is_extra = outlook.is_safe and not (is_urgent and facts.rounds and facts.rounds[0].sight.trumps.out)
    note = _noted("for an overtrick" if is_extra else "a further chance of a trick", _hope(facts, outlook))
    return Told(facts.suit, way + note, aim, _POOR_GUIDE**2 if is_urgent else 1)


def _is_worth_a_mention(facts: StepFacts, outlook: Outlook) -> bool:
    """A simple finesse that can be taken, or a suit that may break. No trick is given up for an overtrick."""
    cards, chance, is_useful = facts.cards, facts.chance(facts.claim), facts.step in outlook.useful
    if chance < _FAIR:
        return False
    if facts.finesse:
        is_simple = cards.above(max(facts.finesse.led, facts.finesse.third)) == 1
        return is_simple and (is_useful or (facts.step in outlook.tried and not outlook.is_safe))
    is_strong = chance > _GOOD and cards.length >= LONG and cards.tops > 1
    return (is_useful or is_strong) and facts.claim.rounds - facts.claim.tricks <= (not outlook.is_safe)


def _ruffing(facts: StepFacts, outlook: Outlook) -> Told:
    position, suit, ruffs, ruffer = facts.position, facts.suit, facts.ruffs, facts.step.ruffer
    assert ruffer is not None
    aim = f"ruff {suits.some(len(ruffs), suit)} in {position.name(ruffer)}"
    wins_a_finesse = facts.claim.tricks > facts.cards.tops and (bool(facts.finesse) or facts.cards.length < LONG)
    first = suits.finessing(facts).text if facts.finesse else suits.clearing(facts)
    first += _noted("1 more trick", _hope(facts, outlook)) if wins_a_finesse and first else ""
    entries = list(dict.fromkeys(filter(None, (suits.entry(facts, each) for each in ruffs))))
    back = f", using {listed(entries)} to reach {position.name(ruffer.partner)}" if entries else ""
    long_cards = facts.gain - wins_a_finesse if facts.cards.length >= LONG else 0
    purpose = f", which should set up {counted(long_cards, 'long card')}" if long_cards > 0 else ""
    chance = facts.chance(facts.claim) if wins_a_finesse else 1
    chance *= _UNEXPLAINED ** max(facts.gain - wins_a_finesse - long_cards, 0)
    return Told(suit, f"{first}{', and ' * bool(first)}{aim}{back}{purpose}", aim, chance)
