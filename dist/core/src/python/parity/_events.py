"""The events of a sequence, and the values in the result of `diff`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Union


@dataclass(frozen=True)
class Operation:
    """A call of one of the system's methods. Each side gets its own copy of the arguments."""

    name: str
    args: Sequence[Any] = ()
    kwargs: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class FaultEvent:
    """Given to `apply_fault`. Operations after "deactivate", "recover", "restart" or "clear" count as recovery."""

    name: str
    action: str = "activate"
    parameters: Mapping[str, Any] = field(default_factory=dict)


Event = Union[Operation, FaultEvent]


def event_table(event: Event | Mapping[str, Any]) -> Mapping[str, Any]:
    if isinstance(event, Operation):
        return {"operation": event.name, "args": list(event.args), "kwargs": event.kwargs}
    if isinstance(event, FaultEvent):
        return {"fault": event.name, "action": event.action, "parameters": event.parameters}
    return event


def with_values(result: Any) -> Any:
    """Decodes each `{"value": …}` that the engine marked, and gives events their classes."""
    from parity_worker.wire import Inbox

    class Values(Inbox):
        def decode(self, json: Any, adapter: Any = None) -> Any:
            # An object that was known by its text is given as that, and a frame as its rows.
            is_wrapped = isinstance(json, dict) and json.get("$") in ("opaque", "frame")
            return super().decode(json["v"] if is_wrapped else json)

    def convert(part: Any) -> Any:
        if isinstance(part, list):
            return [convert(item) for item in part]
        if not isinstance(part, dict):
            return part
        if part.get("$") == "value":
            return Values([], []).decode(part["v"])
        table = {key: convert(item) for key, item in part.items()}
        if isinstance(part.get("operation"), str):
            return Operation(table["operation"], tuple(table["args"]), table["kwargs"])
        if isinstance(part.get("fault"), str):
            return FaultEvent(table["fault"], table["action"], table["parameters"])
        return table

    return {**result, **{key: convert(result[key]) for key in ("sequence", "steps", "mismatches", "fault_schedule")}}
