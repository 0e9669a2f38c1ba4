export const id = 804;
export const ids = [804];
export const modules = {

/***/ 9042:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  start: () => (/* binding */ start)
});

// EXTERNAL MODULE: ../deps/node_modules/apache-arrow/type.mjs
var apache_arrow_type = __webpack_require__(3992);
// EXTERNAL MODULE: ./src/values/arrow/types.ts
var types = __webpack_require__(9000);
// EXTERNAL MODULE: ./src/values/frame.ts
var values_frame = __webpack_require__(6362);
// EXTERNAL MODULE: ./src/targets/node/calling/failure.ts + 1 modules
var failure = __webpack_require__(6123);
// EXTERNAL MODULE: ../deps/node_modules/apache-arrow/fb/time-unit.mjs
var time_unit = __webpack_require__(8127);
// EXTERNAL MODULE: ../deps/node_modules/apache-arrow/fb/precision.mjs
var precision = __webpack_require__(2365);
// EXTERNAL MODULE: ./src/values/arrow/dtype.ts
var arrow_dtype = __webpack_require__(8325);
// EXTERNAL MODULE: ./src/values/numbers.ts
var numbers = __webpack_require__(8133);
// EXTERNAL MODULE: ./src/values/time.ts
var time = __webpack_require__(2138);
// EXTERNAL MODULE: ./src/values/value.ts
var values_value = __webpack_require__(5634);
;// CONCATENATED MODULE: ./src/targets/sql/worker/duckdb-values.ts






const writer = (type, write) => ({
    type,
    write: (value) => (value === null ? null : write(value)),
});
function timestampWriter(duck, unit, zoned) {
    if (unit === time_unit/* TimeUnit */.y.NANOSECOND) {
        const make = zoned ? duck.timestampTZNanosValue : duck.timestampNanosValue;
        return writer(zoned ? duck.TIMESTAMPTZ_NS : duck.TIMESTAMP_NS, ({ ns }) => make(ns));
    }
    const make = zoned ? duck.timestampTZValue : duck.timestampValue;
    return writer(zoned ? duck.TIMESTAMPTZ : duck.TIMESTAMP, ({ ns }) => make(ns / time/* MICROSECOND */.X0));
}
/** The DuckDB type that holds an Arrow type's values, and how each is converted. */
function writerFor(duck, type) {
    if (apache_arrow_type/* DataType */.pe.isInt(type)) {
        const name = { 8: "TINYINT", 16: "SMALLINT", 32: "INTEGER", 64: "BIGINT" }[type.bitWidth];
        return writer(duck[type.isSigned ? name : `U${name}`], type.bitWidth === 64 ? BigInt : Number);
    }
    if (apache_arrow_type/* DataType */.pe.isFloat(type))
        return writer(type.precision === precision/* Precision */.j.DOUBLE ? duck.DOUBLE : duck.FLOAT, Number);
    if (apache_arrow_type/* DataType */.pe.isTimestamp(type))
        return timestampWriter(duck, type.unit, Boolean(type.timezone));
    if (apache_arrow_type/* DataType */.pe.isDecimal(type)) {
        const { precision, scale } = type;
        return writer(duck.DECIMAL(precision, scale), (value) => duck.decimalValue((0,numbers/* atScale */.oG)((0,numbers/* toDecimal */.nI)(value), scale), precision, scale));
    }
    const children = (0,types/* childTypes */.az)(apache_arrow_type/* DataType */.pe.isMap(type) ? (0,types/* childTypes */.az)(type)[0] : type).map((one) => writerFor(duck, one));
    const [first, second] = children;
    switch ((0,types/* columnType */.DW)(type).family) {
        case "boolean":
            return writer(duck.BOOLEAN, Boolean);
        case "binary":
            return writer(duck.BLOB, ({ bytes }) => duck.blobValue(bytes));
        case "date":
            return writer(duck.DATE, ({ ns }) => duck.dateValue(Number(ns / time/* DAY */.d_)));
        case "time":
            return writer(duck.TIME, ({ ns }) => duck.timeValue(ns / time/* MICROSECOND */.X0));
        case "duration":
            return writer(duck.INTERVAL, ({ ns }) => duck.intervalValue(0, 0, ns / time/* MICROSECOND */.X0));
        case "list":
            return writer(duck.LIST(first.type), ({ items }) => duck.listValue(items.map(first.write)));
        case "map":
            return writer(duck.MAP(first.type, second.type), ({ entries }) => duck.mapValue(entries.map(([key, value]) => ({ key: first.write(key), value: second.write(value) }))));
        case "struct": {
            const fields = (make) => Object.fromEntries(type.children.map(({ name }, index) => [name, make(children[index], name)]));
            return writer(duck.STRUCT(fields((child) => child.type)), (value) => duck.structValue(fields((child, name) => child.write((0,values_value/* fieldOf */._F)(value, name) ?? null))));
        }
        default:
            return writer(duck.VARCHAR, (text) => text);
    }
}
const DTYPES = {
    BOOLEAN: "boolean",
    TINYINT: "int8",
    SMALLINT: "int16",
    INTEGER: "int32",
    BIGINT: "int64",
    UTINYINT: "uint8",
    USMALLINT: "uint16",
    UINTEGER: "uint32",
    UBIGINT: "uint64",
    HUGEINT: "int64",
    FLOAT: "float32",
    DOUBLE: "float64",
    VARCHAR: "string",
    ENUM: "string",
    BLOB: "binary",
    DATE: "date",
    TIME: "time",
    TIME_NS: "time[ns]",
    INTERVAL: "duration",
    TIMESTAMP: "datetime",
    TIMESTAMP_S: "datetime[s]",
    TIMESTAMP_MS: "datetime[ms]",
    TIMESTAMP_NS: "datetime[ns]",
    TIMESTAMP_TZ: "datetime",
    TIMESTAMP_TZ_NS: "datetime[ns]",
};
/** The Arrow type of a result column, where one holds every cell. Sums are 128 bits wide, and seldom need to be. */
function arrowTypeFor(duck, type, cells) {
    const name = duck.DuckDBTypeId[type.typeId];
    const misfits = (cell) => typeof cell === "bigint"
        ? name === "HUGEINT" && BigInt.asIntN(64, cell) !== cell
        : typeof cell === "object" && cell?.kind === "opaque";
    const dtype = type instanceof duck.DuckDBDecimalType ? `decimal(${type.width},${type.scale})` : DTYPES[name];
    return dtype && !cells.some(misfits) ? (0,arrow_dtype/* parseDtype */.i)(dtype, name.includes("_TZ") ? "UTC" : undefined) : undefined;
}
function readTime(duck, value) {
    const zoned = value instanceof duck.DuckDBTimestampTZValue || value instanceof duck.DuckDBTimestampTZNanosecondsValue;
    const at = (ns) => ({ kind: "datetime", ns, ...(zoned && { zone: "UTC" }) });
    if ("isFinite" in value && !value.isFinite)
        return undefined;
    if (value instanceof duck.DuckDBDateValue)
        return { kind: "date", ns: BigInt(value.days) * time/* DAY */.d_ };
    if (value instanceof duck.DuckDBTimeValue)
        return { kind: "time", ns: value.micros * time/* MICROSECOND */.X0 };
    if (value instanceof duck.DuckDBTimeNSValue)
        return { kind: "time", ns: value.nanos };
    if (value instanceof duck.DuckDBIntervalValue) {
        // A month has no fixed length.
        const ns = BigInt(value.days) * time/* DAY */.d_ + value.micros * time/* MICROSECOND */.X0;
        return value.months === 0 ? { kind: "duration", ns } : undefined;
    }
    if (value instanceof duck.DuckDBTimestampSecondsValue)
        return at(value.seconds * time/* SECOND */.Z2);
    if (value instanceof duck.DuckDBTimestampMillisecondsValue)
        return at(value.millis * time/* MILLISECOND */.oG);
    if (value instanceof duck.DuckDBTimestampValue || value instanceof duck.DuckDBTimestampTZValue) {
        return at(value.micros * time/* MICROSECOND */.X0);
    }
    return "nanos" in value ? at(value.nanos) : undefined;
}
function readValue(duck, value, type) {
    const Id = duck.DuckDBTypeId;
    if (typeof value === "number")
        return type.typeId === Id.DOUBLE || type.typeId === Id.FLOAT ? value : BigInt(value);
    if (typeof value !== "object" || value === null)
        return value;
    switch (type.typeId) {
        case Id.DECIMAL:
            return { kind: "decimal", unscaled: value.value, scale: type.scale };
        case Id.BLOB:
            return { kind: "bytes", bytes: Uint8Array.from(value.bytes) };
        case Id.LIST:
        case Id.ARRAY:
            return (0,values_value/* listOf */.c3)(value.items.map((item) => readValue(duck, item, type.valueType)));
        case Id.MAP: {
            const entries = value.entries.map((entry) => [
                readValue(duck, entry.key, type.keyType),
                readValue(duck, entry.value, type.valueType),
            ]);
            return { kind: "map", entries };
        }
        case Id.STRUCT: {
            const read = (item, at) => readValue(duck, item, type.entryTypes[at]);
            if (value instanceof duck.DuckDBTupleValue)
                return { kind: "tuple", items: value.items.map(read) };
            const { entries } = value;
            return { kind: "map", entries: type.entryNames.map((name, at) => [name, read(entries[name], at)]) };
        }
        case Id.UNION: {
            const member = value;
            return readValue(duck, member.value, type.memberTypeForTag(member.tag));
        }
        default:
            return readTime(duck, value) ?? { kind: "opaque", type: Id[type.typeId], text: value.toString() };
    }
}

// EXTERNAL MODULE: ./src/targets/sql/worker/engine.ts
var engine = __webpack_require__(6151);
;// CONCATENATED MODULE: ./src/targets/sql/worker/duckdb.ts






const CHUNK_ROWS = 2048;
/** Errors of the engine or the machine, which say nothing of what the query means. */
const BREAKDOWNS = /^(FATAL|INTERNAL|Out of Memory|IO|HTTP|INTERRUPT|Connection|Extension Autoloading)$/i;
/** Statements whose effects outlive a database, so that it needs an instance of its own. */
const GLOBAL = /^(SET|RESET|PRAGMA|ATTACH|DETACH|USE|LOAD|CALL)\b/i;
function parameterWriter(duck, value) {
    // A small integer is bound as its literal would be read, since some functions take no BIGINT.
    const type = typeof value === "bigint" && BigInt.asIntN(32, value) === value ? new apache_arrow_type/* Int32 */.P_() : (0,types/* arrowTypeOf */.$W)([value]);
    if (!type)
        throw new failure/* Failure */.HR("has a parameter that mixes types, which DuckDB cannot bind.");
    return value === null ? { type: duck.SQLNULL, write: () => null } : writerFor(duck, type);
}
function refusal(error, statement, sql) {
    const json = /\{"exception_type".*/s.exec(error.message)?.[0];
    if (!json)
        return error;
    const { exception_type: type = "", exception_message: text = "", position, } = JSON.parse(json);
    if (BREAKDOWNS.test(type))
        return new failure/* Failure */.HR(`could not be run by DuckDB (${type} error).`, text);
    const before = Buffer.from(sql).toString("utf8", 0, Number(position ?? 0));
    // Later lines suggest names from other databases that happen to be open.
    const message = text.split("\nDid you mean")[0];
    return engine/* QueryError */.lr.at(statement, before, { module: "duckdb", type: `${type.replaceAll(" ", "")}Exception`, message });
}
async function execute(duck, connection, statement, parameters) {
    const [sql, values] = (0,engine/* numbered */.jN)(statement, parameters, (position) => `$${position}`);
    const writers = values.map((value) => parameterWriter(duck, value));
    try {
        if (values.length === 0)
            return await connection.run(sql);
        const bound = writers.map(({ write }, index) => write(values[index]));
        return await connection.run(sql, bound, writers.map(({ type }) => type));
    }
    catch (error) {
        throw refusal(error, statement, sql);
    }
}
async function append(duck, connection, { name, frame }) {
    const writers = frame.columns.map(({ type }) => writerFor(duck, type.arrow));
    const appender = await connection.createAppender(name);
    for (let start = 0; start < frame.rows; start += CHUNK_ROWS) {
        const length = Math.min(CHUNK_ROWS, frame.rows - start);
        const chunk = duck.DuckDBDataChunk.create(writers.map(({ type }) => type), length);
        frame.columns.forEach((column, index) => {
            const [{ write }, cells] = [writers[index], []];
            for (let row = 0; row < length; row++)
                cells.push(write(column.cell(start + row)));
            chunk.setColumnValues(index, cells);
        });
        appender.appendDataChunk(chunk);
    }
    appender.closeSync();
}
async function query(duck, connection, statements, parameters) {
    for (const statement of statements.slice(0, -1))
        await execute(duck, connection, statement, parameters);
    const result = await execute(duck, connection, statements.at(-1), parameters);
    if (result.returnType !== duck.ResultReturnType.QUERY_RESULT)
        throw (0,engine/* noResult */.p3)(statements.at(-1));
    const chunks = Array.from({ length: result.chunkCount }, (_, index) => result.getChunk(index));
    return (0,values_frame/* frameOf */.Dm)(result.columnTypes().map((type, index) => {
        const cells = chunks.flatMap((chunk) => chunk.getColumnValues(index)).map((cell) => readValue(duck, cell, type));
        return (0,engine/* resultColumn */.UM)(result.columnName(index), arrowTypeFor(duck, type, cells), cells);
    }));
}
async function start(request) {
    const duck = (0,engine/* requirePackage */.a2)("@duckdb/node-api", request);
    // With several threads, the order of rows and the last bits of a sum vary from run to run.
    const settings = { threads: String(request.threads ?? 1), autoinstall_known_extensions: "false" };
    const create = () => duck.DuckDBInstance.create(":memory:", settings);
    const shared = await create();
    let attached = 0;
    async function open(tables, setup, parameters, alone = false) {
        const own = alone || setup.some(({ text }) => GLOBAL.test(text)) ? await create() : undefined;
        const connection = await (own ?? shared).connect();
        const name = own ? undefined : `parity_${++attached}`;
        const close = async () => {
            if (name)
                await connection.run(`USE memory; DETACH ${name}`);
            if (name)
                attached--;
            connection.closeSync();
            own?.closeSync();
        };
        const preamble = ["SET errors_as_json = true", "SET TimeZone = 'UTC'"];
        if (name)
            preamble.push(`ATTACH ':memory:' AS ${name}`, `USE ${name}`);
        try {
            const definitions = tables.map((table) => (0,engine/* createTable */.ZR)(table, (type) => writerFor(duck, type).type.toString()));
            await connection.run([...preamble, ...definitions].join(";"));
            for (const table of tables)
                await append(duck, connection, table);
            for (const statement of setup)
                await execute(duck, connection, statement, parameters);
        }
        catch (error) {
            if (error instanceof engine/* QueryError */.lr)
                await close();
            throw error;
        }
        return {
            close,
            async run(statements, given) {
                if (!alone && statements.some(({ text }) => GLOBAL.test(text))) {
                    const apart = await open(tables, setup, parameters, true);
                    return Promise.resolve(apart.run(statements, given)).finally(() => apart.close());
                }
                await connection.run("BEGIN");
                try {
                    return await query(duck, connection, statements, given);
                }
                finally {
                    await connection.run("ROLLBACK");
                }
            },
        };
    }
    return { version: duck.version().replace(/^v/, ""), open };
}


/***/ }),

/***/ 8325:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ parseDtype)
/* harmony export */ });
/* harmony import */ var apache_arrow__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3992);
/* harmony import */ var apache_arrow__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8127);
/* harmony import */ var _types_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9000);


const ALIASES = {
    integer: "int64",
    int: "int64",
    float: "float64",
    double: "float64",
    bool: "boolean",
    str: "string",
    utf8: "string",
    object: "string",
    category: "string",
    bytes: "binary",
    date32: "date",
    decimal: "decimal(38,9)",
    list: "list<string>",
};
/** The Arrow type that a config's `dtype` names. */
function parseDtype(dtype, zone) {
    const spelt = dtype.toLowerCase().replaceAll(" ", "");
    const name = Object.hasOwn(ALIASES, spelt) ? ALIASES[spelt] : spelt;
    const [, unsigned, bits] = /^(u?)int(8|16|32|64)$/.exec(name) ?? [];
    if (bits)
        return new apache_arrow__WEBPACK_IMPORTED_MODULE_1__/* .Int */ .Ai(unsigned === "", Number(bits));
    const [, precision, scale] = /^decimal(?:128)?\((\d+),(\d+)\)$/.exec(name) ?? [];
    if (precision) {
        const fits = Number(precision) >= 1 && Number(precision) <= 38 && Number(scale) <= Number(precision);
        return fits ? new apache_arrow__WEBPACK_IMPORTED_MODULE_1__/* .Decimal */ .Ww(Number(scale), Number(precision), 128) : undefined;
    }
    const [, temporal, unitName = "us"] = /^(datetime|timestamp|time|duration)(?:64)?(?:\[(s|ms|us|ns)\])?$/.exec(name) ?? [];
    if (temporal) {
        const unit = _types_js__WEBPACK_IMPORTED_MODULE_0__/* .UNIT_NAMES */ .kn.findIndex((candidate) => candidate === unitName);
        if (temporal === "time")
            return new apache_arrow__WEBPACK_IMPORTED_MODULE_1__/* .Time */ .gX(unit, unit > apache_arrow__WEBPACK_IMPORTED_MODULE_2__/* .TimeUnit */ .y.MILLISECOND ? 64 : 32);
        return temporal === "duration" ? new apache_arrow__WEBPACK_IMPORTED_MODULE_1__/* .Duration */ .dw(unit) : new apache_arrow__WEBPACK_IMPORTED_MODULE_1__/* .Timestamp */ .Dc(unit, zone);
    }
    const [, itemName] = /^list<(.+)>$/.exec(name) ?? [];
    if (itemName) {
        const item = parseDtype(itemName, zone);
        return item && (0,_types_js__WEBPACK_IMPORTED_MODULE_0__/* .listType */ .Vc)(item);
    }
    switch (name) {
        case "float32":
            return new apache_arrow__WEBPACK_IMPORTED_MODULE_1__/* .Float32 */ .gh();
        case "float64":
            return new apache_arrow__WEBPACK_IMPORTED_MODULE_1__/* .Float64 */ .$G();
        case "boolean":
            return new apache_arrow__WEBPACK_IMPORTED_MODULE_1__/* .Bool */ .x();
        case "string":
            return new apache_arrow__WEBPACK_IMPORTED_MODULE_1__/* .Utf8 */ .YE();
        case "binary":
            return new apache_arrow__WEBPACK_IMPORTED_MODULE_1__/* .Binary */ .yI();
        case "date":
            return new apache_arrow__WEBPACK_IMPORTED_MODULE_1__/* .DateDay */ .R8();
        case "struct":
            return (0,_types_js__WEBPACK_IMPORTED_MODULE_0__/* .structType */ .YX)([
                ["key", new apache_arrow__WEBPACK_IMPORTED_MODULE_1__/* .Utf8 */ .YE()],
                ["value", new apache_arrow__WEBPACK_IMPORTED_MODULE_1__/* .Int64 */ .CG()],
            ]);
        default:
            return undefined;
    }
}


/***/ })

};
