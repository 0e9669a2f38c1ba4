export const id = 7921;
export const ids = [7921];
export const modules = {

/***/ 7985:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  QQ: () => (/* binding */ ALLOWANCES),
  oe: () => (/* binding */ caseSchema),
  Mi: () => (/* binding */ caseShape),
  KE: () => (/* binding */ generationSchema),
  MH: () => (/* binding */ plainName),
  v$: () => (/* binding */ takesFrames)
});

// EXTERNAL MODULE: ../deps/node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(1595);
// EXTERNAL MODULE: ./src/config/columns.ts
var columns = __webpack_require__(8680);
;// CONCATENATED MODULE: ./src/config/fixture.ts


/** Settles what a CSV or JSON fixture leaves open. A message names the key whenever one is needed. */
const fixtureOptionsSchema = schemas/* strictObject */.rej({
    encoding: schemas/* string */.YjP().optional(),
    delimiter: schemas/* string */.YjP()
        .regex(/^[^"\r\n]$/, "must be one character, and not a quote or a line end")
        .optional(),
    header_line: schemas/* int */.Whr().min(1).optional(),
    decimal: schemas/* enum */.k5n([".", ","]).optional(),
    date_order: schemas/* enum */.k5n(["day_first", "month_first"]).optional(),
});
/** Where one input frame comes from: on a case, or on each input of a bundle. */
const frameSourceShape = {
    fixture: schemas/* string */.YjP().optional(),
    fixture_options: fixtureOptionsSchema.optional(),
    schema: columns/* frameSchema */.P3.optional(),
};

;// CONCATENATED MODULE: ./src/config/bundle.ts


const key = schemas/* strictObject */.rej({ input: schemas/* string */.YjP(), columns: schemas/* array */.YOg(schemas/* string */.YjP()).min(1) });
const relationshipSchema = schemas/* discriminatedUnion */.gMt("kind", [
    schemas/* strictObject */.rej({ kind: schemas/* literal */.euz("key_overlap"), left: key, right: key, min_shared: schemas/* int */.Whr().min(1).default(1) }),
    schemas/* strictObject */.rej({ kind: schemas/* literal */.euz("foreign_key"), child: key, parent: key, allow_nulls: schemas/* boolean */.zMY().default(true) }),
    schemas/* strictObject */.rej({ kind: schemas/* literal */.euz("equal_row_count"), inputs: schemas/* array */.YOg(schemas/* string */.YjP()).min(2) }),
    schemas/* strictObject */.rej({
        kind: schemas/* literal */.euz("cardinality"),
        left: key,
        right: key,
        relationship: schemas/* enum */.k5n(["one_to_one", "one_to_many", "many_to_one", "many_to_many"]),
    }),
]);
function keysOf(relationship) {
    if (relationship.kind === "equal_row_count")
        return relationship.inputs.map((input) => ({ input, columns: [] }));
    if (relationship.kind === "foreign_key")
        return [relationship.child, relationship.parent];
    return [relationship.left, relationship.right];
}
const inputSchema = schemas/* strictObject */.rej(frameSourceShape)
    .refine((input) => input.fixture ?? input.schema, "needs a fixture or a schema");
const bundleSchema = schemas/* strictObject */.rej({
    binding: schemas/* enum */.k5n(["keyword", "positional"]).default("keyword"),
    // JavaScript reorders keys that look like numbers, which would break positional binding.
    inputs: schemas/* record */.g1P(schemas/* string */.YjP().regex(/^[\p{L}_][\p{L}\p{N}_]*$/u, "must be usable as a parameter name"), inputSchema),
    relationships: schemas/* array */.YOg(relationshipSchema).default([]),
})
    .superRefine(({ inputs, relationships }, context) => {
    if (Object.keys(inputs).length === 0)
        context.addIssue({ code: "custom", message: "is empty", path: ["inputs"] });
    relationships.forEach((relationship, index) => {
        const fail = (message) => context.addIssue({ code: "custom", message, path: ["relationships", index] });
        const keys = keysOf(relationship);
        for (const { input } of keys)
            if (!Object.hasOwn(inputs, input))
                fail(`the bundle has no input "${input}"`);
        if (keys.some(({ columns }) => columns.length !== keys[0].columns.length)) {
            fail("the two keys must have the same number of columns");
        }
    });
});

// EXTERNAL MODULE: ./src/config/comparison.ts
var comparison = __webpack_require__(7938);
// EXTERNAL MODULE: ./src/config/dataset.ts
var dataset = __webpack_require__(8947);
// EXTERNAL MODULE: ./src/config/known-differences.ts
var known_differences = __webpack_require__(173);
// EXTERNAL MODULE: ./src/config/performance.ts
var performance = __webpack_require__(7485);
// EXTERNAL MODULE: ./src/config/side.ts
var side = __webpack_require__(9520);
// EXTERNAL MODULE: ./src/config/system.ts
var system = __webpack_require__(4314);
;// CONCATENATED MODULE: ./src/config/case.ts










/** Names become folder names, so one made only of dots is refused. */
const plainName = schemas/* string */.YjP()
    .regex(/^(?!\.+$)[A-Za-z0-9_.-]{1,200}$/, "may hold only letters, digits, _ . and -");
const keywords = schemas/* record */.g1P(schemas/* string */.YjP(), columns/* literal */.eu).default({});
const generationSchema = schemas/* strictObject */.rej({
    max_examples: schemas/* int */.Whr().min(1).default(1000),
    max_findings: schemas/* int */.Whr().min(1).default(10),
    stability_repeats: schemas/* int */.Whr().min(1).default(2),
    search: schemas/* boolean */.zMY().default(true),
    adversarial_examples: schemas/* boolean */.zMY().default(true),
    shrink: schemas/* boolean */.zMY().default(true),
    seed: schemas/* union */.KCZ([schemas/* int */.Whr(), schemas/* string */.YjP().regex(/^-?\d+$/)]).optional(),
    derandomize: schemas/* boolean */.zMY().optional(),
    deadline_ms: schemas/* number */.aig().positive().optional(),
    suppress_too_slow: schemas/* boolean */.zMY().optional(),
    generator: side/* targetName */.je.optional(),
});
/** Each names one kind of empty pass that a case may really mean. */
const ALLOWANCES = ["always_raises", "always_empty", "same_function"];
const caseShape = {
    name: plainName,
    tags: schemas/* array */.YOg(schemas/* string */.YjP()).default([]),
    timeout_seconds: schemas/* number */.aig().positive().max(86_400).default(30),
    reference: side/* sideSchema */.lG,
    candidate: side/* sideSchema */.lG,
    ...frameSourceShape,
    input_bundle: bundleSchema.optional(),
    ...dataset/* datasetCaseShape */.a8,
    ...system/* systemCaseShape */.vN,
    static_args: schemas/* array */.YOg(columns/* literal */.eu).default([]),
    static_kwargs: keywords,
    reference_kwargs: keywords,
    candidate_kwargs: keywords,
    comparison: comparison/* comparisonSchema */.D.prefault({}),
    generation: generationSchema.prefault({}),
    performance: performance/* performanceSchema */.y.prefault({}),
    known_differences: schemas/* array */.YOg(known_differences/* knownDifferenceSchema */.Ux).default([]),
    allow: schemas/* array */.YOg(schemas/* enum */.k5n(ALLOWANCES)).default([]),
};
const caseSchema = schemas/* strictObject */.rej(caseShape).superRefine((spec, context) => {
    const fail = (message, ...path) => context.addIssue({ code: "custom", message, path });
    const single = spec.fixture ?? spec.schema;
    if (single && spec.input_bundle)
        fail("cannot be used beside the case's own fixture or schema", "input_bundle");
    (0,system/* checkSystemKeys */.Gf)(spec, Boolean(single ?? spec.input_bundle ?? spec.generation.generator), fail);
    const bound = spec.input_bundle?.binding === "keyword" ? spec.input_bundle.inputs : {};
    for (const table of ["static_kwargs", ...side/* SIDES */.BV.map((side) => `${side}_kwargs`)]) {
        for (const key of Object.keys(spec[table])) {
            if (Object.hasOwn(bound, key))
                fail("is also the name of an input", table, key);
            if (table !== "static_kwargs" && Object.hasOwn(spec.static_kwargs, key))
                fail("is also in static_kwargs", table, key);
        }
    }
});
/** A case that declares no frame calls a system, or a function on plain arguments. */
const takesFrames = (spec) => (spec.fixture ?? spec.schema ?? spec.input_bundle ?? spec.generation.generator) !== undefined;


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

/***/ 173:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ux: () => (/* binding */ knownDifferenceSchema),
/* harmony export */   bm: () => (/* binding */ CELL_TRAITS),
/* harmony export */   qN: () => (/* binding */ signatureSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1595);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1301);
/* harmony import */ var _comparison_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7938);


const signatureSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^ms\d+:[0-9a-f]+$/, "must be a signature such as ms1:0123abcd…");
/** What an input can be said to hold, in a `when` condition and in a signature. */
const CELL_TRAITS = ["null", "nan", "infinite", "negative", "zero", "empty", "non_ascii", "repeated"];
const knownDifferenceSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    signature: signatureSchema.optional(),
    columns: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).min(1).optional(),
    kind: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_comparison_js__WEBPACK_IMPORTED_MODULE_0__/* .MISMATCH_KINDS */ .J).optional(),
    reason: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().trim().min(1, "must say why the difference is accepted"),
    when: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(CELL_TRAITS)).default({}),
    scope: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    max_abs: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().min(0).optional(),
    expires: zod__WEBPACK_IMPORTED_MODULE_2__/* .date */ .p6().optional(),
})
    .refine((entry) => entry.signature ?? entry.columns ?? entry.kind, "needs a signature, columns or a kind");


/***/ }),

/***/ 7485:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ performanceSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1595);

const performanceSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
    enabled: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().default(true),
    warmups: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().min(0).default(1),
    repeats: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().min(1).default(9),
    max_slowdown: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().positive().default(1.25),
    max_memory_ratio: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().positive().default(1.5),
    min_reference_ms: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().min(0).default(1),
    fail_on_regression: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().default(false),
    confidence_level: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().gt(0).lt(1).default(0.95),
    bootstrap_samples: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().min(1).default(2000),
});


/***/ }),

/***/ 3479:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ readToml),
/* harmony export */   b: () => (/* binding */ isTable)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9056);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8713);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9134);
/* harmony import */ var _values_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6461);
/* harmony import */ var _values_time_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2138);
/* harmony import */ var _values_value_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5634);








const isTable = (value) => typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);
/** What these tables hold goes to user code as it was typed: `1.0` stays a float and a date stays a date. */
const PASSED_ON = new Set(["static_args", "static_kwargs", "reference_kwargs", "candidate_kwargs"]);
function typed(value) {
    if (value instanceof smol_toml__WEBPACK_IMPORTED_MODULE_2__/* .TomlDate */ .PJ) {
        const text = value.toISOString();
        return value.isTime() ? { kind: "time", ns: (0,_values_time_js__WEBPACK_IMPORTED_MODULE_6__/* .parseClock */ .gS)(text) } : (0,_values_time_js__WEBPACK_IMPORTED_MODULE_6__/* .parseIso */ .P$)(text);
    }
    if (Array.isArray(value))
        return (0,_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .listOf */ .c3)(value.map(typed));
    return isTable(value) ? (0,_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .mapOf */ .A7)(mapTable(value, typed)) : value;
}
function mapTable(table, convert) {
    return Object.fromEntries(Object.entries(table).map(([key, value]) => [key, convert(value, key)]));
}
function plain(value, passedOn, depth) {
    if (depth > _limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.nesting)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ParityError */ .Yw(`it is nested more than ${_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.nesting} levels deep`);
    const isEvent = isTable(value) && typeof (value.operation ?? value.fault) === "string";
    const convert = (item, key) => passedOn ? (0,_values_json_js__WEBPACK_IMPORTED_MODULE_5__/* .toJson */ .a)(typed(item)) : plain(item, isEvent || PASSED_ON.has(key), depth + 1);
    if (Array.isArray(value))
        return value.map(convert);
    if (isTable(value))
        return mapTable(value, convert);
    if (value instanceof smol_toml__WEBPACK_IMPORTED_MODULE_2__/* .TomlDate */ .PJ)
        return value.toISOString();
    if (typeof value === "bigint")
        return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
    return typeof value === "number" && (!Number.isFinite(value) || Object.is(value, -0))
        ? value === 0
            ? "-0.0"
            : String(value)
        : value;
}
function readToml(path) {
    const label = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(process.cwd(), path) || path;
    try {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).size > _limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.configBytes)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ParityError */ .Yw(`it is over ${(0,_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .inMebibytes */ .K)(_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.configBytes)}`);
        const text = new TextDecoder("utf-8", { fatal: true }).decode((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path));
        const parsed = (0,smol_toml__WEBPACK_IMPORTED_MODULE_2__/* .parse */ .qg)(text, { integersAsBigInt: true, maxDepth: _limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.nesting });
        return { label, text, data: plain(parsed, false, 0) };
    }
    catch (error) {
        if (error instanceof smol_toml__WEBPACK_IMPORTED_MODULE_2__/* .TomlError */ .zx)
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ParityError */ .Yw(`${label}:${error.line}: ${error.message.split("\n")[0]}`);
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ParityError */ .Yw(`Cannot read ${label}: ${causeOf(error)}.`);
    }
}
function causeOf(error) {
    if (error instanceof TypeError)
        return "it is not UTF-8 text, as TOML must be. Save it again as UTF-8";
    if ((0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .isSystemError */ .Or)(error) && error.code === "ENOENT")
        return "there is no such file";
    return error.message;
}


/***/ }),

/***/ 2134:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NODE_BUILD: () => (/* binding */ NODE_BUILD),
/* harmony export */   installNpmPackages: () => (/* binding */ installNpmPackages),
/* harmony export */   runNpm: () => (/* binding */ runNpm)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _cache_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7797);
/* harmony import */ var _tools_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6464);




/** Native addons are built for one platform and one version of Node. */
const NODE_BUILD = [process.platform, process.arch, process.versions.modules];
/** Runs npm on the Node that runs the workers, whichever comes first on PATH. */
function runNpm(failure, args, cwd) {
    const env = { PATH: [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(process.execPath), process.env.PATH].join(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter), NODE_ENV: undefined };
    return (0,_tools_js__WEBPACK_IMPORTED_MODULE_3__/* .runTool */ .qI)(failure, "npm", [...args, "--no-audit", "--no-fund", "--loglevel=error"], { cwd, env });
}
/**
 * A private folder whose `node_modules` holds these packages, given as name → exact version. It is installed once for
 * each set of pins. None of their install scripts is run.
 */
function installNpmPackages(pins, onSetup) {
    const listed = Object.entries(pins).map(([name, version]) => `${name}@${version}`);
    return (0,_cache_js__WEBPACK_IMPORTED_MODULE_2__/* .buildOnce */ .g6)({
        kind: "npm-packages",
        key: [listed.toSorted(), NODE_BUILD],
        async build(folder) {
            onSetup?.(`Installing ${listed.join(", ")}`);
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, "package.json"), JSON.stringify({ private: true, dependencies: pins }));
            await runNpm(`npm could not install ${listed.join(", ")}`, ["install", "--ignore-scripts"], folder);
        },
    });
}


/***/ }),

/***/ 1515:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  prepare: () => (/* binding */ prepare)
});

// EXTERNAL MODULE: ../deps/node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(6118);
// EXTERNAL MODULE: ./src/config/side.ts
var side = __webpack_require__(9520);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(8713);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/environments/cache.ts
var cache = __webpack_require__(7797);
// EXTERNAL MODULE: ./src/environments/files.ts
var environments_files = __webpack_require__(7280);
// EXTERNAL MODULE: ./src/environments/pins.ts
var environments_pins = __webpack_require__(4755);
;// CONCATENATED MODULE: ./src/environments/locks.ts







const HEADER = /^# parity-lock (\d+)\n(?:#.*\n)*?# inputs: (\w+)\n# python: 3\.(\d+) or later\n/;
const formatLock = ({ inputs, pythonMinor, pins }) => [
    "# parity-lock 1",
    "# Written by Parity. Commit it; --refresh-locks resolves it again.",
    `# inputs: ${inputs}`,
    `# python: 3.${pythonMinor} or later`,
    (0,environments_pins/* formatPins */.Kb)(pins),
].join("\n");
function readLock(file) {
    const text = (0,environments_files/* readText */.yR)(file);
    const [, version, inputs, minor] = HEADER.exec(text ?? "") ?? [];
    if (text === undefined || version !== "1")
        return undefined;
    return { inputs: inputs, pythonMinor: Number(minor), pins: (0,environments_pins/* parsePins */.MZ)(text) };
}
const fileFor = ({ file, privateKey }, inputs) => privateKey === undefined ? file : (0,cache/* cacheFolder */.nF)("locks", `${(0,cache/* digestOf */.ol)([(0,external_node_path_.dirname)(file), privateKey, inputs])}.txt`);
/** The side's own lock, else that of any other side or lane with the same inputs, so that equal sides stay equal. */
function findLock(place, inputs, pythonMinor, fits) {
    const folder = (0,external_node_path_.dirname)(place.file);
    const siblings = ((0,external_node_fs_.existsSync)(folder) ? (0,external_node_fs_.readdirSync)(folder).sort() : []).map((name) => (0,external_node_path_.join)(folder, name));
    for (const file of [place.file, ...siblings, fileFor(place, inputs)]) {
        const lock = readLock(file);
        if (lock?.inputs === inputs && lock.pythonMinor <= pythonMinor && fits(lock))
            return lock;
    }
    return undefined;
}
function keepLock(place, lock) {
    const [file, text] = [fileFor(place, lock.inputs), formatLock(lock)];
    const old = (0,environments_files/* readText */.yR)(file);
    if (old === text)
        return;
    if (old !== undefined && !old.includes("# parity-lock 1\n"))
        throw new errors/* ParityError */.Yw(`${(0,external_node_path_.basename)(file)} is not a lock that this Parity wrote. Move it, or set lock_dir.`);
    const draft = `${file}.${(0,external_node_crypto_.randomUUID)()}.tmp`;
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(file), { recursive: true });
    (0,external_node_fs_.writeFileSync)(draft, text);
    (0,external_node_fs_.renameSync)(draft, file);
}

;// CONCATENATED MODULE: ./src/environments/demands.ts





const NO_DEMANDS = { requirements: [], constraints: [], options: [] };
const joinDemands = (all) => ({
    requirements: all.flatMap(({ requirements }) => requirements),
    constraints: all.flatMap(({ constraints }) => constraints),
    options: all.flatMap(({ options }) => options),
});
/** Writes a requirement's local path relative to `base`, so that it says the same on every machine. */
function rebased(line, from, base) {
    const path = (0,environments_pins/* localPathOf */.Mi)(line);
    if (path === undefined)
        return line;
    // pip reads such a path from the working folder, so people write it from there as often as from the file.
    const place = [(0,external_node_path_.resolve)(from, path), (0,external_node_path_.resolve)(base, path)].find((candidate) => (0,external_node_fs_.existsSync)(candidate));
    const way = (0,external_node_path_.relative)(base, place ?? (0,external_node_path_.resolve)(from, path));
    const rest = /(\[[^\]]*\])?\s*(;.*)?$/.exec(line)[0];
    return `${way.startsWith("../") ? "" : "./"}${way}${rest}`;
}
/** `lines` are those of a requirements file in the folder `from`. */
function demandsOf(lines, from, base, open = []) {
    return joinDemands(lines.map((line) => {
        const [, flag, value = ""] = /^(-[a-z]|--[a-z-]+)[\s=]*(.*)$/.exec(line) ?? [];
        if (flag === "-r" || flag === "--requirement")
            return readDemands((0,external_node_path_.resolve)(from, value), base, open);
        if (flag === "-c" || flag === "--constraint") {
            const { requirements, constraints, options } = readDemands((0,external_node_path_.resolve)(from, value), base, open);
            return { requirements: [], constraints: [...constraints, ...requirements.map((pin) => pin.line)], options };
        }
        if ((flag === "-f" || flag === "--find-links") && !/:\/\/|\$\{/.test(value))
            return {
                ...NO_DEMANDS,
                options: [`--find-links ${rebased(`./${(0,external_node_path_.relative)(from, (0,external_node_path_.resolve)(from, value))}`, from, base)}`],
            };
        if (flag && flag !== "-e" && flag !== "--editable")
            return { ...NO_DEMANDS, options: [line] };
        const pin = (0,environments_pins/* parsePin */.N3)(flag ? value : line);
        return { ...NO_DEMANDS, requirements: [{ ...pin, line: rebased(pin.line, from, base) }] };
    }));
}
function readDemands(file, base, open = []) {
    if (open.includes(file))
        throw new errors/* ParityError */.Yw(`${(0,external_node_path_.basename)(file)} includes itself.`);
    const text = (0,environments_files/* readText */.yR)(file);
    if (text === undefined)
        throw new errors/* ParityError */.Yw(`there is no requirements file ${(0,external_node_path_.relative)(base, file)}.`);
    return demandsOf((0,environments_pins/* logicalLines */.Nj)(text), (0,external_node_path_.dirname)(file), base, [...open, file]);
}

// EXTERNAL MODULE: ./src/environments/project.ts
var environments_project = __webpack_require__(1470);
// EXTERNAL MODULE: ./src/environments/uv.ts
var environments_uv = __webpack_require__(20);
;// CONCATENATED MODULE: ./src/environments/project-lock.ts







const flagsOf = ({ extras, groups }) => [
    ...extras.map((name) => `--extra=${name}`),
    ...groups.map((name) => `--group=${name}`),
];
/** Every package in a project's own lock. Paths are relative to the project. */
async function pinsOf(project, file, parts, options) {
    const pins = await READERS[(0,external_node_path_.basename)(file)](file, project, parts, options);
    await refuseStale(project, file, pins);
    return pins.map((pin) => ({ ...pin, line: rebased(pin.line, (0,external_node_path_.dirname)(file), project.folder) }));
}
/** A bump that was made in pyproject.toml alone would otherwise be compared with itself. */
async function refuseStale({ pyproject }, file, pins) {
    const { satisfies, validRange } = await __webpack_require__.e(/* import() */ 8102).then(__webpack_require__.t.bind(__webpack_require__, 5721, 23));
    const overridden = (0,environments_project/* textsAt */.i1)(pyproject, "tool", "uv", "override-dependencies").map(environments_pins/* nameOf */.Vb);
    for (const line of (0,environments_project/* textsAt */.i1)(pyproject, "project", "dependencies")) {
        const range = line.replace(/^[\w.-]+\s*(\[[^\]]*\])?|[()\s]/g, "");
        const versions = pins
            .filter((pin) => (0,environments_pins/* nameOf */.Vb)(pin.line) === (0,environments_pins/* nameOf */.Vb)(line))
            .flatMap((pin) => (0,environments_pins/* versionOf */.E4)(pin.line) ?? []);
        if (versions.length === 0 || !range || !validRange(range) || overridden.includes((0,environments_pins/* nameOf */.Vb)(line)))
            continue;
        if (!versions.some((version) => satisfies(version, range, { prereleases: true })))
            throw new errors/* ParityError */.Yw(`${(0,external_node_path_.basename)(file)} has ${(0,environments_pins/* nameOf */.Vb)(line)} ${versions[0]}, but the project asks for ${line}. Lock it again.`);
    }
}
const READERS = {
    "uv.lock": async (_file, { folder }, parts, options) => {
        const args = ["export", "--frozen", "--no-emit-project", "--format=requirements.txt", ...flagsOf(parts)];
        const pins = (0,environments_pins/* parsePins */.MZ)(await (0,environments_uv/* runUv */.d)("cannot read uv.lock", args, options, { cwd: folder }));
        return pins.filter(({ line }) => !/^-(?!e\s)/.test(line));
    },
    "pylock.toml": (file) => (0,environments_project/* tablesAt */.dy)((0,environments_project/* readTable */.xz)(file), "packages").map(fromPylock),
    "poetry.lock": (file) => (0,environments_project/* tablesAt */.dy)((0,environments_project/* readTable */.xz)(file), "package").map(fromPoetryOrPdm),
    "pdm.lock": (file) => (0,environments_project/* tablesAt */.dy)((0,environments_project/* readTable */.xz)(file), "package").map(fromPoetryOrPdm),
    "Pipfile.lock": (file) => Object.entries(readPipfileLock(file).default ?? {}).map(fromPipfile),
};
function pin(requirement, marker, hashes) {
    // These name the lock's own extras and groups, which mean nothing to an installer that is given a plain list.
    const plain = marker?.replace(/(["'])[\w.-]+\1 in (extras|dependency_groups)|extra == (["'])[\w.-]+\3/g, ALWAYS);
    return { line: plain ? `${requirement} ; ${plain}` : requirement, hashes };
}
const ALWAYS = "python_version >= '3'";
const located = (name, place) => place.includes("://") ? `${name} @ ${place}` : (0,external_node_path_.isAbsolute)(place) ? place : `./${place}`;
function fromPylock(entry) {
    const at = (...keys) => (0,environments_project/* textAt */.$6)(entry, ...keys);
    const files = ["wheels", "sdist", "archive"].flatMap((key) => (0,environments_project/* tablesAt */.dy)(entry, key));
    const hashes = files.flatMap((file) => (0,environments_project/* textsAt */.i1)(file, "hashes", "sha256")).map((hash) => `sha256:${hash}`);
    const subfolder = at("vcs", "subdirectory") ? `#subdirectory=${at("vcs", "subdirectory")}` : "";
    const vcs = at("vcs", "url") && `git+${at("vcs", "url")}@${at("vcs", "commit-id")}${subfolder}`;
    const place = vcs ?? at("directory", "path") ?? at("archive", "url") ?? at("archive", "path");
    return pin(place ? located(at("name"), place) : `${at("name")}==${at("version")}`, at("marker"), hashes);
}
function fromPoetryOrPdm(entry) {
    const at = (...keys) => (0,environments_project/* textAt */.$6)(entry, ...keys);
    const kind = at("source", "type");
    const [repository, commit] = kind === "git" ? [at("source", "url"), at("source", "resolved_reference")] : [at("git"), at("revision")];
    const direct = kind === "legacy" ? undefined : (at("source", "url") ?? at("path") ?? at("url"));
    const place = repository ? `git+${repository}@${commit}` : direct;
    const hashes = (0,environments_project/* tablesAt */.dy)(entry, "files").flatMap((file) => (0,environments_project/* textsAt */.i1)(file, "hash"));
    const marker = at("markers") ?? at("markers", "main") ?? at("marker");
    return pin(place ? located(at("name"), place) : `${at("name")}==${at("version")}`, marker, hashes);
}
function readPipfileLock(file) {
    try {
        return JSON.parse((0,environments_files/* readText */.yR)(file) ?? "");
    }
    catch {
        throw new errors/* ParityError */.Yw("cannot read Pipfile.lock: it is not JSON.");
    }
}
function fromPipfile([name, entry]) {
    const at = (key) => (0,environments_project/* textAt */.$6)(entry, key);
    const place = at("git") ? `git+${at("git").replace(/^git\+/, "")}@${at("ref")}` : (at("path") ?? at("file"));
    return pin(place ? located(name, place) : name + (at("version") ?? ""), at("markers"), (0,environments_project/* textsAt */.i1)(entry, "hashes"));
}
/** Where a project's lock says that its packages come from. Our own lock leaves that out, so an install is told. */
function indexesOf(file, base) {
    const lock = (0,external_node_path_.basename)(file) === "Pipfile.lock" ? readPipfileLock(file) : (0,environments_project/* readTable */.xz)(file);
    const places = [...(0,environments_project/* tablesAt */.dy)(lock, "package"), ...(0,environments_project/* tablesAt */.dy)(lock, "packages")].flatMap((entry) => [
        ...(0,environments_project/* textsAt */.i1)(entry, "source", "registry"),
        ...(0,environments_project/* textsAt */.i1)(entry, "index"),
        ...((0,environments_project/* lookUp */.TE)(entry, "source", "type") === "legacy" ? (0,environments_project/* textsAt */.i1)(entry, "source", "url") : []),
        ...(0,environments_project/* tablesAt */.dy)(entry, "wheels")
            .flatMap((wheel) => (entry.source ? [] : (0,environments_project/* textsAt */.i1)(wheel, "path")))
            .map((path) => (0,external_node_path_.dirname)(path)),
    ]);
    const all = [...places, ...(0,environments_project/* tablesAt */.dy)(lock, "_meta", "sources").flatMap((source) => (0,environments_project/* textsAt */.i1)(source, "url"))];
    const options = [...new Set(all)]
        .filter((place) => !place.startsWith("https://pypi.org/"))
        .map((place) => place.includes("://")
        ? `--extra-index-url ${place}`
        : `--find-links ./${(0,external_node_path_.relative)(base, (0,external_node_path_.resolve)((0,external_node_path_.dirname)(file), place))}`);
    return { ...NO_DEMANDS, options };
}

// EXTERNAL MODULE: ./src/environments/python-choice.ts
var python_choice = __webpack_require__(5413);
// EXTERNAL MODULE: ./src/environments/snapshot.ts
var snapshot = __webpack_require__(9107);
// EXTERNAL MODULE: ./src/environments/tools.ts
var tools = __webpack_require__(6464);
;// CONCATENATED MODULE: ./src/environments/resolve.ts












const demandsIn = ({ locked, asked }) => joinDemands([typeof locked === "object" ? locked : NO_DEMANDS, asked]);
/** The lines that tell uv where packages come from. */
const sourcesOf = (wanted) => [
    ...demandsIn(wanted).options,
    ...(typeof wanted.locked === "string" ? indexesOf(wanted.locked, wanted.base).options : []),
];
const SECRET_ADDRESS = /https?:\/\/(?:(?!\$\{)[^/\s"]*@[^\s"]*|[^\s"?]*\?(?![^\s"]*\$\{)[^\s"]*)/g;
/** A lock names a file's address without its credentials. An install takes them from where the user wrote them. */
function withCredentials(pins, wanted) {
    const { locked, project } = wanted;
    const written = [demandsIn(wanted), project?.pyproject.project, typeof locked === "string" && (0,environments_files/* readText */.yR)(locked)];
    const addresses = JSON.stringify(written).replaceAll("\\", " ").match(SECRET_ADDRESS) ?? [];
    const secrets = new Map(addresses.map((address) => [(0,tools/* withoutCredentials */.ri)(address), address]));
    return pins.replace(/https?:\/\/\S+/g, (address) => secrets.get(address) ?? address);
}
/** The same on every machine and in every checkout, until something that bears on the lock changes. */
function digestInputs(wanted) {
    const { base, project, locked, asked, extras, groups, flags } = wanted;
    const declared = Object.values(project?.pyproject.tool?.uv?.sources ?? {});
    const paths = [
        ...demandsIn(wanted).requirements.flatMap(({ line }) => (0,environments_pins/* localPathOf */.Mi)(line) ?? []),
        ...declared.flatMap((source) => (0,environments_project/* textsAt */.i1)(source, "path")),
    ];
    const local = paths.map((path) => contentOf((0,external_node_path_.resolve)(base, path)));
    const lock = typeof locked === "string" ? (0,environments_files/* readText */.yR)(locked) : locked;
    const inputs = [project && (0,environments_project/* declarationsOf */.RK)(project), lock, asked, local, extras, groups, flags];
    return (0,cache/* digestOf */.ol)(JSON.stringify(inputs, (_key, value) => anonymous(value)));
}
function anonymous(value) {
    if (typeof value === "bigint")
        return String(value);
    return typeof value === "string" ? (0,tools/* withoutCredentials */.ri)(value) : value;
}
function contentOf(path) {
    if ((0,environments_files/* isFolder */.lQ)(path))
        return (0,environments_project/* declarationsOf */.RK)((0,environments_project/* readProject */.Wh)(path));
    return (0,environments_files/* readText */.yR)(path) === undefined ? null : (0,cache/* digestOf */.ol)((0,external_node_fs_.readFileSync)(path));
}
class Resolver {
    wanted;
    python;
    options;
    constructor(wanted, python, options) {
        this.wanted = wanted;
        this.python = python;
        this.options = options;
    }
    async resolve() {
        const { asked, project, locked } = this.wanted;
        const own = await this.ownLock();
        const lines = asked.requirements.map(({ line }) => line);
        const asksMore = lines.length + asked.constraints.length > 0;
        if (own && !asksMore)
            return this.complete(own);
        const free = (own ?? []).map(({ line }) => ((0,environments_pins/* versionOf */.E4)(line) ? `${(0,environments_pins/* nameOf */.Vb)(line)} ${(0,environments_pins/* markerOf */.we)(line)}` : line));
        const flags = await this.declared(project, typeof locked === "string");
        const resolved = await this.compile([...free, ...lines], flags, asked.constraints, own);
        return this.complete((0,environments_pins/* keepHashes */.eq)(resolved, [...(own ?? []), ...asked.requirements]));
    }
    /** Gives hashes to the pins that lack them, and adds the worker's pyarrow. Nothing else is resolved, so none moves. */
    async complete(pins) {
        const unhashed = pins.filter(({ line, hashes }) => hashes.length === 0 && (0,environments_pins/* versionOf */.E4)(line));
        const named = (name) => pins.filter(({ line }) => (0,environments_pins/* nameOf */.Vb)(line) === name);
        // From 26 on pyarrow refuses to load beside NumPy 1, though its metadata does not say so.
        const pyarrow = named("numpy").some(({ line }) => (0,environments_pins/* versionOf */.E4)(line)?.startsWith("1.")) ? "pyarrow<26" : "pyarrow";
        const lacking = [...unhashed.map(({ line }) => line), ...(named("pyarrow").length > 0 ? [] : [pyarrow])];
        const added = lacking.length > 0 ? await this.compile(lacking, ["--no-deps"]) : [];
        const all = [...pins.filter((pin) => !unhashed.includes(pin)), ...added];
        const distinct = new Map(all.map(({ line, hashes }) => [line.replace(SECRET_ADDRESS, tools/* withoutCredentials */.ri), hashes]));
        return [...distinct.keys()].sort().map((line) => ({ line, hashes: distinct.get(line) }));
    }
    async ownLock() {
        const { project, locked } = this.wanted;
        if (locked === undefined)
            return undefined;
        if (typeof locked === "string")
            return pinsOf(project, locked, this.wanted, this.options);
        const lines = locked.requirements.map(({ line }) => line);
        return (0,environments_pins/* keepHashes */.eq)(await this.compile(lines, await this.declared(project), locked.constraints), locked.requirements);
    }
    /** The arguments that add a project's declared dependencies. */
    async declared(project, isLocked = false) {
        if (!project?.metadataFile)
            return [];
        if ((0,environments_project/* hasStaticDependencies */._u)(project))
            return [project.metadataFile, ...flagsOf(this.wanted)];
        // A build backend writes into the folder that it reads, so it gets a copy.
        return isLocked
            ? []
            : [(0,external_node_path_.join)(await (0,snapshot/* copyOf */.zP)(project.folder), (0,external_node_path_.basename)(project.metadataFile)), ...flagsOf(this.wanted)];
    }
    compile(lines, flags, constraints = [], preferred = []) {
        const { wanted, python, options } = this;
        const isOwnProject = (line) => wanted.project?.metadataFile && (0,environments_pins/* localPathOf */.Mi)(line) === "./";
        const input = [...sourcesOf(wanted), ...lines.filter((line) => !isOwnProject(line))].join("\n");
        return (0,cache/* inScratch */.QZ)(async (scratch) => {
            const [output, limits] = [(0,external_node_path_.join)(scratch, "lock.txt"), (0,external_node_path_.join)(scratch, "constraints.txt")];
            // uv keeps the versions that it finds in its output file wherever it can.
            (0,external_node_fs_.writeFileSync)(output, (0,environments_pins/* formatPins */.Kb)(preferred.filter(({ line }) => (0,environments_pins/* versionOf */.E4)(line))));
            (0,external_node_fs_.writeFileSync)(limits, constraints.join("\n"));
            const args = [
                ...["pip", "compile", "--quiet", "-", ...flags, ...wanted.flags, "--universal", "--generate-hashes"],
                ...["--python", python.executable, "--python-version", (0,python_choice/* minorOf */.Hs)(python.version), "--output-file", output],
                ...(constraints.length > 0 ? ["--constraints", limits] : []),
                ...(options.refreshLocks ? ["--refresh"] : []),
            ];
            const tool = { cwd: wanted.base, input, env: { ...snapshot/* BUILD_VARIABLES */.Zo, ...wanted.variables } };
            await (0,environments_uv/* runUv */.d)("the requirements cannot be resolved", args, options, tool);
            return (0,environments_pins/* parsePins */.MZ)((0,external_node_fs_.readFileSync)(output, "utf8"))
                .filter(({ line }) => !/^-(?!e\s)/.test(line))
                .map(({ line, hashes }) => ({
                line: rebased(line, wanted.base, wanted.base),
                hashes: (0,environments_pins/* isLocalProject */.zL)(line) ? [] : hashes,
            }));
        });
    }
}

;// CONCATENATED MODULE: ./src/environments/locking.ts




const lockFolderOf = (suite) => (0,external_node_path_.resolve)(suite.root, suite.lock_dir ?? "parity.locks");
/** Gives each side of one run its lock. Sides with the same inputs get the same one, resolved once. */
class Locker {
    suite;
    options;
    resolving = new Map();
    constructor(suite, options) {
        this.suite = suite;
        this.options = options;
    }
    async lockFor(name, wanted, python, options) {
        const [inputs, pythonMinor] = [digestInputs(wanted), Number(python.version.split(".")[1])];
        const recorded = this.suite.resolved?.[inputs];
        const place = this.placeOf(name, recorded);
        const fits = ({ pins }) => !recorded || recorded.join() === pins.map(({ line }) => line).join();
        const resolveAnew = async () => {
            options.onSetup?.("Resolving the requirements");
            const resolver = new Resolver(wanted, python, options);
            return {
                inputs,
                pythonMinor,
                pins: await (recorded ? resolver.complete(recorded.map(environments_pins/* parsePin */.N3)) : resolver.resolve()),
            };
        };
        let lock = this.options.refreshLocks ? undefined : findLock(place, inputs, pythonMinor, fits);
        if (lock === undefined) {
            const key = `${inputs} ${pythonMinor}`;
            if (!this.resolving.has(key))
                this.resolving.set(key, resolveAnew());
            lock = await this.resolving.get(key);
        }
        keepLock(place, lock);
        return lock;
    }
    /** Only a run of the config as it is written may write beside it. A replay holds to the versions in its evidence. */
    placeOf(name, recorded) {
        const { suite, options } = this;
        const isDeclared = (suite.environments ?? suite.lanes) !== undefined && suite.file !== undefined;
        const isPrivate = !isDeclared || options.against !== undefined || suite.resolved !== undefined;
        return { file: (0,external_node_path_.join)(lockFolderOf(suite), `${name}.txt`), privateKey: isPrivate ? (recorded ?? null) : undefined };
    }
}

;// CONCATENATED MODULE: ./src/targets/node/loader/installed.ts


/** Holds an `Installation` as JSON, when a side's packages come from its lock and not from its own node_modules. */
const INSTALLATION_VARIABLE = "PARITY_NPM_INSTALLATION";
const installation = JSON.parse(process.env[INSTALLATION_VARIABLE] || "null");
const moved = (path, from, to) => `${path}/`.startsWith(`${from}/`) ? to + path.slice(from.length) : path;
/** The place from which a file of the project looks for packages. */
const amongPackages = (path) => installation ? moved(path, installation.project, installation.installed) : path;
/** The reverse, for what a manifest's `imports` or `exports` say of the project's own files. */
const inProject = (path) => installation && !path.includes("/node_modules/") && amongPackages(path) === path
    ? moved(path, installation.installed, installation.project)
    : path;
const foldersUpFrom = (folder) => folder === dirname(folder) ? [folder] : [folder, ...foldersUpFrom(dirname(folder))];
const readManifest = (path) => existsSync(path) ? JSON.parse(readFileSync(path, "utf8").replace(/^\uFEFF/, "")) : undefined;
function nearestManifest(folder) {
    const paths = foldersUpFrom(folder).map((parent) => join(parent, "package.json"));
    return readManifest(paths.find((path) => existsSync(path)) ?? "") ?? {};
}

// EXTERNAL MODULE: ./src/targets/node/node-target.ts + 1 modules
var node_target = __webpack_require__(3121);
// EXTERNAL MODULE: ./src/environments/npm-packages.ts
var npm_packages = __webpack_require__(2134);
;// CONCATENATED MODULE: ./src/environments/npm-project.ts




const NPM_LOCKS = ["npm-shrinkwrap.json", "package-lock.json"];
const OTHER_LOCKS = ["pnpm-lock.yaml", "yarn.lock", "bun.lock"];
function readNpmFile(path) {
    const text = (0,environments_files/* readText */.yR)(path);
    try {
        return text === undefined ? undefined : JSON.parse(text);
    }
    catch {
        throw new errors/* ParityError */.Yw(`${(0,external_node_path_.relative)((0,external_node_path_.dirname)((0,external_node_path_.dirname)(path)), path)} is not valid JSON. Does it hold a merge conflict?`);
    }
}
/** The project's own scripts need its sources, which are not copied. Only patches to its packages must still be applied. */
function withoutScripts(path) {
    const { scripts, ...rest } = readNpmFile(path) ?? {};
    const isPatched = /\bpatch-package\b/.test(`${scripts?.postinstall} ${scripts?.prepare}`);
    return Buffer.from(JSON.stringify({ ...rest, scripts: isPatched ? { postinstall: "patch-package" } : {} }));
}
/** The nearest folder with a lock file, so that a workspace finds its root. Failing that, the nearest package. */
function findNpmFolder(start, top) {
    const holding = (names) => (0,environments_files/* upTo */.jB)(start, top).find((folder) => names.some((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, name))));
    return holding([...NPM_LOCKS, ...OTHER_LOCKS]) ?? holding(["package.json"]);
}
function readNpmProject(folder) {
    const exists = (path) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, path)) && !(0,environments_files/* isFolder */.lQ)((0,external_node_path_.join)(folder, path));
    const lock = NPM_LOCKS.find(exists);
    const entries = Object.entries((lock ? readNpmFile((0,external_node_path_.join)(folder, lock))?.packages : undefined) ?? {});
    const manifests = ["", ...entries.map(([path]) => path).filter((path) => !path.includes("node_modules/"))];
    const archives = entries.flatMap(([, { resolved }]) => /^file:(.*)/.exec(resolved ?? "")?.[1] ?? []);
    const patches = (0,environments_files/* isFolder */.lQ)((0,external_node_path_.join)(folder, "patches")) ? (0,external_node_fs_.readdirSync)((0,external_node_path_.join)(folder, "patches")).sort() : [];
    const copied = [...(lock ? [lock] : OTHER_LOCKS), ".npmrc", ...archives, ...patches.map((name) => `patches/${name}`)];
    const { dependencies, devDependencies } = readNpmFile((0,external_node_path_.join)(folder, "package.json")) ?? {};
    return {
        folder,
        lock,
        entries: entries.filter(([path]) => path.includes("node_modules/")),
        hasDependencies: Object.keys({ ...dependencies, ...devDependencies }).length > 0 || manifests.length > 2,
        inputs: new Map([
            ...manifests.map((path) => [(0,external_node_path_.join)(path, "package.json"), withoutScripts((0,external_node_path_.join)(folder, path, "package.json"))]),
            ...copied.filter(exists).map((path) => [path, (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(folder, path))]),
        ]),
    };
}
/** Whether the node_modules in `folder` is what the project's lock would install. */
function isInstalledIn(folder, { entries, inputs }) {
    const installed = readNpmFile((0,external_node_path_.join)(folder, "node_modules", ".package-lock.json"))?.packages;
    if (!installed || [...inputs.keys()].some((path) => path.startsWith("patches/")))
        return false;
    const locked = new Map(entries);
    const hasNoExtras = Object.keys(installed).every((path) => locked.has(path) || !path.includes("node_modules/"));
    return (hasNoExtras &&
        entries.every(([path, { version, integrity, resolved, optional, link }]) => {
            const found = installed[path];
            if (!found || !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, path)))
                return optional;
            // `npm install --package-lock-only` rewrites the record and installs nothing.
            if (!link && readNpmFile((0,external_node_path_.join)(folder, path, "package.json"))?.version !== version)
                return false;
            return found.version === version && (integrity ? found.integrity === integrity : found.resolved === resolved);
        }));
}

// EXTERNAL MODULE: ./src/environments/sides.ts
var environments_sides = __webpack_require__(8011);
;// CONCATENATED MODULE: ./src/environments/npm-locks.ts










const npm_locks_digestInputs = ({ inputs }) => (0,cache/* digestOf */.ol)([...inputs].map(([path, bytes]) => [path, (0,cache/* digestOf */.ol)(bytes)]));
/** Installs a copy of the project's manifests and lock, laid out as they are under `top`. */
function install(project, top, added, options) {
    const { folder, lock, entries, inputs } = project;
    const outside = [...inputs.keys()].find((path) => !(0,environments_files/* isInside */.FK)((0,external_node_path_.resolve)(folder, path), top));
    if (outside)
        throw new errors/* ParityError */.Yw(`${lock} names ${outside}, which is outside the repository.`);
    const links = entries.filter(([, { link }]) => link);
    return (0,cache/* buildOnce */.g6)({
        kind: "npm-locks",
        key: [npm_locks_digestInputs(project), (0,external_node_path_.relative)(top, folder), added, npm_packages.NODE_BUILD, links.length > 0 && top],
        async build(draft) {
            options.onSetup?.(`installing ${[lock ?? "package.json", ...added].join(", ")} with npm`);
            const cwd = (0,external_node_path_.join)(draft, (0,external_node_path_.relative)(top, folder));
            for (const [path, bytes] of inputs) {
                (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)((0,external_node_path_.join)(cwd, path)), { recursive: true });
                (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(cwd, path), bytes);
            }
            const args = added.length > 0 ? ["install", "--save-exact", ...added] : ["ci"];
            await (0,npm_packages.runNpm)("npm could not install its packages", [...args, "--include=dev", "--no-global"], cwd);
            // It may hold a token.
            (0,external_node_fs_.rmSync)((0,external_node_path_.join)(cwd, ".npmrc"), { force: true });
            // A workspace is the side's own code, and is run where it lies.
            for (const [path, { resolved = "" }] of links) {
                if (added.some((pin) => pin.startsWith(`${path.slice("node_modules/".length)}@`)))
                    continue;
                (0,external_node_fs_.rmSync)((0,external_node_path_.join)(cwd, path), { force: true });
                (0,external_node_fs_.symlinkSync)((0,external_node_path_.resolve)(folder, resolved), (0,external_node_path_.join)(cwd, path));
            }
        },
    });
}
/** Undefined when the packages that lie beside the side's code serve. */
async function installationOf(folder, { tree, spec }, added, options) {
    const project = readNpmProject(folder);
    const top = (0,environments_files/* isInside */.FK)(folder, tree.top) ? tree.top : folder;
    const workingCopy = tree.original ? (0,external_node_path_.join)(tree.original, (0,external_node_path_.relative)(top, folder)) : folder;
    const borrowed = tree.original ? { project: top, installed: tree.original } : undefined;
    if (added.length === 0) {
        if (!project.hasDependencies)
            return undefined;
        // Packages that the user has are not installed again, unless a workspace among them would be the wrong copy.
        const isLinkedElsewhere = tree.original && project.entries.some(([, { link }]) => link);
        if (project.lock && !isLinkedElsewhere && isInstalledIn(workingCopy, project))
            return borrowed;
        if (!project.lock && npm_locks_digestInputs(project) === npm_locks_digestInputs(readNpmProject(workingCopy)))
            return borrowed;
    }
    if (!project.lock && project.hasDependencies) {
        throw new errors/* ParityError */.Yw(`its npm packages cannot be installed as they were, since there is no package-lock.json${spec.git ? ` at ${spec.git}` : ""}. ` +
            "Commit one, or install each side yourself and give it a workdir.");
    }
    return { project: top, installed: (0,environments_files/* realPath */.Ye)(await install(project, top, added, options)) };
}
/** Installs the npm packages of one side in one lane, and gives back `place` with each case told where they are. */
async function withNpmPackages(place, cases, source, lane, options) {
    const { side, spec: environment, tree } = source;
    const added = [...environment.npm, ...(lane ? [...lane.npm, ...lane[`${side}_npm`]] : [])];
    if (added.length === 0 && !(0,environments_sides/* isProject */.YS)(environment))
        return place;
    const top = tree.original || (0,environments_files/* repositoryOf */._M)(tree.top) ? tree.top : external_node_path_.sep;
    const folderOf = (spec) => {
        const script = scriptOf(spec, side);
        if (script === undefined)
            return undefined;
        const workdir = (0,environments_files/* realPath */.Ye)(place(spec).workdir);
        return findNpmFolder((0,external_node_path_.dirname)((0,external_node_path_.resolve)(workdir, script)), top) ?? ((0,environments_files/* isInside */.FK)(workdir, tree.top) ? tree.top : workdir);
    };
    const installations = new Map();
    for (const folder of new Set(cases.map(folderOf))) {
        if (folder)
            installations.set(folder, await installationOf(folder, source, added, options));
    }
    return (spec) => {
        const [placement, installation] = [place(spec), installations.get(folderOf(spec))];
        if (!installation)
            return placement;
        return {
            ...placement,
            variables: { ...placement.variables, [INSTALLATION_VARIABLE]: JSON.stringify(installation) },
        };
    };
}
function scriptOf(spec, side) {
    const name = spec[side].target ?? spec[side].factory;
    return (0,node_target/* isJavaScript */.eh)(name) ? name.slice(0, name.lastIndexOf(":")) : undefined;
}

// EXTERNAL MODULE: ./src/environments/interpreter.ts
var interpreter = __webpack_require__(3265);
// EXTERNAL MODULE: ./src/environments/git.ts
var environments_git = __webpack_require__(7207);
;// CONCATENATED MODULE: ./src/environments/checkout.ts




/** A private copy of a commit. It is made through an index of its own, so the repository is only read. */
async function checkOut(repository, commit, options) {
    const folder = await (0,cache/* buildOnce */.g6)({
        kind: "checkouts",
        key: commit,
        build: async (draft) => {
            options.onSetup?.(`Checking out ${commit.slice(0, 12)}`);
            await extract(repository, commit, (0,external_node_path_.join)(draft, "tree"), (0,external_node_path_.join)(draft, "index"));
            const entries = (0,external_node_fs_.readdirSync)((0,external_node_path_.join)(draft, "tree"), { recursive: true, withFileTypes: true });
            const files = entries
                .filter((entry) => entry.isFile())
                .map((file) => (0,external_node_path_.relative)(draft, (0,external_node_path_.join)(file.parentPath, file.name)));
            (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(draft, "files.json"), JSON.stringify([files, stampsOf(draft, files)]));
        },
        // User code runs in it, and an editor can be led there by a traceback.
        isIntact: (made) => {
            const [files, stamps] = JSON.parse((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(made, "files.json"), "utf8"));
            return stampsOf(made, files) === stamps;
        },
    });
    return (0,external_node_path_.join)(folder, "tree");
}
const stampsOf = (folder, files) => (0,cache/* digestOf */.ol)(files.map((file) => (0,external_node_fs_.statSync)((0,external_node_path_.join)(folder, file))).map(({ size, mtimeMs }) => [size, mtimeMs]));
async function extract(repository, commit, tree, index) {
    const whole = ["core.sparseCheckout", "core.splitIndex", "core.fsmonitor"].flatMap((key) => ["-c", `${key}=false`]);
    const git = (...args) => (0,environments_git/* runGit */.EO)(`cannot check out ${commit.slice(0, 12)}`, repository, [...whole, `--work-tree=${tree}`, ...args], {
        env: { GIT_INDEX_FILE: index },
    });
    (0,external_node_fs_.mkdirSync)(tree, { recursive: true });
    await git("read-tree", commit);
    await git("checkout-index", "--all");
    const entries = (0,external_node_fs_.existsSync)((0,external_node_path_.join)(tree, ".gitmodules")) ? await git("ls-files", "--stage", "-z") : "";
    (0,external_node_fs_.rmSync)(index);
    for (const [, pinned, path] of entries.matchAll(/(?:^|\0)160000 (\w+) \d\t([^\0]+)/g)) {
        const submodule = (0,external_node_path_.join)(repository, path);
        // One that the user has not initialised is empty in the working tree too.
        if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(submodule, ".git")))
            continue;
        if (!(await (0,environments_git/* tryGit */.Ii)(submodule, "cat-file", "-e", pinned)).ok)
            await (0,environments_git/* tryGit */.Ii)(submodule, "fetch", "--quiet", "--no-tags", "--no-write-fetch-head", "origin", pinned);
        await extract(submodule, pinned, (0,external_node_path_.join)(tree, path), index);
    }
}

;// CONCATENATED MODULE: ./src/environments/tree.ts





/** Opens the trees of one run. Sides in the same repository ask git once. */
class Trees {
    root;
    options;
    states = new Map();
    fetching = Promise.resolve();
    constructor(root, options) {
        this.root = root;
        this.options = options;
    }
    async open(spec) {
        const named = (0,external_node_path_.resolve)(this.root, spec.path ?? ".");
        const [folder, repository] = [(0,environments_files/* realPath */.Ye)(named), (0,environments_files/* repositoryOf */._M)((0,environments_files/* realPath */.Ye)(named))];
        if (spec.git === undefined) {
            if (!(0,environments_files/* isFolder */.lQ)(folder))
                throw new errors/* ParityError */.Yw(`there is no folder ${spec.path}.`);
            const commit = repository && !spec.package ? this.stateOf(repository) : Promise.resolve(undefined);
            return { folder, top: repository ?? folder, own: (path) => path, commit };
        }
        if (repository === undefined)
            throw new errors/* ParityError */.Yw(`"${spec.git}" is a git ref, but this is no git repository.`);
        const commit = await this.commitOf(repository, spec.git);
        const top = (0,environments_files/* realPath */.Ye)(await checkOut(repository, commit, this.options));
        const own = (path) => (0,environments_files/* isInside */.FK)((0,environments_files/* realPath */.Ye)(path), repository) ? (0,external_node_path_.resolve)(top, (0,external_node_path_.relative)(repository, (0,environments_files/* realPath */.Ye)(path))) : path;
        if (!(0,environments_files/* isInside */.FK)((0,environments_files/* realPath */.Ye)(this.root), folder) && !(0,environments_files/* isFolder */.lQ)(own(folder)))
            throw new errors/* ParityError */.Yw(`there is no folder ${spec.path} at ${spec.git}.`);
        return { folder: own(folder), top, original: repository, own, commit: Promise.resolve(commit) };
    }
    stateOf(repository) {
        if (!this.states.has(repository))
            this.states.set(repository, (0,environments_git/* describeWorkingTree */.Li)(repository));
        return this.states.get(repository);
    }
    /** One at a time, since git lets only one fetch deepen a shallow clone. */
    commitOf(repository, ref) {
        const find = () => new environments_git/* Refs */.dz(repository, this.options).commitOf(ref);
        return (this.fetching = this.fetching.then(find, find));
    }
}
/** Files that a side names from the config's folder are found at the same place in its own copy of the project. */
function rootFor(tree, configRoot) {
    const root = (0,environments_files/* realPath */.Ye)(tree.own(configRoot));
    if ((0,environments_files/* isInside */.FK)(root, tree.folder))
        return tree.own(configRoot);
    const same = (0,external_node_path_.join)(tree.folder, (0,external_node_path_.relative)((0,environments_files/* repositoryOf */._M)(root) ?? root, root));
    return (0,environments_files/* isFolder */.lQ)(same) ? same : tree.folder;
}

;// CONCATENATED MODULE: ./src/environments/own-copy.ts






/** The modules of a release that the config names, where the user's own sources could be taken for them. */
function releasedModules({ spec, named, project }, venv, workdir) {
    if (project || !(0,environments_files/* isFolder */.lQ)(workdir))
        return [];
    const installed = (0,external_node_fs_.readdirSync)(venv.sitePackages);
    const isModule = (name) => /^[a-z]\w*(\.py)?$/i.test(name) && !/^(tests?|docs?|examples?)$/.test(name);
    const suspects = installed.filter((name) => isModule(name) && (spec.package || (0,external_node_fs_.existsSync)((0,external_node_path_.join)(workdir, name))));
    if (suspects.length === 0)
        return [];
    const owners = spec.package ? named.slice(0, 1) : named;
    const records = installed
        .filter((name) => name.endsWith(".dist-info") && owners.includes((0,environments_pins/* canonicalName */.Ew)(name.split("-")[0])))
        .map((name) => `\n${(0,environments_files/* readText */.yR)((0,external_node_path_.join)(venv.sitePackages, name, "RECORD"))}`);
    return suspects.filter((name) => records.some((text) => text.includes(`\n${name}/`) || text.includes(`\n${name},`)));
}
/** Says how a side came to run code that is not its own. */
function wrongCopy({ tree, spec, venv }, root, released, targetFile, loaded) {
    const shown = (file) => (0,external_node_path_.relative)((0,environments_files/* realPath */.Ye)(root), file);
    const files = loaded.map(environments_files/* realPath */.Ye);
    const imitation = files.find((file) => released.some((name) => file.endsWith(`/${name}/__init__.py`) || file.endsWith(`/${name}`)));
    if (imitation)
        return `it loaded ${shown(imitation)} in place of the installed release. Does something change sys.path?`;
    if (tree.original) {
        const stray = files.find((file) => (0,environments_files/* isInside */.FK)(file, tree.original) && !(0,environments_files/* isInside */.FK)(file, (0,environments_files/* realPath */.Ye)((0,cache/* cacheFolder */.nF)())));
        if (stray)
            return `it loaded ${shown(stray)} from the working tree, and not from ${spec.git}.`;
        const isInstalled = targetFile !== undefined && !venv && !(0,environments_files/* isInside */.FK)((0,environments_files/* realPath */.Ye)(targetFile), tree.top);
        return isInstalled
            ? `its target is installed in the interpreter, and is not a file of ${spec.git}. Set workdir to the folder that holds the package.`
            : undefined;
    }
    if (targetFile === undefined || (0,environments_files/* isInside */.FK)((0,environments_files/* realPath */.Ye)(root), tree.folder))
        return undefined;
    // A wrapper beside the config may serve both sides. A module that this side has in another version may not.
    const twin = (0,external_node_path_.join)(rootFor(tree, root), shown((0,environments_files/* realPath */.Ye)(targetFile)));
    const isMissed = !files.some((file) => (0,environments_files/* isInside */.FK)(file, tree.folder)) && (0,external_node_fs_.existsSync)(twin) && (0,environments_files/* readText */.yR)(twin) !== (0,environments_files/* readText */.yR)(targetFile);
    return isMissed
        ? `it loaded ${shown((0,environments_files/* realPath */.Ye)(targetFile))}, and not ${shown(twin)}. Set workdir to that file's folder.`
        : undefined;
}

;// CONCATENATED MODULE: ./src/environments/place.ts








function placementOf(prepared, suite, spec, options) {
    const { side, tree, venv, commit } = prepared;
    const isPythonModule = (0,environments_sides/* runsPython */.nN)(spec, side) && !spec[side].command;
    const root = isPythonModule ? tree.own(suite.root) : rootFor(tree, suite.root);
    const named = tree.own((0,external_node_path_.resolve)(tree.original ? suite.root : root, spec[side].workdir ?? "."));
    // The config's own folder may be newer than the commit.
    const workdir = tree.original && (0,environments_files/* isInside */.FK)(named, tree.top) ? (0,environments_files/* upTo */.jB)(named, tree.top).find(environments_files/* isFolder */.lQ) : named;
    const released = venv ? releasedModules(prepared, venv, workdir) : [];
    // In its own tree the working folder comes first, as it does with no environment.
    const ownRoots = [
        ...((0,environments_files/* isInside */.FK)((0,environments_files/* realPath */.Ye)(workdir), tree.folder) && !prepared.isBuilt ? [workdir] : []),
        ...prepared.importRoots,
    ];
    const variables = variablesOf(prepared, suite.root);
    return {
        ...(0,interpreter/* ordinaryPlacement */.ko)(suite, spec[side], options),
        ...(venv && { python: () => venv.python }),
        root,
        workdir,
        importRoots: [...new Set([...(released.length > 0 ? [venv.sitePackages] : []), ...ownRoots])].filter((folder, index, all) => folder !== workdir || index < all.length - 1),
        variables: spec[side].command ? withImportRoots(variables, prepared.importRoots) : variables,
        commit,
        originalOf: (file) => tree.original && (0,environments_files/* isInside */.FK)(file, tree.top) ? (0,external_node_path_.resolve)(suite.root, (0,external_node_path_.relative)(tree.own(suite.root), file)) : file,
        checkImports: (targetFile, loaded) => {
            const wrong = wrongCopy(prepared, suite.root, released, targetFile, loaded);
            if (wrong)
                throw new errors/* ParityError */.Yw(`The ${side} did not import its own copy of the code: ${wrong}`);
        },
    };
}
/** A command starts its own Python, which would otherwise find an installed copy of the project. */
function withImportRoots(variables, roots) {
    const paths = [...roots, variables.PYTHONPATH ?? process.env.PYTHONPATH].filter(Boolean);
    return { ...variables, PYTHONPATH: paths.join(external_node_path_.delimiter) };
}
function variablesOf({ tree, venv, tox }, root) {
    const checkout = tree.original
        ? { PARITY_CHECKOUT: JSON.stringify([tree.original, tree.top, (0,environments_files/* realPath */.Ye)((0,cache/* cacheFolder */.nF)())]) }
        : {};
    if (!venv)
        return checkout;
    // The shell's PYTHONPATH may point into the project, but must not bring in packages past the lock.
    const isOwn = (path) => (0,environments_files/* isInside */.FK)((0,environments_files/* realPath */.Ye)((0,external_node_path_.resolve)(path)), (0,environments_files/* repositoryOf */._M)((0,environments_files/* realPath */.Ye)(root)) ?? (0,environments_files/* realPath */.Ye)(root)) && !/-packages\b/.test(path);
    return {
        PATH: `${(0,external_node_path_.dirname)(venv.python)}${external_node_path_.delimiter}${process.env.PATH}`,
        VIRTUAL_ENV: venv.folder,
        PYTHONHOME: "",
        PYTHONPATH: (process.env.PYTHONPATH ?? "").split(external_node_path_.delimiter).filter(Boolean).filter(isOwn).join(external_node_path_.delimiter),
        // Nothing is compiled at install, so without this every run would compile what it imports.
        PYTHONDONTWRITEBYTECODE: "",
        ...tox?.variables,
        ...checkout,
    };
}

// EXTERNAL MODULE: ./src/environments/project-code.ts
var project_code = __webpack_require__(730);
;// CONCATENATED MODULE: ./src/environments/find-project.ts






/** The Python project whose code a side runs, if it runs any. */
function projectOf({ side, spec, tree, tox }, suite) {
    const cases = suite.cases.filter((one) => (0,environments_sides/* runsPython */.nN)(one, side));
    if (!(0,environments_sides/* isProject */.YS)(spec) || cases.length === 0)
        return undefined;
    const start = tox?.folder ?? tree.folder;
    // "." is wherever the cases run, which may be anywhere in the project. Any other path names the project itself.
    if (tox || (spec.path ?? ".") !== ".")
        return (0,environments_project/* findProject */.t1)(start, start, tree.top) ?? (0,environments_project/* readProject */.Wh)(start);
    const workdirs = new Set(cases.map((one) => (0,environments_files/* realPath */.Ye)(tree.own((0,external_node_path_.resolve)(suite.root, one[side].workdir ?? ".")))));
    const found = [...workdirs].flatMap((folder) => (0,environments_project/* findProject */.t1)((0,environments_files/* isInside */.FK)(folder, tree.top) ? folder : start, tree.top, tree.top) ?? []);
    const dependent = [...new Map(found.filter(environments_project/* hasDependencies */.A).map((project) => [project.folder, project])).values()];
    if (dependent.length > 1 && spec.project_dependencies) {
        const folders = dependent.map(({ folder }) => (0,external_node_path_.relative)(start, folder) || ".").join(" and ");
        throw new errors/* ParityError */.Yw(`the cases run in ${folders}, which have dependencies of their own. Give each its own config.`);
    }
    return dependent[0] ?? found[0] ?? (0,environments_project/* readProject */.Wh)(start);
}
const OTHER_LOCK = /^(requirements(?!.*(dev|test|doc|lint)).*\.(txt|in)|pylock\..+\.toml|environment\.ya?ml|conda-lock\.yml|pixi\.lock)$/;
function otherLocksIn(folder) {
    const namesIn = (below) => ((0,environments_files/* isFolder */.lQ)((0,external_node_path_.join)(folder, below)) ? (0,external_node_fs_.readdirSync)((0,external_node_path_.join)(folder, below)) : []).map((name) => (0,external_node_path_.join)(below, name));
    return [...namesIn("."), ...namesIn("requirements")].filter((name) => OTHER_LOCK.test(name));
}
/** A bump in a file that neither side installs from would pass unseen. */
function refuseUnreadBump({ reference, candidate }) {
    const { project } = candidate;
    if (!project || project.lockFile || !reference.tree.original)
        return;
    const older = (name) => reference.tree.own((0,external_node_path_.join)(project.folder, name));
    const changed = otherLocksIn(project.folder).find((name) => (0,external_node_fs_.existsSync)(older(name)) && (0,environments_files/* readText */.yR)(older(name)) !== (0,environments_files/* readText */.yR)((0,external_node_path_.join)(project.folder, name)));
    if (changed === undefined)
        return;
    throw new errors/* ParityError */.Yw(`${changed} has changed since ${reference.spec.git}, and Parity does not install from it unasked. Give ` +
        '[environments.candidate] a requirements_file to compare the two, or path = "." to leave it out.');
}

;// CONCATENATED MODULE: ./src/environments/downloads.ts
/** The install that is fetching each package now. */
const fetching = new Map();
/**
 * Installs the pins so that each is downloaded once. Two uv processes that want the same wheel would both fetch and
 * unpack it, so what another install is fetching goes last, when it only has to be linked from uv's cache.
 */
async function installSharingDownloads(pins, python, install) {
    const keyOf = ({ line }) => `${python} ${line}`;
    const others = pins.flatMap((pin) => fetching.get(keyOf(pin)) ?? []);
    const own = pins.filter((pin) => !fetching.has(keyOf(pin)));
    const shared = pins.filter((pin) => fetching.has(keyOf(pin)));
    if (own.length > 0) {
        const installing = install(own).finally(() => own.forEach((pin) => fetching.delete(keyOf(pin))));
        for (const pin of own)
            fetching.set(keyOf(pin), installing);
        await installing;
    }
    // If one of those failed, this install meets the cause itself, and so names its own side.
    await Promise.allSettled(others);
    if (shared.length > 0)
        await install(shared);
}

;// CONCATENATED MODULE: ./src/environments/venv.ts







const CONTENTS = "parity-contents.txt";
function venvAt(folder) {
    const [version = ""] = (0,external_node_fs_.readdirSync)((0,external_node_path_.join)(folder, "lib")).filter((name) => /^(python|pypy)\d/.test(name));
    return { folder, python: (0,external_node_path_.join)(folder, "bin", "python"), sitePackages: (0,external_node_path_.join)(folder, "lib", version, "site-packages") };
}
/** Changes when a package is removed, or installed by hand. */
const contentsOf = ({ sitePackages }) => (0,external_node_fs_.readdirSync)(sitePackages)
    .filter((name) => name !== "__pycache__")
    .sort()
    .join("\n");
/** An environment that holds exactly these packages. All who ask for the same ones share it. */
async function venvFor(installation, options) {
    const { python, pins } = installation;
    const folder = await (0,cache/* buildOnce */.g6)({
        kind: "environments",
        key: [python.stamp, pins],
        build: (draft) => venv_install(draft, installation, options),
        isIntact: (made) => (0,external_node_fs_.existsSync)(venvAt(made).python) && (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(made, CONTENTS), "utf8") === contentsOf(venvAt(made)),
    });
    return venvAt(folder);
}
async function venv_install(draft, installation, options) {
    const { python, pins, tool } = installation;
    if (/^(2|3\.[0-8])\./.test(python.version))
        throw new errors/* ParityError */.Yw(`Parity needs Python 3.9 or later, and this is ${python.version}.`);
    options.onSetup?.(`Installing ${pins.length} packages on Python ${python.version}`);
    const create = ["venv", "--quiet", "--no-project", "--relocatable", "--python", python.executable, draft];
    await (0,environments_uv/* runUv */.d)("cannot make the environment", create, options, { cwd: draft });
    const venv = venvAt(draft);
    // The hashes settle which file is right, so it may come from any of the indexes.
    const hashed = pins.every(({ hashes }) => hashes.length > 0);
    const checks = hashed ? ["--require-hashes", "--index-strategy=unsafe-first-match"] : [];
    const args = ["pip", "install", "--quiet", "--no-deps", "--python", venv.python, ...checks, "--requirements", "-"];
    await installSharingDownloads(pins, python.stamp, (some) => {
        const input = installation.input?.((0,environments_pins/* formatPins */.Kb)(some)) ?? (0,environments_pins/* formatPins */.Kb)(some);
        return (0,environments_uv/* runUv */.d)("the locked packages cannot be installed", args, options, { ...tool, input });
    });
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(draft, CONTENTS), contentsOf(venv));
}

;// CONCATENATED MODULE: ./src/environments/tox.ts











const TOX = ["tox==4.71.1", "tox-uv-bare==1.40.1"];
/** In tox's own order, each with what marks it as holding tox's settings. */
const CONFIG_FILES = {
    "tox.ini": /^/,
    "setup.cfg": /^\[tox:tox\]/m,
    "pyproject.toml": /^\[+tool\.tox/m,
    "tox.toml": /^/,
};
const KEYS = ["base_python", "deps", "constraints", "extras", "dependency_groups", "skip_install", "package", "runner"];
/** tox sets these for itself. The hash seed is random each time. */
const TOX_OWN = /^(TOX_\w+|PYTHONHASHSEED|PYTHONIOENCODING|PIP_DISABLE_PIP_VERSION_CHECK|VIRTUAL_ENV)$/;
/** tox itself works out factors, inheritance and substitutions. What it answers is then locked like any other side. */
function readTox(name, start, top, options) {
    const textsIn = (folder) => Object.entries(CONFIG_FILES).flatMap(([file, mark]) => [(0,environments_files/* readText */.yR)((0,external_node_path_.join)(folder, file))].filter((text) => text !== undefined && mark.test(text)));
    const folder = (0,environments_files/* upTo */.jB)(start, top).find((parent) => textsIn(parent).length > 0);
    if (folder === undefined)
        throw new errors/* ParityError */.Yw("there is no tox.ini, tox.toml or other tox config.");
    const texts = textsIn(folder).join("\n");
    const read = Object.entries(process.env).filter(([key]) => key === "TOX_OVERRIDE" || texts.includes(key));
    const envFiles = [...texts.matchAll(/file(?:\||\s*=\s*")(?:\{\w+\})*\/?([^\s"]+)/g)];
    const key = [TOX, folder, name, texts, read.sort(), envFiles.map(([, file]) => (0,environments_files/* readText */.yR)((0,external_node_path_.join)(folder, file)))];
    return (0,cache/* remember */.kY)("tox", key, () => askTox(name, folder, options));
}
async function askTox(name, folder, options) {
    options.onSetup?.(`Asking tox about ${name}`);
    const [tox, uv] = [await installTox(folder, options), await (0,environments_uv/* findUv */.d4)(options)];
    const answer = await (0,cache/* inScratch */.QZ)((workdir) => {
        const keys = [...KEYS, "uv_resolution", "pip_pre", "set_env"];
        const args = ["-Im", "tox", "config", "-qq", "-e", name, "--workdir", workdir, "--format=json", "-k", ...keys];
        return (0,tools/* runTool */.qI)(`tox cannot describe "${name}"`, tox, args, { cwd: folder, env: { TOX_UV_PATH: uv } });
    });
    const settings = (0,environments_project/* lookUp */.TE)(JSON.parse(answer.slice(answer.search(/^\{$/m))), "env", name);
    const resolution = (0,environments_project/* textAt */.$6)(settings, "uv_resolution");
    const variables = Object.entries(((0,environments_project/* lookUp */.TE)(settings, "set_env") ?? {}));
    const constraints = (0,environments_project/* textsAt */.i1)(settings, "constraints").map((line) => (line.startsWith("-") ? line : `-c ${line}`));
    return {
        folder,
        python: pythonNamed((0,environments_project/* textAt */.$6)(settings, "base_python")),
        lines: [...(0,environments_project/* textsAt */.i1)(settings, "deps"), ...constraints],
        extras: (0,environments_project/* textsAt */.i1)(settings, "extras").sort(),
        groups: (0,environments_project/* textsAt */.i1)(settings, "dependency_groups").sort(),
        installsProject: (0,environments_project/* lookUp */.TE)(settings, "skip_install") !== true && (0,environments_project/* textAt */.$6)(settings, "package") !== "skip",
        usesLock: (0,environments_project/* textAt */.$6)(settings, "runner") === "uv-venv-lock-runner",
        flags: [
            ...(resolution ? [`--resolution=${resolution}`] : []),
            ...((0,environments_project/* lookUp */.TE)(settings, "pip_pre") === true ? ["--prerelease=allow"] : []),
        ],
        variables: Object.fromEntries(variables.filter(([key]) => !TOX_OWN.test(key))),
    };
}
/** tox says `py312` or `python3.12`. When the config names none, it gives the path of its own interpreter. */
function pythonNamed(base = "") {
    const [, implementation, minor] = /^(py|python|cpython|pypy)?-?3\.?(\d[\d.]*t?)$/.exec(base) ?? [];
    return minor && `${implementation === "pypy" ? "pypy" : ""}3.${minor}`;
}
async function installTox(folder, options) {
    const python = await (0,python_choice/* choosePython */.Ik)(">=3.11", folder, options);
    const asked = demandsOf(TOX, folder, folder);
    const wanted = { base: folder, asked, extras: [], groups: [], flags: [], variables: {} };
    const pins = await (0,cache/* remember */.kY)("tox", [TOX, python.version], () => new Resolver(wanted, python, options).resolve());
    const tools = pins.filter(({ line }) => !line.startsWith("pyarrow"));
    return (await venvFor({ python, pins: tools, tool: { cwd: folder } }, options)).python;
}

;// CONCATENATED MODULE: ./src/environments/wanted.ts






/** What one side of one lane asks for. Undefined when that is nothing, so that the ordinary interpreter serves. */
function requestOf(source, lane, root) {
    const { side, spec, tree, tox } = source;
    const project = spec.project_dependencies && tox?.installsProject !== false ? source.project : undefined;
    const base = project?.folder ?? tox?.folder ?? ((0,external_node_fs_.existsSync)(tree.own(root)) ? tree.own(root) : root);
    // A file that was written for this comparison is not yet in the older commit.
    const find = (path) => [tree.own((0,external_node_path_.resolve)(root, path))].find(external_node_fs_.existsSync) ?? (0,external_node_path_.resolve)(root, path);
    const file = (path, place) => path === undefined ? NO_DEMANDS : readDemands(place(path), base);
    const asked = joinDemands([
        demandsOf(tox?.lines ?? [], tox?.folder ?? base, base),
        demandsOf([...(spec.package ? [spec.package] : []), ...spec.requirements], tree.own(root), base),
        file(spec.requirements_file, find),
        demandsOf(lane ? [...lane.requirements, ...lane[`${side}_requirements`]] : [], root, base),
        file(lane?.requirements_file, (path) => (0,external_node_path_.resolve)(root, path)),
    ]);
    const extras = [...spec.extras, ...(tox?.extras ?? [])];
    const groups = [...spec.groups, ...(tox?.groups ?? [])];
    if (spec.extras.length + spec.groups.length > 0 && !project?.metadataFile)
        throw new errors/* ParityError */.Yw("extras and groups need a project with a pyproject.toml: give path, git or tox.");
    const python = lane?.python ?? spec.python ?? tox?.python;
    const counts = [asked.requirements.length, asked.constraints.length, extras.length, groups.length];
    const isAsked = counts.some(Boolean) || (python ?? tox ?? spec.requirements_file) !== undefined || spec.build;
    if (!isAsked && !(project && (0,environments_project/* hasDependencies */.A)(project)))
        return undefined;
    // tox installs from a lock only when told to, and a requirements_file is given in place of one.
    const honoursLock = tox ? tox.usesLock : spec.requirements_file === undefined;
    const locked = honoursLock ? lockOf(project, base) : undefined;
    const wanted = { base, project, locked, asked, extras, groups, flags: tox?.flags ?? [] };
    return { wanted: { ...wanted, variables: tox?.variables ?? {} }, python: python ?? (project && (0,environments_project/* pythonOf */.we)(project)) };
}
function lockOf(project, base) {
    const file = project?.lockFile;
    return file && (0,external_node_path_.basename)(file) === "requirements.txt" ? readDemands(file, base) : file;
}
/** The folders of the projects that a lock names by path. They are imported where they lie, like the side's own. */
const localProjectsOf = (lines, base) => lines.filter(environments_pins/* isLocalProject */.zL).map((line) => (0,external_node_path_.resolve)(base, (0,environments_pins/* localPathOf */.Mi)(line)));

;// CONCATENATED MODULE: ./src/environments/sources.ts










/** Finds each side's files and project, which every lane shares. */
async function openSources(suite, options) {
    const [specs, trees] = [(0,environments_sides/* environmentsOf */.M2)(suite, options), new Trees(suite.root, options)];
    const sources = await (0,side/* forBothSides */.H1)((side) => (0,environments_sides/* asSide */.oM)(side, undefined, options, async (told) => {
        const [spec, tree] = [specs[side], await trees.open(specs[side])];
        const tox = spec.tox === undefined ? undefined : await readTox(spec.tox, tree.folder, tree.top, told);
        return { side, spec, tree, tox, project: projectOf({ side, spec, tree, tox }, suite) };
    }));
    if (!suite.environments?.candidate)
        refuseUnreadBump(sources);
    const isKept = await keepsOwnInterpreter(suite, sources, options);
    return (0,side/* forBothSides */.H1)(async (side) => {
        const spec = { ...sources[side].spec, ...(isKept && { project_dependencies: false }) };
        const python = await (0,environments_sides/* asSide */.oM)(side, undefined, options, (told) => defaultPython({ ...sources[side], spec }, suite, told));
        return { ...sources[side], spec: { ...spec, python: spec.python ?? python } };
    });
}
/** The caller's choice of Python, unless the config has its own or the ordinary interpreter serves and fits. */
async function defaultPython(source, suite, options) {
    const { side, tox } = source;
    if (!options.python || tox?.python || !suite.cases.some((spec) => (0,environments_sides/* runsPython */.nN)(spec, side) && !spec[side].command))
        return undefined;
    if (suite.lanes?.length || requestOf(source, undefined, suite.root))
        return options.python;
    const isSettled = (0,environments_sides/* namesPython */.nT)(suite, side) || (await (0,python_choice/* findOrdinary */.Qr)(options.python, suite.root));
    return isSettled ? undefined : options.python;
}
/** A change that leaves the dependencies alone runs in the environment that the user already has. */
async function keepsOwnInterpreter(suite, sources, options) {
    if (options.against === undefined || suite.environments?.candidate || suite.lanes?.length)
        return false;
    if (!(0,environments_sides/* namesPython */.nT)(suite, "candidate") && !(0,interpreter/* hasVirtualEnvironment */.R1)(suite.root))
        return false;
    const inputs = await (0,side/* forBothSides */.H1)((side) => (0,environments_sides/* asSide */.oM)(side, undefined, options, () => {
        const request = requestOf(sources[side], undefined, suite.root);
        return request && `${request.python} ${digestInputs(request.wanted)}`;
    }));
    const isCompiled = side/* SIDES */.BV.some((side) => sources[side].project && (0,environments_project/* needsBuild */.yD)(sources[side].project));
    return inputs.reference === inputs.candidate && !isCompiled;
}

;// CONCATENATED MODULE: ./src/environments/prepare.ts















/** uv is parallel itself, so more at once would only share out the same network. */
const SIDES_AT_ONCE = 8;
/** Builds the environments of every selected lane, side by side. */
async function prepare(suite, options) {
    const lanes = (0,environments_sides/* selectLanes */.iI)(suite, options).map((lane) => lane && (0,environments_sides/* laneFor */.g0)(lane, options));
    const sources = await openSources(suite, options);
    const [locker, limit] = [new Locker(suite, options), (0,p_limit/* default */.A)(SIDES_AT_ONCE)];
    const prepareLane = async (lane) => {
        const sides = await (0,side/* forBothSides */.H1)((side) => limit(() => (0,environments_sides/* asSide */.oM)(side, lane, options, (told) => prepareSide(sources[side], lane, suite, locker, told))));
        const places = await (0,side/* forBothSides */.H1)((side) => {
            const place = (spec) => placementOf(sides[side], suite, spec, options);
            return (0,environments_sides/* asSide */.oM)(side, lane, options, (told) => withNpmPackages(place, suite.cases, sources[side], lane, told));
        });
        return {
            name: lane?.name ?? null,
            place: (spec, side) => places[side](spec),
            pinned: prepare_pin(suite, lane, sides),
        };
    };
    // All are awaited, so that no tool outlives the run and the error never depends on which was quicker.
    return (await Promise.allSettled(lanes.map(prepareLane))).map((result) => {
        if (result.status === "rejected")
            throw result.reason;
        return result.value;
    });
}
async function prepareSide(source, lane, suite, locker, options) {
    const { side, spec, tree, project } = source;
    const request = requestOf(source, lane, suite.root);
    if (request === undefined) {
        const importRoots = project ? await (0,project_code/* rootsOfSources */.Nb)(project) : [];
        return { ...source, named: [], importRoots, isBuilt: false, commit: await tree.commit };
    }
    if (options.against === undefined && (0,environments_sides/* namesPython */.nT)(suite, side))
        throw new errors/* ParityError */.Yw(`a case gives the ${side} a python of its own, so it would not run here. Remove one of the two.`);
    const { wanted } = request;
    const python = await (0,python_choice/* choosePython */.Ik)(request.python, suite.root, options);
    const lock = await locker.lockFor(`${lane?.name ?? "default"}.${side}`, wanted, python, options);
    const lines = lock.pins.map(({ line }) => line);
    const locals = localProjectsOf(lines, wanted.base).filter((folder) => folder !== project?.folder);
    const isBuilt = (code) => (code === project ? spec.build : undefined) ?? (0,environments_project/* needsBuild */.yD)(code);
    const installation = {
        python,
        pins: lock.pins.filter(({ line }) => !(0,environments_pins/* isLocalProject */.zL)(line)),
        input: (text) => [...sourcesOf(wanted), withCredentials(text, wanted)].join("\n"),
        tool: { cwd: wanted.base, env: wanted.variables },
    };
    const venv = await venvFor(installation, options);
    const importRoots = [];
    for (const code of [...(project ? [project] : []), ...locals.map((folder) => (0,environments_project/* readProject */.Wh)(folder))])
        importRoots.push(...(await (isBuilt(code) ? (0,project_code/* rootsOfBuild */.ZC)(code, python, options) : (0,project_code/* rootsOfSources */.Nb)(code))));
    const named = wanted.asked.requirements.map(({ line }) => (0,environments_pins/* nameOf */.Vb)(line));
    return {
        ...source,
        venv,
        lock,
        named,
        importRoots,
        isBuilt: !!project && isBuilt(project),
        commit: await tree.commit,
    };
}
function prepare_pin(suite, lane, sides) {
    const specOf = ({ spec, commit }) => (spec.git ? { ...spec, git: commit } : spec);
    const locks = side/* SIDES */.BV.flatMap((side) => sides[side].lock ?? []);
    return {
        ...suite,
        environments: (0,side/* mapSides */.$c)((side) => specOf(sides[side])),
        lanes: lane && [lane],
        resolved: Object.fromEntries(locks.map(({ inputs, pins }) => [inputs, pins.map(({ line }) => line)])),
        cases: suite.cases.map((spec) => ({
            ...spec,
            ...(0,side/* mapSides */.$c)((side) => (sides[side].venv ? { ...spec[side], python: undefined } : spec[side])),
        })),
    };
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

/***/ }),

/***/ 1301:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p6: () => (/* binding */ date),
/* harmony export */   w$: () => (/* binding */ datetime)
/* harmony export */ });
/* unused harmony exports time, duration */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6211);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1595);



function datetime(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._isoDateTime */ .G1(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodISODateTime */ .You, params);
}
function date(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._isoDate */ .db(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodISODate */ .Brp, params);
}
function time(params) {
    return core._isoTime(ZodISOTime, params);
}
function duration(params) {
    return core._isoDuration(ZodISODuration, params);
}


/***/ })

};
