"""Lists the public functions and methods of the packages and modules named as arguments. It imports none of them."""

from __future__ import annotations

import ast
import json
import sys
from collections.abc import Iterator
from pathlib import Path

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
TESTS = {"test", "tests", "conftest"}


def statements(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    """A module's own statements, those under a condition or a `try` too."""
    for node in body:
        if isinstance(node, ast.Try):
            yield from statements(
                [*node.body, *(line for handler in node.handlers for line in handler.body), *node.orelse]
            )
        elif isinstance(node, ast.If) and "__main__" not in ast.dump(node.test):
            yield from statements([*node.body, *node.orelse])
        else:
            yield node


class Module:
    def __init__(self, name: str, file: Path) -> None:
        self.is_package = file.stem == "__init__"
        #: For each name that is defined here, what it offers: "" for a function, ".method" for each method of a class.
        self.defined: dict[str, list[str]] = {}
        self.imported: dict[str, tuple[str, str]] = {}
        self.starred: list[str] = []
        self.all: list[str] | None = None
        for node in statements(ast.parse(file.read_bytes()).body):
            self._read(name, node)

    def _read(self, name: str, node: ast.stmt) -> None:
        if isinstance(node, FUNCTIONS):
            self.defined[node.name] = [""]
        elif isinstance(node, ast.ClassDef):
            methods = (item.name for item in node.body if isinstance(item, FUNCTIONS))
            self.defined[node.name] = [f".{method}" for method in methods if not method.startswith("_")]
        elif isinstance(node, ast.ImportFrom):
            parts = name.split(".")
            base = parts[: len(parts) + self.is_package - node.level] if node.level else []
            origin = ".".join([*base, *filter(None, [node.module])])
            for alias in node.names:
                if alias.name == "*":
                    self.starred.append(origin)
                else:
                    self.imported[alias.asname or alias.name] = (origin, alias.name)
        elif isinstance(node, (ast.Assign, ast.AugAssign, ast.AnnAssign)) and node.value:
            target = node.targets[0] if isinstance(node, ast.Assign) else node.target
            # One that is computed says nothing that can be read here, so every name counts.
            if (
                isinstance(target, ast.Name)
                and target.id == "__all__"
                and isinstance(node.value, (ast.List, ast.Tuple))
            ):
                listed = [str(item.value) for item in node.value.elts if isinstance(item, ast.Constant)]
                self.all = [*(self.all or []), *listed]


class Library:
    def __init__(self, top: Path, unreadable: set[str]) -> None:
        self.modules: dict[str, Module] = {}
        for file in sorted(top.rglob("*.py")) if top.is_dir() else [top]:
            parts = [part for part in file.relative_to(top.parent).with_suffix("").parts if part != "__init__"]
            if (
                all(map(str.isidentifier, parts))
                and not TESTS.intersection(parts)
                and not parts[-1].startswith("test_")
            ):
                try:
                    self.modules[".".join(parts)] = Module(".".join(parts), file)
                except (SyntaxError, ValueError, OSError, RecursionError):
                    unreadable.add(".".join(parts))

    def exports(self, name: str, seen: frozenset[str] = frozenset()) -> list[str]:
        module = self.modules.get(name)
        if module is None or name in seen:
            return []
        if module.all is not None:
            return module.all
        # A package's imports are its interface. A plain module's are only what it needs.
        starred = [export for origin in module.starred for export in self.exports(origin, seen | {name})]
        names = [*module.defined, *([*module.imported, *starred] if module.is_package else [])]
        return [export for export in names if not export.startswith("_")]

    def definition(self, name: str, export: str, seen: frozenset[str] = frozenset()) -> tuple[str, str] | None:
        module = self.modules.get(name)
        if module is None or name in seen:
            return None
        if export in module.defined:
            return name, export
        leads = [module.imported[export]] if export in module.imported else [(star, export) for star in module.starred]
        return next(filter(None, (self.definition(*lead, seen | {name}) for lead in leads)), None)

    def functions(self) -> list[set[str]]:
        found: dict[str, set[str]] = {}
        for name in (name for name in self.modules if "._" not in name):
            for export in self.exports(name):
                if place := self.definition(name, export):
                    for member in self.modules[place[0]].defined[place[1]]:
                        found.setdefault(".".join(place) + member, set()).add(f"{name}.{export}{member}")
        return list(found.values())


def main() -> None:
    unreadable: set[str] = set()
    # Two versions of one library list most functions twice, under the same shortest name.
    merged: dict[str, set[str]] = {}
    for path in sys.argv[1:]:
        for names in Library(Path(path), unreadable).functions():
            merged.setdefault(min(names, key=lambda name: (name.count("."), name)), set()).update(names)
    functions = [[best, *sorted(names - {best})] for best, names in sorted(merged.items())]
    json.dump({"functions": functions, "unreadable": sorted(unreadable)}, sys.stdout)


if __name__ == "__main__":
    main()
