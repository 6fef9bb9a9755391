from pathlib import Path

import pytest

from bridge.bidding import Bidder


@pytest.fixture(scope="session")
def tiny():
    return Bidder(Path(__file__).with_name("tiny.yaml"))
