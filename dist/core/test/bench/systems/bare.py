"""The same calls on both classes, with results and state compared, and nothing else."""

import ast
import marshal
import sys
from pathlib import Path

from stock import Rewrite, Stock

if "prepare" in sys.argv:
    calls = [ast.literal_eval(line) for line in Path("calls.txt").read_text().splitlines()]
    Path("calls.bin").write_bytes(marshal.dumps(calls))


def outcome(system: Stock, name: str, args: list[object]) -> object:
    try:
        return getattr(system, name)(*args)
    except ValueError as error:
        return str(error)


for name, *args in marshal.loads(Path("calls.bin").read_bytes()):
    if name == "new":
        old, new = Stock(), Rewrite()
    else:
        assert outcome(old, name, args) == outcome(new, name, args)
        assert old.levels == new.levels
