"""From Python's values to the text and plain numbers that the library takes."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple, SupportsIndex, TypeAlias

from .errors import InputError

CellLike: TypeAlias = Sequence[SupportsIndex] | str
SizeLike: TypeAlias = Sequence[SupportsIndex] | str

Stated: TypeAlias = list[tuple[str, str]]

MOST_LISTED = 1000


class Limits(NamedTuple):
    max_states: int | None = None
    timeout: float | None = None
    max_memory: int | None = None


class Search(NamedTuple):
    algorithm: str | None = None
    heuristic: str | None = None
    depth: int | None = None


def text_of(value: Any, separator: str = ",") -> str:
    """A value as its flag would be written."""
    if isinstance(value, str):
        return value
    if isinstance(value, Mapping):
        return ",".join(f"{face}={text_of(label)}" for face, label in value.items())
    if isinstance(value, Iterable):
        return separator.join(text_of(item) for item in value)
    return str(value).lower()


def size_text(size: SizeLike) -> str:
    return text_of(size, "x")


def flag_name(keyword: str) -> str:
    """`from` is a word of Python's own, so it is written `from_`."""
    return keyword.rstrip("_").replace("_", "-")


def rule_text(name: str, value: Any) -> str:
    if name in ("rows", "cols") and isinstance(value, range):
        if value.step != 1:
            raise InputError(f"{name}: a range must have a step of 1")
        return f"{value.start}..{value.stop - 1}"
    if isinstance(value, range) and value[MOST_LISTED:]:
        raise InputError(f"{name}: this range is too long to be a list of labels")
    return text_of(value, {"board": "x", "size": "x", "rows": "..", "cols": ".."}.get(name, ","))


def stated(keywords: Mapping[str, Any]) -> Stated:
    """Each option's name and text, as the library's requests take them. None states nothing."""
    named = ((flag_name(keyword), value) for keyword, value in keywords.items() if value is not None)
    return [(name, rule_text(name, value)) for name, value in named]


def within(limits: Mapping[str, Any], **options: Any) -> Stated:
    """These options, and the limits. Any other keyword among those is a TypeError."""
    return stated(options | Limits(**limits)._asdict())
