"""Users' systems written for a release. Built-in calls may improve, so only the users' own are pinned."""

import re
import warnings

import pytest
import yaml

from bridge import Auction, Bidder, Game, Hand, load_system
from tests.release.releases import HERE, RELEASES

BUILT_IN = HERE.parents[1] / "systems"
NAMES = {release: yaml.safe_load((HERE / release / "names.yaml").read_text(encoding="utf-8")) for release in RELEASES}
LATEST = NAMES["second"]
SYSTEMS = list(LATEST["systems"])
GAMES = [Game.dealt(number, seed=1) for number in range(1, 9)]

pytestmark = pytest.mark.filterwarnings("ignore::bridge.bidding.SystemFileWarning")  # about rules that are gone


def names_in(release, system, kind):
    systems = NAMES[release]["systems"]
    if system not in systems:
        return []
    found = [*systems["standard"][kind].split(), *systems[system].get(kind, "").split()]
    without = set(systems[system].get("without", "").split())
    return [name for name in found if name not in without]


def names(system, kind):
    """Those of every release, in order."""
    return list(dict.fromkeys(name for release in RELEASES for name in names_in(release, system, kind)))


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


def rules_that_use(words):
    """A rule for each value, term and meaning. `words` gives the names of a kind."""
    values = [pair.split("=") for pair in words("values")]
    of_hand = [f"hcp {'in' if '..' in value else '>='} {name}" for name, value in values]
    of_auction = [f"partner.means({word})" for word in words("meanings")]
    uses = [{"when": text} for text in of_hand + words("hand_terms")]
    uses += [{"if": text} for text in of_auction + words("auction_terms")]
    return [rule(f"mine-{place}", **use) for place, use in enumerate(uses)] + [rule("mine", means=words("meanings"))]


def check_names(load, words, **keys):
    """Every rule can be replaced, one that is gone names its successor, and every word can be used."""
    ids, rules = words("rules"), rules_that_use(words)
    changes = [{"replace": name, "why": "My own words."} for name in ids]
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        loaded = load(**keys, changes=changes, situations=[{"title": "Mine", "after": "1S (P)", "rules": rules}])
    present = {each.id for each in loaded.all_rules}
    assert present >= {each["id"] for each in rules}
    said = [set(re.findall(r"[\w-]+", str(warning.message))) for warning in caught]
    successor = successors()
    assert [name for name in set(ids) - present if not any({name, successor.get(name)} <= each for each in said)] == []
    assert [each for each in said if each & present & set(ids) and not each & (set(ids) - present)] == []


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_systems_rules_can_be_replaced_and_its_words_used(load, system):
    check_names(load, lambda kind: names(system, kind), extends=system)


@pytest.mark.parametrize("convention", LATEST["switched_on"])
def test_so_can_those_of_a_convention_that_no_system_plays(load, convention):
    own = LATEST["switched_on"][convention]
    check_names(load, lambda kind: own.get(kind, "").split(), extends="sayc", conventions={convention: "on"})


def test_every_rule_can_be_a_place_for_a_new_one_and_be_removed(load):
    system = "two-over-one"
    ids = names(system, "rules")
    changes = [{("before", "after")[place % 2]: name, **rule(f"mine-{place}")} for place, name in enumerate(ids)]
    loaded = load(extends=system, changes=[*changes, {"remove": ids}])
    left = {each.id for each in loaded.all_rules}
    assert left >= {change["id"] for change in changes}
    assert left.isdisjoint(ids)


@pytest.mark.parametrize(
    ("release", "system"), [("first", "sayc"), ("second", "two-over-one"), ("second", "precision")]
)
def test_every_value_can_be_overridden(load, release, system):
    values = dict(pair.split("=") for pair in names_in(release, system, "values"))
    loaded = load(extends=system, values=values)
    assert {name: "..".join(map(str, loaded.values[name])) for name in values} == values


@pytest.mark.parametrize(
    ("release", "system", "switch"),
    [
        ("first", "standard", "on"),
        ("first", "acol", "on"),
        ("first", "sayc", "off"),
        ("second", "sayc", "on"),
        ("second", "precision", "off"),
    ],
)
def test_every_chapter_and_convention_is_found(load, release, system, switch):
    chapters = [f"chapters/{name}" for name in NAMES[release]["chapters"].split()]
    if system != "precision":  # its chapters need its values
        chapters = [name for name in chapters if "precision" not in name]
    switches = dict.fromkeys(NAMES[release]["conventions"].split(), switch)
    assert load(extends=system, include=chapters, conventions=switches).rules
    loaded = load(extends=system, conventions=switches)
    answer = Bidder(loaded).choose(Hand.parse("K952.A43.KQ75.64"), Auction.parse("1NT P"))
    assert (answer.rule == "stayman") == (switch == "on")


OWN_CALLS = {
    "first/systems/weak": [
        ("KQ2.A43.K875.J64", "", "1NT", "open-1nt"),
        ("K92.A43.K8752.64", "P P 1S P", "2C", "drury"),
        ("AQJ85.K2.A43.752", "P P 1S P 2C P", "2D", "drury-sound"),
    ],
    "first/systems/club-night": [
        ("KQ32.AQ.KJ875.A4", "", "2NT", "open-2nt"),
        ("AKQJ32.AK2.K75.4", "", "2C", "open-2c"),
        ("32.43.AKQJ875.64", "", "3NT", "gambling-3nt"),
        ("KQ32.AQ875.J75.4", "", "2D", "flannery"),
        ("KQJ875.432.75.64", "", "P", "open-pass"),
        ("K932.Q43.8752.64", "1S P", "2S", "simple-raise"),
        ("K932.AQ43.Q875.4", "1S P", "3NT", "splinter"),
        ("AQJ85.K2.A43.752", "1S P 3NT P", "4C", "keycards"),
    ],
    "first/systems/own-words": [("AKQJT98765.A.A.2", "", "6S", "major"), (".2.KQJT987654.32", "", "5D", "drury")],
    "first/systems/own-terms": [("AKQJT98765..32.A", "", "6S", "splinter")],
    # Copies of the built-in files, to be edited. They name our chapters and conventions, and lack any newer word.
    "first/copies/my-standard": [
        ("KQ2.AQ3.K875.Q64", "", "1NT", "open-1nt"),
        ("K92.Q43.K8752.64", "1S P", "2S", "simple-raise"),
    ],
    "first/copies/my-sayc": [("32.QJ543.432.432", "1NT P", "2D", "transfer-to-hearts")],
    "first/copies/my-acol": [("KQ2.A43.K875.J64", "", "1NT", "open-1nt")],
    "second/systems/own-conventions": [
        ("KQ32.AJ75.J75.43", "1C P 1H P 1S P", "2C", "xyz-relay"),
        ("KQ32.AJ75.AJ5.43", "1C P 1H P 1S P", "2D", "xyz-game-force"),
        ("AJ75.43.K32.KQ32", "1C P 1H P 1S P 2C P", "2D", "xyz-accept"),
        ("KQ32.AJ752.75.43", "1NT", "2H", "dont-majors"),
        ("32.A5.KQJ752.432", "1NT", "X", "dont-double"),
        ("K75.Q432.43.Q765", "1NT X P", "2C", "dont-relay"),
        ("K2.AKQ75.AKJ2.43", "1H P 3H P", "4S", "kickback"),
        ("A43.J432.Q3.K765", "1H P 3H P 4S P", "5C", "kickback-answer"),
        ("AKQ752.KQ3.AJ32.", "1S P 3S P", "5C", "exclusion"),
        ("J643.J42.KQ.A765", "1S P 3S P 5C P", "5S", "exclusion-none"),
        ("AKQ75.KQ32.A3.43", "1S P 1NT P", "2C", "gazzilli"),
        ("43.A54.KJ752.J65", "1S P 1NT P 2C P", "2D", "gazzilli-positive"),
    ],
    "second/systems/new-keys": [
        ("AKQJT98765.A.A.2", "", "6S", "freak"),
        ("AKQ75.KQ32.A3.43", "", "1C", "open-strong-club"),
        ("K932.Q43.K875.64", "1S P", "3C", "bergen-constructive"),
    ],
    "second/copies/my-standard": [("KQ2.AQ3.K875.Q64", "", "1NT", "open-1nt")],
    "second/copies/my-two-over-one": [("32.QJ5432.AK2.K2", "1NT P", "4D", "texas-to-hearts")],
    "second/copies/my-precision": [("AKQ75.KQ32.A3.43", "", "1C", "open-strong-club")],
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
    mine, ours = Bidder(HERE / "first" / "systems" / f"{name}.yaml"), Bidder(parent)
    assert [mine.bid(game) for game in GAMES] == [ours.bid(game) for game in GAMES]


@pytest.mark.parametrize(("release", "system"), [("first", "sayc"), ("second", "two-over-one")])
def test_any_word_that_is_newer_than_the_release_may_be_a_users_own(load, release, system):
    ours = load_system(system)
    released = " ".join([text for name in ("standard", system) for text in NAMES[release]["systems"][name].values()])
    ids = {each.id for each in ours.all_rules} - set(names_in(release, system, "rules"))
    words = {*ours.vocabulary.definitions, "major", "minor", "combined", "xyz"} - set(re.findall(r"[\w.]+", released))
    terms = {f"{word}(a, b, c, d, e)": "hcp >= a + b + c + d + e" for word in words}
    rules = [rule(name) for name in sorted(ids)]
    rules += [rule(f"mine-{word}", when=f"{word}(7, 7, 7, 7, 9)") for word in sorted(words)]
    situations = [{"title": "Mine", "after": "start", "rules": rules}]
    mine, ours = Bidder(load(extends=system, terms=terms, situations=situations)), Bidder(ours)
    assert mine.choose(Hand.parse("AKQJ.AKQ.AKQ.AKQ"), Auction()).rule == rules[0]["id"]
    assert [mine.bid(game) for game in GAMES[:3]] == [ours.bid(game) for game in GAMES[:3]]
