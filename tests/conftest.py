import gc
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

gc.set_threshold(50_000)  # as the command does: bidding makes many objects and little garbage

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=30, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def data():
    """The folder of reference data beside the checkout."""
    folder = Path(__file__).resolve().parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the reference data (../shared/data) is not beside this checkout")
    return folder


@pytest.fixture
def cli():
    """Run the real command. No run may end in a traceback."""

    def run(*arguments, stdin=""):
        command = [sys.executable, "-m", "bridge", *map(str, arguments)]
        done = subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", timeout=300)
        assert "Traceback" not in done.stderr, done.stderr
        return done

    return run


def pytest_collection_modifyitems(items):
    """Deals at Normal pace mostly wait, so they go first, while CI's other checks can use the idle time."""
    items.sort(key=lambda item: "at_normal_pace" not in item.name)
