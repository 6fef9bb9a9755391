import pytest

from bridge.bidding import Bidder
from bridge.model import Auction, BridgeError, Hand

HAND = Hand.parse("AKJ32.Q5.T987.K4")  # 13 HCP, 5-2-4-2


def one_rule(rule, after="...", head=""):
    return f"""
    {head}
    situations:
      - title: Under test
        after: {after}
        rules:
          - {{id: tested, why: Tested., {rule}}}
      - title: Otherwise
        rules:
          - {{id: pass, call: P, why: Passes.}}
    """


def call(system, calls="", hand=HAND, **conditions):
    return str(Bidder(system).call(hand, Auction.parse(calls, **conditions)))


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("hcp == 13 and hcp(spades) = 8 and length_points == 1", True),
        ("hcp in 14..17", False),
        ("hcp not in (1, 5..12, 20)", True),
        ("shape in (5422, 4333)", True),
        ("shape in 5332", False),
        ("longest + second_longest - shortest == 7", True),
        ("aces == 1 and kings == 2 and queens == 1 and jacks == 1 and tens == 1", True),
        ("ace(S) and not queen(S) and top3(S) == 2 and top5(S) == 3 and ten(D)", True),
        ("2 * hcp / 4 == 6 and -hcp < -12", True),
        ("hcp > 13 or hcp < 13 or hcp != 13", False),
        ("spades > diamonds + 1", False),
        ("every(s, length(s) >= 2) and some(s where s < H, length(s) == 4)", True),
        ("sum(s where s > D, length(s)) == 7 and count(s where king(s)) == 2", True),
        ("hcp >= (if spades >= 5 then 13 else 14)", True),
        ("hcp - (hearts == 2) >= 13", False),
        ("min(hcp, 9) + max(clubs, 3) == 12", True),
        ("hcp + fine(10 * aces, 2) == 15", True),
    ],
)
def test_conditions(system, condition, holds):
    assert call(system(one_rule(f"call: 1C, when: '{condition}'"))) == ("1C" if holds else "P")


@pytest.mark.parametrize(
    ("pattern", "calls", "matches"),
    [
        ("start", "P P", True),
        ("start", "1C", False),
        ("1M (P)", "P P 1H P", True),
        ("1M (P)", "1D P", False),
        ("1M (P)", "1H P P", False),
        ("1NT 2C", "1NT P 2C P", True),
        ("1x (P) 2y (P)", "1H P 2H P", False),
        ("1x (jump y)", "1H 2S", True),
        ("1x (cheapest y)", "1H 2S", False),
        ("1x (any y)", "1H 4D", True),
        ("1x (X|bid)", "1H X", True),
        ("1x (X|bid)", "1H P", False),
        ("(1♠)", "1S", True),
        ("... 4NT (*)", "1S P 3S P 4NT X", True),
        ("1S ... (X)", "1S X", True),
        ("1S ... (X)", "1H X", False),
    ],
)
def test_patterns(system, pattern, calls, matches):
    assert call(system(one_rule("call: 7NT", pattern)), calls) == ("7NT" if matches else "P")


@pytest.mark.parametrize(
    ("form", "made"), [("cheapest S", "2S"), ("cheapest H", "3H"), ("jump S", "3S"), ("game D", "5D"), ("1NT", "P")]
)
def test_call_forms_and_illegal_ones_are_skipped(system, form, made):
    assert call(system(one_rule(f"call: {form}")), "2H") == made


def test_game_allows_for_a_part_score(system):
    assert call(system(one_rule("call: game S")), partscore=(60, 0)) == "2S"


@pytest.mark.parametrize(
    ("prefer", "made"),
    [("higher", "2H"), ("lower", "2C"), ("longest", "2D"), ("'most hcp(x), then lower'", "2C")],
)
def test_preference_between_suits(system, prefer, made):
    assert call(system(one_rule(f"call: 2x, when: length(x) <= 4, prefer: {prefer}"))) == made


@pytest.mark.parametrize(
    ("fact", "calls"),
    [
        ("seat == 3 and not we.vulnerable", "P P"),
        ("me.passed_hand and partner.opened and partner.just_bid(H)", "P P 1H P"),
        ("rho.jumped and rho.level == 2 and contract.theirs and contract.strain(S)", "1H 2S"),
        ("last_chance and contract.doubled and lho.doubled and me.bids(H) == 1", "1H X P P"),
        ("cheapest(C) == 5 and contract.game and they.bid_first(S) and not we.acted", "4S"),
    ],
)
def test_facts_about_the_auction(system, fact, calls):
    loaded = system(one_rule(f"call: 7NT, if: '{fact}'"))
    assert (call(loaded, calls), call(loaded, "1C")) == ("7NT", "P")


def test_words_that_yaml_would_read_as_booleans_stay_words(system):
    loaded = system(one_rule("call: 1C, forcing: no, when: hcp > on", head="values: {on: 12, no: 3}"))
    assert call(loaded) == "1C"


def test_a_range_may_be_typed_with_a_dash(system):
    assert call(system("extends: standard\nvalues: {one_notrump: 12-14}"), hand=Hand.parse("AK2.Q53.T987.KJ4")) == "1NT"


def test_a_child_replaces_removes_and_inserts_rules(system):
    def changed(change):
        return call(system(f"extends: standard\nchanges: [{change}]"))

    assert changed("{replace: open-major, call: 2M}") == "2S"
    assert changed("{remove: open-major}") == "1D"
    assert changed("{before: open-major, id: new, call: 5C, why: New.}") == "5C"
    assert changed("{after: open-major, id: new, call: 5C, why: New.}") == "1S"


def test_a_convention_is_switched_with_one_line(system):
    weak = Hand.parse("32.QJ543.432.432")
    assert call(system("extends: standard"), "1NT P", weak) == "2H"
    assert call(system("extends: standard\nconventions: {jacoby-transfers: on}"), "1NT P", weak) == "2D"
    assert call(system("extends: SAYC\nconventions: {Jacoby-Transfers: Off}"), "1NT P", weak) == "2H"


def test_a_file_beside_the_system_is_included_and_its_values_yield(system):
    chapter = one_rule("call: 1C, when: hcp >= enough", head="values: {enough: 20}")
    assert call(system("include: chapter", chapter=chapter)) == "P"
    assert call(system("include: chapter\nvalues: {enough: 13}", chapter=chapter)) == "1C"


def test_systems_on(system):
    loaded = system("extends: standard\nsituations: [{title: On, after: 1NT (X), as_after: 1NT (P)}]")
    assert Bidder(loaded).choose(HAND, Auction.parse("1NT X")).rule == "1nt-five-card-major"


def test_a_veto_gives_way_when_no_other_rule_fits(system):
    never = "never: [{id: veto, call: %s, why: Never.}]"
    assert call(system(one_rule("call: 1C", head=never % "1C"))) == "P"
    assert call(system(one_rule("call: 1C, when: hcp > 30", head=never % "P"))) == "P"


def test_a_hand_with_no_rule_is_an_error_that_says_so(system):
    loaded = system("situations: [{title: T, rules: [{id: a, call: 1C, when: hcp > 30, why: W.}]}]")
    with pytest.raises(BridgeError, match="no rule for North's hand"):
        call(loaded)
