"""Carrying on in a child process.

A solver derives its forms under a lock. If another thread held one at a fork, nothing in the child would ever
release it. So in the child of a process with threads, every solver starts afresh.
"""

import os
import threading
from typing import Protocol
from weakref import WeakSet

from . import _native


class _Renewable(Protocol):
    def _start_afresh(self) -> None: ...


_solvers: WeakSet[_Renewable] = WeakSet()
_had_threads = False


def renew_in_children(solver: _Renewable) -> None:
    _solvers.add(solver)


def _before() -> None:
    global _had_threads
    _had_threads = threading.active_count() > 1


def _in_child() -> None:
    if _had_threads:
        _native.forget_solvers()
        for solver in _solvers:
            solver._start_afresh()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_before, after_in_child=_in_child)
