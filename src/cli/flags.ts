import { InvalidArgumentError, type Command } from "commander";

export const repeatable = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export function positiveInteger(text: string): number {
  if (!/^[1-9]\d{0,14}$/.test(text)) throw new InvalidArgumentError("It must be a whole number, 1 or more.");
  return Number(text);
}

export function positiveNumber(text: string): number {
  if (!(Number(text) > 0 && Number.isFinite(Number(text)))) throw new InvalidArgumentError("It must be above 0.");
  return Number(text);
}

export const addConfigFlag = (command: Command): Command =>
  command.option("-c, --config <path>", "the config file", "parity.toml");

export interface SelectionFlags {
  config: string;
  case?: string[];
  tag?: string[];
}

export const addSelectionFlags = (command: Command): Command =>
  addConfigFlag(command)
    .option("--case <name>", "take only this case (repeatable)", repeatable)
    .option("--tag <tag>", "take only cases with this tag, or of this pack (repeatable)", repeatable);

export const addValuesFlags = (command: Command): Command =>
  command
    .option("--values", "show inputs, outputs and error text (the default outside CI)")
    .option("--no-values", "show none of them (the default in CI)");

export const addReportFlags = (command: Command): Command =>
  command
    .option("--json <path>", "write a JSON report")
    .option("--markdown <path>", "write a Markdown report")
    .option("--junit <path>", "write a JUnit report");

export const addHtmlFlag = (command: Command): Command =>
  command.option("--html <path>", "write a page to look at; unlike the reports, it holds values");
