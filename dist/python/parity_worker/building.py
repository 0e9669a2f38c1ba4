"""Makes arguments from tagged JSON. Each side gets instances of its own classes, as its own hints name them."""

from __future__ import annotations

import ast
import collections
import collections.abc as abc
import decimal
import enum
import functools
import inspect
import sys
import typing
from typing import Any

from .hints import EMPTY, LISTS, SETS, fields_of, is_union, parameters_of, unwrapped
from .session import Session


class Record(dict):  # type: ignore[type-arg]
    """Stands for an object whose class this side does not name. Its fields are keys and attributes alike."""

    def __getattr__(self, name: str) -> Any:
        try:
            return self[name]
        except KeyError:
            raise AttributeError(name) from None


@functools.cache
def _field_hints(kind: type) -> dict[str, Any] | None:
    fields = fields_of(kind)
    return None if fields is None else {name: hint for name, hint, _ in fields}


def options_of(hint: Any) -> list[tuple[Any, tuple[Any, ...]]]:
    """The class and the type arguments of each thing that a hint allows."""
    hint = unwrapped(hint)
    origin, args = typing.get_origin(hint) or hint, typing.get_args(hint)
    if origin is typing.Annotated:
        return options_of(args[0])
    if origin is typing.Literal:
        return [(type(value), ()) for value in args]
    if is_union(hint):
        return [found for option in args for found in options_of(option)]
    return [(origin, args)] if isinstance(origin, type) and origin not in (EMPTY, Any) else []


#: Types that a config's plain literal can stand for.
_FROM_LITERAL = (enum.Enum, decimal.Decimal)


class Builder:
    """The arguments of one function."""

    def __init__(self, session: Session, function: Any = None) -> None:
        self._session = session
        self._scope = vars(sys.modules.get(getattr(function, "__module__", None) or "", typing))
        parameters = parameters_of(function) if function else []
        self._hints: dict[Any, Any] = {p.name: p.annotation for p in parameters}
        self._hints.update(enumerate(p.annotation for p in parameters if p.kind < p.VAR_POSITIONAL))
        self._rest = next((p.annotation for p in parameters if p.kind is inspect.Parameter.VAR_POSITIONAL), EMPTY)
        self._options: dict[int, tuple[Any, list[tuple[Any, tuple[Any, ...]]]]] = {}
        #: Whether every string and number is passed as it comes.
        self.takes_literals = not any(
            issubclass(kind, _FROM_LITERAL) for p in parameters for kind, _ in options_of(p.annotation)
        )
        #: How frames are given, where a value may hold one.
        self.adapter: Any = None

    def hint(self, place: int | str) -> Any:
        return self._hints.get(place, self._rest if isinstance(place, int) else EMPTY)

    def build(self, json: Any, hint: Any = EMPTY) -> Any:
        if hint is type(json) and hint in (int, str):
            return json
        if id(hint) not in self._options:
            self._options[id(hint)] = hint, options_of(hint)
        options = self._options[id(hint)][1]
        if isinstance(json, list):
            return self._collection(json, list, options)
        if not isinstance(json, dict):
            return self._literal(json, options)
        tag = json.get("$")
        if tag in ("tuple", "set"):
            return self._collection(json["v"], tuple if tag == "tuple" else set, options)
        if tag in (None, "map"):
            return self._mapping(json["v"] if tag else json.items(), json.get("type") if tag else None, options)
        if tag == "opaque":
            return self._opaque(json["type"], json["v"], options)
        return self._session.inbox.decode(json, self.adapter)

    def _literal(self, value: Any, options: list[Any]) -> Any:
        if value is None or len(options) != 1 + any(kind is type(None) for kind, _ in options):
            return value
        for kind, _ in options:
            if issubclass(kind, enum.Enum):
                return next((member for member in kind if value in (member.value, member.name)), value)
            if kind is decimal.Decimal and isinstance(value, str):
                return kind(value)
        return value

    def _collection(self, items: list[Any], given: type, options: list[Any]) -> Any:
        fitting = [option for option in options if option[0] in (*LISTS, *SETS) or issubclass(option[0], tuple)]
        kind, args = next((option for option in fitting if issubclass(given, option[0])), (*fitting, (given, ()))[0])
        fields = _field_hints(kind)
        is_fixed = kind is tuple and ... not in args and len(args) == len(items)
        hints = list(fields.values()) if fields else args if is_fixed else (*args, EMPTY)[:1] * len(items)
        built = [self.build(item, hint) for item, hint in zip(items, hints)]
        if fields:
            return kind(*built)
        if kind is abc.Iterator:
            return iter(built)
        return (set if kind in SETS else given)(built) if inspect.isabstract(kind) else kind(built)

    def _mapping(self, entries: Any, name: str | None, options: list[Any]) -> Any:
        records = [kind for kind, _ in options if _field_hints(kind) is not None]
        maps = [option for option in options if issubclass(option[0], abc.Mapping) and option[0] not in records]
        named = self._scope.get(name or "")
        if not options and isinstance(named, type) and _field_hints(named) is not None:
            records = [named]
        keys = {key for key, _ in entries if isinstance(key, str)}
        fitting = [kind for kind in records if kind.__name__ == name or keys <= set(_field_hints(kind) or ())]
        if records and (not maps or (fitting and name)):
            kind = min(fitting or records, key=lambda kind: kind.__name__ != name)
            hints = _field_hints(kind) or {}
            return kind(**{key: self.build(item, hints.get(key, EMPTY)) for key, item in entries})
        kind, args = (*maps, (Record if name else dict, ()))[0]
        key_hint, value_hint = (*args, EMPTY, EMPTY)[:2]
        built = {self.build(key, key_hint): self.build(item, value_hint) for key, item in entries}
        return kind(built) if kind in (Record, collections.OrderedDict, collections.Counter) else built

    def _opaque(self, name: str, text: str, options: list[Any]) -> Any:
        member, _, code = text.partition("=")
        kinds: list[Any] = [kind for kind, _ in options] or [self._scope.get(name)]
        kind: Any
        for kind in sorted((kind for kind in kinds if isinstance(kind, type)), key=lambda kind: kind.__name__ != name):
            if issubclass(kind, enum.Enum) and member in kind.__members__:
                return kind[member]
            if kind.__name__ == name and not issubclass(kind, enum.Enum):
                return kind(text)
        return None if name == "undefined" else ast.literal_eval(code) if code else text
