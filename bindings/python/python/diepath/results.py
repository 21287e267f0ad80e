"""Results. Each has the keys of the command's --json as its attributes."""

import json
import reprlib
from collections.abc import Callable, Iterable
from typing import Any, ClassVar

from . import _native
from .errors import InputError
from .values import Cell, Die, Route

_brief = reprlib.Repr()
_brief.maxother = _brief.maxstring = 80


def _value(key: str, plain: Any) -> Any:
    if isinstance(plain, list):
        return [_value(key, item) for item in plain]
    if isinstance(plain, str) and key in ("route", "routes"):
        return Route(plain)
    if not isinstance(plain, dict):
        return plain
    if "row" in plain and "col" in plain:
        return Cell(plain["row"], plain["col"])
    return Die(**plain) if plain.keys() == set(Die._fields) else Record(plain)


class Record:
    """Named values, read as attributes or by key."""

    _shown: ClassVar[tuple[str, ...]] = ()

    def __init__(self, plain: dict[str, Any]) -> None:
        self._plain = plain

    def to_dict(self) -> dict[str, Any]:
        """What the command's --json prints, as plain values."""
        copy: dict[str, Any] = json.loads(json.dumps(self._plain))
        return copy

    def __getitem__(self, key: str) -> Any:
        return _value(key, self._plain[key])

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name not in self._plain:
            raise AttributeError(f"{type(self).__name__} has no {name!r}")
        return self.__dict__.setdefault(name, self[name])

    def __dir__(self) -> Iterable[str]:
        return {*super().__dir__(), *self._plain}

    def __eq__(self, other: object) -> bool:
        return self._plain == other._plain if isinstance(other, Record) else NotImplemented

    def __repr__(self) -> str:
        fields = (f"{key}={_brief.repr(self[key])}" for key in self._shown or self._plain)
        return f"{type(self).__name__}({', '.join(fields)})"


class Result(Record):
    """What a call returns. It prints as the command's report, where that has one."""

    def __init__(self, outcome: _native.Outcome) -> None:
        super().__init__(json.loads(outcome.json))
        self._text = outcome.text

    def __str__(self) -> str:
        return repr(self) if self._text is None else self._text.rstrip("\n")


class Drawable(Result):
    """A result with a picture, which a notebook shows."""

    def __init__(self, again: Callable[[], _native.Outcome], outcome: _native.Outcome | None = None) -> None:
        """An outcome cannot be pickled, so `again` makes another for a copy that is to be drawn."""
        self._again = again
        self._outcome: _native.Outcome | None = outcome or again()
        super().__init__(self._outcome)

    def __getstate__(self) -> dict[str, Any]:
        return {"_plain": self._plain, "_text": self._text, "_again": self._again, "_outcome": None}

    def _picture(self, as_replay: bool) -> str:
        self._outcome = self._outcome or self._again()
        return self._outcome.picture(as_replay) or ""

    def svg(self) -> str:
        """A drawing, as the text of an SVG file."""
        return self._picture(as_replay=False)

    def _repr_svg_(self) -> str | None:
        try:
            return self.svg()
        except InputError:
            return None


class Playable(Drawable):
    """A result that can also be watched."""

    def html(self) -> str:
        """A replay, as the text of a page that uses no network."""
        return self._picture(as_replay=True)


class Replay(Playable):
    """Where some moves leave the die."""

    _shown: ClassVar[tuple[str, ...]] = ("sum", "rolls", "end_cell")
    sum: int
    rolls: int
    end_cell: Cell
    end_pose: Die


class Answer(Replay):
    """A route and its sum."""

    _shown = ("sum", "rolls", "route", "optimal")
    route: Route
    optimal: bool
    method: str


class Explanation(Answer):
    """An answer with its working."""

    start_cost: int
    segments: list[Record]


class Table(Drawable):
    """The sums from 1,1 to every cell of a box, by row, with None where there is no route."""

    _shown = ("rows", "cols", "sums")
    rows: int
    cols: int
    sums: list[list[int | None]]


class Formula(Drawable):
    """The closed form, sector by sector. Its picture is the limit shape."""

    sectors: list[Record]
    rays: list[Record]


class SumSequence(Result):
    """The sums as the target moves along a line: from term `start` on, `period` more terms add `step`."""

    period: int
    step: int
    start: int
    terms: list[int | None]


class Verification(Result):
    """A verdict on each rule that the answers rest on."""

    rules: list[Record]

    def __str__(self) -> str:
        return "\n".join(f"{rule.name:<17} {rule.verdict:<8}  {rule.claim}" for rule in self.rules)


class Hints(Result):
    """The cost to go and the best moves from every state of a level. The first is the start."""

    states: list[Record]

    def __repr__(self) -> str:
        return f"Hints({len(self._plain['states'])} states)"


class Plan(Playable):
    """A way to deliver every order and get home. `cost_text` has every digit of the cost."""

    _shown = ("cost", "length", "optimal", "method")
    cost: float
    cost_text: str
    length: int
    actions: list[str]
    optimal: bool
    lower_bound: float
    gap_percent: float | None
    method: str
    stats: Record


class Check(Playable):
    """The verdict on a submitted plan."""

    _shown = ("legal", "finished", "cost", "first_bad_step", "gap_percent")
    legal: bool
    finished: bool
    first_bad_step: int | None
    reason: str | None
    cost: float
    optimal: bool
    optimum: float | None
    lower_bound: float | None
    gap_percent: float | None


class CityAudit(Result):
    """The verdict on a delivery's heuristic."""

    _shown = ("admissible", "consistent", "closeness", "states")
    states: int
    admissible: bool
    consistent: bool
    closeness: float | None
    overestimate: Record | None
    inconsistency: Record | None


def count_in(optima: _native.Outcome) -> int | float:
    """Python limits how many digits `int` reads at once, and a count may have more."""
    digits: str = json.loads(optima.json)["count"]
    if not digits.isdigit():
        return float("inf")
    count, most_at_once = 0, 600
    for start in range(0, len(digits), most_at_once):
        part = digits[start : start + most_at_once]
        count = count * 10 ** len(part) + int(part)
    return count


def routes_in(optima: _native.Outcome) -> list[Route]:
    return [Route(text) for text in json.loads(optima.json)["routes"]]
