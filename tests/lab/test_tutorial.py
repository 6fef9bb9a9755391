"""The tutorial, followed step by step."""

import re
from pathlib import Path

from bridge.bidding import Bidder
from bridge.lab.check import check_system

TUTORIAL = Path(__file__).parents[2] / "docs" / "tutorial.md"


def test_the_tutorials_system_passes_the_check(tmp_path):
    weak, switches, drury = re.findall(r"```yaml\n(.*?)```", TUTORIAL.read_text(encoding="utf-8"), re.DOTALL)
    (tmp_path / "conventions").mkdir()
    (tmp_path / "conventions" / "drury.yaml").write_text(drury, encoding="utf-8")
    system = tmp_path / "weak.yaml"
    system.write_text(f"{weak}{switches}  drury: on\n", encoding="utf-8")
    assert Bidder(system).choose("K92.A43.K8752.64", "P P 1S P").rule == "drury"
    assert [f"{each.message} {each.example}" for each in check_system(system, deals=20).faults] == []
