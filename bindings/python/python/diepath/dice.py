"""Questions about many dice at once. A label of `die` may be a name, as in "4,3,1,x,2,5", or a range."""

from collections.abc import Iterable
from typing import NamedTuple

from . import _native, results
from ._arguments import stated
from ._typing import Unpack
from .keywords import CellLike, DiceOptions, Language
from .progress import Listener, for_native
from .values import Die


class DieSum(NamedTuple):
    """A die and its optimal sum, which is None if no route exists."""

    die: Die
    sum: int | None


def expression(start: CellLike, end: CellLike, /, **dice: Unpack[DiceOptions]) -> results.Expression:
    """The smallest sum for a die with unknown labels, as the least of some terms."""
    return results.Expression(_native.Dice(stated(dice)).expression(start, end))


def explain_expression(start: CellLike, end: CellLike, /, **dice: Unpack[DiceOptions]) -> results.Working:
    """The same with its working: the fold, and where each term comes from."""
    return results.Working(_native.Dice(stated(dice)).explain(start, end))


def rates(**dice: Unpack[DiceOptions]) -> results.Rates:
    """What four more cells cost in the long run, for a die with unknown labels."""
    return results.Rates(_native.Dice(stated(dice)).rates())


def program(language: Language, **dice: Unpack[DiceOptions]) -> str:
    """The source of a reference solution. It reads any unknown labels and then a query, and prints the sum."""
    return _native.Dice(stated(dice)).formula(stated({"emit": language})).text or ""


def dice_sums(
    start: CellLike,
    end: CellLike,
    /,
    *,
    best: int | None = None,
    worst: int | None = None,
    progress: Listener | None = None,
    **dice: Unpack[DiceOptions],
) -> list[DieSum]:
    """The sum for each die of a set, or for only so many of the best and the worst."""
    rows = _native.Dice(stated(dice)).sums(start, end, stated({"best": best, "worst": worst}), for_native(progress))
    return [DieSum(Die(*labels), total) for labels, total in rows]


def verify(
    claim: str | Iterable[str] = (),
    *,
    heuristic: str | Iterable[str] | None = None,
    every_pose: bool = False,
    up_to: int | None = None,
    **dice: Unpack[DiceOptions],
) -> results.Verification:
    """Proves or refutes each claim and each A* heuristic. Given neither, it judges the built-in rules."""
    options = {"claim": claim, "heuristic": heuristic, "every_pose": every_pose, "up_to": up_to}
    return results.Verification(_native.Dice(stated(dice)).verify(stated(options)))
