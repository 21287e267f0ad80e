"""Judging a heuristic against the true cost to go."""

from typing import Any, NamedTuple

from .. import _native
from .._arguments import within
from .._typing import Unpack
from ..keywords import Limits
from .models import SearchProblem


class Overestimate(NamedTuple):
    """A state whose estimate is above its true cost. `path` has the actions that lead to it."""

    state: Any
    path: list[Any]
    estimate: float
    true_cost: float


class Inconsistency(NamedTuple):
    """An action that lowers the estimate by more than it costs."""

    state: Any
    path: list[Any]
    estimate: float
    action: Any
    cost: float
    next_estimate: float


class Audit(NamedTuple):
    """The verdict. `closeness` is the mean of estimate / true cost. Each failure is the one nearest a goal."""

    states: int
    admissible: bool
    consistent: bool
    closeness: float | None
    overestimate: Overestimate | None
    inconsistency: Inconsistency | None

    def to_dict(self) -> dict[str, Any]:
        """The fields, as plain values."""
        failures = {"overestimate": self.overestimate, "inconsistency": self.inconsistency}
        return self._asdict() | {name: fault and fault._asdict() for name, fault in failures.items()}


def audit(problem: SearchProblem, **limits: Unpack[Limits]) -> Audit:
    """Judges a finite problem's heuristic in every state that a search could meet."""
    verdict = _native.audit(problem, within(limits))
    if verdict["overestimate"]:
        state, path, true_cost = verdict["overestimate"]
        verdict["overestimate"] = Overestimate(state, path, problem.heuristic(state), true_cost)
    if verdict["inconsistency"]:
        state, path, action, after = verdict["inconsistency"]
        cost = problem.cost(state, action, after)
        verdict["inconsistency"] = Inconsistency(
            state, path, problem.heuristic(state), action, cost, problem.heuristic(after)
        )
    return Audit(**verdict)
