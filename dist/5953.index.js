export const id = 5953;
export const ids = [5953];
export const modules = {

/***/ 7938:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ comparisonSchema),
/* harmony export */   J: () => (/* binding */ MISMATCH_KINDS)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1595);

const tolerance = zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().min(0);
const cellPolicySchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
    null_equal: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
    nan_equal: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
    null_nan_equal: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
    signed_zero_equal: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
    rtol: tolerance.optional(),
    atol: tolerance.optional(),
    datetime_tolerance_ns: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().min(0).optional(),
});
const comparisonSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
    column_order: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(["strict", "ignore"]).default("strict"),
    row_order: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(["strict", "ignore", "keyed"]).default("strict"),
    row_keys: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()).default([]),
    dtype: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(["compatible", "strict", "ignore"]).default("compatible"),
    names: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(["strict", "case_insensitive"]).default("strict"),
    null_equal: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().default(true),
    nan_equal: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().default(true),
    null_nan_equal: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().default(false),
    signed_zero_equal: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().default(true),
    check_exceptions: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().default(true),
    check_input_mutation: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().default(true),
    exceptions: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(["message", "type", "raised"]).default("message"),
    rtol: tolerance.optional().describe("1e-7 for floats and 0 for integers and decimals, unless it is set."),
    atol: tolerance.default(0),
    datetime_tolerance_ns: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().min(0).default(0),
    ignored_columns: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()).default([]),
    rename: zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()).default({}),
    columns: zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), cellPolicySchema).default({}),
})
    .superRefine(({ row_order, row_keys, ignored_columns }, context) => {
    const fail = (message, key) => context.addIssue({ code: "custom", message, path: [key] });
    if (row_order === "keyed" && row_keys.length === 0)
        fail('"keyed" needs row_keys', "row_order");
    if (row_order !== "keyed" && row_keys.length > 0)
        fail('has no effect without row_order = "keyed"', "row_keys");
    if (row_keys.some((key) => ignored_columns.includes(key)))
        fail("a row key cannot be an ignored column", "row_keys");
});
const MISMATCH_KINDS = [
    "value",
    "dtype",
    "column",
    "column_order",
    "row",
    "row_order",
    "row_key",
    "type",
    "shape",
    "key",
    "exception",
    "mutation",
    "interface",
    "outcome",
    "state",
    "side_effects",
];


/***/ }),

/***/ 5585:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ lineFinder)
/* harmony export */ });
/* harmony import */ var toml_eslint_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4562);
/* harmony import */ var toml_eslint_parser__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(toml_eslint_parser__WEBPACK_IMPORTED_MODULE_0__);

const pathKey = (path) => JSON.stringify(path);
/** Finds where keys stand in a TOML file: the line of the longest known prefix of a path, and that prefix's length. */
function lineFinder(text) {
    const lines = new Map();
    const note = (path, node) => {
        for (let depth = 1; depth <= path.length; depth++) {
            const key = pathKey(path.slice(0, depth));
            if (!lines.has(key))
                lines.set(key, node.loc.start.line);
        }
    };
    const visit = (node, path) => {
        if (node.type === "TOMLTable")
            path = node.resolvedKey;
        if (node.type === "TOMLKeyValue")
            path = [...path, ...(0,toml_eslint_parser__WEBPACK_IMPORTED_MODULE_0__.getStaticTOMLValue)(node.key)];
        note(path, node);
        if (node.type === "TOMLKeyValue")
            visit(node.value, path);
        else if (node.type === "TOMLArray")
            node.elements.forEach((element, index) => visit(element, [...path, index]));
        else if ("body" in node)
            for (const child of node.body)
                visit(child, path);
    };
    visit((0,toml_eslint_parser__WEBPACK_IMPORTED_MODULE_0__.parseTOML)(text, { tomlVersion: "1.1" }), []);
    return (path) => {
        let depth = path.length;
        while (depth > 0 && !lines.has(pathKey(path.slice(0, depth))))
            depth--;
        return { line: lines.get(pathKey(path.slice(0, depth))) ?? 1, depth };
    };
}


/***/ }),

/***/ 3669:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B3: () => (/* binding */ validateToml),
/* harmony export */   pA: () => (/* binding */ nearest),
/* harmony export */   tf: () => (/* binding */ validate)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9616);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5056);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8713);
/* harmony import */ var _toml_lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5585);




const MAX_PROBLEMS = 10;
const nearest = (word, valid) => valid.length > 0 ? ` Did you mean "${(0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(word, valid)}"?` : "";
function describeIssue(issue) {
    if (issue.code === "unrecognized_keys")
        return JSON.stringify(Object.keys(issue.inst.shape));
    if (issue.code === "invalid_key")
        return issue.issues[0]?.message;
    return issue.code === "invalid_type" && issue.input === undefined ? "is required" : undefined;
}
function problemsOf(error) {
    const unknownKeys = error.issues.flatMap((issue) => {
        if (issue.code !== "unrecognized_keys")
            return [];
        const valid = JSON.parse(issue.message);
        return issue.keys.map((key) => ({
            path: [...issue.path, key],
            message: `unknown key "${key}".${nearest(key, valid)}`,
        }));
    });
    // A misspelt key is the likely cause of whatever else is wrong.
    return (unknownKeys.length > 0 ? unknownKeys : error.issues).slice(0, MAX_PROBLEMS);
}
/** Checks data against a schema. Each problem is prefixed with what `placeOf` says of its path. */
function validate(schema, data, placeOf) {
    const result = schema.safeParse(data, { error: describeIssue });
    if (result.success)
        return result.data;
    const lines = problemsOf(result.error).map(({ path, message }) => [placeOf(path), zod__WEBPACK_IMPORTED_MODULE_3__/* .toDotPath */ .sR([...path]), message].filter(Boolean).join(": "));
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ParityError */ .Yw([...new Set(lines)].join("\n"));
}
/** As `validate`, with file and line. A key that a case inherited is found under `[case_defaults]` in `defaults`. */
function validateToml(schema, file, merged) {
    return validate(schema, merged?.data ?? file.data, (path) => {
        const own = (0,_toml_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .lineFinder */ .z)(file.text)(path);
        const inherited = merged && (0,_toml_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .lineFinder */ .z)(merged.defaults.text)(["case_defaults", ...path.slice(2)]);
        const isInherited = inherited && own.depth < path.length && inherited.depth === path.length - 1;
        return isInherited ? `${merged.defaults.label}:${inherited.line}` : `${file.label}:${own.line}`;
    });
}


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

/***/ 5776:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  checkAdapters: () => (/* binding */ checkAdapters)
});

// EXTERNAL MODULE: ./src/config/side.ts
var side = __webpack_require__(9520);
// EXTERNAL MODULE: ./src/config/sql.ts
var config_sql = __webpack_require__(399);
// EXTERNAL MODULE: ./src/environments/lanes.ts
var lanes = __webpack_require__(7052);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(8713);
// EXTERNAL MODULE: ./src/inputs/chance.ts
var chance = __webpack_require__(930);
// EXTERNAL MODULE: ./src/inputs/datasets/catalog.ts + 1 modules
var datasets_catalog = __webpack_require__(7725);
// EXTERNAL MODULE: ./src/inputs/datasets/registry.ts
var registry = __webpack_require__(9869);
// EXTERNAL MODULE: ./src/inputs/datasets/view.ts + 2 modules
var datasets_view = __webpack_require__(3100);
// EXTERNAL MODULE: ./src/inputs/frames/sources.ts
var frames_sources = __webpack_require__(725);
// EXTERNAL MODULE: ./src/inputs/frames/space.ts + 9 modules
var frames_space = __webpack_require__(7663);
// EXTERNAL MODULE: ./src/targets/context.ts
var targets_context = __webpack_require__(4618);
// EXTERNAL MODULE: ./src/targets/sql/sql-target.ts + 3 modules
var sql_target = __webpack_require__(5388);
// EXTERNAL MODULE: ./src/targets/worker/pool.ts
var worker_pool = __webpack_require__(8760);
// EXTERNAL MODULE: ./src/compare/values.ts + 5 modules
var values = __webpack_require__(6827);
// EXTERNAL MODULE: ./src/config/comparison.ts
var comparison = __webpack_require__(7938);
// EXTERNAL MODULE: ./src/config/validate.ts
var validate = __webpack_require__(3669);
;// CONCATENATED MODULE: ./src/targets/sql/protocol.ts
const quoteName = (name) => `"${name.replaceAll('"', '""')}"`;

// EXTERNAL MODULE: ./src/targets/sql/scripts.ts
var scripts = __webpack_require__(6950);
// EXTERNAL MODULE: ./src/targets/sql/tables.ts
var tables = __webpack_require__(5761);
// EXTERNAL MODULE: ./src/values/format.ts
var format = __webpack_require__(8872);
// EXTERNAL MODULE: ./src/values/frame.ts
var values_frame = __webpack_require__(6362);
;// CONCATENATED MODULE: ./src/gates/conformance/readback.ts











const TOLERANCE = 1e-9;
/**
 * An adapter that keeps its tables as it was given them needs no queries of its own. One that converts or reshapes them
 * names a query for each input, which must give it back as the schema declares it.
 */
function readbacksFor(context) {
    const { spec, side } = context;
    const { readback = {}, sorted, deduplicated } = spec[side];
    const inputs = (0,targets_context/* bindingOf */.hJ)(spec).names;
    const stray = Object.keys(readback).find((name) => !inputs.includes(name));
    if (stray !== undefined)
        throw new errors/* ParityError */.Yw(`${side}.readback: no input is named "${stray}".${(0,validate/* nearest */.pA)(stray, inputs)}`);
    const given = (0,datasets_view/* viewFor */.D)(spec, spec[side], side);
    const declared = (0,datasets_view/* viewFor */.D)(spec, { sorted, deduplicated, layout: spec.dataset && "wide" }, side);
    const melted = inputs.find((name) => !given.names.includes(name));
    const own = Object.entries(readback).map(([table, path]) => ({
        table,
        script: (0,scripts/* readScript */.Uq)(path, context),
        expected: (values) => declared.of(values)[inputs.indexOf(table)],
    }));
    const plain = given.names.flatMap((table, index) => {
        if (Object.hasOwn(readback, inputs.includes(table) ? table : (melted ?? "samples")))
            return [];
        const script = (0,scripts/* parseScript */.tl)(table, `SELECT * FROM ${quoteName(table)}`, context);
        return [{ table, script, expected: (values) => given.of(values)[index] }];
    });
    return [...own, ...plain];
}
/** How the rows that came back differ from those that went in, in words that hold no data. */
function readbackProblem(expected, found, { null_nan_equal }) {
    if (found.rows !== expected.rows)
        return `has ${(0,format/* plural */.LS)(found.rows, "row")}, not ${expected.rows}`;
    if (expected.rows === 0)
        return undefined;
    const missing = expected.columns.find(({ name }) => !(0,values_frame/* columnNamed */.c1)(found, name));
    if (missing)
        return `has no column "${missing.name}"`;
    const columns = expected.columns.map(({ name, type }) => (0,tables/* castColumn */.Ih)((0,values_frame/* columnNamed */.c1)(found, name), type));
    // A reading of zero comes back from another unit as nearly zero, which no relative tolerance allows.
    const policy = comparison/* comparisonSchema */.D.parse({
        row_order: "ignore",
        dtype: "ignore",
        rtol: TOLERANCE,
        atol: 1e-12,
        null_nan_equal,
    });
    const differ = (left, right) => (0,values/* compareValues */.c)((0,values_frame/* frameOf */.Dm)(left), (0,values_frame/* frameOf */.Dm)(right), policy).length > 0;
    if (!differ(expected.columns, columns))
        return undefined;
    const changed = expected.columns.filter((column, at) => differ([column], [columns[at]]));
    return changed.length > 0
        ? `has other values in ${changed.map(({ name }) => `"${name}"`).join(", ")}`
        : "has the right values in the wrong rows";
}

// EXTERNAL MODULE: ./src/compare/observations.ts
var observations = __webpack_require__(3765);
// EXTERNAL MODULE: ./src/values/value.ts
var values_value = __webpack_require__(5634);
;// CONCATENATED MODULE: ./src/gates/conformance/trial.ts




function rowsOrProblem(observation, what) {
    if (observation.outcome === "raised") {
        return { message: `${what} raised ${observation.exception.type}`, detail: observation.exception.message };
    }
    const { value } = observation;
    return (0,values_value/* isFrame */.qt)(value) && value.form === "frame"
        ? value
        : { message: `${what} gave neither a frame nor a list of rows with named columns` };
}
async function tableProblems(subject, readbacks, input) {
    const problems = [];
    for (const readback of readbacks) {
        const found = rowsOrProblem(await subject.run(input, readback.script), `reading "${readback.table}" back`);
        const problem = "kind" in found && readbackProblem(readback.expected(input.values), found, subject.spec.comparison);
        if (problem)
            problems.push({ message: `"${readback.table}" ${problem}` });
        if (!("kind" in found))
            problems.push(found);
    }
    return problems;
}
function shapeProblem({ spec, side }, observation) {
    const [query, { row_keys, rename, names }] = [spec[side].sql, spec.comparison];
    const result = rowsOrProblem(observation, query);
    if (!("kind" in result))
        return result;
    const least = spec.dataset?.expect_rows ?? 0;
    if (result.rows < least)
        return { message: `${query} gave ${(0,format/* plural */.LS)(result.rows, "row")}, and expect_rows is ${least}` };
    const fold = (name) => (names === "strict" ? name : name.toLowerCase());
    const renamed = new Map(side === "candidate" ? Object.entries(rename) : []);
    const columns = result.columns.map(({ name }) => fold(renamed.get(name) ?? name));
    const absent = result.headless ? undefined : row_keys.find((key) => !columns.includes(fold(key)));
    return absent === undefined ? undefined : { message: `${query} gave no column "${absent}", which is a row key` };
}
/** Loads one input, reads it back, runs every query twice, and reads it back again. */
async function tryAdapter(subjects, readbacks, input) {
    const loaded = await tableProblems(subjects[0], readbacks, input);
    const breaches = loaded.map((problem) => ({ promise: "load", ...problem }));
    for (const subject of subjects) {
        const { spec, side } = subject;
        const first = await subject.run(input);
        const problem = shapeProblem(subject, first);
        if (problem)
            breaches.push({ promise: "shape", ...problem });
        else if ((0,observations/* compareOutcomes */.j7)(first, await subject.run(input), { ...spec.comparison, ...repeatPolicy(subject) }).length > 0) {
            breaches.push({ promise: "rerun", message: `${spec[side].sql} gave another result the second time` });
        }
    }
    for (const { message, detail } of loaded.length > 0 ? [] : await tableProblems(subjects[0], readbacks, input)) {
        breaches.push({ promise: "rerun", message: `after the queries had run, ${message}`, detail });
    }
    return breaches;
}
/** Both results have the side's own names, which the case's row keys may not be. */
const repeatPolicy = ({ spec: { comparison } }) => ({ rename: {}, row_keys: [], row_order: comparison.row_order === "strict" ? "strict" : "ignore" });

;// CONCATENATED MODULE: ./src/gates/conformance/check.ts















const DRAWN_INPUTS = 10;
async function inputsFor(spec, root) {
    if (!(spec.fixture ?? spec.schema ?? spec.input_bundle)) {
        throw new errors/* ParityError */.Yw(`${spec.name} needs a fixture, a schema or an input_bundle for its adapter to be checked on.`);
    }
    const sources = await (0,frames_sources/* loadSources */.Dl)(spec, root);
    if (spec.dataset) {
        const catalog = (0,datasets_catalog/* catalogFor */.xn)(spec, sources);
        (0,datasets_catalog/* checkPins */.$q)(catalog, spec);
        return catalog.entries.map(({ input }) => input);
    }
    const space = (0,frames_space/* frameSpace */.q)({ ...spec, generation: { ...spec.generation, search: true } }, sources);
    const draw = (index) => space.sampler([]).draw((0,chance/* randomFor */.F_)("conformance", index));
    const inputs = space.given.length > 0 ? space.given : Array.from({ length: DRAWN_INPUTS }, (_, index) => draw(index));
    // Like a dataset, each then stays loaded from one query to the next.
    for (const { values } of inputs)
        (0,registry/* registerDataset */.O)(values);
    return inputs;
}
const labelOf = ({ source, scope }) => source === "dataset" ? `the ${scope} dataset` : source === "fixture" ? "the fixture" : "a generated input";
async function checkGroup(suite, lane, specs, side) {
    const [first] = specs;
    const [pool, targets, view] = [new worker_pool/* WorkerPool */.T(1), [], (0,datasets_view/* viewFor */.D)(first, first[side], side)];
    const contexts = specs.map((spec) => {
        const context = (0,targets_context/* contextFor */.BT)(suite, spec, side, lane.place(spec, side));
        return { ...context, binding: { ...context.binding, names: view.names }, pool };
    });
    try {
        const [readbacks, inputs] = [readbacksFor(contexts[0]), await inputsFor(first, suite.root)];
        for (const context of contexts)
            targets.push(await (0,sql_target.openSqlTarget)(context));
        const subjects = targets.map((target, at) => ({
            spec: specs[at],
            side,
            run: (input, script) => target.observeInPlace({ ...input, values: view.of(input.values) }, script),
        }));
        const breaches = new Map();
        for (const input of inputs) {
            for (const breach of await tryAdapter(subjects, readbacks, input)) {
                const key = breach.message.replace(/[\d,]+ rows?.*/, "");
                if (!breaches.has(key))
                    breaches.set(key, { ...breach, message: `On ${labelOf(input)}, ${breach.message}.` });
            }
        }
        const [adapter, name] = [first[side].engine, first.pack?.name ?? first.name];
        return {
            adapter,
            name,
            lane: lane.name,
            inputs: inputs.length,
            queries: specs.length,
            breaches: [...breaches.values()],
        };
    }
    finally {
        await Promise.all(targets.map((target) => target.close()));
        await pool.close();
    }
}
/** The cases whose side goes through a user's adapter, in groups that load the same data in the same way. */
function groupsOf({ cases }, side) {
    const groups = new Map();
    for (const spec of cases) {
        const { sql, parameters, result_types, ...loading } = spec[side];
        if (sql === undefined || (0,config_sql/* isEngineName */.QX)(loading.engine ?? "duckdb"))
            continue;
        const { pack, name, fixture, schema, input_bundle, dataset } = spec;
        const key = JSON.stringify([pack?.name ?? [name], loading, fixture, schema, input_bundle, dataset]);
        groups.set(key, [...(groups.get(key) ?? []), spec]);
    }
    return [...groups.values()];
}
/** Holds every engine adapter of the suite to its three promises. */
async function checkAdapters(suite, options = {}) {
    const groups = side/* SIDES */.BV.flatMap((side) => groupsOf(suite, side).map((specs) => ({ side, specs })));
    if (groups.length === 0) {
        throw new errors/* ParityError */.Yw('No selected case has an engine adapter, such as engine = "module:Adapter".');
    }
    const results = [];
    for (const lane of await (0,lanes/* prepareLanes */.J)(suite, options)) {
        for (const { side, specs } of groups)
            results.push(await checkGroup(suite, lane, specs, side));
    }
    return results;
}


/***/ }),

/***/ 9722:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AF: () => (/* binding */ timeOrder),
/* harmony export */   F8: () => (/* binding */ entityRanks),
/* harmony export */   GE: () => (/* binding */ tidied)
/* harmony export */ });
/* harmony import */ var _values_frame_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6362);
/* harmony import */ var _values_order_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6915);
/* harmony import */ var _values_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5634);



/** Each row's place among the entities, in their order. */
function entityRanks(frame, { entity }) {
    const column = (0,_values_frame_js__WEBPACK_IMPORTED_MODULE_0__/* .columnNamed */ .c1)(frame, entity);
    if (!column)
        return new Int32Array(frame.rows);
    const cells = (0,_values_frame_js__WEBPACK_IMPORTED_MODULE_0__/* .cellsOf */ .nc)(column);
    const plain = (cell) => (typeof cell === "object" ? (0,_values_order_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)(cell) : cell);
    const ranks = new Map((0,_values_order_js__WEBPACK_IMPORTED_MODULE_1__/* .distinct */ .dM)(new Set(cells))
        .sort(_values_order_js__WEBPACK_IMPORTED_MODULE_1__/* .compareValues */ .ck)
        .map((cell, rank) => [plain(cell), rank]));
    return Int32Array.from(cells, (cell) => ranks.get(plain(cell)));
}
/** The rows by entity and time, and whether each has the same of both as the one before it. Ties keep their order. */
function timeOrder(frame, dataset) {
    const ranks = entityRanks(frame, dataset);
    const column = (0,_values_frame_js__WEBPACK_IMPORTED_MODULE_0__/* .columnNamed */ .c1)(frame, dataset.time);
    const times = (column ? (0,_values_frame_js__WEBPACK_IMPORTED_MODULE_0__/* .cellsOf */ .nc)(column) : []).map((cell) => ((0,_values_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isTemporal */ .jG)(cell) ? cell.ns : cell));
    const compare = (a, b) => ranks[a] - ranks[b] || (times[a] < times[b] ? -1 : Number(times[a] > times[b]));
    // An array's own sort is quick on rows that are nearly in order, and a typed array's is not.
    const rows = Int32Array.from(Array.from((0,_values_frame_js__WEBPACK_IMPORTED_MODULE_0__/* .rowRange */ .sL)(0, frame.rows)).sort(compare));
    return [rows, (at) => at > 0 && compare(rows[at - 1], rows[at]) === 0];
}
/** Of several rows with one entity and time, the first to arrive is kept. */
function tidied(frame, dataset, sorted = false, deduplicated = false) {
    if (!(sorted || deduplicated) || !(0,_values_frame_js__WEBPACK_IMPORTED_MODULE_0__/* .columnNamed */ .c1)(frame, dataset.time))
        return frame;
    const [ordered, repeats] = timeOrder(frame, dataset);
    const kept = deduplicated ? ordered.filter((_, at) => !repeats(at)) : ordered;
    const rows = sorted ? kept : kept.sort();
    return rows.length === frame.rows && rows.every((row, at) => row === at) ? frame : (0,_values_frame_js__WEBPACK_IMPORTED_MODULE_0__/* .takeRows */ .LY)(frame, rows);
}


/***/ }),

/***/ 3100:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  D: () => (/* binding */ viewFor)
});

// EXTERNAL MODULE: ../deps/node_modules/apache-arrow/type.mjs
var type = __webpack_require__(3992);
// EXTERNAL MODULE: ./src/config/validate.ts
var validate = __webpack_require__(3669);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(8713);
// EXTERNAL MODULE: ./src/values/fixtures/declared.ts
var declared = __webpack_require__(3998);
// EXTERNAL MODULE: ./src/values/frame.ts
var values_frame = __webpack_require__(6362);
// EXTERNAL MODULE: ./src/values/numbers.ts
var numbers = __webpack_require__(8133);
;// CONCATENATED MODULE: ./src/values/units.ts

const [INCH, FOOT, POUND, GALLON] = [0.0254, 0.3048, 0.45359237, 0.003785411784];
const [GRAVITY, BTU] = [9.80665, 1055.05585262];
// The libraries of units lack the building trade's: water columns, CFM, tons of cooling. Every factor here is exact by
// definition. A key lists the spellings of one unit.
const QUANTITIES = {
    temperature: { "degC °C": [1], "degF °F": [5 / 9, -160 / 9], K: [1, -273.15] },
    "temperature difference": { "delta_degC Δ°C": [1], "delta_degF Δ°F": [5 / 9] },
    pressure: {
        Pa: [1],
        "hPa mbar": [100],
        kPa: [1000],
        bar: [1e5],
        psi: [(POUND * GRAVITY) / (INCH * INCH)],
        "inH2O inWC": [INCH * 1000 * GRAVITY],
        mmH2O: [GRAVITY],
        inHg: [INCH * 13595.1 * GRAVITY],
    },
    flow: {
        "m3/s m³/s": [1],
        "m3/h m³/h": [1 / 3600],
        "L/s l/s": [0.001],
        "L/min l/min": [0.001 / 60],
        "CFM cfm": [(FOOT * FOOT * FOOT) / 60],
        "GPM gpm": [GALLON / 60],
    },
    ratio: { "fraction 1": [1], "percent %": [0.01], ppm: [1e-6] },
    power: { W: [1], kW: [1e3], MW: [1e6], "BTU/h": [BTU / 3600], tonR: [(12_000 * BTU) / 3600] },
    energy: { J: [1], kJ: [1e3], MJ: [1e6], Wh: [3600], kWh: [3.6e6], MWh: [3.6e9], BTU: [BTU], therm: [1e5 * BTU] },
    speed: { "m/s": [1], "km/h": [1 / 3.6], "ft/min fpm": [FOOT / 60], mph: [(5280 * FOOT) / 3600] },
    length: { m: [1], mm: [0.001], cm: [0.01], km: [1000], in: [INCH], ft: [FOOT], mi: [5280 * FOOT] },
    volume: { "m3 m³": [1], "L l": [0.001], "ft3 ft³": [FOOT * FOOT * FOOT], gal: [GALLON] },
    mass: { kg: [1], g: [0.001], t: [1000], lb: [POUND] },
    time: { s: [1], ms: [1e-3], us: [1e-6], ns: [1e-9], min: [60], h: [3600], d: [86_400] },
};
const UNITS = new Map(Object.entries(QUANTITIES).flatMap(([quantity, units]) => Object.entries(units).flatMap(([spellings, [scale, offset = 0]]) => spellings.split(" ").map((name) => [name, { quantity, scale, offset }]))));
function conversion(from, to) {
    if (from === to)
        return { scale: 1, offset: 0 };
    const [source, target] = [UNITS.get(from), UNITS.get(to)];
    if (source && source.quantity === target?.quantity) {
        return { scale: source.scale / target.scale, offset: (source.offset - target.offset) / target.scale };
    }
    const quantity = (source ?? target)?.quantity;
    const known = quantity
        ? ` The units of ${quantity} are ${Object.keys(QUANTITIES[quantity]).join(" ").replaceAll(" ", ", ")}.`
        : "";
    throw new errors/* ParityError */.Yw(`Parity cannot convert ${from} to ${to}.${known}`);
}

// EXTERNAL MODULE: ./src/values/value.ts
var values_value = __webpack_require__(5634);
// EXTERNAL MODULE: ./src/values/format.ts
var format = __webpack_require__(8872);
// EXTERNAL MODULE: ./src/values/order.ts
var order = __webpack_require__(6915);
;// CONCATENATED MODULE: ./src/inputs/datasets/long-layout.ts








const LONG_TABLES = ["samples", "points"];
const LONG_COLUMNS = ["point", "value", "text", "role", "unit", "base_unit", "base_scale", "base_offset"];
const isMeasure = ({ type }) => ["boolean", "integer", "float", "decimal"].includes(type.family);
const asNumber = (cell) => (0,values_value/* isNumeric */.kf)(cell) ? (0,numbers/* toFloat */.SP)(cell) : cell === null ? null : Number(cell === true);
const asText = (cell) => (cell === null || typeof cell === "string" ? cell : (0,format/* formatValue */.Fl)(cell));
const texts = (name, cells) => (0,declared/* packColumn */.G1)(name, new type/* Utf8 */.YE(), cells);
const floats = (name, cells) => (0,declared/* packColumn */.G1)(name, new type/* Float64 */.$G(), cells);
/** A row for each reading of each signal, nulls included, in the order of the wide rows. */
function samplesOf(entity, time, signals) {
    const all = (0,values_frame/* rowRange */.sL)(0, entity.length * signals.length);
    const [rows, points] = [all.map((at) => Math.floor(at / signals.length)), all.map((at) => at % signals.length)];
    const melted = (read, measures) => {
        const sources = signals.map((signal) => (isMeasure(signal) === measures ? signal : undefined));
        return Array.from(all, (at) => read(sources[points[at]]?.cell(rows[at]) ?? null));
    };
    const names = texts("point", signals.map(({ name }) => name));
    const columns = [entity.take(rows), names.take(points), time.take(rows), floats("value", melted(asNumber, true))];
    return (0,values_frame/* frameOf */.Dm)(signals.every(isMeasure) ? columns : [...columns, texts("text", melted(asText, false))]);
}
/** A row for each entity and signal. `value * base_scale + base_offset` is a reading in its declared unit. */
function pointsOf(entity, signals, dataset, unitsOf) {
    const entities = (0,order/* distinct */.dM)((0,values_frame/* cellsOf */.nc)(entity));
    const each = (describe) => entities.flatMap(() => signals.map(({ name }) => describe(name) ?? null));
    const toDeclared = (name) => conversion(unitsOf(name)[0] ?? "", unitsOf(name)[1] ?? "");
    return (0,values_frame/* frameOf */.Dm)([
        (0,declared/* packColumn */.G1)(entity.name, entity.type.arrow, entities.flatMap((one) => signals.map(() => one))),
        texts("point", each((name) => name)),
        texts("role", each((name) => dataset.signals[name]?.role ?? name)),
        texts("unit", each((name) => unitsOf(name)[0])),
        texts("base_unit", each((name) => unitsOf(name)[1])),
        floats("base_scale", each((name) => toDeclared(name).scale)),
        floats("base_offset", each((name) => toDeclared(name).offset)),
    ]);
}
/** The tables that `LONG_TABLES` names. */
function toLong(wide, dataset, unitsOf) {
    const [entity, time] = [(0,values_frame/* columnNamed */.c1)(wide, dataset.entity), (0,values_frame/* columnNamed */.c1)(wide, dataset.time)];
    const signals = wide.columns.filter((column) => column !== entity && column !== time);
    return [samplesOf(entity, time, signals), pointsOf(entity, signals, dataset, unitsOf)];
}

// EXTERNAL MODULE: ./src/inputs/datasets/plan.ts
var plan = __webpack_require__(4389);
// EXTERNAL MODULE: ./src/inputs/datasets/registry.ts
var registry = __webpack_require__(9869);
// EXTERNAL MODULE: ./src/inputs/datasets/tidy.ts
var datasets_tidy = __webpack_require__(9722);
;// CONCATENATED MODULE: ./src/inputs/datasets/view.ts












const viewsOfDatasets = new WeakMap();
function converted(column, { scale, offset }) {
    const cells = (0,values_frame/* cellsOf */.nc)(column).map((cell) => ((0,values_value/* isNumeric */.kf)(cell) ? (0,numbers/* toFloat */.SP)(cell) * scale + offset : cell));
    return (0,declared/* packColumn */.G1)(column.name, new type/* Float64 */.$G(), cells);
}
/** The conversions of each input, by column. A key is `column`, or `input.column` for that of one input alone. */
function conversionsFor(spec, units, label) {
    const sources = Object.entries(spec.input_bundle?.inputs ?? { input: spec });
    const [asked, unused, declared] = [new Map(Object.entries(units)), new Set(Object.keys(units)), []];
    const found = sources.map(([input, { schema }]) => {
        const pairs = (schema?.columns ?? []).flatMap(({ name, unit, dtype }) => {
            const wanted = asked.get(`${input}.${name}`) ?? asked.get(name);
            for (const key of [name, `${input}.${name}`])
                unused.delete(key);
            declared.push(name);
            if (wanted === undefined)
                return [];
            if (unit === undefined)
                throw new errors/* ParityError */.Yw(`${label}: the column "${name}" declares no unit to convert from.`);
            if (!/^(u?int|float|double|decimal)/i.test(dtype) || name === spec.dataset?.time) {
                throw new errors/* ParityError */.Yw(`${label}: the column "${name}" is not a measurement.`);
            }
            return wanted === unit ? [] : [[name, [wanted, unit]]];
        });
        return new Map(pairs);
    });
    const [stray] = unused;
    if (stray !== undefined)
        throw new errors/* ParityError */.Yw(`${label}: no schema has a column "${stray}".${(0,validate/* nearest */.pA)(stray, declared)}`);
    return found;
}
/** Which input the long layout takes apart. */
function meltedInput(spec, names) {
    const series = (0,plan/* seriesOf */.Lf)((0,plan/* tablesOf */.tI)(spec), spec.dataset);
    const others = names.filter((name) => name !== series.name);
    const clash = others.find((name) => LONG_TABLES.includes(name)) ??
        [series.entity.name, series.time.name].find((name) => LONG_COLUMNS.includes(name));
    if (clash !== undefined)
        throw new errors/* ParityError */.Yw(`The long layout needs the name "${clash}" for itself.`);
    return [names.indexOf(series.name), (column) => series.schema.columns.find(({ name }) => name === column)?.unit];
}
function viewFor(spec, wishes, side) {
    const { dataset } = spec;
    const { units = {}, sorted, deduplicated, layout = dataset?.layout ?? "wide" } = wishes;
    if (!dataset && (sorted ?? deduplicated ?? wishes.layout) !== undefined) {
        throw new errors/* ParityError */.Yw(`The ${side}'s layout, sorted and deduplicated need the case to have a dataset.`);
    }
    const inputs = Object.keys(spec.input_bundle?.inputs ?? { input: spec });
    const pairs = conversionsFor(spec, units, `${side}.units`);
    const conversions = pairs.map((columns) => new Map([...columns].map(([name, [to, from]]) => [name, conversion(from, to)])));
    const [melted, declaredUnit] = layout === "long" ? meltedInput(spec, inputs) : [-1];
    const unitsOf = (name) => pairs[melted].get(name) ?? [declaredUnit(name), declaredUnit(name)];
    function framesOf(value, index) {
        if (!(0,values_value/* isFrame */.qt)(value))
            return [value];
        const tidy = dataset ? (0,datasets_tidy/* tidied */.GE)(value, dataset, sorted, deduplicated) : value;
        const wanted = conversions[index];
        const convert = (column) => wanted.has(column.name) ? converted(column, wanted.get(column.name)) : column;
        const frame = wanted.size > 0 ? { ...tidy, columns: tidy.columns.map(convert) } : tidy;
        return index === melted ? toLong(frame, dataset, unitsOf) : [frame];
    }
    const key = JSON.stringify([pairs.map((columns) => [...columns]), sorted, deduplicated, layout]);
    return {
        key,
        names: inputs.flatMap((name, index) => (index === melted ? LONG_TABLES : name)),
        conversions: conversions.flatMap((columns) => [...columns.values()]),
        of(values) {
            if ((0,registry/* datasetNumber */.o)(values) === undefined)
                return values.flatMap(framesOf);
            const views = viewsOfDatasets.get(values) ?? new Map();
            if (!views.has(key))
                views.set(key, (0,registry/* registerDataset */.O)(values.flatMap(framesOf)));
            viewsOfDatasets.set(values, views);
            return views.get(key);
        },
    };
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

/***/ 6461:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ fromJson),
/* harmony export */   a: () => (/* binding */ toJson)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8713);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9134);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8872);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8133);




function noFrames() {
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ParityError */ .Yw("A frame cannot be used here.");
}
function toJson(value, frames = noFrames) {
    if (typeof value === "bigint") {
        return Number.isSafeInteger(Number(value)) ? Number(value) : { $: "int", v: String(value) };
    }
    if (typeof value === "number") {
        return Number.isFinite(value) && !Number.isInteger(value) ? value : { $: "float", v: (0,_format_js__WEBPACK_IMPORTED_MODULE_2__/* .formatFloat */ .kr)(value) };
    }
    if (typeof value !== "object" || value === null)
        return value;
    const encode = (item) => toJson(item, frames);
    switch (value.kind) {
        case "decimal":
            return { $: "decimal", v: (0,_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .formatDecimal */ .zJ)(value) };
        case "bytes":
            return { $: "bytes", v: Buffer.from(value.bytes).toString("base64") };
        case "opaque":
            return { $: "opaque", type: value.type, v: value.text };
        case "list":
            return value.items.map(encode);
        case "tuple":
        case "set":
            return { $: value.kind, v: value.items.map(encode) };
        case "map":
            return {
                $: "map",
                v: value.entries.map((entry) => entry.map(encode)),
                ...(value.record && { type: value.record }),
            };
        case "frame":
            return { $: "frame", v: frames(value) };
        default:
            return { $: value.kind, v: String(value.ns), ...(value.zone !== undefined && { zone: value.zone }) };
    }
}
function malformed() {
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ParityError */ .Yw("A value is not in Parity's tagged JSON form.");
}
const text = (json) => (typeof json === "string" ? json : malformed());
const array = (json) => (Array.isArray(json) ? json : malformed());
const integer = (json) => (/^-?\d+$/.test(text(json)) ? BigInt(text(json)) : malformed());
function fromJson(json, frames = noFrames, depth = 0) {
    if (typeof json === "number")
        return Number.isSafeInteger(json) ? BigInt(json) : json;
    if (typeof json !== "object" || json === null)
        return json;
    if (depth > _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.nesting)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ParityError */ .Yw(`A value is nested more than ${_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.nesting} levels deep.`);
    const decode = (item) => item === undefined ? malformed() : fromJson(item, frames, depth + 1);
    if (Array.isArray(json))
        return { kind: "list", items: json.map(decode) };
    const { $: tag, v: body } = json;
    switch (tag) {
        case undefined:
            return { kind: "map", entries: Object.entries(json).map(([key, item]) => [key, decode(item)]) };
        case "int":
            return integer(body);
        case "float":
            return Number(text(body));
        case "decimal":
            return (0,_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .parseDecimal */ .$Q)(text(body)) ?? malformed();
        case "bytes":
            return { kind: "bytes", bytes: Buffer.from(text(body), "base64") };
        case "opaque":
            return { kind: "opaque", type: text(json.type), text: text(body) };
        case "tuple":
        case "set":
            return { kind: tag, items: array(body).map(decode) };
        case "map": {
            const entries = array(body).map((entry) => [decode(array(entry)[0]), decode(array(entry)[1])]);
            return { kind: "map", entries, ...(json.type !== undefined && { record: text(json.type) }) };
        }
        case "frame":
            return frames(body ?? null);
        case "date":
        case "datetime":
        case "time":
        case "duration":
            return { kind: tag, ns: integer(body), ...(json.zone !== undefined && { zone: text(json.zone) }) };
        default:
            return malformed();
    }
}


/***/ }),

/***/ 5634:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A7: () => (/* binding */ mapOf),
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   Kl: () => (/* binding */ classOf),
/* harmony export */   Lv: () => (/* binding */ isList),
/* harmony export */   _F: () => (/* binding */ fieldOf),
/* harmony export */   aY: () => (/* binding */ isBytes),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   jG: () => (/* binding */ isTemporal),
/* harmony export */   jh: () => (/* binding */ isMap),
/* harmony export */   kf: () => (/* binding */ isNumeric),
/* harmony export */   qt: () => (/* binding */ isFrame)
/* harmony export */ });
function kindOf(value) {
    switch (typeof value) {
        case "boolean":
            return "boolean";
        case "bigint":
            return "integer";
        case "number":
            return "float";
        case "string":
            return "string";
        default:
            return value === null ? "null" : value.kind;
    }
}
const isTagged = (value) => typeof value === "object" && value !== null;
const isFrame = (value) => isTagged(value) && value.kind === "frame";
const isMap = (value) => isTagged(value) && value.kind === "map";
const isList = (value) => isTagged(value) && "items" in value;
const isTemporal = (value) => isTagged(value) && "ns" in value;
const isBytes = (value) => isTagged(value) && value.kind === "bytes";
const isNumeric = (value) => typeof value === "bigint" || typeof value === "number" || (isTagged(value) && value.kind === "decimal");
const listOf = (items) => ({ kind: "list", items });
const mapOf = (fields) => ({ kind: "map", entries: Object.entries(fields) });
const fieldOf = (map, key) => map.entries.find(([name]) => name === key)?.[1];
/** What a report may say about a value: its class, never its content. */
function classOf(value) {
    if (Number.isNaN(value))
        return "NaN";
    if (value === Infinity || value === -Infinity)
        return "infinity";
    if (isNumeric(value))
        return "number";
    if (isFrame(value))
        return value.form;
    if (isTemporal(value) && value.zone !== undefined)
        return "zoned datetime";
    return kindOf(value);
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
