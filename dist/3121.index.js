export const id = 3121;
export const ids = [3121,7044];
export const modules = {

/***/ 4618:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BT: () => (/* binding */ contextFor),
/* harmony export */   hJ: () => (/* binding */ bindingOf),
/* harmony export */   pS: () => (/* binding */ shownPath),
/* harmony export */   sj: () => (/* binding */ keywordsOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _placement_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8862);


const INSTALLED = new RegExp(`/(?:site-packages|dist-packages|node_modules|${_placement_js__WEBPACK_IMPORTED_MODULE_1__/* .BUILT_FOLDER */ .o})/(.*)`);
const THREAD_VARIABLES = [
    "OMP_NUM",
    "OPENBLAS_NUM",
    "MKL_NUM",
    "NUMEXPR_NUM",
    "POLARS_MAX",
    "RAYON_NUM",
    "VECLIB_MAXIMUM",
];
function bindingOf({ input_bundle: bundle }) {
    return bundle ? { kind: bundle.binding, names: Object.keys(bundle.inputs) } : { kind: "single", names: ["input"] };
}
const keywordsOf = (spec, side) => ({
    ...spec.static_kwargs,
    ...spec[`${side}_kwargs`],
});
function contextFor(suite, spec, side, placement, inherited = process.env) {
    const threads = spec[side].native_threads ?? suite.native_threads;
    const variables = {
        ...inherited,
        ...Object.fromEntries(threads ? THREAD_VARIABLES.map((name) => [`${name}_THREADS`, String(threads)]) : []),
        ...placement.variables,
        ...spec[side].environment,
    };
    return { spec, side, binding: bindingOf(spec), placement, root: suite.root, variables };
}
/** A source file as reports name it: from the config's folder, also when the side runs in a checkout elsewhere. */
function shownPath(file, { root, placement }) {
    if (!(0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(file))
        return file;
    return INSTALLED.exec(file)?.[1] ?? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(root, placement.originalOf?.(file) ?? file);
}


/***/ }),

/***/ 3121:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  eh: () => (/* binding */ isJavaScript),
  IC: () => (/* binding */ nodeLaunch),
  GA: () => (/* binding */ openNodeTarget)
});

// UNUSED EXPORTS: nodeFunctionRequest

// EXTERNAL MODULE: ./src/installation.ts
var installation = __webpack_require__(3130);
// EXTERNAL MODULE: ./src/targets/python/python-target.ts
var python_target = __webpack_require__(2764);
// EXTERNAL MODULE: ./src/targets/worker/worker-target.ts
var worker_target = __webpack_require__(8908);
// EXTERNAL MODULE: ./src/values/numbers.ts
var numbers = __webpack_require__(8133);
// EXTERNAL MODULE: ./src/values/order.ts
var order = __webpack_require__(6915);
// EXTERNAL MODULE: ./src/values/time.ts
var time = __webpack_require__(2138);
// EXTERNAL MODULE: ./src/values/value.ts
var values_value = __webpack_require__(5634);
;// CONCATENATED MODULE: ./src/targets/node/holds.ts




/** Whether rows can hold a value exactly. A `Date` stops at milliseconds, and a decimal has to fit a number. */
function fitsRows(value) {
    if (typeof value !== "object" || value === null)
        return true;
    if ((0,values_value/* isList */.Lv)(value))
        return value.items.every(fitsRows);
    if ((0,values_value/* isMap */.jh)(value))
        return value.entries.flat().every(fitsRows);
    if (value.kind === "decimal")
        return (0,order/* keyOf */.TN)((0,numbers/* toDecimal */.nI)((0,numbers/* toFloat */.SP)(value))) === (0,order/* keyOf */.TN)(value);
    return value.kind !== "datetime" || (value.ns % time/* MILLISECOND */.oG === 0n && !Number.isNaN((0,time/* toJsDate */.v0)(value.ns).getTime()));
}

;// CONCATENATED MODULE: ./src/targets/node/node-target.ts




/** Whether a target or a factory, such as "./pricing.ts:run", is in a JavaScript or TypeScript file. */
const isJavaScript = (name) => /\.[cm]?[jt]s:[^:]+$/.test(name ?? "");
const NODE_FLAGS = [
    "--experimental-vm-modules",
    "--experimental-import-meta-resolve",
    "--disable-warning=ExperimentalWarning",
];
function nodeLaunch({ spec, placement, variables }) {
    return {
        command: [process.execPath, ...NODE_FLAGS, (0,installation/* shippedFile */.k)("node-worker.js"), String(spec.timeout_seconds)],
        cwd: placement.workdir,
        // In the machine's own zone, code that reads local time would give one commit two verdicts.
        env: { TZ: "UTC", ...variables },
        remedy: "Install Node 20.19 or later.",
    };
}
/** The request that loads a side's function into the Node worker. */
function nodeFunctionRequest(context) {
    const { target, factory } = context.spec[context.side === "reference" ? "candidate" : "reference"];
    return { ...(0,python_target/* functionRequest */.cK)(context), undefined_is_null: !isJavaScript(target ?? factory) };
}
const openNodeTarget = async (context) => {
    const target = await (0,worker_target/* openWorkerTarget */.Cb)(context, nodeLaunch(context), nodeFunctionRequest(context));
    if (target.info.adapter !== "arrow")
        target.info.holds = fitsRows;
    return target;
};


/***/ }),

/***/ 8862:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ BUILT_FOLDER)
/* harmony export */ });
/** The name of the folder that a side's own project is installed in, when it has to be built. */
const BUILT_FOLDER = "parity-built";


/***/ }),

/***/ 2764:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cK: () => (/* binding */ functionRequest),
/* harmony export */   sW: () => (/* binding */ openPythonTarget),
/* harmony export */   uE: () => (/* binding */ pythonLaunch)
/* harmony export */ });
/* harmony import */ var _installation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3130);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4618);
/* harmony import */ var _worker_worker_target_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8908);



function pythonLaunch({ placement, variables }) {
    return {
        command: [placement.python(), (0,_installation_js__WEBPACK_IMPORTED_MODULE_0__/* .shippedFile */ .k)("python", "run_worker.py")],
        cwd: placement.workdir,
        // With a random hash seed, code that iterates over a set would give one commit two verdicts.
        env: { PYTHONHASHSEED: "0", ...variables },
        stackSignal: "SIGUSR2",
        remedy: "Install Python 3.9 or later, or set the side's `python` key.",
    };
}
/** The request that loads a side's function, in any worker. */
function functionRequest({ spec, side, binding }) {
    const { target = "", canonicalizer, adapter, pandas_input = "arrow" } = spec[side];
    return {
        op: "functions.load",
        target,
        canonicalizer,
        adapter,
        pandas_input,
        frames: true,
        binding,
        args: spec.static_args,
        kwargs: (0,_context_js__WEBPACK_IMPORTED_MODULE_1__/* .keywordsOf */ .sj)(spec, side),
        watch: spec.comparison.check_input_mutation,
    };
}
const openPythonTarget = (context) => (0,_worker_worker_target_js__WEBPACK_IMPORTED_MODULE_2__/* .openWorkerTarget */ .Cb)(context, pythonLaunch(context), functionRequest(context));


/***/ }),

/***/ 4005:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DT: () => (/* binding */ packagesOf),
/* harmony export */   Mn: () => (/* binding */ runtimeSchema),
/* harmony export */   z4: () => (/* binding */ checkRequirements)
/* harmony export */ });
/* unused harmony exports normalizedName, runtimeChanges */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1595);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8713);


const runtimeSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    version: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    platform: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    /** The packages that a replay holds to their versions: the dataframe libraries, and any recorded or required. */
    distributions: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), status: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["installed", "missing"]), version: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullable() })),
    packages: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
});
const ALWAYS_RECORDED = ["numpy", "pandas", "polars", "pyarrow"];
const normalizedName = (name) => name.toLowerCase().replace(/[-_.]+/g, "-");
/** `installed` is in import order, so the first of two copies is the one that runs. */
function packagesOf(installed, side) {
    const versions = new Map(installed.toReversed().map(([name, version]) => [normalizedName(name), version]));
    const asked = [...side.record_distributions, ...Object.keys(side.required_distributions)].map(normalizedName);
    const names = [...new Set([...ALWAYS_RECORDED.filter((name) => versions.has(name)), ...asked])].sort();
    return {
        distributions: names.map((name) => {
            const version = versions.get(name) ?? null;
            return { name, status: version === null ? "missing" : "installed", version };
        }),
        packages: Object.fromEntries([...versions].sort()),
    };
}
async function checkRequirements(runtime, side, spec) {
    const { satisfies, validRange } = await __webpack_require__.e(/* import() */ 8102).then(__webpack_require__.t.bind(__webpack_require__, 5721, 23));
    for (const [name, range] of Object.entries(spec.required_distributions)) {
        if (range !== "" && !validRange(range)) {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ParityError */ .Yw(`${side}.required_distributions: "${range}" for ${name} is not a version range such as ">=2,<3".`);
        }
        const version = runtime.distributions.find((found) => found.name === normalizedName(name))?.version;
        if (version && (range === "" || satisfies(version, range, { prereleases: true })))
            continue;
        const [install, key] = runtime.name === "node" ? [`npm install ${name}`, "npm"] : [`pip install "${name}${range}"`, "requirements"];
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ParityError */ .Yw(`The ${side} requires ${name}${range}, but ${version ? `has ${name} ${version}` : "it is not installed"}. ` +
            `Run \`${install}\` in its environment, or list it under [environments.${side}] ${key}.`);
    }
}
/** What differs between the runtime that evidence was made in and the one at hand. */
function runtimeChanges(recorded, current) {
    const facts = ({ name, version, platform, distributions }) => new Map([
        ["the runtime", `${name} ${version}`],
        ["the platform", platform],
        ...distributions.map((found) => [found.name, found.version ?? "not installed"]),
    ]);
    const now = facts(current);
    return [...facts(recorded)]
        .filter(([what, was]) => (now.get(what) ?? "not installed") !== was)
        .map(([what, was]) => `${what} was ${was} and is now ${now.get(what) ?? "not installed"}`);
}


/***/ }),

/***/ 8992:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ TargetFailure)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8713);

/** A side could not be observed: it crashed, hung, failed to import or returned something unreadable. */
class TargetFailure extends _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ParityError */ .Yw {
    location;
    input;
    constructor(message, detail, location, 
    /** The input that it was working on. */
    input) {
        super(message, detail);
        this.location = location;
        this.input = input;
    }
}


/***/ }),

/***/ 5085:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ supervise)
/* harmony export */ });
/* harmony import */ var signal_exit__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5653);

const groups = new Set();
let stopWatching;
function killGroup(pid) {
    try {
        process.kill(-pid, "SIGKILL");
    }
    catch {
        // Nothing is left in it.
    }
}
/**
 * Takes charge of a child that was spawned `detached`, so that it and all that it starts end when it does or when
 * Parity does. Returns the function that ends them now.
 */
function supervise(child) {
    const { pid } = child;
    if (pid === undefined)
        return () => undefined;
    groups.add(pid);
    stopWatching ??= (0,signal_exit__WEBPACK_IMPORTED_MODULE_0__/* .onExit */ .cf)(() => groups.forEach(killGroup));
    const end = () => {
        if (groups.delete(pid))
            killGroup(pid);
        if (groups.size > 0)
            return;
        stopWatching?.();
        stopWatching = undefined;
    };
    child.once("exit", end);
    return end;
}


/***/ }),

/***/ 4610:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  D: () => (/* binding */ WorkerDeath),
  q: () => (/* binding */ WorkerProcess)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./src/limits.ts
var limits = __webpack_require__(9134);
// EXTERNAL MODULE: ./src/targets/worker/children.ts
var children = __webpack_require__(5085);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(8713);
;// CONCATENATED MODULE: ./src/targets/worker/messages.ts


const PREFIX_BYTES = 4;
function encodeMessage({ body, blobs }) {
    const header = Buffer.from(JSON.stringify({ body, sizes: blobs.map((blob) => blob.length) }));
    const prefix = Buffer.alloc(PREFIX_BYTES);
    prefix.writeUInt32LE(header.length);
    return [prefix, header, ...blobs];
}
const unreadable = () => new errors/* ParityError */.Yw("sent a message that Parity cannot read.");
const tooLarge = (what, limit) => new errors/* ParityError */.Yw(`returned more than ${(0,limits/* inMebibytes */.K)(limit)} of ${what}, which is Parity's limit.`);
function parseHeader(bytes) {
    let header;
    try {
        header = JSON.parse(bytes.toString());
    }
    catch {
        throw unreadable();
    }
    const { body, sizes } = header ?? {};
    const isSize = (size) => Number.isSafeInteger(size) && size >= 0;
    if (typeof body !== "object" || body === null || !Array.isArray(sizes) || !sizes.every(isSize))
        throw unreadable();
    if (sizes.reduce((sum, size) => sum + size, 0) > limits/* LIMITS */.b.outputFrameBytes)
        throw tooLarge("frames", limits/* LIMITS */.b.outputFrameBytes);
    return { body: body, sizes };
}
/** Yields how many bytes it needs next, and is resumed with them. */
function* parse(deliver) {
    for (;;) {
        const length = (yield PREFIX_BYTES).readUInt32LE();
        if (length > limits/* LIMITS */.b.outputValueBytes)
            throw tooLarge("values that are not frames", limits/* LIMITS */.b.outputValueBytes);
        const { body, sizes } = parseHeader(yield length);
        const blobs = [];
        for (const size of sizes)
            blobs.push(yield size);
        deliver({ body, blobs });
    }
}
/** Takes a pipe's chunks and delivers whole messages. Each byte is copied once, into memory that Arrow can view. */
function messageReader(deliver) {
    const parser = parse(deliver);
    let part = Buffer.allocUnsafeSlow(parser.next().value);
    let filled = 0;
    return (chunk) => {
        for (let at = 0; at < chunk.length || filled === part.length;) {
            const copied = chunk.copy(part, filled, at);
            at += copied;
            filled += copied;
            if (filled === part.length)
                [part, filled] = [Buffer.allocUnsafeSlow(parser.next(part).value), 0];
        }
    };
}

;// CONCATENATED MODULE: ./src/targets/worker/process.ts






/** `message` continues "The candidate ...". */
class WorkerDeath extends Error {
    log;
    frames;
    call;
    constructor(message, 
    /** The end of what the process wrote to stderr. It may hold data. */
    log, 
    /** Innermost frame first. */
    frames, 
    /** Which call of this request had started, if any had. */
    call) {
        super(message);
        this.log = log;
        this.frames = frames;
        this.call = call;
    }
}
/** A worker writes the first byte to its marks pipe as it starts a request, and the second as it starts a call. */
const [REQUEST_MARK, CALL_MARK] = [2, 1];
const LAST_WORDS_MS = 150;
/** A child that answers on descriptor 3 and marks its progress on 4, so that nothing it prints can corrupt either. */
class WorkerProcess {
    launch;
    child;
    channel;
    exited;
    kill;
    pending = [];
    timer;
    progress = 0;
    callsStarted = 0;
    dump = "";
    log = "";
    death;
    constructor(launch) {
        this.launch = launch;
        const [command = "", ...args] = launch.command;
        const { cwd, env } = launch;
        this.child = (0,external_node_child_process_.spawn)(command, args, { cwd, env, detached: true, stdio: ["pipe", "ignore", "pipe", "pipe", "pipe"] });
        this.kill = (0,children/* supervise */.z)(this.child);
        this.exited = new Promise((resolve) => this.child.once("exit", resolve).once("error", resolve));
        this.child.once("error", () => {
            this.die((0,external_node_fs_.existsSync)(cwd) ? `could not start ${command}. ${launch.remedy}` : `has no workdir at ${cwd}.`);
        });
        this.child.once("exit", (code, signal) => this.die(signal ? `crashed (${signal}).` : `exited with status ${code}.`));
        for (const stream of this.child.stdio)
            stream?.on("error", () => undefined);
        this.child.stderr.on("data", (chunk) => {
            this.log = (this.log + chunk.subarray(-limits/* LIMITS */.b.workerLogBytes).toString()).slice(-limits/* LIMITS */.b.workerLogBytes);
        });
        this.child.stdio[4].on("data", (chunk) => this.readMarks(chunk));
        this.channel = this.child.stdio[3];
        const read = messageReader((reply) => this.answer(reply));
        this.channel.on("data", (chunk) => {
            try {
                this.noteProgress();
                read(chunk);
            }
            catch (error) {
                this.channel.destroy();
                this.die(error.message);
            }
        });
    }
    get alive() {
        return this.death === undefined;
    }
    async request(message, seconds) {
        if (this.death) {
            const { message: cause, log, frames } = await this.death;
            throw new WorkerDeath(cause, log, frames);
        }
        return new Promise((resolve, reject) => {
            if (this.pending.push({ seconds, resolve, reject }) === 1)
                this.startTimer();
            this.channel.cork();
            for (const part of encodeMessage(message))
                this.channel.write(part);
            this.channel.uncork();
        });
    }
    async stop() {
        this.die("was stopped.", 0);
        await this.death;
    }
    answer(reply) {
        this.pending.shift()?.resolve(reply);
        this.startTimer();
    }
    noteProgress() {
        this.progress++;
        this.timer?.refresh();
    }
    readMarks(chunk) {
        for (const byte of chunk) {
            if (byte === REQUEST_MARK)
                this.callsStarted = 0;
            else if (byte === CALL_MARK)
                this.callsStarted++;
            else if (this.dump.length < limits/* LIMITS */.b.workerLogBytes * 8)
                this.dump += String.fromCharCode(byte);
        }
        this.noteProgress();
    }
    startTimer() {
        clearTimeout(this.timer);
        const seconds = this.pending[0]?.seconds;
        if (seconds === undefined || !this.alive)
            return void (this.timer = undefined);
        this.timer = setTimeout(() => {
            // Parity itself may have been busy, so what the worker has sent meanwhile is read first.
            const seen = this.progress;
            setImmediate(() => {
                if (this.progress !== seen)
                    return;
                if (this.launch.stackSignal)
                    this.child.kill(this.launch.stackSignal);
                this.die(`timed out after ${seconds} s. If it is only slow, raise timeout_seconds.`);
            });
        }, seconds * 1000);
    }
    die(cause, graceMs = LAST_WORDS_MS) {
        clearTimeout(this.timer);
        this.timer = undefined;
        this.death ??= (async () => {
            if (graceMs > 0)
                await (0,promises_.setTimeout)(graceMs);
            this.kill();
            for (const stream of this.child.stdio)
                stream?.destroy();
            // Waiting for an idle worker's memory to be freed would only add to the run's time.
            if (graceMs > 0)
                await this.exited;
            else
                this.child.unref();
            const frames = [...this.dump.matchAll(/File "(.*)", line (\d+)/g)].map(([, file = "", line]) => ({
                file,
                line: Number(line),
            }));
            const calls = this.callsStarted;
            this.pending.splice(0).forEach((request, index) => {
                request.reject(new WorkerDeath(cause, this.log, frames, index === 0 && calls > 0 ? calls - 1 : undefined));
            });
            return new WorkerDeath(cause, this.log, frames);
        })();
    }
}


/***/ }),

/***/ 2304:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ failureReply),
/* harmony export */   FK: () => (/* binding */ runtimeReply),
/* harmony export */   P8: () => (/* binding */ anyJson),
/* harmony export */   eJ: () => (/* binding */ callsReply),
/* harmony export */   jq: () => (/* binding */ loadReply),
/* harmony export */   tO: () => (/* binding */ tablesHeader)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1595);

/** `fromJson` checks these as it decodes them. */
const anyJson = zod__WEBPACK_IMPORTED_MODULE_0__/* .custom */ .IeY((value) => value !== undefined);
const location = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ file: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), line: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr() }).nullish();
const index = zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().min(0);
const failureReply = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    message: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    detail: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullish(),
    location,
    index: index.nullish(),
});
const runtimeReply = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    version: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    platform: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    home: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    packages: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()])),
});
const loadReply = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    identity: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullish(),
    location,
    module_file: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullish(),
    files: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()),
    lines: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr()])),
    constants: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(anyJson)),
    adapter: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullish(),
    adapter_reason: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullish(),
    callables: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .custom */ .IeY()).optional(),
    inline_frames: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
});
const callsReply = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    observations: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        value: anyJson.optional(),
        raised: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ module: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), type: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), message: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), location }).optional(),
        mutated: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .tuple */ .PVZ([index, anyJson, anyJson])).optional(),
        reached: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(index).optional(),
    })),
});
const tablesHeader = zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), dtype: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(), categories: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(anyJson).nullish() })));


/***/ }),

/***/ 8908:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cb: () => (/* binding */ openWorkerTarget),
/* harmony export */   Dh: () => (/* binding */ startWorker),
/* harmony export */   TG: () => (/* binding */ importTimeout),
/* harmony export */   e3: () => (/* binding */ WorkerTarget),
/* harmony export */   kA: () => (/* binding */ ask),
/* harmony export */   mK: () => (/* binding */ describeRuntime)
/* harmony export */ });
/* harmony import */ var _values_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6461);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8713);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4618);
/* harmony import */ var _runtime_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4005);
/* harmony import */ var _target_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8992);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4610);
/* harmony import */ var _replies_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2304);







const MIN_IMPORT_SECONDS = 30;
const LIBRARY_FILE = /\/(site-packages|dist-packages|node_modules|parity_worker|lib\/python[\d.]+)\/|^<|run_worker\.py$/;
/** A short per-call timeout is not meant for importing pandas on a cold disk. */
const importTimeout = ({ spec }) => Math.max(spec.timeout_seconds, MIN_IMPORT_SECONDS);
/** Sends one request. However it fails, the error names the side, the cause, the line and the input. */
async function ask(worker, context, { request, blobs = [], seconds, subject = `The ${context.side}`, inputs }, schema) {
    const failure = (cause, detail, at, call) => {
        const location = at ? { file: (0,_context_js__WEBPACK_IMPORTED_MODULE_2__/* .shownPath */ .pS)(at.file, context), line: at.line } : undefined;
        const place = location ? ` (${location.file}:${location.line})` : "";
        return new _target_js__WEBPACK_IMPORTED_MODULE_4__/* .TargetFailure */ .c(`${subject}${place} ${cause}`, detail || undefined, location, inputs?.[call ?? -1]);
    };
    let reply;
    try {
        reply = await worker.request({ body: request, blobs }, seconds);
    }
    catch (error) {
        if (!(error instanceof _process_js__WEBPACK_IMPORTED_MODULE_5__/* .WorkerDeath */ .D))
            throw error;
        const stage = request.op.endsWith(".load") ? `, while importing ${request.target}` : "";
        const at = error.frames.find(({ file }) => !LIBRARY_FILE.test(file));
        throw failure(error.message.replace(/\.( |$)/, `${stage}.$1`), error.log.trim(), at, error.call);
    }
    const failed = "failure" in reply.body ? _replies_js__WEBPACK_IMPORTED_MODULE_6__/* .failureReply */ .$6.safeParse(reply.body.failure).data : undefined;
    if (failed)
        throw failure(failed.message, failed.detail, failed.location, failed.index);
    const parsed = schema.safeParse(reply.body);
    if (!parsed.success)
        throw failure("sent a reply that Parity cannot read.", parsed.error.message);
    return [parsed.data, reply];
}
async function describeRuntime(worker, context) {
    const { placement, spec, side } = context;
    const request = { op: "runtime.describe", roots: [...placement.importRoots, placement.workdir] };
    const [{ home, packages, ...runtime }] = await ask(worker, context, { request, seconds: importTimeout(context) }, _replies_js__WEBPACK_IMPORTED_MODULE_6__/* .runtimeReply */ .FK);
    return [{ ...runtime, ...(0,_runtime_js__WEBPACK_IMPORTED_MODULE_3__/* .packagesOf */ .DT)(packages, spec[side]) }, home];
}
async function load(worker, context, request) {
    const { spec, side, checkRuntime, placement } = context;
    const described = describeRuntime(worker, context);
    // With nothing to check first, the import is asked for at once, and runs while the rest of Parity loads.
    if (checkRuntime ?? Object.keys(spec[side].required_distributions).length > 0) {
        const [runtime] = await described;
        checkRuntime?.(runtime);
        await (0,_runtime_js__WEBPACK_IMPORTED_MODULE_3__/* .checkRequirements */ .z4)(runtime, side, spec[side]);
    }
    const loading = ask(worker, context, { request, seconds: importTimeout(context) }, _replies_js__WEBPACK_IMPORTED_MODULE_6__/* .loadReply */ .jq);
    const [[runtime, home], [code]] = await Promise.all([described, loading]);
    placement.checkImports?.(code.module_file ?? undefined, code.files);
    return {
        runtime,
        adapter: code.adapter ?? undefined,
        adapterReason: code.adapter_reason ?? undefined,
        inlineFrames: code.inline_frames,
        identity: code.identity
            ? JSON.stringify([code.identity, home, placement.workdir, placement.importRoots])
            : undefined,
        location: code.location ?? undefined,
        files: code.files,
        callables: code.callables,
        lines: code.lines.map(([file, line]) => ({ file, line })),
        constants: code.constants.map((group) => group.map((json) => (0,_values_json_js__WEBPACK_IMPORTED_MODULE_0__/* .fromJson */ .R)(json))),
    };
}
class WorkerTarget {
    worker;
    context;
    info;
    poolKey;
    callsInFlight = 0;
    failed = false;
    constructor(worker, context, info, poolKey) {
        this.worker = worker;
        this.context = context;
        this.info = info;
        this.poolKey = poolKey;
    }
    /** Loads a target into a worker, and stops the worker if that fails. */
    static async load(worker, context, request, poolKey = "") {
        try {
            return new WorkerTarget(worker, context, await load(worker, context, request), poolKey);
        }
        catch (error) {
            await worker.stop();
            throw error;
        }
    }
    async observe(inputs, options = {}) {
        this.callsInFlight++;
        try {
            const { encodeBatch, decodeObservations } = await Promise.all(/* import() */[__webpack_require__.e(8040), __webpack_require__.e(33)]).then(__webpack_require__.bind(__webpack_require__, 33));
            const { body, blobs } = encodeBatch(inputs, this.info.inlineFrames);
            const question = {
                request: { op: "calls.run", ...body, ...options },
                blobs,
                seconds: this.context.spec.timeout_seconds,
                inputs,
            };
            const reply = await ask(this.worker, this.context, question, _replies_js__WEBPACK_IMPORTED_MODULE_6__/* .callsReply */ .eJ);
            return this.decoded(() => decodeObservations(...reply), inputs);
        }
        catch (error) {
            this.failed = true;
            throw error;
        }
        finally {
            this.callsInFlight--;
        }
    }
    decoded(decode, inputs) {
        try {
            const observations = decode();
            if (observations.length === inputs.length)
                return observations;
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ParityError */ .Yw("It answered the wrong number of calls.");
        }
        catch (error) {
            const [cause, detail] = error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ParityError */ .Yw ? [` ${error.message}`] : ["", String(error)];
            throw new _target_js__WEBPACK_IMPORTED_MODULE_4__/* .TargetFailure */ .c(`The ${this.context.side} returned something that Parity cannot read.${cause}`, detail);
        }
    }
    async close() {
        const { pool } = this.context;
        await (pool && !this.failed && this.callsInFlight === 0
            ? pool.give(this.poolKey, this.worker)
            : this.worker.stop());
    }
}
const startWorker = (context, launch) => context.startWorker?.(launch) ?? new _process_js__WEBPACK_IMPORTED_MODULE_5__/* .WorkerProcess */ .q(launch);
/** Starts a worker, or borrows a warm one, and loads a target into it. Python and Node workers speak alike. */
function openWorkerTarget(context, launch, request) {
    const module = request.target?.replace(/:[^:]*$/, "");
    const key = JSON.stringify([context.side, module, request.canonicalizer, context.placement.importRoots, launch]);
    return WorkerTarget.load(context.pool?.take(key) ?? startWorker(context, launch), context, request, key);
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


/***/ })

};
