import { parse, type Program } from "acorn";
import { transform } from "sucrase";
import { Failure } from "../calling/failure.js";
import { instrument, type Probe } from "./probes.js";
import { tsconfigOf } from "./resolve.js";

export interface Compiled {
  file: string;
  /** JavaScript with probes. Every line is where the source has it. */
  code: string;
  /** The code before it had probes. */
  tree: Program;
  probes: Probe[];
  isModule: boolean;
}

export const isTypeScript = (file: string): boolean => /\.[cm]?ts$/.test(file);

export const lineAt = (text: string, position: number): number => text.slice(0, position).split("\n").length;

const MODULE_SYNTAX = /^\s*(import[\s{*"']|export[\s{*])/m;
/** Sucrase takes every namespace for a type, and would drop this one's code without a word. */
const NAMESPACE_WITH_CODE =
  /^([ \t]*)(?:export\s+)?(?:namespace|module)\s+[\w.$]+\s*\{(?:[ \t]*|(?:.*\r?\n(?!\1\}))+?\s*)export\s+(?:const|let|var|async|function|class|enum)\b/m;

const parseAs = (code: string, sourceType: "module" | "commonjs"): Program =>
  parse(code, { ecmaVersion: "latest", sourceType, locations: true });

/** The syntax decides between ES modules and CommonJS, since TypeScript projects often say nothing of it. */
function parseEither(file: string, code: string): [Program, isModule: boolean] {
  if (/\.m[jt]s$/.test(file)) return [parseAs(code, "module"), true];
  try {
    const tree = parseAs(code, "module");
    return [tree, tree.body.some(({ type }) => /^(Import|Export)/.test(type))];
  } catch (error) {
    if (MODULE_SYNTAX.test(code)) throw error;
    return [parseAs(code, "commonjs"), false];
  }
}

/** For a target before ES2022, TypeScript sets class fields in the constructor, after its parameter properties. */
function withoutTypes(file: string, source: string): string {
  const options = /\bclass\b/.test(source) ? tsconfigOf(file)?.config.compilerOptions : undefined;
  const definesFields = options?.useDefineForClassFields ?? !/^es(\d|201\d|202[01])$/i.test(options?.target ?? "");
  return transform(source, { transforms: ["typescript"], disableESTransforms: definesFields }).code;
}

const unsupported = (what: string, file: string, line: number): Failure =>
  new Failure(
    `uses ${what}, which Parity cannot run from source. Name the built JavaScript as the target.`,
    undefined,
    { file, line },
  );

export function compile(file: string, source: string): Compiled {
  const namespace = isTypeScript(file) ? NAMESPACE_WITH_CODE.exec(source) : null;
  if (namespace) throw unsupported("a namespace that holds code", file, lineAt(source, namespace.index));
  try {
    const plain = isTypeScript(file) ? withoutTypes(file, source) : source;
    const [tree, isModule] = parseEither(file, plain);
    const [code, probes] = instrument(file, plain, tree);
    return { file, code, tree, probes, isModule };
  } catch (error) {
    const { message, loc: { line } = { line: 1 } } = error as SyntaxError & { loc?: { line: number } };
    if (message.startsWith("Unexpected character '@'")) throw unsupported("a decorator", file, line);
    throw new Failure(`has a syntax error: ${message.replace(/\.? \(\d+:\d+\)$/, "")}.`, undefined, { file, line });
  }
}

/** An ES module as CommonJS, for `require`. */
export const toCommonJs = (code: string): string =>
  transform(code, { transforms: ["imports"], disableESTransforms: true, preserveDynamicImport: true }).code;
