import { numberEdits, ORDERINGS, stringEdit, swapped, swaps, type Edit, type Parsed } from "./edit.js";
import { callEdits, FLAGS } from "./python-calls.js";
import { descend, isMainGuard, pythonTree, spanOf, type PythonNode } from "./python-tree.js";
import { pythonUnits } from "./python-units.js";

const BINARY = swaps({
  boundary: ORDERINGS.boundary,
  comparison: `${ORDERINGS.comparison}, == with !=, in with not in, is with is not`,
  arithmetic: "+ with -, * with /, // to /, % to //, ** to *, << with >>, += with -=, *= with /=, //= to /=",
  boolean: "and with or, & with |, &= with |=, ^ to |",
});

const INERT_CALL = /^(print|warnings\.warn|sys\.path\.\w+|(self\.)?_*log(ger|ging)?\.\w+)\s*\(/i;
const VALUE_CALLS = /\b(isin|is_in|fillna|fill_null|lit|eq|ne|startswith|endswith|starts_with|ends_with)$/;

/** Code that says nothing of what a call gives back. */
function isInert(node: PythonNode): boolean {
  const { name, text } = node;
  if (name === "ExpressionStatement") return INERT_CALL.test(text);
  return (
    /^(TypeDef|TypeDefinition|TypeParamList|ImportStatement|AssertStatement|FormatSpec)$/.test(name) ||
    isMainGuard(node)
  );
}

const isText = (node?: PythonNode): boolean => /String$/.test(node?.name ?? "");

function binaryEdits({ children }: PythonNode): Edit[] {
  const words = children.slice(1, -1);
  const operator = words.map(({ text }) => text).join(" ");
  // Texts cannot be subtracted or divided, so such a mutant would die of a TypeError and show nothing.
  if (
    words.length === 0 ||
    (/^[+*%]/.test(operator) && children.some((child) => isText(child) || child.name === "ArrayExpression"))
  )
    return [];
  return swapped(BINARY, operator, { start: words[0]!.start, end: words.at(-1)!.end });
}

/** Whether a text is data. Most texts in data code name columns, and a wrong name only raises a KeyError. */
function isValue({ parent }: PythonNode): boolean {
  if (!parent) return false;
  if (/^(Array|Tuple|Set)Expression$/.test(parent.name)) return isValue(parent);
  if (parent.name === "ArgList") return VALUE_CALLS.test(parent.parent!.children[0]!.text);
  if (parent.name === "BinaryExpression") return /^(==|!=|in|not)$/.test(parent.children[1]!.text);
  return /^(ReturnStatement|LiteralPattern)$/.test(parent.name);
}

function flagEdit(node: PythonNode): Edit {
  const argument = node.parent!.name === "ArrayExpression" ? node.parent! : node;
  const siblings = argument.parent!.children;
  const keyword = argument.parent!.name === "ArgList" ? siblings[siblings.indexOf(argument) - 2]?.text : undefined;
  return {
    ...spanOf(node),
    operator: FLAGS.get(keyword ?? "") ?? "boolean",
    text: node.text === "True" ? "False" : "True",
  };
}

/** `frame[mask]` and `frame.loc[mask]`, without the mask. */
function maskEdits({ children: [owner, subscript] }: PythonNode): Edit[] {
  if (subscript?.name !== "Subscript" || subscript.children.length !== 3) return [];
  const { name, text, children } = subscript.children[1]!;
  const isMask =
    (name === "BinaryExpression" && /^([<>&|]|[<>=!]=)$/.test(children[1]!.text)) ||
    (name === "UnaryExpression" && text.startsWith("~")) ||
    (name === "CallExpression" &&
      /\.(isin|not(na|null)|is(na|null)|between|contains|[lg][te]|eq|ne)$/.test(children[0]!.text));
  if (!isMask) return [];
  const start = owner!.text.endsWith(".loc") ? owner!.end - ".loc".length : subscript.start;
  return [{ operator: "filter", start, end: subscript.end, text: "" }];
}

function conditionEdits({ name, children }: PythonNode): Edit[] {
  return children.flatMap((word, index): Edit[] => {
    const test = children[index + 1];
    if (!test || (word.name !== "if" && word.name !== "elif")) return [];
    if (/Comprehension|ArgList/.test(name)) return [{ ...spanOf(test), operator: "filter", text: "True" }];
    // A comparison and a `not` are turned round by rules of their own.
    const isPlain = /^(VariableName|MemberExpression|CallExpression)$/.test(test.name);
    return isPlain ? [{ ...spanOf(test), operator: "boolean", text: `not ${test.text}` }] : [];
  });
}

function editsOf(node: PythonNode): Edit[] {
  const { name, text, children, start } = node;
  // The parser steps over what it does not know, and its guesses there are not to be edited.
  if (children.some((child) => child.name === "⚠")) return [];
  switch (name) {
    case "BinaryExpression":
      return binaryEdits(node);
    case "UpdateStatement":
      return binaryEdits({ ...node, children: children.slice(0, 3) });
    case "UnaryExpression": {
      const operator = { not: "boolean", "~": "boolean", "-": "arithmetic" }[children[0]!.text] as
        Edit["operator"] | undefined;
      return operator ? [{ operator, start, end: children[1]!.start, text: "" }] : [];
    }
    case "Number":
      return numberEdits(text, spanOf(node));
    case "Boolean":
      return [flagEdit(node)];
    case "String":
      return isValue(node) ? [stringEdit(text, spanOf(node))] : [];
    case "BreakStatement":
    case "ContinueStatement":
      return [{ ...spanOf(children[0]!), operator: "boolean", text: name === "BreakStatement" ? "continue" : "break" }];
    case "MemberExpression":
      return isAssignedTo(node) ? [] : maskEdits(node);
    case "CallExpression":
      return callEdits(node);
    default:
      return conditionEdits(node);
  }
}

const isAssignedTo = (node: PythonNode): boolean =>
  /^(Assign|Update|Delete)Statement$/.test(node.parent!.name) && node.parent!.children.at(-1) !== node;

export function parsePython(source: string): Parsed {
  const script = pythonTree(source);
  return { edits: [...descend(script, isInert)].flatMap(editsOf), units: pythonUnits(script) };
}
