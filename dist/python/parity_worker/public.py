"""What an object shows to those who use it: its public state, and the names and signatures of its interface."""

from __future__ import annotations

import functools
import inspect
import re
import sys
from collections import deque
from types import MemberDescriptorType, SimpleNamespace
from typing import Any

from .failure import Failure
from .project import is_project_file
from .wire import Outbox

PROPERTIES = (property, functools.cached_property)
CONTAINERS = (dict, list, set, deque)
#: Objects of these modules are a system's tools, and hold none of its state.
TOOL_MODULES = {"_thread", "threading", "logging", "asyncio.locks", "re"}
#: Operators and protocols are part of an interface, although their names look private.
PROTOCOLS = ["__call__", "__len__", "__iter__", "__contains__", "__getitem__", "__setitem__", "__delitem__"]
PROTOCOLS += ["__enter__", "__exit__", "__aenter__", "__aexit__", "__aiter__"]

#: Installed packages that hold a system under test, and so count as the user's own code.
own_packages: set[str] = set()


def is_own(kind: type) -> bool:
    file = getattr(sys.modules.get(kind.__module__), "__file__", None) or ""
    return is_project_file(file) or kind.__module__.partition(".")[0] in own_packages


@functools.cache
def class_state(kind: Any) -> list[str]:
    """Properties, slots and class attributes: a rewrite may turn an instance attribute into any of them."""
    members = {name: member for base in reversed(kind.__mro__) if is_own(base) for name, member in vars(base).items()}
    return [
        name
        for name, member in members.items()
        if name[0] != "_"
        and (
            isinstance(member, (*PROPERTIES, MemberDescriptorType))
            or not (callable(member) or inspect.isroutine(member))
        )
    ]


def public_state(owner: Any) -> dict[str, Any]:
    attributes = getattr(owner, "__dict__", {})
    state = {name: value for name, value in attributes.items() if name[0] != "_" and not callable(value)}
    for name in class_state(owner.__class__):
        if name not in attributes:
            try:
                state[name] = getattr(owner, name)
            except AttributeError:
                continue
            except Exception as error:
                state[name] = {"raised": type(error).__name__}
    if isinstance(owner, CONTAINERS):
        state["items()"] = next(plain(owner) for plain in CONTAINERS if isinstance(owner, plain))
    return state


def visible_fields(value: Any) -> dict[str, Any] | None:
    """The fields of an object inside a value, or None when what it holds cannot be seen."""
    kind = type(value)
    if isinstance(value, BaseException):
        return {"type": kind.__name__, "message": str(value)}
    if kind is SimpleNamespace:
        return dict(vars(value))
    return (public_state(value) or None) if is_own(kind) else None


def state_fields(value: Any) -> dict[str, Any] | None:
    is_tool = type(value).__module__ in TOOL_MODULES or inspect.isroutine(value) or inspect.isclass(value)
    return {} if is_tool else visible_fields(value)


def _default(value: Any) -> str:
    """A default is known by its value. A sentinel or a function has none, so any two of them are alike."""
    try:
        Outbox().encode(value)
    except Failure:
        return "..."
    return repr(sorted(value, key=repr) if isinstance(value, (set, frozenset)) else value)


def _signature(function: Any) -> str:
    """Without annotations, and without the names that no caller can use."""
    try:
        parameters = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return "(...)"
    parts, starred = [], False
    for parameter in parameters:
        if parameter.kind is parameter.KEYWORD_ONLY and not starred:
            parts.append("*")
        starred = starred or parameter.kind in (parameter.VAR_POSITIONAL, parameter.KEYWORD_ONLY)
        unnamed: dict[Any, str] = {
            parameter.POSITIONAL_ONLY: "_",
            parameter.VAR_POSITIONAL: "*args",
            parameter.VAR_KEYWORD: "**kwargs",
        }
        default = "" if parameter.default is parameter.empty else f"=«{_default(parameter.default)}»"
        parts.append(unnamed.get(parameter.kind, parameter.name) + re.sub(r" at 0x\w+", "", default))
    keywords = parts.index("*") + 1 if "*" in parts else parts.index("*args") + 1 if "*args" in parts else len(parts)
    return f"({', '.join([*parts[:keywords], *sorted(parts[keywords:], key=lambda part: (part[0] == '*', part))])})"


def methods_of(system: Any) -> dict[str, Any]:
    """Every public name, with its method or with None for an attribute. No property is run."""
    protocols = [name for name in PROTOCOLS if hasattr(type(system), name)]
    members = {}
    for name in [*(name for name in dir(system) if name[0] != "_"), *protocols]:
        is_property = isinstance(inspect.getattr_static(system, name, None), PROPERTIES)
        member = None if is_property else getattr(system, name, None)
        members[name] = member if callable(member) else None
    return members


def interface_of(system: Any) -> dict[str, str]:
    return {name: _signature(method) if method else "attribute" for name, method in methods_of(system).items()}
