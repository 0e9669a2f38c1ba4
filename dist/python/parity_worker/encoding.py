"""A system's state is encoded after every step that changes it, and is mostly dicts and lists of plain values."""

from __future__ import annotations

from typing import Any

from .wire import MAX_SAFE_INTEGER, Outbox

#: Anything deeper may be a cycle, which only the outbox can encode.
MAX_DEPTH = 5


class _NotPlain(Exception):
    pass


def _plain(value: Any, depth: int, outbox: Outbox) -> Any:
    kind = type(value)
    if kind is str or kind is bool or value is None or (kind is int and -MAX_SAFE_INTEGER < value < MAX_SAFE_INTEGER):
        return value
    if kind is int or kind is float:
        return outbox.encode(value)
    if depth == 0:
        raise _NotPlain
    if kind is list:
        return [_plain(item, depth - 1, outbox) for item in value]
    if kind is not dict:
        raise _NotPlain
    fields = {}
    for key, item in value.items():
        # An object's keys are text, `$` marks a tag, and JavaScript moves keys that look like numbers to the front.
        if type(key) is not str or key == "$" or key.isdigit():
            pairs = [[_plain(key, 0, outbox), _plain(item, depth - 1, outbox)] for key, item in value.items()]
            return {"$": "map", "v": pairs}
        is_ready = type(item) is str or (type(item) is int and abs(item) < MAX_SAFE_INTEGER)
        fields[key] = item if is_ready else _plain(item, depth - 1, outbox)
    return fields


def encode_plain(value: Any, outbox: Outbox) -> Any:
    """The same value as `outbox.encode` gives, in less time and fewer bytes."""
    try:
        return _plain(value, MAX_DEPTH, outbox)
    except _NotPlain:
        return outbox.encode(value)
