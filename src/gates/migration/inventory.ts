import { existsSync, readdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import type { EnvironmentSpec } from "../../config/environments.js";
import { SIDES, type SideName } from "../../config/side.js";
import type { Suite } from "../../config/suite.js";
import { isFolder, realPath, repositoryOf } from "../../environments/files.js";
import type { EnvironmentOptions } from "../../environments/options.js";
import { identityOf, unpackRelease } from "../../environments/project-code.js";
import { findProject, importRootsOf, readProject } from "../../environments/project.js";
import { choosePython } from "../../environments/python-choice.js";
import { runsPython } from "../../environments/sides.js";
import { runTool } from "../../environments/tools.js";
import { asParityError } from "../../errors.js";
import { shippedFile } from "../../installation.js";
import { canonicalName } from "../../targets/runtime.js";
import type { Manifest } from "./manifest.js";
import type { Survey } from "./units.js";

const NOT_THE_LIBRARY =
  /^(tests?|test_.*|docs?|examples?|benchmarks?|scripts|migrations|setup|conftest|noxfile)(\.py)?$/;

export type Sources = Pick<Suite, "root" | "environments" | "cases">;

/** Each function is the list of the dotted names that it goes by, the best first. */
export interface Inventory {
  functions: string[][];
  notes: string[];
}

const isModule = (path: string) =>
  /^[a-z]\w*(\.py)?$/i.test(basename(path)) && (path.endsWith(".py") || isFolder(path));

const modulesIn = (folder: string): string[] =>
  readdirSync(folder)
    .filter((name) => !NOT_THE_LIBRARY.test(name))
    .map((name) => join(folder, name))
    .filter(isModule);

/** The side's release, else its project, else the modules that its targets lie in. */
async function librariesOf(
  sources: Sources,
  side: SideName,
  spec: Partial<EnvironmentSpec>,
  options: EnvironmentOptions,
) {
  const { root, cases } = sources;
  if (spec.package)
    return modulesIn(await unpackRelease(spec.package, await choosePython(spec.python, root, options), root, options));
  const folder = realPath(resolve(root, spec.path ?? "."));
  const top = repositoryOf(folder) ?? folder;
  const project = (spec.path ?? ".") === "." ? findProject(folder, top, top) : readProject(folder);
  if (project && (project.metadataFile || spec.path)) {
    const modules = importRootsOf(project).flatMap(modulesIn);
    const name = canonicalName(identityOf(project).name ?? "");
    const namesakes = modules.filter((path) => canonicalName(basename(path, ".py")) === name);
    const packages = modules.filter((path) => existsSync(join(path, "__init__.py")));
    return [namesakes, packages].find((found) => found.length > 0) ?? modules.filter((path) => path.endsWith(".py"));
  }
  return cases
    .flatMap(({ [side]: { target, factory, workdir = "." } }) =>
      resolve(root, workdir, (target ?? factory ?? "").split(/[.:]/)[0] || "-"),
    )
    .flatMap((path) => [path, `${path}.py`].filter((file) => existsSync(file) && isModule(file)));
}

/** The public functions of both sides, read from their source. No user code runs, and trouble is only noted. */
export async function takeInventory(sources: Sources, options: EnvironmentOptions): Promise<Inventory> {
  const { root, environments, cases } = sources;
  const sides = SIDES.filter(
    (side) => cases.length === 0 || cases.some((spec) => runsPython(spec, side) && !spec[side].command),
  );
  const notes: string[] = [];
  const noting = (error: unknown) => {
    notes.push(`Some public functions could not be listed: ${asParityError(error).message}`);
    return [];
  };
  const found = sides.map((side) => librariesOf(sources, side, environments?.[side] ?? {}, options).catch(noting));
  const libraries = [...new Set((await Promise.all(found)).flat())];
  const list = async () => {
    const { executable } = await choosePython(environments?.candidate?.python, root, options);
    const args = ["-IS", shippedFile("python", "list_public.py"), ...libraries];
    const listed = JSON.parse(await runTool("Python failed", executable, args)) as Inventory & { unreadable: string[] };
    notes.push(...listed.unreadable.map((module) => `The functions of ${module} are not listed: it cannot be parsed.`));
    return listed.functions;
  };
  return { functions: libraries.length > 0 ? await list().catch(noting) : [], notes };
}

/** `plot-orders`, `plot_orders` and `plot.orders` all read the same. */
const wordsOf = (name: string) =>
  name
    .toLowerCase()
    .split(/[-_.:]+/)
    .filter(Boolean)
    .join(" ");

/** A unit names a function by its dotted name, by an ending that no other shares, or by a case that targets it. */
export function survey({ functions, notes }: Inventory, { units }: Manifest, gated: Suite): Survey {
  const targets = gated.cases.flatMap((spec) => SIDES.flatMap((side) => spec[side].target ?? []));
  const [whole, endings] = [new Map<string, Set<string[]>>(), new Map<string, Set<string[]>>()];
  const note = (index: typeof whole, key: string, names: string[]) =>
    index.set(key, (index.get(key) ?? new Set()).add(names));
  for (const names of functions) {
    for (const parts of names.map((name) => name.split("."))) {
      note(whole, parts.join("."), names);
      parts.forEach((_, start) => note(endings, wordsOf(parts.slice(start).join(".")), names));
    }
  }
  const named = new Set([
    ...targets.flatMap((target) => [...(whole.get(target.replace(":", ".")) ?? [])]),
    ...units.flatMap(({ id }) => {
      const matches = [...(whole.get(id.replace(":", ".")) ?? endings.get(wordsOf(id)) ?? [])];
      return matches.length === 1 ? matches : [];
    }),
  ]);
  return { unlisted_functions: functions.filter((names) => !named.has(names)).map((names) => names[0]!), notes };
}
