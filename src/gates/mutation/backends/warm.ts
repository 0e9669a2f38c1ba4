import { TargetFailure } from "../../../targets/target.js";
import { WorkerPool } from "../../../targets/worker/pool.js";
import type { Hearing, Judge, Verdict } from "../judges/judge.js";
import type { Mutant } from "../mutants.js";
import { FALLBACK, type Backend, type Classified, type Runner } from "./backend.js";
import { errorVerdict, tryFresh, tryMutant } from "./fresh.js";
import { Host, plantingOf } from "./host.js";

type Method = "redefine" | "hot-swap";

/** Modules that have been replaced are never all freed. */
const MUTANTS_PER_WORKER = 200;
/** When this many workers in a row are spoilt by their first mutant, it is the project that does it. */
const MAX_SPOILT = 3;
const INSTALLED = /\/(site|dist)-packages\//;

/** Keeps one worker, with its libraries imported, for as long as no mutant leaves anything behind in it. */
class WarmRunner implements Runner {
  private host?: Host;
  /** The unmutated candidate, as it was just after its import. */
  private pristine?: Hearing;
  private served = 0;
  private spoilt: string[] = [];

  constructor(
    private readonly judge: Judge,
    private readonly method: Method,
  ) {}

  async classify(mutant: Mutant): Promise<Classified> {
    const result = this.refusal(mutant) ?? (await this.tryWarm(mutant));
    if (typeof result !== "string") return { ...result, swap: this.method };
    return { ...(await tryFresh(this.judge, mutant)), swap: FALLBACK + result };
  }

  async close(): Promise<void> {
    await this.host?.close();
    [this.host, this.pristine, this.served] = [undefined, undefined, 0];
  }

  private refusal(mutant: Mutant): string | undefined {
    if (this.method === "hot-swap" && this.judge.language !== "python") return "unsupported";
    if (INSTALLED.test(mutant.source.path)) return "installed_code";
    if (this.judge.withEffects.has(mutant)) return "import_effect";
    return this.spoilt[MAX_SPOILT - 1];
  }

  /** A verdict, or the reason why none from this worker could be trusted. */
  private async tryWarm(mutant: Mutant): Promise<Verdict | string> {
    try {
      const host = await this.prepared();
      const refusal = this.method === "hot-swap" ? await host.swap(plantingOf(mutant)) : null;
      if (refusal !== null) return refusal;
      if (this.method === "redefine") await host.plant(plantingOf(mutant));
      const verdict = await (this.pristine?.run() ?? tryMutant(this.judge, host, mutant));
      // A module may refuse a second import, as one that registers itself with a library does.
      if (verdict.outcome === "killed" && verdict.killer.kind === "import") return await this.spoil("import_failed");
      if (!host.worker.alive) return verdict;
      const { applied, changed_shared, changed_project } = await host.finish();
      if (changed_shared) return await this.spoil("shared_state");
      if (changed_project) this.pristine = undefined;
      [this.served, this.spoilt] = [this.served + 1, []];
      return applied || verdict.outcome === "killed" ? verdict : "not_loaded";
    } catch (error) {
      if (error instanceof TargetFailure) return this.spoil("worker_failed");
      await this.close();
      return errorVerdict(error);
    }
  }

  private async spoil(reason: string): Promise<string> {
    if (this.served === 0) this.spoilt.push(reason);
    await this.close();
    return reason;
  }

  private async prepared(): Promise<Host> {
    if (!this.host?.worker.alive || this.served >= MUTANTS_PER_WORKER) await this.close();
    const watch = this.method === "hot-swap";
    if (this.host && (this.pristine || !watch)) return this.host;
    const host = (this.host ??= new Host(this.judge));
    await host.plant({ watch });
    const hearing = await this.judge.open(host);
    await host.settle(watch);
    if (watch) this.pristine = hearing;
    return host;
  }
}

/** Every query runs in a transaction that is rolled back, so an engine is as good as new after each. */
function engineRunner(judge: Judge): Runner {
  const pool = new WorkerPool(1);
  return {
    classify: async (mutant) => ({ ...(await tryMutant(judge, pool, mutant).catch(errorVerdict)), swap: "redefine" }),
    close: () => pool.close(),
  };
}

export const warm = (name: Method): Backend => ({
  name,
  runnerFor: (judge) => (judge.language === "sql" ? engineRunner(judge) : new WarmRunner(judge, name)),
});
