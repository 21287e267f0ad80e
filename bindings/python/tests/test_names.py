"""Wherever input carries names, they count, and not its order."""

from collections import namedtuple

import diepath
import numpy
import pandas
import polars
import pyarrow
import pytest

COLUMNS = {"from_row": [1, 1], "to_row": [3, 7], "from_col": [1, 1], "to_col": [3, 9]}
DIE = {"top": 23, "south": 50, "west": 4, "east": 5, "north": 7, "bottom": 2}
sums = diepath.Solver().sums


def named_forms(items):
    return [
        items,
        pandas.Series(items),
        namedtuple("Named", items)(**items),
        pandas.DataFrame([items]).to_records(False)[0],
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
        pandas.DataFrame([[1, 1, 3, 3], [1, 1, 7, 9]], columns=list("abcd")),
        polars.DataFrame(COLUMNS),
        pyarrow.table(COLUMNS),
    ],
)
def test_a_table_is_read_by_its_columns(table):
    assert list(sums(table)) == [14, 49]


def test_a_column_of_dice_counts_and_one_of_another_rule_is_warned_of():
    table = pandas.DataFrame(COLUMNS | {"die": ["1,1,1,1,1,1", None]})
    assert sums(table).tolist() == [5, 49]
    with pytest.warns(diepath.InputWarning, match="pay"):
        sums(table.assign(pay="roll"))


@pytest.mark.parametrize(
    "table, cause",
    [
        (pandas.DataFrame(COLUMNS).rename(columns={"to_col": "x"}), "no to_col column"),
        (pandas.DataFrame(COLUMNS).rename(columns={"to_col": "to_row"}), "two to_row columns"),
        (COLUMNS | {"to_col": [3]}, "differ in length"),
        ({"a": [1], "b": [1]}, "must be from_row"),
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


def test_a_tile_is_read_by_x_and_y_and_a_mix_of_customs_is_warned_of():
    city = diepath.City("WTZ\nTT1", start={"y": 0, "x": 1})
    assert city.start == (1, 0) == city.with_options(start=city.plan().start).start
    with pytest.warns(diepath.InputWarning, match="x and y are read in that order, as row and col"):
        assert diepath.sum((1, 1), diepath.Position(2, 3)) == 12


def test_labels_that_only_come_from_sides_are_still_labels():
    banned = pandas.Series({"top": 6})
    assert diepath.sum((1, 1), (5, 5), never_top=banned) == diepath.sum((1, 1), (5, 5), never_top=6)
