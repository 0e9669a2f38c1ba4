export const id = 5064;
export const ids = [5064];
export const modules = {

/***/ 709:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ inOneForm),
/* harmony export */   g: () => (/* binding */ asRows)
/* harmony export */ });
/* harmony import */ var _values_arrow_types_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9000);
/* harmony import */ var _values_frame_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6362);
/* harmony import */ var _values_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5634);



const isRow = (value) => (0,_values_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isMap */ .jh)(value) && value.entries.every(([key]) => typeof key === "string");
/** A list of objects as the frame that it may stand for. */
function asRows({ kind, items: rows }) {
    if (kind === "set" || !rows.every(isRow))
        return undefined;
    const names = new Set(rows.flatMap(({ entries }) => entries.map(([key]) => key)));
    const columns = [...names].map((name) => {
        const cells = rows.map((row) => (0,_values_value_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldOf */ ._F)(row, name) ?? null);
        return new _values_frame_js__WEBPACK_IMPORTED_MODULE_2__/* .CellColumn */ .lh(name, (0,_values_arrow_types_js__WEBPACK_IMPORTED_MODULE_0__/* .objectColumnType */ .EB)(cells), cells);
    });
    const marks = { fromRows: true, ...(rows.length === 0 && { headless: true }) };
    return { ...(0,_values_frame_js__WEBPACK_IMPORTED_MODULE_2__/* .frameOf */ .Dm)(columns, rows.length), ...marks };
}
const frameAsList = ({ rows, columns }) => (0,_values_value_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(Array.from({ length: rows }, (_, row) => ({
    kind: "map",
    entries: columns.map((column) => [column.name, column.cell(row)]),
})));
/** An array of row objects is a frame, and a list too. Gives it and a list in one form, so that they can be compared. */
function inOneForm(rows, list) {
    const frame = asRows(list);
    return frame ? [rows, frame] : [frameAsList(rows), list];
}


/***/ }),

/***/ 5064:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  CommandTarget: () => (/* binding */ CommandTarget)
});

// EXTERNAL MODULE: ../deps/node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(6118);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(8713);
// EXTERNAL MODULE: ./src/values/frame.ts
var values_frame = __webpack_require__(6362);
;// CONCATENATED MODULE: ./src/values/unseen.ts
/** An input after a command has changed it. The protocol says that it did, and not how. */
const UNSEEN = { kind: "opaque", type: "changed", text: "the command does not say how" };

// EXTERNAL MODULE: ./src/values/value.ts
var values_value = __webpack_require__(5634);
// EXTERNAL MODULE: ./src/targets/context.ts
var context = __webpack_require__(4618);
// EXTERNAL MODULE: ./src/targets/runtime.ts
var targets_runtime = __webpack_require__(4005);
// EXTERNAL MODULE: ./src/targets/target.ts
var target = __webpack_require__(8992);
// EXTERNAL MODULE: ./src/targets/worker/worker-target.ts
var worker_target = __webpack_require__(8908);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ../deps/node_modules/signal-exit/dist/mjs/index.js + 1 modules
var mjs = __webpack_require__(5653);
// EXTERNAL MODULE: ./src/limits.ts
var limits = __webpack_require__(9134);
// EXTERNAL MODULE: ./src/targets/worker/children.ts
var children = __webpack_require__(5085);
;// CONCATENATED MODULE: ./src/targets/command/command-process.ts









/** A folder that is shared with a container may send no events. */
const POLL_MS = 25;
const FAREWELL_MS = 1000;
/** A running command and its private folder. Errors continue "The candidate ...". */
class CommandProcess {
    folder = (0,external_node_fs_.realpathSync)((0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), "parity-session-")));
    child;
    kill;
    ended;
    remove = () => (0,external_node_fs_.rmSync)(this.folder, { recursive: true, force: true, maxRetries: 2 });
    stopGuarding = (0,mjs/* onExit */.cf)(this.remove, { alwaysLast: true });
    log = "";
    death;
    waiting;
    previous;
    constructor([program = "", ...args], cwd, env) {
        this.child = (0,external_node_child_process_.spawn)(program, [...args, this.folder], {
            cwd,
            env,
            detached: true,
            stdio: ["pipe", "ignore", "pipe"],
        });
        this.kill = (0,children/* supervise */.z)(this.child);
        this.child.stdin.on("error", () => undefined);
        this.child.stderr.on("data", (chunk) => {
            this.log = (this.log + chunk.subarray(-limits/* LIMITS */.b.workerLogBytes).toString()).slice(-limits/* LIMITS */.b.workerLogBytes);
        });
        this.ended = new Promise((resolve) => {
            this.child.once("error", ({ code }) => {
                const cause = code === "ENOENT" ? "there is no such program" : code === "EACCES" ? "it is not executable" : code;
                resolve((0,external_node_fs_.existsSync)(cwd) ? `could not start ${program}: ${cause}` : `has no workdir at ${cwd}`);
            });
            // The last of stderr is still on its way when the process exits.
            this.child.once("exit", (code, signal) => {
                const cause = signal ? `crashed (${signal})` : `exited with status ${code}`;
                this.child.once("close", () => resolve(cause));
                setTimeout(resolve, POLL_MS * 4, cause).unref();
            });
        }).then((cause) => {
            this.death = cause;
            this.waiting?.();
        });
    }
    /** Names a prepared subfolder to the command, and waits until `response` is there. */
    call(subfolder, response, seconds, stage) {
        return new Promise((resolve, reject) => {
            const finish = (cause) => {
                watcher.close();
                clearInterval(poller);
                this.waiting = undefined;
                if (cause)
                    return reject(new errors/* ParityError */.Yw(cause, this.log.trim() || undefined));
                // A command may still touch a call's folder after it has answered, so each is kept until the next answer.
                if (this.previous)
                    (0,external_node_fs_.rm)(this.previous, { recursive: true, force: true }, () => undefined);
                this.previous = subfolder;
                resolve();
            };
            const deadline = performance.now() + seconds * 1000;
            const look = () => {
                if ((0,external_node_fs_.existsSync)(response))
                    finish();
                else if (this.death)
                    finish(`${this.death}${this.child.pid ? ` before it answered ${stage}` : ""}.`);
                else if (performance.now() > deadline)
                    finish(`timed out after ${seconds} s without answering ${stage}. If it is only slow, raise timeout_seconds.`);
            };
            const watcher = (0,external_node_fs_.watch)(subfolder, (_, name) => name === (0,external_node_path_.basename)(response) && look()).on("error", () => undefined);
            const poller = setInterval(look, POLL_MS);
            this.waiting = look;
            this.child.stdin.write(`${(0,external_node_path_.basename)(subfolder)}\n`);
        });
    }
    /** Closes its stdin, and kills it unless it then ends by itself. Says whether it did. */
    async stop(isPatient) {
        this.child.stdin.end();
        if (isPatient)
            await Promise.race([this.ended, (0,promises_.setTimeout)(FAREWELL_MS, undefined, { ref: false })]);
        const hasEnded = this.death !== undefined;
        this.kill();
        await this.ended;
        this.child.stderr.destroy();
        this.remove();
        this.stopGuarding();
        return hasEnded;
    }
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/compare/row-objects.ts
var row_objects = __webpack_require__(709);
// EXTERNAL MODULE: ./src/values/arrow/ipc.ts + 1 modules
var ipc = __webpack_require__(1977);
// EXTERNAL MODULE: ./src/values/fixtures/arrow.ts
var arrow = __webpack_require__(7571);
// EXTERNAL MODULE: ./src/values/fixtures/text/json.ts
var json = __webpack_require__(604);
// EXTERNAL MODULE: ./src/values/json.ts
var values_json = __webpack_require__(6461);
// EXTERNAL MODULE: ./src/values/numbers.ts
var numbers = __webpack_require__(8133);
// EXTERNAL MODULE: ../deps/node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(1595);
// EXTERNAL MODULE: ./src/values/format.ts
var format = __webpack_require__(8872);
;// CONCATENATED MODULE: ./src/targets/command/protocol.ts



const PROTOCOL_VERSION = 1;
const runtimeSchema = schemas/* object */.Ikc({
    runtime_name: schemas/* string */.YjP(),
    runtime_version: schemas/* string */.YjP(),
    platform_system: schemas/* string */.YjP().nullish(),
    platform_machine: schemas/* string */.YjP().nullish(),
    distributions: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), status: schemas/* string */.YjP(), version: schemas/* string */.YjP().nullish() })).nullish(),
});
/** Fields that Parity does not read may be left out, and unknown ones are ignored. */
const responseSchema = schemas/* object */.Ikc({
    protocol_version: schemas/* literal */.euz(PROTOCOL_VERSION),
    outcome: schemas/* enum */.k5n(["returned", "raised", "error"]),
    duration_seconds: schemas/* number */.aig().min(0).nullish(),
    exception: schemas/* object */.Ikc({ module: schemas/* string */.YjP().nullish(), type: schemas/* string */.YjP(), message: schemas/* string */.YjP(), details: schemas/* unknown */.L5J().optional() })
        .nullish(),
    // Without it, a pass would claim that nothing was changed.
    mutated_inputs: schemas/* array */.YOg(schemas/* string */.YjP()),
    output: schemas/* object */.Ikc({ kind: schemas/* enum */.k5n(["arrow", "json"]) }).nullish(),
    runtime: runtimeSchema.nullish(),
});
/** Plain JSON, in which `2.0` is still a float and a long integer has all its digits. A date is ISO text. */
function plainJson(value) {
    if (typeof value === "number")
        return (0,format/* formatFloat */.kr)(value);
    if ((0,values_value/* isList */.Lv)(value))
        return `[${value.items.map(plainJson).join(",")}]`;
    if ((0,values_value/* isMap */.jh)(value))
        return `{${value.entries.map((entry) => entry.map(plainJson).join(":")).join(",")}}`;
    return typeof value === "object" && value !== null ? JSON.stringify((0,format/* formatValue */.Fl)(value)) : (0,format/* formatValue */.Fl)(value);
}

;// CONCATENATED MODULE: ./src/targets/command/exchange.ts














/** How long a response that is not yet whole JSON is given to become so. */
const WRITING_MS = [0, 10, 200];
const broken = (how, detail) => new errors/* ParityError */.Yw(`broke the command protocol: ${how}.`, detail);
const inputNames = ({ kind, names }) => kind === "positional" ? names.map((_, index) => String(index)) : names;
function requestText(call, folder, paths) {
    const fixed = JSON.stringify({
        protocol_version: PROTOCOL_VERSION,
        operation: call.operation,
        endpoint: { kind: "command", record_distributions: call.distributions },
        inputs: {
            kind: call.binding.kind,
            items: inputNames(call.binding).map((name, index) => ({ name, path: paths[index] })),
        },
        output: { arrow: (0,external_node_path_.join)(folder, "output.arrow"), json: (0,external_node_path_.join)(folder, "output.json") },
    });
    const kwargs = {
        kind: "map",
        entries: Object.entries(call.kwargs).map(([name, json]) => [name, (0,values_json/* fromJson */.R)(json)]),
    };
    return `${fixed.slice(0, -1)},"static_args":${plainJson((0,values_json/* fromJson */.R)(call.args))},"static_kwargs":${plainJson(kwargs)}}`;
}
/** Reading a pipe or a device in a file's place would never end. */
function checked(folder, name, limit) {
    const stats = (0,external_node_fs_.statSync)((0,external_node_path_.join)(folder, name), { throwIfNoEntry: false });
    if (!stats?.isFile())
        throw broken(`it wrote no file ${name}`);
    if (stats.size > limit)
        throw new errors/* ParityError */.Yw(`wrote more than ${(0,limits/* inMebibytes */.K)(limit)} to ${name}, which is Parity's limit.`);
    return (0,external_node_path_.join)(folder, name);
}
const readText = (folder, name) => (0,external_node_fs_.readFileSync)(checked(folder, name, limits/* LIMITS */.b.outputValueBytes), "utf8").replace(/^\uFEFF/, "");
async function readResponse(folder, [wait, ...later] = WRITING_MS) {
    if (wait)
        await (0,promises_.setTimeout)(wait);
    const text = readText(folder, "response.json");
    let json;
    try {
        json = JSON.parse(text);
    }
    catch {
        if (later.length > 0)
            return readResponse(folder, later);
        throw broken("response.json is not JSON. Write it under another name, and then rename it", text.slice(0, 500));
    }
    const { data, error } = responseSchema.safeParse(json);
    if (data)
        return data;
    const [{ path, message }] = error.issues;
    throw broken(`${["response.json", ...path].join(": ")}: ${message.replace(/^Invalid \w+: /, "")}`);
}
/** A number with a fraction is a float, however many digits it was printed with. */
function withFloats(value) {
    if ((0,values_value/* isList */.Lv)(value))
        return (0,values_value/* listOf */.c3)(value.items.map(withFloats));
    if ((0,values_value/* isMap */.jh)(value))
        return { kind: "map", entries: value.entries.map(([key, item]) => [key, withFloats(item)]) };
    return typeof value === "object" && value?.kind === "decimal" ? (0,numbers/* toFloat */.SP)(value) : value;
}
async function readOutput(folder, { output }) {
    if (!output)
        throw broken('its outcome is "returned", but its output is null');
    if (output.kind === "arrow") {
        const path = checked(folder, "output.arrow", limits/* LIMITS */.b.outputFrameBytes);
        return (0,arrow.readArrow)(path, { label: "output.arrow" }).catch((error) => {
            throw new errors/* ParityError */.Yw(`returned something that Parity cannot read. ${error.message}`, error.detail);
        });
    }
    const text = readText(folder, "output.json");
    try {
        const value = withFloats((0,json.parse)(text, "output.json"));
        return ((0,values_value/* isList */.Lv)(value) && (0,row_objects/* asRows */.g)(value)) || value;
    }
    catch {
        throw broken(`output.json is not JSON, or is nested more than ${limits/* LIMITS */.b.nesting} levels deep`, text.slice(0, 500));
    }
}
/** One call of the protocol. `value` is set when `execute` returned. */
async function exchange(command, number, call) {
    const padded = (count) => String(count).padStart(8, "0");
    const folder = (0,external_node_path_.join)(command.folder, `call-${padded(number)}-${(0,external_node_crypto_.randomUUID)().replaceAll("-", "")}`);
    const paths = call.frames.map((_, index) => (0,external_node_path_.join)(folder, `input-${padded(index)}.arrow`));
    (0,external_node_fs_.mkdirSync)(folder, { mode: 0o700 });
    call.frames.forEach((frame, index) => (0,external_node_fs_.writeFileSync)(paths[index], (0,ipc/* frameToIpc */.$U)(frame), { mode: 0o600 }));
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, "request.json"), requestText(call, folder, paths), { mode: 0o600 });
    await command.call(folder, (0,external_node_path_.join)(folder, "response.json"), call.seconds, `"${call.operation}"`);
    const response = await readResponse(folder);
    const { outcome, exception, mutated_inputs: mutated } = response;
    if (outcome !== "returned" && !exception)
        throw broken(`its outcome is "${outcome}", but its exception is null`);
    if (outcome === "returned" && exception)
        throw broken('its outcome is "returned", but it has an exception');
    if (mutated.some((name) => !inputNames(call.binding).includes(name)))
        throw broken("mutated_inputs names something that is no input");
    const value = call.operation === "execute" && outcome === "returned" ? await readOutput(folder, response) : undefined;
    return { ...response, value };
}

;// CONCATENATED MODULE: ./src/targets/command/command-target.ts











/** What `runtime` and `inspect` are sent. An adapter may read its request before it looks at the operation. */
const NO_INPUT = {
    binding: { kind: "single", names: ["input"] },
    frames: [(0,values_frame/* frameOf */.Dm)([])],
    args: [],
    kwargs: {},
};
/** A program in any language that speaks version 1 of the command protocol. */
class CommandTarget {
    context;
    info;
    process;
    inTurn = (0,p_limit/* default */.A)(1);
    calls = 0;
    failure;
    stopped;
    constructor(context) {
        this.context = context;
        this.process = new CommandProcess(context.spec[context.side].command, context.placement.workdir, context.variables);
    }
    static async open(context) {
        const { spec, side, placement } = context;
        if (spec[side].canonicalizer)
            throw new errors/* ParityError */.Yw(`The ${side} is a command, so its own adapter must do what a canonicalizer would.`);
        const target = new CommandTarget(context);
        try {
            const runtime = target.runtimeOf(await target.ask("runtime"));
            context.checkRuntime?.(runtime);
            await (0,targets_runtime/* checkRequirements */.z4)(runtime, side, spec[side]);
            await target.ask("inspect");
            const identity = JSON.stringify([spec[side].command, placement.workdir, placement.variables]);
            target.info = { runtime, identity, files: [], lines: [], constants: [] };
            return target;
        }
        catch (error) {
            await target.close();
            throw error;
        }
    }
    observe(inputs) {
        return this.inTurn(async () => {
            const observations = [];
            for (const input of inputs)
                observations.push(this.observationOf(await this.ask("execute", input), input));
            return observations;
        });
    }
    /** The seconds that the adapter says its application took on an input, without the protocol's own. */
    async secondsFor(input) {
        return (await this.inTurn(() => this.ask("execute", input))).duration_seconds ?? undefined;
    }
    async close() {
        await this.stop();
    }
    /** Says whether the command ended by itself once its stdin was closed. */
    stop() {
        return (this.stopped ??= this.process.stop(!this.failure && this.inTurn.activeCount === 0));
    }
    async ask(operation, input) {
        // After a late answer the command is no longer in step.
        if (this.failure)
            throw new target/* TargetFailure */.c(this.failure.message, this.failure.detail);
        try {
            const response = await exchange(this.process, ++this.calls, this.callFor(operation, input));
            const { outcome, exception } = response;
            if (outcome === "returned" || (outcome === "raised" && input))
                return response;
            const detail = `${exception.type}: ${exception.message}`;
            throw new errors/* ParityError */.Yw(`reported that its adapter failed in "${operation}" (${typeName(exception.type)}).`, detail);
        }
        catch (error) {
            const { message, detail } = (0,errors/* asParityError */.Y6)(error);
            const cause = error instanceof errors/* ParityError */.Yw ? message : `could not be called: ${message}`;
            throw (this.failure = new target/* TargetFailure */.c(`The ${this.context.side} ${cause}`, detail, undefined, input));
        }
    }
    callFor(operation, input) {
        const { spec, side, binding } = this.context;
        const distributions = [
            ...new Set([...spec[side].record_distributions, ...Object.keys(spec[side].required_distributions)]),
        ];
        if (!input)
            return { ...NO_INPUT, operation, distributions, seconds: (0,worker_target/* importTimeout */.TG)(this.context) };
        if (!input.values.every(values_value/* isFrame */.qt))
            throw new errors/* ParityError */.Yw("is a command, and the protocol carries only frames.");
        const [args, kwargs] = [spec.static_args, (0,context/* keywordsOf */.sj)(spec, side)];
        return { operation, binding, frames: input.values, args, kwargs, distributions, seconds: spec.timeout_seconds };
    }
    runtimeOf({ runtime }) {
        const { spec, side } = this.context;
        if (!runtime)
            throw new target/* TargetFailure */.c(`The ${side} broke the command protocol: its answer to "runtime" has no runtime.`);
        const installed = (runtime.distributions ?? []).flatMap(({ name, status, version }) => status === "installed" && version ? [[name, version]] : []);
        return {
            name: runtime.runtime_name,
            version: runtime.runtime_version,
            platform: [runtime.platform_system, runtime.platform_machine].filter(Boolean).join("-").toLowerCase(),
            ...(0,targets_runtime/* packagesOf */.DT)(installed, spec[side]),
        };
    }
    observationOf({ value, exception, mutated_inputs }, input) {
        const { spec, binding } = this.context;
        const mutated = mutated_inputs.map((name) => {
            const index = inputNames(binding).indexOf(name);
            return { index, before: input.values[index], after: UNSEEN };
        });
        if (value !== undefined)
            return { outcome: "returned", value, mutated };
        const { module, type, message, details } = exception;
        // Only another command has details to hold these against.
        const isCompared = spec.reference.command && spec.candidate.command && Object.keys(details ?? {}).length > 0;
        const parts = [typeName(type) !== type && `${type}:`, message, isCompared && JSON.stringify(details, inKeyOrder)];
        const text = parts.filter(Boolean).join(" ");
        return { outcome: "raised", exception: { module: module ?? "", type: typeName(type), message: text }, mutated };
    }
}
/** Reports show an exception's type, so one that reads like a message, and may hold data, joins the message. */
const typeName = (type) => (/^[A-Za-z_][\w.:$-]{0,99}$/.test(type) ? type : "Exception");
const inKeyOrder = (_key, value) => typeof value === "object" && value !== null && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort())
    : value;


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

/***/ 7571:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readArrow: () => (/* binding */ readArrow)
/* harmony export */ });
/* harmony import */ var apache_arrow__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9986);
/* harmony import */ var apache_arrow__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5620);
/* harmony import */ var fzstd__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8543);
/* harmony import */ var lz4js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4563);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _arrow_ipc_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1977);
/* harmony import */ var _stored_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8099);






apache_arrow__WEBPACK_IMPORTED_MODULE_4__/* .compressionRegistry */ .g.set(apache_arrow__WEBPACK_IMPORTED_MODULE_5__/* .CompressionType */ .j.LZ4_FRAME, { decode: (bytes) => lz4js__WEBPACK_IMPORTED_MODULE_0__.decompress(bytes) });
// The copy starts on a word boundary, as typed arrays need.
apache_arrow__WEBPACK_IMPORTED_MODULE_4__/* .compressionRegistry */ .g.set(apache_arrow__WEBPACK_IMPORTED_MODULE_5__/* .CompressionType */ .j.ZSTD, { decode: (bytes) => fzstd__WEBPACK_IMPORTED_MODULE_6__/* .decompress */ .mF(bytes).slice() });
/** How a file and a stream end. Without this check, a stream cut between two batches would read as a shorter table. */
const ENDING = /(ARROW1|\xff{4}\0{4})$/;
function readArrow(path, options) {
    return (0,_stored_js__WEBPACK_IMPORTED_MODULE_3__/* .storedFrame */ .h)(async () => {
        const bytes = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(path);
        const isFile = bytes[0] !== 0xff;
        const ending = ENDING.exec(bytes.subarray(-8).toString("latin1"))?.[0];
        if (!ending || (ending === "ARROW1") !== isFile)
            throw new Error("The end marker is missing.");
        return (0,_arrow_ipc_js__WEBPACK_IMPORTED_MODULE_2__/* .tableFromIpc */ .vQ)(bytes);
    }, options);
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


/***/ })

};
