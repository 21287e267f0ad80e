"""From Python's values to the few plain kinds that the library's requests take."""

import operator
from collections.abc import Iterable, Mapping
from decimal import Decimal
from numbers import Real
from typing import Any, TypeAlias

from ._names import Named, cells_of, columns_of, fields_of
from .errors import InputError
from .keywords import Limits

Plain: TypeAlias = "None | bool | int | float | str | range | list[Plain] | dict[str, Plain]"
Stated: TypeAlias = list[tuple[str, Plain]]

# The library's whole numbers have no more.
_MOST_BITS = 127


def plain(value: Any) -> Plain:
    """The same value, with any names that it carries, in the kinds that the library reads."""
    if value is None or isinstance(value, bool | range):
        return value
    if isinstance(value, str):
        return value.encode(errors="backslashreplace").decode()
    if isinstance(value, bytes | bytearray | memoryview):
        raise TypeError(f"{value!r:.40} is bytes, which are neither text nor numbers; decode it first")
    if isinstance(value, Decimal):
        return str(value)
    if isinstance(value, int):
        if value.bit_length() > _MOST_BITS:
            raise InputError(f"a number of {value.bit_length()} bits is out of range")
        return int(value)
    if table := columns_of(value):
        return _only_row(table)
    if fields := fields_of(value):
        return _by_name(fields)
    if hasattr(value, "as_py"):
        return plain(value.as_py())
    if getattr(value, "ndim", None) == 0:
        # NumPy prints a short float as it was typed, and item() would add digits.
        return float(str(value)) if value.dtype.kind == "f" else plain(value.item())
    if isinstance(value, Iterable):
        return [plain(item) for item in value]
    if hasattr(value, "__index__"):
        return plain(operator.index(value))
    if isinstance(value, Real):
        return float(value)
    raise TypeError(f"diepath cannot read a value of the type {type(value).__name__}")


def _by_name(fields: Named) -> Plain:
    if len(set(fields.names)) < len(fields.names):
        raise InputError(f"something is named twice among {', '.join(fields.names)}")
    return dict(zip(fields.names, map(plain, fields.items)))


def _only_row(table: Named) -> Plain:
    """A table of one row stands for that row, and a longer one for a list of rows."""
    rows = [Named(table.names, list(cells)) for cells in zip(*map(cells_of, table.items))]
    plain_rows = [plain(row.items) if row.is_only_numbered() else _by_name(row) for row in rows]
    return plain_rows[0] if len(plain_rows) == 1 else plain_rows


def stated(keywords: Mapping[str, Any]) -> Stated:
    """Each option's name and value. None states nothing, and `from_` is `from`, which is a word of Python's."""
    options: Stated = []
    for keyword, value in keywords.items():
        try:
            options += [] if value is None else [(keyword.rstrip("_"), plain(value))]
        except TypeError as error:
            raise TypeError(f"{keyword}: {error}") from None
    return options


def check_keywords(keywords: Mapping[str, Any], declared: type) -> None:
    """Fails as a plain signature would, for a keyword that the TypedDict `declared` lacks."""
    for unknown in keywords.keys() - declared.__annotations__:
        raise TypeError(f"unexpected keyword argument {unknown!r}")


def within(limits: Limits, **options: Any) -> Stated:
    """These options, and the limits."""
    check_keywords(limits, Limits)
    return stated({**options, **limits})
