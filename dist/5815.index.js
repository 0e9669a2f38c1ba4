export const id = 5815;
export const ids = [5815];
export const modules = {

/***/ 5815:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   nameMismatches: () => (/* binding */ nameMismatches),
/* harmony export */   sourceOf: () => (/* binding */ sourceOf),
/* harmony export */   vocabularyFor: () => (/* binding */ vocabularyFor)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _compare_mismatch_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(506);
/* harmony import */ var _compare_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2278);
/* harmony import */ var _config_side_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9520);




/** Code that was typed at a prompt has no file. */
const sourceOf = (file) => ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, "utf8") : "");
/** The names that a report may show. `names` are the input's own. The sources are read only once a name is asked about. */
function vocabularyFor(spec, targets, names) {
    const { comparison, static_args, static_kwargs, reference_kwargs, candidate_kwargs } = spec;
    const declared = [spec.schema, spec.input_bundle, comparison, static_args, static_kwargs];
    const config = JSON.stringify([...declared, reference_kwargs, candidate_kwargs]);
    let vocabulary;
    return (name) => {
        vocabulary ??= (0,_compare_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .vocabularyOf */ .Y)(names, [config, ..._config_side_js__WEBPACK_IMPORTED_MODULE_2__/* .SIDES */ .BV.flatMap((side) => targets[side].info.files).map(sourceOf)]);
        return vocabulary(name);
    };
}
function nameMismatches(mismatches, isKnown) {
    return mismatches.map((mismatch) => {
        const step = mismatch.path.findLast((each) => (0,_compare_mismatch_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(each));
        const name = step && (0,_compare_mismatch_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(step);
        const column = step && ("label" in step || isKnown(name)) ? name : undefined;
        return { ...mismatch, shownPath: (0,_compare_vocabulary_js__WEBPACK_IMPORTED_MODULE_1__/* .formatPath */ .j)(mismatch.path, isKnown), column };
    });
}


/***/ }),

/***/ 506:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CM: () => (/* binding */ oneSided),
/* harmony export */   J4: () => (/* binding */ mismatch),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   uh: () => (/* binding */ MAX_MARKED_ROWS)
/* harmony export */ });
const MAX_MARKED_ROWS = 100;
function mismatch(kind, path, classes, summary) {
    return { kind, path, classes, count: 1, summary: summary ?? `reference ${classes[0]}, candidate ${classes[1]}` };
}
/** For a column, key or row that only one side has. */
function oneSided(kind, path, inReference) {
    return inReference
        ? mismatch(kind, path, ["present", "absent"], "missing from the candidate")
        : mismatch(kind, path, ["absent", "present"], "only in the candidate");
}
/** The column, key or label that a step names, if it is text. */
function nameOf(step) {
    if ("column" in step)
        return step.column;
    if ("label" in step)
        return step.label;
    return "key" in step && typeof step.key === "string" ? step.key : undefined;
}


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


/***/ })

};
