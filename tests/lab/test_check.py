import json

import pytest

from bridge.bidding import Bidder, load_system
from bridge.lab.check import Kind, check_system
from bridge.lab.check.authorship import Authorship
from bridge.lab.check.texts import typed_numbers
from bridge.model import PASS


def check(path):
    return check_system(path, deals=25)


def rule_before(other, name, call, *lines):
    """An edit that puts a new rule in front of another."""
    keys = "".join(f"        {line}\n" for line in (f"call: {call}", *lines, "why: Planted."))
    return f"      - id: {other}\n", f"      - id: {name}\n{keys}      - id: {other}\n"


def only_fault(path, kind, subject=None):
    """The one fault, whose place and example are true."""
    faults = check(path).faults
    assert [fault.kind for fault in faults] == [kind], faults
    fault = faults[0]
    assert fault.place.file == str(path)
    if subject:
        assert fault.subject == subject
        assert subject in path.read_text().splitlines()[fault.place.line - 1]
    example = fault.example
    if example and example.call:
        bidder, auction = Bidder(path), example.auction
        assert example.deal[auction.turn] == example.hand
        assert bidder.choose(example.hand, auction).rule == example.rule.id
        for place, (seat, call) in enumerate(auction.call(example.call).turns()):
            assert bidder.call(example.deal[seat], auction.upto(place)) == call
    return fault


def test_a_sound_system_has_no_findings(small):
    report = check(small())
    assert (report.findings, report.unreached) == ((), ())


@pytest.mark.parametrize(
    ("edit", "dead", "winners"),
    [
        (rule_before("open-suit", "late", "2NT", "when: balanced and hcp == 16"), "late", ["open-1nt"]),
        (rule_before("raise-notrump", "early", "6NT", "when: hcp >= 5"), "raise-notrump", ["early"]),
        (rule_before("overcall-notrump", "early", "1NT", "when: stopper(x)"), "overcall-notrump", ["early"]),
        (rule_before("pass", "late", "3NT", "if: partner.acted", "when: hcp >= 22"), "late", ["very-strong"]),
        (rule_before("raise-notrump", "natural-clubs", "2C", "when: clubs >= 6"), "natural-clubs", ["ask"]),
    ],
    ids=["by points and shape", "by an earlier rule", "by honours", "a general rule", "its call has another sense"],
)
def test_a_shadowed_rule_is_proved_dead(small, edit, dead, winners):
    path = small(edit)
    fault = only_fault(path, Kind.DEAD_RULE, dead)
    assert fault.is_proved
    assert all(winner in fault.message for winner in winners)
    assert fault.example.rule.id != dead


def test_a_rule_is_shadowed_by_several_together(small):
    weak = rule_before("respond-game", "weak", "4NT", "when: hcp in 6..11")
    strong = rule_before("respond-game", "strong", "6NT", "when: hcp >= 12")
    fault = only_fault(small(weak, strong), Kind.DEAD_RULE, "respond-game")
    assert "weak" in fault.message and "strong" in fault.message
    assert fault.example.hand.hcp >= 6


@pytest.mark.parametrize(
    "edit",
    [
        rule_before("open-1nt", "planted", "2NT", "when: hcp >= 20 and hcp <= 19"),
        rule_before("open-1nt", "planted", "2S", "when: spades >= 7 and hearts >= 7"),
        rule_before("open-1nt", "planted", "2S", "if: seat > 4"),
        rule_before("answer-major", "planted", "6NT", "when: hcp >= 19"),
        rule_before("very-strong", "planted", "2S", "when: aces >= 3 and aces <= 1"),
    ],
    ids=["points", "lengths", "seat", "denied by the opening", "honours"],
)
def test_a_rule_that_nothing_fits(small, edit):
    assert only_fault(small(edit), Kind.DEAD_RULE, "planted").is_proved


@pytest.mark.parametrize(
    "edit",
    [
        rule_before("open-1nt", "rare", "7NT", "when: aces == 4 and kings == 4 and queens == 4"),
        rule_before("open-1nt", "rare", "2S", "if: seat == 4 and we.partscore == 90", "when: spades >= 6"),
        rule_before("very-strong", "rare", "7S", "if: contract.level == 6 and contract.redoubled", "when: spades > 8"),
        rule_before("overcall-notrump", "rare", "X", "if: rho.artificial", "when: length(x) >= 5"),
    ],
    ids=["hand", "part-score", "auction", "other opponents"],
)
def test_a_rare_rule_is_not_dead(small, edit):
    assert check(small(edit)).faults == []


@pytest.mark.parametrize(
    "edit",
    [
        rule_before("ask", "planted", "1S", "when: spades >= 5"),
        rule_before("ask", "planted", "X", "when: spades >= 5"),
        rule_before("overcall-notrump", "planted", "1C", "when: clubs >= 5"),
        rule_before("very-strong", "planted", "X", "if: contract.ours", "when: hcp >= 10"),
        rule_before("very-strong", "planted", "2S", "if: contract.level >= 3", "when: spades >= 6"),
    ],
)
def test_a_call_that_is_never_legal(small, edit):
    assert only_fault(small(edit), Kind.ILLEGAL_CALL, "planted").is_proved


def test_an_auction_that_is_never_legal(small):
    path = small(("after: (1x)\n", "after: (1S) 1H (P)\n"), (" and stopper(x)", " and stopper(S)"))
    only_fault(path, Kind.ILLEGAL_CALL, "Overcalling")


@pytest.mark.parametrize(
    ("edit", "auction", "points"),
    [
        (("hcp >= opening and", "hcp in opening..15 and"), "", range(16, 18)),
        (("when: hcp >= 9", "when: hcp in 9..12"), "1NT P", range(13, 18)),
        (("when: hcp >= 6", "when: hcp >= 6 and hcp != 13"), "1C P", [13]),
    ],
)
def test_a_strong_hand_that_falls_through_to_the_pass(small, edit, auction, points):
    example = only_fault(small(edit), Kind.GAP).example
    assert (str(example.auction), example.call) == (auction, PASS)
    assert example.hand.hcp in points


def test_a_hand_with_no_rule_at_all(small):
    path = small(("        call: P\n", "        call: P\n        when: hcp != 7\n"))
    faults = check(path).faults
    assert {fault.kind for fault in faults} == {Kind.GAP}
    for fault in faults:
        assert fault.example.hand.hcp == 7
        with pytest.raises(ValueError, match="has no rule"):
            Bidder(path).call(fault.example.hand, fault.example.auction)


def test_a_forcing_call_that_can_be_passed(small):
    path = small(("        why: Has no major.", "        when: hcp >= 16\n        why: Has no major."))
    faults = {fault.kind: fault for fault in check(path).faults}
    assert faults[Kind.CAN_BE_PASSED].subject == "ask"
    example = faults[Kind.CAN_BE_PASSED].example
    assert (str(example.auction), example.call, example.hand.hcp) == ("1NT P 2C P", PASS, 15)


def test_a_game_force_that_is_dropped_a_round_later(small):
    path = small(("forcing: round", "forcing: game"), ("call: 4M", "call: 2M"))
    fault = next(fault for fault in check(path).faults if fault.kind is Kind.CAN_BE_PASSED)
    assert (fault.subject, fault.example.call, len(fault.example.auction.calls)) == ("ask", PASS, 6)


@pytest.mark.parametrize("meaning", ["forcing: round", "alert: a transfer"])
def test_a_call_with_no_answer(small, meaning):
    path = small(rule_before("ask", "planted", "4D", "when: hearts >= 6 and hcp <= 7", meaning))
    example = only_fault(path, Kind.NO_ANSWER, "planted").example
    assert (str(example.auction), example.call) == ("1NT P 4D P", PASS)


def test_an_artificial_call_that_only_the_general_rules_answer(small):
    relay = rule_before("ask", "planted", "2D", "when: hearts >= 6", "forcing: round", "alert: a transfer")
    anything = rule_before("very-strong", "forced", "3NT", "if: partner.forcing")
    fault = only_fault(small(relay, anything), Kind.NO_ANSWER, "planted")
    assert (fault.example.rule.id, fault.is_proved) == ("forced", False)


def test_a_value_that_only_happens_to_match_is_not_suggested(small):
    system = load_system(small(("Enough for game.", "Game facing 15-17 HCP.")))
    (fault,) = typed_numbers(system, Authorship(system))
    assert "Write a value in braces" in fault.message


def test_a_typed_point_count_names_the_value_to_use(small):
    fault = only_fault(small(("{one_notrump} HCP", "15-17 HCP")), Kind.TYPED_NUMBER)
    assert (fault.subject, fault.place.line) == ("open-1nt", 15)
    assert "{one_notrump}" in fault.message


@pytest.mark.parametrize(
    ("why", "is_typed"),
    [
        *(
            (why, True)
            for why in ("12+ points", "Shows 6 to 9.", "A 15–17 notrump", "twelve points", "With 13 or more.")
        ),
        *((why, True) for why in ("10 high-card points", "a 20-count", "HCP 5", "At least 16, any shape")),
        *((why, False) for why in ("A 4-4 fit", "5-3-3-2 shape", "Bids 3NT with 5+ cards", "Takes 9 tricks")),
        *((why, False) for why in ("Has {opening} points", "1430 replies", "0 or 3 key cards", "9-10 tricks")),
        *((why, False) for why in ("The rule of 20", "With 10 trumps", "Goes to 2NT", "One point in hand")),
    ],
)
def test_what_counts_as_a_typed_point_count(small, why, is_typed):
    system = load_system(small(("Hopes for the best.", why)))
    assert bool(list(typed_numbers(system, Authorship(system)))) is is_typed


def test_unused_values_and_terms(small):
    path = small(("terms:\n", "  slam: 33\nterms:\n  huge: hcp >= slam\n  solid(suit): top3(suit) == 3\n"))
    faults = check(path).faults
    assert [(fault.kind, fault.subject, fault.place.line) for fault in faults] == [
        (Kind.UNUSED_WORD, "slam", 5),
        (Kind.UNUSED_WORD, "huge", 7),
        (Kind.UNUSED_WORD, "solid", 8),
    ]


def test_a_mistyped_term_in_a_child(small, write):
    small()
    fault = only_fault(write("child.yaml", "extends: small\nterms:\n  balancd: shortest >= 2\n"), Kind.UNUSED_WORD)
    assert "Did you mean 'balanced'" in fault.message


TAKE_OVER = """\
    situations:
      - title: Always bid
        after: 1NT (P)
        rules:
          - {id: gamble, call: 3NT, why: Gambles.}
    """


def test_what_a_child_or_a_convention_overrides_is_only_a_remark(small, write):
    small()
    write("conventions/gamble.yaml", TAKE_OVER)
    child = write("child.yaml", "    extends: small\n" + TAKE_OVER)
    for path in (child, small(("terms:", "conventions:\n  gamble: on\nterms:"), name="switched.yaml")):
        report = check(path)
        assert report.faults == []
        assert {"ask", "raise-notrump"} <= {finding.subject for finding in report.findings}


def test_a_child_rule_that_the_parent_shadows_is_a_fault(small, write):
    small()
    change = "changes:\n  - {after: raise-notrump, id: slam, call: 6NT, when: hcp >= 18, why: Slam.}\n"
    fault = only_fault(write("child.yaml", f"extends: small\n{change}"), Kind.DEAD_RULE, "slam")
    assert fault.example.hand.hcp >= 18


def test_a_chapter_may_hold_what_one_system_does_not_need(small, write):
    write(
        "chapter.yaml",
        """\
        terms:
          spare: hcp >= 30
        situations:
          - title: With a weak notrump
            after: 1NT (P) 2C (P)
            rules:
              - {id: minimum, call: 2D, when: hcp <= 12, why: A minimum.}
        """,
    )
    report = check(small(("terms:", "include: [chapter]\nterms:")))
    assert report.faults == []
    assert {finding.subject for finding in report.findings} == {"spare", "minimum"}


def test_the_command(small, cli):
    assert cli("check", small(), "--deals", 5).returncode == 0
    path = small(rule_before("open-suit", "late", "2NT", "when: balanced and hcp == 16"))
    done = cli("check", path, "--deals", 5)
    assert done.returncode == 1
    assert f"{path}:16: fault: dead rule (proved)" in done.stdout
    assert "(16 HCP)" in " ".join(done.stdout.split())
    (finding,) = json.loads(cli("check", path, "--deals", 5, "--json").stdout)["findings"]
    assert (finding["line"], finding["example"]["call"]) == (16, "1NT")
