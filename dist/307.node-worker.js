export const id = 307;
export const ids = [307];
export const modules = {

/***/ 6307:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  start: () => (/* binding */ start)
});

// EXTERNAL MODULE: ./src/values/frame.ts
var values_frame = __webpack_require__(6362);
// EXTERNAL MODULE: ./src/targets/node/calling/failure.ts + 1 modules
var failure = __webpack_require__(6123);
// EXTERNAL MODULE: ./src/targets/sql/protocol.ts
var protocol = __webpack_require__(2984);
// EXTERNAL MODULE: ./src/targets/sql/worker/engine.ts
var engine = __webpack_require__(6151);
// EXTERNAL MODULE: ../deps/node_modules/apache-arrow/type.mjs
var apache_arrow_type = __webpack_require__(3992);
// EXTERNAL MODULE: ./src/values/arrow/dtype.ts
var arrow_dtype = __webpack_require__(8325);
// EXTERNAL MODULE: ./src/values/arrow/types.ts
var types = __webpack_require__(9000);
// EXTERNAL MODULE: ../deps/node_modules/apache-arrow/fb/precision.mjs
var precision = __webpack_require__(2365);
// EXTERNAL MODULE: ./src/values/arrow/read-cells.ts
var read_cells = __webpack_require__(8813);
// EXTERNAL MODULE: ./src/values/format.ts
var format = __webpack_require__(8872);
// EXTERNAL MODULE: ./src/values/numbers.ts
var numbers = __webpack_require__(8133);
// EXTERNAL MODULE: ./src/values/time.ts
var values_time = __webpack_require__(2138);
// EXTERNAL MODULE: ./src/values/value.ts
var values_value = __webpack_require__(5634);
// EXTERNAL MODULE: ./src/values/zones.ts
var zones = __webpack_require__(2772);
;// CONCATENATED MODULE: ./src/values/cast.ts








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
    if (apache_arrow_type/* DataType */.pe.isInt(type)) {
        const whole = scaled(value, 0);
        return whole !== undefined && BigInt[type.isSigned ? "asIntN" : "asUintN"](type.bitWidth, whole) === whole
            ? whole
            : undefined;
    }
    if (apache_arrow_type/* DataType */.pe.isDecimal(type)) {
        const unscaled = scaled(value, type.scale);
        if (unscaled === undefined || (0,numbers/* abs */.tn)(unscaled) >= (0,numbers/* pow10 */.eC)(type.precision))
            return undefined;
        return { kind: "decimal", unscaled, scale: type.scale };
    }
    if (apache_arrow_type/* DataType */.pe.isFloat(type)) {
        const float = typeof value === "string" ? parseFloatText(value) : (0,values_value/* isNumeric */.kf)(value) ? (0,numbers/* toFloat */.SP)(value) : undefined;
        if (float === undefined || type.precision === precision/* Precision */.j.DOUBLE)
            return float;
        return Number.isFinite(Math.fround(float)) === Number.isFinite(float) ? Math.fround(float) : undefined;
    }
    const children = (0,types/* childTypes */.az)(type);
    switch ((0,types/* columnType */.DW)(type).family) {
        case "boolean":
            if (typeof value === "boolean")
                return value;
            return typeof value === "string" && /^(true|false)$/i.test(value) ? value.length === 4 : undefined;
        case "string":
            if (typeof value === "string")
                return value.isWellFormed() ? value : undefined;
            return (0,values_value/* isNumeric */.kf)(value) || (0,values_value/* isTemporal */.jG)(value) ? (0,format/* formatValue */.Fl)(value) : undefined;
        case "binary":
            return typeof value === "string"
                ? { kind: "bytes", bytes: Buffer.from(value) }
                : (0,values_value/* isBytes */.aY)(value)
                    ? value
                    : undefined;
        case "list": {
            const items = (0,values_value/* isList */.Lv)(value) ? value.items.map((item) => cast(item, children[0])) : [undefined];
            return items.includes(undefined) ? undefined : (0,values_value/* listOf */.c3)(items);
        }
        case "struct": {
            const names = type.children.map(({ name }) => name);
            if (!(0,values_value/* isMap */.jh)(value) || value.entries.some(([key]) => !names.includes(key)))
                return undefined;
            const cells = names.map((name, index) => cast((0,values_value/* fieldOf */._F)(value, name) ?? null, children[index]));
            return cells.includes(undefined)
                ? undefined
                : { kind: "map", entries: names.map((name, at) => [name, cells[at]]) };
        }
        case "map":
            return (0,values_value/* isMap */.jh)(value) ? value : undefined;
        default:
            return castTemporal(value, type);
    }
}
function scaled(value, scale) {
    if (typeof value === "bigint" && scale === 0)
        return value;
    const decimal = typeof value === "string" ? (0,numbers/* parseDecimal */.$Q)(value) : (0,values_value/* isNumeric */.kf)(value) ? (0,numbers/* toDecimal */.nI)(value) : undefined;
    return decimal && (0,numbers/* withoutTrailingZeros */.Im)(decimal).scale <= scale ? (0,numbers/* atScale */.oG)(decimal, scale) : undefined;
}
function readTemporal(value, kind) {
    if ((0,values_value/* isTemporal */.jG)(value))
        return value;
    if (kind === "date" || kind === "datetime")
        return typeof value === "string" ? (0,values_time/* parseIso */.P$)(value) : undefined;
    // A bare number is a duration in seconds.
    const seconds = kind === "duration" ? scaled(value, String(values_time/* SECOND */.Z2).length - 1) : undefined;
    const ns = seconds ?? (typeof value === "string" ? (kind === "time" ? values_time/* parseClock */.gS : values_time/* parseSpan */.wr)(value) : undefined);
    return ns === undefined ? undefined : { kind, ns };
}
function castTemporal(value, type) {
    const [kind, tick] = (0,read_cells/* temporalLayout */.t0)(type) ?? [];
    const time = kind && readTemporal(value, kind);
    if (!time || !tick)
        return undefined;
    const onCalendar = (candidate) => candidate === "date" || candidate === "datetime";
    if (time.kind !== kind && !(onCalendar(time.kind) && onCalendar(kind)))
        return undefined;
    const zone = apache_arrow_type/* DataType */.pe.isTimestamp(type) && type.timezone;
    const ns = zone && time.zone === undefined ? (0,zones/* wallToInstant */.FO)(zone, time.ns) : time.ns;
    if (ns % (kind === "date" ? values_time/* DAY */.d_ : tick) !== 0n || BigInt.asIntN(64, ns / tick) !== ns / tick)
        return undefined;
    return zone ? { kind, ns, zone } : { kind, ns };
}

;// CONCATENATED MODULE: ./src/targets/sql/worker/sqlite-values.ts








const DECLARED = {
    boolean: "BOOLEAN",
    integer: "INTEGER",
    float: "REAL",
    decimal: "REAL",
    string: "TEXT",
    binary: "BLOB",
    date: "DATE",
    time: "TIME",
    datetime: "TIMESTAMP",
};
const declaredType = (type) => apache_arrow_type/* DataType */.pe.isTimestamp(type) && type.timezone ? "TIMESTAMPTZ" : (DECLARED[(0,types/* columnType */.DW)(type).family] ?? "");
/** Times are text in UTC, spelt as SQLite's own date functions spell them, so that the two compare. */
function stored(value) {
    if (typeof value === "boolean")
        return BigInt(value);
    if (typeof value !== "object" || value === null)
        return value;
    switch (value.kind) {
        case "decimal":
            return (0,numbers/* toFloat */.SP)(value);
        case "bytes":
            return value.bytes;
        case "date":
            return (0,values_time/* formatDay */.im)(value.ns);
        case "time":
            return (0,values_time/* formatClock */.ei)(value.ns);
        case "datetime":
            return `${(0,values_time/* formatDay */.im)(value.ns)} ${(0,values_time/* formatClock */.ei)(value.ns)}`;
        default:
            throw new failure/* Failure */.HR(`has a parameter that is a ${value.kind}, which SQLite cannot bind.`);
    }
}
/** The types that SQLite stores as something else, finest last. */
const RESTORED = {
    BOOLEAN: ["boolean"],
    DATE: ["date"],
    TIME: ["time", "time[ns]"],
    TIMESTAMP: ["datetime", "datetime[ns]"],
    TIMESTAMPTZ: ["datetime", "datetime[ns]"],
};
const isSafe = (cell) => typeof cell === "bigint" && Number.isSafeInteger(Number(cell));
/** A result column. SQLite declares a type only for one that comes straight from a table; otherwise the cells decide. */
function columnFrom(name, declared, cells) {
    if (cells.some((cell) => cell !== null)) {
        for (const dtype of RESTORED[declared] ?? []) {
            const type = (0,arrow_dtype/* parseDtype */.i)(dtype, declared === "TIMESTAMPTZ" ? "UTC" : undefined);
            const restored = cells.map((cell) => cast(cell === 0n || cell === 1n ? cell === 1n : cell, type));
            if (!restored.includes(undefined))
                return (0,engine/* resultColumn */.UM)(name, type, restored);
        }
    }
    const type = (0,types/* arrowTypeOf */.$W)(cells);
    // COALESCE(SUM(x), 0) gives a float in one row and an integer in the next.
    if (!type && cells.every((cell) => cell === null || typeof cell === "number" || isSafe(cell))) {
        return (0,engine/* resultColumn */.UM)(name, new apache_arrow_type/* Float64 */.$G(), cells.map((cell) => (cell === null ? null : Number(cell))));
    }
    return (0,engine/* resultColumn */.UM)(name, type, cells);
}

;// CONCATENATED MODULE: ./src/targets/sql/worker/sqlite.ts





const [INTEGER, FLOAT, TEXT, NULL] = [1, 2, 3, 5];
const [ROW, DONE] = [100, 101];
const COPY_NOW = -1;
const BREAKDOWNS = /^SQLITE_(NOMEM|IOERR|CORRUPT|FULL|CANTOPEN|INTERNAL)/;
class SqliteDatabase {
    sqlite;
    db;
    c;
    handle;
    constructor(sqlite) {
        this.sqlite = sqlite;
        const { oo1, capi, wasm } = sqlite;
        this.db = new oo1.DB(":memory:");
        this.handle = this.db.pointer;
        this.c = wasm.exports;
        // As in the usual builds, "text" is a string where no column has that name.
        capi.sqlite3_db_config(this.handle, capi.SQLITE_DBCONFIG_DQS_DML, 1, 0);
        capi.sqlite3_db_config(this.handle, capi.SQLITE_DBCONFIG_DQS_DDL, 1, 0);
    }
    load(table) {
        const { columns, rows } = table.frame;
        this.db.exec(`BEGIN; ${(0,engine/* createTable */.ZR)(table, declaredType)}`);
        const insert = this.db.prepare(`INSERT INTO ${(0,protocol/* quoteName */.A)(table.name)} VALUES (${columns.map(() => "?").join()})`);
        const pointer = insert.pointer;
        for (let row = 0; row < rows; row++) {
            for (let at = 0; at < columns.length; at++)
                this.bind(pointer, at + 1, stored(columns[at].cell(row)));
            if (this.c.sqlite3_step(pointer) !== DONE)
                throw new failure/* Failure */.HR("could not load its input into SQLite.", this.message());
            this.c.sqlite3_reset(pointer);
        }
        insert.finalize();
        this.db.exec("COMMIT");
    }
    run(statements, parameters) {
        // A PRAGMA does nothing inside a transaction, and cannot be undone outside one, so it belongs in the set-up.
        this.db.exec("BEGIN");
        try {
            const result = statements.map((statement) => this.execute(statement, parameters)).at(-1);
            if (result.columns.length === 0)
                throw (0,engine/* noResult */.p3)(statements.at(-1));
            return result;
        }
        finally {
            this.sqlite.capi.sqlite3_exec(this.handle, "ROLLBACK", 0, 0, 0);
        }
    }
    execute(statement, parameters) {
        const { capi, wasm } = this.sqlite;
        const [sql, values] = (0,engine/* numbered */.jN)(statement, parameters, (position) => `?${position}`);
        let prepared;
        try {
            prepared = this.db.prepare(sql);
        }
        catch {
            throw this.refusal(statement, sql);
        }
        try {
            const pointer = prepared.pointer;
            values.forEach((value, index) => this.bind(pointer, index + 1, stored(value)));
            const columns = Array.from({ length: prepared.columnCount }, () => []);
            let status;
            while ((status = this.c.sqlite3_step(pointer)) === ROW)
                columns.forEach((cells, at) => cells.push(this.read(pointer, at)));
            if (status !== DONE)
                throw this.refusal(statement, sql);
            const declared = (at) => wasm.cstrToJs(this.c.sqlite3_column_decltype(pointer, at)) ?? "";
            return (0,values_frame/* frameOf */.Dm)(columns.map((cells, at) => columnFrom(capi.sqlite3_column_name(pointer, at), declared(at), cells)));
        }
        finally {
            prepared.finalize();
        }
    }
    close() {
        this.db.close();
    }
    message() {
        return this.sqlite.capi.sqlite3_errmsg(this.handle);
    }
    refusal(statement, sql) {
        const { capi } = this.sqlite;
        const type = capi.sqlite3_js_rc_str(capi.sqlite3_errcode(this.handle));
        if (BREAKDOWNS.test(type))
            return new failure/* Failure */.HR(`could not be run by SQLite (${type}).`, this.message());
        const before = Buffer.from(sql).toString("utf8", 0, Math.max(this.c.sqlite3_error_offset(this.handle), 0));
        return engine/* QueryError */.lr.at(statement, before, { module: "sqlite", type, message: this.message() });
    }
    bind(statement, position, value) {
        const { c, sqlite } = this;
        if (typeof value === "number")
            return void c.sqlite3_bind_double(statement, position, value);
        if (typeof value === "bigint")
            return void c.sqlite3_bind_int64(statement, position, value);
        if (value === null)
            return void c.sqlite3_bind_null(statement, position);
        const bytes = typeof value === "string" ? Buffer.from(value) : value;
        const memory = sqlite.wasm.alloc(bytes.length + 1);
        sqlite.wasm.heap8u().set(bytes, memory);
        c[typeof value === "string" ? "sqlite3_bind_text" : "sqlite3_bind_blob"](statement, position, memory, bytes.length, COPY_NOW);
        sqlite.wasm.dealloc(memory);
    }
    read(statement, at) {
        const { c } = this;
        const type = c.sqlite3_column_type(statement, at);
        if (type === NULL)
            return null;
        if (type === INTEGER)
            return c.sqlite3_column_int64(statement, at);
        if (type === FLOAT)
            return c.sqlite3_column_double(statement, at);
        const start = c.sqlite3_column_blob(statement, at) >>> 0;
        const bytes = Buffer.from(this.sqlite.wasm.heap8u().subarray(start, start + c.sqlite3_column_bytes(statement, at)));
        return type === TEXT ? bytes.toString() : { kind: "bytes", bytes };
    }
}
async function start(request) {
    const library = await (0,engine/* importPackage */.Uz)("@sqlite.org/sqlite-wasm", request);
    const sqlite = await library.default();
    return {
        version: sqlite.version.libVersion,
        open(tables, setup, parameters) {
            const database = new SqliteDatabase(sqlite);
            try {
                for (const table of tables)
                    database.load(table);
                for (const statement of setup)
                    database.execute(statement, parameters);
                return database;
            }
            catch (error) {
                database.close();
                throw error;
            }
        },
    };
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


/***/ })

};
