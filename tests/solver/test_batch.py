"""The batch entry, and the limits on any call: threads, nodes, memory, time and Ctrl-C."""

import os
import random
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import accumulate

import pytest

from benchmarks.solver_positions import random_layouts, random_position
from bridge.model import BridgeError, Deal, Hand, Position, Seat, Strain, Trick
from bridge.solver import (
    Limits,
    SolverTimeout,
    best_line,
    best_tricks,
    card_values,
    has_kernel,
    solve_layouts,
    trick_table,
    trick_tables,
)

pytestmark = pytest.mark.skipif(not has_kernel(), reason="the kernel is not built")
SLOW_DEAL = Deal.parse("N:Q853.AJ962.KT74. AJ962.KT74..Q853 KT74..Q853.AJ962 .Q853.AJ962.KT74")


def batch_of(cards, count, seed=1):
    rng = random.Random(seed)
    position = random_position(rng, 4 * cards)
    return random_layouts(rng, position, count), position.trump, position.trick


def test_a_batch_gives_each_layout_its_own_values():
    layouts, trump, trick = batch_of(6, 1100)
    batch = solve_layouts(layouts, trump, trick)
    assert len(set(batch.values)) > 1
    for layout, row in zip(layouts, batch.values, strict=True):
        assert list(card_values(Position(Deal(map(Hand, layout)), trump, trick)).items()) == list(
            zip(batch.cards, row, strict=True)
        )


def test_a_target_is_the_same_answer_for_fewer_nodes():
    problem = batch_of(8, 60)
    exact = solve_layouts(*problem)
    for target in range(-1, 10):
        reached = solve_layouts(*problem, target=target)
        assert reached.values == tuple(bytes(value >= target for value in row) for row in exact.values)
        assert sum(reached.nodes) < sum(exact.nodes)


@pytest.mark.parametrize(("cards", "count"), [(5, 2500), (9, 300), (11, 24)])
def test_a_budget_keeps_the_same_layouts_on_any_number_of_threads(cards, count):
    problem = batch_of(cards, count)
    whole = solve_layouts(*problem, limits=Limits(threads=1))
    kept = count // 2
    budget = list(accumulate(whole.nodes))[kept - 2] + 1
    kept += next(place for place, nodes in enumerate(whole.nodes[kept - 1 :]) if nodes)
    for threads in (1, 2, 7):
        limits = Limits(threads=threads)
        assert solve_layouts(*problem, limits=limits) == whole
        cut = solve_layouts(*problem, budget=budget, limits=limits)
        assert (cut.values, cut.nodes) == (whole.values[:kept], whole.nodes[:kept])


def test_any_thread_may_call():
    problems = [batch_of(8, 30, seed) for seed in range(12)]
    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(lambda one: solve_layouts(*one), problems)) == [solve_layouts(*one) for one in problems]


def test_little_memory_costs_nodes_but_changes_no_answer():
    problem = batch_of(13, 4)
    roomy, cramped = solve_layouts(*problem), solve_layouts(*problem, limits=Limits(megabytes=1))
    assert cramped.values == roomy.values
    assert sum(cramped.nodes) > sum(roomy.nodes)


@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak memory as Linux reports it")
def test_memory_stays_under_the_cap():
    program = f"""
import re, bridge.model as model, bridge.solver as solver
def peak(): return int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]) / 1024
deal = model.Deal.parse("{SLOW_DEAL}")
solver.has_kernel()
before = peak()
try: solver.trick_table(deal, limits=solver.Limits(threads=1, megabytes=4, seconds=1.5))
except solver.SolverTimeout: print(peak() - before)
"""
    assert 1 < float(subprocess.check_output([sys.executable, "-c", program])) < 5


def test_a_deadline_stops_the_search():
    position, soon = Position(SLOW_DEAL, Strain.NT, Trick(Seat.N)), Limits(seconds=0.02)
    for question, state in ((best_tricks, position), (best_line, position), (trick_table, SLOW_DEAL)):
        with pytest.raises(SolverTimeout, match=r"did not finish in 0\.02 seconds"):
            question(state, limits=soon)
    assert (
        solve_layouts([[hand.mask for hand in SLOW_DEAL.hands]] * 9, Strain.NT, position.trick, limits=soon).values
        == ()
    )


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
@pytest.mark.parametrize("threads", [1, 3])
def test_ctrl_c_stops_the_search(threads):
    """The signal comes from another Python thread, which can run only because the search lets go of the GIL."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.1, os.kill, (os.getpid(), signal.SIGINT)).start()
    began = os.times().user
    try:
        with pytest.raises(KeyboardInterrupt):
            list(trick_tables([SLOW_DEAL] * 99, limits=Limits(threads=threads, seconds=60)))
    finally:
        signal.signal(signal.SIGINT, before)
    assert os.times().user - began < 20, "it ran on to the deadline"


def test_a_program_may_end_while_a_daemon_thread_is_solving():
    program = f"""
import sys, threading, time, bridge.model as model, bridge.solver as solver
class SlowToGo:
    def __del__(self, sleep=time.sleep): sleep(0.2)
sys.lingering = SlowToGo()
solver.has_kernel()
threading.Thread(target=solver.trick_table, args=[model.Deal.parse("{SLOW_DEAL}")], daemon=True).start()
time.sleep(0.1)
"""
    assert subprocess.run([sys.executable, "-c", program], timeout=60).returncode == 0


@pytest.mark.parametrize(
    ("second", "message"),
    [
        ([1, 2, 4], "a deal has four hands, not 3"),
        ([1, 2, 4, 4], "South and West both hold C4"),
        ([1, 2, 4, 24], "the hands must begin a trick with the same number"),
        ([1, 2, 4, 1 << 60], "West holds a card that is not in the deck"),
        ([1, 2, 4, 1 << 90], "West holds a card that is not in the deck"),
        ([1, 2, 4, -8], "West holds a card that is not in the deck"),
        ([2, 1, 4, 8], "North is on play, and so must hold the same cards"),
    ],
)
def test_an_impossible_layout_is_named(second, message):
    with pytest.raises(BridgeError, match=f"layout 2: {message}"):
        solve_layouts([[1, 2, 4, 8], second], Strain.NT, Trick(Seat.N))


@pytest.mark.parametrize("limit", [{"threads": 0}, {"megabytes": 0}, {"seconds": -1}, {"seconds": float("nan")}])
def test_senseless_limits_are_refused(limit):
    with pytest.raises(BridgeError, match=next(iter(limit))):
        Limits(**limit)
