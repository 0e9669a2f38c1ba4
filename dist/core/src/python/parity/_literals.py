"""Python values as the config's reader would leave them."""

from __future__ import annotations

import datetime as dt
import decimal
import enum
import math
import os
from collections.abc import Mapping, Set
from typing import Any

from parity_worker.wire import MAX_SAFE_INTEGER


def literal(value: Any) -> Any:
    """What JSON cannot hold becomes text. Anything unknown is left as it is."""
    if isinstance(value, enum.Enum):
        return literal(value.value)
    if isinstance(value, Mapping):
        return {key: literal(item) for key, item in value.items()}
    if isinstance(value, (list, tuple, Set)):
        return [literal(item) for item in (sorted(value, key=repr) if isinstance(value, Set) else value)]
    if isinstance(value, (dt.date, dt.time)):
        return value.isoformat()
    if isinstance(value, dt.timedelta):
        return format(decimal.Decimal(value // dt.timedelta(microseconds=1)).scaleb(-6), "f") + "s"
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if type(value).__module__ == "numpy" and getattr(value, "shape", None) == ():
        return literal(value.item())
    if isinstance(value, float) and (not math.isfinite(value) or repr(value) == "-0.0"):
        return repr(value)
    is_inexact = isinstance(value, decimal.Decimal) or (isinstance(value, int) and abs(value) > MAX_SAFE_INTEGER)
    return str(value) if is_inexact else value
