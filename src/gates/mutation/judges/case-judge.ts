import { Acceptance } from "../../../campaign/findings/acceptance.js";
import type { Inquiry } from "../../../campaign/inquiry.js";
import { vocabularyFor } from "../../../campaign/findings/naming.js";
import { DependsOnDtypes, NativePandasCheck } from "../../../campaign/trust/native-pandas.js";
import { Pair } from "../../../campaign/pair.js";
import type { Trial } from "../../../campaign/results.js";
import { Triage } from "../../../campaign/findings/triage.js";
import { EXACT_POLICY } from "../../../compare/observations.js";
import type { Vocabulary } from "../../../compare/vocabulary.js";
import type { CaseSpec } from "../../../config/case.js";
import { openTarget } from "../../../targets/open.js";
import { TargetFailure, type OpenTarget, type TargetContext } from "../../../targets/target.js";
import { openViewed } from "../../../targets/views/open.js";
import type { WorkerPool } from "../../../targets/worker/pool.js";
import type { Input } from "../../../values/input.js";
import { Tightenings } from "../advice/tightenings.js";
import { mutatedText, type Language, type Mutant } from "../mutants.js";
import { deathOf, Killers, patience, type Hearing, type Judge, type Killer, type Verdict } from "./judge.js";
import type { Recording } from "./record.js";
import { RecordedReference } from "./recorded-reference.js";
import { replayBatches } from "./replay-order.js";
import { languageOf } from "./scope.js";

const EARLIER_KILLERS = 8;
/** How many of a survivor's changed answers are kept, to see what would tell them from the reference's. */
const CHANGES_KEPT = 64;

/** An engine that cannot parse or plan a query says so only when it is asked to run it. */
const REFUSED_QUERY = /^(Parser|Binder|Catalog)Exception$|^SQLSTATE_42|^SQLITE_ERROR$/;

/** Gives a mutant the inputs on which the case passed, and judges its answers as the case does. */
export class CaseJudge implements Judge {
  readonly case: string;
  readonly lane: string | null;
  readonly language: Language;
  readonly context: TargetContext;
  private readonly spec: CaseSpec;
  private readonly reference: RecordedReference;
  private readonly tightenings: Tightenings;
  private readonly killers = new Killers<Input>();
  private readonly positions: Map<Input, number>;
  /** The same arrays go to every mutant, so each is encoded once. */
  private readonly batches: Input[][];
  private readonly alone = new Map<Input, Input[]>();
  private isKnown?: Vocabulary;

  constructor(
    readonly recording: Recording,
    readonly mutants: Mutant[],
    readonly withEffects: ReadonlySet<Mutant>,
  ) {
    const { job, trials, space, contexts, slowestSeconds } = recording;
    const { spec } = job;
    [this.case, this.lane, this.language] = [spec.name, job.lane.name, languageOf(spec)!];
    const timeout_seconds = Math.min(spec.timeout_seconds, patience(slowestSeconds));
    const generation = { ...spec.generation, max_findings: 1 };
    this.spec = { ...spec, timeout_seconds, generation };
    this.context = { ...contexts.candidate, spec: this.spec };
    this.reference = new RecordedReference(recording);
    this.tightenings = new Tightenings(spec.comparison, trials);
    const inputs = trials.map(({ input }) => input);
    this.positions = new Map(inputs.map((input, at) => [input, at]));
    this.batches = replayBatches(inputs, space).map((batch) => (batch.length === 1 ? this.single(batch[0]!) : batch));
  }

  async open(pool: WorkerPool | undefined, mutant?: Mutant): Promise<Hearing> {
    const { job, space, result } = this.recording;
    const openQuery: OpenTarget = async (context) => {
      const { openSqlTarget } = await import("../../../targets/sql/sql-target.js");
      return openSqlTarget(context, mutant && { [mutant.source.path]: mutatedText(mutant) });
    };
    const pair = await Pair.open(job.suite, this.spec, job.lane, {
      variables: job.options.variables,
      binding: result.binding,
      pool,
      openTarget: async (context) => {
        if (context.side === "reference") return this.reference;
        return this.language === "sql" ? openViewed(context, openQuery) : openTarget(context);
      },
    });
    const isKnown = (this.isKnown ??= vocabularyFor(job.spec, pair.targets, space.names));
    const inquiry = { ...job, spec: this.spec, pair, space, seed: result.seed, isKnown, enter: () => undefined };
    return {
      run: () =>
        this.hear(inquiry).catch((error: unknown) => {
          if (!(error instanceof TargetFailure)) throw error;
          return this.killed(deathOf(error), error.input);
        }),
      close: () => pair.close(),
    };
  }

  async rest(): Promise<void> {
    this.killers.clear();
    await this.reference.stop();
  }

  private single(input: Input): Input[] {
    if (!this.alone.has(input)) this.alone.set(input, [input]);
    return this.alone.get(input)!;
  }

  private killed(kind: Killer["kind"], input?: Input): Verdict {
    const at = input && this.positions.get(input);
    // A hang is found only by waiting for it, so it is no input to try first.
    if (at !== undefined && kind === "difference") this.killers.add(input!);
    return { outcome: "killed", killer: { kind, input, position: at === undefined ? undefined : at + 1 } };
  }

  private async hear(inquiry: Inquiry): Promise<Verdict> {
    const { pair } = inquiry;
    const acceptance = new Acceptance(inquiry);
    const [triage, native] = [new Triage(inquiry, acceptance), new NativePandasCheck(inquiry)];
    const changes: Trial[] = [];
    const earlier = this.killers.best(EARLIER_KILLERS).map((input) => this.single(input));
    for (const batch of new Set([...earlier, ...this.batches])) {
      for (const trial of await pair.trial(batch)) {
        const isOfUse = trial.mismatches.length > 0 || changes.length < CHANGES_KEPT;
        if (!isOfUse || !this.isChanged(trial, pair)) continue;
        if (trial.mismatches.length === 0) changes.push(trial);
        else if (await this.fails(trial, acceptance, triage))
          return this.refusal(trial) ?? this.killed("difference", trial.input);
      }
    }
    for (const trial of this.recording.trials) native.offer(trial);
    try {
      await native.run(acceptance);
    } catch (error) {
      if (!(error instanceof DependsOnDtypes)) throw error;
      return {
        outcome: "killed",
        killer: { kind: "difference", input: error.input, position: this.positions.get(error.input!)! + 1 },
      };
    }
    return { outcome: "survived", tighter: this.tightenings.catching(changes, pair) };
  }

  /** Whether the mutant answers otherwise than the candidate did. */
  private isChanged({ input, observed, mismatches }: Trial, pair: Pair): boolean {
    const before = this.recording.trials[this.positions.get(input)!]!;
    if (mismatches.length > 0 && before.mismatches.length === 0) return true;
    return (
      pair.compare(input, { reference: before.observed.candidate, candidate: observed.candidate }, EXACT_POLICY)
        .length > 0
    );
  }

  /** A signature is known only after shrinking, which a case without one can do without. */
  private async fails(trial: Trial, acceptance: Acceptance, triage: Triage): Promise<boolean> {
    const isOpen = trial.mismatches.some((mismatch) => !acceptance.entryFor(mismatch, trial.input));
    if (isOpen && this.spec.known_differences.every(({ signature }) => signature === undefined)) return true;
    await triage.consider([trial]);
    return triage.list.failing > 0;
  }

  private refusal({ observed: { candidate } }: Trial): Verdict | undefined {
    if (this.language !== "sql" || candidate.outcome !== "raised" || !REFUSED_QUERY.test(candidate.exception.type))
      return undefined;
    return {
      outcome: "error",
      message: `The engine refuses the mutant (${candidate.exception.type}).`,
      isInvalid: true,
    };
  }
}
