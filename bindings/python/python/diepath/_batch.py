"""Many queries at once: rows in a list, an array, or a table with named columns."""

import warnings
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any, NamedTuple

from . import _native
from ._arguments import die_text
from ._names import items_of, names_of
from .errors import InputError, InputWarning, NoRoute

# The solver for a row's own die, or given None, for the usual one.
Solvers = Callable[[str | None], _native.Solver]


class _Layout(NamedTuple):
    """The places of a query's four numbers or two cells, and of its die."""

    query: list[int]
    die: int | None


def _layout(names: tuple[str, ...]) -> _Layout | None:
    places, doubts = _native.query_columns(names)
    for doubt in doubts:
        warnings.warn(doubt, InputWarning, stacklevel=2)
    return places and _Layout(*places)


def _header(table: Any) -> list[Any]:
    """Of a table from Arrow, pandas or Polars, of a structured array, or of a dict of columns."""
    for attribute in ("column_names", "columns"):
        if hasattr(table, attribute):
            return list(getattr(table, attribute))
    return names_of(table) or []


def sums(queries: Any, solvers: Solvers) -> Any:
    header, is_array = _header(queries), hasattr(queries, "__array__")
    layout = _layout(tuple(map(str, header)))
    if layout is None:
        is_structured = header and hasattr(queries, "dtype")
        if is_array and not is_structured:
            return _array_sums(_integers(queries), solvers(None))
        if hasattr(queries, "keys"):
            raise InputError(f"the columns must be from_row, from_col, to_row and to_col, not {header}")
        exact = _row_sums(queries, solvers)
        return as_array(exact) if is_array else exact
    places = layout.query if layout.die is None else [*layout.query, layout.die]
    return _column_sums([queries[header[place]] for place in places], layout, solvers)


def _column_sums(columns: list[Any], layout: _Layout, solvers: Solvers) -> Any:
    """`columns` are those of the query, and then that of the die if there is one."""
    if len(set(map(len, columns))) > 1:
        raise InputError("the columns of the queries differ in length")
    is_array, width = all(hasattr(column, "__array__") for column in columns), len(layout.query)
    if is_array and width == 4 and layout.die is None:
        import numpy

        return _array_sums(numpy.column_stack([_integers(column) for column in columns]), solvers(None))
    exact = [_sum(row[:width], None if layout.die is None else row[-1], solvers) for row in zip(*map(_listed, columns))]
    return as_array(exact) if is_array else exact


def _listed(column: Any) -> list[Any]:
    """Arrow's own items are wrapped."""
    return list(column.to_pylist() if hasattr(column, "to_pylist") else column)


def _row_sums(rows: Iterable[Any], solvers: Solvers) -> list[int | None]:
    layout_of = cache(_layout)

    def row_sum(row: Any) -> int | None:
        names = names_of(row)
        layout, items = layout_of(tuple(names)) if names else None, items_of(row)
        if layout is None:
            return _sum(items, None, solvers)
        return _sum(
            [items[place] for place in layout.query], None if layout.die is None else items[layout.die], solvers
        )

    return [row_sum(row) for row in rows]


def _sum(query: Sequence[Any], die: Any, solvers: Solvers) -> int | None:
    start, end = query if len(query) == 2 else (tuple(query[:2]), tuple(query[2:]))
    text = "" if die is None else die_text(die)
    try:
        # A missing value of pandas prints as one of these.
        return solvers(None if text.strip().lower() in ("", "na", "nan", "<na>") else text).sum(start, end)
    except NoRoute:
        return None


def _integers(values: Any) -> Any:
    """An array of int64 with the same shape."""
    import numpy

    if numpy.ma.is_masked(values):
        raise InputError("some of the queries are masked; fill or drop them")
    array = numpy.asarray(values)
    if array.dtype.kind not in "iuO":
        raise TypeError(f"the queries must be integers, not {array.dtype}, which may have been rounded")
    if array.dtype.kind == "O" or array.dtype.kind == "u" and array.max(initial=0) > numpy.iinfo("int64").max:
        # As a cell, each number gets the library's own checks.
        checked = [_native.cell((number, 0))[0] for number in array.reshape(-1).tolist()]
        array = numpy.array(checked, "int64").reshape(array.shape)
    return numpy.require(array, "int64", ["C", "A"])


def _array_sums(array: Any, solver: _native.Solver) -> Any:
    if array.ndim != 2 or array.shape[1] != 4:
        raise InputError(f"the queries must have the shape (N, 4), not {array.shape}")
    found, unusual = solver.sums(array.reshape(-1))
    if unusual:
        found = found.astype(object)
        for row, exact in unusual:
            found[row] = exact
    return found


def as_array(exact: list[Any]) -> Any:
    """Of int64 if that holds every sum, and otherwise of objects: exact integers, and None."""
    import numpy

    try:
        return numpy.array(exact, "int64")
    except (OverflowError, TypeError):
        return numpy.array(exact, object)
