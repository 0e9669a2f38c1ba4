import { writeSync } from "node:fs";
import type { SourceLocation } from "../../../values/observation.js";
import { latestLine, onBusy } from "../loader/probes.js";
import { MARKS_FD, type Session } from "./session.js";

const CHECK_MS = 40;

/** Tells the controller where the user's code is, in the form in which Python dumps a stack. */
export function sayWhere(at: SourceLocation | undefined): void {
  if (at) writeSync(MARKS_FD, `File "${at.file}", line ${at.line}\n`);
}

/** Ends this worker, and all that it has started. */
export const endGroup = (): void => void process.kill(-process.pid, "SIGKILL");

/**
 * No signal handler can run inside a loop that never ends, so the probes keep watch there, and a timer does elsewhere.
 * A call that is overdue says where it is, in the moment that the controller waits before it kills the worker.
 */
export function watch(session: Session, timeoutSeconds: number): void {
  const controller = process.ppid;
  let reported: Session["call"];
  const check = (): void => {
    if (process.ppid !== controller) endGroup();
    const { call } = session;
    if (!call || call === reported || Date.now() - call.started < timeoutSeconds * 1000 + CHECK_MS) return;
    reported = call;
    sayWhere(latestLine());
  };
  onBusy(check);
  setInterval(check, CHECK_MS).unref();
}
