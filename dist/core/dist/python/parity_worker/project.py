"""Which files are the user's own, and how they are imported."""

from __future__ import annotations

import functools
import os
import sys
from importlib import machinery
from typing import Any

_NOT_PROJECT = tuple(os.path.dirname(os.path.realpath(path)) + os.sep for path in (os.__file__, __file__))


@functools.cache
def is_project_file(path: str) -> bool:
    installed = {"site-packages", "dist-packages"}.intersection(path.split(os.sep))
    return os.path.isabs(path) and not installed and not os.path.realpath(path).startswith(_NOT_PROJECT)


def loaded_project_files() -> list[str]:
    files = (getattr(module, "__dict__", {}).get("__file__") for module in list(sys.modules.values()))
    return sorted({file for file in files if isinstance(file, str) and is_project_file(file)})


class _UncachedLoader(machinery.SourceFileLoader):
    """Byte code is trusted by size and whole seconds, so after a quick edit the old code would be tested."""

    def path_stats(self, path: str) -> Any:
        raise OSError


def _project_finder(path: str) -> machinery.FileFinder:
    if not os.path.isdir(path) or not is_project_file(os.path.join(path, "_")):
        raise ImportError
    return machinery.FileFinder(
        path,
        (machinery.ExtensionFileLoader, machinery.EXTENSION_SUFFIXES),
        (_UncachedLoader, machinery.SOURCE_SUFFIXES),
        (machinery.SourcelessFileLoader, machinery.BYTECODE_SUFFIXES),
    )


def add_import_roots(roots: list[str]) -> None:
    sys.path[:] = dict.fromkeys([*roots, *sys.path])
    if checkout := os.environ.pop("PARITY_CHECKOUT", None):
        from .checkout import redirect_imports

        redirect_imports(checkout)
    if _project_finder not in sys.path_hooks:
        sys.path_hooks.insert(0, _project_finder)
        sys.path_importer_cache.clear()
