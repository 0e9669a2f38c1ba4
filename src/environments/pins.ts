import { canonicalName } from "../targets/runtime.js";

/** One line of a lock or a requirements file. */
export interface Pin {
  /** The requirement with its marker. */
  line: string;
  hashes: string[];
}

const ARCHIVE = /\.(whl|zip|tar\.gz)$/;

/** The lines of a requirements file, joined where they were continued, without comments. */
export const logicalLines = (text: string): string[] =>
  text
    .replace(/(^|\s)#.*$/gm, "")
    .replaceAll("\\\n", " ")
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);

export function parsePin(text: string): Pin {
  const [line = "", ...hashes] = text.split(/\s+--hash[=\s]\s*/).map((part) => part.trim());
  return { line, hashes };
}

/** The requirements of a lock, without its options, such as `--index-url`. */
export const parsePins = (text: string): Pin[] =>
  logicalLines(text)
    .filter((line) => !/^-(?!e\s)/.test(line))
    .map(parsePin);

export const formatPins = (pins: readonly Pin[]): string =>
  pins.map(({ line, hashes }) => `${[line, ...hashes.map((hash) => `--hash=${hash}`)].join(" \\\n    ")}\n`).join("");

export const markerOf = (line: string): string => /;.*$/.exec(line)?.[0] ?? "";

/** The path, when the requirement is a file or a folder on this machine. */
export function localPathOf(line: string): string | undefined {
  const place = line.replace(/^(-e|--editable)[\s=]\s*|^[\w.-]+(\[[^\]]*\])?\s*@\s*/, "").replace(/\s*;.*$/, "");
  const path = place.replace(/\[[^\]]*\]$/, "");
  if (path.startsWith("file:")) return decodeURIComponent(path.replace(/^file:(\/\/)?/, ""));
  return !/:\/\/|\$\{/.test(path) && (/^\.|\//.test(path) || ARCHIVE.test(path)) ? path : undefined;
}

export const isLocalProject = (line: string): boolean => !ARCHIVE.test(localPathOf(line) ?? ".whl");

export function nameOf(line: string): string {
  const path = localPathOf(line);
  const name =
    path === undefined
      ? /^[\w.-]*/.exec(line)![0]
      : path
          .split("/")
          .at(-1)!
          .replace(/-\d.*$/, "");
  return canonicalName(name);
}

/** The version, when the requirement allows only one. */
export const versionOf = (line: string): string | undefined => /^[^;@<>=]*===?\s*([\w.!+-]+)\s*(;|$)/.exec(line)?.[1];

/** A resolver reports the index's hashes. Where the user's own lock has hashes, those are the ones to check. */
export function keepHashes(resolved: readonly Pin[], own: readonly Pin[]): Pin[] {
  const identity = ({ line }: Pin) => `${nameOf(line)} ${versionOf(line)}`;
  const known = new Map(own.filter((pin) => pin.hashes.length > 0).map((pin) => [identity(pin), pin.hashes]));
  return resolved.map((pin) => ({ ...pin, hashes: known.get(identity(pin)) ?? pin.hashes }));
}
