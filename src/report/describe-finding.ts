import { STRESSES } from "../config/dataset.js";
import { plural } from "../values/format.js";
import { sequenceLines } from "./describe-system.js";
import { code, codeList, firstFew, placeOf, type Line } from "./lines.js";
import { shellWord } from "./plain-text.js";
import type { CaseReport, ErrorReport, FailureReport } from "./schema.js";

const MAX_MISMATCHES = 5;

const SOURCES: Record<FailureReport["source"], string> = {
  fixture: "the fixture",
  edge: "an edge case",
  search: "the search",
  generator: "the generator",
  dataset: "a dataset",
  given: "a given input",
};

const TRAITS: Record<string, string> = {
  null: "a null",
  nan: "a NaN",
  infinite: "an infinity",
  negative: "a negative value",
  zero: "a zero",
  empty: "an empty value",
  non_ascii: "non-ASCII text",
  repeated: "a repeated value",
  particular: "a particular value",
  no_rows: "no rows",
  several_rows: "several rows",
  ...Object.fromEntries(STRESSES.map((stress) => [stress, `the ${stress} stress`])),
};

const replayCommand = (artifact: string): string => `parity replay ${shellWord(artifact)}`;

export function describeMismatch({ kind, path, summary, count }: FailureReport["mismatches"][number]): Line {
  const noun = kind.replaceAll("_", " ");
  const what = `${noun[0]!.toUpperCase()}${noun.slice(1)} difference`;
  const times = count > 1 && kind === "value" ? ` (${plural(count, "cell")})` : "";
  return path === "$" ? [`${what}: ${summary}${times}`] : [`${what} in `, code(path), `: ${summary}${times}`];
}

/** The difference that the signature names. */
export const findingTitle = ({ mismatches: [first] }: Pick<FailureReport, "mismatches">): Line =>
  first ? describeMismatch(first) : ["The sides differ"];

export function otherMismatches({ mismatches }: Pick<FailureReport, "mismatches">): Line[] {
  const [shown, rest] = firstFew(mismatches.slice(1), MAX_MISMATCHES);
  return shown.map((each, index) => ["Also: ", ...describeMismatch(each), index === shown.length - 1 ? rest : ""]);
}

function witnessLine(failure: FailureReport, unit: CaseReport["input_unit"]): Line {
  const { input_rows, original_rows, source, scope } = failure;
  const shrunk = original_rows > input_rows ? `, shrunk from ${plural(original_rows, unit)}` : "";
  const size = unit === "argument" ? "" : ` The saved input has ${plural(input_rows, unit)}${shrunk}.`;
  // The sequence itself shows which events are needed.
  const needs = failure.needs.filter(({ trait }) => trait !== "event");
  const needed = needs.flatMap(({ subject, trait }, index): Line => {
    const start = `${index === 0 ? " It needs " : ", "}${TRAITS[trait] ?? trait}`;
    return subject === "" ? [start] : [`${start} in `, code(subject)];
  });
  return [`Found by ${SOURCES[source]}${scope ? ` (${scope})` : ""}.${size}`, ...needed, needs.length > 0 ? "." : ""];
}

/** All that a report says under a finding's title. */
export function findingDetails(failure: FailureReport, unit: CaseReport["input_unit"]): Line[] {
  const { approval_reason, beyond_fixture, causes, location, artifact, finding_signature } = failure;
  const lines: (Line | false | null | undefined | "")[] = [
    approval_reason && [`Accepted: ${approval_reason}`],
    failure.baseline && [failure.baseline === "new" ? "New: not in the baseline." : "Known: the baseline has it too."],
    ...otherMismatches(failure),
    ...sequenceLines(failure),
    witnessLine(failure, unit),
    beyond_fixture.length > 0 && [
      `The fixture shows nothing like this input, which has ${beyond_fixture.join("; ")}. `,
      "If real data never does, say so in the case's schema.",
    ],
    ...causes.map(({ explanation, setting }): Line => [
      `Likely cause: ${explanation}`,
      ...(setting ? [" If that is intended, set ", code(setting), " under ", code("[cases.comparison]"), "."] : []),
    ]),
    location && ["Look at: ", ...codeList([placeOf(location)])],
    artifact &&
      (failure.live
        ? ["Saved: ", code(`parity show ${shellWord(artifact)}`)]
        : ["Replay: ", code(replayCommand(artifact))]),
    ["Signature: ", code(finding_signature)],
  ];
  return lines.filter((line) => Array.isArray(line));
}

export function errorLines({ message, artifact }: ErrorReport): Line[] {
  const lines = message.split("\n").map((line): Line => [line]);
  return artifact ? [...lines, ["Replay: ", code(replayCommand(artifact))]] : lines;
}
