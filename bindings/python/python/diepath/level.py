"""Mazes and levels."""

import json
import os
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from . import _native, results
from ._arguments import Stated, stated, within
from ._typing import Unpack
from .keywords import Algorithm, DesignOptions, DieHeuristic, LevelRules, Limits, MazeRules, SizeLike
from .progress import Listener, for_native
from .results.routes import count_in
from .values import Route

_Path = str | os.PathLike[str]
LevelHeuristic = Callable[[results.LevelSituation], float]


def _ask(heuristic: LevelHeuristic, situation: str) -> float:
    return heuristic(results.LevelSituation(json.loads(situation)))


def _context(rules: _Path | None, options: LevelRules) -> tuple[Stated, _Path | None]:
    """The options, and the path of any rules file."""
    return (stated(options), rules) if isinstance(rules, os.PathLike) else (stated({**options, "rules": rules}), None)


def _moves(after: Iterable[str] | None) -> str | None:
    return None if after is None else str(Route(after))


class Level:
    """A maze with its rules. It prints as a level file.

    Rules are keywords, as for Solver, with a level's own, such as `to`, `wall` and `tile`; `keywords.LevelRules` has
    them all. They beat those of the text, and those beat the ones in `rules`, which is a rules file's text or its
    Path. Every method that searches takes the limits `max_states`, `timeout` and `max_memory`.
    """

    def __init__(self, text: str | _native.Level, *, rules: _Path | None = None, **options: Unpack[LevelRules]) -> None:
        """Reads the text of a maze or of a level file."""
        context = _context(rules, options)
        self._native = text.with_rules(context) if isinstance(text, _native.Level) else _native.Level(text, context)

    @classmethod
    def read(
        cls, path: _Path, *, encoding: str | None = None, rules: _Path | None = None, **options: Unpack[LevelRules]
    ) -> "Level":
        """Reads a level (FILE.toml) or a maze, as the command does. `encoding` is a label such as "cp1252", and
        `rules` is the path of a rules file."""
        return cls(_native.Level.read(path, encoding, (stated(options), rules)))

    @classmethod
    def from_game_id(cls, game_id: str, *, rules: _Path | None = None, **options: Unpack[LevelRules]) -> "Level":
        """A game of Simon Tatham's Cube."""
        return cls(_native.Level.from_game_id(game_id, _context(rules, options)))

    def with_rules(self, *, rules: _Path | None = None, **options: Unpack[LevelRules]) -> "Level":
        """A copy with these rules changed. A `tile` names a symbol as this level prints it."""
        return Level(self._native, rules=rules, **options)

    @property
    def size(self) -> tuple[int, int]:
        """The rows and the columns."""
        return self._native.size()

    def solve(
        self,
        *,
        after: Iterable[str] | None = None,
        algorithm: Algorithm | None = None,
        heuristic: DieHeuristic | LevelHeuristic | None = None,
        depth: int | None = None,
        **limits: Unpack[Limits],
    ) -> results.Answer:
        """An optimal route, or the best that begins with the moves `after`. If the level has expectations, `unmet`
        lists those that fail. A heuristic may be a function of a LevelSituation. A* then does not call its route
        optimal, and no expectation is judged."""
        options = within(limits, after=_moves(after), algorithm=algorithm, depth=depth)
        if not callable(heuristic):
            return results.Answer(partial(self._solve, options + stated({"heuristic": heuristic})))
        outcome = self._native.solve(options, partial(_ask, heuristic))
        # The function may not pickle, so a copy is drawn from the route.
        return results.Answer(partial(self._check, Route(json.loads(outcome.json)["route"]), within(limits)), outcome)

    def _solve(self, options: Stated) -> _native.Outcome:
        return self._native.solve(options, None)

    def audit(self, heuristic: LevelHeuristic, **limits: Unpack[Limits]) -> results.LevelAudit:
        """Judges a heuristic against the true cost to go in every state."""
        return results.LevelAudit(self._native.audit(within(limits), partial(_ask, heuristic)))

    def check(self, moves: Iterable[str], **limits: Unpack[Limits]) -> results.RouteCheck:
        """Marks someone's route: whether it is legal and finishes the level, and its gap from the optimum."""
        return results.RouteCheck(partial(self._check, Route(moves), within(limits)))

    def _check(self, route: Route, options: Stated) -> _native.Outcome:
        return self._native.check(route._native, options)

    def count(
        self, *, after: Iterable[str] | None = None, modulo: int | None = None, **limits: Unpack[Limits]
    ) -> int | float:
        """How many routes are optimal. That is infinite if one can circle for free."""
        return count_in(self._native.optima(within(limits, after=_moves(after), count=True, modulo=modulo)))

    def routes(self, limit: int, *, after: Iterable[str] | None = None, **limits: Unpack[Limits]) -> list[Route]:
        """The first optimal routes: the shortest first, then in alphabetical order."""
        return self.optima(limit, after=after, **limits).routes

    def optima(self, limit: int, *, after: Iterable[str] | None = None, **limits: Unpack[Limits]) -> results.Optima:
        """The same routes, and under `any_start` the pose that each one starts in."""
        return results.Optima(self._native.optima(within(limits, after=_moves(after), list=limit)))

    def rate(
        self, *, after: Iterable[str] | None = None, progress: Listener | None = None, **limits: Unpack[Limits]
    ) -> results.Rating:
        """How far a player who tries rolls at random strays, and how much of the level is in play."""
        return results.Rating(self._native.rate(within(limits, after=_moves(after)), for_native(progress)))

    def hints(self, **limits: Unpack[Limits]) -> results.Hints:
        """The cost to go and the best moves from every state that can be reached."""
        return results.Hints(self._native.hints(within(limits)))

    def to_dict(self) -> dict[str, Any]:
        """The keys of its file, with the grid as rows of squares."""
        return results.Result(self._native.describe()).to_dict()

    def svg(self) -> str:
        """A drawing with the die on its start. The level need not be solvable."""
        return results.Drawable(self._native.describe).svg()

    def _repr_svg_(self) -> str | None:
        return results.Drawable(self._native.describe)._repr_svg_()

    def __str__(self) -> str:
        return self._native.describe().text or ""

    def __repr__(self) -> str:
        return f"<Level of {self.size[0]} x {self.size[1]}>"

    def __eq__(self, other: object) -> bool:
        return str(self) == str(other) if isinstance(other, Level) else NotImplemented

    def __hash__(self) -> int:
        return hash(str(self))

    def __reduce__(self) -> tuple[type["Level"], tuple[str]]:
        return Level, (str(self),)


def _generated(like: Level | None = None, progress: Listener | None = None, **options: Any) -> list[Level]:
    if not isinstance(like, Level | None):
        raise TypeError(f"like takes a Level, such as Level.read(path), and not {type(like).__name__}")
    model = None if like is None else like._native
    return [Level(level) for level in _native.generate_levels(stated(options), model, for_native(progress))]


def generate_maze(
    size: SizeLike,
    seed: int | None = None,
    *,
    density: float | None = None,
    max_weight: int | None = None,
    solvable: bool = False,
    timeout: float | None = None,
    **rules: Unpack[MazeRules],
) -> Level:
    """A maze with random obstacles, from the south-west corner to the north-east one."""
    return _generated(
        size=size, seed=seed, density=density, max_weight=max_weight, solvable=solvable, timeout=timeout, **rules
    )[0]


def generate_levels(
    count: int | None,
    size: SizeLike | None = None,
    seed: int | None = None,
    *,
    like: Level | None = None,
    progress: Listener | None = None,
    **options: Unpack[DesignOptions],
) -> list[Level]:
    """A pack of solvable levels that rise in effort, if that is given, or else in length.

    With `like`, they have that level's size, rules and tiles. A count of None gives just one level.
    `progress` is called with a Progress now and then, and cancels the work if it raises an exception.
    """
    return _generated(like, progress, designed=True, levels=count, size=size, seed=seed, **options)


def generate_level(
    size: SizeLike | None = None,
    seed: int | None = None,
    *,
    like: Level | None = None,
    progress: Listener | None = None,
    **options: Unpack[DesignOptions],
) -> Level:
    """One solvable level. It takes the keywords of generate_levels."""
    return generate_levels(None, size, seed, like=like, progress=progress, **options)[0]
