import type { AnyNode, Program } from "acorn";
import { fullAncestor } from "acorn-walk";
import type { SourceLocation } from "../../../values/observation.js";

// V8's own coverage costs about a millisecond each time it is read, so the project's files are given probes instead.

export interface Probe {
  id: number;
  line: number;
  /** Where it stands in the code without probes. */
  position: number;
}

const HOOK = "__parityLine";
const BUSY_MASK = 0xffff;

const places: SourceLocation[] = [];
const hits: number[] = [];
let [latest, count] = [-1, 0];
let whenBusy = (): void => undefined;

function hit(id: number): void {
  hits[id] = 1;
  latest = id;
  if ((count = (count + 1) & BUSY_MASK) === 0) whenBusy();
}

/** Probes that are off cost next to nothing, which is how code is timed. */
export function enableProbes(on: boolean): void {
  Object.defineProperty(globalThis, HOOK, { value: on ? hit : undefined, configurable: true });
}

/** Calls `listener` now and then from inside running code, where no timer could fire. */
export const onBusy = (listener: () => void): void => void (whenBusy = listener);

export const latestLine = (): SourceLocation | undefined => places[latest];

/** The positions in `ids` of the probes that were hit since this was last asked. */
export function takeHits(ids: readonly number[]): number[] {
  const reached: number[] = [];
  ids.forEach((id, index) => {
    if (hits[id]) reached.push(index);
    hits[id] = 0;
  });
  return reached;
}

/** The id of the first probe in a function's text. */
export const firstProbeIn = (text: string): number => Number(new RegExp(`${HOOK}\\?\\.\\((\\d+)`).exec(text)?.[1]);

const UNPROBED = /^(Block|Empty)Statement$|^FunctionDeclaration$/;
const LISTS = /^(BlockStatement|SwitchCase|StaticBlock)$/;
const isFunction = ({ type }: AnyNode): boolean => type.includes("Function");
const isLoop = ({ type }: AnyNode): boolean => /^(For|While|DoWhile)/.test(type);

/** What goes before and after a node to put `call` in its way, if it takes a probe. */
function wrapping(node: AnyNode, parent: AnyNode, call: string): [string, string] | undefined {
  if (parent.type === "ConditionalExpression") return node === parent.test ? undefined : [`(${call},`, ")"];
  if (parent.type === "ArrowFunctionExpression")
    return parent.expression && node === parent.body ? [`(${call},`, ")"] : undefined;
  const isBody = isLoop(parent) && "body" in parent && node === parent.body;
  if (isBody && (node.type === "EmptyStatement" || (node.type === "BlockStatement" && node.body.length === 0)))
    return [`{${call};`, "}"];
  if (UNPROBED.test(node.type) || !/(Statement|Declaration)$/.test(node.type) || "directive" in node) return undefined;
  if (LISTS.test(parent.type)) return [`${call};`, ""];
  return isBody || parent.type === "IfStatement" ? [`{${call};`, "}"] : undefined;
}

/** Adds a probe to each statement and branch inside a function. No line moves. */
export function instrument(file: string, code: string, tree: Program): [code: string, probes: Probe[]] {
  const probes: Probe[] = [];
  const [openings, closings] = [new Map<number, string>(), new Map<number, string>()];
  // Children are visited before their parents, so at one position a later text belongs further out.
  fullAncestor(tree, (node, _state, ancestors) => {
    const parent = ancestors.at(-2);
    // A function may be sent elsewhere as text, where the hook does not exist.
    const texts = parent && wrapping(node, parent, `globalThis.${HOOK}?.(${places.length})`);
    if (!texts || !ancestors.slice(0, -1).some(isFunction)) return;
    const { line } = node.loc!.start;
    probes.push({ id: places.push({ file, line }) - 1, line, position: node.start });
    hits.push(0);
    openings.set(node.start, texts[0] + (openings.get(node.start) ?? ""));
    closings.set(node.end, (closings.get(node.end) ?? "") + texts[1]);
  });
  const cuts = [...new Set([0, ...openings.keys(), ...closings.keys()])].sort((left, right) => left - right);
  const parts = cuts.map(
    (at, index) => (closings.get(at) ?? "") + (openings.get(at) ?? "") + code.slice(at, cuts[index + 1]),
  );
  return [parts.join(""), probes.sort((left, right) => left.position - right.position)];
}
