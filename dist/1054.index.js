export const id = 1054;
export const ids = [1054,8707];
export const modules = {

/***/ 1977:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  yL: () => (/* binding */ dataToIpc),
  ym: () => (/* binding */ frameFromIpc),
  $U: () => (/* binding */ frameToIpc),
  vQ: () => (/* binding */ tableFromIpc)
});

// EXTERNAL MODULE: ../deps/node_modules/apache-arrow/type.mjs
var type = __webpack_require__(3992);
// EXTERNAL MODULE: ../deps/node_modules/apache-arrow/schema.mjs
var apache_arrow_schema = __webpack_require__(6353);
// EXTERNAL MODULE: ../deps/node_modules/apache-arrow/recordbatch.mjs
var recordbatch = __webpack_require__(7205);
// EXTERNAL MODULE: ../deps/node_modules/apache-arrow/table.mjs + 1 modules
var apache_arrow_table = __webpack_require__(1162);
// EXTERNAL MODULE: ../deps/node_modules/apache-arrow/ipc/serialization.mjs
var serialization = __webpack_require__(4971);
// EXTERNAL MODULE: ../deps/node_modules/apache-arrow/vector.mjs
var vector = __webpack_require__(5605);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(8713);
// EXTERNAL MODULE: ./src/limits.ts
var limits = __webpack_require__(9134);
// EXTERNAL MODULE: ./src/values/format.ts
var format = __webpack_require__(8872);
// EXTERNAL MODULE: ./src/values/frame.ts
var values_frame = __webpack_require__(6362);
// EXTERNAL MODULE: ./src/values/order.ts
var order = __webpack_require__(6915);
// EXTERNAL MODULE: ./src/values/arrow/column.ts
var arrow_column = __webpack_require__(131);
// EXTERNAL MODULE: ../deps/node_modules/apache-arrow/ipc/reader.mjs + 1 modules
var ipc_reader = __webpack_require__(9966);
// EXTERNAL MODULE: ../deps/node_modules/flatbuffers/js/flatbuffers.js
var flatbuffers = __webpack_require__(3698);
;// CONCATENATED MODULE: ./src/values/arrow/read-ipc.ts


// Arrow believes the length of every list in its metadata, so one damaged byte would have it fill the memory.
flatbuffers/* ByteBuffer */.$F.prototype.__vector_len = function (offset) {
    const length = this.readInt32(offset + this.readInt32(offset));
    if (length > this.capacity())
        throw new RangeError("A list in the metadata is longer than the metadata.");
    return length;
};
/** An Arrow IPC file or stream, which may be damaged. Throws the library's own errors. */
function readIpc(bytes) {
    const reader = ipc_reader/* RecordBatchReader */.hb.from(bytes).open();
    const { schema } = reader;
    if (!reader.isFile())
        return { schema, batches: reader.readAll() };
    // `readAll` never ends when a file's footer points at something that is not a batch.
    const batches = [];
    for (let index = 0; index < reader.numRecordBatches; index++) {
        const batch = reader.readRecordBatch(index);
        if (!batch)
            throw new Error("The footer lists a batch that the file does not hold.");
        batches.push(batch);
    }
    return { schema, batches };
}

// EXTERNAL MODULE: ./src/values/arrow/types.ts
var types = __webpack_require__(9000);
// EXTERNAL MODULE: ./src/values/arrow/write-cells.ts
var write_cells = __webpack_require__(4846);
;// CONCATENATED MODULE: ./src/values/arrow/ipc.ts










/** The smallest stream that holds a schema is longer than this; the library reads shorter ones as an empty table. */
const MIN_IPC_BYTES = 16;
/** Reads an Arrow IPC file or stream, and leaves each column in its chunks. */
function tableFromIpc(bytes) {
    const { schema, batches: all } = readIpc(bytes);
    if (bytes.length < MIN_IPC_BYTES || !schema)
        throw new errors/* ParityError */.Yw("The data is not in the Arrow IPC format.");
    const batches = all.filter((batch) => batch.numRows > 0);
    const rows = batches.reduce((sum, batch) => sum + batch.numRows, 0);
    if (rows > limits/* LIMITS */.b.frameRows)
        throw new errors/* ParityError */.Yw(`A frame may hold at most ${(0,format/* plural */.LS)(limits/* LIMITS */.b.frameRows, "row")}.`);
    return { schema, rows, chunksOf: (column) => batches.map((batch) => batch.data.children[column]) };
}
function frameFromIpc(bytes) {
    const { schema, rows, chunksOf } = tableFromIpc(bytes);
    const fields = schema.fields;
    return (0,values_frame/* frameOf */.Dm)(fields.map(({ name, type }, index) => (0,arrow_column/* columnFromChunks */.pU)(name, type, chunksOf(index))), rows);
}
/** The library counts the nulls of a list's items afresh from their bitmap, and the null type has none. */
function markNulls(data) {
    if (type/* DataType */.pe.isNull(data.type))
        Object.assign(data, { nullBitmap: new Uint8Array((data.length + 7) >> 3) });
    data.children.forEach(markNulls);
}
function dataToIpc(names, children, length, form) {
    const fields = children.map((data, index) => new apache_arrow_schema/* Field */.D(`c${index}`, data.type, true));
    const data = (0,write_cells/* assemble */.fT)({ type: new type/* Struct */._k(fields), length, nullCount: 0, children });
    markNulls(data);
    const schema = new apache_arrow_schema/* Schema */.S(fields);
    const batch = new recordbatch/* RecordBatch */.g(schema, data);
    const table = new apache_arrow_table/* Table */.XI(schema, [batch]);
    // The library merges fields that share a name as it builds a table, so the names go on afterwards.
    for (const { fields } of [table.schema, batch.schema]) {
        fields.forEach((field, index) => Object.assign(field, { name: names[index] }));
    }
    return serialization/* tableToIPC */.s(table, form);
}
function dictionaryData(column) {
    const { arrow: valueType, categories = [], ordered } = column.type;
    const cells = (0,values_frame/* cellsOf */.nc)(column);
    const values = (0,order/* distinct */.dM)([...categories, ...cells]).filter((value) => value !== null);
    const positions = new Map(values.map((value, index) => [(0,order/* keyOf */.TN)(value), BigInt(index)]));
    const indexType = new type/* Int32 */.P_();
    const indices = (0,write_cells/* writeCells */.rx)(indexType, cells.map((cell) => positions.get((0,order/* keyOf */.TN)(cell)) ?? null));
    return (0,write_cells/* assemble */.fT)({
        type: new type/* Dictionary */.bT(valueType, indexType, undefined, ordered),
        length: cells.length,
        nullCount: indices.nullCount,
        nullBitmap: indices.nullBitmap,
        data: indices.values,
        dictionary: new vector/* Vector */.M([(0,write_cells/* writeCells */.rx)(valueType, values)]),
    });
}
function storedData(column) {
    if (column.type.family === "category")
        return dictionaryData(column);
    if (column.type.name !== "object")
        return (0,arrow_column/* dataOf */.qu)([column]);
    const type = (0,types/* arrowTypeOf */.$W)((0,values_frame/* cellsOf */.nc)(column));
    if (type)
        return (0,write_cells/* writeCells */.rx)(type, (0,values_frame/* cellsOf */.nc)(column));
    throw new errors/* ParityError */.Yw("A column mixes values that no one Arrow type can hold. Give it one type.", column.name);
}
/** A frame as other Arrow readers expect it, with its real names and categories. */
function frameToIpc(frame, form = "file") {
    return dataToIpc(frame.columns.map(({ name }) => name), frame.columns.map(storedData), frame.rows, form);
}


/***/ }),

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

/***/ 1054:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   frameToParquet: () => (/* binding */ frameToParquet),
/* harmony export */   readParquet: () => (/* binding */ readParquet)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _arrow_ipc_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1977);
/* harmony import */ var _stored_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8099);



const library = () => __webpack_require__.e(/* import() */ 9930).then(__webpack_require__.t.bind(__webpack_require__, 9930, 19));
const BATCH_ROWS = 2 ** 20;
const SMALL_BYTES = 2 ** 20;
/** Where a damaged file makes the library panic, only this way of reading gives an error that can be caught. */
async function readWhole(file) {
    const table = (await library()).readParquet(new Uint8Array(await file.arrayBuffer()), { batchSize: BATCH_ROWS });
    return (0,_arrow_ipc_js__WEBPACK_IMPORTED_MODULE_1__/* .tableFromIpc */ .vQ)(table.intoIPCStream());
}
/** WebAssembly memory never shrinks, so a large file is decoded one column at a time. */
async function readByColumn(blob) {
    const file = await (await library()).ParquetFile.fromFile(blob);
    const { schema } = (0,_arrow_ipc_js__WEBPACK_IMPORTED_MODULE_1__/* .tableFromIpc */ .vQ)(file.schema().intoIPCStream());
    const names = schema.fields.map(({ name }) => name);
    // A column is chosen by a path with points in it, which must name that column alone.
    if (new Set(names.filter((name) => !name.includes("."))).size < names.length)
        return readWhole(blob);
    const chunksOf = async (column) => {
        const chunks = [];
        const stream = await file.stream({ batchSize: BATCH_ROWS, columns: [names[column]] });
        for await (const part of stream) {
            chunks.push(...(0,_arrow_ipc_js__WEBPACK_IMPORTED_MODULE_1__/* .tableFromIpc */ .vQ)(part.intoIPCStream()).chunksOf(0));
        }
        return chunks;
    };
    return { schema, rows: file.metadata().fileMetadata().numRows(), chunksOf };
}
function readParquet(path, options) {
    return (0,_stored_js__WEBPACK_IMPORTED_MODULE_2__/* .storedFrame */ .h)(async () => {
        const file = await (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openAsBlob)(path);
        return (file.size > SMALL_BYTES ? readByColumn : readWhole)(file);
    }, options);
}
async function frameToParquet(frame) {
    const { Table, writeParquet } = await library();
    return writeParquet(Table.fromIPCStream((0,_arrow_ipc_js__WEBPACK_IMPORTED_MODULE_1__/* .frameToIpc */ .$U)(frame, "stream")));
}


/***/ }),

/***/ 8099:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ storedFrame)
/* harmony export */ });
/* harmony import */ var apache_arrow__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3992);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1595);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8713);
/* harmony import */ var _arrow_column_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(131);
/* harmony import */ var _arrow_types_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9000);
/* harmony import */ var _frame_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6362);
/* harmony import */ var _declared_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3998);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4656);








/** pandas stores an index as columns, or only describes it when it is a range. */
const pandasMetadata = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    index_columns: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5J(), start: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(), step: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr() })])),
});
/** A named index becomes leading columns, as after `reset_index()`. Unnamed row numbers are left out. */
function withIndexFirst(columns, rows, metadata) {
    const levels = pandasMetadata.safeParse(JSON.parse(metadata ?? "null")).data?.index_columns ?? [];
    const index = levels.flatMap((level) => {
        if (typeof level === "string") {
            const isRowNumber = ({ type }) => /^__index_level_\d+__$/.test(level) && type.family === "integer";
            return columns.filter((column) => column.name === level && !isRowNumber(column));
        }
        const { name, start, step } = level;
        if (typeof name !== "string" || columns.some((column) => column.name === name))
            return [];
        const labels = Array.from({ length: rows }, (_, row) => BigInt(start) + BigInt(row) * BigInt(step));
        return [(0,_declared_js__WEBPACK_IMPORTED_MODULE_3__/* .packColumn */ .G1)(name, new apache_arrow__WEBPACK_IMPORTED_MODULE_6__/* .Int64 */ .CG(), labels)];
    });
    return [...index, ...columns.filter(({ name }) => !levels.includes(name))];
}
function asDeclared(column, { label, types }) {
    const declared = types?.get(column.name);
    if (!declared || (0,_arrow_types_js__WEBPACK_IMPORTED_MODULE_2__/* .columnType */ .DW)(declared).name === (0,_arrow_types_js__WEBPACK_IMPORTED_MODULE_2__/* .columnType */ .DW)(column.type.arrow).name)
        return column;
    const placeOf = (row) => `${label}: row ${row + 1}`;
    return (0,_declared_js__WEBPACK_IMPORTED_MODULE_3__/* .castColumn */ .Ih)({ name: column.name, cells: (0,_frame_js__WEBPACK_IMPORTED_MODULE_7__/* .cellsOf */ .nc)(column), placeOf }, declared);
}
/** The frame of a Parquet or Arrow file. The libraries' own errors may quote data, so they become detail. */
async function storedFrame(read, options) {
    try {
        const table = await read();
        const { schema, rows } = table;
        (0,_options_js__WEBPACK_IMPORTED_MODULE_4__/* .checkRowCount */ ._m)(rows, options.label);
        const columns = [];
        for (const [index, { name, type, metadata }] of schema.fields.entries()) {
            const extension = metadata.get("ARROW:extension:name");
            if (extension === "pandas.period" || extension === "pandas.interval") {
                throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ParityError */ .Yw(`column ${JSON.stringify(name)} is a ${extension}. Store it as dates, numbers or text.`);
            }
            columns.push((0,_arrow_column_js__WEBPACK_IMPORTED_MODULE_1__/* .columnFromChunks */ .pU)(name, type, await table.chunksOf(index)));
        }
        if (columns.some(({ length }) => length !== rows))
            throw new Error("A column has the wrong number of rows.");
        const ordered = withIndexFirst(columns, rows, schema.metadata.get("pandas"));
        return (0,_frame_js__WEBPACK_IMPORTED_MODULE_7__/* .frameOf */ .Dm)(ordered.map((column) => asDeclared(column, options)), rows);
    }
    catch (error) {
        if (error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ParityError */ .Yw) {
            if (error.message.startsWith(options.label))
                throw error;
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ParityError */ .Yw(`${options.label}: ${error.message}`, error.detail);
        }
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ParityError */ .Yw(`${options.label} is cut short or damaged, or uses a layout that Parity cannot read. Write it again.`, String(error));
    }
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


/***/ }),

/***/ 4971:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ tableToIPC)
/* harmony export */ });
/* unused harmony export tableFromIPC */
/* harmony import */ var _writer_mjs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5509);
// Licensed to the Apache Software Foundation (ASF) under one
// or more contributor license agreements.  See the NOTICE file
// distributed with this work for additional information
// regarding copyright ownership.  The ASF licenses this file
// to you under the Apache License, Version 2.0 (the
// "License"); you may not use this file except in compliance
// with the License.  You may obtain a copy of the License at
//
//   http://www.apache.org/licenses/LICENSE-2.0
//
// Unless required by applicable law or agreed to in writing,
// software distributed under the License is distributed on an
// "AS IS" BASIS, WITHOUT WARRANTIES OR CONDITIONS OF ANY
// KIND, either express or implied.  See the License for the
// specific language governing permissions and limitations
// under the License.




function tableFromIPC(input) {
    const reader = RecordBatchReader.from(input);
    if (isPromise(reader)) {
        return reader.then((reader) => tableFromIPC(reader));
    }
    if (reader.isAsync()) {
        return reader.readAll().then((xs) => new Table(xs));
    }
    return new Table(reader.readAll());
}
/**
 * Serialize a {@link Table} to the IPC format. This function is a convenience
 * wrapper for {@link RecordBatchStreamWriter} and {@link RecordBatchFileWriter}.
 * Opposite of {@link tableFromIPC}.
 *
 * @param table The Table to serialize.
 * @param type Whether to serialize the Table as a file or a stream.
 */
function tableToIPC(table, type = 'stream', compressionType = null) {
    const writerOptions = { compressionType };
    return (type === 'stream' ? _writer_mjs__WEBPACK_IMPORTED_MODULE_0__/* .RecordBatchStreamWriter */ .vs : _writer_mjs__WEBPACK_IMPORTED_MODULE_0__/* .RecordBatchFileWriter */ .NW)
        .writeAll(table, writerOptions)
        .toUint8Array(true);
}

//# sourceMappingURL=serialization.mjs.map


/***/ })

};
