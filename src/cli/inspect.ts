import type { Command } from "commander";
import type { FrameSchema } from "../config/columns.js";
import { refuseSharedPaths } from "../report/files.js";
import { jsonText } from "../report/plain-text.js";
import { showsValues } from "../report/visibility.js";
import { addValuesFlags, positiveInteger } from "./flags.js";
import { print } from "./output.js";

interface InspectFlags {
  maxRows?: number;
  output?: string;
  json?: boolean;
  values?: boolean;
}

/** Bounds, categories, examples and patterns come out of the data. */
const withoutValues = (schema: FrameSchema): FrameSchema => ({
  ...schema,
  columns: schema.columns.map(({ name, dtype, nullable, unique, timezone }) => ({
    name,
    dtype,
    nullable,
    unique,
    timezone,
    examples: [],
  })),
});

async function asToml(schema: FrameSchema): Promise<string> {
  const { stringify } = await import("smol-toml");
  const isEmpty = (value: unknown): boolean => Array.isArray(value) && value.length === 0;
  const brief = JSON.parse(
    JSON.stringify(schema, (_, value: unknown) => (isEmpty(value) ? undefined : value)),
  ) as object;
  return `${stringify({ cases: { schema: brief } }).trim()}\n`;
}

async function inspect(fixture: string, { maxRows, output, json, values }: InspectFlags): Promise<void> {
  refuseSharedPaths({ json: output }, fixture);
  const [{ readFixture }, { inferSchema }, { writeWhole }] = await Promise.all([
    import("../values/fixtures/read.js"),
    import("../inputs/frames/infer.js"),
    import("../evidence/files.js"),
  ]);
  const schema = inferSchema(await readFixture(fixture, { label: fixture }), { maxRows });
  const render = (json ?? output?.endsWith(".json")) ? jsonText : asToml;
  if (output !== undefined) return writeWhole(output, await render(schema));
  print((await render(showsValues(values) ? schema : withoutValues(schema))).trimEnd());
  if (!showsValues(values))
    print("Bounds and categories are values, and are left out. --values shows them.", process.stderr);
}

export function addInspectCommand(program: Command): void {
  const command = program
    .command("inspect")
    .description("print the schema that Parity infers from a fixture, ready to paste under a case")
    .argument("<fixture>", "a Parquet, Arrow, CSV or JSON file")
    .option("--max-rows <count>", "the schema's max_rows", positiveInteger)
    .option("-o, --output <path>", "write it to a file, as JSON if the name ends in .json")
    .option("--json", "JSON in place of TOML");
  addValuesFlags(command).action(inspect);
}
