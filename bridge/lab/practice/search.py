"""Finds auctions after which a rule may be used.

It tries the rule's own patterns; then the sequels of the calls whose meanings the rule asks about; then self-play.
"""

from __future__ import annotations

import random
from collections.abc import Callable, Iterable, Iterator
from copy import copy
from itertools import chain, islice, tee

from bridge.bidding import Bidder, Fact, Rule, Situation, facts_in
from bridge.lab.practice import positions
from bridge.model import CALLS, PASS, Auction, Side, Vul

_MOST_SPELLINGS = 60
_ENOUGH = 12
_LEADS = 4
"""Positions taken from each rule that may come before."""
_LONGEST_CHAIN = 4
_DEALS_AT_A_TIME = 40
_MOST_DEALS = 1000


class Search:
    """`adapt` may alter each auction, or refuse it with None. Part-scores are used only where nothing else serves."""

    def __init__(
        self,
        bidder: Bidder,
        rng: random.Random,
        adapt: Callable[[Auction], Auction | None] = lambda auction: auction,
        side: Side = Side.NS,
    ) -> None:
        self._bidder, self._adapt, self._vul = bidder, adapt, rng.choice(tuple(Vul))
        self._system = bidder.systems[side]
        self._situations = {rule: each for each in self._system.situations for rule in each.rules}
        self._played = tee((auctions for _, auctions in positions.self_play(bidder, rng)), 1)[0]
        self._leads: dict[Rule, list[Auction]] = {}

    def auctions_for(self, rule: Rule, deals: int = _MOST_DEALS) -> list[Auction]:
        return self._find(rule, deals, _LONGEST_CHAIN, self._adapt)

    def _find(self, rule: Rule, deals: int, depth: int, adapt: Callable[[Auction], Auction | None]) -> list[Auction]:
        def usable(auctions: Iterable[Auction]) -> Iterator[Auction]:
            adapted = filter(None, map(adapt, auctions))
            return (auction for auction in adapted if not auction.is_over and self._calls(rule, auction))

        found = list(usable(self._spellings(self._situations[rule])))
        facts = self._facts(rule)
        needs_partscore = Fact("we.partscore") in facts
        played = islice(copy(self._played), deals)
        for turns in (2, 3) if depth and not needs_partscore else ():
            found = found or list(islice(usable(self._sequels(rule, facts, depth, turns)), _ENOUGH))
        while not found and (batch := list(islice(played, _DEALS_AT_A_TIME))):
            auctions = list(chain.from_iterable(batch))
            found = list(usable(auction for auction in auctions if not any(auction.partscore)))
            if not found and needs_partscore:
                found = list(usable(auction for auction in auctions if any(auction.partscore)))
        return list(dict.fromkeys(found))

    def _calls(self, rule: Rule, auction: Auction) -> list[int]:
        """The calls that the rule may make here, if the systems make all the earlier ones."""
        turn = self._bidder.turn(auction)
        if all(option.instance.rule is not rule for option in turn.options):
            return []
        calls = [option.call for option, _ in turn.shares() if option.instance.rule is rule]
        return calls if calls and positions.is_in_system(self._bidder, auction) else []

    def _spellings(self, situation: Situation) -> Iterator[Auction]:
        for start in positions.starts(vuls=[self._vul]):
            yield from islice(positions.own_spellings(self._bidder, situation, start), _MOST_SPELLINGS)

    def _facts(self, rule: Rule) -> set[Fact]:
        situation = self._situations[rule]
        suits = situation.suit_choices[0]
        guards = [instance.guard for instance in self._system.instances(rule, suits)[:1]]
        return facts_in(self._system.guard(situation, suits), *guards)

    def _sequels(self, rule: Rule, facts: set[Fact], depth: int, turns: int) -> Iterator[Auction]:
        """Our side's next few turns after a call that has a meaning which the rule asks about."""
        asked = [fact.argument for fact in facts if fact.name in ("means", "meant")]
        words = {label if isinstance(label, str) else label[0] for label in asked}
        earlier = [
            other
            for other in self._system.rules
            if other is not rule and not words.isdisjoint(word for word, _ in other.means)
        ]
        for other in earlier if len(earlier) <= _ENOUGH else ():
            if other not in self._leads:
                self._leads[other] = []
                self._leads[other] = self._find(other, _DEALS_AT_A_TIME, depth - 1, lambda auction: auction)[:_LEADS]
            for lead in self._leads[other]:
                for call in self._calls(other, lead):
                    yield from self._next_turns(lead.call(CALLS[call]), turns)

    def _next_turns(self, auction: Auction, turns: int) -> Iterator[Auction]:
        if turns and not auction.is_over and not (partners := auction.call(PASS)).is_over:
            yield partners
            for call in positions.system_calls(self._bidder, partners) if turns > 1 else ():
                yield from self._next_turns(partners.call(call), turns - 1)
