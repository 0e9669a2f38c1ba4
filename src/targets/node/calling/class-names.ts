// Which class names a report may show. One that no source spells was computed, and may have come out of the data.
import { readFileSync, statSync } from "node:fs";
import { COMPUTED_CLASS } from "../../../values/observation.js";

const sources = new Set<string>();
const verdicts = new Map<string, boolean>();

/** Told of the project's files, and of the names that its packages export, as they load. */
export const noteSource = (text: string): void => void sources.add(text);

const classOf = (object: object): unknown => (Object.getPrototypeOf(object) as object | null)?.constructor;

export const classNameOf = (object: object): string =>
  String((classOf(object) as { name?: string } | undefined)?.name || "Object");

const textOf = (file: string): string =>
  statSync(file, { throwIfNoEntry: false })?.isFile() ? readFileSync(file, "utf8") : "";

/** `files` may spell the name too: a bundled library writes `var Oops = class {}`, whose own text does not. */
export function isComputed(name: string, object: object, files: readonly string[] = []): boolean {
  if (!verdicts.has(name)) {
    const spells = (text: string) => text.includes(name) && text.split(/[^\p{ID_Continue}$]+/u).includes(name);
    const own = classOf(object);
    const texts = [typeof own === "function" ? Function.prototype.toString.call(own) : "", ...sources];
    verdicts.set(name, !(name in globalThis || texts.some(spells) || files.some((file) => spells(textOf(file)))));
  }
  return verdicts.get(name)!;
}

export const shownClassOf = (object: object): string =>
  isComputed(classNameOf(object), object) ? COMPUTED_CLASS : classNameOf(object);
