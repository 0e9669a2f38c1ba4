import fc from "fast-check";
import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import { SaxesParser } from "saxes";
import { describe, expect, it } from "vitest";
import { renderJunit } from "../../src/report/junit.js";
import { renderMarkdown } from "../../src/report/markdown.js";
import { jsonText, plainText } from "../../src/report/plain-text.js";
import { redact } from "../../src/report/redact.js";
import { explainResult } from "../../src/report/terminal.js";
import { caseResult, findingOf, raised, returned, suiteResult, table } from "../support/results.js";

const PIECES = [
  ...["<img src=x>", "</failure>", "]]>", "&amp;", "&nbsp;", "&#60;", "&", '"', "'", "|", "\\", "`", "``", "```", "a"],
  ...["*", "**", "_", "~~", "[a](b)", "![a](b)", "[^1]", "# ", "- ", "1. ", "> ", "---", "===", " ", "    ", "\t", "$"],
  ...["@team", "#12", "https://example.com", "www.example.com", "a@example.com", "[ ] ", "\n", "\r", "\n\n"],
  ...["::error::", "\n::stop-commands::x", "##[error]", "##vso[task.x]", "\x1b[2J", "\x9b", "\0", "\u202e", "\u2028"],
  ...["\ud800", "\uffff", "\u00a0", "é", "😀"],
];
const hostile = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 6 }).map((parts) => parts.join(""));
const RUNS = { seed: 1, numRuns: 300 };

/** A run with the text in every place where a user's text can stand. */
function resultWith(text: string) {
  const [left, right] = [1n, 2n].map((cell) => returned(table({ [text]: [cell] })));
  const finding = {
    ...findingOf([table({ [text]: [text] })], left!, right!),
    needs: [{ subject: text, trait: "null" as const }],
    causes: [{ name: "x", explanation: text, setting: text }],
    location: { file: `x${text}`.replaceAll("\0", ""), line: 1 },
    artifact: `${process.cwd()}/${text}x`,
  };
  return suiteResult(
    caseResult({
      findings: [finding, findingOf([text], returned(text), raised(text, text))],
      errors: [{ message: text, detail: text }],
      notes: [text],
      knownDifferences: [{ entry: { columns: [text], reason: text, when: {} }, inputs: 1, state: "seen" }],
    }),
  );
}

const htmlOf = (markdown: string): string =>
  micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });

describe("text that users chose", () => {
  it("makes no element, link or mention in Markdown", () => {
    const ours = ["h2", "h3", "h4", "p", "ul", "li", "code", "blockquote", "table", "thead", "tbody", "tr", "th", "td"];
    const counts = (html: string) =>
      ["h2", "h3", "h4", "ul", "table", "td"].map((tag) => html.split(`<${tag}>`).length);
    const plain = counts(htmlOf(renderMarkdown(redact(resultWith("a")))));
    const holds = (text: string): void => {
      const html = htmlOf(renderMarkdown(redact(resultWith(text))));
      expect([...html.matchAll(/<\/?([^\s>]+)/g)].map(([, tag]) => tag).filter((tag) => !ours.includes(tag!))).toEqual(
        [],
      );
      expect(counts(html)).toEqual(plain);
      expect(html.replace(/<code>.*?<\/code>/g, "")).not.toMatch(/@team|#12/);
    };
    fc.assert(fc.property(hostile, holds), RUNS);
  });

  it("reads back unchanged from JUnit, under a strict parser", () => {
    const holds = (text: string): void => {
      const [parser, tags, content] = [new SaxesParser(), [] as string[], [] as string[]];
      parser.on("opentag", ({ name }) => tags.push(name));
      parser.on("text", (part) => content.push(part));
      parser.write(renderJunit(redact(resultWith(text)))).close();
      expect(tags).toEqual(["testsuites", "testsuite", "testcase", "error", "system-out"]);
      expect(content.join("")).toContain(`$.${plainText(text)}: number values differ`);
    };
    fc.assert(fc.property(hostile, holds), RUNS);
  });

  it("prints no workflow command and no control character, with values or without", async () => {
    const holds = async (text: string, values: boolean): Promise<void> => {
      const result = resultWith(text);
      for (const output of [await explainResult(result, { values }), jsonText(redact(result))]) {
        expect(output).not.toMatch(/^\s*::|##(vso)?\[/m);
        expect(output.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e\u2028]/u);
      }
      expect(JSON.parse(jsonText(redact(result))).cases[0].notes).toEqual([text]);
    };
    await fc.assert(fc.asyncProperty(hostile, fc.boolean(), holds), RUNS);
  });
});
