import * as arrow from "apache-arrow";
import fc from "fast-check";
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { mkdtempSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, inject, it } from "vitest";
import { keepEvidence } from "../../src/campaign/findings/keep-evidence.js";
import { EXACT_POLICY } from "../../src/compare/observations.js";
import { compareValues } from "../../src/compare/values.js";
import { ParityError } from "../../src/errors.js";
import { readEvidence, writeEvidence } from "../../src/evidence/artifact.js";
import { manifestOf, readSealed } from "../../src/evidence/sealed-folder.js";
import { categoryType } from "../../src/values/arrow/types.js";
import { CellColumn, frameOf, type Frame } from "../../src/values/frame.js";
import { listOf, mapOf, type Value } from "../../src/values/value.js";
import { junk, position, withField } from "../safety/damage.js";
import { runPython } from "../support/python.js";
import { caseResult, findingOf, returned, suiteAt, table } from "../support/results.js";

const temporary = (): string => mkdtempSync(join(inject("scratch"), "evidence-"));
const ROWS = table({ id: [1n, 2n ** 62n], name: ["a", null] });

function save(values: Value[] = [ROWS], root = temporary(), output: Value = ROWS): Promise<string> {
  const finding = findingOf(values, returned(output), returned(null));
  const binding = { kind: "positional" as const, names: values.map((_, index) => `in${index}`) };
  return writeEvidence({ suite: suiteAt(root), lane: null, binding, input: finding.input, finding });
}

/** Changes one file and mends the manifest, as anyone could. */
function doctor(folder: string, name: string, change: (bytes: Uint8Array) => Uint8Array | string): void {
  const files = readSealed(folder, "evidence");
  files.delete("manifest.json");
  files.set(name, Buffer.from(change(files.get(name)!)));
  writeFileSync(join(folder, name), files.get(name)!);
  writeFileSync(join(folder, "manifest.json"), manifestOf("evidence", files));
}

describe("evidence", () => {
  const categories = new CellColumn("c", categoryType(new arrow.Utf8(), ["z", "unused", "a"], true), ["a", "z"]);
  it.each<[string, Value[]]>([
    [
      "floats and nanoseconds",
      [table({ x: [NaN, -0, null], t: [1n, 2n, 3n].map((ns) => ({ kind: "datetime", ns })) })],
    ],
    ["no rows, and no columns", [table({ x: [] }), frameOf([], 3)]],
    ["categories", [frameOf([categories])]],
    ["a column of objects", [table({ mixed: [1n, "one", listOf([1.5])] })]],
    [
      "repeated and odd names",
      [frameOf([...table({ a: [1n] }).columns, ...table({ a: ["x"], "\ufeffb": [1] }).columns])],
    ],
    [
      "a series and an array",
      [
        { ...table({ s: [1] }), form: "series" },
        { ...table({ "": [1, 2] }), form: "array", dims: [1, 2] },
      ],
    ],
    ["events", [listOf([mapOf({ operation: "add", args: listOf(["a", 2n ** 70n]) })])]],
    ["plain arguments", [1n, 1, "1", null, { kind: "bytes", bytes: Buffer.from("\0") }]],
    ["frames in a dict", [mapOf({ a: ROWS, b: listOf([ROWS]) })]],
  ])("gives back %s exactly", async (_, values) => {
    const { input, finding } = readEvidence(await save(values, temporary(), listOf(values)));
    expect(compareValues(listOf(input.values), listOf(values), EXACT_POLICY)).toEqual([]);
    expect(compareValues((finding!.observed.reference as any).value, listOf(values), EXACT_POLICY)).toEqual([]);
    expect((input.values[0] as Frame).columns?.[0]?.type.categories).toEqual(
      (values[0] as Frame).columns?.[0]?.type.categories,
    );
  });

  it("holds inputs that pyarrow reads, and no path of this machine", async () => {
    const root = temporary();
    const folder = await save([ROWS], root);
    const script = `import pyarrow as a, pyarrow.parquet as p\nprint(a.ipc.open_file("input.arrow").read_all().to_pydict(), p.read_table("input.parquet").num_rows)`;
    expect(runPython(script, folder).trim()).toBe("{'id': [1, 4611686018427387904], 'name': ['a', None]} 2");
    for (const name of readdirSync(folder)) expect(readFileSync(join(folder, name), "latin1")).not.toContain(root);
    expect(readdirSync(await save([ROWS, ROWS]))).toEqual(
      expect.arrayContaining(["input-000.arrow", "input-001.arrow"]),
    );
  });

  it("is ignored by git, and hides none of the user's files when artifact_dir is shared", async () => {
    const root = temporary();
    execFileSync("git", ["init", "-q", root]);
    writeFileSync(join(root, "mine.txt"), "");
    await save([ROWS], root);
    const { suite, ...rest } = readEvidence(await save());
    await writeEvidence({ ...rest, suite: { ...suite, root, artifact_dir: "." } });
    expect(execFileSync("git", ["status", "--porcelain", "-uall"], { cwd: root, encoding: "utf8" })).toBe(
      "?? mine.txt\n",
    );
  });

  it("is saved once however often it is found, and replaces a damaged copy", async () => {
    const root = temporary();
    const folder = await save([ROWS], root);
    truncateSync(join(folder, "input.arrow"), 10);
    expect(await save([ROWS], root)).toBe(folder);
    expect(readdirSync(dirname(folder))).toHaveLength(1);
    expect(readEvidence(folder).isOwn).toBe(true);
  });

  it("that cannot be saved makes the case an error, and the finding is kept", async () => {
    const root = temporary();
    writeFileSync(join(root, ".parity"), "a file in the way");
    const result = caseResult({ findings: [findingOf([ROWS], returned(1n), returned(2n))] });
    await keepEvidence({ name: null, pinned: suiteAt(root) } as any, result);
    expect(result).toMatchObject({ status: "error", findings: [{}], errors: [{ message: /could not be saved/ }] });
  });
});

describe("doctored evidence", () => {
  it("is refused, naming each file that changed", async () => {
    const folder = await save();
    writeFileSync(join(folder, "replay.json"), "{}");
    rmSync(join(folder, "input.arrow"));
    expect(() => readEvidence(folder)).toThrow(/altered: input.arrow is missing, replay.json does not match its hash/);
  });

  it.each(["../outside.json", "/outside.json", "a/b.json", "..", "a\\b.json"])("cannot list %s", async (name) => {
    const folder = await save();
    writeFileSync(join(folder, "manifest.json"), manifestOf("evidence", new Map([[name, Buffer.from("")]])));
    expect(() => readEvidence(folder)).toThrow(/not a plain file name/);
  });

  it("cannot reach a file through a link, or through a frame's reference", async () => {
    const [linked, referring] = [await save(), await save()];
    cpSync(join(linked, "input.arrow"), join(linked, "../outside.arrow"));
    rmSync(join(linked, "input.arrow"));
    symlinkSync("../outside.arrow", join(linked, "input.arrow"));
    expect(() => readEvidence(linked)).toThrow(/symbolic link/);
    cpSync(join(referring, "input.arrow"), join(referring, "../outside.arrow"));
    doctor(referring, "replay.json", (bytes) => String(bytes).replace('"input.arrow"', '"../outside.arrow"'));
    expect(() => readEvidence(referring)).toThrow(/does not list/);
  });

  it("is no longer this user's own once its hashes are mended", async () => {
    const folder = await save();
    doctor(folder, "replay.json", (bytes) => String(bytes).replace("new:run", "other:run"));
    expect(readEvidence(folder).isOwn).toBe(false);
  });

  it("is refused at once when it is huge or deeply nested", async () => {
    const [huge, deep] = [await save(), await save()];
    truncateSync(join(huge, "input.arrow"), 2 ** 32);
    expect(() => readEvidence(huge)).toThrow(/limit/);
    doctor(deep, "replay.json", () => "[".repeat(1e5) + "]".repeat(1e5));
    expect(() => readEvidence(deep)).toThrow(/nested too deeply/);
  });

  it("reads, or fails with a message, whatever is done to it", async () => {
    const original = await save([ROWS, mapOf({ a: listOf([1.5]) })]);
    const names = fc.constantFrom("manifest.json", "replay.json", "result.json", "input-000.arrow");
    let refused = 0;
    const holds = (name: string, at: number, value: unknown): void => {
      const folder = join(temporary(), "copy");
      cpSync(original, folder, { recursive: true });
      if (name === "manifest.json")
        writeFileSync(join(folder, name), withField(String(readFileSync(join(folder, name))), at, value));
      else if (name.endsWith(".json")) doctor(folder, name, (bytes) => withField(String(bytes), at, value));
      else doctor(folder, name, (bytes) => Uint8Array.from(bytes).with(at % bytes.length, at >> 12));
      try {
        readEvidence(folder);
      } catch (error) {
        expect(error).toBeInstanceOf(ParityError);
        refused++;
      }
    };
    fc.assert(fc.property(names, position, junk, holds), { seed: 1, numRuns: 160 });
    expect(refused).toBeGreaterThan(40);
  });
});
