export interface CaseConfig {
  name?: string;
  tags?: ReadonlyArray<string>;
  /** @default 30 */
  timeout_seconds?: number;
  fixture?: string;
  fixture_options?: FixtureOptions;
  schema?: FrameSchema;
  input_bundle?: InputBundle;
  dataset?: DatasetConfig;
  system?: SystemConfig;
  arguments?: ReadonlyArray<Argument>;
  static_args?: ReadonlyArray<unknown>;
  static_kwargs?: Record<string, unknown>;
  reference_kwargs?: Record<string, unknown>;
  candidate_kwargs?: Record<string, unknown>;
  comparison?: ComparisonPolicy;
  generation?: GenerationConfig;
  performance?: PerformanceConfig;
  known_differences?: ReadonlyArray<KnownDifference>;
  allow?: ReadonlyArray<"always_raises" | "always_empty" | "same_function">;
}

export interface FixtureOptions {
  encoding?: string;
  delimiter?: string;
  header_line?: number;
  decimal?: "." | ",";
  date_order?: "day_first" | "month_first";
}

export interface FrameSchema {
  /** @default 0 */
  min_rows?: number;
  /** @default 30 */
  max_rows?: number;
  unique_together?: ReadonlyArray<ReadonlyArray<string>>;
  constraints?: ReadonlyArray<SortedBy | RowComparison>;
  columns: ReadonlyArray<ColumnSchema>;
}

export interface SortedBy {
  kind: "sorted_by";
  columns: ReadonlyArray<string>;
  /** @default false */
  descending?: boolean;
  /** @default "last" */
  nulls?: "first" | "last";
}

export interface RowComparison {
  kind: "row_comparison";
  left: string;
  operator: "lt" | "le" | "eq" | "ge" | "gt";
  right: string;
}

export interface ColumnSchema {
  name: string;
  dtype: string;
  minimum?: number | string;
  maximum?: number | string;
  categories?: ReadonlyArray<unknown>;
  examples?: ReadonlyArray<unknown>;
  regex?: string;
  min_length?: number;
  max_length?: number;
  timezone?: string;
  /** @default true */
  nullable?: boolean;
  /** @default false */
  unique?: boolean;
  unit?: string;
}

export interface InputBundle {
  /** @default "keyword" */
  binding?: "keyword" | "positional";
  inputs: Record<string, InputConfig>;
  relationships?: ReadonlyArray<KeyOverlap | ForeignKey | EqualRowCount | Cardinality>;
}

export interface InputConfig {
  fixture?: string;
  fixture_options?: FixtureOptions;
  schema?: FrameSchema;
}

export interface KeyOverlap {
  kind: "key_overlap";
  left: KeyRef;
  right: KeyRef;
  /** @default 1 */
  min_shared?: number;
}

export interface KeyRef {
  input: string;
  columns: ReadonlyArray<string>;
}

export interface ForeignKey {
  kind: "foreign_key";
  child: KeyRef;
  parent: KeyRef;
  /** @default true */
  allow_nulls?: boolean;
}

export interface EqualRowCount {
  kind: "equal_row_count";
  inputs: ReadonlyArray<string>;
}

export interface Cardinality {
  kind: "cardinality";
  left: KeyRef;
  right: KeyRef;
  relationship: "one_to_one" | "one_to_many" | "many_to_one" | "many_to_many";
}

export interface DatasetConfig {
  entity: string;
  time: string;
  /** @default 8 */
  entities?: number;
  /** @default 7 */
  days?: number;
  /** @default "5m" */
  step?: string;
  profiles?: ReadonlyArray<"basic" | "edge">;
  features?: ReadonlyArray<"nulls" | "gap" | "jitter" | "duplicates" | "out_of_order" | "dst" | "planted">;
  /** @default 0 */
  seed?: number;
  start?: string;
  timezone?: string;
  /** @default "wide" */
  layout?: "wide" | "long";
  signals?: Record<string, SignalConfig>;
  hashes?: Record<string, string>;
  expect_rows?: number;
}

export interface SignalConfig {
  /** The column's name, unless it is set. */
  role?: string;
  shape?: "daily" | "occupancy" | "steady" | "counter";
  normal?: [number, number];
}

export interface SystemConfig {
  /** @default true */
  state?: string | ProbeForEachSide | boolean;
  side_effects?: string | ProbeForEachSide;
  apply_fault?: string | ProbeForEachSide;
  normalize?: string | ProbeForEachSide;
  compare?: string;
  /** @default 50 */
  max_steps?: number;
  /** @default 2 */
  replay_attempts?: number;
  sequence?: ReadonlyArray<EventConfig>;
  operations?: ReadonlyArray<OperationSchema>;
  faults?: ReadonlyArray<FaultSchema>;
  performance?: PerformanceBudget;
}

export interface ProbeForEachSide {
  reference: string;
  candidate: string;
}

export interface EventConfig {
  operation?: string;
  args?: ReadonlyArray<unknown>;
  kwargs?: Record<string, unknown>;
  fault?: string;
  action?: string;
  parameters?: Record<string, unknown>;
}

export interface OperationSchema {
  name: string;
  args?: ReadonlyArray<Argument>;
  kwargs?: Record<string, Argument>;
}

export interface Argument {
  name?: string;
  dtype: string;
  minimum?: number | string;
  maximum?: number | string;
  categories?: ReadonlyArray<unknown>;
  examples?: ReadonlyArray<unknown>;
  regex?: string;
  min_length?: number;
  max_length?: number;
  timezone?: string;
  /** @default false */
  nullable?: boolean;
  /** @default false */
  optional?: boolean;
  items?: Argument;
  keys?: Argument;
  values?: Argument;
  fields?: Record<string, Argument>;
}

export interface FaultSchema {
  name: string;
  actions?: ReadonlyArray<string>;
  parameters?: Record<string, Argument>;
}

export interface PerformanceBudget {
  max_slowdown?: number;
  max_candidate_seconds?: number;
  /** @default 5 */
  samples?: number;
  /** @default 1 */
  warmup?: number;
}

export interface ComparisonPolicy {
  /** @default "strict" */
  column_order?: "strict" | "ignore";
  /** @default "strict" */
  row_order?: "strict" | "ignore" | "keyed";
  row_keys?: ReadonlyArray<string>;
  /** @default "compatible" */
  dtype?: "compatible" | "strict" | "ignore";
  /** @default "strict" */
  names?: "strict" | "case_insensitive";
  /** @default true */
  null_equal?: boolean;
  /** @default true */
  nan_equal?: boolean;
  /** @default false */
  null_nan_equal?: boolean;
  /** @default true */
  signed_zero_equal?: boolean;
  /** @default true */
  check_exceptions?: boolean;
  /** @default true */
  check_input_mutation?: boolean;
  /** @default "message" */
  exceptions?: "message" | "type" | "raised";
  /** 1e-7 for floats and 0 for integers and decimals, unless it is set. */
  rtol?: number;
  /** @default 0 */
  atol?: number;
  /** @default 0 */
  datetime_tolerance_ns?: number;
  ignored_columns?: ReadonlyArray<string>;
  rename?: Record<string, string>;
  columns?: Record<string, CellPolicy>;
}

export interface CellPolicy {
  null_equal?: boolean;
  nan_equal?: boolean;
  null_nan_equal?: boolean;
  signed_zero_equal?: boolean;
  rtol?: number;
  atol?: number;
  datetime_tolerance_ns?: number;
}

export interface GenerationConfig {
  /** @default 1000 */
  max_examples?: number;
  /** @default 10 */
  max_findings?: number;
  /** @default 2 */
  stability_repeats?: number;
  /** @default true */
  search?: boolean;
  /** @default true */
  adversarial_examples?: boolean;
  /** @default true */
  shrink?: boolean;
  seed?: number | string;
  derandomize?: boolean;
  deadline_ms?: number;
  suppress_too_slow?: boolean;
  generator?: string;
}

export interface PerformanceConfig {
  /** @default true */
  enabled?: boolean;
  /** @default 1 */
  warmups?: number;
  /** @default 9 */
  repeats?: number;
  /** @default 1.25 */
  max_slowdown?: number;
  max_memory_ratio?: number;
  /** @default 1 */
  min_reference_ms?: number;
  /** @default false */
  fail_on_regression?: boolean;
  /** @default 0.95 */
  confidence_level?: number;
  /** @default 2000 */
  bootstrap_samples?: number;
  sizes?: ReadonlyArray<number>;
}

export interface KnownDifference {
  signature?: string;
  columns?: ReadonlyArray<string>;
  kind?: "value" | "dtype" | "column" | "column_order" | "row" | "row_order" | "row_key" | "type" | "shape" | "key" | "exception" | "mutation" | "interface" | "outcome" | "state" | "side_effects";
  reason: string;
  when?: Record<string, "null" | "nan" | "infinite" | "negative" | "zero" | "empty" | "non_ascii" | "repeated">;
  scope?: string;
  max_abs?: number;
  expires?: string;
}

export interface SideConfig {
  target?: string;
  command?: ReadonlyArray<string>;
  /** @default "auto" */
  adapter?: "auto" | "pandas" | "polars" | "arrow" | "rows";
  pandas_input?: "arrow" | "native";
  canonicalizer?: string;
  python?: string;
  workdir?: string;
  environment?: Record<string, string>;
  record_distributions?: ReadonlyArray<string>;
  required_distributions?: Record<string, string>;
  native_threads?: number;
  sql?: string;
  /** duckdb, unless it is set. */
  engine?: string;
  setup?: ReadonlyArray<string>;
  parameters?: Record<string, unknown>;
  /** PGURL, unless it is set. */
  url_env?: string;
  result_types?: Record<string, string>;
  /** For `adapter check`: a .sql file that reads each input back. */
  readback?: Record<string, string>;
  units?: Record<string, string>;
  layout?: "wide" | "long";
  sorted?: boolean;
  deduplicated?: boolean;
  factory?: string;
}

export interface CheckOptions {
  cases?: ReadonlyArray<string>;
  tags?: ReadonlyArray<string>;
  lanes?: ReadonlyArray<string>;
  /** A git ref. The reference becomes the candidate's own code there. */
  against?: string;
  max_examples?: number;
  max_findings?: number;
  stability_repeats?: number;
  seed?: number;
  /** Seconds to search for, in place of max_examples. */
  time_budget?: number;
  performance?: boolean;
  jobs?: number;
  native_threads?: number;
  /** Whether `explanation` shows values. By default it does outside CI. */
  values?: boolean;
  /** Where evidence goes. False keeps none. */
  artifact_dir?: string | false;
  json?: string;
  markdown?: string;
  junit?: string;
  html?: string;
}

export interface MigrationOptions {
  /** A git ref. The reference becomes the candidate's own code there. */
  against?: string;
  /** Whether `explanation` shows values. By default it does outside CI. */
  values?: boolean;
  json?: string;
}

export interface OutputOptions {
  /** Whether `explanation` shows values. By default it does outside CI. */
  values?: boolean;
  /** Where evidence goes. False keeps none. */
  artifact_dir?: string | false;
  json?: string;
  markdown?: string;
  junit?: string;
  html?: string;
}

export interface SuiteReport {
  schema_version: 1;
  status: "passed" | "failed" | "error";
  elapsed_seconds: number;
  setup_seconds: number;
  provenance: Provenance;
  shard?: SuiteReportShard;
  baseline?: SuiteReportBaseline;
  /** Trouble that belongs to no single case. */
  errors: Array<ErrorResult>;
  cases: Array<CaseResult>;
}

export interface Provenance {
  parity_version: string;
  node_version: string;
  platform: string;
  config: string | null;
  /** Of the selected cases and their settings, after any flags. */
  config_digest?: string;
  /** Every lane of the config, run or not. */
  declared_lanes?: Array<string>;
  /** Set where reports are merged or compared with a baseline. */
  commit?: string;
}

export interface SuiteReportShard {
  index: number;
  count: number;
}

export interface SuiteReportBaseline {
  fail_on: "any" | "new" | "new-or-stale";
  notes: Array<string>;
  /** The baseline's findings that this run did not have. */
  absent: Array<SuiteReportBaselineAbsent>;
}

export interface SuiteReportBaselineAbsent {
  case: string;
  lane: string | null;
  finding_signature: string;
  mismatch: SuiteReportBaselineAbsentMismatch;
  /** Stale only if its input ran again in this run. */
  state: "stale" | "unchecked";
  reason: string;
}

export interface SuiteReportBaselineAbsentMismatch {
  kind: "value" | "dtype" | "column" | "column_order" | "row" | "row_order" | "row_key" | "type" | "shape" | "key" | "exception" | "mutation" | "interface" | "outcome" | "state" | "side_effects";
  path: string;
  summary: string;
  count: number;
}

export interface ErrorResult {
  message: string;
  location?: Location;
  artifact?: string;
}

export interface Location {
  file: string;
  line: number;
}

export interface CaseResult {
  name: string;
  lane: string | null;
  /** Set on a case that a pack made. */
  pack?: CaseResultPack;
  status: "passed" | "failed" | "error";
  seed: string;
  elapsed_seconds: number;
  /** What input_rows counts. */
  input_unit: "row" | "event" | "argument";
  examples_run: number;
  generated_examples: number;
  deterministic_examples: number;
  both_raised_examples: number;
  returned_on_no_rows: number;
  examples_with_content: number;
  compared_examples: number;
  allow: Array<"always_raises" | "always_empty" | "same_function">;
  stopped_by?: "max_findings" | "time_budget";
  findings_discovered: number;
  failures: Array<Failure>;
  errors: Array<ErrorResult>;
  known_differences: Array<CaseResultKnownDifferences>;
  performance: PerformanceResult | null;
  system?: CaseResultSystem;
  coverage?: CaseResultCoverage;
  sides?: CaseResultSides;
  differing_packages: Array<CaseResultDifferingPackages>;
  notes: Array<string>;
}

export interface CaseResultPack {
  name: string;
  rule: string;
  engine: string;
  rules: number;
  expect: CaseResultPackExpect;
}

export interface CaseResultPackExpect {
  compared?: number;
  matched?: number;
  known_divergent?: number;
}

export interface Failure {
  finding_signature: string;
  /** Where and how the sides differ. A replay that shows it again has reproduced. */
  symptom: string;
  artifact: string | null;
  /** Its functions cannot be imported, so it can be shown and not replayed. */
  live?: boolean;
  approved: boolean;
  approval_reason?: string;
  baseline?: "new" | "known";
  source: "fixture" | "edge" | "search" | "generator" | "dataset" | "given";
  origin: "generated" | "private";
  scope?: string;
  /** Rows or events in the saved input, all frames together. */
  input_rows: number;
  /** The same count before shrinking. */
  original_rows: number;
  location: Location | null;
  /** The candidate's lines that name the differing column. */
  suspects: Array<Location>;
  mismatches: Array<Mismatch>;
  needs: Array<FailureNeeds>;
  causes: Array<FailureCauses>;
  beyond_fixture: Array<string>;
  system?: FailureSystem;
}

export interface Mismatch {
  kind: "value" | "dtype" | "column" | "column_order" | "row" | "row_order" | "row_key" | "type" | "shape" | "key" | "exception" | "mutation" | "interface" | "outcome" | "state" | "side_effects";
  path: string;
  column?: string;
  summary: string;
  count: number;
}

export interface FailureNeeds {
  subject: string;
  trait: string;
}

export interface FailureCauses {
  name: string;
  explanation: string;
  setting?: string;
}

export interface FailureSystem {
  sequence: Array<string>;
  steps: Array<FailureSystemSteps>;
  mismatches: Array<FailureSystemMismatches>;
  original_length: number;
  minimized_length: number;
  fault_schedule: Array<FailureSystemFaultSchedule>;
  /** Both sides were given every fault. */
  fault_schedule_replayed: boolean;
  replay_attempts: number;
  replay_matches: number;
  replay_verified: boolean | null;
}

export interface FailureSystemSteps {
  step: number;
  /** An operation's name, or a fault as name:action. Its arguments are in the evidence. */
  event: string;
  /** "returned", "raised" and the class, "skipped" or "missing". */
  reference: string;
  /** "returned", "raised" and the class, "skipped" or "missing". */
  candidate: string;
  outcome_match: boolean;
  state_match: boolean | null;
  side_effects_match: boolean | null;
  recovery_phase: boolean;
  matches: boolean;
}

export interface FailureSystemMismatches {
  kind: string;
  step: number;
  event: string | null;
}

export interface FailureSystemFaultSchedule {
  step: number;
  fault: string;
  action: string;
}

export interface CaseResultKnownDifferences {
  entry: CaseResultKnownDifferencesEntry;
  inputs: number;
  state: "seen" | "stale" | "expired" | "out_of_scope";
}

export interface CaseResultKnownDifferencesEntry {
  signature?: string;
  columns?: Array<string>;
  kind?: "value" | "dtype" | "column" | "column_order" | "row" | "row_order" | "row_key" | "type" | "shape" | "key" | "exception" | "mutation" | "interface" | "outcome" | "state" | "side_effects";
  reason: string;
  when: Record<string, "null" | "nan" | "infinite" | "negative" | "zero" | "empty" | "non_ascii" | "repeated">;
  scope?: string;
  max_abs?: number;
  expires?: string;
}

export interface PerformanceResult {
  enforced: boolean;
  regressed: boolean;
  confidence_level: number;
  input: "given" | "searched" | "grown";
  /** One for each size, smallest first. */
  time: Array<PerformanceResultTime>;
  growth?: PerformanceResultGrowth;
  memory?: PerformanceResultMemory;
}

export interface PerformanceResultTime {
  /** The median: seconds a call, or bytes. */
  reference: number;
  candidate: number;
  /** The median of candidate ÷ reference over the pairs. */
  ratio: number;
  low: number;
  high: number;
  limit: number;
  pairs: number;
  verdict: "within" | "undecided" | "regressed";
  /** Of the largest frame. Null when the case takes no frame. */
  rows: number | null;
  /** How many calls one sample adds up. */
  calls: number;
}

export interface PerformanceResultGrowth {
  /** The power of the rows that time follows, between the two largest sizes. */
  reference: number;
  candidate: number;
  regressed: boolean;
}

export interface PerformanceResultMemory {
  /** The median: seconds a call, or bytes. */
  reference: number;
  candidate: number;
  /** The median of candidate ÷ reference over the pairs. */
  ratio: number;
  low: number;
  high: number;
  limit: number;
  pairs: number;
  verdict: "within" | "undecided" | "regressed";
}

export interface CaseResultSystem {
  sequence: Array<string>;
  steps: Array<FailureSystemSteps>;
  mismatches: Array<FailureSystemMismatches>;
  original_length: number;
  minimized_length: number;
  fault_schedule: Array<FailureSystemFaultSchedule>;
  /** Both sides were given every fault. */
  fault_schedule_replayed: boolean;
  replay_attempts: number;
  replay_matches: number;
  replay_verified: boolean | null;
  status: "no_divergence_observed" | "divergent" | "inconclusive";
  /** Never true: agreement on samples is no proof. */
  equivalent: false | null;
  interface: CaseResultSystemInterface | null;
  /** Null when no operation ran after a recovery. */
  recovery_parity: boolean | null;
  operations: Array<CaseResultSystemOperations>;
  performance: CaseResultSystemPerformance | null;
}

export interface CaseResultSystemInterface {
  matches: boolean;
  missing: Array<string>;
  added: Array<string>;
  changed: Array<string>;
}

export interface CaseResultSystemOperations {
  name: string;
  calls: number;
  returned: number;
}

export interface CaseResultSystemPerformance {
  /** Seconds that the reference's calls took, for one whole sequence. */
  baseline_samples: Array<number>;
  candidate_samples: Array<number>;
  baseline_median: number;
  candidate_median: number;
  slowdown: number;
  within_budget: boolean;
  /** The length of the sequence that was timed. */
  events: number;
  budget: CaseResultSystemPerformanceBudget;
}

export interface CaseResultSystemPerformanceBudget {
  max_slowdown?: number;
  max_candidate_seconds?: number;
  samples: number;
  warmup: number;
}

export interface CaseResultCoverage {
  lines: number;
  unreached: Array<Location>;
}

export interface CaseResultSides {
  reference: CaseResultSidesReference;
  candidate: CaseResultSidesReference;
}

export interface CaseResultSidesReference {
  runtime: CaseResultSidesReferenceRuntime;
  adapter?: string;
  adapter_reason?: string;
  commit?: string;
  location?: Location;
}

export interface CaseResultSidesReferenceRuntime {
  name: string;
  version: string;
  platform: string;
  distributions: Array<CaseResultSidesReferenceRuntimeDistributions>;
}

export interface CaseResultSidesReferenceRuntimeDistributions {
  name: string;
  status: "installed" | "missing";
  version: string | null;
}

export interface CaseResultDifferingPackages {
  name: string;
  reference: string | null;
  candidate: string | null;
}

export interface SuiteResult {
  schema_version: 1;
  status: "passed" | "failed" | "error";
  elapsed_seconds: number;
  setup_seconds: number;
  provenance: Provenance;
  shard?: SuiteReportShard;
  baseline?: SuiteReportBaseline;
  /** Trouble that belongs to no single case. */
  errors: Array<ErrorResult>;
  cases: Array<CaseResult>;
  passed: boolean;
  /** What the command line would print. It holds values only where that would. */
  explanation: string;
}

export interface MigrationResult {
  schema_version: 1;
  status: "passed" | "failed" | "error";
  /** Of the manifest's units, so that comments and layout do not count. */
  manifest_sha256: string;
  summary: Record<string, number>;
  units: Array<UnitResult>;
  /** Public functions that no unit names. They do not fail the gate. */
  unlisted_functions: Array<string>;
  notes: Array<string>;
  /** The run of the cases. Null when no unit names one. */
  suite: SuiteReport | null;
  passed: boolean;
  /** What the command line would print. It holds values only where that would. */
  explanation: string;
}

export interface UnitResult {
  id: string;
  status: "passed" | "failed" | "error" | "excluded" | "uncovered";
  excluded_reason: string | null;
  cases: Array<UnitResultCases>;
}

export interface UnitResultCases {
  name: string;
  lane: string | null;
  status: "passed" | "failed" | "error" | "missing" | "not_exercised";
  examples_run: number;
}

export interface SystemDiffResult {
  sequence: Array<OperationRecord | FaultRecord>;
  steps: Array<StepComparison>;
  mismatches: Array<SystemMismatch>;
  original_length: number;
  minimized_length: number;
  fault_schedule: Array<OperationRecord | FaultRecord>;
  /** Both sides were given every fault. */
  fault_schedule_replayed: boolean;
  replay_attempts: number;
  replay_matches: number;
  replay_verified: boolean | null;
  status: "no_divergence_observed" | "divergent" | "inconclusive";
  /** Never true: agreement on samples is no proof. */
  equivalent: false | null;
  interface: CaseResultSystemInterface | null;
  /** Null when no operation ran after a recovery. */
  recovery_parity: boolean | null;
  operations: Array<CaseResultSystemOperations>;
  performance: CaseResultSystemPerformance | null;
  suite: SuiteReport;
  passed: boolean;
  /** What the command line would print. It holds values only where that would. */
  explanation: string;
}

export interface OperationRecord {
  operation: string;
  args: Array<unknown>;
  kwargs: Record<string, unknown>;
}

export interface FaultRecord {
  fault: string;
  action: string;
  parameters: Record<string, unknown>;
}

export interface StepComparison {
  step: number;
  event: OperationRecord | FaultRecord;
  reference: StepRecord;
  candidate: StepRecord;
  outcome_match: boolean;
  state_match: boolean | null;
  side_effects_match: boolean | null;
  recovery_phase: boolean;
  matches: boolean;
}

export interface StepRecord {
  returned: unknown;
  raised: StepRecordRaised | null;
  state: unknown;
  side_effects: unknown;
}

export interface StepRecordRaised {
  type: string;
  message: string;
}

export interface SystemMismatch {
  kind: string;
  /** Counts events from 1. The interface and the new system are at 0. */
  step: number;
  event: OperationRecord | FaultRecord | null;
  /** By the reference. */
  observed_a: unknown;
  /** By the candidate. */
  observed_b: unknown;
}

export interface AdapterResult {
  status: "passed" | "failed" | "error";
  breaches: Array<AdapterResultBreaches>;
  passed: boolean;
  /** What the command line would print. It holds values only where that would. */
  explanation: string;
}

export interface AdapterResultBreaches {
  promise: "load" | "shape" | "rerun";
  message: string;
}
