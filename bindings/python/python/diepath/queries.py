"""A Solver's methods as plain functions, which take the rules as keywords."""

import pickle
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from . import results
from ._arguments import stated
from ._typing import Unpack
from .keywords import Algorithm, CellLike, DieHeuristic, SizeLike, SolverOptions
from .solver import OwnHeuristic, Solver


@lru_cache(maxsize=32)
def _kept_solver(pickled_options: bytes) -> Solver:
    return Solver(**dict[str, Any](pickle.loads(pickled_options)))


def _solver_for(rules: SolverOptions) -> Solver:
    """A solver that recent calls with the same rules share."""
    return _kept_solver(pickle.dumps(stated(rules)))


def route(
    start: CellLike,
    end: CellLike,
    /,
    *,
    algorithm: Algorithm | None = None,
    heuristic: DieHeuristic | OwnHeuristic | None = None,
    depth: int | None = None,
    any_start: bool = False,
    **rules: Unpack[SolverOptions],
) -> results.Answer:
    """An optimal route, as Solver.route gives it."""
    return _solver_for(rules).route(
        start, end, algorithm=algorithm, heuristic=heuristic, depth=depth, any_start=any_start
    )


def roll(
    moves: Iterable[str], start: CellLike | None = None, *, unfinished: bool = False, **rules: Unpack[SolverOptions]
) -> results.Replay:
    """Replays moves under the rules."""
    return _solver_for(rules).roll(moves, start, unfinished=unfinished)


def explain(start: CellLike, end: CellLike, /, **rules: Unpack[SolverOptions]) -> results.Explanation:
    """The working behind a sum."""
    return _solver_for(rules).explain(start, end)


def table(size: SizeLike, *, route: bool = False, count: bool = False, **rules: Unpack[SolverOptions]) -> results.Table:
    """The sums from 1,1 to every cell of a box."""
    return _solver_for(rules).table(size, route=route, count=count)


def formula(**rules: Unpack[SolverOptions]) -> results.Formula:
    """The closed form on the plane."""
    return _solver_for(rules).formula()


def complete_formula(**rules: Unpack[SolverOptions]) -> results.CompleteFormula:
    """The sum to every target, as cases that have been proved."""
    return _solver_for(rules).complete_formula()


def check_route(
    start: CellLike, end: CellLike, moves: Iterable[str], /, *, any_start: bool = False, **rules: Unpack[SolverOptions]
) -> results.RouteCheck:
    """Marks someone's route: whether it is legal and arrives, and its gap from the optimum."""
    return _solver_for(rules).check(start, end, moves, any_start=any_start)
