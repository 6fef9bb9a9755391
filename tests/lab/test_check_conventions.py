import pytest

from bridge.bidding import load_system, resource_folder
from bridge.lab.check import check_system

CONVENTIONS = sorted(path.stem for path in (resource_folder("systems") / "conventions").glob("*.yaml"))


@pytest.fixture(scope="module")
def standard():
    return load_system("standard")


@pytest.mark.parametrize("name", CONVENTIONS)
def test_standard_passes_with_one_convention_switched(write, standard, name):
    is_on = any(file.endswith(f"{name}.yaml") for file in standard.sources)
    system = load_system(write("one.yaml", f"extends: standard\nconventions:\n  {name}: {'off' if is_on else 'on'}\n"))
    assert [f"{each.place}: {each.message}" for each in check_system(system, deals=0).faults] == []
