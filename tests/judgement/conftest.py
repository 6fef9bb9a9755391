import pytest

from bridge import Bidder, Judge


@pytest.fixture(scope="package")
def judge():
    return Judge("sayc")


@pytest.fixture(scope="package")
def rules(judge):
    return Bidder(judge.systems[0])
