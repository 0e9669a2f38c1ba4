import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { dirname, join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { PYTHON, runPython } from "../support/python.js";
import {
  answerOf,
  answers,
  config,
  folderWith,
  placementIn,
  prepared,
  RATES_JOB,
  returning,
  WHEELS,
  write,
  writeWheels,
} from "./support.js";

const sides = (reference: string, candidate = reference) =>
  `[environments.reference]\n${reference}\n[environments.candidate]\n${candidate}\n`;
const rates = (range = "") => `requirements = ["parity-test-rates${range}"]`;
const project = (top: string, files = {}) => folderWith({ "parity.toml": config(top), "job.py": RATES_JOB, ...files });
const lockIn = (folder: string, name = "default.reference") =>
  readFileSync(join(folder, "parity.locks", `${name}.txt`), "utf8");

afterEach(() => vi.unstubAllEnvs());

describe("requirements", () => {
  test("each side gets its own, in a hashed lock that names no path or index", async () => {
    const folder = project(sides(rates("==1.0"), 'requirements_file = "new.txt"'), {
      "new.txt": Buffer.from(`\uFEFF--find-links ${WHEELS}\r\n-r more.txt # the rest\r\n`, "utf16le"),
      "more.txt": "parity-test-rates==2.0",
    });
    expect(await answers(folder)).toEqual(["1.0", "2.0"]);
    for (const lock of [lockIn(folder), lockIn(folder, "default.candidate")]) {
      expect(lock).toMatch(/^parity-test-rates==\d\.0 \\\n {4}--hash=sha256:\w{64}$/m);
      expect(lock).toMatch(/^pyarrow==/m);
      expect(lock).not.toContain("/");
    }
    vi.stubEnv("UV_OFFLINE", "1");
    expect((await prepared(folder)).steps).toEqual([]);
  });

  test("a lock holds, also in another folder, until its inputs change or it is refreshed", async () => {
    const wheels = folderWith();
    vi.stubEnv("UV_FIND_LINKS", wheels);
    writeWheels(wheels, [["parity-test-rates", "3.0"]]);
    const folder = project(sides(rates()));
    expect((await prepared(folder)).steps.filter((step) => step.includes("Resolving"))).toHaveLength(1);
    writeWheels(wheels, [["parity-test-rates", "4.0"]]);
    const clone = project(sides(rates()), { "parity.locks/default.reference.txt": lockIn(folder) });
    expect(await answers(clone)).toEqual(["3.0", "3.0"]);
    const [lane] = (await prepared(clone)).lanes;
    expect(await answers(clone, { refreshLocks: true })).toEqual(["4.0", "4.0"]);
    write(folder, { "parity.toml": config(sides(rates(), rates(">0"))) });
    expect(await answers(folder)).toEqual(["3.0", "4.0"]);

    // Evidence keeps its versions, and leaves the newer locks alone.
    expect(await answers(JSON.parse(JSON.stringify(lane!.pinned)))).toEqual(["3.0", "3.0"]);
    expect(lockIn(clone)).toContain("rates==4.0");
  });

  test("a release is imported, and not the sources of the same name beside the config", async () => {
    const own = { "parity_test_rates/__init__.py": "VERSION = 'sources'" };
    expect(await answers(project(sides('package = "parity-test-rates==1.0"', 'path = "."'), own))).toEqual([
      "1.0",
      "sources",
    ]);
    expect(await answers(project(sides(rates("==1.0"), rates("==2.0")), own))).toEqual(["1.0", "2.0"]);
    const job = `import sys\nsys.path.insert(0, ".")\n${RATES_JOB}`;
    await expect(
      answers(project(sides('package = "parity-test-rates==1.0"', ""), { ...own, "job.py": job })),
    ).rejects.toThrow(/reference did not import its own copy.*parity_test_rates\/__init__.py/);
  });

  test("the shell's PYTHONPATH cannot bring a package in past the lock", async () => {
    vi.stubEnv("PYTHONPATH", folderWith({ "parity_test_rates.py": "VERSION = 'shell'" }));
    expect(await answers(project(sides(rates("==1.0"), rates("==2.0"))))).toEqual(["1.0", "2.0"]);
  });

  test("a side can have another Python", async ({ skip }) => {
    const folder = folderWith({ "job.py": returning("'%d.%d' % sys.version_info[:2]", "import sys") });
    const own = runPython("import sys; print('%d.%d' % sys.version_info[:2], end='')");
    write(folder, { "parity.toml": config(sides(`python = "${own}"`, `python = ">=3.9,<3.14,!=${own}.*"`)) });
    vi.stubEnv("UV_PYTHON_DOWNLOADS", "never");
    const [reference, candidate] = await answers(folder).catch((error: Error) => {
      skip(error.message.includes("No interpreter found"), "This machine has one Python.");
      throw error;
    });
    expect(reference).toBe(own);
    expect(candidate).toMatch(/^3\.\d+$/);
    expect(candidate).not.toBe(own);
  });

  test("with no uv on PATH, a pinned one is installed privately", async () => {
    vi.stubEnv("PATH", [dirname(PYTHON), "/usr/bin", "/bin"].join(":"));
    vi.stubEnv("PARITY_CACHE_DIR", folderWith());
    const { steps } = await prepared(project(sides(rates("==1.0"))));
    expect(steps.filter((step) => /Installing uv [\d.]+ for Parity/.test(step))).toHaveLength(1);
  });
});

describe("lanes", () => {
  const lanes = `
[[lanes]]
name = "old"
requirements = ["parity-test-rates==1.0"]
[[lanes]]
name = "bump"
reference_requirements = ["parity-test-rates==1.0"]
candidate_requirements = ["parity-test-rates==2.0"]`;

  test("each has its own locks, and equal environments are one", async () => {
    const folder = project(lanes);
    expect(await answers(folder)).toEqual(["1.0", "1.0", "1.0", "2.0"]);
    expect(readdirSync(join(folder, "parity.locks"))).toHaveLength(4);
    const pythons = (await prepared(folder)).lanes.flatMap((lane) =>
      (["reference", "candidate"] as const).map((side) => placementIn(lane, side).python()),
    );
    expect(new Set(pythons).size).toBe(2);
    expect(await answers(folder, { lanes: ["bump"] })).toEqual(["1.0", "2.0"]);
    await expect(prepared(folder, { lanes: ["bumb"] })).rejects.toThrow(
      'No lane is named "bumb". Did you mean "bump"?',
    );
  });

  test("two that differ only in case are refused", async () => {
    await expect(prepared(project('lanes = [{ name = "a" }, { name = "A" }]'))).rejects.toThrow("names two lanes");
  });
});

describe("the cache", () => {
  test("an environment that has lost a package, or its mark, is made again", async () => {
    const folder = project(sides(rates("==1.0")));
    const home = dirname(dirname(placementIn((await prepared(folder)).lanes[0]!, "reference").python()));
    const packages = join(home, "lib", readdirSync(join(home, "lib"))[0]!, "site-packages");
    for (const lost of [join(packages, "parity_test_rates"), join(home, ".finished")]) {
      rmSync(lost, { recursive: true });
      expect(await answers(folder)).toEqual(["1.0", "1.0"]);
      expect(existsSync(lost)).toBe(true);
    }
  });
});

describe("bad input", () => {
  test("a missing package is to be declared, since a built environment has no pip", async () => {
    const declared = '[environments]\nreference.requirements = ["parity-test-rates==1.0"]';
    const folder = folderWith({ "parity.toml": config(declared), "job.py": returning("1", "import parity_test_tax") });
    const { lanes } = await prepared(folder);
    await expect(answerOf(lanes[0]!, "reference")).rejects.toThrow("add parity_test_tax to the project's dependencies");
  });

  test.each([
    [`[[lanes]]\nname = "next"\ncandidate_${rates(">9")}`, /^Lane next, candidate: .*cannot be resolved:[^]*rates>9/],
    [sides("", 'python = "3.99"'), /^The candidate's environment: there is no Python 3.99/],
    [sides('requirements_file = "gone.txt"'), /reference's environment: there is no requirements file gone.txt/],
    [sides('path = "gone"'), /reference's environment: there is no folder gone/],
    [sides('git = "main"'), /this is no git repository/],
    [sides('package = "rates>=1"'), /parity.toml:2: .*must be an exact release/],
    [sides('requirements = ["--index-url x"]'), /must be one requirement/],
    [sides('extras = ["fast"]'), /extras and groups need a project/],
  ])("%s", async (top, message) => {
    await expect(prepared(project(top))).rejects.toThrow(message);
  });

  test("a side cannot have both an environment and a python", async () => {
    const folder = folderWith({ "parity.toml": config(sides(rates()), "job:run", ', python = "python3"') });
    await expect(prepared(folder)).rejects.toThrow("a case gives the reference a python of its own");
  });

  test("a file that does not match its hash is not installed", async () => {
    const folder = project(sides(rates("==1.0")));
    await prepared(folder);
    const altered = lockIn(folder).replace(/(rates==1.0 \\\n\s+--hash=sha256:)\w+/, `$1${"0".repeat(64)}`);
    write(folder, { "parity.locks/default.reference.txt": altered });
    await expect(prepared(folder)).rejects.toThrow(/reference's environment: .*\n[^]*Hash mismatch/);
  });

  test("credentials reach the index, and no lock, step, evidence or error", async () => {
    const server = createServer(({ url = "", headers }, response) => {
      const name = url.split("/").at(-1)!;
      if (headers.authorization !== `Basic ${btoa("robot:s3cret")}`) response.writeHead(401).end();
      else if (name.endsWith(".whl")) response.end(readFileSync(join(WHEELS, name)));
      else if (!url.includes("parity-test-rates")) response.writeHead(404).end();
      else {
        response.setHeader("content-type", "text/html");
        response.end('<a href="/parity_test_rates-1.0-py3-none-any.whl">wheel</a>');
      }
    });
    await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
    const address = `http://robot:s3cret@127.0.0.1:${(server.address() as AddressInfo).port}`;
    vi.stubEnv("UV_FIND_LINKS", undefined);
    vi.stubEnv("PARITY_CACHE_DIR", folderWith());
    try {
      const folder = project(sides('requirements_file = "index.txt"', 'requirements_file = "direct.txt"'), {
        "index.txt": `--extra-index-url ${address}/simple\nparity-test-rates`,
        "direct.txt": `parity-test-rates @ ${address}/parity_test_rates-2.0-py3-none-any.whl`,
      });
      const { lanes, steps } = await prepared(folder);
      expect(await answers(folder)).toEqual(["1.0", "2.0"]);
      expect(lockIn(folder)).not.toContain("127.0.0.1");
      expect(JSON.stringify([lockIn(folder, "default.candidate"), steps, lanes[0]!.pinned])).not.toMatch(
        /s3cret|robot/,
      );
      write(folder, { "index.txt": `--extra-index-url ${address}/simple\nparity-test-rates @ ${address}/x y` });
      const { message } = await prepared(folder).then(
        () => new Error("passed"),
        (error: Error) => error,
      );
      expect(message).toContain("cannot be resolved");
      expect(message).not.toMatch(/s3cret|robot/);
    } finally {
      server.close();
    }
  });
});
