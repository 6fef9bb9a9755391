"""What a program can see of this package. Run with a release's Python, this records it for the tests here."""

import inspect
import json
import subprocess
import sys
from enum import Enum
from importlib import import_module
from pathlib import Path

import typer

from bridge.cli import build_app

HERE = Path(__file__).parent
PACKAGES = ["", ".model", ".bidding", ".solver", ".formats", ".play"]
PACKAGES += [f".lab.{tool}" for tool in ("check", "match", "notes", "practice", "review")]
DOCUMENTED = {
    "Bidder": "__init__ bid call choose explain why_not",
    "System": "",
    "Explanation": "alert artificial call forcing likely off_system place reason rule shows to_json",
    "Review": "board calls cards claim_gain deal imps makeable par system_auction table to_json",
    "Summary": "add",
}
"""Classes that have internal members too. Those of the lab's other classes are as the docs' examples use them."""

RAISE = {"hand": "K92.Q43.K8752.64", "dealer": "N", "vul": "None", "auction": "1S P", "partscore": {"NS": 0, "EW": 60}}
FOLLOW = {"seat": "W", "hand": "876.A76.A87.AKQ2", "dummy": "K93.Q54.Q654.765", "auction": "1S AP", "played": "SJ S3"}
ROBOT_REQUESTS = f"{json.dumps(RAISE)}\n{json.dumps(FOLLOW)}\nnonsense\n"
COMMANDS = {
    "autoplay": "boards.pbn --system small.yaml --level easy --json",
    "bid": "boards.pbn --system small.yaml --json",
    "check": "timid.yaml --deals 5 --json",
    "convert": "boards.pbn --to json",
    "match": "small.yaml timid.yaml --deals boards.pbn --jobs 1 --no-cache --json",
    "review": "boards.pbn --system small.yaml --json",
    "robot": "--system small.yaml --level easy",
    "solve": "boards.pbn --jobs 1 --json",
    "why": "1S P 4S --hand K92.Q43.K8752.64 --not 3NT --system small.yaml --json",
}


def output(name):
    """What a command prints for the files in `commands/`."""
    command = [sys.executable, "-m", "bridge", name, *COMMANDS[name].split()]
    done = subprocess.run(command, cwd=HERE / "commands", input=ROBOT_REQUESTS, capture_output=True, encoding="utf-8")
    assert done.stdout, done.stderr
    return done.stdout


def flags():
    """Each command's options, with `=` after one that takes a value."""
    return {
        name: [
            flag + "=" * (not option.is_flag)
            for option in command.params
            for flag in (*option.opts, *option.secondary_opts)
            if flag.startswith("-")
        ]
        for name, command in typer.main.get_command(build_app()).commands.items()
    }


def parameters(function):
    """The names in order, with `=` after an optional one and `*` before one that is not positional."""
    return [
        "*" * (each.kind >= each.VAR_POSITIONAL) + each.name + "=" * (each.default is not each.empty)
        for each in inspect.signature(function).parameters.values()
    ]


def _members(kind):
    if kind.__name__ in DOCUMENTED:
        return DOCUMENTED[kind.__name__].split()
    if kind.__module__.startswith("bridge.lab") or issubclass(kind, Exception):
        return []
    own = {*vars(kind), *getattr(kind, "__members__", ())}
    return [name for name in sorted(own) if name[0] != "_" or (name == "__init__" and not issubclass(kind, Enum))]


def _names():
    """Each public name, with its parameters if it is a function. A class is described once."""
    seen = set()
    for package in PACKAGES:
        module = import_module(f"bridge{package}")
        for name in module.__all__:
            value = getattr(module, name)
            found = {name: value}
            if inspect.isclass(value) and value not in seen:
                seen.add(value)
                found |= {f"{name}.{member}": getattr(value, member) for member in _members(value)}
            for path, each in found.items():
                yield f"bridge{package}:{path}", " ".join(parameters(each)) if inspect.isroutine(each) else None


if __name__ == "__main__":
    recorded = {"python": dict(_names()), "flags": {name: " ".join(each) for name, each in flags().items()}}
    (HERE / "interface.json").write_text(json.dumps(recorded, indent=1) + "\n", "utf-8")
    for name in COMMANDS:
        (HERE / "commands" / f"{name}.jsonl").write_text(output(name), "utf-8")
