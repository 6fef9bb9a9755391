"""Where jobs run: in this process, in a pool of processes, or on a Dask cluster."""

from __future__ import annotations

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from typing import Any, NamedTuple, ParamSpec, TypeVar

from bridge.lab.match import program
from bridge.model import BridgeError, quoted

P = ParamSpec("P")
T = TypeVar("T")

_JOBS_A_WORKER = 4
_CONNECT_SECONDS = 10
_MOST_ON_WINDOWS = 61


class Workers(NamedTuple):
    executor: Executor
    capacity: Callable[[], int]
    """How many jobs to have under way at once."""


class _InlineExecutor(Executor):
    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        future: Future[T] = Future()
        future.set_result(fn(*args, **kwargs))
        return future


class _ProcessPool(ProcessPoolExecutor):
    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        """A new worker ignores Ctrl-C from its start, which is for the match to act on."""
        if not hasattr(signal, "pthread_sigmask"):
            return super().submit(fn, *args, **kwargs)
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            return super().submit(fn, *args, **kwargs)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def local_workers(count: int) -> Iterator[Workers]:
    if count == 1:
        yield Workers(_InlineExecutor(), lambda: 1)
        return
    context = multiprocessing.get_context("spawn")
    parent, own_end = context.Pipe(duplex=False)
    count = min(count, _MOST_ON_WINDOWS) if sys.platform == "win32" else count
    pool = _ProcessPool(count, context, _start_worker, (parent, gc.get_threshold()[0]))
    try:
        yield Workers(pool, lambda: count * _JOBS_A_WORKER)
    except BrokenExecutor:
        raise BridgeError("a worker process died. Run the same command again to carry on from here") from None
    finally:
        own_end.close()
        pool.shutdown()
        parent.close()


def _start_worker(parent: Connection, collect_after: int) -> None:
    """A worker ends at once when the pipe from its parent closes, even if the match was killed."""

    def watch() -> None:
        with suppress(EOFError, OSError):
            parent.recv()
        exit_worker()

    def exit_worker(*_: object) -> None:
        program.close_all()
        os._exit(0)

    gc.set_threshold(collect_after)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, exit_worker)
    threading.Thread(target=watch, daemon=True).start()


@contextmanager
def cluster_workers(address: str) -> Iterator[Workers]:
    """Dask runs a lost worker's jobs again elsewhere."""
    try:
        import distributed
    except ImportError:
        raise BridgeError("a cluster needs Dask: install the extra `cluster`, or run pip install distributed") from None
    dask: Any = distributed
    try:
        client = dask.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError):
        raise BridgeError(
            f"no Dask scheduler answers at {quoted(address)}. An address is like tcp://host:8786"
        ) from None
    with client:
        try:
            client.wait_for_workers(1, timeout=3 * _CONNECT_SECONDS)
        except TimeoutError:
            raise BridgeError(f"the scheduler at {quoted(address)} has no workers") from None
        try:
            executor = client.get_executor(pure=False)
            yield Workers(executor, lambda: max(sum(client.nthreads().values()), 1) * _JOBS_A_WORKER)
        except BridgeError:
            raise
        except Exception as error:
            if client.status == "running" and not isinstance(
                error, CancelledError | OSError | ImportError | dask.KilledWorker
            ):
                raise
            raise BridgeError(
                f"the cluster at {quoted(address)} failed ({type(error).__name__}). Check that it is up, with "
                "bridge-rules on every worker, and run the same command again to carry on from here"
            ) from None
