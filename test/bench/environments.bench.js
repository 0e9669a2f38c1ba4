// Setting up two lanes of a migration, cold and warm, and the share of a warm check that goes to environments.
import { readFileSync, rmSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { installEnvironment, installUv, programIn } from "../../.ci/python.js";
import { median, parity, report, run, scratch, time } from "./harness.js";

const WORKSPACE = `version = 3
reference_package = "humanize==4.9.0"
candidate_package = "humanize==4.10.0"
python = "PYTHON"
lanes = [{ name = "old", requirements = "old.txt" }, { name = "new", requirements = "new.txt" }]
`;
const SIDES = 'reference.target = "sizes:run"\ncandidate.target = "sizes:run"';
/** Each release of parity-check, with a config that it reads. Parity reads the first. */
const CONFIGS = {
  "0.18.1": `version = 1\n[[cases]]\nname = "sizes"\n${SIDES}\nfixture = "sizes.csv"`,
  "0.21.0": `version = 2\n[[cases]]\nname = "sizes"\n${SIDES}\ninvocation.args = [{ kind = "frame", fixture = "sizes.csv" }]`,
};

const pathWith = (program) => `${dirname(program)}${delimiter}${process.env.PATH}`;

/** A cold run starts with no lock, no environment and no downloaded file. Every tool has the same uv on PATH. */
function setUp(command, config, python, PATH) {
  const cwd = scratch(undefined, {
    "parity.workspace.toml": WORKSPACE.replace("PYTHON", python),
    "parity.toml": config,
    "migration.toml": 'version = 1\nunits = [{ id = "sizes", cases = ["sizes"] }]',
    "sizes.py": "def run(frame):\n    return frame\n",
    "sizes.csv": "size\n1\n",
    "old.txt": "pandas==2.2.3",
    "new.txt": "pandas>=3",
  });
  const env = { PATH, PARITY_CACHE_DIR: join(cwd, ".parity", "cache"), UV_CACHE_DIR: join(cwd, ".parity", "uv") };
  const before = () =>
    [".parity", "parity.locks"].forEach((name) => rmSync(join(cwd, name), { recursive: true, force: true }));
  const warm = { command: [...command, "migration", "setup", "--workspace", "parity.workspace.toml"], cwd, env };
  return { warm, cold: { ...warm, before } };
}

async function timeSetUp() {
  const python = (await run(["python3", "-c", "import sys; print('%d.%d' % sys.version_info[:2])"])).stdout;
  const tools = { Parity: setUp(parity(), CONFIGS["0.18.1"], python, pathWith(installUv())) };
  for (const [release, config] of Object.entries(CONFIGS)) {
    const pins = [`parity-check[workspace]==${release}`, "uv==0.14.0"];
    const program = programIn(installEnvironment("workspace-peer", pins), "parity");
    tools[`parity-check ${release}`] = setUp([program], config, python, pathWith(program));
  }
  for (const [state, atLeast] of Object.entries({ cold: 2, warm: 10 })) {
    const entries = Object.entries(tools).map(([name, tool]) => [`${state} set-up, ${name}`, tool[state]]);
    const [own, ...others] = Object.values(await time(Object.fromEntries(entries), { repeats: 3, warmups: 0 }));
    const fastest = Math.min(...others.map(({ seconds }) => seconds));
    report(`${state} set-up, speed beside parity-check`, fastest / own.seconds, { atLeast });
  }
}

async function timeShare() {
  const declared = `[environments]
reference.requirements = ["pandas"]
candidate.requirements = ["pandas", "polars"]
[[cases]]`;
  const config = readFileSync(join(import.meta.dirname, "orders", "parity.toml"), "utf8");
  const cwd = scratch("orders", {
    "declared.toml": config.replace("[[cases]]", declared),
    "requirements.txt": "pandas\npolars",
    ".gitignore": "report.json",
  });
  const git = ["git", "-c", "user.name=Bench", "-c", "user.email=bench@example.com", "-c", "commit.gpgSign=false"];
  for (const args of [["init"], ["add", "."], ["commit", "--message=Start"]]) await run([...git, ...args], { cwd });
  const env = { PATH: pathWith(installUv()), PARITY_CACHE_DIR: scratch() };
  for (const [name, args] of Object.entries({
    "[environments]": ["-c", "declared.toml"],
    "--against": ["--against=HEAD"],
  })) {
    const shares = [];
    const verify = ({ seconds }) =>
      shares.push(JSON.parse(readFileSync(join(cwd, "report.json"), "utf8")).setup_seconds / seconds);
    await time(
      { [`warm check, ${name}`]: parity("check", "--json", "report.json", ...args) },
      { cwd, env, verify, repeats: 3 },
    );
    report(`warm check, ${name}, share of set-up`, 100 * median(shares.slice(1)), { atMost: 10, unit: "%" });
  }
}

export default async function () {
  await timeSetUp();
  await timeShare();
}
