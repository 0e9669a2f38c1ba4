import fc from "fast-check";

const pathsIn = (node: any): string[][] =>
  typeof node === "object" && node
    ? Object.keys(node).flatMap((key) => [[key], ...pathsIn(node[key]).map((rest) => [key, ...rest])])
    : [];

/** JSON text with the field at some position replaced. */
export function withField(text: string, at: number, junk: unknown): string {
  const data = JSON.parse(text);
  const paths = pathsIn(data);
  const path = paths[at % paths.length]!;
  path.slice(0, -1).reduce((node, key) => node[key], data)[path.at(-1)!] = junk;
  return JSON.stringify(data);
}

export const position = fc.noBias(fc.nat());

export const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(-1, 2 ** 31, 2 ** 53, 1e308, "../outside", "__proto__", { $: "frame" }, { $: "int", v: "1e9" }),
);
