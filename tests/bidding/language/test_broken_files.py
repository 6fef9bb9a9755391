import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bridge.bidding import Bidder, SystemFileError, load_system
from bridge.bidding.language.loading.files import Files
from bridge.bidding.language.loading.loader import load_from
from bridge.model import Auction, BridgeError, Game, Hand

SOUND = """\
name: Trèfle
values:
  opening: 12
terms:
  points: hcp + length_points
situations:
  - title: Openings
    after: start
    rules:
      - id: open
        call: 1M
        when: points >= opening and length(M) >= 5
        why: Opens {M} with {opening} points.
  - title: Otherwise
    rules:
      - id: pass
        call: P
        why: Passes.
"""


@pytest.mark.parametrize(
    ("sound", "broken", "place", "cause"),
    [
        (">= opening", ">= openning", (12, 25), "Did you mean 'opening'"),
        ("length(M)", "lenght(M)", (12, 37), "Did you mean 'length'"),
        ("and length", "and\n          lenght", (13, 11), "Did you mean 'length'"),
        ("hcp +", "hpc +", (5, 11), "Did you mean 'hcp'"),
        ("when:", "wen:", (12, 9), "Did you mean 'when'"),
        (">= 5", ">=", (12, 48), "did not expect the end"),
        (">= 5", "", (12, 37), "not true or false"),
        (">= opening", "in 12-14", (12, 25), "two dots"),
        ("when:", "if:", (12, 13), "Put this under 'when'"),
        ("points >=", "partner.points >=", (12, 23), "say which reading"),
        ("call: 1M", "call: 8M", (11, 15), "A call looks like"),
        ("after: start", "after: 1Q", (8, 13), "An auction looks like"),
        ("{opening}", "{opening_}", (13, 30), "Did you mean 'opening'"),
        ("why: Opens {M}", "why: {M}", (13, 18), "needs quotes"),
        ("why: Passes.", "why: {M}", (18, 14), "needs quotes"),
        ("why: Passes.", "why: Passes: always", (18, 20), "in quotes"),
        ("        why: Passes.\n", "", (16, 9), "'why:' is missing"),
        ("id: pass", "id: open", (16, 13), "already used"),
        ("  opening: 12", "  opening: 12\n  opening: 13", (4, 3), "given twice"),
        ("opening: 12", "opening: opening + 1", (3, 3), "defined by itself"),
        ("opening: 12", "opening: 17..15", (3, 12), "backwards"),
        ("opening: 12", "opening: 99999999999999999999", (3, 12), "go up to"),
        ("opening: 12", "opening: !!python/object/apply:os.getcwd []", (3, 12), "tags are not allowed"),
        ("name: Trèfle", "format: 2", (1, 9), "reads format 1"),
        ("name: Trèfle", "extends: standrad", (1, 10), "Did you mean 'standard'"),
        ("name: Trèfle", "conventions: {micheals: on}", (1, 15), "Did you mean 'michaels'"),
        ("name: Trèfle", "changes: [{remove: opne}]", (1, 20), "Did you mean 'open'"),
        ("name: Trèfle", "include: mine", (1, 10), "circle"),
        ("name: Trèfle", "name: a\0b", (1, 8), "control character"),
    ],
)
def test_a_fault_is_named_with_its_place(system, sound, broken, place, cause):
    with pytest.raises(SystemFileError, match=cause) as raised:
        system(SOUND.replace(sound, broken))
    assert (raised.value.place.line, raised.value.place.column) == place
    assert f"mine.yaml:{place[0]}:{place[1]}: " in str(pickle.loads(pickle.dumps(raised.value)))


ALIAS_BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40))
TERM_BOMB = "terms:\n  t0: hcp\n" + "".join(f"  t{n}: max(t{n - 1}, t{n - 1} + 1)\n" for n in range(1, 40))
TERM_CHAIN = "terms:\n" + "".join(f"  t{n}: t{n + 1} + 1\n" for n in range(900)) + "  t900: hcp\n"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (ALIAS_BOMB, "aliases"),
        ("name: " + "[" * 50_000 + "]" * 50_000, "nested"),
        (SOUND.replace("terms:\n", TERM_BOMB), "parts"),
        (SOUND.replace("terms:\n", TERM_CHAIN), "nested"),
        (SOUND.replace("hcp +", "-" * 900 + "hcp +"), "nested"),
        (SOUND.replace("hcp +", "hcp + " * 900), "longer than"),
        (SOUND + "#" * 1_000_000, "at most"),
        ("", "empty"),
    ],
    ids=["aliases", "yaml depth", "term size", "term depth", "condition depth", "length", "file size", "empty"],
)
def test_input_past_the_limits_is_refused(system, text, cause):
    with pytest.raises(SystemFileError, match=cause):
        system(text)


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ("one_notrmp: 12..14", "Did you mean 'one_notrump'"),
        ("one_notrump: 12", "a range"),
        ("game: 24..25", "one number"),
    ],
)
def test_an_override_that_misses_is_reported_at_its_own_line(system, value, cause):
    with pytest.raises(SystemFileError, match=rf"mine.yaml:3:.*{cause}"):
        system(f"extends: standard\nvalues:\n  {value}")


def test_files_that_extend_each_other_are_refused(system):
    with pytest.raises(SystemFileError, match=r"mine.yaml -> other.yaml -> mine.yaml"):
        system("extends: other", other="extends: mine")


def test_a_confined_system_cannot_include_outside_its_folder(tmp_path):
    (tmp_path / "outside.yaml").write_text(SOUND)
    (inside := tmp_path / "inside").mkdir()
    (inside / "mine.yaml").write_text("include: ../outside")
    assert load_system(inside / "mine.yaml").rules
    with pytest.raises(SystemFileError, match="no file"):
        load_from(inside / "mine.yaml", Files(within=[inside]))


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding, newline):
    (path := tmp_path / "saved.yaml").write_bytes(SOUND.replace("\n", newline).encode(encoding))
    loaded = load_system(path)
    answer = Bidder(loaded).choose(Hand.parse("AKJ32.Q5.T987.K4"), Auction())
    assert (loaded.name, answer.place.line) == ("Trèfle", 10)
    assert answer.reason == "Opens spades with 12 points. Shows 12+ points and 5+ spades."


def test_a_file_pasted_from_a_page_and_typed_in_any_case_reads_the_same(system):
    typed = SOUND.replace(": ", ":\xa0").replace("start", "Start").replace("P\n", "pass\n").replace("1M", "Cheapest M")
    game = Game.dealt(1, 3)
    assert Bidder(system(f"```yaml\n{typed}```\n")).bid(game) == Bidder(system(SOUND)).bid(game) != game


PIECES = [*"{}[]():,.-*&!|>#'\"\n\t 0M", "NT", "..", " and ", "partner.", "level", "if ", "length(", "rules:", "x"]


@given(st.lists(st.tuples(st.integers(0, len(SOUND)), st.integers(0, 6), st.sampled_from(PIECES)), max_size=3))
def test_a_mangled_file_bids_or_raises_our_own_error(edits):
    text = SOUND
    for at, cut, piece in edits:
        text = text[:at] + piece + text[at + cut :]
    try:
        game = Bidder(load_from("mangled.yaml", Files({"mangled.yaml": text}))).bid(Game.dealt(1, 1))
    except BridgeError as error:
        assert "mangled.yaml:" in str(error) or "no rule" in str(error)
    else:
        assert game.auction.is_over
