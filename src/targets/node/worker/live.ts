import { parseExpressionAt, type AnyNode } from "acorn";
import type { Value } from "../../../values/value.js";
import { LIVE } from "../../live.js";
import type { Callable } from "../calling/function-subject.js";
import { constantGroups } from "../loader/constants.js";

// When the API's caller serves as the worker, its functions are found here and not in a file.

const loans = new Map<string, { value: Callable; count: number }>();

/** Names a function for as long as a run needs it. One function has one name, so that it is known when given twice. */
export function lendFunction(value: Callable): [name: string, takeBack: () => void] {
  const stem = `${LIVE}.js:${value.name.replace(/\W+/g, "_") || "anonymous"}`;
  let name = [...loans].find(([, loan]) => loan.value === value)?.[0] ?? stem;
  for (let suffix = 2; loans.has(name) && loans.get(name)!.value !== value; suffix++) name = `${stem}_${suffix}`;
  const loan = loans.get(name) ?? { value, count: 0 };
  loans.set(name, loan);
  loan.count++;
  return [name, () => void (--loan.count === 0 && loans.delete(name))];
}

export const lentFunction = (name: string): Callable | undefined => loans.get(name)?.value;

function treeOf(value: Callable): AnyNode | undefined {
  const text = Function.prototype.toString.call(value);
  // A method's text is an expression only inside an object. A bound or native function's never is.
  for (const source of [text, `({${text}})`]) {
    try {
      const node = parseExpressionAt(source, 0, { ecmaVersion: "latest", allowImportExportEverywhere: true });
      if (/Function|Class|Object/.test(node.type)) return node;
    } catch {
      continue;
    }
  }
  return undefined;
}

/** Only the function's own text can be read: not what it calls, or has closed over. */
export function constantsOfLent(value: Callable): Value[][] {
  const node = treeOf(value);
  return node ? constantGroups({ units: [{ node }] }) : [];
}
