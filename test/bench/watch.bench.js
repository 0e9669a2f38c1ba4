// From saving an edit to the candidate until the verdict on 1,000 examples is printed, against the floor.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startWatch } from "../support/watch.js";
import { parity, python, PYTHON, report, scratch, time } from "./harness.js";

/** Nobody edits faster than this, and the next worker starts meanwhile. */
const EDITING_MS = 2500;

export default async function () {
  const cwd = scratch("orders");
  const read = (name) => readFileSync(join(cwd, name), "utf8");
  const write = (name, text) => writeFileSync(join(cwd, name), text);
  const candidate = /^def candidate[^]*?return .*\n/m.exec(read("orders.py"))[0];
  write("rewrite.py", candidate);
  write("parity.toml", read("parity.toml").replace("orders:candidate", "rewrite:candidate"));
  const env = { PATH: `${dirname(PYTHON)}${delimiter}${process.env.PATH}`, VIRTUAL_ENV: undefined };
  const watch = startWatch(parity("check", "--watch"), { cwd, env });
  let edits = 0;
  const rerun = (edit) => async () => {
    write("rewrite.py", edit(++edits));
    assert.match(await watch.next(), /No difference found: 1 case passed; 1,0\d\d inputs/);
  };
  try {
    await watch.next();
    const times = await time(
      {
        floor: python("floor.py", "search"),
        "An edit": rerun((count) => candidate.replaceAll("frame", `frame_${count}`)),
        // A constant steers the search, so the reference is asked about inputs that it has not seen.
        "An edit that adds a constant": rerun((count) =>
          candidate.replace("return frame", `return frame.head(${100 + count})`),
        ),
      },
      { cwd, repeats: 7, before: () => sleep(EDITING_MS) },
    );
    for (const name of Object.keys(times).slice(1)) {
      report(`${name}, against the floor`, times[name].seconds / times.floor.seconds, { atMost: 0.35 });
    }
  } finally {
    await watch.stop();
  }
}
