"""For watch mode: what a worker has loaded, and loading the slow part of that ahead of time."""

from __future__ import annotations

import importlib
import sys
from importlib.util import find_spec
from typing import Any

from .loading import importing
from .project import is_project_file, loaded_project_files
from .session import Session

#: Slow to import, and the same whoever imports them.
LIBRARIES = ("numpy", "pyarrow", "pyarrow.compute", "pandas", "polars")


def loaded(session: Session, request: dict[str, Any]) -> dict[str, Any]:
    own = [name for name in sys.modules if name.startswith(f"{__package__}.")]
    return {"files": loaded_project_files(), "libraries": [name for name in LIBRARIES if name in sys.modules] + own}


def preload(session: Session, request: dict[str, Any]) -> dict[str, Any]:
    # A library that is itself the project under edit has to be read when the run starts.
    specs = (find_spec(name) for name in request["libraries"] if "." not in name)
    if not any(spec and is_project_file(spec.origin or "") for spec in specs):
        with importing("its libraries"):
            for name in request["libraries"]:
                importlib.import_module(name)
    return {}
