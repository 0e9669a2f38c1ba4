"""Which names a report may show. One that no source spells was computed, and may have come out of the data."""

from __future__ import annotations

import functools
import linecache
import re
import sys
from collections.abc import Iterable

from .project import is_project_file

#: As the controller spells it.
COMPUTED_CLASS = "<computed class>"
#: A class that Python code made has the first of these flags, and never the second.
HEAP_TYPE, IMMUTABLE_TYPE = 1 << 9, 1 << 8


@functools.cache
def _words_in(file: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", "".join(linecache.getlines(file))))


def is_spelled_in(files: Iterable[str], word: str) -> bool:
    return any(word in _words_in(file) for file in files)


@functools.cache
def _is_written(name: str, home: str) -> bool:
    sources = []
    for module_name, module in list(sys.modules.items()):
        members = getattr(module, "__dict__", {})
        file = str(members.get("__file__"))
        is_own = file.endswith(".py") and is_project_file(file)
        if not is_own and issubclass(type(members.get(name)), type):
            return True  # A library offers it.
        if is_own or (file.endswith(".py") and module_name == home):
            sources.append(file)
    return is_spelled_in(sources, name)


def is_computed(kind: type) -> bool:
    is_made_in_python = kind.__flags__ & (HEAP_TYPE | IMMUTABLE_TYPE) == HEAP_TYPE
    return is_made_in_python and not _is_written(kind.__name__, kind.__module__)


def shown_class(kind: type) -> str:
    return COMPUTED_CLASS if is_computed(kind) else kind.__name__
