// Reads the API's zod schemas into named models, from which each language's types are written.
import * as z from "zod";

/** Names for nested tables, by "Owner.key" or by key alone. Any other is named after its owner and its key. */
const NAMES = {
  schema: "FrameSchema",
  "FrameSchema.columns": "ColumnSchema",
  comparison: "ComparisonPolicy",
  "ComparisonPolicy.columns": "CellPolicy",
  generation: "GenerationConfig",
  "CaseConfig.performance": "PerformanceConfig",
  "CaseConfig.known_differences": "KnownDifference",
  "CaseConfig.dataset": "DatasetConfig",
  "CaseConfig.system": "SystemConfig",
  "OperationSchema.args": "Argument",
  "SystemConfig.performance": "PerformanceBudget",
  "SystemConfig.operations": "OperationSchema",
  "SystemConfig.faults": "FaultSchema",
  "SystemConfig.sequence": "EventConfig",
  "SystemConfig.state": "ProbeForEachSide",
  "DatasetConfig.signals": "SignalConfig",
  input_bundle: "InputBundle",
  "InputBundle.inputs": "InputConfig",
  fixture_options: "FixtureOptions",
  "KeyOverlap.left": "KeyRef",
  "SuiteReport.cases": "CaseResult",
  "SuiteReport.provenance": "Provenance",
  "SuiteReport.errors": "ErrorResult",
  "CaseResult.failures": "Failure",
  "CaseResult.performance": "PerformanceResult",
  "ErrorResult.location": "Location",
  "Failure.mismatches": "Mismatch",
  "MigrationResult.units": "UnitResult",
  "StepComparison.reference": "StepRecord",
  "SystemDiffResult.steps": "StepComparison",
  "SystemDiffResult.mismatches": "SystemMismatch",
};

const pascal = (words) => words.replace(/(?:^|_)(.)/g, (_, letter) => letter.toUpperCase());
const ANY = { kind: "any" };

/**
 * Gives `[{ name, isInput, fields: [{ name, type, required, default, description }] }]`. A type's `kind` is any, null,
 * string, integer, number, boolean, literal (`values`), list or map (`item`), tuple or union (`options`), or model.
 */
export function readModels(inputs, results) {
  const [models, byShape] = [new Map(), new Map()];

  function readRoot(rootName, schema, isInput) {
    const root = z.toJSONSchema(schema, { io: isInput ? "input" : "output", unrepresentable: "any" });
    const follow = (node) =>
      node.$ref ? follow(root.$defs[node.$ref.split("/").at(-1)]) : node.allOf ? follow(node.allOf[0]) : node;

    function modelOf(node, suggestion) {
      const { description, default: _, $schema, $defs, ...own } = node;
      const shape = JSON.stringify([isInput, own], (key, value) => (key === "$ref" ? undefined : value));
      if (byShape.has(shape) && node !== root) return { kind: "model", name: byShape.get(shape) };
      const tag = node.properties.kind?.const;
      const model = { name: typeof tag === "string" ? pascal(tag) : suggestion, isInput };
      if (models.has(model.name))
        throw new Error(`Two models are named ${model.name}. Give one a name in ${import.meta.filename}.`);
      models.set(model.name, model);
      byShape.set(shape, model.name);
      model.fields = Object.entries(node.properties).map(([name, field]) => ({
        name,
        type: typeOf(field, NAMES[`${model.name}.${name}`] ?? ((isInput && NAMES[name]) || model.name + pascal(name))),
        required: node.required?.includes(name) === true,
        default: isInput ? field.default : undefined,
        description: field.description,
      }));
      return { kind: "model", name: model.name };
    }

    function typeOf(given, suggestion) {
      const node = follow(given);
      const options = node.anyOf ?? node.oneOf ?? (Array.isArray(node.type) && node.type.map((type) => ({ type })));
      // Any JSON value is the one union that holds itself.
      if (options && given.$ref) return ANY;
      const nameOf = (option) => (node.python ? `${pascal(Object.keys(option.properties)[0])}Record` : suggestion);
      if (options)
        return { kind: "union", python: node.python, options: options.map((option) => typeOf(option, nameOf(option))) };
      if (node.enum || "const" in node) return { kind: "literal", values: node.enum ?? [node.const] };
      if (node.prefixItems) return { kind: "tuple", options: node.prefixItems.map((item) => typeOf(item, suggestion)) };
      if (node.type === "array") return { kind: "list", item: typeOf(node.items, suggestion) };
      if (node.type !== "object") return node.type ? { kind: node.type } : ANY;
      if (node.properties) return modelOf(node, suggestion);
      return { kind: "map", item: typeOf(node.additionalProperties || {}, suggestion) };
    }

    modelOf(root, rootName);
  }

  for (const [name, schema] of Object.entries(inputs)) readRoot(name, schema, true);
  for (const [name, schema] of Object.entries(results)) readRoot(name, schema, false);
  return [...models.values()];
}
