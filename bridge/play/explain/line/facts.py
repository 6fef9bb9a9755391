"""What one rehearsal shows of one step."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from bridge.model import Card, Strain
from bridge.model.cards import TEN
from bridge.play.bits import card_of, tops
from bridge.play.planning.holding import Holding, Way, holding_of
from bridge.play.planning.odds import suit_odds
from bridge.play.planning.position import Position
from bridge.play.planning.rehearsing.rehearsal import Record, Rehearsal
from bridge.play.planning.steps import Job, Step

NEVER = 13
_HALF, _MOST = 0.5, 0.8
"""Parts of a suit's whole chance. A finesse may win at once, while length needs its rounds."""


class Claim(NamedTuple):
    """So many tricks in so many rounds of a suit."""

    tricks: int
    rounds: int


def after_the_lead(position: Position, rehearsal: Rehearsal) -> list[Record]:
    """Without the trick that a defender has already led to."""
    return rehearsal.records[position.led is not None :]


def assured(position: Position, rehearsal: Rehearsal) -> int:
    """The tricks of the suit that a defender has led: this one, if it is won, and the top cards that are left."""
    first, *later = rehearsal.records
    if not position.led or not later:
        return 0
    return (first.counts and not first.is_ruff) + later[0].sight.cashable(first.suit, later[0].lead is not None)


def won_in(rehearsal: Rehearsal, suit: Strain) -> int:
    """By the suit's own cards."""
    return sum(each.counts and each.cards[each.winner][0] is suit for each in rehearsal.records)


def winners(position: Position, rehearsal: Rehearsal, suit: Strain) -> int:
    """The suit's tricks, with any top card that is ready at the end but that there are no tricks left for."""
    won, place = won_in(rehearsal, suit), first_with_winners_to_spare(rehearsal)
    if place is None:
        return won
    is_led = position.led is not None and position.led.suit is suit
    earlier = sum(each.cards[each.winner][0] is suit for each in rehearsal.records[:place] if each.counts)
    ready = earlier + rehearsal.records[place].sight.cashable(suit)
    return max(won, min(ready, assured(position, rehearsal) if is_led else position.sure[suit]))


def first_with_winners_to_spare(rehearsal: Rehearsal) -> int | None:
    """The trick from which declarer takes all the rest, if there are then more winners than tricks."""
    records = rehearsal.records
    last_lost = max((place for place, each in enumerate(records) if not each.counts), default=-1)
    for place in range(last_lost + 1, len(records) - 1):
        lead, sight = records[place].lead, records[place].sight
        if lead and not lead.step and sight.winners > sight.left:
            return place
    return None


def winning_card(record: Record) -> Card:
    return card_of(*record.cards[record.winner])


def losers_thrown(position: Position, records: Sequence[Record]) -> dict[Strain, int]:
    """The main hand's that go on these tricks, by suit."""
    discards = ((record.cards[position.main][0], record.suit) for record in records)
    thrown = Counter(suit for suit, led in discards if suit not in (led, position.trump))
    useful = {suit: _worth_throwing(position.suits[suit], count) for suit, count in thrown.items()}
    return {suit: count for suit, count in useful.items() if count and not position.is_notrump}


def _worth_throwing(cards: Holding, most: int) -> int:
    """The fewest discards that save as many losers as so many do. From KQJ85, one saves nothing."""
    left = (sum(tops(cards.here, cards.held - count)) for count in range(most + 1))
    losers = [holding_of(here, cards.there, cards.out).losers for here in left]
    return losers.index(losers[-1])


class StepFacts:
    def __init__(self, position: Position, rehearsal: Rehearsal, step: Step) -> None:
        self.position, self.step, self.suit = position, step, step.suit
        self._all, self.later = rehearsal.records, after_the_lead(position, rehearsal)
        self.rounds = [each for each in self.later if each.lead and each.lead.step == step and each.suit is step.suit]
        self.ruffs = [each for each in self.later if self._is_ruff(each)]
        self.finesses = [each for each in self.rounds if step.leader is not None and self._is_finesse(each)]
        self.leader = position.main if step.leader is None else step.leader
        sight = self.later[0].sight
        self.cards: Holding = (sight if sight.seat == self.leader else sight.turned()).suits[step.suit]
        """Before the step, but after the lead. They are seen from the hand that leads to a finesse."""
        if step.job is Job.DRAW and self.rounds:
            self.cards = self._after_ruffs(self.cards)
        self.is_stacked = sight.is_stacked(step.suit)
        is_tried = step.leader is not None and (self.finesses or not self.rounds)
        self.finesse = step.way.finesse(self.cards) if is_tried else None
        self.way = step.way if self.finesse else Way()

    def _after_ruffs(self, trumps: Holding) -> Holding:
        """Without those that the short hand spends on ruffs before they are drawn."""
        short, early = self.position.main.partner, self._all[: self._all.index(self.rounds[0])]
        spent = sum(card for each in early for suit, card in [each.cards[short]] if suit is self.suit is not each.suit)
        return holding_of(trumps.here & ~spent, trumps.there & ~spent, trumps.out)

    def _is_ruff(self, record: Record) -> bool:
        return record.suit is self.suit and record.is_ruff and record.counts and record.winner == self.step.ruffer

    def _is_finesse(self, record: Record) -> bool:
        return record.lead is not None and record.lead.plan == self.step.way.finesse(record.sight.suits[self.suit])

    @property
    def is_disturbed(self) -> bool:
        """Whether the suit has been touched before the step begins, so that the rehearsal is a poor guide to it."""
        return bool(self.rounds) and self.rounds[0].sight.suits[self.suit].ours != self.cards.ours

    @cached_property
    def start(self) -> int:
        """The trick at which it begins, counted from 0."""
        return min(map(self._all.index, [*self.rounds, *self.ruffs]), default=NEVER)

    @cached_property
    def tricks(self) -> int:
        """What the suit's own cards win; in trumps, the rounds that are not lost. A cheap ruff is no such round."""
        own = [each for each in self.later if each.cards[each.winner][0] is self.suit]
        if self.step.job is Job.DRAW:
            lost = (each for each in own if each.winner % 2 != self.leader % 2)
            return self.cards.length - sum(not each.is_ruff or winning_card(each).rank > TEN for each in lost)
        return sum(each.counts for each in own)

    @property
    def tricks_won(self) -> int:
        """The same, with each ruff as a trick of the trump suit."""
        return sum(each.counts and each.cards[each.winner][0] is self.suit for each in self.later)

    @property
    def first_trick_won(self) -> bool:
        """By a card of this suit, to a defender's lead."""
        first = self._all[0]
        return self.position.led is not None and first.counts and first.cards[first.winner][0] is self.suit

    def leads_on_to(self, other: StepFacts) -> bool:
        """Whether the last round is won in the hand that then leads to the other step's finesse."""
        if not (self.rounds and other.finesse and other.finesses):
            return False
        is_next = self._all.index(self.rounds[-1]) + 1 == self._all.index(other.finesses[0])
        return is_next and self.rounds[-1].winner == other.leader

    @property
    def led(self) -> list[Record]:
        """Every round that declarer leads, now or among the winners."""
        return [each for each in self.later if each.lead and each.suit is self.suit]

    @property
    def gain(self) -> int:
        return self.tricks - self.cards.sure

    @property
    def spent(self) -> list[Card]:
        """The cards that declarer has used as entries before the step begins."""
        return [winning_card(each) for each in self._all[: self.start] if each.lead and each.lead.crosses]

    @property
    def is_useful(self) -> bool:
        return bool(self.ruffs) or (self.gain > 0 and bool(self.rounds))

    @cached_property
    def claim(self) -> Claim:
        """What the rehearsal asks of the suit, or one more than the top tricks if it asks for nothing."""
        cards = self.cards
        if self.step.job is Job.DRAW:
            return Claim(self.tricks, cards.length)
        if self.ruffs:
            rounds = max(min(cards.held, cards.opposite), 2)
            return Claim(min(self.tricks, cards.tops + 1, rounds), rounds)
        tricks = max(self.tricks, cards.sure + 1)
        least = self.chance(Claim(tricks, cards.length)) * (_HALF if self.finesse else _MOST)
        enough = (rounds for rounds in range(tricks, cards.length) if self.chance(Claim(tricks, rounds)) >= least)
        rounds = max(next(enough, cards.length), tricks + self._given_up * (self.gain > 0))
        return Claim(tricks, max(rounds, cards.tops + 2) if self.finesse else rounds)

    @property
    def _given_up(self) -> int:
        """The rounds that are lost before the last trick that the suit wins."""
        own = [each for each in self.later if each.suit is self.suit]
        last = max((place for place, each in enumerate(own) if each.counts and not each.is_ruff), default=0)
        return sum(not each.counts for each in own[:last])

    def chance(self, claim: Claim) -> float:
        return 1 if self.is_stacked else suit_odds(self.cards, self.way, claim.rounds).chance(claim.tricks)

    def crossing_before(self, record: Record) -> Record | None:
        """The trick that was spent on reaching the hand that leads to this one, unless it is a step of its own."""
        place = self._all.index(record)
        before = self._all[place - 1]
        if not (place and before.lead and before.lead.crosses and before.counts):
            return None
        is_told_already = before.is_ruff and before.winner != self.position.main and self.step.job is not Job.RUFF
        return None if is_told_already else before

    @property
    def kept_entry(self) -> Card | None:
        """The honour of another suit that reaches the long cards, once the short hand has none to lead."""
        cashed = (each for each in self.later if each.lead and each.suit is self.suit and each.counts)
        last = next((each for each in cashed if not each.sight.suits[self.suit].there), None)
        if last is None or (last.leader == self.position.main and not self.position.is_notrump):
            return None
        way_in = next((each for each in self._all[: self._all.index(last)][::-1] if each.leader != last.leader), None)
        is_late = way_in is not None and self._all.index(way_in) > self.start
        if way_in is None or way_in.suit is self.suit or way_in.is_ruff or not (is_late or self.start == NEVER):
            return None
        return winning_card(way_in) if winning_card(way_in).rank >= TEN else None
