"""The `bridge` command.

Each public module here is one subcommand: its `command` function, whose docstring is the help. Only the
module asked for is imported, which keeps a cold start short.
"""

import atexit
import errno
import gc
import io
import os
import pkgutil
import sys
import warnings
from importlib import import_module
from typing import Annotated

import typer

from bridge.model import BridgeError, printable

INTERRUPTED = 130
_OBJECTS_BEFORE_COLLECTING = 50_000
"""Loading a system makes many objects and no garbage."""


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"bridge {version('bridge-rules')}")
        raise typer.Exit


def _top(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Bid, play and study contract bridge, with a reason for every call and card."""


def build_app(wanted: str | None = None) -> typer.Typer:
    app = typer.Typer(
        add_completion=False,
        context_settings={"help_option_names": ["--help", "-h"]},
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode="markdown",
    )
    app.callback()(_top)
    modules = [module.name for module in pkgutil.iter_modules(__path__) if not module.name.startswith("_")]
    names = {module.removesuffix("_"): module for module in modules}  # `import` cannot name a module
    for name in [wanted] if wanted in names else names:
        app.command(name)(import_module(f"{__name__}.{names[name]}").command)
    return app


class _ClosedOutput(io.StringIO):
    def write(self, text: str) -> int:
        raise OSError(errno.EBADF, "standard output is closed")


def _flush_output() -> None:
    """What cannot be written is dropped, so that Python does not try again and complain as it exits."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


def main(arguments: list[str] | None = None) -> None:
    """Run a command; bad input ends in one line on stderr and a non-zero exit."""
    arguments = sys.argv[1:] if arguments is None else arguments
    arguments = [f" {word}" if word[:2] in ("- ", "-.") else word for word in arguments]  # a spade void is no option
    gc.set_threshold(_OBJECTS_BEFORE_COLLECTING)
    atexit.register(gc.freeze)  # a last collection is not worth the wait
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy's thread pool is slow to start and never used
    warnings.formatwarning = lambda message, *_, **__: f"bridge: warning: {printable(str(message))}\n"
    sys.stdout, sys.stderr = sys.stdout or _ClosedOutput(), sys.stderr or io.StringIO()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace", encoding=stream.encoding if stream.isatty() else "utf-8")
    try:
        try:
            build_app(arguments[0] if arguments else None)(arguments, prog_name="bridge")
        finally:
            _flush_output()
    except BridgeError as error:
        sys.exit(f"bridge: {printable(str(error))}")
    except BrokenPipeError:
        sys.exit(1)
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        sys.exit(f"bridge: {printable(place + (error.strerror or str(error)))}")
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
