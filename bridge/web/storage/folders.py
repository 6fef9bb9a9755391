"""Changes to the data folder that happen whole or not at all."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def undone_on_failure(source: Path, target: Path) -> Iterator[None]:
    """What was renamed from `source` to `target` goes back if the block fails."""
    try:
        yield
    except BaseException:
        target.rename(source)
        raise


def copy_folder(source: Path, target: Path) -> None:
    """As `shutil.copytree`, which would turn an error such as a full disk into a list of texts."""
    target.mkdir()
    for path in source.iterdir():
        if path.is_dir():
            copy_folder(path, target / path.name)
        elif path.is_file():
            shutil.copy2(path, target / path.name)
