import { statSync } from "node:fs";
import { relative, resolve } from "node:path";
import * as z from "zod";
import { caseSchema } from "../../../config/case.js";
import { suiteOfCase } from "../../../config/suite.js";
import { ordinaryPlacement } from "../../../environments/interpreter.js";
import { ParityError } from "../../../errors.js";
import { contextFor } from "../../../targets/context.js";
import { TargetFailure, type TargetContext } from "../../../targets/target.js";
import type { WorkerPool } from "../../../targets/worker/pool.js";
import type { Worker } from "../../../targets/worker/process.js";
import { ask, describeRuntime } from "../../../targets/worker/worker-target.js";
import { plural } from "../../../values/format.js";
import type { Input } from "../../../values/input.js";
import { Host } from "../backends/host.js";
import { readSource, type Mutant, type SourceFile } from "../mutants.js";
import { mutantsIn, reachFrom, unitsWithEffects } from "../reach.js";
import { deathOf, Killers, patience, type Hearing, type Judge, type Verdict } from "./judge.js";

export interface TestedSource {
  source: string;
  /** Files, folders or test ids. With none, pytest finds them. */
  tests: string[];
  /** Where pytest runs. The other paths are relative to it. */
  root: string;
  python?: string;
}

const names = z.array(z.string());
const runReply = z.object({ status: z.int(), passed: names, failed: names, slowest: z.number(), output: z.string() });

/** What one unmutated test may take. */
const TEST_SECONDS = 600;
const INTERNAL_ERROR = 3;

function contextOf({ root, python }: TestedSource): TargetContext {
  const side = { target: "pytest:main", python };
  const spec = caseSchema.parse({ name: "tests", reference: side, candidate: side });
  const suite = suiteOfCase(spec, root);
  return contextFor(suite, spec, "candidate", ordinaryPlacement(suite, spec.candidate, {}));
}

/** Gives a mutant to the user's pytest tests. */
export class TestJudge implements Judge {
  readonly case = null;
  readonly lane = null;
  readonly language = "python";
  readonly context: TargetContext;
  readonly mutants: Mutant[];
  readonly withEffects: ReadonlySet<Mutant>;
  private readonly killers = new Killers<string>();
  private all: string[] = [];
  private mayReorder = false;
  private seconds = TEST_SECONDS;

  private constructor(
    private readonly request: TestedSource,
    private readonly source: SourceFile,
  ) {
    this.context = contextOf(request);
    this.mutants = source.mutants;
    this.withEffects = new Set(mutantsIn(reachFrom(unitsWithEffects([source]), [source]), [source]));
  }

  /** Throws unless the tests pass on the source as it is. */
  static async prepare(request: TestedSource): Promise<TestJudge> {
    const { source, tests, root } = request;
    if (!source.endsWith(".py"))
      throw new ParityError(`${source} is not a Python file. A config is given with --config.`);
    for (const path of [source, ...tests.map((test) => test.split("::")[0]!)]) {
      if (!statSync(resolve(root, path), { throwIfNoEntry: false })) throw new ParityError(`There is no ${path}.`);
    }
    const path = resolve(root, source);
    const judge = new TestJudge(request, await readSource(path, relative(root, path), "python"));
    const { status, passed, failed, slowest, output, applied } = await judge.unmutated([]);
    if (failed.length > 0)
      throw new ParityError(`The tests must pass before anything is mutated, and ${failed[0]} fails.`, output);
    if (status !== 0 || passed.length === 0)
      throw new ParityError(
        `pytest ended with status ${status} after ${plural(passed.length, "passing test")}.`,
        output,
      );
    if (!applied)
      throw new ParityError(
        `The tests never import ${source}. They may import an installed copy, or run it in another process.`,
      );
    [judge.all, judge.seconds] = [passed, patience(slowest)];
    // A test that needs an earlier one would fail when it is tried first, whatever the mutant.
    judge.mayReorder =
      passed.length > 1 && (await judge.unmutated(passed.toReversed()).catch(() => undefined))?.status === 0;
    return judge;
  }

  async open(pool: WorkerPool | undefined, mutant?: Mutant): Promise<Hearing> {
    const worker = pool!.take("")!;
    await describeRuntime(worker, this.context);
    if (!mutant) await this.runTests(worker, [], ["--collect-only"]);
    return { run: () => this.hear(worker), close: () => Promise.resolve() };
  }

  rest(): Promise<void> {
    return Promise.resolve(this.killers.clear());
  }

  private async unmutated(order: string[]): Promise<z.output<typeof runReply> & { applied: boolean }> {
    const host = new Host(this);
    try {
      await host.plant({ file: this.source.path, text: this.source.text });
      await describeRuntime(host.worker, this.context);
      return { ...(await this.runTests(host.worker, order)), ...(await host.finish()) };
    } finally {
      await host.close();
    }
  }

  private async runTests(worker: Worker, order: string[], flags: string[] = [], inputs?: Input[]) {
    const tests = this.request.tests.map((test) => resolve(this.request.root, test));
    const request = { op: "testing.run", order, arguments: [...flags, ...tests] };
    return (
      await ask(worker, this.context, { request, seconds: this.seconds, subject: "The test run", inputs }, runReply)
    )[0];
  }

  private async hear(worker: Worker): Promise<Verdict> {
    const order = [...new Set([...(this.mayReorder ? this.killers.best(Infinity) : []), ...this.all])];
    // Each test stands as an input, so that a hang is pinned to it.
    const inputs = order.map((test): Input => ({ values: [test], origin: "private", source: "given" }));
    try {
      const {
        status,
        failed: [test],
      } = await this.runTests(worker, order, [], inputs);
      if (status === INTERNAL_ERROR) return { outcome: "error", message: "pytest itself failed." };
      if (test === undefined)
        return status === 0 ? { outcome: "survived" } : { outcome: "killed", killer: { kind: "import" } };
      this.killers.add(test);
      return { outcome: "killed", killer: { kind: "test", test } };
    } catch (error) {
      if (!(error instanceof TargetFailure) || worker.alive) throw error;
      return {
        outcome: "killed",
        killer: { kind: deathOf(error), test: error.input && order[inputs.indexOf(error.input)] },
      };
    }
  }
}
