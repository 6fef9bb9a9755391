"""One layout as a trick begins, and how that trick is played. Lines that begin alike share their moments."""

from __future__ import annotations

from collections.abc import Hashable, Sequence

from bridge.model import STRAINS, Strain
from bridge.play.bits import beating, bit, highest, holding, lowest
from bridge.play.planning.holding import Holding, holding_of
from bridge.play.planning.position import Position
from bridge.play.planning.rehearsing import attack, defence, following
from bridge.play.planning.sight import Sight, Voids
from bridge.play.planning.steps import Jobs, Lead, Line

_ONE_IN = 5
"""On one layout in so many, the defenders miss a switch to partner's winners, as people do."""
_TIGHT = 2
"""With no more tricks than this to lose, declarer does not let a lead run round."""
_ENDING = 6
"""With fewer tricks left, a defender no longer waits to take an ace."""
_RUFFS = 3
"""A long trump hand that is out of a suit is as easy to reach as one with so many top cards."""
_NEVER_LED = 4
"""The defenders do not lead a suit this long for declarer, who has no other way to it."""
_HANDED_BACK = "the lead is handed back"
"""The key of the moment that follows, if a quiet defence has nothing to lead."""

Played = tuple[Strain, int]
"""A suit, and a card of it as a bit."""


class Moment:
    """Declarer's cards are chosen from `sight` alone. Only the defenders' are chosen from all four hands."""

    __slots__ = (
        "_hands", "_is_passive", "_next", "_position", "_their_lead", "_trump",
        "is_ours", "last_trick", "leader", "left", "need", "ruffed", "short_ruffs", "sight", "tally",
    )  # fmt: skip

    def __init__(
        self,
        position: Position,
        hands: list[list[int]],
        leader: int,
        voids: Voids,
        need: int,
        left: int,
        is_passive: bool,
    ) -> None:
        self._position, self._hands, self._is_passive, self._trump = position, hands, is_passive, position.trump
        self.leader, self.need, self.left = leader, need, left
        self.is_ours = leader % 2 == position.main % 2
        """Whether one of declarer's hands is on lead."""
        seat = leader if self.is_ours else (leader + 1) % 4
        out = map(int.__or__, hands[seat ^ 1], hands[seat ^ 3])
        suits = list(map(holding_of, hands[seat], hands[seat ^ 2], out))
        self.sight = Sight(seat, suits, self._trump, voids, need, left)
        """From the first of declarer's hands to play."""
        self.last_trick: dict[int, Played] = {}
        """By seat, in the order of play."""
        self.tally, self.short_ruffs = [0, 0, 0, 0], 0
        """The tricks so far that each suit's cards have won, and the ruffs among them of the short trump hand."""
        self.ruffed: tuple[Strain, ...] = ()
        """The suit of each of declarer's ruffs."""
        self._their_lead: Played | None = None
        self._next: dict[Hashable, Moment] = {}

    @classmethod
    def first(cls, position: Position, layout: Sequence[int]) -> Moment:
        """`layout` has the four masks of the cards held as the trick began."""
        hands = [[holding(mask, suit) for suit in STRAINS] for mask in layout]
        is_passive = layout[position.main ^ 1] % _ONE_IN == 0
        leader, led = int(position.leader), position.led
        moment = cls(position, hands, leader, position.voids, position.needed, position.tricks_left, is_passive)
        moment._their_lead = (led.suit, bit(led.rank)) if led else None
        return moment

    def after_our_lead(self, lead: Lead, jobs: Jobs) -> Moment:
        key = lead.suit, lead.plan, lead.ruffs, self.sight.suits[lead.suit].there > 0 or jobs
        if key not in self._next:
            self._next[key] = self._after(self._our_trick(lead, jobs), lead.suit)
        return self._next[key]

    def after_their_lead(self, line: Line, jobs: Jobs) -> Moment:
        if self._their_lead is None:
            aim = attack.Aim(self._trump, self.left - self.need + 1, self._position.attacked, self._is_passive)
            self._their_lead = attack.lead(self._hands, self.leader, aim)
        suit, led = self._their_lead
        cards = self.sight.suits[suit]
        planned, ducks = 0 if self.last_trick else line.second_hand, following.holds_up(line, suit, cards)
        key = planned, ducks, bool(cards.here and cards.there) or jobs
        if key not in self._next:
            self._next[key] = self._after(self._their_trick(suit, led, planned, ducks, jobs), suit)
        return self._next[key]

    def with_a_quiet_defence(self) -> Moment:
        """The defenders only go on with their first suit: against trumps, to cash it. Or else the easier hand leads."""
        suit, sight = self._position.attacked, self.sight
        cards = sight.suits[suit]
        if self.is_ours or self._their_lead:
            return self
        if _HANDED_BACK in self._next:
            return self._next[_HANDED_BACK]
        is_ruffed = (sight.trumps.here and not cards.here) or (sight.trumps.there and not cards.there)
        is_worth_it = self._trump is Strain.NT or (cards.out > cards.ours)
        if self._hands[self.leader][suit] and suit is not self._trump and is_worth_it and not is_ruffed:
            self._their_lead = suit, attack.card_to_lead(self._hands, self.leader, suit)
            return self
        seat = max(sight, sight.turned(), key=lambda each: (each.can_be_reached(), _ways_in(each))).seat
        moment = Moment(self._position, self._hands, seat, sight.voids, self.need, self.left, self._is_passive)
        moment.last_trick, moment.tally = self.last_trick, self.tally
        moment.short_ruffs, moment.ruffed = self.short_ruffs, self.ruffed
        self._next[_HANDED_BACK] = moment
        return moment

    def _after(self, trick: dict[int, Played], led: Strain) -> Moment:
        hands, voids, side = [hand[:] for hand in self._hands], self.sight.voids, self.sight.seat % 2
        for seat, (suit, card) in trick.items():
            hands[seat][suit] ^= card
            if suit is not led and seat % 2 != side:
                voids |= {(seat, led)}
        winner = self._best(trick, led)
        need = self.need - (winner % 2 == side)
        moment = Moment(self._position, hands, winner, voids, need, self.left - 1, self._is_passive)
        moment.last_trick, moment.tally = trick, self.tally[:]
        moment.tally[trick[winner][0]] += moment.is_ours
        is_ruff = moment.is_ours and trick[winner][0] is not led
        moment.short_ruffs = self.short_ruffs + (is_ruff and winner != self._position.main)
        moment.ruffed = (*self.ruffed, led) if is_ruff else self.ruffed
        return moment

    def _our_trick(self, lead: Lead, jobs: Jobs) -> dict[int, Played]:
        seat, sight = self.leader, self.sight
        suit, left, right = lead.suit, (seat + 1) % 4, (seat + 3) % 4
        second = self._second_defender(sight, lead)
        trick = {seat: (suit, lead.plan.led), left: second, seat ^ 2: self._third_hand(sight, lead, second, jobs)}
        winner = self._best(trick, suit)
        fourth, own = self._last_defender(right, suit, trick[winner], winner == left), self._hands[right][suit]
        trick[right] = (suit, lowest(own)) if own and self._holds_up(sight, lead, own, fourth[1]) else fourth
        return trick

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
        if may_be_ruffed or cards.tops or self.left < _ENDING:
            return True
        return sight.their_winners + 1 > self.left - self.need or sight.winners + 2 >= self.need

    def _third_hand(self, sight: Sight, lead: Lead, second: Played, jobs: Jobs) -> Played:
        suit, cards = lead.suit, sight.suits[lead.suit]
        if not cards.there:
            is_beaten = self._power(second, suit) > lead.plan.led
            return _void(sight.turned(), suit, second, lead.ruffs or is_beaten, jobs, is_last=False)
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

    def _their_trick(self, suit: Strain, led: int, planned: int, ducks: bool, jobs: Jobs) -> dict[int, Played]:
        seat, sight = self.leader, self.sight
        left, right, cards = (seat + 1) % 4, (seat + 3) % 4, sight.suits[suit]
        if cards.here:
            card = planned or following.second_hand(cards, led, can_spare_a_trick=self.left - self.need > _TIGHT)
            second = suit, lowest(cards.here) if ducks and card & cards.masters else card
        else:
            partner_ruffs = not cards.there and 0 < sight.trumps.opposite < sight.trumps.held
            ruffs = not (cards.there > cards.out or partner_ruffs)
            second = _void(sight, suit, (suit, led), ruffs, jobs, is_last=False)
        trick = {seat: (suit, led), left: second, seat ^ 2: self._third_defender(sight, suit, led, second)}
        winner = self._best(trick, suit)
        if cards.there:
            can_win = winner != left and trick[winner][0] is suit
            card = lowest(beating(cards.there, trick[winner][1])) if can_win else 0
            trick[right] = suit, lowest(cards.there) if not card or (ducks and card & cards.masters) else card
        else:
            trick[right] = _void(sight.turned(), suit, trick[winner], winner != left, jobs, is_last=True)
        return trick

    def _third_defender(self, sight: Sight, suit: Strain, led: int, second: Played) -> Played:
        seat, fourth = self.leader ^ 2, sight.suits[suit].there
        own, power = self._hands[seat][suit], self._power(second, suit)
        if not own:
            return self._ruff_or_discard(seat, power >> 13, led < max(fourth, power))
        if not fourth and sight.trumps.there:
            return suit, lowest(own) if led > power else defence.fourth_hand(own, power)
        return suit, defence.third_hand(own, led, power, fourth, self._hands[self.leader][suit])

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


def _ways_in(sight: Sight) -> float:
    """How readily this hand wins a defender's return: by its top cards, by long trumps, or by ruffing."""
    trumps = sight.trumps
    may_be_led = [cards for cards in sight.suits if cards.out and (cards.there or cards.held < _NEVER_LED)]
    winners = sum((cards.here & cards.masters).bit_count() for cards in may_be_led)
    is_long = trumps.held > trumps.opposite
    can_ruff = is_long and any(cards.out and not cards.here for cards in sight.suits)
    return winners + is_long * (trumps.held - trumps.opposite) / 2 + _RUFFS * can_ruff


def _void(sight: Sight, suit: Strain, best: Played, ruffs: bool, jobs: Jobs, is_last: bool) -> Played:
    """The card of one of declarer's hands that cannot follow."""
    to_beat = best[1] if best[0] is sight.trump else 0
    if ruffs and (trump := following.trump_for(sight, suit, to_beat, is_last)):
        return sight.trump, trump
    return following.discard(sight, jobs)
