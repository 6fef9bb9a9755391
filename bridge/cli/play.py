"""`bridge play`."""

import threading
import webbrowser
from pathlib import Path
from typing import Annotated

import typer

from bridge.cli._options import SeedOption
from bridge.model import BridgeError, printable


def command(
    port: Annotated[
        int | None,
        typer.Option("--port", min=0, max=65535, metavar="N", help="By default, the first free port from 8752."),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only print the address.")] = False,
    data: Annotated[
        Path | None,
        typer.Option("--data", metavar="DIR", help="Where games and systems are kept, if not in your data folder."),
    ] = None,
    seed: SeedOption = None,
) -> None:
    """Play against the robots in your browser, and edit their bidding system there."""
    # Imported here, so that `bridge --help` does not wait for the web libraries.
    from platformdirs import user_data_path

    from bridge.web.app import create_app
    from bridge.web.serving import LOOPBACK, listen, serve

    folder = data.expanduser() if data else user_data_path("bridge-rules", appauthor=False)
    if folder.exists() and not folder.is_dir():
        raise BridgeError(f"{folder} is a file: --data names a folder")
    with listen(port) as listener:
        app = create_app(folder, seed)
        address = f"http://{LOOPBACK}:{listener.getsockname()[1]}/"
        print(f"The table is at {address}")
        print(f"Games are kept in {printable(str(folder))}. Ctrl+C stops it.", flush=True)
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        serve(app, listener)
