import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import type { CaseKey, RunOptions } from "../../campaign/options.js";
import type { CaseResult } from "../../campaign/results.js";
import { mapSides, SIDES } from "../../config/side.js";
import type { Suite } from "../../config/suite.js";
import { realPath } from "../../environments/files.js";
import { fixturesOf } from "../../inputs/frames/sources.js";
import { openTarget } from "../../targets/open.js";
import type { OpenTarget, Target, TargetContext } from "../../targets/target.js";
import type { Input } from "../../values/input.js";
import { Answers } from "./answers.js";
import { Spares } from "./spares.js";
import { WarmSide } from "./warm-side.js";

const MAX_WITNESSES = 50;

/** A witness is kept only while the case's inputs are described as they were. */
const inputsKey = ({ spec, lane }: CaseKey): string =>
  JSON.stringify([
    spec.name,
    lane,
    spec.fixture,
    spec.schema,
    spec.input_bundle,
    spec.dataset,
    spec.system,
    spec.arguments,
    spec.generation.generator,
  ]);

/** What one run of a watch leaves for the next. Each run still searches as `check` would. */
export class WatchSession {
  private readonly sides = mapSides(() => new WarmSide());
  private readonly spares = new Spares();
  private readonly witnesses = new Map<string, Map<string, Input>>();
  private readonly named = new Set<string>();
  private answers = new Answers();

  /** The files that the config names or a side has loaded. */
  get files(): Set<string> {
    return new Set([...this.named, ...SIDES.flatMap((side) => [...this.sides[side].files])]);
  }

  optionsFor(suite: Suite, options: RunOptions): RunOptions {
    this.noteFiles(suite);
    return {
      ...options,
      pool: this.sides.candidate,
      openTarget: (context) => this.open(context, options.openTarget ?? openTarget),
      savedInputs: async (key, space) => [
        ...(this.witnesses.get(inputsKey(key))?.values() ?? []),
        ...((await options.savedInputs?.(key, space)) ?? []),
      ],
      onCase: (result) => {
        this.learn(result);
        options.onCase?.(result);
      },
    };
  }

  /** Called after each run, while the user reads and edits. */
  async rest(): Promise<void> {
    await this.sides.candidate.close();
    this.spares.refill(({ side }) => [...this.sides[side].libraries]);
  }

  /** The reference stays warm only if every changed file is known to be the candidate's alone. */
  async notice(changed: ReadonlySet<string>): Promise<void> {
    const { reference, candidate } = this.sides;
    const isCandidates = (file: string): boolean =>
      candidate.files.has(file) && !reference.files.has(file) && !this.named.has(file);
    if (!reference.hasGaps && [...changed].every(isCandidates)) return;
    // A witness's columns and bounds may have come from a fixture.
    if ([...changed].some((file) => this.named.has(file) && !file.endsWith(".toml"))) this.witnesses.clear();
    await this.forgetReference();
  }

  /** Leaves nothing warm. */
  async close(): Promise<void> {
    await Promise.all([this.forgetReference(), this.spares.close()]);
  }

  private async forgetReference(): Promise<void> {
    this.answers = new Answers();
    this.sides.reference.hasGaps = false;
    await this.sides.reference.close();
  }

  private async open(given: TargetContext, open: OpenTarget): Promise<Target> {
    const { spec, side, placement } = given;
    // With no pool the campaign asks for a fresh worker, as it does to confirm a finding. Nothing is remembered there.
    const pool = given.pool && this.sides[side];
    const context: TargetContext = { ...given, pool, startWorker: (launch) => this.spares.take(context, launch) };
    const target = await open(context);
    this.sides[side].addFiles(target.info.files);
    if (side === "candidate" || !pool) return target;
    // What a command or a database reads cannot be known.
    if ((spec.reference.target ?? spec.reference.factory) === undefined) return target;
    this.answers.attach(target, JSON.stringify([spec, placement.workdir, placement.commit, target.info.runtime]));
    return target;
  }

  private learn(result: CaseResult): void {
    // A side crashed, hung or was unstable. The reference may have been cut off, or its old answers may be the cause.
    if (result.errors.some(({ input }) => input)) this.sides.reference.hasGaps = true;
    const key = inputsKey(result);
    const found = result.findings
      .filter(({ acceptedBy }) => !acceptedBy)
      .map(({ signature, input }) => [signature, input] as const);
    const earlier = [...(this.witnesses.get(key) ?? [])].filter(
      ([signature]) => !found.some(([own]) => own === signature),
    );
    this.witnesses.set(key, new Map([...found, ...earlier].slice(0, MAX_WITNESSES)));
  }

  private noteFiles({ root, file, cases_file, compatibility_budget, cases }: Suite): void {
    const fixtures = cases.flatMap(fixturesOf);
    const programs = cases.flatMap((spec) => SIDES.flatMap((side) => spec[side].command ?? []));
    for (const path of [file, cases_file, compatibility_budget, ...fixtures, ...programs]) {
      const whole = resolve(root, path ?? "");
      // An argument of a command may be anything. A fixture that is not there yet is worth waiting for.
      if (existsSync(whole) ? statSync(whole).isFile() : path && fixtures.includes(path))
        this.named.add(realPath(whole));
    }
  }
}
