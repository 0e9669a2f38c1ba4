export const id = 7421;
export const ids = [7421];
export const modules = {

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


/***/ })

};
