"""Queries, against Dijkstra's algorithm and the command."""

import doctest
import heapq
import itertools
import json
import pickle
import random
import subprocess
import sys
import sysconfig
from pathlib import Path

import diepath
import numpy
import pytest

FAR = 10**18


def slow_sum(die, end):
    fringe, seen = [(die[2], (1, 1), tuple(die))], set()
    while True:
        total, (row, col), pose = heapq.heappop(fringe)
        if (row, col) == end:
            return total
        if (row, col, pose) not in seen:
            seen.add((row, col, pose))
            w, e, t, b, s, n = pose
            for cell, rolled in [
                ((row + 1, col), (w, e, s, n, b, t)),
                ((row - 1, col), (w, e, n, s, t, b)),
                ((row, col + 1), (b, t, w, e, s, n)),
                ((row, col - 1), (t, b, e, w, s, n)),
            ]:
                heapq.heappush(fringe, (total + rolled[2], cell, rolled))


def command(arguments):
    program = Path(sysconfig.get_path("scripts"), "diepath")
    return subprocess.run([program, *arguments.split()], capture_output=True, text=True, check=False)


@pytest.mark.parametrize("page", ["README.md", "docs/python.md", "docs/guide/search.md"])
def test_the_manual_runs_as_written(page):
    failed, tried = doctest.testfile(page, module_relative=False, encoding="utf-8")
    assert failed == 0 and tried > 0


def test_sums_and_routes_agree_with_dijkstra():
    dice = random.Random(1)
    for _ in range(25):
        die, end = [dice.randint(1, 9) for _ in range(6)], (dice.randint(-5, 6), dice.randint(-5, 6))
        answer = diepath.route((1, 1), end, die=die)
        replay = diepath.roll(answer.route, die=die)
        assert diepath.sum((1, 1), end, die=die) == answer.sum == replay.sum == slow_sum(die, end)
        assert replay.end_cell == end


def test_rules_and_cells_take_pythons_values():
    stated = diepath.Solver(board=(9, 9), rows=range(2, 8), end={"top": 2}, never_top=[5, 6], free_start=True, pay=None)
    as_text = diepath.Solver(board="9x9", rows="2..7", end="top=2", never_top="5,6", free_start="true")
    assert stated.rules == as_text.rules == pickle.loads(pickle.dumps(stated)).rules != {}
    assert diepath.sum([numpy.int8(1), 1], numpy.array([8, 8])) == diepath.sum("a1", "h8") == 49
    assert diepath.Die() == diepath.Solver().die and len(diepath.Die().poses()) == 24
    assert diepath.sum((-FAR, -FAR), (FAR, FAR), die=[10**9] * 6) == (4 * FAR + 1) * 10**9


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: diepath.sum((1, 1), (FAR + 1, 1)), diepath.InputError, "out of range"),
        (lambda: diepath.sum((1, 1), (1, 10**30)), diepath.InputError, "column"),
        (lambda: diepath.sum((1, 1), (1.5, 2)), TypeError, "two integers"),
        (lambda: diepath.sum((1, 1), (1, 2, 3)), TypeError, "two integers"),
        (lambda: diepath.Solver(dye=1), diepath.InputError, "dye"),
        (lambda: diepath.Solver(die=[1, 2]), ValueError, "die"),
        (lambda: diepath.Solver(timeout=-1), ValueError, "timeout"),
        (lambda: diepath.sum((1, 1), (1, 2), board=(1, 2), end={"top": 6}), diepath.NoRoute, "no route"),
        (lambda: diepath.route((1, 1), (99, 99), algorithm="bfs", max_states=9), diepath.Unfinished, "state limit"),
        (lambda: diepath.route((1, 1), (FAR, FAR)).route.letters(), diepath.InputError, "too many"),
    ],
)
def test_errors_name_their_cause(call, error, cause):
    with pytest.raises(error, match=cause) as caught:
        call()
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def test_a_route_is_a_lazy_sequence():
    route, letters = diepath.Route("UL(RRD)^7U"), "UL" + "RRD" * 7 + "U"
    for start, stop, step in itertools.product([None, 3, -5, 99], [None, 0, 11, -2], [None, 2, -3]):
        assert "".join(route[start:stop:step]) == letters[start:stop:step]
    assert route == diepath.Route(letters) != diepath.Route(letters[::-1]) and route[-2] == "D"
    far = diepath.route((1, 1), (FAR, FAR)).route
    assert len(far) == 2 * FAR - 2 and len(far[FAR:]) == FAR - 2
    assert "".join(itertools.islice(far, 70_000)) == far[:70_000].letters()
    with pytest.raises(IndexError):
        route[len(letters)]


def test_arrays_are_exact():
    queries = numpy.random.default_rng(1).integers(-999, 999, (700, 4))
    for solver in diepath.Solver(), diepath.Solver(die="4,5,23,2,50,7"):
        singly = [solver.sum(row[:2], row[2:]) for row in queries]
        for given in queries, queries.astype(">i2"), numpy.asfortranarray(queries), queries.astype(object):
            assert solver.sums(given).tolist() == singly and solver.sums(given).dtype == "int64"
        assert solver.sums(queries.tolist()) == singly and solver.sums(queries[:0]).shape == (0,)
    queries[600] = [-FAR, -FAR, FAR, FAR]
    assert diepath.Solver().sums(queries)[600] == 14 * FAR
    walled = diepath.Solver(board=(1, 2), end={"top": 4})
    assert walled.sums(numpy.array([[1, 1, 1, 2], [1, 1, 1, 1]])).tolist() == [5, None]
    for bad in numpy.full((1, 4), 2**64 - 1, "uint64"), numpy.ones((1, 4)), numpy.ones((4, 3), int):
        with pytest.raises((TypeError, diepath.InputError)):
            walled.sums(bad)


def test_numpy_is_not_needed():
    script = "import sys; sys.modules['numpy'] = None; import diepath; print(diepath.Solver().sums([(1, 1, 3, 3)]))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[14]"


@pytest.mark.parametrize(
    ("call", "arguments"),
    [
        (lambda: diepath.route((1, 1), (9, 7), preset="classic"), "route 1,1 9,7 --preset classic"),
        (lambda: diepath.explain((1, 1), (FAR, 7)), "explain 1,1 1e18,7"),
        (lambda: diepath.roll("RRU"), "roll RRU"),
        (lambda: diepath.table((3, 4)), "table 3x4"),
        (lambda: diepath.formula(pay="bottom"), "formula --pay bottom"),
        (lambda: diepath.Solver().sequence((0, 1), terms=9), "formula --along 0,1 --terms 9"),
        (lambda: diepath.verify(up_to=8), "verify --up-to 8"),
        (lambda: diepath.Level.read("samples/garden.txt").solve(after="RU"), "maze samples/garden.txt --after RU"),
    ],
)
def test_results_are_the_commands_and_survive_pickling(call, arguments):
    result = call()
    copy = pickle.loads(pickle.dumps(result))
    assert result.to_dict() == copy.to_dict() == json.loads(command(f"{arguments} --json").stdout)
    assert repr(copy) == repr(result) and str(copy) == str(result)
    if hasattr(result, "svg"):
        assert copy._repr_svg_() == result.svg() and result.svg().startswith("<svg")


def test_the_command_keeps_its_exit_codes():
    runs = ["sum 1,1 3,3", "sum 1,1 1,2 --board 1x2 --end top=6", "sum --nonsense", "--help"]
    assert [command(arguments).returncode for arguments in runs] == [0, 1, 2, 0]


def test_counts_of_any_size():
    solver = diepath.Solver(pay="roll")
    assert solver.count((1, 1), (3, 3)) == len(solver.routes((1, 1), (3, 3), 99)) == 6
    assert solver.count((0, 0), (60, 60)) % 1009 == solver.count((0, 0), (60, 60), modulo=1009)
    assert diepath.Solver(die=[0] * 6).count((1, 1), (2, 2)) == float("inf")


def test_a_heuristic_of_ones_own_sees_the_die_where_it_lies():
    solver = diepath.Solver(die="4,5,23,2,50,7", rows_down=True)
    perfect = solver.route((1, 1), (9, 6), heuristic=lambda now: solver.cost_to_go(now.cell, now.die, now.target))
    blind = solver.route((1, 1), (9, 6), algorithm="astar", heuristic=lambda now: 0)
    assert perfect.sum == blind.sum == solver.sum((1, 1), (9, 6)) == solver.roll(perfect.route).sum
    assert perfect.stats.visited == perfect.rolls + 1 < blind.stats.visited and not perfect.optimal
    hasty = solver.route((1, 1), (9, 6), heuristic=lambda now: 100.5 * (abs(now.r) + abs(now.c)))
    assert hasty.rolls == 13 and hasty.sum == solver.roll(hasty.route).sum > perfect.sum


def test_a_bad_heuristic_gives_its_own_error_and_no_false_verdict():
    with pytest.raises(ZeroDivisionError):
        diepath.route((1, 1), (50, 50), heuristic=lambda now: 1 / 0)
    assert diepath.route((1, 1), (2, 2), heuristic=lambda now: float("inf"), board=(2, 2)).end_cell == (2, 2)
    with pytest.raises(diepath.Unfinished) as stop:
        diepath.route((1, 1), (50, 50), heuristic=lambda now: 10**6, max_states=5)
    assert stop.value.lower_bound <= diepath.sum((1, 1), (50, 50))


def test_kept_solvers_tell_rules_apart_and_notice_a_change():
    banned, cell = [6], (4, 7)
    for rules in [
        {"never_top": banned},
        {"never_top": (5,)},
        {"never_top": "5,6"},
        {"end": {"top": 5}},
        {"pay": None},
    ] * 2:
        assert diepath.sum((1, 1), cell, **rules) == diepath.Solver(**rules).sum((1, 1), cell)
        banned[0] = 2
    assert diepath.sum((1, 1), cell, never_top=1 + 1) == diepath.sum((1, 1), cell, never_top=banned)
    with pytest.raises(diepath.InputError):
        diepath.sum((1, 1), cell, never_top=True)


@pytest.mark.parametrize(
    "call, cause",
    [
        (lambda: diepath.Solver(max_memory=-1), "max-memory"),
        (lambda: diepath.Solver(max_states=2**70), "max-states"),
        (lambda: diepath.Solver(timeout=float("nan")), "timeout"),
        (lambda: diepath.Solver(match="top"), "match"),
        (lambda: diepath.Solver(pay="\ud800"), "pay"),
        (lambda: diepath.Solver().count((1, 1), (2, 2), modulo=0), "modul"),
        (lambda: diepath.Solver().routes((1, 1), (2, 2), -1), "list"),
        (lambda: diepath.Solver().sequence((1, 1), terms=-1), "terms"),
        (lambda: diepath.route((1, 1), (2, 2), algorithm="dls", depth=-1), "depth"),
        (lambda: diepath.route((1, 1), (2, 2), heuristic=lambda now: float("nan")), "NaN"),
        (lambda: diepath.route((1, 1), (2, 2), heuristic=lambda now: 0, maximize=True), "maximize"),
        (lambda: diepath.sum((1, 1), (10**5000, 1)), "range"),
        (lambda: diepath.Solver(never_top=10**5000), "range"),
        (lambda: diepath.sum((1, 1), {"row": 1}), "one item row and one col"),
        (lambda: diepath.table((0, -1)), "0x-1|range|at least"),
        (lambda: diepath.Level.read("no/such.toml"), "no such file"),
        (lambda: diepath.generate_levels(-1, (3, 3)), "levels"),
        (lambda: diepath.generate_city((5, 5), -1), "seed"),
        (lambda: diepath.City("WZ1", capacity=-1), "capacity"),
        (lambda: diepath.search.limited_depth_first(diepath.search.SearchProblem(), -1), "depth"),
    ],
)
def test_bad_input_is_an_input_error_that_names_the_cause(call, cause):
    with pytest.raises(diepath.InputError, match=cause):
        call()
