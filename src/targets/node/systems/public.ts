import { EventEmitter } from "node:events";
import { types } from "node:util";
import { classNameOf, shownClassOf } from "../calling/class-names.js";
import { isPlainObject, refusal } from "../calling/from-js.js";
import type { Callable } from "../calling/function-subject.js";
import type { Signatures } from "../types/signatures.js";

type Fields = [name: string, value: unknown][];

const isBuiltIn = (prototype: object): boolean =>
  Object.getPrototypeOf(prototype) === null ||
  prototype === EventEmitter.prototype ||
  /\[native code]\s*}$/.test(String(prototype.constructor));

/** What an object shows to those who use it. A name is private if it starts with `_`, or if TypeScript says so. */
export class Surface {
  private readonly classes = new WeakMap<object, { hidden: Set<string>; members: Map<string, PropertyDescriptor> }>();

  constructor(private readonly signatures: Signatures) {}

  /** Public fields and getters, and what it holds if it is a collection. */
  state(owner: object): Fields {
    const fields: Fields = [];
    for (const [name, descriptor] of this.members(owner)) {
      if (typeof descriptor.value === "function" || (!descriptor.get && !("value" in descriptor))) continue;
      try {
        const value: unknown = descriptor.get ? Reflect.get(owner, name) : descriptor.value;
        if (typeof value !== "function") fields.push([name, value]);
      } catch (error) {
        fields.push([name, { raised: classNameOf(Object(error) as object) }]);
      }
    }
    if (types.isMap(owner)) fields.push(["items()", new Map(owner)]);
    if (types.isSet(owner)) fields.push(["items()", new Set(owner)]);
    return fields;
  }

  /** The fields of an object inside a value. One with nothing to see is refused, unless it is a mere tool. */
  fieldsOf(object: object, isTool: (object: object) => boolean): Fields {
    if (isPlainObject(object)) return Object.entries(object).filter(([, value]) => typeof value !== "function");
    if (isTool(object) || /^(Timeout|Immediate|EventEmitter|AbortController)$/.test(classNameOf(object))) return [];
    const fields = this.state(object);
    if (fields.length === 0) throw refusal(`a ${shownClassOf(object)} whose state is hidden`);
    return fields;
  }

  methods(owner: object): [name: string, method: Callable][] {
    return [...this.members(owner)].flatMap(([name, { value }]) =>
      typeof value === "function" ? [[name, value as Callable] satisfies [string, Callable]] : [],
    );
  }

  /** Each public name, with its method's outline. No getter is run. */
  interface(owner: object): [name: string, outline: string][] {
    return [...this.members(owner)].map(([name, { value }]) => [
      name === "applyFault" ? "apply_fault" : name,
      typeof value === "function" ? this.signatures.outline(value as object) : "attribute",
    ]);
  }

  private members(owner: object): Map<string, PropertyDescriptor> {
    const { hidden, members } = this.inherited(Object.getPrototypeOf(owner) as object | null);
    const all = new Map(members);
    for (const name of Object.keys(owner)) {
      if (!name.startsWith("_") && !hidden.has(name)) all.set(name, Object.getOwnPropertyDescriptor(owner, name)!);
    }
    return all;
  }

  private inherited(prototype: object | null): { hidden: Set<string>; members: Map<string, PropertyDescriptor> } {
    if (!prototype || (Object.hasOwn(prototype, "constructor") && isBuiltIn(prototype))) {
      return { hidden: new Set(), members: new Map() };
    }
    if (!this.classes.has(prototype)) {
      const base = this.inherited(Object.getPrototypeOf(prototype) as object | null);
      const hidden = new Set([...base.hidden, "constructor", ...this.signatures.privateNames(prototype.constructor)]);
      const all = [...base.members, ...Object.entries(Object.getOwnPropertyDescriptors(prototype))];
      const members = new Map(all.filter(([name]) => !name.startsWith("_") && !hidden.has(name)));
      this.classes.set(prototype, { hidden, members });
    }
    return this.classes.get(prototype)!;
  }
}
