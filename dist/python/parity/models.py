"""The tables of parity.toml and the results, generated from the zod schemas by `npm run bundle`. Do not edit."""

# ruff: noqa
# fmt: off
from __future__ import annotations

from typing import Any, Literal, Optional, Union

from pydantic import Field

from ._base import Config, Record, Result
from ._events import Event

__all__ = [
    "CaseConfig",
    "FixtureOptions",
    "FrameSchema",
    "SortedBy",
    "RowComparison",
    "ColumnSchema",
    "InputBundle",
    "InputConfig",
    "KeyOverlap",
    "KeyRef",
    "ForeignKey",
    "EqualRowCount",
    "Cardinality",
    "DatasetConfig",
    "SignalConfig",
    "SystemConfig",
    "ProbeForEachSide",
    "EventConfig",
    "OperationSchema",
    "Argument",
    "FaultSchema",
    "PerformanceBudget",
    "ComparisonPolicy",
    "CellPolicy",
    "GenerationConfig",
    "PerformanceConfig",
    "KnownDifference",
    "SideConfig",
    "CheckOptions",
    "MigrationOptions",
    "OutputOptions",
    "SuiteReport",
    "Provenance",
    "SuiteReportShard",
    "SuiteReportBaseline",
    "SuiteReportBaselineAbsent",
    "SuiteReportBaselineAbsentMismatch",
    "ErrorResult",
    "Location",
    "CaseResult",
    "CaseResultPack",
    "CaseResultPackExpect",
    "Failure",
    "Mismatch",
    "FailureNeeds",
    "FailureCauses",
    "FailureSystem",
    "FailureSystemSteps",
    "FailureSystemMismatches",
    "FailureSystemFaultSchedule",
    "CaseResultKnownDifferences",
    "CaseResultKnownDifferencesEntry",
    "PerformanceResult",
    "PerformanceResultTime",
    "PerformanceResultGrowth",
    "PerformanceResultMemory",
    "CaseResultSystem",
    "CaseResultSystemInterface",
    "CaseResultSystemOperations",
    "CaseResultSystemPerformance",
    "CaseResultSystemPerformanceBudget",
    "CaseResultCoverage",
    "CaseResultSides",
    "CaseResultSidesReference",
    "CaseResultSidesReferenceRuntime",
    "CaseResultSidesReferenceRuntimeDistributions",
    "CaseResultDifferingPackages",
    "SuiteResult",
    "MigrationResult",
    "UnitResult",
    "UnitResultCases",
    "SystemDiffResult",
    "OperationRecord",
    "FaultRecord",
    "StepComparison",
    "StepRecord",
    "StepRecordRaised",
    "SystemMismatch",
    "AdapterResult",
    "AdapterResultBreaches",
]


class CaseConfig(Config):
    name: Optional[str] = None
    tags: list[str] = []
    timeout_seconds: float = 30
    fixture: Optional[str] = None
    fixture_options: Optional[FixtureOptions] = None
    schema_: Optional[FrameSchema] = Field(default=None, alias="schema")
    input_bundle: Optional[InputBundle] = None
    dataset: Optional[DatasetConfig] = None
    system: Optional[SystemConfig] = None
    arguments: Optional[list[Argument]] = None
    static_args: list[Any] = []
    static_kwargs: dict[str, Any] = {}
    reference_kwargs: dict[str, Any] = {}
    candidate_kwargs: dict[str, Any] = {}
    comparison: Optional[ComparisonPolicy] = None
    generation: Optional[GenerationConfig] = None
    performance: Optional[PerformanceConfig] = None
    known_differences: list[KnownDifference] = []
    allow: list[Literal["always_raises", "always_empty", "same_function"]] = []


class FixtureOptions(Config):
    encoding: Optional[str] = None
    delimiter: Optional[str] = None
    header_line: Optional[int] = None
    decimal: Optional[Literal[".", ","]] = None
    date_order: Optional[Literal["day_first", "month_first"]] = None


class FrameSchema(Config):
    min_rows: int = 0
    max_rows: int = 30
    unique_together: list[list[str]] = []
    constraints: list[Union[SortedBy, RowComparison]] = []
    columns: list[ColumnSchema]


class SortedBy(Config):
    kind: Literal["sorted_by"] = "sorted_by"
    columns: list[str]
    descending: bool = False
    nulls: Literal["first", "last"] = "last"


class RowComparison(Config):
    kind: Literal["row_comparison"] = "row_comparison"
    left: str
    operator: Literal["lt", "le", "eq", "ge", "gt"]
    right: str


class ColumnSchema(Config):
    name: str
    dtype: str
    minimum: Optional[Union[int, float, str]] = None
    maximum: Optional[Union[int, float, str]] = None
    categories: Optional[list[Any]] = None
    examples: list[Any] = []
    regex: Optional[str] = None
    min_length: Optional[int] = None
    max_length: Optional[int] = None
    timezone: Optional[str] = None
    nullable: bool = True
    unique: bool = False
    unit: Optional[str] = None


class InputBundle(Config):
    binding: Literal["keyword", "positional"] = "keyword"
    inputs: dict[str, InputConfig]
    relationships: list[Union[KeyOverlap, ForeignKey, EqualRowCount, Cardinality]] = []


class InputConfig(Config):
    fixture: Optional[str] = None
    fixture_options: Optional[FixtureOptions] = None
    schema_: Optional[FrameSchema] = Field(default=None, alias="schema")


class KeyOverlap(Config):
    kind: Literal["key_overlap"] = "key_overlap"
    left: KeyRef
    right: KeyRef
    min_shared: int = 1


class KeyRef(Config):
    input: str
    columns: list[str]


class ForeignKey(Config):
    kind: Literal["foreign_key"] = "foreign_key"
    child: KeyRef
    parent: KeyRef
    allow_nulls: bool = True


class EqualRowCount(Config):
    kind: Literal["equal_row_count"] = "equal_row_count"
    inputs: list[str]


class Cardinality(Config):
    kind: Literal["cardinality"] = "cardinality"
    left: KeyRef
    right: KeyRef
    relationship: Literal["one_to_one", "one_to_many", "many_to_one", "many_to_many"]


class DatasetConfig(Config):
    entity: str
    time: str
    entities: int = 8
    days: int = 7
    step: str = "5m"
    profiles: list[Literal["basic", "edge"]] = ["basic", "edge"]
    features: Optional[list[Literal["nulls", "gap", "jitter", "duplicates", "out_of_order", "dst", "planted"]]] = None
    seed: int = 0
    start: Optional[str] = None
    timezone: Optional[str] = None
    layout: Literal["wide", "long"] = "wide"
    signals: dict[str, SignalConfig] = {}
    hashes: dict[str, str] = {}
    expect_rows: Optional[int] = None


class SignalConfig(Config):
    role: Optional[str] = None
    "The column's name, unless it is set."
    shape: Optional[Literal["daily", "occupancy", "steady", "counter"]] = None
    normal: Optional[tuple[float, float]] = None


class SystemConfig(Config):
    state: Union[Union[str, ProbeForEachSide], bool] = True
    side_effects: Optional[Union[str, ProbeForEachSide]] = None
    apply_fault: Optional[Union[str, ProbeForEachSide]] = None
    normalize: Optional[Union[str, ProbeForEachSide]] = None
    compare: Optional[str] = None
    max_steps: int = 50
    replay_attempts: int = 2
    sequence: Optional[list[EventConfig]] = None
    operations: list[OperationSchema] = []
    faults: list[FaultSchema] = []
    performance: Optional[PerformanceBudget] = None


class ProbeForEachSide(Config):
    reference: str
    candidate: str


class EventConfig(Config):
    operation: Optional[str] = None
    args: Optional[list[Any]] = None
    kwargs: Optional[dict[str, Any]] = None
    fault: Optional[str] = None
    action: Optional[str] = None
    parameters: Optional[dict[str, Any]] = None


class OperationSchema(Config):
    name: str
    args: Optional[list[Argument]] = None
    kwargs: Optional[dict[str, Argument]] = None


class Argument(Config):
    name: Optional[str] = None
    dtype: str
    minimum: Optional[Union[int, float, str]] = None
    maximum: Optional[Union[int, float, str]] = None
    categories: Optional[list[Any]] = None
    examples: list[Any] = []
    regex: Optional[str] = None
    min_length: Optional[int] = None
    max_length: Optional[int] = None
    timezone: Optional[str] = None
    nullable: bool = False
    optional: bool = False
    items: Optional[Argument] = None
    keys: Optional[Argument] = None
    values: Optional[Argument] = None
    fields: Optional[dict[str, Argument]] = None


class FaultSchema(Config):
    name: str
    actions: list[str] = ["activate", "deactivate"]
    parameters: dict[str, Argument] = {}


class PerformanceBudget(Config):
    max_slowdown: Optional[float] = None
    max_candidate_seconds: Optional[float] = None
    samples: int = 5
    warmup: int = 1


class ComparisonPolicy(Config):
    column_order: Literal["strict", "ignore"] = "strict"
    row_order: Literal["strict", "ignore", "keyed"] = "strict"
    row_keys: list[str] = []
    dtype: Literal["compatible", "strict", "ignore"] = "compatible"
    names: Literal["strict", "case_insensitive"] = "strict"
    null_equal: bool = True
    nan_equal: bool = True
    null_nan_equal: bool = False
    signed_zero_equal: bool = True
    check_exceptions: bool = True
    check_input_mutation: bool = True
    exceptions: Literal["message", "type", "raised"] = "message"
    rtol: Optional[float] = None
    "1e-7 for floats and 0 for integers and decimals, unless it is set."
    atol: float = 0
    datetime_tolerance_ns: int = 0
    ignored_columns: list[str] = []
    rename: dict[str, str] = {}
    columns: dict[str, CellPolicy] = {}


class CellPolicy(Config):
    null_equal: Optional[bool] = None
    nan_equal: Optional[bool] = None
    null_nan_equal: Optional[bool] = None
    signed_zero_equal: Optional[bool] = None
    rtol: Optional[float] = None
    atol: Optional[float] = None
    datetime_tolerance_ns: Optional[int] = None


class GenerationConfig(Config):
    max_examples: int = 1000
    max_findings: int = 10
    stability_repeats: int = 2
    search: bool = True
    adversarial_examples: bool = True
    shrink: bool = True
    seed: Optional[Union[int, str]] = None
    derandomize: Optional[bool] = None
    deadline_ms: Optional[float] = None
    suppress_too_slow: Optional[bool] = None
    generator: Optional[str] = None


class PerformanceConfig(Config):
    enabled: bool = True
    warmups: int = 1
    repeats: int = 9
    max_slowdown: float = 1.25
    max_memory_ratio: Optional[float] = None
    min_reference_ms: float = 1
    fail_on_regression: bool = False
    confidence_level: float = 0.95
    bootstrap_samples: int = 2000
    sizes: Optional[list[int]] = None


class KnownDifference(Config):
    signature: Optional[str] = None
    columns: Optional[list[str]] = None
    kind: Optional[Literal["value", "dtype", "column", "column_order", "row", "row_order", "row_key", "type", "shape", "key", "exception", "mutation", "interface", "outcome", "state", "side_effects"]] = None
    reason: str
    when: dict[str, Literal["null", "nan", "infinite", "negative", "zero", "empty", "non_ascii", "repeated"]] = {}
    scope: Optional[str] = None
    max_abs: Optional[float] = None
    expires: Optional[str] = None


class SideConfig(Config):
    target: Optional[str] = None
    command: Optional[list[str]] = None
    adapter: Literal["auto", "pandas", "polars", "arrow", "rows"] = "auto"
    pandas_input: Optional[Literal["arrow", "native"]] = None
    canonicalizer: Optional[str] = None
    python: Optional[str] = None
    workdir: Optional[str] = None
    environment: dict[str, str] = {}
    record_distributions: list[str] = []
    required_distributions: dict[str, str] = {}
    native_threads: Optional[int] = None
    sql: Optional[str] = None
    engine: Optional[str] = None
    "duckdb, unless it is set."
    setup: Optional[list[str]] = None
    parameters: Optional[dict[str, Any]] = None
    url_env: Optional[str] = None
    "PGURL, unless it is set."
    result_types: Optional[dict[str, str]] = None
    readback: Optional[dict[str, str]] = None
    "For `adapter check`: a .sql file that reads each input back."
    units: Optional[dict[str, str]] = None
    layout: Optional[Literal["wide", "long"]] = None
    sorted: Optional[bool] = None
    deduplicated: Optional[bool] = None
    factory: Optional[str] = None


class CheckOptions(Config):
    cases: Optional[list[str]] = None
    tags: Optional[list[str]] = None
    lanes: Optional[list[str]] = None
    against: Optional[str] = None
    "A git ref. The reference becomes the candidate's own code there."
    max_examples: Optional[int] = None
    max_findings: Optional[int] = None
    stability_repeats: Optional[int] = None
    seed: Optional[int] = None
    time_budget: Optional[float] = None
    "Seconds to search for, in place of max_examples."
    performance: Optional[bool] = None
    jobs: Optional[int] = None
    native_threads: Optional[int] = None
    values: Optional[bool] = None
    "Whether `explanation` shows values. By default it does outside CI."
    artifact_dir: Optional[Union[str, Literal[False]]] = None
    "Where evidence goes. False keeps none."
    json_: Optional[str] = Field(default=None, alias="json")
    markdown: Optional[str] = None
    junit: Optional[str] = None
    html: Optional[str] = None


class MigrationOptions(Config):
    against: Optional[str] = None
    "A git ref. The reference becomes the candidate's own code there."
    values: Optional[bool] = None
    "Whether `explanation` shows values. By default it does outside CI."
    json_: Optional[str] = Field(default=None, alias="json")


class OutputOptions(Config):
    values: Optional[bool] = None
    "Whether `explanation` shows values. By default it does outside CI."
    artifact_dir: Optional[Union[str, Literal[False]]] = None
    "Where evidence goes. False keeps none."
    json_: Optional[str] = Field(default=None, alias="json")
    markdown: Optional[str] = None
    junit: Optional[str] = None
    html: Optional[str] = None


class SuiteReport(Record):
    schema_version: Literal[1]
    status: Literal["passed", "failed", "error"]
    elapsed_seconds: float
    setup_seconds: float
    provenance: Provenance
    shard: Optional[SuiteReportShard] = None
    baseline: Optional[SuiteReportBaseline] = None
    errors: list[ErrorResult]
    "Trouble that belongs to no single case."
    cases: list[CaseResult]


class Provenance(Record):
    parity_version: str
    node_version: str
    platform: str
    config: Union[str, None]
    config_digest: Optional[str] = None
    "Of the selected cases and their settings, after any flags."
    declared_lanes: Optional[list[str]] = None
    "Every lane of the config, run or not."
    commit: Optional[str] = None
    "Set where reports are merged or compared with a baseline."


class SuiteReportShard(Record):
    index: int
    count: int


class SuiteReportBaseline(Record):
    fail_on: Literal["any", "new", "new-or-stale"]
    notes: list[str]
    absent: list[SuiteReportBaselineAbsent]
    "The baseline's findings that this run did not have."


class SuiteReportBaselineAbsent(Record):
    case: str
    lane: Union[str, None]
    finding_signature: str
    mismatch: SuiteReportBaselineAbsentMismatch
    state: Literal["stale", "unchecked"]
    "Stale only if its input ran again in this run."
    reason: str


class SuiteReportBaselineAbsentMismatch(Record):
    kind: Literal["value", "dtype", "column", "column_order", "row", "row_order", "row_key", "type", "shape", "key", "exception", "mutation", "interface", "outcome", "state", "side_effects"]
    path: str
    summary: str
    count: int


class ErrorResult(Record):
    message: str
    location: Optional[Location] = None
    artifact: Optional[str] = None


class Location(Record):
    file: str
    line: int


class CaseResult(Record):
    name: str
    lane: Union[str, None]
    pack: Optional[CaseResultPack] = None
    "Set on a case that a pack made."
    status: Literal["passed", "failed", "error"]
    seed: str
    elapsed_seconds: float
    input_unit: Literal["row", "event", "argument"]
    "What input_rows counts."
    examples_run: int
    generated_examples: int
    deterministic_examples: int
    both_raised_examples: int
    returned_on_no_rows: int
    examples_with_content: int
    compared_examples: int
    allow: list[Literal["always_raises", "always_empty", "same_function"]]
    stopped_by: Optional[Literal["max_findings", "time_budget"]] = None
    findings_discovered: int
    failures: list[Failure]
    errors: list[ErrorResult]
    known_differences: list[CaseResultKnownDifferences]
    performance: Union[PerformanceResult, None]
    system: Optional[CaseResultSystem] = None
    coverage: Optional[CaseResultCoverage] = None
    sides: Optional[CaseResultSides] = None
    differing_packages: list[CaseResultDifferingPackages]
    notes: list[str]


class CaseResultPack(Record):
    name: str
    rule: str
    engine: str
    rules: int
    expect: CaseResultPackExpect


class CaseResultPackExpect(Record):
    compared: Optional[int] = None
    matched: Optional[int] = None
    known_divergent: Optional[int] = None


class Failure(Record):
    finding_signature: str
    symptom: str
    "Where and how the sides differ. A replay that shows it again has reproduced."
    artifact: Union[str, None]
    live: Optional[bool] = None
    "Its functions cannot be imported, so it can be shown and not replayed."
    approved: bool
    approval_reason: Optional[str] = None
    baseline: Optional[Literal["new", "known"]] = None
    source: Literal["fixture", "edge", "search", "generator", "dataset", "given"]
    origin: Literal["generated", "private"]
    scope: Optional[str] = None
    input_rows: int
    "Rows or events in the saved input, all frames together."
    original_rows: int
    "The same count before shrinking."
    location: Union[Location, None]
    suspects: list[Location]
    "The candidate's lines that name the differing column."
    mismatches: list[Mismatch]
    needs: list[FailureNeeds]
    causes: list[FailureCauses]
    beyond_fixture: list[str]
    system: Optional[FailureSystem] = None


class Mismatch(Record):
    kind: Literal["value", "dtype", "column", "column_order", "row", "row_order", "row_key", "type", "shape", "key", "exception", "mutation", "interface", "outcome", "state", "side_effects"]
    path: str
    column: Optional[str] = None
    summary: str
    count: int


class FailureNeeds(Record):
    subject: str
    trait: str


class FailureCauses(Record):
    name: str
    explanation: str
    setting: Optional[str] = None


class FailureSystem(Record):
    sequence: list[str]
    steps: list[FailureSystemSteps]
    mismatches: list[FailureSystemMismatches]
    original_length: int
    minimized_length: int
    fault_schedule: list[FailureSystemFaultSchedule]
    fault_schedule_replayed: bool
    "Both sides were given every fault."
    replay_attempts: int
    replay_matches: int
    replay_verified: Union[bool, None]


class FailureSystemSteps(Record):
    step: int
    event: str
    "An operation's name, or a fault as name:action. Its arguments are in the evidence."
    reference: str
    "\"returned\", \"raised\" and the class, \"skipped\" or \"missing\"."
    candidate: str
    "\"returned\", \"raised\" and the class, \"skipped\" or \"missing\"."
    outcome_match: bool
    state_match: Union[bool, None]
    side_effects_match: Union[bool, None]
    recovery_phase: bool
    matches: bool


class FailureSystemMismatches(Record):
    kind: str
    step: int
    event: Union[str, None]


class FailureSystemFaultSchedule(Record):
    step: int
    fault: str
    action: str


class CaseResultKnownDifferences(Record):
    entry: CaseResultKnownDifferencesEntry
    inputs: int
    state: Literal["seen", "stale", "expired", "out_of_scope"]


class CaseResultKnownDifferencesEntry(Record):
    signature: Optional[str] = None
    columns: Optional[list[str]] = None
    kind: Optional[Literal["value", "dtype", "column", "column_order", "row", "row_order", "row_key", "type", "shape", "key", "exception", "mutation", "interface", "outcome", "state", "side_effects"]] = None
    reason: str
    when: dict[str, Literal["null", "nan", "infinite", "negative", "zero", "empty", "non_ascii", "repeated"]]
    scope: Optional[str] = None
    max_abs: Optional[float] = None
    expires: Optional[str] = None


class PerformanceResult(Record):
    enforced: bool
    regressed: bool
    confidence_level: float
    input: Literal["given", "searched", "grown"]
    time: list[PerformanceResultTime]
    "One for each size, smallest first."
    growth: Optional[PerformanceResultGrowth] = None
    memory: Optional[PerformanceResultMemory] = None


class PerformanceResultTime(Record):
    reference: float
    "The median: seconds a call, or bytes."
    candidate: float
    ratio: float
    "The median of candidate ÷ reference over the pairs."
    low: float
    high: float
    limit: float
    pairs: int
    verdict: Literal["within", "undecided", "regressed"]
    rows: Union[int, None]
    "Of the largest frame. Null when the case takes no frame."
    calls: int
    "How many calls one sample adds up."


class PerformanceResultGrowth(Record):
    reference: float
    "The power of the rows that time follows, between the two largest sizes."
    candidate: float
    regressed: bool


class PerformanceResultMemory(Record):
    reference: float
    "The median: seconds a call, or bytes."
    candidate: float
    ratio: float
    "The median of candidate ÷ reference over the pairs."
    low: float
    high: float
    limit: float
    pairs: int
    verdict: Literal["within", "undecided", "regressed"]


class CaseResultSystem(Record):
    sequence: list[str]
    steps: list[FailureSystemSteps]
    mismatches: list[FailureSystemMismatches]
    original_length: int
    minimized_length: int
    fault_schedule: list[FailureSystemFaultSchedule]
    fault_schedule_replayed: bool
    "Both sides were given every fault."
    replay_attempts: int
    replay_matches: int
    replay_verified: Union[bool, None]
    status: Literal["no_divergence_observed", "divergent", "inconclusive"]
    equivalent: Union[Literal[False], None]
    "Never true: agreement on samples is no proof."
    interface: Union[CaseResultSystemInterface, None]
    recovery_parity: Union[bool, None]
    "Null when no operation ran after a recovery."
    operations: list[CaseResultSystemOperations]
    performance: Union[CaseResultSystemPerformance, None]


class CaseResultSystemInterface(Record):
    matches: bool
    missing: list[str]
    added: list[str]
    changed: list[str]


class CaseResultSystemOperations(Record):
    name: str
    calls: int
    returned: int


class CaseResultSystemPerformance(Record):
    baseline_samples: list[float]
    "Seconds that the reference's calls took, for one whole sequence."
    candidate_samples: list[float]
    baseline_median: float
    candidate_median: float
    slowdown: float
    within_budget: bool
    events: int
    "The length of the sequence that was timed."
    budget: CaseResultSystemPerformanceBudget


class CaseResultSystemPerformanceBudget(Record):
    max_slowdown: Optional[float] = None
    max_candidate_seconds: Optional[float] = None
    samples: int
    warmup: int


class CaseResultCoverage(Record):
    lines: int
    unreached: list[Location]


class CaseResultSides(Record):
    reference: CaseResultSidesReference
    candidate: CaseResultSidesReference


class CaseResultSidesReference(Record):
    runtime: CaseResultSidesReferenceRuntime
    adapter: Optional[str] = None
    adapter_reason: Optional[str] = None
    commit: Optional[str] = None
    location: Optional[Location] = None


class CaseResultSidesReferenceRuntime(Record):
    name: str
    version: str
    platform: str
    distributions: list[CaseResultSidesReferenceRuntimeDistributions]


class CaseResultSidesReferenceRuntimeDistributions(Record):
    name: str
    status: Literal["installed", "missing"]
    version: Union[str, None]


class CaseResultDifferingPackages(Record):
    name: str
    reference: Union[str, None]
    candidate: Union[str, None]


class SuiteResult(Result):
    schema_version: Literal[1]
    status: Literal["passed", "failed", "error"]
    elapsed_seconds: float
    setup_seconds: float
    provenance: Provenance
    shard: Optional[SuiteReportShard] = None
    baseline: Optional[SuiteReportBaseline] = None
    errors: list[ErrorResult]
    "Trouble that belongs to no single case."
    cases: list[CaseResult]
    passed: bool
    explanation: str
    "What the command line would print. It holds values only where that would."


class MigrationResult(Result):
    schema_version: Literal[1]
    status: Literal["passed", "failed", "error"]
    manifest_sha256: str
    "Of the manifest's units, so that comments and layout do not count."
    summary: dict[str, int]
    units: list[UnitResult]
    unlisted_functions: list[str]
    "Public functions that no unit names. They do not fail the gate."
    notes: list[str]
    suite: Union[SuiteReport, None]
    "The run of the cases. Null when no unit names one."
    passed: bool
    explanation: str
    "What the command line would print. It holds values only where that would."


class UnitResult(Record):
    id: str
    status: Literal["passed", "failed", "error", "excluded", "uncovered"]
    excluded_reason: Union[str, None]
    cases: list[UnitResultCases]


class UnitResultCases(Record):
    name: str
    lane: Union[str, None]
    status: Literal["passed", "failed", "error", "missing", "not_exercised"]
    examples_run: int


class SystemDiffResult(Result):
    sequence: list[Event]
    steps: list[StepComparison]
    mismatches: list[SystemMismatch]
    original_length: int
    minimized_length: int
    fault_schedule: list[Event]
    fault_schedule_replayed: bool
    "Both sides were given every fault."
    replay_attempts: int
    replay_matches: int
    replay_verified: Union[bool, None]
    status: Literal["no_divergence_observed", "divergent", "inconclusive"]
    equivalent: Union[Literal[False], None]
    "Never true: agreement on samples is no proof."
    interface: Union[CaseResultSystemInterface, None]
    recovery_parity: Union[bool, None]
    "Null when no operation ran after a recovery."
    operations: list[CaseResultSystemOperations]
    performance: Union[CaseResultSystemPerformance, None]
    suite: SuiteReport
    passed: bool
    explanation: str
    "What the command line would print. It holds values only where that would."


class OperationRecord(Record):
    operation: str
    args: list[Any]
    kwargs: dict[str, Any]


class FaultRecord(Record):
    fault: str
    action: str
    parameters: dict[str, Any]


class StepComparison(Record):
    step: int
    event: Event
    reference: StepRecord
    candidate: StepRecord
    outcome_match: bool
    state_match: Union[bool, None]
    side_effects_match: Union[bool, None]
    recovery_phase: bool
    matches: bool


class StepRecord(Record):
    returned: Any
    raised: Union[StepRecordRaised, None]
    state: Any
    side_effects: Any


class StepRecordRaised(Record):
    type: str
    message: str


class SystemMismatch(Record):
    kind: str
    step: int
    "Counts events from 1. The interface and the new system are at 0."
    event: Union[Event, None]
    observed_a: Any
    "By the reference."
    observed_b: Any
    "By the candidate."


class AdapterResult(Result):
    status: Literal["passed", "failed", "error"]
    breaches: list[AdapterResultBreaches]
    passed: bool
    explanation: str
    "What the command line would print. It holds values only where that would."


class AdapterResultBreaches(Record):
    promise: Literal["load", "shape", "rerun"]
    message: str
