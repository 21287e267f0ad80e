# This file is made by tests/declarations.rs from the options that the library declares.
"""The types of the package's arguments, for editors and type checkers.

Each keyword is named after a flag of the command. One that is None states nothing.
"""

# A type checker takes a name for exported only if it is imported under that same name.
# ruff: noqa: PLC0414

from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Literal, TypeAlias, TypedDict

from ._value_types import ArrayLike as ArrayLike
from ._value_types import CellLike as CellLike
from ._value_types import Condition as Condition
from ._value_types import DiceLike as DiceLike
from ._value_types import DieLike as DieLike
from ._value_types import Faces as Faces
from ._value_types import Labels as Labels
from ._value_types import Move as Move
from ._value_types import SizeLike as SizeLike
from ._value_types import Span as Span
from ._value_types import Tiles as Tiles
from ._value_types import Wall as Wall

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
Language: TypeAlias = Literal["python", "cpp", "rust", "js", "c++", "javascript"]


class Limits(TypedDict, total=False):
    """The limits on work."""

    max_states: int | None
    """Stop after visiting this many states."""
    max_memory: int | None
    """Stop before needing more than this many MiB of memory. The default is 2048."""
    timeout: float | None
    """Stop after this many seconds; batch and compare allow it for each row."""


class Rules(TypedDict, total=False):
    """The rules of a die on an open board."""

    preset: Preset | None
    """A set of rules, which any other rule beats. classic has the die top=1,north=2,east=3, pay roll, never-top 6
    and end top=1; abbott has match top-before and pay roll."""
    die: DieLike | None
    """The numbers on its faces, called labels. List west,east,top,bottom,south,north, or name the faces;
    top=1,south=2 is enough for a die with pips."""
    pay: Pay | None
    """What each cell adds to the sum: the top label, the bottom label, or 1 for each roll."""
    free_start: bool | None
    """The start adds nothing to the sum."""
    end: Faces | None
    """Labels that must show at the end, as in top=1,south=2."""
    never_top: Labels | None
    """Labels that no roll may bring on top."""
    never_top_between: Labels | None
    """Labels that only the last roll may bring on top."""
    monotone: bool | None
    """Only roll toward the target."""
    maximize: bool | None
    """Find the largest sum. This implies monotone, except on a tour."""
    board: SizeLike | None
    """Stay on rows 1 to ROWS and columns 1 to COLS. The default is the endless plane."""
    rows: Span | None
    """Stay on these rows, both ends included."""
    cols: Span | None
    """Stay on these columns, both ends included."""
    rows_down: bool | None
    """Rows grow southward, so D adds 1 to the row."""


class SolverOptions(Rules, Limits, total=False):
    """The rules, and the limits on each call."""


class QueryOptions(SolverOptions, total=False):
    """The same for one query."""

    any_start: bool | None
    """The die may start in any pose, that is, lying any way."""


class DiceOptions(Limits, total=False):
    """The same, where a label may be a name or a range."""

    die: DiceLike | None
    """The numbers on its faces, called labels. List west,east,top,bottom,south,north, or name the faces. A label may
    be unknown, as in 4,3,1,x,2,5, or for sum and verify a range, such as 1..50."""
    every_die: bool | None
    """Leave all six labels unknown. Each is named after its face."""
    every_arrangement: bool | None
    """Try each different way to put the die's labels on its faces."""
    preset: Preset | None
    """A set of rules, which any other rule beats. classic has the die top=1,north=2,east=3, pay roll, never-top 6
    and end top=1; abbott has match top-before and pay roll."""
    pay: Pay | None
    """What each cell adds to the sum: the top label, the bottom label, or 1 for each roll."""
    free_start: bool | None
    """The start adds nothing to the sum."""
    end: Faces | None
    """Labels that must show at the end, as in top=1,south=2."""
    never_top: Labels | None
    """Labels that no roll may bring on top."""
    never_top_between: Labels | None
    """Labels that only the last roll may bring on top."""
    monotone: bool | None
    """Only roll toward the target."""
    maximize: bool | None
    """Find the largest sum. This implies monotone, except on a tour."""
    board: SizeLike | None
    """Stay on rows 1 to ROWS and columns 1 to COLS. The default is the endless plane."""
    rows: Span | None
    """Stay on these rows, both ends included."""
    cols: Span | None
    """Stay on these columns, both ends included."""
    rows_down: bool | None
    """Rows grow southward, so D adds 1 to the row."""


class MazeRules(Rules, total=False):
    """The rules of a die on a grid of squares."""

    match: Match | None
    """A maze's numbers are labels, not weights: the die must have a cell's label there to enter it."""


class LevelRules(MazeRules, total=False):
    """All that a level's file can say, but for its grid."""

    tile: Tiles | None
    """What a symbol of the grid means, as in 1=# or ~={slide="onward"}."""
    title: str | None
    """The level's name, which its pictures show."""
    from_: CellLike | None
    """Start here instead of on S."""
    to: CellLike | Iterable[CellLike] | None
    """End here instead of on G, or on any one of several cells."""
    must_move: bool | None
    """Roll at least once, so that the goal may be the start."""
    wall: Wall | Iterable[Wall] | None
    """No roll crosses between these neighbours, as in 2,3/2,4."""
    stop: CellLike | Iterable[CellLike] | None
    """Roll onto this cell on the way, with any labels given, as in 2,3:top=3."""
    stop_order: StopOrder | None
    """The order of the stops; under strict, a stop's cell is entered only to make it. The default is listed."""
    tour: bool | None
    """Visit every open cell exactly once."""
    paint: bool | None
    """Pick up the paint on the cells marked o; the bottom face and its cell swap paint at each roll."""
    finish: Condition | Iterable[Condition] | None
    """The end must meet this condition, as in top=6,door, or any one of several."""
    flags_on: str | Iterable[str] | None
    """The flags of the level's tiles that begin on."""
    any_start: bool | None
    """The die may start in any pose, that is, lying any way."""
    weights: bool | None
    """The numbers are weights, even in a grid of only 0 and 1."""
    par: int | None
    """The best score is N."""
    unique: bool | None
    """Exactly one route is the best."""
    no_traps: bool | None
    """The level can be won from every position that a player can reach."""


class DesignOptions(MazeRules, total=False):
    """What a designed level is meant to be."""

    max_weight: int | None
    """Give open cells random weights from 1 to N. The default is 1."""
    density: float | None
    """The share of cells that are blocked, as 0.2 or 20%. The default is 0.15."""
    timeout: float | None
    """Stop after this many seconds; batch and compare allow it for each row."""
    unique: bool | None
    """Exactly one route is optimal."""
    min_rolls: int | None
    """The solution has at least N rolls."""
    max_rolls: int | None
    """The solution has at most N rolls."""
    effort: Sequence[float] | str | None
    """The effort of its rating is in this range, and every open cell can be reached."""
    from_: CellLike | None
    """Put S here."""
    to: CellLike | None
    """Put G here; on the start, it makes a round trip."""


class CityOptions(TypedDict, total=False):
    """The courier's options."""

    load_factor: float | Decimal | str | None
    """A move costs its tile's cost times (1 + F x load). The default is 0."""
    capacity: int | None
    """How many orders the bag holds. The default is the config's maxBags."""
    seed: int | None
    """The seed of a random map whose config gives none. The default is a new one."""
    unit_costs: bool | None
    """Every tile, load and unload costs 1."""
    start: CellLike | None
    """Where the courier starts, counted from 0 at the top left."""
