from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PACKAGES = [path.parent for path in sorted((ROOT / "bridge").rglob("__init__.py")) if path.parent.name != "cli"]


@pytest.mark.parametrize("package", PACKAGES, ids=lambda path: path.relative_to(ROOT).as_posix())
def test_a_package_has_at_most_fifteen_modules(package):
    assert len(list(package.glob("*.py"))) <= 15
