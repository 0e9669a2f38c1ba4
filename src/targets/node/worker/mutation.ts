import { compile } from "../loader/compile.js";
import { forgetModules, modules } from "./loading.js";
import type { Reply, Session } from "./session.js";

let planted: string | undefined;
let settled: unknown[] | undefined;

const SHARED = [
  globalThis,
  Math,
  JSON,
  Date,
  Object.prototype,
  Array.prototype,
  String.prototype,
  Number.prototype,
  Date.prototype,
];

/** What importing the project again does not put back. Node defines many globals on first use, but hides them. */
function sharedState(): unknown[] {
  const values = SHARED.flatMap((owner) =>
    Object.entries(Object.getOwnPropertyDescriptors(owner)).flatMap(([name, { value, enumerable }]) =>
      owner !== globalThis || (enumerable && value !== undefined) ? [name, value as unknown] : [],
    ),
  );
  return [JSON.stringify(process.env), process.cwd(), ...values];
}

export function plant(_: Session, { file, text }: { file?: string; text?: string }): Reply {
  planted = file;
  if (file !== undefined) compile(file, text!);
  forgetModules(file === undefined ? {} : { [file]: text! });
  return {};
}

export function settle(): Reply {
  settled = sharedState();
  return {};
}

export function finish(): Reply {
  const now = settled && sharedState();
  return {
    applied: planted !== undefined && modules.compiled.has(planted),
    changed_shared: now?.length !== settled?.length || !!now?.some((value, at) => !Object.is(value, settled![at])),
    changed_project: false,
  };
}

export const files = (): Reply => ({ files: modules.files });
