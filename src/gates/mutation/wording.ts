import { code, firstFew, placeOf, type Line } from "../../report/lines.js";
import { markdownLine } from "../../report/markdown-text.js";
import type { MutantReport, MutationReport } from "./schema.js";

const SHOWN = 20;
const MAX_CODE = 200;

export function scoreSentence({ score, killed, survived, errors, reason }: MutationReport): string {
  const counts = `${killed} killed, ${survived} survived${errors > 0 ? `, ${errors} left out` : ""}`;
  return [...(score === null ? [] : [`Mutation score ${score}%: ${counts}.`]), ...(reason ? [reason] : [])].join(" ");
}

export const survivorsOf = ({ mutants }: MutationReport): MutantReport[] =>
  mutants.filter(({ outcome }) => outcome === "survived");

function oneLine(text: string): string {
  const line = text.trim().replace(/\s*\n\s*/g, " ");
  return line.length > MAX_CODE ? `${line.slice(0, MAX_CODE).toWellFormed()}…` : line;
}

export function survivorLine({ diff: { after }, advice }: MutantReport): Line {
  const change = after.trim()
    ? ["Nothing noticed this as ", code(oneLine(after))]
    : ["Nothing noticed when this was left out"];
  return [...change, `. ${advice?.text.slice(0, 2 * MAX_CODE).toWellFormed() ?? ""}`];
}

export function mutationMarkdown(report: MutationReport): string {
  const [shown, more] = firstFew(survivorsOf(report), SHOWN);
  const lines = [
    ...shown.map((mutant) => [code(placeOf(mutant.location)), ": ", ...survivorLine(mutant)]),
    ...(more ? [[`…${more}.`]] : []),
  ];
  return `## ${markdownLine([scoreSentence(report)])}\n\n${lines.map((line) => `- ${markdownLine(line)}\n`).join("")}`;
}
