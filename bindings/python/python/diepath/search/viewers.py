"""Watching a search."""

from typing import Any, Protocol


class Viewer(Protocol):
    """Anything that can be told of events. SimpleAI's BaseViewer is one."""

    def event(self, name: str, *params: Any) -> None: ...


class BaseViewer:
    """Collects a search's counters in `stats`. Override `event` to see each state as it is taken."""

    def __init__(self) -> None:
        self.stats: dict[str, int] = {"max_fringe_size": 0, "visited_nodes": 0, "iterations": 0}

    def event(self, name: str, *params: Any) -> None:
        """Told of `started`, of `chosen_node` with a node and whether it is a goal, and of `finished`
        with an empty list, the solution and a remark."""


class ConsoleViewer(BaseViewer):
    """Prints each event. It never waits for a key, so `interactive` changes nothing."""

    def __init__(self, interactive: bool = True) -> None:
        super().__init__()

    def event(self, name: str, *params: Any) -> None:
        print(name, *params)


class WebViewer(BaseViewer):
    """There is no web viewer. The name is here because programs often import it and never use it."""

    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        raise NotImplementedError("diepath.search has no web viewer; use BaseViewer or ConsoleViewer")
