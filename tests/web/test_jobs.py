"""No job is left running, and none holds up a request."""

import socket
import subprocess
import sys
import time
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from bridge.web import jobs
from tests.web.tasks import SlowToLoad, crash, stay_connected

PATIENCE = 60


@pytest.fixture
def running():
    with closing(jobs.Jobs()) as made:
        yield made


@pytest.fixture
def listener():
    """A task connects to it, and the connection then lasts exactly as long as the task's process."""
    with socket.create_server(("127.0.0.1", 0)) as made:
        made.settimeout(PATIENCE)
        yield made


def connection(listener):
    made, _ = listener.accept()
    made.settimeout(PATIENCE)
    return made


def test_a_job_dies_with_a_server_that_is_killed(listener):
    script = f"""
from functools import partial
from bridge.web.jobs import Jobs
from tests.web.tasks import stay_connected
Jobs().start(partial(stay_connected, {listener.getsockname()}))
input()
"""
    server = subprocess.Popen([sys.executable, "-c", script], cwd=Path(__file__).parents[2], stdin=subprocess.PIPE)
    with server, connection(listener) as job:
        server.kill()
        assert job.recv(1) == b""


def test_a_job_is_stopped_once_nobody_asks_about_it(running, listener, monkeypatch):
    started = running.start(partial(stay_connected, listener.getsockname()))["id"]
    with connection(listener) as job:
        monkeypatch.setattr(jobs, "_ABANDONED_AFTER", 2)
        for _ in range(30):
            assert running.status(started)["state"] == "running"
            time.sleep(0.1)
        assert job.recv(1) == b""
    assert running.status(started)["state"] == "cancelled"


def test_no_request_waits_for_a_job_to_load(running, listener):
    first = running.start(SlowToLoad(listener.getsockname()))["id"]
    with connection(listener) as job:
        second = running.start(SlowToLoad(listener.getsockname()))["id"]
        assert [running.cancel(each)["state"] for each in (second, first)] == ["cancelled", "cancelled"]
        assert job.recv(1) == b""


def test_a_job_whose_process_dies_has_failed(running):
    status = running.start(crash)
    while status["state"] == "running":
        time.sleep(0.1)
        status = running.status(status["id"])
    assert (status["state"], "unexpectedly" in status["error"]) == ("failed", True)
