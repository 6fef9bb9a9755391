"""The words that a draft's conditions may use, for the editor to complete and explain."""

from typing import Any

from bridge.bidding import System, SystemFileError
from bridge.web.storage.drafts import Draft


def words(draft: Draft, system: System) -> list[dict[str, Any]]:
    """Each value and term, with its sentence and the place of the definition that prevails."""
    return [
        {
            "name": name,
            "parameters": list(each.parameters),
            "sentence": _sentence(system, name),
            "is_core": bool(each.example or each.is_value or not each.key.place.is_built_in),
            "file": draft.name_of(each.key.place.file),
            "line": each.key.place.line,
        }
        for name, each in system.vocabulary.definitions.items()
    ]


def _sentence(system: System, name: str) -> str:
    definition = system.vocabulary.definitions[name]
    if name in system.values:
        comment = definition.body.comment.lstrip("# ")
        return f"{system.value_in_words(name)}: {comment}" if comment else system.value_in_words(name)
    try:
        return system.vocabulary.sentence(definition) or definition.body.sentence()
    except SystemFileError:  # in a term that no rule uses yet
        return definition.body.sentence()
