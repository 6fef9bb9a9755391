from itertools import islice
from pathlib import Path

import pytest

from bridge.bidding import Bidder, load_system, resource_folder
from bridge.lab.check.survey import report_on
from bridge.lab.practice import positions
from bridge.model import PASS, Auction, Vul

CONVENTIONS = sorted(path.stem for path in (resource_folder("systems") / "conventions").glob("*.yaml"))


@pytest.fixture(scope="module")
def standard():
    return load_system("standard")


def contents(situation):
    return situation.title, *((rule.id, *(node.place for node in rule.fields.values())) for rule in situation.rules)


def where_it_differs(bidder, standard):
    """The auctions of the situations that standard lacks, partner's turn after each call there, and the first round.

    The built-in systems, which have nearly every convention between them, are checked in full.
    """
    same = set(map(contents, standard.situations))
    plain, passed = Auction(), positions.starts(vuls=[Vul.ALL])[2]
    reached = [plain]
    for situation in bidder.systems[0].situations:
        for start, count in ((plain, 12), (passed, 3)) if contents(situation) not in same else ():
            reached += islice(positions.own_spellings(bidder, situation, start), count)
    for auction in dict.fromkeys(reached):
        yield auction
        yield from (auction.call(call).call(PASS) for call in positions.system_calls(bidder, auction) if call != PASS)


@pytest.mark.parametrize("name", CONVENTIONS)
def test_standard_passes_with_one_convention_switched(write, standard, name):
    is_on = any(Path(file).stem == name for file in standard.sources)
    bidder = Bidder(write("one.yaml", f"extends: standard\nconventions:\n  {name}: {'off' if is_on else 'on'}\n"))
    report = report_on(bidder, where_it_differs(bidder, standard))
    assert [f"{each.place}: {each.message} {each.example}" for each in report.faults] == []
