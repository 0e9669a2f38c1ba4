import { readFileSync } from "node:fs";
import { shippedFile } from "../../installation.js";
import type { Column } from "../../values/frame.js";
import { isFrame } from "../../values/value.js";
import { dottedName, rulesOf, type Language, type Subject } from "./language.js";
import { arrowType, frameLiteral, listed, literal, quoted } from "./python-literals.js";
import { unexportable, type Expression, type Statement } from "./script.js";

const STANDARD_IMPORTS = `import asyncio
import dataclasses
import datetime as dt
import enum
import inspect
import re
import sys
from collections import deque
from collections.abc import Iterator, Mapping
from decimal import Decimal
from fractions import Fraction
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace`;

const LIBRARIES = { pd: "pandas", pl: "polars", pa: "pyarrow" };

/** Part of the name of every Arrow type of a family. */
const FAMILY_PATTERNS: Record<string, string> = {
  boolean: "bool",
  integer: "u?int",
  float: "(half)?float|double",
  string: "(large_)?string",
  binary: "(large_|fixed_size_)?binary",
  datetime: "timestamp",
  time: "time(32|64)",
  list: "(large_|fixed_size_)?list",
  category: "dictionary",
};

class Writer {
  /** The variable of each module that the test imports. */
  readonly modules = new Map<string, string>();

  constructor(private readonly subject: Subject) {}

  private moduleOf(code: string): string {
    const name = code.slice(0, code.lastIndexOf(":"));
    if (!this.modules.has(name))
      this.modules.set(name, this.modules.size === 0 ? "code" : `code_${this.modules.size + 1}`);
    return this.modules.get(name)!;
  }

  private expression(node: Expression): string {
    const { spec, adapter } = this.subject;
    if ("variable" in node) return node.variable;
    if ("fault" in node)
      return `SimpleNamespace(${node.fault.map(([name, value]) => `${name}=${literal(value)}`).join(", ")})`;
    if ("field" in node) return `getattr(${this.expression(node.of)}, ${quoted(node.field)})`;
    if ("value" in node) {
      if (!isFrame(node.value))
        return literal(node.value, this.moduleOf(spec.candidate.target ?? spec.candidate.factory!));
      return frameLiteral(
        node.value,
        adapter === "pandas" ? `pandas-${spec.candidate.pandas_input ?? "arrow"}` : adapter,
      );
    }
    const callee =
      "code" in node
        ? `${this.moduleOf(node.code)}.${dottedName(node.code.slice(node.code.lastIndexOf(":") + 1))}`
        : `${this.expression(node.of)}.${dottedName(node.method)}`;
    const keywords = (node.kwargs ?? []).map(([name, value]) => `${quoted(name)}: ${this.expression(value)}`);
    const args = [
      ...node.args.map((each) => this.expression(each)),
      ...(keywords.length > 0 ? [listed("**{", keywords, "}")] : []),
    ];
    return `settled(${listed(`${callee}(`, args, ")")})`;
  }

  private typeCheck(actual: string, { family, arrow }: Column["type"]): string {
    if (family === "object") throw unexportable("it is about the type of a column of Python objects");
    const hasWidths = ["integer", "float", "decimal", "datetime", "time", "duration"].includes(family);
    return this.subject.spec.comparison.dtype === "strict" && hasWidths
      ? `assert ${actual} == ${arrowType(arrow)}`
      : `assert re.match("${FAMILY_PATTERNS[family] ?? family}", str(${actual}))`;
  }

  statement(node: Statement): string {
    if ("assign" in node) return `${node.assign} = ${this.expression(node.to)}`;
    if ("run" in node) return this.expression(node.run);
    const actual = this.expression(node.expect);
    if ("equals" in node) return `assert plain(${actual}) == plain(${literal(node.equals)})`;
    if ("type" in node) return this.typeCheck(`schema_of(${actual})[${quoted(node.column)}]`, node.type);
    if ("columns" in node) {
      const [found, wanted] = [
        `[name for name in schema_of(${actual}) if name not in IGNORED]`,
        listed("[", node.columns.map(quoted), "]"),
      ];
      return node.ordered ? `assert ${found} == ${wanted}` : `assert sorted(${found}) == sorted(${wanted})`;
    }
    const { type, message } = node.raises;
    return [
      `with pytest.raises(Exception) as raised:\n${actual.replace(/^/gm, "    ")}`,
      ...(type === undefined ? [] : [`assert raised.type.__name__ == ${quoted(type)}`]),
      ...(message === undefined ? [] : [`assert str(raised.value) == ${quoted(message)}`]),
    ].join("\n");
  }
}

function policyLines({ spec }: Subject): string {
  const { sortRows, foldNames, ignored, rename, cells } = rulesOf(spec.comparison);
  const rules = cells.map(
    ([name, own]) => `${literal(name)}: ${literal({ kind: "map", entries: Object.entries(own) })}`,
  );
  return `SORT_ROWS, FOLD_NAMES = ${literal(sortRows)}, ${literal(foldNames)}
IGNORED = ${listed("[", ignored.map(quoted), "]")}
RENAME = ${literal({ kind: "map", entries: rename })}
CELLS = ${listed("{", rules, "}")}`;
}

function write(script: readonly Statement[], subject: Subject): string {
  const writer = new Writer(subject);
  const body = script.map((each) => writer.statement(each).replace(/^/gm, "    ")).join("\n");
  const libraries = Object.entries(LIBRARIES).filter(([alias]) =>
    new RegExp(`\\b${alias}\\.(?:table|from_arrow|ArrowDtype|\\w+\\()`).test(body),
  );
  const imports = [...writer.modules].map(([name, variable]) => `${variable} = import_module(${quoted(name)})`);
  return `${subject.about.map((line) => `# ${line}`).join("\n")}
${STANDARD_IMPORTS}

${[...libraries.map(([alias, name]) => `import ${name} as ${alias}`), "import pytest"].join("\n")}

sys.path.insert(0, str(Path(__file__).parent / ${quoted(subject.workdir)}))
${imports.join("\n")}


def test_${subject.name}():
${body}


# The case's comparison policy, and the helpers that apply it.
${policyLines(subject)}


${readFileSync(shippedFile("templates", "regression.py.txt"), "utf8")}`;
}

export const PYTEST: Language = { fileName: (name) => `test_${name}.py`, runner: "pytest", write };
