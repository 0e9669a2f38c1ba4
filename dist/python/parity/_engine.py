"""One call to the engine."""

from __future__ import annotations

import contextlib
import socket
import subprocess
from types import TracebackType
from typing import Any

from parity_worker.session import Message, read_message, write_message

from ._node import EngineError, command_for, environment

EXIT_SECONDS = 5


class Engine:
    """Starts at once, so that it loads while the caller prepares its request."""

    def __init__(self) -> None:
        command = command_for("serve.js")
        self._socket, theirs = socket.socketpair()
        self._socket.settimeout(None)
        with theirs:
            self._process = subprocess.Popen(
                [*command, str(theirs.fileno())],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                pass_fds=[theirs.fileno()],
                env=environment(),
            )
        self._reader, self._writer = self._socket.makefile("rb"), self._socket.makefile("wb")

    def send(self, body: dict[str, Any], blobs: list[Any]) -> None:
        try:
            write_message(self._writer, body, blobs)
        except ConnectionError:
            pass  # `receive` says why.

    def receive(self) -> Message:
        try:
            message = read_message(self._reader)
        except ConnectionError:
            message = None
        if message is None:
            raise EngineError(f"Parity's engine ended with status {self._process.wait()} before it had a verdict.")
        if "crash" in message[0]:
            raise EngineError(message[0]["crash"])
        return message

    def __enter__(self) -> Engine:
        return self

    def __exit__(self, kind: object, error: object, traceback: TracebackType | None) -> None:
        # The engine ends, and ends its workers, when the socket does. A forked child may hold a copy of it.
        with contextlib.suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)
        for stream in (self._reader, self._writer, self._socket):
            with contextlib.suppress(OSError):
                stream.close()
        try:
            self._process.wait(EXIT_SECONDS)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()
