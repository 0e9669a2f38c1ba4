import { generationSchema, type CaseSpec } from "../../../config/case.js";
import type { DomainSpec, FrameSchema } from "../../../config/columns.js";
import type { Operator } from "../makers/edit.js";
import type { Mutant } from "../mutants.js";

/** A change to a case that lets in more inputs. */
export interface Widening {
  /** Continues "Try ...". */
  words: string;
  /** Where in the case, and the new value. Without one, the key is removed. */
  path: (string | number)[];
  value?: unknown;
  /** How strongly the code points to it. */
  rank: number;
}

/** Below this rank an idea is worth trying, but not worth telling of unless it works. */
export const LIKELY = 3;

type Path = Widening["path"];

/** A condition is seldom further above the line that it guards. */
const LINES_ABOVE = 4;
const USUAL_EXAMPLES = generationSchema.parse({}).max_examples;

/** The other side of a comparison: a text, or a list of them. */
const COMPARED = /(?:[=!]=|<>| = |\b(?:is_?)?in\b|\.(?:eq|ne))[\s([{]*(?:(["'])[^"'\n]*\1[\s,]*)+/gi;

const escaped = (name: string): string => name.replace(/\W/g, "\\$&");
const mentions = (text: string, name: string): boolean => new RegExp(`(?<!\\w)${escaped(name)}(?!\\w)`).test(text);

/** The mutant's line, those above it, and the lines that use or define the constants of these. */
function surroundings({ source, line, before }: Mutant): string {
  const lines = source.text.split("\n");
  const near = [...lines.slice(Math.max(line - 1 - LINES_ABOVE, 0), line - 1), before].join("\n");
  const oneLiners = source.units.filter(({ start, end }) => !source.text.slice(start, end).includes("\n"));
  const constants = oneLiners.flatMap(({ defines }) => defines).filter((name) => mentions(near, name));
  return [near, ...lines.filter((text) => constants.some((name) => mentions(text, name)))].join("\n");
}

const numbersIn = (text: string): number[] =>
  [...text.matchAll(/(?<![\w.])-?\d[\d_]*(\.\d+)?(e[+-]?\d+)?/gi)].map(([literal]) =>
    Number(literal.replaceAll("_", "")),
  );

const isOneOf = ({ operator }: Mutant, ...operators: Operator[]): number => Number(operators.includes(operator));

function ofDomain(
  domain: DomainSpec & { unique?: boolean },
  name: string,
  path: Path,
  mutant: Mutant,
  near: string,
): Widening[] {
  const relevance = mentions(mutant.before, name) ? 2 : Number(mentions(near, name));
  const set = (key: string, value: unknown, rank: number): Widening => ({
    words: value === undefined ? `${name} without ${key}` : `${key} = ${JSON.stringify(value)} on ${name}`,
    path: [...path, key],
    value,
    rank: rank + relevance,
  });
  const found: Widening[] = [];
  for (const [key, sign] of [["maximum", 1] as const, ["minimum", -1] as const]) {
    const bound = domain[key];
    if (typeof bound === "string") found.push(set(key, undefined, 0));
    if (typeof bound !== "number") continue;
    const beyond = numbersIn(near).filter((number) => sign * number >= sign * bound);
    const furthest = sign * Math.max(...[bound, ...beyond].map((number) => sign * number));
    // Below a minimum of zero or one lie values that most code never has to take.
    const hint = beyond.some((number) => number !== bound) && Math.abs(furthest) > 1 ? 3 : beyond.length > 0 ? 1 : 0;
    found.push(set(key, furthest + sign * Math.max(Math.abs(furthest), 1), hint + isOneOf(mutant, "arithmetic")));
  }
  if (!domain.nullable)
    found.push(
      set(
        "nullable",
        true,
        /null|na\b|nan|None|coalesce|\?\?/i.test(mutant.before) ? 4 : Number(/null|None/i.test(near)),
      ),
    );
  if (domain.unique)
    found.push(set("unique", false, 4 * isOneOf(mutant, "keep") + 2 * isOneOf(mutant, "aggregate", "sort", "join")));
  const { categories } = domain;
  if (categories?.every((category) => typeof category === "string")) {
    const compared =
      near
        .split("\n")
        .filter((line) => mentions(line, name))
        .join("\n")
        .match(COMPARED) ?? [];
    const quoted = [...compared.join().matchAll(/(["'])(.*?)\1/g)].map(([, , text = ""]) => text);
    const unseen = [...new Set(quoted)].filter((text) => text !== name && !categories.includes(text));
    if (unseen.length > 0) found.push(set("categories", [...categories, ...unseen], 3));
  }
  for (const key of ["categories", "regex", "max_length", "min_length"] as const) {
    if (domain[key] !== undefined)
      found.push(set(key, undefined, 3 * isOneOf(mutant, "text") + isOneOf(mutant, "filter")));
  }
  return found;
}

function ofSchema(schema: FrameSchema, input: string, path: Path, mutant: Mutant, near: string): Widening[] {
  const of = input && ` of ${input}`;
  const set = (key: string, value: unknown, rank: number): Widening => ({
    words: `${key} = ${JSON.stringify(value)} in the schema${of}`,
    path: [...path, key],
    value,
    rank,
  });
  const usesLength = Number(/\b(len|length|height|count|empty|is_empty|head|limit)\b/i.test(near));
  return [
    ...schema.columns.flatMap((column, at) =>
      ofDomain(column, column.name, [...path, "columns", at], mutant, near).map((each) => ({
        ...each,
        words: each.words + of,
      })),
    ),
    ...(schema.max_rows < 30
      ? [set("max_rows", 30, 3 * Math.max(usesLength, isOneOf(mutant, "keep", "sort", "aggregate")))]
      : []),
    ...(schema.min_rows > 0 ? [set("min_rows", 0, 3 * usesLength)] : []),
    ...(schema.unique_together.length > 0 ? [set("unique_together", [], 5 * isOneOf(mutant, "keep"))] : []),
    ...(schema.constraints.length > 0 ? [set("constraints", [], 1 + 4 * isOneOf(mutant, "sort"))] : []),
  ];
}

/** What might let in an input that tells this mutant from the candidate, the likeliest first. */
export function wideningsFor(spec: CaseSpec, mutant: Mutant): Widening[] {
  const near = surroundings(mutant);
  const { schema, input_bundle: bundle, generation, dataset, system } = spec;
  const ofArguments = (list: NonNullable<CaseSpec["arguments"]>, path: Path, of = "") =>
    list.flatMap((domain, at) =>
      ofDomain(domain, domain.name ?? `argument ${at + 1}${of}`, [...path, at], mutant, near),
    );
  const found: Widening[] = [
    ...(schema && !dataset ? ofSchema(schema, "", ["schema"], mutant, near) : []),
    ...Object.entries(bundle?.inputs ?? {}).flatMap(([name, input]) =>
      input.schema ? ofSchema(input.schema, name, ["input_bundle", "inputs", name, "schema"], mutant, near) : [],
    ),
    ...ofArguments(spec.arguments ?? [], ["arguments"]),
    ...(system?.operations ?? []).flatMap(({ name, args = [] }, at) =>
      ofArguments(args, ["system", "operations", at, "args"], ` of ${name}`),
    ),
  ];
  const add = (path: string[], value: unknown, rank: number) =>
    found.push({ words: `${path.join(".")} = ${JSON.stringify(value)}`, path, value, rank });
  if (bundle?.relationships.length) add(["input_bundle", "relationships"], [], 6 * isOneOf(mutant, "join"));
  if (generation.search && !dataset && generation.max_examples < USUAL_EXAMPLES)
    add(["generation", "max_examples"], USUAL_EXAMPLES, 0.5 + 2 * isOneOf(mutant, "boundary", "constant"));
  if (!generation.search && !dataset) add(["generation", "search"], true, 9);
  if (!generation.adversarial_examples && !dataset) add(["generation", "adversarial_examples"], true, 8);
  if (dataset && !dataset.profiles.includes("edge")) add(["dataset", "profiles"], ["basic", "edge"], 9);
  return found.filter(({ rank }) => rank > 0).sort((left, right) => right.rank - left.rank);
}

export function widened(spec: CaseSpec, { path, value }: Widening): CaseSpec {
  const copy = structuredClone(spec);
  const owner = path.slice(0, -1).reduce<object>((table, key) => Reflect.get(table, key) as object, copy);
  if (value === undefined) Reflect.deleteProperty(owner, path.at(-1)!);
  else Reflect.set(owner, path.at(-1)!, value);
  return copy;
}
