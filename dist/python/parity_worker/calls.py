"""Runs a batch of inputs through whatever the session has loaded."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Protocol

from .failure import Failure, locate
from .names import COMPUTED_CLASS, is_computed
from .session import Session

#: Runs the user's code, traced if the batch asks for that, and gives back its result or raises its exception.
Invoke = Callable[[Callable[[], Any]], Any]


class Subject(Protocol):
    def observe(self, values: list[Any], invoke: Invoke, request: dict[str, Any]) -> dict[str, Any]:
        """`values` are still tagged JSON. The result has `value` or `raised`, and may have `mutated`."""


def describe_exception(error: BaseException) -> dict[str, Any]:
    """An exception that is the target's behaviour. One that says nothing of its meaning is a `Failure`."""
    if isinstance(error, Failure):
        raise error
    if isinstance(error, ImportError):
        raise Failure.caused_by("failed on an import", error)
    if isinstance(error, (SystemExit, KeyboardInterrupt, MemoryError)):
        raise Failure.caused_by("ran out of memory" if isinstance(error, MemoryError) else "tried to exit", error)
    kind = type(error)
    named = {"type": COMPUTED_CLASS, "computed_type": kind.__name__} if is_computed(kind) else {"type": kind.__name__}
    return {"module": kind.__module__, **named, "message": str(error), "location": locate(error)}


def run(session: Session, request: dict[str, Any]) -> dict[str, Any]:
    # Tracing can double the cost of a call, so it stops once every line that the controller wants has been reached.
    wanted = set(request.get("trace", ()))
    reached: set[int] = set()

    def invoke(call: Callable[[], Any]) -> Any:
        if not wanted and not request.get("traceAll"):
            return call()
        session.tracer.start()
        try:
            return call()
        finally:
            reached.update(session.tracer.stop())

    observations = []
    for index, values in enumerate(session.inbox.inputs()):
        session.mark()
        try:
            if "measure" in request:
                from .meter import measure

                observation = measure(session, values, request)
            else:
                observation = session.subject.observe(values, invoke, request)
        except Exception as error:
            failure = error if isinstance(error, Failure) else Failure.caused_by("could not be observed", error)
            failure.index = index
            raise failure from None
        if reached:
            observation["reached"] = sorted(reached)
            wanted.difference_update(reached)
            reached.clear()
        observations.append(observation)
    return {"observations": observations}
