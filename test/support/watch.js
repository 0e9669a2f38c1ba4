import { execa } from "execa";
import { EventEmitter, once } from "node:events";

const WAITING = "Watching for changes";

/** Starts a command that watches. `next()` gives what it printed in its next run. */
export function startWatch([program, ...args], options) {
  const child = execa(program, args, { ...options, all: true, buffer: false, reject: false });
  const events = new EventEmitter();
  let text = "";
  child.all.on("data", (chunk) => events.emit("text", (text += chunk)));
  const ended = child.then(() => Promise.reject(new Error(`The watch ended:\n${text}`)));
  ended.catch(() => undefined);
  return {
    async next() {
      while (!text.includes(WAITING)) await Promise.race([once(events, "text"), ended]);
      const printed = text.slice(0, text.indexOf(WAITING));
      text = text.slice(printed.length + WAITING.length);
      return printed;
    },
    enter: () => child.stdin.write("\n"),
    stop: () => (child.kill("SIGINT"), child),
  };
}
