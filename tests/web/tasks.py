"""Tasks for the tests of jobs. A job's process imports them from here."""

import os
import socket


def stay_connected(address, _tell=None):
    """Until the other end hangs up, so that a test that fails leaves nothing running."""
    with socket.create_connection(address) as connection:
        connection.recv(1)


def crash(_tell):
    os._exit(1)


class SlowToLoad:
    """Like a task with its bidding systems, it is more than a pipe holds, and work begins while it is unpickled."""

    def __init__(self, address):
        self.address = address

    def __reduce__(self):
        return stay_connected, (self.address,), bytes(1_000_000)
