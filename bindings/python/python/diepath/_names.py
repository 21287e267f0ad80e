"""Finding the names that a value carries, so that named data is never read by position."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

# What pandas, Polars, NumPy and Arrow call a column that has no name.
_NUMBERED = re.compile(r"(?:column_|field_|f)?(\d+)")


class Named(NamedTuple):
    """The items of a row, or the columns of a table, with the name of each."""

    names: list[str]
    items: list[Any]

    def is_only_numbered(self) -> bool:
        """Whether the names say no more than the order does."""
        numbers = (_NUMBERED.fullmatch(name) for name in self.names)
        return all(number and int(number[1]) == place for place, number in enumerate(numbers))


def _name(key: Any) -> str:
    """A key of a pandas MultiIndex has a part for each level."""
    return " ".join(map(str, key)) if isinstance(key, tuple) else str(key)


def fields_of(row: Any) -> Named | None:
    """Of a dict, a named tuple, a Series or a record. None means that its items have only places."""
    if hasattr(row, "_fields"):
        keys = list(row._fields)
    elif hasattr(row, "keys"):
        keys = list(row.keys())
    else:
        keys = list(getattr(getattr(row, "dtype", None), "names", None) or ())
    if isinstance(row, Mapping):
        return Named(list(map(_name, keys)), list(row.values()))
    # A Series that has lost or sorted some items keeps their old numbers.
    if not any(isinstance(key, str | tuple) for key in keys):
        return None
    named = Named(list(map(_name, keys)), list(row))
    return None if named.is_only_numbered() else named


def columns_of(table: Any) -> Named | None:
    """Of a table or an array of structs from NumPy, pandas, Polars or Arrow. None means that it is neither."""
    if hasattr(table, "nlevels"):
        return Named(list(map(_name, table.names)), _levels(table)) if any(table.names) else None
    if hasattr(table, "iloc") and hasattr(table, "columns"):
        index = columns_of(table.index) or Named([], [])
        columns = [table.iloc[:, place] for place in range(table.shape[1])]
        # A level of the index may be a column as well, and may have no name.
        levels = [pair for pair in zip(*index) if pair[0] != "None" and pair[0] not in table.columns]
        return Named(
            [*map(_name, table.columns), *(name for name, _ in levels)], columns + [level for _, level in levels]
        )
    if hasattr(table, "column_names"):
        return Named(list(table.column_names), list(table.columns))
    if hasattr(table, "get_columns"):
        return Named(list(table.columns), table.get_columns())
    if hasattr(getattr(table, "dtype", None), "to_schema"):
        return columns_of(table.struct.unnest())
    if str(getattr(table, "type", "")).startswith("struct<") and hasattr(table, "flatten"):
        return Named([field.name for field in table.type], table.flatten())
    names = getattr(getattr(table, "dtype", None), "names", None)
    return Named(list(names), [table[name] for name in names]) if names and table.ndim else None


def _levels(index: Any) -> list[Any]:
    return [index.get_level_values(level) for level in range(index.nlevels)]


def cells_of(column: Any) -> list[Any]:
    """Arrow's own items are wrapped."""
    return list(column.to_pylist() if hasattr(column, "to_pylist") else column)
