import pytest

from benchmarks.conventions import faults_of_change
from bridge.bidding import built_in_systems, load_system
from bridge.lab.check import check_system


def faults(system):
    return [f"{each.place}: {each.message} {each.example}" for each in check_system(system, deals=20).faults]


def test_standard_passes():
    assert faults("standard") == []


@pytest.mark.parametrize("name", sorted({*built_in_systems()} - {"standard"}))
def test_another_built_in_system_passes_where_it_differs(name):
    assert faults_of_change(load_system(name), load_system("standard"), spellings=4) == []
