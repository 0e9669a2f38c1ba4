"""The calling process as a worker, which is how closures and mocks reach the search."""

from __future__ import annotations

import contextlib
import gc
import os
import signal
import threading
import time
from collections.abc import Iterator
from typing import Any

from parity_worker import runtime
from parity_worker.failure import Failure
from parity_worker.session import Message, Session

from ._engine import Engine


class _Overdue(KeyboardInterrupt):
    """Passes through `except Exception`, and is never taken for the function's behaviour."""


class _Alarm:
    """Only the main thread can be interrupted. Elsewhere a call has no time limit."""

    def __init__(self) -> None:
        self._works = threading.current_thread() is threading.main_thread()
        self._seconds = 0.0
        self.has_rung = False

    def set(self, seconds: float) -> None:
        self._seconds = seconds
        if self._works:
            # It rings again and again, in case the function swallows the first.
            signal.setitimer(signal.ITIMER_REAL, seconds, seconds)

    def restart(self) -> None:
        if self.has_rung:
            raise _Overdue
        self.set(self._seconds)

    def _ring(self, number: int, frame: object) -> None:
        if self._seconds:
            self.has_rung = True
            raise _Overdue

    @contextlib.contextmanager
    def installed(self) -> Iterator[None]:
        """The caller's own alarm, such as pytest-timeout's, is put back afterwards."""
        if not self._works:
            yield
            return
        started, (left, interval) = time.monotonic(), signal.setitimer(signal.ITIMER_REAL, 0)
        handler = signal.signal(signal.SIGALRM, self._ring)
        try:
            yield
        finally:
            self.set(0)
            signal.signal(signal.SIGALRM, signal.SIG_DFL if handler is None else handler)
            if left:
                signal.setitimer(signal.ITIMER_REAL, max(left - (time.monotonic() - started), 1e-3), interval)


class _AttachedSession(Session):
    def __init__(self, alarm: _Alarm) -> None:
        self._alarm = alarm
        self._calls = 0
        self._ended: Failure | None = None

    def mark(self) -> None:
        self._alarm.restart()
        self._calls += 1

    def heartbeat(self) -> None:
        self._alarm.restart()

    def answer_within(self, seconds: float, request: dict[str, Any], blobs: list[bytes]) -> Message:
        if self._ended:
            return {"failure": {"message": self._ended.message}}, []
        if request["op"] == "runtime.describe":
            return runtime.facts(), []  # The caller's import path is its own affair.
        self._calls, self._alarm.has_rung = 0, False
        reply: Message = {}, []
        with contextlib.suppress(_Overdue):
            try:
                self._alarm.set(seconds)
                reply = self.answer(request, blobs)
            finally:
                self._alarm.set(0)
        failure = reply[0].get("failure", {})
        if self._alarm.has_rung:
            overdue = f"timed out after {seconds:g} s. If it is only slow, raise timeout_seconds."
            self._ended = Failure(overdue, None, failure.get("location"))
            self._ended.index = self._calls - 1 if self._calls else None
            return {"failure": self._ended.as_json()}, []
        if (failure.get("detail") or "").startswith("KeyboardInterrupt:"):
            raise KeyboardInterrupt
        return reply


@contextlib.contextmanager
def _collector_restored() -> Iterator[None]:
    """Loading a target freezes the heap, which suits a process that is about to end and not this one."""
    was_enabled, was_frozen = gc.isenabled(), gc.get_freeze_count() > 0
    try:
        yield
    finally:
        if not was_frozen:
            gc.unfreeze()
        if not was_enabled:
            gc.disable()


def serve(engine: Engine) -> Message:
    """Answers the engine's requests until it sends its result."""
    alarm, pid = _Alarm(), os.getpid()
    sessions: dict[int, _AttachedSession] = {}
    with alarm.installed(), _collector_restored():
        while True:
            body, blobs = engine.receive()
            if "result" in body:
                return body, blobs
            if "request" not in body:
                sessions.pop(body["worker"], None)
                continue
            session = sessions.setdefault(body["worker"], _AttachedSession(alarm))
            reply = session.answer_within(body["seconds"], body["request"], blobs)
            if os.getpid() != pid:
                os._exit(0)  # User code forked, and only the original may answer.
            engine.send(*reply)
