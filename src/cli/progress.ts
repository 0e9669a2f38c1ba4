import type { CaseKey, RunOptions } from "../campaign/options.js";
import { print } from "./output.js";

const REDRAW_MS = 100;
const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";

const labelOf = ({ spec, lane }: CaseKey): string => (lane === null ? spec.name : `${spec.name} [${lane}]`);

/** `onStatus` is for work that is no case. */
export type Progress = RunOptions & { onStatus?: (text: string) => void };

/** On a terminal, keeps one line on stderr up to date while `run` runs. Elsewhere it prints only the slow set-up steps. */
export async function withProgress<T>(run: (progress: Progress) => Promise<T>): Promise<T> {
  const stream = process.stderr;
  if (!stream.isTTY || process.env.TERM === "dumb") return run({ onSetup: (step) => print(step, stream) });
  const running = new Map<string, string>();
  let [done, frame, status] = [0, 0, ""];
  const clear = (): void => void stream.write("\r\x1b[K");
  const timer = setInterval(() => {
    const cases = [...running].map(([label, state]) => `${label}: ${state}`);
    const text = status || [...(done > 0 ? [`${done} done`] : []), ...cases].join(" · ");
    const line = [SPINNER[frame++ % SPINNER.length], text];
    stream.write(`\r${line.join(" ").slice(0, (stream.columns || 80) - 1)}\x1b[K`);
  }, REDRAW_MS).unref();
  try {
    return await run({
      onSetup(step) {
        clear();
        print(step, stream);
      },
      onStatus: (text) => void (status = text),
      onProgress(progress) {
        const { stage, examples } = progress;
        running.set(labelOf(progress), examples > 0 ? `${stage}, ${examples} inputs` : stage);
      },
      onCase(result) {
        running.delete(labelOf(result));
        done++;
      },
    });
  } finally {
    clearInterval(timer);
    clear();
  }
}
