"""Reasons why no verdict can be given, as opposed to exceptions that are the target's behaviour."""

from __future__ import annotations

import os
import re
import sys
from traceback import walk_tb
from typing import Any

from .names import is_spelled_in, shown_class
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
        if isinstance(error, ModuleNotFoundError) and error.name and _is_written(error.name, what, error):
            return cls(f"{what}: {_missing(error.name)}", None, locate(error))
        cause = shown_class(type(error))
        # Text that was given to `eval` is in no file, and may be data.
        if isinstance(error, SyntaxError) and os.path.isfile(error.filename or ""):
            cause = f"{cause}: {error.msg}"
        lacking = re.match(r"cannot import name '(\w+)'", str(error)) if isinstance(error, ImportError) else None
        if lacking and _is_written(lacking[1], what, error):
            cause = f"ImportError: {str(error).split(' (')[0]}"
        return cls(f"{what} ({cause}).", f"{type(error).__name__}: {error}", locate(error))

    def as_json(self) -> dict[str, Any]:
        return {"message": self.message, "detail": self.detail, "location": self.location, "index": self.index}


def _is_written(name: str, what: str, error: BaseException) -> bool:
    """Whether the config, or the code that the error passed through, spells this name."""
    files = {frame.f_code.co_filename for frame, _ in walk_tb(error.__traceback__)}
    return name in what or is_spelled_in(files, name.rpartition(".")[2])


def _missing(module: str) -> str:
    package = module.partition(".")[0]
    package = DISTRIBUTION_NAMES.get(package, package)
    # An environment that Parity built has no pip, and is made again if a package is added by hand.
    if os.path.exists(os.path.join(sys.prefix, "parity-contents.txt")):
        remedy = f"add {package} to the project's dependencies, or to the requirements of its environment or lane"
    else:
        remedy = f"run `{sys.executable} -m pip install {package}`, or list it under [environments] requirements"
    return f'no module named "{module}". If it is a package, {remedy}. If it is your own, check `workdir`.'
