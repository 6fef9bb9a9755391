"""Conventions that compose: switches, joins, values that vary, and continuations that follow what was shown."""

import random
import re
from collections import Counter
from graphlib import TopologicalSorter

import pytest

from bridge.bidding import Bidder, SystemFileError, built_in_systems, load_system, resource_folder
from bridge.lab.conventions import conventions_of, library, switched
from bridge.model import Auction, Vul

pytestmark = pytest.mark.filterwarnings("ignore::bridge.bidding.SystemFileWarning")


def child(parent, **switches):
    lines = "".join(f"  {name}: {word}\n" for name, word in switches.items())
    return f"extends: {parent}\nconventions:\n{lines}"


def order(system):
    return [rule.id for rule in system.rules]


def names_on(system):
    return [each.name for each in conventions_of(system)]


def warnings_of(system):
    return " ".join(each.cause for each in system.warnings)


@pytest.mark.parametrize("name", built_in_systems())
def test_off_and_then_on_in_any_order_leaves_every_rule_in_its_place(system, name):
    original = load_system(name)
    names = names_on(original)
    random.Random(1).shuffle(names)
    off, on = dict.fromkeys(names, "off"), dict.fromkeys(names, "on")
    assert order(system(child(name, **on))) == order(original)
    assert order(system(child("off", **dict.fromkeys(names[::-1], "on")), off=child(name, **off))) == order(original)


def test_the_order_of_new_switches_means_nothing(system):
    names = ["splinters", "bergen-raises", "jacoby-2nt", "texas", "jacoby-transfers", "lebensohl"]
    forwards, backwards = (system(child("standard", **dict.fromkeys(each, "on"))) for each in (names, names[::-1]))
    assert order(forwards) == order(backwards)
    assert Bidder(forwards).choose("KQ32.AJ54.4.K652", "1S P").rule == "splinter"


def test_a_child_convention_replaces_its_parents_without_a_word(system):
    mine = system(child("sayc", ogust="on"))
    assert "weak-two-ask" not in names_on(mine) and not mine.warnings


@pytest.mark.parametrize(
    ("parent", "switches", "names"),
    [
        ("standard", {"ogust": "on", "weak-two-ask": "on"}, ["ogust", "weak-two-ask"]),
        ("two-over-one", {"stayman": "off"}, ["stayman", "smolen"]),
        ("precision", {"multi-2d": "on"}, ["multi-2d", "Precision"]),
    ],
)
def test_a_clash_loads_with_a_warning_that_names_both(system, parent, switches, names):
    said = warnings_of(system(child(parent, **switches)))
    assert all(name in said for name in names)


def test_the_library_names_only_its_own_conventions():
    names = {each.name for each in library()}
    for each in library():
        assert each.group and {*each.needs, *each.replaces, *each.comes_before} <= names - {each.name}, each.name


INVITING = """
    extends: two-over-one
    situations:
      - title: Inviting through Stayman
        after: 1NT=natural (P)
        rules:
          - {{id: mine, call: 2C, when: balanced and hcp in 8..9, why: Invites., {keys}}}
"""


@pytest.mark.parametrize("keys", ["joins: stayman", "forcing: round, alert: perhaps no major"])
def test_a_rule_adds_hands_to_stayman(system, keys):
    bidder = Bidder(system(INVITING.format(keys=keys)))
    assert bidder.choose("965.KQ4.QJ54.762", "1NT P").rule == "mine"
    assert bidder.choose("9653.AQ4.AQ54.76", "1NT P").rule == "stayman"
    assert bidder.choose("AQ82.K5.KJ87.K53", "1NT P 2C P").rule == "stayman-major"


def test_a_join_of_no_rule_is_refused(system):
    with pytest.raises(SystemFileError, match=r"no rule 'staymen' to join\. Did you mean 'stayman'"):
        system(INVITING.format(keys="joins: staymen"))


@pytest.mark.parametrize("section", ["values", "terms"])
@pytest.mark.parametrize(
    "text",
    [
        "if we.vulnerable then 15..17 else 12..14",
        "(if we.vulnerable then 15 else 12) .. (if we.vulnerable then 17 else 14)",
    ],
)
def test_a_range_goes_by_vulnerability_and_the_rebids_follow(system, section, text):
    bidder = Bidder(system(f"extends: sayc\n{section}:\n  one_notrump: {text}\n"))

    def calls(hand, auction):
        return [str(bidder.call(hand, Auction.parse(auction, vul=vul))) for vul in (Vul.NONE, Vul.ALL)]

    assert calls("KQ2.A43.K875.J64", "") == ["1NT", "1D"]
    assert calls("KQ2.AQ3.K875.Q64", "") == ["1D", "1NT"]
    assert str(bidder.call("KQ2.AQ3.K875.Q64", "1D P 1S P")) == "1NT"


TRANSFER = """
    extends: two-over-one
    situations:
      - title: A transfer response
        after: 1C (P)
        rules:
          - {id: to-spades, call: 1H, when: spades >= 4 and hcp >= 6, forcing: round, alert: spades, why: Spades.}
      - {title: As after spades, after: 1C (P) 1H (P), as_after: 1C (P) 1S (P)}
"""


def test_opener_raises_the_suit_that_a_transfer_showed(system):
    assert str(Bidder(system(TRANSFER)).call("K943.Q3.AJ5.K853", "1C P 1H P")) == "2S"


def test_a_short_club_keeps_negative_doubles_and_new_minor_forcing(system):
    text = "extends: two-over-one\nchanges:\n  - {replace: open-1c, when: opening_hand and clubs >= 2, alert: short}\n"
    bidder = Bidder(system(text))
    assert str(bidder.call("84.KQ73.A962.753", "1C 1S")) == "X"
    assert bidder.choose("AQ873.K73.K92.75", "1C P 1S P 1NT P").rule == "new-minor-forcing"


def test_an_either_or_call_says_both_meanings(system):
    text = """
        extends: standard
        situations:
          - title: Either or
            after: start
            rules:
              - {id: weak, call: 2D, when: hearts == 6 and hcp in 5..10, alert: two-way, forcing: round, why: Two-way.}
              - {id: strong, call: 2D, when: balanced and hcp in 22..23, joins: weak, why: Two-way.}
    """
    said = str(Bidder(system(text)).explain("2D"))
    assert all(words in said for words in ("5-10", "6 hearts", "22-23", " or "))


@pytest.mark.parametrize("name", ["two-over-one", "precision"])  # between them they extend and replace the most
def test_any_one_switch_can_be_turned(name):
    parent = load_system(name)
    on = names_on(parent)
    for each in library():
        changed = switched(parent, {each.name: each.name not in on})
        is_turned = (each.name in names_on(changed)) != (each.name in on)
        assert is_turned or each.name in warnings_of(changed)


def test_a_need_prevails_over_a_parents_off(system):
    assert "bergen-raises" in names_on(system(child("two-over-one", **{"reverse-bergen": "on"})))


def test_no_two_files_of_the_library_share_an_id():
    files = [*resource_folder("systems").glob("c*/*.yaml")]
    ids = Counter(name for path in files for name in re.findall(r" id: (\S+)", path.read_text(encoding="utf-8")))
    assert len(ids) > 1000
    assert [name for name, count in ids.items() if count > 1] == []


def test_the_librarys_order_has_no_circle():
    later = {each.name: {*each.needs, *each.comes_before} for each in library()}
    assert len(list(TopologicalSorter(later).static_order())) == len(later)


@pytest.mark.parametrize("pair", [("multi-landy", "cappelletti"), ("checkback", "xyz"), ("xyz", "new-minor-forcing")])
def test_a_clash_through_a_need_is_told_once_by_the_switches_that_were_written(pair):
    [warning] = switched(load_system("standard"), dict.fromkeys(pair, True)).warnings
    assert all(f"'{name}'" in warning.cause for name in pair)
