import * as z from "zod";
import type { SideName, SideSpec } from "../config/side.js";
import { ParityError } from "../errors.js";

export const runtimeSchema = z.object({
  name: z.string(),
  version: z.string(),
  platform: z.string(),
  /** The packages that a replay holds to their versions: the dataframe libraries, and any recorded or required. */
  distributions: z.array(
    z.object({ name: z.string(), status: z.enum(["installed", "missing"]), version: z.string().nullable() }),
  ),
  packages: z.record(z.string(), z.string()),
});

export type Runtime = z.output<typeof runtimeSchema>;

const ALWAYS_RECORDED = ["numpy", "pandas", "polars", "pyarrow"];

/** A Python package's name as PEP 503 normalises it. */
export const canonicalName = (name: string): string => name.toLowerCase().replace(/[-_.]+/g, "-");

/** `installed` is in import order, so the first of two copies is the one that runs. */
export function packagesOf(installed: [string, string][], side: SideSpec): Pick<Runtime, "distributions" | "packages"> {
  const versions = new Map(installed.toReversed().map(([name, version]) => [canonicalName(name), version]));
  const asked = [...side.record_distributions, ...Object.keys(side.required_distributions)].map(canonicalName);
  const names = [...new Set([...ALWAYS_RECORDED.filter((name) => versions.has(name)), ...asked])].sort();
  return {
    distributions: names.map((name) => {
      const version = versions.get(name) ?? null;
      return { name, status: version === null ? "missing" : "installed", version };
    }),
    packages: Object.fromEntries([...versions].sort()),
  };
}

export async function checkRequirements(runtime: Runtime, side: SideName, spec: SideSpec): Promise<void> {
  const { satisfies, validRange } = await import("@renovatebot/pep440");
  for (const [name, range] of Object.entries(spec.required_distributions)) {
    if (range !== "" && !validRange(range)) {
      throw new ParityError(
        `${side}.required_distributions: "${range}" for ${name} is not a version range such as ">=2,<3".`,
      );
    }
    const version = runtime.distributions.find((found) => found.name === canonicalName(name))?.version;
    if (version && (range === "" || satisfies(version, range, { prereleases: true }))) continue;
    const [install, key] =
      runtime.name === "node" ? [`npm install ${name}`, "npm"] : [`pip install "${name}${range}"`, "requirements"];
    throw new ParityError(
      `The ${side} requires ${name}${range}, but ${version ? `has ${name} ${version}` : "it is not installed"}. ` +
        `Run \`${install}\` in its environment, or list it under [environments.${side}] ${key}.`,
    );
  }
}

/** What differs between the runtime that evidence was made in and the one at hand. */
export function runtimeChanges(recorded: Runtime, current: Runtime): string[] {
  const facts = ({ name, version, platform, distributions }: Runtime) =>
    new Map([
      ["the runtime", `${name} ${version}`],
      ["the platform", platform],
      ...distributions.map((found) => [found.name, found.version ?? "not installed"] as const),
    ]);
  const now = facts(current);
  return [...facts(recorded)]
    .filter(([what, was]) => (now.get(what) ?? "not installed") !== was)
    .map(([what, was]) => `${what} was ${was} and is now ${now.get(what) ?? "not installed"}`);
}
