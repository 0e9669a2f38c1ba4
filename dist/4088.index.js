export const id = 4088;
export const ids = [4088];
export const modules = {

/***/ 3827:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   makeIgnoredFolder: () => (/* binding */ makeIgnoredFolder),
/* harmony export */   parseDocument: () => (/* binding */ parseDocument),
/* harmony export */   readBounded: () => (/* binding */ readBounded),
/* harmony export */   readDocument: () => (/* binding */ readDocument),
/* harmony export */   writeWhole: () => (/* binding */ writeWhole)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var write_file_atomic__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8994);
/* harmony import */ var write_file_atomic__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(write_file_atomic__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _config_validate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3669);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8713);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9134);






/** Replaces a file whole or not at all, and makes its folder. A device or a pipe, such as /dev/stdout, is written to. */
function writeWhole(path, content) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true });
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false })?.isFile() === false)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(path, content);
    else
        write_file_atomic__WEBPACK_IMPORTED_MODULE_2___default().sync(path, typeof content === "string" ? content : Buffer.from(content));
}
/** Makes a folder that git ignores. One that holds other files is the user's own, and is left as it is. */
function makeIgnoredFolder(folder, { shared = false } = {}) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true });
    const ignore = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, ".gitignore");
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(ignore) && !(shared && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder).length > 0))
        writeWhole(ignore, "*\n");
}
function isTooDeep(data, depth = 0) {
    if (typeof data !== "object" || data === null)
        return false;
    // A tagged value takes three levels of JSON for each of its own.
    return depth > _limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b.nesting * 4 || Object.values(data).some((item) => isTooDeep(item, depth + 1));
}
/** Checks JSON that Parity wrote earlier, and that anyone may have changed since. */
function parseDocument(bytes, schema, label) {
    if (bytes.length > _limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b.documentBytes)
        throw tooLarge(label, _limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b.documentBytes);
    let data;
    try {
        data = JSON.parse(new TextDecoder().decode(bytes));
    }
    catch (error) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ParityError */ .Yw(`${label} is not valid JSON.`, error.message);
    }
    if (isTooDeep(data))
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ParityError */ .Yw(`${label} is nested too deeply.`);
    return (0,_config_validate_js__WEBPACK_IMPORTED_MODULE_3__/* .validate */ .tf)(schema, data, () => label);
}
const tooLarge = (label, limit) => new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ParityError */ .Yw(`${label} is over ${(0,_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .inMebibytes */ .K)(limit)}, which is Parity's limit.`);
/** Reads an ordinary file, of no more than `limit` bytes. */
function readBounded(path, limit, label = path) {
    try {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path);
        if (!stats.isFile())
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ParityError */ .Yw(`Cannot read ${label}: it is not a file.`);
        if (stats.size > limit)
            throw tooLarge(label, limit);
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path);
    }
    catch (error) {
        if (!(0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .isSystemError */ .Or)(error))
            throw error;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ParityError */ .Yw(`Cannot read ${label}: ${error.code === "ENOENT" ? "there is no such file" : error.code}.`);
    }
}
const readDocument = (path, schema) => parseDocument(readBounded(path, _limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b.documentBytes), schema, path);


/***/ }),

/***/ 8015:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H$: () => (/* binding */ migrationManifestSchema),
/* harmony export */   WI: () => (/* binding */ readManifest),
/* harmony export */   Y0: () => (/* binding */ gateSuite)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1595);
/* harmony import */ var _config_case_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7985);
/* harmony import */ var _config_toml_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3479);
/* harmony import */ var _config_validate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3669);




const unitSchema = (caseName) => zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({
    id: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().regex(/^[\p{L}\p{N}_.:-]{1,300}$/u, "may hold only letters, digits, _ . : and -"),
    cases: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(caseName).default([]),
    excluded_reason: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().trim().min(1, "must say why the unit is left out").optional(),
})
    .refine((unit) => unit.cases.length === 0 || unit.excluded_reason === undefined, "has both cases and an excluded_reason. Keep one");
const schemaWith = (caseName) => zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({
    version: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(1).default(1),
    units: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(unitSchema(caseName))
        .min(1)
        .superRefine((units, context) => {
        const seen = new Set();
        units.forEach(({ id }, index) => {
            if (seen.has(id))
                context.addIssue({ code: "custom", message: `"${id}" names two units`, path: [index, "id"] });
            seen.add(id);
        });
    }),
});
const migrationManifestSchema = schemaWith(_config_case_js__WEBPACK_IMPORTED_MODULE_0__/* .plainName */ .MH);
/** Given the suite, a unit may name only its cases. */
function readManifest(path, suite) {
    const names = new Set(suite?.cases.map(({ name }) => name));
    const known = _config_case_js__WEBPACK_IMPORTED_MODULE_0__/* .plainName */ .MH.refine((name) => !suite || names.has(name), {
        error: ({ input }) => `no case is named "${String(input)}".${(0,_config_validate_js__WEBPACK_IMPORTED_MODULE_2__/* .nearest */ .pA)(String(input), [...names])}`,
    });
    return (0,_config_validate_js__WEBPACK_IMPORTED_MODULE_2__/* .validateToml */ .B3)(schemaWith(known), (0,_config_toml_js__WEBPACK_IMPORTED_MODULE_1__/* .readToml */ .D)(path));
}
/** The suite that the gate runs: each case that some unit names, once and to the end. It may have no cases. */
function gateSuite(suite, { units }) {
    const named = new Set(units.flatMap(({ cases }) => cases));
    return { ...suite, fail_fast: false, cases: suite.cases.filter(({ name }) => named.has(name)) };
}


/***/ }),

/***/ 487:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   aC: () => (/* binding */ judgeMigration),
/* harmony export */   gk: () => (/* binding */ migrationReportSchema)
/* harmony export */ });
/* unused harmony export UNIT_STATUSES */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1595);
/* harmony import */ var _campaign_results_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1525);
/* harmony import */ var _report_schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9760);




const UNIT_STATUSES = [..._campaign_results_js__WEBPACK_IMPORTED_MODULE_2__/* .STATUSES */ .f, "excluded", "uncovered"];
const unitReportSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    status: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(UNIT_STATUSES),
    excluded_reason: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(),
    cases: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        lane: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(),
        status: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n([..._campaign_results_js__WEBPACK_IMPORTED_MODULE_2__/* .STATUSES */ .f, "missing", "not_exercised"]),
        examples_run: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(),
    })),
});
const migrationReportSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    schema_version: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(1),
    status: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(_campaign_results_js__WEBPACK_IMPORTED_MODULE_2__/* .STATUSES */ .f),
    manifest_sha256: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().describe("Of the manifest's units, so that comments and layout do not count."),
    summary: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(["total", ...UNIT_STATUSES]), zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr()),
    units: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(unitReportSchema),
    unlisted_functions: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()).describe("Public functions that no unit names. They do not fail the gate."),
    notes: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    next_commands: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ argv: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()) })).optional(),
    parity: _report_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .reportSchema */ .Q.nullable().describe("The run of the cases. Null when no unit names one."),
});
const NO_SURVEY = { unlisted_functions: [], notes: [] };
function evidenceOf(name, lane, report) {
    const isIdle = report?.status === "passed" && report.examples_run === 0;
    const status = isIdle ? "not_exercised" : (report?.status ?? "missing");
    return { name, lane, status, examples_run: report?.examples_run ?? 0 };
}
/** Judges each unit by its cases in every lane of the report. The gate passes only on positive evidence. */
function judgeMigration(manifest, report, survey = NO_SURVEY) {
    const cases = new Map(report?.cases.map((each) => [`${each.name}/${each.lane}`, each]));
    const lanes = cases.size > 0 ? [...new Set(report.cases.map(({ lane }) => lane))] : [null];
    const units = manifest.units.map(({ id, cases: names, excluded_reason = null }) => {
        const evidence = [...new Set(names)].flatMap((name) => lanes.map((lane) => evidenceOf(name, lane, cases.get(`${name}/${lane}`))));
        const verdicts = evidence.map(({ status }) => (status === "passed" || status === "failed" ? status : "error"));
        const status = excluded_reason ? "excluded" : names.length === 0 ? "uncovered" : (0,_campaign_results_js__WEBPACK_IMPORTED_MODULE_2__/* .worstOf */ .hm)(verdicts);
        return { id, status, excluded_reason, cases: evidence };
    });
    const counts = Object.fromEntries(UNIT_STATUSES.map((status) => [status, units.filter((unit) => unit.status === status).length]));
    const summary = { total: units.length, ...counts };
    const isComplete = summary.passed > 0 && summary.failed + summary.uncovered === 0;
    const own = summary.error > 0 ? "error" : isComplete ? "passed" : "failed";
    return {
        schema_version: 1,
        status: (0,_campaign_results_js__WEBPACK_IMPORTED_MODULE_2__/* .worstOf */ .hm)([own, report?.status ?? "passed"]),
        manifest_sha256: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(JSON.stringify(manifest.units)).digest("hex"),
        summary,
        units,
        ...survey,
        parity: report,
    };
}


/***/ }),

/***/ 4088:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  refuseMissingPaths: () => (/* binding */ refuseMissingPaths),
  unreviewedIn: () => (/* binding */ unreviewedIn),
  validateMigration: () => (/* binding */ validateMigration)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ../deps/node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(1595);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(8713);
// EXTERNAL MODULE: ./src/evidence/files.ts
var files = __webpack_require__(3827);
// EXTERNAL MODULE: ./src/report/lines.ts
var lines = __webpack_require__(3364);
// EXTERNAL MODULE: ./src/values/format.ts
var format = __webpack_require__(8872);
// EXTERNAL MODULE: ./src/report/markdown-text.ts
var markdown_text = __webpack_require__(232);
// EXTERNAL MODULE: ./src/gates/migration/units.ts
var units = __webpack_require__(487);
;// CONCATENATED MODULE: ./src/gates/migration/describe.ts




const SHOWN = 40;
const VERDICTS = { passed: "passed", failed: "failed", error: "could not be judged" };
const OUTCOMES = {
    failed: "failed",
    error: "could not be judged",
    missing: "was not run",
    not_exercised: "ran no input",
};
/** Such as "Migration gate failed: 3 units, 2 passed, 1 uncovered". */
function gateVerdict({ status, summary }) {
    const counts = UNIT_STATUSES.filter((kind) => summary[kind] > 0).map((kind) => `${summary[kind]} ${kind === "error" ? "not judged" : kind}`);
    return `Migration gate ${VERDICTS[status]}: ${[plural(summary.total, "unit"), ...counts].join(", ")}`;
}
function unitLine({ id, status, cases }) {
    if (status === "uncovered")
        return [(0,lines/* code */.aY)(id), " is uncovered: give it cases, or an excluded_reason."];
    const reasons = cases.flatMap(({ name, lane, status }) => status === "passed" ? [] : [`case ${name} ${OUTCOMES[status]}${lane === null ? "" : ` in lane ${lane}`}`]);
    return [(0,lines/* code */.aY)(id), `: ${reasons.join("; ")}.`];
}
/** What stands between the migration and a pass, and then what a reviewer should know. */
function gateDetails({ units, summary, unlisted_functions, notes }) {
    const open = ["error", "failed", "uncovered"].flatMap((kind) => units.filter(({ status }) => status === kind));
    const [[shownUnits, moreUnits], [unlisted, more]] = [(0,lines/* firstFew */.Dt)(open, SHOWN), (0,lines/* firstFew */.Dt)(unlisted_functions, SHOWN)];
    return [
        ...shownUnits.map(unitLine),
        ...(moreUnits ? [[`…${moreUnits}.`]] : []),
        ...(summary.excluded === summary.total ? [["Every unit is excluded, so nothing was checked."]] : []),
        ...(unlisted.length > 0 ? [["Public functions that no unit names: ", ...(0,lines/* codeList */.E5)(unlisted), `${more}.`]] : []),
        ...notes.map((note) => [note]),
    ];
}
const gateMarkdown = (report) => `## ${gateVerdict(report)}\n\n${gateDetails(report)
    .map((line) => `- ${markdownLine(line)}\n`)
    .join("")}`;

// EXTERNAL MODULE: ./src/gates/migration/manifest.ts
var migration_manifest = __webpack_require__(8015);
// EXTERNAL MODULE: ./src/gates/migration/outcome.ts
var outcome = __webpack_require__(3339);
// EXTERNAL MODULE: ./src/gates/migration/workspace.ts
var migration_workspace = __webpack_require__(4585);
;// CONCATENATED MODULE: ./src/gates/migration/validate.ts












const checklistSchema = schemas/* object */.Ikc({ items: schemas/* array */.YOg(schemas/* object */.Ikc({ id: schemas/* string */.YjP(), status: schemas/* string */.YjP().optional() })) });
function refuseMissingPaths(workspace) {
    const { candidate, candidate_path, reference_path, lanes } = workspace;
    for (const path of [reference_path, candidate_path, candidate, ...lanes.map(({ requirements }) => requirements)]) {
        if (path !== undefined && !(0,external_node_fs_.existsSync)(workspace.at(path)))
            throw new errors/* ParityError */.Yw(`The workspace names ${(0,outcome/* shown */.SP)(workspace.at(path))}, which does not exist.`);
    }
}
/** A workspace that `parity-check` scaffolded has a checklist, and must not pass until someone has been through it. */
function unreviewedIn(workspace) {
    if (workspace.checklist === undefined)
        return [];
    const file = (0,outcome/* shown */.SP)(workspace.at(workspace.checklist));
    return (0,files.readDocument)(file, checklistSchema)
        .items.filter(({ status }) => status !== "resolved")
        .map(({ id }) => `${file}: "${id}" is not resolved.`);
}
function refuseMissingFixtures({ root, cases }) {
    for (const spec of cases) {
        for (const { fixture } of [spec, ...Object.values(spec.input_bundle?.inputs ?? {})]) {
            if (fixture !== undefined && !(0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(root, fixture)))
                throw new errors/* ParityError */.Yw(`Case ${spec.name} has the fixture ${fixture}, which does not exist.`);
        }
    }
}
/** Checks what the user wrote. It builds nothing and runs no user code. */
function validateMigration(file) {
    const workspace = (0,migration_workspace/* readWorkspace */.iF)(file);
    refuseMissingPaths(workspace);
    const whole = (0,migration_workspace/* suiteIn */.iE)(workspace);
    const manifest = (0,migration_manifest/* readManifest */.WI)(workspace.at(workspace.manifest), whole);
    const suite = (0,migration_manifest/* gateSuite */.Y0)(whole, manifest);
    refuseMissingFixtures(suite);
    const unrun = (0,units/* judgeMigration */.aC)(manifest, null);
    const open = gateDetails({ ...unrun, units: unrun.units.filter(({ status }) => status === "uncovered") });
    const issues = [...open.map((line) => (0,lines/* lineAsText */.Gs)(line)), ...unreviewedIn(workspace)];
    const counts = [
        (0,format/* plural */.LS)(manifest.units.length, "unit"),
        (0,format/* plural */.LS)(suite.cases.length, "case"),
        (0,format/* plural */.LS)(suite.lanes.length, "lane"),
    ];
    return issues.length > 0
        ? {
            status: "failed",
            summary: `Not ready: ${counts.join(", ")}`,
            issues,
            next: [(0,outcome/* migrationCommand */.OG)("validate", file)],
        }
        : { status: "passed", summary: `Ready: ${counts.join(", ")}`, next: [(0,outcome/* migrationCommand */.OG)("run", file)] };
}


/***/ }),

/***/ 232:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D9: () => (/* binding */ markdownCode),
/* harmony export */   Qj: () => (/* binding */ markdownTable),
/* harmony export */   iB: () => (/* binding */ markdownLine),
/* harmony export */   p7: () => (/* binding */ markdownText)
/* harmony export */ });
/* harmony import */ var _plain_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9583);

const ENTITIES = { "<": "&lt;", ">": "&gt;", "&": "&amp;", "`": "&#96;" };
function markdownCode(text) {
    const content = (0,_plain_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .wh)(text);
    const longest = (content.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
    const [fence, pad] = ["`".repeat(longest + 1), longest > 0 || /^ | $|^$/.test(content) ? " " : ""];
    return `${fence}${pad}${content}${pad}${fence}`;
}
/** GitHub makes links, mentions and emoji of these however they are escaped. Only a code span stops it. */
const LIVE_WORD = /@|:\/\/|www\.|#\d|GH-\d|:[\w+-]+:/i;
const escapeWord = (word) => word.replace(/[<>&`]/g, (found) => ENTITIES[found]).replace(/[\\*[\]|~$]|(?<![a-z\d])_|_(?![a-z\d])/gi, "\\$&");
/** Alternates text and code. Messages quote commands in backticks, as Markdown does. */
function piecesOf(text) {
    return text
        .split(/`([^`]+)`/)
        .flatMap((part, index) => index % 2 === 1
        ? [{ code: part }]
        : part.split(/( )/).map((word) => (LIVE_WORD.test(word) ? { code: word } : word)));
}
/** A line in which nothing is markup but our own code spans. */
function markdownLine(line) {
    const spans = line.flatMap((span) => (typeof span === "string" ? piecesOf(span) : [span])).filter(Boolean);
    return (spans
        .map((span, index) => {
        if (typeof span === "string")
            return escapeWord((0,_plain_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .wh)(span));
        // Two code spans side by side would run their fences together.
        return (typeof spans[index - 1] === "object" ? " " : "") + markdownCode(span.code);
    })
        .join("")
        .trimStart()
        // What would start a heading, a list or a rule.
        .replace(/^(\d*)([#+=.)-])/, "$1\\$2"));
}
const markdownText = (text) => markdownLine([text]);
/** Cells are Markdown already. A table splits at a bar even inside a code span. */
function markdownTable([header = [], ...rows]) {
    const row = (cells) => `| ${cells.map((cell) => cell.replace(/\\?\|/g, "\\|")).join(" | ")} |`;
    return [header, header.map(() => "---"), ...rows].map(row).join("\n");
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
