import { readFileSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import { dirname, isAbsolute } from "node:path";
import { pathToFileURL } from "node:url";
import vm from "node:vm";
import { Failure, isProjectFile } from "../calling/failure.js";
import { compile, toCommonJs, type Compiled } from "./compile.js";
import { findImport } from "./resolve.js";

type Namespace = Record<string, unknown>;

const COMMONJS_SCOPE = ["exports", "require", "module", "__filename", "__dirname"];
const isSource = (file: string): boolean => /\.[cm]?ts$/.test(file) || (isProjectFile(file) && /\.[cm]?js$/.test(file));

/**
 * Runs the project's own files, TypeScript among them, and leaves packages to Node. Node's own hooks would do the
 * same, but Node 20 starts a thread for them, which doubles a worker's start-up.
 *
 * Each loader has its own instance of every project module, so a new loader is a fresh import.
 */
export class ModuleLoader {
  readonly compiled = new Map<string, Compiled>();
  private readonly modules = new Map<string, Promise<vm.Module>>();
  private readonly commonJs = new Map<string, { exports: unknown }>();
  private linking: Promise<unknown> = Promise.resolve();

  /** `overrides` holds text to run in place of a file's, by the file's real path. */
  constructor(private readonly overrides: Readonly<Record<string, string>> = {}) {}

  get files(): string[] {
    return [...this.compiled.keys()].sort();
  }

  async import(file: string): Promise<Namespace> {
    return (await this.evaluated(file)).namespace as Namespace;
  }

  private async evaluated(file: string): Promise<vm.Module> {
    const module = await this.moduleAt(file);
    const link = async () => {
      if (module.status === "unlinked")
        await module.link((name, from) => this.moduleAt(resolved(name, from.identifier)));
    };
    // Two graphs that share a module cannot be linked at once.
    await (this.linking = this.linking.then(link, link));
    await module.evaluate();
    return module;
  }

  private compile(file: string): Compiled {
    if (!this.compiled.has(file)) {
      this.compiled.set(
        file,
        compile(file, (this.overrides[file] ?? readFileSync(file, "utf8")).replace(/^\uFEFF/, "")),
      );
    }
    return this.compiled.get(file)!;
  }

  private moduleAt(file: string): Promise<vm.Module> {
    if (!this.modules.has(file)) this.modules.set(file, this.create(file));
    return this.modules.get(file)!;
  }

  private async create(file: string): Promise<vm.Module> {
    if (isSource(file) && this.compile(file).isModule) {
      return new vm.SourceTextModule(this.compile(file).code, {
        identifier: file,
        initializeImportMeta: (meta) =>
          Object.assign(meta, { url: pathToFileURL(file).href, filename: file, dirname: dirname(file) }),
        importModuleDynamically: (name) => this.evaluated(resolved(name, file)),
      });
    }
    const namespace =
      isSource(file) || file.endsWith(".json")
        ? { default: this.require(file, file) }
        : ((await import(/* webpackIgnore: true */ isAbsolute(file) ? pathToFileURL(file).href : file)) as Namespace);
    // Node finds a CommonJS module's names by reading its text, and misses some that TypeScript's `import` would get.
    const names = {
      ...(typeof namespace.default === "string" ? {} : (namespace.default as object)),
      ...namespace,
    } as Namespace;
    return new vm.SyntheticModule(Object.keys(names), function () {
      for (const [name, value] of Object.entries(names)) this.setExport(name, value);
    });
  }

  private require(name: string, importer: string): unknown {
    const file = findImport(name, importer);
    if (!file || isBuiltin(file) || !isSource(file)) return createRequire(importer)(name);
    if (!this.commonJs.has(file)) {
      const { code, isModule } = this.compile(file);
      const module = { exports: {} };
      const require = Object.assign((name: string) => this.require(name, file), createRequire(file));
      const run = vm.compileFunction(isModule ? toCommonJs(code) : code, COMMONJS_SCOPE, {
        filename: file,
        importModuleDynamically: (name: string) => this.evaluated(resolved(name, file)),
      } as vm.CompileFunctionOptions);
      this.commonJs.set(file, module);
      run.call(module.exports, module.exports, require, module, file, dirname(file));
    }
    return this.commonJs.get(file)!.exports;
  }
}

function resolved(specifier: string, importer: string): string {
  const file = findImport(specifier, importer);
  if (file) return file;
  throw new Failure(`failed on an import: no module named "${specifier}".`, undefined, { file: importer, line: 1 });
}
