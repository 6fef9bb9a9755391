"""Users' systems written for the first release. Built-in calls may improve, so only the users' own are pinned."""

import re
import warnings
from pathlib import Path

import pytest
import yaml

from bridge import Auction, Bidder, Game, Hand, load_system

HERE = Path(__file__).parent
BUILT_IN = HERE.parents[1] / "systems"
NAMES = yaml.safe_load((HERE / "names.yaml").read_text(encoding="utf-8"))
SYSTEMS = list(NAMES["systems"])
GAMES = [Game.dealt(number, seed=1) for number in range(1, 9)]

pytestmark = pytest.mark.filterwarnings("ignore::bridge.bidding.SystemFileWarning")  # about rules that are gone


def names(system, kind):
    own = NAMES["systems"][system]
    found = {*NAMES["systems"]["standard"][kind].split(), *own.get(kind, "").split()}
    return sorted(found - set(own.get("without", "").split()))


def rule(name, **keys):
    return {"id": name, "call": "7NT", "when": "hcp >= 37", "why": "Takes every trick.", **keys}


@pytest.fixture
def load(tmp_path):
    """Load a user's file that has these keys."""

    def loaded(**keys):
        (tmp_path / "mine.yaml").write_text(yaml.safe_dump(keys), encoding="utf-8")
        return load_system(tmp_path / "mine.yaml")

    return loaded


def successors():
    path = BUILT_IN / "retired.yaml"
    return (yaml.safe_load(path.read_text(encoding="utf-8")).get("retired") if path.exists() else None) or {}


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_rule_can_be_replaced_and_one_that_is_gone_names_its_successor(load, system):
    ids = names(system, "rules")
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        loaded = load(extends=system, changes=[{"replace": name, "why": "My own words."} for name in ids])
    gone = set(ids) - {each.id for each in (*loaded.rules, *loaded.never, *loaded.natural)}
    said = [set(re.findall(r"[\w-]+", str(warning.message))) for warning in caught]
    assert [name for name in gone if not any({name, successors().get(name)} <= words for words in said)] == []
    assert bool(caught) == bool(gone)


def test_every_rule_can_be_a_place_for_a_new_one_and_be_removed(load):
    system = "sayc"
    ids = names(system, "rules")
    changes = [{("before", "after")[place % 2]: name, **rule(f"mine-{place}")} for place, name in enumerate(ids)]
    loaded = load(extends=system, changes=[*changes, {"remove": ids}])
    left = {each.id for each in (*loaded.rules, *loaded.never, *loaded.natural)}
    assert left >= {change["id"] for change in changes}
    assert left.isdisjoint(ids)


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_value_term_and_meaning_can_be_used_and_every_value_overridden(load, system):
    released = [*NAMES["systems"]["standard"]["values"].split(), *NAMES["systems"][system]["values"].split()]
    values, meanings = dict(pair.split("=") for pair in released), names(system, "meanings")
    of_hand = [f"hcp {'in' if '..' in value else '>='} {name}" for name, value in values.items()]
    of_auction = [f"partner.means({word})" for word in meanings]
    uses = [{"when": text} for text in of_hand + names(system, "hand_terms")]
    uses += [{"if": text} for text in of_auction + names(system, "auction_terms")]
    rules = [rule(f"mine-{place}", means=meanings, **use) for place, use in enumerate(uses)]
    situations = [{"title": "Mine", "after": "1S (P)", "rules": rules}]
    for overrides in ({}, {"values": values}) if system == "sayc" else ({},):  # sayc has all the others' values
        loaded = load(extends=system, situations=situations, **overrides)
        assert {each.id for each in loaded.rules} >= {each["id"] for each in rules}


@pytest.mark.parametrize(
    ("system", "switch"), [("standard", "on"), ("acol", "on"), ("standard", "off"), ("sayc", "off")]
)
def test_every_chapter_and_convention_is_found(load, system, switch):
    chapters = [f"chapters/{name}" for name in NAMES["chapters"].split()]
    loaded = load(extends=system, include=chapters, conventions=dict.fromkeys(NAMES["conventions"].split(), switch))
    answer = Bidder(loaded).choose(Hand.parse("K952.A43.K875.64"), Auction.parse("1NT P"))
    assert (answer.rule == "stayman") == (switch == "on")


OWN_CALLS = {
    "systems/weak": [
        ("KQ2.A43.K875.J64", "", "1NT", "open-1nt"),
        ("K92.A43.K8752.64", "P P 1S P", "2C", "drury"),
        ("AQJ85.K2.A43.752", "P P 1S P 2C P", "2D", "drury-sound"),
    ],
    "systems/club-night": [
        ("KQ32.AQ.KJ875.A4", "", "2NT", "open-2nt"),
        ("AKQJ32.AK2.K75.4", "", "2C", "open-2c"),
        ("32.43.AKQJ875.64", "", "3NT", "gambling-3nt"),
        ("KQ32.AQ875.J75.4", "", "2D", "flannery"),
        ("KQJ875.432.75.64", "", "P", "open-pass"),
        ("K932.Q43.8752.64", "1S P", "2S", "simple-raise"),
        ("K932.AQ43.Q875.4", "1S P", "3NT", "splinter"),
        ("AQJ85.K2.A43.752", "1S P 3NT P", "4C", "keycards"),
    ],
    "systems/own-words": [("AKQJT98765.A.A.2", "", "6S", "major"), (".2.KQJT987654.32", "", "5D", "drury")],
    "systems/own-terms": [("AKQJT98765..32.A", "", "6S", "splinter")],
    # Copies of the built-in files, to be edited. They name our chapters and conventions, and lack any newer word.
    "copies/my-standard": [
        ("KQ2.AQ3.K875.Q64", "", "1NT", "open-1nt"),
        ("K92.Q43.K8752.64", "1S P", "2S", "simple-raise"),
    ],
    "copies/my-sayc": [("32.QJ543.432.432", "1NT P", "2D", "transfer-to-hearts")],
    "copies/my-acol": [("KQ2.A43.K875.J64", "", "1NT", "open-1nt")],
}


@pytest.mark.parametrize("name", OWN_CALLS)
def test_a_users_system_makes_its_own_calls_and_finishes_its_auctions(name):
    bidder = Bidder(HERE / f"{name}.yaml")
    for hand, auction, call, rule_id in OWN_CALLS[name]:
        answer = bidder.choose(Hand.parse(hand), Auction.parse(auction))
        assert (str(answer.call), answer.rule) == (call, rule_id)
    assert sum(bidder.bid(game).contract is not None for game in GAMES) >= 6


@pytest.mark.parametrize(("name", "parent"), [("own-words", "sayc"), ("own-terms", "acol")])
def test_a_users_words_do_not_disturb_the_parents_rules(name, parent):
    mine, ours = Bidder(HERE / "systems" / f"{name}.yaml"), Bidder(parent)
    assert [mine.bid(game) for game in GAMES] == [ours.bid(game) for game in GAMES]


def test_any_word_that_is_newer_than_the_release_may_be_a_users_own(load):
    system = "sayc"
    ours = load_system(system)
    released = " ".join([*NAMES["systems"]["standard"].values(), *NAMES["systems"][system].values()])
    ids = {each.id for each in (*ours.rules, *ours.never, *ours.natural)} - set(names(system, "rules"))
    words = {*ours.vocabulary.definitions, "major", "minor", "combined"} - set(re.findall(r"[\w.]+", released))
    terms = {f"{word}(a, b, c, d, e)": "hcp >= a + b + c + d + e" for word in words}
    rules = [rule(name) for name in sorted(ids)]
    rules += [rule(f"mine-{word}", when=f"{word}(7, 7, 7, 7, 9)") for word in sorted(words)]
    situations = [{"title": "Mine", "after": "start", "rules": rules}]
    mine, ours = Bidder(load(extends=system, terms=terms, situations=situations)), Bidder(ours)
    assert mine.choose(Hand.parse("AKQJ.AKQ.AKQ.AKQ"), Auction()).rule == rules[0]["id"]
    assert [mine.bid(game) for game in GAMES[:3]] == [ours.bid(game) for game in GAMES[:3]]
