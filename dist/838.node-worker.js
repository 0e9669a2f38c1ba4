export const id = 838;
export const ids = [838];
export const modules = {

/***/ 4082:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  cJ: () => (/* binding */ ArrowColumn),
  pU: () => (/* binding */ columnFromChunks),
  qu: () => (/* binding */ dataOf)
});

// EXTERNAL MODULE: ../deps/node_modules/apache-arrow/type.mjs
var apache_arrow_type = __webpack_require__(3992);
// EXTERNAL MODULE: ./src/values/frame.ts
var values_frame = __webpack_require__(6362);
// EXTERNAL MODULE: ./src/values/arrow/read-cells.ts
var read_cells = __webpack_require__(8813);
// EXTERNAL MODULE: ./src/values/arrow/types.ts
var types = __webpack_require__(9000);
// EXTERNAL MODULE: ./src/values/arrow/write-cells.ts
var write_cells = __webpack_require__(4846);
;// CONCATENATED MODULE: ./src/values/arrow/gather.ts




/** Offsets as 32-bit numbers. One column's text is under 2 GiB, so the high words of large offsets are zero. */
function narrowOffsets(data) {
    const offsets = data.valueOffsets;
    if (offsets instanceof Int32Array)
        return offsets;
    const words = new Int32Array(offsets.buffer, offsets.byteOffset, offsets.length * 2);
    const narrow = new Int32Array(offsets.length);
    for (let index = 0; index < narrow.length; index++)
        narrow[index] = words[index * 2];
    return narrow;
}
/** Copies the selected rows into one piece of plain data, buffer to buffer where the layout is flat. */
function gather(type, selections) {
    const { family } = (0,types/* columnType */.DW)(type);
    const length = selections.reduce((sum, { rows }) => sum + rows.length, 0);
    if ((0,types/* plainType */.F9)(type) !== type ||
        apache_arrow_type/* DataType */.pe.isFixedSizeBinary(type) ||
        ["null", "list", "struct", "map"].includes(family)) {
        const cells = selections.flatMap(({ data, rows }) => {
            const read = (0,read_cells/* cellReader */.ad)(data);
            return Array.from(rows, (row) => (row < 0 ? null : read(row)));
        });
        return (0,write_cells/* writeCells */.rx)((0,types/* plainType */.F9)(type), cells);
    }
    const [nullBitmap, nullCount] = gatherBits(selections, length, read_cells/* validityOf */.Gv);
    const buffers = family === "boolean"
        ? { data: gatherBits(selections, length, (data) => data.values)[0] }
        : family === "string" || family === "binary"
            ? gatherBytes(type, selections, length)
            : { data: gatherFixed(type, selections, length) };
    return (0,write_cells/* assemble */.fT)({ type, length, nullBitmap, nullCount, ...buffers });
}
function gatherBits(selections, length, bitsOf) {
    const target = new Uint8Array((length + 7) >> 3);
    let [at, unset] = [0, 0];
    for (const { data, rows } of selections) {
        const bits = bitsOf(data);
        for (let index = 0; index < rows.length; index++, at++) {
            const row = rows[index];
            if (row >= 0 && (!bits || (0,read_cells/* bitAt */.rL)(bits, row)))
                target[at >> 3] |= 1 << (at & 7);
            else
                unset++;
        }
    }
    return [target, unset];
}
function gatherFixed(type, selections, length) {
    const Values = type.ArrayType;
    const width = apache_arrow_type/* DataType */.pe.isDecimal(type) ? type.bitWidth / 8 : Values.BYTES_PER_ELEMENT;
    // Copying whole words avoids making a BigInt for each 64-bit cell.
    const Unit = (width >= 4 ? Int32Array : Uint8Array);
    const stride = width / Unit.BYTES_PER_ELEMENT;
    const target = new Unit(length * stride);
    let at = 0;
    for (const { data, rows } of selections) {
        const values = data.values;
        const source = new Unit(values.buffer, values.byteOffset, Math.floor(values.byteLength / Unit.BYTES_PER_ELEMENT));
        for (let index = 0; index < rows.length; index++) {
            const from = Math.max(rows[index], 0) * stride;
            for (let part = 0; part < stride; part++)
                target[at++] = source[from + part];
        }
    }
    return new Values(target.buffer);
}
function gatherBytes(type, selections, length) {
    const sources = selections.map(({ data, rows }) => ({
        rows,
        bytes: data.values,
        from: narrowOffsets(data),
    }));
    const offsets = new Int32Array(length + 1);
    let at = 0;
    for (const { rows, from } of sources) {
        for (let index = 0; index < rows.length; index++, at++) {
            const row = rows[index];
            offsets[at + 1] = offsets[at] + (row < 0 ? 0 : from[row + 1] - from[row]);
        }
    }
    const target = new Uint8Array(offsets[length]);
    let end = 0;
    for (const { rows, from, bytes } of sources) {
        for (let index = 0; index < rows.length; index++) {
            const row = rows[index];
            if (row >= 0)
                for (let byte = from[row]; byte < from[row + 1]; byte++)
                    target[end++] = bytes[byte];
        }
    }
    return { valueOffsets: (0,write_cells/* offsetsFor */.s0)(type, offsets), data: target };
}

;// CONCATENATED MODULE: ./src/values/arrow/column.ts






/** A window on Arrow buffers. The outputs of a whole batch share one piece of data. */
class ArrowColumn {
    name;
    type;
    data;
    offset;
    length;
    read;
    constructor(name, type, data, offset = 0, length = data.length, read = (0,read_cells/* cellReader */.ad)(data)) {
        this.name = name;
        this.type = type;
        this.data = data;
        this.offset = offset;
        this.length = length;
        this.read = read;
    }
    cell(row) {
        return this.read(this.offset + row);
    }
    window(start, length) {
        return new ArrowColumn(this.name, this.type, this.data, this.offset + start, length, this.read);
    }
    take(rows) {
        const shifted = new Int32Array(rows);
        if (this.offset > 0)
            for (let index = 0; index < shifted.length; index++)
                shifted[index] += this.offset;
        return new ArrowColumn(this.name, this.type, gather(this.type.arrow, [{ data: this.data, rows: shifted }]));
    }
}
const whole = (chunks) => chunks.map((data) => ({ data, rows: (0,values_frame/* rowRange */.sL)(0, data.length) }));
function joined(type, chunks) {
    return chunks.length === 1 && (0,types/* plainType */.F9)(type) === type ? chunks[0] : gather(type, whole(chunks));
}
/** One column from the chunks of an Arrow table. A dictionary is decoded, and its values become the categories. */
function columnFromChunks(name, type, chunks) {
    if (!apache_arrow_type/* DataType */.pe.isDictionary(type))
        return new ArrowColumn(name, (0,types/* columnType */.DW)((0,types/* plainType */.F9)(type)), joined(type, chunks));
    const valueType = type.dictionary;
    const selections = chunks.map((chunk) => {
        const [indices, validity] = [chunk.values, (0,read_cells/* validityOf */.Gv)(chunk)];
        const rows = (0,values_frame/* rowRange */.sL)(0, chunk.length).map((row) => !validity || (0,read_cells/* bitAt */.rL)(validity, row) ? Number(indices[row]) : -1);
        return { data: joined(valueType, (chunk.dictionary?.data ?? [])), rows };
    });
    const categories = new Set(selections.flatMap(({ data }) => (0,read_cells/* readAll */.yw)(data)).filter((value) => value !== null));
    const data = gather((0,types/* plainType */.F9)(valueType), selections);
    return new ArrowColumn(name, (0,types/* categoryType */.R)((0,types/* plainType */.F9)(valueType), [...categories], type.isOrdered), data);
}
/** The cells of these columns, which share a type, end to end. */
function dataOf(columns) {
    const [first] = columns;
    if (columns.length === 1 && first instanceof ArrowColumn) {
        return first.length === first.data.length ? first.data : first.take((0,values_frame/* rowRange */.sL)(0, first.length)).data;
    }
    const cells = [];
    for (const column of columns)
        for (const cell of (0,values_frame/* cellsOf */.nc)(column))
            cells.push(cell);
    return (0,write_cells/* writeCells */.rx)(first.type.arrow, cells);
}


/***/ }),

/***/ 6838:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  yL: () => (/* binding */ dataToIpc),
  ym: () => (/* binding */ frameFromIpc),
  $U: () => (/* binding */ frameToIpc)
});

// UNUSED EXPORTS: tableFromIpc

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
// EXTERNAL MODULE: ./src/values/numbers.ts
var numbers = __webpack_require__(8133);
;// CONCATENATED MODULE: ./src/values/order.ts



/** Text that is the same for two values exactly when they are the same value: 1, 1.0 and 1.00 share a key. */
function keyOf(value) {
    switch (typeof value) {
        case "string":
            return `"${value.length}:${value}`;
        case "number":
            return Number.isSafeInteger(value) || !Number.isFinite(value) ? String(value) : keyOf((0,numbers/* toDecimal */.nI)(value));
        case "bigint":
        case "boolean":
            return String(value);
    }
    if (value === null)
        return "null";
    switch (value.kind) {
        case "decimal":
            return (0,numbers/* formatDecimal */.zJ)((0,numbers/* withoutTrailingZeros */.Im)(value));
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
            return `#${value.rows}(${value.columns.map((column) => rowKey([column.name, ...(0,values_frame/* cellsOf */.nc)(column)])).join(";")})`;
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
    if (isNumeric(left) && isNumeric(right)) {
        if (typeof left !== "object" && typeof right !== "object")
            return sign(left, right);
        const [a, b] = [toDecimal(left), toDecimal(right)];
        return a && b ? sign(subtract(a, b).unscaled, 0n) : a ? -Math.sign(right) : Math.sign(left);
    }
    if (isTemporal(left) && isTemporal(right))
        return sign(left.ns, right.ns);
    if (typeof left === "string" && typeof right === "string") {
        return left === right ? 0 : Buffer.compare(Buffer.from(left), Buffer.from(right));
    }
    if (isBytes(left) && isBytes(right))
        return Buffer.compare(left.bytes, right.bytes);
    return sign(keyOf(left), keyOf(right));
}

// EXTERNAL MODULE: ./src/values/arrow/column.ts + 1 modules
var arrow_column = __webpack_require__(4082);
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
    const values = distinct([...categories, ...cells]).filter((value) => value !== null);
    const positions = new Map(values.map((value, index) => [keyOf(value), BigInt(index)]));
    const indexType = new type/* Int32 */.P_();
    const indices = (0,write_cells/* writeCells */.rx)(indexType, cells.map((cell) => positions.get(keyOf(cell)) ?? null));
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

/***/ 8813:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gv: () => (/* binding */ validityOf),
/* harmony export */   ad: () => (/* binding */ cellReader),
/* harmony export */   rL: () => (/* binding */ bitAt),
/* harmony export */   t0: () => (/* binding */ temporalLayout),
/* harmony export */   yw: () => (/* binding */ readAll)
/* harmony export */ });
/* harmony import */ var apache_arrow__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3992);
/* harmony import */ var apache_arrow__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(866);
/* harmony import */ var apache_arrow__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2365);
/* harmony import */ var apache_arrow__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7843);
/* harmony import */ var _time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2138);
/* harmony import */ var _types_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9000);



const bitAt = (bitmap, index) => (bitmap[index >> 3] & (1 << (index & 7))) !== 0;
const validityOf = (data) => data.nullCount > 0 && data.nullBitmap?.length ? data.nullBitmap : undefined;
const bytesOf = (view) => Buffer.from(view.buffer, view.byteOffset, view.byteLength);
function cellReader(data) {
    const read = presentReader(data);
    const validity = validityOf(data);
    return validity ? (row) => (bitAt(validity, row) ? read(row) : null) : read;
}
/** The kind of a temporal type's values, and the nanoseconds in one stored tick. */
function temporalLayout(type) {
    if (apache_arrow__WEBPACK_IMPORTED_MODULE_2__/* .DataType */ .pe.isDate(type))
        return ["date", type.unit === apache_arrow__WEBPACK_IMPORTED_MODULE_3__/* .DateUnit */ .f.DAY ? _time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_ : _time_js__WEBPACK_IMPORTED_MODULE_0__/* .MILLISECOND */ .oG];
    if (apache_arrow__WEBPACK_IMPORTED_MODULE_2__/* .DataType */ .pe.isTimestamp(type))
        return ["datetime", _types_js__WEBPACK_IMPORTED_MODULE_1__/* .UNIT_NS */ .Z5[type.unit]];
    if (apache_arrow__WEBPACK_IMPORTED_MODULE_2__/* .DataType */ .pe.isTime(type))
        return ["time", _types_js__WEBPACK_IMPORTED_MODULE_1__/* .UNIT_NS */ .Z5[type.unit]];
    return apache_arrow__WEBPACK_IMPORTED_MODULE_2__/* .DataType */ .pe.isDuration(type) ? ["duration", _types_js__WEBPACK_IMPORTED_MODULE_1__/* .UNIT_NS */ .Z5[type.unit]] : undefined;
}
function presentReader(data) {
    const type = data.type;
    const values = data.values;
    if (apache_arrow__WEBPACK_IMPORTED_MODULE_2__/* .DataType */ .pe.isInt(type))
        return (row) => BigInt(values[row]);
    if (apache_arrow__WEBPACK_IMPORTED_MODULE_2__/* .DataType */ .pe.isFloat(type)) {
        return type.precision === apache_arrow__WEBPACK_IMPORTED_MODULE_4__/* .Precision */ .j.HALF
            ? (row) => apache_arrow__WEBPACK_IMPORTED_MODULE_5__/* .util */ .ZS.uint16ToFloat64(values[row])
            : (row) => values[row];
    }
    if (apache_arrow__WEBPACK_IMPORTED_MODULE_2__/* .DataType */ .pe.isBool(type))
        return (row) => bitAt(data.values, row);
    if (apache_arrow__WEBPACK_IMPORTED_MODULE_2__/* .DataType */ .pe.isDecimal(type))
        return decimalReader(data.values, type.bitWidth, type.scale);
    const temporal = temporalLayout(type);
    if (temporal) {
        const [kind, tick] = temporal;
        const zone = apache_arrow__WEBPACK_IMPORTED_MODULE_2__/* .DataType */ .pe.isTimestamp(type) && type.timezone;
        return zone
            ? (row) => ({ kind, ns: BigInt(values[row]) * tick, zone })
            : (row) => ({ kind, ns: BigInt(values[row]) * tick });
    }
    if (apache_arrow__WEBPACK_IMPORTED_MODULE_2__/* .DataType */ .pe.isDictionary(type)) {
        const dictionary = (data.dictionary?.data ?? []).flatMap((chunk) => readAll(chunk));
        return (row) => dictionary[Number(values[row])] ?? null;
    }
    if (apache_arrow__WEBPACK_IMPORTED_MODULE_2__/* .DataType */ .pe.isNull(type))
        return () => null;
    return ["string", "binary"].includes((0,_types_js__WEBPACK_IMPORTED_MODULE_1__/* .columnType */ .DW)(type).family) ? bytesReader(data) : nestedReader(data);
}
function readAll(data) {
    const read = cellReader(data);
    return Array.from({ length: data.length }, (_, row) => read(row));
}
function decimalReader(words, bits, scale) {
    const stride = bits / 32;
    return (row) => {
        let unsigned = 0n;
        for (let word = stride - 1; word >= 0; word--)
            unsigned = (unsigned << 32n) | BigInt(words[row * stride + word]);
        return { kind: "decimal", unscaled: BigInt.asIntN(bits, unsigned), scale };
    };
}
function bytesReader(data) {
    const type = data.type;
    const bytes = bytesOf(data.values ?? new Uint8Array());
    const cut = (from, start, end) => (0,_types_js__WEBPACK_IMPORTED_MODULE_1__/* .isText */ .KH)(type) ? from.toString("utf8", start, end) : { kind: "bytes", bytes: from.subarray(start, end) };
    if (apache_arrow__WEBPACK_IMPORTED_MODULE_2__/* .DataType */ .pe.isFixedSizeBinary(type))
        return (row) => cut(bytes, row * type.byteWidth, (row + 1) * type.byteWidth);
    if (apache_arrow__WEBPACK_IMPORTED_MODULE_2__/* .DataType */ .pe.isUtf8View(type) || apache_arrow__WEBPACK_IMPORTED_MODULE_2__/* .DataType */ .pe.isBinaryView(type)) {
        // A view is 16 bytes: the length, then up to 12 bytes inline, or else a prefix, a buffer and an offset.
        return (row) => {
            const length = bytes.readInt32LE(row * 16);
            if (length <= 12)
                return cut(bytes, row * 16 + 4, row * 16 + 4 + length);
            const start = bytes.readInt32LE(row * 16 + 12);
            return cut(bytesOf(data.variadicBuffers[bytes.readInt32LE(row * 16 + 8)]), start, start + length);
        };
    }
    const offsets = data.valueOffsets;
    return (row) => cut(bytes, Number(offsets[row]), Number(offsets[row + 1]));
}
function nestedReader(data) {
    const type = data.type;
    const children = data.children.map(cellReader);
    if (apache_arrow__WEBPACK_IMPORTED_MODULE_2__/* .DataType */ .pe.isStruct(type)) {
        return (row) => ({ kind: "map", entries: type.children.map(({ name }, index) => [name, children[index](row)]) });
    }
    const offsets = data.valueOffsets;
    const start = (row) => (apache_arrow__WEBPACK_IMPORTED_MODULE_2__/* .DataType */ .pe.isFixedSizeList(type) ? row * type.listSize : Number(offsets[row]));
    const items = (row) => Array.from({ length: start(row + 1) - start(row) }, (_, index) => children[0](start(row) + index));
    if ((0,_types_js__WEBPACK_IMPORTED_MODULE_1__/* .isListType */ .Fs)(type))
        return (row) => ({ kind: "list", items: items(row) });
    const pair = ({ entries }) => [entries[0][1], entries[1][1]];
    return (row) => ({ kind: "map", entries: items(row).map(pair) });
}


/***/ }),

/***/ 4846:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fT: () => (/* binding */ assemble),
/* harmony export */   rx: () => (/* binding */ writeCells),
/* harmony export */   s0: () => (/* binding */ offsetsFor)
/* harmony export */ });
/* unused harmony export bitmapOf */
/* harmony import */ var apache_arrow__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(424);
/* harmony import */ var apache_arrow__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3992);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8133);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5634);
/* harmony import */ var _read_cells_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8813);
/* harmony import */ var _types_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9000);





/** `makeData` has an overload for each type, and none for a type that is known only at run time. */
const assemble = apache_arrow__WEBPACK_IMPORTED_MODULE_2__/* .makeData */ .Hg;
function bitmapOf(length, isSet) {
    const bitmap = new Uint8Array((length + 7) >> 3);
    let unset = 0;
    for (let index = 0; index < length; index++) {
        if (isSet(index))
            bitmap[index >> 3] |= 1 << (index & 7);
        else
            unset++;
    }
    return [bitmap, unset];
}
function offsetsFor(type, offsets) {
    return type.OffsetArrayType === BigInt64Array ? BigInt64Array.from(offsets, BigInt) : offsets;
}
/** Arrow data from cells that the type can hold. */
function writeCells(type, cells) {
    const [nullBitmap, nullCount] = bitmapOf(cells.length, (row) => cells[row] !== null);
    return assemble({ type, length: cells.length, nullBitmap, nullCount, ...buffersOf(type, cells) });
}
function buffersOf(type, cells) {
    switch ((0,_types_js__WEBPACK_IMPORTED_MODULE_1__/* .columnType */ .DW)(type).family) {
        case "null":
            return {};
        case "boolean":
            return { data: bitmapOf(cells.length, (row) => cells[row] === true)[0] };
        case "string":
        case "binary":
            return byteBuffers(type, cells);
        case "struct":
        case "list":
        case "map":
            return nestedBuffers(type, cells);
        default:
            return { data: apache_arrow__WEBPACK_IMPORTED_MODULE_3__/* .DataType */ .pe.isDecimal(type) ? decimalWords(type.bitWidth, type.scale, cells) : numbers(type, cells) };
    }
}
function numbers(type, cells) {
    const values = new type.ArrayType(cells.length);
    const store = values instanceof BigInt64Array || values instanceof BigUint64Array ? BigInt : Number;
    const tick = (0,_read_cells_js__WEBPACK_IMPORTED_MODULE_0__/* .temporalLayout */ .t0)(type)?.[1];
    cells.forEach((cell, row) => {
        if (cell !== null)
            values[row] = store(tick ? (0,_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .floorDiv */ .wh)(cell.ns, tick) : cell);
    });
    return values;
}
function decimalWords(bits, scale, cells) {
    const stride = bits / 32;
    const words = new Uint32Array(cells.length * stride);
    cells.forEach((cell, row) => {
        let rest = cell === null ? 0n : (0,_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .atScale */ .oG)((0,_numbers_js__WEBPACK_IMPORTED_MODULE_4__/* .toDecimal */ .nI)(cell), scale);
        for (let word = 0; word < stride; word++, rest >>= 32n)
            words[row * stride + word] = Number(rest & 0xffffffffn);
    });
    return words;
}
function runningTotals(cells, sizeOf) {
    const offsets = new Int32Array(cells.length + 1);
    cells.forEach((cell, row) => (offsets[row + 1] = offsets[row] + sizeOf(cell)));
    return offsets;
}
function byteBuffers(type, cells) {
    if ((0,_types_js__WEBPACK_IMPORTED_MODULE_1__/* .isText */ .KH)(type)) {
        const offsets = runningTotals(cells, (cell) => (cell === null ? 0 : Buffer.byteLength(cell)));
        return { valueOffsets: offsetsFor(type, offsets), data: Buffer.from(cells.join("")) };
    }
    const empty = new Uint8Array(apache_arrow__WEBPACK_IMPORTED_MODULE_3__/* .DataType */ .pe.isFixedSizeBinary(type) ? type.byteWidth : 0);
    const bytes = (cell) => (cell === null ? empty : cell.bytes);
    const offsets = runningTotals(cells, (cell) => bytes(cell).length);
    return { valueOffsets: offsetsFor(type, offsets), data: Buffer.concat(cells.map(bytes)) };
}
function nestedBuffers(type, cells) {
    const children = (0,_types_js__WEBPACK_IMPORTED_MODULE_1__/* .childTypes */ .az)(type);
    if (apache_arrow__WEBPACK_IMPORTED_MODULE_3__/* .DataType */ .pe.isStruct(type)) {
        const field = (name) => cells.map((cell) => ((0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isMap */ .jh)(cell) ? ((0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .fieldOf */ ._F)(cell, name) ?? null) : null));
        return { children: type.children.map(({ name }, index) => writeCells(children[index], field(name))) };
    }
    const child = children[0];
    const itemsOf = (cell) => {
        if ((0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isList */ .Lv)(cell))
            return cell.items;
        if (!(0,_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isMap */ .jh)(cell))
            return new Array(apache_arrow__WEBPACK_IMPORTED_MODULE_3__/* .DataType */ .pe.isFixedSizeList(type) ? type.listSize : 0).fill(null);
        return cell.entries.map((entry) => ({
            kind: "map",
            entries: entry.map((part, at) => [child.children[at].name, part]),
        }));
    };
    const offsets = runningTotals(cells, (cell) => itemsOf(cell).length);
    return { valueOffsets: offsetsFor(type, offsets), child: writeCells(child, cells.flatMap(itemsOf)) };
}


/***/ })

};
