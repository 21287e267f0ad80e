"""diepath.search beside SimpleAI, and each deliberate difference."""

import math
import pickle
import random

import diepath
import pytest
import simpleai.search
import simpleai.search.viewers
from diepath import search


def grid(base, seed, side=6):
    """The same problem on either package's base class."""
    draw = random.Random(seed)
    weights = {(x, y): draw.uniform(1, 9) for x in range(side) for y in range(side) if draw.random() < 0.8}

    class Grid(base):
        def actions(self, state):
            return [step for step in [(1, 0), (0, 1), (-1, 0), (0, -1)] if self.result(state, step) in weights]

        def result(self, state, action):
            return state[0] + action[0], state[1] + action[1]

        def cost(self, state, action, state2):
            return weights[state2]

        def is_goal(self, state):
            return state == (side - 1, side - 1)

        def heuristic(self, state):
            return math.dist(state, (side - 1, side - 1))

    return Grid((0, 0))


class Graph(search.SearchProblem):
    """From "s" to "g"."""

    def __init__(self, edges, **estimates):
        super().__init__("s")
        self.edges, self.estimates = edges, estimates

    def actions(self, state):
        return (edge for edge in self.edges if edge[0] == state[0])

    def result(self, state, action):
        return action[1]

    def cost(self, state, action, state2):
        return self.edges[action]

    def is_goal(self, state):
        return state[0] == "g"

    def heuristic(self, state):
        return self.estimates.get(state[0], 0)


@pytest.mark.parametrize("seed", range(25))
def test_beside_simpleai(seed):
    ours, theirs = grid(search.SearchProblem, seed), grid(simpleai.search.SearchProblem, seed)
    for name in "breadth_first", "depth_first":
        viewers = search.BaseViewer(), simpleai.search.viewers.BaseViewer(), simpleai.search.viewers.BaseViewer()
        expected = getattr(simpleai.search, name)(theirs, True, viewers[2])
        for problem, viewer in zip((ours, theirs), viewers):
            node = getattr(search, name)(problem, graph_search=True, viewer=viewer)
            assert repr(node) == repr(expected) and viewer.stats == viewers[2].stats
            assert not node or (node.path(), node.cost, node.depth) == (expected.path(), expected.cost, expected.depth)

    cheapest, shortest = simpleai.search.uniform_cost(theirs, True), simpleai.search.breadth_first(theirs, True)
    found = [
        search.astar(ours),
        search.uniform_cost(ours),
        search.iterative_limited_depth_first(ours),
        search.greedy(ours),
    ]
    if cheapest is None:
        assert found == [None] * 4
        return
    assert found[0].cost == found[1].cost <= cheapest.cost and found[0].cost == pytest.approx(cheapest_cost(ours))
    assert found[2].depth == shortest.depth == search.limited_depth_first(ours, shortest.depth).depth
    assert search.limited_depth_first(ours, shortest.depth - 1) is None and ours.is_goal(found[3].state)
    assert search.audit(ours).consistent


def cheapest_cost(problem):
    costs = {problem.initial_state: 0}
    for _ in range(36):
        for state, cost in list(costs.items()):
            for action in problem.actions(state):
                after = problem.result(state, action)
                costs[after] = min(costs.get(after, math.inf), cost + problem.cost(state, action, after))
    return min(cost for state, cost in costs.items() if problem.is_goal(state))


def test_an_inconsistent_heuristic_is_found_out_and_does_no_harm():
    problem = Graph({"sa": 1, "sb": 3, "ab": 1, "bg": 3}, a=4)
    assert search.astar(problem, graph_search=True).cost == 5
    verdict = search.audit(problem)
    assert verdict.admissible and verdict.inconsistency == ("a", ["sa"], 4, "ab", 1, 0)
    assert search.audit(Graph(problem.edges, s=9, b=3.5)).overestimate == ("b", ["sb"], 3.5, 3)


def test_costs_and_estimates_at_the_extremes():
    assert search.uniform_cost(Graph({"sg": 2**55 + 1, "sa": 2**55, "ag": 0})).cost == 2**55
    assert search.astar(Graph({"sg": math.inf, "sa": 0.1, "ag": 0.2}, a=math.inf)).depth == 2
    assert (
        search.greedy(Graph({"sa": 1, "sb": 1, "sc": 1, "ag": 1, "bg": 1, "cg": 1}, a=-1, b=-2, g=-9)).parent.state
        == "b"
    )
    assert search.breadth_first(Graph({"sg": -1})).cost == -1
    for cost in -1, math.nan, 2**80, 1e-30:
        with pytest.raises(ValueError):
            search.uniform_cost(Graph({"sg": cost}))


def test_states_need_hashes_only_for_a_graph_search():
    problem = Graph({"sa": 1, "ag": 1})
    problem.result = lambda state, action: [action[1]]
    assert search.astar(problem).state == ["g"]
    with pytest.raises(TypeError, match="unhashable"):
        search.astar(problem, graph_search=True)


@pytest.mark.parametrize("method", ["actions", "result", "cost", "is_goal", "heuristic"])
@pytest.mark.parametrize("run", [search.astar, search.audit])
def test_an_exception_reaches_the_caller(method, run):
    problem = Graph({"sa": 1, "ag": 1})
    own = getattr(problem, method)
    setattr(problem, method, lambda state, *rest: own(state, *rest) if state == "s" else {}[method])
    with pytest.raises(KeyError, match=method):
        run(problem)


class Line(search.SearchProblem):
    def actions(self, state):
        return [random.choice([1, 2])]

    def result(self, state, action):
        return state + action

    def is_goal(self, state):
        return state > 50_000


def test_a_long_path_with_answers_that_change():
    node = search.depth_first(Line(0))
    assert pickle.loads(pickle.dumps(node)).path() == node.path() and node.depth > 25_000
    with pytest.raises(diepath.Unfinished, match="state limit"):
        search.depth_first(Line(0), max_states=10)


def test_the_console_viewer_prints_each_state_taken(capsys):
    search.breadth_first(Graph({"sg": 1}), viewer=search.viewers.ConsoleViewer(interactive=False))
    assert "chosen_node Node <s> False\nchosen_node Node <g> True" in capsys.readouterr().out
