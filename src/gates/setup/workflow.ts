import { dirname, join, relative, resolve } from "node:path";
import { realPath, repositoryOf } from "../../environments/files.js";
import { tryGit } from "../../environments/git.js";
import { ParityError } from "../../errors.js";
import { refuseExisting, writeWhole } from "../../evidence/files.js";

/** Parity has no address of its own, so this stands for wherever the user keeps it. */
export const ACTION = "org/parity@v0";

/** Anything that YAML might read as other than this text is quoted. JSON's quoting is YAML's too. */
const scalar = (text: string): string =>
  /^[a-z][\w./-]*$/i.test(text) && !/^(true|false|null)$/i.test(text) ? text : JSON.stringify(text);

const workflowText = (config: string, branch: string, against?: string): string => `name: Parity

on:
  pull_request:
  merge_group:
  push:
    branches: [${scalar(branch)}] # saves the baseline

permissions:
  contents: read
  checks: write

concurrency:
  group: \${{ github.workflow }}-\${{ github.ref }}
  cancel-in-progress: \${{ github.event_name == 'pull_request' }}

jobs:
  compare:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: ${ACTION}
        with:
          config: ${scalar(config)}${against ? `\n          against: ${scalar(against)}` : ""}
          fail-on: any # or new, to let through what the default branch has too
`;

/** The remote's default branch, else whichever of the usual two is here. */
async function defaultBranch(repository: string): Promise<string> {
  const remote = await tryGit(repository, "symbolic-ref", "--short", "refs/remotes/origin/HEAD");
  if (remote.ok) return remote.stdout.replace(/^origin\//, "");
  const local = await tryGit(repository, "branch", "--list", "--format=%(refname:short)", "main", "master");
  return local.stdout.split("\n")[0] || "main";
}

/** Writes a workflow that checks this config into the config's repository, and gives its path. */
export async function writeWorkflow(
  config: string,
  { against, force }: { against?: string; force?: boolean },
): Promise<string> {
  const file = realPath(resolve(config));
  const repository = repositoryOf(dirname(file)) ?? realPath(process.cwd());
  const [path, name] = [join(repository, ".github", "workflows", "parity.yml"), relative(repository, file)];
  refuseExisting(relative(".", path), force);
  if (name.includes("${{")) throw new ParityError(`GitHub would read part of ${name} as an expression. Rename it.`);
  writeWhole(path, workflowText(name, await defaultBranch(repository), against));
  return relative(".", path);
}
