"""A function of plain arguments. Its one input maps each argument's name to its value."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from typing import Any

from .building import Builder
from .calls import Invoke, describe_exception
from .failure import Failure
from .functions import Function, settle
from .hints import describe_callable
from .loading import describe_code, resolve
from .public import visible_fields
from .repetition import limits_of
from .session import Session
from .source import Source

MAX_YIELDED = 100_000


def drained(result: Any) -> Any:
    """What an iterator yields is part of the call."""
    if not isinstance(result, Iterator) or hasattr(result, "read"):
        return result
    items = list(itertools.islice(result, MAX_YIELDED + 1))
    if len(items) > MAX_YIELDED:
        raise Failure(f"returned an iterator of more than {MAX_YIELDED:,} items.")
    return items


class PlainFunction(Function):
    def __init__(self, session: Session, request: dict[str, Any], function: Any) -> None:
        super().__init__(session, request, function, None)
        self._builder = Builder(session, function)

    def _arguments(self, entries: list[Any]) -> dict[str, Any]:
        """A name that ends in `=` is passed as a keyword."""
        build, hint = self._builder.build, self._builder.hint
        return {
            name: build(json, hint(name[:-1] if name.endswith("=") else index))
            for index, (name, json) in enumerate(entries)
        }

    def _split(self, arguments: dict[str, Any]) -> tuple[list[Any], dict[str, Any]]:
        args, kwargs = self.bind([value for name, value in arguments.items() if not name.endswith("=")])
        return args, {**{name[:-1]: value for name, value in arguments.items() if name.endswith("=")}, **kwargs}

    def observe(self, values: list[Any], invoke: Invoke, request: dict[str, Any]) -> dict[str, Any]:
        entries, outbox = values[0]["v"], self._session.outbox
        outbox.fields_of = visible_fields
        try:
            arguments = self._arguments(entries)
        except Exception as error:
            return {"raised": describe_exception(error)}  # A record's constructor refused its fields.
        args, kwargs = self._split(arguments)
        is_watched = self._spec["watch"] and any(isinstance(json, (list, dict)) for _, json in entries)
        watched = {name: value for name, value in arguments.items() if not isinstance(value, Iterator)}
        before = outbox.encode(watched) if is_watched else None
        observation = self._outcome(invoke, lambda: drained(settle(self.function(*args, **kwargs))))
        if is_watched and (after := outbox.encode(watched)) != before:
            observation["mutated"] = [[0, before, after]]
        return observation


def load(session: Session, request: dict[str, Any]) -> dict[str, Any]:
    function = resolve(request["target"])
    source = Source(function)
    session.subject = PlainFunction(session, request, function)
    name = request["target"].rpartition(":")[2]
    callables = [describe_callable(name, function, limits_of(source))]
    return {**describe_code(session, function, request["target"], source), "callables": callables}
