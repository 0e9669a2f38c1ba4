import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { installSharingDownloads } from "../../src/environments/downloads.js";
import { parsePin } from "../../src/environments/pins.js";

function installs(failing?: string) {
  const log: string[] = [];
  const start = (side: string, lines: string[], python = "3.12") =>
    installSharingDownloads(lines.map(parsePin), python, async (pins) => {
      log.push(`${side} takes ${pins.map(({ line }) => line).join(" ")}`);
      await nextTurn();
      log.push(`${side} ends`);
      if (side === failing) throw new Error(side);
    });
  return { log, start };
}

test("a package that another install is fetching is taken after it, on the same Python only", async () => {
  const { log, start } = installs();
  await Promise.all([start("a", ["x", "y"]), start("b", ["y", "z"]), start("c", ["y"], "3.13")]);
  expect(log.slice(0, 3)).toEqual(["a takes x y", "b takes z", "c takes y"]);
  expect(log.indexOf("b takes y")).toBeGreaterThan(log.indexOf("a ends"));
});

test("an install that fails does not fail those that waited for it", async () => {
  const { start } = installs("a");
  const settled = await Promise.allSettled([start("a", ["x", "y"]), start("b", ["y"])]);
  expect(settled.map(({ status }) => status)).toEqual(["rejected", "fulfilled"]);
});
