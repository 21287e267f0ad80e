"""The cases that every door must agree on. The command's tests and JavaScript's run the same file."""

import json
import re
import warnings
from pathlib import Path

import diepath
import pytest

CASES = json.loads((Path(__file__).parents[3] / "tests/doors.json").read_text())
ERRORS = {"input": diepath.InputError, "no-route": diepath.NoRoute, "unfinished": diepath.Unfinished}
METHOD = ("algorithm", "heuristic", "depth", "after", "modulo", "max_states", "timeout", "max_memory")


def taken(options):
    return {name: options.pop(name) for name in METHOD if name in options}


def maze(text, **options):
    method = taken(options)
    return diepath.Level(text, **options).solve(**method).to_dict()


def count(text, **options):
    method = taken(options)
    return {"count": diepath.Level(text, **options).count(**method)}


def verdicts(report):
    return {
        "verdicts": [rule.verdict for rule in report.rules],
        **report.to_dict()["rules"][0].get("counterexample", {}),
    }


def deliver(map, config, **options):
    method = taken(options)
    return diepath.City(map, config, **options).plan(**method).to_dict()


JOBS = {
    "route": lambda *ends, **options: diepath.route(*ends, **options).to_dict(),
    "roll": lambda moves, **options: diepath.roll(moves, **options).to_dict(),
    "table": lambda size, **options: diepath.table(size, **options).to_dict(),
    "verify": lambda **options: diepath.verify(**options).to_dict(),
    "claims": lambda **options: verdicts(diepath.verify(**options)),
    "expression": lambda *ends, **options: diepath.expression(*ends, **options).to_dict(),
    "complete": lambda **options: diepath.complete_formula(**options).to_dict(),
    "mark": lambda moves, *ends, **options: diepath.check_route(*ends, moves, **options).to_dict(),
    "maze": maze,
    "count": count,
    "generate": lambda size, **options: {"text": str(diepath.generate_maze(size, **options))},
    "rate": lambda text, **options: diepath.Level(text).rate(**options).to_dict(),
    "design": lambda size, **options: {"text": str(diepath.generate_level(size, **options))},
    "like": lambda text, **options: {"text": str(diepath.generate_level(like=diepath.Level(text), **options))},
    "city": lambda size, **options: {"text": diepath.generate_city(size, **options).map},
    "deliver": deliver,
    "check": lambda map, plan, **options: diepath.City(map).check(plan, **options).to_dict(),
}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_python_agrees_with_the_other_doors(case):
    options = {name.replace("-", "_"): value for name, value in case["options"].items()}
    if "error" in case:
        with pytest.raises(ERRORS[case["error"]["kind"]], match=re.escape(case["error"]["says"])):
            JOBS[case["job"]](*case["given"], **options)
        return
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        result = JOBS[case["job"]](*case["given"], **options)
    assert {key: result[key] for key in case["keys"]} == case["keys"]
    assert "text_has" not in case or case["text_has"] in result["text"]
    assert [case["warns"] in str(warning.message) for warning in caught] == [True] * ("warns" in case)
