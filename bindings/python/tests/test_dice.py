"""Unknown labels, sets of dice, and a die for each row."""

import diepath
import numpy
import pandas
import pytest

FACES = ["west", "east", "top", "bottom", "south", "north"]
DRAW = numpy.random.default_rng(1)
QUERIES = DRAW.integers(-(10**9), 10**9, (40, 4))
DICE = DRAW.integers(0, 60, (40, 6))


def one_by_one(**rules):
    return [diepath.route(row[:2], row[2:], die=die, **rules).sum for row, die in zip(QUERIES, DICE)]


@pytest.mark.parametrize("rules", [{}, {"pay": "bottom", "rows_down": True}, {"monotone": True}])
def test_each_row_may_have_its_own_die(rules):
    solver, expected = diepath.Solver(**rules), one_by_one(**rules)
    by_name = pandas.DataFrame(DICE, columns=FACES)[FACES[::-1]]
    queries = pandas.DataFrame(QUERIES, columns=["from_row", "from_col", "to_row", "to_col"])
    for dice in (DICE, DICE.tolist(), by_name, dict(by_name), [",".join(map(str, die)) for die in DICE]):
        for rows in (QUERIES, QUERIES.tolist(), queries):
            assert list(solver.sums(rows, dice)) == expected
    assert list(solver.sums(by_name.join(queries))) == expected


def test_a_sum_past_64_bits_stays_exact():
    found = diepath.Solver().sums(numpy.array([[0, 0, 10**18, 0]]), dice=numpy.full((1, 6), 10**9))
    assert found.tolist() == [10**9 * (10**18 + 1)]


@pytest.mark.parametrize(
    ("dice", "says"),
    [
        (DICE[:39], "39 dice"),
        (DICE.tolist() * 2, "80 dice"),
        (DICE[:, :5], r"\(N, 6\)"),
        (-DICE, "out of range"),
        (DICE + 10**9, "limit"),
        (pandas.DataFrame(DICE, columns=list("abcdef")), "six faces"),
    ],
)
def test_dice_that_do_not_fit_are_refused(dice, says):
    with pytest.raises(diepath.InputError, match=says):
        diepath.Solver().sums(QUERIES, dice)


def test_an_expression_is_valid_python():
    found = diepath.expression((1, 1), (10**18, 40), every_die=True)
    for die in DICE.tolist():
        labels = dict(zip(FACES, die))
        by_terms = min(sum(times * labels[name] for name, times in term.coefficients.items()) for term in found.terms)
        assert eval(str(found), labels) == by_terms == diepath.route((1, 1), (10**18, 40), die=die).sum


def test_the_working_and_the_rates_have_their_types():
    working = diepath.explain_expression((1, 1), (100, 100), die=[4, 3, 1, "x", 2, 5])
    assert [term.best_for for term in working.terms] == [[0, 6], [7, 10], [11, 10**9]]
    assert working.terms[0].diagonal.coefficients == {"x": 2}
    assert diepath.rates(die="x,x,x,x,x,x").diagonal.expression == "8 * x"
    assert "labels[0]" in diepath.program("python", die="4,3,1,x,2,5")


def test_a_range_makes_a_set():
    rows = diepath.dice_sums((1, 1), (1, 3), die=[4, 3, 1, range(7, 10), 2, 5])
    assert [(row.die.bottom, row.sum) for row in rows] == [(7, 12), (8, 13), (9, 13)]
    rule = diepath.verify("top < 6", every_arrangement=True).rules[0]
    assert (rule.dice, rule.dice_holding, rule.die) == (720, 600, None)
    with pytest.raises(diepath.InputError, match="expression or dice_sums"):
        diepath.sum((1, 1), (1, 3), die="4,3,1,x,2,5")
