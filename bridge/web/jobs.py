"""Long work, such as a check. Each job has a process of its own, so it never holds up the table and stops at once."""

from __future__ import annotations

import gc
import multiprocessing
import os
import secrets
import signal
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, cast

from bridge.model import BridgeError
from bridge.web.errors import NotFound

Report = Callable[[dict[str, Any]], None]
Task = Callable[[Report], None]
"""It reports `done` and `total` as it goes, and its `result`, perhaps several times. It must pickle."""

_MOST_JOBS = 4
_ABANDONED_AFTER = 90.0
"""Seconds in which nobody has asked about a job. A browser lets a hidden tab ask only once a minute."""
_LISTEN_SECONDS = 0.5


def _exit_with_server() -> None:
    """A server that is killed cannot stop its jobs, so each watches for that itself."""
    cast(BaseProcess, multiprocessing.parent_process()).join()
    os._exit(1)


def _work(pipe: Connection, collect_after: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(collect_after)
    threading.Thread(target=_exit_with_server, daemon=True).start()
    with suppress(EOFError, ConnectionError):  # The server is gone.
        try:
            task: Task = pipe.recv()
            task(pipe.send)
            pipe.send({"state": "finished"})
        except BridgeError as error:
            pipe.send({"state": "failed", "error": str(error)})


class _Job:
    """A thread does all the waiting on the process, which takes seconds to start, so that no request has to."""

    def __init__(self, task: Task) -> None:
        self._status: dict[str, Any] = {"state": "running", "done": 0, "total": None, "result": None}
        self._lock = threading.Lock()
        self._asked_at = time.monotonic()
        context = multiprocessing.get_context("spawn")
        self._pipe, self._far_end = context.Pipe()
        self._process = context.Process(target=_work, args=(self._far_end, gc.get_threshold()[0]), daemon=True)
        self._thread = threading.Thread(target=self._supervise, args=[task], daemon=True)
        self._thread.start()

    def status(self) -> dict[str, Any]:
        self._asked_at = time.monotonic()
        return self._status

    def cancel(self) -> None:
        self._end({"state": "cancelled"})

    def wait(self) -> None:
        self._thread.join()

    @property
    def _is_running(self) -> bool:
        return bool(self._status["state"] == "running")

    def _update(self, changes: dict[str, Any]) -> None:
        """The first way in which a job ends is the one that stands."""
        with self._lock:
            if self._is_running:
                self._status = self._status | changes

    def _end(self, changes: dict[str, Any]) -> None:
        self._update(changes)
        if self._process.pid is not None:
            self._process.kill()

    def _supervise(self, task: Task) -> None:
        try:
            with self._far_end:
                self._process.start()
            with suppress(EOFError, OSError):  # The process has ended.
                self._run(task)
        finally:
            self._pipe.close()
            self._end({"state": "failed", "error": "the work stopped unexpectedly; see the server's terminal"})
        self._process.join()

    def _run(self, task: Task) -> None:
        if self._is_running:
            self._pipe.send(task)
        while self._is_running:
            if self._pipe.poll(_LISTEN_SECONDS):
                self._update(self._pipe.recv())
            if time.monotonic() - self._asked_at > _ABANDONED_AFTER:
                self.cancel()


class Jobs:
    """The latest few. Starting one more cancels the oldest."""

    def __init__(self) -> None:
        self._jobs: dict[str, _Job] = {}
        self._lock = threading.Lock()

    def start(self, task: Task) -> dict[str, Any]:
        job = secrets.token_hex(8)
        with self._lock:
            self._jobs[job] = _Job(task)
            for old in list(self._jobs)[:-_MOST_JOBS]:
                self._jobs.pop(old).cancel()
            return self.status(job)

    def status(self, job: str) -> dict[str, Any]:
        return self._find(job).status() | {"id": job}

    def cancel(self, job: str) -> dict[str, Any]:
        found = self._find(job)
        found.cancel()
        return found.status() | {"id": job}

    def close(self) -> None:
        with self._lock:
            for job in self._jobs.values():
                job.cancel()
                job.wait()

    def _find(self, job: str) -> _Job:
        if found := self._jobs.get(job):
            return found
        raise NotFound("the server no longer has this work. Start it again")
