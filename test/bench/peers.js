// Releases of parity-check, each in its own environment with the same dataframe libraries as Parity's workers.
import { readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { parse, stringify } from "smol-toml";
import { installEnvironment, programIn } from "../../.ci/python.js";
import { python, run } from "./harness.js";

/** Version 2 describes a case's frame as the first argument of a call. */
const inVersion2 = ({ cases, ...settings }) => ({
  ...settings,
  version: 2,
  cases: cases.map(({ fixture, schema, ...spec }) => ({
    ...spec,
    invocation: { args: [{ kind: "frame", fixture, schema }] },
  })),
});

/** Each release, and how a config is put for it. */
const RELEASES = { "0.18.1": (config) => config, "0.21.0": inVersion2 };

const PINS = `from importlib.metadata import version
print(*(f"{name}=={version(name)}" for name in ("numpy", "pandas", "polars", "pyarrow")))`;

/** Entries for `time` that check a config with each release. They are slow, so each runs once. */
export async function peers(folder, config, ...args) {
  const pins = (await run(python("-c", PINS))).stdout.split(" ");
  const entries = Object.entries(RELEASES).map(([release, adapt]) => {
    const program = programIn(installEnvironment("peer", [`parity-check==${release}`, ...pins]), "parity");
    const own = `peer-${release}.toml`;
    const text = readFileSync(join(folder, config), "utf8");
    writeFileSync(join(folder, own), stringify(adapt(parse(text))));
    const env = { PATH: `${dirname(program)}${delimiter}${process.env.PATH}` };
    return [
      `parity-check ${release}`,
      { command: [program, "check", "-c", own, ...args], env, repeats: 1, warmups: 0 },
    ];
  });
  return Object.fromEntries(entries);
}

export const fastestOf = (entries, times) => Math.min(...Object.keys(entries).map((name) => times[name].seconds));
