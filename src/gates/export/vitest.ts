import { readFileSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { types } from "node:util";
import { isJavaScript } from "../../config/side.js";
import { shippedFile } from "../../installation.js";
import { plainText } from "../../report/plain-text.js";
import { toJs } from "../../targets/node/calling/to-js.js";
import type { Value } from "../../values/value.js";
import { dottedName, enclosed, rulesOf, type Language, type Subject } from "./language.js";
import { unexportable, unseen, type Expression, type Statement } from "./script.js";

const listed = (open: string, items: readonly string[], close: string): string => enclosed(open, items, close, "  ");
const quoted = (text: string): string => plainText(JSON.stringify(text));

/** Written plainly, `__proto__` would set the prototype. */
const keyText = (key: string): string =>
  key === "__proto__" ? `[${quoted(key)}]` : /^[a-z_]\w*$/i.test(key) ? key : quoted(key);
const objectText = (fields: [string, string][]): string =>
  fields.length === 0
    ? "{}"
    : listed(
        "{ ",
        fields.map(([key, text]) => `${keyText(key)}: ${text}`),
        " }",
      );

function source(value: unknown): string {
  if (typeof value === "string") return quoted(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "object" || value === null) return Object.is(value, -0) ? "-0" : String(value);
  if (Array.isArray(value)) return listed("[", value.map(source), "]");
  if (types.isDate(value)) return `new Date(${source(value.toJSON() ?? NaN)})`;
  if (types.isUint8Array(value)) return `Uint8Array.of(${value.join(", ")})`;
  if (types.isMap(value) || types.isSet(value))
    return `new ${types.isMap(value) ? "Map" : "Set"}(${source([...value])})`;
  return objectText(Object.entries(value).map(([key, item]) => [key, source(item)]));
}

const literal = (value: Value): string => source(toJs(value));

class Writer {
  /** The variable of each module that the test imports. */
  readonly modules = new Map<string, string>();

  constructor(private readonly subject: Subject) {}

  private codeOf(code: string): string {
    const [file, path] = [code.slice(0, code.lastIndexOf(":")), code.slice(code.lastIndexOf(":") + 1)];
    if (!this.modules.has(file))
      this.modules.set(file, this.modules.size === 0 ? "code" : `code${this.modules.size + 1}`);
    return `${this.modules.get(file)}.${dottedName(path)}`;
  }

  private expression(node: Expression): string {
    if ("variable" in node) return node.variable;
    if ("value" in node) return literal(node.value);
    if ("fault" in node) return literal({ kind: "map", entries: node.fault });
    if ("field" in node) return `${this.expression(node.of)}[${quoted(node.field)}]`;
    const keywords = (node.kwargs ?? []).map(([name, value]): [string, string] => [name, this.expression(value)]);
    const args = [
      ...node.args.map((each) => this.expression(each)),
      ...(keywords.length > 0 ? [objectText(keywords)] : []),
    ];
    if ("code" in node) {
      const isFactory = node.code === this.subject.spec.candidate.factory;
      return isFactory
        ? listed("await make(", [this.codeOf(node.code), ...args], ")")
        : listed(`await ${this.codeOf(node.code)}(`, args, ")");
    }
    const owner = this.expression(node.of);
    if (node.method === "apply_fault")
      return listed(`await (${owner}.applyFault ?? ${owner}.apply_fault).call(`, [owner, ...args], ")");
    return listed(`await ${owner}.${dottedName(node.method)}(`, args, ")");
  }

  /** Rows have no types, and no columns when there are none. */
  statement(node: Statement): string[] {
    if ("assign" in node) return [`const ${node.assign} = ${this.expression(node.to)};`];
    if ("run" in node) return [`${this.expression(node.run)};`];
    const actual = this.expression(node.expect);
    if ("equals" in node) return [`expect(plain(${actual})).toEqual(near(plain(${literal(node.equals)})));`];
    if ("raises" in node)
      return [`expect(await failureOf(async () => ${actual})).toMatchObject(${source(node.raises)});`];
    if (!("columns" in node)) throw unseen();
    if (!node.ordered) return [];
    const names = `Object.keys(row).filter((name) => !IGNORED.includes(name))`;
    return [`for (const row of ${actual}) expect(${names}).toEqual(${source(node.columns)});`];
  }
}

function write(script: readonly Statement[], subject: Subject): string {
  const { spec, workdir, about, name, adapter } = subject;
  if (adapter === "arrow") throw unexportable("its candidate takes Arrow tables");
  const writer = new Writer(subject);
  const body = script.flatMap((each) => writer.statement(each)).join("\n");
  const pathOf = (file: string): string =>
    isAbsolute(file) ? file : `./${join(workdir, file)}`.replace(/^\.\/\.\./, "..");
  const imports = [...writer.modules].map(
    ([file, variable]) => `import * as ${variable} from ${quoted(pathOf(file))};`,
  );
  const { sortRows, foldNames, ignored, rename, cells } = rulesOf(spec.comparison);
  const hasTwin = isJavaScript(spec.reference.target ?? spec.reference.factory);
  return `${about.map((line) => `// ${line}`).join("\n")}
import { expect, test } from "vitest";
${imports.join("\n")}

test(${quoted(name)}, async () => {
${body.replace(/^/gm, "  ")}
});

// The case's comparison policy, and the helpers that apply it.
const [SORT_ROWS, FOLD_NAMES, UNDEFINED_IS_NULL] = ${source([sortRows, foldNames, !hasTwin])};
const IGNORED = ${source(ignored)};
const RENAME = ${source(rename)};
const CELLS = ${source(cells)};

${readFileSync(shippedFile("templates", "regression.mjs.txt"), "utf8")}`;
}

export const VITEST: Language = { fileName: (name) => `${name}.test.mjs`, runner: "npx vitest run", write };
