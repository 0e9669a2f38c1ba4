import { readFileSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { digestOf, inScratch } from "./cache.js";
import { joinDemands, NO_DEMANDS, rebased, type Demands } from "./demands.js";
import { isFolder, readText } from "./files.js";
import type { EnvironmentOptions } from "./options.js";
import {
  formatPins,
  isLocalProject,
  keepHashes,
  localPathOf,
  markerOf,
  nameOf,
  parsePins,
  versionOf,
  type Pin,
} from "./pins.js";
import { flagsOf, indexesOf, pinsOf, type Parts } from "./project-lock.js";
import { declarationsOf, hasStaticDependencies, readProject, textsAt, type Project } from "./project.js";
import { minorOf, type BasePython } from "./python-choice.js";
import { BUILD_VARIABLES, copyOf } from "./snapshot.js";
import { withoutCredentials } from "./tools.js";
import { builtInIndex, runUv } from "./uv.js";

/** Everything that decides which packages a side gets. */
export interface Wanted extends Parts {
  /** uv runs here, and every path is relative to it. */
  base: string;
  /** The project whose declared dependencies count. */
  project?: Project;
  /** The project's own lock: a lock file, or what its requirements.txt asks for. */
  locked?: string | Demands;
  /** What the config asks for. It wins over the project's lock, and moves no more of that than it must. */
  asked: Demands;
  /** Further flags and variables for the resolver. */
  flags: string[];
  variables: Record<string, string>;
}

const demandsIn = ({ locked, asked }: Wanted): Demands =>
  joinDemands([typeof locked === "object" ? locked : NO_DEMANDS, asked]);

/** The lines that tell uv where packages come from. */
export async function indexLines(wanted: Wanted, python: BasePython, options: EnvironmentOptions): Promise<string[]> {
  const { locked, base } = wanted;
  const own = typeof locked === "string" ? indexesOf(locked, base, await builtInIndex(python.executable, options)) : [];
  return [...demandsIn(wanted).options, ...own];
}

const SECRET_ADDRESS = /https?:\/\/(?:(?!\$\{)[^/\s"]*@[^\s"]*|[^\s"?]*\?(?![^\s"]*\$\{)[^\s"]*)/g;

/** A lock names a file's address without its credentials. An install takes them from where the user wrote them. */
export function withCredentials(pins: string, wanted: Wanted): string {
  const { locked, project } = wanted;
  const written = [demandsIn(wanted), project?.pyproject.project, typeof locked === "string" && readText(locked)];
  const addresses = JSON.stringify(written).replaceAll("\\", " ").match(SECRET_ADDRESS) ?? [];
  const secrets = new Map(addresses.map((address) => [withoutCredentials(address), address]));
  return pins.replace(/https?:\/\/\S+/g, (address) => secrets.get(address) ?? address);
}

/** The same on every machine and in every checkout, until something that bears on the lock changes. */
export function digestInputs(wanted: Wanted): string {
  const { base, project, locked, asked, extras, groups, flags } = wanted;
  const declared = Object.values((project?.pyproject.tool as { uv?: { sources?: object } })?.uv?.sources ?? {});
  const paths = [
    ...demandsIn(wanted).requirements.flatMap(({ line }) => localPathOf(line) ?? []),
    ...declared.flatMap((source) => textsAt(source, "path")),
  ];
  const local = paths.map((path) => contentOf(resolve(base, path)));
  const lock = typeof locked === "string" ? readText(locked) : locked;
  const inputs = [project && declarationsOf(project), lock, asked, local, extras, groups, flags];
  return digestOf(JSON.stringify(inputs, (_key, value: unknown) => anonymous(value)));
}

function anonymous(value: unknown): unknown {
  if (typeof value === "bigint") return String(value);
  return typeof value === "string" ? withoutCredentials(value) : value;
}

function contentOf(path: string): unknown {
  if (isFolder(path)) return declarationsOf(readProject(path));
  return readText(path) === undefined ? null : digestOf(readFileSync(path));
}

export class Resolver {
  constructor(
    private readonly wanted: Wanted,
    private readonly python: BasePython,
    private readonly options: EnvironmentOptions,
  ) {}

  async resolve(): Promise<Pin[]> {
    const { asked, project, locked } = this.wanted;
    const own = await this.ownLock();
    const lines = asked.requirements.map(({ line }) => line);
    const asksMore = lines.length + asked.constraints.length > 0;
    if (own && !asksMore) return this.complete(own);
    const free = (own ?? []).map(({ line }) => (versionOf(line) ? `${nameOf(line)} ${markerOf(line)}` : line));
    const flags = await this.declared(project, typeof locked === "string");
    const resolved = await this.compile([...free, ...lines], flags, asked.constraints, own);
    return this.complete(keepHashes(resolved, [...(own ?? []), ...asked.requirements]));
  }

  /** Gives hashes to the pins that lack them, and adds the worker's pyarrow. Nothing else is resolved, so none moves. */
  async complete(pins: readonly Pin[]): Promise<Pin[]> {
    const unhashed = pins.filter(({ line, hashes }) => hashes.length === 0 && versionOf(line));
    const named = (name: string) => pins.filter(({ line }) => nameOf(line) === name);
    // From 26 on pyarrow refuses to load beside NumPy 1, though its metadata does not say so.
    const pyarrow = named("numpy").some(({ line }) => versionOf(line)?.startsWith("1.")) ? "pyarrow<26" : "pyarrow";
    const lacking = [...unhashed.map(({ line }) => line), ...(named("pyarrow").length > 0 ? [] : [pyarrow])];
    const added = lacking.length > 0 ? await this.compile(lacking, ["--no-deps"]) : [];
    const all = [...pins.filter((pin) => !unhashed.includes(pin)), ...added];
    const distinct = new Map(all.map(({ line, hashes }) => [line.replace(SECRET_ADDRESS, withoutCredentials), hashes]));
    return [...distinct.keys()].sort().map((line) => ({ line, hashes: distinct.get(line)! }));
  }

  private async ownLock(): Promise<Pin[] | undefined> {
    const { project, locked } = this.wanted;
    if (locked === undefined) return undefined;
    if (typeof locked === "string") return pinsOf(project!, locked, this.wanted, this.options);
    const lines = locked.requirements.map(({ line }) => line);
    return keepHashes(await this.compile(lines, await this.declared(project), locked.constraints), locked.requirements);
  }

  /** The arguments that add a project's declared dependencies. */
  private async declared(project: Project | undefined, isLocked = false): Promise<string[]> {
    if (!project?.metadataFile) return [];
    if (hasStaticDependencies(project)) return [project.metadataFile, ...flagsOf(this.wanted)];
    // A build backend writes into the folder that it reads, so it gets a copy.
    return isLocked
      ? []
      : [join(await copyOf(project.folder), basename(project.metadataFile)), ...flagsOf(this.wanted)];
  }

  private async compile(
    lines: string[],
    flags: string[],
    constraints: string[] = [],
    preferred: Pin[] = [],
  ): Promise<Pin[]> {
    const { wanted, python, options } = this;
    const isOwnProject = (line: string) => wanted.project?.metadataFile && localPathOf(line) === "./";
    const input = [...(await indexLines(wanted, python, options)), ...lines.filter((line) => !isOwnProject(line))].join(
      "\n",
    );
    return inScratch(async (scratch) => {
      const [output, limits] = [join(scratch, "lock.txt"), join(scratch, "constraints.txt")];
      // uv keeps the versions that it finds in its output file wherever it can.
      writeFileSync(output, formatPins(preferred.filter(({ line }) => versionOf(line))));
      writeFileSync(limits, constraints.join("\n"));
      const args = [
        ...["pip", "compile", "--quiet", "-", ...flags, ...wanted.flags, "--universal", "--generate-hashes"],
        ...["--python", python.executable, "--python-version", minorOf(python.version), "--output-file", output],
        ...(constraints.length > 0 ? ["--constraints", limits] : []),
        ...(options.refreshLocks ? ["--refresh"] : []),
      ];
      const tool = { cwd: wanted.base, input, env: { ...BUILD_VARIABLES, ...wanted.variables } };
      await runUv("the requirements cannot be resolved", args, options, tool);
      return parsePins(readFileSync(output, "utf8")).map(({ line, hashes }) => ({
        line: rebased(line, wanted.base, wanted.base),
        hashes: isLocalProject(line) ? [] : hashes,
      }));
    });
  }
}
