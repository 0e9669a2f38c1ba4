export const id = 1651;
export const ids = [1651];
export const modules = {

/***/ 7797:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QZ: () => (/* binding */ inScratch),
/* harmony export */   g6: () => (/* binding */ buildOnce),
/* harmony export */   kY: () => (/* binding */ remember),
/* harmony export */   nF: () => (/* binding */ cacheFolder),
/* harmony export */   ol: () => (/* binding */ digestOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_4__);





const DAY = 86_400_000;
const KEPT_DAYS = 30;
const FINISHED = ".finished";
/** Environments and checkouts belong to the user, not to a project, and can all be made again. */
function cacheFolder(...parts) {
    const { PARITY_CACHE_DIR, XDG_CACHE_HOME } = process.env;
    return (0,node_path__WEBPACK_IMPORTED_MODULE_4__.resolve)(PARITY_CACHE_DIR || (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(XDG_CACHE_HOME || (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_3__.homedir)(), ".cache"), "parity"), "v1", ...parts);
}
const digestOf = (content) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256")
    .update(content instanceof Uint8Array ? content : JSON.stringify(content))
    .digest("hex")
    .slice(0, 32);
const underway = new Map();
/**
 * The folder for a recipe, built unless it is there. It is built under another name and renamed when whole, so runs
 * need no lock between them and one that is killed leaves nothing that looks finished.
 */
function buildOnce(recipe) {
    const folder = cacheFolder(recipe.kind, digestOf(recipe.key));
    if (!underway.has(folder)) {
        underway.set(folder, ensure(folder, recipe).finally(() => underway.delete(folder)));
    }
    return underway.get(folder);
}
/** A small JSON value, worked out once for each key. */
async function remember(kind, key, compute, isValid = () => true) {
    const read = (folder) => JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(folder, "value.json"), "utf8"));
    const build = async (folder) => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(folder, "value.json"), JSON.stringify(await compute()));
    return read(await buildOnce({ kind, key, build, isIntact: (folder) => isValid(read(folder)) }));
}
/** Runs `work` in an empty folder that is removed afterwards. */
async function inScratch(work) {
    const folder = cacheFolder("scratch", `${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.tmp`);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)(folder, { recursive: true, mode: 0o700 });
    try {
        return await work(folder);
    }
    finally {
        await remove(folder);
    }
}
async function ensure(folder, recipe) {
    if (isUsable(folder, recipe)) {
        if (ageOf(folder) > DAY)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.utimesSync)(folder, new Date(), new Date());
        return folder;
    }
    const [draft, discarded] = [`${folder}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.tmp`, `${folder}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.tmp`];
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)(draft, { recursive: true, mode: 0o700 });
    try {
        await recipe.build(draft);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(draft, FINISHED), "");
        if (!moved(draft, folder) && !isUsable(folder, recipe)) {
            moved(folder, discarded);
            moved(draft, folder);
        }
    }
    finally {
        await Promise.all([draft, discarded].map(remove));
    }
    await sweep((0,node_path__WEBPACK_IMPORTED_MODULE_4__.dirname)(folder));
    return folder;
}
function isUsable(folder, recipe) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(folder, FINISHED)) && (recipe.isIntact?.(folder) ?? true);
    }
    catch {
        return false;
    }
}
/** False when another run got there first. */
function moved(from, to) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync)(from, to);
        return true;
    }
    catch (error) {
        if (["ENOTEMPTY", "EEXIST", "ENOENT"].includes(error.code ?? ""))
            return false;
        throw error;
    }
}
const remove = (path) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(path, { recursive: true, force: true });
const ageOf = (path) => Date.now() - ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(path, { throwIfNoEntry: false })?.mtimeMs ?? Date.now());
/** Removes what killed runs left behind, and what nothing has used for a month. */
async function sweep(parent) {
    for (const path of (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(parent).map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(parent, name))) {
        const discarded = `${path}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}.tmp`;
        const isOld = ageOf(path) > (path.endsWith(".tmp") ? DAY : KEPT_DAYS * DAY);
        if (isOld && moved(path, discarded))
            await remove(discarded);
    }
}


/***/ }),

/***/ 1651:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ readEvidence),
  writeEvidence: () => (/* binding */ writeEvidence)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/config/side.ts
var side = __webpack_require__(9520);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(8713);
// EXTERNAL MODULE: ./src/values/fixtures/parquet.ts
var parquet = __webpack_require__(1054);
// EXTERNAL MODULE: ./src/evidence/files.ts
var evidence_files = __webpack_require__(3827);
// EXTERNAL MODULE: ../deps/node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(1595);
// EXTERNAL MODULE: ./src/targets/worker/frames.ts
var worker_frames = __webpack_require__(8648);
// EXTERNAL MODULE: ./src/values/arrow/ipc.ts + 1 modules
var ipc = __webpack_require__(1977);
// EXTERNAL MODULE: ./src/evidence/sealed-folder.ts
var sealed_folder = __webpack_require__(8411);
;// CONCATENATED MODULE: ./src/evidence/frame-files.ts





// A frame is stored as a worker is sent it, so a replay sees exactly what the run saw.
/** Arrow has no type for a column of objects, and its library mixes up columns that share a name. */
const isPlainArrow = ({ columns }) => columns.every(({ type }) => type.name !== "object") &&
    new Set(columns.map(({ name }) => name)).size === columns.length;
/** Adds each frame to `files` under the name that `nameOf` gives, as a file that any Arrow reader opens. */
function frameWriter(files, nameOf) {
    let count = 0;
    return (frame) => {
        const packer = new worker_frames/* FramePacker */.u0();
        const window = packer.add(frame);
        const { body, blobs } = packer.message({});
        const file = nameOf(count++, frame);
        files.set(file, isPlainArrow(frame) ? (0,ipc/* frameToIpc */.$U)(frame) : blobs[0]);
        return { file, window, tables: body.tables };
    };
}
const referenceSchema = schemas/* object */.Ikc({ file: schemas/* string */.YjP(), window: schemas/* unknown */.L5J(), tables: schemas/* array */.YOg(schemas/* unknown */.L5J()).length(1) });
function frameReader(files) {
    return (json) => {
        const { file, window, tables } = referenceSchema.parse(json);
        return (0,worker_frames/* unpackFrames */.di)({ body: { tables }, blobs: [(0,sealed_folder/* memberOf */.C5)(files, file)] })(window);
    };
}
/** Arrow's reader throws whatever it meets on a malformed file. */
function decoding(folder, decode) {
    try {
        return decode();
    }
    catch (error) {
        const [cause, detail] = error instanceof errors/* ParityError */.Yw ? [` ${error.message}`] : ["", String(error)];
        throw new errors/* ParityError */.Yw(`The values in ${folder} cannot be read.${cause}`, detail);
    }
}
const numbered = (stem, index) => `${stem}-${String(index).padStart(3, "0")}`;

// EXTERNAL MODULE: ./src/environments/cache.ts
var cache = __webpack_require__(7797);
;// CONCATENATED MODULE: ./src/evidence/receipts.ts





// Anyone who edits evidence can mend its hashes too. A receipt, kept outside the project, shows that this user's own
// run wrote these very bytes, so the code and the environments that they name may be used as they stand.
const receiptFor = (manifest) => (0,cache/* cacheFolder */.nF)("receipts", (0,sealed_folder/* sha256 */.sc)(manifest));
const hasReceipt = (manifest) => (0,external_node_fs_.existsSync)(receiptFor(manifest));
function keepReceipt(manifest) {
    const path = receiptFor(manifest);
    try {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path), { recursive: true });
        (0,external_node_fs_.writeFileSync)(path, "");
    }
    catch (error) {
        // With a read-only home, the evidence is replayed as if it came from another machine.
        if (!(0,errors/* isSystemError */.Or)(error))
            throw error;
    }
}

// EXTERNAL MODULE: ./src/evidence/schema.ts
var schema = __webpack_require__(7045);
// EXTERNAL MODULE: ./src/evidence/stored-suite.ts
var stored_suite = __webpack_require__(7931);
// EXTERNAL MODULE: ./src/evidence/stored-values.ts
var stored_values = __webpack_require__(3084);
;// CONCATENATED MODULE: ./src/evidence/artifact.ts












function storeFinding(finding, files) {
    const writerFor = (side) => frameWriter(files, (index) => `${index === 0 ? side : numbered(side, index)}.arrow`);
    return {
        ...schema/* findingFactsSchema */.se.parse(finding),
        mismatches: finding.mismatches.map(stored_values/* storeMismatch */.YM),
        observed: (0,side/* mapSides */.$c)((side) => stored_values/* storeObservation */.o$(finding.observed[side], writerFor(side))),
    };
}
async function filesOf({ suite, input, finding, error, ...rest }, project) {
    const files = new Map();
    const frames = new Map();
    const inputFrames = frameWriter(files, (index, frame) => {
        const stem = index === 0 && input.values.length === 1 ? "input" : numbered("input", index);
        frames.set(stem, frame);
        return `${stem}.arrow`;
    });
    const config = suite.file === undefined ? null : (0,external_node_path_.basename)(suite.file);
    const replay = { project, config, ...rest, suite: (0,stored_suite/* storeSuite */.mB)(suite), input: stored_values/* storeInput */.Sh(input, inputFrames) };
    files.set("replay.json", (0,sealed_folder/* jsonBytes */.yN)({ version: 1, ...replay }));
    files.set("result.json", (0,sealed_folder/* jsonBytes */.yN)({ version: 1, finding: finding && storeFinding(finding, files), error }));
    for (const [stem, frame] of frames) {
        // The copy is for other tools, and Parquet cannot hold every frame.
        const copy = isPlainArrow(frame) ? await (0,parquet.frameToParquet)(frame).catch(() => undefined) : undefined;
        if (copy)
            files.set(`${stem}.parquet`, copy);
    }
    return files;
}
/** Saves evidence under the suite's `artifact_dir`, and gives its folder. The same evidence gets the same folder. */
async function writeEvidence(evidence) {
    const { root, artifact_dir, cases } = evidence.suite;
    const home = (0,external_node_path_.resolve)(root, artifact_dir);
    const parent = (0,external_node_path_.join)(home, cases[0].name);
    const files = await filesOf(evidence, (0,external_node_path_.relative)((0,external_node_path_.join)(parent, "evidence"), root));
    const manifest = (0,sealed_folder/* manifestOf */.$V)("evidence", files);
    const folder = (0,external_node_path_.join)(parent, [evidence.lane ?? [], (0,sealed_folder/* sha256 */.sc)(manifest).slice(0, 12)].flat().join("-"));
    (0,evidence_files.makeIgnoredFolder)(home, { shared: !(0,external_node_path_.basename)(home).startsWith(".parity") });
    // `artifact_dir` and even the case's folder may be the user's own, so each piece of evidence ignores itself too.
    const write = () => (0,sealed_folder/* writeSealed */.CK)(folder, new Map([[".gitignore", Buffer.from("*\n")], ...files]), manifest);
    if ((0,external_node_fs_.existsSync)(folder) && !(0,sealed_folder/* isIntact */.kM)(folder, "evidence"))
        (0,external_node_fs_.rmSync)(folder, { recursive: true, force: true });
    try {
        if ((0,external_node_fs_.existsSync)(folder))
            (0,external_node_fs_.utimesSync)(folder, new Date(), new Date());
        else
            write();
    }
    catch (error) {
        // Another run may have saved the same evidence meanwhile.
        if (!(0,sealed_folder/* isIntact */.kM)(folder, "evidence"))
            throw error;
    }
    keepReceipt(manifest);
    return folder;
}
/** `path` is the folder, or a file in it. Throws if anything was altered. */
function readEvidence(path) {
    const folder = /\.(json|arrow|parquet)$/.test(path) && (0,external_node_fs_.existsSync)(path) ? (0,external_node_path_.dirname)(path) : path;
    const files = (0,sealed_folder/* readSealed */.Tb)(folder, "evidence");
    const document = (name, schema) => (0,evidence_files.parseDocument)((0,sealed_folder/* memberOf */.C5)(files, name), schema, (0,external_node_path_.join)(folder, name));
    const { project, config, suite, input, lane, runtimes, binding } = document("replay.json", schema/* replaySchema */.pm);
    const { finding, error } = document("result.json", schema/* resultSchema */.FD);
    if (suite.cases.length !== 1)
        throw new errors/* ParityError */.Yw(`${(0,external_node_path_.join)(folder, "replay.json")} must hold exactly one case.`);
    const root = (0,external_node_path_.resolve)(folder, project);
    const frames = frameReader(files);
    return decoding(folder, () => ({
        folder,
        isOwn: hasReceipt((0,sealed_folder/* memberOf */.C5)(files, sealed_folder/* MANIFEST */.e0)),
        suite: (0,stored_suite/* loadStoredSuite */.iJ)(suite, root, config === null ? undefined : (0,external_node_path_.join)(root, config)),
        lane,
        runtimes,
        binding,
        input: stored_values/* loadInput */.lJ(input, frames),
        finding: finding && {
            ...finding,
            mismatches: finding.mismatches.map(stored_values/* loadMismatch */.PL),
            observed: (0,side/* mapSides */.$c)((side) => stored_values/* loadObservation */.xE(finding.observed[side], frames)),
        },
        error,
    }));
}


/***/ }),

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

/***/ 4656:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Be: () => (/* binding */ checkTextSize),
/* harmony export */   Pe: () => (/* binding */ setting),
/* harmony export */   _m: () => (/* binding */ checkRowCount)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8713);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9134);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8872);



/** The line of config that a message offers as the remedy. */
const setting = (key, value) => `fixture_options.${key} = ${JSON.stringify(value)}`;
function checkRowCount(rows, label) {
    if (rows <= _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.frameRows)
        return;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ParityError */ .Yw(`${label} has more than ${(0,_format_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.frameRows, "row")}. Use a sample of it.`);
}
/** A cell takes about 100 bytes until its column has a type, and Node's heap may be as small as 2 GiB. */
const TEXT_CELLS = 15_000_000;
function checkTextSize(rows, columns, label) {
    if (rows * columns <= TEXT_CELLS)
        return;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ParityError */ .Yw(`${label} has more than ${(0,_format_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(TEXT_CELLS, "cell")}. Save it as Parquet, or use a sample.`);
}


/***/ }),

/***/ 1054:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   frameToParquet: () => (/* binding */ frameToParquet),
/* harmony export */   readParquet: () => (/* binding */ readParquet)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _arrow_ipc_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1977);
/* harmony import */ var _stored_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8099);



const library = () => __webpack_require__.e(/* import() */ 9930).then(__webpack_require__.t.bind(__webpack_require__, 9930, 19));
const BATCH_ROWS = 2 ** 20;
const SMALL_BYTES = 2 ** 20;
/** Where a damaged file makes the library panic, only this way of reading gives an error that can be caught. */
async function readWhole(file) {
    const table = (await library()).readParquet(new Uint8Array(await file.arrayBuffer()), { batchSize: BATCH_ROWS });
    return (0,_arrow_ipc_js__WEBPACK_IMPORTED_MODULE_1__/* .tableFromIpc */ .vQ)(table.intoIPCStream());
}
/** WebAssembly memory never shrinks, so a large file is decoded one column at a time. */
async function readByColumn(blob) {
    const file = await (await library()).ParquetFile.fromFile(blob);
    const { schema } = (0,_arrow_ipc_js__WEBPACK_IMPORTED_MODULE_1__/* .tableFromIpc */ .vQ)(file.schema().intoIPCStream());
    const names = schema.fields.map(({ name }) => name);
    // A column is chosen by a path with points in it, which must name that column alone.
    if (new Set(names.filter((name) => !name.includes("."))).size < names.length)
        return readWhole(blob);
    const chunksOf = async (column) => {
        const chunks = [];
        const stream = await file.stream({ batchSize: BATCH_ROWS, columns: [names[column]] });
        for await (const part of stream) {
            chunks.push(...(0,_arrow_ipc_js__WEBPACK_IMPORTED_MODULE_1__/* .tableFromIpc */ .vQ)(part.intoIPCStream()).chunksOf(0));
        }
        return chunks;
    };
    return { schema, rows: file.metadata().fileMetadata().numRows(), chunksOf };
}
function readParquet(path, options) {
    return (0,_stored_js__WEBPACK_IMPORTED_MODULE_2__/* .storedFrame */ .h)(async () => {
        const file = await (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openAsBlob)(path);
        return (file.size > SMALL_BYTES ? readByColumn : readWhole)(file);
    }, options);
}
async function frameToParquet(frame) {
    const { Table, writeParquet } = await library();
    return writeParquet(Table.fromIPCStream((0,_arrow_ipc_js__WEBPACK_IMPORTED_MODULE_1__/* .frameToIpc */ .$U)(frame, "stream")));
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


/***/ }),

/***/ 4655:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ INPUT_SOURCES),
/* harmony export */   o: () => (/* binding */ ORIGINS)
/* harmony export */ });
const INPUT_SOURCES = ["fixture", "edge", "search", "generator", "dataset", "given"];
const ORIGINS = ["generated", "private"];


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
