"""Describes the interpreter and its packages without importing any of them."""

from __future__ import annotations

import os
import sys
from typing import Any

from .project import add_import_roots
from .session import Session


def _packages() -> list[tuple[str, str]]:
    found = []
    for folder in filter(os.path.isdir, sys.path):
        for entry in sorted(os.listdir(folder)):
            stem, extension = os.path.splitext(entry)
            # The folder's name says it all, and importlib.metadata would add 30 ms to every start.
            if extension == ".dist-info" and "-" in stem:
                name, _, version = stem.rpartition("-")
                found.append((name, version))
            elif extension == ".egg-info":
                from importlib.metadata import Distribution

                found.append((stem.partition("-")[0], Distribution.at(os.path.join(folder, entry)).version or ""))
    return found


def describe(session: Session, request: dict[str, Any]) -> dict[str, Any]:
    add_import_roots(request["roots"])
    return facts()


def facts() -> dict[str, Any]:
    return {
        "name": sys.implementation.name,
        "version": ".".join(map(str, sys.version_info[:3])),
        "platform": f"{sys.platform}-{os.uname().machine}",
        "home": sys.prefix,
        "packages": _packages(),
    }
