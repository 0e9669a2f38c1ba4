"""Which variables decide how much work the code does. `range(n)` with an `int` of 2**63 would never end."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from .source import Definition, Source, called_name, definitions_in, tree_of

#: The largest count of loop turns or items, of recursive calls that branch, and of seconds asleep.
LOOP, RECURSION, SLEEP = 1000, 16, 0
COUNTING = {"range", "repeat", "factorial", "comb", "perm", "zfill", "ljust", "rjust", "center", "zeros", "arange"}


def _names(node: ast.AST) -> Iterator[str]:
    """The variables that a number's size depends on. A length or a remainder is small whatever they hold."""
    if isinstance(node, (ast.Name, ast.Attribute)):
        yield node.id if isinstance(node, ast.Name) else node.attr
    elif isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mod):
        yield from _names(node.right)
    elif isinstance(node, ast.Subscript):
        yield from _names(node.value)
    elif not (isinstance(node, ast.Call) and called_name(node) == "len"):
        for child in ast.iter_child_nodes(node):
            yield from _names(child)


def _is_sequence(node: ast.AST) -> bool:
    is_text = isinstance(node, ast.Constant) and isinstance(node.value, (str, bytes))
    return is_text or isinstance(node, (ast.List, ast.Tuple, ast.JoinedStr))


def _stepped(loop: ast.While) -> bool:
    """A loop that adds or takes away turns as often as its bound is large. One that halves does not."""
    tested = set(_names(loop.test))
    changes = (node for node in ast.walk(loop) if isinstance(node, (ast.AugAssign, ast.Assign)))
    for change in changes:
        target, operation = (
            (change.target, change) if isinstance(change, ast.AugAssign) else (change.targets[0], change.value)
        )
        if tested.intersection(_names(target)) and isinstance(getattr(operation, "op", None), (ast.Add, ast.Sub)):
            return True
    return False


def _counts(function: Definition) -> Iterator[tuple[ast.AST, int]]:
    texts = {arg.arg for arg in function.args.args if getattr(arg.annotation, "id", None) in ("str", "bytes", "list")}
    recursive = []
    for node in ast.walk(function):
        if isinstance(node, ast.Call):
            name = called_name(node)
            if name == function.name:
                recursive.append(node)
            elif name in COUNTING or name == "sleep":
                yield from ((argument, SLEEP if name == "sleep" else LOOP) for argument in node.args)
            elif name == "pow" and len(node.args) == 2:
                yield node.args[1], LOOP
        elif isinstance(node, ast.BinOp) and isinstance(node.op, (ast.Pow, ast.LShift)):
            yield node.right, LOOP
        elif isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult):
            for one, other in ((node.left, node.right), (node.right, node.left)):
                if _is_sequence(one) or getattr(one, "id", None) in texts:
                    yield other, LOOP
        elif isinstance(node, ast.While) and _stepped(node):
            yield node.test, LOOP
    for call in recursive:
        for argument in call.args:
            if isinstance(getattr(argument, "op", None), (ast.Add, ast.Sub)):
                yield argument, RECURSION if len(recursive) > 1 else LOOP // 4


def _flows(function: ast.AST, signatures: dict[str, list[str]]) -> Iterator[tuple[list[str], ast.AST]]:
    """Each assignment and call, as the variables that are set and the expression that they are set from."""
    for node in ast.walk(function):
        if isinstance(node, ast.Assign):
            yield [name for target in node.targets for name in _names(target)], node.value
        elif isinstance(node, (ast.AugAssign, ast.AnnAssign)) and node.value:
            yield list(_names(node.target)), node.value
        elif isinstance(node, ast.Call):
            yield from (([name], value) for name, value in zip(signatures.get(called_name(node), ()), node.args))
            yield from (([keyword.arg], keyword.value) for keyword in node.keywords if keyword.arg)


def limits_of(source: Source) -> dict[str, int]:
    """By variable name, in all the code that the target reaches. A needless limit only narrows a search."""
    functions = [node for file in source.files for node in definitions_in(tree_of(file), source.functions)]
    limits: dict[str, int] = {}

    def hold(expression: ast.AST, limit: int) -> bool:
        names = [name for name in _names(expression) if limits.get(name, limit + 1) > limit]
        limits.update(dict.fromkeys(names, limit))
        return bool(names)

    for function in functions:
        for expression, limit in _counts(function):
            hold(expression, limit)
    signatures = {f.name: [arg.arg for arg in f.args.args if arg.arg not in ("self", "cls")] for f in functions}
    flows = [flow for function in functions for flow in _flows(function, signatures)] if limits else []
    while [name for targets, value in flows for name in targets if name in limits and hold(value, limits[name])]:
        pass
    return limits
