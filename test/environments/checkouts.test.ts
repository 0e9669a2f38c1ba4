import { readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { PYTHON } from "../support/python.js";
import {
  answers,
  commit,
  config,
  folderWith,
  git,
  placementIn,
  prepared,
  repositoryWith,
  returning,
  write,
  type Files,
} from "./support.js";

const job = (answer: string): Files => ({ "job.py": returning(`"${answer}"`) });
const START = { "parity.toml": config(), ...job("one") };

function cloneOf(origin: string, ...flags: string[]): string {
  const folder = folderWith();
  git(folder, "clone", "--quiet", ...flags, `file://${origin}`, ".");
  return folder;
}

/** Every file of the working tree and of the repository, but for fetched objects and the shallow boundary. */
const stateOf = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => !/^\.git\/(objects|shallow)/.test(name) && statSync(join(folder, name)).isFile())
    .map((name) => [name, readFileSync(join(folder, name), "latin1")]);

afterEach(() => vi.unstubAllEnvs());

describe("--against", () => {
  test("runs the ref against the working tree, and changes neither tree, index nor refs", async () => {
    const folder = repositoryWith(START, job("two"));
    git(write(folder, job("staged")), "add", "job.py");
    const before = stateOf(write(folder, job("edited")));
    expect(await answers(folder, { against: "HEAD~1" })).toEqual(["one", "edited"]);
    expect(stateOf(folder)).toEqual(before);
    const [lane] = (await prepared(folder, { against: "HEAD~1" })).lanes;
    expect(placementIn(lane!, "reference").commit).toBe(git(folder, "rev-parse", "HEAD~1"));
    expect(placementIn(lane!, "candidate").commit).toBe(`${git(folder, "rev-parse", "HEAD")}-dirty`);

    commit(folder, job("later"));
    expect(await answers(JSON.parse(JSON.stringify(lane!.pinned)))).toEqual(["one", "later"]);
  });

  test("finds a src layout from a config folder that the ref does not have", async () => {
    const folder = repositoryWith(
      {
        "pyproject.toml": '[project]\nname = "shop"\nversion = "1.0"',
        "src/shop/__init__.py": returning("version('shop')", "from importlib.metadata import version"),
      },
      { "pyproject.toml": '[project]\nname = "shop"\nversion = "2.0"', "checks/parity.toml": config("", "shop:run") },
    );
    expect(await answers(join(folder, "checks"), { against: "HEAD^" })).toEqual(["1.0", "2.0"]);
    const link = join(folderWith(), "link");
    symlinkSync(folder, link);
    expect(await answers(join(link, "checks"), { against: "HEAD^" })).toEqual(["1.0", "2.0"]);
  });

  test("an import that leads to the working tree, however late, gets the ref's copy", async () => {
    const folder = repositoryWith();
    const late = `import sys\ndef run(frame):\n    sys.path.insert(0, "${folder}/more")\n    import early, late\n    return early.NAME + late.NAME\n`;
    const modules = (name: string) => ({ "lib/early.py": `NAME = "${name}"`, "more/late.py": `NAME = "${name}"` });
    commit(folder, { ...START, "job.py": late, ...modules("a") });
    write(folder, modules("b"));
    vi.stubEnv("PYTHONPATH", join(folder, "lib"));
    expect(await answers(folder, { against: "HEAD" })).toEqual(["aa", "bb"]);
  });

  test("a target that the ref lacks is an error, and is not taken from elsewhere", async () => {
    const folder = write(repositoryWith({ "parity.toml": config() }), job("new"));
    vi.stubEnv("PYTHONPATH", folder);
    await expect(answers(folder, { against: "HEAD" })).rejects.toThrow(/reference.*could not import job:run/);
    vi.stubEnv("PYTHONPATH", folderWith(job("installed")));
    await expect(answers(folder, { against: "HEAD" })).rejects.toThrow("reference did not import its own copy");
  });

  test("a checkout that was written to is made again", async () => {
    const folder = repositoryWith({ ...START, "mark.txt": "its own commit" });
    const [lane] = (await prepared(folder, { against: "HEAD" })).lanes;
    write(placementIn(lane!, "reference").workdir, job("spoilt"));
    expect(await answers(folder, { against: "HEAD" })).toEqual(["one", "one"]);
  });

  test("a shallow clone is deepened, and a branch or tag that it lacks is fetched without a trace", async () => {
    const origin = repositoryWith(START, job("two"));
    git(origin, "tag", "--annotate", "--message=First", "v1", "HEAD~1");
    git(origin, "switch", "--quiet", "--create", "topic");
    commit(origin, job("three"));
    commit(origin, job("four"));
    git(origin, "switch", "--quiet", "main");
    commit(origin, job("main moved on"));
    const expected = { "HEAD~1": "three", v1: "one", main: "main moved on", "origin/main~1": "two", base: "two" };
    for (const [against, answer] of Object.entries(expected)) {
      const clone = cloneOf(origin, "--depth=1", "--branch=topic", "--no-tags");
      const before = stateOf(clone);
      expect(await answers(clone, { against }), against).toEqual([answer, "four"]);
      expect(stateOf(clone)).toEqual(before);
    }
    await expect(prepared(cloneOf(origin, "--depth=1"), { against: "nowhere" })).rejects.toThrow(
      /^The reference's environment: git knows no commit "nowhere"/,
    );
  });

  test("a submodule is checked out at the commit that the ref pins", async () => {
    const library = repositoryWith({ "__init__.py": "NAME = 'old'" });
    const folder = repositoryWith();
    git(folder, "-c", "protocol.file.allow=always", "submodule", "--quiet", "add", library, "library");
    commit(folder, { ...START, "job.py": returning("library.NAME", "import library") });
    commit(join(folder, "library"), { "__init__.py": "NAME = 'new'" });
    expect(await answers(folder, { against: "HEAD" })).toEqual(["old", "new"]);
  });

  test("a ref that reads as an option is refused", async () => {
    await expect(prepared(repositoryWith(START), { against: "--help" })).rejects.toThrow("--against needs a branch");
  });

  test("with the same dependencies at both ends, the user's own environment serves", async () => {
    vi.stubEnv("VIRTUAL_ENV", dirname(dirname(PYTHON)));
    const folder = repositoryWith({ ...START, "requirements.txt": "parity-test-rates==1.0" }, job("two"));
    const pythonAt = async () =>
      placementIn((await prepared(folder, { against: "HEAD~1" })).lanes[0]!, "candidate").python();
    expect(await pythonAt()).toBe(PYTHON);
    write(folder, { "requirements.txt": "parity-test-rates==2.0" });
    expect(await pythonAt()).not.toBe(PYTHON);
  });
});

describe("[environments]", () => {
  test('git = "base" is where the branch began, or what the caller says', async () => {
    const folder = repositoryWith(
      { ...START, "parity.toml": config('environments.reference.git = "base"') },
      job("two"),
    );
    git(folder, "switch", "--quiet", "--create", "topic");
    commit(folder, job("three"));
    expect(await answers(folder)).toEqual(["two", "three"]);
    expect(await answers(folder, { base: "main~1" })).toEqual(["one", "three"]);
  });

  test("a path's modules come before those beside the config", async () => {
    const folder = folderWith({
      "parity.toml": config('environments.reference.path = "old"'),
      "old/job.py": returning("'old'"),
      ...job("new"),
    });
    expect(await answers(folder)).toEqual(["old", "new"]);
  });

  test("a module that the other copy has in another version is never shared", async () => {
    const old = folderWith({ "checks/job.py": returning("'old'") });
    const folder = repositoryWith({
      "checks/parity.toml": config(`environments.reference.path = "${old}"`),
      "checks/job.py": returning("'new'"),
    });
    await expect(answers(join(folder, "checks"))).rejects.toThrow(/did not import its own copy.*checks\/job.py/);
  });
});
