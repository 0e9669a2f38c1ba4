"""Tries to disprove that changed code means the same as the code it replaces.

This package drives the bundled engine, which runs on Node. See docs/python.md.
"""

from __future__ import annotations

import importlib
from typing import TYPE_CHECKING, Any

from ._calls import check as check
from ._calls import check_migration as check_migration
from ._calls import diff as diff
from ._calls import verify as verify
from ._events import FaultEvent as FaultEvent
from ._events import Operation as Operation
from ._node import EngineError as EngineError

if TYPE_CHECKING:
    from .models import *  # noqa: F403
else:

    def __getattr__(name: str) -> Any:
        """Pytest imports this package in every run, so Pydantic is left until a model is asked for."""
        if name == "__all__" or name[0].isupper():
            models = importlib.import_module(".models", __name__)
            if name == "__all__":
                return [
                    "check",
                    "check_migration",
                    "diff",
                    "verify",
                    "EngineError",
                    "FaultEvent",
                    "Operation",
                    *models.__all__,
                ]
            if name in models.__all__:
                return getattr(models, name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
