import { cpSync, existsSync, renameSync, rmSync } from "node:fs";
import { beforeAll, describe, expect, it } from "vitest";
import { Project } from "../support/cli.js";
import { CONFIG, NEW, OLD, pricing } from "../support/pricing.js";

const checked = pricing();
let signature: string;
beforeAll(async () => {
  signature = (await checked.check()).report.cases[0].failures[0].finding_signature;
  expect((await checked.run(["contract", "distill", "report.json", "contract", "--examples", "30"])).code).toBe(0);
});

/** The project as it is after a check, to change freely. */
function copy(): Project {
  const project = new Project();
  cpSync(checked.root, project.root, { recursive: true });
  return project;
}

/** Wrong in the same column as `NEW`, and in the same way, but on other inputs. */
const SECOND_FAULT = NEW.replace("agreed || 5", "agreed === null ? 6 : agreed || 5");
const REASON = ["--reason", 'A fee of "0" now means none was agreed.'];

describe("accept", () => {
  it("adds one entry and keeps the rest of the file, and a second fault in the column still fails", async () => {
    const saved = `\ufeff${CONFIG}\n# The end.\n`.replaceAll("\n", "\r\n");
    const project = copy().write({ "parity.toml": saved });
    expect((await project.run(["accept", signature.slice(0, 12), ...REASON])).code).toBe(0);
    const entry = `\r\n\r\n[[cases.known_differences]]\r\nsignature = "${signature}"\r\nreason = ${JSON.stringify(REASON[1])}`;
    expect(project.read("parity.toml")).toBe(saved.replace("]\r\n\r\n# The end", `]${entry}\r\n\r\n# The end`));
    expect(await project.check()).toMatchObject({ code: 0, stdout: expect.stringContaining(REASON[1]!) });
    expect((await project.write({ "new.mjs": SECOND_FAULT }).check()).code).toBe(1);
  });

  it("edits the config that the finding came from, and not another with a case of that name", async () => {
    const project = copy().write({ "elsewhere/parity.toml": CONFIG });
    const folder = project.path(project.json("report.json").cases[0].failures[0].artifact);
    await project.run(["accept", folder, ...REASON], { cwd: project.path("elsewhere") });
    expect(project.read("parity.toml")).toContain(signature);
    expect(project.read("elsewhere/parity.toml")).toBe(CONFIG);
  });

  it.each([
    [["--reason", " "], /must say why/],
    [[...REASON, "--expires", "2020-01-01"], /in the past/],
    [[...REASON, "--max-abs", "1"], /larger than --max-abs/],
  ])("refuses %j", async (flags, message) => {
    const run = await checked.run(["accept", signature, ...flags]);
    expect([run.code, run.stderr, checked.read("parity.toml")]).toEqual([2, expect.stringMatching(message), CONFIG]);
  });
});

describe("a budget", () => {
  it("accepts a finding only once it is approved", async () => {
    const project = copy().write({ "parity.toml": `compatibility_budget = "budget.toml"\n${CONFIG}` });
    await project.run(["budget", "init", "report.json", "budget.toml"]);
    expect((await project.check()).code).toBe(1);
    await project.run(["budget", "approve", "budget.toml", "fees", signature, ...REASON]);
    expect(await project.check()).toMatchObject({ code: 0, report: { cases: [{ failures: [{ approved: true }] }] } });
    expect((await project.run(["budget", "init", "report.json", "budget.toml"])).code).toBe(2);
  });
});

describe("a contract", () => {
  const verify = async (project: Project, ...args: string[]) => {
    const { code } = await project.run(["contract", "verify", ...args, "--json", "verified.json"]);
    const { failures, errors, examples_run } = project.json("verified.json").cases[0];
    const open = failures.filter((each: any) => !each.approved).map((each: any) => each.finding_signature);
    return { code, open, errors, examples_run };
  };
  const withoutOldCode = (): Project => {
    const project = copy();
    for (const name of ["old.mjs", "parity.toml", ".parity"]) rmSync(project.path(name), { recursive: true });
    return project;
  };

  it("keeps the finding, and catches a new fault, when the reference and the config are gone", async () => {
    const project = withoutOldCode();
    expect(await verify(project, "contract")).toMatchObject({ code: 1, open: [signature], examples_run: 31 });
    expect(await verify(project.write({ "new.mjs": OLD }), "contract")).toMatchObject({ code: 0, open: [] });
    const regressed = await verify(project.write({ "new.mjs": OLD.replace("5", "6") }), "contract");
    expect(regressed).toMatchObject({ code: 1, open: [expect.not.stringContaining(signature)] });
  });

  it("is retired only when each difference is approved, and then holds the candidate to its new answers", async () => {
    const project = withoutOldCode();
    const retire = async () => (await project.run(["contract", "retire", "contract", "next", "--budget=b.toml"])).code;
    await project.run(["budget", "init", "report.json", "b.toml"]);
    await project.run(["budget", "approve", "b.toml", "fees", signature, ...REASON]);
    project.write({ "new.mjs": SECOND_FAULT });
    expect([await retire(), existsSync(project.path("next"))]).toEqual([1, false]);
    project.write({ "new.mjs": NEW });
    expect(await retire()).toBe(0);
    expect((await verify(project, "next")).code).toBe(0);
    expect((await verify(project.write({ "new.mjs": OLD }), "next")).code).toBe(1);
  });

  it("follows a candidate that has moved, and cannot tell while it is missing", async () => {
    const project = withoutOldCode().write({ "new.mjs": OLD });
    renameSync(project.path("new.mjs"), project.path("fees.mjs"));
    expect(await verify(project, "contract")).toMatchObject({ code: 2, errors: [{}] });
    project.write({ "parity.toml": CONFIG.replace(/^reference.*/m, "").replace("new.mjs", "fees.mjs") });
    expect((await verify(project, "contract", "--config=parity.toml")).code).toBe(0);
  });

  it("keeps a whole sample when an accepted difference shows on every input", async () => {
    const noted = OLD.replace("({ id, fee", "({ note: 1, id, fee");
    const known = `known_differences = [{ columns = ["note"], reason = "A new column." }]\nschema.min_rows = 1\n`;
    const project = pricing({ "new.mjs": noted, "parity.toml": CONFIG + known });
    await project.check();
    await project.run(["contract", "distill", "report.json", "contract", "--examples=20"]);
    expect(await verify(project, "contract")).toMatchObject({ code: 0, examples_run: 20 });
  });

  it("is refused once it has been edited", async () => {
    const project = copy();
    project.write({ "contract/contract.json": project.read("contract/contract.json") + " " });
    const run = await project.run(["contract", "verify", "contract"]);
    expect([run.code, run.stderr]).toEqual([2, expect.stringContaining("contract.json does not match its hash")]);
  });
});
