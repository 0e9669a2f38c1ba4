"""A target that is a function."""

from __future__ import annotations

import inspect
from collections.abc import Awaitable, Callable
from typing import Any

from .adapters import Adapter, choose_adapter, make_adapter
from .calls import Invoke, describe_exception
from .failure import Failure
from .loading import describe_code, importing, resolve
from .session import Session
from .source import Source
from .wire import MAX_DEPTH


async def _awaited(result: Awaitable[Any]) -> Any:
    return await result


def settle(result: Any, ancestors: tuple[int, ...] = ()) -> Any:
    """Lazy work is part of the call, so that its exceptions are the target's own."""
    kind = type(result)
    if kind.__name__ == "LazyFrame" and kind.__module__.startswith("polars"):
        return result.collect()
    # A cycle or too deep a value is the encoder's to deal with. A RecursionError here would pass for the target's.
    if kind in (list, tuple, dict) and id(result) not in ancestors and len(ancestors) < MAX_DEPTH:
        inside = (*ancestors, id(result))
        if kind is dict:
            return {key: settle(value, inside) for key, value in result.items()}
        return kind([settle(item, inside) for item in result])
    if kind.__name__ == "coroutine":
        import asyncio

        return settle(asyncio.run(_awaited(result)))
    return result


class Function:
    def __init__(self, session: Session, request: dict[str, Any], function: Any, adapter: Adapter | None) -> None:
        self.function = function
        self._session, self._spec, self._adapter = session, request, adapter
        self._canonicalizer = request.get("canonicalizer") and resolve(request["canonicalizer"])

    def bind(self, inputs: list[Any]) -> tuple[list[Any], dict[str, Any]]:
        # Arguments are decoded for each call, so that what one call does to them cannot reach the next.
        decode, binding = self._session.inbox.decode, self._spec["binding"]
        args = [decode(value) for value in self._spec["args"]]
        kwargs = {name: decode(value) for name, value in self._spec["kwargs"].items()}
        if binding["kind"] == "keyword":
            return args, {**dict(zip(binding["names"], inputs)), **kwargs}
        return [*inputs, *args], kwargs

    def check_signature(self) -> None:
        try:
            signature = inspect.signature(self.function, follow_wrapped=False)
        except (TypeError, ValueError):
            return
        args, kwargs = self.bind([None] * len(self._spec["binding"]["names"]))
        try:
            signature.bind(*args, **kwargs)
        except TypeError as error:
            raise Failure(f"cannot be called with this case's inputs and arguments: {error}.") from None

    def observe(self, values: list[Any], invoke: Invoke, request: dict[str, Any]) -> dict[str, Any]:
        inbox, outbox = self._session.inbox, self._session.outbox
        adapter = make_adapter("pandas-native") if request.get("native") else self._adapter
        inputs = [inbox.decode(value, adapter) for value in values]
        watchers = [inbox.watch(*pair, adapter) for pair in zip(values, inputs)] if self._spec["watch"] else []
        args, kwargs = self.bind(inputs)
        observation = self._outcome(invoke, lambda: settle(self.function(*args, **kwargs)))
        changed = [index for index, may_have_changed in enumerate(watchers) if may_have_changed()]
        if changed:
            before = {index: outbox.encode(inbox.decode(values[index], adapter)) for index in changed}
            observation["mutated"] = [[index, before[index], outbox.encode(inputs[index])] for index in changed]
        return observation

    def _outcome(self, invoke: Invoke, call: Callable[[], Any]) -> dict[str, Any]:
        try:
            result = invoke(call)
        except BaseException as error:
            return {"raised": describe_exception(error)}
        return {"value": self._session.outbox.encode(self._canonical(result))}

    def _canonical(self, result: Any) -> Any:
        if not self._canonicalizer:
            return result
        try:
            return settle(self._canonicalizer(result))
        except Exception as error:
            raise Failure.caused_by("failed in its canonicalizer", error) from None


def open_adapter(request: dict[str, Any], function: Any, source: Source) -> tuple[Adapter, dict[str, Any]]:
    """The adapter in which `function` is given its frames, and what the controller is told of the choice."""
    name, reason = choose_adapter(function, source) if request["adapter"] == "auto" else (request["adapter"], None)
    with importing(f"what the {name} adapter needs"):
        adapter = make_adapter(f"pandas-{request['pandas_input']}" if name == "pandas" else name)
    return adapter, {"adapter": name, "adapter_reason": reason}


def load(session: Session, request: dict[str, Any]) -> dict[str, Any]:
    function = resolve(request["target"])
    source = Source(function)
    adapter, choice = open_adapter(request, function, source)
    session.subject = subject = Function(session, request, function, adapter)
    subject.check_signature()
    return {**describe_code(session, function, request["target"], source), **choice}
