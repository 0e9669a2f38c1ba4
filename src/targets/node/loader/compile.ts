import { parse, type Program } from "acorn";
import { transform } from "sucrase";
import { Failure } from "../calling/failure.js";

export interface Compiled {
  file: string;
  /** JavaScript, with every line where the source has it. */
  code: string;
  tree: Program;
  isModule: boolean;
}

export const isTypeScript = (file: string): boolean => /\.[cm]?ts$/.test(file);

const parseAs = (code: string, sourceType: "module" | "commonjs"): Program =>
  parse(code, { ecmaVersion: "latest", sourceType, locations: true });

const usesModuleSyntax = ({ body }: Program): boolean => body.some(({ type }) => /^(Import|Export)/.test(type));

function parseEither(file: string, code: string): [Program, isModule: boolean] {
  if (/\.m[jt]s$/.test(file)) return [parseAs(code, "module"), true];
  try {
    const tree = parseAs(code, "module");
    return [tree, usesModuleSyntax(tree)];
  } catch (error) {
    if (/^\s*(import[\s{*"']|export[\s{*])/m.test(code)) throw error;
    return [parseAs(code, "commonjs"), false];
  }
}

export function compile(file: string, source: string): Compiled {
  try {
    const code = isTypeScript(file)
      ? transform(source, { transforms: ["typescript"], disableESTransforms: true }).code
      : source;
    const [tree, isModule] = parseEither(file, code);
    return { file, code, tree, isModule };
  } catch (error) {
    const { message, loc } = error as SyntaxError & { loc?: { line: number } };
    throw new Failure(`has a syntax error: ${message.replace(/ \(\d+:\d+\)$/, "")}.`, undefined, {
      file,
      line: loc?.line ?? 1,
    });
  }
}

/** An ES module as CommonJS, for `require`. */
export const toCommonJs = (code: string): string =>
  transform(code, { transforms: ["imports"], disableESTransforms: true, preserveDynamicImport: true }).code;
