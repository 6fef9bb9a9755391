import os
import signal

import pytest

from bridge.lab.match import entrant, play_match
from bridge.model import BridgeError, Game
from bridge.solver import has_kernel

distributed = pytest.importorskip("distributed")
pytestmark = pytest.mark.skipif(not has_kernel(), reason="whole deals need the solver's kernel")


def local_cluster(workers):
    return distributed.LocalCluster(n_workers=workers, threads_per_worker=1, host="127.0.0.1", dashboard_address=None)


def boards():
    return ((number, Game.dealt(number, 1)) for number in range(1, 241))


def test_a_cluster_gives_the_same_result_though_a_worker_is_killed(small):
    paths = small(), small(("hcp >= 9", "hcp >= 13"), name="other.yaml")
    sides = [entrant(path) for path in paths]
    for path in paths:
        path.unlink()
    with local_cluster(2) as cluster, distributed.Client(cluster) as client:
        address, victim = next(iter(client.run(os.getpid).items()))

        def kill(progress):
            if progress.total.boards == 20:
                os.kill(victim, getattr(signal, "SIGKILL", signal.SIGTERM))

        result = play_match(*sides, boards(), scheduler=cluster.scheduler_address, on_progress=kill)
        assert address not in client.nthreads()
    assert result.different_contracts
    assert result.to_json() == play_match(*sides, boards(), jobs=1).to_json()


def test_a_cluster_judges_as_one_process_does():
    sides, few = (entrant("standard", judgement=True), entrant("standard")), list(boards())[:6]
    with local_cluster(1) as cluster:
        result = play_match(*sides, few, scheduler=cluster.scheduler_address)
    assert result.different_contracts
    assert result.to_json() == play_match(*sides, few, jobs=1).to_json()


def test_an_address_that_is_none(small):
    side = entrant(small())
    with pytest.raises(BridgeError, match="no Dask scheduler answers"):
        play_match(side, side, boards(), scheduler="nonsense://")
