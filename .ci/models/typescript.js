// Writes models as TypeScript declarations.
const SIMPLE = { any: "unknown", integer: "number" };

function typeText(type, isInput) {
  const inner = (other) => typeText(other, isInput);
  switch (type.kind) {
    case "model":
      return type.name;
    case "literal":
      return type.values.map((value) => JSON.stringify(value)).join(" | ");
    case "union":
      return [...new Set(type.options.map(inner))].join(" | ");
    case "tuple":
      return `[${type.options.map(inner).join(", ")}]`;
    case "list":
      return `${isInput ? "Readonly" : ""}Array<${inner(type.item)}>`;
    case "map":
      return `Record<string, ${inner(type.item)}>`;
    default:
      return SIMPLE[type.kind] ?? type.kind;
  }
}

function fieldText({ name, type, required, description, default: value }, isInput) {
  const notes = [description, value !== undefined && typeof value !== "object" && `@default ${JSON.stringify(value)}`];
  const comment = notes.some(Boolean) ? `  /** ${notes.filter(Boolean).join(" ")} */\n` : "";
  return `${comment}  ${name}${required ? "" : "?"}: ${typeText(type, isInput)};\n`;
}

export const declarationsOf = (models) =>
  models
    .map(
      ({ name, fields, isInput }) =>
        `export interface ${name} {\n${fields.map((field) => fieldText(field, isInput)).join("")}}\n`,
    )
    .join("\n");
