// usage: node .ci/bundle.js [FOLDER] [--only SCRIPT]...
// Writes what Parity ships into FOLDER, by default dist/. With --only, it rebuilds just those scripts.
import ncc from "@vercel/ncc";
import { cpSync, existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { parseArgs } from "node:util";

/** Each shipped script, and the source that it is made from. */
const ENTRIES = {
  "index.js": "src/index.ts",
  "node-worker.js": "src/targets/node/worker/main.ts",
  "action.js": "src/action/main.ts",
};

/** Folders of src/ that are shipped as they are, under the same name. */
const COPIED = ["python", "templates"];
const isCache = (path) => /^(__pycache__|\..*_cache|.*\.egg-info)$/.test(basename(path));

/** ncc leaves `__filename` in CommonJS packages, and an ES module has none. */
const withFilename = (code) =>
  code.includes("__filename") ? code.replace(/^(#!.*\n)?/, "$&const __filename=import.meta.filename;") : code;

const root = join(import.meta.dirname, "..");
const { values, positionals } = parseArgs({
  options: { only: { type: "string", multiple: true } },
  allowPositionals: true,
});
const output = resolve(positionals[0] ?? join(root, "dist"));
process.chdir(root);

const files = new Map([["package.json", '{ "type": "module" }\n']]);
for (const filename of values.only ?? Object.keys(ENTRIES)) {
  const source = ENTRIES[filename];
  if (!existsSync(source)) continue;
  const { code, assets } = await ncc(resolve(source), {
    filename,
    license: filename.replace(/\.js$/, ".licenses.txt"),
    transpileOnly: true,
    target: "es2022",
    minify: true,
    cache: false,
    quiet: true,
  });
  files.set(filename, withFilename(code));
  for (const [name, asset] of Object.entries(assets))
    files.set(name, name.endsWith(".js") ? withFilename(String(asset.source)) : asset.source);
}

// Only dist/ is ours to empty.
if (output === join(root, "dist") && !values.only) rmSync(output, { recursive: true, force: true });
for (const [name, content] of files) {
  mkdirSync(dirname(join(output, name)), { recursive: true });
  writeFileSync(join(output, name), content, { mode: String(content.slice(0, 2)) === "#!" ? 0o755 : 0o644 });
}
for (const folder of COPIED.filter((name) => existsSync(join("src", name)))) {
  cpSync(join("src", folder), join(output, folder), { recursive: true, filter: (path) => !isCache(path) });
}
