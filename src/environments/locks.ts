import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { ParityError } from "../errors.js";
import { writeWhole } from "../evidence/files.js";
import { cacheFolder, digestOf } from "./cache.js";
import { readText } from "./files.js";
import { formatPins, parsePins, type Pin } from "./pins.js";

const HEADER = /^# parity-lock (\d+)\n(?:#.*\n)*?# inputs: (\w+)\n# python: 3\.(\d+) or later\n/;

export interface Lock {
  inputs: string;
  /** The oldest minor version of Python 3 that it was resolved for. It holds for every platform. */
  pythonMinor: number;
  pins: Pin[];
}

const formatLock = ({ inputs, pythonMinor, pins }: Lock): string =>
  [
    "# parity-lock 1",
    "# Written by Parity. Commit it; --refresh-locks resolves it again.",
    `# inputs: ${inputs}`,
    `# python: 3.${pythonMinor} or later`,
    formatPins(pins),
  ].join("\n");

function readLock(file: string): Lock | undefined {
  const text = readText(file);
  const [, version, inputs, minor] = HEADER.exec(text ?? "") ?? [];
  if (text === undefined || version !== "1") return undefined;
  return { inputs: inputs!, pythonMinor: Number(minor), pins: parsePins(text) };
}

/** Where the lock of one side of one lane is looked for and kept. */
export interface LockPlace {
  /** Its file in the project, to be committed. */
  file: string;
  /** Set when the project's folder must be left as it is: what tells this lock from others in the cache. */
  privateKey?: unknown;
}

const fileFor = ({ file, privateKey }: LockPlace, inputs: string): string =>
  privateKey === undefined ? file : cacheFolder("locks", `${digestOf([dirname(file), privateKey, inputs])}.txt`);

/** The side's own lock, else that of any other side or lane with the same inputs, so that equal sides stay equal. */
export function findLock(
  place: LockPlace,
  inputs: string,
  pythonMinor: number,
  fits: (lock: Lock) => boolean,
): Lock | undefined {
  const folder = dirname(place.file);
  const siblings = (existsSync(folder) ? readdirSync(folder).sort() : []).map((name) => join(folder, name));
  for (const file of [place.file, ...siblings, fileFor(place, inputs)]) {
    const lock = readLock(file);
    if (lock?.inputs === inputs && lock.pythonMinor <= pythonMinor && fits(lock)) return lock;
  }
  return undefined;
}

export function keepLock(place: LockPlace, lock: Lock): void {
  const [file, text] = [fileFor(place, lock.inputs), formatLock(lock)];
  const old = readText(file);
  if (old === text) return;
  if (old !== undefined && !old.includes("# parity-lock 1\n"))
    throw new ParityError(`${basename(file)} is not a lock that this Parity wrote. Move it, or set lock_dir.`);
  writeWhole(file, text);
}
