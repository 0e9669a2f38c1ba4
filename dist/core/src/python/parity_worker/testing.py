"""Runs the user's pytest tests in this process, up to the first that fails."""

from __future__ import annotations

import contextlib
import io
import sys
import time
from collections.abc import Iterator
from typing import Any

from .loading import importing
from .session import Session

with importing("pytest"):
    import pytest

#: No cache is written, and no plugin shuffles the tests.
FLAGS = ["-x", "-q", "--tb=no", "-p", "no:cacheprovider", "-p", "no:randomly"]


class _Recorder:
    def __init__(self, session: Session, order: list[str]) -> None:
        self._session = session
        self._rank = {name: rank for rank, name in enumerate(order)}
        self._since = time.perf_counter()
        self.passed: list[str] = []
        self.failed: list[str] = []
        self.slowest = 0.0

    @pytest.hookimpl(hookwrapper=True)
    def pytest_cmdline_main(self, config: Any) -> Iterator[None]:
        # The mutant exists in this process alone, so pytest-xdist may not send the tests to others.
        config.option.numprocesses, config.option.dist = 0, "no"
        yield

    @pytest.hookimpl(hookwrapper=True)
    def pytest_load_initial_conftests(self, early_config: Any) -> Iterator[None]:
        # pytest-cov would write its data, and fail a run that stops early.
        early_config.known_args_namespace.no_cov = True
        yield

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items: list[Any]) -> None:
        items.sort(key=lambda item: self._rank.get(item.nodeid, len(self._rank)))

    def pytest_runtest_logstart(self) -> None:
        self.lap()
        self._session.mark()

    def pytest_runtest_logreport(self, report: Any) -> None:
        if report.failed:
            self.failed.append(report.nodeid)
        elif report.when == "call" and report.passed:
            self.passed.append(report.nodeid)

    def lap(self) -> None:
        now = time.perf_counter()
        self.slowest, self._since = max(self.slowest, now - self._since), now


def run(session: Session, request: dict[str, Any]) -> dict[str, Any]:
    sys.dont_write_bytecode = True
    recorder, output = _Recorder(session, request["order"]), io.StringIO()
    with contextlib.redirect_stdout(output), contextlib.redirect_stderr(output):
        status = pytest.main([*FLAGS, *request["arguments"]], plugins=[recorder])
    recorder.lap()
    return {
        "status": int(status),
        "passed": recorder.passed,
        "failed": list(dict.fromkeys(recorder.failed)),
        "slowest": recorder.slowest,
        "output": output.getvalue()[-4000:],
    }
