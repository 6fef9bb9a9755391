"""Runs the table on a loopback port."""

import errno
import os
import socket

import uvicorn
from fastapi import FastAPI

from bridge.model import BridgeError

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8752
_PORTS_TRIED = 50


def listen(port: int | None) -> socket.socket:
    """A socket on the port asked for (0 for any), or on the first free one from the usual port up."""
    for candidate in range(USUAL_PORT, USUAL_PORT + _PORTS_TRIED) if port is None else [port]:
        listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
        if os.name == "posix":  # Elsewhere this option would share a port that is in use.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            listener.bind((LOOPBACK, candidate))
            listener.listen()
        except OSError as error:
            listener.close()
            if port is not None:
                cause = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
                raise BridgeError(
                    f"cannot use port {port}: {cause}. Give another with --port, or leave that out to get a free one"
                ) from None
        else:
            return listener
    return listen(0)


def serve(app: FastAPI, listener: socket.socket) -> None:
    """Answer requests until interrupted."""
    config = uvicorn.Config(app, log_level="warning", ws="none", proxy_headers=False, timeout_graceful_shutdown=2)
    uvicorn.Server(config).run([listener])
