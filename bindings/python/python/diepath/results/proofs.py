"""Closed forms, and verdicts on claims."""

from ..keywords import Move
from ..values import Cell, Die
from .record import Drawable, Record, Result, Sometimes


class Sector(Record):
    """The formula between two directions. Its fractions are text, such as `7/2`."""

    first: list[int]
    last: list[int]
    margin: int
    per_row: str
    per_col: str
    period: int
    offsets: list[list[str | None]]


class Ray(Record):
    """A border between sectors, with the cost of a step along it in the long run."""

    direction: list[int]
    rate: str | None
    cycle: str | None


class Formula(Drawable):
    """The closed form, sector by sector. Its picture is the limit shape."""

    sectors: list[Sector]
    rays: list[Ray]


class SumSequence(Result):
    """The sums as the target moves along a line: from term `start` on, `period` more terms add `step`."""

    period: int
    step: int
    start: int
    terms: list[int | None]


class Case(Record):
    """The `sum` wherever `when` holds. Both are expressions in `r` and `c`."""

    when: str
    sum: str


class CompleteFormula(Result):
    """The sum to every target. It prints as the source of a function."""

    cases: list[Case]


class Counterexample(Record):
    """Where a rule fails. `left` and `right` are the sides of a claim's comparison, and None is no route."""

    die: Sometimes[str]
    r: Sometimes[int]
    c: Sometimes[int]
    left: Sometimes[int | None]
    right: Sometimes[int | None]
    pose: Sometimes[Die]
    roll: Sometimes[Move]
    start: Sometimes[Cell]
    target: Sometimes[Cell]
    rows: int | None
    cols: int | None
    claimed: int | None
    actual: int | None


class Finding(Record):
    """The verdict on one rule: `proved`, `false`, `untested`, `holds` or `undecided`. It is about `die` under
    `rules` over `range`. If `die` is None, it is about the dice that `about` names, or else about every die."""

    name: str
    verdict: str
    claim: str
    meaning: Sometimes[str]
    die: Die | None
    about: Sometimes[str]
    dice: Sometimes[int]
    dice_holding: Sometimes[int]
    rules: Record | None
    range: str
    every_pose: bool
    detail: str
    examined: int
    holds_from: Sometimes[int]
    route_rules: Sometimes[Record]
    counterexample: Sometimes[Counterexample]


class Verification(Result):
    """A verdict on each claim, on a heuristic, or on each built-in rule."""

    rules: list[Finding]
