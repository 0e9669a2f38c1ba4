// usage: node .ci/action-docs.js   Rewrites the tables of inputs and outputs in docs/github.md from action.yml.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { format } from "prettier";
import { parse } from "yaml";

const root = join(import.meta.dirname, "..");
export const PAGE = join(root, "docs", "github.md");

export function pageWithTables() {
  const { inputs, outputs } = parse(readFileSync(join(root, "action.yml"), "utf8"));
  const code = (text) => (text === undefined ? "" : `\`${text}\``);
  const tables = {
    inputs: [
      ["Input", "Default", "Meaning"],
      ...Object.entries(inputs).map(([name, input]) => [code(name), code(input.default), input.description]),
    ],
    outputs: [["Output", "Meaning"], ...Object.entries(outputs).map(([name, one]) => [code(name), one.description])],
  };
  const page = readFileSync(PAGE, "utf8").replace(/<!-- (\w+) -->[^]*?<!-- \/\1 -->/g, (_, name) => {
    const [header, ...rows] = tables[name];
    const table = [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
    return `<!-- ${name} -->\n\n${table}\n\n<!-- /${name} -->`;
  });
  return format(page, { filepath: PAGE, printWidth: 120 });
}

if (process.argv[1] === import.meta.filename) writeFileSync(PAGE, await pageWithTables());
