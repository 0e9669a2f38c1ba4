// The 1,000 examples of search.bench.js through pytest and through the TypeScript API, against the command line.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { BUNDLE, node, parity, python, report, scratch, time } from "./harness.js";

const PYTEST = `import tomllib

def test_config(parity):
    assert parity.check("parity.toml").cases[0].examples_run >= 1000

def test_live(parity):
    import orders
    with open("parity.toml", "rb") as file:
        case = tomllib.load(file)["cases"][0]
    sides = [{**case.pop(side), "target": getattr(orders, side)} for side in ("reference", "candidate")]
    assert parity.verify(*sides, **case).cases[0].examples_run >= 1000
`;

const API = `import * as parity from ${JSON.stringify(pathToFileURL(join(BUNDLE, "api.js")))};
const judge = ({ passed, cases }) => (process.exitCode = passed && cases[0].examples_run >= 1000 ? 0 : 1);`;

const pytest = (name) => ({
  command: python("-m", "pytest", "-q", "-p", "parity.pytest_plugin", "-k", name, "test_doors.py"),
  // An installed package has its byte code, and the tests' other pytest plugins are not Parity's cost.
  env: { PYTHONPATH: join(BUNDLE, "python"), PYTEST_DISABLE_PLUGIN_AUTOLOAD: "1", PYTHONDONTWRITEBYTECODE: "" },
});

export default async function () {
  const cwd = scratch("orders", { "test_doors.py": PYTEST, "api.mjs": `${API}\njudge(await parity.check());` });
  const times = await time(
    {
      "parity check": parity("check"),
      "TypeScript check()": node("api.mjs"),
      "pytest, parity.check()": pytest("test_config"),
      "pytest, parity.verify() on live functions": pytest("test_live"),
    },
    { cwd, repeats: 7 },
  );
  for (const name of Object.keys(times).slice(1)) {
    report(`${name}, against the command`, times[name].seconds / times["parity check"].seconds, { atMost: 1.25 });
  }
}
