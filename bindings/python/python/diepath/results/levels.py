"""What is known of a whole level."""

from ..keywords import Move
from ..values import Cell, Die, Route
from .record import Record, Result, Sometimes


class NextStates(Record):
    """For each legal roll, the place among the states that it leads to."""

    U: Sometimes[int]
    D: Sometimes[int]
    L: Sometimes[int]
    R: Sometimes[int]


class Hint(Record):
    """One state of a level. Each list of its progress is left out while it is empty."""

    cell: Cell
    pose: Die | None
    stops_made: Sometimes[list[int]]
    toured: Sometimes[list[Cell]]
    painted_cells: Sometimes[list[Cell]]
    painted_faces: Sometimes[list[str]]
    flags: Sometimes[list[str]]
    crumbled: Sometimes[list[Cell]]
    spent: Sometimes[list[Cell]]
    cost_to_go: int | None
    rolls_to_go: int | None
    best_moves: list[Move]
    next: NextStates


class Hints(Result):
    """The cost to go and the best moves from every state of a level. The first `starts` are its starts."""

    level: Record
    starts: int
    states: list[Hint]

    def _briefly(self) -> dict[str, str]:
        return {"starts": str(self.starts), "states": f"<{len(self._plain['states'])}>"}


class Optima(Result):
    """The first optimal routes. If the die may start in any pose, `start_poses` has the one for each."""

    routes: list[Route]
    start_poses: Sometimes[list[Die]]


class Rating(Result):
    """What a level is like to play. `effort` and `used` are None if it cannot be finished."""

    effort: float | None
    runs: int
    states: int
    dead_states: int
    reached: float
    used: float | None


class LevelSituation(Record):
    """What a heuristic for a level is asked about. With no `goals`, a route may end anywhere."""

    cell: Cell
    die: Die
    goals: list[Cell]
    stops_left: list[Cell]
    toured: list[Cell]
    painted_cells: list[Cell]
    painted_faces: list[str]
    flags: list[str]
    crumbled: list[Cell]
    spent: list[Cell]


class LevelOverestimate(Record):
    """A state whose estimate is above its true cost. `path` leads to it, and None is an infinite estimate."""

    state: LevelSituation
    path: list[Move]
    estimate: float | None
    true_cost: float


class LevelInconsistency(Record):
    """A roll that lowers the estimate by more than it costs."""

    state: LevelSituation
    path: list[Move]
    estimate: float | None
    action: Move
    cost: float
    next_estimate: float


class LevelAudit(Result):
    """The verdict on a level's heuristic."""

    _shown = ("admissible", "consistent", "closeness", "states")
    states: int
    admissible: bool
    consistent: bool
    closeness: float | None
    overestimate: LevelOverestimate | None
    inconsistency: LevelInconsistency | None
