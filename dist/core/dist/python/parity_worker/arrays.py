"""NumPy and Arrow outputs."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from .failure import Failure
from .wire import Outbox, tagged

if TYPE_CHECKING:
    from .tables import Column

NANOSECONDS = {"W": 604_800 * 10**9, "D": 86_400 * 10**9, "h": 3600 * 10**9, "m": 60 * 10**9, "s": 10**9}
NANOSECONDS.update(ms=10**6, us=1000, ns=1)
ARROW_UNITS = ("[s]", "[ms]", "[us]", "[ns]")


def numpy_column(name: str, values: Any, outbox: Outbox) -> Column:
    import pyarrow as pa

    kind = values.dtype.kind
    if (kind in "biuf" and values.dtype.itemsize <= 8) or (kind in "Mm" and values.dtype.name.endswith(ARROW_UNITS)):
        # Copied, since a later call of the batch may write to the same memory before it is sent.
        return outbox.tables.arrow_column(name, pa.array(values.astype(values.dtype.newbyteorder("="))))
    return outbox.tables.object_column(name, list(values) if kind in "MmfV" else values.tolist())


def _encode_numpy_scalar(value: Any, outbox: Outbox) -> Any:
    import numpy as np

    if value.dtype.kind in "Mm":
        if np.isnat(value):
            return None
        unit, step = np.datetime_data(value.dtype)
        if unit not in NANOSECONDS:
            return tagged("opaque", str(value), type=value.dtype.name)
        kind = "duration" if value.dtype.kind == "m" else "date" if unit == "D" else "datetime"
        return tagged(kind, str(int(value.astype("int64")) * step * NANOSECONDS[unit]))
    if value.dtype.names:
        return outbox.encode({name: value[name] for name in value.dtype.names})
    plain = value.item()
    if isinstance(plain, np.generic):
        raise Failure(f"returned a NumPy {value.dtype.name}, which is wider than a float. Add a `canonicalizer`.")
    return outbox.encode(plain)


def _encode_numpy(value: Any, outbox: Outbox) -> Any:
    import numpy as np

    if isinstance(value, np.generic):
        return _encode_numpy_scalar(value, outbox)
    if not isinstance(value, np.ndarray):
        return NotImplemented
    if type(value).__name__ == "MaskedConstant":
        return None
    if value.ndim == 0:
        return outbox.encode(value[()])
    if outbox.in_cell:
        return outbox.encode(list(np.asarray(value) if isinstance(value, np.matrix) else value))
    if type(value).__name__ == "MaskedArray":
        column = outbox.tables.object_column("", list(value.ravel()))
    else:
        column = numpy_column("", np.asarray(value).ravel(), outbox)
    return outbox.tables.add([column], value.size, form="array", dims=value.shape)


def encode(value: Any, outbox: Outbox) -> Any:
    if not any(base.__module__.startswith("pyarrow") for base in type(value).__mro__):
        return _encode_numpy(value, outbox)
    import pyarrow as pa

    from .tables import refuse_unknown_extensions

    tables = outbox.tables
    if isinstance(value, pa.RecordBatchReader):
        value = value.read_all()
    if isinstance(value, (pa.Table, pa.RecordBatch)):
        return tables.add([tables.arrow_column(*pair) for pair in zip(value.schema.names, value.columns)], len(value))
    if isinstance(value, (pa.Array, pa.ChunkedArray)):
        return tables.add([tables.arrow_column("", value)], len(value), form="array", dims=[len(value)])
    if not isinstance(value, pa.Scalar):
        return NotImplemented
    # Python's own time stops at microseconds.
    if value.is_valid and value.type == pa.time64("ns"):
        return tagged("time", str(value.value))
    refuse_unknown_extensions(value.type)
    return outbox.encode(value.as_py())
