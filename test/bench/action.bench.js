// What the Action and a baseline add to a plain check. Nothing here talks to GitHub.
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { BUNDLE, node, parity, report, run, scratch, time } from "./harness.js";

const job = (fault) => `import pandas as pd


def run(df):
    return pd.DataFrame({"total": (df["amount"] * 2)${fault}})
`;

export default async function () {
  const cwd = scratch(undefined, {
    "old.py": job(""),
    "new.py": job(".clip(upper=900)"),
    "parity.toml": `[[cases]]
name = "orders"
reference = { target = "old:run", adapter = "pandas", pandas_input = "arrow" }
candidate = { target = "new:run", adapter = "pandas", pandas_input = "arrow" }
schema.columns = [{ name = "amount", dtype = "int64", minimum = 0, maximum = 1000 }]
performance.enabled = false
`,
    output: "",
    summary: "",
  });
  const identity = ["-c", "user.name=Bench", "-c", "user.email=bench@example.invalid"];
  for (const args of [["init"], ["add", "."], ["commit", "--message=Start"]])
    await run(["git", ...identity, ...args], { cwd });
  await run(parity("check", "--baseline=kept", "--save-baseline"), { cwd, exitCode: 1 });
  appendFileSync(join(cwd, "new.py"), "# Changed since the baseline.\n");

  const runner = {
    GITHUB_OUTPUT: "output",
    GITHUB_STEP_SUMMARY: "summary",
    INPUT_BASELINE: "false",
    INPUT_CACHE: "false",
  };
  const times = await time(
    {
      check: parity("check", "--json=report.json"),
      "the Action": { command: node(join(BUNDLE, "action.js")), env: runner },
      "check with a known finding": parity("check", "--baseline=kept"),
    },
    { cwd, exitCode: 1, repeats: 3 },
  );
  for (const name of ["the Action", "check with a known finding"])
    report(`${name} / check`, times[name].seconds / times.check.seconds);
}
