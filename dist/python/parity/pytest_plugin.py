"""The `parity` fixture, its marker and its options."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, TypeVar

import pytest

from . import _calls

if TYPE_CHECKING:
    from . import models
    from ._base import Result

AnyResult = TypeVar("AnyResult", bound="Result")

MARKER_KEYS = {"config", "cases"}


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("parity")
    group.addoption("--parity-config", metavar="PATH", help="the config that parity.check() runs (parity.toml)")
    group.addoption("--parity-case", metavar="NAME", action="append", help="run only this case (repeatable)")


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "parity(config=None, cases=None): what parity.check() runs in this test")


def pytest_runtest_setup(item: pytest.Item) -> None:
    """A marker that nothing reads would make a test that checks nothing look like a check."""
    for marker in item.iter_markers("parity"):
        if marker.args or not MARKER_KEYS.issuperset(marker.kwargs):
            pytest.fail("The parity marker takes only config= and cases=.", pytrace=False)
    if "parity" not in getattr(item, "fixturenames", ()) and any(_own_settings(item)):
        pytest.fail("The parity marker runs nothing itself. Take the parity fixture and call check().", pytrace=False)


def _own_settings(item: pytest.Item) -> Iterator[dict[str, Any]]:
    return (dict(marker.kwargs) for marker in item.own_markers if marker.name == "parity")


def _passed(result: AnyResult) -> AnyResult:
    if not result.passed:
        # A traceback would print the test's arguments, and fixtures are data.
        pytest.fail(result.explanation, pytrace=False)
    return result


class ParityFixture:
    """Each method is the package's call of the same name, and fails the test unless the result has passed."""

    def __init__(self, config: _calls.Path, cases: Iterable[str] | None) -> None:
        self._config, self._cases = config, cases

    def check(
        self, config: _calls.Path | None = None, *, cases: Iterable[str] | None = None, **options: Any
    ) -> models.SuiteResult:
        return _passed(_calls.check(config or self._config, cases=self._cases if cases is None else cases, **options))

    def verify(self, reference: _calls.Side, candidate: _calls.Side, **options: Any) -> models.SuiteResult:
        return _passed(_calls.verify(reference, candidate, **options))

    def diff(self, old_factory: _calls.Side, new_factory: _calls.Side, **options: Any) -> models.SystemDiffResult:
        return _passed(_calls.diff(old_factory, new_factory, **options))

    def check_migration(self, *paths: _calls.Path, **options: Any) -> models.MigrationResult:
        return _passed(_calls.check_migration(*paths, **options))


@pytest.fixture
def parity(request: pytest.FixtureRequest) -> ParityFixture:
    """Runs Parity and fails the test on a difference, or when it could not tell."""
    option = request.config.getoption("--parity-config")
    settings = {
        "config": request.config.invocation_params.dir / option if option else "parity.toml",
        "cases": request.config.getoption("--parity-case"),
    }
    # Markers come closest first, and the closest wins.
    for marker in reversed(list(request.node.iter_markers("parity"))):
        settings.update({key: value for key, value in marker.kwargs.items() if value is not None})
    return ParityFixture(**settings)
