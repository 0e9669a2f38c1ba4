"""An argument that stands for an earlier step's result. Each side looks it up among its own results."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from .public import visible_fields
from .wire import MAX_SAFE_INTEGER

#: The record type that marks such an argument.
RESULT = "<result>"
MAX_DEPTH = 3


class Unavailable(Exception):
    """Only an earlier result could be this argument, and there is none."""


def _parts(value: Any, ignored: Collection[str], label: str = "", depth: int = 0) -> Iterator[tuple[str, Any]]:
    yield label, value
    if depth == MAX_DEPTH or isinstance(value, (str, bytes, int, float)):
        return
    if isinstance(value, (list, tuple, set, frozenset)):
        for item in value:
            yield from _parts(item, ignored, label, depth + 1)
        return
    for key, item in (value if isinstance(value, Mapping) else visible_fields(value) or {}).items():
        if key not in ignored:
            yield from _parts(item, ignored, str(key), depth + 1)


def choose(reference: dict[str, Any], result: Any, kinds: tuple[type, ...], ignored: Collection[str]) -> list[Any]:
    """The part of `result` that the reference picks, if any is of one of these types and within its bounds."""
    low, high = reference.get("minimum", -MAX_SAFE_INTEGER), reference.get("maximum", MAX_SAFE_INTEGER)
    parts = [
        (label, part)
        for label, part in _parts(result, ignored)
        if type(part) in kinds and (type(part) is not int or low <= part <= high)
    ]
    # The order of a dict, a set or a normalized list may differ between sides that agree.
    parts.sort(key=lambda found: (found[0], found[1] if type(found[1]) in (int, str) else 0))
    return [parts[reference["pick"] % len(parts)][1]] if parts else []
