// usage: node .ci/bundle.js [FOLDER]   Writes what Parity ships into FOLDER, by default dist/.
import ncc from "@vercel/ncc";
import { cpSync, existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";

/** Each shipped script, and the source that it is made from. */
const ENTRIES = {
  "index.js": "src/index.ts",
};

/** Folders of src/ that are shipped as they are, under the same name. */
const COPIED = ["python"];
const isCache = (path) => /^(__pycache__|\..*_cache|.*\.egg-info)$/.test(basename(path));

const root = join(import.meta.dirname, "..");
const output = resolve(process.argv[2] ?? join(root, "dist"));
process.chdir(root);

const files = new Map([["package.json", '{ "type": "module" }\n']]);
for (const [filename, source] of Object.entries(ENTRIES)) {
  const { code, assets } = await ncc(resolve(source), {
    filename,
    license: filename.replace(/\.js$/, ".licenses.txt"),
    transpileOnly: true,
    target: "es2022",
    minify: true,
    cache: false,
    quiet: true,
  });
  files.set(filename, code);
  for (const [name, asset] of Object.entries(assets)) files.set(name, asset.source);
}

// Only dist/ is ours to empty.
if (output === join(root, "dist")) rmSync(output, { recursive: true, force: true });
for (const [name, content] of files) {
  mkdirSync(dirname(join(output, name)), { recursive: true });
  writeFileSync(join(output, name), content, { mode: String(content.slice(0, 2)) === "#!" ? 0o755 : 0o644 });
}
for (const folder of COPIED.filter((name) => existsSync(join("src", name)))) {
  cpSync(join("src", folder), join(output, folder), { recursive: true, filter: (path) => !isCache(path) });
}
