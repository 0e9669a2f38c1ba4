import type { Callable } from "../../../values/annotation.js";
import { locationOf, reachOf } from "../loader/reach.js";
import { limitsIn } from "../types/repetition.js";
import { Signatures } from "../types/signatures.js";
import { sourceFile } from "../types/source-files.js";
import { modules, type Export } from "./loading.js";

export const projectSignatures = (): Signatures =>
  new Signatures((target) => locationOf(target, [...modules.compiled.values()]));

/** The callables, each with the limits of the code that the target reaches. */
export function withLimits(callables: Callable[], { value, file, target }: Export): Callable[] {
  const exported = target.slice(target.lastIndexOf(":") + 1).split(".")[0]!;
  const { units } = reachOf(value, file, exported, [...modules.compiled.values()]);
  const reached = [...new Set(units.map(({ module }) => module))].flatMap((module) => {
    const lines = units.filter((unit) => unit.module === module).map(({ node }) => node.loc!.start.line);
    return sourceFile(module.file).body.filter(({ loc }) =>
      lines.some((at) => loc!.start.line <= at && at <= loc!.end.line),
    );
  });
  const limits = limitsIn(reached);
  return callables.map((callable) => ({ ...callable, limits }));
}
