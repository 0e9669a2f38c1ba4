// What the package ships for its TypeScript API, besides the bundle itself.
import { readFileSync } from "node:fs";
import ts from "typescript";

const sourceOf = (name) => readFileSync(`src/api/${name}.ts`, "utf8");

function declarationOf(name) {
  const { outputText, diagnostics } = ts.transpileDeclaration(sourceOf(name), { reportDiagnostics: true });
  if (diagnostics.length > 0) throw new Error(`src/api/${name}.ts: ${diagnostics[0].messageText}`);
  return outputText;
}

/** Jest runs CommonJS in a sandbox that cannot import a module, so the API is loaded by Node's own loader, outside it. */
function commonJs() {
  const calls = [...sourceOf("index").matchAll(/^export async function (\w+)/gm)].map(([, name]) => name);
  const compilerOptions = { module: "commonjs", target: "es2022", removeComments: true };
  return `${ts.transpileModule(sourceOf("matchers"), { compilerOptions }).outputText}
const { constants, runInThisContext } = require("node:vm");
const url = require("node:url").pathToFileURL(__dirname + "/api.js").href;
const options = { importModuleDynamically: constants.USE_MAIN_CONTEXT_DEFAULT_LOADER };
let api;
const load = () => (api ??= runInThisContext("(url) => import(url)", options)(url));
${calls.map((name) => `exports.${name} = async (...args) => (await load()).${name}(...args);`).join("\n")}
`;
}

export function apiFiles(door) {
  const names = [...sourceOf("index").matchAll(/^export (?:async function|\{) (\w+)/gm)].map(([, name]) => name);
  return {
    "api.js": `${door.head}export const { ${names.join(", ")} } = ${door.open};\n`,
    "api.cjs": commonJs(),
    // Declarations of CommonJS can be read from both kinds of module.
    "types/package.json": '{ "type": "commonjs" }\n',
    ...Object.fromEntries(["index", "types", "matchers"].map((name) => [`types/${name}.d.ts`, declarationOf(name)])),
  };
}
