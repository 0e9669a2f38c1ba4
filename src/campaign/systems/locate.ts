import { nameOf } from "../../compare/mismatch.js";
import type { TargetInfo } from "../../targets/target.js";
import { eventsOf, isFault } from "../../values/events.js";
import type { SourceLocation } from "../../values/observation.js";
import type { Fault } from "../findings/fault.js";

/** Where the method is whose signature differs. */
export function changedMethod({ callables }: TargetInfo, { mismatches: [{ kind, path }] }: Fault) {
  const method = kind === "interface" ? callables?.find(({ name }) => name === nameOf(path[0]!)) : undefined;
  return method?.location ?? undefined;
}

/** Weighs a line by the method that it is in: the one at which the sides differ, another that the witness calls, or none. */
export function nearnessTo({ callables = [] }: TargetInfo, { witness, mismatches: [{ step = 0 }] }: Fault) {
  const called = eventsOf(witness.input).map((event) => (isFault(event) ? "apply_fault" : event.operation));
  const methods = callables.flatMap(({ name, location }) => (location ? { name, ...location } : []));
  methods.sort((left, right) => left.line - right.line);
  return ({ file, line }: SourceLocation): number => {
    const name = methods.findLast((method) => method.file === file && method.line <= line)?.name;
    if (name === undefined) return 0;
    return name === called[step - 1] ? 4 : called.includes(name.replace("applyFault", "apply_fault")) ? 3 : 0;
  };
}
