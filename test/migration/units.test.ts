import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { gateMarkdown } from "../../src/gates/migration/describe.js";
import { survey, takeInventory } from "../../src/gates/migration/inventory.js";
import { migrationManifestSchema, readManifest } from "../../src/gates/migration/manifest.js";
import { judgeMigration } from "../../src/gates/migration/units.js";
import { readWorkspace, suiteIn as workspaceSuite } from "../../src/gates/migration/workspace.js";
import type { Report } from "../../src/report/schema.js";
import { config, folderWith, suiteIn } from "../environments/support.js";

const manifestOf = (...units: object[]) => migrationManifestSchema.parse({ units });
const reportOf = (...cases: object[]) =>
  ({
    status: "passed",
    cases: cases.map((each) => ({ name: "a", lane: null, status: "passed", examples_run: 5, ...each })),
  }) as Report;

describe("the verdict", () => {
  const [covered, excluded] = [
    { id: "one", cases: ["a"] },
    { id: "two", excluded_reason: "Out of scope." },
  ];
  test.each([
    ["passed and excluded", [covered, excluded], reportOf({}), "passed", ["passed", "excluded"]],
    ["uncovered", [covered, { id: "two" }], reportOf({}), "failed", ["passed", "uncovered"]],
    ["all excluded", [excluded], null, "failed", ["excluded"]],
    ["a case that ran nothing", [covered], reportOf({ examples_run: 0 }), "error", ["error"]],
    ["a case that was not run", [covered], reportOf({ name: "b" }), "error", ["error"]],
    ["a case that one lane lacks", [covered], reportOf({ lane: "x" }, { name: "b", lane: "y" }), "error", ["error"]],
    [
      "a failure in one lane",
      [covered],
      reportOf({ lane: "x" }, { lane: "y", status: "failed" }),
      "failed",
      ["failed"],
    ],
    ["trouble outside the cases", [covered], { ...reportOf({}), status: "error" } as Report, "error", ["passed"]],
  ])("%s", (_, units, report, status, statuses) => {
    const judged = judgeMigration(manifestOf(...units), report);
    expect([judged.status, judged.units.map((unit) => unit.status)]).toEqual([status, statuses]);
  });

  test("its Markdown names what is open", () => {
    expect(gateMarkdown(judgeMigration(manifestOf(covered, { id: "__two__" }), reportOf({})))).toBe(
      "## Migration gate failed: 2 units, 1 passed, 1 uncovered\n\n- `__two__` is uncovered: give it cases, or an excluded_reason.\n",
    );
  });
});

test.each([
  ['id = "a"\ncases = ["jbo"]', /migration.toml:3: .*no case is named "jbo". Did you mean "job"/],
  ['id = "a"\ncases = ["job"]\nexcluded_reason = "No."', /has both cases and an excluded_reason/],
  ['id = "a"\nexcluded_reason = " "', /must say why/],
  ['id = "a"\n[[units]]\nid = "a"', /migration.toml:4: .*names two units/],
  ['id = "a"\ncase = ["job"]', /unknown key "case". Did you mean "cases"/],
])("a bad manifest: %j", (unit, message) => {
  const folder = folderWith({ "parity.toml": config(), "migration.toml": `[[units]]\n${unit}` });
  expect(() => readManifest(join(folder, "migration.toml"), suiteIn(folder))).toThrow(message);
});

describe("a workspace", () => {
  const suiteOf = (text: string, top = "") =>
    workspaceSuite(
      readWorkspace(
        join(
          folderWith({ "checks/parity.toml": config(top), "w.toml": `config = "checks/parity.toml"\n${text}` }),
          "w.toml",
        ),
      ),
    );

  test.each([
    'version = 1\nreference = "shop==1.0"\ncandidate = "new"',
    'version = 2\nreference_package = "shop==1.0"\ncandidate_path = "new"',
    'version = 3\nreference_package = "shop==1.0"\ncandidate_path = "new"',
  ])("of any version gives the same environments: %j", (sources) => {
    const text = `${sources}\npython = "3.11"\ncandidate_python = "3.12"\nlanes = [{ name = "old", requirements = "old.txt" }]`;
    expect(suiteOf(text)).toMatchObject({
      environments: {
        reference: { package: "shop==1.0", python: "3.11" },
        candidate: { path: "../new", python: "3.12" },
      },
      lanes: [{ name: "old", requirements_file: "../old.txt" }],
    });
  });

  test("needs one source for each side, in one file", () => {
    expect(() => suiteOf('reference_path = "a"')).toThrow("give exactly one of candidate_package and candidate_path");
    expect(() => suiteOf('reference_path = "a"\ncandidate_path = "b"', 'environments.reference.git = "main"')).toThrow(
      "Keep one of the two",
    );
  });
});

describe("public functions", () => {
  const folder = folderWith({
    "parity.toml": config("", "shop.io:save"),
    "pyproject.toml": '[project]\nname = "shop"',
    "src/shop/__init__.py":
      "raise SystemExit\nfrom os.path import join\nfrom ._core import total as total_of\nfrom .plots import *",
    "src/shop/_core.py": "def total(): ...\ndef internal(): ...",
    "src/shop/plots.py": '__all__ = ["plot_orders"]\ndef plot_orders(): ...\ndef helper(): ...',
    "src/shop/io.py":
      "from ._core import internal\ntry:\n    async def load(): ...\nexcept OSError: ...\ndef save(): ...\ndef _own(): ...",
    "src/shop/cart.py": "class Cart:\n    def load(self): ...\n    def _own(self): ...",
    "src/shop/broken.py": "def (",
    "src/shop/tests/test_io.py": "def test_load(): ...",
  });

  test("are read from the source, through __all__ and re-exports", async () => {
    expect(await takeInventory(suiteIn(folder), {})).toEqual({
      functions: [
        ["shop.cart.Cart.load"],
        ["shop.io.load"],
        ["shop.io.save"],
        ["shop.plot_orders", "shop.plots.plot_orders"],
        ["shop.total_of"],
      ],
      notes: ["The functions of shop.broken are not listed: it cannot be parsed."],
    });
  });

  test("count as named by a dotted name, an ending that is theirs alone, or a case's target", async () => {
    const [suite, manifest] = [
      suiteIn(folder),
      manifestOf({ id: "shop.total_of" }, { id: "plot-orders" }, { id: "load" }),
    ];
    expect(survey(await takeInventory(suite, {}), manifest, suite).unlisted_functions).toEqual([
      "shop.cart.Cart.load",
      "shop.io.load",
    ]);
  });
});
