"""The package's calls. None exits the process: what the command line exits 2 for is a result with an error status."""

from __future__ import annotations

import importlib
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, Union, cast

from ._events import Event, event_table, with_values

if TYPE_CHECKING:
    from . import models

Path = Union[str, "os.PathLike[str]"]
#: A model, or a dict with the same keys.
Table = Mapping[str, Any]
#: A function, a name such as "pricing:run" or "./pricing.ts:run", or a side's table with functions allowed in it.
Side = Union[Callable[..., Any], str, Table, "models.SideConfig"]
Adapter = Literal["auto", "pandas", "polars", "arrow"]


def _ready_model(name: str) -> Any:
    """Pydantic is slow to load and to build a model, so both are done while the engine works."""
    model = getattr(importlib.import_module(".models", __package__), name)
    model.model_rebuild()
    return model


def _run_config(name: str, model: str, paths: list[Path], options: dict[str, Any]) -> Any:
    from ._engine import Engine
    from ._literals import literal

    given = {key: value for key, value in options.items() if value is not None}
    with Engine() as engine:
        engine.send({"name": name, "paths": literal(paths), "options": literal(given)}, [])
        result = _ready_model(model)
        return result.model_validate(engine.receive()[0]["result"])


def _run_live(name: str, model: str, options: dict[str, Any]) -> Any:
    from ._engine import Engine

    with Engine() as engine:
        from ._attached import serve
        from ._live import LiveCase

        case = LiveCase(options)
        engine.send(*case.request(name))
        result = _ready_model(model)
        with case.lent():
            fields = serve(engine)[0]["result"]
    return result.model_validate(with_values(fields) if name == "diff" else fields)


def _names(names: Iterable[str] | None) -> list[str] | None:
    return None if names is None else [names] if isinstance(names, str) else sorted(names)


def _side_table(side: Side, key: str, **settings: Any) -> dict[str, Any]:
    if hasattr(type(side), "model_dump"):
        side = side.model_dump(exclude_none=True)  # type: ignore[union-attr]
    table = dict(side) if isinstance(side, Mapping) else {key: side}
    return {**table, **{name: value for name, value in settings.items() if value is not None}}


def check(
    config: Path = "parity.toml",
    *,
    cases: Iterable[str] | None = None,
    tags: Iterable[str] | None = None,
    lanes: Iterable[str] | None = None,
    **options: Any,
) -> models.SuiteResult:
    """Runs the cases of a config, as `parity check` does. `options` are the other fields of `CheckOptions`."""
    selection = {"cases": _names(cases), "tags": _names(tags), "lanes": _names(lanes)}
    return cast("models.SuiteResult", _run_config("check", "SuiteResult", [config], {**selection, **options}))


def check_migration(
    manifest: Path = "migrations/migration.toml", config: Path = "migrations/parity.toml", **options: Any
) -> models.MigrationResult:
    """Runs the gate, as `parity migration check` does. `options` are the fields of `MigrationOptions`."""
    return cast(
        "models.MigrationResult", _run_config("check_migration", "MigrationResult", [manifest, config], options)
    )


def verify(
    reference: Side,
    candidate: Side,
    *,
    fixture: Any = None,
    schema: models.FrameSchema | Table | None = None,
    input_fixtures: Mapping[str, Any] | None = None,
    input_schemas: Mapping[str, models.FrameSchema | Table] | None = None,
    relationships: Sequence[Any] | None = None,
    input_binding: Literal["keyword", "positional"] | None = None,
    comparison: models.ComparisonPolicy | Table | None = None,
    generation: models.GenerationConfig | Table | None = None,
    performance: models.PerformanceConfig | Table | None = None,
    reference_adapter: Adapter | None = None,
    candidate_adapter: Adapter | None = None,
    reference_pandas_input: Literal["arrow", "native"] | None = None,
    candidate_pandas_input: Literal["arrow", "native"] | None = None,
    artifact_dir: Path | Literal[False] | None = None,
    **options: Any,
) -> models.SuiteResult:
    """Searches for an input on which two functions differ. They run in this process, so they may be closures.

    A fixture is a path, a pandas, Polars or Arrow frame, a list of row dicts or a dict of columns. `options` are the
    other fields of `CaseConfig` and `OutputOptions`.
    """
    from ._live import name_of

    fixtures, schemas = input_fixtures or {}, input_schemas or {}
    if fixtures or schemas or relationships or input_binding:
        inputs = {
            name: {"fixture": fixtures.get(name), "schema": schemas.get(name)} for name in {**fixtures, **schemas}
        }
        options["input_bundle"] = {"inputs": inputs, "relationships": relationships, "binding": input_binding}
    case = {
        "name": name_of(candidate),
        "reference": _side_table(reference, "target", adapter=reference_adapter, pandas_input=reference_pandas_input),
        "candidate": _side_table(candidate, "target", adapter=candidate_adapter, pandas_input=candidate_pandas_input),
        "fixture": fixture,
        "schema": schema,
        "comparison": comparison,
        "generation": generation,
        "performance": performance,
        "artifact_dir": artifact_dir,
    }
    return cast("models.SuiteResult", _run_live("verify", "SuiteResult", {**case, **options}))


def diff(
    old_factory: Side,
    new_factory: Side,
    *,
    sequence: Sequence[Event | Table] | None = None,
    state: Callable[[Any], Any] | bool | None = None,
    side_effects: Callable[[Any], Any] | None = None,
    apply_fault: Callable[[Any, Any], object] | None = None,
    performance: models.PerformanceBudget | Table | None = None,
    minimize: bool = True,
    replay_attempts: int = 2,
    compare: Callable[[Any, Any], bool] | None = None,
    normalize: Callable[[Any], Any] | None = None,
    rtol: float | None = None,
    atol: float | None = None,
    **options: Any,
) -> models.SystemDiffResult:
    """Applies the same events to two stateful systems. Without a `sequence`, it searches for one.

    `options` are the other fields of `SystemConfig`, `CaseConfig` and `OutputOptions`.
    """
    from ._live import name_of

    case = {
        "name": name_of(new_factory),
        "reference": _side_table(old_factory, "factory"),
        "candidate": _side_table(new_factory, "factory"),
        "sequence": None if sequence is None else [event_table(event) for event in sequence],
        "state": state,
        "side_effects": side_effects,
        "apply_fault": apply_fault,
        "performance": performance,
        "minimize": minimize,
        "replay_attempts": replay_attempts,
        "compare": compare,
        "normalize": normalize,
        "rtol": rtol,
        "atol": atol,
    }
    return cast("models.SystemDiffResult", _run_live("diff", "SystemDiffResult", {**case, **options}))
