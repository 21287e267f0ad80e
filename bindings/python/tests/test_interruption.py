"""Long work lets other threads run, and stops on Ctrl-C. Each job would otherwise take minutes."""

import _thread
import itertools
import signal
import threading

import diepath
import pytest
from diepath import search


@pytest.fixture(autouse=True)
def usual_ctrl_c():
    """A shell starts a background job with the signal ignored."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


class Endless(search.SearchProblem):
    actions = staticmethod(lambda state: itertools.repeat(1, 1))
    result = staticmethod(int.__add__)
    is_goal = staticmethod((-1).__eq__)


@pytest.mark.parametrize(
    "job",
    [
        lambda: diepath.route((1, 1), (3000, 3000), algorithm="ids"),
        lambda: diepath.generate_city((40, 40), 1, customers=60, capacity=7).plan(timeout=600),
        lambda: diepath.Solver().count((1, 1), (4000, 4000)),
        lambda: diepath.verify("sum(r, c) + r % 9973 + c % 9967 >= 0", max_states=10**9),
        lambda: search.iterative_limited_depth_first(Endless(0)),
    ],
)
def test_another_thread_can_interrupt(job):
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.3, _thread.interrupt_main).start()
        job()
