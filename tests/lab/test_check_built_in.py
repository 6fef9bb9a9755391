import pytest

from bridge.bidding import built_in_systems
from bridge.lab.check import check_system


def faults(system):
    return [f"{each.place}: {each.message} {each.example}" for each in check_system(system, deals=20).faults]


@pytest.mark.parametrize("name", built_in_systems())
def test_a_built_in_system_passes(name):
    assert faults(name) == []


def test_a_weak_notrump_passes(write):
    assert faults(write("weak.yaml", "extends: standard\nvalues:\n  one_notrump: 12..14\n")) == []
