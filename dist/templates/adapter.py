"""Lets Parity call a program, through version 1 of its command protocol. It needs pyarrow.

Edit `execute`. As written, it gives the program each input as CSV on stdin, and reads CSV from its stdout.
"""

from __future__ import annotations

import io
import json
import os
import platform
import shutil
import subprocess
import sys
import time
import traceback
from importlib import metadata
from pathlib import Path
from typing import Any

import pyarrow as pa
from pyarrow import csv

#: A path from this file's folder, or a name on PATH. While it is empty, the adapter returns its input.
PROGRAM = "{{program}}"
RUNTIME_NAME = "{{runtime}}"
RUNTIME_VERSION = "{{runtimeVersion}}"
#: The exit status with which the program refuses an input. Any other failure means "could not tell".
REFUSAL_STATUS = 1
#: Types are guessed from the text, which reads 007 as 7. Name any that matter, as in {"code": pa.string()}.
OUTPUT_TYPES: dict[str, pa.DataType] = {}


class Raised(Exception):
    """The application's own exception, which Parity compares with the other side's. Reports show its `type_name`."""

    def __init__(self, type_name: str, message: str) -> None:
        super().__init__(message)
        self.type_name = type_name


def find_program() -> str:
    found = shutil.which(Path(__file__).resolve().parent / PROGRAM) or shutil.which(PROGRAM)
    if found is None:
        raise FileNotFoundError(f"{PROGRAM} is missing, or is not executable")
    return str(found)


def execute(frame: pa.Table, *args: Any, **kwargs: Any) -> Any:
    """Called as a Python target would be. It returns a table, or anything that JSON can hold."""
    if not PROGRAM:
        return frame
    text = io.BytesIO()
    csv.write_csv(frame, text)
    command = [find_program(), *map(str, args), *(f"--{name}={value}" for name, value in kwargs.items())]
    done = subprocess.run(command, input=text.getvalue(), capture_output=True)
    said = done.stderr.decode(errors="replace").strip()
    if done.returncode == REFUSAL_STATUS:
        raise Raised("ValueError", said)
    if done.returncode != 0:
        raise ChildProcessError(f"{PROGRAM} ended with status {done.returncode}: {said}")
    # An empty cell is null, and "" is empty text.
    cells = csv.ConvertOptions(
        column_types=OUTPUT_TYPES, null_values=[""], strings_can_be_null=True, quoted_strings_can_be_null=False
    )
    lines = csv.ParseOptions(newlines_in_values=True, ignore_empty_lines=False)
    return csv.read_csv(io.BytesIO(done.stdout), parse_options=lines, convert_options=cells)


# The rest is the protocol.


def distribution(name: str) -> dict[str, Any]:
    try:
        return {"name": name, "status": "installed", "version": metadata.version(name)}
    except metadata.PackageNotFoundError:
        return {"name": name, "status": "missing", "version": None}


def call(request: dict[str, Any]) -> dict[str, Any]:
    inputs = {item["name"]: pa.ipc.open_file(item["path"]).read_all() for item in request["inputs"]["items"]}
    by_name = request["inputs"]["kind"] == "keyword"
    args = [*(() if by_name else inputs.values()), *request["static_args"]]
    started = time.perf_counter()
    result = execute(*args, **(inputs if by_name else {}), **request["static_kwargs"])
    seconds = time.perf_counter() - started
    if isinstance(result, pa.Table):
        with pa.ipc.new_file(request["output"]["arrow"], result.schema) as writer:
            writer.write_table(result)
    else:
        Path(request["output"]["json"]).write_text(json.dumps(result), encoding="utf-8")
    kind = "arrow" if isinstance(result, pa.Table) else "json"
    return {"duration_seconds": seconds, "return_type": type(result).__name__, "output": {"kind": kind}}


def answer(request: dict[str, Any]) -> dict[str, Any]:
    response = {
        "protocol_version": 1,
        "outcome": "returned",
        "duration_seconds": 0.0,
        "exception": None,
        "mutated_inputs": [],
        "return_type": None,
        "output": None,
        "runtime": {
            "executor": "command",
            "runtime_name": RUNTIME_NAME,
            "runtime_version": RUNTIME_VERSION,
            "platform_system": platform.system(),
            "platform_machine": platform.machine(),
            "distributions": [distribution(name) for name in request["endpoint"]["record_distributions"]],
        },
    }
    try:
        if request["operation"] == "inspect" and PROGRAM:
            find_program()
        return {**response, **(call(request) if request["operation"] == "execute" else {})}
    except Raised as error:
        outcome, type_name, message = "raised", error.type_name, str(error)
    except Exception as error:
        outcome, type_name, message = "error", type(error).__name__, traceback.format_exc()
    exception = {"module": RUNTIME_NAME, "type": type_name, "message": message, "details": {}}
    return {**response, "outcome": outcome, "exception": exception}


if __name__ == "__main__":
    for line in sys.stdin:
        folder = Path(sys.argv[-1], line.strip())
        request = json.loads((folder / "request.json").read_text(encoding="utf-8"))
        (folder / "response.tmp").write_text(json.dumps(answer(request)), encoding="utf-8")
        os.replace(folder / "response.tmp", folder / "response.json")
