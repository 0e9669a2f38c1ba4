import { execaSync } from "execa";
import { readFileSync, writeFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { CLI, Project } from "../support/cli.js";
import { startWatch } from "../support/watch.js";

const CONFIG = `[[cases]]
name = "scale"
reference.target = "old:run"
candidate.target = "new:run"
arguments = [{ dtype = "int64", minimum = 0, maximum = 100000 }]
generation.max_examples = 100
performance.enabled = false
`;

/** Each call is noted outside the project. `factor` is imported late, where loading the target does not see it. */
const side = (log: string, body: string) => `def run(n):
    import os, factor
    with open(os.environ["LOGS"] + "/${log}", "a") as log:
        log.write(f"{os.getpid()} {n}\\n")
    return ${body}
`;

test("a rerun reuses the reference only while that is safe, and tries the last witness first", async () => {
  const logs = new Project({ old: "", new: "" });
  const project = new Project({
    "parity.toml": CONFIG,
    "factor.py": "VALUE = 2",
    "offset.txt": "0",
    "old.py": side("old", 'n * factor.VALUE + int(open("offset.txt").read())'),
    "new.py": side("new", "n + n"),
  });
  const env = { LOGS: logs.root, CI: "false" };
  const watch = startWatch([process.execPath, CLI, "check", "--watch", "--json", "out.json"], {
    cwd: project.root,
    env,
  });
  onTestFinished(async () => void (await watch.stop()));
  const calls = (name: string) =>
    readFileSync(logs.path(name), "utf8")
      .match(/.+/g)
      ?.map((line) => line.split(" ")) ?? [];
  function after(files: Record<string, string>): Promise<string> {
    for (const name of ["old", "new"]) writeFileSync(logs.path(name), "");
    project.write(files);
    return watch.next();
  }

  expect(await watch.next()).toContain("No difference found");
  const [[firstPid]] = calls("old") as [string[]];

  expect(await after({ "new.py": side("new", "(n + n)") })).toMatch(/Changed: new.py[^]*No difference found/);
  expect(calls("old")).toEqual([]);
  expect(calls("new").length).toBeGreaterThan(100);

  expect(await after({ "new.py": side("new", "0 if n == 54321 else n + n") })).toContain("54321");
  expect(project.json("out.json").status).toBe("failed");
  // New inputs go to the warm reference, and the finding is confirmed in a fresh one.
  expect(calls("old").at(0)![0]).toBe(firstPid);
  expect(calls("old").at(-1)![0]).not.toBe(firstPid);

  expect(await after({ "new.py": "def run(" })).toContain("SyntaxError");
  expect(await after({ "new.py": side("new", "n + n") })).toContain("No difference found");
  expect(calls("new")[0]![1]).toBe("54321");

  expect(await after({ "factor.py": "VALUE = 3" })).toContain("1 difference");
  expect(await after({ "factor.py": "VALUE = 2" })).toContain("No difference found");
  expect(await after({ "offset.txt": "1", "new.py": side("new", "n + n ") })).toContain("1 difference");

  expect(await after({ "parity.toml": "cases = 1" })).toContain("error: parity.toml:1");
  expect(await after({ "parity.toml": CONFIG, "offset.txt": "0" })).toContain("No difference found");

  watch.enter();
  expect(await after({})).toContain("From scratch");
  const pid = Number(calls("old")[0]![0]);
  await watch.stop();
  // A worker that was killed may linger unreaped, so it is known to be gone by its state.
  await expect.poll(() => isRunning(pid)).toBe(false);
}, 300_000);

const isRunning = (pid: number): boolean =>
  /^[^Z]/.test(execaSync("ps", ["-o", "stat=", "-p", String(pid)], { reject: false }).stdout);
