export const id = 4417;
export const ids = [4417];
export const modules = {

/***/ 4417:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bindingFor: () => (/* binding */ bindingFor),
/* harmony export */   generatedSpace: () => (/* binding */ generatedSpace)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8713);
/* harmony import */ var _values_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5634);
/* harmony import */ var _frames_blueprint_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9420);
/* harmony import */ var _frames_plan_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5600);
/* harmony import */ var _frames_shrink_rows_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6278);
/* harmony import */ var _frames_space_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7663);
/* harmony import */ var _frames_variants_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5089);







/** How a generator's examples are passed, when the config does not say. */
function bindingFor([first]) {
    if (first === undefined)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ParityError */ .Yw("The generator gave no examples.");
    if (!(0,_values_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isMap */ .jh)(first))
        return { kind: "single", names: ["input"] };
    return { kind: "keyword", names: first.entries.map(([name]) => name).filter((name) => typeof name === "string") };
}
function inputOf(example, index, { kind, names }) {
    const values = kind === "single"
        ? [example]
        : (0,_values_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isMap */ .jh)(example) && example.entries.length === names.length
            ? names.map((name) => (0,_values_value_js__WEBPACK_IMPORTED_MODULE_3__/* .fieldOf */ ._F)(example, name))
            : [];
    if (values.length > 0 && values.every(_values_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isFrame */ .qt))
        return { values, origin: "private", source: "generator" };
    const wanted = kind === "single" ? "a frame" : `a dict of the frames ${names.join(", ")}`;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ParityError */ .Yw(`Example ${index + 1} of the generator is not ${wanted}.`);
}
/**
 * The examples of a user's generator, after any fixtures. Only the generator knows which cells are valid, so a witness
 * loses rows and keeps its cells.
 */
function generatedSpace(spec, examples, binding, declared) {
    const inputs = examples.map((example, index) => inputOf(example, index, binding));
    const sourcesOf = (input) => (0,_frames_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .framesOf */ .kA)(input).map((fixture, at) => ({ name: binding.names[at], source: {}, fixture }));
    const blueprintFor = (input) => (0,_frames_blueprint_js__WEBPACK_IMPORTED_MODULE_1__/* .blueprintOf */ .b)(sourcesOf(input), { relationships: spec.input_bundle?.relationships });
    const spaceFor = (input) => (0,_frames_space_js__WEBPACK_IMPORTED_MODULE_2__/* .frameSpace */ .q)(spec, sourcesOf(input));
    const nulls = (witness) => sourcesOf(witness).flatMap(({ name, fixture }) => fixture.columns.map((column) => ({
        subject: binding.kind === "single" ? column.name : `${name}.${column.name}`,
        trait: "null",
    })));
    return {
        given: [...(declared?.given ?? []), ...inputs],
        names: [
            ...binding.names,
            ...(declared?.names ?? []),
            ...inputs.slice(0, 1).flatMap((input) => spaceFor(input).names),
        ],
        edges: () => [],
        size: _frames_variants_js__WEBPACK_IMPORTED_MODULE_5__/* .totalRows */ .wh,
        shrink: (input, stillDiffers) => (0,_frames_shrink_rows_js__WEBPACK_IMPORTED_MODULE_6__/* .dropRows */ .X)(blueprintFor(input), input, stillDiffers),
        needs: (witness) => nulls(witness).filter((need) => spaceFor(witness).has(witness, need)),
        has: (input, need) => spaceFor(input).has(input, need),
        without: (input, need) => spaceFor(input)
            .without(input, need)
            .filter((variant) => (0,_frames_variants_js__WEBPACK_IMPORTED_MODULE_5__/* .totalRows */ .wh)(variant) < (0,_frames_variants_js__WEBPACK_IMPORTED_MODULE_5__/* .totalRows */ .wh)(input)),
    };
}


/***/ })

};
