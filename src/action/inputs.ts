import { getInput } from "@actions/core";
import * as z from "zod";
import { validate } from "../config/validate.js";
import { MAX_JOBS, shardText } from "../gates/merge/shard.js";
import { FAIL_ON } from "../report/baseline.js";

const text = z.string();
const list = text.transform((names) => names.split(/[,\n]/).flatMap((name) => name.trim() || [])).default([]);
const flag = z.stringbool({ truthy: ["true"], falsy: ["false"], error: 'must be "true" or "false"' });
const count = text
  .regex(/^[1-9]\d{0,14}$/, "must be a whole number above zero")
  .transform(Number)
  .pipe(z.int());

/** The defaults are action.yml's too. They are repeated because a workflow can pass an empty value, which means unset. */
export const inputsSchema = z
  .object({
    config: text.default("parity.toml"),
    "working-directory": text.default("."),
    cases: list,
    tags: list,
    lanes: list,
    manifest: text.optional(),
    against: text.optional(),
    "max-examples": count.optional(),
    "max-findings": count.optional(),
    "stability-repeats": count.optional(),
    performance: flag.optional(),
    seed: text.regex(/^(-?\d+|random)$/, 'must be a whole number or "random"').optional(),
    "time-budget": count.optional(),
    "fail-on": z.enum(FAIL_ON).optional(),
    baseline: flag.default(true),
    "baseline-name": text.optional(),
    mutate: z.enum(["fresh", "redefine", "hot-swap"]).optional(),
    "min-score": text
      .regex(/^(100|[1-9]\d?(\.\d+)?|0)$/, "must be a percentage, such as 80")
      .transform(Number)
      .optional(),
    mode: z.enum(["check", "plan", "merge"]).default("check"),
    shards: count.pipe(z.int().max(MAX_JOBS)).default(1),
    shard: shardText.optional(),
    "python-version": text.optional(),
    provision: flag.default(true),
    cache: flag.default(true),
    "pass-env": list,
    "show-values": z.enum(["none", "generated"]).default("none"),
    "check-name": text.max(100).default("Parity"),
    comment: flag.default(false),
    "upload-artifact": flag.default(false),
    "artifact-path": text.optional(),
    "artifact-name": text
      .regex(/^[^":<>|*?\\/\r\n]{1,100}$/, 'must be at most 100 characters, and none of " : < > | * ? \\ /')
      .default("parity-report"),
    "retention-days": count.default(14),
    "github-token": text.optional(),
  })
  .superRefine((inputs, context) => {
    const fail = (name: string, message: string) => context.addIssue({ code: "custom", path: [name], message });
    if (inputs.manifest && inputs.cases.length + inputs.tags.length > 0) {
      fail("manifest", "runs every case that it names, so it takes no cases or tags");
    }
    if (inputs["min-score"] !== undefined && !inputs.mutate)
      fail("min-score", 'needs "mutate: fresh" or another backend');
    if (inputs.mutate && (inputs.shard || inputs.mode !== "check")) fail("mutate", "needs a job that is not sharded");
    if (inputs.shards > 1 && inputs.mode === "check") fail("shards", 'is for "mode: plan". A job takes "shard: 2/4"');
    if (inputs.shard && inputs.mode !== "check") fail("shard", `has no meaning in ${inputs.mode} mode`);
  });

export type Inputs = z.output<typeof inputsSchema>;

export function readInputs(): Inputs {
  const given = Object.keys(inputsSchema.shape).map((name) => [name, getInput(name) || undefined]);
  return validate(inputsSchema, Object.fromEntries(given), () => "Action input");
}
