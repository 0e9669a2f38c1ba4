"""Python values to and from the controller's tagged JSON. Frames travel beside it as Arrow."""

from __future__ import annotations

import base64
import datetime as dt
import decimal
import enum
import math
import sys
from collections.abc import Callable, Mapping
from json import loads
from typing import TYPE_CHECKING, Any

from .failure import Failure
from .names import COMPUTED_CLASS, is_computed

if TYPE_CHECKING:
    from .adapters import Adapter
    from .tables import InputTable, OutputTables

MAX_DEPTH = 60
MAX_SAFE_INTEGER = 2**53 - 1
EPOCH = dt.datetime(1970, 1, 1)
MICROSECOND = dt.timedelta(microseconds=1)
#: Modules whose objects are wholly described by their text.
TEXTUAL_MODULES = {"uuid", "pathlib", "fractions", "ipaddress", "zoneinfo"}
CONTENTS: dict[type, Callable[[Any], Any]] = {int: int.__int__, float: float.__float__, str: str.__str__}
FRAME_MODULES = {"pandas": "pandas_frames", "polars": "polars_frames", "pyarrow": "arrays", "numpy": "arrays"}


def tagged(tag: str, body: Any, **rest: Any) -> dict[str, Any]:
    return {"$": tag, "v": body, **rest}


def _nanoseconds(span: dt.timedelta, extra: int = 0) -> str:
    return str(((span.days * 86_400 + span.seconds) * 10**6 + span.microseconds) * 1000 + extra)


def _encode_temporal(value: Any) -> Any:
    if isinstance(value, dt.timedelta):
        return tagged("duration", _nanoseconds(value, getattr(value, "nanoseconds", 0)))
    if isinstance(value, dt.time):
        if value.tzinfo is not None:
            return tagged("opaque", value.isoformat(), type="time")
        return tagged("time", _nanoseconds(dt.datetime.combine(EPOCH, value) - EPOCH))
    if not isinstance(value, dt.datetime):
        return tagged("date", _nanoseconds(value - EPOCH.date()))
    offset = value.utcoffset()
    since_epoch = dt.datetime.combine(value.date(), value.time()) - EPOCH - (offset or dt.timedelta())
    zone = {} if offset is None else {"zone": getattr(value.tzinfo, "key", None) or value.strftime("%z")}
    return tagged("datetime", _nanoseconds(since_epoch, getattr(value, "nanosecond", 0)), **zone)


def _decode_temporal(json: dict[str, Any]) -> Any:
    span = int(json["v"]) // 1000 * MICROSECOND
    if json["$"] == "duration":
        return span
    moment = EPOCH + span
    if "zone" in json:
        from zoneinfo import ZoneInfo

        zone = dt.timezone.utc if json["zone"] == "UTC" else ZoneInfo(json["zone"])
        return moment.replace(tzinfo=dt.timezone.utc).astimezone(zone)
    return {"date": moment.date(), "time": moment.time(), "datetime": moment}[json["$"]]


class Inbox:
    """The values of one request."""

    def __init__(self, headers: list[Any], blobs: list[bytes]) -> None:
        self._headers, self._blobs = headers, blobs
        self._tables: dict[int, InputTable] = {}

    def inputs(self) -> list[list[Any]]:
        """The values of each call in a batch, still as tagged JSON."""
        batch: list[list[Any]] = loads(self._blobs[-1])
        return batch

    def _table(self, index: int) -> InputTable:
        """Read on first use, so that a table that cannot be read is pinned to its input."""
        if index not in self._tables:
            from . import tables

            self._tables[index] = tables.InputTable(self._headers[index], self._blobs[index], self.decode)
        return self._tables[index]

    def _frame(self, reference: dict[str, int], adapter: Adapter) -> Any:
        try:
            return adapter.convert(self._table(reference["table"]), reference["start"], reference["rows"])
        except Failure:
            raise
        except Exception as error:
            what = "has a dataframe library that cannot hold this input. Narrow the columns' types or bounds"
            raise Failure.caused_by(what, error) from None

    def decode(self, json: Any, adapter: Adapter | None = None) -> Any:
        if isinstance(json, list):
            return [self.decode(item, adapter) for item in json]
        if not isinstance(json, dict):
            return json
        tag, body = json.get("$"), json.get("v", "")
        if tag == "frame" and adapter:
            return self._frame(body, adapter)
        if tag is None:
            return {key: self.decode(item, adapter) for key, item in json.items()}
        if tag in CONTAINERS:
            return CONTAINERS[tag](self.decode(body, adapter))
        return SCALARS[tag](body) if tag in SCALARS else _decode_temporal(json)

    def watch(self, json: Any, value: Any, adapter: Adapter | None) -> Callable[[], bool]:
        if adapter and isinstance(json, dict) and json.get("$") == "frame":
            return adapter.watch(value)
        return lambda: isinstance(json, (list, dict)) and bool(self.decode(json, adapter) != value)


CONTAINERS: dict[str, Callable[[Any], Any]] = {"tuple": tuple, "set": set, "map": dict}
SCALARS: dict[str, Callable[[Any], Any]] = {
    "int": int,
    "float": float,
    "decimal": decimal.Decimal,
    "bytes": base64.b64decode,
}


class Outbox:
    """The values of one reply. Nothing is approximated: what cannot be sent exactly is a `Failure`."""

    def __init__(self) -> None:
        self._tables: OutputTables | None = None
        self._ancestors: list[int] = []
        #: Inside a column of objects, where a NumPy array is how pandas spells a list.
        self.in_cell = False
        #: The system under test. A value may refer to it, as `return self` does, and its class's name is no difference.
        self.system: Any = None
        #: Gives the fields of an object that is neither a dataclass nor a model, where a mode allows such objects.
        self.fields_of: Callable[[Any], dict[str, Any] | None] = lambda _: None

    @property
    def tables(self) -> OutputTables:
        if self._tables is None:
            from . import tables

            self._tables = tables.OutputTables(self._encode_cell)
        return self._tables

    def finish(self) -> tuple[list[Any], list[Any]]:
        return self._tables.finish() if self._tables else ([], [])

    def _encode_cell(self, value: Any) -> Any:
        outer, self.in_cell = self.in_cell, True
        try:
            return self.encode(value)
        finally:
            self.in_cell = outer

    def encode(self, value: Any) -> Any:
        kind = type(value)
        if value is None or kind is bool or kind is str:
            return value
        if kind is int:
            return value if abs(value) <= MAX_SAFE_INTEGER else tagged("int", str(decimal.Decimal(value)))
        if kind is float:
            if math.isfinite(value) and not value.is_integer():
                return value
            return tagged("float", repr(value).replace("inf", "Infinity").replace("nan", "NaN"))
        if value is self.system:
            return tagged("opaque", "", type="system")
        if id(value) in self._ancestors:
            return tagged("opaque", str(len(self._ancestors) - self._ancestors.index(id(value))), type="cycle")
        if len(self._ancestors) >= MAX_DEPTH:
            raise Failure(f"returned a value that is nested more than {MAX_DEPTH} levels deep.")
        self._ancestors.append(id(value))
        try:
            return self._encode_object(value)
        finally:
            self._ancestors.pop()

    def _encode_object(self, value: Any) -> Any:
        for base in type(value).__mro__:
            library = base.__module__.partition(".")[0]
            if library in FRAME_MODULES:
                name = f"{__package__}.{FRAME_MODULES[library]}"
                if name not in sys.modules:
                    __import__(name)
                encoded = sys.modules[name].encode(value, self)
                return self._encode_standard(value) if encoded is NotImplemented else encoded
        return self._encode_standard(value)

    def _encode_standard(self, value: Any) -> Any:
        kind = type(value)
        if isinstance(value, enum.Enum):
            # The name alone would miss a changed code, and a combination of flags may have none.
            code = f"={value.value!r}" if isinstance(value.value, (int, float, str)) else ""
            return tagged("opaque", f"{value.name or ''}{code}", type=kind.__name__)
        if isinstance(value, list) or kind.__name__ == "deque":
            return [self.encode(item) for item in value]
        if isinstance(value, (tuple, set, frozenset)):
            return tagged("tuple" if isinstance(value, tuple) else "set", [self.encode(item) for item in value])
        if isinstance(value, Mapping):
            return tagged("map", [[self.encode(key), self.encode(item)] for key, item in value.items()])
        if isinstance(value, (dt.date, dt.time, dt.timedelta)):
            return _encode_temporal(value)
        if isinstance(value, decimal.Decimal):
            return tagged("decimal", format(value, "f")) if value.is_finite() else self.encode(float(value))
        if isinstance(value, (bytes, bytearray)):
            return tagged("bytes", base64.b64encode(value).decode())
        if isinstance(value, (int, float, str)):
            # Not `str(value)`, which a subclass may answer with something other than what it holds.
            return self.encode(next(read(value) for plain, read in CONTENTS.items() if isinstance(value, plain)))
        if isinstance(value, (complex, range)) or kind.__module__.partition(".")[0] in TEXTUAL_MODULES:
            return tagged("opaque", str(value), type=kind.__name__)
        return self._encode_record(value)

    def _encode_record(self, value: Any) -> Any:
        kind = type(value)
        fields: dict[str, Any] | None
        if hasattr(kind, "__dataclass_fields__"):
            import dataclasses

            fields = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
        elif any(base.__module__.startswith("pydantic.") and base.__name__ == "BaseModel" for base in kind.__mro__):
            fields = dict(value)  # With the extra fields that the model allows.
        else:
            fields = self.fields_of(value)
        if fields is None:
            name = COMPUTED_CLASS if is_computed(kind) else f"{kind.__module__}.{kind.__name__}"
            raise Failure(
                f"returned a {name}, which cannot be compared exactly. "
                "Add a `canonicalizer` that turns it into frames or plain values."
            )
        record = tagged("map", [[name, self.encode(item)] for name, item in fields.items()], type=kind.__name__)
        return {**record, "computed": True} if is_computed(kind) else record
