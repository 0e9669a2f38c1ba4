import { existsSync } from "node:fs";
import { basename, dirname, relative, resolve } from "node:path";
import { ParityError } from "../errors.js";
import { readText } from "./files.js";
import { localPathOf, logicalLines, parsePin, type Pin } from "./pins.js";

/** What requirement lists and files ask for, flattened. Every path in it is relative to one folder. */
export interface Demands {
  requirements: Pin[];
  constraints: string[];
  /** Lines such as `--index-url`. They may hold credentials, so they go to uv's standard input and nowhere else. */
  options: string[];
}

export const NO_DEMANDS: Demands = { requirements: [], constraints: [], options: [] };

export const joinDemands = (all: readonly Demands[]): Demands => ({
  requirements: all.flatMap(({ requirements }) => requirements),
  constraints: all.flatMap(({ constraints }) => constraints),
  options: all.flatMap(({ options }) => options),
});

/** Writes a requirement's local path relative to `base`, so that it says the same on every machine. */
export function rebased(line: string, from: string, base: string): string {
  const path = localPathOf(line);
  if (path === undefined) return line;
  // pip reads such a path from the working folder, so people write it from there as often as from the file.
  const place = [resolve(from, path), resolve(base, path)].find((candidate) => existsSync(candidate));
  const way = relative(base, place ?? resolve(from, path));
  const rest = /(\[[^\]]*\])?\s*(;.*)?$/.exec(line)![0];
  return `${way.startsWith("../") ? "" : "./"}${way}${rest}`;
}

/** `lines` are those of a requirements file in the folder `from`. */
export function demandsOf(lines: readonly string[], from: string, base: string, open: string[] = []): Demands {
  return joinDemands(
    lines.map((line): Demands => {
      const [, flag, value = ""] = /^(-[a-z]|--[a-z-]+)[\s=]*(.*)$/.exec(line) ?? [];
      if (flag === "-r" || flag === "--requirement") return readDemands(resolve(from, value), base, open);
      if (flag === "-c" || flag === "--constraint") {
        const { requirements, constraints, options } = readDemands(resolve(from, value), base, open);
        return { requirements: [], constraints: [...constraints, ...requirements.map((pin) => pin.line)], options };
      }
      if ((flag === "-f" || flag === "--find-links") && !/:\/\/|\$\{/.test(value))
        return {
          ...NO_DEMANDS,
          options: [`--find-links ${rebased(`./${relative(from, resolve(from, value))}`, from, base)}`],
        };
      if (flag && flag !== "-e" && flag !== "--editable") return { ...NO_DEMANDS, options: [line] };
      const pin = parsePin(flag ? value : line);
      return { ...NO_DEMANDS, requirements: [{ ...pin, line: rebased(pin.line, from, base) }] };
    }),
  );
}

export function readDemands(file: string, base: string, open: string[] = []): Demands {
  if (open.includes(file)) throw new ParityError(`${basename(file)} includes itself.`);
  const text = readText(file);
  if (text === undefined) throw new ParityError(`there is no requirements file ${relative(base, file)}.`);
  return demandsOf(logicalLines(text), dirname(file), base, [...open, file]);
}
