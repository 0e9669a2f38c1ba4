"""Type hints as the controller's annotations, from which it generates arguments."""

from __future__ import annotations

import ast
import collections
import collections.abc as abc
import contextlib
import datetime as dt
import decimal
import enum
import inspect
import sys
import typing
from typing import Any

from .failure import Failure
from .wire import Outbox

Annotation = dict[str, Any]

EMPTY = inspect.Parameter.empty
DTYPES = {
    bool: "boolean",
    int: "int64",
    float: "float64",
    str: "string",
    bytes: "binary",
    decimal.Decimal: "decimal(18,4)",
    dt.datetime: "datetime",
    dt.date: "date",
    dt.time: "time",
    dt.timedelta: "duration",
}
LISTS = (list, collections.deque, abc.Sequence, abc.MutableSequence, abc.Iterable, abc.Iterator, abc.Collection)
SETS = (set, frozenset, abc.Set, abc.MutableSet)
MAPS = (dict, collections.OrderedDict, collections.Counter, collections.defaultdict, abc.Mapping, abc.MutableMapping)
ANYTHING = (Any, object, abc.Hashable)
#: How often a recursive type may stand inside itself.
MAX_NESTING = 3
#: What a later argument can be taken from a result of each type.
SUPPLIES = {"None": "nothing", "bool": "nothing", "float": "nothing", "int": "integer", "str": "string"}


def hints_of(owner: Any) -> dict[str, Any]:
    """A name that exists only for a type checker spoils its own hint, which stays text, and not the others."""
    with contextlib.suppress(Exception):
        return typing.get_type_hints(owner, include_extras=True)
    hints = {}
    for base in reversed(getattr(owner, "__mro__", [owner])):
        scope = getattr(base, "__globals__", None) or vars(sys.modules.get(getattr(base, "__module__", ""), typing))
        for name, hint in getattr(base, "__annotations__", {}).items():
            hints[name] = _evaluated(hint, scope)
    return hints


def _evaluated(hint: Any, scope: dict[str, Any]) -> Any:
    class Unions(ast.NodeTransformer):
        """Python 3.9 can hold `int | None` as text, but cannot evaluate it."""

        def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
            options = ", ".join(ast.unparse(self.visit(side)) for side in (node.left, node.right))
            return ast.parse(f"__import__('typing').Union[{options}]", mode="eval").body

    try:
        text = ast.unparse(Unions().visit(ast.parse(hint))) if isinstance(hint, str) else hint
        holder = type("Holder", (), {"__annotations__": {"hint": text}})
        return typing.get_type_hints(holder, scope, include_extras=True)["hint"]
    except Exception:
        return hint


def fields_of(kind: type) -> list[tuple[str, Any, bool]] | None:
    """The name, hint and optionality of what a record's constructor takes. None for any other class."""
    if hasattr(kind, "__required_keys__"):
        return [(name, hint, name not in kind.__required_keys__) for name, hint in hints_of(kind).items()]
    if hasattr(kind, "model_fields"):
        fields = kind.model_fields.items()
        return [(f.alias or name, f.rebuild_annotation(), not f.is_required()) for name, f in fields]
    if not any(hasattr(kind, mark) for mark in ("__dataclass_fields__", "__attrs_attrs__", "_fields")):
        return None
    hints = hints_of(kind)
    parameters = inspect.signature(kind).parameters.items()
    return [(name, hints.get(name, p.annotation), p.default is not EMPTY) for name, p in parameters]


def _restrict(annotation: Annotation, marks: list[Any]) -> Annotation:
    """Reads the bounds of `annotated_types` and of Pydantic's `Field`."""
    if annotation["type"] == "union":
        return {**annotation, "options": [_restrict(option, marks) for option in annotation["options"]]}
    found = dict(annotation)
    step: Any = {"int64": 1, "float64": 1e-9, "decimal(18,4)": decimal.Decimal("0.0001")}.get(found.get("dtype", ""), 0)
    for mark in marks:
        marks.extend(getattr(mark, "metadata", ()))
        for name, key, sign in (
            ("ge", "minimum", 0),
            ("gt", "minimum", 1),
            ("le", "maximum", 0),
            ("lt", "maximum", -1),
        ):
            if (bound := getattr(mark, name, None)) is not None:
                found[key] = str(type(step)(bound) + sign * step if step else bound)
        for name, key in (("min_length", "min_length"), ("max_length", "max_length"), ("pattern", "regex")):
            if isinstance(getattr(mark, name, None), (int, str)):
                found[key] = getattr(mark, name)
    return found


def _literal(values: abc.Iterable[Any]) -> Annotation:
    return {"type": "literal", "values": [Outbox().encode(value) for value in values]}


def _union(options: list[Annotation]) -> Annotation:
    return options[0] if len(options) == 1 else {"type": "union", "options": options}


def unwrapped(hint: Any) -> Any:
    """What an alias, a `NewType` or a marker such as `Final` stands for."""
    origin = typing.get_origin(hint)
    if type(hint).__name__ in ("TypeAliasType", "InitVar"):
        return unwrapped(getattr(hint, "__value__", None) or hint.type)
    if getattr(origin, "_name", None) in ("Final", "Required", "NotRequired", "ReadOnly"):
        return unwrapped(typing.get_args(hint)[0])
    if isinstance(hint, typing.TypeVar):
        return typing.Union[hint.__constraints__] if hint.__constraints__ else unwrapped(hint.__bound__ or Any)
    return unwrapped(hint.__supertype__) if hasattr(hint, "__supertype__") else hint


def is_union(hint: Any) -> bool:
    return typing.get_origin(hint) is typing.Union or type(hint).__name__ == "UnionType"


def annotate(hint: Any, inside: tuple[Any, ...] = ()) -> Annotation:
    if inside.count(hint) >= MAX_NESTING:
        return {"type": "never"}
    inside, hint = (*inside, hint), unwrapped(hint)
    origin, args = typing.get_origin(hint) or hint, typing.get_args(hint)
    if origin is typing.Annotated:
        return _restrict(annotate(args[0], inside), list(args[1:]))
    if origin is typing.Literal or hint is None or hint is type(None):
        return _literal(args or [None])
    if is_union(hint):
        return _union([annotate(option, inside) for option in args])
    if hint in ANYTHING:
        return _union([annotate(int), annotate(str)])
    if hint is EMPTY or not isinstance(origin, type):
        return {"type": "unknown", "text": "" if hint is EMPTY else str(hint)}
    return _annotate_class(origin, args, inside)


def _annotate_class(kind: type, args: tuple[Any, ...], inside: tuple[Any, ...]) -> Annotation:
    first, second = (*args, Any, Any)[:2]
    if kind in DTYPES:
        return {"type": "scalar", "dtype": DTYPES[kind]}
    if kind.__module__ == "uuid":
        return _literal(kind(int=number) for number in range(1, 6))
    if issubclass(kind, enum.Enum):
        return _literal(kind)
    if kind is tuple and args and second is not ...:
        return {"type": "fixed", "items": [annotate(item, inside) for item in args]}
    if kind is tuple or kind in LISTS or kind in SETS:
        return {
            "type": "tuple" if kind is tuple else "set" if kind in SETS else "list",
            "item": annotate(first, inside),
        }
    if kind in MAPS:
        value = second if len(args) == 2 else int if kind is collections.Counter else Any
        return {"type": "map", "key": annotate(first if args else str, inside), "value": annotate(value, inside)}
    fields = fields_of(kind)
    if fields is not None:
        described = [{"name": n, "annotation": annotate(h, inside), "optional": o} for n, h, o in fields]
        return {"type": "record", "fields": described, **({} if issubclass(kind, dict) else {"name": kind.__name__})}
    if kind.__name__ == "Callable":
        return {"type": "unknown", "text": "Callable"}
    return {"type": "handle", "name": kind.__name__}


def parameters_of(function: Any) -> list[inspect.Parameter]:
    """With each hint evaluated. A parameter with no hint has the type of its default."""
    try:
        parameters = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return [inspect.Parameter("args", inspect.Parameter.VAR_POSITIONAL)]
    owner = inspect.unwrap(getattr(function, "func", function))
    if not inspect.isroutine(owner):
        owner = owner if inspect.isclass(owner) and fields_of(owner) else _entry_of(owner)
    hints = hints_of(owner)
    guessed = {p.name: type(p.default) for p in parameters if type(p.default) in DTYPES}
    return [p.replace(annotation=hints.get(p.name, guessed.get(p.name, p.annotation))) for p in parameters]


def _entry_of(owner: Any) -> Any:
    return owner.__init__ if inspect.isclass(owner) else type(owner).__call__


def describe_callable(name: str, function: Any, limits: dict[str, int]) -> dict[str, Any]:
    described = []
    for parameter in parameters_of(function):
        if parameter.kind is parameter.VAR_KEYWORD:
            continue
        try:
            annotation = annotate(parameter.annotation)
        except (Failure, TypeError):
            annotation = {"type": "unknown", "text": str(parameter.annotation)}
        described.append(
            {
                "name": parameter.name,
                "annotation": annotation,
                "optional": parameter.default is not EMPTY or parameter.kind is parameter.VAR_POSITIONAL,
                "keyword": parameter.kind is parameter.KEYWORD_ONLY,
                "rest": parameter.kind is parameter.VAR_POSITIONAL,
            }
        )
    code = getattr(inspect.unwrap(function), "__code__", None)
    location = code and {"file": code.co_filename, "line": code.co_firstlineno}
    result = getattr(function, "__annotations__", {}).get("return", "")
    supplies = SUPPLIES.get(str(getattr(result, "__name__", result)))
    found = {"name": name, "parameters": described, "location": location, "limits": limits}
    return {**found, "supplies": supplies} if supplies else found
