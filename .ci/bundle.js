// usage: node .ci/bundle.js [FOLDER]
// Writes what Parity ships into FOLDER, by default dist/.
import ncc from "@vercel/ncc";
import { cpSync, existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { minifySync } from "oxc-minify";
import { apiFiles } from "./api-files.js";
import { generateModels } from "./models/generate.js";

/** Each shipped script, and the source that it runs. doors.js lists the same sources. */
const ENTRIES = {
  "index.js": "src/index.ts",
  "node-worker.js": "src/targets/node/worker/main.ts",
  "action.js": "src/action/main.ts",
  "api.js": "src/api/index.ts",
  "serve.js": "src/api/serve.ts",
};
const SHARED = "parity.js";

/** Folders of src/ that are shipped as they are, under the same name. */
const COPIED = ["python", "templates"];
const isCache = (path) => /^(__pycache__|\..*_cache|.*\.egg-info)$/.test(basename(path));

/** ncc leaves `__filename` in CommonJS packages, and an ES module has none. */
const withFilename = (code) => (code.includes("__filename") ? `const __filename=import.meta.filename;${code}` : code);

/**
 * ncc minifies only its main file, and leaves what nothing uses in the others, for Node to parse at every start. Names
 * are kept, for stack traces and for code that reads a class's name.
 */
function minified(name, code) {
  const keepNames = { function: true, class: true };
  const options = { module: true, compress: { target: "es2022", keepNames }, mangle: { keepNames } };
  const { code: short, errors } = minifySync(name, withFilename(code), options);
  if (errors.length > 0) throw new Error(`${name}: ${errors[0].message}`);
  return short;
}

const root = join(import.meta.dirname, "..");
const output = resolve(process.argv[2] ?? join(root, "dist"));
process.chdir(root);

const { code, assets } = await ncc(resolve(".ci/doors.js"), {
  filename: SHARED,
  license: "licenses.txt",
  transpileOnly: true,
  target: "es2022",
  // A package's ES modules are merged and pruned, and so load sooner than its CommonJS build.
  mainFields: ["module", "main"],
  cache: false,
  quiet: true,
});
// ncc takes a path such as resolve(root, `${name}.py`) for a pattern. It ships every match, and points the code at them.
const stray = Object.keys(assets).find((name) => name.includes("/"));
if (stray)
  throw new Error(`ncc took ${stray} for an asset. Find the path in src/ that ends in a literal, and respell it.`);
const files = { "package.json": '{ "type": "module" }\n', [SHARED]: minified(SHARED, code) };
for (const [name, { source }] of Object.entries(assets))
  files[name] = name.endsWith(".js") ? minified(name, String(source)) : source;

const doorTo = (source) => ({ head: `import doors from "./${SHARED}";\n`, open: `await doors["${source}"]()` });
for (const [name, source] of Object.entries(ENTRIES).filter(([, path]) => existsSync(path))) {
  const { head, open } = doorTo(source);
  files[name] = `${name === "index.js" ? "#!/usr/bin/env node\n" : ""}${head}${open};\n`;
}
const models = await generateModels();
Object.assign(files, apiFiles(doorTo(ENTRIES["api.js"])), models);

// Only dist/ is ours to empty.
if (output === join(root, "dist")) {
  rmSync(output, { recursive: true, force: true });
  // mypy reads the Pydantic models from src/.
  writeFileSync("src/python/parity/models.py", models["python/parity/models.py"]);
}
for (const folder of COPIED) {
  cpSync(join("src", folder), join(output, folder), { recursive: true, filter: (path) => !isCache(path) });
}
for (const [name, content] of Object.entries(files)) {
  mkdirSync(dirname(join(output, name)), { recursive: true });
  writeFileSync(join(output, name), content, { mode: name === "index.js" ? 0o755 : 0o644 });
}
