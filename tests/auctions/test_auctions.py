"""Runs every file of expected auctions in this folder. To add a test, add an auction to one of them."""

from functools import cache
from pathlib import Path

import pytest

from bridge.bidding import Bidder, load_and_warn
from bridge.lab.conventions import conventions_of, library
from bridge.lab.expected import read_expected
from bridge.lab.importing.systems import entries

FILES = [read_expected(path) for path in sorted(Path(__file__).parent.rglob("*.yaml")) if path.parent.name != "systems"]
CASES = [
    pytest.param(file.system, auction, id=f"{file.path.stem}: {auction.title}")
    for file in FILES
    for auction in file.auctions
]


@cache
def bidder_for(system):
    return Bidder(load_and_warn(system, lazy=True))


@pytest.mark.parametrize(("system", "auction"), CASES)
def test_expected_auction(system, auction):
    mismatches = auction.run(bidder_for(system)).mismatches
    if mismatches:
        pytest.fail("\n".join(map(str, mismatches)), pytrace=False)


@pytest.fixture(scope="module")
def made_and_answered():
    """Each rule that makes an expected call to which partner's answer is expected too, with the conventions on."""
    found = set()
    for file in FILES:
        bidder = bidder_for(file.system)
        on = frozenset(each.name for each in conventions_of(bidder.systems[0]))
        for auction in file.auctions:
            turns = {len(before.calls): (hand, before) for before, hand, _ in auction.checked()}
            found |= {(bidder.choose(*turn).rule, on) for place, turn in turns.items() if place + 2 in turns}
    return found


def test_every_switch_that_the_importer_follows_is_made_and_answered(made_and_answered):
    def is_shown(entry):
        return any(rule == entry.rule and on.issuperset(entry.conventions) for rule, on in made_and_answered)

    assert [entry.card for entry in entries() if not is_shown(entry)] == []


def test_every_convention_is_on_in_some_expected_auction(made_and_answered):
    played = {name for _, on in made_and_answered for name in on}
    assert [each.name for each in library() if each.name not in played] == []
