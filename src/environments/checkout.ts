import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { buildOnce, digestOf } from "./cache.js";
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
      const entries = readdirSync(join(draft, "tree"), { recursive: true, withFileTypes: true });
      const files = entries
        .filter((entry) => entry.isFile())
        .map((file) => relative(draft, join(file.parentPath, file.name)));
      writeFileSync(join(draft, "files.json"), JSON.stringify([files, stampsOf(draft, files)]));
    },
    // User code runs in it, and an editor can be led there by a traceback.
    isIntact: (made) => {
      const [files, stamps] = JSON.parse(readFileSync(join(made, "files.json"), "utf8")) as [string[], string];
      return stampsOf(made, files) === stamps;
    },
  });
  return join(folder, "tree");
}

const stampsOf = (folder: string, files: string[]): string =>
  digestOf(files.map((file) => statSync(join(folder, file))).map(({ size, mtimeMs }) => [size, mtimeMs]));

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
