export const id = 3827;
export const ids = [3827];
export const modules = {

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


/***/ })

};
