"""What the user's code costs: its time, or the memory that it adds. Conversions are off the meter."""

from __future__ import annotations

import ctypes
import gc
import re
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from .session import Session
from .wire import Outbox

RESET_PEAK = "5"


class Clock:
    #: Nanoseconds, all calls together.
    reading = 0

    def __call__(self, call: Callable[[], Any]) -> Any:
        started = time.perf_counter_ns()
        try:
            return call()
        finally:
            self.reading += time.perf_counter_ns() - started


def _status_bytes(field: str) -> int:
    return int(re.findall(rf"{field}:\s*(\d+) kB", Path("/proc/self/status").read_text())[0]) * 1024


def _return_free_memory() -> None:
    """A call that reuses what an earlier one freed would seem to need nothing."""
    gc.collect()
    if "pyarrow" in sys.modules:
        sys.modules["pyarrow"].default_memory_pool().release_unused()
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)


class Gauge:
    """Reads the kernel's own high-water mark, because tracemalloc sees neither Arrow nor Polars."""

    #: Bytes, of the hungriest call.
    reading = 0

    def __call__(self, call: Callable[[], Any]) -> Any:
        _return_free_memory()
        Path("/proc/self/clear_refs").write_text(RESET_PEAK)
        before = _status_bytes("VmRSS")
        try:
            return call()
        finally:
            self.reading = max(self.reading, _status_bytes("VmHWM") - before)


class _Discard(Outbox):
    def encode(self, value: Any) -> Any:
        return None


def measure(session: Session, values: list[Any], request: dict[str, Any]) -> dict[str, Any]:
    """An observation whose value is the meter's reading."""
    meter = Clock() if request["measure"]["of"] == "time" else Gauge()
    kept, session.outbox = session.outbox, _Discard()
    try:
        for _ in range(request["measure"]["calls"]):
            observation = session.subject.observe(values, meter, request)
            if "raised" in observation:
                return {"raised": observation["raised"]}
    finally:
        session.outbox = kept
    return {"value": meter.reading}
