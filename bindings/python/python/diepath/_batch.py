"""Many queries at once: rows in a list, an array, or a table with named columns."""

import math
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any

from . import _native
from ._arguments import plain
from ._names import Named, cells_of, columns_of, fields_of
from .errors import InputError, NoRoute

_MOST_KEPT_SOLVERS = 32


def _is_null(cell: Any) -> bool:
    """pandas and NumPy have markers of their own for a missing value."""
    is_nan = isinstance(cell, float) and math.isnan(cell)
    return cell is None or is_nan or type(cell).__name__ in ("NAType", "NaTType", "MaskedConstant")


def _null_error(row: int, column: str) -> InputError:
    return InputError(f"row {row} of the queries, counted from 0, has a null in {column}; fill it or drop the row")


class Batch:
    """Answers the queries of one call, with a solver for each set of rules that its rows state."""

    def __init__(self, usual: _native.Solver, rule_columns: bool, dice: Any) -> None:
        self._usual = usual
        self._dice = _in_face_order(dice)
        self._solvers: dict[str, _native.Solver] = {}
        self._columns = cache(lambda names: _native.QueryColumns(names, rule_columns))

    def sums(self, queries: Any) -> Any:
        table = fields_of(queries) if isinstance(queries, Mapping) else columns_of(queries)
        if table and (not table.is_only_numbered() or isinstance(queries, Mapping)):
            return self._table_sums(table)
        if table:
            return self._rows_of_columns(table, range(len(table.items)), None)
        if hasattr(queries, "__array__") and not hasattr(queries, "nlevels"):
            return self._array_sums(_integers(queries, "the array"), self._dice)
        return self._row_sums(queries)

    def _table_sums(self, table: Named) -> Any:
        columns = self._columns(tuple(table.names))
        return self._rows_of_columns(table, [*columns.query, *columns.rules], columns)

    def _rows_of_columns(self, table: Named, places: Iterable[int], columns: _native.QueryColumns | None) -> Any:
        """`places` are those of the query, and then those of any rules."""
        used = Named(*map(list, zip(*((table.names[place], table.items[place]) for place in places))))
        if len(set(map(len, used.items))) > 1:
            raise InputError("the columns of the queries differ in length")
        is_array = all(hasattr(column, "__array__") for column in used.items)
        width = len(columns.query) if columns else len(used.items)
        faces = [table.items[place] for place in (columns and columns.only_die) or ()]
        is_by_face = is_array and self._dice is None and len(faces) == 6 and all(map(_is_of_integers, faces))
        if is_array and width == 4 and (is_by_face or len(used.items) == 4):
            import numpy

            arrays = [_integers(column, name) for name, column in [*zip(*used)][:width]]
            return self._array_sums(numpy.column_stack(arrays), numpy.column_stack(faces) if faces else self._dice)
        rows = enumerate(zip(*map(cells_of, used.items)))
        exact = [
            self._sum(number, Named(used.names[:width], [*row[:width]]), row[width:], columns) for number, row in rows
        ]
        self._check_dice(len(exact))
        return as_array(exact) if is_array else exact

    def _row_sums(self, rows: Iterable[Any]) -> list[int | None]:
        def row_sum(number: int, row: Any) -> int | None:
            fields = fields_of(row)
            if fields is None:
                cells = list(row) if isinstance(row, tuple | list) else plain(row)
                if not isinstance(cells, list):
                    raise TypeError(f"a query is four integers or two cells, not {row!r:.40}")
                return self._sum(number, Named([], cells), (), None)
            columns = self._columns(tuple(fields.names))
            query = Named(*([values[place] for place in columns.query] for values in fields))
            return self._sum(number, query, [fields.items[place] for place in columns.rules], columns)

        sums = [row_sum(number, row) for number, row in enumerate(rows)]
        self._check_dice(len(sums))
        return sums

    def _check_dice(self, queries: int) -> None:
        if self._dice is not None and len(self._dice) != queries:
            raise InputError(f"there are {len(self._dice)} dice, but another number of queries; give one for each")

    def _array_sums(self, array: Any, dice: Any) -> Any:
        if array.ndim != 2 or array.shape[1] != 4:
            raise InputError(f"the queries must have the shape (N, 4), not {array.shape}")
        if isinstance(dice, list):
            return as_array(self._row_sums(array.tolist()))
        self._check_dice(len(array))
        labels = None if dice is None else _integers(dice, "the dice")
        if labels is not None and labels.shape[1:] != (6,):
            raise InputError(f"the dice must have the shape (N, 6), not {labels.shape}")
        found, unusual = self._usual.sums(array.reshape(-1), None if labels is None else labels.reshape(-1))
        if unusual:
            found = found.astype(object)
            for row, exact in unusual:
                found[row] = exact
        return found

    def _sum(self, number: int, query: Named, rules: Sequence[Any], columns: _native.QueryColumns | None) -> int | None:
        cells = query.items
        start, end = cells if len(cells) == 2 else (tuple(cells[:2]), tuple(cells[2:]))
        solver = self._solver(columns, rules) if columns and rules else self._usual
        if self._dice is not None and rules:
            raise InputError("dice cannot go beside columns that are named after rules; put the dice in columns too")
        if self._dice is not None and number >= len(self._dice):
            self._check_dice(number + 1)
        try:
            if self._dice is None:
                return solver.sum(start, end)
            return solver.sum_for(plain(self._dice[number]), start, end)
        except NoRoute:
            return None
        except TypeError:
            for place in (place for place, cell in enumerate(cells) if _is_null(cell)):
                raise _null_error(number, query.names[place] if query.names else f"column {place}") from None
            raise

    def _solver(self, columns: _native.QueryColumns, rules: Sequence[Any]) -> _native.Solver:
        cells = [None if _is_null(cell) else plain(cell) for cell in rules]
        key = f"{id(columns)} {cells!r}"
        if key not in self._solvers:
            if len(self._solvers) == _MOST_KEPT_SOLVERS:
                self._solvers.clear()
            self._solvers[key] = columns.solver(self._usual, cells)
        return self._solvers[key]


def _integers(values: Any, name: str) -> Any:
    """An array of int64 with the same shape."""
    import numpy

    array = numpy.asarray(values)
    # A column of integers that has a null comes as floats or as objects.
    if array.ndim and (array.dtype.kind in "fO" or numpy.ma.is_masked(values)):
        is_null = numpy.isnan(array) if array.dtype.kind == "f" else numpy.frompyfunc(_is_null, 1, 1)(array)
        for row, *_ in numpy.argwhere(is_null.astype(bool) | numpy.ma.getmask(values))[:1]:
            raise _null_error(row, name)
    if array.dtype.kind not in "iuO":
        doubt = ", which may have been rounded" if array.dtype.kind == "f" else ""
        raise TypeError(f"the queries must be integers, not {array.dtype}{doubt}")
    if array.dtype.kind == "O" or array.dtype.kind == "u" and array.max(initial=0) > numpy.iinfo("int64").max:
        # As a cell, each number gets the library's own checks.
        checked = [_native.cell((number, 0))[0] for number in array.reshape(-1).tolist()]
        array = numpy.array(checked, "int64").reshape(array.shape)
    return numpy.require(array, "int64", ["C", "A"])


def _is_of_integers(column: Any) -> bool:
    """A column that has a null comes as floats or as objects, or is masked."""
    import numpy

    return numpy.asarray(column).dtype.kind in "iu" and not numpy.ma.is_masked(column)


def _in_face_order(dice: Any) -> Any:
    """An array with a column for each face, or else a list with an item for each die."""
    table = fields_of(dice) if isinstance(dice, Mapping) else columns_of(dice)
    if not table:
        return dice if dice is None or getattr(dice, "ndim", 1) > 1 else cells_of(dice)
    import numpy

    places = _native.QueryColumns([*table.names, "from", "to"], True).only_die
    if table.is_only_numbered():
        places = list(range(len(table.names)))
    if not places:
        raise InputError("the names of the dice's columns are not the six faces, west, east, top, bottom, south, north")
    if len(places) == 1:
        return cells_of(table.items[places[0]])
    return numpy.column_stack([_integers(table.items[place], table.names[place]) for place in places])


def as_array(exact: list[Any]) -> Any:
    """Of int64 if that holds every sum, and otherwise of objects: exact integers, and None."""
    import numpy

    try:
        return numpy.array(exact, "int64")
    except (OverflowError, TypeError):
        return numpy.array(exact, object)
