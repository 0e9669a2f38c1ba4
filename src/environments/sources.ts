import { forBothSides, SIDES, type Sides } from "../config/side.js";
import type { Suite } from "../config/suite.js";
import { projectOf, refuseUnreadBump } from "./find-project.js";
import { hasVirtualEnvironment } from "./interpreter.js";
import type { EnvironmentOptions } from "./options.js";
import { needsBuild } from "./project.js";
import { findOrdinary } from "./python-choice.js";
import { digestInputs } from "./resolve.js";
import { asSide, environmentsOf, namesPython, runsPython } from "./sides.js";
import { readTox } from "./tox.js";
import { Trees } from "./tree.js";
import { requestOf, type Source } from "./wanted.js";

/** Finds each side's files and project, which every lane shares. */
export async function openSources(suite: Suite, options: EnvironmentOptions): Promise<Sides<Source>> {
  const [specs, trees] = [environmentsOf(suite, options), new Trees(suite.root, options)];
  const sources = await forBothSides((side) =>
    asSide(side, undefined, options, async (told): Promise<Source> => {
      const [spec, tree] = [specs[side], await trees.open(specs[side])];
      const tox = spec.tox === undefined ? undefined : await readTox(spec.tox, tree.folder, tree.top, told);
      return { side, spec, tree, tox, project: projectOf({ side, spec, tree, tox }, suite) };
    }),
  );
  if (!suite.environments?.candidate) refuseUnreadBump(sources);
  const isKept = await keepsOwnInterpreter(suite, sources, options);
  return forBothSides(async (side) => {
    const spec = { ...sources[side].spec, ...(isKept && { project_dependencies: false }) };
    const python = await asSide(side, undefined, options, (told) =>
      defaultPython({ ...sources[side], spec }, suite, told),
    );
    return { ...sources[side], spec: { ...spec, python: spec.python ?? python } };
  });
}

/** The caller's choice of Python, unless the config has its own or the ordinary interpreter serves and fits. */
async function defaultPython(source: Source, suite: Suite, options: EnvironmentOptions) {
  const { side, tox } = source;
  if (!options.python || tox?.python || !suite.cases.some((spec) => runsPython(spec, side) && !spec[side].command))
    return undefined;
  if (suite.lanes?.length || requestOf(source, undefined, suite.root)) return options.python;
  const isSettled = namesPython(suite, side) || (await findOrdinary(options.python, suite.root));
  return isSettled ? undefined : options.python;
}

/** A change that leaves the dependencies alone runs in the environment that the user already has. */
async function keepsOwnInterpreter(suite: Suite, sources: Sides<Source>, options: EnvironmentOptions) {
  if (options.against === undefined || suite.environments?.candidate || suite.lanes?.length) return false;
  if (!namesPython(suite, "candidate") && !hasVirtualEnvironment(suite.root)) return false;
  const inputs = await forBothSides((side) =>
    asSide(side, undefined, options, () => {
      const request = requestOf(sources[side], undefined, suite.root);
      return request && `${request.python} ${digestInputs(request.wanted)}`;
    }),
  );
  const isCompiled = SIDES.some((side) => sources[side].project && needsBuild(sources[side].project));
  return inputs.reference === inputs.candidate && !isCompiled;
}
