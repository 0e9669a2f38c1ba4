"""Runs mutated text in place of a file's, without writing it anywhere."""

from __future__ import annotations

import linecache
import os
import sys
from importlib import machinery
from types import CodeType
from typing import Any

from .failure import Failure
from .hot_swap import HotSwap
from .project import loaded_project_files
from .session import Session
from .state import ProjectState, project_modules, shared_state


class _Planted:
    file: str | None = None
    text = ""
    applied = False


_planted = _Planted()
_shared: dict[str, Any] = {}
_swap = HotSwap()
_project: ProjectState | None = None
_get_code = machinery.SourceFileLoader.get_code


def _compiled(text: str, file: str) -> CodeType:
    try:
        return compile(text, file, "exec", dont_inherit=True)
    except SyntaxError as error:
        raise Failure(f"is not valid Python: {error.msg}.") from None


def _get_planted_code(loader: machinery.SourceFileLoader, name: str) -> CodeType | None:
    if os.path.realpath(loader.path) != _planted.file:
        return _get_code(loader, name)
    _planted.applied = True
    # With no time stamp the entry is never checked against the file, so `inspect.getsource` gives the mutant.
    linecache.cache[loader.path] = (len(_planted.text), None, _planted.text.splitlines(True), loader.path)
    return _compiled(_planted.text, loader.path)


# Every way of importing a source file ends here: the path, an editable install, or a loader of the user's own making.
machinery.SourceFileLoader.get_code = _get_planted_code  # type: ignore[method-assign,assignment]


def plant(session: Session, request: dict[str, Any]) -> dict[str, Any]:
    """Forgets all of the project's modules, so that no importer keeps what it took from the old one."""
    _planted.file, _planted.text, _planted.applied = request.get("file"), request.get("text", ""), False
    if _planted.file:
        _compiled(_planted.text, _planted.file)
    for name in project_modules():
        del sys.modules[name]
        parent, _, child = name.rpartition(".")
        # A namespace package has no file, and stays.
        getattr(sys.modules.get(parent), "__dict__", {}).pop(child, None)
    linecache.clearcache()
    if request.get("watch"):
        _swap.watch()
    return {}


def settle(session: Session, request: dict[str, Any]) -> dict[str, Any]:
    """Notes how things stand once the unmutated code has been imported."""
    global _project
    _shared.update(shared_state())
    if request.get("watch"):
        _project = ProjectState()
        _swap.settle(_project.objects)
    return {}


def swap(session: Session, request: dict[str, Any]) -> dict[str, Any]:
    refusal = _swap.apply(request["file"], _compiled(request["text"], request["file"]))
    _planted.applied = refusal is None
    return {"refusal": refusal}


def finish(session: Session, request: dict[str, Any]) -> dict[str, Any]:
    """Undoes a swap, and says what the mutant has left behind."""
    _swap.undo()
    now = shared_state() if _shared else {}
    return {
        "applied": _planted.applied,
        "changed_shared": any(_shared.setdefault(name, value) != value for name, value in now.items()),
        "changed_project": _project is not None and _project.has_changed(),
    }


def files(session: Session, request: dict[str, Any]) -> dict[str, Any]:
    return {"files": loaded_project_files()}
