"""A target that is a stateful system: each input is a sequence of events, applied to a fresh one."""

from __future__ import annotations

import contextlib
import inspect
import marshal
import mmap
import struct
import time
from collections import deque
from collections.abc import Callable
from typing import Any

from . import public
from .adapters import make_adapter
from .building import Builder, options_of
from .calls import Invoke, describe_exception
from .earlier import Unavailable
from .encoding import encode_plain
from .events import ATOMS, Driver, EventLoop, Missing, event_from, is_fault
from .failure import Failure
from .hints import describe_callable, parameters_of
from .loading import describe_code, resolve
from .names import COMPUTED_CLASS, is_computed
from .repetition import limits_of
from .session import Session
from .source import Source

STEP = struct.Struct("<i")
PROBES = ("state", "side_effects", "apply_fault", "canonicalizer", "normalize", "compare")
#: `describe_exception` turns these into failures.
NOT_BEHAVIOUR = (Failure, ImportError, SystemExit, KeyboardInterrupt, MemoryError)
REMEMBERED_SYSTEMS = 16
SHARED = "has a factory that returned the same object twice. It must make a fresh system for each sequence."
UNSTEADY = (
    "made two systems that start in different states: they share mutable data, such as a class attribute, or hold "
    "a time or a random value. Mend that, or leave it out with a `state` probe."
)


class Watch:
    """One view of a system, sent only when it has changed since the step before."""

    def __init__(self, name: str, read: Callable[[Any], Any]) -> None:
        self.name, self.read = name, read
        self.seen: Any = None


class System:
    def __init__(self, session: Session, request: dict[str, Any]) -> None:
        self.function = resolve(request["target"])
        self._session, self._spec, self._loop = session, request, EventLoop()
        self.probes = {name: resolve(request[name]) for name in PROBES if isinstance(request.get(name), str)}
        self._driver = Driver(session, self._loop, self.probes.get("apply_fault"), request["ignored"])
        state = self.probes.get("state", public.public_state) if request["state"] else None
        views = {"state": state, "side_effects": self.probes.get("side_effects")}
        self._watches = [Watch(name, read) for name, read in views.items() if read]
        self._normalizers = [name for name in ("canonicalizer", "normalize") if name in self.probes]
        self._made: deque[Any] = deque(maxlen=REMEMBERED_SYSTEMS)
        self._first_state: Any = None
        #: Classes whose objects operations take as arguments. They need no visible state to be returned.
        self.handles: set[type] = set()
        # Shared memory tells the controller which step hung or crashed, at no cost to the steps that do not.
        with open(request["progress"], "r+b") as file:
            self._progress: Any = mmap.mmap(file.fileno(), STEP.size)
        self._beaten = 0.0

    def make(self) -> Any:
        self._loop.cancel_tasks()
        self._loop.prepare()
        STEP.pack_into(self._progress, 0, 0)
        decode = self._session.inbox.decode
        try:
            system = self._loop.finish(self.function(*decode(self._spec["args"]), **decode(self._spec["kwargs"])))
        except BaseException as error:
            raise Failure.caused_by("failed in its factory", error) from None
        if type(system) in ATOMS:
            raise Failure(
                f"has a factory that returned {'nothing' if system is None else 'a plain value'}, not a system."
            )
        if any(system is earlier for earlier in self._made):
            raise Failure(SHARED)
        self._made.append(system)
        self._session.outbox.system = system
        self._driver.results = {}
        return system

    def _start(self, number: int) -> None:
        STEP.pack_into(self._progress, 0, number)
        # The timeout is for one step, not for a whole sequence.
        if (now := time.perf_counter()) - self._beaten > self._spec["heartbeat"]:
            self._beaten = now
            self._session.heartbeat()

    def _fields_of(self, value: Any) -> dict[str, Any] | None:
        fields = public.state_fields(value)
        return {} if fields is None and isinstance(value, tuple(self.handles)) else fields

    def _look(self, system: Any, step: dict[str, Any]) -> None:
        for watch in self._watches:
            try:
                view = watch.read(system)
                if type(view) is not dict:
                    view = self._loop.finish(view)
                    view = public.public_state(view) if view is system else view
            except Exception as error:
                raise Failure.caused_by(f"failed in its {watch.name} probe", error) from None
            try:
                # Far quicker than encoding, but only for built-in types.
                fingerprint, encoded = marshal.dumps(view), None
            except ValueError:
                encoded = self._encode_view(watch, view)
                fingerprint = marshal.dumps(encoded, 2)
            if fingerprint != watch.seen:
                watch.seen = fingerprint
                step[watch.name] = self._encode_view(watch, view) if encoded is None else encoded

    def _encode_view(self, watch: Watch, view: Any) -> Any:
        try:
            return encode_plain(view, self._session.outbox)
        except Failure as failure:
            cause = failure.message.removeprefix("returned ").partition(", which")[0].rstrip(".")
            remedy = "Give a `state` probe that returns plain values, or set `state = false`."
            if watch.name in self.probes:
                remedy = f"Have the `{watch.name}` probe return plain values."
            raise Failure(f"has {watch.name.replace('_', ' ')} that cannot be observed: {cause}. {remedy}") from None

    def _apply(self, system: Any, event: dict[str, Any], number: int) -> dict[str, Any]:
        encode = self._session.outbox.encode
        call = before = None
        try:
            call, args, kwargs = self._driver.prepare(system, event)
            if args is not event.get("args") and self._spec["watch"] and not is_fault(event):
                watched = [value for value in (*args, *kwargs.values()) if isinstance(value, (list, dict, set))]
                before = watched and encode(watched)
            result = call(*args, **kwargs)
            if type(result) not in ATOMS:
                result = self._driver.finish(result)
        except Missing:
            return {"missing": "operation"}
        except Unavailable:
            return {"skipped": True}
        except BaseException as error:
            if isinstance(error, NOT_BEHAVIOUR):
                describe_exception(error)
            kind, text = type(error), str(error)
            raised = [COMPUTED_CLASS, text, kind.__name__] if is_computed(kind) else [kind.__name__, text]
            step: dict[str, Any] = {"raised": raised}
            if call and isinstance(error, TypeError) and not _accepts(call, args, kwargs):
                step["missing"] = "signature"
        else:
            self._driver.results[number] = result
            step = {
                "returned": None if "fault" in event else encode(self._normal(result) if self._normalizers else result)
            }
        if before and (after := encode(watched)) != before:
            step["changed"] = after
        return step

    def _normal(self, result: Any) -> Any:
        for name in self._normalizers:
            try:
                result = self._loop.finish(self.probes[name](result))
            except Exception as error:
                raise Failure.caused_by(f"failed in `{name}`", error) from None
        return result

    def _run(self, events: list[dict[str, Any]]) -> list[dict[str, Any]]:
        system = self.make()
        start: dict[str, Any] = {} if events else {"interface": public.interface_of(system)}
        for watch in self._watches:
            watch.seen = None
        self._look(system, start)
        state = repr(start.get("state"))
        self._first_state = self._first_state or state
        if state != self._first_state and "'$': 'frame'" not in state:
            raise Failure(UNSTEADY)
        steps, begin, apply, look = [start], self._start, self._apply, self._look
        for number, event in enumerate(events, 1):
            begin(number)
            steps.append(step := apply(system, event, number))
            look(system, step)
        return steps

    def observe(self, values: list[Any], invoke: Invoke, request: dict[str, Any]) -> dict[str, Any]:
        self._session.outbox.fields_of = self._fields_of
        events = [event_from(json) for json in values[0]]
        try:
            return {
                "value": self._rehearse(events, invoke) if "measure" in request else invoke(lambda: self._run(events))
            }
        except BaseException:
            self._progress = bytearray(STEP.size)  # Later batches must not overwrite the step that failed.
            raise

    def _rehearse(self, events: list[dict[str, Any]], invoke: Invoke) -> Any:
        """Only the events' own calls go through `invoke`. An exception is behaviour, and takes time like any other."""
        system, finish = self.make(), self._driver.finish
        for number, event in enumerate(events, 1):
            self._start(number)
            with contextlib.suppress(Exception):
                call, args, kwargs = self._driver.prepare(system, event)
                self._driver.results[number] = invoke(lambda: finish(call(*args, **kwargs)))  # noqa: B023

    def judge(self, pair: list[Any]) -> bool:
        builder = Builder(self._session)
        builder.adapter = _Frames(self._spec["adapter"])
        try:
            return bool(self._loop.finish(self.probes["compare"](*map(builder.build, pair))))
        except Exception as error:
            raise Failure.caused_by("failed in `compare`", error) from None


class _Frames:
    """Imports a dataframe library only if `compare` is given a frame."""

    def __init__(self, name: str) -> None:
        self._name = "pandas-native" if name in ("auto", "pandas") else name

    def convert(self, *where: Any) -> Any:
        return make_adapter(self._name).convert(*where)


def _accepts(call: Any, args: list[Any], kwargs: dict[str, Any]) -> bool:
    try:
        inspect.signature(call).bind(*args, **kwargs)
    except (TypeError, ValueError) as error:
        return isinstance(error, ValueError)
    return True


def load(session: Session, request: dict[str, Any]) -> dict[str, Any]:
    session.subject = subject = System(session, request)
    public.own_packages.add(request["target"].partition(":")[0].partition(".")[0])
    system = subject.make()
    session.outbox.system = None
    methods = {name: method for name, method in public.methods_of(system).items() if method}
    source = Source(subject.function, type(system), *methods.values())
    limits = limits_of(source)
    hints = (parameter.annotation for method in methods.values() for parameter in parameters_of(method))
    subject.handles = {kind for hint in hints for kind, _ in options_of(hint) if public.is_own(kind)}
    callables = [describe_callable(name, method, limits) for name, method in methods.items()]
    return {**describe_code(session, subject.function, request["target"], source), "callables": callables}


def compare(session: Session, request: dict[str, Any]) -> dict[str, Any]:
    assert isinstance(session.subject, System)
    return {"equal": [session.subject.judge(pair) for pair in session.inbox.inputs()]}
