import { execa } from "execa";
import { cpSync, readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { parse } from "yaml";
import { Project } from "../../support/cli.js";
import type { Repository, Trigger } from "../../support/github/repository.js";
import { TOKEN } from "../../support/github/stand-in-rest.js";
import { PYTHON, UV } from "../../support/python.js";

const ROOT = join(import.meta.dirname, "../../..");

export const toolAt = (name: string): string => join(ROOT, ".cache", name, "bin", name);

/** The workflows that docs/github.md offers for copying, by name. */
export const WORKFLOWS: Record<string, string> = Object.fromEntries(
  [...readFileSync(join(ROOT, "docs/github.md"), "utf8").matchAll(/^```yaml\n([^]*?)^```$/gm)].map(([, text]) => [
    parse(text!).name,
    text!,
  ]),
);

/** What a runner downloads, less the files that it never reads: act copies the folder for every job. */
const action = new Project();
cpSync(join(ROOT, "action.yml"), action.path("action.yml"));
cpSync(process.env.PARITY_BUNDLE ?? join(ROOT, "dist"), action.path("dist"), { recursive: true });

let runs = 0;

/** Runs a workflow under act. `state` is the stand-in's, and is updated. The token gets what the last job asks for. */
export async function act(
  repository: Repository,
  state: any,
  trigger: Trigger,
  workflow: string,
  { fork = false } = {},
) {
  const { permissions, jobs } = parse(workflow);
  const granted = Object.values<any>(jobs).at(-1).permissions ?? permissions;
  const readOnly = Object.fromEntries(Object.keys(granted).map((scope) => [scope, "read"]));
  const home = new Project({
    "workflow.yml": workflow,
    "event.json": JSON.stringify(trigger.payload),
    "state.json": JSON.stringify({ ...state, ref: trigger.ref, artifacts: [], permissions: fork ? readOnly : granted }),
  });
  const args = [
    ...[trigger.name, "--json", "-C", repository.root, "-W", home.path("workflow.yml"), "-e", home.path("event.json")],
    ...["-P", "ubuntu-latest=-self-hosted", "--local-repository", `org/parity@v0=${action.root}`],
    ...["--container-daemon-socket", "-", "-s", `GITHUB_TOKEN=${TOKEN}`, "--env", `GITHUB_RUN_ID=${++runs}`],
    ...["--no-cache-server", "--cache-server-addr", "127.0.0.1", "--artifact-server-addr", "127.0.0.1"],
    // A runner's own folders have the same paths in every run, and act's do not.
    ...["--env", `PARITY_CACHE_DIR=${action.root}-cache`],
  ];
  const script = [
    join(import.meta.dirname, "in-namespace.js"),
    home.path("state.json"),
    repository.root,
    toolAt("act"),
  ];
  const path = [dirname(PYTHON), dirname(process.execPath), process.env.PATH, dirname(UV), "/usr/sbin", "/sbin"].join(
    delimiter,
  );
  const { exitCode, all } = await execa("unshare", ["-rn", process.execPath, ...script, ...args], {
    reject: false,
    all: true,
    extendEnv: false,
    env: { PATH: path, HOME: home.root, ACT_DISABLE_VERSION_CHECK: "1" },
  });
  Object.assign(state, home.json("state.json"));
  const records = all.split("\n").map((line) => (line.startsWith("{") ? JSON.parse(line) : { msg: line }));
  const commands = (name: string) => records.filter(({ command }) => command === name);
  return {
    passed: exitCode === 0,
    log: records.map(({ msg }) => msg.trimEnd()).join("\n"),
    /** Of the last job. */
    summary: commands("summary").at(-1)?.content as string,
    outputs: Object.fromEntries(commands("set-output").map(({ name, arg }) => [name, arg])),
    errors: commands("error"),
    uvCache: `${action.root}-cache`,
  };
}
