"""Times the package beside its peers, by turns: python bindings/python/benches/ratios.py"""

import random
import re
import statistics
import subprocess
import timeit
from collections.abc import Callable
from pathlib import Path
from typing import Any

import diepath
import numpy
import simpleai.search

TURNS = 9
SIDE = 90
Tile = tuple[int, int]


def duel(claim: str, ours: str, peer: str, names: dict[str, Any], runs: int = 1) -> None:
    timers = [timeit.Timer(statement, globals=names) for statement in (ours, peer)]
    turns = [[timer.timeit(runs) / runs for timer in timers] for _ in range(TURNS)]
    above, below = (statistics.median(times) for times in zip(*turns))
    print(f"{above / below:8.2f}  {claim} ({above:.3g} s / {below:.3g} s)")


def against_rust() -> None:
    """The same work as the crate's benchmark of that name, which is run here."""
    bench = ["cargo", "bench", "-q", "--bench", "ratios", "--", "every-die/100000 rows", "--output-format", "bencher"]
    printed = subprocess.run(bench, cwd=Path(__file__).parents[3], capture_output=True, text=True, check=True).stdout
    rust = float(re.findall(r"bench: +([\d,.]+) ns", printed)[0].replace(",", "")) / 1e9
    draw, solver = numpy.random.default_rng(1), diepath.Solver()
    rows, dice = draw.integers(-(5 * 10**8), 5 * 10**8, (100_000, 4)), draw.integers(0, 1000, (100_000, 6))
    ours = statistics.median(timeit.repeat(lambda: solver.sums(rows, dice), number=1, repeat=TURNS))
    print(f"{ours / rust:8.2f}  Solver.sums with a die for each row / Rust, at most 1.5 ({ours:.3g} s / {rust:.3g} s)")


class Grid(diepath.search.SearchProblem):
    def __init__(self) -> None:
        super().__init__((0, 0))
        draw = random.Random(1)
        self.weights = {(x, y): draw.randint(1, 9) for x in range(SIDE) for y in range(SIDE)}

    def actions(self, state: Tile) -> list[Tile]:
        x, y = state
        return [tile for tile in ((x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)) if tile in self.weights]

    def result(self, state: Tile, action: Tile) -> Tile:
        return action

    def cost(self, state: Tile, action: Tile, state2: Tile) -> int:
        return self.weights[state2]

    def is_goal(self, state: Tile) -> bool:
        return state == (SIDE - 1, SIDE - 1)

    def heuristic(self, state: Tile) -> int:
        return 2 * (SIDE - 1) - state[0] - state[1]


def main() -> None:
    searches: dict[str, Callable[..., Any]] = {"ours": diepath.search.astar, "theirs": simpleai.search.astar}
    names: dict[str, Any] = {
        "sum": diepath.sum,
        "start": (23, 25),
        "end": (282, 199),
        "standard": diepath.Solver(),
        "uneven": diepath.Solver(die="4,5,23,2,50,7"),
        "rows": numpy.random.default_rng(1).integers(1, 10**9, (1_000_000, 4)),
        "labels": numpy.array([4, 5, 23, 2, 50, 7]),
        "grid": Grid(),
        **searches,
    }
    division = "divmod(282, 199)"
    duel("diepath.sum / divmod, at most 4", "sum(start, end)", division, names, 200_000)
    duel("Solver.sum for an uneven die / divmod", "uneven.sum(start, end)", division, names, 200_000)
    duel("diepath.sum with a rule / divmod, at most 15", "sum(start, end, pay='bottom')", division, names, 100_000)
    three_rules = "sum(start, end, die=(4, 5, 23, 2, 50, 7), never_top=[50], end={'top': 2})"
    duel("the same with three rules, as a tuple, a list and a dict", three_rules, division, names, 100_000)
    duel("the same with a die in a NumPy array", "sum(start, end, die=labels)", division, names, 10_000)
    duel("Solver.sums / NumPy's sum(axis=1), at most 1", "standard.sums(rows)", "rows.sum(axis=1)", names)
    duel("the same for an uneven die", "uneven.sums(rows)", "rows.sum(axis=1)", names)
    against_rust()
    duel("SimpleAI's astar / ours, at least 10", "theirs(grid, True)", "ours(grid, True)", names)


if __name__ == "__main__":
    main()
