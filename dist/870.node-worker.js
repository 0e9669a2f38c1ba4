export const id = 870;
export const ids = [870];
export const modules = {

/***/ 9870:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  FramePacker: () => (/* binding */ FramePacker),
  LARGE_ROWS: () => (/* binding */ LARGE_ROWS),
  unpackFrames: () => (/* binding */ unpackFrames)
});

// EXTERNAL MODULE: ../deps/node_modules/apache-arrow/type.mjs
var type = __webpack_require__(3992);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(8713);
// EXTERNAL MODULE: ./src/values/arrow/column.ts + 1 modules
var arrow_column = __webpack_require__(4082);
// EXTERNAL MODULE: ./src/values/arrow/ipc.ts + 2 modules
var ipc = __webpack_require__(6838);
// EXTERNAL MODULE: ./src/values/arrow/types.ts
var types = __webpack_require__(9000);
// EXTERNAL MODULE: ./src/values/arrow/write-cells.ts
var write_cells = __webpack_require__(4846);
// EXTERNAL MODULE: ./src/values/frame.ts
var values_frame = __webpack_require__(6362);
// EXTERNAL MODULE: ./src/values/json.ts
var values_json = __webpack_require__(6461);
// EXTERNAL MODULE: ../deps/node_modules/zod/v4/classic/schemas.js + 17 modules
var schemas = __webpack_require__(4780);
;// CONCATENATED MODULE: ./src/targets/worker/replies.ts

/** `fromJson` checks these as it decodes them. */
const anyJson = schemas/* custom */.IeY((value) => value !== undefined);
const replies_location = schemas/* object */.Ikc({ file: schemas/* string */.YjP(), line: schemas/* int */.Whr() }).nullish();
const index = schemas/* int */.Whr().min(0);
const failureReply = schemas/* object */.Ikc({
    message: schemas/* string */.YjP(),
    detail: schemas/* string */.YjP().nullish(),
    location: replies_location,
    index: index.nullish(),
});
const runtimeReply = schemas/* object */.Ikc({
    name: schemas/* string */.YjP(),
    version: schemas/* string */.YjP(),
    platform: schemas/* string */.YjP(),
    home: schemas/* string */.YjP(),
    packages: schemas/* array */.YOg(schemas/* tuple */.PVZ([schemas/* string */.YjP(), schemas/* string */.YjP()])),
});
const loadReply = schemas/* object */.Ikc({
    identity: schemas/* string */.YjP().nullish(),
    location: replies_location,
    module_file: schemas/* string */.YjP().nullish(),
    files: schemas/* array */.YOg(schemas/* string */.YjP()),
    lines: schemas/* array */.YOg(schemas/* tuple */.PVZ([schemas/* string */.YjP(), schemas/* int */.Whr()])),
    constants: schemas/* array */.YOg(schemas/* array */.YOg(anyJson)),
    adapter: schemas/* string */.YjP().nullish(),
    adapter_reason: schemas/* string */.YjP().nullish(),
    callables: schemas/* array */.YOg(schemas/* custom */.IeY()).optional(),
    inline_frames: schemas/* boolean */.zMY().optional(),
});
const callsReply = schemas/* object */.Ikc({
    observations: schemas/* array */.YOg(schemas/* object */.Ikc({
        value: anyJson.optional(),
        raised: schemas/* object */.Ikc({ module: schemas/* string */.YjP(), type: schemas/* string */.YjP(), message: schemas/* string */.YjP(), location: replies_location }).optional(),
        mutated: schemas/* array */.YOg(schemas/* tuple */.PVZ([index, anyJson, anyJson])).optional(),
        reached: schemas/* array */.YOg(index).optional(),
    })),
});
const tablesHeader = schemas/* array */.YOg(schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), dtype: schemas/* string */.YjP().optional(), categories: schemas/* array */.YOg(anyJson).nullish() })));

;// CONCATENATED MODULE: ./src/targets/worker/frames.ts









/** A frame this long is sent as it is, without being joined to others. */
const LARGE_ROWS = 1000;
const encodedLargeFrames = new WeakMap();
const isTagged = (column) => column.type.name === "object" && column instanceof values_frame/* CellColumn */.lh;
function headerOf(column) {
    const { name, type } = column;
    if (isTagged(column))
        return { name, dtype: "tagged" };
    if (type.family !== "category")
        return { name };
    return { name, dtype: type.name, categories: type.categories?.map((value) => (0,values_json/* toJson */.a)(value)) ?? null };
}
function encodeGroup(frames) {
    const [first] = frames;
    const children = first.columns.map((column, index) => {
        const parts = frames.map((frame) => frame.columns[index]);
        if (!isTagged(column))
            return (0,arrow_column/* dataOf */.qu)(parts);
        return (0,write_cells/* writeCells */.rx)(new type/* Utf8 */.YE(), parts.flatMap(values_frame/* cellsOf */.nc).map((cell) => JSON.stringify((0,values_json/* toJson */.a)(cell))));
    });
    const rows = frames.reduce((sum, frame) => sum + frame.rows, 0);
    return (0,ipc/* dataToIpc */.yL)(children.map((_, index) => `c${index}`), children, rows, "stream");
}
const joinable = (left, right) => Math.max(left.rows, right.rows) < LARGE_ROWS &&
    left.columns.length === right.columns.length &&
    left.columns.every(({ name, type }, index) => name === right.columns[index].name && type === right.columns[index].type);
class FramePacker {
    groups = [];
    add = (frame) => {
        let table = this.groups.findIndex(({ frames }) => joinable(frames[0], frame));
        if (table < 0)
            table = this.groups.push({ frames: [], rows: 0 }) - 1;
        const group = this.groups[table];
        group.frames.push(frame);
        group.rows += frame.rows;
        const { form, dims, headless, fromRows, rows } = frame;
        return {
            table,
            start: group.rows - rows,
            rows,
            ...(form !== "frame" && { form }),
            ...(dims && { dims }),
            ...(headless && { headless }),
            ...(fromRows && { fromRows }),
        };
    };
    message(body) {
        const blobs = this.groups.map(({ frames }) => {
            const [first] = frames;
            if (first.rows < LARGE_ROWS)
                return encodeGroup(frames);
            if (!encodedLargeFrames.has(first))
                encodedLargeFrames.set(first, encodeGroup(frames));
            return encodedLargeFrames.get(first);
        });
        return { body: { ...body, tables: this.groups.map(({ frames }) => frames[0].columns.map(headerOf)) }, blobs };
    }
}
function named({ name, dtype, categories }, { type, data }) {
    if (dtype === "tagged")
        return new arrow_column/* ArrowColumn */.cJ(name, { ...type, name: dtype }, data);
    const values = categories?.map((json) => (0,values_json/* fromJson */.R)(json));
    return new arrow_column/* ArrowColumn */.cJ(name, dtype ? (0,types/* categoryType */.R)(type.arrow, values, dtype !== "category") : type, data);
}
const isCount = (value) => Number.isSafeInteger(value) && value >= 0;
function unpackFrames({ body, blobs }) {
    const tables = tablesHeader.parse(body.tables ?? []).map((header, index) => {
        const { columns } = (0,ipc/* frameFromIpc */.ym)(blobs[index] ?? new Uint8Array());
        return header.map((column, position) => named(column, columns[position]));
    });
    const decode = (json) => {
        const { table, start, rows, form = "frame", dims, headless, fromRows } = json;
        const whole = tables[table];
        if (!whole || !isCount(start) || !isCount(rows) || whole.some((column) => start + rows > column.length)) {
            throw new errors/* ParityError */.Yw("A message refers to rows that it does not hold.");
        }
        const columns = whole.map((column) => {
            const part = column.window(start, rows);
            if (column.type.name !== "tagged")
                return part;
            const cells = (0,values_frame/* cellsOf */.nc)(part).map((text) => (0,values_json/* fromJson */.R)(JSON.parse(text), decode));
            return new values_frame/* CellColumn */.lh(column.name, (0,types/* objectColumnType */.EB)(cells), cells);
        });
        return { kind: "frame", form, rows, columns, dims, headless, fromRows };
    };
    return decode;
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
/* harmony export */   az: () => (/* binding */ childTypes),
/* harmony export */   kn: () => (/* binding */ UNIT_NAMES)
/* harmony export */ });
/* unused harmony export OBJECT_TYPE */
/* harmony import */ var apache_arrow__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8697);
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






const { DataType } = apache_arrow__WEBPACK_IMPORTED_MODULE_2__;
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


/***/ })

};
