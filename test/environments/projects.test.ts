import { readdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { indexesOf } from "../../src/environments/project-lock.js";
import { builtInIndex } from "../../src/environments/uv.js";
import { PYTHON } from "../support/python.js";
import {
  answers,
  commit,
  config,
  folderWith,
  git,
  placementIn,
  prepared,
  RATES_JOB,
  repositoryWith,
  returning,
  uv,
  write,
  type Files,
} from "./support.js";

const pyproject = (more = "", dependency = "parity-test-rates") =>
  `[project]\nname = "shop"\nversion = "1.0"\nrequires-python = ">=3.9"\ndependencies = ["${dependency}"]\n${more}`;
const SHOP = { "parity.toml": config(), "job.py": RATES_JOB, "pyproject.toml": pyproject() };
const BOTH = returning(
  "tax.VERSION + ' ' + rates.VERSION",
  "import parity_test_tax as tax, parity_test_rates as rates",
);

afterEach(() => vi.unstubAllEnvs());

describe("a bump of the lock alone is compared lock against lock", () => {
  const lockWithUv = (folder: string, version: string) =>
    uv(folder, "lock", `--upgrade-package=parity-test-rates==${version}`);
  const file = (name: string, text: (version: string) => string) => (folder: string, version: string) =>
    write(folder, { [name]: text(version) });
  const poetry = (version: string) => `[[package]]\nname = "parity-test-rates"\nversion = "${version}"`;
  const locks: Record<string, (folder: string, version: string) => unknown> = {
    "uv.lock": lockWithUv,
    "pylock.toml": (folder, version) => {
      lockWithUv(folder, version);
      uv(folder, "export", "--no-emit-project", "--output-file=pylock.toml");
      rmSync(join(folder, "uv.lock"));
    },
    "requirements.txt": file("requirements.txt", (version) => `-e .\nparity-test-rates==${version}`),
    "poetry.lock": file("poetry.lock", poetry),
    "pdm.lock": file("pdm.lock", poetry),
    "Pipfile.lock": file(
      "Pipfile.lock",
      (version) => `{"default": {"parity-test-rates": {"version": "==${version}"}}}`,
    ),
  };

  test.each(Object.keys(locks))("%s", async (name) => {
    const folder = write(repositoryWith(), SHOP);
    // Downwards, so that a resolver that ignored the lock would be caught on the candidate.
    for (const version of ["2.0", "1.0"]) {
      locks[name]!(folder, version);
      commit(folder, {});
    }
    expect(git(folder, "diff", "--name-only", "HEAD~1")).toBe(name);
    expect(await answers(folder, { against: "HEAD~1" })).toEqual(["2.0", "1.0"]);
    expect(git(folder, "status", "--porcelain", "--ignored")).toBe("");
  });
});

test("a lock's own indexes are used, except uv's built-in one, which a mirror may replace", async () => {
  vi.stubEnv("UV_DEFAULT_INDEX", "https://mirror.example/simple");
  const builtIn = await builtInIndex(PYTHON, {});
  expect(builtIn).not.toContain("mirror.example");
  const entries = [builtIn, "https://private.example"].map((at) => `[[package]]\nsource.registry = "${at}/simple"`);
  const folder = folderWith({ "uv.lock": entries.join("\n") });
  expect(indexesOf(join(folder, "uv.lock"), folder, builtIn)).toEqual([
    "--extra-index-url https://private.example/simple",
  ]);
});

describe("a bump never passes unseen", () => {
  test("when the project lies in the cases' workdir", async () => {
    const pinning = (version: string) => ({ "app/requirements.txt": `parity-test-rates==${version}` });
    const files = { "parity.toml": config("", "job:run", ', workdir = "app"'), "app/job.py": RATES_JOB };
    expect(
      await answers(repositoryWith({ ...files, ...pinning("1.0") }, pinning("2.0")), { against: "HEAD~1" }),
    ).toEqual(["1.0", "2.0"]);
  });

  test("when it is in a file that has to be named", async () => {
    const pinning = (version: string) => ({ "requirements/base.txt": `parity-test-rates==${version}` });
    const folder = repositoryWith({ ...SHOP, ...pinning("1.0") }, pinning("2.0"));
    await expect(prepared(folder, { against: "HEAD~1" })).rejects.toThrow(
      "requirements/base.txt has changed since HEAD~1",
    );
    write(folder, { "parity.toml": config('environments.candidate.requirements_file = "requirements/base.txt"') });
    expect(await answers(folder, { against: "HEAD~1" })).toEqual(["1.0", "2.0"]);
  });

  test("when the lock was not made again", async () => {
    const folder = write(repositoryWith(), SHOP);
    uv(folder, "lock", "--resolution=lowest");
    commit(folder, {});
    write(folder, { "pyproject.toml": pyproject("", "parity-test-rates >= 2") });
    await expect(prepared(folder, { against: "HEAD" })).rejects.toThrow(
      /candidate.*uv.lock has parity-test-rates 1.0, but/,
    );
  });
});

describe("a project's own lock", () => {
  function locked(top: string, files: Files = {}): string {
    const folder = folderWith({ ...SHOP, "parity.toml": config(top), ...files });
    uv(folder, "lock", "--resolution=lowest");
    return folder;
  }

  test("gives way to a lane only where the lane asks", async () => {
    const lanes = 'lanes = [{ name = "next", candidate_requirements = ["parity-test-tax>=2"] }]';
    const folder = locked(lanes, { "job.py": BOTH, "pyproject.toml": pyproject("", "parity-test-tax") });
    expect(await answers(folder)).toEqual(["1.0 1.0", "2.0 1.0"]);
  });

  test("covers extras and groups", async () => {
    const top =
      'environments = { reference = { path = ".", extras = ["tax"] }, candidate = { path = ".", groups = ["tax"] } }';
    const more = 'optional-dependencies.tax = ["parity-test-tax"]\n[dependency-groups]\ntax = ["parity-test-tax"]';
    expect(await answers(locked(top, { "job.py": BOTH, "pyproject.toml": pyproject(more) }))).toEqual([
      "1.0 1.0",
      "1.0 1.0",
    ]);
  });

  test("is not moved by adding pyarrow, and its own pyarrow is kept", async () => {
    const top = 'environments = { reference.requirements_file = "old.txt", candidate.requirements_file = "own.txt" }';
    const folder = folderWith({
      "parity.toml": config(top),
      "job.py": returning("numpy.__version__ + ' ' + str(pyarrow.__version__ == '21.0.0')", "import numpy, pyarrow"),
      "old.txt": "numpy==1.26.4",
      "own.txt": "numpy==1.26.4\npyarrow==21.0.0",
    });
    expect(await answers(folder)).toEqual([expect.stringMatching(/^1\.26\.4/), "1.26.4 True"]);
  });

  test("names a workspace's other members, which come from the side's own commit", async () => {
    const member = (answer: string) => ({ "libs/core/src/core/__init__.py": `NAME = "${answer}"` });
    const folder = write(repositoryWith(), {
      "pyproject.toml": '[tool.uv.workspace]\nmembers = ["app", "libs/*"]',
      "app/pyproject.toml": pyproject("[tool.uv.sources]\ncore = { workspace = true }", "core"),
      "app/parity.toml": config(),
      "app/job.py": returning("core.NAME + rates.VERSION", "import core, parity_test_rates as rates"),
      "libs/core/pyproject.toml": pyproject().replace("shop", "core"),
    });
    uv(folder, "lock", "--resolution=lowest");
    commit(folder, member("old "));
    write(folder, member("new "));
    expect(await answers(join(folder, "app"), { against: "HEAD" })).toEqual(["old 1.0", "new 1.0"]);
  });
});

test("a project with a build step is built from a copy, again after each edit", async () => {
  const setup = `from setuptools import setup\nopen("shop/made.py", "w").write("MADE = 'made '")\nsetup(name="shop", version="1", packages=["shop"], ext_modules=[], install_requires=["parity-test-rates<2"])`;
  const code = (word: string) => ({
    "shop/__init__.py": returning(
      `MADE + '${word} ' + VERSION`,
      "from .made import MADE\nfrom parity_test_rates import VERSION",
    ),
  });
  const folder = repositoryWith({ "parity.toml": config("", "shop:run"), "setup.py": setup, ...code("old") });
  expect(await answers(write(folder, code("new")), { against: "HEAD" })).toEqual(["made old 1.0", "made new 1.0"]);
  expect(await answers(write(folder, code("newer")), { against: "HEAD" })).toEqual(["made old 1.0", "made newer 1.0"]);
  expect(git(folder, "status", "--porcelain", "--ignored")).toBe("M shop/__init__.py");
});

describe("provision", () => {
  const pythonOf = async (folder: string, python?: string) =>
    placementIn((await prepared(folder, { provision: true, python })).lanes[0]!, "candidate").python();

  test("installs what the project declares, and writes nothing into it", async () => {
    const folder = folderWith(SHOP);
    expect(await answers(folder, { provision: true })).toEqual(["2.0", "2.0"]);
    expect(readdirSync(folder).sort()).toEqual(Object.keys(SHOP).sort());
  });

  test("keeps the interpreter of a project that declares nothing, runs no Python or has its own environment", async () => {
    expect(await pythonOf(folderWith({ "parity.toml": config() }), ">=3.9")).toBe("python3");
    expect(await pythonOf(folderWith({ ...SHOP, "parity.toml": config("", "./job.ts:run") }), "3.99")).toBe("python3");
    await expect(pythonOf(folderWith({ "parity.toml": config() }), "3.99")).rejects.toThrow("there is no Python 3.99");
    vi.stubEnv("VIRTUAL_ENV", dirname(dirname(PYTHON)));
    expect(await pythonOf(folderWith(SHOP))).toBe(PYTHON);
  });
});

describe("tox", () => {
  const TOX_INI = `
[tox]
env_list = rates{1,2}
[testenv]
deps =
    rates1: parity-test-rates==1.0
    rates2: -r {tox_root}/new.txt
set_env =
    rates1: WORD = first
    rates2: WORD = second`;
  const files = (candidate: string) => ({
    ...SHOP,
    "parity.toml": config(`environments = { reference.tox = "rates1", candidate.tox = "${candidate}" }`),
    "job.py": returning("os.environ['WORD'] + ' ' + VERSION", "import os\nfrom parity_test_rates import VERSION"),
    "new.txt": "parity-test-rates==2.0",
    "tox.ini": TOX_INI,
  });

  test("factors, files and variables are tox's to work out, and the result is locked", async () => {
    const folder = folderWith(files("rates2"));
    expect(await answers(folder)).toEqual(["first 1.0", "second 2.0"]);
    expect(readFileSync(join(folder, "parity.locks/default.candidate.txt"), "utf8")).toContain("rates==2.0");
    expect(readdirSync(folder)).not.toContain(".tox");
    expect((await prepared(folder)).steps).toEqual([]);
  });

  test("an environment that the config lacks is an error", async () => {
    await expect(prepared(folderWith(files("ratse2")))).rejects.toThrow(
      /candidate's environment: tox cannot describe "ratse2"/,
    );
  });

  test("tox-uv's lock runner installs uv.lock", async () => {
    const tox = '[tool.tox.env.locked]\nrunner = "uv-venv-lock-runner"\n[tool.tox.env.free]\ndescription = "Newest"';
    const top = 'environments = { reference.tox = "locked", candidate.tox = "free" }';
    const folder = folderWith({ ...SHOP, "parity.toml": config(top), "pyproject.toml": pyproject(tox) });
    uv(folder, "lock", "--resolution=lowest");
    expect(await answers(folder)).toEqual(["1.0", "2.0"]);
  });
});
