"""A query that runs through a user's own engine adapter: an object with `load`, `run` and `close`."""

from __future__ import annotations

import contextlib
import inspect
from collections.abc import Callable, Mapping
from typing import Any

from . import calls
from .adapters import Adapter
from .failure import Failure
from .functions import open_adapter
from .loading import describe_code, resolve
from .names import shown_class
from .session import Session
from .source import Source

METHODS = ("load", "run", "close")
#: SQLSTATE classes of a connection that failed and of a server that went away.
LOST_STATES = ("08", "57P")


class QueryError(Exception):
    """The engine refused a statement. That is the side's behaviour."""


def _is_lost_connection(error: Exception) -> bool:
    state = getattr(error, "sqlstate", None) or getattr(error, "pgcode", None)
    # psycopg gives every error of the server's a state, so an operational one without is the connection's.
    is_stateless = type(error).__module__.startswith("psycopg") and type(error).__name__ == "OperationalError"
    return (
        isinstance(error, (ConnectionError, TimeoutError))
        or getattr(error, "connection_invalidated", False) is True
        or (str(state).startswith(LOST_STATES) if state else is_stateless)
    )


def _is_records(result: Any) -> bool:
    return isinstance(result, list) and all(isinstance(row, Mapping) for row in result)


class Engine:
    """Each database is a new instance of the adapter."""

    def __init__(self, session: Session, factory: Any, target: str, frames: Adapter) -> None:
        self._session, self._factory, self._target, self._frames = session, factory, target, frames
        self._loop: Any = None
        self._kept: dict[str, Any] = {}

    def _settled(self, result: Any) -> Any:
        if not inspect.isawaitable(result):
            return result
        import asyncio

        # An async driver's connection belongs to one loop.
        self._loop = self._loop or asyncio.new_event_loop()
        return self._loop.run_until_complete(result)

    def _attempt(self, what: str, step: Callable[[], Any]) -> Any:
        try:
            return self._settled(step())
        except Exception as error:
            raise Failure.caused_by(f"failed in its adapter's {what}", error) from None

    def _execute(self, database: Any, statement: dict[str, Any], request: dict[str, Any]) -> Any:
        bound = {name: self._session.inbox.decode(request["parameters"][name]) for name in statement["names"]}
        try:
            return self._settled(database.run(statement["text"], bound))
        except Exception as error:
            if _is_lost_connection(error):
                raise Failure(f"lost its connection ({shown_class(type(error))}).") from None
            location = {"file": statement["file"], "line": statement["line"]}
            raise QueryError({**calls.describe_exception(error), "location": location}) from None

    def _open(self, values: list[Any], request: dict[str, Any]) -> Any:
        """The loaded adapter, or the error that its set-up ended in."""
        database = self._attempt("constructor", self._factory)
        for name in METHODS:
            if not callable(getattr(database, name, None)):
                raise Failure(f"names the adapter {self._target}, which has no {name}() method.")
        frames = [self._session.inbox.decode(value, self._frames) for value in values]
        try:
            self._attempt("load()", lambda: database.load(dict(zip(request["names"], frames))))
            for statement in request["setup"]:
                self._execute(database, statement, request)
        except (Failure, QueryError) as error:
            with contextlib.suppress(Failure):
                self._attempt("close()", database.close)
            if isinstance(error, Failure):
                raise
            return error
        return database

    def _encode(self, result: Any) -> Any:
        outbox = self._session.outbox
        if not _is_records(result):
            return outbox.encode(result)
        names = dict.fromkeys(name for row in result for name in row)
        columns = [outbox.tables.object_column(str(name), [row.get(name) for row in result]) for name in names]
        return outbox.tables.add(columns, len(result), **({} if result else {"headless": True}))

    def observe(self, values: list[Any], invoke: calls.Invoke, request: dict[str, Any]) -> dict[str, Any]:
        keep = request.get("keep")
        database = self._kept[keep] if keep in self._kept else self._open(values, request)
        if keep:
            self._kept[keep] = database
        if isinstance(database, QueryError):
            return {"raised": database.args[0]}
        try:
            results = invoke(lambda: [self._execute(database, statement, request) for statement in request["query"]])
            return {"value": self._encode(results[-1])}
        except QueryError as error:
            return {"raised": error.args[0]}
        finally:
            if not keep:
                self._attempt("close()", database.close)

    def forget(self) -> None:
        while self._kept:
            _, database = self._kept.popitem()
            if not isinstance(database, QueryError):
                self._attempt("close()", database.close)


def load(session: Session, request: dict[str, Any]) -> dict[str, Any]:
    factory = resolve(request["target"])
    loader = getattr(factory, "load", factory)
    frames, choice = open_adapter(request, loader, Source(loader))
    session.subject = Engine(session, factory, request["target"], frames)
    return {**describe_code(session, factory, request["target"], Source(factory)), **choice}


run = calls.run


def forget(session: Session, request: dict[str, Any]) -> dict[str, Any]:
    assert isinstance(session.subject, Engine)
    session.subject.forget()
    return {}
