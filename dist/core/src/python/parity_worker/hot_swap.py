"""Gives live functions a mutant's code, where that is all that a new import would have changed."""

from __future__ import annotations

import functools
import gc
import os
import sys
from collections.abc import Iterator
from types import CodeType, FrameType, FunctionType, GeneratorType
from typing import Any

from .project import is_project_file

_real = functools.cache(os.path.realpath)


def _place(code: CodeType) -> tuple[str, int, str]:
    return _real(code.co_filename), code.co_firstlineno, code.co_name


def _inner(code: CodeType) -> list[CodeType]:
    return [constant for constant in code.co_consts if isinstance(constant, CodeType)]


def _body(code: CodeType) -> tuple[Any, ...]:
    # As text, since 1, 1.0 and True are equal.
    constants = ["code" if isinstance(constant, CodeType) else repr(constant) for constant in code.co_consts]
    return code.co_code, constants, code.co_names, code.co_varnames, code.co_freevars


def _differences(old: CodeType, new: CodeType) -> Iterator[tuple[CodeType, CodeType, bool]]:
    """Each code that has changed, and (marked False) each that only holds one, as the maker of a closure does."""
    if _body(old) != _body(new):
        yield old, new, True
        return
    held = [found for pair in zip(_inner(old), _inner(new)) for found in _differences(*pair)]
    if held:
        yield from [*held, (old, new, False)]


class HotSwap:
    def __init__(self) -> None:
        self._ran: set[CodeType] = set()
        self._ran_at_import: set[tuple[str, int, str]] = set()
        self._live: list[FunctionType] = []
        self._originals: dict[str, CodeType] = {}
        self._replaced: list[tuple[FunctionType, CodeType]] = []

    def watch(self) -> None:
        """What runs during the import has left its results behind, and no swap would change them."""
        self._ran.clear()
        sys.settrace(self._on_call)

    def _on_call(self, frame: FrameType, event: str, argument: Any) -> None:
        if is_project_file(frame.f_code.co_filename):
            self._ran.add(frame.f_code)

    def settle(self, objects: list[Any]) -> None:
        sys.settrace(None)
        started = {item.gi_code for item in objects if type(item) is GeneratorType}
        self._ran_at_import = set(map(_place, self._ran | started))
        # A closure may be held by anything, so all functions are looked at. Frozen ones would not be listed.
        gc.unfreeze()
        functions = [item for item in gc.get_objects() if type(item) is FunctionType]
        gc.freeze()
        self._live = [function for function in functions if is_project_file(function.__code__.co_filename)]

    def apply(self, file: str, mutant: CodeType) -> str | None:
        """Swaps, or says why that would not be faithful."""
        if file not in self._originals:
            with open(file, "rb") as source:
                self._originals[file] = compile(source.read(), file, "exec", dont_inherit=True)
        if _place(self._originals[file]) not in self._ran_at_import:
            return "imported_late"
        differences = list(_differences(self._originals[file], mutant))
        if any(changed and _place(old) in self._ran_at_import for old, _, changed in differences):
            return "runs_at_import"
        swaps = [
            (function, new)
            for old, new, _ in differences
            for function in self._live
            if function.__code__ == old and _place(function.__code__) == _place(old)
        ]
        if differences and not swaps:
            return "no_live_function"
        if any(function.__code__.co_freevars != new.co_freevars for function, new in swaps):
            return "closure_changed"
        for function, new in swaps:
            self._replaced.append((function, function.__code__))
            function.__code__ = new
        return None

    def undo(self) -> None:
        while self._replaced:
            function, code = self._replaced.pop()
            function.__code__ = code
