"""The tricks of one rehearsal, with the questions that a plan's wording asks of them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from bridge.model import Card, Strain
from bridge.play.bits import bit, card_of
from bridge.play.planning.holding import Holding, holding_of
from bridge.play.planning.position import Position
from bridge.play.planning.rehearsing.rehearsal import Record


class Playout:
    def __init__(self, position: Position, records: list[Record]) -> None:
        self.position, self.records, self.won = position, records, sum(each.is_won for each in records)
        self.later = self.records[position.led is not None :]
        """Without the trick that a defender has already led to."""
        self.told: list[Record] = []
        """Those that the plan's steps tell of, once it is known where they end."""
        self.counted: dict[Strain, int] = {}
        """The tricks that the plan counts in each suit, once they are known."""

    def before(self, record: Record) -> list[Record]:
        return self.later[: self.later.index(record)]

    def since(self, record: Record) -> list[Record]:
        """With the trick itself."""
        return self.later[self.later.index(record) :]

    def is_sure(self, card: Card) -> bool:
        """Whether it is plain to see that this card of ours wins, once any lead on the table has gone."""
        return bit(card.rank) > self.unseen(card.suit)

    def unseen(self, suit: Strain) -> int:
        """The defenders' cards as a reader knows them: all but any lead on the table."""
        out, led = self.position.suits[suit].out, self.position.led
        return out ^ bit(led.rank) if led and led.suit is suit else out

    def way_in(self, record: Record) -> Record | None:
        """The trick that brought the lead to this one's leader, unless that was the first or a lost trick."""
        for each in reversed(self.before(record)):
            if each.winner != record.leader:
                return None
            if each.leader != record.leader:
                return each
        return None

    @cached_property
    def tally(self) -> dict[Strain, int]:
        """The tricks that each suit's cards win. A ruff is a trump trick.

        If the defenders' best trump takes a winner, the trick is lost in trumps, where it had to be.
        """
        suits = [each.cards[each.winner][0] for each in self.records if each.is_won]
        found = {suit: suits.count(suit) for suit in self.position.sure}
        for each in filter(is_ruffed_by_the_master, self.records):
            if found[each.sight.trump]:
                found[each.suit] += 1
                found[each.sight.trump] -= 1
        return found

    @cached_property
    def extra_ruffs(self) -> list[Record]:
        """Those that may add a trick, as their hand has no more trumps than the other."""
        main, trumps = self.position.main, self.position.suits[self.position.trump]
        ruffs = [each for each in self.records if each.is_ruff and each.is_won]
        return [each for each in ruffs if each.winner != main or trumps.held <= trumps.opposite]

    def is_plain_void(self, record: Record) -> bool:
        """Whether a reader can see that the hand that ruffs is out of the suit, from the steps and the lead."""
        ruffer = record.leader ^ 2 if record.lead else record.winner
        told = sum(each.suit is record.suit and each in self.told for each in self.before(record))
        unexplained = seen_from(self.later[0], ruffer, record.suit).held - told
        lost = self.position.suits[record.suit].quick_losers - 1 if record.suit is self.position.attacked else 0
        return unexplained <= max(lost, 0)

    def is_counted(self, record: Record) -> bool:
        """Whether the plan counts on this trick, and it is not just one that the layout happens to give."""
        earlier = self.records[: self.records.index(record)]
        won = sum(each.is_won and winning_card(each).suit is record.suit for each in earlier)
        return won < self.counted[record.suit]

    def losers_thrown(self, records: Sequence[Record]) -> list[Strain]:
        """The suit of each loser that the long trump hand throws on these tricks, if it does save tricks so."""
        main, trump = self.position.main, self.position.trump
        if trump is Strain.NT:
            return []
        discards = [each for each in records if each.cards[main][0] not in (each.suit, trump) and self._is_spare(each)]
        suits = [each.cards[main][0] for each in discards]
        found: list[Strain] = []
        for suit in dict.fromkeys(suits):
            cards = seen_from(discards[suits.index(suit)], main, suit)
            found += [suit] * _worth_throwing(cards, suits.count(suit))
        return found

    def _is_spare(self, record: Record) -> bool:
        """Whether the long trump hand has run out of this trick's suit by following to it, and the card is a winner."""
        rounds = sum(each.suit is record.suit for each in self.before(record))
        return rounds >= seen_from(self.later[0], self.position.main, record.suit).held and is_a_winner(record)

    def thrown_for_a_ruff(self, records: Sequence[Record]) -> list[Strain]:
        """The suit of each card that the short trump hand throws on these tricks, and later ruffs."""
        short = self.position.main.partner
        ruffed = {each.suit for each in self.extra_ruffs if each.winner == short and each in self.told}
        return [each.cards[short][0] for each in records if each.cards[short][0] in ruffed - {each.suit}]


def seen_from(record: Record, seat: int, suit: Strain) -> Holding:
    """As the trick began."""
    cards = record.sight.suits[suit]
    return cards if record.sight.seat == seat else cards.turned


def winning_card(record: Record) -> Card:
    return card_of(*record.cards[record.winner])


def cashed_card(record: Record) -> Card:
    """The winner that was played, even if the defenders' best trump took it."""
    return winning_card(record) if record.is_won else card_of(record.suit, record.plan.best)


def is_cashed(record: Record) -> bool:
    """Whether it is won by a top card of the suit led, and one that was meant to be played."""
    masters = record.sight.suits[record.suit].masters
    if record.lead and not record.plan.best & masters:
        return False
    return not record.is_ruff and bool(record.cards[record.winner][1] & masters)


def is_a_winner(record: Record) -> bool:
    return is_cashed(record) or is_ruffed_by_the_master(record)


def is_ruffed_by_the_master(record: Record) -> bool:
    if record.is_won or not record.is_ruff or record.lead is None or not record.sight.is_drawn:
        return False
    return bool(record.plan.best & record.sight.suits[record.suit].masters)


def _worth_throwing(cards: Holding, most: int) -> int:
    """The fewest discards that save as many losers as so many do. From KQJ85, one saves nothing."""
    here, losers = cards.here, [cards.losers]
    for _ in range(most):
        here &= here - 1
        losers.append(holding_of(here, cards.there, cards.out).losers)
    return losers.index(losers[-1])
