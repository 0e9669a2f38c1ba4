"""Keeps a side that runs at a git ref from importing the working tree.

An editable install, PYTHONPATH or a line that edits sys.path all lead there, and a late import is past any check
that is made at the start.
"""

from __future__ import annotations

import json
import os
import sys
from importlib import util
from importlib.machinery import ModuleSpec
from typing import Any

from .project import is_project_file


class _Redirect:
    def __init__(self, working_tree: str, checkout: str, cache: str) -> None:
        self._working_tree, self._checkout, self._cache = (
            os.path.join(folder, "") for folder in (working_tree, checkout, cache)
        )

    def own(self, path: str) -> str:
        if not is_project_file(os.path.join(path, "_")):
            return path
        real = os.path.join(os.path.realpath(path), "")
        if not real.startswith(self._working_tree) or real.startswith(self._cache):
            return path
        return os.path.normpath(self._checkout + real[len(self._working_tree) :])

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        finders = (finder for finder in sys.meta_path if finder is not self and hasattr(finder, "find_spec"))
        spec = next(filter(None, (finder.find_spec(name, path, target) for finder in finders)), None)
        if spec is None or not spec.has_location or spec.origin is None or self.own(spec.origin) == spec.origin:
            return spec
        if not os.path.exists(self.own(spec.origin)):
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)
        return util.spec_from_file_location(name, self.own(spec.origin))


def redirect_imports(folders: str) -> None:
    redirect = _Redirect(*json.loads(folders))
    sys.path[:] = dict.fromkeys(map(redirect.own, sys.path))
    sys.meta_path.insert(0, redirect)
