export const id = 3283;
export const ids = [3283,8707];
export const modules = {

/***/ 5664:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   inferSchema: () => (/* binding */ inferSchema),
/* harmony export */   sampleOf: () => (/* binding */ sampleOf)
/* harmony export */ });
/* harmony import */ var _values_format_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8872);
/* harmony import */ var _values_frame_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6362);
/* harmony import */ var _values_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6461);
/* harmony import */ var _values_order_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6915);
/* harmony import */ var _values_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5634);





const SAMPLE_ROWS = 10_000;
const MAX_CATEGORIES = 200;
/** With fewer rows than this, distinct or rising values may well be an accident. */
const TELLING_ROWS = { unique: 20, order: 3 };
const ID_LIKE = /(^|[_\s-])(id|key|uuid)$|[a-z]I[dD]$/i;
const ORDERED = ["integer", "float", "decimal", "date", "datetime", "time", "duration"];
/** Rows spread evenly over a large frame. */
function sampleOf(frame) {
    if (frame.rows <= SAMPLE_ROWS)
        return frame;
    return (0,_values_frame_js__WEBPACK_IMPORTED_MODULE_2__/* .takeRows */ .LY)(frame, Array.from({ length: SAMPLE_ROWS }, (_, index) => Math.floor((index * frame.rows) / SAMPLE_ROWS)));
}
function dtypeOf({ family, name }) {
    const [, unit, timezone] = /^datetime\[(\w+), (.+)\]$/.exec(name) ?? [];
    if (timezone)
        return { dtype: `datetime[${unit}]`, timezone };
    const isSpelt = !/struct|map|category|null|object|datetime.*,/.test(name);
    return { dtype: isSpelt ? name : family === "null" ? "string" : family };
}
const boundOf = (value) => typeof value === "number" || (typeof value === "bigint" && Number.isSafeInteger(Number(value)))
    ? Number(value)
    : (0,_values_format_js__WEBPACK_IMPORTED_MODULE_0__/* .formatValue */ .Fl)(value);
function rangeOf(type, seen) {
    if (type.family === "string" || type.family === "category") {
        const listed = type.categories?.length && type.categories.length <= MAX_CATEGORIES ? type.categories : seen;
        return listed.length > 0 ? { categories: listed.slice(0, MAX_CATEGORIES).map((value) => (0,_values_json_js__WEBPACK_IMPORTED_MODULE_1__/* .toJson */ .a)(value)) } : {};
    }
    if (type.family === "list") {
        const lengths = seen.filter(_values_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isList */ .Lv).map(({ items }) => items.length);
        return lengths.length > 0 ? { min_length: Math.min(...lengths), max_length: Math.max(...lengths) } : {};
    }
    const sorted = seen.filter((value) => !Number.isNaN(value)).sort(_values_order_js__WEBPACK_IMPORTED_MODULE_4__/* .compareValues */ .ck);
    const [least, most] = [sorted[0], sorted.at(-1)];
    if (!ORDERED.includes(type.family) || least === undefined || least === -Infinity || most === Infinity)
        return {};
    return { minimum: boundOf(least), maximum: boundOf(most), examples: sorted.length < seen.length ? ["nan"] : [] };
}
/** Times that rise down the frame, and pairs of times of which one never comes after the other. */
function timeConstraints(frame) {
    const times = frame.columns.filter(({ type }) => type.family === "date" || type.family === "datetime").slice(0, 8);
    const cells = times.map(_values_frame_js__WEBPACK_IMPORTED_MODULE_2__/* .cellsOf */ .nc);
    if (frame.rows < TELLING_ROWS.order)
        return [];
    const sorted = times.find((_, at) => cells[at].every((cell, row) => row === 0 || (0,_values_order_js__WEBPACK_IMPORTED_MODULE_4__/* .compareValues */ .ck)(cells[at][row - 1], cell) <= 0));
    const isNeverAfter = (left, right) => cells[left].every((cell, row) => cell === null || (0,_values_order_js__WEBPACK_IMPORTED_MODULE_4__/* .compareValues */ .ck)(cell, cells[right][row]) <= 0);
    const pairs = times.flatMap((left, first) => times.flatMap((right, second) => left.type.name === right.type.name && isNeverAfter(first, second) && !isNeverAfter(second, first)
        ? [{ kind: "row_comparison", left: left.name, operator: "le", right: right.name }]
        : []));
    return sorted ? [...pairs, { kind: "sorted_by", columns: [sorted.name], descending: false, nulls: "last" }] : pairs;
}
/**
 * A schema that stays within what the fixture shows: nulls only where it has some, numbers within its range, and its
 * own text. Anything wider would fail a rewrite on inputs that may never occur.
 */
function inferSchema(fixture, { rowKeys = [], maxRows = 30 } = {}) {
    const frame = sampleOf(fixture);
    const columns = frame.columns.map((column) => {
        const { name, type } = column;
        const values = (0,_values_order_js__WEBPACK_IMPORTED_MODULE_4__/* .distinct */ .dM)((0,_values_frame_js__WEBPACK_IMPORTED_MODULE_2__/* .cellsOf */ .nc)(column));
        const seen = values.filter((value) => value !== null);
        const isKey = ID_LIKE.test(name) || (frame.rows >= TELLING_ROWS.unique && !["float", "decimal"].includes(type.family));
        const unique = isKey && frame.rows > 1 && values.length === frame.rows;
        return {
            name,
            ...dtypeOf(type),
            nullable: seen.length < values.length,
            unique,
            examples: [],
            ...rangeOf(type, seen),
        };
    });
    const keys = rowKeys.map((key) => frame.columns.find(({ name }) => name === key));
    const keyAt = (_, row) => (0,_values_order_js__WEBPACK_IMPORTED_MODULE_4__/* .rowKey */ .om)(keys.map((key) => key.cell(row)));
    const isKeyed = keys.length > 0 && keys.every(Boolean) && new Set(Array.from({ length: frame.rows }, keyAt)).size === frame.rows;
    return {
        min_rows: Math.min(1, frame.rows, maxRows),
        max_rows: maxRows,
        unique_together: isKeyed ? [[...rowKeys]] : [],
        constraints: timeConstraints(frame),
        columns,
    };
}


/***/ }),

/***/ 6362:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dm: () => (/* binding */ frameOf),
/* harmony export */   LY: () => (/* binding */ takeRows),
/* harmony export */   O$: () => (/* binding */ withCells),
/* harmony export */   c1: () => (/* binding */ columnNamed),
/* harmony export */   lh: () => (/* binding */ CellColumn),
/* harmony export */   nc: () => (/* binding */ cellsOf),
/* harmony export */   sL: () => (/* binding */ rowRange)
/* harmony export */ });
/** A column held as values, for the small frames that search and shrinking make. */
class CellColumn {
    name;
    type;
    cells;
    constructor(name, type, cells) {
        this.name = name;
        this.type = type;
        this.cells = cells;
    }
    get length() {
        return this.cells.length;
    }
    cell(row) {
        return this.cells[row] ?? null;
    }
    take(rows) {
        return new CellColumn(this.name, this.type, Array.from(rows, (row) => this.cell(row)));
    }
}
function frameOf(columns, rows = columns[0]?.length ?? 0) {
    return { kind: "frame", form: "frame", rows, columns };
}
function cellsOf(column) {
    if (column instanceof CellColumn)
        return column.cells;
    const cells = new Array(column.length);
    for (let row = 0; row < cells.length; row++)
        cells[row] = column.cell(row);
    return cells;
}
const columnNamed = (frame, name) => frame.columns.find((column) => column.name === name);
function takeRows(frame, rows) {
    return { ...frame, rows: rows.length, columns: frame.columns.map((column) => column.take(rows)) };
}
function withCells(frame, index, cells) {
    const { name, type } = frame.columns[index];
    return { ...frame, columns: frame.columns.with(index, new CellColumn(name, type, cells)) };
}
function rowRange(start, end) {
    const rows = new Int32Array(end - start);
    for (let index = 0; index < rows.length; index++)
        rows[index] = start + index;
    return rows;
}


/***/ }),

/***/ 6461:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ fromJson),
/* harmony export */   a: () => (/* binding */ toJson)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8713);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9134);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8872);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8133);




function noFrames() {
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ParityError */ .Yw("A frame cannot be used here.");
}
function toJson(value, frames = noFrames) {
    if (typeof value === "bigint") {
        return Number.isSafeInteger(Number(value)) ? Number(value) : { $: "int", v: String(value) };
    }
    if (typeof value === "number") {
        return Number.isFinite(value) && !Number.isInteger(value) ? value : { $: "float", v: (0,_format_js__WEBPACK_IMPORTED_MODULE_2__/* .formatFloat */ .kr)(value) };
    }
    if (typeof value !== "object" || value === null)
        return value;
    const encode = (item) => toJson(item, frames);
    switch (value.kind) {
        case "decimal":
            return { $: "decimal", v: (0,_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .formatDecimal */ .zJ)(value) };
        case "bytes":
            return { $: "bytes", v: Buffer.from(value.bytes).toString("base64") };
        case "opaque":
            return { $: "opaque", type: value.type, v: value.text };
        case "list":
            return value.items.map(encode);
        case "tuple":
        case "set":
            return { $: value.kind, v: value.items.map(encode) };
        case "map":
            return {
                $: "map",
                v: value.entries.map((entry) => entry.map(encode)),
                ...(value.record && { type: value.record }),
            };
        case "frame":
            return { $: "frame", v: frames(value) };
        default:
            return { $: value.kind, v: String(value.ns), ...(value.zone !== undefined && { zone: value.zone }) };
    }
}
function malformed() {
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ParityError */ .Yw("A value is not in Parity's tagged JSON form.");
}
const text = (json) => (typeof json === "string" ? json : malformed());
const array = (json) => (Array.isArray(json) ? json : malformed());
const integer = (json) => (/^-?\d+$/.test(text(json)) ? BigInt(text(json)) : malformed());
function fromJson(json, frames = noFrames, depth = 0) {
    if (typeof json === "number")
        return Number.isSafeInteger(json) ? BigInt(json) : json;
    if (typeof json !== "object" || json === null)
        return json;
    if (depth > _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.nesting)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ParityError */ .Yw(`A value is nested more than ${_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.nesting} levels deep.`);
    const decode = (item) => item === undefined ? malformed() : fromJson(item, frames, depth + 1);
    if (Array.isArray(json))
        return { kind: "list", items: json.map(decode) };
    const { $: tag, v: body } = json;
    switch (tag) {
        case undefined:
            return { kind: "map", entries: Object.entries(json).map(([key, item]) => [key, decode(item)]) };
        case "int":
            return integer(body);
        case "float":
            return Number(text(body));
        case "decimal":
            return (0,_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .parseDecimal */ .$Q)(text(body)) ?? malformed();
        case "bytes":
            return { kind: "bytes", bytes: Buffer.from(text(body), "base64") };
        case "opaque":
            return { kind: "opaque", type: text(json.type), text: text(body) };
        case "tuple":
        case "set":
            return { kind: tag, items: array(body).map(decode) };
        case "map": {
            const entries = array(body).map((entry) => [decode(array(entry)[0]), decode(array(entry)[1])]);
            return { kind: "map", entries, ...(json.type !== undefined && { record: text(json.type) }) };
        }
        case "frame":
            return frames(body ?? null);
        case "date":
        case "datetime":
        case "time":
        case "duration":
            return { kind: tag, ns: integer(body), ...(json.zone !== undefined && { zone: text(json.zone) }) };
        default:
            return malformed();
    }
}


/***/ }),

/***/ 6915:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   ck: () => (/* binding */ compareValues),
/* harmony export */   dM: () => (/* binding */ distinct),
/* harmony export */   om: () => (/* binding */ rowKey)
/* harmony export */ });
/* harmony import */ var _frame_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6362);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8133);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5634);



/** Text that is the same for two values exactly when they are the same value: 1, 1.0 and 1.00 share a key. */
function keyOf(value) {
    switch (typeof value) {
        case "string":
            return `"${value.length}:${value}`;
        case "number":
            return Number.isSafeInteger(value) || !Number.isFinite(value) ? String(value) : keyOf((0,_numbers_js__WEBPACK_IMPORTED_MODULE_0__/* .toDecimal */ .nI)(value));
        case "bigint":
        case "boolean":
            return String(value);
    }
    if (value === null)
        return "null";
    switch (value.kind) {
        case "decimal":
            return (0,_numbers_js__WEBPACK_IMPORTED_MODULE_0__/* .formatDecimal */ .zJ)((0,_numbers_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutTrailingZeros */ .Im)(value));
        case "bytes":
            return `b${Buffer.from(value.bytes).toString("hex")}`;
        case "opaque":
            return `<${keyOf(value.type)}${keyOf(value.text)}`;
        case "list":
        case "tuple":
            return `[${rowKey(value.items)}]`;
        case "set":
            return `{${value.items.map(keyOf).sort().join()}}`;
        case "map":
            return `${value.record ?? ""}(${value.entries.map(rowKey).sort().join(";")})`;
        case "frame":
            return `#${value.rows}(${value.columns.map((column) => rowKey([column.name, ...(0,_frame_js__WEBPACK_IMPORTED_MODULE_1__/* .cellsOf */ .nc)(column)])).join(";")})`;
        default:
            return `${value.kind}${value.zone === undefined ? "" : "Z"}${value.ns}`;
    }
}
const rowKey = (values) => values.map(keyOf).join();
function distinct(values) {
    const byKey = new Map();
    for (const value of values) {
        const key = Object.is(value, -0) ? "-0" : keyOf(value);
        if (!byKey.has(key))
            byKey.set(key, value);
    }
    return [...byKey.values()];
}
const sign = (left, right) => left < right ? -1 : left > right ? 1 : 0;
/** The order that dataframes sort in: text by code point, NaN above every number, and null last. */
function compareValues(left, right) {
    if (left === null || right === null)
        return Number(left === null) - Number(right === null);
    if (Number.isNaN(left) || Number.isNaN(right))
        return Number(Number.isNaN(left)) - Number(Number.isNaN(right));
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isNumeric */ .kf)(left) && (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isNumeric */ .kf)(right)) {
        if (typeof left !== "object" && typeof right !== "object")
            return sign(left, right);
        const [a, b] = [(0,_numbers_js__WEBPACK_IMPORTED_MODULE_0__/* .toDecimal */ .nI)(left), (0,_numbers_js__WEBPACK_IMPORTED_MODULE_0__/* .toDecimal */ .nI)(right)];
        return a && b ? sign((0,_numbers_js__WEBPACK_IMPORTED_MODULE_0__/* .subtract */ .Re)(a, b).unscaled, 0n) : a ? -Math.sign(right) : Math.sign(left);
    }
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isTemporal */ .jG)(left) && (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isTemporal */ .jG)(right))
        return sign(left.ns, right.ns);
    if (typeof left === "string" && typeof right === "string") {
        return left === right ? 0 : Buffer.compare(Buffer.from(left), Buffer.from(right));
    }
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isBytes */ .aY)(left) && (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isBytes */ .aY)(right))
        return Buffer.compare(left.bytes, right.bytes);
    return sign(keyOf(left), keyOf(right));
}


/***/ }),

/***/ 5634:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A7: () => (/* binding */ mapOf),
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   Kl: () => (/* binding */ classOf),
/* harmony export */   Lv: () => (/* binding */ isList),
/* harmony export */   _F: () => (/* binding */ fieldOf),
/* harmony export */   aY: () => (/* binding */ isBytes),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   jG: () => (/* binding */ isTemporal),
/* harmony export */   jh: () => (/* binding */ isMap),
/* harmony export */   kf: () => (/* binding */ isNumeric),
/* harmony export */   qt: () => (/* binding */ isFrame)
/* harmony export */ });
function kindOf(value) {
    switch (typeof value) {
        case "boolean":
            return "boolean";
        case "bigint":
            return "integer";
        case "number":
            return "float";
        case "string":
            return "string";
        default:
            return value === null ? "null" : value.kind;
    }
}
const isTagged = (value) => typeof value === "object" && value !== null;
const isFrame = (value) => isTagged(value) && value.kind === "frame";
const isMap = (value) => isTagged(value) && value.kind === "map";
const isList = (value) => isTagged(value) && "items" in value;
const isTemporal = (value) => isTagged(value) && "ns" in value;
const isBytes = (value) => isTagged(value) && value.kind === "bytes";
const isNumeric = (value) => typeof value === "bigint" || typeof value === "number" || (isTagged(value) && value.kind === "decimal");
const listOf = (items) => ({ kind: "list", items });
const mapOf = (fields) => ({ kind: "map", entries: Object.entries(fields) });
const fieldOf = (map, key) => map.entries.find(([name]) => name === key)?.[1];
/** What a report may say about a value: its class, never its content. */
function classOf(value) {
    if (Number.isNaN(value))
        return "NaN";
    if (value === Infinity || value === -Infinity)
        return "infinity";
    if (isNumeric(value))
        return "number";
    if (isFrame(value))
        return value.form;
    if (isTemporal(value) && value.zone !== undefined)
        return "zoned datetime";
    return kindOf(value);
}


/***/ })

};
