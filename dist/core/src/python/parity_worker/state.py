"""What one mutant could leave behind for the next in a warm worker."""

from __future__ import annotations

import builtins
import decimal
import gc
import os
import sys
import threading
import warnings
from types import FunctionType, ModuleType
from typing import Any

from .project import is_project_file

MAX_OBJECTS = 200_000
_ATOMS = (str, bytes, int, float, bool, type(None))
_MACHINERY = ("__builtins__", "__loader__", "__spec__")

_LIBRARY_SETTINGS: dict[str, Any] = {
    "pandas": lambda pandas: pandas.options.d,
    "numpy": lambda numpy: (numpy.geterr(), numpy.get_printoptions()),
}


def project_modules() -> dict[str, ModuleType]:
    """Those that can be imported again, which an extension module cannot."""
    files = {name: getattr(module, "__dict__", {}).get("__file__") for name, module in list(sys.modules.items())}
    return {
        name: sys.modules[name]
        for name, file in files.items()
        if name != "__main__" and isinstance(file, str) and file.endswith(".py") and is_project_file(file)
    }


def _patches() -> list[Any]:
    """Functions of the project's that have been put into a library that it imports, or into one of its classes."""
    own = list(project_modules().values())
    imported = {id(value): value for module in own for value in vars(module).values() if type(value) is ModuleType}
    libraries = [builtins, *(module for module in imported.values() if module not in own)]
    classes = [value for module in libraries for value in vars(module).values() if issubclass(type(value), type)]
    values = (value for owner in [*libraries, *classes] for value in vars(owner).values())
    return [value for value in values if type(value) is FunctionType and is_project_file(value.__code__.co_filename)]


def shared_state() -> dict[str, Any]:
    """Settings of the whole process, which importing the project again does not put back."""
    context = decimal.getcontext()
    return {
        "environment": dict(os.environ),
        "folder": os.getcwd(),
        "decimal": (context.prec, context.rounding, context.Emin, context.Emax, dict(context.traps)),
        "warnings": [entry for entry in warnings.filters if entry[0] == "error"],
        "recursion": sys.getrecursionlimit(),
        "threads": threading.active_count(),
        "patches": _patches(),
        **{name: repr(read(sys.modules[name])) for name, read in _LIBRARY_SETTINGS.items() if name in sys.modules},
    }


def _held_by(item: Any, own: dict[str, ModuleType]) -> list[Any]:
    kind = type(item)
    if kind is FunctionType:
        return [item.__defaults__, item.__kwdefaults__, item.__closure__, item.__dict__]
    if issubclass(kind, type):
        return list(vars(item).values()) if item.__module__ in own else []
    if issubclass(kind, ModuleType) or kind.__module__ == "logging" or item is vars(builtins):
        return []
    return [*item, *item.values()] if kind is dict else gc.get_referents(item)


def _hidden_in(item: Any) -> Any:
    """State that is kept in memory of the object's own."""
    kind = type(item)
    if (kind.__module__, kind.__name__) == ("random", "Random"):
        return item.getstate()
    if kind.__module__ == "itertools" or kind.__name__.endswith("iterator") or kind.__name__ == "generator":
        return object()  # How far it has got cannot be seen, so it always counts as changed.
    if kind is bytearray or (kind.__module__ in ("array", "numpy") and hasattr(kind, "tobytes")):
        return hash(bytes(item) if kind is bytearray else item.tobytes())
    if str(kind.__module__).startswith("numpy.random"):
        return repr(getattr(getattr(item, "bit_generator", item), "state", None))
    return None


class ProjectState:
    """All that the project's modules hold: caches, counters, mutable defaults and the cells of closures."""

    def __init__(self) -> None:
        own = project_modules()
        # The objects are kept, so that no new one can take the address of an old one.
        self.objects = [
            value for module in own.values() for name, value in vars(module).items() if name not in _MACHINERY
        ]
        self._hidden: list[Any] = []
        # Neither is imported here, where it could hide a module of the user's.
        if random := getattr(sys.modules.get("random"), "_inst", None):
            self.objects.append(random)
        if numpy_random := sys.modules.get("numpy.random"):
            self._hidden.append([repr(part) for part in numpy_random.get_state()])
        seen = set()
        for item in self.objects:  # Grows as it goes.
            if type(item) in _ATOMS or id(item) in seen:
                continue
            if len(self.objects) > MAX_OBJECTS:
                self._hidden.append(object())
                break
            seen.add(id(item))
            self._hidden.append(_hidden_in(item))
            self.objects.extend([*_held_by(item, own), None])

    def has_changed(self) -> bool:
        now = ProjectState()
        return now._hidden != self._hidden or list(map(id, now.objects)) != list(map(id, self.objects))
