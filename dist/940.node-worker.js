export const id = 940;
export const ids = [940];
export const modules = {

/***/ 3539:
/***/ ((__unused_webpack_module, exports) => {



const BACKSLASH = '\\'
const DQUOT = '"'
const LBRACE = '{'
const RBRACE = '}'
const LBRACKET = '['
const EQUALS = '='
const COMMA = ','

/** When the raw value is this, it means a literal `null` */
const NULL_STRING = 'NULL'

/**
 * Parses an array according to
 * https://www.postgresql.org/docs/17/arrays.html#ARRAYS-IO
 *
 * Trusts the data (mostly), so only hook up to trusted Postgres servers.
 */
function makeParseArrayWithTransform (transform) {
  const haveTransform = transform != null
  return function parseArray (str) {
    const rbraceIndex = str.length - 1
    if (rbraceIndex === 1) {
      return []
    }
    if (str[rbraceIndex] !== RBRACE) {
      throw new Error('Invalid array text - must end with }')
    }

    // If starts with `[`, it is specifying the index boundas. Skip past first `=`.
    let position = 0
    if (str[position] === LBRACKET) {
      position = str.indexOf(EQUALS) + 1
    }

    if (str[position++] !== LBRACE) {
      throw new Error('Invalid array text - must start with {')
    }
    const output = []
    let current = output
    const stack = []

    let currentStringStart = position
    let currentString = ''
    let expectValue = true

    for (; position < rbraceIndex; ++position) {
      let char = str[position]
      // > The array output routine will put double quotes around element values if
      // > they are empty strings, contain curly braces, delimiter characters, double
      // > quotes, backslashes, or white space, or match the word NULL. Double quotes
      // > and backslashes embedded in element values will be backslash-escaped.
      if (char === DQUOT) {
        // It's escaped
        currentStringStart = ++position
        let dquot = str.indexOf(DQUOT, currentStringStart)
        let backSlash = str.indexOf(BACKSLASH, currentStringStart)
        while (backSlash !== -1 && backSlash < dquot) {
          position = backSlash
          const part = str.slice(currentStringStart, position)
          currentString += part
          currentStringStart = ++position
          if (dquot === position++) {
            // This was an escaped doublequote; find the next one!
            dquot = str.indexOf(DQUOT, position)
          }
          // Either way, find the next backslash
          backSlash = str.indexOf(BACKSLASH, position)
        }
        position = dquot
        const part = str.slice(currentStringStart, position)
        currentString += part
        current.push(haveTransform ? transform(currentString) : currentString)
        currentString = ''
        expectValue = false
      } else if (char === LBRACE) {
        const newArray = []
        current.push(newArray)
        stack.push(current)
        current = newArray
        currentStringStart = position + 1
        expectValue = true
      } else if (char === COMMA) {
        expectValue = true
      } else if (char === RBRACE) {
        expectValue = false
        const arr = stack.pop()
        if (arr === undefined) {
          throw new Error("Invalid array text - too many '}'")
        }
        current = arr
      } else if (expectValue) {
        currentStringStart = position
        while (
          (char = str[position]) !== COMMA &&
          char !== RBRACE &&
          position < rbraceIndex
        ) {
          ++position
        }
        const part = str.slice(currentStringStart, position--)
        current.push(
          part === NULL_STRING ? null : haveTransform ? transform(part) : part
        )
        expectValue = false
      } else {
        throw new Error('Was expecting delimeter')
      }
    }

    return output
  }
}

const parseArray = makeParseArrayWithTransform()

exports.q = (source, transform) =>
  transform != null
    ? makeParseArrayWithTransform(transform)(source)
    : parseArray(source)


/***/ }),

/***/ 2940:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   start: () => (/* binding */ start)
/* harmony export */ });
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6466);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_stream_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _node_calling_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6123);
/* harmony import */ var _engine_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6151);
/* harmony import */ var _postgres_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5624);




const CONNECT_MS = 15_000;
const AS_TEXT = { getTypeParser: () => String };
const CAUSES = {
    ECONNREFUSED: "nothing listens there",
    ENOTFOUND: "its host is unknown",
    ERR_INVALID_URL: "it is not a valid URL",
    "28P01": "the password was refused",
    "28000": "the user was refused",
    "3D000": "it has no such database",
};
async function connect(pg, variable) {
    try {
        const client = new pg.Client({
            connectionString: process.env[variable],
            connectionTimeoutMillis: CONNECT_MS,
            fallback_application_name: "parity",
        });
        // The next query fails too, and is reported.
        client.on("error", () => undefined);
        await client.connect();
        return client;
    }
    catch (error) {
        // Only the code is told, since the text holds the address.
        const { code = "" } = error;
        throw new _node_calling_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`could not connect to the server that ${variable} names: ${CAUSES[code] ?? (code || "it did not let Parity in")}.`);
    }
}
async function start(request, timeoutSeconds) {
    const client = await connect((0,_engine_js__WEBPACK_IMPORTED_MODULE_2__/* .requirePackage */ .a2)("pg", request), request.url_env);
    const { from } = (0,_engine_js__WEBPACK_IMPORTED_MODULE_2__/* .requirePackage */ .a2)("pg-copy-streams", request);
    return (0,_postgres_js__WEBPACK_IMPORTED_MODULE_3__/* .engineOn */ .W)({
        exec: (script) => client.query(script),
        query: (text, values) => client.query({ text, values, rowMode: "array", types: AS_TEXT, queryMode: "extended" }),
        copy: (table, chunks) => (0,node_stream_promises__WEBPACK_IMPORTED_MODULE_0__.pipeline)(chunks, client.query(from(`COPY ${table} FROM STDIN`))),
    }, timeoutSeconds);
}


/***/ }),

/***/ 5624:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W: () => (/* binding */ engineOn)
});

// UNUSED EXPORTS: sqlState

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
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
// EXTERNAL MODULE: ../deps/node_modules/apache-arrow/fb/precision.mjs
var precision = __webpack_require__(2365);
// EXTERNAL MODULE: ../deps/node_modules/postgres-array/index.js
var postgres_array = __webpack_require__(3539);
// EXTERNAL MODULE: ./src/values/arrow/dtype.ts
var arrow_dtype = __webpack_require__(8325);
// EXTERNAL MODULE: ./src/values/arrow/types.ts
var types = __webpack_require__(9000);
// EXTERNAL MODULE: ./src/values/numbers.ts
var numbers = __webpack_require__(8133);
// EXTERNAL MODULE: ./src/values/time.ts
var time = __webpack_require__(2138);
// EXTERNAL MODULE: ./src/values/value.ts
var values_value = __webpack_require__(5634);
;// CONCATENATED MODULE: ./src/targets/sql/worker/postgres-values.ts









// Values travel as PostgreSQL's own text, which is exact. The drivers' parsers round times and decimals.
const TYPE_NAMES = {
    null: "text",
    boolean: "boolean",
    string: "text",
    binary: "bytea",
    date: "date",
    time: "time",
    duration: "interval",
};
function typeName(type) {
    if (apache_arrow_type/* DataType */.pe.isInt(type)) {
        const bits = type.bitWidth * (type.isSigned ? 1 : 2);
        return bits > 64 ? "numeric(20)" : `int${Math.max(bits, 16) / 8}`;
    }
    if (apache_arrow_type/* DataType */.pe.isFloat(type))
        return type.precision === precision/* Precision */.j.DOUBLE ? "float8" : "float4";
    if (apache_arrow_type/* DataType */.pe.isDecimal(type))
        return `numeric(${type.precision}, ${type.scale})`;
    if (apache_arrow_type/* DataType */.pe.isTimestamp(type))
        return type.timezone ? "timestamptz" : "timestamp";
    const { family, name } = (0,types/* columnType */.DW)(type);
    const [item] = (0,types/* childTypes */.az)(type);
    const found = family === "list" && (0,types/* childTypes */.az)(item).length === 0 ? `${typeName(item)}[]` : TYPE_NAMES[family];
    if (!found)
        throw new failure/* Failure */.HR(`cannot be given a ${name}, since PostgreSQL has no such type.`);
    return found;
}
/** A parameter has the type that its literal would have. Text and null take theirs from where they stand. */
function parameterMark(position, value) {
    const isUntyped = (item) => item === null || typeof item === "string";
    if (isUntyped(value) || ((0,values_value/* isList */.Lv)(value) && value.items.every(isUntyped)))
        return `$${position}`;
    const type = (0,types/* arrowTypeOf */.$W)([value]);
    if (!type)
        throw new failure/* Failure */.HR("has a parameter that mixes types, which PostgreSQL cannot bind.");
    const isSmall = typeof value === "bigint" && BigInt.asIntN(32, value) === value;
    return `($${position}::${isSmall ? "int4" : typeName(type)})`;
}
function textOf(value) {
    if (value === null)
        return null;
    if (typeof value !== "object")
        return Object.is(value, -0) ? "-0" : String(value);
    switch (value.kind) {
        case "decimal":
            return (0,numbers/* formatDecimal */.zJ)(value);
        case "bytes":
            return `\\x${Buffer.from(value.bytes).toString("hex")}`;
        case "date":
            return (0,time/* formatDay */.im)(value.ns);
        case "time":
            return (0,time/* formatClock */.ei)(value.ns);
        case "datetime":
            return `${(0,time/* formatDay */.im)(value.ns)} ${(0,time/* formatClock */.ei)(value.ns)}${value.zone === undefined ? "" : "+00"}`;
        case "duration":
            return `${value.ns / time/* HOUR */.dp} hours ${(value.ns % time/* HOUR */.dp) / time/* MICROSECOND */.X0} microseconds`;
        default: {
            const items = ((0,values_value/* isList */.Lv)(value) ? value.items : []).map(textOf);
            return `{${items.map((item) => (item === null ? "NULL" : `"${item.replace(/["\\]/g, "\\$&")}"`)).join()}}`;
        }
    }
}
const ESCAPES = { "\\": "\\\\", "\t": "\\t", "\n": "\\n", "\r": "\\r" };
const ROWS_IN_A_CHUNK = 4096;
function copyCell(cell) {
    if (typeof cell === "number" && cell !== 0)
        return String(cell);
    return textOf(cell)?.replace(/[\\\t\n\r]/g, (character) => ESCAPES[character]) ?? "\\N";
}
/** A frame in COPY's text format. */
function* copyChunks({ columns, rows }) {
    for (let start = 0; start < rows; start += ROWS_IN_A_CHUNK) {
        let text = "";
        for (let row = start; row < Math.min(rows, start + ROWS_IN_A_CHUNK); row++) {
            for (let at = 0; at < columns.length; at++) {
                text += copyCell(columns[at].cell(row)) + (at + 1 < columns.length ? "\t" : "\n");
            }
        }
        yield Buffer.from(text);
    }
}
const readInterval = (text) => {
    const match = /^(?:([+-]?\d+) days? ?)?(?:([+-]?)(\d+)(:\d\d:[\d.]+))?$/.exec(text);
    if (!match)
        return undefined;
    const [, days = "0", sign, hours = "0", rest = ":00"] = match;
    const clock = BigInt(hours) * time/* HOUR */.dp + (0,time/* parseClock */.gS)(`0${rest}`);
    return { kind: "duration", ns: BigInt(days) * time/* DAY */.d_ + (sign === "-" ? -clock : clock) };
};
const readTime = (text) => {
    const ns = (0,time/* parseClock */.gS)(text);
    return ns === undefined ? undefined : { kind: "time", ns };
};
/** Each built-in type's OID, that of its array, and its dtype, which `numeric` has only cell by cell. */
const TYPES = [
    [16, 1000, "boolean", (text) => text === "t"],
    [17, 1001, "binary", (text) => ({ kind: "bytes", bytes: Buffer.from(text.slice(2), "hex") })],
    [20, 1016, "int64", BigInt],
    [21, 1005, "int16", BigInt],
    [23, 1007, "int32", BigInt],
    [25, 1009, "string", String],
    [700, 1021, "float32", (text) => Math.fround(Number(text))],
    [701, 1022, "float64", Number],
    [1043, 1015, "string", String],
    [1082, 1182, "date", time/* parseIso */.P$],
    [1083, 1183, "time", readTime],
    [1114, 1115, "datetime", time/* parseIso */.P$],
    [1184, 1185, "datetime", time/* parseIso */.P$],
    [1186, 1187, "duration", readInterval],
    [1700, 1231, undefined, (text) => (0,numbers/* parseDecimal */.$Q)(text) ?? Number(text)],
    [2950, 2951, undefined, (text) => ({ kind: "opaque", type: "UUID", text })],
];
const TIMESTAMPTZ = 1184;
/** A result column. Any other type, such as an enum or JSON, is its text. */
function columnFrom(name, typeId, texts) {
    const [oid, , dtype, read] = TYPES.find((type) => type[0] === typeId || type[1] === typeId) ?? [
        typeId,
        0,
        "string",
        String,
    ];
    let isTyped = dtype !== undefined && oid === typeId;
    const cellOf = (text) => {
        if (Array.isArray(text))
            return (0,values_value/* listOf */.c3)(text.map(cellOf));
        const cell = text === null ? null : read(text);
        isTyped &&= cell !== undefined;
        return cell === undefined ? { kind: "opaque", type: dtype, text: text } : cell;
    };
    const cells = texts.map((text) => cellOf(oid === typeId || text === null ? text : (0,postgres_array/* parse */.q)(text)));
    return (0,engine/* resultColumn */.UM)(name, isTyped ? (0,arrow_dtype/* parseDtype */.i)(dtype, oid === TIMESTAMPTZ ? "UTC" : undefined) : undefined, cells);
}

;// CONCATENATED MODULE: ./src/targets/sql/worker/postgres.ts






/** How values are written and read, whatever the server's own defaults are. */
const SETTINGS = [
    "TimeZone = 'UTC'",
    "DateStyle = 'ISO, MDY'",
    "IntervalStyle = 'postgres'",
    "extra_float_digits = 3",
    "bytea_output = 'hex'",
    "standard_conforming_strings = on",
    // Kept datasets wait in an open transaction while other cases run.
    "idle_in_transaction_session_timeout = 0",
];
/** SQLSTATE classes of the connection, the transaction, privileges, resources and the server itself. */
const BREAKDOWNS = /^(08|25|28|3B|40|42501|53|55P03|57|58|F0|XX)/;
/** The planner's guesses are poor for a new table, which only matters once it has some size. */
const ANALYZED_ROWS = 1000;
const MAX_NAME_BYTES = 63;
const sqlState = (error) => error instanceof Error && "severity" in error && "code" in error ? String(error.code) : undefined;
/** It never quotes the error, whose text may hold the address, the user or the database. */
function breakdown(error) {
    if (error instanceof failure/* Failure */.HR || error instanceof engine/* QueryError */.lr)
        return error;
    const state = sqlState(error);
    if (state === undefined || /^(08|57P)/.test(state))
        return new failure/* Failure */.HR("lost its connection to PostgreSQL.");
    if (state === "57014")
        return new failure/* Failure */.HR("was cancelled by PostgreSQL. If it is only slow, raise timeout_seconds.");
    const hint = /^(42501|25006)$/.test(state)
        ? " Its role must be allowed to create a schema and to use all that the query names."
        : "";
    return new failure/* Failure */.HR(`could not be run by PostgreSQL (SQLSTATE ${state}).${hint}`);
}
/**
 * Nothing is ever committed. Each database is a schema inside a savepoint of one transaction, and is the whole search
 * path, so a name that the query leaves unqualified cannot reach a real table.
 */
async function engineOn(session, timeoutSeconds) {
    const prefix = `parity_${(0,external_node_crypto_.randomBytes)(8).toString("hex")}`;
    const guarded = (work) => work.catch((error) => Promise.reject(breakdown(error)));
    const exec = (...statements) => guarded(session.exec(statements.join(";")));
    const undo = (savepoint) => exec(`ROLLBACK TO ${savepoint}`, `RELEASE ${savepoint}`);
    // A worker that times out is killed, which a server would only notice once the query is done.
    const timeout = () => timeoutSeconds ? [`SET LOCAL statement_timeout = ${Math.ceil(timeoutSeconds() + 1) * 1000}`] : [];
    let depth = 0;
    async function execute(statement, parameters) {
        const [sql, values] = (0,engine/* numbered */.jN)(statement, parameters, parameterMark);
        try {
            return await session.query(sql, values.map(textOf));
        }
        catch (error) {
            const state = sqlState(error);
            if (state === undefined || BREAKDOWNS.test(state))
                throw breakdown(error);
            const { message, position = "1" } = error;
            const before = [...sql].slice(0, Number(position) - 1).join("");
            const stable = message.replace(new RegExp(`${prefix}_\\d+`, "g"), "parity");
            throw engine/* QueryError */.lr.at(statement, before, { module: "postgres", type: `SQLSTATE_${state}`, message: stable });
        }
    }
    async function load(table) {
        const name = (0,protocol/* quoteName */.A)(table.name);
        if (table.frame.rows > 0)
            await guarded(session.copy(name, copyChunks(table.frame)));
        if (table.frame.rows >= ANALYZED_ROWS)
            await exec(`ANALYZE ${name}`);
    }
    async function open(tables, setup, parameters) {
        const names = tables.flatMap(({ name, frame }) => [name, ...frame.columns.map((column) => column.name)]);
        const unfit = names.find((name) => name === "" || Buffer.byteLength(name) > MAX_NAME_BYTES);
        if (unfit !== undefined)
            throw new failure/* Failure */.HR(`cannot be given "${unfit}": PostgreSQL's names have 1 to 63 bytes.`);
        const definitions = tables.map((table) => (0,engine/* createTable */.ZR)(table, typeName));
        const [isFirst, schema] = [depth === 0, `${prefix}_${++depth}`];
        const close = async () => {
            depth--;
            await (isFirst ? exec("ROLLBACK") : undo(schema));
        };
        const begin = isFirst ? ["BEGIN", ...SETTINGS.map((setting) => `SET LOCAL ${setting}`)] : [`SAVEPOINT ${schema}`];
        await exec(...begin, ...timeout(), `CREATE SCHEMA ${schema}`, `SET LOCAL search_path = ${schema}`, ...definitions);
        for (const table of tables)
            await load(table);
        return {
            close,
            async run(statements, given) {
                await exec("SAVEPOINT parity_query", `SET LOCAL search_path = ${schema}`, ...timeout());
                try {
                    // What a set-up makes outside the schema, such as a temporary view, would clash with another database's.
                    for (const statement of setup)
                        await execute(statement, parameters);
                    let result;
                    for (const statement of statements)
                        result = await execute(statement, given);
                    const { fields, rows } = result;
                    if (fields.length === 0)
                        throw (0,engine/* noResult */.p3)(statements.at(-1));
                    return (0,values_frame/* frameOf */.Dm)(fields.map(({ name, dataTypeID }, at) => columnFrom(name, dataTypeID, rows.map((row) => row[at]))));
                }
                finally {
                    await undo("parity_query");
                }
            },
        };
    }
    const { rows } = await guarded(session.query("SHOW server_version", []));
    return { version: rows[0][0].split(" ")[0], open };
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
