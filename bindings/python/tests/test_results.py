"""Results are containers, and each holds just what its class declares."""

import functools
import pickle
import typing
from types import UnionType

import diepath
import numpy
import pandas
import pytest
from diepath import results
from diepath.results.record import declared_types

FAR = 10**18
UNEVEN = {"die": "4,5,23,2,50,7"}


@functools.cache
def every_result():
    city = diepath.City.read("samples/town")
    levels = ["errands", "courtyard", "locked-door", "crumbling-floor"]
    hinted = [diepath.Level.read(f"samples/levels/{name}.toml") for name in levels]
    hinted.append(diepath.Level("grid = 'SkDG'\ntiles = { k = { once = true, toggle = 'a' }, D = { needs = 'a' } }"))
    hinted.append(diepath.Level("ooo\nooo", paint=True, from_=(1, 1)))
    return [
        diepath.route((1, 1), (FAR, FAR)),
        diepath.route((1, 1), (3, 3), heuristic=lambda now: 0),
        diepath.roll("RU"),
        diepath.Level("SG", any_start=True).solve(),
        diepath.Level("SG", any_start=True).optima(2),
        diepath.check_route((1, 1), (2, 3), "RRU"),
        diepath.explain((1, 1), (FAR, 9)),
        diepath.explain((1, 1), (FAR, 9), **UNEVEN),
        diepath.explain((1, 1), (1, 2), board=(70, 70), die="0,0,5,9,9,1", end="top=1"),
        diepath.table((2, 2), route=True, count=True),
        diepath.route((1, 1), (3, 3), algorithm="astar"),
        diepath.formula(),
        diepath.complete_formula(),
        diepath.Solver().sequence((1, 1)),
        diepath.verify(),
        diepath.verify(heuristic="2 * (abs(r) + abs(c)) - 1"),
        diepath.verify("top < 6", every_pose=True),
        diepath.verify("top < 6", every_arrangement=True),
        diepath.expression((1, 1), (9, 9), every_die=True),
        diepath.explain_expression((1, 1), (200, 100), die="4,3,1,x,2,5"),
        diepath.rates(every_die=True),
        hinted[0].rate(),
        diepath.Level("SG", any_start=True, par=1).solve(),
        diepath.Level("S.G").audit(lambda now: 100 * (now.cell.col == 1)),
        *(level.hints() for level in hinted),
        city.plan(),
        city.check(city.plan().actions),
        city.audit(lambda now: 1000 * now.load),
    ]


def conforms(value, declared, seen):
    origin, parts = typing.get_origin(declared), typing.get_args(declared)
    if origin in (typing.Union, UnionType):
        return any(conforms(value, part, seen) for part in parts)
    if origin is typing.Literal:
        return value in parts
    if origin is dict:
        return all(conforms(item, parts[1], seen) for item in value.values())
    if origin is list:
        return type(value) is list and all(conforms(item, parts[0], seen) for item in value[:: 1 + len(value) // 300])
    if type(value) is declared and isinstance(value, results.Record) and declared is not results.Record:
        check(value, seen)
    return type(value) is declared or (declared, type(value)) == (float, int)


def check(record, seen):
    declared, with_marks = declared_types(type(record)), typing.get_type_hints(type(record), include_extras=True)
    always = {key for key in declared if typing.get_origin(with_marks[key]) is not typing.Annotated}
    assert always <= set(record), type(record)
    for key in record:
        if key not in declared:
            assert key.removesuffix("_text") in declared, (type(record), key)
            continue
        assert conforms(getattr(record, key), declared[key], seen), (type(record), key, record[key])
        seen.update((kind, key) for kind in type(record).__mro__)


def test_every_key_is_declared_with_its_type_and_every_declared_key_occurs():
    seen = set()
    for result in every_result():
        check(result, seen)
    kinds = [getattr(results, name) for name in results.__all__]
    own = {(kind, key) for kind in kinds for key in vars(kind).get("__annotations__", ()) if key[0] != "_"}
    assert own - seen == set()


def test_every_result_is_a_mapping_that_pickles_and_shows_in_a_notebook():
    for result in every_result():
        copy = pickle.loads(pickle.dumps(result))
        assert list(result) == list(result.to_dict()) and copy == result and "nothing" not in result
        shown = [copy._repr_html_(), getattr(copy, "_repr_svg_", lambda: None)()]
        assert sum(form is not None for form in shown) == 1, type(result)


def test_an_answer_goes_into_a_dict_or_a_frame():
    answer = diepath.route((1, 1), (2, 3))
    assert "sum" in answer and dict(answer) == answer and answer.get("start_pose") is None
    assert dict(answer)["end_cell"] == diepath.Cell(2, 3)
    frame = pandas.DataFrame([answer, diepath.route((1, 1), (FAR, FAR))])
    assert frame["sum"].tolist() == [12, 7 * FAR - 7] and "URR" in frame.to_csv() and "sum" in repr(frame)
    with pytest.raises(AttributeError, match="summ"):
        answer.summ  # noqa: B018


def test_a_table_is_an_array():
    table = diepath.table((3, 4))
    assert numpy.array(table).dtype == "int64" and numpy.array(table).tolist() == table.sums
    assert pandas.DataFrame(table).shape == numpy.asarray(table, float).shape == (3, 4)
    assert numpy.array(diepath.table((1, 2), board=(1, 2), end={"top": 4})).tolist() == [[None, 5]]


def test_a_users_text_stays_text_in_a_notebook():
    assert "<b>" not in diepath.Level("SG", title="<b>").hints().level._repr_html_()
    assert "r &lt; 1" in diepath.verify("r < 1")._repr_html_()
