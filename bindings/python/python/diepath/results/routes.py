"""Routes, their sums, and the working behind them."""

import json
from typing import Any, ClassVar

from .. import _native
from .._batch import as_array
from ..values import Cell, Die, Route
from .record import Drawable, Playable, Record, Sometimes


class Stats(Record):
    """How much work a search did."""

    visited: int
    generated: int
    max_fringe: int


class Replay(Playable):
    """Where some moves leave the die."""

    _shown: ClassVar[tuple[str, ...]] = ("sum", "rolls", "end_cell")
    sum: int
    sum_text: str
    rolls: int
    start_pose: Sometimes[Die]
    end_cell: Cell
    end_pose: Die
    legal: Sometimes[bool]
    finished: Sometimes[bool]


class Moves(Record):
    """Some moves from a level's start."""

    route: Route
    start_pose: Sometimes[Die]


class Unmet(Record):
    """An expectation that a level does not meet: `par`, `unique` or `no-traps`."""

    name: str
    reason: str
    evidence: list[Moves]


class Answer(Replay):
    """A route and its sum. It has `stats` after a search, and `start_pose` if the die may start in any pose."""

    _shown = ("sum", "rolls", "route", "optimal")
    route: Route
    optimal: bool
    method: str
    heuristic: Sometimes[str]
    stats: Sometimes[Stats]
    unmet: Sometimes[list[Unmet]]


class RouteCheck(Replay):
    """The verdict on a submitted route. `gap` is how much worse it is than the optimum, if it arrives."""

    _shown = ("legal", "arrives", "sum", "optimum", "gap")
    legal: bool
    arrives: bool
    finished: bool
    first_bad_roll: int | None
    reason: str | None
    optimum: int | None
    gap: int | None
    optimal: bool


class Box(Record):
    """The size of a rectangle of cells."""

    rows: int
    cols: int


class Fold(Record):
    """How the standard die's sum comes from the entry of a small table, and from blocks of four cells."""

    box: Box
    reduced_box: Box
    table_entry: int
    row_blocks: int
    col_blocks: int
    block_cost: int
    start_waived: int


class Walk(Record):
    """A few moves, as letters, and what they add."""

    moves: str
    cost: int


class Pump(Walk):
    """A cycle of moves that is made `count` times, after `after` moves of the base walk."""

    count: int
    after: int


class Direction(Record):
    """The cheapest way to travel far in one direction: its own `cycle`, or a `mix` of two other directions'."""

    direction: str
    cost_per_step: float
    cycle: Walk | None
    mix: list[str] | None


class Segment(Record):
    """A part of a route: some moves that are made `count` times."""

    moves: str
    count: int
    adds: int
    end_cell: Cell
    end_pose: Die


class Explanation(Answer):
    """An answer with its working, which is a `fold`, a `base_walk` with `pumps`, or a search from `form_bound`."""

    fold: Sometimes[Fold]
    base_walk: Sometimes[Walk]
    pumps: Sometimes[list[Pump]]
    form_bound: Sometimes[int]
    directions: Sometimes[list[Direction]]
    start_cost: int
    segments: list[Segment]


class Table(Drawable):
    """The sums from 1,1 to every cell of a box, by row, with None where there is no route."""

    _shown = ("rows", "cols", "sums")
    rows: int
    cols: int
    sums: list[list[int | None]]
    routes: Sometimes[list[list[Route | None]]]
    counts: Sometimes[list[list[int | float | None]]]

    def __getitem__(self, key: str) -> Any:
        if key == "counts":
            return [[digits and _count_from(digits) for digits in row] for row in self._plain[key]]
        return super().__getitem__(key)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        if copy is False:
            raise ValueError("a table has no array to share")
        array = as_array(self._plain["sums"])
        return array if dtype is None else array.astype(dtype)


def count_in(optima: _native.Outcome) -> int | float:
    return _count_from(json.loads(optima.json)["count"])


def _count_from(digits: str) -> int | float:
    """Python limits how many digits `int` reads at once, and a count may have more."""
    if not digits.isdigit():
        return float("inf")
    count, most_at_once = 0, 600
    for start in range(0, len(digits), most_at_once):
        part = digits[start : start + most_at_once]
        count = count * 10 ** len(part) + int(part)
    return count
