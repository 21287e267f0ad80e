"""Cells, dice and routes."""

import operator
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, SupportsIndex, overload

from . import _native
from ._arguments import plain
from .errors import InputError
from .keywords import DieLike

# The most letters that are spelled out at once.
_CHUNK = 2**16 - 1
_MOST_LETTERS = 2**31


class Cell(NamedTuple):
    """A row and a column. `U` adds 1 to the row, and `R` to the column."""

    row: int
    col: int


class Die(NamedTuple):
    """A die in one pose: the label on each side. The default is the standard die."""

    west: int = 4
    east: int = 3
    top: int = 1
    bottom: int = 6
    south: int = 2
    north: int = 5

    @classmethod
    def of(cls, die: DieLike) -> "Die":
        """The die that the rule `die` would state, such as `"top=1,south=2"`."""
        return cls(*_native.rolled(plain(die), None))

    def rolled(self, move: str) -> "Die":
        """The pose after one roll: `U`, `D`, `L` or `R`."""
        return Die(*_native.rolled(plain(self), move))

    def poses(self) -> list["Die"]:
        """Every way that it can lie."""
        return [Die(*labels) for labels in _native.poses(plain(self))]


class DieSituation(NamedTuple):
    """What a heuristic of your own is asked about: the die as it lies on `cell`, on its way to `target`."""

    cell: Cell
    die: Die
    target: Cell

    @property
    def r(self) -> int:
        """How many rows the target is from the cell, as in a claim."""
        return self.target.row - self.cell.row

    @property
    def c(self) -> int:
        """How many columns it is."""
        return self.target.col - self.cell.col


class Route(Sequence[str]):
    """A sequence of the letters U, D, L and R that is kept compact, so it may be of any length."""

    def __init__(self, moves: Iterable[str] | _native.Route = "") -> None:
        """Reads letters, words, arrows or a compact route such as `RU(RRRR)^1000`."""
        if isinstance(moves, _native.Route):
            self._native = moves
        else:
            self._native = _native.Route(str(moves) if isinstance(moves, str | Route) else " ".join(moves))

    @property
    def length(self) -> int:
        """Like `len`, which fails past `sys.maxsize`."""
        return self._native.length()

    def letters(self) -> str:
        """All of the moves, spelled out."""
        if self.length > _MOST_LETTERS:
            raise InputError(f"{self.length} moves are too many to spell out; take a slice, or iterate")
        return "".join(self._chunks())

    def _chunks(self) -> Iterator[str]:
        return (self._native.letters(skip, _CHUNK) for skip in range(0, self.length, _CHUNK))

    def __len__(self) -> int:
        return self.length

    def __bool__(self) -> bool:
        return self.length > 0

    def __iter__(self) -> Iterator[str]:
        for chunk in self._chunks():
            yield from chunk

    @overload
    def __getitem__(self, index: SupportsIndex) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> "Route": ...
    def __getitem__(self, index: SupportsIndex | slice) -> "str | Route":
        if not isinstance(index, slice):
            if not -self.length <= operator.index(index) < self.length:
                raise IndexError("route index out of range")
            return self._native.letters(operator.index(index) % self.length, 1)
        places = range(self.length)[index]
        if places.step == 1:
            return Route(self._native.slice(places.start, max(0, places.stop - places.start)))
        if places[_MOST_LETTERS:]:
            raise InputError("a slice with a step is spelled out, and this one is too long")
        return Route("".join(self._native.letters(place, 1) for place in places))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Route):
            return NotImplemented
        if self.length != other.length:
            return False
        return str(self) == str(other) or all(map(operator.eq, self._chunks(), other._chunks()))

    def __hash__(self) -> int:
        return hash((self.length, self._native.letters(0, 64)))

    def __str__(self) -> str:
        """The compact form."""
        return self._native.compact()

    def __repr__(self) -> str:
        return f"Route({str(self)!r})"

    def __reduce__(self) -> tuple[type["Route"], tuple[str]]:
        return Route, (str(self),)
