// Writes models as Pydantic classes. Their annotations are evaluated, so they are spelt as Python 3.9 needs.
const SIMPLE = { any: "Any", null: "None", string: "str", integer: "int", number: "float", boolean: "bool" };
/** Keywords, and names that Pydantic's own class has. */
const RESERVED = new Set(["schema", "json", "copy", "from", "in", "is", "not", "class", "global", "pass"]);

const HEADER = `"""The tables of parity.toml and the results, generated from the zod schemas by \`npm run bundle\`. Do not edit."""

# ruff: noqa
# fmt: off
from __future__ import annotations

from typing import Any, Literal, Optional, Union

from pydantic import Field

from ._base import Config, Record, Result
from ._events import Event
`;

function valueText(value) {
  if (Array.isArray(value)) return `[${value.map(valueText).join(", ")}]`;
  return typeof value === "boolean" ? (value ? "True" : "False") : JSON.stringify(value);
}

function typeText(type) {
  if (type.python) return type.python;
  switch (type.kind) {
    case "model":
      return type.name;
    case "literal":
      return `Literal[${type.values.map(valueText).join(", ")}]`;
    case "union":
      // A bound may be an integer that no float holds.
      return `Union[${[...new Set(type.options.flatMap((option) => (option.kind === "number" ? ["int", "float"] : typeText(option))))].join(", ")}]`;
    case "tuple":
      return `tuple[${type.options.map(typeText).join(", ")}]`;
    case "list":
      return `list[${typeText(type.item)}]`;
    case "map":
      return `dict[str, ${typeText(type.item)}]`;
    default:
      return SIMPLE[type.kind];
  }
}

function fieldText({ name, type, required, description, default: given }, isInput) {
  const isTag = isInput && type.kind === "literal" && type.values.length === 1;
  const value = isTag ? type.values[0] : type.kind === "model" ? undefined : given;
  const isOptional = !required && value === undefined;
  const start = isOptional ? "None" : value === undefined ? undefined : valueText(value);
  const annotation = isOptional && type.kind !== "any" ? `Optional[${typeText(type)}]` : typeText(type);
  const line = RESERVED.has(name)
    ? `${name}_: ${annotation} = Field(${start ? `default=${start}, ` : ""}alias="${name}")`
    : `${name}: ${annotation}${start ? ` = ${start}` : ""}`;
  return `    ${line}\n${description ? `    ${JSON.stringify(description)}\n` : ""}`;
}

function classText({ name, fields, isInput }) {
  const base = isInput
    ? "Config"
    : fields.some((field) => field.name === "explanation") && fields.some((field) => field.name === "passed")
      ? "Result"
      : "Record";
  return `\n\nclass ${name}(${base}):\n${fields.map((field) => fieldText(field, isInput)).join("") || "    pass\n"}`;
}

export const pydanticOf = (models) =>
  `${HEADER}\n__all__ = [\n${models.map(({ name }) => `    "${name}",\n`).join("")}]\n${models.map(classText).join("")}`;
