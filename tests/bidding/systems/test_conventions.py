"""What the language has for conventions: steps, either-or counts, passable calls, and meanings in patterns."""

import pytest

from bridge.bidding import Bidder, SystemFileError
from bridge.lab.check import check_system

KEY_CARD = """
meanings: {ask: Asks for key cards., transfer: Asks partner to bid a suit.}
terms:
  keycards(suit): {is: aces + king(suit), say: key cards}
never:
  - {id: no-pass, call: P, if: partner.forcing and rho.passed, why: Forced.}
situations:
  - title: Opening
    after: start
    rules:
      - {id: open, call: 1x, when: hcp >= 12 and length(x) >= 5, why: Opens.}
  - title: Asking
    after: 1x=natural (P)
    rules:
      - {id: ask, call: 4NT, when: hcp >= 16, agrees: x, means: ask(x), forcing: round, alert: asks, why: Asks.}
  - title: Answering
    if: partner.means(ask(x))
    complete: yes
    rules:
      - {id: one, call: step 1 from double, when: "keycards(x) in (1, 4)", why: Answers., %(answer)s}
      - {id: none, call: step 2 from double, when: "keycards(x) in (0, 3)", why: Answers., %(answer)s}
      - {id: two, call: step 3 from double, when: "keycards(x) in (2, 5)", why: Answers., %(answer)s}
  - title: Placing
    if: me.means(ask) and agreed(x)
    rules:
      - {id: slam, call: 6x, when: combined(keycards(x)).min >= 4, why: Enough.}
      - {id: hope, call: step 1 skipping x, when: combined(keycards(x)).max == 5, why: Perhaps enough.}
      - {id: stay, call: P, if: contract.strain(x), why: Stays.}
      - {id: stop, call: cheapest x, why: Stops.}
  - title: Otherwise
    rules:
      - {id: pass, call: P, why: Passes.}
""" % {"answer": "alert: key cards, forcing: round, passable: in trumps"}  # noqa: UP031 - YAML has braces
ONE, NONE, TWO = "KQJ.AQJ32.Q54.32", "KQJ.QJ432.KQ4.32", "KQJ.AKJ32.Q54.32"


@pytest.fixture
def bidder(system):
    return Bidder(system(KEY_CARD))


@pytest.mark.parametrize(
    ("theirs", "steps"), [("P", "5C 5D 5H"), ("X", "XX P 5C"), ("5D", "X P 5H"), ("5NT", "X P 6C")]
)
def test_steps_count_from_the_last_bid_and_over_interference(bidder, theirs, steps):
    assert " ".join(str(bidder.call(hand, f"1H P 4NT {theirs}")) for hand in (ONE, NONE, TWO)) == steps


def test_an_either_or_count_is_said_and_known_exactly(bidder):
    assert "Shows 1 or 4 key cards" in bidder.explain("1H P 4NT P 5C").reason
    assert "2 or 5 key cards" in bidder.explain("1H P 4NT P 5H").reason
    assert bidder.meets(ONE, "partner.keycards(H).min == 2 and partner.keycards(H).max == 5", "1H P 4NT P 5H P")


@pytest.mark.parametrize(
    ("hand", "ends"), [("AQ2.Q54.KQJ.KQJ2", (2, 5)), ("AQ2.K54.KQJ.KQJ2", (3, 3)), ("AQ2.K54.AQJ.KQJ2", (4, 4))]
)
def test_the_askers_own_hand_narrows_it(bidder, hand, ends):
    condition = "combined(keycards(H)).min == {} and combined(keycards(H)).max == {}".format(*ends)
    assert bidder.meets(hand, condition, "1H P 4NT P 5C P")


def test_a_step_may_skip_trumps(bidder):
    assert str(bidder.call("AQ2.K54.KQJ.KQJ2", "1H P 4NT P 5D P")) == "5S"


def test_an_answer_in_trumps_may_be_passed(bidder):
    in_trumps, outside = bidder.explain("1H P 4NT P 5H"), bidder.explain("1S P 4NT P 5H")
    assert (in_trumps.artificial, in_trumps.passable, in_trumps.forcing) == (True, True, False)
    assert (outside.passable, outside.forcing) == (False, True)
    assert [str(bidder.call("AQ2.Q54.KQJ.KQJ2", f"1{suit} P 4NT P 5H P")) for suit in "HS"] == ["P", "5S"]


def test_the_checker_follows_steps(system):
    assert [
        finding.message for finding in check_system(system(KEY_CARD), 30).faults if "never" in finding.message
    ] == []


RELAY = """
meanings: {transfer: Asks partner to bid a suit.}
never:
  - {id: no-pass, call: P, if: partner.forcing and rho.passed, why: Forced.}
  - {id: no-nonsense, call: P, if: contract.ours and contract.artificial and not contract.passable, why: Artificial.}
situations:
  - title: Opening
    after: start
    rules:
      - {id: club, call: 1C, when: hcp >= 16, alert: strong, why: Strong.}
      - {id: texas, call: 1D, when: hearts >= 5, alert: hearts, means: transfer(H), why: Hearts.}
      - {id: multi, call: 2D, when: spades >= 6, alert: a long suit, passable: yes, why: Weak.}
      - {id: natural, call: 1S, when: spades == 5, why: Natural.}
  - {title: Natural, after: 1x=natural (P), rules: [{id: raise, call: 2x, why: Raises.}]}
  - {title: Transfer, after: bid=transfer(M) (P), rules: [{id: accept, call: cheapest M, why: Accepts.}]}
  - {title: Defence, after: (1C=artificial), rules: [{id: ask, call: X, forcing: round, why: Must be taken out.}]}
  - {title: Penalty, if: contract.theirs and not contract.artificial, rules: [{id: double, call: X, why: Doubles.}]}
  - title: Otherwise
    rules:
      - {id: pass, call: P, why: Passes.}
      - {id: run, call: cheapest x, if: major(x) and not minor(x), why: Runs.}
"""


@pytest.mark.parametrize(
    ("calls", "rule"),
    [
        ("1S P", "raise"),
        ("1C P", "run"),
        ("1D P", "accept"),
        ("1C", "ask"),
        ("1C X P", "run"),
        ("2D", "pass"),
        ("2D P", "pass"),
        ("2D P P", "double"),
    ],
)
def test_rules_follow_what_a_call_means(system, calls, rule):
    assert Bidder(system(RELAY)).choose(ONE, calls).rule == rule


def test_a_meaning_carries_its_suit(system):
    bidder = Bidder(system(RELAY))
    assert str(bidder.call(ONE, "1D P")) == "1H"
    assert bidder.meets(ONE, "partner.means(transfer) and we.meant(transfer(H)) and not we.meant(transfer(S))", "1D P")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("=natural", "=naturel", "Did you mean 'natural'"),
        ("transfer(H)", "transfer(Q)", "'Q' cannot stand here"),
        ("alert: a long suit, ", "", "has no 'alert'"),
        ("passable: yes", "passable: yes, forcing: round", "both forcing and passable"),
        ("call: 2x", "call: step 11", "from 1 to 10"),
        ("call: 2x", "call: step 1 from redouble", "step 2"),
    ],
)
def test_a_slip_is_named_at_its_line(system, old, new, cause):
    with pytest.raises(SystemFileError, match=cause) as raised:
        system(RELAY.replace(old, new))
    assert raised.value.place.line == RELAY[: RELAY.index(old)].count("\n")


def test_a_call_made_in_either_of_two_suits_says_so(system):
    multi = RELAY.replace("when: spades >= 6", "when: length(M) == 6").replace("hearts >= 5", "hearts == 5")
    assert "either 6 spades or 6 hearts" in Bidder(system(multi)).explain("2D").reason
