import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { compareObservations } from "../../src/compare/observations.js";
import { loadSuite } from "../../src/config/suite.js";
import { ParityError } from "../../src/errors.js";
import { decoding } from "../../src/evidence/frame-files.js";
import { manifestOf, readSealed } from "../../src/evidence/sealed-folder.js";
import { partName, readBaseline, type Part } from "../../src/gates/baselines/store.js";
import { readContract, writeContract } from "../../src/gates/contracts/store.js";
import { renderJunit } from "../../src/report/junit.js";
import { renderMarkdown } from "../../src/report/markdown.js";
import { readReport } from "../../src/report/read.js";
import { redact } from "../../src/report/redact.js";
import { renderTerminal } from "../../src/report/terminal.js";
import { decodeAnswer } from "../../src/targets/worker/calls.js";
import { FramePacker, unpackFrames } from "../../src/targets/worker/frames.js";
import { encodeMessage, messageReader, type Message } from "../../src/targets/worker/messages.js";
import { callsReply } from "../../src/targets/worker/replies.js";
import { toJson } from "../../src/values/json.js";
import { listOf, mapOf } from "../../src/values/value.js";
import { Project } from "../support/cli.js";
import { CONFIG } from "../support/pricing.js";
import { caseResult, findingOf, returned, SPEC, suiteAt, suiteResult, table } from "../support/results.js";
import { junk, position, withField } from "./damage.js";

const RUNS = 200;
const ROWS = table({ id: [1n, 2n], name: ["a", null], mixed: [1n, "one"] });
const VALUE = mapOf({ rows: ROWS, more: listOf([1.5, 2n ** 70n, { kind: "datetime", ns: 1n }]) });
const project = new Project();

/** Damages `sound` in many ways. `read` must return or throw a `ParityError`, and must do each at least once. */
function fuzz(sound: string, read: (text: string) => unknown, damage = withField): void {
  read(sound);
  const outcomes = new Set<string>();
  const holds = (at: number, value: unknown): void => {
    try {
      read(damage(sound, at, value));
      outcomes.add("read");
    } catch (error) {
      if (!(error instanceof ParityError)) throw error;
      outcomes.add("refused");
    }
  };
  fc.assert(fc.property(position, junk, holds), { seed: 6, numRuns: RUNS });
  expect([...outcomes].sort()).toEqual(["read", "refused"]);
}

describe("a worker's message", () => {
  const packer = new FramePacker();
  const message = packer.message({ observations: [{ value: toJson(VALUE, packer.add), reached: [0] }] });
  const bytes = Buffer.concat(encodeMessage(message));

  it("arrives whole however the pipe cuts it", () => {
    const holds = (cuts: number[]): void => {
      const [delivered, twice] = [[] as Message[], Buffer.concat([bytes, bytes])];
      const read = messageReader((each) => delivered.push(each));
      const ends = [...cuts.map((cut) => cut % twice.length).sort((a, b) => a - b), twice.length];
      ends.forEach((end, index) => read(twice.subarray(ends[index - 1] ?? 0, end)));
      expect(Buffer.concat(delivered.flatMap(encodeMessage)).equals(twice)).toBe(true);
    };
    fc.assert(fc.property(fc.array(position), holds), { seed: 6 });
  });

  it("is framed or refused when a byte is damaged", () => {
    const read = (text: string) => messageReader(() => undefined)(Buffer.from(text, "latin1"));
    const flipped = (text: string, at: number) => Buffer.from(text, "latin1").with(at % 400, at >> 12);
    fuzz(bytes.toString("latin1"), read, (text, at) => Buffer.from(flipped(text, at)).toString("latin1"));
  });

  it("is refused, or can be compared, when a field is damaged", () => {
    fuzz(JSON.stringify(message.body), (text) => {
      const body = JSON.parse(text);
      const observations = decoding("a reply", () =>
        callsReply.parse(body).observations.map((answer) => decodeAnswer(answer, unpackFrames({ ...message, body }))),
      );
      for (const candidate of observations)
        compareObservations({ reference: returned(VALUE), candidate }, SPEC.comparison, ["input"]);
    });
  });
});

describe("a damaged file is read or refused", () => {
  const finding = findingOf([ROWS], returned(VALUE), returned(ROWS));
  const report = redact(suiteResult(caseResult({ findings: [finding], errors: [{ message: "It hung." }] })));

  it("a report, which every format can then render", () => {
    fuzz(JSON.stringify(report), (text) => {
      const read = readReport(project.write({ "report.json": text }).path("report.json"));
      for (const render of [renderTerminal, renderMarkdown, renderJunit]) render(read);
    });
  });

  it("a baseline, which then excuses nothing", () => {
    const [owner, shard] = [
      { config: "parity.toml", lane: null },
      { index: 1, count: 1 },
    ];
    const { finding_signature: signature, symptom, mismatches } = report.cases[0]!.failures[0]!;
    const witness = { kind: "search", seed: "1", examples: 10 } as const;
    const entry = { case: "job", signature, symptom, mismatch: mismatches[0]!, reference: "0", witness };
    const part: Part = { version: 1, ...owner, shard, setups: {}, entries: [entry], seen: {}, dropped: [] };
    fuzz(JSON.stringify(part), (text) => {
      project.write({ [`baseline/${partName(null, shard)}`]: text });
      const { entries, notes } = readBaseline(project.path("baseline"), owner);
      if (!notes.some((note) => note.includes("was not used"))) return;
      expect(entries).toEqual([]);
      throw new ParityError(notes[0]!);
    });
  });

  it("a contract, even with its hashes mended", () => {
    const runtime = { name: "node", version: "20", platform: "linux", distributions: [], packages: {} };
    const examples = [{ input: finding.input, expected: returned(VALUE) }];
    const kept = { name: "job", lane: null, binding: caseResult().binding, runtime, names: [], examples };
    writeContract(project.path("contract"), { suite: suiteAt(project.root), cases: [kept] });
    const files = readSealed(project.path("contract"), "contract");
    files.delete("manifest.json");
    fuzz(project.read("contract/contract.json"), (text) => {
      const manifest = manifestOf("contract", files.set("contract.json", Buffer.from(text)));
      readContract(
        project.write({ "contract/contract.json": text, "contract/manifest.json": manifest }).path("contract"),
      );
    });
  });

  it("a config", () => {
    const spliced = (text: string, at: number, value: unknown) =>
      text.slice(0, at % text.length) + JSON.stringify(value).slice(0, at % 3) + text.slice((at % text.length) + 1);
    fuzz(CONFIG, (text) => loadSuite(project.write({ "parity.toml": text }).path("parity.toml")), spliced);
  });
});
