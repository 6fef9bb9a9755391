"""The built-in values and terms: their sentences and the glossary."""

from pathlib import Path

import pytest

from benchmarks import readability
from bridge.bidding import Files, SystemFileError, built_in_systems, load_from, load_system, resource_folder
from bridge.lab.conventions import library

MOST_CORE_TERMS = 80


def test_every_term_has_a_sentence():
    files = [path for path in resource_folder("systems").rglob("*.yaml") if path.name != "retired.yaml"]
    terms = [pair for path in files for pair in readability.read(path).get("terms", {}).items()]
    assert len(terms) > 300
    assert [name for name, body in terms if "explain" not in body] == []


def test_no_rule_is_more_than_four_terms_deep():
    assert (
        max(readability.depths(readability.read_all([resource_folder("systems")])).values()) == readability.MOST_DEPTH
    )


def test_the_glossary_is_current_and_short(cli):
    page = cli("notes", "standard", "--glossary").stdout
    assert page == (Path(__file__).parents[3] / "docs" / "glossary.md").read_text(encoding="utf-8")
    assert 40 < page.partition("## Values")[0].count("\n| `") <= MOST_CORE_TERMS


def test_every_example_in_the_glossary_is_a_condition(system):
    examples = [
        each.example.sentence() for each in load_system("standard").vocabulary.definitions.values() if each.example
    ]
    rules = "".join(
        f"      - {{id: r{n}, call: 7NT, when: '{text}', why: Shows.}}\n" for n, text in enumerate(examples)
    )
    assert len(system(f"extends: standard\nsituations:\n  - title: All\n    rules:\n{rules}").situations[0].rules) > 0


@pytest.mark.parametrize(
    ("hand", "condition"),
    [
        ("AK532.K4.Q72.963", "losers == 7 and controls == 4 and quick_tricks == 2"),
        ("AQ5432.K.Q2.KQ63", "losers == 5 and controls == 4 and quick_tricks == 2"),
    ],
)
def test_the_counts_that_players_use(bidders, hand, condition):
    assert bidders["standard"].meets(hand, condition)


def test_a_term_is_worked_out_for_a_hand(bidders):
    worked = bidders["sayc"].terms("1S P 3S", "K932.A543.4.J652")
    assert "11" in worked["support points"]


def typos(name):
    """Each of a system's own values and terms, with a letter left out where it is defined."""
    path = resource_folder("systems") / f"{name}.yaml"
    file, text = readability.read(path), path.read_text(encoding="utf-8")
    for key in (*file.get("values", {}), *file.get("terms", {})):
        word = key.partition("(")[0]
        typo = word[:-2] + word[-1]
        line = text[: text.index(f"\n  {key}:")].count("\n") + 2
        yield word, line, text.replace(f"\n  {key}:", f"\n  {key.replace(word, typo)}:")


@pytest.mark.parametrize("name", built_in_systems())
def test_a_misspelt_definition_is_blamed_on_its_own_line(tmp_path, name):
    path = tmp_path / "mine.yaml"
    for word, line, text in typos(name):
        path.write_text(text, encoding="utf-8")
        try:
            said = [(each.place, each.cause) for each in load_from(path, Files()).warnings]
        except SystemFileError as error:
            said = [(error.place, error.cause)]
        blamed = [cause for place, cause in said if place.line == line or f"mine.yaml:{line} " in cause]
        assert any(f"'{word}'" in cause for cause in blamed), (word, said)


def test_every_convention_is_in_the_manual():
    docs = Path(__file__).parents[3] / "docs"
    manual = "".join((docs / page).read_text(encoding="utf-8") for page in ("conventions.md", "systems.md"))
    assert [each.name for each in library() if f"`{each.name}`" not in manual] == []
