"""The package in a child process."""

import multiprocessing
import os
import signal
import threading
import time

import diepath
import pytest

pytestmark = [
    pytest.mark.skipif(not hasattr(os, "fork"), reason="this system cannot fork"),
    pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning"),
]
FAR_APART = (1, 1), (30, 900)


def test_a_pool_of_forked_workers_takes_solvers_and_returns_answers():
    solver = diepath.Solver(die="4,5,23,2,50,7")
    expected = solver.route(*FAR_APART)
    with multiprocessing.get_context("fork").Pool(2) as pool:
        assert pool.starmap_async(solver.route, [FAR_APART] * 4).get(60) == [expected] * 4


@pytest.mark.parametrize("is_kept", [True, False])
def test_a_fork_while_another_thread_derives_a_form_does_not_hang(is_kept):
    # So wide a strip takes long to derive.
    rules = {"die": "4,5,23,2,50,7", "rows": (1, 50 + is_kept)}
    solver = diepath.Solver(**rules)

    def ask():
        return diepath.sum(*FAR_APART, **rules) if is_kept else solver.sum(*FAR_APART)

    deriving = threading.Thread(target=ask)
    deriving.start()
    time.sleep(0.01)
    child = os.fork()
    if child == 0:
        signal.alarm(60)
        os._exit(ask() % 100)
    deriving.join()
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == ask() % 100
