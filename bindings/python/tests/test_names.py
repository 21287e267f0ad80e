"""Wherever input carries names, they count, and not its order."""

from collections import namedtuple
from functools import partial
from pathlib import Path

import diepath
import numpy
import pandas
import polars
import pyarrow
import pytest

FAULTS = Path(__file__).parents[3] / "tests" / "faults"
COLUMNS = {"from_row": [1, 1], "to_row": [3, 7], "from_col": [1, 1], "to_col": [3, 9]}
DIE = {"top": 23, "south": 50, "west": 4, "east": 5, "north": 7, "bottom": 2}
sums = diepath.Solver().sums


def named_forms(items):
    return [
        items,
        pandas.Series(items),
        namedtuple("Named", items)(**items),
        pandas.DataFrame([items]).to_records(False)[0],
        pandas.DataFrame([items]).to_records(False),
        pandas.DataFrame([items]),
        polars.DataFrame([items]),
        polars.Series([items]),
        pyarrow.Table.from_pylist([items]),
        pyarrow.scalar(items),
    ]


@pytest.mark.parametrize(
    "table",
    [
        COLUMNS,
        pandas.DataFrame(COLUMNS),
        pandas.DataFrame(COLUMNS, index=[9, 4], dtype="Int64").assign(note="x"),
        pandas.DataFrame(COLUMNS)
        .astype({"to_row": "uint64"})
        .rename(columns=lambda name: name.replace("_", " ").title()),
        pandas.DataFrame(COLUMNS).to_records(),
        pandas.DataFrame(COLUMNS).to_dict("records"),
        list(pandas.DataFrame(COLUMNS).itertuples()),
        [row for _, row in pandas.DataFrame(COLUMNS).iterrows()],
        pandas.DataFrame({"to": ["3,3", "7,9"], "from": ["1,1", "1,1"]}),
        pandas.DataFrame([[1, 1, 3, 3], [1, 1, 7, 9]]),
        pandas.DataFrame(COLUMNS).set_axis(["fromRow", "toRow", "fromCol", "toCol"], axis=1),
        pandas.DataFrame({tuple(name.split("_")): column for name, column in COLUMNS.items()}),
        pandas.DataFrame(COLUMNS).set_index(["to_row", "from_col"]),
        pandas.MultiIndex.from_frame(pandas.DataFrame(COLUMNS)),
        polars.DataFrame(COLUMNS).to_struct(),
        polars.DataFrame([[1, 1, 3, 3], [1, 1, 7, 9]], orient="row"),
        polars.DataFrame({"to": [{"col": 3, "row": 3}, {"col": 9, "row": 7}], "from": ["a1", "a1"]}),
        pyarrow.table(COLUMNS).to_struct_array(),
        polars.DataFrame(COLUMNS),
        pyarrow.table(COLUMNS),
    ],
)
def test_a_table_is_read_by_its_columns(table):
    assert list(sums(table)) == [14, 49]


def test_a_column_that_is_named_after_a_rule_or_a_face_counts():
    table = pandas.DataFrame(COLUMNS | {"die": ["1,1,1,1,1,1", None]})
    assert sums(table).tolist() == [5, 49]
    assert sums(table.assign(pay="roll")).tolist() == sums(table.assign(pay="roll").to_dict("records")) == [4, 14]
    assert sums(pandas.read_csv(FAULTS / "face-columns.csv")).tolist() == [8090]
    assert sums(polars.read_csv(FAULTS / "rule-column.csv")).tolist() == [16]
    assert sums(table.assign(end="Friday"), rule_columns=False).tolist() == [14, 49]
    with pytest.raises(diepath.InputError, match="rule_columns=False"):
        sums(table.assign(end="Friday"))


@pytest.mark.parametrize(
    "call",
    [
        lambda: diepath.sum(b"a1", b"c2"),
        lambda: diepath.sum((1, 1), (2, 3), die=b"123456"),
        lambda: diepath.Solver(never_top=bytearray(b"\x06")),
        lambda: diepath.table(b"\x02\x03"),
        lambda: sums([b"\x01\x01\x02\x03"]),
        lambda: sums({"from": numpy.array(["a1"], "S2"), "to": numpy.array(["c2"], "S2")}),
        lambda: sums(pyarrow.table({"from": [b"a1"], "to": [b"c2"]})),
        lambda: sums(pyarrow.table({"from": ["a1"], "to": ["c2"], "die": [b"123456"]})),
    ],
)
def test_bytes_are_not_numbers(call):
    with pytest.raises(TypeError, match="bytes"):
        call()


@pytest.mark.parametrize("extra", [{}, {"pay": ["top", "top"]}])
@pytest.mark.parametrize("kind", [dict, polars.DataFrame, pyarrow.table, partial(pandas.DataFrame, dtype=object)])
def test_a_null_is_named_with_its_row(kind, extra):
    with pytest.raises(diepath.InputError, match="row 1 .* null in to_row"):
        sums(kind(COLUMNS | extra | {"to_row": [3, None]}))


@pytest.mark.parametrize(
    "table, cause",
    [
        (pandas.DataFrame(COLUMNS).rename(columns={"to_col": "x"}), "no to_col column"),
        (pandas.DataFrame(COLUMNS).rename(columns={"to_col": "to_row"}), "two to_row columns"),
        (COLUMNS | {"to_col": [3]}, "differ in length"),
        ({"a": [1], "b": [1]}, "name them from_row"),
        (pandas.DataFrame([[1, 1, 3, 2]], columns=["start_col", "start_row", "end_col", "end_row"]), "name them"),
        (polars.DataFrame({"a": [1], "b": [1], "c": [2], "d": [3]}).to_struct(), "name them"),
        ([namedtuple("Query", "x y u v")(1, 1, 2, 3)], "name them"),
        (pandas.DataFrame(COLUMNS | {"to_row": [3, None]}), "row 1 .* null in to_row"),
        (pandas.DataFrame(COLUMNS | {"to_row": [3, None]}, dtype="Int64"), "row 1 .* null in to_row"),
    ],
)
def test_a_table_with_the_wrong_columns_is_refused(table, cause):
    with pytest.raises(diepath.InputError, match=cause):
        sums(table)


@pytest.mark.parametrize("die", named_forms(DIE))
def test_a_die_is_read_by_its_sides(die):
    assert diepath.Die.of(die) == diepath.Solver(die=die).die == diepath.Die(**DIE)
    assert diepath.sum((1, 1), (40, 40), die=die) == 687
    assert diepath.Solver(die=DIE).cost_to_go((1, 1), die, (40, 40)) == 687 - 23


@pytest.mark.parametrize("pair", named_forms({"col": 3, "row": 2}))
def test_a_cell_or_a_size_is_read_by_row_and_col(pair):
    assert diepath.route((1, 1), pair).end_cell == (2, 3)
    assert numpy.array(diepath.table(pair)).shape == (2, 3)
    assert diepath.Solver(board=pair).rules == diepath.Solver(board=(2, 3)).rules
    level = diepath.Level("...\n...\nS..", to=pair, stop=[pair], wall=[(pair, (2, 2))])
    assert level == diepath.Level("...\n...\nS..", to="2,3", stop="2,3", wall="2,3/2,2")


def test_a_tile_is_read_by_x_and_y():
    city = diepath.City("WTZ\nTT1", start={"y": 0, "x": 1})
    assert city.start == (1, 0) == city.with_options(start=city.plan().start).start


def test_names_that_do_not_say_what_is_meant_are_refused():
    for call in [
        lambda: diepath.sum((1, 1), diepath.Position(2, 3)),
        lambda: diepath.City("WTZ\nTT1", start=diepath.Cell(0, 1)),
        lambda: diepath.Solver(die=pandas.Series(range(1, 7), index=list("abcdef"))),
        lambda: diepath.Solver(die=pandas.DataFrame([DIE, DIE])),
        lambda: diepath.Solver(never_top={"bottom": 6}),
    ]:
        with pytest.raises(diepath.InputError):
            call()


def test_a_value_of_another_type_is_refused_with_its_keyword():
    with pytest.raises(TypeError, match="heuristic: "):
        diepath.Level("SG").solve(heuristic=object())


def test_a_file_in_a_code_page_needs_its_name(tmp_path):
    (path := tmp_path / "level.toml").write_bytes("title = 'Łódź'\ngrid = 'SG'".encode("cp1250"))
    assert diepath.Level.read(path, encoding="cp1250").to_dict()["title"] == "Łódź"
    with pytest.raises(diepath.InputError, match="not text in UTF-8"):
        diepath.Level.read(path)
