export const id = 3765;
export const ids = [3765];
export const modules = {

/***/ 1193:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EU: () => (/* binding */ DEFAULT_RTOL),
/* harmony export */   ST: () => (/* binding */ EXACT_CELLS),
/* harmony export */   Sl: () => (/* binding */ distanceBetween),
/* harmony export */   Xb: () => (/* binding */ indexByKey),
/* harmony export */   jM: () => (/* binding */ areOtherClasses),
/* harmony export */   wI: () => (/* binding */ cellsEqual)
/* harmony export */ });
/* harmony import */ var _values_javascript_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5296);
/* harmony import */ var _values_numbers_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8133);
/* harmony import */ var _values_order_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6915);
/* harmony import */ var _values_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5634);




/** For floats only. Applied to integers it would hide an error of one in any number above ten million. */
const DEFAULT_RTOL = 1e-7;
const EXACT_CELLS = {
    null_equal: true,
    nan_equal: true,
    null_nan_equal: false,
    signed_zero_equal: true,
    rtol: 0,
    atol: 0,
    datetime_tolerance_ns: 0,
};
function floatsEqual(reference, candidate, policy) {
    if (reference === candidate)
        return policy.signed_zero_equal || Object.is(reference, candidate);
    if (Number.isNaN(reference) && Number.isNaN(candidate))
        return policy.nan_equal;
    const distance = Math.abs(reference - candidate);
    return distance < Infinity && distance <= policy.atol + (policy.rtol ?? DEFAULT_RTOL) * Math.abs(reference);
}
/** Exact where both numbers are, however large. */
function distanceBetween(reference, candidate) {
    const [left, right] = [(0,_values_numbers_js__WEBPACK_IMPORTED_MODULE_0__/* .toDecimal */ .nI)(reference), (0,_values_numbers_js__WEBPACK_IMPORTED_MODULE_0__/* .toDecimal */ .nI)(candidate)];
    return left && right ? Math.abs((0,_values_numbers_js__WEBPACK_IMPORTED_MODULE_0__/* .toFloat */ .SP)((0,_values_numbers_js__WEBPACK_IMPORTED_MODULE_0__/* .subtract */ .Re)(left, right))) : Infinity;
}
function numbersEqual(reference, candidate, policy) {
    const floats = [reference, candidate].filter((value) => typeof value === "number");
    // An integer that came back as a whole float is still an integer, and losing its last digit is a difference.
    const isWhole = floats.every(Number.isInteger) && [reference, candidate].some((value) => typeof value === "bigint");
    if ((floats.length > 0 && !isWhole) || floats.includes(0)) {
        return floatsEqual((0,_values_numbers_js__WEBPACK_IMPORTED_MODULE_0__/* .toFloat */ .SP)(reference), (0,_values_numbers_js__WEBPACK_IMPORTED_MODULE_0__/* .toFloat */ .SP)(candidate), policy);
    }
    if (reference === candidate)
        return true;
    return distanceBetween(reference, candidate) <= policy.atol + (policy.rtol ?? 0) * Math.abs((0,_values_numbers_js__WEBPACK_IMPORTED_MODULE_0__/* .toFloat */ .SP)(reference));
}
/** `Deposit(5)` is not `Withdrawal(5)`, though either equals a dict of its fields. */
const areOtherClasses = (reference, candidate) => reference.record !== undefined && candidate.record !== undefined && reference.record !== candidate.record;
/** An Arrow map, or a dict after `rename`, can repeat a key. Each repeat has its own entry, so that none is hidden. */
function indexByKey(items, keyFor) {
    const [index, repeats] = [new Map(), new Map()];
    for (const item of items) {
        const key = (0,_values_order_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(keyFor(item));
        if (index.has(key))
            repeats.set(key, (repeats.get(key) ?? 0) + 1);
        index.set(repeats.has(key) ? `*${repeats.get(key)} ${key}` : key, item);
    }
    return index;
}
function cellsEqual(reference, candidate, policy) {
    if (reference === null || candidate === null) {
        return reference === candidate ? policy.null_equal : policy.null_nan_equal && Number.isNaN(reference ?? candidate);
    }
    if (typeof reference === "number" && typeof candidate === "number")
        return floatsEqual(reference, candidate, policy);
    if ((0,_values_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isNumeric */ .kf)(reference) && (0,_values_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isNumeric */ .kf)(candidate))
        return numbersEqual(reference, candidate, policy);
    if (typeof reference !== "object" || typeof candidate !== "object")
        return reference === candidate;
    if ((0,_values_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isTemporal */ .jG)(reference) && (0,_values_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isTemporal */ .jG)(candidate)) {
        const comparable = (0,_values_javascript_js__WEBPACK_IMPORTED_MODULE_3__/* .isJsDate */ .U)(reference) || (0,_values_javascript_js__WEBPACK_IMPORTED_MODULE_3__/* .isJsDate */ .U)(candidate)
            ? reference.kind.startsWith("date") && candidate.kind.startsWith("date")
            : reference.kind === candidate.kind && (reference.zone === undefined) === (candidate.zone === undefined);
        return comparable && (0,_values_numbers_js__WEBPACK_IMPORTED_MODULE_0__/* .abs */ .tn)(reference.ns - candidate.ns) <= policy.datetime_tolerance_ns;
    }
    if ((0,_values_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isList */ .Lv)(reference) && (0,_values_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isList */ .Lv)(candidate) && reference.kind !== "set" && candidate.kind !== "set") {
        const { items } = candidate;
        return (reference.items.length === items.length &&
            reference.items.every((item, at) => cellsEqual(item, items[at], policy)));
    }
    if ((0,_values_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isMap */ .jh)(reference) && (0,_values_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isMap */ .jh)(candidate)) {
        if (reference.entries.length !== candidate.entries.length || areOtherClasses(reference, candidate))
            return false;
        const byKey = indexByKey(candidate.entries, ([key]) => key);
        return [...indexByKey(reference.entries, ([key]) => key)].every(([id, [, value]]) => {
            const twin = byKey.get(id);
            return twin !== undefined && cellsEqual(value, twin[1], policy);
        });
    }
    return (0,_values_order_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(reference) === (0,_values_order_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(candidate);
}


/***/ }),

/***/ 9413:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  J: () => (/* binding */ ColumnPair),
  F: () => (/* binding */ NUMERIC_FAMILIES)
});

// EXTERNAL MODULE: ./src/values/arrow/column.ts
var arrow_column = __webpack_require__(131);
// EXTERNAL MODULE: ./src/values/arrow/types.ts
var types = __webpack_require__(9000);
// EXTERNAL MODULE: ./src/values/numbers.ts
var numbers = __webpack_require__(8133);
// EXTERNAL MODULE: ./src/values/order.ts
var order = __webpack_require__(6915);
// EXTERNAL MODULE: ./src/values/value.ts
var values_value = __webpack_require__(5634);
// EXTERNAL MODULE: ../deps/node_modules/apache-arrow/type.mjs
var apache_arrow_type = __webpack_require__(3992);
// EXTERNAL MODULE: ./src/values/arrow/gather.ts
var gather = __webpack_require__(2350);
// EXTERNAL MODULE: ./src/values/arrow/read-cells.ts
var read_cells = __webpack_require__(8813);
;// CONCATENATED MODULE: ./src/compare/buffers.ts




/** Every window on a batch shares these. */
const cache = new WeakMap();
function buffersOf(column) {
    if (!(column instanceof arrow_column/* ArrowColumn */.cJ))
        return undefined;
    if (!cache.has(column.data))
        cache.set(column.data, describe(column.data, column.type.arrow));
    return cache.get(column.data);
}
/** Narrow integers are widened, so that `int32` against `int64` is still a comparison of words. */
function wideWords(data, isBool) {
    const values = data.values;
    if (values.BYTES_PER_ELEMENT === 8)
        return new Int32Array(values.buffer, values.byteOffset, values.length * 2);
    const words = new Int32Array(data.length * 2);
    for (let row = 0; row < data.length; row++) {
        const value = isBool ? Number((0,read_cells/* bitAt */.rL)(data.values, row)) : values[row];
        words[row * 2] = value;
        words[row * 2 + 1] = value < 0 ? -1 : 0;
    }
    return words;
}
/** Two columns of one `layout` are equal exactly where their buffers are. */
function describe(data, type) {
    if (data.length === 0)
        return undefined;
    const validity = (0,read_cells/* validityOf */.Gv)(data);
    if (apache_arrow_type/* DataType */.pe.isFloat(type))
        return { validity, layout: "float", shape: "floats", floats: data.values };
    const isText = apache_arrow_type/* DataType */.pe.isUtf8(type) || apache_arrow_type/* DataType */.pe.isLargeUtf8(type);
    if (isText || apache_arrow_type/* DataType */.pe.isBinary(type) || apache_arrow_type/* DataType */.pe.isLargeBinary(type)) {
        const layout = isText ? "text" : "binary";
        return { validity, layout, shape: "bytes", bytes: data.values, offsets: (0,gather/* narrowOffsets */.O)(data) };
    }
    if (apache_arrow_type/* DataType */.pe.isDecimal(type)) {
        const { buffer, byteOffset, length } = data.values;
        const words = new Int32Array(buffer, byteOffset, length);
        return {
            validity,
            layout: `decimal ${type.bitWidth} ${type.scale}`,
            shape: "words",
            words,
            stride: type.bitWidth / 32,
        };
    }
    const layout = wordLayout(type);
    return layout
        ? { validity, layout, shape: "words", words: wideWords(data, layout === "boolean"), stride: 2 }
        : undefined;
}
function wordLayout(type) {
    if (apache_arrow_type/* DataType */.pe.isBool(type))
        return "boolean";
    if (apache_arrow_type/* DataType */.pe.isInt(type))
        return type.bitWidth === 64 && !type.isSigned ? "uint64" : "integer";
    const zoned = apache_arrow_type/* DataType */.pe.isTimestamp(type) && Boolean(type.timezone);
    return (0,read_cells/* temporalLayout */.t0)(type)?.join(zoned ? " zoned " : " ");
}
/** Whether two cells of one layout hold the same bits. Rows count from the start of each side's data. */
function identical(left, i, right, j) {
    const present = !left.validity || (0,read_cells/* bitAt */.rL)(left.validity, i);
    if (present !== (!right.validity || (0,read_cells/* bitAt */.rL)(right.validity, j)))
        return false;
    if (!present)
        return true;
    if (left.shape === "floats")
        return Object.is(left.floats[i], right.floats[j]);
    if (left.shape === "words") {
        const { words, stride } = right;
        for (let word = 0; word < stride; word++)
            if (left.words[i * stride + word] !== words[j * stride + word])
                return false;
        return true;
    }
    const { bytes, offsets } = right;
    const end = left.offsets[i + 1];
    let at = left.offsets[i];
    let other = offsets[j];
    if (end - at !== offsets[j + 1] - other)
        return false;
    while (at < end)
        if (left.bytes[at++] !== bytes[other++])
            return false;
    return true;
}
function mix(hash, word) {
    const mixed = Math.imul(hash ^ word, 0x9e3779b1);
    return mixed ^ (mixed >>> 15);
}
/** Mixes each cell's words or bytes into its row's hash. */
function hashBuffers(buffers, offset, hashes) {
    const { validity } = buffers;
    for (let row = 0, at = offset; row < hashes.length; row++, at++) {
        let hash = mix(hashes[row], 1);
        if (validity && !(0,read_cells/* bitAt */.rL)(validity, at))
            hash = mix(hash, -1);
        else if (buffers.shape === "words") {
            for (let word = 0; word < buffers.stride; word++)
                hash = mix(hash, buffers.words[at * buffers.stride + word]);
        }
        else {
            for (let byte = buffers.offsets[at]; byte < buffers.offsets[at + 1]; byte++)
                hash = mix(hash, buffers.bytes[byte]);
        }
        hashes[row] = hash;
    }
}

// EXTERNAL MODULE: ./src/compare/cells.ts
var cells = __webpack_require__(1193);
;// CONCATENATED MODULE: ./src/compare/column-pair.ts







const NUMERIC_FAMILIES = ["integer", "float", "decimal"];
const TEMPORAL_FAMILIES = ["date", "datetime", "time", "duration"];
const NESTED_FAMILIES = ["list", "struct", "map", "object"];
/** The part of a value that no tolerance can blur. */
function outline(value, blurNumbers, blurTimes) {
    if (value === null || Number.isNaN(value))
        return "missing";
    if ((blurNumbers && (0,values_value/* isNumeric */.kf)(value)) || (blurTimes && (0,values_value/* isTemporal */.jG)(value)))
        return "~";
    // A JavaScript Date may equal a date or a datetime, with a zone or without.
    if ((0,values_value/* isTemporal */.jG)(value))
        return String(value.ns);
    const inner = (item) => outline(item, blurNumbers, blurTimes);
    if ((0,values_value/* isList */.Lv)(value) && value.kind !== "set")
        return `[${value.items.map(inner).join()}]`;
    return (0,values_value/* isMap */.jh)(value)
        ? value.entries
            .map(([key, item]) => (0,order/* keyOf */.TN)(key) + inner(item))
            .sort()
            .join()
        : (0,order/* keyOf */.TN)(value);
}
const offsetOf = (column) => (column instanceof arrow_column/* ArrowColumn */.cJ ? column.offset : 0);
/** A column of the reference's and its twin in the candidate's output. Side 0 is the reference. */
class ColumnPair {
    columns;
    position;
    policy;
    /** Whether cells that are not the same can be equal. If so, equality is not transitive and cannot be hashed. */
    tolerant;
    buffers;
    offsets;
    blurNumbers;
    constructor(columns, position, policy) {
        this.columns = columns;
        this.position = position;
        this.policy = policy;
        const [left, right] = columns.map(buffersOf);
        if (left && right && left.layout === right.layout)
            this.buffers = [left, right];
        const families = columns.map(({ type }) => type.family === "category" ? (0,types/* columnType */.DW)(type.arrow).family : type.family);
        const holds = (kinds) => families.some((family) => kinds.includes(family) || NESTED_FAMILIES.includes(family));
        this.blurNumbers =
            policy.atol > 0 || (policy.rtol ?? 0) > 0 ? holds(NUMERIC_FAMILIES) : policy.rtol !== 0 && holds(["float"]);
        this.tolerant = this.blurNumbers || (policy.datetime_tolerance_ns > 0 && holds(TEMPORAL_FAMILIES));
        this.offsets = [offsetOf(columns[0]), offsetOf(columns[1])];
    }
    equal(referenceRow, candidateRow) {
        const { buffers, columns, policy } = this;
        if (buffers && policy.null_equal && policy.nan_equal) {
            if (identical(buffers[0], this.offsets[0] + referenceRow, buffers[1], this.offsets[1] + candidateRow))
                return true;
            if (!this.tolerant && buffers[0].shape !== "floats")
                return false;
        }
        return (0,cells/* cellsEqual */.wI)(columns[0].cell(referenceRow), columns[1].cell(candidateRow), policy);
    }
    /** Mixes the column into its rows' hashes, in such a way that equal cells always hash alike. */
    hashInto(side, hashes) {
        const buffers = this.buffers?.[side];
        if (buffers && this.tolerant)
            return;
        if (buffers && buffers.shape !== "floats")
            return hashBuffers(buffers, this.offsets[side], hashes);
        const blurTimes = this.policy.datetime_tolerance_ns > 0;
        for (let row = 0; row < hashes.length; row++) {
            const text = outline(this.columns[side].cell(row), this.blurNumbers, blurTimes);
            let hash = mix(hashes[row], 1);
            for (let at = 0; at < text.length; at++)
                hash = mix(hash, text.charCodeAt(at));
            hashes[row] = hash;
        }
    }
    /** The cells of these rows as floats to sort by. What is not a number sorts last. */
    fillSortKeys(side, rows, keys) {
        for (const row of rows) {
            const key = floatFor(this.columns[side].cell(row));
            keys[row] = Number.isNaN(key) ? Infinity : key;
        }
    }
    /** No equal cell's sort key is further than this from the reference's. */
    reach(key) {
        const { atol, rtol = cells/* DEFAULT_RTOL */.EU, datetime_tolerance_ns } = this.policy;
        if (!Number.isFinite(key))
            return 0;
        return (atol + datetime_tolerance_ns + rtol * Math.abs(key)) * 1.001 + Math.abs(key) * 4 * Number.EPSILON;
    }
}
function floatFor(cell) {
    return (0,values_value/* isNumeric */.kf)(cell) ? (0,numbers/* toFloat */.SP)(cell) : (0,values_value/* isTemporal */.jG)(cell) ? Number(cell.ns) : NaN;
}


/***/ }),

/***/ 9675:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KV: () => (/* binding */ policyFor),
/* harmony export */   fN: () => (/* binding */ renamed),
/* harmony export */   pi: () => (/* binding */ isIgnored),
/* harmony export */   wt: () => (/* binding */ pairColumns),
/* harmony export */   y5: () => (/* binding */ stepFor),
/* harmony export */   zN: () => (/* binding */ foldName)
/* harmony export */ });
/* harmony import */ var _values_arrow_types_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9000);
/* harmony import */ var _values_frame_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6362);
/* harmony import */ var _column_pair_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9413);
/* harmony import */ var _mismatch_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(506);




const foldName = (name, policy) => policy.names === "case_insensitive" ? name.toLowerCase() : name;
/** The policy for one column, or for a dict's key of that name. */
function policyFor(name, policy) {
    for (const column in policy.columns) {
        if (foldName(column, policy) === foldName(name, policy))
            return { ...policy, ...policy.columns[column] };
    }
    return policy;
}
const isIgnored = (name, policy) => policy.ignored_columns.some((ignored) => foldName(ignored, policy) === foldName(name, policy));
/** The reference's name for one of the candidate's columns. */
const renamed = (name, { rename }) => Object.hasOwn(rename, name) ? rename[name] : name;
function typeOf(column) {
    const shared = column.type.name === "object" ? (0,_values_arrow_types_js__WEBPACK_IMPORTED_MODULE_0__/* .arrowTypeOf */ .$W)((0,_values_frame_js__WEBPACK_IMPORTED_MODULE_2__/* .cellsOf */ .nc)(column)) : undefined;
    return shared ? (0,_values_arrow_types_js__WEBPACK_IMPORTED_MODULE_0__/* .columnType */ .DW)(shared) : column.type;
}
function dtypesAgree({ columns }, mode) {
    if (mode === "ignore")
        return true;
    // A column with no type, or of mixed objects, leaves it to the cells.
    if (columns.some(({ type }) => type.family === "null"))
        return true;
    if (mode === "strict")
        return typeOf(columns[0]).name === typeOf(columns[1]).name;
    const [left, right] = [columns[0].type.family, columns[1].type.family];
    if (left === "datetime" && right === "datetime") {
        return typeOf(columns[0]).name.includes(",") === typeOf(columns[1]).name.includes(",");
    }
    const within = (families) => families.includes(left) && families.includes(right);
    return (left === right || left === "object" || right === "object" || within(_column_pair_js__WEBPACK_IMPORTED_MODULE_1__/* .NUMERIC_FAMILIES */ .F) || within(["map", "struct"]));
}
const stepFor = ({ columns, position }) => ({ column: columns[0].name, position });
/** Pairs the columns by name, and reports what differs about them short of their cells. */
function pairColumns(reference, candidate, policy, path) {
    const waiting = new Map();
    candidate.columns.forEach((column, position) => {
        const name = renamed(column.name, policy);
        if (isIgnored(name, policy) || isIgnored(column.name, policy))
            return;
        waiting.set(foldName(name, policy), [...(waiting.get(foldName(name, policy)) ?? []), position]);
    });
    const [pairs, mismatches] = [[], []];
    let [lastTwin, reordered] = [-1, false];
    for (const [position, column] of reference.columns.entries()) {
        if (isIgnored(column.name, policy))
            continue;
        const twin = waiting.get(foldName(column.name, policy))?.shift();
        if (twin === undefined) {
            mismatches.push((0,_mismatch_js__WEBPACK_IMPORTED_MODULE_3__/* .oneSided */ .CM)("column", [...path, { column: column.name, position }], true));
            continue;
        }
        const pair = new _column_pair_js__WEBPACK_IMPORTED_MODULE_1__/* .ColumnPair */ .J([column, candidate.columns[twin]], position, policyFor(column.name, policy));
        pairs.push(pair);
        if (!dtypesAgree(pair, policy.dtype)) {
            mismatches.push((0,_mismatch_js__WEBPACK_IMPORTED_MODULE_3__/* .mismatch */ .J4)("dtype", [...path, stepFor(pair)], [typeOf(column).name, typeOf(pair.columns[1]).name]));
        }
        [reordered, lastTwin] = [reordered || twin < lastTwin, twin];
    }
    for (const position of [...waiting.values()].flat()) {
        mismatches.push((0,_mismatch_js__WEBPACK_IMPORTED_MODULE_3__/* .oneSided */ .CM)("column", [...path, { column: candidate.columns[position].name, position }], false));
    }
    if (reordered && policy.column_order === "strict") {
        mismatches.push((0,_mismatch_js__WEBPACK_IMPORTED_MODULE_3__/* .mismatch */ .J4)("column_order", path, ["order", "order"], "the columns come in a different order"));
    }
    return [pairs, mismatches];
}


/***/ }),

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

/***/ 3765:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hi: () => (/* binding */ EXACT_POLICY),
/* harmony export */   QK: () => (/* binding */ mutationsOf),
/* harmony export */   compareObservations: () => (/* binding */ compareObservations),
/* harmony export */   j7: () => (/* binding */ compareOutcomes)
/* harmony export */ });
/* harmony import */ var _config_comparison_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7938);
/* harmony import */ var _cells_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1193);
/* harmony import */ var _mismatch_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(506);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6827);




/** No tolerance and no leeway: for what must not change at all. */
const EXACT_POLICY = _config_comparison_js__WEBPACK_IMPORTED_MODULE_0__/* .comparisonSchema */ .D.parse({
    ..._cells_js__WEBPACK_IMPORTED_MODULE_1__/* .EXACT_CELLS */ .ST,
    dtype: "strict",
    signed_zero_equal: false,
});
const outcomeOf = (observation) => observation.outcome === "raised" ? `raised ${observation.exception.type}` : "returned";
/** An object's address in a message changes from run to run, and means nothing. */
const textOf = ({ message }) => message.replace(/ at 0x[0-9a-f]+/gi, "");
function compareOutcomes(reference, candidate, policy) {
    if (reference.outcome === "returned" && candidate.outcome === "returned") {
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .compareValues */ .c)(reference.value, candidate.value, policy);
    }
    const classes = [outcomeOf(reference), outcomeOf(candidate)];
    if (reference.outcome === "returned" || candidate.outcome === "returned")
        return [(0,_mismatch_js__WEBPACK_IMPORTED_MODULE_3__/* .mismatch */ .J4)("exception", [], classes)];
    if (!policy.check_exceptions || policy.exceptions === "raised")
        return [];
    if (classes[0] !== classes[1])
        return [(0,_mismatch_js__WEBPACK_IMPORTED_MODULE_3__/* .mismatch */ .J4)("exception", [], classes)];
    if (policy.exceptions === "type" || textOf(reference.exception) === textOf(candidate.exception))
        return [];
    return [(0,_mismatch_js__WEBPACK_IMPORTED_MODULE_3__/* .mismatch */ .J4)("exception", [], classes, `both ${classes[0]}, with different messages`)];
}
/** The inputs that the call really changed. */
function mutationsOf(observation) {
    return (observation.mutated?.filter(({ before, after }) => (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .compareValues */ .c)(before, after, EXACT_POLICY).length > 0) ?? []);
}
function compareMutations({ reference, candidate }, policy, names) {
    if (!policy.check_input_mutation || !(reference.mutated ?? candidate.mutated))
        return [];
    const changes = [mutationsOf(reference), mutationsOf(candidate)];
    return names.flatMap((label, index) => {
        const [left, right] = changes.map((side) => side.find((mutation) => mutation.index === index));
        const found = (classes, summary) => [(0,_mismatch_js__WEBPACK_IMPORTED_MODULE_3__/* .mismatch */ .J4)("mutation", [{ label }], classes, summary)];
        if (left && right) {
            const alike = (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .compareValues */ .c)(left.after, right.after, { ...policy, row_order: "strict" }).length === 0;
            return alike ? [] : found(["changed", "changed"], "both sides change the input that they are given, differently");
        }
        if (left)
            return found(["changed", "unchanged"], "only the reference changes the input that it is given");
        return right ? found(["unchanged", "changed"], "only the candidate changes the input that it is given") : [];
    });
}
/** `names` are those of the inputs. */
function compareObservations(observed, policy, names) {
    return [
        ...compareOutcomes(observed.reference, observed.candidate, policy),
        ...compareMutations(observed, policy, names),
    ];
}


/***/ }),

/***/ 709:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ inOneForm),
/* harmony export */   g: () => (/* binding */ asRows)
/* harmony export */ });
/* harmony import */ var _values_arrow_types_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9000);
/* harmony import */ var _values_frame_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6362);
/* harmony import */ var _values_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5634);



const isRow = (value) => (0,_values_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isMap */ .jh)(value) && value.entries.every(([key]) => typeof key === "string");
/** A list of objects as the frame that it may stand for. */
function asRows({ kind, items: rows }) {
    if (kind === "set" || !rows.every(isRow))
        return undefined;
    const names = new Set(rows.flatMap(({ entries }) => entries.map(([key]) => key)));
    const columns = [...names].map((name) => {
        const cells = rows.map((row) => (0,_values_value_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldOf */ ._F)(row, name) ?? null);
        return new _values_frame_js__WEBPACK_IMPORTED_MODULE_2__/* .CellColumn */ .lh(name, (0,_values_arrow_types_js__WEBPACK_IMPORTED_MODULE_0__/* .objectColumnType */ .EB)(cells), cells);
    });
    const marks = { fromRows: true, ...(rows.length === 0 && { headless: true }) };
    return { ...(0,_values_frame_js__WEBPACK_IMPORTED_MODULE_2__/* .frameOf */ .Dm)(columns, rows.length), ...marks };
}
const frameAsList = ({ rows, columns }) => (0,_values_value_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(Array.from({ length: rows }, (_, row) => ({
    kind: "map",
    entries: columns.map((column) => [column.name, column.cell(row)]),
})));
/** An array of row objects is a frame, and a list too. Gives it and a list in one form, so that they can be compared. */
function inOneForm(rows, list) {
    const frame = asRows(list);
    return frame ? [rows, frame] : [frameAsList(rows), list];
}


/***/ }),

/***/ 6827:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  c: () => (/* binding */ compareValues),
  o: () => (/* binding */ hasContent)
});

// EXTERNAL MODULE: ./src/values/frame.ts
var values_frame = __webpack_require__(6362);
// EXTERNAL MODULE: ./src/values/arrow/column.ts
var arrow_column = __webpack_require__(131);
// EXTERNAL MODULE: ./src/values/value.ts
var values_value = __webpack_require__(5634);
// EXTERNAL MODULE: ./src/compare/cells.ts
var cells = __webpack_require__(1193);
// EXTERNAL MODULE: ./src/compare/columns.ts
var columns = __webpack_require__(9675);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(8713);
// EXTERNAL MODULE: ./src/values/format.ts
var format = __webpack_require__(8872);
// EXTERNAL MODULE: ./src/values/order.ts
var order = __webpack_require__(6915);
// EXTERNAL MODULE: ./src/compare/column-pair.ts + 1 modules
var column_pair = __webpack_require__(9413);
;// CONCATENATED MODULE: ./src/compare/row-groups.ts
function hashRows(pairs, side, length) {
    const hashes = new Int32Array(length);
    for (const pair of pairs)
        pair.hashInto(side, hashes);
    return hashes;
}
/** Equal rows always share a group. Unequal ones may, so a caller still compares them. */
function groupRows(pairs, lengths) {
    const mask = 2 ** Math.ceil(Math.log2((lengths[0] + lengths[1]) * 1.25 + 2)) - 1;
    // Open addressing. A slot is a hash and then its group's number plus one.
    const slots = new Int32Array((mask + 1) * 2);
    let count = 0;
    const groupIds = [0, 1].map((side) => {
        const ids = hashRows(pairs, side, lengths[side]);
        for (let row = 0; row < ids.length; row++) {
            const hash = ids[row];
            let slot = hash & mask;
            while (slots[slot * 2 + 1] !== 0 && slots[slot * 2] !== hash)
                slot = (slot + 1) & mask;
            if (slots[slot * 2 + 1] === 0) {
                slots[slot * 2] = hash;
                slots[slot * 2 + 1] = ++count;
            }
            ids[row] = slots[slot * 2 + 1] - 1;
        }
        return ids;
    });
    return { count, sides: [sortByGroup(groupIds[0], count), sortByGroup(groupIds[1], count)] };
}
function sortByGroup(ids, count) {
    const starts = new Int32Array(count + 1);
    for (let row = 0; row < ids.length; row++)
        starts[ids[row] + 1]++;
    for (let group = 0; group < count; group++)
        starts[group + 1] += starts[group];
    const [next, rows] = [starts.slice(), new Int32Array(ids.length)];
    for (let row = 0; row < ids.length; row++)
        rows[next[ids[row]]++] = row;
    return { rows, starts };
}
const rowsInGroup = ({ rows, starts }, group) => rows.subarray(starts[group], starts[group + 1]);

;// CONCATENATED MODULE: ./src/compare/match-rows.ts



/** Row comparisons that re-matching may spend, beyond a few for each row. */
const SPARE_COMPARISONS = 50_000_000;
const COMPARISONS_AFTER_PROOF = 1_000_000;
const emptyPairing = (lengths) => [
    new Int32Array(lengths[0]).fill(-1),
    new Int32Array(lengths[1]).fill(-1),
];
function match_rows_link(pairing, left, right) {
    pairing[0][left] = right;
    pairing[1][right] = left;
}
function rowsEqual(pairs, left, right) {
    for (const pair of pairs)
        if (!pair.equal(left, right))
            return false;
    return true;
}
function varietyOf(pair) {
    const sample = new Float64Array(Math.min(pair.columns[0].length, 500));
    pair.fillSortKeys(0, (0,values_frame/* rowRange */.sL)(0, sample.length), sample);
    return new Set(sample.map(Math.fround)).size;
}
/** Pairs as many equal rows as can be. Under a tolerance, sorting alone may pair near ties wrongly. */
class Matcher {
    pairs;
    pairing;
    order;
    budget;
    provenUnequal;
    constructor(pairs, lengths) {
        this.pairs = pairs;
        this.pairing = emptyPairing(lengths);
        // The most varied column comes first, since it narrows the search for a partner most.
        this.order = pairs
            .filter((pair) => pair.tolerant)
            .map((pair) => ({ pair, variety: varietyOf(pair) }))
            .sort((a, b) => b.variety - a.variety)
            .map(({ pair }) => ({ pair, keys: [new Float64Array(lengths[0]), new Float64Array(lengths[1])] }));
        this.provenUnequal = lengths[0] !== lengths[1];
        this.budget = (this.provenUnequal ? COMPARISONS_AFTER_PROOF : SPARE_COMPARISONS) + lengths[0] * 8;
    }
    compare(sideA, a, sideB, b) {
        for (const { keys } of this.order) {
            if (keys[sideA][a] !== keys[sideB][b])
                return keys[sideA][a] < keys[sideB][b] ? -1 : 1;
        }
        return 0;
    }
    matchGroup(left, right) {
        for (const { pair, keys } of this.order) {
            pair.fillSortKeys(0, left, keys[0]);
            pair.fillSortKeys(1, right, keys[1]);
        }
        if (this.order.length > 0) {
            left.sort((a, b) => this.compare(0, a, 0, b) || a - b);
            right.sort((a, b) => this.compare(1, a, 1, b) || a - b);
        }
        let matched = 0;
        for (let i = 0, j = 0; i < left.length && j < right.length;) {
            if (rowsEqual(this.pairs, left[i], right[j])) {
                match_rows_link(this.pairing, left[i++], right[j++]);
                matched++;
                continue;
            }
            const order = this.compare(0, left[i], 1, right[j]);
            if (order <= 0)
                i++;
            if (order >= 0)
                j++;
        }
        // Within a pass no row is visited twice, so only a search that fails before any succeeds proves anything.
        for (let before = -1; before < matched && matched < Math.min(left.length, right.length) && this.budget > 0;) {
            before = matched;
            const unvisited = (0,values_frame/* rowRange */.sL)(0, right.length + 1);
            this.budget -= right.length >> 3;
            for (let i = 0; i < left.length && this.budget > 0; i++) {
                if (this.pairing[0][left[i]] !== -1)
                    continue;
                if (this.augment(left[i], right, unvisited))
                    matched++;
                else if (matched === before && this.budget > 0)
                    this.noteUnequal();
            }
        }
        if (matched < left.length && this.budget <= 0 && !this.provenUnequal) {
            throw new errors/* ParityError */.Yw("Too many rows are within tolerance of each other to pair them. Use row_keys, or a tighter tolerance.");
        }
    }
    noteUnequal() {
        this.provenUnequal = true;
        this.budget = Math.min(this.budget, COMPARISONS_AFTER_PROOF);
    }
    /** The stretch of the sorted `right` in which a row's partners can lie. */
    window(row, right) {
        const [first] = this.order;
        if (!first)
            return [0, right.length];
        const key = first.keys[0][row];
        const firstWhere = (holds) => {
            let [low, high] = [0, right.length];
            while (low < high) {
                const middle = (low + high) >>> 1;
                if (holds(first.keys[1][right[middle]]))
                    high = middle;
                else
                    low = middle + 1;
            }
            return low;
        };
        const reach = first.pair.reach(key);
        return [firstWhere((other) => other >= key - reach), firstWhere((other) => other > key + reach)];
    }
    /** Looks for a chain of re-pairings that frees a partner for `start`. `unvisited` links each place to the next. */
    augment(start, right, unvisited) {
        const next = (index) => {
            while (unvisited[index] !== index) {
                unvisited[index] = unvisited[unvisited[index]];
                index = unvisited[index];
            }
            return index;
        };
        const reachedFrom = new Map();
        const queue = [start];
        for (const row of queue) {
            const [from, to] = this.window(row, right);
            for (let index = next(from); index < to && this.budget-- > 0; index = next(index + 1)) {
                let partner = right[index];
                if (!rowsEqual(this.pairs, row, partner))
                    continue;
                unvisited[index] = index + 1;
                reachedFrom.set(partner, row);
                if (this.pairing[1][partner] !== -1) {
                    queue.push(this.pairing[1][partner]);
                    continue;
                }
                while (partner !== -1) {
                    const taker = reachedFrom.get(partner);
                    const released = this.pairing[0][taker];
                    match_rows_link(this.pairing, taker, partner);
                    partner = released;
                }
                return true;
            }
        }
        return false;
    }
}
function matchRows(pairs, { count, sides: [left, right] }) {
    const matcher = new Matcher(pairs, [left.rows.length, right.rows.length]);
    for (let group = 0; group < count; group++) {
        const i = left.starts[group];
        const j = right.starts[group];
        const leftSize = left.starts[group + 1] - i;
        const rightSize = right.starts[group + 1] - j;
        if (leftSize !== rightSize)
            matcher.noteUnequal();
        if (leftSize === 1 && rightSize === 1) {
            if (rowsEqual(pairs, left.rows[i], right.rows[j]))
                match_rows_link(matcher.pairing, left.rows[i], right.rows[j]);
        }
        else if (leftSize > 0 && rightSize > 0) {
            matcher.matchGroup(rowsInGroup(left, group), rowsInGroup(right, group));
        }
    }
    return matcher.pairing;
}

// EXTERNAL MODULE: ./src/compare/mismatch.ts
var mismatch = __webpack_require__(506);
;// CONCATENATED MODULE: ./src/compare/align-keyed.ts







/** A row whose key an earlier row of the side has too, or -1. */
function repeatedRow(keys, groups, side) {
    const grouped = groups.sides[side];
    for (let group = 0; group < groups.count; group++) {
        if (grouped.starts[group + 1] - grouped.starts[group] < 2)
            continue;
        const seen = new Set();
        for (const row of rowsInGroup(grouped, group)) {
            const key = (0,order/* rowKey */.om)(keys.map(({ columns }) => columns[side].cell(row)));
            if (seen.has(key))
                return row;
            seen.add(key);
        }
    }
    return -1;
}
/** Pairs rows by their keys, exactly. A key that one side repeats is a mismatch, and then nothing can be paired. */
function alignKeyed(keyColumns, path) {
    const names = keyColumns.map(({ columns }) => columns[0].name).join(", ");
    if (keyColumns.some(({ columns }) => columns.some(({ type }) => ["list", "struct", "map"].includes(type.family)))) {
        throw new errors/* ParityError */.Yw(`The row key (${names}) holds nested values. Row keys must be scalar.`);
    }
    const keys = keyColumns.map(({ columns, position, policy }) => {
        return new column_pair/* ColumnPair */.J(columns, position, { ...cells/* EXACT_CELLS */.ST, null_nan_equal: policy.null_nan_equal });
    });
    const [{ columns, position }] = keys;
    const groups = groupRows(keys, [columns[0].length, columns[1].length]);
    const repeats = [repeatedRow(keys, groups, 0), repeatedRow(keys, groups, 1)];
    if (repeats.every((row) => row === -1))
        return matchRows(keys, groups);
    if (!repeats.includes(-1)) {
        throw new errors/* ParityError */.Yw(`Both sides repeat the row key (${names}), so rows cannot be paired. Name more columns in row_keys, ` +
            'make the key unique in the schema, or use row_order = "ignore".');
    }
    const [classes, culprit] = repeats[0] === -1 ? [["unique", "repeated"], "candidate"] : [["repeated", "unique"], "reference"];
    const summary = `the ${culprit} repeats the row key (${names})`;
    return {
        ...(0,mismatch/* mismatch */.J4)("row_key", [...path, { column: columns[0].name, position }], classes, summary),
        rows: [repeats],
    };
}

;// CONCATENATED MODULE: ./src/compare/align-rows.ts



/** Up to this many cell comparisons, every leftover row is compared with every other. */
const PAIRWISE_CELLS = 2_000_000;
const AGREEING_SHARE = 0.9;
function unpaired(partners) {
    const rows = [];
    for (let row = 0; row < partners.length; row++)
        if (partners[row] === -1)
            rows.push(row);
    return rows;
}
function pairByLikeness(pairs, pairing, left, right) {
    const scored = left.flatMap((i) => right.map((j) => ({ i, j, score: pairs.filter((pair) => pair.equal(i, j)).length })));
    // With as many rows on each side, a row has changed. Otherwise it has only if most of it is still there.
    const least = left.length === right.length ? 0 : pairs.length / 2;
    for (const { i, j, score } of scored.sort((a, b) => b.score - a.score)) {
        if (score >= least && pairing[0][i] === -1 && pairing[1][j] === -1)
            match_rows_link(pairing, i, j);
    }
}
/** For many leftovers: the columns that still hold the same values on both sides serve as a key. */
function pairByAgreeingColumns(pairs, pairing, left, right) {
    const agreeing = pairs
        .filter((pair) => !pair.tolerant)
        .map(({ columns, position, policy }) => new column_pair/* ColumnPair */.J([columns[0].take(left), columns[1].take(right)], position, policy))
        .filter((pair) => {
        const [a, b] = [hashRows([pair], 0, left.length).sort(), hashRows([pair], 1, right.length).sort()];
        let shared = 0;
        for (let i = 0, j = 0; i < a.length && j < b.length;) {
            const order = a[i] - b[j];
            if (order === 0)
                shared++;
            if (order <= 0)
                i++;
            if (order >= 0)
                j++;
        }
        return shared >= AGREEING_SHARE * Math.min(a.length, b.length);
    });
    const [partners] = matchRows(agreeing, groupRows(agreeing, [left.length, right.length]));
    partners.forEach((partner, index) => partner !== -1 && match_rows_link(pairing, left[index], right[partner]));
}
/** Pairs rows that have no equal with the likeliest, so that a changed cell is not reported as a lost and a new row. */
function pairLeftovers(pairs, pairing) {
    const [left, right] = [unpaired(pairing[0]), unpaired(pairing[1])];
    if (left.length === 0 || right.length === 0)
        return pairing;
    const isSmall = left.length * right.length * Math.max(pairs.length, 20) <= PAIRWISE_CELLS;
    (isSmall ? pairByLikeness : pairByAgreeingColumns)(pairs, pairing, left, right);
    return pairing;
}
function alignUnordered(pairs, lengths) {
    const pairing = matchRows(pairs, groupRows(pairs, lengths));
    const allEqual = pairing.every((partners) => !partners.includes(-1));
    return { pairing: allEqual ? pairing : pairLeftovers(pairs, pairing), reordered: false, allEqual };
}
/** The pairing under which the shorter side is the longer one with rows left out, if there is one. */
function asSubsequence(pairs, lengths) {
    const pairing = emptyPairing(lengths);
    let [i, j] = [0, 0];
    while (i < lengths[0] && j < lengths[1]) {
        if (rowsEqual(pairs, i, j))
            match_rows_link(pairing, i++, j++);
        else if (lengths[0] > lengths[1])
            i++;
        else
            j++;
    }
    return (lengths[0] > lengths[1] ? j === lengths[1] : i === lengths[0]) ? pairing : undefined;
}
/** A pairing of as many rows that keeps their order. Among repeated rows, others may have to be the ones left out. */
function inOrder(pairs, pairing) {
    const partners = pairing[0].filter((partner) => partner !== -1);
    if (partners.every((partner, index) => index === 0 || partner > partners[index - 1]))
        return pairing;
    const [leaveLeft, leaveRight] = [0, 1].map((side) => {
        const [hashes, spare] = [hashRows(pairs, side, pairing[side].length), new Map()];
        for (const row of unpaired(pairing[side]))
            spare.set(hashes[row], (spare.get(hashes[row]) ?? 0) + 1);
        return (row) => {
            const count = spare.get(hashes[row]) ?? 0;
            spare.set(hashes[row], count - 1);
            return count > 0;
        };
    });
    const ordered = emptyPairing([pairing[0].length, pairing[1].length]);
    for (let i = 0, j = 0, linked = 0; linked < partners.length;) {
        if (i === pairing[0].length || j === pairing[1].length)
            return undefined;
        if (rowsEqual(pairs, i, j)) {
            match_rows_link(ordered, i++, j++);
            linked++;
        }
        else if (leaveLeft(i))
            i++;
        else if (leaveRight(j))
            j++;
        else
            return undefined;
    }
    return ordered;
}
/** For strict order. One missing or moved row is one difference, and not a table in which every later row differs. */
function alignOrdered(pairs, lengths) {
    const inPlace = emptyPairing(lengths);
    let differing = 0;
    if (lengths[0] === lengths[1]) {
        for (let row = 0; row < lengths[0]; row++) {
            match_rows_link(inPlace, row, row);
            if (!rowsEqual(pairs, row, row))
                differing++;
        }
        if (differing <= 1)
            return { pairing: inPlace, reordered: false };
    }
    else {
        const pairing = asSubsequence(pairs, lengths);
        if (pairing)
            return { pairing, reordered: false };
    }
    const pairing = matchRows(pairs, groupRows(pairs, lengths));
    // A few rows that match by chance elsewhere do not explain a difference as well as the rows in place do.
    if (lengths[0] === lengths[1] && unpaired(pairing[0]).length * 2 > differing) {
        return { pairing: inPlace, reordered: false };
    }
    const ordered = inOrder(pairs, pairing);
    return { pairing: pairLeftovers(pairs, ordered ?? pairing), reordered: !ordered };
}

;// CONCATENATED MODULE: ./src/compare/frames.ts








function valueMismatch(reference, candidate, path) {
    const classes = [(0,values_value/* classOf */.Kl)(reference), (0,values_value/* classOf */.Kl)(candidate)];
    const summary = classes[0] === classes[1] ? `${classes[0]} values differ` : undefined;
    return {
        ...(0,mismatch/* mismatch */.J4)("value", path, classes, summary),
        size: sizeOf(reference, candidate),
        example: [reference, candidate],
    };
}
function sizeOf(reference, candidate) {
    if (typeof reference === "number" && typeof candidate === "number") {
        return Number.isNaN(reference - candidate) ? Infinity : Math.abs(reference - candidate);
    }
    return (0,values_value/* isNumeric */.kf)(reference) && (0,values_value/* isNumeric */.kf)(candidate) ? (0,cells/* distanceBetween */.Sl)(reference, candidate) : Infinity;
}
function cellMismatches(pair, partners, path, onChange) {
    const byClasses = new Map();
    for (let row = 0; row < partners.length; row++) {
        const partner = partners[row];
        if (partner === -1 || pair.equal(row, partner))
            continue;
        const [reference, candidate] = [pair.columns[0].cell(row), pair.columns[1].cell(partner)];
        onChange?.(pair, reference, candidate);
        const classes = `${(0,values_value/* classOf */.Kl)(reference)} ${(0,values_value/* classOf */.Kl)(candidate)}`;
        const found = byClasses.get(classes);
        if (!found) {
            byClasses.set(classes, {
                ...valueMismatch(reference, candidate, [...path, (0,columns/* stepFor */.y5)(pair)]),
                rows: [[row, partner]],
            });
            continue;
        }
        found.size = Math.max(found.size, sizeOf(reference, candidate));
        if (++found.count <= mismatch/* MAX_MARKED_ROWS */.uh)
            found.rows.push([row, partner]);
    }
    return [...byClasses.values()];
}
function rowMismatches({ pairing, reordered }, path) {
    const found = pairing.map(unpaired).flatMap((rows, side) => {
        if (rows.length === 0)
            return [];
        const lone = (0,mismatch/* oneSided */.CM)("row", path, side === 0);
        const marked = rows.slice(0, mismatch/* MAX_MARKED_ROWS */.uh).map((row) => (side === 0 ? [row, -1] : [-1, row]));
        return [{ ...lone, summary: `${(0,format/* plural */.LS)(rows.length, "row")} ${lone.summary}`, count: rows.length, rows: marked }];
    });
    return reordered
        ? [...found, (0,mismatch/* mismatch */.J4)("row_order", path, ["order", "order"], "equal rows come in a different order")]
        : found;
}
/** The key columns, or nothing when only one side lacks one, which is already a mismatch. */
function keyColumns(pairs, frames, policy) {
    const keys = policy.row_keys.map((key) => {
        const isKey = (name) => (0,columns/* foldName */.zN)(name, policy) === (0,columns/* foldName */.zN)(key, policy);
        const found = pairs.filter(({ columns }) => isKey(columns[0].name));
        if (found.length > 1)
            throw new errors/* ParityError */.Yw(`The row key "${key}" names more than one column of the output.`);
        if (frames[0].columns.some(({ name }) => isKey(name)) ||
            frames[1].columns.some(({ name }) => isKey((0,columns/* renamed */.fN)(name, policy)))) {
            return found[0];
        }
        throw new errors/* ParityError */.Yw(`Neither side's output has the column "${key}" that row_keys names.`);
    });
    return keys.every((key) => key !== undefined) ? keys : undefined;
}
function equalInPlace(pairs, rows) {
    for (const pair of pairs)
        for (let row = 0; row < rows; row++)
            if (!pair.equal(row, row))
                return false;
    return true;
}
function compareFrames(reference, candidate, policy, path, onChange) {
    const lengths = [reference.rows, candidate.rows];
    if (reference.headless || candidate.headless) {
        const pairing = lengths.map((length) => new Int32Array(length).fill(-1));
        return rowMismatches({ pairing, reordered: false }, path);
    }
    const [pairs, mismatches] = (0,columns/* pairColumns */.wt)(reference, candidate, policy, path);
    // An array, or a series with no index, has no columns that could be a key.
    const hasColumns = reference.form === "frame" || reference.columns.length > 1;
    let alignment;
    if (policy.row_order === "keyed" && hasColumns && lengths[0] + lengths[1] > 0) {
        const keys = keyColumns(pairs, [reference, candidate], policy);
        const pairing = keys && alignKeyed(keys, path);
        if (!Array.isArray(pairing))
            return pairing ? [...mismatches, pairing] : mismatches;
        alignment = { pairing, reordered: false };
    }
    else if (lengths[0] === lengths[1] && equalInPlace(pairs, lengths[0])) {
        return mismatches;
    }
    else {
        const unordered = policy.row_order === "ignore" && (reference.dims?.length ?? 1) === 1;
        alignment = (unordered ? alignUnordered : alignOrdered)(pairs, lengths);
        if (alignment.allEqual)
            return mismatches;
    }
    return [
        ...mismatches,
        ...rowMismatches(alignment, path),
        ...pairs.flatMap((pair) => cellMismatches(pair, alignment.pairing[0], path, onChange)),
    ];
}

// EXTERNAL MODULE: ./src/compare/row-objects.ts
var row_objects = __webpack_require__(709);
;// CONCATENATED MODULE: ./src/compare/values.ts








/** An array or a plain series as nested lists, to compare it with a list. */
function asList(frame) {
    const nest = (cells, [length = 0, ...inner]) => {
        const size = cells.length / length;
        const part = (index) => nest(cells.slice(index * size, (index + 1) * size), inner);
        return (0,values_value/* listOf */.c3)(inner.length === 0 ? [...cells] : Array.from({ length }, (_, index) => part(index)));
    };
    return nest((0,values_frame/* cellsOf */.nc)(frame.columns[0]), frame.dims ?? [frame.rows]);
}
const isVector = (value) => (0,values_value/* isFrame */.qt)(value) && value.form !== "frame" && value.columns.length === 1;
const shapeOf = (frame) => (frame.dims ?? [frame.rows]).join(" × ");
function unnamed(frame) {
    const [column] = frame.columns;
    const bare = column instanceof arrow_column/* ArrowColumn */.cJ
        ? new arrow_column/* ArrowColumn */.cJ("", column.type, column.data, column.offset, column.length)
        : new values_frame/* CellColumn */.lh("", column.type, (0,values_frame/* cellsOf */.nc)(column));
    return { ...frame, columns: [bare] };
}
function compareTabular(reference, candidate, policy, path) {
    if (reference.form === "array" || candidate.form === "array") {
        if (!isVector(reference) || !isVector(candidate))
            return [(0,mismatch/* mismatch */.J4)("type", path, [reference.form, candidate.form])];
        const isFlat = [reference, candidate].every(({ dims }) => (dims?.length ?? 1) === 1);
        if (!isFlat && shapeOf(reference) !== shapeOf(candidate)) {
            return [
                (0,mismatch/* mismatch */.J4)("shape", path, ["array", "array"], `reference ${shapeOf(reference)}, candidate ${shapeOf(candidate)}`),
            ];
        }
        return compareFrames(unnamed(reference), unnamed(candidate), policy, path);
    }
    // A series with a data index is how pandas spells a frame of keys and one value.
    if (isVector(reference) !== isVector(candidate) && reference.form !== candidate.form) {
        return [(0,mismatch/* mismatch */.J4)("type", path, [reference.form, candidate.form])];
    }
    return compareFrames(reference, candidate, policy, path);
}
function compareLists(reference, candidate, policy, path) {
    const [left, right] = [reference.items, candidate.items];
    if (left.length !== right.length) {
        const classes = left.length > right.length ? ["longer", "shorter"] : ["shorter", "longer"];
        return [(0,mismatch/* mismatch */.J4)("shape", path, classes, `reference has ${left.length} items, candidate ${right.length}`)];
    }
    const fixed = reference.kind === "tuple";
    return left.flatMap((item, index) => compareValues(item, right[index], policy, [...path, { index, fixed }]));
}
function compareMaps(reference, candidate, policy, path) {
    if (policy.dtype !== "ignore" && (0,cells/* areOtherClasses */.jM)(reference, candidate)) {
        return [(0,mismatch/* mismatch */.J4)("type", path, [reference.record, candidate.record])];
    }
    const entriesOf = ({ entries }, rename) => (0,cells/* indexByKey */.Xb)(entries
        .map(([key, value], position) => ({ key: typeof key === "string" ? rename(key) : key, value, position }))
        .filter(({ key }) => typeof key !== "string" || !(0,columns/* isIgnored */.pi)(key, policy)), ({ key }) => key);
    const [left, right] = [entriesOf(reference, (name) => name), entriesOf(candidate, (name) => (0,columns/* renamed */.fN)(name, policy))];
    const found = [...left].flatMap(([id, { key, value, position }]) => {
        const [twin, here] = [right.get(id), [...path, { key, position }]];
        if (!twin)
            return [(0,mismatch/* oneSided */.CM)("key", here, true)];
        return compareValues(value, twin.value, typeof key === "string" ? (0,columns/* policyFor */.KV)(key, policy) : policy, here);
    });
    const extra = [...right].filter(([id]) => !left.has(id));
    return [...found, ...extra.map(([, { key, position }]) => (0,mismatch/* oneSided */.CM)("key", [...path, { key, position }], false))];
}
const formOf = (value) => (0,values_value/* isFrame */.qt)(value) ? value.form : (0,values_value/* isMap */.jh)(value) && value.record ? "record" : (0,values_value/* kindOf */.I)(value);
const isContainer = (value) => (0,values_value/* isFrame */.qt)(value) || (0,values_value/* isList */.Lv)(value) || (0,values_value/* isMap */.jh)(value);
function compareValues(reference, candidate, policy, path = []) {
    if ((0,values_value/* isFrame */.qt)(reference) && reference.fromRows && (0,values_value/* isList */.Lv)(candidate))
        [reference, candidate] = (0,row_objects/* inOneForm */.W)(reference, candidate);
    if ((0,values_value/* isFrame */.qt)(candidate) && candidate.fromRows && (0,values_value/* isList */.Lv)(reference))
        [candidate, reference] = (0,row_objects/* inOneForm */.W)(candidate, reference);
    if (policy.dtype === "strict" &&
        reference !== null &&
        candidate !== null &&
        formOf(reference) !== formOf(candidate)) {
        return [
            (0,mismatch/* mismatch */.J4)(isContainer(reference) || isContainer(candidate) ? "type" : "dtype", path, [
                formOf(reference),
                formOf(candidate),
            ]),
        ];
    }
    if ((0,values_value/* isFrame */.qt)(reference) && (0,values_value/* isFrame */.qt)(candidate))
        return compareTabular(reference, candidate, policy, path);
    if (isVector(reference) && (0,values_value/* isList */.Lv)(candidate))
        return compareValues(asList(reference), candidate, policy, path);
    if ((0,values_value/* isList */.Lv)(reference) && isVector(candidate))
        return compareValues(reference, asList(candidate), policy, path);
    if ((0,values_value/* isMap */.jh)(reference) && (0,values_value/* isMap */.jh)(candidate))
        return compareMaps(reference, candidate, policy, path);
    if ((0,values_value/* isList */.Lv)(reference) && (0,values_value/* isList */.Lv)(candidate) && (reference.kind === "set") === (candidate.kind === "set")) {
        if (reference.kind !== "set")
            return compareLists(reference, candidate, policy, path);
    }
    else if (isContainer(reference) || isContainer(candidate)) {
        return [(0,mismatch/* mismatch */.J4)("type", path, [(0,values_value/* classOf */.Kl)(reference), (0,values_value/* classOf */.Kl)(candidate)])];
    }
    return (0,cells/* cellsEqual */.wI)(reference, candidate, policy) ? [] : [valueMismatch(reference, candidate, path)];
}
/** Whether comparing this value looks at any cell at all. */
function hasContent(value, policy) {
    if ((0,values_value/* isFrame */.qt)(value))
        return value.rows > 0 && value.columns.some(({ name }) => !(0,columns/* isIgnored */.pi)(name, policy));
    if ((0,values_value/* isList */.Lv)(value))
        return value.items.some((item) => hasContent(item, policy));
    if (!(0,values_value/* isMap */.jh)(value))
        return value !== null;
    return value.entries.some(([key, item]) => (typeof key !== "string" || !(0,columns/* isIgnored */.pi)(key, policy)) && hasContent(item, policy));
}


/***/ })

};
