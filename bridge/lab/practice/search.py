"""Finds auctions after which a rule may be used.

It tries the rule's own patterns; then the sequels of the calls whose meanings the rule asks about; then self-play.
A rule that answers a call which the system never makes is looked for in the same three ways, with stray calls.
"""

from __future__ import annotations

import random
from collections.abc import Callable, Iterable, Iterator
from copy import copy
from functools import partial
from heapq import nlargest
from itertools import chain, dropwhile, islice, tee
from math import prod

from bridge.bidding import Bidder, Fact, Rule, Situation, cells, facts_in
from bridge.lab.practice import positions
from bridge.model import CALLS, PASS, Auction, Side, Vul

_MOST_SPELLINGS = 60
_ENOUGH = 12
_LEADS = 4
"""Positions taken from each rule that may come before."""
_LONGEST_CHAIN = 4
_DEALS_AT_A_TIME = 40
MOST_DEALS = 1000
_STRAY_DEALS, _STRAY_SHARE = 600, 0.12
_LONGEST_DETOUR = 5


class Search:
    """`adapt` may alter each auction, or refuse it with None. Part-scores are used only where nothing else serves."""

    def __init__(
        self,
        bidder: Bidder,
        rng: random.Random,
        adapt: Callable[[Auction], Auction | None] = lambda auction: auction,
        side: Side = Side.NS,
    ) -> None:
        self._bidder, self._adapt, self._rng, self._vul = bidder, adapt, rng, rng.choice(tuple(Vul))
        self._system = bidder.systems[side]
        self._situations = {rule: each for each in self._system.situations for rule in each.rules}
        self._played = tee((auctions for _, auctions in positions.self_play(bidder, rng)), 1)[0]
        self._leads: dict[Rule, list[Auction]] = {}

    def auctions_for(self, rule: Rule, deals: int = MOST_DEALS) -> list[Auction]:
        return self._find(rule, deals, _LONGEST_CHAIN, self._adapt)

    def detours_for(self, rule: Rule) -> Iterator[list[Auction]]:
        """Batches of auctions in which somebody may have left the system; in each, those that leave it least."""
        for batch in self._with_strays(rule):
            adapted = (each for each in map(self._adapt, batch) if each and not each.is_over)
            if found := list(islice((each for each in adapted if self._calls(rule, each)), _MOST_SPELLINGS)):
                strays = {each: self._strays(each) for each in found}
                yield [each for each, count in strays.items() if count == min(strays.values())]

    def chance(self, rule: Rule, auction: Auction) -> float:
        """How often the rule is used after this auction.

        An auction that was met in play is as common as it should be already, so only the player's hand counts.
        """
        patterns, share = self._situations[rule].patterns, self._share(rule, auction)
        if not patterns or all(map(positions.has_gap, patterns)):
            return share
        return share * prod(cells.chance(player.knowledge.cells) for player in self._bidder.turn(auction).players)

    def _strays(self, auction: Auction) -> tuple[int, int]:
        """The calls outside the system: those of the player in turn, then all."""
        seats = positions.strays(self._bidder, auction)
        return seats.count(auction.turn), len(seats)

    def _with_strays(self, rule: Rule) -> Iterator[Iterable[Auction]]:
        start, words = Auction(vul=self._vul), self._words(rule)
        spelled = positions.spellings(self._system, self._situations[rule], start, lambda at, _: at.legal_calls)
        yield islice(spelled, _MOST_SPELLINGS * _ENOUGH)
        words = words.union(*(self._words(other) for other in self._system.natural if _means(other, words)))
        meant = self._after_meanings(rule, words, _LONGEST_CHAIN, is_partial=True)
        for leads in islice(meant, _ENOUGH), islice(self._after_readings(words), _MOST_SPELLINGS):
            walks = [(auction, not positions.is_in_system(self._bidder, auction)) for auction in leads]
            for length in range(_LONGEST_DETOUR):
                walks = [step for walk in walks for step in self._steps(*walk, is_ours=length % 2 == 1)]
                yield (auction for auction, _ in walks)
        played = positions.self_play(self._bidder, self._rng, _STRAY_SHARE)
        for _ in range(_STRAY_DEALS // _DEALS_AT_A_TIME):
            auctions = chain.from_iterable(auctions for _, auctions in islice(played, _DEALS_AT_A_TIME))
            yield (auction for auction in auctions if not any(auction.partscore))

    def _after_readings(self, words: set[str]) -> Iterator[Auction]:
        """Auctions that end with a call outside the system, which the table takes to have one of these meanings."""
        forms = [rule.call for rule in self._system.natural if _means(rule, words)]
        played = chain.from_iterable(islice(copy(self._played), 2 * _DEALS_AT_A_TIME if forms else 0))
        kinds = {
            tuple(dropwhile(lambda call: call == PASS, each.calls)): each for each in played if not any(each.partscore)
        }
        for _, auction in sorted(kinds.items(), key=lambda kind: len(kind[0])):
            turn = self._bidder.turn(auction)
            for call in auction.legal_calls:
                if any(any(True for _ in form.matches(call, turn.contract.index, ())) for form in forms):
                    caller = self._bidder.turn(auction.call(call)).rho
                    if caller.off_system and words & caller.meaning.means:
                        yield auction.call(call)

    def _steps(self, auction: Auction, has_strayed: bool, is_ours: bool) -> Iterator[tuple[Auction, bool]]:
        """Our side follows the system and theirs passes, but for one call."""
        usual = positions.system_calls(self._bidder, auction) if is_ours else [PASS]
        for call in usual if has_strayed else dict.fromkeys([*usual, *positions.near_calls(auction)]):
            if not (longer := auction.call(call)).is_over:
                yield longer, has_strayed or call not in usual

    def _find(self, rule: Rule, deals: int, depth: int, adapt: Callable[[Auction], Auction | None]) -> list[Auction]:
        def usable(auctions: Iterable[Auction]) -> Iterator[Auction]:
            adapted = filter(None, map(adapt, auctions))
            possible = (auction for auction in adapted if not auction.is_over and self._calls(rule, auction))
            return (auction for auction in possible if positions.is_in_system(self._bidder, auction))

        found = list(usable(self._spellings(self._situations[rule])))
        needs_partscore = Fact("we.partscore") in self._facts(rule)
        words = self._words(rule)
        is_never_meant = words and not any(_means(other, words) for other in self._system.rules)
        played = islice(copy(self._played), min(deals, 2 * _DEALS_AT_A_TIME) if is_never_meant else deals)
        for turns in (2, 3) if depth and not needs_partscore else ():
            leads = () if found else self._after_meanings(rule, words, depth)
            sequels = (auction for lead in leads for auction in self._next_turns(lead, turns))
            found = found or list(islice(usable(sequels), _ENOUGH))
        while not found and (batch := list(islice(played, _DEALS_AT_A_TIME))):
            auctions = list(chain.from_iterable(batch))
            found = list(usable(auction for auction in auctions if not any(auction.partscore)))
            if not found and needs_partscore:
                found = list(usable(auction for auction in auctions if any(auction.partscore)))
        return list(dict.fromkeys(found))

    def _calls(self, rule: Rule, auction: Auction) -> list[int]:
        """The calls that the rule may make here."""
        turn = self._bidder.turn(auction)
        if all(option.instance.rule is not rule for option in turn.options):
            return []
        return [option.call for option, _ in turn.shares() if option.instance.rule is rule]

    def _share(self, rule: Rule, auction: Auction) -> float:
        """How many of the hands that have bid this way may now use the rule."""
        turn = self._bidder.turn(auction)
        own = sum(cells.chance(share) for option, share in turn.shares() if option.instance.rule is rule)
        return own / cells.chance(turn.me.knowledge.cells)

    def _spellings(self, situation: Situation) -> Iterator[Auction]:
        for start in positions.starts(vuls=[self._vul]):
            yield from islice(positions.own_spellings(self._bidder, situation, start), _MOST_SPELLINGS)

    def _facts(self, rule: Rule) -> set[Fact]:
        situation = self._situations.get(rule)
        suits = situation.suit_choices[0] if situation else ()
        guards = [instance.guard for instance in self._system.instances(rule, suits)[:1]]
        return facts_in(*guards, *([self._system.guard(situation, suits)] if situation else []))

    def _words(self, rule: Rule) -> set[str]:
        """The meanings that the rule asks about."""
        asked = [fact.argument for fact in self._facts(rule) if fact.name in ("means", "meant")]
        return {label if isinstance(label, str) else label[0] for label in asked}

    def _after_meanings(self, rule: Rule, words: set[str], depth: int, is_partial: bool = False) -> Iterator[Auction]:
        """Auctions that end with a call that has one of these meanings; none if many rules do, unless `is_partial`."""
        earlier = [other for other in self._system.rules if other is not rule and _means(other, words)]
        for other in earlier[:_ENOUGH] if is_partial or len(earlier) <= _ENOUGH else ():
            if other not in self._leads:
                self._leads[other] = []
                found = self._find(other, _DEALS_AT_A_TIME, depth - 1, lambda auction: auction)
                self._leads[other] = nlargest(_LEADS, found, key=partial(self._share, other))
            for lead in self._leads[other]:
                yield from (lead.call(CALLS[call]) for call in self._calls(other, lead))

    def _next_turns(self, auction: Auction, turns: int) -> Iterator[Auction]:
        if turns and not auction.is_over and not (partners := auction.call(PASS)).is_over:
            yield partners
            for call in positions.system_calls(self._bidder, partners) if turns > 1 else ():
                yield from self._next_turns(partners.call(call), turns - 1)


def _means(rule: Rule, words: set[str]) -> bool:
    return not words.isdisjoint(word for word, _ in rule.means)
