"""Exact, instant cheapest routes for a die rolling on a grid.

>>> import diepath
>>> diepath.sum((23, 25), (282, 199))
1515

Solver answers for any die, Level solves mazes, City plans deliveries, and diepath.search is SimpleAI's
classical search.
"""

from . import _native, keywords, results, search
from ._native import sum
from .city import City, Position, Situation, generate_city
from .errors import Error, InputError, InputWarning, NoRoute, Unfinished
from .level import Level, generate_level, generate_levels, generate_maze
from .progress import Progress
from .queries import check_route, complete_formula, explain, formula, program, roll, route, table, verify
from .results import (
    Answer,
    Check,
    CityAudit,
    CompleteFormula,
    Explanation,
    Formula,
    Hints,
    Optima,
    Plan,
    Rating,
    Record,
    Replay,
    RouteCheck,
    SumSequence,
    Table,
    Verification,
)
from .solver import Solver
from .values import Cell, Die, DieSituation, Route

__version__: str = _native.VERSION

__all__ = [
    "Answer",
    "Cell",
    "Check",
    "City",
    "CityAudit",
    "CompleteFormula",
    "Die",
    "DieSituation",
    "Error",
    "Explanation",
    "Formula",
    "Hints",
    "InputError",
    "InputWarning",
    "Level",
    "NoRoute",
    "Optima",
    "Plan",
    "Position",
    "Progress",
    "Rating",
    "Record",
    "Replay",
    "Route",
    "RouteCheck",
    "Situation",
    "Solver",
    "SumSequence",
    "Table",
    "Unfinished",
    "Verification",
    "check_route",
    "complete_formula",
    "explain",
    "formula",
    "generate_city",
    "generate_level",
    "generate_levels",
    "generate_maze",
    "keywords",
    "program",
    "results",
    "roll",
    "route",
    "search",
    "sum",
    "table",
    "verify",
]
