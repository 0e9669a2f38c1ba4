"""pandas in and out. `to_pandas` and `from_pandas` cost more than most targets do, and the latter loses NaN."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from .arrays import numpy_column
from .failure import Failure
from .tables import Column, InputTable
from .wire import Outbox, tagged

THREADED_ROWS = 10_000


def _watch_labels(frame: Any) -> Callable[[], bool]:
    columns, index, names = frame.columns, frame.index, (frame.columns.name, frame.index.name)
    return lambda: frame.columns is not columns or frame.index is not index or (columns.name, index.name) != names


class NativeAdapter:
    def convert(self, table: InputTable, start: int, rows: int) -> Any:
        frame = table.window(start, rows).to_pandas(use_threads=rows > THREADED_ROWS)
        # Arrow may lend its own memory, which is read-only, where ordinary pandas can be written to.
        return frame.copy() if table.categories else frame

    def watch(self, frame: Any) -> Callable[[], bool]:
        relabelled, before = _watch_labels(frame), frame.copy()
        # A copy shares the cells of a column of structs or lists, so it cannot show that one was changed.
        objects = (values for values in frame._iter_column_arrays() if values.dtype == object)
        shares_cells = any({dict, list, np.ndarray} & set(map(type, values)) for values in objects)
        return lambda: shares_cells or relabelled() or not frame.equals(before)


class ArrowBackedAdapter:
    def __init__(self) -> None:
        if int(pd.__version__.partition(".")[0]) < 2:
            raise Failure(
                f'runs pandas {pd.__version__}, which has no Arrow-backed dtypes. Set `pandas_input = "native"`.'
            )

    def convert(self, table: InputTable, start: int, rows: int) -> Any:
        if table.categories:
            return table.window(start, rows).to_pandas(types_mapper=self._dtype_for).copy()
        if table.prepared is None:
            table.prepared = pd.Index(table.names)
        arrays = [pd.arrays.ArrowExtensionArray(column.slice(start, rows)) for column in table.columns]
        return pd.DataFrame._from_arrays(arrays, table.prepared.view(), pd.RangeIndex(rows), verify_integrity=False)

    @staticmethod
    def _dtype_for(kind: Any) -> Any:
        return None if pa.types.is_dictionary(kind) else pd.ArrowDtype(kind)

    def watch(self, frame: Any) -> Callable[[], bool]:
        before = _arrow_arrays(frame)
        if any(array is None for array in before):
            return NativeAdapter().watch(frame)
        # Arrow arrays never change, so pandas changes a column by putting another in its place.
        relabelled = _watch_labels(frame)
        return lambda: relabelled() or list(map(id, _arrow_arrays(frame))) != list(map(id, before))


def _arrow_arrays(frame: Any) -> list[Any]:
    arrays = frame._iter_column_arrays()
    return [values.__arrow_array__() if isinstance(values.dtype, pd.ArrowDtype) else None for values in arrays]


def _column(name: Any, values: Any, outbox: Outbox) -> Column:
    label, tables = "" if name is None else _name(name), outbox.tables
    if type(values).__name__ in ("NumpyExtensionArray", "PandasArray", "SparseArray"):
        values = np.asarray(values)
    if isinstance(values, np.ndarray):
        if values.dtype != object:
            return numpy_column(label, values, outbox)
        # Among text or dates NaN is how pandas spells a missing cell. Among numbers it is a number.
        if pd.api.types.infer_dtype(values) in ("string", "date", "boolean", "bytes", "time", "datetime", "empty"):
            values = np.where(pd.isna(values), np.array(None), values)
        return tables.object_column(label, values.tolist())
    if isinstance(values, pd.Categorical):
        categories = _column(label, values.categories.array, outbox)
        if categories.dtype == "tagged" and values.categories.empty:
            categories = Column(label, pa.array([], pa.large_string()))
        array = categories.array.take(pa.array(values.codes, mask=values.codes < 0))
        if categories.dtype == "tagged":
            return Column(label, array.fill_null("null"), "tagged")
        return Column(label, array, "ordered category" if values.ordered else "category")
    if isinstance(values, (pd.arrays.DatetimeArray, pd.arrays.TimedeltaArray)):
        return tables.arrow_column(label, pa.array(values.copy()))
    if isinstance(values, (pd.arrays.PeriodArray, pd.arrays.IntervalArray)) or not hasattr(values, "__arrow_array__"):
        return tables.object_column(label, [None if missing else cell for cell, missing in zip(values, values.isna())])
    is_masked = hasattr(values, "_mask")
    return tables.arrow_column(label, (values.copy() if is_masked else values).__arrow_array__())


def _name(label: Any) -> str:
    if isinstance(label, tuple):
        parts = [str(part) for part in label if part != ""]
        return parts[0] if len(parts) == 1 else f"({', '.join(parts)})"
    return str(label)


def _index_columns(index: Any, outbox: Outbox) -> list[Column]:
    """An index that carries data becomes leading columns. Unnamed row numbers are left over from filtering."""
    if type(index) is pd.RangeIndex and index.name is None:
        return []
    columns = []
    for position in range(index.nlevels):
        level = index if index.nlevels == 1 else index.get_level_values(position)
        if level.name is not None:
            columns.append(_column(level.name, level.array, outbox))
        elif level.dtype.kind not in "iu" and level.inferred_type not in ("integer", "empty"):
            columns.append(_column("index" if index.nlevels == 1 else f"level_{position}", level.array, outbox))
    return columns


def encode(value: Any, outbox: Outbox) -> Any:
    if isinstance(value, pd.DataFrame):
        columns = [_column(*pair, outbox) for pair in zip(value.columns.tolist(), value._iter_column_arrays())]
        return outbox.tables.add([*_index_columns(value.index, outbox), *columns], len(value))
    if isinstance(value, pd.Series):
        columns = [*_index_columns(value.index, outbox), _column(value.name, value.array, outbox)]
        return outbox.tables.add(columns, len(value), form="series")
    if isinstance(value, (pd.Index, pd.api.extensions.ExtensionArray)):
        return outbox.tables.add(
            [_column(None, pd.Series(value).array, outbox)], len(value), form="array", dims=[len(value)]
        )
    if value is pd.NA or value is pd.NaT:
        return None
    if isinstance(value, pd.Period):
        return tagged("opaque", f"{value} {value.freqstr}", type="Period")
    if isinstance(value, pd.Interval):
        ends = [["left", outbox.encode(value.left)], ["right", outbox.encode(value.right)], ["closed", value.closed]]
        return tagged("map", ends, type="Interval")
    return NotImplemented
