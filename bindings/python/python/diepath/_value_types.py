"""The forms that one value may take."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, Protocol, SupportsIndex, TypeAlias


class ArrayLike(Protocol):
    """A NumPy array, a pandas Series, or the like."""

    def __array__(self) -> Any: ...


# Two whole numbers, by position or by name, or their text.
CellLike: TypeAlias = Sequence[SupportsIndex] | Mapping[str, SupportsIndex] | ArrayLike | str
SizeLike: TypeAlias = CellLike
# Six labels from west, east, top, bottom, south to north; or labels by side; or their text.
DieLike: TypeAlias = Iterable[SupportsIndex] | Mapping[str, SupportsIndex] | str
# The same, where a label may be a name such as "x", or a range.
DiceLike: TypeAlias = Iterable[SupportsIndex | str | range] | Mapping[str, SupportsIndex | str | range] | str
Faces: TypeAlias = Mapping[str, SupportsIndex] | ArrayLike | tuple[int, int, int, int, int, int] | str
Labels: TypeAlias = SupportsIndex | Iterable[SupportsIndex] | str
# The first and the last, a range, or text such as "1..8".
Span: TypeAlias = Sequence[SupportsIndex] | str
# Two cells, or text such as "2,3/2,4".
Wall: TypeAlias = Sequence[CellLike] | str
Condition: TypeAlias = str | Mapping[str, SupportsIndex | str]
Move: TypeAlias = Literal["U", "D", "L", "R"]
# What each symbol means: a square, or a tile's keys. Or else the text of one flag or of several, such as "1=#".
Tiles: TypeAlias = Mapping[Any, str | int | Mapping[str, Any]] | Iterable[str] | str
