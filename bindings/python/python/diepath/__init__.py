"""Exact, instant cheapest routes for a die rolling on a grid.

>>> import diepath
>>> diepath.sum((23, 25), (282, 199))
1515

Solver answers for any die, Level solves mazes, City plans deliveries, and diepath.search is SimpleAI's
classical search.
"""

from . import _native, search
from ._native import sum
from .city import City, Position, Situation, generate_city
from .errors import Error, InputError, InputWarning, NoRoute, Unfinished
from .level import Level, generate_level, generate_levels, generate_maze
from .results import (
    Answer,
    Check,
    CityAudit,
    Explanation,
    Formula,
    Hints,
    Plan,
    Record,
    Replay,
    SumSequence,
    Table,
    Verification,
)
from .solver import Solver, explain, formula, roll, route, table, verify
from .values import Cell, Die, Route

__version__: str = _native.VERSION

__all__ = [
    "Answer",
    "Cell",
    "Check",
    "City",
    "CityAudit",
    "Die",
    "Error",
    "Explanation",
    "Formula",
    "Hints",
    "InputError",
    "InputWarning",
    "Level",
    "NoRoute",
    "Plan",
    "Position",
    "Record",
    "Replay",
    "Route",
    "Situation",
    "Solver",
    "SumSequence",
    "Table",
    "Unfinished",
    "Verification",
    "explain",
    "formula",
    "generate_city",
    "generate_level",
    "generate_levels",
    "generate_maze",
    "roll",
    "route",
    "search",
    "sum",
    "table",
    "verify",
]
