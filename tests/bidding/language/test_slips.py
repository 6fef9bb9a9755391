"""A mistake is reported where it was typed, and a likely one gets a warning."""

import warnings

import pytest

from bridge.bidding import Bidder, Files, SystemFileError, SystemFileWarning, load_from, resource_folder

STANDARD = (resource_folder("systems") / "standard.yaml").read_text("utf-8")
CHILD = """\
extends: standard
situations:
  - title: Mine
    after: 1M (P)
    rules:
      - id: mine
        call: 4M
        when: length(M) >= 6
        why: Bids game.
      - id: other
        call: 3NT
        when: hcp >= 30
        why: Bids another game.
"""


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("  game: 25", "  gmae: 25", r"nothing uses 'gmae', and .*yaml:\d+ needs 'game'"),
        ("one_notrump: 15..17", "one_notrump: 12", r"'one_notrump' must be a range, as .*yaml:\d+ uses it so"),
        ("  opening: 12", "  opening: 12..21", "'opening' must be one number"),
    ],
)
def test_a_copy_is_blamed_at_the_definition(system, old, new, cause):
    with pytest.raises(SystemFileError, match=cause) as raised:
        system(STANDARD.replace(old, new))
    place = raised.value.place
    assert (place.is_built_in, place.line) == (False, STANDARD[: STANDARD.index(old) + 2].count("\n") + 1)


@pytest.mark.parametrize("lazy", [False, True])
@pytest.mark.parametrize(
    ("section", "cause"),
    [
        ("values:\n  one_notrump: 12", "must be a range"),
        ("terms:\n  stopper: aces >= 1", "'stopper' must be true or false about the hand, with 1 in brackets"),
        ("terms:\n  contested: hcp >= 10", "'contested' must be true or false, with nothing"),
    ],
)
def test_a_child_is_blamed_at_its_override(section, cause, lazy):
    with pytest.raises(SystemFileError, match=cause) as raised:
        load_from("mine.yaml", Files({"mine.yaml": f"extends: standard\n{section}\n"}), lazy)
    assert str(raised.value.place) == "mine.yaml:3"


def test_a_wrong_use_of_a_sound_value_is_blamed_at_the_use(system):
    with pytest.raises(SystemFileError, match="expected a range") as raised:
        system(CHILD.replace("hcp >= 30", "hcp in opening") + "values:\n  opening: 11\n")
    assert raised.value.place.line == 12


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("1M (P)", "1M P", 4, r"P is our own call. Theirs stand in brackets: \(P\)"),
        ("1M (P)", "1M P 2M (P)", 4, "P is our own call"),
        ("1M (P)", "1M X", 4, r"\(X\)"),
        ("        when: length(M) >= 6\n", "", 9, "'other' comes after 'mine' .* takes every hand"),
        ("call: 4M\n        when: length(M) >= 6", "call: P", 9, "takes every hand"),
        ("Bids game.", "Our #1 choice.", 9, "'#1 choice.' is cut off"),
        ("situations:", "values:\n  flannery: 11..15\nsituations:", 3, "no rule uses the value 'flannery'"),
        (
            "situations:",
            "retired: {old: mine}\nchanges: [{remove: old}]\nsituations:",
            3,
            "'old' has given way to 'mine'",
        ),
    ],
)
def test_a_likely_slip_gets_one_warning(system, old, new, line, cause):
    with pytest.warns(SystemFileWarning, match=cause) as caught:
        system(CHILD.replace(old, new))
    assert [each.message.place.line for each in caught] == [line]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("1M (P)", "1M P (2C)"),
        ("Bids game.", "Bids game.  # as agreed"),
        ("Bids game.", '"Our #1 choice."'),
        ("call: 4M\n        when: length(M) >= 6", "call: 1S"),
    ],
)
def test_what_is_meant_gets_none(system, old, new):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        assert system(CHILD.replace(old, new)).warnings == []


def test_a_new_rule_goes_beside_the_successor_of_one_that_is_gone(system):
    change = "retired: {old: other}\nchanges: [{before: old, id: new, call: 7NT, when: hcp >= 37, why: All.}]\n"
    with pytest.warns(SystemFileWarning, match="goes before that"):
        ids = [rule.id for rule in system(CHILD + change).rules]
    assert ids[ids.index("new") + 1] == "other"


def test_a_users_own_word_and_id_leave_the_built_in_rules_alone(system, bidders):
    own = "terms:\n  stopper: aces >= 4\n  major(a, b): a + b\n"
    text = CHILD.replace("hcp >= 30", "stopper and major(hcp, 1) > 16").replace("id: mine", "id: simple-raise")
    bidder = Bidder(system(text + own))
    assert bidder.choose("A32.A43.A87.A642", "1S P").rule == "other"
    assert bidder.choose("KJ9832.4.875.642", "1S P").rule == "simple-raise"
    assert bidder.choose("K92.Q43.K8752.64", "1S P").rule == "built-in-simple-raise"
    for hand in ("AQ2.KJ3.KQ75.J64", "432.AKJ.KQJ5.Q64"):
        assert bidder.call(hand, "1S") == bidders["standard"].call(hand, "1S")


def test_a_long_chain_of_values_is_refused(system):
    chain = "".join(f"  value_{number}: value_{number + 1}\n" for number in range(3000))
    with pytest.raises(SystemFileError, match="nested more than"):
        system(f"extends: standard\nvalues:\n{chain}  value_3000: 1\n")
