export const id = 5570;
export const ids = [5570];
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

/***/ 7045:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FD: () => (/* binding */ resultSchema),
/* harmony export */   pm: () => (/* binding */ replaySchema),
/* harmony export */   se: () => (/* binding */ findingFactsSchema)
/* harmony export */ });
/* unused harmony export bindingSchema */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1595);
/* harmony import */ var _config_case_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7985);
/* harmony import */ var _config_dataset_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8947);
/* harmony import */ var _config_known_differences_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(173);
/* harmony import */ var _targets_runtime_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4005);
/* harmony import */ var _stored_suite_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7931);
/* harmony import */ var _stored_values_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3084);







const bothSides = (side) => zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ reference: side, candidate: side });
const bindingSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    kind: zod__WEBPACK_IMPORTED_MODULE_6__/* ["enum"] */ .k5n(["single", "positional", "keyword"]),
    names: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
});
/** replay.json: what to run, and on what. */
const replaySchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_6__/* .literal */ .euz(1),
    project: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().describe("The config's folder, from this one."),
    config: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()
        .regex(/^[^/]+$/)
        .nullable()
        .describe("The config's file name. A run through an API may have none."),
    lane: _config_case_js__WEBPACK_IMPORTED_MODULE_0__/* .plainName */ .MH.nullable(),
    suite: _stored_suite_js__WEBPACK_IMPORTED_MODULE_4__/* .storedSuiteSchema */ .zP.describe("The effective config, with this case alone and every ref pinned."),
    runtimes: bothSides(_targets_runtime_js__WEBPACK_IMPORTED_MODULE_3__/* .runtimeSchema */ .Mn).optional(),
    binding: bindingSchema,
    input: _stored_values_js__WEBPACK_IMPORTED_MODULE_5__/* .storedInputSchema */ .H5,
});
const findingFactsSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    signature: _config_known_differences_js__WEBPACK_IMPORTED_MODULE_2__/* .signatureSchema */ .qN,
    symptom: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    needs: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
        subject: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
        trait: zod__WEBPACK_IMPORTED_MODULE_6__/* ["enum"] */ .k5n([..._config_known_differences_js__WEBPACK_IMPORTED_MODULE_2__/* .CELL_TRAITS */ .bm, "particular", "no_rows", "several_rows", ..._config_dataset_js__WEBPACK_IMPORTED_MODULE_1__/* .STRESSES */ .n1]),
    })),
    size: zod__WEBPACK_IMPORTED_MODULE_6__/* .int */ .Whr().min(0),
    originalSize: zod__WEBPACK_IMPORTED_MODULE_6__/* .int */ .Whr().min(0),
    location: _stored_values_js__WEBPACK_IMPORTED_MODULE_5__/* .locationSchema */ .Hd.optional(),
    suspects: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(_stored_values_js__WEBPACK_IMPORTED_MODULE_5__/* .locationSchema */ .Hd),
    causes: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), explanation: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), setting: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().optional() })),
    beyondFixture: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
});
/** result.json: what happened. It holds a finding, or the error of a side that crashed, hung or was unstable. */
const resultSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_6__/* .literal */ .euz(1),
    finding: findingFactsSchema
        .extend({ mismatches: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(_stored_values_js__WEBPACK_IMPORTED_MODULE_5__/* .storedMismatchSchema */ .n$).min(1), observed: bothSides(_stored_values_js__WEBPACK_IMPORTED_MODULE_5__/* .storedObservationSchema */ .tb) })
        .optional(),
    error: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().optional(),
});


/***/ }),

/***/ 8411:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $V: () => (/* binding */ manifestOf),
/* harmony export */   C5: () => (/* binding */ memberOf),
/* harmony export */   CK: () => (/* binding */ writeSealed),
/* harmony export */   Tb: () => (/* binding */ readSealed),
/* harmony export */   e0: () => (/* binding */ MANIFEST),
/* harmony export */   kM: () => (/* binding */ isIntact),
/* harmony export */   rc: () => (/* binding */ manifestSchema),
/* harmony export */   sc: () => (/* binding */ sha256),
/* harmony export */   yN: () => (/* binding */ jsonBytes)
/* harmony export */ });
/* unused harmony export sealedPaths */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1595);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8713);
/* harmony import */ var _installation_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3130);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9134);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3827);








const MANIFEST = "manifest.json";
const MAX_FILES = 10_000;
const manifestSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_7__/* .literal */ .euz(1, "is not 1, so another tool or another version of Parity wrote this folder"),
    kind: zod__WEBPACK_IMPORTED_MODULE_7__/* ["enum"] */ .k5n(["evidence", "contract"], "is unknown, so another tool wrote this folder"),
    parity_version: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    files: zod__WEBPACK_IMPORTED_MODULE_7__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().regex(/^[a-z][a-z0-9-]*\.[a-z]+$/, "is not a plain file name"), zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ sha256: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), bytes: zod__WEBPACK_IMPORTED_MODULE_7__/* .int */ .Whr().min(0) }))
        .refine((files) => Object.keys(files).length <= MAX_FILES, "lists too many files"),
});
const sha256 = (content) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(content).digest("hex");
const jsonBytes = (data) => Buffer.from(`${JSON.stringify(data, null, 2)}\n`);
function manifestOf(kind, files) {
    const entries = [...files].map(([name, content]) => [name, { sha256: sha256(content), bytes: content.length }]);
    return jsonBytes({ version: 1, kind, parity_version: _installation_js__WEBPACK_IMPORTED_MODULE_4__/* .VERSION */ .x, files: Object.fromEntries(entries) });
}
/** The folder appears whole or not at all, and only its owner may read it. It must be missing or empty. */
function writeSealed(folder, files, manifest) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(folder), { recursive: true });
    const draft = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(folder), ".draft-"));
    try {
        // The manifest goes last, so that a draft left by a kill never verifies with a file missing.
        for (const [name, content] of [...files, [MANIFEST, manifest]])
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(draft, name), content);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync)(draft, folder);
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(draft, { recursive: true, force: true });
    }
}
function readMember(folder, name, limit) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name);
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(path, { throwIfNoEntry: false })?.isSymbolicLink()) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ParityError */ .Yw(`${path} is a symbolic link, and Parity writes none.`);
    }
    return (0,_files_js__WEBPACK_IMPORTED_MODULE_6__.readBounded)(path, limit);
}
/** The manifest and the files that it lists, each checked against its hash. Nothing else in the folder is read. */
function readSealed(folder, kind) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, MANIFEST))) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ParityError */ .Yw(`${folder} holds no ${kind}: ${(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(folder) ? `it has no ${MANIFEST}` : "there is no such folder"}.`);
    }
    const seal = readMember(folder, MANIFEST, _limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b.configBytes);
    const manifest = (0,_files_js__WEBPACK_IMPORTED_MODULE_6__.parseDocument)(seal, manifestSchema, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, MANIFEST));
    if (manifest.kind !== kind)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ParityError */ .Yw(`${folder} holds no ${kind}: its manifest says "${manifest.kind}".`);
    const files = new Map();
    const changes = [];
    for (const [name, expected] of Object.entries(manifest.files)) {
        const size = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name), { throwIfNoEntry: false })?.size;
        const content = size === undefined ? undefined : readMember(folder, name, _limits_js__WEBPACK_IMPORTED_MODULE_5__/* .LIMITS */ .b.fixtureBytes);
        if (content && sha256(content) === expected.sha256)
            files.set(name, content);
        else
            changes.push(`${name} ${content ? "does not match its hash" : "is missing"}`);
    }
    if (changes.length > 0)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ParityError */ .Yw(`The ${kind} in ${folder} was altered: ${changes.join(", ")}.`);
    return files.set(MANIFEST, seal);
}
/** The paths of all that Parity wrote in a folder, once it is known to be unaltered. */
const sealedPaths = (folder, kind) => [...readSealed(folder, kind).keys()].map((name) => join(folder, name));
function isIntact(folder, kind) {
    try {
        return readSealed(folder, kind).size > 0;
    }
    catch (error) {
        if (error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ParityError */ .Yw || (0,_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .isSystemError */ .Or)(error))
            return false;
        throw error;
    }
}
function memberOf(files, name) {
    const content = files.get(name);
    if (!content)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_3__/* .ParityError */ .Yw(`The manifest does not list ${name}.`);
    return content;
}


/***/ }),

/***/ 7931:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   iJ: () => (/* binding */ loadStoredSuite),
/* harmony export */   mB: () => (/* binding */ storeSuite),
/* harmony export */   zP: () => (/* binding */ storedSuiteSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1595);
/* harmony import */ var _config_case_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7985);
/* harmony import */ var _config_suite_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8102);



const OMITTED = {
    cases_file: true,
    case_defaults: true,
    packs: true,
    compatibility_budget: true,
    artifact_dir: true,
};
/** A suite with every default filled in, and without the folders of the machine that it ran on. */
const storedSuiteSchema = _config_suite_js__WEBPACK_IMPORTED_MODULE_1__.configSchema.omit(OMITTED).extend({ cases: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_config_case_js__WEBPACK_IMPORTED_MODULE_0__/* .caseSchema */ .oe).min(1) });
function storeSuite(suite) {
    const kept = Object.entries(suite).filter(([key]) => Object.hasOwn(storedSuiteSchema.shape, key));
    return Object.fromEntries(kept);
}
/** `file` is the config that stands in `root`, if one does. */
const loadStoredSuite = (stored, root, file) => ({
    ...stored,
    artifact_dir: _config_suite_js__WEBPACK_IMPORTED_MODULE_1__.configSchema.shape.artifact_dir.parse(undefined),
    root,
    file,
});


/***/ }),

/***/ 3084:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H5: () => (/* binding */ storedInputSchema),
/* harmony export */   Hd: () => (/* binding */ locationSchema),
/* harmony export */   PL: () => (/* binding */ loadMismatch),
/* harmony export */   Sh: () => (/* binding */ storeInput),
/* harmony export */   YM: () => (/* binding */ storeMismatch),
/* harmony export */   lJ: () => (/* binding */ loadInput),
/* harmony export */   n$: () => (/* binding */ storedMismatchSchema),
/* harmony export */   o$: () => (/* binding */ storeObservation),
/* harmony export */   tb: () => (/* binding */ storedObservationSchema),
/* harmony export */   xE: () => (/* binding */ loadObservation)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1595);
/* harmony import */ var _config_comparison_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7938);
/* harmony import */ var _targets_worker_replies_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2304);
/* harmony import */ var _values_input_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4655);
/* harmony import */ var _values_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6461);





// Inputs, observations and mismatches as JSON. Values are tagged, and frames are references to files beside it.
const index = zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr().min(0);
const locationSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ file: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), line: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr() });
const storedInputSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    values: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_targets_worker_replies_js__WEBPACK_IMPORTED_MODULE_1__/* .anyJson */ .P8),
    origin: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(_values_input_js__WEBPACK_IMPORTED_MODULE_4__/* .ORIGINS */ .o),
    source: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(_values_input_js__WEBPACK_IMPORTED_MODULE_4__/* .INPUT_SOURCES */ .E),
    scope: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
});
const storeInput = ({ values, origin, source, scope }, frames) => ({
    values: values.map((value) => (0,_values_json_js__WEBPACK_IMPORTED_MODULE_2__/* .toJson */ .a)(value, frames)),
    origin,
    source,
    scope,
});
const loadInput = (stored, frames) => ({
    ...stored,
    values: stored.values.map((json) => (0,_values_json_js__WEBPACK_IMPORTED_MODULE_2__/* .fromJson */ .R)(json, frames)),
});
const mutated = zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ index, before: _targets_worker_replies_js__WEBPACK_IMPORTED_MODULE_1__/* .anyJson */ .P8, after: _targets_worker_replies_js__WEBPACK_IMPORTED_MODULE_1__/* .anyJson */ .P8 })).optional();
const exception = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    module: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    type: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    message: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    location: locationSchema.nullish(),
});
const storedObservationSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .discriminatedUnion */ .gMt("outcome", [
    zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ outcome: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz("returned"), value: _targets_worker_replies_js__WEBPACK_IMPORTED_MODULE_1__/* .anyJson */ .P8, mutated }),
    zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ outcome: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz("raised"), exception, mutated }),
]);
function storeObservation(observation, frames) {
    const outcome = observation.outcome === "returned"
        ? { outcome: observation.outcome, value: (0,_values_json_js__WEBPACK_IMPORTED_MODULE_2__/* .toJson */ .a)(observation.value, frames) }
        : // The line is named by a path of this machine, and is no part of the behaviour.
            { outcome: observation.outcome, exception: { ...observation.exception, location: undefined } };
    const changes = observation.mutated?.map(({ index, before, after }) => ({
        index,
        before: (0,_values_json_js__WEBPACK_IMPORTED_MODULE_2__/* .toJson */ .a)(before, frames),
        after: (0,_values_json_js__WEBPACK_IMPORTED_MODULE_2__/* .toJson */ .a)(after, frames),
    }));
    return { ...outcome, mutated: changes };
}
function loadObservation(stored, frames) {
    const changes = stored.mutated?.map(({ index, before, after }) => ({
        index,
        before: (0,_values_json_js__WEBPACK_IMPORTED_MODULE_2__/* .fromJson */ .R)(before, frames),
        after: (0,_values_json_js__WEBPACK_IMPORTED_MODULE_2__/* .fromJson */ .R)(after, frames),
    }));
    return stored.outcome === "returned"
        ? { outcome: "returned", value: (0,_values_json_js__WEBPACK_IMPORTED_MODULE_2__/* .fromJson */ .R)(stored.value, frames), mutated: changes }
        : { ...stored, mutated: changes };
}
const storedMismatchSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    kind: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(_config_comparison_js__WEBPACK_IMPORTED_MODULE_0__/* .MISMATCH_KINDS */ .J),
    path: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([
        zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ column: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), position: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr() }),
        zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ key: _targets_worker_replies_js__WEBPACK_IMPORTED_MODULE_1__/* .anyJson */ .P8, position: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr() }),
        zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ index, fixed: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY() }),
        zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ label: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }),
    ])),
    shownPath: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    column: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    classes: zod__WEBPACK_IMPORTED_MODULE_3__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()]),
    summary: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    count: index,
    size: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().optional(),
    rows: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(), zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr()])).optional(),
});
/** The example is left out, since both outputs are stored whole. JSON has no infinite size. */
const storeMismatch = ({ example, path, size, ...rest }) => ({
    ...rest,
    path: path.map((step) => ("key" in step ? { ...step, key: (0,_values_json_js__WEBPACK_IMPORTED_MODULE_2__/* .toJson */ .a)(step.key) } : step)),
    size: Number.isFinite(size) ? size : undefined,
});
const loadMismatch = (stored) => ({
    ...stored,
    path: stored.path.map((step) => ("key" in step ? { ...step, key: (0,_values_json_js__WEBPACK_IMPORTED_MODULE_2__/* .fromJson */ .R)(step.key) } : step)),
});


/***/ }),

/***/ 124:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ datasetManifestSchema),
/* harmony export */   h: () => (/* binding */ MANIFEST_FILE)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1595);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1301);
/* harmony import */ var _config_dataset_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8947);


const MANIFEST_FILE = "dataset.json";
const datasetManifestSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    schema_version: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(1),
    generator_version: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(),
    hash: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().describe("Of the data as it is declared, before any side's units, order or layout."),
    profile: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_config_dataset_js__WEBPACK_IMPORTED_MODULE_0__/* .PROFILES */ .jI),
    stresses: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_config_dataset_js__WEBPACK_IMPORTED_MODULE_0__/* .STRESSES */ .n1)),
    seed: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(),
    tables: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        file: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        rows: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(),
        columns: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), type: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), unit: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional() })),
    })),
    windows: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
        table: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
        entity: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
        column: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
        start: zod__WEBPACK_IMPORTED_MODULE_2__/* .datetime */ .w$(),
        end: zod__WEBPACK_IMPORTED_MODULE_2__/* .datetime */ .w$().describe("The first moment after the window."),
    }))
        .describe("What was put into the data on purpose, on the grid before any jitter."),
});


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

/***/ 5570:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SCHEMA_NAMES: () => (/* binding */ SCHEMA_NAMES),
/* harmony export */   jsonSchemaOf: () => (/* binding */ jsonSchemaOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(1595);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(5723);
/* harmony import */ var _config_budget_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5842);
/* harmony import */ var _config_case_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7985);
/* harmony import */ var _config_side_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9520);
/* harmony import */ var _config_suite_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8102);
/* harmony import */ var _config_validate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3669);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8713);
/* harmony import */ var _evidence_schema_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7045);
/* harmony import */ var _evidence_sealed_folder_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8411);
/* harmony import */ var _report_schema_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9760);
/* harmony import */ var _datasets_manifest_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(124);
/* harmony import */ var _migration_manifest_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(8015);
/* harmony import */ var _migration_outcome_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(3339);
/* harmony import */ var _migration_units_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(487);
/* harmony import */ var _migration_workspace_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(4585);















// In a file, `case_defaults` may give part of a side, and `--against` the whole reference.
const side = zod__WEBPACK_IMPORTED_MODULE_14__/* .strictObject */ .rej(_config_side_js__WEBPACK_IMPORTED_MODULE_2__/* .sideSchema */ .lG.shape).optional();
const writtenCase = zod__WEBPACK_IMPORTED_MODULE_14__/* .strictObject */ .rej({ ..._config_case_js__WEBPACK_IMPORTED_MODULE_1__/* .caseShape */ .Mi, reference: side, candidate: side });
const defaults = Object.keys(_config_suite_js__WEBPACK_IMPORTED_MODULE_3__.configSchema.shape.case_defaults.unwrap().shape);
const cases = zod__WEBPACK_IMPORTED_MODULE_14__/* .array */ .YOg(writtenCase).min(1);
/** Every file that Parity reads or writes, by the name that `parity schema` takes. */
const SCHEMAS = {
    config: _config_suite_js__WEBPACK_IMPORTED_MODULE_3__.configSchema.extend({
        cases: cases.optional(),
        case_defaults: zod__WEBPACK_IMPORTED_MODULE_14__/* .strictObject */ .rej(Object.fromEntries(defaults.map((key) => [key, writtenCase.shape[key]]))).optional(),
    }),
    cases: zod__WEBPACK_IMPORTED_MODULE_14__/* .strictObject */ .rej({ version: _config_suite_js__WEBPACK_IMPORTED_MODULE_3__.configSchema.shape.version, cases }),
    budget: _config_budget_js__WEBPACK_IMPORTED_MODULE_0__/* .budgetSchema */ .Z,
    report: _report_schema_js__WEBPACK_IMPORTED_MODULE_8__/* .reportSchema */ .Q,
    dataset: _datasets_manifest_js__WEBPACK_IMPORTED_MODULE_9__/* .datasetManifestSchema */ .P,
    workspace: _migration_workspace_js__WEBPACK_IMPORTED_MODULE_13__/* .workspaceSchema */ .Ns,
    "migration-manifest": _migration_manifest_js__WEBPACK_IMPORTED_MODULE_10__/* .migrationManifestSchema */ .H$,
    "migration-report": _migration_units_js__WEBPACK_IMPORTED_MODULE_12__/* .migrationReportSchema */ .gk,
    "migration-answer": _migration_outcome_js__WEBPACK_IMPORTED_MODULE_11__/* .outcomeSchema */ .Ws,
    "evidence-manifest": _evidence_sealed_folder_js__WEBPACK_IMPORTED_MODULE_7__/* .manifestSchema */ .rc,
    "evidence-replay": _evidence_schema_js__WEBPACK_IMPORTED_MODULE_6__/* .replaySchema */ .pm,
    "evidence-result": _evidence_schema_js__WEBPACK_IMPORTED_MODULE_6__/* .resultSchema */ .FD,
};
const SCHEMA_NAMES = Object.keys(SCHEMAS);
function jsonSchemaOf(name) {
    if (!SCHEMA_NAMES.includes(name))
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_5__/* .ParityError */ .Yw(`No schema is named "${name}".${(0,_config_validate_js__WEBPACK_IMPORTED_MODULE_4__/* .nearest */ .pA)(name, SCHEMA_NAMES)}`);
    // Draft 7 is the newest that TOML editors read.
    const schema = zod__WEBPACK_IMPORTED_MODULE_15__/* .toJSONSchema */ .bl(SCHEMAS[name], { io: "input", target: "draft-7", unrepresentable: "any" });
    return { title: `Parity ${name}`, ...schema };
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
