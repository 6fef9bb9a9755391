"""The core vocabulary: the terms that have an `example`, which are all that a convention should need."""

from bridge.bidding import System

_HEADING = """# Glossary

These are the words for writing a convention, beside [the language's own](language.md#conditions). The built-in files
define more for their own use, and the editor explains any of them on hover. This page is made by
`bridge notes {name} --glossary`.
"""
_VALUES = "## Values\n\n| value | in this system |\n|---|---|\n"


def glossary_page(system: System, name: str) -> str:
    """As Markdown."""
    words = system.vocabulary
    rows: dict[str, list[str]] = {"About the hand": [], "About the auction": []}
    for _, term in sorted(words.definitions.items()):
        if term.example:
            title = "About the hand" if words.is_about_the_hand(term) else "About the auction"
            rows[title].append(f"| `{term.key.sentence()}` | {words.sentence(term)} | `{term.example.sentence()}` |")
    tables = [f"## {title}\n\n| term | | example |\n|---|---|---|\n" + "\n".join(each) for title, each in rows.items()]
    values = [
        f"| `{word}` | {system.value_in_words(word)} |" for word in sorted(system.values) if _is_agreement(system, word)
    ]
    return "\n".join([_HEADING.format(name=name), *(f"{each}\n" for each in [*tables, _VALUES + "\n".join(values)])])


def _is_agreement(system: System, word: str) -> bool:
    """A convention's own values are in its file."""
    return "conventions" not in system.vocabulary.definitions[word].key.place.short_file
