import { addTo } from "../../../lists.js";
import type { Backend } from "../backends/backend.js";
import { classifyWith, type ClassifyOptions, type Result } from "../classify.js";
import { CaseJudge } from "../judges/case-judge.js";
import { record } from "../judges/record.js";
import type { Mutant } from "../mutants.js";
import { LIKELY, widened, wideningsFor, type Widening } from "./widenings.js";

export interface Advice {
  text: string;
  /** The change was tried: the candidate passed, and the mutant did not. */
  confirmed: boolean;
}

export interface AdviceOptions extends ClassifyOptions {
  /** False runs nothing more, and gives the likeliest change untried. */
  confirm?: boolean;
}

/** Each try is a short campaign, so there are few: for one survivor, and for one case. */
const [TRIES_PER_SURVIVOR, TRIES_PER_CASE, EXAMPLES_PER_TRY] = [3, 8, 100];

const EQUIVALENT = 'It may mean the same as the original. If so, mark the line "pragma: no mutate".';

/** The mutants that a wider case kills, or nothing if the candidate itself does not pass that case. */
async function killedWhenWider(
  judge: CaseJudge,
  widening: Widening,
  mutants: Mutant[],
  backend: Backend,
  { jobs }: ClassifyOptions,
): Promise<Mutant[] | "differs"> {
  const { job } = judge.recording;
  const max_examples = Math.min(job.spec.generation.max_examples, EXAMPLES_PER_TRY);
  const spec = widened(
    { ...job.spec, generation: { ...job.spec.generation, max_examples, max_findings: 1 } },
    widening,
  );
  const recording = await record({ ...job, spec, options: { variables: job.options.variables, keepEvidence: false } });
  if (recording.result.status !== "passed") return recording.result.status === "failed" ? "differs" : [];
  const verdicts = await classifyWith(new CaseJudge(recording, mutants, judge.withEffects), mutants, backend, { jobs });
  return mutants.filter((_, at) => verdicts[at]!.outcome === "killed");
}

async function adviseWider(
  judge: CaseJudge,
  survivors: Mutant[],
  advice: Map<string, Advice>,
  backend: Backend,
  options: AdviceOptions,
): Promise<void> {
  const ideas = new Map(
    survivors.map((mutant) => [mutant, wideningsFor(judge.recording.job.spec, mutant).slice(0, TRIES_PER_SURVIVOR)]),
  );
  const isOpen = ({ id }: Mutant) => !advice.get(id)?.confirmed;
  const where = `in the case ${judge.case}`;
  for (let tries = options.confirm === false ? 0 : TRIES_PER_CASE; tries > 0; tries--) {
    // The survivor with the most ideas left goes next, so that each has its best one tried before any has its second.
    const [next] =
      survivors
        .filter(isOpen)
        .map((mutant) => ideas.get(mutant)!)
        .sort((left, right) => right.length - left.length)[0] ?? [];
    if (!next) break;
    const hopeful = survivors.filter(
      (mutant) => isOpen(mutant) && ideas.get(mutant)!.some(({ words }) => words === next.words),
    );
    const killed = await killedWhenWider(judge, next, hopeful, backend, options);
    for (const mutant of hopeful) {
      const isLikely = ideas.get(mutant)!.some(({ words, rank }) => words === next.words && rank >= LIKELY);
      ideas.set(
        mutant,
        ideas.get(mutant)!.filter(({ words }) => words !== next.words),
      );
      if (killed !== "differs" && killed.includes(mutant))
        advice.set(mutant.id, { text: `It is caught with ${next.words}, ${where}.`, confirmed: true });
      if (killed === "differs" && isLikely && !advice.has(mutant.id)) {
        advice.set(mutant.id, {
          text: `Try ${next.words}, ${where}. The candidate itself then differs from the reference.`,
          confirmed: false,
        });
      }
    }
  }
  for (const [{ id }, [idea]] of ideas)
    if (idea && idea.rank >= LIKELY && !advice.has(id))
      advice.set(id, { text: `Try ${idea.words}, ${where}.`, confirmed: false });
}

function lastResort({ mutant, survived }: Result): string {
  const cases = survived.flatMap(([judge]) => (judge instanceof CaseJudge ? judge.recording : []));
  if (cases.length === 0) {
    const what = {
      boundary: "a value right on this bound",
      null: "a missing value",
      keep: "a repeated key",
      join: "a key that only one side has",
    };
    return `Add a test ${mutant.operator in what ? `with ${what[mutant.operator as keyof typeof what]}` : "whose result depends on this line"}. ${EQUIVALENT}`;
  }
  const isUnreached = cases.every(({ result }) =>
    result.coverage?.unreached.some(({ file, line }) => file === mutant.source.shown && line === mutant.line),
  );
  if (isUnreached) return "No input reaches this line. Add one that does, as a fixture or under a column's examples.";
  if (mutant.operator === "boundary")
    return `No input shows what happens right on this bound. Add one, as a fixture or under a column's examples. ${EQUIVALENT}`;
  const isInferred = cases.some(({ job: { spec } }) => spec.fixture !== undefined && !spec.schema);
  return `${isInferred ? "The schema is inferred from the fixture, and a declared one may be wider. " : ""}${EQUIVALENT}`;
}

/** What would catch each survivor, by its id. */
export async function advise(
  results: readonly Result[],
  backend: Backend,
  options: AdviceOptions,
): Promise<Map<string, Advice>> {
  const survivors = results.filter(({ verdict }) => verdict.outcome === "survived");
  const advice = new Map<string, Advice>();
  const byJudge = new Map<CaseJudge, Mutant[]>();
  for (const { mutant, survived } of survivors) {
    for (const [judge, verdict] of survived) {
      const [setting] = (verdict.outcome === "survived" && verdict.tighter) || [];
      if (setting && !advice.has(mutant.id))
        advice.set(mutant.id, { text: `It is caught with ${setting}, in the case ${judge.case}.`, confirmed: true });
      if (judge instanceof CaseJudge) addTo(byJudge, judge, mutant);
    }
  }
  for (const [judge, mutants] of byJudge) await adviseWider(judge, mutants, advice, backend, options);
  return new Map(
    survivors.map((result) => [
      result.mutant.id,
      advice.get(result.mutant.id) ?? { text: lastResort(result), confirmed: false },
    ]),
  );
}
