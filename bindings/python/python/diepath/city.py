"""Grid deliveries."""

import os
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, NamedTuple

from . import _native, results
from ._arguments import Stated, check_keywords, plain, stated, within
from ._names import fields_of
from ._typing import Unpack
from .keywords import Algorithm, CityHeuristic, CityOptions, Limits, SizeLike

_Path = str | os.PathLike[str]


class Position(NamedTuple):
    """A tile's column and row, counted from 0 at the top left."""

    x: int
    y: int


class Situation(NamedTuple):
    """What a heuristic is asked about. `pending` has the orders that each customer still waits for."""

    position: Position
    load: int
    pending: dict[Position, int]


Heuristic = Callable[[Situation], float]


def _ask(heuristic: Heuristic, at: tuple[int, int], load: int, pending: list[tuple[tuple[int, int], int]]) -> float:
    return heuristic(Situation(Position(*at), load, {Position(*tile): orders for tile, orders in pending}))


def _action_of(step: Any) -> str | None:
    """A step of a plan is an action, or a pair of one and a state, as in a node's path."""
    action: str | None = step[0] if isinstance(step, tuple | list) else step
    return action


class City:
    """A map, its config and the courier's options.

    Every method that searches takes the limits `max_states`, `timeout` and `max_memory`.
    """

    def __init__(self, map: str, config: str | None = None, **options: Unpack[CityOptions]) -> None:
        """Reads the text of a map, and of a config.py. The options are `unit_costs`, `load_factor`,
        `capacity` and `start`. With an empty map, a config that asks for a random one gets it, from
        its own seed or else from `seed`."""
        self._pose(map, config, options)
        self._native.warn()

    def _pose(self, map: str, config: str | None, options: CityOptions) -> None:
        check_keywords(options, CityOptions)
        self._options = options
        self._native = _native.City(map, config or "", stated(options))
        self.map, self.config = map if map.strip() else self._native.map(), config
        self.rows, self.cols, home, self.capacity, shops = self._native.layout()
        self.start, self.shops = Position(*home), [Position(*shop) for shop in shops]

    @classmethod
    def _quietly(cls, map: str, config: str | None, options: CityOptions) -> "City":
        """For texts whose warnings have been given."""
        city = cls.__new__(cls)
        city._pose(map, config, options)
        return city

    @classmethod
    def read(
        cls, path: _Path, map: _Path | None = None, *, encoding: str | None = None, **options: Unpack[CityOptions]
    ) -> "City":
        """Reads a config.py, a folder that holds one, or a bare map, as the command does."""
        check_keywords(options, CityOptions)
        return cls._quietly(*_native.read_city(path, map, encoding, stated(options)), options)

    def with_options(self, **options: Unpack[CityOptions]) -> "City":
        """A copy with these options changed."""
        return City._quietly(self.map, self.config, self._options | options)

    def cost(self, position: tuple[int, int]) -> float | None:
        """What entering a tile costs with an empty bag, or None if it is blocked or outside the map."""
        x, y = _native.position(plain(position)) if fields_of(position) else position
        cost = self._native.cost(x, y) if 0 <= x < self.cols and 0 <= y < self.rows else None
        return 1 if cost is not None and self._options.get("unit_costs") else cost

    def plan(
        self,
        *,
        algorithm: Algorithm | None = None,
        heuristic: CityHeuristic | Heuristic | None = None,
        depth: int | None = None,
        **limits: Unpack[Limits],
    ) -> results.Plan:
        """The planner's best plan. An algorithm or a heuristic, by name or as a function of a
        Situation, forces a plain search."""
        name, own = (None, partial(_ask, heuristic)) if callable(heuristic) else (heuristic, None)
        outcome = self._native.plan(within(limits, algorithm=algorithm, heuristic=name, depth=depth), own)
        return results.Plan(partial(self._replay, outcome.json), outcome)

    def check(
        self,
        plan: str | os.PathLike[str] | Iterable[Any],
        *,
        algorithm: Algorithm | None = None,
        heuristic: CityHeuristic | None = None,
        depth: int | None = None,
        **limits: Unpack[Limits],
    ) -> results.Check:
        """Marks a submitted plan: its text, a Path to it, a list of actions, or a node's path().
        The other arguments are those of the search for the best plan, as in plan()."""
        if isinstance(plan, os.PathLike):
            plan = _native.read_plan(plan)
        if not isinstance(plan, str):
            plan = repr([str(action) for action in map(_action_of, plan) if action is not None])
        options = within(limits, algorithm=algorithm, heuristic=heuristic, depth=depth)
        return results.Check(partial(self._check, plan, options))

    def _check(self, plan: str, options: Stated) -> _native.Outcome:
        return self._native.check(plan, options)

    def _replay(self, plan: str) -> _native.Outcome:
        return self._native.replay(plan)

    def audit(self, heuristic: CityHeuristic | Heuristic | None = None, **limits: Unpack[Limits]) -> results.CityAudit:
        """Judges a heuristic against the true cost to go in every state."""
        name, own = (None, partial(_ask, heuristic)) if callable(heuristic) else (heuristic, None)
        return results.CityAudit(self._native.audit(within(limits, heuristic=name), own))

    def _repr_svg_(self) -> str | None:
        return results.Drawable(partial(self._replay, ""))._repr_svg_()

    def __repr__(self) -> str:
        return f"<City of {self.rows} x {self.cols}, with a bag of {self.capacity}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return City._quietly, (self.map, self.config, self._options)


def generate_city(
    size: SizeLike,
    seed: int | None = None,
    *,
    density: float | None = None,
    terrain: float | None = None,
    customers: int | None = None,
    orders: int | None = None,
    shops: int | None = None,
    capacity: int | None = None,
    timeout: float | None = None,
) -> City:
    """A city in which every customer and shop can be reached."""
    ground = {"size": size, "seed": seed, "density": density, "terrain": terrain}
    trade = {"customers": customers, "orders": orders, "shops": shops, "capacity": capacity}
    return City(*_native.generate_city(stated({**ground, **trade, "timeout": timeout})))
