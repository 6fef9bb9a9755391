"""What a program can see of this package: its flags, the output of its commands and its functions' parameters."""

import inspect
import json
import subprocess
import sys
from functools import cache

import typer

from bridge.cli import build_app
from tests.release.releases import INPUTS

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
    "simulate": "K92.Q43.K8752.64 --auction 1S,P --system small.yaml --deals 20 --json",
    "simulate-leads": "K92.Q43.K8752.64 --auction 1S,P,4S,P,P,P --dealer E --system small.yaml --deals 10 --json",
    "solve": "boards.pbn --jobs 1 --json",
    "why": "1S P 4S --hand K92.Q43.K8752.64 --not 3NT --system small.yaml --json",
    "why-played": "1S AP --played SJ,S3,S6 --dummy K93.Q54.Q654.765 --system small.yaml --json",
}
"""Each name begins with its command."""


@cache
def output(name):
    """What a command prints for the files in `commands/`."""
    command = [sys.executable, "-m", "bridge", name.split("-")[0], *COMMANDS[name].split()]
    done = subprocess.run(command, cwd=INPUTS, input=ROBOT_REQUESTS, capture_output=True, encoding="utf-8")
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
