"""Mazes and levels."""

import os
from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

from . import _native, results
from ._arguments import CellLike, SizeLike, Stated, flag_name, rule_text, stated, text_of, within
from .values import Route


def _item_texts(name: str, value: Any) -> list[str]:
    """`to`, `wall` and `stop` take one item or a list of them."""
    if name not in ("to", "wall", "stop") or isinstance(value, str):
        return [rule_text(name, value)]
    items = list(value)
    if name == "wall":
        return [text_of(wall, "/") for wall in items]
    is_one_cell = bool(items) and not isinstance(items[0], Iterable)
    return [text_of(item) for item in ([items] if is_one_cell else items)]


def _level_rules(rules: Mapping[str, Any]) -> Stated:
    """An empty text stands for an empty list."""
    named = ((flag_name(keyword), value) for keyword, value in rules.items() if value is not None)
    return [(name, text) for name, value in named for text in _item_texts(name, value) or [""]]


def _moves(after: Iterable[str] | None) -> str | None:
    return None if after is None else str(Route(after))


class Level:
    """A maze with its rules. It prints as a level file.

    Rules are keywords, as for Solver, with a level's own: `from_`, `to`, `match`, `must_move`, `wall`,
    `stop`, `stop_order`, `tour`, `paint` and `title`. They beat those of the text. Every method that
    searches takes the limits `max_states`, `timeout` and `max_memory`.
    """

    def __init__(self, text: str | _native.Level, **rules: Any) -> None:
        """Reads the text of a maze or of a level file."""
        level = text if isinstance(text, _native.Level) else _native.Level(text)
        self._native = level.with_rules(_level_rules(rules))

    @classmethod
    def read(cls, path: str | os.PathLike[str], **rules: Any) -> "Level":
        """Reads a level (FILE.toml) or a maze, as the command does."""
        return cls(_native.Level.read(path), **rules)

    @classmethod
    def from_game_id(cls, game_id: str, **rules: Any) -> "Level":
        """A game of Simon Tatham's Cube."""
        return cls(_native.Level.from_game_id(game_id), **rules)

    def with_rules(self, **rules: Any) -> "Level":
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
        algorithm: str | None = None,
        heuristic: str | None = None,
        depth: int | None = None,
        **limits: Any,
    ) -> results.Answer:
        """An optimal route, or the best that begins with the moves `after`."""
        options = within(limits, after=_moves(after), algorithm=algorithm, heuristic=heuristic, depth=depth)
        return results.Answer(partial(self._solve, options))

    def _solve(self, options: Stated) -> _native.Outcome:
        return self._native.solve(options)

    def count(self, *, after: Iterable[str] | None = None, modulo: int | None = None, **limits: Any) -> int | float:
        """How many routes are optimal. That is infinite if one can circle for free."""
        return results.count_in(self._native.optima(within(limits, after=_moves(after), count=True, modulo=modulo)))

    def routes(self, limit: int, *, after: Iterable[str] | None = None, **limits: Any) -> list[Route]:
        """The first optimal routes: the shortest first, then in alphabetical order."""
        return results.routes_in(self._native.optima(within(limits, after=_moves(after), list=limit)))

    def hints(self, **limits: Any) -> results.Hints:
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


def _generated(**options: Any) -> list[Level]:
    return [Level(level) for level in _native.generate_levels(stated(options))]


def generate_maze(
    size: SizeLike,
    seed: int | None = None,
    *,
    density: float | None = None,
    max_weight: int | None = None,
    solvable: bool = False,
    timeout: float | None = None,
    **rules: Any,
) -> Level:
    """A maze with random obstacles, from the south-west corner to the north-east one."""
    return _generated(
        size=size, seed=seed, density=density, max_weight=max_weight, solvable=solvable, timeout=timeout, **rules
    )[0]


def generate_levels(
    count: int | None,
    size: SizeLike,
    seed: int | None = None,
    *,
    density: float | None = None,
    max_weight: int | None = None,
    unique: bool = False,
    min_rolls: int | None = None,
    max_rolls: int | None = None,
    from_: CellLike | None = None,
    to: CellLike | None = None,
    timeout: float | None = None,
    **rules: Any,
) -> list[Level]:
    """A pack of solvable levels of rising length. A count of None gives just one level."""
    aim = {"unique": unique, "min_rolls": min_rolls, "max_rolls": max_rolls, "from": from_, "to": to}
    recipe = {"size": size, "seed": seed, "density": density, "max_weight": max_weight}
    return _generated(designed=True, levels=count, timeout=timeout, **recipe, **aim, **rules)


def generate_level(size: SizeLike, seed: int | None = None, **keywords: Any) -> Level:
    """One solvable level. It takes the keywords of generate_levels."""
    return generate_levels(None, size, seed, **keywords)[0]
