"""Every way that a call can end without an answer."""

import json
from typing import Any


class Error(Exception):
    """The base of the package's exceptions. It prints as the command's message."""

    def __init__(self, message: str, details: str = "{}") -> None:
        super().__init__(message)
        self._details = details

    def to_dict(self) -> dict[str, Any]:
        """The keys that the command's --json prints."""
        details: dict[str, Any] = json.loads(self._details)
        return details


class InputError(Error, ValueError):
    """Input that is malformed, impossible or past a limit."""

    @property
    def setting(self) -> str | None:
        """The rule or option that is wrong, or that would mend the fault, as its flag is spelled."""
        return self.to_dict().get("setting")

    @property
    def line(self) -> int | None:
        """The line of the fault in a text, counted from 1."""
        return self.to_dict().get("line")

    @property
    def column(self) -> int | None:
        """The column of the fault, counted from 1."""
        return self.to_dict().get("column")


class NoRoute(Error):
    """It is certain that there is no route or plan."""


class Unfinished(Error):
    """The work met a limit before it had an answer."""

    @property
    def lower_bound(self) -> float | None:
        """The optimum is at least this."""
        return self.to_dict().get("lower_bound")

    @property
    def upper_bound(self) -> float | None:
        """The optimum is at most this."""
        return self.to_dict().get("upper_bound")


class InputWarning(UserWarning):
    """A text could have been read in more than one way, or is odd."""
