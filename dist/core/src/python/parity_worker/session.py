"""Requests and replies on the private channel."""

from __future__ import annotations

import importlib
import json
import os
import struct
from typing import IO, TYPE_CHECKING, Any

from .failure import Failure
from .wire import Inbox, Outbox

if TYPE_CHECKING:
    from .calls import Subject
    from .coverage import Tracer

LENGTH = struct.Struct("<I")

Message = tuple[dict[str, Any], list[Any]]


def read_message(reader: IO[bytes]) -> Message | None:
    """A message is its header's length, the JSON header, and then the blobs whose sizes the header lists."""
    if not (prefix := reader.read(LENGTH.size)):
        return None
    header = json.loads(reader.read(LENGTH.unpack(prefix)[0]))
    return header["body"], [reader.read(size) for size in header["sizes"]]


def write_message(writer: IO[bytes], body: dict[str, Any], blobs: list[Any]) -> None:
    encoded = json.dumps({"body": body, "sizes": [len(blob) for blob in blobs]}, allow_nan=False).encode()
    writer.writelines([LENGTH.pack(len(encoded)), encoded, *blobs])
    writer.flush()


class Session:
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
        while request := read_message(self._reader):
            os.write(self._marks, b"\x02")
            reply = self.answer(*request)
            if os.getpid() != pid:
                os._exit(0)  # User code forked, and only the original may answer.
            write_message(self._writer, *reply)

    def answer(self, request: dict[str, Any], given: list[bytes]) -> Message:
        self.inbox, self.outbox = Inbox(request.get("tables", []), given), Outbox()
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
