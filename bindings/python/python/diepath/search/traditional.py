"""The seven algorithms. Each returns the goal's node, or None, and takes the limits `max_states`, `timeout`
and `max_memory`."""

from typing import Any

from .. import _native
from .._arguments import Stated, within
from .._typing import Unpack
from ..keywords import Limits
from .models import SearchNode, SearchProblem
from .viewers import Viewer


def _solution(problem: SearchProblem, path: list[tuple[Any, Any]]) -> SearchNode:
    node = SearchNode(problem.initial_state, problem=problem)
    for action, state in path:
        cost = node.cost + problem.cost(node.state, action, state)
        node = SearchNode(state, node, action, cost, problem, node.depth + 1)
    return node


def _run(
    problem: SearchProblem, algorithm: str, graph_search: bool, viewer: Viewer | None, limits: Stated
) -> SearchNode | None:
    if viewer is None:
        path, _, _ = _native.search(problem, algorithm, bool(graph_search), None, limits)
        return None if path is None else _solution(problem, path)

    def on_visit(state: Any, is_goal: bool) -> None:
        viewer.event("chosen_node", SearchNode(state, problem=problem), is_goal)

    stats: dict[str, int] = getattr(viewer, "stats", {})
    before = dict(stats)
    viewer.event("started")
    path, visited, max_fringe = _native.search(problem, algorithm, bool(graph_search), on_visit, limits)
    stats["max_fringe_size"] = max(before.get("max_fringe_size", 0), max_fringe)
    for name in ("visited_nodes", "iterations"):
        stats[name] = before.get(name, 0) + visited
    node = None if path is None else _solution(problem, path)
    viewer.event("finished", [], node, "goal found" if node else "goal not found")
    return node


def breadth_first(
    problem: SearchProblem, graph_search: bool = False, viewer: Viewer | None = None, **limits: Unpack[Limits]
) -> SearchNode | None:
    """Finds a path with the fewest actions."""
    return _run(problem, "bfs", graph_search, viewer, within(limits))


def depth_first(
    problem: SearchProblem, graph_search: bool = False, viewer: Viewer | None = None, **limits: Unpack[Limits]
) -> SearchNode | None:
    """Follows the newest state first."""
    return _run(problem, "dfs", graph_search, viewer, within(limits))


def limited_depth_first(
    problem: SearchProblem,
    depth_limit: int,
    graph_search: bool = False,
    viewer: Viewer | None = None,
    **limits: Unpack[Limits],
) -> SearchNode | None:
    """Finds a path whenever one has at most `depth_limit` actions."""
    return _run(problem, f"dls:{depth_limit}", graph_search, viewer, within(limits))


def iterative_limited_depth_first(
    problem: SearchProblem, graph_search: bool = False, viewer: Viewer | None = None, **limits: Unpack[Limits]
) -> SearchNode | None:
    """Searches one action deeper each round, and so finds a path with the fewest."""
    return _run(problem, "ids", graph_search, viewer, within(limits))


def uniform_cost(
    problem: SearchProblem, graph_search: bool = False, viewer: Viewer | None = None, **limits: Unpack[Limits]
) -> SearchNode | None:
    """Finds a cheapest path."""
    return _run(problem, "ucs", graph_search, viewer, within(limits))


def greedy(
    problem: SearchProblem, graph_search: bool = False, viewer: Viewer | None = None, **limits: Unpack[Limits]
) -> SearchNode | None:
    """Follows the smallest estimate first."""
    return _run(problem, "greedy", graph_search, viewer, within(limits))


def astar(
    problem: SearchProblem, graph_search: bool = False, viewer: Viewer | None = None, **limits: Unpack[Limits]
) -> SearchNode | None:
    """Finds a cheapest path if the heuristic never overestimates."""
    return _run(problem, "astar", graph_search, viewer, within(limits))
