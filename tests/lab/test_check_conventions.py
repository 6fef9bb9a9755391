"""The whole library under the checker, many conventions at a time. `benchmarks/conventions.py` takes them singly."""

import pytest

from benchmarks.conventions import faults_of_change
from bridge.bidding import load_system
from bridge.lab.conventions import conventions_of, library, switched


def family(convention):
    """With all that it needs."""
    needed = [each for each in library() if each.name in convention.needs]
    return [convention, *(member for each in needed for member in family(each))]


def bundles():
    """Each group of the card, in as few sets as its clashes allow."""
    found = []
    for convention in library():
        members = family(convention)
        for group, bundle in found:
            if group == convention.group and not any(one.clashes_with(other) for one in members for other in bundle):
                bundle += members
                break
        else:
            found.append((convention.group, members))
    return [sorted({each.name for each in bundle}) for _, bundle in found]


@pytest.mark.parametrize("names", bundles(), ids=lambda names: f"{names[0]} and {len(names) - 1} more")
def test_standard_passes_with_conventions_switched_on(names):
    standard = load_system("standard")
    system = switched(standard, dict.fromkeys(names, True))
    assert {each.name for each in conventions_of(system)} >= {*names}
    assert faults_of_change(system, standard, spellings=2) == []


@pytest.mark.parametrize("name", ["stayman", "blackwood", "quantitative"])
def test_standard_passes_with_a_convention_switched_off(name):
    standard = load_system("standard")
    assert faults_of_change(switched(standard, {name: False}), standard) == []


@pytest.mark.parametrize(("parent", "name"), [("two-over-one", "natural-notrump-responses"), ("sayc", "reverse-drury")])
def test_a_convention_may_take_calls_from_those_that_it_comes_before(parent, name):
    system = load_system(parent)
    assert faults_of_change(switched(system, {name: True}), system, spellings=4) == []
