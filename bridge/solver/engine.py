"""Which solver does the work (the kernel's best build for this CPU, or pure Python), and within what limits."""

import math
import os
import warnings
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from numbers import Real
from typing import Protocol, cast

import attrs

from bridge.model import BridgeError, expect, whole_number
from bridge.solver import pure

NO_BUDGET = 2**63
MAX_THREADS = 1024
MAX_MEGABYTES = 16384
HOW_TO_GET_KERNEL = (
    "To get it, install a C++17 compiler, then repeat your `pip install` with `--force-reinstall --no-cache-dir` "
    "(in a checkout, run `make --always-make setup`)."
)


class SolverTimeout(BridgeError):
    """The time allowed ran out before the answer was found."""


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@attrs.frozen(kw_only=True)
class Limits:
    """What one call may use: threads (None for every core), megabytes for each thread, and seconds in all."""

    threads: int | None = None
    megabytes: int = 256
    seconds: float | None = None

    def __attrs_post_init__(self) -> None:
        if self.threads is not None and not 1 <= whole_number(self.threads, "the threads") <= MAX_THREADS:
            raise BridgeError(f"the solver takes 1 to {MAX_THREADS} threads, not {self.threads}")
        if not 1 <= whole_number(self.megabytes, "the megabytes") <= MAX_MEGABYTES:
            raise BridgeError(f"the solver takes 1 to {MAX_MEGABYTES} megabytes a thread, not {self.megabytes}")
        if self.seconds is not None and not (isinstance(self.seconds, Real) and self.seconds >= 0):
            raise BridgeError(f"the solver cannot be given {self.seconds!r} seconds")


DEFAULT_LIMITS = Limits()


def engine_limits(limits: Limits) -> tuple[int, int, float]:
    """The limits as an engine takes them: threads, bytes and seconds."""
    seconds = expect(limits, Limits, "Limits, like Limits(seconds=10)").seconds
    return int(limits.threads or _cores()), int(limits.megabytes) << 20, math.inf if seconds is None else seconds


def timeout_error(limits: Limits) -> SolverTimeout:
    return SolverTimeout(f"the solver did not finish in {limits.seconds:g} seconds")


class Engine(Protocol):
    """What the kernel and `pure` both offer; kernel/batch.hpp says what it means."""

    def layouts(
        self, layouts: Sequence[Sequence[int]], strain: int, leader: int, played: Sequence[int],
        question: int, target: int, budget: int, threads: int, memory: int, seconds: float, /,
    ) -> tuple[bytes, list[int]]: ...  # fmt: skip

    def tables(
        self, deals: Sequence[Sequence[int]], strains: Sequence[int], threads: int, memory: int, seconds: float, /
    ) -> tuple[bytes, list[int]]: ...


@cache
def _kernel() -> Engine | None:
    """BRIDGE_SOLVER=portable or BRIDGE_SOLVER=python asks for less than the best."""
    wanted = os.environ.get("BRIDGE_SOLVER")
    kernel = None
    try:
        if wanted != "python":
            kernel = import_module("bridge.solver._kernel")
            if wanted != "portable" and kernel.prefers_bmi2():
                kernel = import_module("bridge.solver._kernel_bmi2")
    except ImportError:
        pass
    return cast(Engine | None, kernel)


def has_kernel() -> bool:
    """Whether the C++ kernel is in use. Without it, only endings of six cards or so are quick to solve."""
    return _kernel() is not None


@cache
def engine() -> Engine:
    """The solver to use. The first time that this is the slow one, the user is told."""
    if kernel := _kernel():
        return kernel
    notice = f"the C++ kernel is missing, so solving is slow and play is weaker. {HOW_TO_GET_KERNEL}"
    warnings.warn(notice, RuntimeWarning, stacklevel=2)
    return pure
