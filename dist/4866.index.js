export const id = 4866;
export const ids = [4866,8707];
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

/***/ 4866:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readCsv: () => (/* binding */ readCsv)
});

// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(8713);
// EXTERNAL MODULE: ./src/values/format.ts
var format = __webpack_require__(8872);
// EXTERNAL MODULE: ./src/values/frame.ts
var values_frame = __webpack_require__(6362);
// EXTERNAL MODULE: ./src/values/fixtures/options.ts
var fixtures_options = __webpack_require__(4656);
// EXTERNAL MODULE: ./src/values/fixtures/text/columns.ts + 2 modules
var text_columns = __webpack_require__(4615);
// EXTERNAL MODULE: ./src/values/cast.ts
var cast = __webpack_require__(5464);
// EXTERNAL MODULE: ../deps/node_modules/csv-parse/lib/index.js + 9 modules
var lib = __webpack_require__(2122);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:stream/promises"
var promises_ = __webpack_require__(6466);
// EXTERNAL MODULE: ./src/values/fixtures/text/decode.ts
var decode = __webpack_require__(5656);
;// CONCATENATED MODULE: ./src/values/fixtures/text/csv-records.ts





/** The position after the last cell that holds anything: 0 for a blank record. */
const spanOf = (cells) => cells.findLastIndex((cell) => cell !== null && !/^\s+$/.test(cell)) + 1;
// The parser's `cast` hook tells "" from an empty cell, but makes it six times slower. So a marker is put before each
// "" that stands between delimiters, and taken out again where that turns out to be inside a quoted cell.
const MARKER = (0,external_node_crypto_.randomUUID)();
function markEmptyText(text, { delimiter }) {
    const edge = `[\\r\\n\\u{${delimiter.codePointAt(0).toString(16)}}]`;
    return text.replace(new RegExp(`""(?<=(?:^|${edge}) ?"")(?=$|${edge})`, "gu"), `${MARKER}""`);
}
function unmark(cell) {
    if (cell === "")
        return null;
    return cell === `${MARKER}""` ? "" : cell.includes(MARKER) ? cell.replaceAll(MARKER, "") : cell;
}
/** Visits each record with the line that it starts on, where `text` starts on `firstLine`. */
async function visitRecords({ text, label, firstLine }, dialect, visit) {
    let line = firstLine;
    const parser = (0,lib/* parse */.qg)({
        delimiter: dialect.spaced ? [`${dialect.delimiter} `, dialect.delimiter] : dialect.delimiter,
        record_delimiter: ["\r\n", "\n", "\r"],
        relax_quotes: true,
        relax_column_count: true,
    });
    // Records are taken as they are pushed: the `on_record` hook doubles the parser's time, and a queue would drop the
    // records before an error, which give it its line.
    parser.push = (record) => {
        if (!record || parser.destroyed)
            return true;
        try {
            visit(record.map(unmark), line++);
        }
        catch (error) {
            parser.destroy(error);
        }
        // The parser's own count takes a quoted CRLF for two lines.
        for (const cell of record)
            if (/[\r\n]/.test(cell))
                line += cell.match(decode/* LINE_END */.J2).length;
        return true;
    };
    try {
        await (0,promises_.finished)(parser.end(markEmptyText(text, dialect)), { readable: false });
    }
    catch (error) {
        if (!(error instanceof lib/* CsvError */.J$))
            throw error;
        throw new errors/* ParityError */.Yw(`${label}:${line}: a quote is never closed. Close it, or check that the file is not cut short.`, error.message);
    }
}

;// CONCATENATED MODULE: ./src/values/fixtures/text/csv-layout.ts




const DELIMITERS = [",", ";", "\t", "|"];
/** The layout is judged on the first lines alone. */
const SAMPLE = /^(?:[^\r\n]*(?:\r\n|\n|\r|$)){0,100}/;
function fromLine(text, line) {
    const skipped = new RegExp(`^(?:[^\\r\\n]*(?:\\r\\n|\\n|\\r|$)){${line - 1}}`).exec(text)[0];
    return text.slice(skipped.length);
}
async function sampleOf(text, firstLine, delimiter) {
    const records = [];
    const sample = { text: SAMPLE.exec(fromLine(text, firstLine))[0], label: "", firstLine };
    try {
        await visitRecords(sample, { delimiter }, (cells, line) => records.push({ cells, line }));
    }
    catch (error) {
        // The sample may end inside a quoted cell.
        if (!(error instanceof errors/* ParityError */.Yw))
            throw error;
    }
    return records;
}
/** The first record, or the first full one when all above it are titles or are set apart by a blank row. */
function headerOf(records) {
    const filled = records.filter(({ cells }) => spanOf(cells) > 0);
    const width = Math.max(...filled.map(({ cells }) => spanOf(cells)));
    const full = records.findIndex(({ cells }) => spanOf(cells) === width);
    if (full <= 0)
        return filled[0];
    const above = records.slice(0, full).map(({ cells }) => spanOf(cells));
    const isSetApart = above.at(-1) === 0 || above.every((span) => span <= 1);
    const [header, ...below] = records.slice(full).filter(({ cells }) => spanOf(cells) > 0);
    const isNames = header.cells.every((cell) => (0,cast/* parseFloatText */.Hz)(cell?.trim() ?? "") === undefined);
    const isTable = below.filter(({ cells }) => cells.length >= width).length * 2 > below.length;
    return isSetApart && isNames && isTable ? header : filled[0];
}
/** How many records a delimiter splits into as many cells as the header. */
function agreement(records, header) {
    const width = spanOf(header.cells);
    const fits = ({ cells, line }) => line >= header.line && cells.length >= width && spanOf(cells) <= width;
    return width > 1 ? records.filter(fits).length : 0;
}
/** Finds the delimiter and the header. The parser's own guess fails on any text beyond ASCII. */
async function layoutOf(text, { label, source }) {
    const { delimiter: given, header_line } = source?.fixture_options ?? {};
    const excelHint = /^"?sep=(.)"?[,;\t]*[\r\n]/i.exec(text)?.[1];
    const known = given ?? excelHint;
    const layouts = [];
    for (const delimiter of known ? [known] : DELIMITERS) {
        const records = await sampleOf(text, header_line ?? (excelHint ? 2 : 1), delimiter);
        const header = header_line ? records[0] : headerOf(records);
        if (header)
            layouts.push({ delimiter, header, score: agreement(records, header) });
    }
    const [best, next] = layouts.sort((left, right) => right.score - left.score);
    if (!best)
        throw new errors/* ParityError */.Yw(`${label} has no header: no line holds column names, or a quote is never closed.`);
    const { delimiter, header, score } = best;
    if (score > 0 && next?.score === score) {
        const choices = [best, next].map((layout) => (0,fixtures_options/* setting */.Pe)("delimiter", layout.delimiter)).join(" or ");
        throw new errors/* ParityError */.Yw(`${label}:${header.line}: two delimiters split the rows equally well. Set ${choices}.`);
    }
    const spaced = header.cells.length > 1 && header.cells.slice(1).every((cell) => cell?.startsWith(" "));
    return { delimiter, spaced, headerLine: header.line };
}

;// CONCATENATED MODULE: ./src/values/fixtures/text/csv.ts








const OTHER_HEADER = `If the header is on another line, set it, as in ${(0,fixtures_options/* setting */.Pe)("header_line", 3)}.`;
function namesOf(header, place, { types }) {
    const seen = new Set();
    return header.slice(0, spanOf(header)).map((cell, index) => {
        const spelt = cell !== null && types?.has(cell) ? cell : cell?.trim();
        // pandas writes its index under no name, and reads it back under this one.
        const name = spelt || (index === 0 ? "Unnamed: 0" : undefined);
        if (name === undefined || seen.has(name)) {
            const problem = name === undefined ? "has no name" : "has the name of an earlier one";
            throw new errors/* ParityError */.Yw(`${place}: column ${index + 1} ${problem}. Give each its own. ${OTHER_HEADER}`, name);
        }
        seen.add(name);
        return name;
    });
}
async function readCsv(path, options) {
    const { label } = options;
    const text = await (0,decode/* readText */.yR)(path, options);
    const layout = await layoutOf(text, options);
    const lines = [];
    const placeOf = (row) => `${label}:${lines[row]}`;
    let columns = [];
    const table = { text: fromLine(text, layout.headerLine), label, firstLine: layout.headerLine };
    await visitRecords(table, layout, (cells, line) => {
        const span = spanOf(cells);
        if (line === layout.headerLine) {
            if (span === 0)
                throw new errors/* ParityError */.Yw(`${label}:${line}: the header is blank. ${OTHER_HEADER}`);
            columns = namesOf(cells, `${label}:${line}`, options).map((name) => ({ name, cells: [], placeOf }));
        }
        else if (span > columns.length || (span > 0 && cells.length < columns.length)) {
            throw new errors/* ParityError */.Yw(`${label}:${line}: the row has ${(0,format/* plural */.LS)(cells.length, "cell")}, and the header on line ${layout.headerLine} ` +
                `names ${(0,format/* plural */.LS)(columns.length, "column")}. Mend the row, quoting any cell that holds ` +
                `${JSON.stringify(layout.delimiter)}. ${OTHER_HEADER}`);
        }
        else if (span > 0) {
            (0,fixtures_options/* checkTextSize */.Be)(lines.push(line), columns.length, label);
            columns.forEach((column, index) => column.cells.push(cells[index]));
        }
    });
    // Semicolons come from places where 1.234 may well be a whole number.
    const decimal = layout.delimiter === ";" ? undefined : ".";
    return (0,values_frame/* frameOf */.Dm)((0,text_columns/* typeColumns */.a)(columns, options, { allText: true, decimal }), lines.length);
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
