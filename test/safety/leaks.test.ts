import { beforeAll, describe, expect, it } from "vitest";
import { Project } from "../support/cli.js";

// Each case sends a fixture's values out by another way. None of them may be in any output of a CI run.
const [WORD, NUMBER] = ["hunter2xyz", "987654321"];
const SECRET = new RegExp(`${WORD}|987,?654,?32`, "i");

const PYTHON = `
import os, sys, warnings, importlib, random, collections, dataclasses, enum, json
import pyarrow as pa

def word(t): return t["who"][0].as_py()
def number(t): return t["amount"][0].as_py()
def same(t): return t
def raises(t): raise KeyError(word(t))
def raises_other_text(t): raise KeyError(str(number(t)))
def pivot(t): return pa.table({word(t): [1]})
def pivot_other(t): return pa.table({word(t): [2], "total_" + word(t): [1]})
def keyed(t): return {word(t): {number(t): 1}}
def keyed_other(t): return {word(t): {number(t): 2}, (word(t), 1): 3}
def struct(t): return pa.table({"s": [{word(t): 1}]})
def struct_other(t): return pa.table({"s": [{word(t): "1"}]})
def record(t): return collections.namedtuple("Row", [word(t)])(1)
def record_other(t): return collections.namedtuple("Row", [word(t)])(2)
def twice(t): return pa.concat_tables([t, t])
def larger(t): return t.set_column(1, "amount", pa.array([2 * number(t)] * len(t)))
def prints(t):
    print(word(t)); print(word(t), file=sys.stderr); warnings.warn(word(t)); os.system("echo " + word(t))
    return t
def aborts(t):
    print(word(t), file=sys.stderr, flush=True); os.abort()
def exits(t): sys.exit(word(t))
def imports(t): importlib.import_module(word(t))
def imports_written(t): import not_installed
def imports_name(t): exec("from os import " + word(t))
def evaluates(t): return eval(word(t) + " +")
def unstable(t): return {word(t): random.random()}
class Shy:
    __slots__ = ()
    def __repr__(self): raise ValueError(Shy.text)
def unreadable(t):
    Shy.text = word(t)
    return {word(t): Shy()}
def made(name): return type(name, (Exception,), {})()
def raises_made(t): raise made(word(t))
def raises_other_made(t): raise made(word(t) + "Error")
def refuses(value): raise made(word(value))
def record_made(t): return dataclasses.make_dataclass(word(t), ["a"])(1)
def record_written(t): return dataclasses.make_dataclass("Written", ["a"])(1)
def object_made(t): return type(word(t), (), {})()
def enum_made(t): return {"a": enum.Enum(word(t), word(t))(1), enum.Enum(word(t), "a")(1): 1}
def enum_written(t): return {"a": enum.Enum("Written", "a")(1)}
def raises_written(t):
    class Refused(Exception): pass
    raise Refused
def raises_arrows(t): return t["who"].cast(pa.int8())
class Door:
    def knock(self, who): pass
class MadeDoor:
    def knock(self, who): raise made(who)
`;

const JAVASCRIPT = `
export const same = (rows) => [...rows];
export const throwsText = (rows) => { throw rows[0].who; };
export const throwsNamed = (rows) => { throw Object.assign(new Error("x"), { name: rows[0].who }); };
export const throwsOtherNamed = (rows) => { throw Object.assign(new Error("x"), { name: rows[0].who + "Error" }); };
export const throwsWritten = () => { throw Object.assign(new Error("x"), { name: "Refused" }); };
export const throwsBuiltIn = (rows) => rows.at(5).who;
const made = (name, base = Object) => new ({ [name]: class extends base {} })[name]();
export const throwsMade = (rows) => { throw made(rows[0].who, Error); };
export const objectMade = (rows) => ({ a: made(rows[0].who) });
export const recordMade = (rows) => Object.assign(made(rows[0].who), { a: 1 });
export const recordWritten = () => Object.assign(made("Written"), { a: 1 });
export class Door { knock(who) {} }
export class MadeDoor { knock(who) { throw made(who, Error); } }
export const rejectsLater = (rows) => new Promise(() => Promise.reject(new Error(rows[0].who)));
export const prints = (rows) => (console.log(rows), console.error(rows), rows);
export const unreadable = (rows) => ({ [rows[0].who]: () => 1 });
export const imports = (rows) => import(rows[0].who);
`;

const python = (name: string) => `{ target = "job:${name}", adapter = "arrow" }`;
const node = (name: string) => `{ target = "./job.mjs:${name}" }`;
const BY_TYPE = `comparison.exceptions = "type"`;
const KNOCK = `system.sequence = [{ operation = "knock", args = ["${WORD}"] }]`;

const CASES: [name: string, status: string, reference: string, candidate: string, more?: string][] = [
  ["exception", "failed", python("same"), python("raises")],
  ["exception-text", "failed", python("raises"), python("raises_other_text")],
  ["pivot", "failed", python("pivot"), python("pivot_other")],
  ["dict-keys", "failed", python("keyed"), python("keyed_other")],
  ["struct-fields", "failed", python("struct"), python("struct_other"), `comparison.dtype = "strict"`],
  ["struct-against-text", "failed", python("struct"), python("pivot")],
  ["record-fields", "failed", python("record"), python("record_other")],
  [
    "repeated-key",
    "failed",
    python("same"),
    python("twice"),
    `comparison = { row_order = "keyed", row_keys = ["who"] }`,
  ],
  ["size-of-difference", "failed", python("same"), python("larger")],
  ["prints", "passed", python("same"), python("prints")],
  ["aborts", "error", python("same"), python("aborts")],
  ["exits", "error", python("same"), python("exits")],
  ["imports", "error", python("same"), python("imports")],
  ["imports-written", "error", python("same"), python("imports_written")],
  ["imports-name", "error", python("same"), python("imports_name")],
  ["evaluates", "failed", python("same"), python("evaluates")],
  ["unstable", "error", python("same"), python("unstable")],
  ["unreadable", "error", python("same"), python("unreadable")],
  ["made-exception", "failed", python("same"), python("raises_made")],
  ["two-made-exceptions", "failed", python("raises_made"), python("raises_other_made"), BY_TYPE],
  ["always-made-exception", "error", python("raises_made"), python("raises_made").replace("job", "twin")],
  ["made-in-canonicalizer", "error", python("same"), python("twice").replace("}", `, canonicalizer = "job:refuses" }`)],
  ["made-record", "failed", python("record_written"), python("record_made")],
  ["made-object", "error", python("same"), python("object_made")],
  ["made-enum", "failed", python("enum_written"), python("enum_made")],
  ["made-in-system", "failed", `{ factory = "job:Door" }`, `{ factory = "job:MadeDoor" }`, KNOCK],
  ["written-exceptions", "failed", python("raises_written"), python("raises_arrows")],
  ["js-made-exception", "failed", node("same"), node("throwsMade")],
  ["js-two-names", "failed", node("throwsNamed"), node("throwsOtherNamed"), BY_TYPE],
  ["js-made-record", "failed", node("recordWritten"), node("recordMade")],
  ["js-made-object", "error", node("same"), node("objectMade")],
  ["js-made-in-system", "failed", `{ factory = "./job.mjs:Door" }`, `{ factory = "./job.mjs:MadeDoor" }`, KNOCK],
  ["js-written-exceptions", "failed", node("throwsWritten"), node("throwsBuiltIn")],
  ["js-throws-text", "failed", node("same"), node("throwsText")],
  ["js-throws-named", "failed", node("same"), node("throwsNamed")],
  ["js-rejects-later", "error", node("same"), node("rejectsLater")],
  ["js-prints", "passed", node("same"), node("prints")],
  ["js-unreadable", "error", node("same"), node("unreadable")],
  ["js-imports", "error", node("same"), node("imports")],
  ["sql-error", "failed", node("same"), `{ sql = "cast.sql", engine = "sqlite" }`],
  ["cell-of-wrong-type", "error", node("same"), node("prints"), `schema.columns = [{ name = "who", dtype = "int8" }]`],
];

describe("in CI", () => {
  const project = new Project({
    "job.py": PYTHON,
    "twin.py": PYTHON,
    "job.mjs": JAVASCRIPT,
    "cast.sql": "select json_extract('{}', who) as who from input",
    "people.csv": `who,amount\n${WORD},${NUMBER}\n`,
    "parity.toml": [
      "[case_defaults]\ngeneration = { search = false, adversarial_examples = false, shrink = false }\nperformance.enabled = false",
      ...CASES.map(
        ([name, , reference, candidate, more = ""]) =>
          `[[cases]]\nname = "${name}"\nreference = ${reference}\ncandidate = ${candidate}\n${more}\n` +
          (more === KNOCK ? "" : `fixture = "people.csv"`),
      ),
    ].join("\n"),
  });
  const inCi = { env: { CI: "true" } };
  const leaksIn = (text: string) => text.split("\n").filter((line) => SECRET.test(line));
  let run: Awaited<ReturnType<Project["check"]>>;
  const caseNamed = (name: string) => run.report.cases.find((each: any) => each.name === name);
  beforeAll(async () => {
    run = await project.check(["--markdown", "report.md", "--junit", "report.xml"], inCi);
  }, 300_000);

  it.each(CASES)("%s is %s, and its report holds no value", (name, status) => {
    expect(caseNamed(name).status).toBe(status);
    expect(leaksIn(JSON.stringify(caseNamed(name), null, 1))).toEqual([]);
  });

  it("the log and the other reports hold no value, and still name what the user named", () => {
    for (const text of [run.output, project.read("report.md"), project.read("report.xml")]) {
      expect(leaksIn(text)).toEqual([]);
      expect(text).toContain("$.amount");
      expect(text).toMatch(/pip install not\\?_installed/);
    }
  });

  it.each([
    ["written-exceptions", "reference raised Refused, candidate raised ArrowInvalid"],
    ["js-written-exceptions", "reference raised Refused, candidate raised TypeError"],
    ["made-record", "reference Written, candidate <computed class>"],
    ["js-made-record", "reference Written, candidate <computed class>"],
  ])("%s names the classes that a source spells", (name, summary) => {
    expect(caseNamed(name).failures[0].mismatches[0].summary).toBe(summary);
  });

  it("a replay that may show values gives a computed class its name", async () => {
    const { stdout } = await project.run(["replay", caseNamed("made-exception").failures[0].artifact, "--values"]);
    expect(stdout).toContain(`Candidate raised: ${WORD}`);
  });

  it("nor do replay and inspect show one, unless asked", async () => {
    const { artifact } = caseNamed("dict-keys").failures[0];
    const [replay, json, crash, inspect, asked] = await Promise.all([
      project.run(["replay", artifact], inCi),
      project.run(["replay", artifact, "--json"]),
      project.run(["replay", caseNamed("aborts").errors[0].artifact], inCi),
      project.run(["inspect", "people.csv"], inCi),
      project.run(["replay", artifact, "--values"], inCi),
    ]);
    expect([replay, json, crash, inspect].map(({ code }) => code)).toEqual([1, 1, 2, 0]);
    expect(leaksIn([replay, json, crash, inspect].map(({ output }) => output).join("\n"))).toEqual([]);
    expect(asked.stdout).toContain(WORD);
  });
});
