import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildOnce } from "./cache.js";
import { runGit, tryGit } from "./git.js";
import type { EnvironmentOptions } from "./options.js";

/** A private copy of a commit. It is made through an index of its own, so the repository is only read. */
export async function checkOut(repository: string, commit: string, options: EnvironmentOptions): Promise<string> {
  const folder = await buildOnce({
    kind: "checkouts",
    key: commit,
    build: async (draft) => {
      options.onSetup?.(`Checking out ${commit.slice(0, 12)}`);
      await extract(repository, commit, join(draft, "tree"), join(draft, "index"));
      writeFileSync(join(draft, "top.json"), JSON.stringify(readdirSync(join(draft, "tree"))));
    },
    isIntact: (made) => {
      const present = new Set(readdirSync(join(made, "tree")));
      return (JSON.parse(readFileSync(join(made, "top.json"), "utf8")) as string[]).every((name) => present.has(name));
    },
  });
  return join(folder, "tree");
}

async function extract(repository: string, commit: string, tree: string, index: string): Promise<void> {
  const whole = ["core.sparseCheckout", "core.splitIndex", "core.fsmonitor"].flatMap((key) => ["-c", `${key}=false`]);
  const git = (...args: string[]) =>
    runGit(`cannot check out ${commit.slice(0, 12)}`, repository, [...whole, `--work-tree=${tree}`, ...args], {
      env: { GIT_INDEX_FILE: index },
    });
  mkdirSync(tree, { recursive: true });
  await git("read-tree", commit);
  await git("checkout-index", "--all");
  const entries = existsSync(join(tree, ".gitmodules")) ? await git("ls-files", "--stage", "-z") : "";
  rmSync(index);
  for (const [, pinned, path] of entries.matchAll(/(?:^|\0)160000 (\w+) \d\t([^\0]+)/g)) {
    const submodule = join(repository, path!);
    // One that the user has not initialised is empty in the working tree too.
    if (!existsSync(join(submodule, ".git"))) continue;
    if (!(await tryGit(submodule, "cat-file", "-e", pinned!)).ok)
      await tryGit(submodule, "fetch", "--quiet", "--no-tags", "--no-write-fetch-head", "origin", pinned!);
    await extract(submodule, pinned!, join(tree, path!), index);
  }
}
