export const id = 5388;
export const ids = [5388];
export const modules = {

/***/ 2845:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ lostIn),
/* harmony export */   h: () => (/* binding */ ENGINE_FACTS)
/* harmony export */ });
/* harmony import */ var _values_numbers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8133);
/* harmony import */ var _values_time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2138);
/* harmony import */ var _values_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5634);



const [FIRST_DAY, PAST_LAST_DAY] = [(0,_values_time_js__WEBPACK_IMPORTED_MODULE_0__/* .civilDay */ .SN)(1, 1, 1), (0,_values_time_js__WEBPACK_IMPORTED_MODULE_0__/* .civilDay */ .SN)(10_000, 1, 1)];
/** A double holds any decimal of this many digits. */
const EXACT_DIGITS = 15;
const onCalendar = ({ kind }) => kind === "date" || kind === "datetime";
function outsideText(value) {
    if (typeof value === "string")
        return value.includes("\0") ? "text with a NUL character" : undefined;
    const isFar = (0,_values_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isTemporal */ .jG)(value) && onCalendar(value) && (value.ns < FIRST_DAY || value.ns >= PAST_LAST_DAY);
    return isFar ? "a date outside the years 1 to 9999" : undefined;
}
const finerThanMicroseconds = (value) => (0,_values_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isTemporal */ .jG)(value) && value.ns % _values_time_js__WEBPACK_IMPORTED_MODULE_0__/* .MICROSECOND */ .X0 !== 0n ? "a time finer than a microsecond" : undefined;
function lostBySqlite(value) {
    if (typeof value === "number")
        return Number.isNaN(value) ? "NaN" : Object.is(value, -0) ? "-0.0" : undefined;
    if (typeof value === "bigint")
        return BigInt.asIntN(64, value) === value ? undefined : "an integer past 64 bits";
    if (typeof value !== "object" || value?.kind !== "decimal")
        return outsideText(value);
    const isLong = (0,_values_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .abs */ .tn)((0,_values_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutTrailingZeros */ .Im)(value).unscaled) >= (0,_values_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .pow10 */ .eC)(EXACT_DIGITS);
    return isLong ? `a decimal of more than ${EXACT_DIGITS} digits` : undefined;
}
const POSTGRES = {
    lacks: ["struct", "map", "object"],
    loses: (value) => outsideText(value) ?? finerThanMicroseconds(value),
};
const ENGINE_FACTS = {
    duckdb: {
        title: "DuckDB",
        pins: { "@duckdb/node-api": "2.0.0-r.1" },
        lacks: ["object"],
        loses: (value) => ((0,_values_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isTemporal */ .jG)(value) && value.kind !== "datetime" ? finerThanMicroseconds(value) : undefined),
    },
    sqlite: {
        title: "SQLite",
        pins: { "@sqlite.org/sqlite-wasm": "3.50.4-build1" },
        lacks: ["duration", "list", "struct", "map", "object"],
        loses: lostBySqlite,
    },
    pglite: { title: "PGlite", pins: { "@electric-sql/pglite": "0.6.4" }, ...POSTGRES },
    postgres: { title: "PostgreSQL", pins: { pg: "8.23.1", "pg-copy-streams": "7.0.0" }, ...POSTGRES },
};
/** The first thing in a cell, at any depth, that the engine cannot hold. */
function lostIn(value, engine) {
    if (typeof value !== "object" || value === null)
        return engine.loses(value);
    const parts = (0,_values_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isList */ .Lv)(value) ? value.items : (0,_values_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isMap */ .jh)(value) ? value.entries.flat() : undefined;
    return parts ? parts.map((part) => lostIn(part, engine)).find(Boolean) : engine.loses(value);
}


/***/ }),

/***/ 6950:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Uq: () => (/* binding */ readScript),
/* harmony export */   mC: () => (/* binding */ parametersOf),
/* harmony export */   tl: () => (/* binding */ parseScript)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8713);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9134);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4618);
/* harmony import */ var _target_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8992);
/* harmony import */ var _tokens_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6398);







/** Everything runs in a transaction that is rolled back. A script's own BEGIN and COMMIT are dropped. */
const WRAPPERS = ["BEGIN", "START", "COMMIT", "END"];
const UNDOERS = ["ROLLBACK", "ABORT", "SAVEPOINT", "RELEASE"];
/** The values that `$name` and `$1` can stand for. The side's own parameters come first. */
function parametersOf({ spec, side }) {
    const positional = Object.fromEntries(spec.static_args.map((value, index) => [index + 1, value]));
    return { ...positional, ...(0,_context_js__WEBPACK_IMPORTED_MODULE_4__/* .keywordsOf */ .sj)(spec, side), ...spec[side].parameters };
}
function decode(bytes) {
    const encoding = { fffe: "utf-16le", feff: "utf-16be" }[bytes.toString("hex", 0, 2)] ?? "utf-8";
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
}
function readText(path, context, replacements) {
    const { side, placement } = context;
    const placed = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(placement.root, path);
    const refuse = (cause) => new _target_js__WEBPACK_IMPORTED_MODULE_5__/* .TargetFailure */ .c(`The ${side} cannot read ${path}: ${cause}.`);
    try {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(placed).size > _limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.configBytes)
            throw refuse(`it is over ${(0,_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .inMebibytes */ .K)(_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.configBytes)}`);
        const text = replacements[(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(placed)] ?? decode((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(placed));
        return [placed, text.replace(/\r\n?/g, "\n")];
    }
    catch (error) {
        if ((0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .isSystemError */ .Or)(error))
            throw refuse(error.code === "ENOENT" ? "there is no such file" : error.code);
        throw error instanceof TypeError ? refuse("it is not UTF-8 text. Save it again as UTF-8") : error;
    }
}
const linesIn = (text) => text.split("\n").length - 1;
function statementOf(tokens, file, source, line) {
    const [start, end] = [tokens[0].start, tokens.at(-1).start + tokens.at(-1).text.length];
    const marks = tokens.filter(({ kind }) => kind === "parameter");
    const starts = [start, ...marks.map((mark) => mark.start + mark.text.length)];
    return {
        file,
        line,
        text: source.slice(start, end),
        parts: starts.map((from, index) => source.slice(from, marks[index]?.start ?? end)),
        names: marks.map(({ text }) => text.slice(1)),
    };
}
function readScript(path, context, replacements = {}) {
    const [file, text] = readText(path, context, replacements);
    return parseScript(file, text, context);
}
function parseScript(file, text, context) {
    const tokens = (0,_tokens_js__WEBPACK_IMPORTED_MODULE_6__/* .tokenize */ .qw)(text, context.spec[context.side].engine ?? "duckdb");
    const parameters = parametersOf(context);
    const refuse = ({ start }, problem) => {
        const location = { file: (0,_context_js__WEBPACK_IMPORTED_MODULE_4__/* .shownPath */ .pS)(file, context), line: 1 + linesIn(text.slice(0, start)) };
        throw new _target_js__WEBPACK_IMPORTED_MODULE_5__/* .TargetFailure */ .c(`The ${context.side} (${location.file}:${location.line}) ${problem}`, undefined, location);
    };
    const statements = [];
    let [line, counted] = [1, 0];
    for (const statement of (0,_tokens_js__WEBPACK_IMPORTED_MODULE_6__/* .splitStatements */ .Xd)(tokens)) {
        const [first, second] = statement;
        if ((0,_tokens_js__WEBPACK_IMPORTED_MODULE_6__/* .isWord */ .Jg)(first, ...UNDOERS) || ((0,_tokens_js__WEBPACK_IMPORTED_MODULE_6__/* .isWord */ .Jg)(first, "PREPARE") && (0,_tokens_js__WEBPACK_IMPORTED_MODULE_6__/* .isWord */ .Jg)(second, "TRANSACTION"))) {
            refuse(first, `uses ${first.text.toUpperCase()}, but Parity runs it in a transaction of its own. Remove it.`);
        }
        if ((0,_tokens_js__WEBPACK_IMPORTED_MODULE_6__/* .isWord */ .Jg)(first, ...WRAPPERS))
            continue;
        // A function's body numbers its own arguments.
        const own = (0,_tokens_js__WEBPACK_IMPORTED_MODULE_6__/* .isWord */ .Jg)(first, "CREATE", "PREPARE") ? /^\$\d+$/ : /^$/;
        const marked = statement.map((token) => (own.test(token.text) ? { ...token, kind: "symbol" } : token));
        const unbound = marked.find(({ kind, text }) => kind === "parameter" && !Object.hasOwn(parameters, text.slice(1)));
        if (unbound)
            refuse(unbound, `uses ${unbound.text}, which has no value. Add it to the side's \`parameters\`.`);
        [line, counted] = [line + linesIn(text.slice(counted, first.start)), first.start];
        statements.push(statementOf(marked, file, text, line));
    }
    return { file, text, tokens, statements };
}


/***/ }),

/***/ 5388:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openSqlTarget: () => (/* binding */ openSqlTarget)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/config/sql.ts
var sql = __webpack_require__(399);
// EXTERNAL MODULE: ./src/inputs/datasets/registry.ts
var registry = __webpack_require__(9869);
// EXTERNAL MODULE: ./src/values/value.ts
var values_value = __webpack_require__(5634);
// EXTERNAL MODULE: ./src/targets/target.ts
var target = __webpack_require__(8992);
// EXTERNAL MODULE: ./src/values/json.ts
var json = __webpack_require__(6461);
// EXTERNAL MODULE: ./src/values/order.ts
var order = __webpack_require__(6915);
// EXTERNAL MODULE: ./src/values/time.ts
var values_time = __webpack_require__(2138);
// EXTERNAL MODULE: ./src/targets/sql/tokens.ts
var sql_tokens = __webpack_require__(6398);
;// CONCATENATED MODULE: ./src/targets/sql/constants.ts





/** Each starts a new expression. AND does not, since both of its conditions must hold in one row. */
const BOUNDARIES = ["SELECT", "FROM", "WHERE", "HAVING", "QUALIFY", "ON", "WHEN", "OR", "AS", "GROUP", "ORDER"];
const MATCHERS = ["LIKE", "ILIKE", "GLOB"];
const swapCase = (text) => (text === text.toLowerCase() ? text.toUpperCase() : text.toLowerCase());
/** What a pattern matches, and near misses on which engines and dataframes disagree: letter case, and `_`. */
function patternValues(pattern) {
    const bare = pattern.replace(/[%*]/g, "");
    const filled = pattern.replace(/[%*_?]/g, "x");
    return [bare, filled, swapCase(bare), swapCase(filled)];
}
function stringValues(token, before) {
    if (token.text.startsWith("$"))
        return [];
    const text = token.text.slice(token.text.indexOf("'") + 1, -1).replaceAll("''", "'");
    if ((0,sql_tokens/* isWord */.Jg)(before, ...MATCHERS))
        return patternValues(text);
    const span = (0,sql_tokens/* isWord */.Jg)(before, "INTERVAL") ? (0,values_time/* parseSpan */.wr)(text) : undefined;
    if (span !== undefined)
        return [{ kind: "duration", ns: span }];
    const time = (0,values_time/* parseIso */.P$)(text);
    return time ? [text, time] : [text];
}
function numberValue({ text }, before, earlier) {
    const followsOperand = earlier && (earlier.text === ")" || earlier.kind === "number" || earlier.kind === "name");
    const signed = before?.text === "-" && !followsOperand ? `-${text}` : text;
    return /^\d+$/.test(text) ? BigInt(signed) : Number(signed);
}
/** The literals and parameter values of a script, grouped by the expression that they stand in. */
function constantsIn(tokens, parameters) {
    const groups = [[]];
    tokens.forEach((token, index) => {
        const group = groups.at(-1);
        if (token.text === ";" || (0,sql_tokens/* isWord */.Jg)(token, ...BOUNDARIES))
            groups.push([]);
        else if (token.kind === "string")
            group.push(...stringValues(token, tokens[index - 1]));
        else if (token.kind === "number")
            group.push(numberValue(token, tokens[index - 1], tokens[index - 2]));
        else if (token.kind === "parameter") {
            const value = (0,json/* fromJson */.R)(parameters[token.text.slice(1)] ?? null);
            group.push(...((0,values_value/* isList */.Lv)(value) ? value.items : [value]).filter((item) => item !== null));
        }
    });
    return groups.filter((group) => group.length > 0).map(order/* distinct */.dM);
}

// EXTERNAL MODULE: ../deps/node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(6118);
// EXTERNAL MODULE: ../deps/node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(1595);
// EXTERNAL MODULE: ./src/targets/worker/calls.ts
var calls = __webpack_require__(33);
// EXTERNAL MODULE: ./src/targets/worker/replies.ts
var replies = __webpack_require__(2304);
// EXTERNAL MODULE: ./src/targets/worker/worker-target.ts
var worker_target = __webpack_require__(8908);
;// CONCATENATED MODULE: ./src/targets/sql/engine-process.ts





/** Both profiles of two datasets. */
const MAX_KEPT = 4;
const CLOSE_SECONDS = 30;
const inUse = new WeakMap();
/**
 * A worker that holds an engine and the datasets loaded into it. Cases that run at once share it and take turns, so
 * that a pack starts each engine once and loads its data once. A case that kills it does not take the others along.
 */
class EngineProcess {
    key;
    pool;
    inTurn = (0,p_limit/* default */.A)(1);
    kept = new Set();
    started;
    users = 0;
    stopped = false;
    constructor(key, pool) {
        this.key = key;
        this.pool = pool;
    }
    static acquire(key, pool) {
        if (pool && !inUse.has(pool))
            inUse.set(pool, new Map());
        const shared = pool && inUse.get(pool);
        const engine = shared?.get(key) ?? pool?.take(key) ?? new EngineProcess(key, pool);
        shared?.set(key, engine);
        engine.users++;
        return engine;
    }
    get alive() {
        return this.started?.worker.alive ?? false;
    }
    request = (message, seconds) => this.started.worker.request(message, seconds);
    describe(start) {
        return this.inTurn(async () => (await this.running(start)).info);
    }
    run(start, context, job, inputs) {
        // A batch is encoded while the one before it runs.
        const batch = job.keep === undefined ? (0,calls.encodeBatch)(inputs) : undefined;
        return this.inTurn(async () => {
            await this.running(start);
            const seconds = context.spec.timeout_seconds;
            try {
                const isKept = job.keep !== undefined && this.kept.has(job.keep);
                if (job.keep !== undefined && !isKept && this.kept.size === MAX_KEPT)
                    await this.forget(context);
                const { body, blobs } = batch ?? (isKept ? { body: { inputs: [[]], tables: [] }, blobs: [] } : (0,calls.encodeBatch)(inputs));
                const question = { request: { op: "sql.run", ...job, ...body, seconds }, blobs, seconds, inputs };
                const reply = await (0,worker_target/* ask */.kA)(this, context, question, replies/* callsReply */.eJ);
                if (job.keep !== undefined)
                    this.kept.add(job.keep);
                return (0,calls.decodeObservations)(...reply);
            }
            catch (error) {
                await this.started?.worker.stop();
                throw error;
            }
        });
    }
    async release() {
        if (--this.users > 0)
            return;
        const { pool, key } = this;
        if (pool)
            inUse.get(pool).delete(key);
        await (pool && this.alive && this.inTurn.activeCount === 0 ? pool.give(key, this) : this.stop());
    }
    async stop() {
        this.stopped = true;
        // An adapter may have real things to drop, so it is closed before its process is.
        if (this.kept.size > 0 && this.inTurn.activeCount === 0) {
            await this.request({ body: { op: "sql.forget" }, blobs: [] }, CLOSE_SECONDS).catch(() => undefined);
        }
        await this.started?.worker.stop();
    }
    async running(start) {
        if (this.started && (this.alive || this.stopped))
            return this.started;
        this.kept.clear();
        this.started = await start();
        if (this.stopped)
            await this.started.worker.stop();
        return this.started;
    }
    async forget(context) {
        await (0,worker_target/* ask */.kA)(this, context, { request: { op: "sql.forget" }, seconds: CLOSE_SECONDS }, schemas/* unknown */.L5J());
        this.kept.clear();
    }
}

// EXTERNAL MODULE: ./src/targets/sql/engines.ts
var engines = __webpack_require__(2845);
// EXTERNAL MODULE: ./src/targets/sql/scripts.ts
var scripts = __webpack_require__(6950);
// EXTERNAL MODULE: ./src/targets/node/node-target.ts + 1 modules
var node_target = __webpack_require__(3121);
// EXTERNAL MODULE: ./src/targets/python/python-target.ts
var python_target = __webpack_require__(2764);
// EXTERNAL MODULE: ./src/targets/worker/process.ts + 1 modules
var process = __webpack_require__(4610);
;// CONCATENATED MODULE: ./src/targets/sql/start.ts








/** PGlite's first start runs `initdb` in WebAssembly. */
const START_SECONDS = 120;
const engineOf = ({ spec, side }) => spec[side].engine ?? "duckdb";
/** Without an address the driver would try a server on this machine, which nobody asked for. */
function addressVariable({ spec, side, variables }) {
    const { url_env: name = "PGURL" } = spec[side];
    if (/^postgres(ql)?:\/\//.test(variables[name] ?? ""))
        return name;
    const problem = variables[name] ? "does not start with postgres://" : "is not set";
    throw new target/* TargetFailure */.c(`The ${side} needs a PostgreSQL address in the variable ${name}, which ${problem}.`);
}
async function startEngine(context, engine) {
    const url_env = engine === "postgres" ? addressVariable(context) : undefined;
    const packages = await context.placement.npmPackages(engines/* ENGINE_FACTS */.h[engine].pins);
    const worker = new process/* WorkerProcess */.q((0,node_target/* nodeLaunch */.IC)(context));
    const threads = context.spec[context.side].native_threads;
    const question = { request: { op: "sql.start", engine, packages, url_env, threads }, seconds: START_SECONDS };
    try {
        const [[{ platform }], [{ version }]] = await Promise.all([
            (0,worker_target/* describeRuntime */.mK)(worker, context),
            (0,worker_target/* ask */.kA)(worker, context, question, schemas/* object */.Ikc({ version: schemas/* string */.YjP() })),
        ]);
        const runtime = { name: engine, version, platform, distributions: [], packages: {} };
        return { worker, info: { runtime, files: [], lines: [], constants: [] } };
    }
    catch (error) {
        await worker.stop();
        throw error;
    }
}
/** How to start the side's engine, and a key that is equal for sides that can share it. */
function starterFor(context) {
    const { spec, side, placement } = context;
    const [engine, { adapter, pandas_input = "arrow", ...own }] = [engineOf(context), spec[side]];
    if ((0,sql/* isEngineName */.QX)(engine)) {
        const key = JSON.stringify([side, engine, own.url_env, own.native_threads, (0,node_target/* nodeLaunch */.IC)(context)]);
        return [key, () => startEngine(context, engine)];
    }
    const launch = (0,node_target/* isJavaScript */.eh)(engine) ? (0,node_target/* nodeLaunch */.IC)(context) : (0,python_target/* pythonLaunch */.uE)(context);
    const request = { op: "sql.load", target: engine, adapter, pandas_input };
    const needs = [placement.importRoots, own.record_distributions, own.required_distributions];
    return [
        JSON.stringify([side, request, needs, launch]),
        () => worker_target/* WorkerTarget */.e3.load((0,worker_target/* startWorker */.Dh)(context, launch), context, request),
    ];
}

// EXTERNAL MODULE: ./src/targets/sql/tables.ts
var tables = __webpack_require__(5761);
;// CONCATENATED MODULE: ./src/targets/sql/sql-target.ts











const digest = (value) => (0,external_node_crypto_.createHash)("sha256").update(JSON.stringify(value)).digest("hex");
const hasCategories = ({ values }) => values.some((frame) => frame.columns.some(({ type }) => type.family === "category"));
function jobFor(context, setup, query) {
    const all = (0,scripts/* parametersOf */.mC)(context);
    const used = [...setup, query].flatMap(({ statements }) => statements.flatMap(({ names }) => names));
    return {
        names: context.binding.names,
        setup: setup.flatMap(({ statements }) => statements),
        query: query.statements,
        parameters: Object.fromEntries(used.map((name) => [name, all[name]])),
    };
}
/** The key under which a whole dataset stays loaded. Parity cannot undo what a query does through an adapter. */
function keyToKeep(input, { names: tables, setup, query, parameters }, whateverItChanges) {
    const number = (0,registry/* datasetNumber */.o)(input.values);
    if (number === undefined || !(whateverItChanges || query.every(({ text }) => /^(SELECT|WITH)\b/i.test(text))))
        return undefined;
    return digest([number, tables, setup, setup.flatMap(({ names }) => names.map((name) => parameters[name]))]);
}
/** `replacements` gives the text to run in place of the query's or a set-up file's, by real path. */
async function openSqlTarget(context, replacements) {
    const { spec, side } = context;
    const name = engineOf(context);
    const facts = (0,sql/* isEngineName */.QX)(name) ? engines/* ENGINE_FACTS */.h[name] : undefined;
    const setup = (spec[side].setup ?? []).map((path) => (0,scripts/* readScript */.Uq)(path, context, replacements));
    const query = (0,scripts/* readScript */.Uq)(spec[side].sql, context, replacements);
    const last = query.statements.at(-1);
    if (!last)
        throw new target/* TargetFailure */.c(`The ${side}'s ${spec[side].sql} holds no query.`);
    const typed = (0,tables/* resultCaster */.uM)(context);
    const [key, start] = starterFor(context);
    const engine = EngineProcess.acquire(key, context.pool);
    function shaped(observation, input) {
        if (observation.outcome === "raised" || !(0,values_value/* isFrame */.qt)(observation.value))
            return observation;
        const columns = observation.value.columns.map(typed);
        const value = { ...observation.value, columns: hasCategories(input) ? columns.map(tables/* asTextOrCategory */.LS) : columns };
        return { ...observation, value };
    }
    async function observeWith(script, inputs, inPlace = false) {
        const job = jobFor(context, setup, script);
        const keys = inputs.map((input) => keyToKeep(input, job, inPlace || facts !== undefined));
        // A dataset of Parity's own making holds nothing that an engine loses.
        for (const input of inputs) {
            (0,tables/* checkTables */.sK)(input, context, facts, (0,registry/* datasetNumber */.o)(input.values) === undefined || input.origin === "private");
        }
        const batches = keys.some((keep) => keep !== undefined)
            ? inputs.map((input, index) => engine.run(start, context, { ...job, keep: keys[index] }, [input]))
            : [engine.run(start, context, job, inputs)];
        return (await Promise.all(batches)).flat().map((observation, index) => shaped(observation, inputs[index]));
    }
    try {
        const info = await engine.describe(start);
        context.checkRuntime?.(info.runtime);
        const address = name === "postgres" && context.variables[spec[side].url_env ?? "PGURL"];
        const described = {
            ...info,
            identity: digest([name, info.identity, address, jobFor(context, setup, query), spec[side].result_types]),
            location: { file: query.file, line: last.line },
            files: [query.file, ...setup.map(({ file }) => file), ...info.files],
            lines: [],
            constants: [query, ...setup].flatMap(({ tokens }) => constantsIn(tokens, (0,scripts/* parametersOf */.mC)(context))),
            holds: facts && ((value) => (0,engines/* lostIn */.g)(value, facts) === undefined),
        };
        let closing;
        return {
            info: described,
            observe: (inputs) => observeWith(query, inputs),
            observeWith,
            observeInPlace: async (dataset, script = query) => (await observeWith(script, [dataset], true))[0],
            close: () => (closing ??= engine.release()),
        };
    }
    catch (error) {
        await engine.release();
        throw error;
    }
}


/***/ }),

/***/ 5761:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ih: () => (/* binding */ castColumn),
/* harmony export */   LS: () => (/* binding */ asTextOrCategory),
/* harmony export */   sK: () => (/* binding */ checkTables),
/* harmony export */   uM: () => (/* binding */ resultCaster)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8713);
/* harmony import */ var _values_arrow_dtype_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8325);
/* harmony import */ var _values_arrow_types_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9000);
/* harmony import */ var _values_cast_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5464);
/* harmony import */ var _values_frame_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6362);
/* harmony import */ var _values_value_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5634);
/* harmony import */ var _target_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8992);
/* harmony import */ var _engines_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2845);








function problemIn(frame, engine, scanCells) {
    if (frame.columns.length === 0)
        return "a table with no columns";
    const folded = new Set(frame.columns.map(({ name }) => (engine.foldsNames ? name.toLowerCase() : name)));
    if (folded.size < frame.columns.length)
        return "two columns of one name";
    for (const column of frame.columns) {
        const { name, type } = column;
        if (engine.lacks.includes(type.family))
            return `the ${type.family} column "${name}"`;
        for (let row = 0; scanCells && row < column.length; row++) {
            const lost = (0,_engines_js__WEBPACK_IMPORTED_MODULE_5__/* .lostIn */ .g)(column.cell(row), engine);
            if (lost)
                return `${lost} (column "${name}", row ${row + 1})`;
        }
    }
    return undefined;
}
/** Refuses an input that the engine would not hold as it is. Without an engine, it need only be tables. */
function checkTables(input, { side, binding }, engine, scanCells = true) {
    input.values.forEach((value, index) => {
        if (!(0,_values_value_js__WEBPACK_IMPORTED_MODULE_6__/* .isFrame */ .qt)(value))
            throw new _target_js__WEBPACK_IMPORTED_MODULE_4__/* .TargetFailure */ .c(`The ${side} is a query, so its inputs must be frames.`);
        const problem = engine && problemIn(value, engine, scanCells);
        if (!problem)
            return;
        throw new _target_js__WEBPACK_IMPORTED_MODULE_4__/* .TargetFailure */ .c(`The ${side} cannot load "${binding.names[index]}": ${engine.title} cannot hold ${problem}, and Parity ` +
            "does not change it silently. Change the data, or use another engine.");
    });
}
/** What does not fit the type is left as it came, and shows as a difference. */
function castColumn(column, type) {
    const cells = (0,_values_frame_js__WEBPACK_IMPORTED_MODULE_7__/* .cellsOf */ .nc)(column).map((cell) => {
        const isFlag = type.family === "boolean" && (cell === 0n || cell === 1n);
        const exact = (0,_values_cast_js__WEBPACK_IMPORTED_MODULE_3__/* .cast */ .wg)(isFlag ? cell === 1n : cell, type.arrow);
        const losesZone = (0,_values_value_js__WEBPACK_IMPORTED_MODULE_6__/* .isTemporal */ .jG)(cell) && (0,_values_value_js__WEBPACK_IMPORTED_MODULE_6__/* .isTemporal */ .jG)(exact) && cell.zone !== undefined && exact.zone === undefined;
        return losesZone ? undefined : exact;
    });
    return cells.includes(undefined) ? column : new _values_frame_js__WEBPACK_IMPORTED_MODULE_7__/* .CellColumn */ .lh(column.name, type, cells);
}
/** Reads result columns as the types that `result_types` names, for an engine that has no such types. */
function resultCaster({ spec, side }) {
    const types = new Map(Object.entries(spec[side].result_types ?? {}).map(([name, dtype]) => {
        const zoned = dtype.replace(/^(datetime|timestamp)tz/, "datetime");
        const type = (0,_values_arrow_dtype_js__WEBPACK_IMPORTED_MODULE_1__/* .parseDtype */ .i)(zoned, zoned === dtype ? undefined : "UTC");
        if (!type)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ParityError */ .Yw(`${side}.result_types: "${dtype}" for ${name} is not a dtype.`);
        return [name, (0,_values_arrow_types_js__WEBPACK_IMPORTED_MODULE_2__/* .columnType */ .DW)(type)];
    }));
    return (column) => (types.has(column.name) ? castColumn(column, types.get(column.name)) : column);
}
/** A category goes into a database as text, so text that comes out may stand for either. */
const asTextOrCategory = (column) => column.type.family === "string"
    ? new _values_frame_js__WEBPACK_IMPORTED_MODULE_7__/* .CellColumn */ .lh(column.name, { ...column.type, family: "object" }, (0,_values_frame_js__WEBPACK_IMPORTED_MODULE_7__/* .cellsOf */ .nc)(column))
    : column;


/***/ }),

/***/ 6398:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jg: () => (/* binding */ isWord),
/* harmony export */   Xd: () => (/* binding */ splitStatements),
/* harmony export */   qw: () => (/* binding */ tokenize)
/* harmony export */ });
const QUOTES = {
    // In E'…' a backslash escapes, and $tag$…$tag$ holds anything.
    standard: String.raw `(?<string>[eE]'(?:[^'\\]|\\[^]|'')*'|'[^']*(?:''[^']*)*'|\$(?<tag>[\p{L}_]\w*|)\$[^]*?\$\k<tag>\$)|(?<name>"[^"]*(?:""[^"]*)*"|\x60[^\x60]*\x60)`,
    sqlite: String.raw `(?<string>'[^']*(?:''[^']*)*')|(?<name>"[^"]*(?:""[^"]*)*"|\x60[^\x60]*\x60|\[[^\]]*\])`,
};
const REST = String.raw `(?<parameter>\$[\p{L}\p{N}_]+)|(?<number>(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?)|(?<word>[\p{L}_][\p{L}\p{N}_$]*)|(?<symbol>\S)`;
const KINDS = ["comment", "string", "name", "parameter", "number", "word", "symbol"];
/** Block comments nest, except in SQLite. One that is never closed runs to the end. */
function commentEnd(sql, start, nests) {
    const marks = /\/\*|\*\//g;
    marks.lastIndex = start + 2;
    for (let depth = 1, mark; (mark = marks.exec(sql));) {
        if (mark[0] === "/*") {
            if (nests)
                depth++;
            else
                marks.lastIndex--;
        }
        else if (--depth === 0)
            return marks.lastIndex;
    }
    return sql.length;
}
/** Everything but white space and comments. */
function tokenize(sql, engine) {
    const isSqlite = engine === "sqlite";
    const pattern = new RegExp(String.raw `(?<comment>--.*|/\*)|${QUOTES[isSqlite ? "sqlite" : "standard"]}|${REST}`, "gu");
    const tokens = [];
    for (let match; (match = pattern.exec(sql));) {
        const kind = KINDS.find((name) => match.groups[name] !== undefined);
        if (match[0] === "/*")
            pattern.lastIndex = commentEnd(sql, match.index, !isSqlite);
        if (kind !== "comment")
            tokens.push({ kind, text: match[0], start: match.index });
    }
    return tokens;
}
const isWord = (token, ...words) => token?.kind === "word" && words.includes(token.text.toUpperCase());
/** Whether this BEGIN opens the body of a trigger or a function, whose own semicolons do not end the statement. */
function opensBody(statement, next) {
    if (!isWord(statement[0], "CREATE"))
        return false;
    return isWord(next, "ATOMIC") || statement.slice(1, 3).some((token) => isWord(token, "TRIGGER"));
}
function splitStatements(tokens) {
    const statements = [[]];
    let depth = 0;
    tokens.forEach((token, index) => {
        const statement = statements.at(-1);
        if (token.text === ";" && depth === 0)
            return void statements.push([]);
        if (isWord(token, "BEGIN") ? opensBody(statement, tokens[index + 1]) : depth > 0 && isWord(token, "CASE"))
            depth++;
        else if (depth > 0 && isWord(token, "END"))
            depth--;
        statement.push(token);
    });
    return statements.filter((statement) => statement.length > 0);
}


/***/ }),

/***/ 33:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   decodeObservations: () => (/* binding */ decodeObservations),
/* harmony export */   encodeBatch: () => (/* binding */ encodeBatch)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8713);
/* harmony import */ var _values_arrow_types_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9000);
/* harmony import */ var _values_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6461);
/* harmony import */ var _values_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5634);
/* harmony import */ var _frames_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8648);
/* harmony import */ var _inline_frames_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8182);






/** Both sides are given the same batch, which is encoded once. */
const encoded = { arrow: new WeakMap(), inline: new WeakMap() };
const isLarge = ({ values }) => values.some((value) => (0,_values_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isFrame */ .qt)(value) && value.rows >= _frames_js__WEBPACK_IMPORTED_MODULE_3__/* .LARGE_ROWS */ .cV);
/** `inline` is for a worker that prefers small frames inside the JSON. */
function encodeBatch(inputs, inline = false) {
    const form = inline && !inputs.some(isLarge) ? "inline" : "arrow";
    let message = encoded[form].get(inputs);
    if (!message) {
        const frames = form === "arrow" ? new _frames_js__WEBPACK_IMPORTED_MODULE_3__/* .FramePacker */ .u0() : undefined;
        const body = {
            inputs: inputs.map(({ values }) => values.map((value) => (0,_values_json_js__WEBPACK_IMPORTED_MODULE_2__/* .toJson */ .a)(value, frames?.add ?? _inline_frames_js__WEBPACK_IMPORTED_MODULE_4__/* .inlineFrame */ .D))),
        };
        message = frames?.message(body) ?? { body, blobs: [] };
        encoded[form].set(inputs, message);
    }
    return message;
}
function decodeObservations({ observations }, message) {
    const frames = "tables" in message.body ? (0,_frames_js__WEBPACK_IMPORTED_MODULE_3__/* .unpackFrames */ .di)(message) : (0,_inline_frames_js__WEBPACK_IMPORTED_MODULE_4__/* .inlineFrameReader */ .O)(_values_arrow_types_js__WEBPACK_IMPORTED_MODULE_1__/* .objectColumnType */ .EB);
    return observations.map(({ value, raised, mutated: changes, reached }) => {
        const mutated = changes?.map(([index, before, after]) => ({
            index,
            before: (0,_values_json_js__WEBPACK_IMPORTED_MODULE_2__/* .fromJson */ .R)(before, frames),
            after: (0,_values_json_js__WEBPACK_IMPORTED_MODULE_2__/* .fromJson */ .R)(after, frames),
        }));
        if (raised)
            return { outcome: "raised", exception: raised, mutated, reached };
        if (value === undefined)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ParityError */ .Yw("A call has neither a value nor an exception.");
        return { outcome: "returned", value: (0,_values_json_js__WEBPACK_IMPORTED_MODULE_2__/* .fromJson */ .R)(value, frames), mutated, reached };
    });
}


/***/ }),

/***/ 8648:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cV: () => (/* binding */ LARGE_ROWS),
/* harmony export */   di: () => (/* binding */ unpackFrames),
/* harmony export */   u0: () => (/* binding */ FramePacker)
/* harmony export */ });
/* harmony import */ var apache_arrow__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3992);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8713);
/* harmony import */ var _values_arrow_column_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(131);
/* harmony import */ var _values_arrow_ipc_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1977);
/* harmony import */ var _values_arrow_types_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9000);
/* harmony import */ var _values_arrow_write_cells_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4846);
/* harmony import */ var _values_frame_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6362);
/* harmony import */ var _values_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6461);
/* harmony import */ var _replies_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2304);









/** A frame this long is sent as it is, without being joined to others. */
const LARGE_ROWS = 1000;
const encodedLargeFrames = new WeakMap();
const isTagged = (column) => column.type.name === "object" && column instanceof _values_frame_js__WEBPACK_IMPORTED_MODULE_7__/* .CellColumn */ .lh;
function headerOf(column) {
    const { name, type } = column;
    if (isTagged(column))
        return { name, dtype: "tagged" };
    if (type.family !== "category")
        return { name };
    return { name, dtype: type.name, categories: type.categories?.map((value) => (0,_values_json_js__WEBPACK_IMPORTED_MODULE_5__/* .toJson */ .a)(value)) ?? null };
}
function encodeGroup(frames) {
    const [first] = frames;
    const children = first.columns.map((column, index) => {
        const parts = frames.map((frame) => frame.columns[index]);
        if (!isTagged(column))
            return (0,_values_arrow_column_js__WEBPACK_IMPORTED_MODULE_1__/* .dataOf */ .qu)(parts);
        return (0,_values_arrow_write_cells_js__WEBPACK_IMPORTED_MODULE_4__/* .writeCells */ .rx)(new apache_arrow__WEBPACK_IMPORTED_MODULE_8__/* .Utf8 */ .YE(), parts.flatMap(_values_frame_js__WEBPACK_IMPORTED_MODULE_7__/* .cellsOf */ .nc).map((cell) => JSON.stringify((0,_values_json_js__WEBPACK_IMPORTED_MODULE_5__/* .toJson */ .a)(cell))));
    });
    const rows = frames.reduce((sum, frame) => sum + frame.rows, 0);
    return (0,_values_arrow_ipc_js__WEBPACK_IMPORTED_MODULE_2__/* .dataToIpc */ .yL)(children.map((_, index) => `c${index}`), children, rows, "stream");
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
        return new _values_arrow_column_js__WEBPACK_IMPORTED_MODULE_1__/* .ArrowColumn */ .cJ(name, { ...type, name: dtype }, data);
    const values = categories?.map((json) => (0,_values_json_js__WEBPACK_IMPORTED_MODULE_5__/* .fromJson */ .R)(json));
    return new _values_arrow_column_js__WEBPACK_IMPORTED_MODULE_1__/* .ArrowColumn */ .cJ(name, dtype ? (0,_values_arrow_types_js__WEBPACK_IMPORTED_MODULE_3__/* .categoryType */ .R)(type.arrow, values, dtype !== "category") : type, data);
}
const isCount = (value) => Number.isSafeInteger(value) && value >= 0;
function unpackFrames({ body, blobs }) {
    const tables = _replies_js__WEBPACK_IMPORTED_MODULE_6__/* .tablesHeader */ .tO.parse(body.tables ?? []).map((header, index) => {
        const { columns } = (0,_values_arrow_ipc_js__WEBPACK_IMPORTED_MODULE_2__/* .frameFromIpc */ .ym)(blobs[index] ?? new Uint8Array());
        return header.map((column, position) => named(column, columns[position]));
    });
    const decode = (json) => {
        const { table, start, rows, form = "frame", dims, headless, fromRows } = json;
        const whole = tables[table];
        if (!whole || !isCount(start) || !isCount(rows) || whole.some((column) => start + rows > column.length)) {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ParityError */ .Yw("A message refers to rows that it does not hold.");
        }
        const columns = whole.map((column) => {
            const part = column.window(start, rows);
            if (column.type.name !== "tagged")
                return part;
            const cells = (0,_values_frame_js__WEBPACK_IMPORTED_MODULE_7__/* .cellsOf */ .nc)(part).map((text) => (0,_values_json_js__WEBPACK_IMPORTED_MODULE_5__/* .fromJson */ .R)(JSON.parse(text), decode));
            return new _values_frame_js__WEBPACK_IMPORTED_MODULE_7__/* .CellColumn */ .lh(column.name, (0,_values_arrow_types_js__WEBPACK_IMPORTED_MODULE_3__/* .objectColumnType */ .EB)(cells), cells);
        });
        return { kind: "frame", form, rows, columns, dims, headless, fromRows };
    };
    return decode;
}


/***/ }),

/***/ 8182:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ inlineFrame),
/* harmony export */   O: () => (/* binding */ inlineFrameReader)
/* harmony export */ });
/* harmony import */ var _values_frame_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6362);
/* harmony import */ var _values_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6461);


/** A type arrives as plain data: it has an Arrow type's fields, and none of its methods. */
const inlineFrame = (frame) => ({
    ...frame,
    columns: frame.columns.map((column) => ({
        name: column.name,
        type: column.type.name === "object" ? undefined : { ...column.type, categories: undefined },
        cells: (0,_values_frame_js__WEBPACK_IMPORTED_MODULE_1__/* .cellsOf */ .nc)(column).map((cell) => (0,_values_json_js__WEBPACK_IMPORTED_MODULE_0__/* .toJson */ .a)(cell, inlineFrame)),
    })),
});
function inlineFrameReader(typeOf) {
    const read = (json) => {
        const frame = json;
        const columns = frame.columns.map(({ name, type, cells: encoded }) => {
            const cells = encoded.map((cell) => (0,_values_json_js__WEBPACK_IMPORTED_MODULE_0__/* .fromJson */ .R)(cell, read));
            return new _values_frame_js__WEBPACK_IMPORTED_MODULE_1__/* .CellColumn */ .lh(name, typeOf(cells, type), cells);
        });
        return { ...frame, columns };
    };
    return read;
}


/***/ }),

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
