export const id = 4218;
export const ids = [4218];
export const modules = {

/***/ 5842:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ budgetSchema),
/* harmony export */   u: () => (/* binding */ approvalsFor)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1595);
/* harmony import */ var _known_differences_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(173);


const budgetSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    version: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(1),
    source_report_sha256: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    findings: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
        case: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        finding_signature: _known_differences_js__WEBPACK_IMPORTED_MODULE_0__/* .signatureSchema */ .qN,
        decision: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["review", "approved", "rejected"]).default("review"),
        reason: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    })
        .refine((finding) => finding.decision !== "approved" || finding.reason?.trim(), "an approval needs a reason"))
        .default([]),
});
/** A budget's approvals are known differences by another spelling. */
function approvalsFor(budget, caseName) {
    return budget.findings
        .filter((finding) => finding.case === caseName && finding.decision === "approved")
        .map(({ finding_signature, reason = "" }) => ({ signature: finding_signature, reason, when: {} }));
}


/***/ }),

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
