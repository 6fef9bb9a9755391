"""What the checker says that an edit has done to the parent system."""

from bridge.bidding import Bidder
from bridge.lab.check import check_system
from bridge.lab.check.findings import Kind

EDIT = """
    extends: standard
    situations:
      - title: Mine
        after: 1NT (P)
        rules:
          - {rule}
"""


def found(write, text, kind):
    return [each for each in check_system(write("mine.yaml", text), deals=20).findings if each.kind is kind]


def test_a_convention_that_has_lost_its_main_call_is_a_fault(write):
    text = EDIT.format(rule="{id: clubs, call: 2C, when: clubs >= 6 and hcp <= 7, means: sign_off, why: To play.}")
    [fault] = [each for each in found(write, text, Kind.SWITCHED_OFF) if each.is_fault]
    assert fault.subject == "stayman"
    assert "clubs (" in fault.message and "'stayman: off'" in fault.message


def test_a_rule_that_has_lost_most_of_its_hands_is_named_with_the_one_that_took_them(write):
    text = EDIT.format(rule="{id: blast, call: 3NT, when: hcp in 9..15, why: Bids game.}")
    losses = {each.subject: each for each in found(write, text, Kind.SWITCHED_OFF)}
    loss = losses["stayman"]
    assert "has lost" in loss.message and "blast (" in loss.message and not loss.is_fault
    assert Bidder("standard").choose(loss.example.hand, loss.example.auction).rule == "stayman"


def test_a_complete_situation_that_is_not_is_a_fault_with_a_hand(write):
    text = """
        extends: standard
        situations:
          - title: Only with spades
            after: 1NT (P) 2C (P)
            complete: yes
            rules:
              - {id: spades, call: 2S, when: spades >= 4, why: Has spades.}
    """
    faults = [each for each in check_system(write("mine.yaml", text), deals=20).faults if each.place.line == 4]
    assert faults and all(len(str(each.example.hand).split(".")[0]) < 4 for each in faults)
