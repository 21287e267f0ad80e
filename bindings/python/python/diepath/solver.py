"""Queries on an open board."""

from collections.abc import Iterable
from functools import lru_cache, partial
from typing import Any

from . import _native, results
from ._arguments import CellLike, Limits, Search, SizeLike, Stated, size_text, stated, text_of
from .errors import InputError, NoRoute
from .values import Cell, Die, Route


class Solver:
    """Answers queries under one set of rules, and keeps what it derives. Threads may share one.

    Rules are keywords named after the command's flags: `die`, `pay`, `free_start`, `end`, `never_top`,
    `never_top_between`, `monotone`, `maximize`, `board`, `rows`, `cols`, `rows_down` and `preset`. The
    limits apply to each call; `timeout` is in seconds, and `max_memory` in MiB.
    """

    def __init__(
        self,
        *,
        max_states: int | None = None,
        timeout: float | None = None,
        max_memory: int | None = None,
        **rules: Any,
    ) -> None:
        self._limits = Limits(max_states, timeout, max_memory)
        self._native = _native.Solver(stated(rules | self._limits._asdict()))

    @property
    def rules(self) -> dict[str, str]:
        """Each rule that differs from the default, as a keyword and its text."""
        return {name.replace("-", "_"): text for name, text in self._native.rules()}

    @property
    def die(self) -> Die:
        """The die as it starts."""
        return Die(*self._native.die())

    def __repr__(self) -> str:
        return f"Solver({', '.join(f'{name}={text!r}' for name, text in self.rules.items())})"

    def __reduce__(self) -> tuple[Any, ...]:
        keywords: dict[str, Any] = self._limits._asdict() | self.rules
        return partial(Solver, **keywords), ()

    def _call(self, method: str, *arguments: Any) -> _native.Outcome:
        """A native method by name, in a form that can be pickled."""
        outcome: _native.Outcome = getattr(self._native, method)(*arguments)
        return outcome

    def sum(self, start: CellLike, end: CellLike) -> int:
        """The optimal sum from one cell to another."""
        return self._native.sum(start, end)

    def sums(self, queries: Any) -> Any:
        """The sum for each row of from_row, from_col, to_row and to_col.

        An N x 4 array gives an array of int64. If any sum does not fit in one, or any route does not
        exist, it is an array of objects instead: exact integers, and None. A list gives such a list.
        """
        if not hasattr(queries, "__array__"):
            return [self._sum_if_any(row) for row in queries]
        import numpy

        if numpy.ma.is_masked(queries):
            raise InputError("some of the queries are masked; fill or drop them")
        array = numpy.asarray(queries)
        if array.ndim != 2 or array.shape[1] != 4:
            raise InputError(f"the queries must have the shape (N, 4), not {array.shape}")
        if array.dtype.kind not in "iuO":
            raise TypeError(f"the queries must be integers, not {array.dtype}, which may have been rounded")
        if array.dtype.kind == "O" or array.dtype.kind == "u" and array.max(initial=0) > numpy.iinfo("int64").max:
            array = numpy.array([_coordinates(row) for row in array.tolist()]).reshape(-1, 4)
        sums, unusual = self._native.sums(numpy.require(array, "int64", ["C", "A"]).reshape(-1))
        if unusual:
            sums = sums.astype(object)
            for row, exact in unusual:
                sums[row] = exact
        return sums

    def _sum_if_any(self, row: Any) -> int | None:
        try:
            return self.sum(row[:2], row[2:])
        except NoRoute:
            return None

    def route(
        self,
        start: CellLike,
        end: CellLike,
        *,
        algorithm: str | None = None,
        heuristic: str | None = None,
        depth: int | None = None,
    ) -> results.Answer:
        """An optimal route. Naming an algorithm or a heuristic forces a plain search."""
        search = stated(Search(algorithm, heuristic, depth)._asdict())
        return results.Answer(partial(self._call, "route", cell(start), cell(end), search))

    def cost_to_go(self, start: CellLike, die: Any, end: CellLike) -> int:
        """What an optimal route adds after `start`, with the die lying there as `die`."""
        return self._native.cost_to_go(start, text_of(die), end)

    def best_move(self, start: CellLike, die: Any, end: CellLike) -> str | None:
        """The first move of that route, or None if it has ended."""
        return self._native.best_move(start, text_of(die), end)

    def roll(self, moves: Iterable[str], start: CellLike | None = None, *, unfinished: bool = False) -> results.Replay:
        """Replays moves under the rules, by default from (1, 1). `unfinished` waives the end rule."""
        options = stated({"from": None if start is None else cell(start), "unfinished": unfinished})
        return results.Replay(partial(self._roll, Route(moves), options))

    def _roll(self, route: Route, options: Stated) -> _native.Outcome:
        return self._native.roll(route._native, options)

    def count(self, start: CellLike, end: CellLike, *, modulo: int | None = None) -> int | float:
        """How many routes are optimal. That is infinite if one can circle for free."""
        return results.count_in(self._native.optima(start, end, stated({"count": True, "modulo": modulo})))

    def routes(self, start: CellLike, end: CellLike, limit: int) -> list[Route]:
        """The first optimal routes: the shortest first, then in alphabetical order."""
        return results.routes_in(self._native.optima(start, end, stated({"list": limit})))

    def table(self, size: SizeLike) -> results.Table:
        """The sums from 1,1 to every cell of a box."""
        return results.Table(partial(self._call, "table", size_text(size)))

    def explain(self, start: CellLike, end: CellLike) -> results.Explanation:
        """The working behind a sum."""
        return results.Explanation(partial(self._call, "explain", cell(start), cell(end)))

    def formula(self) -> results.Formula:
        """The closed form on the plane."""
        return results.Formula(partial(self._call, "formula", []))

    def sequence(
        self, along: CellLike, *, start: CellLike | None = None, first: CellLike | None = None, terms: int | None = None
    ) -> results.SumSequence:
        """The sums from `start`, as the target moves from `first` by `along` each time."""
        ends = {name: cell(end) for name, end in (("from", start), ("to", first)) if end is not None}
        return results.SumSequence(self._native.formula(stated({"along": along, "terms": terms, **ends})))

    def program(self, language: str) -> str:
        """The source of a reference solution, in python, cpp, rust or js."""
        return self._native.formula([("emit", language)]).text or ""

    def verify(self, *, up_to: int | None = None, every_die: bool = False) -> results.Verification:
        """Judges the rules that the answers rest on."""
        return results.Verification(self._native.verify(stated({"up_to": up_to, "every_die": every_die})))


def cell(value: CellLike) -> Cell:
    return Cell(*_native.cell(value))


def _coordinates(row: list[Any]) -> tuple[int, ...]:
    return (*cell(row[:2]), *cell(row[2:]))


@lru_cache(maxsize=32)
def _kept_solver(rules: tuple[tuple[str, str], ...], limits: Limits) -> Solver:
    return Solver(**limits._asdict(), **dict[str, Any](rules))


def solver_for(**keywords: Any) -> Solver:
    """A solver that recent calls with the same rules share."""
    limits = Limits(*(keywords.pop(name, None) for name in Limits._fields))
    return _kept_solver(tuple(stated(keywords)), limits)


def route(start: CellLike, end: CellLike, /, **rules: Any) -> results.Answer:
    """An optimal route. Rules are keywords, as for Solver."""
    search = {name: rules.pop(name) for name in Search._fields if name in rules}
    return solver_for(**rules).route(start, end, **search)


def roll(
    moves: Iterable[str], start: CellLike | None = None, *, unfinished: bool = False, **rules: Any
) -> results.Replay:
    """Replays moves under the rules."""
    return solver_for(**rules).roll(moves, start, unfinished=unfinished)


def explain(start: CellLike, end: CellLike, /, **rules: Any) -> results.Explanation:
    """The working behind a sum."""
    return solver_for(**rules).explain(start, end)


def table(size: SizeLike, **rules: Any) -> results.Table:
    """The sums from 1,1 to every cell of a box."""
    return solver_for(**rules).table(size)


def formula(**rules: Any) -> results.Formula:
    """The closed form on the plane."""
    return solver_for(**rules).formula()


def verify(*, up_to: int | None = None, every_die: bool = False, **rules: Any) -> results.Verification:
    """Judges the rules that the answers rest on."""
    return solver_for(**rules).verify(up_to=up_to, every_die=every_die)
