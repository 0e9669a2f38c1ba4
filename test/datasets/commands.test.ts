import { execa } from "execa";
import { describe, expect, it } from "vitest";
import { Project } from "../support/cli.js";
import { datasetToml } from "./support.js";

const config = (dataset = "") => `
[[cases]]
name = "warm"
reference.sql = "a.sql"
candidate = { sql = "b.sql", units = { temp = "degF" }, layout = "long" }
${datasetToml("cases", dataset)}`;

const READER = `
import json, pandas as pd
wide = pd.read_parquet("parquet/warm/edge/input.parquet")
text = pd.read_csv("csv/warm/edge/input.csv", float_precision="round_trip")
assert wide["temp"].equals(text["temp"]) and wide["temp"].isna().any()
assert (pd.to_datetime(text["ts"]) == wide["ts"]).all() and (text["fan_on"] == wide["fan_on"]).all()
long = pd.read_feather("arrow/warm/edge/samples.arrow").query("point == 'temp'")
print(json.dumps([len(wide), abs(long["value"].to_numpy() - (wide["temp"] * 1.8 + 32)).max()]))
`;

describe("parity dataset", () => {
  it("exports what pandas reads back alike from every format, with the planted windows", async () => {
    const project = new Project({ "parity.toml": config() });
    const flags = { parquet: [], csv: [], arrow: ["--side", "candidate"] };
    for (const [format, more] of Object.entries(flags)) {
      expect((await project.run(["dataset", "export", format, "--format", format, ...more])).code).toBe(0);
    }
    const [rows, error] = JSON.parse((await execa("python3", ["-c", READER], { cwd: project.root })).stdout);
    const manifest = project.json("csv/warm/edge/dataset.json");
    expect(error).toBeLessThan(1e-9);
    expect(manifest.tables).toMatchObject([{ file: "input.csv", rows }]);
    expect(manifest.windows).toContainEqual({
      kind: "dst",
      start: "2026-03-08T08:00:00Z",
      end: "2026-03-08T09:00:00Z",
    });
    expect(project.json("arrow/warm/edge/dataset.json").hash).toBe(manifest.hash);

    const one = await project.run(["dataset", "export", "one", "--feature", "gap"]);
    expect(one.stdout).toMatch(/^Wrote one.warm.edge: input.parquet \(\d+ rows\)$/);
    expect(project.json("one/warm/edge/dataset.json").stresses).toEqual(["gap"]);
  });

  it("prints hashes as the lines that pin them, and holds a config to its pins", async () => {
    const project = new Project({ "parity.toml": config(), "a.sql": "SELECT 1", "b.sql": "SELECT 2" });
    const { stdout: pins } = await project.run(["dataset", "hash"]);
    expect(pins).toMatch(/^# warm\nhashes.basic = "ds1:[0-9a-f]{64}"\nhashes.edge = /);
    const elsewhere = { env: { TZ: "Asia/Kathmandu", LC_ALL: "tr_TR.UTF-8" } };
    expect((await project.write({ "parity.toml": config(pins) }).run(["dataset", "hash"], elsewhere)).code).toBe(0);
    project.write({ "parity.toml": config(`${pins}\nseed = 1`) });
    const notPinned = { stderr: expect.stringContaining("not the pinned one") };
    expect(await project.run(["dataset", "hash"])).toMatchObject({ code: 1, ...notPinned });
    expect(await project.run(["dataset", "export", "out"])).toMatchObject({ code: 2, ...notPinned });
  });
});
