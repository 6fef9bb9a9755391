"""Walks through a system's auctions, and shows each position to the checks."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path

from bridge.bidding import Bidder, Rule, System
from bridge.lab.check.answers import Answers
from bridge.lab.check.authorship import Authorship
from bridge.lab.check.dead import DeadRules
from bridge.lab.check.findings import Finding, Kind, Report
from bridge.lab.check.gaps import Gaps
from bridge.lab.check.misread import Misread
from bridge.lab.check.overflow import Overflow
from bridge.lab.check.switched_off import SwitchedOff
from bridge.lab.check.texts import typed_numbers, unused_words
from bridge.lab.practice import positions
from bridge.model import CALLS, PASS, Auction, Deal, Vul

DEALS = 400

_SPELLINGS = 24
"""Of each situation, from each start."""
_FOLLOW_UPS = 8
"""How often a forcing or artificial call is followed to partner's answer, beyond where the walk itself goes."""
_MOST_UNCONTESTED = 2500
_OUR_CALLS = 3


def check_system(system: System | str | Path = "standard", deals: int = DEALS) -> Report:
    """Check a system against opponents who play it too. The same system always gives the same report."""
    bidder = Bidder(system)
    return report_on(bidder, _auctions(bidder), islice(positions.self_play(bidder, random.Random(0)), deals))


def report_on(bidder: Bidder, auctions: Iterator[Auction], deals: Iterable[tuple[Deal, list[Auction]]] = ()) -> Report:
    """The findings in these positions and deals, and where their forcing and artificial calls are answered."""
    loaded = bidder.systems[0]
    authors = Authorship(loaded)
    dead, gaps = DeadRules(bidder, authors), Gaps(bidder, authors)
    checks = dead, gaps, Overflow(bidder, authors, gaps), Answers(bidder, authors), SwitchedOff(bidder, authors)
    misread, visited = Misread(bidder, authors), 0

    def played() -> Iterator[Auction]:
        for deal, before_each_call in deals:
            misread.visit_deal(deal, before_each_call)
            yield from before_each_call

    for auction in _with_answers(bidder, chain(auctions, played())):
        visited += 1
        for check in checks:
            check.visit(auction)
    findings = [
        *(finding for check in checks for finding in check.findings()),
        *misread.findings(),
        *typed_numbers(loaded, authors),
        *unused_words(loaded, authors),
    ]
    findings = _without_echoes(findings)
    files = list(loaded.sources)
    findings.sort(key=lambda finding: (not finding.is_fault, files.index(finding.place.file), finding.place.line))
    return Report(tuple(findings), tuple(dead.unreached), visited)


def _without_echoes(findings: list[Finding]) -> list[Finding]:
    """A rule that is switched off is dead too, and a gap leads to a call outside the system. One finding will do."""
    lost = {each.subject for each in findings if each.kind is Kind.SWITCHED_OFF}
    gaps = {each.place for each in findings if each.kind is Kind.GAP and each.is_fault}
    return [
        each
        for each in findings
        if not (each.kind is Kind.DEAD_RULE and each.subject in lost)
        and not (each.kind is Kind.OUTSIDE and each.place in gaps)
    ]


def _auctions(bidder: Bidder) -> Iterator[Auction]:
    """The plainest first, since the first example of a fault is the one that is shown."""
    yield from positions.starts()
    yield from islice(_uncontested(bidder), _MOST_UNCONTESTED)
    plain, vulnerable = positions.starts(vuls=[Vul.NONE]), positions.starts(vuls=[Vul.ALL])
    for start in (plain[0], vulnerable[2]):
        for situation in bidder.systems[0].situations:
            yield from islice(positions.own_spellings(bidder, situation, start), _SPELLINGS)


def _uncontested(bidder: Bidder) -> Iterator[Auction]:
    """Every start that the system makes while the opponents pass."""
    layer = [Auction()]
    for _ in range(_OUR_CALLS):
        earlier, layer = layer, []
        for auction in earlier:
            for call in positions.system_calls(bidder, auction):
                if call.is_bid:
                    layer.append(auction.call(call).call(PASS))
                    yield layer[-1]


def _with_answers(bidder: Bidder, auctions: Iterator[Auction]) -> Iterator[Auction]:
    """Each auction once, and where it offers a call that needs an answer, partner's turn after that."""
    seen: set[Auction] = set()
    followed: Counter[Rule] = Counter()
    for first in auctions:
        waiting = [first]
        while waiting:
            auction = waiting.pop()
            if auction in seen or auction.is_over:
                continue
            seen.add(auction)
            yield auction
            turn = bidder.turn(auction)
            asking = {
                option.instance
                for option in turn.options
                if (option.instance.meaning.forcing or option.instance.meaning.alert)
                and followed[option.instance.rule] < _FOLLOW_UPS
            }
            for option, _ in turn.shares() if asking else ():
                if option.instance in asking and not (after := auction.call(CALLS[option.call])).is_over:
                    followed[option.instance.rule] += 1
                    waiting.append(after.call(PASS))
