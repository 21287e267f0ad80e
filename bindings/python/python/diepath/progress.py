"""Hearing how a long call is going."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias


class Progress(NamedTuple):
    """How far a call has got with one task, such as 3 of 20 levels. `total` is None if it is not known."""

    task: str
    done: int
    total: int | None
    unit: str


Listener: TypeAlias = Callable[[Progress], object]
NativeListener: TypeAlias = Callable[[str, int, int | None, str], object]


def for_native(listener: Listener | None) -> NativeListener | None:
    if listener is None:
        return None
    return lambda *fields: listener(Progress(*fields))
