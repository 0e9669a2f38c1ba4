"""Requests and replies on the private channel."""

from __future__ import annotations

import importlib
import json
import os
import struct
from typing import TYPE_CHECKING, Any

from .failure import Failure
from .wire import Inbox, Outbox

if TYPE_CHECKING:
    from .calls import Subject
    from .coverage import Tracer

LENGTH = struct.Struct("<I")


class Session:
    """A message is its header's length, the JSON header, and then the blobs whose sizes the header lists."""

    subject: Subject
    tracer: Tracer
    inbox: Inbox
    outbox: Outbox

    def __init__(self, channel: int, marks: int) -> None:
        self._reader = os.fdopen(channel, "rb", closefd=False)
        self._writer = os.fdopen(channel, "wb", closefd=False)
        self._marks = marks

    def mark(self) -> None:
        """Says that a call starts, so that a crash or a hang is pinned to its input."""
        os.write(self._marks, b"\x01")

    def heartbeat(self) -> None:
        """Restarts the timeout within one call, as each step of a system does."""
        os.write(self._marks, b"\n")

    def serve(self) -> None:
        pid = os.getpid()
        while prefix := self._reader.read(LENGTH.size):
            os.write(self._marks, b"\x02")
            header = json.loads(self._reader.read(LENGTH.unpack(prefix)[0]))
            self.inbox = Inbox(header["body"].get("tables", []), [self._reader.read(size) for size in header["sizes"]])
            self.outbox = Outbox()
            body, blobs = self._answer(header["body"])
            if os.getpid() != pid:
                os._exit(0)  # User code forked, and only the original may answer.
            encoded = json.dumps({"body": body, "sizes": [len(blob) for blob in blobs]}, allow_nan=False).encode()
            self._writer.writelines([LENGTH.pack(len(encoded)), encoded, *blobs])
            self._writer.flush()

    def _answer(self, request: dict[str, Any]) -> tuple[dict[str, Any], list[Any]]:
        # An operation is named "module.function", so a worker imports only what its case uses.
        module, function = request["op"].split(".")
        try:
            body = getattr(importlib.import_module(f".{module}", __package__), function)(self, request)
            tables, blobs = self.outbox.finish()
        except Failure as failure:
            return {"failure": failure.as_json()}, []
        except Exception as error:
            return {"failure": Failure.caused_by("could not be observed", error).as_json()}, []
        return {**body, "tables": tables}, blobs
