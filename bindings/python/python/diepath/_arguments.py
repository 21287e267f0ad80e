"""From Python's values to the text that the library's requests take."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

from ._names import X_AND_Y, by_side, in_order, names_of
from .errors import InputError
from .keywords import DieLike, Limits, SizeLike

Stated: TypeAlias = list[tuple[str, str]]

MOST_LISTED = 1000
# Python may refuse to print a number with many more.
_MOST_BITS = 2000


def text_of(value: Any, separator: str = ",") -> str:
    """A value as its flag would be written."""
    if isinstance(value, str):
        return value.encode(errors="backslashreplace").decode()
    if isinstance(value, int) and value.bit_length() > _MOST_BITS:
        raise InputError(f"a number of {value.bit_length()} bits is out of range")
    if isinstance(value, Mapping):
        return ",".join(f"{side}={text_of(label)}" for side, label in value.items())
    if isinstance(value, Iterable) and getattr(value, "ndim", None) != 0:
        return separator.join(text_of(item) for item in value)
    return str(value).lower()


def size_text(size: SizeLike) -> str:
    return text_of(in_order(size), "x")


def die_text(die: DieLike) -> str:
    return text_of(by_side(die))


def _flag_name(keyword: str) -> str:
    """`from` is a word of Python's own, so it is written `from_`."""
    return keyword.rstrip("_").replace("_", "-")


def _span_text(name: str, span: Any) -> str:
    if not isinstance(span, range):
        return text_of(span, "..")
    if span.step != 1:
        raise InputError(f"{name}: a range must have a step of 1")
    return f"{span.start}..{span.stop - 1}"


def _item_text(name: str, value: Any) -> str:
    if name in ("rows", "cols", "effort"):
        return _span_text(name, value)
    if isinstance(value, range) and value[MOST_LISTED:]:
        raise InputError(f"{name}: this range is too long to be a list of labels")
    match name:
        case "die" | "end" | "finish":
            return die_text(value)
        case "board" | "size":
            return size_text(value)
        case "from" | "to" | "stop" | "along":
            return text_of(in_order(value))
        case "start":
            return text_of(in_order(value, X_AND_Y))
        case "wall" if isinstance(value, Iterable) and not isinstance(value, str):
            return text_of(map(in_order, value), "/")
    return text_of(value)


def _items(name: str, value: Any) -> list[Any]:
    """Some options take one item or a list of them. An empty text stands for an empty list."""
    is_one = isinstance(value, str) or not isinstance(value, Iterable) or names_of(value)
    if is_one or name not in ("to", "stop", "wall", "finish"):
        return [value]
    items = list(value)
    is_one_cell = items and not isinstance(items[0], Iterable) and not names_of(items[0])
    return [items] if is_one_cell else items or [""]


def stated(keywords: Mapping[str, Any]) -> Stated:
    """Each option's name and text. None states nothing."""
    named = ((_flag_name(keyword), value) for keyword, value in keywords.items() if value is not None)
    return [(name, _item_text(name, item)) for name, value in named for item in _items(name, value)]


def check_keywords(keywords: Mapping[str, Any], declared: type) -> None:
    """Fails as a plain signature would, for a keyword that the TypedDict `declared` lacks."""
    for unknown in keywords.keys() - declared.__annotations__:
        raise TypeError(f"unexpected keyword argument {unknown!r}")


def within(limits: Limits, **options: Any) -> Stated:
    """These options, and the limits."""
    check_keywords(limits, Limits)
    return stated({**options, **limits})
