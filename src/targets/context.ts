import { isAbsolute, relative } from "node:path";
import { takesFrames, type CaseSpec } from "../config/case.js";
import type { SideName } from "../config/side.js";
import type { Suite } from "../config/suite.js";
import { isSystem } from "../config/system.js";
import { ARGUMENTS, EVENTS, type Binding } from "../values/input.js";
import type { Json } from "../values/json.js";
import { BUILT_FOLDER, type Placement } from "./placement.js";
import type { TargetContext } from "./target.js";

const INSTALLED = new RegExp(`/(?:site-packages|dist-packages|node_modules|${BUILT_FOLDER})/(.*)`);

const THREAD_VARIABLES = [
  "OMP_NUM",
  "OPENBLAS_NUM",
  "MKL_NUM",
  "NUMEXPR_NUM",
  "POLARS_MAX",
  "RAYON_NUM",
  "VECLIB_MAXIMUM",
];

export function bindingOf(spec: CaseSpec): Binding {
  const { input_bundle: bundle } = spec;
  if (bundle) return { kind: bundle.binding, names: Object.keys(bundle.inputs) };
  return { kind: "single", names: [takesFrames(spec) ? "input" : isSystem(spec) ? EVENTS : ARGUMENTS] };
}

export const keywordsOf = (spec: CaseSpec, side: SideName): Record<string, Json> => ({
  ...spec.static_kwargs,
  ...spec[`${side}_kwargs`],
});

export function contextFor(
  suite: Suite,
  spec: CaseSpec,
  side: SideName,
  placement: Placement,
  inherited: NodeJS.ProcessEnv = process.env,
): TargetContext {
  const threads = spec[side].native_threads ?? suite.native_threads;
  const variables = {
    ...(inherited as Record<string, string>),
    ...Object.fromEntries(threads ? THREAD_VARIABLES.map((name) => [`${name}_THREADS`, String(threads)]) : []),
    ...placement.variables,
    ...spec[side].environment,
  };
  return { spec, side, binding: bindingOf(spec), placement, root: suite.root, variables };
}

/** A source file as reports name it: from the config's folder, also when the side runs in a checkout elsewhere. */
export function shownPath(file: string, { root, placement }: TargetContext): string {
  if (!isAbsolute(file)) return file;
  return INSTALLED.exec(file)?.[1] ?? relative(root, placement.originalOf?.(file) ?? file);
}
