import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, isAbsolute } from "node:path";
import { pathToFileURL } from "node:url";
import vm from "node:vm";
import { noteSource } from "../calling/class-names.js";
import { Failure, isProjectFile } from "../calling/failure.js";
import { compile, isTypeScript, lineAt, toCommonJs, type Compiled } from "./compile.js";
import { amongPackages, nearestManifest } from "./installed.js";
import { declaredNames } from "./reach.js";
import { findImport } from "./resolve.js";

type Namespace = Record<string, unknown>;

const COMMONJS_SCOPE = ["exports", "require", "module", "__filename", "__dirname"];
const isSource = (file: string): boolean => isTypeScript(file) || (isProjectFile(file) && /\.[cm]?js$/.test(file));

/** TypeScript that its project builds as CommonJS, although it is written with `import`. */
const isBuiltAsCommonJs = (file: string): boolean =>
  file.endsWith(".cts") || (file.endsWith(".ts") && nearestManifest(dirname(file)).type !== "module");

/**
 * Runs the project's own files, TypeScript among them, and leaves packages to Node. Node's own hooks would do the
 * same, but Node 20 starts a thread for them, which doubles a worker's start-up.
 *
 * Each loader has its own instance of every project module, so a new loader is a fresh import.
 */
export class ModuleLoader {
  readonly compiled = new Map<string, Compiled>();
  private readonly modules = new Map<string, Promise<vm.Module>>();
  private readonly evaluable = new Map<string, vm.Module>();
  private readonly commonJs = new Map<string, { exports: unknown }>();
  private linking: Promise<unknown> = Promise.resolve();

  /** `overrides` holds text to run in place of a file's, by the file's real path. */
  constructor(private readonly overrides: Readonly<Record<string, string>> = {}) {}

  get files(): string[] {
    return [...this.compiled.keys()].sort();
  }

  async import(file: string): Promise<Namespace> {
    return (await this.evaluated(file, file)).namespace as Namespace;
  }

  private async evaluated(file: string, importer: string): Promise<vm.Module> {
    const module = await this.moduleAt(file, importer);
    const link = async () => {
      if (module.status !== "unlinked") return;
      await module.link((name, { identifier }) => this.moduleAt(this.find(name, identifier), identifier));
    };
    // Two graphs that share a module cannot be linked at once.
    await (this.linking = this.linking.then(link, link));
    await module.evaluate();
    return module;
  }

  private find(specifier: string, importer: string, by?: "require"): string {
    const file = findImport(specifier, importer, by);
    if (file) return file;
    const { code } = this.compile(importer);
    const at = Math.max(...["'", '"', "`"].map((quote) => code.indexOf(quote + specifier + quote)));
    const remedy = specifier.startsWith(".") ? "" : " If it is a package, run `npm ci` or `npm install`.";
    // A name that the source does not hold was made from data.
    const failure = new Failure(
      `failed on an import: no module ${at < 0 ? "of that name" : `named "${specifier}"`}.${remedy}`,
      at < 0 ? specifier : undefined,
      { file: importer, line: lineAt(code, Math.max(at, 0)) },
    );
    throw Object.assign(failure, { code: by ? "MODULE_NOT_FOUND" : "ERR_MODULE_NOT_FOUND" });
  }

  private compile(file: string): Compiled {
    if (!this.compiled.has(file)) {
      const source = this.overrides[file] ?? readFileSync(file, "utf8");
      noteSource(source);
      this.compiled.set(file, compile(file, source.replace(/^\uFEFF/, "")));
    }
    return this.compiled.get(file)!;
  }

  private moduleAt(file: string, importer: string): Promise<vm.Module> {
    const isOwn = isSource(file) && this.compile(file).isModule && !this.commonJs.has(file);
    const unwraps = !isOwn && isBuiltAsCommonJs(importer);
    const key = `${unwraps} ${file}`;
    if (!this.modules.has(key))
      this.modules.set(key, isOwn ? Promise.resolve(this.own(file)) : this.foreign(file, unwraps));
    return this.modules.get(key)!;
  }

  private own(file: string): vm.Module {
    const { code } = this.compile(file);
    const used = isTypeScript(file) ? ["require", "__filename", "__dirname"].filter((name) => code.includes(name)) : [];
    const given = used.filter((name) => !declaredNames(this.compile(file)).includes(name));
    const prefix = given.length > 0 ? `const {${given.join()}} = import.meta.commonJs;` : "";
    const module = new vm.SourceTextModule(prefix + code.replace(/^#!/, "//"), {
      identifier: file,
      initializeImportMeta: (meta) =>
        Object.assign(meta, {
          url: pathToFileURL(file).href,
          filename: file,
          dirname: dirname(file),
          resolve: (name: string) => urlOf(this.find(name, file)),
          commonJs: { require: this.requireFor(file), __filename: file, __dirname: dirname(file) },
        }),
      importModuleDynamically: (name) => this.evaluated(this.find(name, file), file),
    });
    this.evaluable.set(file, module);
    return module;
  }

  /** A package, a built-in, JSON or CommonJS. With `unwraps`, a compiled module's default is its `exports.default`. */
  private async foreign(file: string, unwraps: boolean): Promise<vm.Module> {
    const namespace =
      isSource(file) || /\.(json|node)$/.test(file)
        ? { default: this.require(file) }
        : ((await import(/* webpackIgnore: true */ urlOf(file))) as Namespace);
    const exports = Object(namespace.default) === namespace.default ? (namespace.default as Namespace) : {};
    const isCompiled = (unwraps || this.compiled.get(file)?.isModule) && exports.__esModule && "default" in exports;
    // Node finds a CommonJS module's names by reading its text, and misses some that TypeScript's `import` would get.
    const isBuiltIn = !isAbsolute(file);
    const names = { ...(!isBuiltIn && exports), ...namespace, ...(isCompiled ? { default: exports.default } : {}) };
    if (file.includes("/node_modules/")) noteSource(Object.keys(names).join());
    return new vm.SyntheticModule(Object.keys(names), function () {
      for (const [name, value] of Object.entries(names)) this.setExport(name, value);
    });
  }

  private requireFor(file: string): NodeJS.Require {
    return Object.assign(
      (name: string) => this.require(this.find(name, file, "require")),
      createRequire(amongPackages(file)),
      {
        resolve: (name: string) => this.find(name, file, "require"),
      },
    );
  }

  private require(file: string): unknown {
    if (!isSource(file)) return createRequire(process.execPath)(file);
    const imported = this.evaluable.get(file);
    if (imported?.status === "evaluated") return imported.namespace;
    if (!this.commonJs.has(file)) {
      const { code, isModule } = this.compile(file);
      // With no parent, an old script would take itself for the main program.
      const module = { exports: {}, id: file, filename: file, parent: {} };
      const run = vm.compileFunction((isModule ? toCommonJs(code) : code).replace(/^#!/, "//"), COMMONJS_SCOPE, {
        filename: file,
        importModuleDynamically: (name: string) => this.evaluated(this.find(name, file), file),
      });
      this.commonJs.set(file, module);
      try {
        run.call(module.exports, module.exports, this.requireFor(file), module, file, dirname(file));
      } catch (error) {
        this.commonJs.delete(file);
        throw error;
      }
    }
    return this.commonJs.get(file)!.exports;
  }
}

const urlOf = (file: string): string => (isAbsolute(file) ? pathToFileURL(file).href : file);
