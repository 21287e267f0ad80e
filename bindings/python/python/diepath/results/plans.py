"""A courier's plans, and verdicts on plans and heuristics."""

from .record import Playable, Record, Result
from .routes import Stats


class Place(Record):
    """A tile's column and row, counted from 0 at the top left."""

    x: int
    y: int


class Plan(Playable):
    """A way to deliver every order and get home. `cost_text` has every digit of the cost."""

    _shown = ("cost", "length", "optimal", "method")
    cost: float
    cost_text: str
    length: int
    actions: list[str]
    optimal: bool
    lower_bound: float
    lower_bound_text: str
    gap_percent: float | None
    method: str
    start: Place
    stats: Stats


class Check(Playable):
    """The verdict on a submitted plan."""

    _shown = ("legal", "finished", "cost", "first_bad_step", "gap_percent")
    legal: bool
    finished: bool
    first_bad_step: int | None
    reason: str | None
    cost: float
    cost_text: str
    length: int
    actions: list[str]
    pending: int
    optimal: bool
    optimum: float | None
    optimum_text: str | None
    lower_bound: float | None
    lower_bound_text: str | None
    gap_percent: float | None


class Waiting(Place):
    """A customer, with the orders that are still due."""

    orders: int


class CourierState(Place):
    """Where the courier is, what is in the bag, and who still waits."""

    load: int
    pending: list[Waiting]


class CityOverestimate(Record):
    """A state whose estimate is above its true cost. None is an infinite estimate."""

    state: CourierState
    path: list[str]
    estimate: float | None
    true_cost: float


class CityInconsistency(Record):
    """An action that lowers the estimate by more than it costs."""

    state: CourierState
    path: list[str]
    estimate: float
    action: str
    cost: float
    next_estimate: float


class CityAudit(Result):
    """The verdict on a delivery's heuristic."""

    _shown = ("admissible", "consistent", "closeness", "states")
    states: int
    admissible: bool
    consistent: bool
    closeness: float | None
    overestimate: CityOverestimate | None
    inconsistency: CityInconsistency | None
