export const id = 9211;
export const ids = [9211];
export const modules = {

/***/ 5826:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L5: () => (/* binding */ symptomOf),
/* harmony export */   l0: () => (/* binding */ isOurSignature),
/* harmony export */   yK: () => (/* binding */ signatureOf)
/* harmony export */ });
/* unused harmony export SIGNATURE_DIGITS */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _vocabulary_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2278);


/** Where and how two observations differ, free of data. It stays the same while an input shrinks. */
function symptomOf({ kind, path, classes }, isKnown) {
    return JSON.stringify([kind, (0,_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .formatPath */ .j)(path, isKnown, true), ...classes]);
}
/** The number of hex digits. Other tools write longer digests under the same prefix. */
const SIGNATURE_DIGITS = 20;
/** Names a fault by its symptom and by what its smallest witness needs. */
function signatureOf(symptom, needs) {
    const digest = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(JSON.stringify([symptom, needs.toSorted()]));
    return `ms1:${digest.digest("hex").slice(0, SIGNATURE_DIGITS)}`;
}
const isOurSignature = (signature) => new RegExp(`^ms1:[0-9a-f]{${SIGNATURE_DIGITS}}$`).test(signature);


/***/ }),

/***/ 2278:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ vocabularyOf),
/* harmony export */   j: () => (/* binding */ formatPath)
/* harmony export */ });
/* harmony import */ var _values_format_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8872);

/** Suffixes and names that dataframe libraries add by themselves. */
const LIBRARY_WORDS = "index level count len size sum mean min max proportion variable value literal x y left right";
const WORD = /[\p{L}\p{N}_]+/gu;
/** `names` are whole names: input headers and the code's strings. `texts` are the config and the source files. */
function vocabularyOf(names, texts) {
    const known = new Set([...names, ...[LIBRARY_WORDS, ...texts].flatMap((text) => text.match(WORD) ?? [])]);
    const isKnown = (name) => known.has(name) || known.has(`_${name}`) || known.has(`${name}_`);
    // `amount_sum` is made of a header and a word in the code.
    const isCompound = (name) => [...name.matchAll(/_/g)].some(({ index }) => isKnown(name.slice(0, index)) && isKnown(name.slice(index + 1)));
    const isQuoted = (name) => texts.some((text) => ['"', "'", "`"].some((quote) => text.includes(quote + name + quote)));
    const verdicts = new Map();
    return (name) => {
        if (!verdicts.has(name))
            verdicts.set(name, known.has(name) || isCompound(name) || isQuoted(name));
        return verdicts.get(name);
    };
}
/**
 * A path as reports show it, such as `$.refunds.total`. A name from the data is replaced by its position, or with
 * `general` by `*`, as is a list's index.
 */
function formatPath(path, isKnown, general = false) {
    const steps = path.map((step) => {
        if ("label" in step)
            return `.${step.label}`;
        if ("index" in step)
            return general && !step.fixed ? "[*]" : `[${step.index}]`;
        const [noun, name] = "column" in step
            ? ["column", step.column]
            : ["key", typeof step.key === "string" ? step.key : (0,_values_format_js__WEBPACK_IMPORTED_MODULE_0__/* .formatValue */ .Fl)(step.key)];
        if (name === "")
            return "";
        if (isKnown(name))
            return `.${name}`;
        return general ? ".*" : `.<${noun} ${step.position + 1}>`;
    });
    return `$${steps.join("")}`;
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

/***/ 9211:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  approve: () => (/* binding */ approve),
  initBudget: () => (/* binding */ initBudget),
  readBudget: () => (/* binding */ readBudget)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ../deps/node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(9056);
// EXTERNAL MODULE: ./src/compare/signature.ts
var compare_signature = __webpack_require__(5826);
// EXTERNAL MODULE: ./src/config/budget.ts
var budget = __webpack_require__(5842);
// EXTERNAL MODULE: ./src/config/toml.ts
var toml = __webpack_require__(3479);
// EXTERNAL MODULE: ./src/config/validate.ts
var validate = __webpack_require__(3669);
// EXTERNAL MODULE: ./src/errors.ts
var errors = __webpack_require__(8713);
// EXTERNAL MODULE: ./src/evidence/files.ts
var files = __webpack_require__(3827);
// EXTERNAL MODULE: ./src/evidence/sealed-folder.ts
var sealed_folder = __webpack_require__(8411);
// EXTERNAL MODULE: ./src/report/describe-finding.ts
var describe_finding = __webpack_require__(8502);
// EXTERNAL MODULE: ./src/report/lines.ts
var lines = __webpack_require__(3364);
// EXTERNAL MODULE: ../deps/node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(1595);
// EXTERNAL MODULE: ./src/report/schema.ts + 1 modules
var schema = __webpack_require__(9760);
;// CONCATENATED MODULE: ./src/report/read.ts





/** Reads a JSON report of `check`, or the one that a migration report holds under `parity`. */
function readReport(path) {
    const document = (0,files.readDocument)(path, schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()));
    const data = (document.parity ?? document);
    if (data.provenance?.node_version === undefined) {
        throw new errors/* ParityError */.Yw(`${path} is not a report that this tool wrote. Make one with \`parity check --json\`.`);
    }
    return (0,validate/* validate */.tf)(schema/* reportSchema */.Q, data, () => path);
}

// EXTERNAL MODULE: ./src/gates/accept/toml-edit.ts
var toml_edit = __webpack_require__(8579);
;// CONCATENATED MODULE: ./src/gates/accept/budget.ts













const readBudget = (path) => (0,validate/* validateToml */.B3)(budget/* budgetSchema */.Z, (0,toml/* readToml */.D)(path));
/** Lists a report's findings for review, and gives their number. One that was accepted already stays accepted. */
function initBudget(reportPath, path, { force = false } = {}) {
    if ((0,external_node_fs_.existsSync)(path) && !force)
        throw new errors/* ParityError */.Yw(`${path} exists. Use --force to replace it and its decisions.`);
    const report = readReport(reportPath);
    if (report.status === "error")
        throw new errors/* ParityError */.Yw(`${reportPath} is of a run that could not tell. Mend that first.`);
    const entries = new Map();
    for (const { name, failures } of report.cases) {
        for (const failure of failures) {
            const { finding_signature, approved, approval_reason: reason } = failure;
            const entry = { case: name, finding_signature, decision: approved && reason ? "approved" : "review", reason };
            const title = (0,lines/* lineAsText */.Gs)((0,describe_finding/* findingTitle */.Aj)(failure));
            entries.set(`${name} ${finding_signature}`, `\n# ${title}\n${(0,dist.stringify)({ findings: [entry] }).trim()}\n`);
        }
    }
    if (entries.size === 0)
        throw new errors/* ParityError */.Yw(`${reportPath} has no findings, so there is nothing to review.`);
    const header = (0,dist.stringify)({ version: 1, source_report_sha256: (0,sealed_folder/* sha256 */.sc)((0,external_node_fs_.readFileSync)(reportPath)) }).trim();
    (0,files.writeWhole)(path, `${header}\n${[...entries.values()].join("")}`);
    return entries.size;
}
function approve(path, caseName, signature, reason) {
    if (reason.trim() === "")
        throw new errors/* ParityError */.Yw("--reason must say why the difference is accepted.");
    if (!(0,compare_signature/* isOurSignature */.l0)(signature) && /^ms\d+:[0-9a-f]{21,}$/.test(signature)) {
        throw new errors/* ParityError */.Yw("Another tool wrote that signature, so it cannot match a finding here. " +
            "Run `parity check --json report.json`, then `parity budget init`, and approve the new signature.");
    }
    const { findings } = readBudget(path);
    const index = findings.findIndex((each) => each.case === caseName && each.finding_signature === signature);
    if (index < 0) {
        const listed = findings.map((each) => `${each.case} ${each.finding_signature}`);
        throw new errors/* ParityError */.Yw(`${path} lists no such finding.${(0,validate/* nearest */.pA)(`${caseName} ${signature}`, listed)}`);
    }
    const editor = new toml_edit/* TomlEditor */.y(path);
    editor.set(["findings", index], "decision", "approved");
    editor.set(["findings", index], "reason", reason.trim());
    editor.save();
}


/***/ }),

/***/ 8579:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ TomlEditor)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9056);
/* harmony import */ var toml_eslint_parser__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4562);
/* harmony import */ var toml_eslint_parser__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(toml_eslint_parser__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8713);
/* harmony import */ var _evidence_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3827);






const startsWith = (path, prefix) => prefix.every((key, index) => path[index] === key);
const meaningOf = (text) => (0,smol_toml__WEBPACK_IMPORTED_MODULE_2__/* .parse */ .qg)(text, { integersAsBigInt: "asNeeded" });
const pairsOf = (table) => (0,smol_toml__WEBPACK_IMPORTED_MODULE_2__.stringify)(table).trim().split("\n");
const keyValueIn = (table, key) => table.body.find((pair) => (0,node_util__WEBPACK_IMPORTED_MODULE_1__.isDeepStrictEqual)((0,toml_eslint_parser__WEBPACK_IMPORTED_MODULE_3__.getStaticTOMLValue)(pair.key), [key]));
/** Changes a TOML file in place, keeping its comments, its layout and its line ends. */
class TomlEditor {
    path;
    bom;
    newline;
    text;
    /** What the text must mean once the edits are made. */
    expected;
    constructor(path) {
        this.path = path;
        const saved = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, "utf8");
        this.bom = saved.startsWith("\ufeff") ? "\ufeff" : "";
        this.text = saved.slice(this.bom.length);
        this.newline = saved.includes("\r\n") ? "\r\n" : "\n";
        this.expected = meaningOf(this.text);
    }
    /** Adds a table of scalars to the array `key` of the table at `owner`. */
    append(owner, key, entry) {
        const table = this.dataAt(owner);
        table[key] = [...(table[key] ?? []), entry];
        const inline = keyValueIn(this.tableAt(owner), key)?.value;
        if (inline?.type === "TOMLArray") {
            const last = inline.elements.at(-1);
            return this.insert(last?.range[1] ?? inline.range[0] + 1, `${last ? ", " : ""}{ ${pairsOf(entry).join(", ")} }`);
        }
        const header = `[[${[...owner.filter((step) => typeof step === "string"), key].join(".")}]]`;
        const last = this.tables().findLast(({ resolvedKey }) => startsWith(resolvedKey, owner));
        this.insertLinesAfter(last, ["", header, ...pairsOf(entry)]);
    }
    set(owner, key, value) {
        this.dataAt(owner)[key] = value;
        const table = this.tableAt(owner);
        const [line] = pairsOf({ [key]: value });
        const existing = keyValueIn(table, key);
        if (existing)
            this.insert(existing.range[0], line, existing.range[1]);
        else
            this.insertLinesAfter(table, [line]);
    }
    save() {
        if (!(0,node_util__WEBPACK_IMPORTED_MODULE_1__.isDeepStrictEqual)(structuredClone(meaningOf(this.text)), structuredClone(this.expected))) {
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ParityError */ .Yw(`${this.path} is laid out in a way that Parity cannot edit safely. It was not changed.`);
        }
        (0,_evidence_files_js__WEBPACK_IMPORTED_MODULE_5__.writeWhole)(this.path, this.bom + this.text);
    }
    tables() {
        return (0,toml_eslint_parser__WEBPACK_IMPORTED_MODULE_3__.parseTOML)(this.text, { tomlVersion: "1.1" }).body[0].body.filter((node) => node.type === "TOMLTable");
    }
    tableAt(path) {
        const table = this.tables().find(({ resolvedKey }) => (0,node_util__WEBPACK_IMPORTED_MODULE_1__.isDeepStrictEqual)(resolvedKey, path));
        if (table)
            return table;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ParityError */ .Yw(`${this.path} writes ${path[0]} inline. Write each as a [[${path[0]}]] table, and try again.`);
    }
    dataAt(path) {
        return path.reduce((table, key) => table[key], this.expected);
    }
    /** After the end of the table's last line, so that a comment on that line stays with it. */
    insertLinesAfter({ range: [, end] }, lines) {
        this.insert(end + this.text.slice(end).search(/\r?\n|$/), lines.map((line) => this.newline + line).join(""));
    }
    insert(start, text, end = start) {
        this.text = this.text.slice(0, start) + text + this.text.slice(end);
    }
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
