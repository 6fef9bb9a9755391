import textwrap

import pytest

from bridge.bidding import Bidder, built_in_systems, load_system


@pytest.fixture(scope="session")
def bidders():
    return {name: Bidder(name) for name in built_in_systems()}


@pytest.fixture
def system(tmp_path):
    """Load a system from text, with other files beside it if given."""

    def load(text, **others):
        for name, content in {"mine": text, **others}.items():
            (tmp_path / f"{name}.yaml").write_text(textwrap.dedent(content).lstrip("\n"), encoding="utf-8")
        return load_system(tmp_path / "mine.yaml")

    return load
