import { dirname, relative, resolve } from "node:path";
import { Changes } from "../gates/watch/changes.js";
import { WatchSession } from "../gates/watch/session.js";
import { firstFew } from "../report/lines.js";
import type { CheckExtension, CheckFlags } from "./check-extension.js";
import { print, printError } from "./output.js";
import { runCheck } from "./run-check.js";

const WAITING = "Watching for changes. Press Enter to run from scratch, or Ctrl-C to stop.";

/** Runs `check` again after each edit, until the process is stopped. */
export async function runWatch(flags: CheckFlags, extensions: readonly CheckExtension[]): Promise<never> {
  const [session, changes] = [new WatchSession(), await Changes.watch(dirname(resolve(flags.config)))];
  const reports = [flags.json, flags.markdown, flags.junit, flags.html].flatMap((path) => (path ? resolve(path) : []));
  const warmth: CheckExtension = {
    addFlags: () => undefined,
    around({ suite, options }, next) {
      changes.ignore([...reports, ...suite.cases.map(({ name }) => resolve(suite.root, suite.artifact_dir, name))]);
      return next({ flags, suite, options: session.optionsFor(suite, options) });
    },
  };
  let isFromScratch = false;
  const restart = (): void => {
    isFromScratch = true;
    changes.request();
  };
  changes.ignore(reports);
  process.stdin.on("data", restart);
  try {
    for (;;) {
      await runCheck(flags, [...extensions, warmth]).catch((error: unknown) => printError(error, flags.values));
      changes.follow(session.files);
      await session.rest();
      print(WAITING, process.stderr);
      const changed = await changes.next();
      const [shown, rest] = firstFew(
        [...changed].map((file) => relative(process.cwd(), file)),
        3,
      );
      print(`\n${isFromScratch ? "From scratch" : `Changed: ${shown.join(", ")}${rest}`}\n`, process.stderr);
      await session.notice(changed);
      if (isFromScratch) await session.close();
      isFromScratch = false;
    }
  } finally {
    process.stdin.destroy();
    await Promise.all([changes.close(), session.close()]);
  }
}
