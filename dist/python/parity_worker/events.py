"""Applies events to one system."""

from __future__ import annotations

import inspect
import sys
from collections.abc import Callable
from typing import Any

from .building import Builder, Record, options_of
from .earlier import RESULT, Unavailable, choose
from .functions import settle
from .plain import drained
from .session import Session

ATOMS = {type(None), bool, int, float, str}


class Missing(Exception):
    """The system has no such operation."""


class EventLoop:
    """One loop serves a whole sequence, so that a system's locks, queues and tasks last from step to step."""

    def __init__(self) -> None:
        self._loop: Any = None

    def prepare(self) -> None:
        if self._loop is None and "asyncio" in sys.modules:
            self._loop = sys.modules["asyncio"].new_event_loop()
            sys.modules["asyncio"].set_event_loop(self._loop)

    def finish(self, result: Any) -> Any:
        if type(result) in ATOMS:
            return result
        if inspect.isasyncgen(result):
            result = _collected(result)
        if inspect.isawaitable(result):
            import asyncio  # noqa: F401

            self.prepare()
            result = self._loop.run_until_complete(result)
        return result

    def cancel_tasks(self) -> None:
        if self._loop is not None and (tasks := sys.modules["asyncio"].all_tasks(self._loop)):
            for task in tasks:
                task.cancel()
            self._loop.run_until_complete(sys.modules["asyncio"].wait(tasks))


async def _collected(generator: Any) -> list[Any]:
    return [item async for item in generator]


def event_from(json: Any) -> dict[str, Any]:
    return {"operation": json[0], "args": json[1:]} if type(json) is list else dict(json["v"])


def is_fault(event: dict[str, Any]) -> bool:
    return "fault" in event


class Driver:
    def __init__(self, session: Session, loop: EventLoop, apply_fault: Any, ignored: list[str]) -> None:
        self._session, self._loop, self._apply_fault, self._ignored = session, loop, apply_fault, ignored
        self._builders: dict[str, Builder] = {}
        self._plain = Builder(session)
        #: What each step of the sequence returned, for the arguments that refer to it.
        self.results: dict[int, Any] = {}

    def prepare(self, system: Any, event: dict[str, Any]) -> tuple[Callable[..., Any], list[Any], dict[str, Any]]:
        """The call that an event stands for, with arguments that nothing else holds."""
        if "fault" in event:
            parameters = self._plain.build(event.get("parameters", {}))
            fault = Record(name=event["fault"], action=event["action"], parameters=parameters)
            if self._apply_fault:
                return self._apply_fault, [system, fault], {}
            return self._method(system, "apply_fault"), [fault], {}
        name, args, kwargs = event["operation"], event["args"], event.get("kwargs")
        method = self._method(system, name)
        builder = self._builders.get(name) or self._builders.setdefault(name, Builder(self._session, method))
        if builder.takes_literals and not kwargs and ATOMS.issuperset(map(type, args)):
            return method, args, {}
        named = kwargs["v"] if kwargs else ()
        return (
            method,
            [self._argument(builder, json, place) for place, json in enumerate(args)],
            {name: self._argument(builder, json, name) for name, json in named},
        )

    def finish(self, result: Any) -> Any:
        if type(result) in ATOMS:
            return result
        result = self._loop.finish(result)
        return drained(settle(result) if type(result).__name__ == "LazyFrame" else result)

    def _method(self, system: Any, name: str) -> Any:
        method = getattr(system, name, None)
        if not callable(method):
            raise Missing
        return method

    def _argument(self, builder: Builder, json: Any, place: int | str) -> Any:
        if type(json) in ATOMS and builder.takes_literals:
            return json
        hint = builder.hint(place)
        if not isinstance(json, dict) or json.get("type") != RESULT:
            return builder.build(json, hint)
        reference = dict(json["v"])
        fallback = [builder.build(reference["otherwise"], hint)] if "otherwise" in reference else []
        result = self.results.get(reference["step"])
        if fallback and type(result) in ATOMS and type(result) is not type(fallback[0]):
            return fallback[0]
        kinds = tuple(map(type, fallback)) or tuple(kind for kind, _ in options_of(hint) if kind is not type(None))
        if not fallback and result is not None and (not kinds or isinstance(result, kinds)):
            return result
        for chosen in (*choose(reference, result, kinds, self._ignored), *fallback):
            return chosen
        raise Unavailable
