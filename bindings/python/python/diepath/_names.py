"""Honouring the names that a value carries: a dict's keys, a Series' index, or the fields of a named tuple."""

import re
import warnings
from collections.abc import Mapping
from typing import Any, NamedTuple

from .errors import InputError, InputWarning

_SIDES = {"west", "east", "top", "bottom", "south", "north"}


class Pair(NamedTuple):
    """What the two numbers of some kind of pair are called. Each has its usual name first."""

    first: tuple[str, ...]
    second: tuple[str, ...]

    def places_among(self, names: list[str]) -> list[int] | None:
        """A name counts by its last word, so `from_row` is a row."""
        words = [re.split(r"[\W_]+", name.strip().lower())[-1] for name in names]
        found = [[place for place, word in enumerate(words) if word in own] for own in self]
        return [place for places in found for place in places] if all(len(places) == 1 for places in found) else None


ROW_AND_COL = Pair(("row", "rows", "r", "height"), ("col", "cols", "column", "columns", "c", "width"))
X_AND_Y = Pair(("x",), ("y",))


def names_of(value: Any) -> list[str] | None:
    """The name of each item. None means that the items have only places."""
    if hasattr(value, "_fields"):
        names = value._fields
    elif hasattr(value, "keys"):
        names = value.keys()
    else:
        names = getattr(getattr(value, "dtype", None), "names", None) or ()
    return list(names) if len(names) and all(isinstance(name, str) for name in names) else None


def items_of(value: Any) -> list[Any]:
    return list(value.values() if isinstance(value, Mapping) else value)


def in_order(value: Any, pair: Pair = ROW_AND_COL) -> Any:
    """The two numbers of a value in the order of `pair`, if it names them. Any other value stays as it is."""
    names = names_of(value)
    if names is None:
        return value
    items, wanted = items_of(value), f"{pair.first[0]} and {pair.second[0]}"
    if places := pair.places_among(names):
        return tuple(items[place] for place in places)
    if isinstance(value, Mapping):
        raise InputError(f"this needs one key each for {wanted}, and has {', '.join(names)}")
    # Whether y is a row, and which way it grows, is a matter of custom.
    if any(other.places_among(names) for other in (ROW_AND_COL, X_AND_Y)):
        warnings.warn(f"{' and '.join(names)} are read in that order, as {wanted}", InputWarning, stacklevel=2)
    return value


def by_side(value: Any) -> Any:
    """A die's labels as a dict, if it names any side."""
    names = names_of(value) or []
    if not any(name.strip().lower() in _SIDES for name in names):
        return value
    if len(set(names)) < len(names):
        raise InputError(f"a side is named twice among {', '.join(names)}")
    return dict(zip(names, items_of(value)))
