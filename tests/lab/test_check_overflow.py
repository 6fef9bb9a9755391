import pytest

from bridge.lab.check import check_system
from bridge.lab.check.findings import Kind

RAISES = """\
situations:
  - title: Opening
    after: start
    rules:
      - {id: open, call: 1S, when: hcp >= 12 and spades >= 5, why: Opens.}
  - title: Raising
    after: 1S (P)
    rules:
      - {id: game, call: 4S, when: spades >= 3 and LIMIT, why: Bids game.}
      - {id: raise, call: 2S, when: spades >= 3 and hcp >= 8, why: Raises.}
  - title: Otherwise
    rules:
      - {id: pass, call: P, why: Passes.}
"""


@pytest.mark.parametrize(("limit", "found"), [("hcp in 12..17", ["game"]), ("hcp >= 12", [])])
def test_the_best_hands_must_not_fall_into_a_weaker_call(write, limit, found):
    report = check_system(write("raises.yaml", RAISES.replace("LIMIT", limit)), deals=0)
    findings = [finding for finding in report.faults if finding.kind is Kind.TOO_STRONG]
    assert [finding.subject for finding in findings] == found
    assert all(each.example.hand.hcp > 17 and str(each.example.call) == "2S" for each in findings)
