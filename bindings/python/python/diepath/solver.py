"""Queries on an open board, under one set of rules."""

import json
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, overload

from . import _batch, _forks, _native, results
from ._arguments import Stated, plain, stated
from ._typing import Unpack
from .errors import InputError
from .keywords import (
    Algorithm,
    ArrayLike,
    CellLike,
    DieHeuristic,
    DieLike,
    Language,
    Move,
    SizeLike,
    SolverOptions,
)
from .results.routes import count_in
from .values import Cell, Die, DieSituation, Route

OwnHeuristic = Callable[[DieSituation], float]


class Solver:
    """Answers queries under one set of rules, and keeps what it derives. Threads may share one.

    Rules are keywords named after the command's flags, such as `die`, `pay` and `board`; `keywords.Rules` has
    them all. The limits apply to each call.
    """

    def __init__(self, **options: Unpack[SolverOptions]) -> None:
        self._options = stated(options)
        self._start_afresh()
        _forks.renew_in_children(self)

    def _start_afresh(self) -> None:
        self._native = _native.Solver(self._options)

    @property
    def rules(self) -> dict[str, Any]:
        """Each rule that differs from the default, as a keyword and its text."""
        return {name.replace("-", "_"): text for name, text in self._native.rules()}

    @property
    def die(self) -> Die:
        """The die as it starts."""
        return Die(*self._native.die())

    def __repr__(self) -> str:
        return f"Solver({', '.join(f'{name}={text!r}' for name, text in self.rules.items())})"

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Solver, **dict[str, Any](self._options)), ()

    def _call(self, method: str, *arguments: Any) -> _native.Outcome:
        """A native method by name, in a form that can be pickled."""
        outcome: _native.Outcome = getattr(self._native, method)(*arguments)
        return outcome

    def sum(self, start: CellLike, end: CellLike, *, any_start: bool = False) -> int:
        """The optimal sum from one cell to another. With `any_start`, the die may start in any pose."""
        return self.route(start, end, any_start=True).sum if any_start else self._native.sum(start, end)

    @overload
    def sums(
        self, queries: ArrayLike | Mapping[str, ArrayLike], dice: Any = None, *, rule_columns: bool = True
    ) -> Any: ...
    @overload
    def sums(self, queries: Iterable[Any], dice: Any = None, *, rule_columns: bool = True) -> list[int | None]: ...
    def sums(self, queries: Any, dice: Any = None, *, rule_columns: bool = True) -> Any:
        """The sum for each row of from_row, from_col, to_row and to_col. Columns that have those names may be in
        any order. One that is named after a rule or a face sets it for its row, unless `rule_columns` is false.
        `dice` gives each row a die of its own, as an N x 6 array, a table with a column for each face, or a list.

        An array or a table gives an array of int64. If any sum does not fit in one, or any route does not
        exist, it is an array of objects instead: exact integers, and None. A list gives such a list.
        """
        try:
            return _batch.Batch(self._native, rule_columns, dice).sums(queries)
        except InputError as error:
            if error.setting == "rule-columns":
                error.args = (f"{error}\n  keyword: rule_columns=False leaves such a column unread",)
            raise

    def route(
        self,
        start: CellLike,
        end: CellLike,
        *,
        algorithm: Algorithm | None = None,
        heuristic: DieHeuristic | OwnHeuristic | None = None,
        depth: int | None = None,
        any_start: bool = False,
    ) -> results.Answer:
        """An optimal route. An algorithm or a heuristic, by name or as a function of a DieSituation, forces a
        plain search. A* does not call its route optimal under a function, which might overestimate."""
        start, end = cell(start), cell(end)
        search = stated({"algorithm": algorithm, "depth": depth, "any_start": any_start})
        if not callable(heuristic):
            return results.Answer(partial(self._call, "route", start, end, search + stated({"heuristic": heuristic})))
        outcome = self._native.route_with(start, end, search, partial(_ask, heuristic, end))
        # The function may not pickle, so a copy is drawn from the route.
        replay = partial(self._check, start, end, Route(json.loads(outcome.json)["route"]), any_start)
        return results.Answer(replay, outcome)

    def cost_to_go(self, start: CellLike, die: DieLike, end: CellLike) -> int:
        """What an optimal route adds after `start`, with the die lying there as `die`."""
        return self._native.cost_to_go(start, plain(die), end)

    def best_move(self, start: CellLike, die: DieLike, end: CellLike) -> Move | None:
        """The first move of that route, or None if it has ended."""
        return self._native.best_move(start, plain(die), end)

    def roll(self, moves: Iterable[str], start: CellLike | None = None, *, unfinished: bool = False) -> results.Replay:
        """Replays moves under the rules, by default from (1, 1). `unfinished` waives the end rule."""
        options = stated({"from": None if start is None else cell(start), "unfinished": unfinished})
        return results.Replay(partial(self._roll, Route(moves), options))

    def _roll(self, route: Route, options: Stated) -> _native.Outcome:
        return self._native.roll(route._native, options)

    def check(
        self, start: CellLike, end: CellLike, moves: Iterable[str], *, any_start: bool = False
    ) -> results.RouteCheck:
        """Marks someone's route: whether it is legal and arrives, and its gap from the optimum."""
        return results.RouteCheck(partial(self._check, cell(start), cell(end), Route(moves), any_start))

    def _check(self, start: Cell, end: Cell, route: Route, any_start: bool) -> _native.Outcome:
        return self._native.check(start, end, route._native, stated({"any_start": any_start}))

    def count(
        self, start: CellLike, end: CellLike, *, modulo: int | None = None, any_start: bool = False
    ) -> int | float:
        """How many routes are optimal. That is infinite if one can circle for free."""
        options = stated({"count": True, "modulo": modulo, "any_start": any_start})
        return count_in(self._native.optima(start, end, options))

    def routes(self, start: CellLike, end: CellLike, limit: int) -> list[Route]:
        """The first optimal routes: the shortest first, then in alphabetical order."""
        return results.Optima(self._native.optima(start, end, stated({"list": limit}))).routes

    def table(self, size: SizeLike, *, route: bool = False, count: bool = False) -> results.Table:
        """The sums from 1,1 to every cell of a box, and on request a route to each and the number of best routes."""
        return results.Table(partial(self._call, "table", plain(size), stated({"route": route, "count": count})))

    def explain(self, start: CellLike, end: CellLike) -> results.Explanation:
        """The working behind a sum."""
        return results.Explanation(partial(self._call, "explain", cell(start), cell(end)))

    def formula(self) -> results.Formula:
        """The closed form on the plane."""
        return results.Formula(partial(self._call, "formula", []))

    def complete_formula(self) -> results.CompleteFormula:
        """The sum to every target, as cases that have been proved."""
        return results.CompleteFormula(self._native.formula(stated({"complete": True})))

    def sequence(
        self, along: CellLike, *, start: CellLike | None = None, first: CellLike | None = None, terms: int | None = None
    ) -> results.SumSequence:
        """The sums from `start`, as the target moves from `first` by `along` each time."""
        ends = {name: cell(end) for name, end in (("from", start), ("to", first)) if end is not None}
        return results.SumSequence(self._native.formula(stated({"along": along, "terms": terms, **ends})))

    def program(self, language: Language) -> str:
        """The source of a reference solution, which reads queries and prints their sums."""
        return self._native.formula(stated({"emit": language})).text or ""

    def verify(
        self,
        claim: str | Iterable[str] = (),
        *,
        heuristic: str | Iterable[str] | None = None,
        every_pose: bool = False,
        up_to: int | None = None,
        every_die: bool = False,
    ) -> results.Verification:
        """Proves or refutes each claim and each A* heuristic. Given neither, it judges the built-in rules."""
        options = {"claim": claim, "heuristic": heuristic, "every_pose": every_pose, "every_die": every_die}
        return results.Verification(self._native.verify(stated({**options, "up_to": up_to})))


def cell(value: CellLike) -> Cell:
    return Cell(*_native.cell(value))


def _ask(heuristic: OwnHeuristic, target: Cell, at: tuple[int, int], labels: list[int]) -> float:
    return heuristic(DieSituation(Cell(*at), Die(*labels), target))
