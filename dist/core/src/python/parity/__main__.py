"""The `parity` command."""

from __future__ import annotations

import os
import sys
from importlib.util import find_spec

from ._node import EngineError, command_for, environment


def main() -> None:
    try:
        command = command_for("index.js")
    except EngineError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)
    # An environment that holds Parity alone, as pipx makes, is not the one that the user's code runs in.
    is_users = "VIRTUAL_ENV" not in os.environ and find_spec("pyarrow") is not None
    os.execve(command[0], [*command, *sys.argv[1:]], environment() if is_users else os.environ)


if __name__ == "__main__":
    main()
