import { exitCodeOf } from "../campaign/results.js";
import { doctor, type Examined } from "../gates/doctor/doctor.js";
import { diagnosisSchema, type Check } from "../gates/doctor/schema.js";
import { caseLabel } from "../report/describe-case.js";
import { plainLines, plainText } from "../report/plain-text.js";
import { indent, styleFor, type Style } from "../report/style.js";
import { marked } from "../report/terminal.js";
import { showsValues } from "../report/visibility.js";
import { detailLines } from "../report/witness.js";
import { checkCommand } from "./check-command.js";
import { environmentOptionsOf, type EnvironmentFlags } from "./environment-flags.js";
import { printJson, printRendered } from "./output.js";
import { withProgress } from "./progress.js";

export interface DoctorFlags extends EnvironmentFlags {
  config?: string;
  case?: string[];
  json?: boolean;
  values?: boolean;
}

function checkLines({ subject, ready, summary, detail, warnings }: Check, style: Style, values: boolean): string[] {
  const [first, ...rest] = plainLines(summary);
  return [
    marked(ready ? "passed" : "error", `${subject}: ${first}`, style),
    ...indent([...rest, ...warnings.flatMap(plainLines), ...(detail && values ? detailLines(detail) : [])]),
  ];
}

function linesOf(examined: Examined, flags: DoctorFlags): string[] {
  const [style, values] = [styleFor(process.stdout), showsValues(flags.values)];
  const { parity_version, platform, tools, config, error, cases, status } = examined;
  const verdict = (config: string): string =>
    marked(
      status,
      status === "passed" ? `Ready. Next: ${plainText(checkCommand({ ...flags, config }))}` : "Not ready.",
      style,
    );
  return [
    `Parity ${parity_version} on ${platform}`,
    ...tools.map(({ name, version, needed_for }) => `${name} ${version ?? `not found (needed for ${needed_for})`}`),
    "",
    ...cases.flatMap((each) => [
      style.colors.bold(caseLabel(each)),
      ...indent(each.checks.flatMap((check: Check) => checkLines(check, style, values))),
      "",
    ]),
    ...(error ? plainLines(error) : []),
    config === null ? "There is no parity.toml here. Next: parity init" : verdict(config),
  ];
}

export async function runDoctor(flags: DoctorFlags): Promise<void> {
  const options = { ...environmentOptionsOf(flags), config: flags.config, cases: flags.case };
  const examined = await withProgress(({ onSetup }) => doctor({ ...options, onSetup }));
  if (flags.json) printJson(diagnosisSchema.parse(examined));
  else printRendered(linesOf(examined, flags));
  process.exitCode = exitCodeOf(examined.status);
}
