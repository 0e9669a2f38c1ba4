"""Turns the arguments of a live call into a case, by naming the functions and the frames in them."""

from __future__ import annotations

import contextlib
import contextvars
import functools
import os
import re
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from types import ModuleType
from typing import Any

from parity_worker.failure import Failure
from parity_worker.project import is_project_file
from parity_worker.session import Message
from parity_worker.wire import Outbox

from ._literals import literal

LIVE = "<live>"
SIDES = ("reference", "candidate")
#: What these hold goes to user code as it is: `1.0` stays a float and a date stays a date.
PASSED_ON = ("static_args", "static_kwargs", "reference_kwargs", "candidate_kwargs")

_lent: contextvars.ContextVar[dict[str, Any]] = contextvars.ContextVar("lent")


class _LiveModule(ModuleType):
    """The worker imports live functions from here. Each thread sees those of its own call."""

    def __getattr__(self, name: str) -> Any:
        try:
            return _lent.get()[name]
        except LookupError:
            raise AttributeError(name) from None


def _import_name(function: Any) -> tuple[str, Path | None] | None:
    """The name under which another process could replay with this function, and the folder to import it from."""
    name, path = getattr(function, "__module__", None) or "", getattr(function, "__qualname__", "")
    module = sys.modules.get(name)
    file = getattr(module, "__file__", None)
    found = functools.reduce(lambda owner, part: getattr(owner, part, None), path.split("."), module)
    if name == "__main__" or file is None or found is not function:
        return None
    if not is_project_file(file):
        return f"{name}:{path}", None
    place = Path(file).parent if Path(file).stem == "__init__" else Path(file).with_suffix("")
    parts = tuple(name.split("."))
    return (f"{name}:{path}", place.parents[len(parts) - 1]) if place.parts[-len(parts) :] == parts else None


class LiveCase:
    def __init__(self, options: dict[str, Any]) -> None:
        self._outbox = Outbox()
        self._functions: dict[str, Any] = {}
        self._fixtures: dict[str, Any] = {}
        self._attached: set[str] = set()
        self._workdirs: dict[str, str] = {}
        self._options = self._convert(options, ())
        for side, workdir in self._workdirs.items():
            self._options[side].setdefault("workdir", workdir)

    def request(self, name: str) -> Message:
        tables, blobs = self._outbox.finish()
        named = {"options": self._options, "fixtures": self._fixtures, "attached": sorted(self._attached)}
        return {"name": name, "paths": [], **named, "tables": tables}, blobs

    @contextlib.contextmanager
    def lent(self) -> Iterator[None]:
        sys.modules.setdefault(LIVE, _LiveModule(LIVE))
        token = _lent.set(self._functions)
        try:
            yield
        finally:
            _lent.reset(token)

    def _convert(self, value: Any, path: tuple[Any, ...]) -> Any:
        if hasattr(type(value), "model_dump"):
            value = value.model_dump(by_alias=True, exclude_none=True)
        if path == ("fixture",) or (path[:1] == ("input_bundle",) and path[3:] == ("fixture",)):
            return literal(value) if isinstance(value, (str, os.PathLike)) else self._hold(value)
        if callable(value):
            return self._lend(value, path)
        is_passed_on = (len(path) == 1 and path[0] in PASSED_ON) or (path[:1] == ("sequence",) and len(path) == 3)

        def convert(key: Any, item: Any) -> Any:
            return _tagged(item, path[-1]) if is_passed_on else self._convert(item, (*path, key))

        if isinstance(value, Mapping):
            return {key: convert(key, item) for key, item in value.items() if is_passed_on or item is not None}
        if isinstance(value, (list, tuple)):
            return [convert(*pair) for pair in enumerate(value)]
        plain = literal(value)
        if not isinstance(plain, (str, int, float, list, type(None))):
            raise TypeError(f"{'.'.join(map(str, path))} cannot be a {type(value).__name__}.")
        return plain

    def _hold(self, frame: Any) -> str:
        name = f"<memory {len(self._fixtures) + 1}>"
        try:
            self._fixtures[name] = self._outbox.encode(_as_frame(frame))
        except (Failure, ValueError, TypeError, OverflowError):
            # Arrow's own message would quote a cell.
            wanted = "Give a path, a frame or rows, with one type in each column."
            raise TypeError(f"A fixture cannot be this {type(frame).__name__}. {wanted}") from None
        return name

    def _lend(self, function: Any, path: tuple[Any, ...]) -> str:
        importable = _import_name(function)
        sides = [side for side in SIDES if side in path] or SIDES
        if path[0] == "generation":
            raise TypeError('A generator runs in a process of its own, so name it: "module:function".')
        self._attached.update(sides)
        if importable:
            if importable[1] and path[0] in SIDES:
                self._workdirs.setdefault(path[0], os.path.relpath(importable[1]))
            return importable[0]
        # One function has one name, so that it is known when it is given twice.
        stem = name = name_of(function)
        while self._functions.setdefault(name, function) != function:
            name = f"{stem}_{len(self._functions) + 1}" if name == stem else f"{name}_"
        return f"{LIVE}:{name}"


def _as_frame(given: Any) -> Any:
    import pyarrow

    if any(base.__name__ == "DataFrame" and base.__module__.startswith("pandas") for base in type(given).__mro__):
        # As in a file that pandas writes, NaN in a NumPy column is a missing cell.
        has_labels = any(name is not None for name in given.index.names)
        return pyarrow.Table.from_pandas(given.reset_index() if has_labels else given, preserve_index=False)
    if isinstance(given, list) and all(isinstance(row, Mapping) for row in given):
        names = dict.fromkeys(name for row in given for name in row)
        given = {name: [row.get(name) for row in given] for name in names}
    return pyarrow.table(dict(given)) if isinstance(given, Mapping) else given


def name_of(function: Any) -> str:
    name = getattr(getattr(function, "func", function), "__name__", "") if callable(function) else ""
    return re.sub(r"\W+", "", str(name), flags=re.ASCII).strip("_")[:100] or "live"


def _tagged(value: Any, key: str) -> Any:
    outbox = Outbox()
    with contextlib.suppress(Failure):
        encoded = outbox.encode(value)
        if not outbox.finish()[0] and not _holds_objects(encoded):
            return encoded
    raise TypeError(f"{key} may hold only plain values, and not this {type(value).__name__}. Pass it in a closure.")


def _holds_objects(json: Any) -> bool:
    """An object would reach the function as something else, since only its fields or its text are sent."""
    if isinstance(json, dict):
        return "type" in json or _holds_objects(json.get("v"))
    return isinstance(json, list) and any(map(_holds_objects, json))
