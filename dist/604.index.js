export const id = 604;
export const ids = [604];
export const modules = {

/***/ 4656:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Be: () => (/* binding */ checkTextSize),
/* harmony export */   Pe: () => (/* binding */ setting),
/* harmony export */   _m: () => (/* binding */ checkRowCount)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8713);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9134);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8872);



/** The line of config that a message offers as the remedy. */
const setting = (key, value) => `fixture_options.${key} = ${JSON.stringify(value)}`;
function checkRowCount(rows, label) {
    if (rows <= _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.frameRows)
        return;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ParityError */ .Yw(`${label} has more than ${(0,_format_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.frameRows, "row")}. Use a sample of it.`);
}
/** A cell takes about 100 bytes until its column has a type, and Node's heap may be as small as 2 GiB. */
const TEXT_CELLS = 15_000_000;
function checkTextSize(rows, columns, label) {
    if (rows * columns <= TEXT_CELLS)
        return;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ParityError */ .Yw(`${label} has more than ${(0,_format_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(TEXT_CELLS, "cell")}. Save it as Parquet, or use a sample.`);
}


/***/ }),

/***/ 4615:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ typeColumns)
});

// EXTERNAL MODULE: ../deps/node_modules/apache-arrow/type.mjs
var type = __webpack_require__(3992);
// EXTERNAL MODULE: ./src/values/arrow/types.ts
var types = __webpack_require__(9000);
// EXTERNAL MODULE: ./src/values/cast.ts
var cast = __webpack_require__(5464);
// EXTERNAL MODULE: ./src/values/time.ts
var time = __webpack_require__(2138);
// EXTERNAL MODULE: ./src/values/value.ts
var value = __webpack_require__(5634);
// EXTERNAL MODULE: ./src/values/fixtures/declared.ts
var declared = __webpack_require__(3998);
// EXTERNAL MODULE: ./src/values/fixtures/options.ts
var options = __webpack_require__(4656);
;// CONCATENATED MODULE: ./src/values/fixtures/text/conventions.ts


function respell(texts, read) {
    const respelt = [];
    for (const text of texts) {
        const plain = text === null ? null : read(text);
        if (plain === undefined)
            break;
        respelt.push(plain);
    }
    return respelt;
}
const firstDifference = ([one, other]) => one.texts.findIndex((text, row) => text !== other.texts[row]);
function readingsOf(texts, convention, settings) {
    const { key, plain } = convention;
    if (texts.every((text) => text === null || plain.test(text)))
        return { key, best: [{ texts }] };
    const all = convention
        .readers()
        .filter(([answer]) => (settings[key] ?? answer) === answer)
        .map(([answer, read]) => ({ answer, texts: respell(texts, read) }));
    const reach = Math.max(...all.map((reading) => reading.texts.length));
    const best = all.filter((reading) => reading.texts.length === reach);
    if (reach < texts.length)
        return { key, best, failure: reach };
    if (best.length === 1)
        return { key, best, proof: best[0].answer };
    return { key, best: firstDifference(best) < 0 ? best.slice(0, 1) : best };
}
/** The one reading of a column. What it leaves open, the file's other columns may prove; nothing is guessed. */
function settle(column, { key, best }, others, usual) {
    if (best.length === 1)
        return best[0].texts;
    const proofs = new Set(others.flatMap((other) => (other.key === key && other.proof ? [other.proof] : [])));
    const [answer] = proofs.size === 1 ? proofs : proofs.size === 0 ? [usual[key]] : [];
    const chosen = best.find((reading) => reading.answer === answer);
    if (chosen)
        return chosen.texts;
    const doubt = key === "decimal"
        ? "the mark may be a decimal point or stand between thousands"
        : "the day and the month could be either way round";
    const choices = best.map((reading) => (0,options/* setting */.Pe)(key, reading.answer)).join(" or ");
    throw (0,declared/* cellError */.B8)(column, firstDifference(best), `${doubt}. Set ${choices}, or declare the column as a string`);
}

;// CONCATENATED MODULE: ./src/values/fixtures/text/infer.ts



const isRoundedAsFloat = (value) => typeof value === "bigint" && !(Number.isFinite(Number(value)) && BigInt(Number(value)) === value);
/** As `arrowTypeOf`, but whole numbers may stand among floats at any depth, since text does not keep them apart. */
function inferType(values) {
    const present = values.filter((value) => value !== null);
    if (present.length === 0)
        return (0,types/* arrowTypeOf */.$W)(present);
    if (present.every(value/* isNumeric */.kf) && present.some((value) => typeof value !== "bigint")) {
        return present.some(isRoundedAsFloat) ? undefined : new type/* Float64 */.$G();
    }
    if (present.every(value/* isList */.Lv)) {
        const item = inferType(present.flatMap((list) => list.items));
        return item && (0,types/* listType */.Vc)(item);
    }
    if (!present.every(value/* isMap */.jh))
        return (0,types/* arrowTypeOf */.$W)(present);
    const names = new Set(present.flatMap((map) => map.entries.map(([name]) => name)));
    const fields = [...names].map((name) => [name, inferType(present.map((map) => (0,value/* fieldOf */._F)(map, name) ?? null))]);
    return fields.every(([, type]) => type) ? (0,types/* structType */.YX)(fields) : undefined;
}

// EXTERNAL MODULE: ./src/values/fixtures/text/spellings.ts
var spellings = __webpack_require__(4987);
;// CONCATENATED MODULE: ./src/values/fixtures/text/columns.ts









const MISSING = new Set(["", "NA", "N/A", "n/a", "#N/A", "<NA>", "NULL", "null", "None", "NaT", "\\N"]);
const LONGEST_MISSING = Math.max(...[...MISSING].map(({ length }) => length));
const BOOLEANS = new Map(["true", "t", "yes", "y", "1", "false", "f", "no", "n", "0"].map((word, index) => [word, index < 5]));
/** Leading zeros or a plus, or digits in groups with no sign of a fraction, mark a code, a phone number or an address. */
const CODE = /^(-?0\d|\+\d{7}|\d+( \d+)+$)/;
/** The cells that are text, as a typed column sees them: with no padding, and with the words for "missing" as null. */
function textsOf({ cells }) {
    const textOf = (cell) => {
        const text = typeof cell === "string" ? cell.trim() : "";
        return text.length <= LONGEST_MISSING && MISSING.has(text) ? null : text;
    };
    return cells.every((cell) => textOf(cell) === cell) ? cells : cells.map(textOf);
}
const numberOf = (text) => text === null ? null : /^[+-]?\d+$/.test(text) ? BigInt(text) : (0,cast/* parseFloatText */.Hz)(text);
function declaredDraft(column, type, settings) {
    const { family, name } = (0,types/* columnType */.DW)(type);
    if (family === "string" || family === "binary")
        return { finish: () => (0,declared/* castColumn */.Ih)(column, type) };
    const finishWith = (read) => (texts) => {
        const values = column.cells.map((cell, row) => (typeof cell === "string" ? texts[row] : cell));
        return (0,declared/* castColumn */.Ih)(column, type, values.map((value) => (typeof value === "string" ? (read(value) ?? value) : value)));
    };
    const texts = textsOf(column);
    const isDate = family === "date" || family === "datetime";
    if (!isDate && !["integer", "float", "decimal"].includes(family)) {
        return {
            finish: () => finishWith((text) => (family === "boolean" ? BOOLEANS.get(text.toLowerCase()) : text))(texts),
        };
    }
    const readings = readingsOf(texts, isDate ? spellings/* DATES */.gg : spellings/* NUMBERS */.du, settings);
    if (readings.failure !== undefined) {
        const problem = `the cell is not a ${isDate ? "date" : "number"} spelt as the cells above it are`;
        throw (0,declared/* cellError */.B8)(column, readings.failure, `${problem}. Mend it, or declare another dtype than ${name}`);
    }
    return {
        readings,
        finish: finishWith((text) => (isDate ? (0,time/* parseIso */.P$)(text) : spellings/* WHOLE */.Ef.test(text) ? BigInt(text) : text)),
    };
}
/** A column of values that came with their types, as in JSON. */
function typedDraft(column) {
    const type = inferType(column.cells);
    if (type)
        return { finish: () => (0,declared/* castColumn */.Ih)(column, type) };
    const first = column.cells.findIndex((cell) => cell !== null);
    const other = column.cells.findIndex((cell) => cell !== null && (0,value/* kindOf */.I)(cell) !== (0,value/* kindOf */.I)(column.cells[first]));
    throw (0,declared/* cellError */.B8)(column, Math.max(first, other), "no one type holds all of its cells exactly. Declare its dtype");
}
/** What a spreadsheet leaves among numbers. Read as data, it would turn the whole column into text. */
function strayAmongNumbers(texts, row) {
    const text = texts[row];
    if (/^#(DIV\/0!|VALUE!|REF!|NAME\?|NUM!|NULL!)$/.test(text))
        return "the cell is a spreadsheet error. Mend it";
    const isTotal = row === texts.length - 1 && /^((grand |sub)?totals?|sum|summe|gesamt):?$/i.test(text);
    if (isTotal && texts.some((above, at) => at < row && above !== null))
        return "this is a row of totals. Remove it";
    const isUnit = row === 0 && /^[([]\D+[)\]]$/.test(text) && /^-?\d[\d.,]*$/.test(texts[1] ?? "");
    return isUnit ? "this is a row of units. Remove it" : undefined;
}
function inferredDraft(column, settings, { allText }) {
    if (column.cells.some((cell) => cell !== null && typeof cell !== "string"))
        return typedDraft(column);
    const asText = () => (0,declared/* castColumn */.Ih)(column, new type/* Utf8 */.YE());
    if (!allText)
        return { finish: asText };
    const finishWith = (read) => (texts) => {
        const values = texts.map(read);
        const type = values.includes(undefined) ? undefined : inferType(values);
        return type ? (0,declared/* packColumn */.G1)(column.name, type, values) : asText();
    };
    const texts = textsOf(column);
    if (texts.every((text) => text === null))
        return { finish: asText };
    if (texts.every((text) => text === null || /^(true|false)$/i.test(text))) {
        const flags = texts.map((text) => (text === null ? null : BOOLEANS.get(text.toLowerCase())));
        return { finish: () => (0,declared/* packColumn */.G1)(column.name, new type/* Bool */.x(), flags) };
    }
    if (!texts.some((text) => text !== null && CODE.test(text))) {
        const readings = readingsOf(texts, spellings/* NUMBERS */.du, settings);
        if (readings.failure === undefined)
            return { readings, finish: finishWith(numberOf) };
        const stray = strayAmongNumbers(texts, readings.failure);
        if (stray)
            throw (0,declared/* cellError */.B8)(column, readings.failure, `${stray}, or declare the column as a string`);
    }
    const readings = readingsOf(texts, spellings/* DATES */.gg, settings);
    if (readings.failure !== undefined)
        return { finish: asText };
    const hasClock = readings.best[0].texts.some((text) => text?.includes(":"));
    const atMidnight = (text) => (hasClock && !text.includes(":") ? `${text}T00:00` : text);
    return { readings, finish: finishWith((text) => (text === null ? null : (0,time/* parseIso */.P$)(atMidnight(text)))) };
}
/** Gives each column of a text file its declared type, or the one that all of its cells have. */
function typeColumns(columns, { types, source }, habits) {
    const settings = source?.fixture_options ?? {};
    const drafts = columns.map((column) => {
        const declared = types?.get(column.name);
        return declared ? declaredDraft(column, declared, settings) : inferredDraft(column, settings, habits);
    });
    const all = drafts.flatMap(({ readings }) => readings ?? []);
    return drafts.map((draft, index) => draft.finish(draft.readings ? settle(columns[index], draft.readings, all, habits) : []));
}


/***/ }),

/***/ 5656:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J2: () => (/* binding */ LINE_END),
/* harmony export */   mh: () => (/* binding */ lineAt),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var _exodus_bytes_encoding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3823);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8713);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4656);




const LINE_END = /\r\n|\n|\r/g;
const lineAt = (text, offset) => text.slice(0, offset).split(LINE_END).length;
/** Node 20's own decoder reads Windows-1252 as Latin-1, which loses the euro sign and curly quotes. */
async function readText(path, { label, source }) {
    const bytes = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(path);
    const asked = source?.fixture_options?.encoding ?? "utf-8";
    const encoding = (0,_exodus_bytes_encoding_js__WEBPACK_IMPORTED_MODULE_0__/* .getBOMEncoding */ .si)(bytes) ?? (0,_exodus_bytes_encoding_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeEncoding */ .l)(asked);
    if (!encoding)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ParityError */ .Yw(`${label}: ${(0,_options_js__WEBPACK_IMPORTED_MODULE_3__/* .setting */ .Pe)("encoding", asked)} is not the name of an encoding.`);
    try {
        return new _exodus_bytes_encoding_js__WEBPACK_IMPORTED_MODULE_0__/* .TextDecoder */ .Ay(encoding, { fatal: true }).decode(bytes);
    }
    catch {
        const lossy = new _exodus_bytes_encoding_js__WEBPACK_IMPORTED_MODULE_0__/* .TextDecoder */ .Ay(encoding).decode(bytes);
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ParityError */ .Yw(`${label}:${lineAt(lossy, lossy.indexOf("\ufffd"))}: this line is not ${encoding.toUpperCase()} text. ` +
            `Save the file as UTF-8, or name its encoding, as in ${(0,_options_js__WEBPACK_IMPORTED_MODULE_3__/* .setting */ .Pe)("encoding", "windows-1252")}.`);
    }
}


/***/ }),

/***/ 604:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parse: () => (/* binding */ parse),
/* harmony export */   readJson: () => (/* binding */ readJson)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8713);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9134);
/* harmony import */ var _arrow_types_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9000);
/* harmony import */ var _cast_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5464);
/* harmony import */ var _frame_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(6362);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8133);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(5634);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4656);
/* harmony import */ var _columns_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4615);
/* harmony import */ var _decode_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5656);
/* harmony import */ var _spellings_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4987);












const SHAPE = 'A JSON fixture is an array of row objects, as from orient="records", or one row object on each line';
// JSON.parse rounds long numbers, reads 1.0 as 1, refuses the NaN that Python writes, and reorders keys that look like
// numbers. So these are turned into marked strings first. Runs of anything else are passed over in one match.
const MARKER = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)().slice(-12);
const HARMLESS = String.raw `(?!"\d+"\s*:)"[^"\\]*(?:\\.[^"\\]*)*"?|[^"\dNI-]+|-?\d{1,15}(?![\d.eE])`;
const FRACTION = String.raw `|-?\d{1,14}\.0*[1-9]\d*(?![\deE])`;
const AT_RISK = String.raw `"(\d+)"|(-?(?:\d+(?:\.\d+)?(?:[eE][+-]?\d+)?|Infinity)|NaN)`;
/** With `exact`, fractions keep every digit, as a decimal column needs. */
function markerFor(exact) {
    const tokens = new RegExp(`(?:${HARMLESS}${exact ? "" : FRACTION}){1,500}|${AT_RISK}`, "gs");
    return (text) => text.replace(tokens, (run, key, number) => (key ?? number) ? `"${MARKER}${key ?? number}"` : run);
}
/** A float holds any number of this many characters well enough to give it back. */
const FLOAT_DIGITS = 15;
function numberOf(text) {
    if (_spellings_js__WEBPACK_IMPORTED_MODULE_8__/* .WHOLE */ .Ef.test(text))
        return BigInt(text);
    return (text.length > FLOAT_DIGITS ? (0,_numbers_js__WEBPACK_IMPORTED_MODULE_9__/* .parseDecimal */ .$Q)(text) : undefined) ?? (0,_cast_js__WEBPACK_IMPORTED_MODULE_4__/* .parseFloatText */ .Hz)(text);
}
const nameOf = (key) => (key.startsWith(MARKER) ? key.slice(MARKER.length) : key);
function valueOf(json, place, depth = 0) {
    if (typeof json === "string")
        return json.startsWith(MARKER) ? numberOf(json.slice(MARKER.length)) : json;
    if (typeof json === "number")
        return Number.isInteger(json) ? BigInt(json) : json;
    if (typeof json !== "object" || json === null)
        return json;
    if (depth > _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.nesting)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ParityError */ .Yw(`${place()}: a value is nested more than ${_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.nesting} levels deep.`);
    if (Array.isArray(json))
        return (0,_value_js__WEBPACK_IMPORTED_MODULE_10__/* .listOf */ .c3)(json.map((item) => valueOf(item, place, depth + 1)));
    return {
        kind: "map",
        entries: Object.entries(json).map(([key, item]) => [nameOf(key), valueOf(item, place, depth + 1)]),
    };
}
function parseMarked(source, label, firstLine) {
    try {
        return JSON.parse(source);
    }
    catch (error) {
        const position = /at position (\d+)/.exec(String(error))?.[1];
        const line = firstLine + (position ? (0,_decode_js__WEBPACK_IMPORTED_MODULE_7__/* .lineAt */ .mh)(source, Number(position)) - 1 : 0);
        const place = position || !/[\r\n]/.test(source) ? `${label}:${line}` : label;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ParityError */ .Yw(`${place}: this is not valid JSON, or is cut short. ${SHAPE}.`);
    }
}
/** Any JSON text as a value, with every digit of its numbers. */
const parse = (text, label, firstLine = 1) => valueOf(parseMarked(markerFor(true)(text), label, firstLine), () => label);
/** Each row, with its place in the file. */
function* rowsOf(source, label, isLines) {
    if (!isLines) {
        for (const [index, row] of parseMarked(source, label, 1).entries())
            yield [row, index + 1];
        return;
    }
    for (const [index, line] of source.split(_decode_js__WEBPACK_IMPORTED_MODULE_7__/* .LINE_END */ .J2).entries()) {
        if (line.trim() !== "")
            yield [parseMarked(line, label, index + 1), index + 1];
    }
}
async function readJson(path, options) {
    const { label, types } = options;
    const text = await (0,_decode_js__WEBPACK_IMPORTED_MODULE_7__/* .readText */ .yR)(path, options);
    const isLines = !/^\s*\[/.test(text);
    const places = [];
    const placeOf = (row) => (isLines ? `${label}:${places[row]}` : `${label}: row ${places[row]}`);
    const byName = new Map();
    const mark = markerFor([...(types?.values() ?? [])].some((type) => (0,_arrow_types_js__WEBPACK_IMPORTED_MODULE_3__/* .columnType */ .DW)(type).name.includes("decimal")));
    const here = () => placeOf(places.length - 1);
    for (const [row, place] of rowsOf(mark(text), label, isLines)) {
        const at = places.push(place) - 1;
        (0,_options_js__WEBPACK_IMPORTED_MODULE_5__/* .checkTextSize */ .Be)(places.length, byName.size, label);
        if (typeof row !== "object" || row === null || Array.isArray(row)) {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ParityError */ .Yw(`${here()}: this is not an object. ${SHAPE}.`);
        }
        for (const key in row) {
            const name = nameOf(key);
            const cells = byName.get(name) ?? byName.set(name, []).get(name);
            cells[at] = valueOf(row[key], here);
        }
    }
    const holdsContainer = [...byName.values()].some(([cell]) => (0,_value_js__WEBPACK_IMPORTED_MODULE_10__/* .isMap */ .jh)(cell) || (0,_value_js__WEBPACK_IMPORTED_MODULE_10__/* .isList */ .Lv)(cell));
    if (isLines && places.length === 1 && /\.json$/i.test(path) && holdsContainer) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ParityError */ .Yw(`${label} holds one object. ${SHAPE}.`);
    }
    if (places.length === 0)
        for (const name of types?.keys() ?? [])
            byName.set(name, []);
    if (byName.size === 0)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ParityError */ .Yw(`${label} has no columns. Add a row, or declare a schema.`);
    const columns = [...byName].map(([name, cells]) => ({
        name,
        placeOf,
        cells: places.map((_, at) => cells[at] ?? null),
    }));
    return (0,_frame_js__WEBPACK_IMPORTED_MODULE_11__/* .frameOf */ .Dm)((0,_columns_js__WEBPACK_IMPORTED_MODULE_6__/* .typeColumns */ .a)(columns, options, { allText: false, decimal: "." }), places.length);
}


/***/ }),

/***/ 4987:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ef: () => (/* binding */ WHOLE),
/* harmony export */   du: () => (/* binding */ NUMBERS),
/* harmony export */   gg: () => (/* binding */ DATES)
/* harmony export */ });
/* harmony import */ var date_fns_isValid__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(330);
/* harmony import */ var date_fns_lightFormat__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4574);
/* harmony import */ var date_fns_parse__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9184);
/* harmony import */ var _cast_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5464);




const WHOLE = /^-?\d+$/;
const POINTED = /^-?\d+(\.\d+)?$/;
const ACCOUNTING_NEGATIVE = /^(?:\u2212(.+)|\((.+)\)|(.+)-)$/;
function numberReader(mark) {
    const between = `[${mark === "." ? "," : "."}'\u2019 \u00a0\u202f]`;
    const grouped = new RegExp(`^[+-]?[1-9]\\d{0,2}(${between})\\d{3}(?:\\1\\d{3})*(?:[${mark}]\\d+)?$`);
    return (cell) => {
        if ((mark === "." ? POINTED : WHOLE).test(cell))
            return cell;
        const text = cell.replace(ACCOUNTING_NEGATIVE, "-$1$2$3");
        const separator = grouped.exec(text)?.[1];
        const digits = separator ? text.replaceAll(separator, "") : text;
        if (digits.includes(mark === "." ? "," : "."))
            return undefined;
        const plain = digits.replace(mark, ".");
        return (0,_cast_js__WEBPACK_IMPORTED_MODULE_0__/* .parseFloatText */ .Hz)(plain) === undefined ? undefined : plain;
    };
}
const NUMBERS = {
    key: "decimal",
    plain: WHOLE,
    readers: () => [".", ","].map((mark) => [mark, numberReader(mark)]),
};
/** Each shape of date, and its pattern once spaces stand between the parts. Points always put the day first. */
const datePatterns = (order) => [
    [/^\d{4}[-/.]\d\d?[-/.]\d\d?$/, "y M d"],
    [/^\d\d?\.\d\d?\.\d{4}$/, "d M y"],
    [/^\d\d?[-/]\d\d?[-/]\d{4}$/, `${order} y`],
    [/^\d\d?\/\d\d?\/\d\d$/, `${order} yy`],
    [/^\d\d?[- ][a-z]{3,9}[- ]\d{4}$/i, "d MMMM y"],
    [/^\d\d?[- ][a-z]{3}[- ]\d\d$/i, "d MMM yy"],
    [/^[a-z]{3,9}\.? \d\d?,? \d{4}$/i, "MMMM d y"],
];
/** Two-digit years run from 1969 to 2068, as in POSIX and so in pandas. */
const CENTURY_PIVOT = new Date(2019, 0, 1);
function isoDay(text, order) {
    const pattern = datePatterns(order).find(([shape]) => shape.test(text))?.[1];
    const day = pattern && (0,date_fns_parse__WEBPACK_IMPORTED_MODULE_1__/* .parse */ .qg)(text.replace(/[-/., ]+/g, " "), pattern, CENTURY_PIVOT);
    return day && (0,date_fns_isValid__WEBPACK_IMPORTED_MODULE_2__/* .isValid */ .f)(day) ? (0,date_fns_lightFormat__WEBPACK_IMPORTED_MODULE_3__/* .lightFormat */ .AD)(day, "yyyy-MM-dd") : undefined;
}
const DATE_AND_CLOCK = /^(.{6,18}?)(?:(?:T|,? )(\d\d?)(:\d\d(?::\d\d(?:[.,]\d+)?)?) ?([ap]m|z|utc|[+-][\d:]+)?)?$/i;
function dateReader(order) {
    const days = new Map();
    return (cell) => {
        const [, spelt, hours, rest, suffix = ""] = DATE_AND_CLOCK.exec(cell) ?? [];
        if (spelt === undefined)
            return undefined;
        if (!days.has(spelt))
            days.set(spelt, isoDay(spelt, order));
        const day = days.get(spelt);
        if (day === undefined || hours === undefined)
            return day;
        if (!/m$/i.test(suffix))
            return `${day}T${hours}${rest}${suffix.replace(/utc/i, "Z")}`;
        return Number(hours) > 12 ? undefined : `${day}T${(Number(hours) % 12) + (/p/i.test(suffix) ? 12 : 0)}${rest}`;
    };
}
const DATES = {
    key: "date_order",
    plain: /^\d{4}-\d\d-\d\d([T ]\d\d:\d\d:\d\d(\.\d+)?(Z|[+-][\d:]+)?)?$/,
    readers: () => [
        ["day_first", dateReader("d M")],
        ["month_first", dateReader("M d")],
    ],
};


/***/ })

};
