"""What all results share.

A result's class declares each of its keys with a type. The library's JSON is kept as it is, and a value is
turned into its declared type when it is read.
"""

import html
import json
import reprlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from types import NoneType, UnionType
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, TypeVar, Union, get_args, get_origin, get_type_hints

from .. import _native
from ..errors import InputError
from ..values import Cell, Die, Route

_T = TypeVar("_T")
Sometimes = Annotated[_T, "This key is left out where it does not apply. Test for it with `in`, or use `get`."]

_brief = reprlib.Repr()
_brief.maxother = _brief.maxstring = 80


@cache
def declared_types(kind: "type[Record]") -> dict[str, Any]:
    return {key: declared for key, declared in get_type_hints(kind).items() if not key.startswith("_")}


def _as_declared(declared: Any, plain: Any) -> Any:
    if plain is None:
        return None
    if get_origin(declared) in (Union, UnionType):
        declared = next(choice for choice in get_args(declared) if choice is not NoneType)
    if isinstance(plain, list):
        (item_type,) = get_args(declared) or [Any]
        return [_as_declared(item_type, item) for item in plain]
    if declared is Route:
        return Route(plain)
    if declared is Cell:
        return Cell(plain["row"], plain["col"])
    if declared is Die:
        return Die(**plain)
    if isinstance(plain, dict):
        return Record(plain) if declared is Any else declared(plain)
    return plain


class Record(Mapping[str, Any]):
    """Named values. Each is both an attribute and an item of a read-only mapping."""

    _shown: ClassVar[tuple[str, ...]] = ()

    def __init__(self, plain: dict[str, Any]) -> None:
        self._plain = plain

    def to_dict(self) -> dict[str, Any]:
        """What the command's --json prints, as plain values."""
        copy: dict[str, Any] = json.loads(json.dumps(self._plain))
        return copy

    def __getitem__(self, key: str) -> Any:
        return _as_declared(declared_types(type(self)).get(key, Any), self._plain[key])

    def __contains__(self, key: object) -> bool:
        return key in self._plain

    def __iter__(self) -> Iterator[str]:
        return iter(self._plain)

    def __len__(self) -> int:
        return len(self._plain)

    # A type checker that saw this would let any misspelt attribute pass.
    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any:
            if name.startswith("_") or name not in self._plain:
                raise AttributeError(f"this {type(self).__name__} has no {name!r}", name=name, obj=self)
            return self.__dict__.setdefault(name, self[name])

    def __dir__(self) -> Iterable[str]:
        return {*super().__dir__(), *self._plain}

    def __eq__(self, other: object) -> bool:
        return self._plain == other._plain if isinstance(other, Record) else super().__eq__(other)

    def _briefly(self) -> dict[str, str]:
        return {key: _brief.repr(self[key]) for key in self._shown or self._plain}

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{key}={text}' for key, text in self._briefly().items())})"

    def _repr_html_(self) -> str | None:
        rows = (map(html.escape, item) for item in self._briefly().items())
        return f"<table>{''.join(f'<tr><th>{key}</th><td>{text}</td></tr>' for key, text in rows)}</table>"


class Result(Record):
    """What a call returns. It prints as the command's report, where that has one."""

    def __init__(self, outcome: _native.Outcome) -> None:
        super().__init__(json.loads(outcome.json))
        self._text = outcome.text

    def __str__(self) -> str:
        return repr(self) if self._text is None else self._text.rstrip("\n")

    def _repr_html_(self) -> str | None:
        return super()._repr_html_() if self._text is None else f"<pre>{html.escape(str(self))}</pre>"


class Drawable(Result):
    """A result with a picture, which a notebook shows."""

    def __init__(self, again: Callable[[], _native.Outcome], outcome: _native.Outcome | None = None) -> None:
        """An outcome cannot be pickled, so `again` makes another for a copy that is to be drawn."""
        self._again = again
        self._outcome: _native.Outcome | None = outcome or again()
        super().__init__(self._outcome)

    def __getstate__(self) -> dict[str, Any]:
        return {"_plain": self._plain, "_text": self._text, "_again": self._again, "_outcome": None}

    def _picture(self, as_replay: bool) -> str:
        self._outcome = self._outcome or self._again()
        return self._outcome.picture(as_replay) or ""

    def svg(self) -> str:
        """A drawing, as the text of an SVG file."""
        return self._picture(as_replay=False)

    def _repr_svg_(self) -> str | None:
        try:
            return self.svg()
        except InputError:
            return None

    def _repr_html_(self) -> str | None:
        """A notebook would show this in place of the picture."""
        return None if self._repr_svg_() else super()._repr_html_()


class Playable(Drawable):
    """A result that can also be watched."""

    def html(self) -> str:
        """A replay, as the text of a page that uses no network."""
        return self._picture(as_replay=True)
