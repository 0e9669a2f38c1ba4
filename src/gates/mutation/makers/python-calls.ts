import { swapped, swaps, type Edit, type Operator } from "./edit.js";
import { rootName, spanOf, type PythonNode } from "./python-tree.js";

// The slips of data code, as pandas, Polars, NumPy and the built-ins spell them.

const NAMES = swaps({
  aggregate:
    "min with max, any with all, idxmin with idxmax, argmin with argmax, arg_min with arg_max, cummin with cummax, " +
    "cum_min with cum_max, minimum with maximum, min_horizontal with max_horizontal",
  rounding: "floor with ceil",
});

const METHODS = swaps({
  aggregate: "sum with mean, median to mean, std to var, nunique to count, n_unique to count",
  boundary: "lt with le, gt with ge",
  comparison: "eq with ne",
  keep: "first with last, head with tail, find with rfind",
  null: "isna with notna, isnull with notnull, is_null with is_not_null, ffill with bfill, forward_fill with backward_fill",
  sort: "nlargest with nsmallest, top_k with bottom_k",
  text: "lower with upper, to_lowercase with to_uppercase, startswith with endswith, starts_with with ends_with",
});

/** The same functions, named in quotes: `agg("min")`. */
const QUOTED = swaps({
  aggregate: "min with max, sum with mean, median to mean, nunique to count",
  keep: "first with last",
});

const byName = (rules: Partial<Record<Operator, string>>): Map<string, Operator> =>
  new Map(
    Object.entries(rules).flatMap(([operator, names]) => names.split(" ").map((name) => [name, operator as Operator])),
  );

/** Steps of a chain that can be left out. */
const STEPS = byName({
  filter: "filter query where mask clip",
  null: "fillna fill_null fill_nan dropna drop_nulls drop_nans",
  keep: "drop_duplicates unique",
  sort: "sort_values sort_index sort sort_by",
  rounding: "round",
  arithmetic: "abs",
  text: "strip lstrip rstrip strip_chars",
});

/** Functions that can be replaced by their first argument. */
const WRAPPERS = byName({ arithmetic: "abs", rounding: "round", sort: "reversed", null: "nan_to_num coalesce" });
const LIBRARIES = ["np", "numpy", "pd", "pandas", "pl", "polars", "pc", "math"];

const KEYWORD_VALUES = new Map([
  [
    "how",
    swaps({
      join: "left with inner, right to inner, outer to inner, full to inner, semi with anti",
      null: "any with all",
    }),
  ],
  ["keep", swaps({ keep: "first with last" })],
  ["na_position", swaps({ sort: "first with last" })],
  ["direction", swaps({ join: "backward with forward, nearest to backward" })],
  ["strategy", swaps({ null: "backward with forward" })],
  ["inclusive", swaps({ boundary: "both to left, left to both, right to both, neither to both" })],
  ["closed", swaps({ boundary: "both to left, left with right, none to both" })],
  ["side", swaps({ boundary: "left with right" })],
]);

/** What it means to flip a keyword's True or False. */
export const FLAGS = byName({
  sort: "ascending descending reverse nulls_last",
  null: "dropna skipna ignore_nulls nulls_equal",
});

/** The other choice, for a call that leaves it to the default. */
const UNSAID = new Map<string, [Operator, string]>([
  ["sort_values", ["sort", "ascending=False"]],
  ["sort_index", ["sort", "ascending=False"]],
  ["sorted", ["sort", "reverse=True"]],
  ["merge", ["join", 'how="left"']],
  ["drop_duplicates", ["keep", 'keep="last"']],
  ["groupby", ["null", "dropna=False"]],
  ["between", ["boundary", 'inclusive="left"']],
  ["is_between", ["boundary", 'closed="left"']],
]);

interface Argument {
  keyword?: string;
  value: PythonNode;
}

function argumentsOf({ children }: PythonNode): Argument[] {
  const groups: PythonNode[][] = [[]];
  for (const child of children.slice(1, -1)) {
    if (child.name === ",") groups.push([]);
    else groups.at(-1)!.push(child);
  }
  return groups
    .filter((group) => group.length > 0)
    .map(([first, second, third]) =>
      second?.text === "=" && third ? { keyword: first!.text, value: third } : { value: first! },
    );
}

function quotedEdits(table: typeof QUOTED, { name, text, start, end }: PythonNode): Edit[] {
  return name === "String" ? swapped(table, text.slice(1, -1), { start: start + 1, end: end - 1 }) : [];
}

function unsaidChoice(name: string, isMethod: boolean, list: PythonNode, given: Argument[]): Edit[] {
  const has = (keyword: string) => given.some((argument) => argument.keyword === keyword);
  // `sort` and `join` mean one thing on a frame and another on a list or a text.
  const onColumns = given.some(({ keyword }) => keyword === undefined || keyword === "by");
  let choice =
    name === "groupby" && (!isMethod || given[1]?.value.name === "LambdaExpression") ? undefined : UNSAID.get(name);
  if (isMethod && name === "sort") choice = ["sort", onColumns ? "descending=True" : "reverse=True"];
  if (isMethod && name === "join" && (has("on") || has("left_on"))) choice = ["join", 'how="left"'];
  const isOpen = list.children.some((child) => child.name === "for" || child.text === "**");
  if (!choice || isOpen || has(choice[1].split("=")[0]!) || has("descending")) return [];
  const last = list.children.at(-2)!;
  const separator = { "(": "", ",": " " }[last.name] ?? ", ";
  return [{ operator: choice[0], start: last.end, end: last.end, text: separator + choice[1] }];
}

export function callEdits(call: PythonNode): Edit[] {
  const [callee, list] = call.children as [PythonNode, PythonNode];
  const isMember = callee.name === "MemberExpression";
  const word = isMember ? callee.children.at(-1)! : callee;
  if (list?.name !== "ArgList" || !/^(Variable|Property)Name$/.test(word.name)) return [];
  const [name, given, receiver] = [word.text, argumentsOf(list), callee.children[0]];
  const isMethod = isMember && !LIBRARIES.includes(receiver!.text);
  const edits = unsaidChoice(name, isMethod, list, given);
  // A bare `floor` was imported by name, and `ceil` may not have been.
  if (isMember || /^(min|max|any|all)$/.test(name)) edits.push(...swapped(NAMES, name, spanOf(word)));
  if (isMember && rootName(callee) !== "self") edits.push(...swapped(METHODS, name, spanOf(word)));
  if (isMethod && STEPS.has(name)) {
    // `.str.strip()` goes as a whole.
    const owner = /\.\s*(str|dt|list)$/.test(receiver!.text) ? receiver! : callee;
    edits.push({ operator: STEPS.get(name)!, start: owner.children[1]!.start, end: call.end, text: "" });
  }
  const first = given[0];
  if (!isMethod && WRAPPERS.has(name) && first && !first.keyword && !first.value.text.startsWith("*")) {
    const { name: kind, text } = first.value;
    const isTight = /^(VariableName|(Member|Call|Parenthesized|Array)Expression)$/.test(kind);
    edits.push({ ...spanOf(call), operator: WRAPPERS.get(name)!, text: isTight ? text : `(${text})` });
  }
  for (const { keyword = "", value } of given) {
    const table = KEYWORD_VALUES.get(keyword);
    if (table) edits.push(...quotedEdits(table, value));
    else if (/^(agg|aggregate|transform)$/.test(name) || keyword === "aggfunc") {
      // In ("amount", "sum") and {"amount": "sum"}, the first text is a column.
      const { name: kind, children } = value;
      const functions =
        kind === "TupleExpression" ? children.slice(3) : children.filter((_, at) => children[at + 1]?.name !== ":");
      edits.push(...[value, ...functions].flatMap((node) => quotedEdits(QUOTED, node)));
    }
  }
  return edits;
}
