"""Races PyVRP against `diepath deliver` on generated cities with one shop.

    pip install pyvrp && cargo build --release && python3 benches/pyvrp_peer.py [SECONDS [SEED...]]

PyVRP gets its strong model: a client for each order, and a vehicle for each trip, one of which ends
at home. diepath then replays PyVRP's plan, so both costs are counted by the same rules.
"""

import ast
import heapq
import json
import math
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any, NamedTuple

import numpy
import pyvrp
from pyvrp.stop import MaxRuntime

DIEPATH: Path = Path(__file__).resolve().parent.parent / "target" / "release" / "diepath"
MOVES: dict[str, tuple[int, int]] = {"West": (-1, 0), "North": (0, -1), "East": (1, 0), "South": (0, 1)}
# PyVRP counts in whole numbers, and a generated tile may cost 1.5.
SCALE: int = 2
SPARE_VEHICLES: int = 3

Tile = tuple[int, int]


class Recipe(NamedTuple):
    customers: int
    side: int
    capacity: int


RECIPES: list[Recipe] = [Recipe(50, 30, 10), Recipe(200, 60, 4), Recipe(200, 60, 10), Recipe(1000, 130, 4)]


class Paths:
    """The cheapest ways from one tile to all the others."""

    def __init__(self, tolls: dict[Tile, int], source: Tile) -> None:
        self.costs: dict[Tile, int] = {}
        self.last_moves: dict[Tile, str] = {}
        fringe: list[tuple[int, Tile, str]] = [(0, source, "")]
        while fringe:
            cost, (x, y), move = heapq.heappop(fringe)
            if (x, y) in self.costs:
                continue
            self.costs[x, y], self.last_moves[x, y] = cost, move
            for name, (right, down) in MOVES.items():
                tile = (x + right, y + down)
                if tile in tolls and tile not in self.costs:
                    heapq.heappush(fringe, (cost + tolls[tile], tile, name))

    def moves_to(self, tile: Tile) -> list[str]:
        moves: list[str] = []
        while move := self.last_moves[tile]:
            moves.append(move)
            tile = (tile[0] - MOVES[move][0], tile[1] - MOVES[move][1])
        return moves[::-1]


class City:
    def __init__(self, folder: str) -> None:
        config = ast.literal_eval(Path(folder, "config.py").read_text().split("configuration =")[1].strip())
        kinds = {kind["marker"]: kind.get("attributes") or {} for kind in config["maptiles"].values()}
        rows = Path(folder, "map.txt").read_text().split()
        markers = {(x, y): marker for y, row in enumerate(rows) for x, marker in enumerate(row)}
        open_tiles = {tile: kinds[marker] for tile, marker in markers.items() if not kinds[marker].get("blocked")}
        self.tolls: dict[Tile, int] = {tile: round(SCALE * kind.get("cost", 1)) for tile, kind in open_tiles.items()}
        self.orders: list[Tile] = [tile for tile, kind in open_tiles.items() for _ in range(kind.get("objects", 0))]
        self.shop, self.home = (next(tile for tile in markers if markers[tile] == wanted) for wanted in "ZW")


def pyvrp_plan(city: City, capacity: int, seconds: float) -> list[str]:
    stops = [city.shop, city.home, *city.orders]
    costs = {}
    for stop in set(stops):
        paths = Paths(city.tolls, stop)
        costs[stop] = [paths.costs[other] for other in stops]
    distances: Any = numpy.array([costs[stop] for stop in stops])
    trips = math.ceil(len(city.orders) / capacity)
    data = pyvrp.ProblemData(
        locations=[pyvrp.Location(x, y) for x, y in stops],
        clients=[pyvrp.Client(location, delivery=[1]) for location in range(2, len(stops))],
        depots=[pyvrp.Depot(0), pyvrp.Depot(1)],
        vehicle_types=[
            pyvrp.VehicleType(trips + SPARE_VEHICLES, [capacity], start_depot=0, end_depot=0),
            pyvrp.VehicleType(1, [capacity], start_depot=0, end_depot=1),
        ],
        distance_matrices=[distances],
        duration_matrices=[numpy.zeros_like(distances)],
    )
    routes = pyvrp.solve(data, MaxRuntime(seconds), seed=1, display=False).best.routes()
    plan: list[str] = []
    here = city.home
    for route in sorted(routes, key=lambda route: route.end_depot()):
        customers = [city.orders[activity.idx] for activity in route if activity.is_client()]
        plan += Paths(city.tolls, here).moves_to(city.shop) + ["Load"] * len(customers)
        here = city.shop
        for customer in customers:
            plan += [*(Paths(city.tolls, here).moves_to(customer) if customer != here else []), "Unload"]
            here = customer
    return plan + Paths(city.tolls, here).moves_to(city.home)


def diepath(arguments: str, folder: str) -> str:
    return subprocess.run([DIEPATH, *arguments.split()], cwd=folder, check=True, capture_output=True, text=True).stdout


def race(recipe: Recipe, seed: int, seconds: float) -> None:
    flags = f"--customers {recipe.customers} --size {recipe.side}x{recipe.side} --capacity {recipe.capacity}"
    with tempfile.TemporaryDirectory() as folder:
        diepath(f"generate city {flags} --terrain 0.2 --seed {seed} -o .", folder)
        started = time.perf_counter()
        ours: dict[str, Any] = json.loads(diepath("deliver . --json", folder))
        our_time = time.perf_counter() - started
        Path(folder, "plan.txt").write_text(" ".join(pyvrp_plan(City(folder), recipe.capacity, seconds)))
        theirs: dict[str, Any] = json.loads(diepath("deliver . --check plan.txt --json --timeout 0.1", folder))
    print(f"{flags} --seed {seed}: diepath {ours['cost']} in {our_time:.1f} s, PyVRP {theirs['cost']} in {seconds:g} s")


if __name__ == "__main__":
    for city_seed in sys.argv[2:] or ["1"]:
        for each_recipe in RECIPES:
            race(each_recipe, int(city_seed), float(sys.argv[1]) if sys.argv[1:] else 20)
