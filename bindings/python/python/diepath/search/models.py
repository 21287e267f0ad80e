"""A problem, and the nodes of its solution."""

from typing import Any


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

    def state_representation(self, state: Any) -> str:
        """How a node prints its state."""
        return str(state)

    def action_representation(self, action: Any) -> str:
        """How an action is shown."""
        return str(action)


class SearchNode:
    """A state, with the way that it was reached."""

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

    def _lineage(self) -> list["SearchNode"]:
        nodes = [self]
        while nodes[-1].parent is not None:
            nodes.append(nodes[-1].parent)
        return nodes[::-1]

    def path(self) -> list[tuple[Any, Any]]:
        """Each action with the state after it, beginning with None and the initial state."""
        return [(node.action, node.state) for node in self._lineage()]

    def __repr__(self) -> str:
        text = getattr(self.problem, "state_representation", str)(self.state)
        return f"Node <{' '.join(text.splitlines())}>"

    def __reduce__(self) -> tuple[Any, ...]:
        """As a flat list, since pickle would recurse once for each parent."""
        return _linked, (self.problem, [(node.action, node.state, node.cost) for node in self._lineage()])


def _linked(problem: SearchProblem | None, steps: list[tuple[Any, Any, float]]) -> SearchNode | None:
    node = None
    for depth, (action, state, cost) in enumerate(steps):
        node = SearchNode(state, node, action, cost, problem, depth)
    return node
