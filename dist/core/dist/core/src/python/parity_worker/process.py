"""The life of a worker process that the controller started."""

from __future__ import annotations

import faulthandler
import os
import signal
import sys
import threading

from .session import Session

CHANNEL_FD = 3
MARKS_FD = 4


def _die_with_controller(lifeline: int) -> None:
    os.read(lifeline, 1)
    os.killpg(0, signal.SIGKILL)


def main() -> None:
    for descriptor in (CHANNEL_FD, MARKS_FD):
        os.set_inheritable(descriptor, False)
    # Stdin closes when the controller dies, however it dies. User code reads an empty stdin instead.
    lifeline = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    threading.Thread(target=_die_with_controller, args=(lifeline,), daemon=True).start()
    faulthandler.enable(MARKS_FD, all_threads=False)
    faulthandler.register(signal.SIGUSR2, MARKS_FD, all_threads=False)
    # The worker's own folder must not hide a module of the user's.
    home = os.path.dirname(os.path.dirname(os.path.realpath(__file__)))
    sys.path[:] = [entry for entry in sys.path if os.path.realpath(entry) != home]
    del sys.argv[1:]
    Session(CHANNEL_FD, MARKS_FD).serve()
    os.killpg(0, signal.SIGKILL)
