import { execa } from "execa";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { BUNDLE, Project } from "../cli.js";
import type { Repository, Trigger } from "./repository.js";
import { TOKEN } from "./stand-in-rest.js";
import { startStandIn } from "./stand-in.js";

export const ACTION = parse(readFileSync(join(import.meta.dirname, "../../../action.yml"), "utf8"));

let runs = 0;

export interface StepOptions {
  inputs?: Record<string, string>;
  env?: Record<string, string> | ((address: string) => Record<string, string>);
  /** By default, the repository itself. */
  workspace?: string;
  started?: (pid: number) => void;
}

/** Runs the bundled Action as a runner would, against a stand-in that serves `state`. */
export async function runStep(repository: Repository, state: any, trigger: Trigger, options: StepOptions = {}) {
  const files = { "event.json": JSON.stringify(trigger.payload), "commands/output": "", "commands/summary": "" };
  const temp = new Project(files);
  const { workspace = repository.root, env } = options;
  state.ref = trigger.ref;
  const standIn = await startStandIn(state, repository.root);
  const defaults = Object.entries<any>(ACTION.inputs).map(([name, input]) => [name, input.default ?? ""]);
  const inputs = { ...Object.fromEntries(defaults), "github-token": TOKEN, ...options.inputs };
  const child = execa(process.execPath, [join(BUNDLE, "action.js")], {
    cwd: workspace,
    reject: false,
    all: true,
    extendEnv: false,
    env: {
      PATH: process.env.PATH,
      HOME: temp.root,
      CI: "true",
      RUNNER_TEMP: temp.root,
      GITHUB_WORKSPACE: workspace,
      GITHUB_EVENT_NAME: trigger.name,
      GITHUB_EVENT_PATH: temp.path("event.json"),
      GITHUB_OUTPUT: temp.path("commands/output"),
      GITHUB_STEP_SUMMARY: temp.path("commands/summary"),
      GITHUB_REF: trigger.ref,
      GITHUB_SHA: repository.head,
      GITHUB_RUN_ID: String(++runs),
      ...standIn.variables,
      ...Object.fromEntries(Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
      ...(typeof env === "function" ? env(standIn.address) : env),
    },
  });
  options.started?.(child.pid!);
  const { exitCode: code, all: log } = await child.finally(standIn.stop);
  const written = [...temp.read("commands/output").matchAll(/^(.*)<<(.*)\n([^]*?)\n\2$/gm)];
  const outputs = Object.fromEntries(written.map(([, name, , value]) => [name, value]));
  return { code, log, outputs, summary: temp.read("commands/summary") };
}

/** The workflow commands in a log that the runner would obey. */
export const commandsIn = (log: string): string[] =>
  log
    .replace(/^::stop-commands::(.+)$[^]*?^::\1::$/gm, "")
    .split("\n")
    .filter((line) => /^\s*::|##\[/.test(line) && !line.startsWith("::debug::"));
