"""The built package, from a folder outside the checkout: its README, its notices and its types."""

import doctest
import re
import subprocess
import sys
import typing
from importlib import metadata

import diepath
import pytest
from diepath import keywords

MISTAKES = """
diepath.sum((1, 1), (2, 2), nevr_top=[6])
diepath.sum((1, 1), (2, 2), pay="rolls")
diepath.route((1, 1), (2, 2)).summ
diepath.route((1, 1), (2, 2), algorithm="a-star")
diepath.route((1, 1), (2, 2), heuristic=lambda now: now.rr)
diepath.route((1, 1), (2, 2)).stats.visted
diepath.Solver(match="top")
diepath.Level("SG", stop_order="first")
diepath.Level("SG").solve(timeot=1)
diepath.Level("SG").hints().states[0].cell.rows
diepath.City("WZ1", capacty=1)
diepath.generate_level((4, 4), uniq=True)
diepath.verify().rules[0].counterexample.r + "1"
diepath.search.astar(diepath.search.SearchProblem(), max_state=1)
"""
SOUND = """
import numpy
total: int = diepath.sum((1, 1), numpy.array([2, 2]), never_top=[6], pay="roll", end={"top": 1}, rows=range(9))
total = diepath.route([1, 1], "e2", die=diepath.Die(), heuristic=lambda now: abs(now.r) + now.die.top, timeout=1).sum
sums: list[int | None] = diepath.Solver(**diepath.Solver().rules).sums([(1, 1, 2, 2)])
diepath.Solver().sums(numpy.ones((2, 4), int)).reshape(2)
diepath.Level("S.G", to=[(1, 3)], wall=["1,1/1,2"], match="top").rate(progress=print).effort
diepath.generate_levels(3, like=diepath.Level("S.G"), effort=(1, 2.5))[0].solve(max_states=9).route.letters()
"""


@pytest.fixture(autouse=True)
def elsewhere(in_the_checkout, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_readme_of_the_wheel_runs():
    readme = doctest.DocTestParser().get_doctest(metadata.metadata("diepath")["Description"], {}, "README", None, 0)
    failed, tried = doctest.DocTestRunner().run(readme)
    assert tried > 0 and failed == 0


def test_the_wheel_has_the_licence_and_the_notices():
    texts = {path.name: path.read_text() for path in metadata.files("diepath") if "licenses" in path.parts}
    assert "The diepath authors" in texts["LICENSE"] and "- pyo3 " in texts["NOTICES.txt"]


def test_mypy_rejects_each_mistake_and_nothing_else(tmp_path):
    (tmp_path / "program.py").write_text(f"import diepath{MISTAKES}{SOUND}")
    report = subprocess.run(
        [sys.executable, "-m", "mypy", "--strict", "program.py"], capture_output=True, text=True, check=False
    )
    faulty = {int(line) for line in re.findall(r"^program.py:(\d+): error", report.stdout, re.MULTILINE)}
    assert faulty == set(range(2, 1 + MISTAKES.count("\n"))), report.stdout


OPTIONS_OF_METHODS = {
    "after",
    "algorithm",
    "count",
    "depth",
    "heuristic",
    "list",
    "modulo",
    "rate",
    "max-states",
    "timeout",
    "max-memory",
}
OWN_ARGUMENTS = {"designed", "levels", "seed", "size", "solvable"}


def offered(call):
    """The names that the library lists when it is given one that it does not know."""
    with pytest.raises(diepath.InputError) as refusal:
        call("zzz")
    return set(re.split(", ", refusal.value.to_dict()["fix"].split("use one of ")[1]))


@pytest.mark.parametrize(
    "declared, call, others",
    [
        (keywords.SolverOptions, lambda name: diepath.Solver(**{name: 1}), {"match"}),
        (keywords.LevelRules, lambda name: diepath.Level("SG", **{name: 1}), OPTIONS_OF_METHODS | {"rules"}),
        (keywords.DesignOptions, lambda name: diepath.generate_level(**{name: 1}), OWN_ARGUMENTS),
    ],
)
def test_the_declared_keywords_are_those_of_the_library(declared, call, others):
    names = {name.rstrip("_").replace("_", "-") for name in declared.__annotations__}
    assert names | others == offered(call)


@pytest.mark.parametrize(
    "declared, call",
    [
        (keywords.Pay, lambda name: diepath.Solver(pay=name)),
        (keywords.Preset, lambda name: diepath.Solver(preset=name)),
        (keywords.Match, lambda name: diepath.Level("SG", match=name)),
        (keywords.StopOrder, lambda name: diepath.Level("SG", stop_order=name)),
        (keywords.Algorithm, lambda name: diepath.Level("SG").solve(algorithm=name)),
        (keywords.DieHeuristic, lambda name: diepath.Level("SG").solve(heuristic=name)),
        (keywords.CityHeuristic, lambda name: diepath.City("WZ1").plan(heuristic=name)),
        (keywords.Language, diepath.program),
    ],
)
def test_the_declared_choices_are_those_of_the_library(declared, call):
    assert set(typing.get_args(declared)) == offered(call)
