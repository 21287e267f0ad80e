"""Results. Each has the keys of the command's --json, as attributes and as the items of a mapping."""

from .levels import Hint, Hints, NextStates, Optima, Rating
from .plans import Check, CityAudit, CityInconsistency, CityOverestimate, CourierState, Place, Plan, Waiting
from .proofs import Case, CompleteFormula, Counterexample, Finding, Formula, Ray, Sector, SumSequence, Verification
from .record import Drawable, Playable, Record, Result
from .routes import Answer, Box, Direction, Explanation, Fold, Pump, Replay, RouteCheck, Segment, Stats, Table, Walk
from .unknown import Expression, Rate, Rates, Term, WorkedTerm, Working

__all__ = [
    "Answer",
    "Box",
    "Case",
    "Check",
    "CityAudit",
    "CityInconsistency",
    "CityOverestimate",
    "CompleteFormula",
    "Counterexample",
    "CourierState",
    "Direction",
    "Drawable",
    "Explanation",
    "Expression",
    "Finding",
    "Fold",
    "Formula",
    "Hint",
    "Hints",
    "NextStates",
    "Optima",
    "Place",
    "Plan",
    "Playable",
    "Pump",
    "Rate",
    "Rates",
    "Rating",
    "Ray",
    "Record",
    "Replay",
    "Result",
    "RouteCheck",
    "Sector",
    "Segment",
    "Stats",
    "SumSequence",
    "Table",
    "Term",
    "Verification",
    "Waiting",
    "Walk",
    "WorkedTerm",
    "Working",
]
