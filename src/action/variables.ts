import { dirname } from "node:path";

type Variables = NodeJS.ProcessEnv;

const RUNNER_FILES = ["GITHUB_ENV", "GITHUB_OUTPUT", "GITHUB_PATH", "GITHUB_STATE", "GITHUB_STEP_SUMMARY"];
const RUNNER_NAME = /^(INPUT_|STATE_|ACTIONS_|RUNNER_TEMP$|GITHUB_EVENT_PATH$)/;
const TOKEN_NAME = /(^|_)(TOKEN|PAT)$/i;
const GITHUB_TOKEN = /\b(gh[pousr]|github_pat)_\w{20}/;

const keep = (variables: Variables, test: (name: string, value: string) => boolean): Variables =>
  Object.fromEntries(Object.entries(variables).filter(([name, value]) => test(name, value ?? "")));

/**
 * For installers, which run the project's build scripts: nothing that the runner gave the Action, under any name.
 * Credentials that the workflow set itself, as for a private index, stay.
 */
export function forInstallers(all: Variables, passed: readonly string[]): Variables {
  const tokens = [all["INPUT_GITHUB-TOKEN"], all.ACTIONS_RUNTIME_TOKEN, all.ACTIONS_ID_TOKEN_REQUEST_TOKEN];
  const files = RUNNER_FILES.map((name) => all[name]);
  const commandFolder = all.GITHUB_OUTPUT && dirname(all.GITHUB_OUTPUT);
  const isRunners = (value: string) =>
    value === commandFolder || [...tokens, ...files].some((secret) => secret && value.includes(secret));
  return keep(all, (name, value) => !RUNNER_NAME.test(name) && (passed.includes(name) || !isRunners(value)));
}

/** For the code that is compared, which needs no token at all. */
export const forUserCode = (all: Variables, passed: readonly string[]): Variables =>
  keep(
    forInstallers(all, passed),
    (name, value) => passed.includes(name) || !(TOKEN_NAME.test(name) || GITHUB_TOKEN.test(value)),
  );

/** Runs `work` with these as the whole of the environment, so that no child can inherit more. */
export async function withVariables<T>(variables: Variables, work: () => Promise<T>): Promise<T> {
  const replace = (next: Variables) => {
    for (const name of Object.keys(process.env)) if (!(name in next)) delete process.env[name];
    Object.assign(process.env, next);
  };
  const before = { ...process.env };
  replace(variables);
  try {
    return await work();
  } finally {
    replace(before);
  }
}
