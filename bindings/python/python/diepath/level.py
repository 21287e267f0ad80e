"""Mazes and levels."""

import os
from collections.abc import Iterable
from functools import partial
from typing import Any

from . import _native, results
from ._arguments import Stated, stated, within
from ._typing import Unpack
from .keywords import Algorithm, DesignOptions, DieHeuristic, LevelRules, Limits, MazeRules, SizeLike
from .progress import Listener, for_native
from .results.routes import count_in
from .values import Route


def _moves(after: Iterable[str] | None) -> str | None:
    return None if after is None else str(Route(after))


class Level:
    """A maze with its rules. It prints as a level file.

    Rules are keywords, as for Solver, with a level's own, such as `to` and `wall`; `keywords.LevelRules` has them
    all. They beat those of the text, which is where any tiles go. Every method that searches takes the limits
    `max_states`, `timeout` and `max_memory`.
    """

    def __init__(self, text: str | _native.Level, **rules: Unpack[LevelRules]) -> None:
        """Reads the text of a maze or of a level file."""
        level = text if isinstance(text, _native.Level) else _native.Level(text)
        self._native = level.with_rules(stated(rules))

    @classmethod
    def read(cls, path: str | os.PathLike[str], *, encoding: str | None = None, **rules: Unpack[LevelRules]) -> "Level":
        """Reads a level (FILE.toml) or a maze, as the command does. `encoding` is a label such as "cp1252"."""
        return cls(_native.Level.read(path, encoding), **rules)

    @classmethod
    def from_game_id(cls, game_id: str, **rules: Unpack[LevelRules]) -> "Level":
        """A game of Simon Tatham's Cube."""
        return cls(_native.Level.from_game_id(game_id), **rules)

    def with_rules(self, **rules: Unpack[LevelRules]) -> "Level":
        """A copy with these rules changed."""
        return Level(self._native, **rules)

    @property
    def size(self) -> tuple[int, int]:
        """The rows and the columns."""
        return self._native.size()

    def solve(
        self,
        *,
        after: Iterable[str] | None = None,
        algorithm: Algorithm | None = None,
        heuristic: DieHeuristic | None = None,
        depth: int | None = None,
        **limits: Unpack[Limits],
    ) -> results.Answer:
        """An optimal route, or the best that begins with the moves `after`."""
        options = within(limits, after=_moves(after), algorithm=algorithm, heuristic=heuristic, depth=depth)
        return results.Answer(partial(self._solve, options))

    def _solve(self, options: Stated) -> _native.Outcome:
        return self._native.solve(options)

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
