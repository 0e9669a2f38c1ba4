import { writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { buildOnce } from "./cache.js";
import { runTool } from "./tools.js";

/** Native addons are built for one platform and one version of Node. */
export const NODE_BUILD = [process.platform, process.arch, process.versions.modules];

/** Runs npm on the Node that runs the workers, whichever comes first on PATH. */
export function runNpm(failure: string, args: string[], cwd: string): Promise<string> {
  const env = { PATH: [dirname(process.execPath), process.env.PATH].join(delimiter), NODE_ENV: undefined };
  return runTool(failure, "npm", [...args, "--no-audit", "--no-fund", "--loglevel=error"], { cwd, env });
}

/**
 * A private folder whose `node_modules` holds these packages, given as name → exact version. It is installed once for
 * each set of pins. None of their install scripts is run.
 */
export function installNpmPackages(pins: Record<string, string>, onSetup?: (step: string) => void): Promise<string> {
  const listed = Object.entries(pins).map(([name, version]) => `${name}@${version}`);
  return buildOnce({
    kind: "npm-packages",
    key: [listed.toSorted(), NODE_BUILD],
    async build(folder) {
      onSetup?.(`Installing ${listed.join(", ")}`);
      writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, dependencies: pins }));
      await runNpm(`npm could not install ${listed.join(", ")}`, ["install", "--ignore-scripts"], folder);
    },
  });
}
