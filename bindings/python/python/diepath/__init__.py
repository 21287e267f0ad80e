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
from .dice import DieSum, dice_sums, explain_expression, expression, program, rates, verify
from .errors import Error, InputError, InputWarning, NoRoute, Unfinished
from .level import Level, generate_level, generate_levels, generate_maze
from .progress import Progress
from .queries import check_route, complete_formula, explain, formula, roll, route, table
from .results import (
    Answer,
    Check,
    CityAudit,
    CompleteFormula,
    Explanation,
    Expression,
    Formula,
    Hints,
    LevelAudit,
    LevelSituation,
    Optima,
    Plan,
    Rates,
    Rating,
    Record,
    Replay,
    RouteCheck,
    SumSequence,
    Table,
    Verification,
    Working,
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
    "DieSum",
    "Error",
    "Explanation",
    "Expression",
    "Formula",
    "Hints",
    "InputError",
    "InputWarning",
    "Level",
    "LevelAudit",
    "LevelSituation",
    "NoRoute",
    "Optima",
    "Plan",
    "Position",
    "Progress",
    "Rates",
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
    "Working",
    "check_route",
    "complete_formula",
    "dice_sums",
    "explain",
    "explain_expression",
    "expression",
    "formula",
    "generate_city",
    "generate_level",
    "generate_levels",
    "generate_maze",
    "keywords",
    "program",
    "rates",
    "results",
    "roll",
    "route",
    "search",
    "sum",
    "table",
    "verify",
]
