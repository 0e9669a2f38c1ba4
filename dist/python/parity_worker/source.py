"""The user's code that a target can reach, found by following the names that it uses."""

from __future__ import annotations

import ast
import functools
import inspect
import sys
import tokenize
from collections.abc import Iterator
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any, Union

from .project import is_project_file

MAX_OBJECTS = 20_000

Definition = Union[ast.FunctionDef, ast.AsyncFunctionDef]


def tree_of(file: str) -> ast.Module:
    """Code that was typed at a prompt has no file, and so an empty tree."""
    try:
        with tokenize.open(file) as text:
            return ast.parse(text.read())
    except (OSError, SyntaxError):
        return ast.parse("")


def definitions_in(tree: ast.Module, functions: list[FunctionType]) -> list[Definition]:
    names = {function.__code__.co_name for function in functions}
    kinds = (ast.FunctionDef, ast.AsyncFunctionDef)
    return [node for node in ast.walk(tree) if isinstance(node, kinds) and node.name in names]


def called_name(call: ast.Call) -> str:
    return str(getattr(call.func, "attr", getattr(call.func, "id", "")))


def _nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _nested(constant)


class Source:
    def __init__(self, target: Any, *also: Any) -> None:
        self.functions: list[FunctionType] = []
        self.code_objects: list[CodeType] = []
        self.names: set[str] = set()
        #: Everything else that the functions refer to: constants, modules and library objects.
        self.values: list[Any] = []
        #: The members of base classes that a subclass replaces, by name. They run only if some code asks for them.
        self._replaced: list[tuple[str, Any]] = []
        self._home = getattr(inspect.unwrap(target), "__module__", None)
        self._walk([target, *also])
        self.files = sorted({code.co_filename for code in self.code_objects})
        first = getattr(inspect.unwrap(target), "__code__", None) or next(iter(self.code_objects), None)
        self.location = first and {"file": first.co_filename, "line": first.co_firstlineno}

    def _walk(self, queue: list[Any]) -> None:
        seen: set[int] = set()
        while queue and len(seen) < MAX_OBJECTS:
            for item in queue:
                if id(item) not in seen and len(seen) < MAX_OBJECTS:
                    seen.add(id(item))
                    queue.extend(self._visit(item))
            queue = [member for name, member in self._replaced if name in self.names and id(member) not in seen]

    def _owns(self, module_name: str | None) -> bool:
        """The target's own module counts even when it is installed, as a released version is."""
        module = sys.modules.get(module_name or "")
        return module_name == self._home or is_project_file(getattr(module, "__file__", None) or "")

    def _visit(self, item: Any) -> list[Any]:
        kind = type(item)
        if kind is FunctionType:
            wrapped = [item.__wrapped__] if hasattr(item, "__wrapped__") else []
            owned = self._owns(item.__globals__.get("__name__")) and not item.__code__.co_filename.startswith("<")
            return [*wrapped, *(self._visit_function(item) if owned else [])]
        if kind is MethodType:
            return [item.__func__, item.__self__]
        if kind is functools.partial:
            return [item.func, *item.args, *item.keywords.values()]
        if kind in (staticmethod, classmethod, property):
            return [item.fget if kind is property else item.__func__]
        if issubclass(kind, type) and self._owns(item.__module__):
            return self._visit_class(item)
        self.values.append(item)
        if kind in (list, tuple, dict):
            return [value for value in (item.values() if kind is dict else item) if type(value) is FunctionType]
        if kind.__name__ == "_lru_cache_wrapper":
            return [item.__wrapped__]
        return [kind, *getattr(item, "__dict__", {}).values()] if self._owns(kind.__module__) else []

    def _visit_class(self, kind: type) -> list[Any]:
        members: dict[str, Any] = {}
        own = [base for base in kind.__mro__ if self._owns(base.__module__)]
        for name, member in (entry for base in own for entry in vars(base).items()):
            if name in members:
                self._replaced.append((name, member))
            elif callable(member) or name[0] != "_":
                members[name] = member
        return [*(base for base in kind.__mro__ if base not in own), *members.values()]

    def _visit_function(self, function: FunctionType) -> list[Any]:
        codes = list(_nested(function.__code__))
        names = list(dict.fromkeys(name for code in codes for name in code.co_names))
        self.functions.append(function)
        self.code_objects.extend(codes)
        self.names.update(names)
        used = [function.__globals__[name] for name in names if name in function.__globals__]
        for module in used:  # Grows as it goes, which follows package.module.function.
            if type(module) is ModuleType and self._owns(module.__name__):
                members = (vars(module)[name] for name in names if name in vars(module))
                used.extend(member for member in members if not any(member is known for known in used))
        for cell in function.__closure__ or ():
            try:
                used.append(cell.cell_contents)
            except ValueError:
                continue
        return [*used, *(function.__defaults__ or ()), *(function.__kwdefaults__ or {}).values()]
