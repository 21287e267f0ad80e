"""SimpleAI's interface for classical search, on diepath's kernel, and an audit for heuristics."""

from . import utils
from .audits import Audit, Inconsistency, Overestimate, audit
from .models import SearchNode, SearchProblem
from .traditional import (
    astar,
    breadth_first,
    depth_first,
    greedy,
    iterative_limited_depth_first,
    limited_depth_first,
    uniform_cost,
)
from .viewers import BaseViewer

__all__ = [
    "Audit",
    "BaseViewer",
    "Inconsistency",
    "Overestimate",
    "SearchNode",
    "SearchProblem",
    "astar",
    "audit",
    "breadth_first",
    "depth_first",
    "greedy",
    "iterative_limited_depth_first",
    "limited_depth_first",
    "uniform_cost",
    "utils",
]
