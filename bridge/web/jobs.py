"""Long work, such as a check. Each job has a process of its own, so it never holds up the table and stops at once."""

from __future__ import annotations

import gc
import multiprocessing
import secrets
import signal
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any

from bridge.model import BridgeError
from bridge.web.errors import NotFound

Report = Callable[[dict[str, Any]], None]
Task = Callable[[Report], None]
"""It reports `done` and `total` as it goes, and its `result`, perhaps several times. It must pickle."""

_MOST_JOBS = 4


def _work(task: Task, pipe: Connection, collect_after: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(collect_after)
    with suppress(BrokenPipeError):  # The server is gone.
        try:
            task(pipe.send)
            pipe.send({"state": "finished"})
        except BridgeError as error:
            pipe.send({"state": "failed", "error": str(error)})


class _Job:
    def __init__(self, task: Task) -> None:
        self.status: dict[str, Any] = {"state": "running", "done": 0, "total": None, "result": None}
        context = multiprocessing.get_context("spawn")
        reading, writing = context.Pipe(duplex=False)
        self._process = context.Process(target=_work, args=(task, writing, gc.get_threshold()[0]), daemon=True)
        self._process.start()
        writing.close()
        self._is_cancelled = False
        self._listener = threading.Thread(target=self._listen, args=[reading], daemon=True)
        self._listener.start()

    def _listen(self, pipe: Connection) -> None:
        with pipe, suppress(EOFError, OSError):
            while True:
                self.status = self.status | pipe.recv()
        self._process.join()
        if self.status["state"] == "running":
            stopped = {"state": "failed", "error": "the work stopped unexpectedly; see the server's terminal"}
            self.status = self.status | ({"state": "cancelled"} if self._is_cancelled else stopped)

    def cancel(self) -> None:
        self._is_cancelled = True
        self._process.terminate()
        self._listener.join()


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
        return self._find(job).status | {"id": job}

    def cancel(self, job: str) -> dict[str, Any]:
        self._find(job).cancel()
        return self.status(job)

    def close(self) -> None:
        for job in list(self._jobs.values()):
            job.cancel()

    def _find(self, job: str) -> _Job:
        if found := self._jobs.get(job):
            return found
        raise NotFound("the server no longer has this work. Start it again")
