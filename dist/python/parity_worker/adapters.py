"""Which library a target wants its frames in."""

from __future__ import annotations

import contextlib
import functools
import inspect
import re
from collections.abc import Callable, Iterable
from types import ModuleType
from typing import TYPE_CHECKING, Any, Protocol

from .failure import Failure
from .source import Source

if TYPE_CHECKING:
    from .tables import InputTable

LIBRARIES = {"pandas": "pandas", "polars": "polars", "pyarrow": "arrow"}
ALIASES = {"pd": "pandas", "pl": "polars", "pa": "pyarrow"}


class Adapter(Protocol):
    def convert(self, table: InputTable, start: int, rows: int) -> Any: ...

    def watch(self, frame: Any) -> Callable[[], bool]:
        """A quick test of whether the frame may have changed since now. The controller decides whether it did."""


class ArrowAdapter:
    def convert(self, table: InputTable, start: int, rows: int) -> Any:
        return table.window(start, rows)

    def watch(self, frame: Any) -> Callable[[], bool]:
        return lambda: False


@functools.cache
def make_adapter(name: str) -> Adapter:
    import pyarrow  # noqa: F401  Every adapter needs it, and its absence is best reported at load.

    if name == "arrow":
        return ArrowAdapter()
    if name.startswith("polars"):
        from .polars_frames import PolarsAdapter

        return PolarsAdapter(lazy=name == "polars-lazy")
    if name.startswith("pandas"):
        from .pandas_frames import ArrowBackedAdapter, NativeAdapter

        return NativeAdapter() if name == "pandas-native" else ArrowBackedAdapter()
    raise Failure(f'asks for the "{name}" adapter, but a Python target takes pandas, polars or arrow.')


def _adapters_among(module_names: Iterable[str]) -> set[str]:
    found = {LIBRARIES[top] for name in module_names if (top := name.partition(".")[0]) in LIBRARIES}
    return found - {"arrow"} or found


def _origins(values: Iterable[Any]) -> list[str]:
    owners = (value if inspect.isclass(value) or inspect.isroutine(value) else type(value) for value in values)
    modules = [value.__name__ for value in values if type(value) is ModuleType]
    return [*modules, *(str(getattr(owner, "__module__", "")) for owner in owners)]


def choose_adapter(function: Any, source: Source) -> tuple[str, str]:
    """The adapter for `adapter = "auto"`, and why."""
    annotations: list[str] = []
    with contextlib.suppress(TypeError, ValueError):
        annotations = [str(parameter.annotation) for parameter in inspect.signature(function).parameters.values()]
    words = re.findall(r"\w+", " ".join(annotations))
    module_globals = [value for reached in source.functions[:1] for value in reached.__globals__.values()]
    evidence = {
        "its annotations": _adapters_among(ALIASES.get(word, word) for word in words),
        "the libraries that it uses": _adapters_among([*source.names, *_origins(source.values)]),
        "its module's imports": _adapters_among(_origins(module_globals)),
    }
    for reason, adapters in evidence.items():
        if len(adapters) == 1:
            return "polars-lazy" if "LazyFrame" in words else adapters.pop(), f"from {reason}"
        if adapters:
            raise Failure('uses both pandas and Polars, so `adapter = "auto"` cannot choose. Set `adapter`.')
    return "pandas", "the default, since its code names no library"
