import type { Line } from "../lines.js";
import { plainText } from "../plain-text.js";

/** Text that is HTML already. Everything else that goes into a page is escaped. */
export class Markup {
  constructor(readonly text: string) {}
}

export type Content = Markup | string | number | false | null | undefined | readonly Content[];

function render(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (content === false || content === null || content === undefined) return "";
  if (typeof content === "object") return content.map(render).join("");
  return plainText(String(content)).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Line breaks in a template are only for its reader. */
export const markup = (parts: TemplateStringsArray, ...contents: Content[]): Markup =>
  new Markup(parts.map((part, index) => part.replace(/\n\s*/g, "") + render(contents[index])).join(""));

export const sentence = (line: Line): Content =>
  line.map((span) => (typeof span === "string" ? span : markup`<code>${span.code}</code>`));

export const bullets = (lines: readonly Line[]): Content =>
  lines.length > 0 && markup`<ul>${lines.map((line) => markup`<li>${sentence(line)}</li>`)}</ul>`;

export const preformatted = (lines: readonly string[]): Markup =>
  markup`<pre>${new Markup(lines.map(render).join("\n"))}</pre>`;

export const marked = (content: Content, differs: boolean): Content =>
  differs ? markup`<mark>${content}</mark>` : content;

export const aside = (text: string): Markup => markup`<p class="aside">${text}</p>`;

/** A table that is wider than its place scrolls, and so has to be reachable by keyboard. */
export const table = (label: string, head: Content, rows: readonly Content[], kind = "data"): Markup => markup`
  <div class="scroll" role="group" tabindex="0" aria-label="${label}"><table class="${kind}">
    ${head && markup`<thead><tr>${head}</tr></thead>`}
    <tbody>${rows}</tbody>
  </table></div>`;

export const headings = (...names: Content[]): Content => names.map((name) => markup`<th scope="col">${name}</th>`);

export const disclosure = (summary: Content, body: Content, open = false): Markup =>
  markup`<details${open && " open"}><summary>${summary}</summary>${body}</details>`;
