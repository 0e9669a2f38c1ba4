"""Imports what a config names, and describes its code to the controller."""

from __future__ import annotations

import contextlib
import functools
import gc
import importlib
import os
import sys
from collections.abc import Iterator
from typing import Any

from .constants import constant_groups
from .coverage import Tracer
from .failure import Failure
from .names import shown_class
from .project import loaded_project_files
from .session import Session
from .source import Source


@contextlib.contextmanager
def importing(what: str) -> Iterator[None]:
    # Imports make many objects and no garbage, so collecting during them, or scanning them later, is wasted time.
    gc.disable()
    try:
        yield
    except Failure:
        raise
    except BaseException as error:
        raise Failure.caused_by(f"could not import {what}", error) from None
    finally:
        gc.freeze()
        gc.enable()


def resolve(target: str) -> Any:
    module_name, _, path = target.rpartition(":")
    if "/" in module_name or (module_name.endswith(".py") and os.path.isfile(module_name)):
        dotted = os.path.normpath(module_name).removesuffix(".py").replace("/", ".").lstrip(".")
        raise Failure(f"names {target}, but Python code is named by its module, from `workdir`: {dotted}:{path}.")
    with importing(target):
        module = importlib.import_module(module_name)
    try:
        found = functools.reduce(getattr, path.split("."), module)
    except AttributeError:
        origin = getattr(module, "__file__", None) or "built into Python"
        raise Failure(f'names {target}, but the module ({origin}) has no "{path}".') from None
    if not callable(found):
        raise Failure(f"names {target}, which is a {shown_class(type(found))} and cannot be called.")
    return found


def _identity(function: Any, target: str) -> str:
    """Where the object is defined. Closures share their code, so each is known by the name it was found under."""
    module, name = getattr(function, "__module__", None), getattr(function, "__qualname__", "")
    if getattr(sys.modules.get(module or ""), name, None) is not function:
        module, _, name = target.rpartition(":")
    return f"{getattr(sys.modules.get(module or ''), '__file__', module)}:{name}"


def describe_code(session: Session, function: Any, target: str, source: Source) -> dict[str, Any]:
    session.tracer = Tracer(source.code_objects)
    return {
        "identity": _identity(function, target),
        "location": source.location,
        "module_file": getattr(sys.modules.get(target.rpartition(":")[0]), "__file__", None),
        "files": sorted({*loaded_project_files(), *source.files}),
        "lines": session.tracer.lines,
        "constants": constant_groups(source, session.outbox),
    }
