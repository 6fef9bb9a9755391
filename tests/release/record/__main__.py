"""Makes a release's fixtures. In a checkout of that release: `python -m tests.release.record NAME`."""

import json
import sys
import tempfile
from pathlib import Path

from bridge.web.app import create_app
from tests.release import interface, routes
from tests.release.record import data_folder, python_names, system_names
from tests.release.releases import HERE
from tests.web.in_process import client_of


def _write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def record(folder):
    flags = {name: " ".join(each) for name, each in interface.flags().items()}
    _write(folder / "interface.json", json.dumps({"python": python_names.found(), "flags": flags}, indent=1) + "\n")
    for name in interface.COMMANDS:
        _write(folder / "output" / f"{name}.jsonl", interface.output(name))
    with tempfile.TemporaryDirectory() as data, client_of(create_app(Path(data), seed=1)) as client:
        _write(folder / "routes.json", routes.as_text(routes.visit(client)))
    _write(folder / "names.yaml", system_names.as_yaml())
    data_folder.make(folder)


if __name__ == "__main__":
    record(HERE / sys.argv[1])
