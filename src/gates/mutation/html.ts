import { statusHtml } from "../../report/html/case.js";
import { aside, bullets, markup, preformatted, type Content } from "../../report/html/markup.js";
import { page } from "../../report/html/page.js";
import { sourceHtml } from "../../report/html/source.js";
import { plainLines } from "../../report/plain-text.js";
import type { MutantReport, MutationReport } from "./schema.js";
import { scoreSentence } from "./wording.js";

function noteOf({ outcome, operator, diff, advice, error }: MutantReport): Content {
  const title = outcome === "survived" ? statusHtml("failed", "survived") : statusHtml("error", "left out");
  const after = plainLines(diff.after.trim()).map((line) => `+ ${line}`);
  return [markup`<b>${title}</b> <small>${operator}</small>`, preformatted(after), aside(advice?.text ?? error ?? "")];
}

/** The source, with each mutant that nothing noticed beside its line. */
export function mutationHtml(report: MutationReport): string {
  const { status, notes, mutants } = report;
  const open = mutants.filter(({ outcome }) => outcome !== "killed");
  return page("mutants", [
    markup`<h1>Parity: ${statusHtml(status, "Mutants")}</h1><p>${scoreSentence(report)}</p>`,
    bullets(notes.map((note) => [note])),
    sourceHtml(open.map((mutant) => ({ ...mutant.location, text: noteOf(mutant) }))),
  ]);
}
