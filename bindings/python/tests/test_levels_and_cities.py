import pickle
from pathlib import Path

import diepath
import pytest


def test_a_levels_rules_are_keywords():
    level = diepath.Level("...\n...\n...", from_=(1, 1), to=[(1, 3), (3, 3)], wall=[((1, 1), (1, 2))], pay="roll")
    assert level.solve().rolls == 4 and level.with_rules(to=(2, 1)).solve().route == diepath.Route("U")
    assert level.with_rules(stop=["3,1"]).solve().rolls == 4
    assert pickle.loads(pickle.dumps(level)) == level and level.to_dict()["wall"] == ["1,1/1,2"]
    assert level.hints().states[0].cost_to_go == 4 and level.count() == len(level.routes(99))


def test_each_listed_route_has_its_own_start_pose():
    free = diepath.Level("S.\n.G", any_start=True, end={"top": 6}, pay="roll")
    optima = free.optima(99)
    starts = list(zip(optima.start_poses, map(str, optima.routes), strict=True))
    assert len(set(starts)) == free.count() == 8
    assert all(diepath.roll(moves, die=pose).end_pose.top == 6 for pose, moves in starts)
    assert "start_poses" not in diepath.Level("S.\n.G").optima(1)


def test_generated_levels_meet_their_design():
    level = diepath.generate_level((5, 5), 3, preset="abbott", unique=True, min_rolls=15)
    assert level.count() == 1 and level.solve().rolls >= 15
    lengths = [level.solve().rolls for level in diepath.generate_levels(3, "6x6", 1, preset="abbott")]
    assert len(lengths) == 3 and lengths == sorted(lengths)
    assert diepath.generate_maze((9, 9), 5, solvable=True) == diepath.generate_maze((9, 9), 5, solvable=True)


def test_files_are_read_as_the_command_reads_them(tmp_path):
    (tmp_path / "maze.txt").write_text("S.\r\n.G\r\n", encoding="utf-16")
    assert diepath.Level.read(tmp_path / "maze.txt").solve().rolls == 2
    with pytest.raises(diepath.InputError, match="no such file"):
        diepath.City.read(tmp_path)
    with pytest.raises(diepath.InputError) as caught:
        diepath.Level("S.\n.?")
    assert (caught.value.line, caught.value.column) == (2, 2)
    with pytest.warns(diepath.InputWarning, match="shorter"):
        diepath.City("WZ1\nT")


def test_plans_are_checked_in_any_form():
    city = diepath.City.read("samples/village.txt")
    plan = pickle.loads(pickle.dumps(city.plan()))
    path = [(None, 0), *((action, 0) for action in plan.actions)]
    for submitted in plan.actions, " ".join(plan.actions), path, Path("samples/plans/best.txt"):
        assert city.check(submitted).optimal
    assert city.check(["north"]).first_bad_step == 1 and "Cost 38" in plan.svg()
    assert pickle.loads(pickle.dumps(city.with_options(capacity=4, load_factor=0.5))).plan().cost == 42.5


def test_a_heuristic_in_python_guides_and_is_audited():
    city = diepath.generate_city((6, 6), 2, terrain=0.3)

    def way_home(now):
        return abs(now.position.x - city.start.x) + abs(now.position.y - city.start.y) + sum(now.pending.values())

    guided = city.plan(heuristic=way_home)
    assert guided.cost == city.plan().cost and guided.stats.visited < city.plan(algorithm="ucs").stats.visited
    assert city.audit(way_home).consistent
    failure = city.audit(lambda now: 2 * way_home(now)).overestimate
    assert failure.estimate > failure.true_cost
    for search in city.plan, city.audit:
        with pytest.raises(ZeroDivisionError):
            search(heuristic=lambda now: 1 / (1 - now.load))


def test_a_pack_rises_in_effort_and_tells_of_its_progress():
    heard = []
    pack = diepath.generate_levels(5, (6, 6), 1, preset="abbott", effort=(5, 50), progress=heard.append)
    efforts = [level.rate().effort for level in pack]
    assert efforts == sorted(efforts) and 5 <= efforts[0] and 38 <= efforts[-1] <= 50
    assert heard[0] == diepath.Progress("designing a pack", 0, 5, "levels")


def test_an_exception_from_the_listener_cancels_the_work():
    def cancel(progress):
        raise LookupError(progress.task)

    with pytest.raises(LookupError, match="ing a level"):
        diepath.generate_level((3, 3), 1, preset="abbott", min_rolls=100, progress=cancel)
    with pytest.raises(LookupError):
        diepath.generate_maze((60, 60), 1).rate(progress=cancel)


def test_a_grid_is_read_under_rules_that_are_kept_apart():
    rules = Path("samples/rules/pacman.toml")
    grid = Path("samples/rules/one-dot.lay")
    levels = [
        diepath.Level.read(grid, rules=str(rules)),
        diepath.Level(grid.read_text(), rules=rules),
        diepath.Level(grid.read_text(), rules=rules.read_text()),
    ]
    assert [pickle.loads(pickle.dumps(level)).solve().sum for level in levels] == [11] * 3
    for tile in ({0: ".", 1: "#"}, ["0=.", "1=#"]):
        assert diepath.Level("S,1,G\n0,0,0", tile=tile, pay="roll").solve().sum == 4
    assert diepath.Level("S2G", pay="roll").with_rules(tile={"2": {"slide": "onward"}}).solve().sum == 1
    with pytest.raises(diepath.InputError, match="yard.toml, line 6.*cannot have a grid"):
        diepath.Level.read(grid, rules="samples/guide/yard.toml")


def test_a_level_marks_routes_and_judges_a_heuristic():
    level = diepath.Level.read("samples/rules/corners.lay", rules="samples/rules/pacman.toml", par=17)
    assert [(unmet.name, len(unmet.evidence[0].route)) for unmet in level.solve().unmet] == [("par", 18)]
    check = level.check("UU")
    assert (check.legal, check.finished, check.optimum) == (True, False, 18) and "<svg" in check.svg()
    answer = level.solve(heuristic=lambda now: len(now.stops_left))
    assert (answer.sum, answer.optimal) == (18, False) and pickle.loads(pickle.dumps(answer)).svg()
    assert level.audit(lambda now: len(now.stops_left)).consistent
    fault = level.audit(lambda now: 2 * len(now.stops_left)).overestimate
    assert (fault.estimate, fault.true_cost, len(fault.state.stops_left)) == (2, 1, 1)
    with pytest.raises(ZeroDivisionError):
        level.audit(lambda now: 1 / 0)


def test_the_die_may_start_any_way_on_an_open_board():
    rules, ends = {"pay": "bottom", "monotone": True}, [(1, 1), (50, 50)]
    answer = diepath.route(*ends, any_start=True, **rules)
    assert answer.sum == diepath.sum(*ends, any_start=True, **rules) == 342
    assert diepath.Solver(maximize=True, **rules).sum(*ends, any_start=True) == 351
    assert diepath.check_route(*ends, answer.route, any_start=True, **rules).optimal and answer.svg()
    assert diepath.Solver(pay="roll").count((1, 1), (2, 2), any_start=True) == 48
