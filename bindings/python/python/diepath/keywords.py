"""The types of the package's arguments, for editors and type checkers.

Each keyword is named after a flag of the command. One that is None states nothing.
"""

from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from typing import Any, Literal, Protocol, SupportsIndex, TypeAlias, TypedDict


class ArrayLike(Protocol):
    """A NumPy array, a pandas Series, or the like."""

    def __array__(self) -> Any: ...


# Two whole numbers, by position or by name, or their text.
CellLike: TypeAlias = Sequence[SupportsIndex] | Mapping[str, SupportsIndex] | ArrayLike | str
SizeLike: TypeAlias = CellLike
# Six labels from west, east, top, bottom, south to north; or labels by side; or their text.
DieLike: TypeAlias = Iterable[SupportsIndex] | Mapping[str, SupportsIndex] | str
Labels: TypeAlias = SupportsIndex | Iterable[SupportsIndex] | str
# The first and the last, a range, or text such as "1..8".
Span: TypeAlias = Sequence[SupportsIndex] | str
Condition: TypeAlias = str | Mapping[str, SupportsIndex | str]

Move: TypeAlias = Literal["U", "D", "L", "R"]
Pay: TypeAlias = Literal["top", "bottom", "roll"]
Preset: TypeAlias = Literal["classic", "abbott"]
Match: TypeAlias = Literal["top-before", "top", "bottom"]
StopOrder: TypeAlias = Literal["listed", "any", "strict"]
Algorithm: TypeAlias = Literal[
    "bfs",
    "dfs",
    "dls",
    "ids",
    "ucs",
    "greedy",
    "astar",
    "breadth_first",
    "depth_first",
    "limited_depth_first",
    "iterative_limited_depth_first",
    "uniform_cost",
]
DieHeuristic: TypeAlias = Literal["zero", "manhattan", "thirds", "closed-form"]
CityHeuristic: TypeAlias = Literal["zero", "manhattan", "trips"]
Language: TypeAlias = Literal["python", "cpp", "c++", "rust", "js", "javascript"]


class Limits(TypedDict, total=False):
    """`timeout` is in seconds, and `max_memory` in MiB."""

    max_states: int | None
    timeout: float | None
    max_memory: int | None


class Rules(TypedDict, total=False):
    """The rules of a die on an open board."""

    die: DieLike | None
    pay: Pay | None
    free_start: bool | None
    end: Mapping[str, SupportsIndex] | ArrayLike | tuple[int, int, int, int, int, int] | str | None
    never_top: Labels | None
    never_top_between: Labels | None
    monotone: bool | None
    maximize: bool | None
    board: SizeLike | None
    rows: Span | None
    cols: Span | None
    rows_down: bool | None
    preset: Preset | None


class SolverOptions(Rules, Limits, total=False):
    """The rules, and the limits on each call."""


class MazeRules(Rules, total=False):
    """The rules of a die on a grid of squares."""

    match: Match | None


class LevelRules(MazeRules, total=False):
    """All that a level's file can say, but for its grid and its tiles."""

    title: str | None
    from_: CellLike | None
    to: CellLike | Iterable[CellLike] | None
    must_move: bool | None
    wall: str | Iterable[str | Sequence[CellLike]] | None
    stop: CellLike | Iterable[CellLike] | None
    stop_order: StopOrder | None
    tour: bool | None
    paint: bool | None
    finish: Condition | Iterable[Condition] | None
    flags_on: str | Iterable[str] | None
    any_start: bool | None


class DesignOptions(MazeRules, total=False):
    """What a designed level is meant to be. `timeout` is in seconds."""

    density: float | None
    max_weight: int | None
    unique: bool | None
    min_rolls: int | None
    max_rolls: int | None
    effort: Sequence[float] | str | None
    from_: CellLike | None
    to: CellLike | None
    timeout: float | None


class CityOptions(TypedDict, total=False):
    """The courier's options. `start` is x and y, and `seed` is for a random map whose config gives none."""

    unit_costs: bool | None
    load_factor: float | Decimal | str | None
    capacity: int | None
    start: CellLike | None
    seed: int | None
