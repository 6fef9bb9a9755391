"""Plays a line out on one layout of the defenders' cards."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from bridge.model import STRAINS, Card, Strain
from bridge.play.bits import beating, bit, highest, holding, lowest
from bridge.play.planning.holding import LONG, Holding, holding_of
from bridge.play.planning.odds import tricks_against
from bridge.play.planning.position import Position
from bridge.play.planning.rehearsing import attack, defence, following
from bridge.play.planning.rehearsing.leading import next_lead
from bridge.play.planning.sight import Sight
from bridge.play.planning.steps import Job, Lead, Line, Step

_ALL = 13
_ONE_IN = 5
"""On one layout in so many, the defenders miss a switch to partner's winners, as people do."""
_TIGHT = 2
"""With no more tricks than this to lose, declarer does not let a lead run round."""
_ENDING = 6
"""With fewer tricks left, a defender no longer waits to take an ace."""

Played = tuple[Strain, int]
"""A suit, and a card of it as a bit."""


class Record(NamedTuple):
    """One trick of a rehearsal."""

    leader: int
    cards: dict[int, Played]
    """By seat."""
    winner: int
    sight: Sight
    """From the first of declarer's hands to play."""
    lead: Lead | None
    """None if a defender led."""
    counts: bool
    """It is declarer's trick, and one that the line can take credit for."""

    @property
    def is_ruff(self) -> bool:
        return self.cards[self.winner][0] is not self.suit

    @property
    def suit(self) -> Strain:
        return self.cards[self.leader][0]


class Rehearsal:
    """`layout` has the four masks of the cards held as the trick began.

    `won` has only the tricks that the line has earned: a suit gives no more than it would if it were played by
    itself, and only its top tricks unless it has a step. So a line has to name all that it needs, and gains nothing by
    the defenders' slips in opening suits or discarding.
    """

    def __init__(self, position: Position, layout: Sequence[int], line: Line) -> None:
        self._hands = [[holding(mask, suit) for suit in STRAINS] for mask in layout]
        self._line, self._trump, self._voids = line, position.trump, position.voids
        self._side, self._attacked = position.contract.declarer % 2, position.attacked
        self._leader, self._need, self._left = int(position.leader), position.needed, position.tricks_left
        self._main, self._earned = position.main, {**position.sure}
        self._steps = {step.suit: step for step in line.steps}
        self._position, self._is_passive = position, layout[self._main ^ 1] % _ONE_IN == 0
        self.won = 0
        self.records: list[Record] = []
        if position.led:
            self._meet_the_lead(position.led)
        if self._trump not in self._steps:
            self._earned[self._trump] = _ALL
        for step in line.steps:
            self._earned[step.suit] = max(self._earned[step.suit], self._worth(step))
        while self._left:
            if self._leader % 2 == self._side:
                self._our_trick()
            else:
                wanted = self._left - self._need + 1
                aim = attack.Aim(self._trump, wanted, self._attacked, self._is_passive)
                self._their_trick(*attack.lead(self._hands, self._leader, aim))

    def _meet_the_lead(self, led: Card) -> None:
        """Whatever this trick gives is earned."""
        self._earned[led.suit] = self._earned[self._trump] = _ALL
        self._their_trick(led.suit, bit(led.rank), self._line.second_hand)
        sight = self._sight(self._leader if self._leader % 2 == self._side else self._main)
        self._earned[led.suit] = sight.cashable(led.suit, is_on_lead=sight.seat == self._leader)
        self._earned[self._trump] = sight.trumps.sure

    def _worth(self, step: Step) -> int:
        seat = self._main if step.leader is None else step.leader
        here, second, there, fourth = (self._hands[(seat + turns) % 4][step.suit] for turns in range(4))
        cards = holding_of(here, there, second | fourth)
        is_ruffed_out = step.job is Job.RUFF and cards.length >= LONG
        if step.job is Job.DRAW:  # On the way back from each early ruff, the long hand may score a small trump.
            early = self._line.steps[: self._line.steps.index(step)]
            return tricks_against(cards, second, step.way) + sum(each.job is Job.RUFF for each in early)
        return _ALL if is_ruffed_out else tricks_against(cards, second, step.way)

    def _is_earned(self, trick: dict[int, Played], winner: int, led: Strain, sight: Sight) -> bool:
        """A stopper in the suit of the opening lead needs no step, and nor does a trick on which a winner is thrown."""
        winning = trick[winner][0]
        if winning is not led and winner != self._main:
            return self._is_an_earned_ruff(led, sight)
        self._earned[winning] -= 1
        suit, card = trick[winner ^ 2]
        is_no_gain = suit is not led and suit is not self._trump and card & sight.suits[suit].masters
        is_a_stopper = winning is self._attacked is not self._trump and self._leader % 2 != self._side
        return self._earned[winning] >= 0 or bool(is_no_gain) or is_a_stopper

    def _is_an_earned_ruff(self, led: Strain, sight: Sight) -> bool:
        """In the short trump hand it needs its step, unless discards bring it about. A ruff and discard is a gift."""
        cards, step = self._position.suits[led], self._steps.get(led)
        if not self.records or (cards.opposite >= cards.held and sight.suits[led].ours):
            return True
        return step is not None and step.job is Job.RUFF

    def _sight(self, seat: int) -> Sight:
        hands = self._hands
        out = map(int.__or__, hands[seat ^ 1], hands[seat ^ 3])
        suits = list(map(holding_of, hands[seat], hands[seat ^ 2], out))
        return Sight(seat, suits, self._trump, self._voids, self._need, self._left)

    def _our_trick(self) -> None:
        seat = self._leader
        sight = self._sight(seat)
        lead = next_lead(sight, self._line.steps)
        suit, left, right = lead.suit, (seat + 1) % 4, (seat + 3) % 4
        second = self._second_defender(sight, lead)
        trick = {seat: (suit, lead.plan.led), left: second, seat ^ 2: self._third_hand(sight, lead, second)}
        winner = self._best(trick, suit)
        fourth, own = self._last_defender(right, suit, trick[winner], winner == left), self._hands[right][suit]
        trick[right] = (suit, lowest(own)) if own and self._holds_up(sight, lead, own, fourth[1]) else fourth
        self._finish(trick, suit, sight, lead)

    def _second_defender(self, sight: Sight, lead: Lead) -> Played:
        suit, plan, cards = lead.suit, lead.plan, sight.suits[lead.suit]
        seat = (sight.seat + 1) % 4
        own, partners = self._hands[seat][suit], self._hands[seat ^ 2][suit]
        if not own:
            overruff = 0 if cards.there else highest(sight.trumps.there)
            partner_wins = partners > cards.there | plan.led and not overruff
            return self._ruff_or_discard(seat, overruff, not partner_wins)
        if lead.ruffs:
            return suit, lowest(own)
        is_urgent = not beating(own, highest(cards.there)) or self._cannot_wait(sight, cards)
        card = defence.second_hand(own, plan.led, cards.there, plan.third, partners, is_urgent)
        return suit, lowest(own) if self._holds_up(sight, lead, own, card) else card

    def _cannot_wait(self, sight: Sight, cards: Holding) -> bool:
        """Whether a defender should take a winner at once, for fear that it will not come back or will be too late."""
        may_be_ruffed = bool(sight.trumps.ours) and min(cards.held, cards.opposite) < 2
        if may_be_ruffed or cards.tops or self._left < _ENDING:
            return True
        return sight.their_winners + 1 > self._left - self._need or sight.winners + 2 >= self._need

    def _third_hand(self, sight: Sight, lead: Lead, second: Played) -> Played:
        suit, cards = lead.suit, sight.suits[lead.suit]
        if not cards.there:
            is_beaten = self._power(second, suit) > lead.plan.led
            return self._void(sight.turned(), suit, second, lead.ruffs or is_beaten, is_last=False)
        if second[0] is suit:
            return suit, cards.third_hand(lead.plan, second[1])
        return suit, lowest(cards.there) if second[0] is self._trump else cards.third_hand(lead.plan, 0)

    def _holds_up(self, sight: Sight, lead: Lead, own: int, card: int) -> bool:
        """A defender keeps the ace of a long suit that has no sure entry, until the short hand has no more."""
        cards = sight.suits[lead.suit]
        if cards.tops or card != highest(cards.out) or card == own or cards.length < 4 or not sight.is_drawn:
            return False
        if not 1 < min(cards.held, cards.opposite) < cards.length or sight.winners + 1 >= sight.need:
            return False
        return not (sight if cards.held > cards.opposite else sight.turned()).can_be_reached(but=lead.suit)

    def _their_trick(self, suit: Strain, led: int, planned: int = 0) -> None:
        seat = self._leader
        left, right = (seat + 1) % 4, (seat + 3) % 4
        sight = self._sight(left)
        cards = sight.suits[suit]
        ducks = following.holds_up(self._line, suit, cards)
        if cards.here:
            card = planned or following.second_hand(cards, led, can_spare_a_trick=self._left - self._need > _TIGHT)
            second = suit, lowest(cards.here) if ducks and card & cards.masters else card
        else:
            partner_ruffs = not cards.there and 0 < sight.trumps.opposite < sight.trumps.held
            second = self._void(sight, suit, (suit, led), not (cards.there > cards.out or partner_ruffs), is_last=False)
        trick = {seat: (suit, led), left: second, seat ^ 2: self._third_defender(sight, suit, led, second)}
        winner = self._best(trick, suit)
        if cards.there:
            can_win = winner != left and trick[winner][0] is suit
            card = lowest(beating(cards.there, trick[winner][1])) if can_win else 0
            trick[right] = suit, lowest(cards.there) if not card or (ducks and card & cards.masters) else card
        else:
            trick[right] = self._void(sight.turned(), suit, trick[winner], winner != left, is_last=True)
        self._finish(trick, suit, sight, None)

    def _third_defender(self, sight: Sight, suit: Strain, led: int, second: Played) -> Played:
        seat, fourth = self._leader ^ 2, sight.suits[suit].there
        own, power = self._hands[seat][suit], self._power(second, suit)
        if not own:
            return self._ruff_or_discard(seat, power >> 13, led < max(fourth, power))
        if not fourth and sight.trumps.there:
            return suit, lowest(own) if led > power else defence.fourth_hand(own, power)
        return suit, defence.third_hand(own, led, power, fourth, self._hands[self._leader][suit])

    def _void(self, sight: Sight, suit: Strain, best: Played, ruffs: bool, is_last: bool) -> Played:
        """The card of one of declarer's hands that cannot follow."""
        to_beat = best[1] if best[0] is self._trump else 0
        if ruffs and (trump := following.trump_for(sight, suit, to_beat, is_last)):
            return self._trump, trump
        return following.discard(sight, self._line.steps)

    def _last_defender(self, seat: int, suit: Strain, best: Played, is_partners: bool) -> Played:
        if own := self._hands[seat][suit]:
            return suit, lowest(own) if is_partners or best[0] is not suit else defence.fourth_hand(own, best[1])
        return self._ruff_or_discard(seat, best[1] * (best[0] is self._trump), not is_partners)

    def _ruff_or_discard(self, seat: int, to_beat: int, ruffs: bool) -> Played:
        trumps = beating(self._hands[seat][self._trump], to_beat) if ruffs else 0
        return (self._trump, lowest(trumps)) if trumps else defence.discard(self._hands, seat, self._trump)

    def _power(self, card: Played, led: Strain) -> int:
        return card[1] if card[0] is led else card[1] << 13 if card[0] is self._trump else 0

    def _best(self, trick: dict[int, Played], led: Strain) -> int:
        winner, most, trump = 0, 0, self._trump
        for seat, (suit, card) in trick.items():
            power = card if suit is led else card << 13 if suit is trump else 0
            if power > most:
                winner, most = seat, power
        return winner

    def _finish(self, trick: dict[int, Played], led: Strain, sight: Sight, lead: Lead | None) -> None:
        for seat, (suit, card) in trick.items():
            self._hands[seat][suit] ^= card
            if suit is not led and seat % 2 != self._side:
                self._voids |= {(seat, led)}
        winner = self._best(trick, led)
        is_ours = winner % 2 == self._side and self._is_earned(trick, winner, led, sight)
        self.records.append(Record(self._leader, trick, winner, sight, lead, is_ours))
        self._leader, self._left, self._need = winner, self._left - 1, self._need - is_ours
        self.won += is_ours
