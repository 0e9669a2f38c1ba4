import { describe, expect, it } from "vitest";
import { datasetToml } from "../datasets/support.js";
import { Project } from "../support/cli.js";

const PYTHON = `
import sqlite3

class Ingest:
    """Takes Fahrenheit, stores Celsius."""
    per_degree = 1.8

    def load(self, tables):
        self.db = sqlite3.connect(":memory:")
        self.db.row_factory = lambda cursor, row: {name[0]: cell for name, cell in zip(cursor.description, row)}
        self.db.execute("CREATE TABLE stored (ahu, ts, temp, fan_on)")
        self.db.execute("CREATE TABLE result (ahu, hours)")
        rows = [
            (row["ahu"], row["ts"].isoformat(), row["temp"] and (row["temp"] - 32) / self.per_degree, row["fan_on"])
            for row in tables["input"].to_pylist()
        ]
        self.db.executemany("INSERT INTO stored VALUES (?, ?, ?, ?)", self.kept(rows))

    def kept(self, rows):
        return rows

    def run(self, sql, parameters):
        return self.db.execute(sql, parameters).fetchall()

    def close(self):
        self.db.close()

class WrongFactor(Ingest):
    per_degree = 1.8000001

class DropsNulls(Ingest):
    def kept(self, rows):
        return [row for row in rows if row[2] is not None]

class Tuples(Ingest):
    def run(self, sql, parameters):
        rows = super().run(sql, parameters)
        return [tuple(row.values()) for row in rows] if "hours" in sql else rows
`;

const TYPESCRIPT = `
type Row = Record<string, any>;

/** Knows two queries. */
export class Memory {
  rows: Row[] = [];
  async load(tables: Record<string, Row[]>) { this.rows = tables.input; }
  async run(sql: string, { limit }: Row) {
    if (sql === 'SELECT * FROM "input"') return this.rows;
    const units = [...new Set(this.rows.map((row) => row.ahu))];
    return units.map((ahu) => ({ ahu, hours: this.rows.filter((row) => row.ahu === ahu && row.temp > limit).length / 2 }));
  }
  close() {}
}
`;

const WARM = "SELECT ahu, COUNT(*) FILTER (WHERE temp > $limit) * 0.5 AS hours FROM stored GROUP BY ahu";
const INGEST = 'adapter = "arrow", units = { temp = "degF" }, readback = { input = "readback.sql" }';

const caseOf = (name: string, engine: string, sql = "warm.sql", keys = INGEST) => `
[[cases]]
name = "${name}"
static_kwargs = { limit = 30 }
reference.sql = "reference.sql"
candidate = { sql = "${sql}", engine = "${engine}", ${keys} }
performance.enabled = false
${datasetToml("cases")}`;

const project = new Project({
  "ingest.py": PYTHON,
  "memory.ts": TYPESCRIPT,
  "readback.sql": "SELECT * FROM stored",
  "reference.sql": WARM.replace("stored", "input").replace("0.5", "0.5::DOUBLE"),
  "warm.sql": WARM,
  "appends.sql": `INSERT INTO result ${WARM}; SELECT * FROM result`,
  "deletes.sql": `DELETE FROM stored WHERE temp < 10; ${WARM}`,
  "parity.toml": [
    caseOf("python", "ingest:Ingest"),
    caseOf("typescript", "./memory.ts:Memory", "warm.sql", 'adapter = "rows"'),
    caseOf("factor", "ingest:WrongFactor"),
    caseOf("nulls", "ingest:DropsNulls"),
    caseOf("tuples", "ingest:Tuples"),
    caseOf("appends", "ingest:Ingest", "appends.sql"),
    caseOf("deletes", "ingest:Ingest", "deletes.sql"),
  ].join(""),
});

const SOUND = ["--case", "python", "--case", "typescript"];

describe("an engine adapter", () => {
  it("conforms when it loads, answers and repeats, in Python or TypeScript", async () => {
    const { code, output } = await project.run(["adapter", "check", ...SOUND]);
    expect([code, output.match(/✓/g)?.length], output).toEqual([0, 6]);
  });

  it("is told which promise it breaks", async () => {
    const broken = ["factor", "nulls", "tuples", "appends", "deletes"].flatMap((name) => ["--case", name]);
    const { code, stdout } = await project.run(["adapter", "check", ...broken]);
    expect(
      stdout
        .split("\n")
        .filter((line) => !/^ {2}[✓?]/.test(line))
        .join("\n"),
    ).toMatchInlineSnapshot(`
      "ingest:WrongFactor in factor: 1 query on 2 inputs
        ✗ The loaded data equals the input, cell for cell
          On the basic dataset, "input" has other values in "temp".
      ingest:DropsNulls in nulls: 1 query on 2 inputs
        ✗ The loaded data equals the input, cell for cell
          On the edge dataset, "input" has 534 rows, not 561.
      ingest:Tuples in tuples: 1 query on 2 inputs
        ✗ Results have the promised shape
          On the basic dataset, warm.sql gave neither a frame nor a list of rows with named columns.
      ingest:Ingest in appends: 1 query on 2 inputs
        ✗ A second run changes nothing
          On the basic dataset, appends.sql gave another result the second time.
      ingest:Ingest in deletes: 1 query on 2 inputs
        ✗ A second run changes nothing
          On the basic dataset, after the queries had run, "input" has 552 rows, not 576."
    `);
    expect(code).toBe(1);
  });

  it("is a side like any other", async () => {
    const { code, report, output } = await project.check(SOUND);
    expect([code, report.cases.map((each: any) => each.compared_examples)], output).toEqual([0, [2, 2]]);
  });
});
