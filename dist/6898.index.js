export const id = 6898;
export const ids = [6898];
export const modules = {

/***/ 506:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CM: () => (/* binding */ oneSided),
/* harmony export */   J4: () => (/* binding */ mismatch),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   uh: () => (/* binding */ MAX_MARKED_ROWS)
/* harmony export */ });
const MAX_MARKED_ROWS = 100;
function mismatch(kind, path, classes, summary) {
    return { kind, path, classes, count: 1, summary: summary ?? `reference ${classes[0]}, candidate ${classes[1]}` };
}
/** For a column, key or row that only one side has. */
function oneSided(kind, path, inReference) {
    return inReference
        ? mismatch(kind, path, ["present", "absent"], "missing from the candidate")
        : mismatch(kind, path, ["absent", "present"], "only in the candidate");
}
/** The column, key or label that a step names, if it is text. */
function nameOf(step) {
    if ("column" in step)
        return step.column;
    if ("label" in step)
        return step.label;
    return "key" in step && typeof step.key === "string" ? step.key : undefined;
}


/***/ }),

/***/ 6898:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  revealFrom: () => (/* binding */ revealFrom)
});

// UNUSED EXPORTS: detailLines, inputLines, witnessLines

// EXTERNAL MODULE: ./src/config/side.ts
var side = __webpack_require__(9520);
// EXTERNAL MODULE: ./src/compare/mismatch.ts
var mismatch = __webpack_require__(506);
// EXTERNAL MODULE: ./src/values/format.ts
var format = __webpack_require__(8872);
// EXTERNAL MODULE: ./src/values/order.ts
var order = __webpack_require__(6915);
// EXTERNAL MODULE: ./src/values/value.ts
var values_value = __webpack_require__(5634);
// EXTERNAL MODULE: ./src/report/plain-text.ts
var plain_text = __webpack_require__(9583);
;// CONCATENATED MODULE: ./src/report/marks.ts





// Which parts of a value differ, and which to show when not all fit. The terminal and the HTML page both ask here.
const MAX_CELL_CHARACTERS = 60;
const NO_MARKS = { mismatches: [], side: 0 };
/** Keeps both ends, since long values tend to differ at one of them. */
function shortened(text, limit) {
    return (0,plain_text/* plainText */.wh)(text.length > limit ? `${text.slice(0, limit / 2)}…${text.slice(-limit / 2)}` : text);
}
const shownName = (name, { side, rename = {} }) => side === 1 && Object.hasOwn(rename, name) ? rename[name] : name;
/** The marks of the part of a value that `isHere` picks out, with their paths starting at that part. */
function within(marks, isHere) {
    const inside = marks.mismatches.filter(({ path }) => path.length > 0 && isHere(path[0]));
    return { ...marks, mismatches: inside.map((found) => ({ ...found, path: found.path.slice(1) })) };
}
const rowsOf = ({ mismatches, side }) => mismatches.flatMap(({ rows = [] }) => rows.map((pair) => pair[side])).filter((row) => row >= 0);
/** The marked ones first, then as many of the leading others as fit, all in their own order. */
function choose(count, wanted, limit) {
    const chosen = new Set([...new Set(wanted)].filter((index) => index < count).slice(0, limit));
    for (let index = 0; index < count && chosen.size < limit; index++)
        chosen.add(index);
    return [...chosen].sort((left, right) => left - right);
}
function holdsFrame(value) {
    if ((0,values_value/* isList */.Lv)(value))
        return value.items.some(holdsFrame);
    return (0,values_value/* isMap */.jh)(value) ? value.entries.some(([, item]) => holdsFrame(item)) : (0,values_value/* isFrame */.qt)(value);
}
function partsOf(value, marks) {
    if ((0,values_value/* isList */.Lv)(value)) {
        return value.items.map((item, at) => [
            `[${at}]`,
            item,
            within(marks, (step) => "index" in step && step.index === at),
        ]);
    }
    return ((0,values_value/* isMap */.jh)(value) ? value.entries : []).map(([key, item]) => {
        const isHere = (step) => typeof key === "string"
            ? (0,mismatch/* nameOf */.Vb)(step) === shownName(key, marks)
            : "key" in step && (0,order/* keyOf */.TN)(step.key) === (0,order/* keyOf */.TN)(key);
        return [`${shortened((0,format/* formatValue */.Fl)(key), MAX_CELL_CHARACTERS)}:`, item, within(marks, isHere)];
    });
}
const outputMarks = ({ mismatches }, side, { comparison }) => ({
    mismatches: mismatches.filter(({ kind }) => kind !== "mutation" && kind !== "exception"),
    side: side === "reference" ? 0 : 1,
    rename: comparison.rename,
});
/** The rows of a frame that the other side lacks. */
const loneRows = (marks) => new Set(rowsOf({ ...marks, mismatches: marks.mismatches.filter(({ path }) => path.length === 0) }));
function columnMarks(column, frameMarks) {
    const name = shownName(column.name, frameMarks).toLowerCase();
    const marks = within(frameMarks, (step) => [name, ""].includes((0,mismatch/* nameOf */.Vb)(step)?.toLowerCase() ?? "-"));
    return {
        differs: marks.mismatches.length > 0,
        name: marks.mismatches.some(({ kind }) => kind !== "dtype" && kind !== "value"),
        type: marks.mismatches.some(({ kind }) => kind === "dtype"),
        rows: new Set(rowsOf(marks)),
    };
}

// EXTERNAL MODULE: ../deps/node_modules/string-width/index.js + 6 modules
var string_width = __webpack_require__(1416);
// EXTERNAL MODULE: ./src/report/style.ts
var style = __webpack_require__(8850);
// EXTERNAL MODULE: ./src/report/text-table.ts
var text_table = __webpack_require__(5165);
;// CONCATENATED MODULE: ./src/report/value-lines.ts







const MAX_ROWS = 12;
const MAX_LINE_CHARACTERS = 400;
/** What the blocks around a table indent it by. */
const MARGIN = 12;
const highlight = (text, { colors }) => colors.bold(colors.red(`»${text}«`));
function columnCells(column, rows, marks, style) {
    const cell = (text, isMarked, plain = (same) => same) => (isMarked ? (text) => highlight(text, style) : plain)(shortened(text, MAX_CELL_CHARACTERS));
    return [
        cell(column.name, marks.name, style.colors.bold),
        cell(column.type.name, marks.type, style.colors.dim),
        ...rows.map((row) => cell((0,format/* formatValue */.Fl)(column.cell(row)), marks.rows.has(row))),
    ];
}
function frameLines(frame, marks, style) {
    const rows = choose(frame.rows, rowsOf(marks), MAX_ROWS);
    const wholeRows = loneRows(marks);
    const columns = frame.columns.map((column) => {
        const own = columnMarks(column, marks);
        const cells = columnCells(column, rows, own, style);
        const width = Math.max(...cells.map((cell) => (0,string_width/* default */.A)(cell))) + 2;
        return { cells, width, differs: own.differs, family: column.type.family };
    });
    let room = style.width - MARGIN;
    const fitting = new Set(columns
        .toSorted((left, right) => Number(right.differs) - Number(left.differs))
        .filter(({ width }, index) => (room -= width) >= 0 || index === 0));
    const shown = columns.filter((column) => fitting.has(column));
    const numbers = rows.map((row) => (wholeRows.has(row) ? highlight(String(row), style) : style.colors.dim(row)));
    const table = ["", "", ...numbers].map((first, index) => [first, ...shown.map(({ cells }) => cells[index])]);
    const left = [
        ...(frame.rows === 0 ? ["no rows"] : []),
        ...(frame.rows > rows.length ? [(0,format/* plural */.LS)(frame.rows - rows.length, "more row")] : []),
        ...(columns.length > shown.length ? [(0,format/* plural */.LS)(columns.length - shown.length, "more column")] : []),
        ...((frame.dims?.length ?? 1) > 1 ? [`shape ${frame.dims.join(" × ")}`] : []),
    ];
    const numeric = shown.map(({ family }) => ["integer", "float", "decimal"].includes(family));
    return [
        ...(shown.length > 0 ? (0,text_table/* textTable */.e)(table, [true, ...numeric]) : [`${(0,format/* plural */.LS)(frame.rows, "row")}, no columns`]),
        ...(left.length > 0 ? [style.colors.dim(`(${left.join(", ")})`)] : []),
    ];
}
const labelled = (label, lines) => lines.length === 1 ? [`${label} ${lines[0]}`] : [label, ...(0,style.indent)(lines)];
/** Any value for a person to read: frames as tables, and what differs between » and «. */
function valueLines(value, style, marks = NO_MARKS) {
    if ((0,values_value/* isFrame */.qt)(value))
        return frameLines(value, marks, style);
    const text = (0,format/* formatValue */.Fl)(value);
    const isDeep = marks.mismatches.some(({ path }) => path.length > 0);
    const parts = isDeep || text.length > style.width - MARGIN || holdsFrame(value) ? partsOf(value, marks) : [];
    if (parts.length === 0) {
        const line = shortened(text, MAX_LINE_CHARACTERS);
        return [marks.mismatches.length > 0 ? highlight(line, style) : line];
    }
    const differing = parts.flatMap(([, , own], index) => (own.mismatches.length > 0 ? [index] : []));
    const shown = choose(parts.length, differing, MAX_ROWS).map((index) => parts[index]);
    return [
        ...shown.flatMap(([label, item, own]) => labelled(label, valueLines(item, style, own))),
        ...(parts.length > shown.length ? [style.colors.dim(`(${parts.length - shown.length} more)`)] : []),
    ];
}

;// CONCATENATED MODULE: ./src/report/witness.ts




// What this file gives holds values. Ask `showsValues` before printing any of it.
const MAX_DETAIL_LINES = 30;
function inputLines({ values }, { kind, names }, style) {
    return values.flatMap((value, index) => {
        const title = kind === "single" ? "Input:" : `Input ${(0,plain_text/* plainText */.wh)(names[index] ?? String(index + 1))}:`;
        return labelled(style.colors.bold(title), valueLines(value, style));
    });
}
function outputLines(trial, side, subject, style) {
    const { observed, mismatches } = trial;
    const observation = observed[side];
    const title = (text) => style.colors.bold(`${side === "reference" ? "Reference" : "Candidate"} ${text}:`);
    const changed = mismatches.some(({ kind }) => kind === "mutation") ? (observation.mutated ?? []) : [];
    const changes = changed.flatMap(({ index, after }) => labelled(title(`left ${(0,plain_text/* plainText */.wh)(subject.binding.names[index] ?? "its input")} as`), valueLines(after, style)));
    if (observation.outcome === "raised") {
        const { type, message } = observation.exception;
        return [...labelled(title("raised"), detailLines(`${type}: ${message}`)), ...changes];
    }
    const marks = outputMarks(trial, side, subject.spec);
    return [...labelled(title("returned"), valueLines(observation.value, style, marks)), ...changes];
}
/** An input and what each side did with it. */
function witnessLines(trial, subject, style) {
    return [
        ...inputLines(trial.input, subject.binding, style),
        ...side/* SIDES */.BV.flatMap((side) => ["", ...outputLines(trial, side, subject, style)]),
    ];
}
/** A traceback or a log. Its end says the most. */
function detailLines(detail) {
    const lines = (0,plain_text/* plainLines */.y1)(detail.trimEnd()).map((line) => (line.length > 1000 ? `${line.slice(0, 1000)}…` : line));
    return lines.length > MAX_DETAIL_LINES ? [lines[0], "…", ...lines.slice(-MAX_DETAIL_LINES)] : lines;
}
function revealFrom({ cases }, style) {
    const resultOf = ({ name, lane }) => cases.find((each) => each.spec.name === name && each.lane === lane);
    return {
        finding(report, { finding_signature }) {
            const result = resultOf(report);
            const finding = result?.findings.find(({ signature }) => signature === finding_signature);
            return result && finding ? witnessLines(finding, result, style) : [];
        },
        error(report, error) {
            const result = resultOf(report);
            const { detail, input } = result?.errors[report.errors.indexOf(error)] ?? {};
            return [
                ...(detail ? detailLines(detail).map(style.colors.dim) : []),
                ...(result && input ? inputLines(input, result.binding, style) : []),
            ];
        },
    };
}


/***/ })

};
