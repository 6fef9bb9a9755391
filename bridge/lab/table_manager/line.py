"""The connection to a manager: one message a line."""

from __future__ import annotations

import socket
from contextlib import suppress
from typing import NamedTuple

from bridge.model import BridgeError, quoted

_CONNECT_SECONDS = 10
_LONGEST_LINE = 4096


class Address(NamedTuple):
    host: str
    port: int

    @classmethod
    def parse(cls, text: str) -> Address:
        host, _, port = text.strip().rpartition(":")
        if not (host and port.isdecimal() and len(port) <= 5 and 0 < int(port) < 2**16):
            raise BridgeError(f"{quoted(text)} is not a host and a port, like localhost:2000")
        return cls(host.strip("[]"), int(port))

    def __str__(self) -> str:
        return f"{self.host}:{self.port}"


class Dropped(BridgeError):
    """The manager's end is closed."""


class Line:
    """The protocol has no time limits, so once it is connected it waits for as long as it takes."""

    def __init__(self, address: Address) -> None:
        try:
            self._socket = socket.create_connection(address, _CONNECT_SECONDS)
        except (OSError, UnicodeError) as error:
            cause = getattr(error, "strerror", None) or error
            raise BridgeError(f"no Table Manager answers at {quoted(str(address))} ({cause})") from None
        self._socket.settimeout(None)
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._reader = self._socket.makefile(encoding="latin-1")

    def send(self, message: str) -> None:
        """If the manager has gone, the next read says so, after any last words of its own."""
        with suppress(OSError):
            self._socket.sendall(f"{message}\r\n".encode("ascii", "replace"))

    def receive(self) -> str:
        """The next line that is not blank, with single spaces."""
        with suppress(OSError):
            while line := self._reader.readline(_LONGEST_LINE):
                if words := line.split():
                    return " ".join(words)
        raise Dropped("the Table Manager dropped the line")

    def close(self) -> None:
        """This also ends a read that is waiting in another thread."""
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)
        self._socket.close()
