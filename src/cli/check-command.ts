import { shellWord } from "../report/plain-text.js";

/** The `parity check` to suggest, ready to paste. */
export const checkCommand = ({ config, against }: { config: string; against?: string }): string =>
  [
    "parity check",
    ...(config === "parity.toml" ? [] : [`--config ${shellWord(config)}`]),
    ...(against === undefined ? [] : [`--against ${shellWord(against)}`]),
  ].join(" ");
