export const id = 3998;
export const ids = [3998,131];
export const modules = {

/***/ 131:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cJ: () => (/* binding */ ArrowColumn),
/* harmony export */   pU: () => (/* binding */ columnFromChunks),
/* harmony export */   qu: () => (/* binding */ dataOf)
/* harmony export */ });
/* harmony import */ var apache_arrow__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3992);
/* harmony import */ var _frame_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6362);
/* harmony import */ var _gather_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2350);
/* harmony import */ var _read_cells_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8813);
/* harmony import */ var _types_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9000);
/* harmony import */ var _write_cells_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4846);






/** A window on Arrow buffers. The outputs of a whole batch share one piece of data. */
class ArrowColumn {
    name;
    type;
    data;
    offset;
    length;
    read;
    constructor(name, type, data, offset = 0, length = data.length, read = (0,_read_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .cellReader */ .ad)(data)) {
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
        return new ArrowColumn(this.name, this.type, (0,_gather_js__WEBPACK_IMPORTED_MODULE_0__/* .gather */ .k)(this.type.arrow, [{ data: this.data, rows: shifted }]));
    }
}
const whole = (chunks) => chunks.map((data) => ({ data, rows: (0,_frame_js__WEBPACK_IMPORTED_MODULE_4__/* .rowRange */ .sL)(0, data.length) }));
function joined(type, chunks) {
    return chunks.length === 1 && (0,_types_js__WEBPACK_IMPORTED_MODULE_2__/* .plainType */ .F9)(type) === type ? chunks[0] : (0,_gather_js__WEBPACK_IMPORTED_MODULE_0__/* .gather */ .k)(type, whole(chunks));
}
/** One column from the chunks of an Arrow table. A dictionary is decoded, and its values become the categories. */
function columnFromChunks(name, type, chunks) {
    if (!apache_arrow__WEBPACK_IMPORTED_MODULE_5__/* .DataType */ .pe.isDictionary(type))
        return new ArrowColumn(name, (0,_types_js__WEBPACK_IMPORTED_MODULE_2__/* .columnType */ .DW)((0,_types_js__WEBPACK_IMPORTED_MODULE_2__/* .plainType */ .F9)(type)), joined(type, chunks));
    const valueType = type.dictionary;
    const selections = chunks.map((chunk) => {
        const [indices, validity] = [chunk.values, (0,_read_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .validityOf */ .Gv)(chunk)];
        const rows = (0,_frame_js__WEBPACK_IMPORTED_MODULE_4__/* .rowRange */ .sL)(0, chunk.length).map((row) => !validity || (0,_read_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .bitAt */ .rL)(validity, row) ? Number(indices[row]) : -1);
        return { data: joined(valueType, (chunk.dictionary?.data ?? [])), rows };
    });
    const categories = new Set(selections.flatMap(({ data }) => (0,_read_cells_js__WEBPACK_IMPORTED_MODULE_1__/* .readAll */ .yw)(data)).filter((value) => value !== null));
    const data = (0,_gather_js__WEBPACK_IMPORTED_MODULE_0__/* .gather */ .k)((0,_types_js__WEBPACK_IMPORTED_MODULE_2__/* .plainType */ .F9)(valueType), selections);
    return new ArrowColumn(name, (0,_types_js__WEBPACK_IMPORTED_MODULE_2__/* .categoryType */ .R)((0,_types_js__WEBPACK_IMPORTED_MODULE_2__/* .plainType */ .F9)(valueType), [...categories], type.isOrdered), data);
}
/** The cells of these columns, which share a type, end to end. */
function dataOf(columns) {
    const [first] = columns;
    if (columns.length === 1 && first instanceof ArrowColumn) {
        return first.length === first.data.length ? first.data : first.take((0,_frame_js__WEBPACK_IMPORTED_MODULE_4__/* .rowRange */ .sL)(0, first.length)).data;
    }
    const cells = [];
    for (const column of columns)
        for (const cell of (0,_frame_js__WEBPACK_IMPORTED_MODULE_4__/* .cellsOf */ .nc)(column))
            cells.push(cell);
    return (0,_write_cells_js__WEBPACK_IMPORTED_MODULE_3__/* .writeCells */ .rx)(first.type.arrow, cells);
}


/***/ }),

/***/ 2350:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ narrowOffsets),
/* harmony export */   k: () => (/* binding */ gather)
/* harmony export */ });
/* harmony import */ var apache_arrow__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3992);
/* harmony import */ var _read_cells_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8813);
/* harmony import */ var _types_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9000);
/* harmony import */ var _write_cells_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4846);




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
    const { family } = (0,_types_js__WEBPACK_IMPORTED_MODULE_1__/* .columnType */ .DW)(type);
    const length = selections.reduce((sum, { rows }) => sum + rows.length, 0);
    if ((0,_types_js__WEBPACK_IMPORTED_MODULE_1__/* .plainType */ .F9)(type) !== type ||
        apache_arrow__WEBPACK_IMPORTED_MODULE_3__/* .DataType */ .pe.isFixedSizeBinary(type) ||
        ["null", "list", "struct", "map"].includes(family)) {
        const cells = selections.flatMap(({ data, rows }) => {
            const read = (0,_read_cells_js__WEBPACK_IMPORTED_MODULE_0__/* .cellReader */ .ad)(data);
            return Array.from(rows, (row) => (row < 0 ? null : read(row)));
        });
        return (0,_write_cells_js__WEBPACK_IMPORTED_MODULE_2__/* .writeCells */ .rx)((0,_types_js__WEBPACK_IMPORTED_MODULE_1__/* .plainType */ .F9)(type), cells);
    }
    const [nullBitmap, nullCount] = gatherBits(selections, length, _read_cells_js__WEBPACK_IMPORTED_MODULE_0__/* .validityOf */ .Gv);
    const buffers = family === "boolean"
        ? { data: gatherBits(selections, length, (data) => data.values)[0] }
        : family === "string" || family === "binary"
            ? gatherBytes(type, selections, length)
            : { data: gatherFixed(type, selections, length) };
    return (0,_write_cells_js__WEBPACK_IMPORTED_MODULE_2__/* .assemble */ .fT)({ type, length, nullBitmap, nullCount, ...buffers });
}
function gatherBits(selections, length, bitsOf) {
    const target = new Uint8Array((length + 7) >> 3);
    let [at, unset] = [0, 0];
    for (const { data, rows } of selections) {
        const bits = bitsOf(data);
        for (let index = 0; index < rows.length; index++, at++) {
            const row = rows[index];
            if (row >= 0 && (!bits || (0,_read_cells_js__WEBPACK_IMPORTED_MODULE_0__/* .bitAt */ .rL)(bits, row)))
                target[at >> 3] |= 1 << (at & 7);
            else
                unset++;
        }
    }
    return [target, unset];
}
function gatherFixed(type, selections, length) {
    const Values = type.ArrayType;
    const width = apache_arrow__WEBPACK_IMPORTED_MODULE_3__/* .DataType */ .pe.isDecimal(type) ? type.bitWidth / 8 : Values.BYTES_PER_ELEMENT;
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
    return { valueOffsets: (0,_write_cells_js__WEBPACK_IMPORTED_MODULE_2__/* .offsetsFor */ .s0)(type, offsets), data: target };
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
/* harmony import */ var apache_arrow__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4896);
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

/***/ 9000:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $W: () => (/* binding */ arrowTypeOf),
/* harmony export */   DW: () => (/* binding */ columnType),
/* harmony export */   EB: () => (/* binding */ objectColumnType),
/* harmony export */   F9: () => (/* binding */ plainType),
/* harmony export */   Fs: () => (/* binding */ isListType),
/* harmony export */   KH: () => (/* binding */ isText),
/* harmony export */   R: () => (/* binding */ categoryType),
/* harmony export */   Vc: () => (/* binding */ listType),
/* harmony export */   YX: () => (/* binding */ structType),
/* harmony export */   Z5: () => (/* binding */ UNIT_NS),
/* harmony export */   ZJ: () => (/* binding */ OBJECT_TYPE),
/* harmony export */   az: () => (/* binding */ childTypes),
/* harmony export */   kn: () => (/* binding */ UNIT_NAMES)
/* harmony export */ });
/* harmony import */ var apache_arrow__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8513);
/* harmony import */ var apache_arrow__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3992);
/* harmony import */ var apache_arrow__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6353);
/* harmony import */ var apache_arrow__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4895);
/* harmony import */ var apache_arrow__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2365);
/* harmony import */ var apache_arrow__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8127);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8713);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8133);
/* harmony import */ var _javascript_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(5296);
/* harmony import */ var _time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2138);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5634);






const { /* DataType */ "pe": DataType } = apache_arrow__WEBPACK_IMPORTED_MODULE_2__;
/** Both are indexed by Arrow's `TimeUnit`. */
const UNIT_NAMES = ["s", "ms", "us", "ns"];
const UNIT_NS = [_time_js__WEBPACK_IMPORTED_MODULE_1__/* .SECOND */ .Z2, _time_js__WEBPACK_IMPORTED_MODULE_1__/* .MILLISECOND */ .oG, _time_js__WEBPACK_IMPORTED_MODULE_1__/* .MICROSECOND */ .X0, 1n];
const isText = (type) => DataType.isUtf8(type) || DataType.isLargeUtf8(type) || DataType.isUtf8View(type);
const isBinary = (type) => DataType.isBinary(type) ||
    DataType.isLargeBinary(type) ||
    DataType.isBinaryView(type) ||
    DataType.isFixedSizeBinary(type);
const isListType = (type) => DataType.isList(type) || DataType.isLargeList(type) || DataType.isFixedSizeList(type);
const childTypes = (type) => (type.children ?? []).map((field) => field.type);
const listType = (item) => new apache_arrow__WEBPACK_IMPORTED_MODULE_3__/* .List */ .B8(new apache_arrow__WEBPACK_IMPORTED_MODULE_4__/* .Field */ .D("item", item, true));
const structType = (fields) => new apache_arrow__WEBPACK_IMPORTED_MODULE_3__/* .Struct */ ._k(fields.map(([name, type]) => new apache_arrow__WEBPACK_IMPORTED_MODULE_4__/* .Field */ .D(name, type, true)));
function describe(type) {
    const inner = () => childTypes(type)
        .map((child) => describe(child)[1])
        .join(", ");
    if (DataType.isInt(type))
        return ["integer", `${type.isSigned ? "int" : "uint"}${type.bitWidth}`];
    if (DataType.isFloat(type))
        return ["float", `float${16 << type.precision}`];
    if (DataType.isBool(type))
        return ["boolean", "boolean"];
    if (isText(type))
        return ["string", "string"];
    if (isBinary(type))
        return ["binary", "binary"];
    if (DataType.isDecimal(type))
        return ["decimal", `decimal(${type.precision}, ${type.scale})`];
    if (DataType.isDate(type))
        return ["date", "date"];
    if (DataType.isTime(type))
        return ["time", `time[${UNIT_NAMES[type.unit]}]`];
    if (DataType.isDuration(type))
        return ["duration", `duration[${UNIT_NAMES[type.unit]}]`];
    if (DataType.isTimestamp(type)) {
        return ["datetime", `datetime[${UNIT_NAMES[type.unit]}${type.timezone ? `, ${type.timezone}` : ""}]`];
    }
    if (DataType.isNull(type))
        return ["null", "null"];
    if (DataType.isMap(type))
        return ["map", `map<${inner()}>`];
    if (isListType(type))
        return ["list", `list<${inner()}>`];
    if (DataType.isStruct(type))
        return ["struct", `struct<${inner()}>`];
    if (DataType.isDictionary(type))
        return ["category", "category"];
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ParityError */ .Yw(`Arrow columns of type ${apache_arrow__WEBPACK_IMPORTED_MODULE_5__/* .Type */ .ZU[type.typeId]} cannot be compared exactly. Convert the column first.`);
}
/** Casting asks for a type's family once for each cell. */
const described = new WeakMap();
function columnType(type) {
    let known = described.get(type);
    if (!known) {
        const [family, name] = describe(type);
        described.set(type, (known = { family, name, arrow: type }));
    }
    return known;
}
function categoryType(values, categories, ordered = false) {
    return { family: "category", name: ordered ? "ordered category" : "category", arrow: values, categories, ordered };
}
const OBJECT_TYPE = { family: "object", name: "object", arrow: new apache_arrow__WEBPACK_IMPORTED_MODULE_3__/* .Null */ .Uv() };
/** The same type in the layout that Parity writes: no dictionaries, views or half floats at any depth. */
function plainType(type) {
    if (DataType.isDictionary(type))
        return plainType(type.dictionary);
    if (DataType.isUtf8View(type))
        return new apache_arrow__WEBPACK_IMPORTED_MODULE_3__/* .Utf8 */ .YE();
    if (DataType.isBinaryView(type))
        return new apache_arrow__WEBPACK_IMPORTED_MODULE_3__/* .Binary */ .yI();
    if (DataType.isFloat(type) && type.precision === apache_arrow__WEBPACK_IMPORTED_MODULE_6__/* .Precision */ .j.HALF)
        return new apache_arrow__WEBPACK_IMPORTED_MODULE_3__/* .Float32 */ .gh();
    const children = childTypes(type).map(plainType);
    if (children.every((child, index) => child === childTypes(type)[index]))
        return type;
    if (DataType.isStruct(type))
        return structType(type.children.map(({ name }, index) => [name, children[index]]));
    if (DataType.isMap(type))
        return new apache_arrow__WEBPACK_IMPORTED_MODULE_3__/* .Map_ */ .WD(new apache_arrow__WEBPACK_IMPORTED_MODULE_4__/* .Field */ .D("entries", children[0], false));
    return listType(children[0]);
}
const DECIMAL_LIMIT = (0,_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .pow10 */ .eC)(38);
/** The Arrow type that holds all of these values unchanged, if there is one. */
function arrowTypeOf(values) {
    const present = values.filter((value) => value !== null);
    const [first] = present;
    if (first === undefined)
        return new apache_arrow__WEBPACK_IMPORTED_MODULE_3__/* .Null */ .Uv();
    const kind = (0,_value_js__WEBPACK_IMPORTED_MODULE_8__/* .kindOf */ .I)(first);
    if (present.some((value) => (0,_value_js__WEBPACK_IMPORTED_MODULE_8__/* .kindOf */ .I)(value) !== kind))
        return undefined;
    switch (kind) {
        case "boolean":
            return new apache_arrow__WEBPACK_IMPORTED_MODULE_3__/* .Bool */ .x();
        case "integer":
            if (present.every((value) => BigInt.asIntN(64, value) === value))
                return new apache_arrow__WEBPACK_IMPORTED_MODULE_3__/* .Int64 */ .CG();
            return present.every((value) => BigInt.asUintN(64, value) === value) ? new apache_arrow__WEBPACK_IMPORTED_MODULE_3__/* .Uint64 */ .Rf() : undefined;
        case "float":
            return new apache_arrow__WEBPACK_IMPORTED_MODULE_3__/* .Float64 */ .$G();
        case "string":
            return new apache_arrow__WEBPACK_IMPORTED_MODULE_3__/* .Utf8 */ .YE();
        case "bytes":
            return new apache_arrow__WEBPACK_IMPORTED_MODULE_3__/* .Binary */ .yI();
        case "decimal": {
            const scale = present.reduce((most, value) => Math.max(most, value.scale), 0);
            const fits = present.every((value) => (0,_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .abs */ .tn)((0,_numbers_js__WEBPACK_IMPORTED_MODULE_7__/* .atScale */ .oG)(value, scale)) < DECIMAL_LIMIT);
            return fits && scale <= 38 ? new apache_arrow__WEBPACK_IMPORTED_MODULE_3__/* .Decimal */ .Ww(scale, 38, 128) : undefined;
        }
        case "date":
            return new apache_arrow__WEBPACK_IMPORTED_MODULE_3__/* .DateDay */ .R8();
        case "list":
        case "tuple": {
            const item = arrowTypeOf(present.filter(_value_js__WEBPACK_IMPORTED_MODULE_8__/* .isList */ .Lv).flatMap((list) => list.items));
            return item && listType(item);
        }
        case "map":
            return structTypeOf(present);
        default:
            return (0,_value_js__WEBPACK_IMPORTED_MODULE_8__/* .isTemporal */ .jG)(first) ? temporalTypeOf(present) : undefined;
    }
}
function temporalTypeOf(values) {
    const times = values.filter(_value_js__WEBPACK_IMPORTED_MODULE_8__/* .isTemporal */ .jG);
    const { kind, zone } = times[0];
    if (times.some((time) => (time.zone === undefined) !== (zone === undefined)))
        return undefined;
    const unit = times.some(({ ns }) => ns % _time_js__WEBPACK_IMPORTED_MODULE_1__/* .MICROSECOND */ .X0 !== 0n) ? apache_arrow__WEBPACK_IMPORTED_MODULE_9__/* .TimeUnit */ .y.NANOSECOND : apache_arrow__WEBPACK_IMPORTED_MODULE_9__/* .TimeUnit */ .y.MICROSECOND;
    const limit = 2n ** 63n * UNIT_NS[unit];
    if (times.some(({ ns }) => ns < -limit || ns >= limit))
        return undefined;
    if (kind === "time")
        return new apache_arrow__WEBPACK_IMPORTED_MODULE_3__/* .Time */ .gX(unit, 64);
    return kind === "duration" ? new apache_arrow__WEBPACK_IMPORTED_MODULE_3__/* .Duration */ .dw(unit) : new apache_arrow__WEBPACK_IMPORTED_MODULE_3__/* .Timestamp */ .Dc(unit, zone);
}
function structTypeOf(values) {
    const byName = new Map();
    for (const [key, value] of values.filter(_value_js__WEBPACK_IMPORTED_MODULE_8__/* .isMap */ .jh).flatMap((map) => map.entries)) {
        if (typeof key !== "string")
            return undefined;
        if (!byName.has(key))
            byName.set(key, []);
        byName.get(key).push(value);
    }
    const fields = [...byName].map(([name, cells]) => [name, arrowTypeOf(cells)]);
    return fields.every(([, type]) => type) ? structType(fields) : undefined;
}
/** The type of a column of Python or JavaScript objects: the family that they share, if any. */
function objectColumnType(cells) {
    const shared = arrowTypeOf(cells);
    const isOpen = DataType.isTimestamp(shared) && shared.timezone === _javascript_js__WEBPACK_IMPORTED_MODULE_10__/* .JS_DATE_ZONE */ .m;
    return shared && !isOpen ? { ...OBJECT_TYPE, family: columnType(shared).family } : OBJECT_TYPE;
}


/***/ }),

/***/ 4846:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dd: () => (/* binding */ bitmapOf),
/* harmony export */   fT: () => (/* binding */ assemble),
/* harmony export */   rx: () => (/* binding */ writeCells),
/* harmony export */   s0: () => (/* binding */ offsetsFor)
/* harmony export */ });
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


/***/ }),

/***/ 5464:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   As: () => (/* binding */ integerRange),
/* harmony export */   Hz: () => (/* binding */ parseFloatText),
/* harmony export */   wg: () => (/* binding */ cast)
/* harmony export */ });
/* harmony import */ var apache_arrow__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3992);
/* harmony import */ var apache_arrow__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2365);
/* harmony import */ var _arrow_read_cells_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8813);
/* harmony import */ var _arrow_types_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9000);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8872);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8133);
/* harmony import */ var _time_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2138);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5634);
/* harmony import */ var _zones_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2772);








const SPECIAL_FLOATS = { nan: NaN, inf: Infinity, infinity: Infinity };
function integerRange(bits, signed) {
    return signed ? [-(1n << BigInt(bits - 1)), (1n << BigInt(bits - 1)) - 1n] : [0n, (1n << BigInt(bits)) - 1n];
}
function parseFloatText(text) {
    if (/^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text))
        return Number(text);
    const [, sign, word] = /^([+-]?)(nan|inf|infinity)$/i.exec(text) ?? [];
    return word ? (sign === "-" ? -1 : 1) * SPECIAL_FLOATS[word.toLowerCase()] : undefined;
}
/** The value as a cell of the type, or undefined when the type cannot hold it. Text is read in its ISO spelling. */
function cast(value, type) {
    if (value === null)
        return null;
    if (apache_arrow__WEBPACK_IMPORTED_MODULE_5__/* .DataType */ .pe.isInt(type)) {
        const whole = scaled(value, 0);
        return whole !== undefined && BigInt[type.isSigned ? "asIntN" : "asUintN"](type.bitWidth, whole) === whole
            ? whole
            : undefined;
    }
    if (apache_arrow__WEBPACK_IMPORTED_MODULE_5__/* .DataType */ .pe.isDecimal(type)) {
        const unscaled = scaled(value, type.scale);
        if (unscaled === undefined || (0,_numbers_js__WEBPACK_IMPORTED_MODULE_6__/* .abs */ .tn)(unscaled) >= (0,_numbers_js__WEBPACK_IMPORTED_MODULE_6__/* .pow10 */ .eC)(type.precision))
            return undefined;
        return { kind: "decimal", unscaled, scale: type.scale };
    }
    if (apache_arrow__WEBPACK_IMPORTED_MODULE_5__/* .DataType */ .pe.isFloat(type)) {
        const float = typeof value === "string" ? parseFloatText(value) : (0,_value_js__WEBPACK_IMPORTED_MODULE_7__/* .isNumeric */ .kf)(value) ? (0,_numbers_js__WEBPACK_IMPORTED_MODULE_6__/* .toFloat */ .SP)(value) : undefined;
        if (float === undefined || type.precision === apache_arrow__WEBPACK_IMPORTED_MODULE_8__/* .Precision */ .j.DOUBLE)
            return float;
        return Number.isFinite(Math.fround(float)) === Number.isFinite(float) ? Math.fround(float) : undefined;
    }
    const children = (0,_arrow_types_js__WEBPACK_IMPORTED_MODULE_1__/* .childTypes */ .az)(type);
    switch ((0,_arrow_types_js__WEBPACK_IMPORTED_MODULE_1__/* .columnType */ .DW)(type).family) {
        case "boolean":
            if (typeof value === "boolean")
                return value;
            return typeof value === "string" && /^(true|false)$/i.test(value) ? value.length === 4 : undefined;
        case "string":
            if (typeof value === "string")
                return value.isWellFormed() ? value : undefined;
            return (0,_value_js__WEBPACK_IMPORTED_MODULE_7__/* .isNumeric */ .kf)(value) || (0,_value_js__WEBPACK_IMPORTED_MODULE_7__/* .isTemporal */ .jG)(value) ? (0,_format_js__WEBPACK_IMPORTED_MODULE_2__/* .formatValue */ .Fl)(value) : undefined;
        case "binary":
            return typeof value === "string"
                ? { kind: "bytes", bytes: Buffer.from(value) }
                : (0,_value_js__WEBPACK_IMPORTED_MODULE_7__/* .isBytes */ .aY)(value)
                    ? value
                    : undefined;
        case "list": {
            const items = (0,_value_js__WEBPACK_IMPORTED_MODULE_7__/* .isList */ .Lv)(value) ? value.items.map((item) => cast(item, children[0])) : [undefined];
            return items.includes(undefined) ? undefined : (0,_value_js__WEBPACK_IMPORTED_MODULE_7__/* .listOf */ .c3)(items);
        }
        case "struct": {
            const names = type.children.map(({ name }) => name);
            if (!(0,_value_js__WEBPACK_IMPORTED_MODULE_7__/* .isMap */ .jh)(value) || value.entries.some(([key]) => !names.includes(key)))
                return undefined;
            const cells = names.map((name, index) => cast((0,_value_js__WEBPACK_IMPORTED_MODULE_7__/* .fieldOf */ ._F)(value, name) ?? null, children[index]));
            return cells.includes(undefined)
                ? undefined
                : { kind: "map", entries: names.map((name, at) => [name, cells[at]]) };
        }
        case "map":
            return (0,_value_js__WEBPACK_IMPORTED_MODULE_7__/* .isMap */ .jh)(value) ? value : undefined;
        default:
            return castTemporal(value, type);
    }
}
function scaled(value, scale) {
    if (typeof value === "bigint" && scale === 0)
        return value;
    const decimal = typeof value === "string" ? (0,_numbers_js__WEBPACK_IMPORTED_MODULE_6__/* .parseDecimal */ .$Q)(value) : (0,_value_js__WEBPACK_IMPORTED_MODULE_7__/* .isNumeric */ .kf)(value) ? (0,_numbers_js__WEBPACK_IMPORTED_MODULE_6__/* .toDecimal */ .nI)(value) : undefined;
    return decimal && (0,_numbers_js__WEBPACK_IMPORTED_MODULE_6__/* .withoutTrailingZeros */ .Im)(decimal).scale <= scale ? (0,_numbers_js__WEBPACK_IMPORTED_MODULE_6__/* .atScale */ .oG)(decimal, scale) : undefined;
}
function readTemporal(value, kind) {
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_7__/* .isTemporal */ .jG)(value))
        return value;
    if (kind === "date" || kind === "datetime")
        return typeof value === "string" ? (0,_time_js__WEBPACK_IMPORTED_MODULE_3__/* .parseIso */ .P$)(value) : undefined;
    // A bare number is a duration in seconds.
    const seconds = kind === "duration" ? scaled(value, String(_time_js__WEBPACK_IMPORTED_MODULE_3__/* .SECOND */ .Z2).length - 1) : undefined;
    const ns = seconds ?? (typeof value === "string" ? (kind === "time" ? _time_js__WEBPACK_IMPORTED_MODULE_3__/* .parseClock */ .gS : _time_js__WEBPACK_IMPORTED_MODULE_3__/* .parseSpan */ .wr)(value) : undefined);
    return ns === undefined ? undefined : { kind, ns };
}
function castTemporal(value, type) {
    const [kind, tick] = (0,_arrow_read_cells_js__WEBPACK_IMPORTED_MODULE_0__/* .temporalLayout */ .t0)(type) ?? [];
    const time = kind && readTemporal(value, kind);
    if (!time || !tick)
        return undefined;
    const onCalendar = (candidate) => candidate === "date" || candidate === "datetime";
    if (time.kind !== kind && !(onCalendar(time.kind) && onCalendar(kind)))
        return undefined;
    const zone = apache_arrow__WEBPACK_IMPORTED_MODULE_5__/* .DataType */ .pe.isTimestamp(type) && type.timezone;
    const ns = zone && time.zone === undefined ? (0,_zones_js__WEBPACK_IMPORTED_MODULE_4__/* .wallToInstant */ .FO)(zone, time.ns) : time.ns;
    if (ns % (kind === "date" ? _time_js__WEBPACK_IMPORTED_MODULE_3__/* .DAY */ .d_ : tick) !== 0n || BigInt.asIntN(64, ns / tick) !== ns / tick)
        return undefined;
    return zone ? { kind, ns, zone } : { kind, ns };
}


/***/ }),

/***/ 3998:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B8: () => (/* binding */ cellError),
/* harmony export */   G1: () => (/* binding */ packColumn),
/* harmony export */   Ih: () => (/* binding */ castColumn)
/* harmony export */ });
/* harmony import */ var apache_arrow__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3992);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8713);
/* harmony import */ var _arrow_column_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(131);
/* harmony import */ var _arrow_types_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9000);
/* harmony import */ var _arrow_write_cells_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4846);
/* harmony import */ var _cast_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5464);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8872);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5634);








/** The cell itself is data, so it goes only into the detail. */
function cellError(column, row, problem) {
    return new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ParityError */ .Yw(`${column.placeOf(row)}: column ${JSON.stringify(column.name)}: ${problem}.`, `The cell is ${(0,_format_js__WEBPACK_IMPORTED_MODULE_5__/* .formatValue */ .Fl)(column.cells[row] ?? null)}.`);
}
const packColumn = (name, type, cells) => new _arrow_column_js__WEBPACK_IMPORTED_MODULE_1__/* .ArrowColumn */ .cJ(name, (0,_arrow_types_js__WEBPACK_IMPORTED_MODULE_2__/* .columnType */ .DW)(type), (0,_arrow_write_cells_js__WEBPACK_IMPORTED_MODULE_3__/* .writeCells */ .rx)(type, cells));
/** A column of the type, from `values`, which are the raw column's cells as they have been read so far. */
function castColumn(column, type, values = column.cells) {
    const naive = apache_arrow__WEBPACK_IMPORTED_MODULE_6__/* .DataType */ .pe.isTimestamp(type) && !type.timezone;
    const cells = values.map((value, row) => {
        if (naive && (0,_value_js__WEBPACK_IMPORTED_MODULE_7__/* .isTemporal */ .jG)(value) && value.zone !== undefined) {
            throw cellError(column, row, "the cell has a time zone and the column does not. Declare the column's timezone");
        }
        const cell = (0,_cast_js__WEBPACK_IMPORTED_MODULE_4__/* .cast */ .wg)(value, type);
        if (cell !== undefined)
            return cell;
        throw cellError(column, row, `${(0,_arrow_types_js__WEBPACK_IMPORTED_MODULE_2__/* .columnType */ .DW)(type).name} cannot hold the cell. Mend it, or declare another dtype`);
    });
    return packColumn(column.name, type, cells);
}


/***/ }),

/***/ 5296:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ isJsDate),
/* harmony export */   m: () => (/* binding */ JS_DATE_ZONE)
/* harmony export */ });
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5634);

/**
 * A JavaScript `Date` is an instant, but it is also all that the language has for a date or a naive datetime. This
 * spelling of UTC marks a value as one, and travels wherever a zone does.
 */
const JS_DATE_ZONE = "Etc/Universal";
const isJsDate = (value) => (0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isTemporal */ .jG)(value) && value.zone === JS_DATE_ZONE;


/***/ })

};
