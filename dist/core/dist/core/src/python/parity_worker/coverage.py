"""Which of the target's lines a call reaches."""

from __future__ import annotations

import dis
import sys
from types import CodeType, FrameType
from typing import Any

#: One of the tool ids that Python leaves unassigned.
TOOL_ID = 4


class Tracer:
    """Lines are numbered by their place in `lines`."""

    def __init__(self, code_objects: list[CodeType]) -> None:
        self._codes = code_objects
        found = set()
        for code in code_objects:
            numbers = {line for _, line in dis.findlinestarts(code) if line}
            # A `def` line runs at import, not in a call, unless the body is on it.
            found.update((code.co_filename, line) for line in (numbers - {code.co_firstlineno} or numbers))
        self.lines = sorted(found)
        self._ids = {line: index for index, line in enumerate(self.lines)}
        self._files = {file for file, _ in self.lines}
        self._reached: set[tuple[str, int]] = set()
        self._previous: Any = None

    def start(self) -> None:
        self._reached.clear()
        if sys.version_info >= (3, 12):
            if sys.monitoring.get_tool(TOOL_ID) is None:
                sys.monitoring.use_tool_id(TOOL_ID, "parity")
            sys.monitoring.register_callback(TOOL_ID, sys.monitoring.events.LINE, self._on_line)
            sys.monitoring.restart_events()
            for code in self._codes:
                sys.monitoring.set_local_events(TOOL_ID, code, sys.monitoring.events.LINE)
        else:
            self._previous = sys.gettrace()
            sys.settrace(self._on_call)

    def stop(self) -> list[int]:
        if sys.version_info >= (3, 12):
            for code in self._codes:
                sys.monitoring.set_local_events(TOOL_ID, code, 0)
        else:
            sys.settrace(self._previous)
        return sorted(self._ids[line] for line in self._reached if line in self._ids)

    if sys.version_info >= (3, 12):

        def _on_line(self, code: CodeType, line: int) -> Any:
            self._reached.add((code.co_filename, line))
            return sys.monitoring.DISABLE

    def _on_call(self, frame: FrameType, event: str, argument: Any) -> Any:
        return self._on_step if frame.f_code.co_filename in self._files else None

    def _on_step(self, frame: FrameType, event: str, argument: Any) -> Any:
        self._reached.add((frame.f_code.co_filename, frame.f_lineno))
        return self._on_step
