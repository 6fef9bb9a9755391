"""One suit as declarer sees it, and the textbook ways to lead it. Cards are bits, for speed."""

from __future__ import annotations

from functools import cached_property, lru_cache
from typing import NamedTuple

from bridge.model.cards import QUEEN, TEN
from bridge.play.bits import beating, bit, highest, lowest

_FINESSED_CARDS = 2
"""A card with more above it is not worth leading towards."""
_DEEP = 4
"""With fewer cards missing, the lower of two honours is likely to fall, so it is not finessed against."""
LONG = 5
"""A suit of this length may be set up by ruffing."""
NINE = bit(TEN - 1)


class Round(NamedTuple):
    """The card led, and what the hand opposite means to play if second hand plays low. 0 is a void."""

    led: int
    third: int
    ducks: bool = False
    """Third hand plays low whatever happens."""

    @property
    def best(self) -> int:
        return max(self.led, self.third)


class Way(NamedTuple):
    """How a suit is played: from the top, unless it `finesses`."""

    finesses: bool = False
    is_deep: bool = False
    cashes_first: bool = False

    def finesse(self, cards: Holding) -> Round | None:
        return cards.deep_finesse if self.is_deep else cards.finesse


class Holding:
    """The cards of the hand on lead, of the hand opposite, and of the defenders together."""

    def __init__(self, here: int, there: int, out: int) -> None:
        self.here, self.there, self.out, self.ours = here, there, out, here | there
        self.held, self.opposite, self.missing = here.bit_count(), there.bit_count(), out.bit_count()
        self.length = max(self.held, self.opposite)
        self.masters = beating(self.ours, highest(out))
        self.tops = self.masters.bit_count()
        self.sure = self.length if self.tops >= self.missing else min(self.tops, self.length)
        """The tricks that can be cashed, however the suit breaks."""

    @property
    def rounds_to_draw(self) -> int:
        """The rounds that exhaust the defenders on the likeliest break: three, for a 3-2 or a 3-1."""
        return self.missing // 2 + 1

    @cached_property
    def turned(self) -> Holding:
        """As the other hand sees it."""
        return holding_of(self.there, self.here, self.out)

    def above(self, card: int) -> int:
        """How many of their cards beat this one."""
        return beating(self.out, card).bit_count()

    def equals(self, card: int) -> int:
        """Our cards that none of theirs separates from this one."""
        ceiling, floor = lowest(beating(self.out, card)), highest(self.out & card - 1)
        return beating(self.ours, floor) & ceiling - 1

    def from_the_top(self, their_length: int, rounds: int) -> int:
        """The tricks of so many rounds, if the longer defender has this many cards and all the high ones."""
        ours, theirs, won = self.ours, self.out, 0
        while theirs.bit_count() > their_length:
            theirs ^= lowest(theirs)
        for _ in range(rounds):
            card = highest(ours)
            winner = lowest(beating(theirs, card))
            ours, theirs, won = ours ^ card, theirs ^ (winner or lowest(theirs)), won + (not winner)
        return won

    @cached_property
    def with_an_even_break(self) -> int:
        return self.from_the_top((self.missing + 1) // 2, self.length)

    @property
    def is_solid_if_even(self) -> bool:
        return self.with_an_even_break == self.length

    @cached_property
    def with_no_break(self) -> int:
        return self.from_the_top(self.missing, self.length)

    @cached_property
    def losers(self) -> int:
        """Of the cards here, with every finesse wrong and the likeliest break: 1-1, 2-1, 3-1, 3-2, 4-2 or 4-3."""
        longer = 1 if self.missing == 2 else self.missing // 2 + 1
        return self.held - self.from_the_top(longer, self.held)

    @property
    def has_a_loser_to_ruff(self) -> bool:
        """Once the hand opposite is out of the suit. QJT opposite 63 has none, as the third round is a winner."""
        return self.losers > self.opposite - self.tops

    @property
    def quick_losers(self) -> int:
        """The tricks that they can cash before either hand can ruff."""
        return min(self.above(highest(self.ours)), self.held, self.opposite)

    @cached_property
    def stoppers(self) -> int:
        """The tricks won if they keep leading the suit from the top."""
        here, there, out, won = self.here, self.there, self.out, 0
        for _ in range(min(self.length, self.missing)):
            winner = lowest(beating(here | there, highest(out)))
            here, there = (hand ^ (winner & hand or lowest(hand)) for hand in (here, there))
            out, won = out ^ (lowest(out) if winner and won < self.tops else highest(out)), won + bool(winner)
        return won

    @cached_property
    def is_blocked(self) -> bool:
        """Whether the shorter hand has only winners, which cannot be overtaken for nothing: KQ opposite AJ32."""
        short = self.here if self.held < self.opposite else self.there
        return 0 < short.bit_count() < self.length and not short & ~self.masters and not self._can_overtake(short)

    @property
    def without_an_entry(self) -> int:
        """The top tricks of a blocked suit: two for AK opposite QJT98, but four for the ten opposite AKQJ3."""
        short, long = sorted((self.here, self.there), key=int.bit_count)
        by_overtaking = min(self.tops - 1, self.length) if short and long > lowest(short) else 0
        return min(max(short.bit_count(), by_overtaking), self.sure)

    def _can_overtake(self, short: int) -> bool:
        """At no cost, unless five cards or more are all in one hand, which is too rare to plan for."""
        longest = self.missing - (self.missing >= LONG)
        return self.ours ^ short > lowest(short) and self.tops > min(self.length, longest)

    @cached_property
    def entry(self) -> int:
        """The winner opposite that can be led to at no cost, or 0."""
        winners = beating(self.there & self.masters, lowest(self.here)) if self.here else 0
        wastes_a_winner = lowest(self.here) & self.masters and self.tops <= min(self.length, self.missing)
        return 0 if wastes_a_winner else lowest(winners)

    @cached_property
    def cashing(self) -> Round:
        """A round that wins, with the short hand's high cards first. This hand has a card, and we have the best."""
        mine, partners = self.here & self.masters, self.there & self.masters
        if self.held == 1 < self.opposite and self.entry:
            return Round(self.here, self.entry)
        if self.opposite == 1 < self.held and partners and self._can_overtake(self.there):
            return Round(highest(self.here), self.there)
        if mine and (self.held <= self.opposite or not partners):
            return Round(highest(mine), lowest(self.there))
        return Round(lowest(self.here), highest(partners) if self.opposite < self.held else lowest(partners))

    @cached_property
    def plainly(self) -> Round:
        """From the top: a winner, or the short hand's part of a sequence, or else a low card."""
        if self.tops:
            return self.cashing
        best = self.equals(highest(self.ours))
        inner = self.equals(highest(self.ours & ~best))
        if best.bit_count() == 1 < inner.bit_count() and self.above(highest(inner)) <= _FINESSED_CARDS:  # As with KJT.
            best |= inner
        mine, partners = best & self.here, best & self.there
        if best.bit_count() > 1 and mine and (self.held <= self.opposite or not partners):
            return Round(highest(mine), lowest(self.there))
        return Round(lowest(self.here), lowest(partners or self.there))

    @cached_property
    def ducking(self) -> Round:
        return Round(lowest(self.here), lowest(self.there), ducks=True)

    @cached_property
    def finesse(self) -> Round | None:
        """Towards an honour opposite, or an honour that is run. None if there is nothing to gain from this side."""
        if not self.here or self.opposite < 2 or self.sure == self.length:
            return None
        tried, run = self._to_try(), self._to_run()
        # The jack from J32 to AQT or from J98 to AQ54, but a low card from J32 to AQ54.
        is_solid = self.equals(run).bit_count() > 2 or self._is_backed(run)
        if run and (is_solid or lowest(self.here) > tried if tried & self.equals(run) else run > tried):
            return Round(run, lowest(self.there))
        is_forcing = not self.tops and self.equals(tried).bit_count() > self.above(tried) + 1  # As with KQJ.
        return Round(lowest(self.here), tried) if tried > lowest(self.here) and not is_forcing else None

    @cached_property
    def deep_finesse(self) -> Round | None:
        """With the lower card of KJ2, AQT or AJ9, which keeps the other for a second try; or else the plain one."""
        if self.finesse is None or self.finesse.led > self.finesse.third:
            return self.finesse
        first = self.finesse.third
        second = highest(self.ours & lowest(self.equals(first)) - 1)
        is_alone = self.equals(first) & self.there == first
        if not is_alone or second < NINE or self.above(second) != self.above(first) + 1 or self.missing < _DEEP:
            return self.finesse
        if opposite := self.equals(second) & self.there:
            return Round(lowest(self.here), lowest(opposite)) if opposite > lowest(self.here) else self.finesse
        return Round(second, lowest(self.there)) if self.equals(second) != second else self.finesse

    def _to_try(self) -> int:
        """The best card opposite that is no sure winner, if it is guarded: the queen from AQ2, or the king from K2."""
        card = highest(self.there & ~self.masters)
        is_a_spot = card < NINE and self.missing >= _DEEP
        if not card or is_a_spot or self.above(card) > min(_FINESSED_CARDS, self.opposite - 1):
            return 0
        return lowest(self.equals(card) & self.there)

    def _to_run(self) -> int:
        """The queen from QJ2 towards A43, or the jack from JT2 towards K43: a cover can be taken, and costs nothing."""
        card = highest(self.here & ~self.masters)
        if not card or self.above(card) > _FINESSED_CARDS or self.equals(card) == card:
            return 0
        return card if self.there > lowest(beating(self.out, card)) else 0

    def _is_backed(self, card: int) -> bool:
        """Whether this hand has two touching cards just below the next one of theirs, as with J98."""
        below = highest(self.here & card - 1)
        return self.above(below) == self.above(card) + 1 and (self.equals(below) & self.here).bit_count() > 1

    @property
    def should_fall(self) -> bool:
        """Whether their best card is a low one that our top cards are likely to drop, as after a cover."""
        return self.tops > 1 and self.missing <= self.tops + 1 and self.out < bit(QUEEN)

    @cached_property
    def has_a_finesse_back(self) -> bool:
        """From the other hand. With the ace opposite the queen, it does as well to cash the ace first."""
        if self.tops > 1 and self.missing <= self.tops + 1:  # The honour should fall.
            return False
        plan = self.turned.finesse
        return plan is not None and (not self.tops or bool(self.turned.catches(plan)))

    def catches(self, plan: Round) -> int:
        """Their cards that a finesse hopes to trap: the king for AQ. None for a lead towards KQ."""
        return beating(self.out, plan.best) & highest(self.there) - 1

    @cached_property
    def before_a_finesse(self) -> Round | None:
        """A top card that can be cashed first, in case an honour is bare: the king from K32 opposite AJ54."""
        mine = self.here & self.masters
        plan = Round(highest(mine), lowest(self.there)) if mine else Round(lowest(self.here), highest(self.there))
        rest = holding_of(self.here ^ plan.led, self.there ^ plan.third, self.out)
        return plan if self.tops and rest.finesse else None

    @cached_property
    def may_cash_again(self) -> bool:
        """With AK2 opposite J543, both top cards come before the lead to the jack. Before a true finesse, only one."""
        return self.finesse is not None and not self.catches(self.finesse)

    def third_hand(self, plan: Round, second: int) -> int:
        """The card opposite, once second hand has played this one, or with 0 has shown out."""
        if plan.ducks:
            return plan.third
        best = plan.best
        if second > best:
            return lowest(beating(self.there, second) or self.there)
        winners = self.there & self.masters
        if not second and winners and not best & self.masters:
            return lowest(winners)
        return plan.third


holding_of = lru_cache(20_000)(Holding)
