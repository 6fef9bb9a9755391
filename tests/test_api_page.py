"""docs/api.md lists the public API, and nothing that is not there. pytest runs its examples."""

import pkgutil
import re
from importlib import import_module
from pathlib import Path

import pytest

import bridge

PAGE = (Path(__file__).parents[1] / "docs" / "api.md").read_text(encoding="utf-8")
LISTED = set(re.findall(r"(?<!`)`([\w.]+)[(`]", PAGE))
PACKAGES = ["model", "solver", "formats", "play"]
INTERNAL = {"expect", "printable", "quoted", "unexpected", "whole_number"}
"""What the model exports for the other packages' messages."""


@pytest.mark.parametrize("name", bridge.__all__)
def test_a_public_name_is_on_the_page(name):
    assert name in LISTED
    assert getattr(bridge, name).__name__ == name


@pytest.mark.parametrize("package", PACKAGES)
def test_a_packages_other_names_are_on_the_page(package):
    others = set(import_module(f"bridge.{package}").__all__) - set(bridge.__all__) - INTERNAL
    assert {f"{package}.{name}" for name in others} - LISTED == set()


def test_the_names_on_the_page_exist():
    for name in LISTED:
        if name.partition(".")[0] in (*PACKAGES, "bidding", "lab", *bridge.__all__) and "." in name:
            assert pkgutil.resolve_name(f"bridge.{name}") is not None
