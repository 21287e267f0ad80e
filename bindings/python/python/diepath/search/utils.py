"""Fringes, for a search that is written by hand. Each has `append`, `extend`, `pop` and `sorted`."""

from bisect import insort
from collections import deque
from collections.abc import Iterable
from typing import Any, Generic, Protocol, TypeVar


class _Ordered(Protocol):
    def __lt__(self, other: Any, /) -> bool: ...


_T = TypeVar("_T")
_Item = TypeVar("_Item", bound=_Ordered)


class LifoList(deque[_T]):
    """A stack: `pop` gives the newest item."""

    def sorted(self) -> list[_T]:
        """The items, in the order that `pop` would give them."""
        return list(reversed(self))


class FifoList(deque[_T]):
    """A queue: `pop` gives the oldest item."""

    def pop(self) -> _T:  # type: ignore[override]
        return self.popleft()

    def sorted(self) -> list[_T]:
        """The items, in the order that `pop` would give them."""
        return list(self)


class BoundedPriorityQueue(Generic[_Item]):
    """`pop` gives the least item, and of equal ones the oldest. Past a `limit`, the greatest is dropped."""

    def __init__(self, limit: int | None = None) -> None:
        self.limit = limit
        # The least first.
        self.queue: list[_Item] = []

    def append(self, item: _Item) -> None:
        insort(self.queue, item)
        if self.limit:
            del self.queue[self.limit :]

    def extend(self, items: Iterable[_Item]) -> None:
        for item in items:
            self.append(item)

    def pop(self) -> _Item:
        return self.queue.pop(0)

    def remove(self, item: _Item) -> None:
        self.queue.remove(item)

    def clear(self) -> None:
        self.queue.clear()

    def sorted(self) -> list[_Item]:
        """The items, in the order that `pop` would give them."""
        return list(self.queue)

    def __getitem__(self, place: int) -> _Item:
        return self.queue[place]

    def __len__(self) -> int:
        return len(self.queue)
