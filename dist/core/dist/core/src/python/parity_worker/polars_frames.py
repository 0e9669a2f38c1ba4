"""Polars in and out."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import polars as pl
import pyarrow as pa

from .tables import Column, InputTable
from .wire import Outbox

#: `to_arrow` fails on these, or gives bare pointers.
NOT_IN_ARROW = {"Object", "Int128", "UInt128"}


class PolarsAdapter:
    def __init__(self, lazy: bool) -> None:
        self._lazy = lazy

    def convert(self, table: InputTable, start: int, rows: int) -> Any:
        if table.is_nested and start > 0:
            # Polars 1.9 and older panic on a struct that is a slice of a longer one, so these rows are copied.
            frame: Any = pl.from_arrow(table.window(start, rows).take(pa.array(range(rows), pa.int32())))
        elif table.categories:
            frame = pl.from_arrow(table.window(start, rows))
        else:
            if table.prepared is None:
                table.prepared = pl.from_arrow(table.table)
            frame = table.prepared.slice(start, rows)
        return frame.lazy() if self._lazy else frame

    def watch(self, frame: Any) -> Callable[[], bool]:
        if self._lazy:
            return lambda: False
        before = frame.clone()
        return lambda: frame.dtypes != before.dtypes or not frame.equals(before)


def _columns(frame: Any, outbox: Outbox) -> list[Column]:
    tables = outbox.tables
    if not any(type(dtype).__name__ in NOT_IN_ARROW for dtype in frame.dtypes):
        return [tables.arrow_column(*pair) for pair in zip(frame.columns, frame.to_arrow().columns)]
    return [
        tables.object_column(series.name, series.to_list())
        if type(series.dtype).__name__ in NOT_IN_ARROW
        else tables.arrow_column(series.name, series.to_arrow())
        for series in frame.get_columns()
    ]


def encode(value: Any, outbox: Outbox) -> Any:
    if isinstance(value, pl.LazyFrame):
        value = value.collect()
    if isinstance(value, pl.DataFrame):
        return outbox.tables.add(_columns(value, outbox), value.height)
    if isinstance(value, pl.Series):
        return outbox.tables.add(_columns(value.to_frame(), outbox), len(value), form="series")
    return NotImplemented
