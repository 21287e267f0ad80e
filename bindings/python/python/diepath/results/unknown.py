"""Sums for a die with unknown labels."""

from .record import Record, Result


class Term(Record):
    """A constant, plus each unknown label times its coefficient."""

    constant: int
    coefficients: dict[str, int]


class Expression(Result):
    """The least of some terms. It prints as `expression`, which is valid in Python and in a claim."""

    expression: str
    terms: list[Term]


class WorkedTerm(Term):
    """A term is its `base`, plus a step for each block of four. `best_for` has the first and the last value for
    which it is the best, if there is one unknown label."""

    base: Term
    straight: Term | None
    diagonal: Term | None
    best_for: list[int] | None


class Working(Result):
    """An expression, with the table's cell that the target folds onto and the blocks that were taken off."""

    expression: str
    die: str
    table_cell: list[int]
    straight_blocks: int
    diagonal_blocks: int
    terms: list[WorkedTerm]


class Rate(Record):
    """The least of some terms."""

    expression: str
    terms: list[Term]


class Rates(Result):
    """What four more cells straight on cost in the long run, and four more rows and columns."""

    straight: Rate
    diagonal: Rate
