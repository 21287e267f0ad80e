"""A problem, and the nodes of its solution."""

from functools import cached_property
from typing import Any

from .._typing import Self
from ..errors import InputError


class SearchProblem:
    """Override `actions`, `result` and `is_goal`, and `cost` and `heuristic` if they matter."""

    def __init__(self, initial_state: Any = None) -> None:
        self.initial_state = initial_state

    def actions(self, state: Any) -> Any:
        """The actions that are legal in a state."""
        raise NotImplementedError("a problem must define actions(state)")

    def result(self, state: Any, action: Any) -> Any:
        """The state after an action. It must not change the state that it is given."""
        raise NotImplementedError("a problem must define result(state, action)")

    def is_goal(self, state: Any) -> bool:
        """Whether the search may end in a state."""
        raise NotImplementedError("a problem must define is_goal(state)")

    def cost(self, state: Any, action: Any, state2: Any) -> float:
        """What an action costs."""
        return 1

    def heuristic(self, state: Any) -> float:
        """An estimate of the cost from a state to a goal."""
        return 0

    def value(self, state: Any) -> float:
        """How good a state is. Only SearchNodeValueOrdered asks."""
        raise NotImplementedError("a problem must define value(state) for its nodes to be ordered by value")

    def state_representation(self, state: Any) -> str:
        """How a node prints its state."""
        return str(state)

    def action_representation(self, action: Any) -> str:
        """How an action is shown."""
        return str(action)


class SearchNode:
    """A state, with the way that it was reached. Two nodes are equal if their states are."""

    def __init__(
        self,
        state: Any,
        parent: "SearchNode | None" = None,
        action: Any = None,
        cost: float = 0,
        problem: SearchProblem | None = None,
        depth: int = 0,
    ) -> None:
        self.state, self.parent, self.action, self.cost, self.depth = state, parent, action, cost, depth
        self.problem: SearchProblem | None = parent.problem if problem is None and parent else problem

    def _posed_problem(self) -> SearchProblem:
        if self.problem is None:
            raise InputError("this node belongs to no problem; give it one, or a parent that has one")
        return self.problem

    def expand(self, local_search: bool = False) -> list[Self]:
        """A node of the same class for each action. Under `local_search` they do not keep their parent."""
        problem, parent = self._posed_problem(), None if local_search else self
        children, depth = [], self.depth + 1
        for action in problem.actions(self.state):
            state = problem.result(self.state, action)
            cost = self.cost + problem.cost(self.state, action, state)
            children.append(
                type(self)(state=state, parent=parent, action=action, cost=cost, problem=problem, depth=depth)
            )
        return children

    def state_representation(self) -> str:
        """The state, as its problem shows it."""
        return getattr(self.problem, "state_representation", str)(self.state)

    def action_representation(self) -> str:
        """The action that led here, as its problem shows it."""
        return getattr(self.problem, "action_representation", str)(self.action)

    def __eq__(self, other: object) -> bool:
        return bool(self.state == other.state) if isinstance(other, SearchNode) else NotImplemented

    def __hash__(self) -> int:
        """A state that cannot be hashed still lets its node be a key."""
        try:
            return hash(self.state)
        except TypeError:
            return 0

    def _lineage(self) -> list["SearchNode"]:
        nodes = [self]
        while nodes[-1].parent is not None:
            nodes.append(nodes[-1].parent)
        return nodes[::-1]

    def path(self) -> list[tuple[Any, Any]]:
        """Each action with the state after it, beginning with None and the initial state."""
        return [(node.action, node.state) for node in self._lineage()]

    def __repr__(self) -> str:
        return f"Node <{' '.join(self.state_representation().splitlines())}>"

    def __reduce__(self) -> tuple[Any, ...]:
        """As a flat list, since pickle would recurse once for each parent."""
        return _linked, (type(self), self.problem, [(node.action, node.state, node.cost) for node in self._lineage()])


class SearchNodeCostOrdered(SearchNode):
    """The cheaper node comes first."""

    def __lt__(self, other: "SearchNodeCostOrdered") -> bool:
        return self.cost < other.cost


class SearchNodeValueOrdered(SearchNode):
    """The node whose state has the greater value comes first."""

    @cached_property
    def value(self) -> float:
        return self._posed_problem().value(self.state)

    def __lt__(self, other: "SearchNodeValueOrdered") -> bool:
        return other.value < self.value


class SearchNodeHeuristicOrdered(SearchNode):
    """The node with the smaller estimate comes first."""

    @cached_property
    def heuristic(self) -> float:
        return self._posed_problem().heuristic(self.state)

    def __lt__(self, other: "SearchNodeHeuristicOrdered") -> bool:
        return self.heuristic < other.heuristic


class SearchNodeStarOrdered(SearchNodeHeuristicOrdered):
    """The node with the smaller total of cost and estimate comes first, as in A*."""

    def __lt__(self, other: SearchNodeHeuristicOrdered) -> bool:
        return self.cost + self.heuristic < other.cost + other.heuristic


def _linked(
    kind: type[SearchNode], problem: SearchProblem | None, steps: list[tuple[Any, Any, float]]
) -> SearchNode | None:
    node = None
    for depth, (action, state, cost) in enumerate(steps):
        node = kind(state, node, action, cost, problem, depth)
    return node
