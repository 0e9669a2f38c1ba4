"""Frames on the wire. A batch's frames of one schema are joined into one Arrow table, and names travel beside it."""

from __future__ import annotations

import datetime as dt
import json
import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import pyarrow as pa

from .failure import Failure
from .wire import tagged

#: Python types that Arrow holds without loss when a column has no other.
UNIFORM_TYPES = {str: pa.large_string(), bytes: pa.large_binary(), bool: pa.bool_(), dt.date: pa.date32()}
#: Layouts that the controller cannot read, by the start of their names.
SENT_AS_OBJECTS = ("list_view", "large_list_view", "run_end_encoded", "sparse_union", "dense_union", "month_")
VIEW_TYPES = {"string_view": pa.large_string(), "binary_view": pa.large_binary()}


def refuse_unknown_extensions(kind: Any) -> None:
    """Their stored numbers say too little: the same ones stand for a month and for a day in two pandas periods."""
    for name in re.findall(r"extension<(?!arrow\.)([\w.]+)", str(kind)):
        raise Failure(
            f"returned Arrow data of the type {name}, which cannot be compared exactly. Add a `canonicalizer`."
        )


def _untagged(column: Any, decode: Callable[[Any], Any]) -> Any:
    """A column of objects, as a user's generator makes them."""
    cells = [decode(json.loads(text)) for text in column.to_pylist()]
    if len(set(map(type, cells)) - {type(None)}) > 1:
        raise Failure("cannot be given a column that mixes types. Give each column of the input one type.")
    return pa.array(cells)


class InputTable:
    def __init__(self, header: list[dict[str, Any]], blob: bytes, decode: Callable[[Any], Any]) -> None:
        self.names = [column["name"] for column in header]
        self.table = pa.ipc.open_stream(blob).read_all().rename_columns(self.names)
        for index, column in enumerate(header):
            if column.get("dtype") == "tagged":
                self.table = self.table.set_column(index, column["name"], _untagged(self.table.column(index), decode))
        self.columns = self.table.columns
        self.is_nested = any(pa.types.is_nested(column.type) for column in self.columns)
        self.categories = {
            index: (column["categories"] and decode(column["categories"]), column["dtype"] != "category")
            for index, column in enumerate(header)
            if "categories" in column
        }
        #: What an adapter has worked out once for the whole table.
        self.prepared: Any = None

    def window(self, start: int, rows: int) -> Any:
        table = self.table.slice(start, rows)
        # Encoded after slicing, or each example would carry the categories of the whole batch.
        for index, (declared, ordered) in self.categories.items():
            import pyarrow.compute as pc

            cells = table.column(index).combine_chunks()
            values = pa.array(declared, cells.type) if declared else cells.drop_null().unique().sort()
            encoded = pa.DictionaryArray.from_arrays(pc.index_in(cells, values), values, ordered=ordered)
            table = table.set_column(index, self.names[index], encoded)
        return table


class Column(NamedTuple):
    name: str
    array: Any
    #: Set where the array's own type does not tell the column's: "category", "ordered category" or "tagged".
    dtype: str | None = None


class _Group:
    def __init__(self, index: int, columns: list[Column]) -> None:
        self.index = index
        self.rows = 0
        self.header = [{"name": name, **({"dtype": dtype} if dtype else {})} for name, _, dtype in columns]
        self.types = [column.array.type for column in columns]
        self.chunks: list[list[Any]] = [[] for _ in columns]

    def serialize(self) -> Any:
        arrays = [pa.chunked_array(chunks, kind) for chunks, kind in zip(self.chunks, self.types)]
        table = pa.Table.from_arrays(arrays, [f"c{index}" for index in range(len(arrays))]).combine_chunks()
        sink = pa.BufferOutputStream()
        with pa.ipc.new_stream(sink, table.schema) as writer:
            writer.write_table(table)
        return sink.getvalue()


class OutputTables:
    def __init__(self, encode: Callable[[Any], Any]) -> None:
        self._encode = encode
        self._groups: list[_Group] = []
        self._by_header: dict[Any, list[_Group]] = {}
        self._readable_types: list[Any] = []

    def arrow_column(self, name: str, array: Any) -> Column:
        kind = array.type
        if kind in self._readable_types:
            return Column(name, array)
        if pa.types.is_dictionary(kind):
            values = VIEW_TYPES.get(str(kind.value_type), kind.value_type)
            plain = self.arrow_column(name, array.cast(pa.dictionary(kind.index_type, values)).cast(values)).array
            return Column(name, plain, "ordered category" if kind.ordered else "category")
        if str(kind) in VIEW_TYPES:
            return Column(name, array.cast(VIEW_TYPES[str(kind)]))
        refuse_unknown_extensions(kind)
        if isinstance(kind, pa.BaseExtensionType) or str(kind).startswith(SENT_AS_OBJECTS):
            return self.object_column(name, array.to_pylist())
        self._readable_types.append(kind)
        return Column(name, array)

    def object_column(self, name: str, cells: Sequence[Any]) -> Column:
        """Python objects. Arrow's own inference would turn an int beside a float into a float, and so on."""
        kinds = set(map(type, cells)) - {type(None)}
        if len(kinds) == 1 and (kind := kinds.pop()) in UNIFORM_TYPES:
            return Column(name, pa.array(cells, UNIFORM_TYPES[kind]))
        return Column(name, pa.array([json.dumps(self._encode(cell)) for cell in cells], pa.large_string()), "tagged")

    def add(self, columns: list[Column], rows: int, **form: Any) -> dict[str, Any]:
        candidates = self._by_header.setdefault(tuple([(name, dtype) for name, _, dtype in columns]), [])
        types = [column.array.type for column in columns]
        group = next((candidate for candidate in candidates if candidate.types == types), None)
        if group is None:
            group = _Group(len(self._groups), columns)
            self._groups.append(group)
            candidates.append(group)
        for chunks, column in zip(group.chunks, columns):
            chunks.extend(column.array.chunks if isinstance(column.array, pa.ChunkedArray) else [column.array])
        group.rows += rows
        return tagged("frame", {"table": group.index, "start": group.rows - rows, "rows": rows, **form})

    def finish(self) -> tuple[list[Any], list[Any]]:
        return [group.header for group in self._groups], [group.serialize() for group in self._groups]
