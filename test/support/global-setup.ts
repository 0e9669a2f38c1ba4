import { delimiter, dirname } from "node:path";
import { PYTHON } from "./python.js";

export function setup() {
  process.env.PATH = `${dirname(PYTHON)}${delimiter}${process.env.PATH}`;
  // Parity prefers an active environment to PATH, and the developer's own must not decide a test.
  delete process.env.VIRTUAL_ENV;
  delete process.env.CONDA_PREFIX;
}
