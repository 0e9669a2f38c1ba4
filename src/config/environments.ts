import * as z from "zod";
import { plainName } from "./case.js";

const requirements = z
  .array(
    z
      .string()
      .trim()
      .regex(/^(?!-(?!e\s))[^\r\n]+$/, "must be one requirement. Options, such as an index, go in a requirements file")
      .refine(
        (text) => !/https?:\/\/(?!\$\{)[^/\s]*@/.test(text),
        "holds credentials, which would be copied into locks and evidence. Use ${VARIABLES} or ~/.netrc",
      ),
  )
  .default([]);

export const exactRelease = z
  .string()
  .trim()
  .regex(/^[A-Za-z0-9][\w.-]*(\[[\w., -]+\])?\s*==\s*[\w.!+-]+$/, 'must be an exact release, such as "orders==1.2.3"');

const npm = z
  .array(
    z
      .string()
      .regex(
        /^(@[\w.-]+\/)?\w[\w.-]*@\d+\.\d+\.\d+([-+][\w.+-]+)?$/,
        'must be an exact release, such as "dayjs@1.11.13"',
      ),
  )
  .default([]);

export const gitRef = z.string().regex(/^[^-\s][^\r\n]*$/, "must be a branch, a tag or a commit");

export const pythonRequest = z.string({ error: 'must be text, such as "3.12"' }).regex(/^[^-\s]/, "is no Python");

const environmentSchema = z
  .strictObject({
    git: gitRef.optional(),
    path: z.string().optional(),
    package: exactRelease.optional(),
    tox: plainName.optional(),
    requirements,
    requirements_file: z.string().optional(),
    npm,
    extras: z.array(plainName).default([]),
    groups: z.array(plainName).default([]),
    project_dependencies: z.boolean().default(true),
    build: z.boolean().optional(),
    python: pythonRequest.optional(),
  })
  .refine(
    (spec) => spec.package === undefined || (spec.git ?? spec.path ?? spec.tox) === undefined,
    "package names a release, so it cannot stand beside git, path or tox",
  );

export type EnvironmentSpec = z.output<typeof environmentSchema>;

export const environmentOf = (keys: z.input<typeof environmentSchema>): EnvironmentSpec =>
  environmentSchema.parse(keys);

const laneSchema = z.strictObject({
  name: plainName,
  requirements,
  reference_requirements: requirements,
  candidate_requirements: requirements,
  npm,
  reference_npm: npm,
  candidate_npm: npm,
  requirements_file: z.string().optional(),
  python: pythonRequest.optional(),
});

export type LaneSpec = z.output<typeof laneSchema>;

export const laneOf = (keys: z.input<typeof laneSchema>): LaneSpec => laneSchema.parse(keys);

/** Lanes name lock files and reports, and some file systems do not tell upper from lower case. */
export function refuseRepeatedLanes(lanes: readonly { name: string }[], context: z.RefinementCtx): void {
  const names = lanes.map(({ name }) => name.toLowerCase());
  names.forEach((name, index) => {
    if (names.indexOf(name) < index)
      context.addIssue({ code: "custom", message: `"${name}" names two lanes`, path: [index, "name"] });
  });
}

/** The top-level keys of parity.toml that say where each side runs. */
export const environmentsShape = {
  environments: z
    .strictObject({ reference: environmentSchema.optional(), candidate: environmentSchema.optional() })
    .optional(),
  lanes: z.array(laneSchema).max(256).superRefine(refuseRepeatedLanes).optional(),
  lock_dir: z.string().optional(),
  /** Written into evidence, not by hand: what each lock held, by the digest of its inputs. */
  resolved: z.record(z.string(), requirements).optional(),
};
