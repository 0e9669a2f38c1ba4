import { basename, dirname, isAbsolute, relative, resolve } from "node:path";
import type { Table } from "../config/toml.js";
import { ParityError } from "../errors.js";
import { rebased } from "./demands.js";
import { readText } from "./files.js";
import type { EnvironmentOptions } from "./options.js";
import { nameOf, parsePins, versionOf, type Pin } from "./pins.js";
import { lookUp, readTable, tablesAt, textAt, textsAt, type Project } from "./project.js";
import { runUv } from "./uv.js";

/** The optional parts of a project that a side asks for. */
export interface Parts {
  extras: string[];
  groups: string[];
}

export const flagsOf = ({ extras, groups }: Parts): string[] => [
  ...extras.map((name) => `--extra=${name}`),
  ...groups.map((name) => `--group=${name}`),
];

/** Every package in a project's own lock. Paths are relative to the project. */
export async function pinsOf(project: Project, file: string, parts: Parts, options: EnvironmentOptions) {
  const pins = await READERS[basename(file)]!(file, project, parts, options);
  await refuseStale(project, file, pins);
  return pins.map((pin) => ({ ...pin, line: rebased(pin.line, dirname(file), project.folder) }));
}

/** A bump that was made in pyproject.toml alone would otherwise be compared with itself. */
async function refuseStale({ pyproject }: Project, file: string, pins: readonly Pin[]): Promise<void> {
  const { satisfies, validRange } = await import("@renovatebot/pep440");
  const overridden = textsAt(pyproject, "tool", "uv", "override-dependencies").map(nameOf);
  for (const line of textsAt(pyproject, "project", "dependencies")) {
    const range = line.replace(/^[\w.-]+\s*(\[[^\]]*\])?|[()\s]/g, "");
    const versions = pins
      .filter((pin) => nameOf(pin.line) === nameOf(line))
      .flatMap((pin) => versionOf(pin.line) ?? []);
    if (versions.length === 0 || !range || !validRange(range) || overridden.includes(nameOf(line))) continue;
    if (!versions.some((version) => satisfies(version, range, { prereleases: true })))
      throw new ParityError(
        `${basename(file)} has ${nameOf(line)} ${versions[0]}, but the project asks for ${line}. Lock it again.`,
      );
  }
}

type Reader = (file: string, project: Project, parts: Parts, options: EnvironmentOptions) => Promise<Pin[]> | Pin[];

const READERS: Record<string, Reader> = {
  "uv.lock": async (_file, { folder }, parts, options) => {
    const args = ["export", "--frozen", "--no-emit-project", "--format=requirements.txt", ...flagsOf(parts)];
    return parsePins(await runUv("cannot read uv.lock", args, options, { cwd: folder }));
  },
  "pylock.toml": (file) => tablesAt(readTable(file), "packages").map(fromPylock),
  "poetry.lock": (file) => tablesAt(readTable(file), "package").map(fromPoetryOrPdm),
  "pdm.lock": (file) => tablesAt(readTable(file), "package").map(fromPoetryOrPdm),
  "Pipfile.lock": (file) => Object.entries(readPipfileLock(file).default ?? {}).map(fromPipfile),
};

function pin(requirement: string, marker: string | undefined, hashes: string[]): Pin {
  // These name the lock's own extras and groups, which mean nothing to an installer that is given a plain list.
  const plain = marker?.replace(/(["'])[\w.-]+\1 in (extras|dependency_groups)|extra == (["'])[\w.-]+\3/g, ALWAYS);
  return { line: plain ? `${requirement} ; ${plain}` : requirement, hashes };
}

const ALWAYS = "python_version >= '3'";

const located = (name: string, place: string) =>
  place.includes("://") ? `${name} @ ${place}` : isAbsolute(place) ? place : `./${place}`;

function fromPylock(entry: Table): Pin {
  const at = (...keys: string[]) => textAt(entry, ...keys);
  const files = ["wheels", "sdist", "archive"].flatMap((key) => tablesAt(entry, key));
  const hashes = files.flatMap((file) => textsAt(file, "hashes", "sha256")).map((hash) => `sha256:${hash}`);
  const subfolder = at("vcs", "subdirectory") ? `#subdirectory=${at("vcs", "subdirectory")}` : "";
  const vcs = at("vcs", "url") && `git+${at("vcs", "url")}@${at("vcs", "commit-id")}${subfolder}`;
  const place = vcs ?? at("directory", "path") ?? at("archive", "url") ?? at("archive", "path");
  return pin(place ? located(at("name")!, place) : `${at("name")}==${at("version")}`, at("marker"), hashes);
}

function fromPoetryOrPdm(entry: Table): Pin {
  const at = (...keys: string[]) => textAt(entry, ...keys);
  const kind = at("source", "type");
  const [repository, commit] =
    kind === "git" ? [at("source", "url"), at("source", "resolved_reference")] : [at("git"), at("revision")];
  const direct = kind === "legacy" ? undefined : (at("source", "url") ?? at("path") ?? at("url"));
  const place = repository ? `git+${repository}@${commit}` : direct;
  const hashes = tablesAt(entry, "files").flatMap((file) => textsAt(file, "hash"));
  const marker = at("markers") ?? at("markers", "main") ?? at("marker");
  return pin(place ? located(at("name")!, place) : `${at("name")}==${at("version")}`, marker, hashes);
}

function readPipfileLock(file: string): Record<string, Table | undefined> {
  try {
    return JSON.parse(readText(file) ?? "") as Record<string, Table>;
  } catch {
    throw new ParityError("cannot read Pipfile.lock: it is not JSON.");
  }
}

function fromPipfile([name, entry]: [string, unknown]): Pin {
  const at = (key: string) => textAt(entry, key);
  const place = at("git") ? `git+${at("git")!.replace(/^git\+/, "")}@${at("ref")}` : (at("path") ?? at("file"));
  return pin(place ? located(name, place) : name + (at("version") ?? ""), at("markers"), textsAt(entry, "hashes"));
}

/**
 * The options that say where a project's lock has its packages from. Our own lock leaves that out, so an install is
 * told. The `builtIn` index is left out too, or it would come before a mirror that the user has set in its place.
 */
export function indexesOf(file: string, base: string, builtIn: string): string[] {
  const lock = basename(file) === "Pipfile.lock" ? readPipfileLock(file) : readTable(file);
  const places = [...tablesAt(lock, "package"), ...tablesAt(lock, "packages")].flatMap((entry) => [
    ...textsAt(entry, "source", "registry"),
    ...textsAt(entry, "index"),
    ...(lookUp(entry, "source", "type") === "legacy" ? textsAt(entry, "source", "url") : []),
    ...tablesAt(entry, "wheels")
      .flatMap((wheel) => (entry.source ? [] : textsAt(wheel, "path")))
      .map((path) => dirname(path)),
  ]);
  const all = [...places, ...tablesAt(lock, "_meta", "sources").flatMap((source) => textsAt(source, "url"))];
  return [...new Set(all)]
    .filter((place) => !place.startsWith(`${builtIn}/`))
    .map((place) =>
      place.includes("://")
        ? `--extra-index-url ${place}`
        : `--find-links ./${relative(base, resolve(dirname(file), place))}`,
    );
}
