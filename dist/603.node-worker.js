export const id = 603;
export const ids = [603];
export const modules = {

/***/ 2984:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ quoteName)
/* harmony export */ });
const quoteName = (name) => `"${name.replaceAll('"', '""')}"`;


/***/ }),

/***/ 6151:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UM: () => (/* binding */ resultColumn),
/* harmony export */   Uz: () => (/* binding */ importPackage),
/* harmony export */   ZR: () => (/* binding */ createTable),
/* harmony export */   a2: () => (/* binding */ requirePackage),
/* harmony export */   jN: () => (/* binding */ numbered),
/* harmony export */   lr: () => (/* binding */ QueryError),
/* harmony export */   p3: () => (/* binding */ noResult)
/* harmony export */ });
/* harmony import */ var node_module__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8995);
/* harmony import */ var node_module__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_module__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _values_arrow_types_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9000);
/* harmony import */ var _values_frame_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6362);
/* harmony import */ var _node_calling_failure_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6123);
/* harmony import */ var _node_loader_resolve_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4956);
/* harmony import */ var _protocol_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2984);








/** The engine refused a statement of the user's. That is the side's behaviour, as an exception is. */
class QueryError extends Error {
    exception;
    constructor(exception) {
        super(exception.message);
        this.exception = exception;
    }
    /** `before` is the statement's text up to the place that the engine points at. */
    static at({ file, line }, before, exception) {
        return new QueryError({ ...exception, location: { file, line: line + before.split("\n").length - 1 } });
    }
}
const noResult = ({ file, line }) => new _node_calling_failure_js__WEBPACK_IMPORTED_MODULE_4__/* .Failure */ .HR("ends in a statement that gives no rows. End it with a SELECT.", undefined, { file, line });
const requirePackage = (name, { packages }) => (0,node_module__WEBPACK_IMPORTED_MODULE_0__.createRequire)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(packages, "package.json"))(name);
async function importPackage(name, { packages }) {
    const file = (0,_node_loader_resolve_js__WEBPACK_IMPORTED_MODULE_5__/* .findImport */ .JB)(name, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(packages, "package.json"));
    return (await import(/* webpackIgnore: true */ (0,node_url__WEBPACK_IMPORTED_MODULE_2__.pathToFileURL)(file).href));
}
/** The statement with the engine's own mark for each parameter, and the values in the order of their numbers. */
function numbered({ parts, names }, parameters, mark) {
    // One name keeps one number, so that GROUP BY can tell that two expressions are the same.
    const order = [...new Set(names)];
    const values = order.map((name) => parameters.get(name) ?? null);
    const marks = names.map((name) => mark(order.indexOf(name) + 1, parameters.get(name) ?? null));
    return [parts.map((part, index) => part + (marks[index] ?? "")).join(""), values];
}
const createTable = ({ name, frame }, typeName) => `CREATE TABLE ${(0,_protocol_js__WEBPACK_IMPORTED_MODULE_6__/* .quoteName */ .A)(name)} (${frame.columns
    .map((column) => `${(0,_protocol_js__WEBPACK_IMPORTED_MODULE_6__/* .quoteName */ .A)(column.name)} ${typeName(column.type.arrow)}`)
    .join(", ")})`;
/** Results travel together only if their columns have the very same types. */
const knownTypes = new Map();
/** Without a type, each cell travels with its own. */
function resultColumn(name, arrow, cells) {
    const type = arrow ? (0,_values_arrow_types_js__WEBPACK_IMPORTED_MODULE_3__/* .columnType */ .DW)(arrow) : (0,_values_arrow_types_js__WEBPACK_IMPORTED_MODULE_3__/* .objectColumnType */ .EB)(cells);
    const key = `${type.family} ${type.name}`;
    if (!knownTypes.has(key))
        knownTypes.set(key, type);
    return new _values_frame_js__WEBPACK_IMPORTED_MODULE_7__/* .CellColumn */ .lh(name, knownTypes.get(key), cells);
}


/***/ }),

/***/ 3603:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   forget: () => (/* binding */ forget),
/* harmony export */   load: () => (/* binding */ load),
/* harmony export */   run: () => (/* binding */ run),
/* harmony export */   start: () => (/* binding */ start)
/* harmony export */ });
/* harmony import */ var _node_worker_calls_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(812);
/* harmony import */ var _node_worker_loading_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2961);
/* harmony import */ var _engine_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6151);



const ENGINES = {
    duckdb: () => __webpack_require__.e(/* import() */ 804).then(__webpack_require__.bind(__webpack_require__, 9042)),
    sqlite: () => __webpack_require__.e(/* import() */ 307).then(__webpack_require__.bind(__webpack_require__, 6307)),
    pglite: () => __webpack_require__.e(/* import() */ 420).then(__webpack_require__.bind(__webpack_require__, 2420)),
    postgres: () => __webpack_require__.e(/* import() */ 940).then(__webpack_require__.bind(__webpack_require__, 2940)),
};
let engine;
let timeoutSeconds = 0;
/** A database whose set-up failed is kept as its error. */
const kept = new Map();
async function start(_session, request) {
    engine = await (await ENGINES[request.engine]()).start(request, () => timeoutSeconds);
    return { version: engine.version };
}
/** Imports a user's adapter. */
async function load(session, request) {
    const [found, { adapterEngine }] = await Promise.all([(0,_node_worker_loading_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveTarget */ .u1)(request.target), Promise.all(/* import() */[__webpack_require__.e(838), __webpack_require__.e(906)]).then(__webpack_require__.bind(__webpack_require__, 9906))]);
    const name = request.adapter === "auto" ? "rows" : request.adapter;
    engine = await adapterEngine(found, name);
    return { ...(0,_node_worker_loading_js__WEBPACK_IMPORTED_MODULE_1__/* .describeCode */ .lA)(session, found), adapter: name };
}
async function forget() {
    for (const database of [...kept.values()].reverse())
        if (!(database instanceof _engine_js__WEBPACK_IMPORTED_MODULE_2__/* .QueryError */ .lr))
            await database.close();
    kept.clear();
    return {};
}
async function caught(work) {
    try {
        return await work();
    }
    catch (error) {
        if (error instanceof _engine_js__WEBPACK_IMPORTED_MODULE_2__/* .QueryError */ .lr)
            return error;
        throw error;
    }
}
function run(session, request) {
    const { names, setup, query, keep } = request;
    const parameters = new Map(Object.entries(request.parameters).map(([name, json]) => [name, session.decode(json)]));
    timeoutSeconds = request.seconds;
    async function observe(values) {
        const named = values.map((frame, index) => ({ name: names[index], frame: frame }));
        const database = kept.get(keep ?? "") ?? (await caught(() => engine.open(named, setup, parameters)));
        if (keep)
            kept.set(keep, database);
        if (database instanceof _engine_js__WEBPACK_IMPORTED_MODULE_2__/* .QueryError */ .lr)
            return { outcome: "raised", exception: database.exception };
        try {
            const result = await caught(() => database.run(query, parameters));
            return result instanceof _engine_js__WEBPACK_IMPORTED_MODULE_2__/* .QueryError */ .lr
                ? { outcome: "raised", exception: result.exception }
                : { outcome: "returned", value: result };
        }
        finally {
            if (!keep)
                await database.close();
        }
    }
    session.subject = { observe };
    return _node_worker_calls_js__WEBPACK_IMPORTED_MODULE_0__.run(session, request);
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
