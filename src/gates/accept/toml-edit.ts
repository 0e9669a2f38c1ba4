import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { parse, stringify } from "smol-toml";
import { getStaticTOMLValue, parseTOML, type AST } from "toml-eslint-parser";
import type { Table } from "../../config/toml.js";
import { ParityError } from "../../errors.js";
import { writeWhole } from "../../evidence/files.js";

type Path = (string | number)[];

const startsWith = (path: Path, prefix: Path): boolean => prefix.every((key, index) => path[index] === key);
const meaningOf = (text: string): Table => parse(text, { integersAsBigInt: "asNeeded" });
const pairsOf = (table: Table): string[] => stringify(table).trim().split("\n");
const keyValueIn = (table: AST.TOMLTable, key: string): AST.TOMLKeyValue | undefined =>
  table.body.find((pair) => isDeepStrictEqual(getStaticTOMLValue(pair.key), [key]));

/** Changes a TOML file in place, keeping its comments, its layout and its line ends. */
export class TomlEditor {
  private readonly bom: string;
  private readonly newline: string;
  private text: string;
  /** What the text must mean once the edits are made. */
  private readonly expected: Table;

  constructor(private readonly path: string) {
    const saved = readFileSync(path, "utf8");
    this.bom = saved.startsWith("\ufeff") ? "\ufeff" : "";
    this.text = saved.slice(this.bom.length);
    this.newline = saved.includes("\r\n") ? "\r\n" : "\n";
    this.expected = meaningOf(this.text);
  }

  /** Adds a table of scalars to the array `key` of the table at `owner`. */
  append(owner: Path, key: string, entry: Table): void {
    const table = this.dataAt(owner);
    table[key] = [...((table[key] ?? []) as Table[]), entry];
    const inline = keyValueIn(this.tableAt(owner), key)?.value;
    if (inline?.type === "TOMLArray") {
      const last = inline.elements.at(-1);
      return this.insert(last?.range[1] ?? inline.range[0] + 1, `${last ? ", " : ""}{ ${pairsOf(entry).join(", ")} }`);
    }
    const header = `[[${[...owner.filter((step) => typeof step === "string"), key].join(".")}]]`;
    const last = this.tables().findLast(({ resolvedKey }) => startsWith(resolvedKey, owner))!;
    this.insertLinesAfter(last, ["", header, ...pairsOf(entry)]);
  }

  set(owner: Path, key: string, value: string): void {
    this.dataAt(owner)[key] = value;
    const table = this.tableAt(owner);
    const [line] = pairsOf({ [key]: value }) as [string];
    const existing = keyValueIn(table, key);
    if (existing) this.insert(existing.range[0], line, existing.range[1]);
    else this.insertLinesAfter(table, [line]);
  }

  save(): void {
    if (!isDeepStrictEqual(structuredClone(meaningOf(this.text)), structuredClone(this.expected))) {
      throw new ParityError(`${this.path} is laid out in a way that Parity cannot edit safely. It was not changed.`);
    }
    writeWhole(this.path, this.bom + this.text);
  }

  private tables(): AST.TOMLTable[] {
    return parseTOML(this.text, { tomlVersion: "1.1" }).body[0].body.filter((node) => node.type === "TOMLTable");
  }

  private tableAt(path: Path): AST.TOMLTable {
    const table = this.tables().find(({ resolvedKey }) => isDeepStrictEqual(resolvedKey, path));
    if (table) return table;
    throw new ParityError(
      `${this.path} writes ${path[0]} inline. Write each as a [[${path[0]}]] table, and try again.`,
    );
  }

  private dataAt(path: Path): Table {
    return path.reduce<Table>((table, key) => table[key] as Table, this.expected);
  }

  /** After the end of the table's last line, so that a comment on that line stays with it. */
  private insertLinesAfter({ range: [, end] }: AST.TOMLTable, lines: string[]): void {
    this.insert(end + this.text.slice(end).search(/\r?\n|$/), lines.map((line) => this.newline + line).join(""));
  }

  private insert(start: number, text: string, end = start): void {
    this.text = this.text.slice(0, start) + text + this.text.slice(end);
  }
}
