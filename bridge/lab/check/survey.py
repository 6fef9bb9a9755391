"""Walks through a system's auctions, and shows each position to the checks."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from bridge.bidding import Bidder, Rule, System
from bridge.lab.check.answers import Answers
from bridge.lab.check.authorship import Authorship
from bridge.lab.check.dead import DeadRules
from bridge.lab.check.findings import Report
from bridge.lab.check.gaps import Gaps
from bridge.lab.check.overflow import Overflow
from bridge.lab.check.texts import typed_numbers, unused_words
from bridge.lab.practice import positions
from bridge.model import CALLS, PASS, Auction, Vul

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
    return report_on(bidder, _auctions(bidder, deals))


def report_on(bidder: Bidder, auctions: Iterator[Auction]) -> Report:
    """The findings in these positions, and in those where their forcing and artificial calls are answered."""
    loaded = bidder.systems[0]
    authors = Authorship(loaded)
    dead, gaps = DeadRules(bidder, authors), Gaps(bidder, authors)
    checks = dead, gaps, Overflow(bidder, authors, gaps), Answers(bidder, authors)
    visited = 0
    for auction in _with_answers(bidder, auctions):
        visited += 1
        for check in checks:
            check.visit(auction)
    findings = [
        *(finding for check in checks for finding in check.findings()),
        *typed_numbers(loaded, authors),
        *unused_words(loaded, authors),
    ]
    files = list(loaded.sources)
    findings.sort(key=lambda finding: (not finding.is_fault, files.index(finding.place.file), finding.place.line))
    return Report(tuple(findings), tuple(dead.unreached), visited)


def _auctions(bidder: Bidder, deals: int) -> Iterator[Auction]:
    """The plainest first, since the first example of a fault is the one that is shown."""
    yield from positions.starts()
    yield from islice(_uncontested(bidder), _MOST_UNCONTESTED)
    plain, vulnerable = positions.starts(vuls=[Vul.NONE]), positions.starts(vuls=[Vul.ALL])
    for start in (plain[0], vulnerable[2]):
        for situation in bidder.systems[0].situations:
            yield from islice(positions.own_spellings(bidder, situation, start), _SPELLINGS)
    for _, auctions in islice(positions.self_play(bidder, random.Random(0)), deals):
        yield from auctions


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
