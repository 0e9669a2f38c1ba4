export const id = 2554;
export const ids = [2554];
export const modules = {

/***/ 2554:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   errorReport: () => (/* binding */ errorReport),
/* harmony export */   redact: () => (/* binding */ redact)
/* harmony export */ });
/* unused harmony exports redactFinding, redactMismatches, inputUnitOf, redactCase */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _config_case_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7985);
/* harmony import */ var _config_side_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9520);
/* harmony import */ var _installation_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3130);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9760);







/** A file of an installed package is not under the config's folder, and keeps the name that it has. */
function place({ file, line }, { root, base }) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(root, file);
    return { file: (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(path) ? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.relative)(base, path) : file, line };
}
function redactFinding(finding, folders) {
    return {
        finding_signature: finding.signature,
        symptom: finding.symptom,
        artifact: finding.artifact ? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.relative)(folders.base, finding.artifact) : null,
        approved: finding.acceptedBy !== undefined,
        approval_reason: finding.acceptedBy?.reason,
        source: finding.input.source,
        origin: finding.input.origin,
        scope: finding.input.scope,
        input_rows: finding.size,
        original_rows: finding.originalSize,
        location: finding.location ? place(finding.location, folders) : null,
        suspects: finding.suspects.map((line) => place(line, folders)),
        mismatches: redactMismatches(finding.mismatches),
        needs: finding.needs.map(({ subject, trait }) => ({ subject, trait })),
        causes: finding.causes.map(({ name, explanation, setting }) => ({ name, explanation, setting })),
        beyond_fixture: finding.beyondFixture,
    };
}
const redactMismatches = (mismatches) => mismatches.map(({ kind, shownPath, column, summary, count }) => ({ kind, path: shownPath, column, summary, count }));
function differingPackages(sides) {
    // Between two languages, or a language and a database, every package differs and the list says nothing.
    if (sides.reference.runtime.name !== sides.candidate.runtime.name)
        return [];
    const versions = (0,_config_side_js__WEBPACK_IMPORTED_MODULE_4__/* .mapSides */ .$c)((side) => new Map(Object.entries(sides[side].runtime.packages)));
    return [...new Set([...versions.reference.keys(), ...versions.candidate.keys()])]
        .sort()
        .map((name) => ({ name, ...(0,_config_side_js__WEBPACK_IMPORTED_MODULE_4__/* .mapSides */ .$c)((side) => versions[side].get(name) ?? null) }))
        .filter(({ reference, candidate }) => reference !== candidate);
}
function redactSide(side, folders) {
    const { name, version, platform, distributions } = side.runtime;
    return {
        runtime: { name, version, platform, distributions },
        adapter: side.adapter,
        adapter_reason: side.adapterReason,
        commit: side.commit,
        location: side.location && place(side.location, folders),
    };
}
const inputUnitOf = (spec) => spec.reference.factory !== undefined ? "event" : (0,_config_case_js__WEBPACK_IMPORTED_MODULE_3__/* .takesFrames */ .v$)(spec) ? "row" : "argument";
function redactCase(result, folders) {
    const { spec, tally, sides, coverage } = result;
    return {
        name: spec.name,
        lane: result.lane,
        pack: spec.pack,
        status: result.status,
        seed: result.seed,
        elapsed_seconds: result.elapsedSeconds,
        input_unit: inputUnitOf(spec),
        examples_run: tally.examples,
        generated_examples: tally.generated,
        deterministic_examples: tally.examples - tally.generated,
        both_raised_examples: tally.bothRaised,
        examples_with_content: tally.withContent,
        compared_examples: tally.compared,
        allow: spec.allow,
        stopped_by: result.stoppedBy,
        findings_discovered: result.findings.length,
        failures: result.findings.map((finding) => redactFinding(finding, folders)),
        errors: result.errors.map(({ message, location, artifact }) => ({
            message,
            location: location && place(location, folders),
            artifact: artifact && (0,node_path__WEBPACK_IMPORTED_MODULE_2__.relative)(folders.base, artifact),
        })),
        known_differences: result.knownDifferences.map(({ entry, inputs, state }) => ({ entry, inputs, state })),
        performance: null,
        coverage: coverage && { lines: coverage.lines, unreached: coverage.unreached.map((line) => place(line, folders)) },
        sides: sides && (0,_config_side_js__WEBPACK_IMPORTED_MODULE_4__/* .mapSides */ .$c)((side) => redactSide(sides[side], folders)),
        differing_packages: sides ? differingPackages(sides) : [],
        notes: result.notes,
    };
}
const provenanceOf = (config, base) => ({
    parity_version: _installation_js__WEBPACK_IMPORTED_MODULE_5__/* .VERSION */ .x,
    node_version: process.versions.node,
    platform: `${process.platform} ${process.arch}`,
    config: config === undefined ? null : (0,node_path__WEBPACK_IMPORTED_MODULE_2__.relative)(base, config),
});
function identityOf({ file, root, jobs, artifact_dir, ...settings }) {
    return {
        config_digest: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(JSON.stringify(settings)).digest("hex"),
        declared_lanes: settings.lanes?.map(({ name }) => name) ?? [],
    };
}
/** What may be published of a run. Cases, failures and errors keep their order. */
function redact(result, base = process.cwd()) {
    return {
        schema_version: _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .REPORT_VERSION */ .A,
        status: result.status,
        elapsed_seconds: result.elapsedSeconds,
        setup_seconds: result.setupSeconds,
        provenance: { ...provenanceOf(result.suite.file, base), ...identityOf(result.suite) },
        shard: result.shard,
        errors: [],
        cases: result.cases.map((each) => redactCase(each, { root: result.suite.root, base })),
    };
}
/** The report of a run that ended before any case could be judged. */
function errorReport({ message }, config, base = process.cwd()) {
    return {
        schema_version: _schema_js__WEBPACK_IMPORTED_MODULE_6__/* .REPORT_VERSION */ .A,
        status: "error",
        elapsed_seconds: 0,
        setup_seconds: 0,
        provenance: provenanceOf(config, base),
        errors: [{ message }],
        cases: [],
    };
}


/***/ }),

/***/ 9760:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ REPORT_VERSION),
  Q: () => (/* binding */ reportSchema)
});

// EXTERNAL MODULE: ../deps/node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(1595);
// EXTERNAL MODULE: ./src/campaign/results.ts
var results = __webpack_require__(1525);
// EXTERNAL MODULE: ./src/config/case.ts + 2 modules
var config_case = __webpack_require__(7985);
// EXTERNAL MODULE: ./src/config/comparison.ts
var comparison = __webpack_require__(7938);
// EXTERNAL MODULE: ./src/config/dataset.ts
var dataset = __webpack_require__(8947);
// EXTERNAL MODULE: ./src/config/known-differences.ts
var known_differences = __webpack_require__(173);
// EXTERNAL MODULE: ./src/targets/runtime.ts
var runtime = __webpack_require__(4005);
// EXTERNAL MODULE: ./src/values/input.ts
var input = __webpack_require__(4655);
;// CONCATENATED MODULE: ./src/report/baseline.ts




/** Which findings fail a run that has a baseline. */
const FAIL_ON = ["any", "new", "new-or-stale"];
/** The difference that a signature names, as a report words it. */
const namedDifferenceSchema = schemas/* object */.Ikc({
    kind: schemas/* enum */.k5n(comparison/* MISMATCH_KINDS */.J),
    path: schemas/* string */.YjP(),
    summary: schemas/* string */.YjP(),
    count: schemas/* int */.Whr(),
});
const absentSchema = schemas/* object */.Ikc({
    case: config_case/* plainName */.MH,
    lane: config_case/* plainName */.MH.nullable(),
    finding_signature: known_differences/* signatureSchema */.qN,
    mismatch: namedDifferenceSchema,
    state: schemas/* enum */.k5n(["stale", "unchecked"]).describe("Stale only if its input ran again in this run."),
    reason: schemas/* string */.YjP(),
});
const baselineReportSchema = schemas/* object */.Ikc({
    fail_on: schemas/* enum */.k5n(FAIL_ON),
    /** Where each lane's baseline came from, or why there was none. */
    notes: schemas/* array */.YOg(schemas/* string */.YjP()),
    absent: schemas/* array */.YOg(absentSchema).describe("The baseline's findings that this run did not have."),
});

;// CONCATENATED MODULE: ./src/report/schema.ts









// A report has no field for a value, so nothing rendered from one can leak. Its paths start where the command ran.
const REPORT_VERSION = 1;
const count = schemas/* int */.Whr().min(0);
const schema_location = schemas/* object */.Ikc({ file: schemas/* string */.YjP(), line: schemas/* int */.Whr() });
const failureSchema = schemas/* object */.Ikc({
    finding_signature: known_differences/* signatureSchema */.qN,
    symptom: schemas/* string */.YjP().describe("Where and how the sides differ. A replay that shows it again has reproduced."),
    artifact: schemas/* string */.YjP().nullable(),
    approved: schemas/* boolean */.zMY(),
    approval_reason: schemas/* string */.YjP().optional(),
    baseline: schemas/* enum */.k5n(["new", "known"]).optional(),
    source: schemas/* enum */.k5n(input/* INPUT_SOURCES */.E),
    origin: schemas/* enum */.k5n(input/* ORIGINS */.o),
    scope: schemas/* string */.YjP().optional(),
    input_rows: count.describe("Rows or events in the saved input, all frames together."),
    original_rows: count.describe("The same count before shrinking."),
    location: schema_location.nullable(),
    suspects: schemas/* array */.YOg(schema_location).describe("The candidate's lines that name the differing column."),
    mismatches: schemas/* array */.YOg(schemas/* object */.Ikc({
        kind: schemas/* enum */.k5n(comparison/* MISMATCH_KINDS */.J),
        path: schemas/* string */.YjP(),
        column: schemas/* string */.YjP().optional(),
        summary: schemas/* string */.YjP(),
        count,
    })),
    needs: schemas/* array */.YOg(schemas/* object */.Ikc({ subject: schemas/* string */.YjP(), trait: schemas/* string */.YjP() })),
    causes: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), explanation: schemas/* string */.YjP(), setting: schemas/* string */.YjP().optional() })),
    beyond_fixture: schemas/* array */.YOg(schemas/* string */.YjP()),
});
const errorSchema = schemas/* object */.Ikc({ message: schemas/* string */.YjP(), location: schema_location.optional(), artifact: schemas/* string */.YjP().optional() });
const sideSchema = schemas/* object */.Ikc({
    runtime: runtime/* runtimeSchema */.Mn.omit({ packages: true }),
    adapter: schemas/* string */.YjP().optional(),
    adapter_reason: schemas/* string */.YjP().optional(),
    commit: schemas/* string */.YjP().optional(),
    location: schema_location.optional(),
});
const caseReportSchema = schemas/* object */.Ikc({
    name: config_case/* plainName */.MH,
    lane: config_case/* plainName */.MH.nullable(),
    pack: dataset/* membershipSchema */.GT.optional().describe("Set on a case that a pack made."),
    status: schemas/* enum */.k5n(results/* STATUSES */.f),
    seed: schemas/* string */.YjP(),
    elapsed_seconds: schemas/* number */.aig(),
    input_unit: schemas/* enum */.k5n(["row", "event", "argument"]).describe("What input_rows counts."),
    examples_run: count,
    generated_examples: count,
    deterministic_examples: count,
    both_raised_examples: count,
    examples_with_content: count,
    compared_examples: count,
    allow: schemas/* array */.YOg(schemas/* enum */.k5n(config_case/* ALLOWANCES */.QQ)),
    stopped_by: schemas/* enum */.k5n(["max_findings", "time_budget", "fail_fast", "exhausted"]).optional(),
    findings_discovered: count,
    failures: schemas/* array */.YOg(failureSchema),
    errors: schemas/* array */.YOg(errorSchema),
    known_differences: schemas/* array */.YOg(schemas/* object */.Ikc({
        entry: known_differences/* knownDifferenceSchema */.Ux,
        inputs: count,
        state: schemas/* enum */.k5n(["seen", "stale", "expired", "out_of_scope"]),
    })),
    performance: schemas/* null */.chJ(),
    coverage: schemas/* object */.Ikc({ lines: count, unreached: schemas/* array */.YOg(schema_location) }).optional(),
    sides: schemas/* object */.Ikc({ reference: sideSchema, candidate: sideSchema }).optional(),
    differing_packages: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), reference: schemas/* string */.YjP().nullable(), candidate: schemas/* string */.YjP().nullable() })),
    notes: schemas/* array */.YOg(schemas/* string */.YjP()),
});
const reportSchema = schemas/* object */.Ikc({
    schema_version: schemas/* literal */.euz(REPORT_VERSION),
    status: schemas/* enum */.k5n(results/* STATUSES */.f),
    elapsed_seconds: schemas/* number */.aig(),
    setup_seconds: schemas/* number */.aig(),
    provenance: schemas/* object */.Ikc({
        parity_version: schemas/* string */.YjP(),
        node_version: schemas/* string */.YjP(),
        platform: schemas/* string */.YjP(),
        config: schemas/* string */.YjP().nullable(),
        config_digest: schemas/* string */.YjP().optional().describe("Of the selected cases and their settings, after any flags."),
        declared_lanes: schemas/* array */.YOg(config_case/* plainName */.MH).optional().describe("Every lane of the config, run or not."),
        commit: schemas/* string */.YjP().optional().describe("Set where reports are merged or compared with a baseline."),
    }),
    shard: schemas/* object */.Ikc({ index: count, count }).optional(),
    baseline: baselineReportSchema.optional(),
    errors: schemas/* array */.YOg(errorSchema).describe("Trouble that belongs to no single case."),
    cases: schemas/* array */.YOg(caseReportSchema),
});


/***/ }),

/***/ 4655:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ INPUT_SOURCES),
/* harmony export */   o: () => (/* binding */ ORIGINS)
/* harmony export */ });
const INPUT_SOURCES = ["fixture", "edge", "search", "generator", "dataset", "given"];
const ORIGINS = ["generated", "private"];


/***/ })

};
