"""Reasons why no verdict can be given, as opposed to exceptions that are the target's behaviour."""

from __future__ import annotations

import sys
from typing import Any

from .project import is_project_file

DISTRIBUTION_NAMES = {"sklearn": "scikit-learn", "yaml": "PyYAML", "dateutil": "python-dateutil"}


def locate(error: BaseException) -> dict[str, Any] | None:
    """The innermost line of the user's own code that an exception passed through."""
    if isinstance(error, SyntaxError) and error.filename and error.lineno and is_project_file(error.filename):
        return {"file": error.filename, "line": error.lineno}
    location = None
    traceback = error.__traceback__
    while traceback is not None:
        if is_project_file(traceback.tb_frame.f_code.co_filename):
            location = {"file": traceback.tb_frame.f_code.co_filename, "line": traceback.tb_lineno}
        traceback = traceback.tb_next
    return location


class Failure(Exception):
    """`message` continues "The candidate ..." and holds no data. `detail` may hold some."""

    def __init__(self, message: str, detail: str | None = None, location: dict[str, Any] | None = None) -> None:
        super().__init__(message)
        self.message, self.detail, self.location = message, detail, location
        self.index: int | None = None

    @classmethod
    def caused_by(cls, what: str, error: BaseException) -> Failure:
        if isinstance(error, ModuleNotFoundError) and error.name:
            return cls(f"{what}: {_missing(error.name)}", None, locate(error))
        cause = f"{type(error).__name__}: {error.msg}" if isinstance(error, SyntaxError) else type(error).__name__
        if isinstance(error, ImportError) and str(error).startswith("cannot import name"):
            cause = f"ImportError: {str(error).split(' (')[0]}"
        return cls(f"{what} ({cause}).", f"{type(error).__name__}: {error}", locate(error))

    def as_json(self) -> dict[str, Any]:
        return {"message": self.message, "detail": self.detail, "location": self.location, "index": self.index}


def _missing(module: str) -> str:
    package = module.partition(".")[0]
    package = DISTRIBUTION_NAMES.get(package, package)
    return (
        f'no module named "{module}". If it is a package, run `{sys.executable} -m pip install {package}`, '
        "or list it under [environments] requirements. If it is your own, check `workdir`."
    )
