"""The numbers, text and dates that the user's code mentions, for the search to try."""

from __future__ import annotations

import ast
import contextlib
import datetime as dt
import decimal
import enum
import functools
import itertools
import linecache
import re
from collections.abc import Callable, Iterator
from typing import Any

from .failure import Failure
from .project import loaded_project_files
from .source import Source, called_name, definitions_in, tree_of
from .wire import Outbox

MAX_PER_CONTAINER = 200
MAX_GROUP = 40
MAX_TEXT = 200
SCALARS = (int, float, str, bytes, decimal.Decimal, dt.date, dt.time, dt.timedelta)
CONSTRUCTORS: dict[str, Any] = {
    "date": dt.date,
    "time": dt.time,
    "datetime": dt.datetime,
    "timestamp": dt.datetime,
    "timedelta": dt.timedelta,
    "duration": dt.timedelta,
    "dateoffset": dt.timedelta,
}


def _scalars(value: Any, depth: int = 0) -> Iterator[Any]:
    kind = type(value)
    if issubclass(kind, enum.Enum):
        yield from _scalars(value.value, depth + 1)
    elif kind is re.Pattern:
        yield value.pattern
    elif issubclass(kind, SCALARS):
        if kind is not bool and not (isinstance(value, (str, bytes)) and len(value) > MAX_TEXT):
            yield value
    elif depth < 3 and issubclass(kind, (list, tuple, set, frozenset, dict)):
        items = value.items() if isinstance(value, dict) else value
        ordered = sorted(items, key=repr) if isinstance(value, (set, frozenset)) else items
        for item in itertools.islice(ordered, MAX_PER_CONTAINER):
            yield from _scalars(item, depth + 1)


@functools.cache
def _text_of(file: str) -> str:
    return "".join(linecache.getlines(file))


def _held(value: Any, files: list[str]) -> Iterator[Any]:
    """What a variable holds, but for text that no source spells: that may be a secret, read when the module loaded."""
    for scalar in _scalars(value):
        text = scalar.decode("latin-1") if isinstance(scalar, bytes) else scalar
        spellings = itertools.product((text, ascii(text)[1:-1]), files)
        if not isinstance(text, str) or any(spelling in _text_of(file) for spelling, file in spellings):
            yield scalar


def _mentioned(node: ast.AST, held_by: Callable[[str], list[Any]]) -> Iterator[Any]:
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return
    if isinstance(node, ast.Constant):
        yield from _scalars(node.value)
    elif isinstance(node, ast.Name):
        yield from held_by(node.id)
    elif isinstance(node, ast.Call) and (build := CONSTRUCTORS.get(called_name(node).lower())):
        with contextlib.suppress(TypeError, ValueError, OverflowError):
            keywords = {keyword.arg or "": ast.literal_eval(keyword.value) for keyword in node.keywords}
            yield build(*map(ast.literal_eval, node.args), **keywords)
            return
    for child in ast.iter_child_nodes(node):
        yield from _mentioned(child, held_by)


def _groups_in(file: str, source: Source, files: list[str]) -> Iterator[list[Any]]:
    functions = [function for function in source.functions if function.__code__.co_filename == file]
    held_by = functools.cache(lambda name: list(_held(functions[0].__globals__.get(name), files)))
    tree = tree_of(file)
    assignments = [node for node in tree.body if isinstance(node, (ast.Assign, ast.AnnAssign))]
    for top in [*definitions_in(tree, functions), *assignments]:
        yield list(_mentioned(top, held_by))
        for node in ast.walk(top):
            if isinstance(node, (ast.Compare, ast.Call, ast.BinOp)):
                group = list(itertools.islice(_mentioned(node, held_by), MAX_GROUP + 1))
                if 0 < len(group) <= MAX_GROUP:
                    yield group + _attribute_names(node)


def _attribute_names(expression: ast.AST) -> list[str]:
    """`frame.price` may name a column; `frame.sum()` does not."""
    nodes = list(ast.walk(expression))
    called = {id(node.func) for node in nodes if isinstance(node, ast.Call)}
    attributes = (node for node in nodes if isinstance(node, ast.Attribute) and id(node) not in called)
    return [node.attr for node in attributes if isinstance(node.value, ast.Name)]


def constant_groups(source: Source, outbox: Outbox) -> list[list[Any]]:
    """Constants that stand in one expression are grouped, so that `price > 100` ties 100 to `price`."""
    # The compiler has already folded `-5` and `60 * 60`.
    folded = [value for code in source.code_objects for value in code.co_consts if type(value) in (int, float)]
    files = [*source.files, *loaded_project_files()]
    groups = [folded, [scalar for value in source.values for scalar in _held(value, files)]]
    for file in source.files:
        groups.extend(_groups_in(file, source, files))
    encoded = []
    for group in groups:
        with contextlib.suppress(Failure):
            encoded.append([outbox.encode(value) for value in group])
    return encoded
