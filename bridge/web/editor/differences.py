"""What an edit changes: positions in which a draft and the saved system call or explain differently."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from difflib import SequenceMatcher
from itertools import islice
from typing import Any

from bridge.bidding import Bidder, System
from bridge.lab.practice import practice_deals
from bridge.model import Auction, BridgeError, Game, Hand
from bridge.web import explained_calls
from bridge.web.ask import Position
from bridge.web.jobs import Report
from bridge.web.storage.drafts import Draft

_RANDOM_DEALS = 1000
_DEALS_WITH_REASONS = 100
"""Comparing reasons is slower than comparing calls, so only the first random deals do it."""
_RULES_TRIED = 8
_DEALS_A_RULE = 8
_KINDS_SHOWN = 12
_REPORT_EVERY = 50


def edited_rules(draft: Draft, system: System, other_texts: dict[str, str]) -> list[str]:
    """The ids of the rules with lines that the other version's files do not have."""
    found: list[str] = []
    for file, text in system.sources.items():
        other = other_texts.get(draft.name_of(file), "")
        if text == other:
            continue
        starts = sorted((rule.place.line, rule.id) for rule in system.rules if rule.place.file == file)
        for action, _, _, first, last in SequenceMatcher(None, other.split("\n"), text.split("\n")).get_opcodes():
            if action in ("replace", "insert"):
                found += [rule for line, rule in starts if line <= first + 1][-1:]
                found += [rule for line, rule in starts if first + 1 < line <= last]
    return list(dict.fromkeys(found))


class _Comparison:
    def __init__(self, draft: Bidder, saved: Bidder) -> None:
        self._bidders = draft, saved
        self._kinds: dict[tuple[object, ...], dict[str, Any]] = {}
        self._deals = self._changed = 0

    def add(self, game: Game, is_random: bool) -> None:
        """Bid a deal as far as the first call that differs. Only random deals count toward how often that is."""
        auction, (draft, saved) = game.auction, self._bidders
        with_reasons = not is_random or self._deals < _DEALS_WITH_REASONS
        self._deals += is_random
        while not auction.is_over:
            hand = game.deal[auction.turn]
            call = saved.call(hand, auction)
            if draft.call(hand, auction) != call:
                self._changed += is_random
                self._note(auction, hand)["deals"] += is_random
                return
            if with_reasons and draft.choose(hand, auction).reason != saved.choose(hand, auction).reason:
                self._note(auction, hand)
                with_reasons = False
            auction = auction.call(call)

    def _note(self, auction: Auction, hand: Hand) -> dict[str, Any]:
        """One example is kept for each pair of rules."""
        new, old = (bidder.choose(hand, auction) for bidder in self._bidders)
        key = new.rule, old.rule, new.call == old.call
        if key not in self._kinds:
            calls = [
                explained_calls.private_note(bidder, auction.call(made.call), hand, auction.turn)
                for bidder, made in zip(self._bidders, (new, old), strict=True)
            ]
            position = Position.of(auction, hand).model_dump()
            self._kinds[key] = {"position": position, "calls": calls, "deals": 0, "same_call": new.call == old.call}
        return self._kinds[key]

    def to_json(self) -> dict[str, Any]:
        kinds = sorted(self._kinds.values(), key=lambda kind: (kind["same_call"], -kind["deals"]))
        counts = {"deals": self._deals, "changed": self._changed, "kinds": len(kinds)}
        return counts | {"examples": kinds[:_KINDS_SHOWN]}


def _made_for(bidder: Bidder, rule: str) -> Iterator[Game]:
    with suppress(BridgeError):  # No deal reaches it, which is for the checker to report.
        for each in islice(practice_deals(bidder, rule=rule, seed=0), _DEALS_A_RULE):
            yield Game(each.game.deal, each.lead_in) if each.is_off_system else each.game


def compare(draft: Draft, saved: Draft, tell: Report) -> None:
    """Random deals, and between them some made for each edited rule, which may be too rare to come up by chance."""
    new, old = draft.load(), saved.load()
    new_bidder, old_bidder = Bidder(new), Bidder(old)
    comparison, kept = _Comparison(new_bidder, old_bidder), {rule.id for rule in new.rules}
    rules = [(new_bidder, rule) for rule in edited_rules(draft, new, saved.used(old))]
    rules += [(old_bidder, rule.id) for rule in old.rules if rule.id not in kept]
    del rules[_RULES_TRIED:]
    for number in range(1, _RANDOM_DEALS + 1):
        comparison.add(Game.dealt(number, 0), is_random=True)
        if number % _REPORT_EVERY == 0:
            tell({"done": number, "total": _RANDOM_DEALS, "result": comparison.to_json()})
            for game in _made_for(*rules.pop(0)) if rules else ():
                comparison.add(game, is_random=False)
