export const id = 9321;
export const ids = [9321,5721];
export const modules = {

/***/ 9608:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ caseErrorOf)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8713);
/* harmony import */ var _targets_target_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8992);


function caseErrorOf(error) {
    const { message, detail } = (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .asParityError */ .Y6)(error);
    return error instanceof _targets_target_js__WEBPACK_IMPORTED_MODULE_1__/* .TargetFailure */ .c
        ? { message, detail, location: error.location, input: error.input }
        : { message, detail };
}


/***/ }),

/***/ 9866:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ emptyPass),
/* harmony export */   c: () => (/* binding */ optOut)
/* harmony export */ });
const optOut = (allowance) => `If that is meant, set allow = ["${allowance}"] in the case.`;
/** Why a search that found no difference proves nothing, if so. `raised` is the class of an exception that both sides raised. */
function emptyPass(tally, allow, raised) {
    const { examples, bothRaised, withContent, compared } = tally;
    if (examples === 0)
        return "Nothing was compared: the case has no input. Give it a fixture, or turn the search on.";
    if (bothRaised === examples) {
        if (allow.includes("always_raises"))
            return undefined;
        const what = raised ? `an exception (${raised})` : "an exception";
        return `Both sides raised ${what} on every input, so no result was compared. Check that the input has what the code needs. ${optOut("always_raises")}`;
    }
    if (withContent === 0) {
        if (allow.includes("always_empty"))
            return undefined;
        return `Both sides returned nothing or an empty result on every input, so no value was compared. Give a fixture, categories or examples that get through the code's filters. ${optOut("always_empty")}`;
    }
    return compared === 0 ? "Every column of the output is in ignored_columns, so no value was compared." : undefined;
}


/***/ }),

/***/ 7253:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ Pair)
});

// EXTERNAL MODULE: ./src/config/side.ts
var side = __webpack_require__(9520);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(8713);
// EXTERNAL MODULE: ./src/targets/context.ts
var context = __webpack_require__(4618);
// EXTERNAL MODULE: ./src/targets/node/node-target.ts + 1 modules
var node_target = __webpack_require__(3121);
// EXTERNAL MODULE: ./src/targets/python/python-target.ts
var python_target = __webpack_require__(2764);
;// CONCATENATED MODULE: ./src/targets/views/open.ts
/** Opens a side with `open`. One that asks for other units, order or layout is given its frames in that form. */
async function openViewed(context, open) {
    const { spec, side } = context;
    const { units, layout, sorted, deduplicated } = spec[side];
    if ((spec.dataset ?? units ?? layout ?? sorted ?? deduplicated) === undefined)
        return open(context);
    return (await Promise.all(/* import() */[__webpack_require__.e(8040), __webpack_require__.e(3998), __webpack_require__.e(8190)]).then(__webpack_require__.bind(__webpack_require__, 8190))).openViewedTarget(context, open);
}

;// CONCATENATED MODULE: ./src/targets/open.ts



/** Starts a side, by its kind. Python and Node are started before anything else is loaded. */
const openByKind = async (context) => {
    const side = context.spec[context.side];
    if (side.command)
        return (await Promise.all(/* import() */[__webpack_require__.e(8040), __webpack_require__.e(6109), __webpack_require__.e(2439), __webpack_require__.e(3998), __webpack_require__.e(604), __webpack_require__.e(5064)]).then(__webpack_require__.bind(__webpack_require__, 5064))).CommandTarget.open(context);
    if (side.sql !== undefined)
        return (await Promise.all(/* import() */[__webpack_require__.e(8040), __webpack_require__.e(5388), __webpack_require__.e(5050)]).then(__webpack_require__.bind(__webpack_require__, 5388))).openSqlTarget(context);
    return (0,node_target/* isJavaScript */.eh)(side.target) ? (0,node_target/* openNodeTarget */.GA)(context) : (0,python_target/* openPythonTarget */.sW)(context);
};
const openTarget = (context) => openViewed(context, openByKind);

// EXTERNAL MODULE: ./src/targets/target.ts
var target = __webpack_require__(8992);
;// CONCATENATED MODULE: ./src/campaign/pair.ts





/** Loaded while the workers start, since it brings Arrow with it. */
async function comparerFor(binding) {
    const { compareObservations } = await Promise.all(/* import() */[__webpack_require__.e(8040), __webpack_require__.e(3765), __webpack_require__.e(131)]).then(__webpack_require__.bind(__webpack_require__, 3765));
    return (_, observed, policy) => compareObservations(observed, policy, binding.names);
}
/** Both sides of a case, running. */
class Pair {
    spec;
    binding;
    contexts;
    targets;
    comparer;
    constructor(spec, binding, contexts, targets, comparer) {
        this.spec = spec;
        this.binding = binding;
        this.contexts = contexts;
        this.targets = targets;
        this.comparer = comparer;
    }
    static async open(suite, spec, lane, options = {}) {
        const { binding = (0,context/* bindingOf */.hJ)(spec), pool, checkRuntime, variables } = options;
        const contexts = (0,side/* mapSides */.$c)((side) => ({
            ...(0,context/* contextFor */.BT)(suite, spec, side, lane.place(spec, side), variables),
            binding,
            pool,
            checkRuntime: checkRuntime && ((runtime) => checkRuntime(side, runtime)),
        }));
        const opening = (0,side/* mapSides */.$c)(async (side) => (options.openTarget ?? openTarget)(contexts[side]));
        try {
            const [targets, comparer] = await Promise.all([(0,side/* forBothSides */.H1)((side) => opening[side]), comparerFor(binding)]);
            return new Pair(spec, binding, contexts, targets, comparer);
        }
        catch (error) {
            await Promise.allSettled(side/* SIDES */.BV.map(async (side) => (await opening[side]).close()));
            throw error;
        }
    }
    /** Outputs that cannot be compared leave the case undecided, as a crash does. */
    compare(input, observed, policy = this.spec.comparison) {
        try {
            return this.comparer(input, observed, policy);
        }
        catch (error) {
            throw error instanceof errors/* ParityError */.Yw ? new target/* TargetFailure */.c(error.message, error.detail, undefined, input) : error;
        }
    }
    async observe(inputs, options) {
        if (inputs.length === 0)
            return [];
        const observations = await (0,side/* forBothSides */.H1)((side) => this.targets[side].observe(inputs, options?.[side]));
        return inputs.map((_, index) => (0,side/* mapSides */.$c)((side) => observations[side][index]));
    }
    /** Runs a batch of inputs on both sides at once. */
    async trial(inputs, options) {
        return (await this.observe(inputs, options)).map((observed, index) => {
            const input = inputs[index];
            return { input, observed, mismatches: this.compare(input, observed) };
        });
    }
    async close() {
        await (0,side/* forBothSides */.H1)((side) => this.targets[side].close());
    }
}


/***/ }),

/***/ 3522:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ withProgress)
/* harmony export */ });
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6156);

const REDRAW_MS = 100;
const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const labelOf = ({ spec, lane }) => (lane === null ? spec.name : `${spec.name} [${lane}]`);
/** On a terminal, keeps one line on stderr up to date while `run` runs. Elsewhere it prints only the slow set-up steps. */
async function withProgress(run) {
    const stream = process.stderr;
    if (!stream.isTTY || process.env.TERM === "dumb")
        return run({ onSetup: (step) => (0,_output_js__WEBPACK_IMPORTED_MODULE_0__/* .print */ .yy)(step, stream) });
    const running = new Map();
    let [done, frame] = [0, 0];
    const clear = () => void stream.write("\r\x1b[K");
    const timer = setInterval(() => {
        const cases = [...running].map(([label, state]) => `${label}: ${state}`);
        const line = [SPINNER[frame++ % SPINNER.length], [...(done > 0 ? [`${done} done`] : []), ...cases].join(" · ")];
        stream.write(`\r${line.join(" ").slice(0, (stream.columns || 80) - 1)}\x1b[K`);
    }, REDRAW_MS).unref();
    try {
        return await run({
            onSetup(step) {
                clear();
                (0,_output_js__WEBPACK_IMPORTED_MODULE_0__/* .print */ .yy)(step, stream);
            },
            onProgress(progress) {
                const { stage, examples } = progress;
                running.set(labelOf(progress), examples > 0 ? `${stage}, ${examples} inputs` : stage);
            },
            onCase(result) {
                running.delete(labelOf(result));
                done++;
            },
        });
    }
    finally {
        clearInterval(timer);
        clear();
    }
}


/***/ }),

/***/ 9821:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runCheck: () => (/* binding */ runCheck)
});

// UNUSED EXPORTS: runAndRedact

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: ../deps/node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(6118);
// EXTERNAL MODULE: ./src/environments/lanes.ts
var environments_lanes = __webpack_require__(7052);
// EXTERNAL MODULE: ./src/targets/worker/pool.ts
var pool = __webpack_require__(8760);
// EXTERNAL MODULE: ./src/campaign/packs.ts
var packs = __webpack_require__(5525);
// EXTERNAL MODULE: ./src/campaign/results.ts
var campaign_results = __webpack_require__(1525);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/config/side.ts
var side = __webpack_require__(9520);
// EXTERNAL MODULE: ./src/errors.ts
var src_errors = __webpack_require__(8713);
// EXTERNAL MODULE: ./src/targets/context.ts
var context = __webpack_require__(4618);
// EXTERNAL MODULE: ./src/campaign/case-error.ts
var case_error = __webpack_require__(9608);
;// CONCATENATED MODULE: ./src/campaign/keep-evidence.ts


/** Saves each finding, and each error that has an input. A case whose evidence is lost becomes an error. */
async function keepEvidence(lane, result) {
    const { spec, sides, binding, findings, errors } = result;
    if (findings.length === 0 && !errors.some(({ input }) => input))
        return;
    const { writeEvidence } = await Promise.all(/* import() */[__webpack_require__.e(8040), __webpack_require__.e(8994), __webpack_require__.e(3998), __webpack_require__.e(1651)]).then(__webpack_require__.bind(__webpack_require__, 1651));
    const pinned = lane.pinned.cases.find(({ name }) => name === spec.name) ?? spec;
    const shared = {
        suite: { ...lane.pinned, cases: [pinned] },
        lane: result.lane,
        runtimes: sides && (0,side/* mapSides */.$c)((side) => sides[side].runtime),
        binding,
    };
    try {
        for (const finding of findings)
            finding.artifact = await writeEvidence({ ...shared, input: finding.input, finding });
        for (const error of errors) {
            if (error.input)
                error.artifact = await writeEvidence({ ...shared, input: error.input, error: error.message });
        }
    }
    catch (error) {
        const { message, detail } = (0,src_errors/* asParityError */.Y6)(error);
        errors.push({ message: `The evidence could not be saved. ${message}`, detail });
        result.status = "error";
    }
}

// EXTERNAL MODULE: ./src/campaign/pair.ts + 2 modules
var pair = __webpack_require__(7253);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/campaign/empty-pass.ts
var empty_pass = __webpack_require__(9866);
;// CONCATENATED MODULE: ./src/campaign/same-function.ts





/** Code that is compared with itself always passes. */
function refuseSameFunction({ spec, targets }) {
    const { reference, candidate } = (0,side/* mapSides */.$c)((side) => {
        // The identity says which code and which installation these keys lead to.
        const { target, factory, python, workdir, record_distributions, required_distributions, ...settings } = spec[side];
        const { identity, adapter } = targets[side].info;
        const keywords = (0,context/* keywordsOf */.sj)(spec, side);
        return { ...settings, identity, adapter, keywords, pandas_input: settings.pandas_input ?? "arrow" };
    });
    if (!reference.identity || spec.allow.includes("same_function") || !(0,external_node_util_.isDeepStrictEqual)(reference, candidate))
        return;
    const name = spec.reference.target ?? spec.reference.factory ?? spec.reference.sql;
    throw new src_errors/* ParityError */.Yw(`Both sides are the same function${name ? ` (${name})` : ""}, from the same file and environment and with the same ` +
        `arguments, so they cannot differ. Point the candidate at the new code, or use --against. ${(0,empty_pass/* optOut */.c)("same_function")}`);
}

;// CONCATENATED MODULE: ./src/campaign/verdict.ts
/** A case's status, from facts that a result and a report both hold. `open` counts the findings that fail it. */
const statusOf = ({ errors, open }) => errors > 0 ? "error" : open > 0 ? "failed" : "passed";

;// CONCATENATED MODULE: ./src/campaign/run-case.ts









/** With no seed given, one commit gives one verdict. */
const seedOf = ({ spec }) => String(spec.generation.seed ?? (0,external_node_crypto_.createHash)("sha256").update(spec.name).digest().readUInt32LE() >>> 1);
function recordOf({ targets, contexts }, side) {
    const { runtime, adapter, adapterReason, location } = targets[side].info;
    return {
        ...{ runtime, adapter, adapterReason },
        commit: contexts[side].placement.commit,
        location: location && { ...location, file: (0,context/* shownPath */.pS)(location.file, contexts[side]) },
    };
}
async function conduct(job, result) {
    const { suite, spec, lane, options } = job;
    const { seed, tally } = result;
    const enter = (stage) => options.onProgress?.({ spec, lane: lane.name, stage, examples: tally.examples });
    enter("starting");
    if (spec.performance.enabled && spec.performance.fail_on_regression)
        throw new src_errors/* ParityError */.Yw("performance.fail_on_regression asks for timing, which this version cannot do.");
    const { generator } = spec.generation;
    const generated = generator ? await (await Promise.all(/* import() */[__webpack_require__.e(8040), __webpack_require__.e(753), __webpack_require__.e(9420), __webpack_require__.e(7663), __webpack_require__.e(8971)]).then(__webpack_require__.bind(__webpack_require__, 1638))).generate(job, generator, seed) : undefined;
    const binding = (result.binding = generated?.binding ?? result.binding);
    // The workers import the user's code while the rest of Parity loads and the fixtures are read.
    const opening = pair/* Pair */.R.open(suite, spec, lane, { ...options, binding });
    const infos = opening.then(({ targets }) => (0,side/* mapSides */.$c)((side) => targets[side].info));
    infos.catch(() => undefined);
    try {
        const [{ openSpace }, { investigate }, { vocabularyFor }] = await Promise.all([
            Promise.all(/* import() */[__webpack_require__.e(8040), __webpack_require__.e(753), __webpack_require__.e(9420), __webpack_require__.e(7663), __webpack_require__.e(6963)]).then(__webpack_require__.bind(__webpack_require__, 9950)),
            Promise.all(/* import() */[__webpack_require__.e(8040), __webpack_require__.e(753), __webpack_require__.e(3765), __webpack_require__.e(2916)]).then(__webpack_require__.bind(__webpack_require__, 2230)),
            __webpack_require__.e(/* import() */ 5815).then(__webpack_require__.bind(__webpack_require__, 5815)),
        ]);
        const request = { spec, root: suite.root, seed, binding, infos, fixtures: options.fixtures };
        const space = await openSpace({ ...request, examples: generated?.examples });
        const pair = await opening;
        result.sides = (0,side/* mapSides */.$c)((side) => recordOf(pair, side));
        refuseSameFunction(pair);
        const isKnown = vocabularyFor(spec, pair.targets, space.names);
        await investigate({ ...job, pair, space, seed, isKnown, enter }, result);
    }
    finally {
        await (await opening.catch(() => undefined))?.close();
    }
}
/** Whatever goes wrong in a case is part of its result. */
async function runCase(job) {
    const started = performance.now();
    const result = {
        spec: job.spec,
        lane: job.lane.name,
        binding: (0,context/* bindingOf */.hJ)(job.spec),
        status: "error",
        seed: seedOf(job),
        elapsedSeconds: 0,
        tally: { examples: 0, generated: 0, bothRaised: 0, withContent: 0, compared: 0 },
        findings: [],
        errors: [],
        knownDifferences: [],
        notes: [],
    };
    await conduct(job, result).catch((error) => result.errors.push((0,case_error/* caseErrorOf */.C)(error)));
    result.errors = result.errors.filter(({ message }, at, all) => all.findIndex((each) => each.message === message) === at);
    const open = result.findings.filter(({ acceptedBy }) => !acceptedBy).length;
    result.status = statusOf({ errors: result.errors.length, open });
    if (job.options.keepEvidence !== false)
        await keepEvidence(job.lane, result);
    result.elapsedSeconds = (performance.now() - started) / 1000;
    return result;
}

;// CONCATENATED MODULE: ./src/campaign/run-suite.ts







function stopsTheRest({ spec, lane, errors, findings }, { tolerated }) {
    const known = new Set(tolerated?.({ spec, lane }));
    return errors.length > 0 || findings.some(({ acceptedBy, signature }) => !acceptedBy && !known.has(signature));
}
/** The one way in for every front door. It throws only when no case can be run at all. */
async function runSuite(suite, given = {}) {
    const started = performance.now();
    const lanes = await (0,environments_lanes/* prepareLanes */.J)(suite, given);
    const ready = performance.now();
    const planned = lanes.flatMap((lane) => suite.cases.map((spec, position) => ({ suite, spec, lane, position })));
    // Each case keeps two workers busy.
    const width = Math.min(planned.length, suite.jobs ?? Math.ceil((0,external_node_os_.availableParallelism)() / 2));
    const ownPool = given.pool || planned.length < 2 ? undefined : new pool/* WorkerPool */.T(2 * width + 2);
    const options = { ...given, pool: given.pool ?? ownPool };
    /** An even share of the time that is left. */
    function deadlineFor(index) {
        if (given.timeBudgetSeconds === undefined)
            return undefined;
        const left = ready + given.timeBudgetSeconds * 1000 - performance.now();
        return performance.now() + left / Math.ceil((planned.length - index) / width);
    }
    let stopper;
    async function run(job, index) {
        if (stopper)
            return undefined;
        const result = await runCase({ ...job, options, deadline: deadlineFor(index) });
        if (suite.fail_fast && stopsTheRest(result, options))
            stopper ??= result;
        options.onCase?.(result);
        return result;
    }
    const limit = (0,p_limit/* default */.A)(width);
    const results = await Promise.all(planned.map((job, index) => limit(run, job, index))).finally(() => ownPool?.close());
    const cases = results.filter((result) => result !== undefined);
    if (cases.length < planned.length)
        stopper?.notes.push(`fail_fast stopped the run here, with ${planned.length - cases.length} of its cases not run.`);
    return {
        suite,
        status: (0,campaign_results/* worstOf */.hm)([...cases.map(({ status }) => status), (0,packs/* statusOfPacks */.i)(cases)]),
        elapsedSeconds: (performance.now() - started) / 1000,
        setupSeconds: (ready - started) / 1000,
        cases,
        shard: given.shard,
    };
}

// EXTERNAL MODULE: ./src/config/selection.ts
var selection = __webpack_require__(7421);
// EXTERNAL MODULE: ./src/config/suite.ts + 1 modules
var config_suite = __webpack_require__(8102);
// EXTERNAL MODULE: ./src/cli/environment-flags.ts
var environment_flags = __webpack_require__(3830);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/report/files.ts
var files = __webpack_require__(8832);
// EXTERNAL MODULE: ./src/cli/progress.ts
var progress = __webpack_require__(3522);
;// CONCATENATED MODULE: ./src/cli/publish.ts





function refuseSharedPaths({ config, json, markdown, junit }) {
    const paths = [config, json, markdown, junit].flatMap((path) => (path ? (0,external_node_path_.resolve)(path) : []));
    const shared = paths.find((path, index) => paths.indexOf(path) < index && !path.startsWith("/dev/"));
    if (shared)
        throw new src_errors/* ParityError */.Yw(`Each report needs a file of its own, and ${shared} is named twice.`);
}
/** Does a run with progress shown, then prints it, writes its reports and sets the exit status. */
async function publish(flags, run) {
    refuseSharedPaths(flags);
    (0,files/* discardReports */.M5)(flags);
    const { report, result } = await (0,progress/* withProgress */.E)(run).catch(async (error) => {
        const { errorReport } = await __webpack_require__.e(/* import() */ 2554).then(__webpack_require__.bind(__webpack_require__, 2554));
        await (0,files/* writeReports */.Li)(errorReport((0,src_errors/* asParityError */.Y6)(error), flags.config), flags);
        throw error;
    });
    const [{ explainResult, renderTerminal }, { styleFor }] = await Promise.all([
        __webpack_require__.e(/* import() */ 2479).then(__webpack_require__.bind(__webpack_require__, 2479)),
        __webpack_require__.e(/* import() */ 8850).then(__webpack_require__.bind(__webpack_require__, 8850)),
    ]);
    const style = styleFor(process.stdout);
    process.stdout.write(result ? await explainResult(result, { values: flags.values, style, report }) : renderTerminal(report, style));
    await (0,files/* writeReports */.Li)(report, flags);
    process.exitCode = (0,campaign_results/* exitCodeOf */.FO)(report.status);
}

;// CONCATENATED MODULE: ./src/cli/run-check.ts





async function runAndRedact({ suite, options }) {
    const result = await runSuite(suite, options);
    const { redact } = await __webpack_require__.e(/* import() */ 2554).then(__webpack_require__.bind(__webpack_require__, 2554));
    return { result, report: redact(result) };
}
/** One whole `parity check`: it loads the config, runs, prints, writes the reports and sets the exit status. */
function runCheck(flags, extensions = []) {
    const run = extensions.reduceRight((next, each) => (request) => each.around(request, next), runAndRedact);
    return publish(flags, (progress) => {
        const loaded = (0,config_suite.loadSuite)(flags.config, { referenceIsCandidate: flags.against !== undefined });
        const suite = (0,selection.applyOverrides)(loaded, { ...flags, cases: flags.case, tags: flags.tag });
        const options = { ...(0,environment_flags/* environmentOptionsOf */.l)(flags), timeBudgetSeconds: flags.timeBudget, ...progress };
        return run({ flags, suite, options });
    });
}


/***/ }),

/***/ 5117:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GY: () => (/* binding */ gitRef),
/* harmony export */   Uh: () => (/* binding */ pythonRequest),
/* harmony export */   Yh: () => (/* binding */ environmentsShape),
/* harmony export */   jd: () => (/* binding */ exactRelease),
/* harmony export */   k: () => (/* binding */ refuseRepeatedLanes),
/* harmony export */   kk: () => (/* binding */ laneOf),
/* harmony export */   p7: () => (/* binding */ environmentOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1595);
/* harmony import */ var _case_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7985);


const requirements = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
    .trim()
    .regex(/^(?!-(?!e\s))[^\r\n]+$/, "must be one requirement. Options, such as an index, go in a requirements file")
    .refine((text) => !/https?:\/\/(?!\$\{)[^/\s]*@/.test(text), "holds credentials, which would be copied into locks and evidence. Use ${VARIABLES} or ~/.netrc"))
    .default([]);
const exactRelease = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
    .trim()
    .regex(/^[A-Za-z0-9][\w.-]*(\[[\w., -]+\])?\s*==\s*[\w.!+-]+$/, 'must be an exact release, such as "orders==1.2.3"');
const npm = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
    .regex(/^(@[\w.-]+\/)?\w[\w.-]*@\d+\.\d+\.\d+([-+][\w.+-]+)?$/, 'must be an exact release, such as "dayjs@1.11.13"'))
    .default([]);
const gitRef = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^[^-\s][^\r\n]*$/, "must be a branch, a tag or a commit");
const pythonRequest = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP({ error: 'must be text, such as "3.12"' }).regex(/^[^-\s]/, "is no Python");
const environmentSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    git: gitRef.optional(),
    path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    package: exactRelease.optional(),
    tox: _case_js__WEBPACK_IMPORTED_MODULE_0__/* .plainName */ .MH.optional(),
    requirements,
    requirements_file: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    npm,
    extras: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(_case_js__WEBPACK_IMPORTED_MODULE_0__/* .plainName */ .MH).default([]),
    groups: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(_case_js__WEBPACK_IMPORTED_MODULE_0__/* .plainName */ .MH).default([]),
    project_dependencies: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().default(true),
    build: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    python: pythonRequest.optional(),
})
    .refine((spec) => spec.package === undefined || (spec.git ?? spec.path ?? spec.tox) === undefined, "package names a release, so it cannot stand beside git, path or tox");
const environmentOf = (keys) => environmentSchema.parse(keys);
const laneSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    name: _case_js__WEBPACK_IMPORTED_MODULE_0__/* .plainName */ .MH,
    requirements,
    reference_requirements: requirements,
    candidate_requirements: requirements,
    npm,
    reference_npm: npm,
    candidate_npm: npm,
    requirements_file: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    python: pythonRequest.optional(),
});
const laneOf = (keys) => laneSchema.parse(keys);
/** Lanes name lock files and reports, and some file systems do not tell upper from lower case. */
function refuseRepeatedLanes(lanes, context) {
    const names = lanes.map(({ name }) => name.toLowerCase());
    names.forEach((name, index) => {
        if (names.indexOf(name) < index)
            context.addIssue({ code: "custom", message: `"${name}" names two lanes`, path: [index, "name"] });
    });
}
/** The top-level keys of parity.toml that say where each side runs. */
const environmentsShape = {
    environments: zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({ reference: environmentSchema.optional(), candidate: environmentSchema.optional() })
        .optional(),
    lanes: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(laneSchema).max(256).superRefine(refuseRepeatedLanes).optional(),
    lock_dir: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** Written into evidence, not by hand: what each lock held, by the digest of its inputs. */
    resolved: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), requirements).optional(),
};


/***/ }),

/***/ 7421:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   applyOverrides: () => (/* binding */ applyOverrides)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8713);
/* harmony import */ var _validate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3669);


function select(all, { cases = [], tags = [] }) {
    const known = { case: all.map(({ name }) => name), tag: all.flatMap((spec) => spec.tags) };
    for (const [noun, asked] of [["case", cases], ["tag", tags]]) {
        const missing = asked.find((name) => !known[noun].includes(name));
        if (missing !== undefined)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ParityError */ .Yw(`No ${noun} is named "${missing}".${(0,_validate_js__WEBPACK_IMPORTED_MODULE_1__/* .nearest */ .pA)(missing, known[noun])}`);
    }
    const selected = all
        .filter(({ name }) => cases.length === 0 || cases.includes(name))
        .filter((spec) => tags.length === 0 || spec.tags.some((tag) => tags.includes(tag)));
    if (selected.length === 0)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ParityError */ .Yw("No case has both a selected name and a selected tag.");
    return selected;
}
function applyOverrides(suite, overrides) {
    const cases = select(suite.cases, overrides).map(({ generation, performance, ...spec }) => ({
        ...spec,
        generation: {
            ...generation,
            max_examples: overrides.maxExamples ?? generation.max_examples,
            max_findings: overrides.maxFindings ?? generation.max_findings,
            stability_repeats: overrides.stabilityRepeats ?? generation.stability_repeats,
            seed: overrides.seed ?? generation.seed,
        },
        performance: { ...performance, enabled: overrides.performance ?? performance.enabled },
    }));
    return {
        ...suite,
        cases,
        jobs: overrides.jobs ?? suite.jobs,
        native_threads: overrides.nativeThreads ?? suite.native_threads,
    };
}


/***/ }),

/***/ 8102:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  configSchema: () => (/* binding */ configSchema),
  loadSuite: () => (/* binding */ loadSuite),
  mergeTables: () => (/* binding */ mergeTables)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ../deps/node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(1595);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(8713);
// EXTERNAL MODULE: ./src/config/budget.ts
var config_budget = __webpack_require__(5842);
// EXTERNAL MODULE: ./src/config/case.ts + 2 modules
var config_case = __webpack_require__(7985);
// EXTERNAL MODULE: ./src/config/comparison.ts
var comparison = __webpack_require__(7938);
// EXTERNAL MODULE: ./src/config/environments.ts
var environments = __webpack_require__(5117);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ../deps/node_modules/zod/v4/core/errors.js
var core_errors = __webpack_require__(5056);
// EXTERNAL MODULE: ./src/config/dataset.ts
var dataset = __webpack_require__(8947);
// EXTERNAL MODULE: ./src/config/known-differences.ts
var known_differences = __webpack_require__(173);
// EXTERNAL MODULE: ./src/config/sql.ts
var sql = __webpack_require__(399);
// EXTERNAL MODULE: ./src/config/toml-lines.ts
var toml_lines = __webpack_require__(5585);
// EXTERNAL MODULE: ./src/config/toml.ts
var toml = __webpack_require__(3479);
// EXTERNAL MODULE: ./src/config/validate.ts
var validate = __webpack_require__(3669);
;// CONCATENATED MODULE: ./src/config/packs.ts











/** Any key of a case but its name. The values are checked in each case that the pack makes. */
const caseKeys = Object.fromEntries(Object.keys(config_case/* caseShape */.Mi)
    .filter((key) => key !== "name" && key !== "pack")
    .map((key) => [key, schemas/* unknown */.L5J().optional()]));
const someOf = schemas/* array */.YOg(schemas/* string */.YjP()).min(1).optional().describe("All of them, unless it is set.");
const packSchema = schemas/* strictObject */.rej({
    ...caseKeys,
    name: config_case/* plainName */.MH,
    rules: schemas/* string */.YjP().describe("A folder of .sql files."),
    twins: schemas/* string */.YjP().describe('A module with a function for each rule, or a pattern such as "twins.{rule}:run".'),
    engines: schemas/* array */.YOg(sql/* engineSchema */.Oc).min(1).default(["duckdb"]),
    expect: dataset/* pinnedCountsSchema */.mM.default({}),
    known_differences: schemas/* array */.YOg(known_differences/* knownDifferenceSchema */.Ux.safeExtend({ rules: someOf, engines: someOf })).default([]),
    by_rule: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* strictObject */.rej(caseKeys)).default({}),
    by_engine: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* strictObject */.rej({ ...caseKeys, expect: dataset/* pinnedCountsSchema */.mM.optional() })).default({}),
});
const packsShape = { packs: schemas/* array */.YOg(packSchema).optional() };
/** What a case's name and a file's suffix call an engine. An adapter goes by its class. */
const labelOf = (engine) => ((0,sql/* isEngineName */.QX)(engine) ? engine : engine.replace(/.*[:.]/, ""));
const ownOf = (table, key) => Object.hasOwn(table, key) ? table[key] : undefined;
/** Each rule's files by dialect: `rule.sql` is for every engine, and `rule.sqlite.sql` takes its place on one. */
function findRules(pack, root, refuse) {
    let files;
    try {
        files = (0,external_node_fs_.readdirSync)((0,external_node_path_.resolve)(root, pack.rules)).filter((file) => /^[^.].*\.sql$/i.test(file));
    }
    catch (error) {
        return refuse(`cannot be read as a folder (${(0,errors/* isSystemError */.Or)(error) ? error.code : "error"})`, "rules");
    }
    const sides = [pack, ...Object.values(pack.by_rule), ...Object.values(pack.by_engine)].flatMap((table) => [table.reference, table.candidate]);
    const setups = sides
        .filter(toml/* isTable */.b)
        .flatMap(({ setup }) => [setup].flat().map((path) => (0,external_node_path_.resolve)(root, String(path))));
    const dialects = [...sql/* ENGINES */.ug, ...pack.engines.map(labelOf)];
    const rules = new Map();
    for (const file of files.sort().filter((name) => !setups.includes((0,external_node_path_.resolve)(root, pack.rules, name)))) {
        const stem = file.slice(0, -".sql".length);
        const dialect = dialects.find((name) => stem.endsWith(`.${name}`)) ?? "";
        const rule = dialect ? stem.slice(0, -dialect.length - 1) : stem;
        if (!config_case/* plainName */.MH.safeParse(rule).success)
            refuse(`the name of ${file} may hold only letters, digits, _ . and -`, "rules");
        rules.set(rule, (rules.get(rule) ?? new Map()).set(dialect, external_node_path_.posix.join(pack.rules, file)));
    }
    return rules.size > 0 ? rules : refuse("holds no .sql file", "rules");
}
function twinOf(twins, rule) {
    if (/\.sql$/i.test(twins))
        return { sql: twins.replaceAll("{rule}", rule) };
    const pattern = twins.includes(":") ? twins : `${twins}:${twins.includes("{rule}") ? "run" : "{rule}"}`;
    const isInPath = (at) => /\.[cm]?[jt]s:/.test(pattern.slice(at));
    return {
        target: pattern.replaceAll("{rule}", (_, at) => (isInPath(at) ? rule : rule.replace(/[.-]/g, "_"))),
    };
}
/** A rule or an engine that the pack does not have is a misspelling, or was left behind by a rename. */
function checkNames(pack, known, refuse) {
    for (const noun of ["rule", "engine"]) {
        const check = (name, ...path) => {
            if (!known[noun].includes(name))
                refuse(`the pack has no ${noun} "${name}".${(0,validate/* nearest */.pA)(name, known[noun])}`, ...path);
        };
        for (const name of Object.keys(pack[`by_${noun}`]))
            check(name, `by_${noun}`, name);
        pack.known_differences.forEach((entry, index) => {
            for (const name of entry[`${noun}s`] ?? [])
                check(name, "known_differences", index, `${noun}s`);
        });
    }
}
const knownFor = ({ known_differences }, rule, engine) => known_differences.flatMap(({ rules = [rule], engines = [engine], ...entry }) => rules.includes(rule) && engines.includes(engine) ? [entry] : []);
function casesOf(pack, at, config, root, merge) {
    const { name, rules: _, known_differences: __, twins, engines, expect, by_rule, by_engine, ...shared } = pack;
    const refuse = (problem, ...path) => {
        const { line } = (0,toml_lines/* lineFinder */.z)(config.text)([...at, ...path]);
        throw new errors/* ParityError */.Yw(`${config.label}:${line}: ${core_errors/* toDotPath */.sR([...at, ...path])}: ${problem}`);
    };
    const [rules, labels] = [findRules(pack, root, refuse), engines.map(labelOf)];
    if (new Set(labels).size < labels.length)
        refuse("two engines have one name", "engines");
    if (twins.includes(":") && !twins.includes("{rule}"))
        refuse("must hold {rule}, or name only a module", "twins");
    checkNames(pack, { rule: [...rules.keys()], engine: labels }, refuse);
    // Engine by engine, so that each is started once and holds its data while its rules run.
    return engines.flatMap((engine, index) => [...rules].map(([rule, files]) => {
        const label = labels[index];
        const sql = files.get(label) ?? (label === "pglite" ? files.get("postgres") : undefined) ?? files.get("");
        if (!sql)
            refuse(`the rule ${rule} has no file for ${label}. Add ${rule}.sql or ${rule}.${label}.sql`, "rules");
        const { expect: ownCounts, ...forEngine } = ownOf(by_engine, label) ?? {};
        const layers = [shared, forEngine, ownOf(by_rule, rule) ?? {}];
        const joined = (key) => layers.flatMap((layer) => layer[key] ?? []);
        const hasOwnTwin = layers.some(({ reference }) => (0,toml/* isTable */.b)(reference) && (reference.target ?? reference.sql ?? reference.command));
        const table = merge([
            // Timing each rule would take many times as long as comparing it.
            {
                reference: hasOwnTwin ? {} : twinOf(twins, rule),
                candidate: { sql, engine },
                performance: { enabled: false },
            },
            ...layers,
            {
                name: `${name}.${rule}.${label}`,
                tags: [...new Set([name, rule, label, ...joined("tags")])],
                known_differences: [...knownFor(pack, rule, label), ...joined("known_differences")],
                pack: { name, rule, engine: label, rules: rules.size, expect: { ...expect, ...ownCounts } },
            },
        ]);
        return (0,validate/* validate */.tf)(config_case/* caseSchema */.oe, table, (path) => {
            const places = [[...at, "by_rule", rule], [...at, "by_engine", label], at, ["case_defaults"]].map((start) => {
                const { line, depth } = (0,toml_lines/* lineFinder */.z)(config.text)([...start, ...path]);
                return { line, depth: depth - start.length };
            });
            return `${config.label}:${places.reduce((best, place) => (place.depth > best.depth ? place : best)).line}`;
        });
    }));
}
/** A case for each rule of each pack on each of its engines. Their names must not be among those `taken`. */
function casesOfPacks(packs, config, root, merge, taken) {
    const cases = packs.flatMap((pack, index) => casesOf(pack, ["packs", index], config, root, merge));
    const seen = new Set();
    const names = [...packs.map(({ name }) => `pack ${name}`), ...[...taken, ...cases].map(({ name }) => name)];
    const twice = names.find((name) => seen.size === seen.add(name).size);
    if (twice !== undefined)
        throw new errors/* ParityError */.Yw(`${config.label}: the name "${twice}" is used twice.`);
    return cases;
}

// EXTERNAL MODULE: ./src/config/performance.ts
var performance = __webpack_require__(7485);
// EXTERNAL MODULE: ./src/config/side.ts
var side = __webpack_require__(9520);
// EXTERNAL MODULE: ./src/config/system.ts
var system = __webpack_require__(4314);
;// CONCATENATED MODULE: ./src/config/suite.ts













/** Only the keys are checked here. The values are checked in each case, once the defaults are merged into it. */
const keysOf = (schema) => schemas/* strictObject */.rej(Object.fromEntries(Object.keys(schema.shape).map((key) => [key, schemas/* unknown */.L5J().optional()]))).optional();
const defaultsSchema = schemas/* strictObject */.rej({
    reference: keysOf(side/* sideSchema */.lG),
    candidate: keysOf(side/* sideSchema */.lG),
    comparison: keysOf(comparison/* comparisonSchema */.D),
    generation: keysOf(config_case/* generationSchema */.KE),
    performance: keysOf(performance/* performanceSchema */.y),
    system: keysOf(system/* systemSchema */.$O),
    reference_kwargs: config_case/* caseShape */.Mi.reference_kwargs.unwrap().optional(),
    candidate_kwargs: config_case/* caseShape */.Mi.candidate_kwargs.unwrap().optional(),
    timeout_seconds: config_case/* caseShape */.Mi.timeout_seconds.unwrap().optional(),
});
const version = schemas/* literal */.euz(1).default(1);
const rawCases = schemas/* array */.YOg(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J())).min(1);
const configSchema = schemas/* strictObject */.rej({
    version,
    artifact_dir: schemas/* string */.YjP().default(".parity"),
    fail_fast: schemas/* boolean */.zMY().default(false),
    jobs: schemas/* int */.Whr().min(1).optional(),
    native_threads: schemas/* int */.Whr().min(1).optional(),
    compatibility_budget: schemas/* string */.YjP().optional(),
    cases: rawCases.optional(),
    cases_file: schemas/* string */.YjP().optional(),
    case_defaults: defaultsSchema.default({}),
    ...packsShape,
    ...environments/* environmentsShape */.Yh,
});
function mergeTables(defaults, own) {
    const merged = new Map(Object.entries(defaults));
    for (const [key, value] of Object.entries(own)) {
        const inherited = merged.get(key);
        merged.set(key, (0,toml/* isTable */.b)(inherited) && (0,toml/* isTable */.b)(value) ? mergeTables(inherited, value) : value);
    }
    return Object.fromEntries(merged);
}
function loadSuite(path, options = {}) {
    const config = (0,toml/* readToml */.D)(path);
    const root = (0,external_node_path_.dirname)((0,external_node_path_.resolve)(path));
    const { cases: inline, case_defaults, packs = [], ...settings } = (0,validate/* validateToml */.B3)(configSchema, config);
    const lists = [inline, settings.cases_file].filter((list) => list !== undefined).length;
    if (lists > 1 || lists + packs.length === 0) {
        throw new errors/* ParityError */.Yw(`${config.label}: give either [[cases]] or cases_file.`);
    }
    const source = settings.cases_file === undefined ? config : (0,toml/* readToml */.D)((0,external_node_path_.resolve)(root, settings.cases_file));
    const tables = source === config ? (inline ?? []) : (0,validate/* validateToml */.B3)(schemas/* strictObject */.rej({ version, cases: rawCases }), source).cases;
    const overDefaults = (layers) => {
        const spec = layers.reduce(mergeTables, case_defaults);
        return options.referenceIsCandidate
            ? { ...spec, reference: spec.candidate, reference_kwargs: spec.candidate_kwargs }
            : spec;
    };
    const { cases } = (0,validate/* validateToml */.B3)(schemas/* object */.Ikc({ cases: uniquelyNamedCases }), source, {
        data: { cases: tables.map((table) => overDefaults([table])) },
        defaults: config,
    });
    cases.push(...casesOfPacks(packs, config, root, overDefaults, cases));
    if (settings.compatibility_budget !== undefined) {
        const budget = (0,validate/* validateToml */.B3)(config_budget/* budgetSchema */.Z, (0,toml/* readToml */.D)((0,external_node_path_.resolve)(root, settings.compatibility_budget)));
        for (const spec of cases)
            spec.known_differences = [...spec.known_differences, ...(0,config_budget/* approvalsFor */.u)(budget, spec.name)];
    }
    return { ...settings, file: (0,external_node_path_.resolve)(path), root, cases };
}
const uniquelyNamedCases = schemas/* array */.YOg(config_case/* caseSchema */.oe).superRefine((cases, context) => {
    const seen = new Set();
    cases.forEach(({ name }, index) => {
        if (seen.has(name))
            context.addIssue({ code: "custom", message: `"${name}" names two cases`, path: [index, "name"] });
        seen.add(name);
    });
});


/***/ }),

/***/ 3265:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kq: () => (/* binding */ findPython),
/* harmony export */   R1: () => (/* binding */ hasVirtualEnvironment),
/* harmony export */   ko: () => (/* binding */ ordinaryPlacement)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


const pythonIn = (environment) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(environment, "bin", "python");
/** The side's `python` key, else the active or a neighbouring virtual environment, else `python3` on PATH. */
function findPython(configured, root) {
    // `resolve` keeps the last symlink, which is what tells one virtual environment from another.
    if (configured !== undefined)
        return configured.includes("/") ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, configured) : configured;
    const active = process.env.VIRTUAL_ENV;
    if (active && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(pythonIn(active)))
        return pythonIn(active);
    for (let folder = root;; folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder)) {
        const found = [".venv", "venv"].map((name) => pythonIn((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name))).find((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path));
        if (found)
            return found;
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, ".git")) || folder === (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder))
            return "python3";
    }
}
/** Whether the user has made an environment, so that the bare `python3` is not all there is. */
const hasVirtualEnvironment = (root) => findPython(undefined, root) !== "python3";
/** Where a side runs when the config says nothing of environments. */
const ordinaryPlacement = ({ root }, side, options) => ({
    root,
    workdir: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, side.workdir ?? "."),
    importRoots: [],
    python: () => findPython(side.python, root),
    npmPackages: async (pins) => (await __webpack_require__.e(/* import() */ 2134).then(__webpack_require__.bind(__webpack_require__, 2134))).installNpmPackages(pins, options.onSetup),
    variables: {},
});


/***/ }),

/***/ 7052:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ prepareLanes)
/* harmony export */ });
/* harmony import */ var _interpreter_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3265);

/** Every run starts here, so nothing more is loaded unless an environment is asked for. */
async function prepareLanes(suite, options) {
    const asked = [suite.environments, suite.lanes?.length, options.lanes?.length, options.provision, options.python];
    if (asked.some(Boolean) || options.against !== undefined)
        return (await Promise.all(/* import() */[__webpack_require__.e(9056), __webpack_require__.e(3121), __webpack_require__.e(7400), __webpack_require__.e(7921)]).then(__webpack_require__.bind(__webpack_require__, 1515))).prepare(suite, options);
    return [{ name: null, place: (spec, side) => (0,_interpreter_js__WEBPACK_IMPORTED_MODULE_0__/* .ordinaryPlacement */ .ko)(suite, spec[side], options), pinned: suite }];
}


/***/ }),

/***/ 8760:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ WorkerPool)
/* harmony export */ });
/** Keeps workers warm from one case to the next. Only a case that would import the same module gets one again. */
class WorkerPool {
    capacity;
    idle = [];
    constructor(capacity) {
        this.capacity = capacity;
    }
    take(key) {
        const index = this.idle.findLastIndex((entry) => entry.key === key && entry.worker.alive);
        return index < 0 ? undefined : this.idle.splice(index, 1)[0]?.worker;
    }
    async give(key, worker) {
        if (this.idle.push({ key, worker }) > this.capacity)
            await this.idle.shift()?.worker.stop();
    }
    async close() {
        await Promise.all(this.idle.splice(0).map(({ worker }) => worker.stop()));
    }
}


/***/ }),

/***/ 6118:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ pLimit)
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ../deps/node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ../deps/node_modules/p-limit/index.js


function pLimit(concurrency) {
	validateConcurrency(concurrency);

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		if (activeCount < concurrency && queue.size > 0) {
			queue.dequeue()();
			// Since `pendingCount` has been decreased by one, increase `activeCount` by one.
			activeCount++;
		}
	};

	const next = () => {
		activeCount--;

		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		const result = (async () => function_(...arguments_))();

		resolve(result);

		try {
			await result;
		} catch {}

		next();
	};

	const enqueue = (function_, resolve, arguments_) => {
		// Queue `internalResolve` instead of the `run` function
		// to preserve asynchronous context.
		new Promise(internalResolve => {
			queue.enqueue(internalResolve);
		}).then(
			run.bind(undefined, function_, resolve, arguments_),
		);

		(async () => {
			// This function needs to wait until the next microtask before comparing
			// `activeCount` to `concurrency`, because `activeCount` is updated asynchronously
			// after the `internalResolve` function is dequeued and called. The comparison in the if-statement
			// needs to happen asynchronously as well to get an up-to-date value for `activeCount`.
			await Promise.resolve();

			if (activeCount < concurrency) {
				resumeNext();
			}
		})();
	};

	const generator = (function_, ...arguments_) => new Promise(resolve => {
		enqueue(function_, resolve, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				queue.clear();
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
	});

	return generator;
}

function limitFunction(function_, option) {
	const {concurrency} = option;
	const limit = pLimit(concurrency);

	return (...arguments_) => limit(() => function_(...arguments_));
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ }),

/***/ 5653:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  cf: () => (/* binding */ onExit)
});

// UNUSED EXPORTS: load, signals, unload

;// CONCATENATED MODULE: ../deps/node_modules/signal-exit/dist/mjs/signals.js
/**
 * This is not the set of all possible signals.
 *
 * It IS, however, the set of all signals that trigger
 * an exit on either Linux or BSD systems.  Linux is a
 * superset of the signal names supported on BSD, and
 * the unknown signals just fail to register, so we can
 * catch that easily enough.
 *
 * Windows signals are a different set, since there are
 * signals that terminate Windows processes, but don't
 * terminate (or don't even exist) on Posix systems.
 *
 * Don't bother with SIGKILL.  It's uncatchable, which
 * means that we can't fire any callbacks anyway.
 *
 * If a user does happen to register a handler on a non-
 * fatal signal like SIGWINCH or something, and then
 * exit, it'll end up firing `process.emit('exit')`, so
 * the handler will be fired anyway.
 *
 * SIGBUS, SIGFPE, SIGSEGV and SIGILL, when not raised
 * artificially, inherently leave the process in a
 * state from which it is not safe to try and enter JS
 * listeners.
 */
const signals = [];
signals.push('SIGHUP', 'SIGINT', 'SIGTERM');
if (process.platform !== 'win32') {
    signals.push('SIGALRM', 'SIGABRT', 'SIGVTALRM', 'SIGXCPU', 'SIGXFSZ', 'SIGUSR2', 'SIGTRAP', 'SIGSYS', 'SIGQUIT', 'SIGIOT'
    // should detect profiler and enable/disable accordingly.
    // see #21
    // 'SIGPROF'
    );
}
if (process.platform === 'linux') {
    signals.push('SIGIO', 'SIGPOLL', 'SIGPWR', 'SIGSTKFLT');
}
//# sourceMappingURL=signals.js.map
;// CONCATENATED MODULE: ../deps/node_modules/signal-exit/dist/mjs/index.js
// Note: since nyc uses this module to output coverage, any lines
// that are in the direct sync flow of nyc's outputCoverage are
// ignored, since we can never get coverage for them.
// grab a reference to node's real process object right away


const processOk = (process) => !!process &&
    typeof process === 'object' &&
    typeof process.removeListener === 'function' &&
    typeof process.emit === 'function' &&
    typeof process.reallyExit === 'function' &&
    typeof process.listeners === 'function' &&
    typeof process.kill === 'function' &&
    typeof process.pid === 'number' &&
    typeof process.on === 'function';
const kExitEmitter = Symbol.for('signal-exit emitter');
const global = globalThis;
const ObjectDefineProperty = Object.defineProperty.bind(Object);
// teeny special purpose ee
class Emitter {
    emitted = {
        afterExit: false,
        exit: false,
    };
    listeners = {
        afterExit: [],
        exit: [],
    };
    count = 0;
    id = Math.random();
    constructor() {
        if (global[kExitEmitter]) {
            return global[kExitEmitter];
        }
        ObjectDefineProperty(global, kExitEmitter, {
            value: this,
            writable: false,
            enumerable: false,
            configurable: false,
        });
    }
    on(ev, fn) {
        this.listeners[ev].push(fn);
    }
    removeListener(ev, fn) {
        const list = this.listeners[ev];
        const i = list.indexOf(fn);
        /* c8 ignore start */
        if (i === -1) {
            return;
        }
        /* c8 ignore stop */
        if (i === 0 && list.length === 1) {
            list.length = 0;
        }
        else {
            list.splice(i, 1);
        }
    }
    emit(ev, code, signal) {
        if (this.emitted[ev]) {
            return false;
        }
        this.emitted[ev] = true;
        let ret = false;
        for (const fn of this.listeners[ev]) {
            ret = fn(code, signal) === true || ret;
        }
        if (ev === 'exit') {
            ret = this.emit('afterExit', code, signal) || ret;
        }
        return ret;
    }
}
class SignalExitBase {
}
const signalExitWrap = (handler) => {
    return {
        onExit(cb, opts) {
            return handler.onExit(cb, opts);
        },
        load() {
            return handler.load();
        },
        unload() {
            return handler.unload();
        },
    };
};
class SignalExitFallback extends SignalExitBase {
    onExit() {
        return () => { };
    }
    load() { }
    unload() { }
}
class SignalExit extends SignalExitBase {
    // "SIGHUP" throws an `ENOSYS` error on Windows,
    // so use a supported signal instead
    /* c8 ignore start */
    #hupSig = mjs_process.platform === 'win32' ? 'SIGINT' : 'SIGHUP';
    /* c8 ignore stop */
    #emitter = new Emitter();
    #process;
    #originalProcessEmit;
    #originalProcessReallyExit;
    #sigListeners = {};
    #loaded = false;
    constructor(process) {
        super();
        this.#process = process;
        // { <signal>: <listener fn>, ... }
        this.#sigListeners = {};
        for (const sig of signals) {
            this.#sigListeners[sig] = () => {
                // If there are no other listeners, an exit is coming!
                // Simplest way: remove us and then re-send the signal.
                // We know that this will kill the process, so we can
                // safely emit now.
                const listeners = this.#process.listeners(sig);
                let { count } = this.#emitter;
                // This is a workaround for the fact that signal-exit v3 and signal
                // exit v4 are not aware of each other, and each will attempt to let
                // the other handle it, so neither of them do. To correct this, we
                // detect if we're the only handler *except* for previous versions
                // of signal-exit, and increment by the count of listeners it has
                // created.
                /* c8 ignore start */
                const p = process;
                if (typeof p.__signal_exit_emitter__ === 'object' &&
                    typeof p.__signal_exit_emitter__.count === 'number') {
                    count += p.__signal_exit_emitter__.count;
                }
                /* c8 ignore stop */
                if (listeners.length === count) {
                    this.unload();
                    const ret = this.#emitter.emit('exit', null, sig);
                    /* c8 ignore start */
                    const s = sig === 'SIGHUP' ? this.#hupSig : sig;
                    if (!ret)
                        process.kill(process.pid, s);
                    /* c8 ignore stop */
                }
            };
        }
        this.#originalProcessReallyExit = process.reallyExit;
        this.#originalProcessEmit = process.emit;
    }
    onExit(cb, opts) {
        /* c8 ignore start */
        if (!processOk(this.#process)) {
            return () => { };
        }
        /* c8 ignore stop */
        if (this.#loaded === false) {
            this.load();
        }
        const ev = opts?.alwaysLast ? 'afterExit' : 'exit';
        this.#emitter.on(ev, cb);
        return () => {
            this.#emitter.removeListener(ev, cb);
            if (this.#emitter.listeners['exit'].length === 0 &&
                this.#emitter.listeners['afterExit'].length === 0) {
                this.unload();
            }
        };
    }
    load() {
        if (this.#loaded) {
            return;
        }
        this.#loaded = true;
        // This is the number of onSignalExit's that are in play.
        // It's important so that we can count the correct number of
        // listeners on signals, and don't wait for the other one to
        // handle it instead of us.
        this.#emitter.count += 1;
        for (const sig of signals) {
            try {
                const fn = this.#sigListeners[sig];
                if (fn)
                    this.#process.on(sig, fn);
            }
            catch (_) { }
        }
        this.#process.emit = (ev, ...a) => {
            return this.#processEmit(ev, ...a);
        };
        this.#process.reallyExit = (code) => {
            return this.#processReallyExit(code);
        };
    }
    unload() {
        if (!this.#loaded) {
            return;
        }
        this.#loaded = false;
        signals.forEach(sig => {
            const listener = this.#sigListeners[sig];
            /* c8 ignore start */
            if (!listener) {
                throw new Error('Listener not defined for signal: ' + sig);
            }
            /* c8 ignore stop */
            try {
                this.#process.removeListener(sig, listener);
                /* c8 ignore start */
            }
            catch (_) { }
            /* c8 ignore stop */
        });
        this.#process.emit = this.#originalProcessEmit;
        this.#process.reallyExit = this.#originalProcessReallyExit;
        this.#emitter.count -= 1;
    }
    #processReallyExit(code) {
        /* c8 ignore start */
        if (!processOk(this.#process)) {
            return 0;
        }
        this.#process.exitCode = code || 0;
        /* c8 ignore stop */
        this.#emitter.emit('exit', this.#process.exitCode, null);
        return this.#originalProcessReallyExit.call(this.#process, this.#process.exitCode);
    }
    #processEmit(ev, ...args) {
        const og = this.#originalProcessEmit;
        if (ev === 'exit' && processOk(this.#process)) {
            if (typeof args[0] === 'number') {
                this.#process.exitCode = args[0];
                /* c8 ignore start */
            }
            /* c8 ignore start */
            const ret = og.call(this.#process, ev, ...args);
            /* c8 ignore start */
            this.#emitter.emit('exit', this.#process.exitCode, null);
            /* c8 ignore stop */
            return ret;
        }
        else {
            return og.call(this.#process, ev, ...args);
        }
    }
}
const mjs_process = globalThis.process;
// wrap so that we call the method on the actual handler, without
// exporting it directly.
const { 
/**
 * Called when the process is exiting, whether via signal, explicit
 * exit, or running out of stuff to do.
 *
 * If the global process object is not suitable for instrumentation,
 * then this will be a no-op.
 *
 * Returns a function that may be used to unload signal-exit.
 */
onExit, 
/**
 * Load the listeners.  Likely you never need to call this, unless
 * doing a rather deep integration with signal-exit functionality.
 * Mostly exposed for the benefit of testing.
 *
 * @internal
 */
load, 
/**
 * Unload the listeners.  Likely you never need to call this, unless
 * doing a rather deep integration with signal-exit functionality.
 * Mostly exposed for the benefit of testing.
 *
 * @internal
 */
unload, } = signalExitWrap(processOk(mjs_process) ? new SignalExit(mjs_process) : new SignalExitFallback());
//# sourceMappingURL=index.js.map

/***/ })

};
