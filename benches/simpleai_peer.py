"""Times SimpleAI's A* beside `diepath deliver` on generated cities.

    pip install simpleai && cargo build --release && python3 benches/simpleai_peer.py
"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from simpleai.search import SearchProblem, astar

DIEPATH: Path = Path(__file__).resolve().parent.parent / "target" / "release" / "diepath"
CITIES: list[str] = ["--size 4x10 --customers 5", "--size 4x10 --customers 6 --orders 11", "--size 10x10 --customers 5"]
CAPACITY: int = 2
MOVES: dict[str, tuple[int, int]] = {"West": (-1, 0), "North": (0, -1), "East": (1, 0), "South": (0, 1)}


class State(NamedTuple):
    x: int
    y: int
    load: int
    pending: tuple[int, ...]


class Courier(SearchProblem):
    """The course's problem with unit costs, and its usual Manhattan heuristic."""

    def __init__(self, rows: list[str]) -> None:
        self.tiles = {(x, y): tile for y, row in enumerate(rows) for x, tile in enumerate(row) if tile != "X"}
        self.customers = [place for place, tile in self.tiles.items() if tile.isdigit()]
        self.home = next(place for place, tile in self.tiles.items() if tile == "W")
        super().__init__(State(*self.home, 0, tuple(int(self.tiles[place]) for place in self.customers)))

    def actions(self, state: State) -> list[str]:
        here = (state.x, state.y)
        legal = [name for name, (right, down) in MOVES.items() if (state.x + right, state.y + down) in self.tiles]
        if self.tiles[here] == "Z" and state.load < CAPACITY:
            legal.append("Load")
        if state.load > 0 and here in self.customers and state.pending[self.customers.index(here)] > 0:
            legal.append("Unload")
        return legal

    def result(self, state: State, action: str) -> State:
        if action in MOVES:
            return state._replace(x=state.x + MOVES[action][0], y=state.y + MOVES[action][1])
        if action == "Load":
            return state._replace(load=state.load + 1)
        pending = tuple(due - (place == (state.x, state.y)) for place, due in zip(self.customers, state.pending))
        return state._replace(load=state.load - 1, pending=pending)

    def is_goal(self, state: State) -> bool:
        return (state.x, state.y) == self.home and state.load == 0 and not any(state.pending)

    def heuristic(self, state: State) -> int:
        stops = [place for place, due in zip(self.customers, state.pending) if due] + [self.home]
        way_home = max(abs(state.x - x) + abs(state.y - y) + abs(x - self.home[0]) + abs(y - self.home[1]) for x, y in stops)
        due = sum(state.pending)
        return way_home + due + max(0, due - state.load)


def diepath(arguments: str, folder: str) -> tuple[str, float]:
    """What a whole run of the command prints, and how long it takes."""
    started = time.perf_counter()
    output = subprocess.run([DIEPATH, *arguments.split()], cwd=folder, check=True, capture_output=True, text=True)
    return output.stdout, time.perf_counter() - started


def compare(city: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        diepath(f"generate city {city} --capacity {CAPACITY} --seed 1 -o .", folder)
        output, ours = min((diepath("deliver . --json", folder) for _ in range(9)), key=lambda run: run[1])
        problem = Courier(Path(folder, "map.txt").read_text().split())
    started = time.perf_counter()
    found = astar(problem, graph_search=True)
    theirs = time.perf_counter() - started
    plan = json.loads(output)
    if not plan["optimal"] or plan["cost"] > found.cost:
        sys.exit(f"{city}: diepath's plan is not the optimum")
    print(f"{city}: costs {found.cost} and {plan['cost']}; {theirs:.1f} s / {ours * 1000:.1f} ms = {theirs / ours:,.0f}x")


if __name__ == "__main__":
    for flags in CITIES:
        compare(flags)
