export const id = 839;
export const ids = [839];
export const modules = {

/***/ 2839:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   generate: () => (/* binding */ generate)
/* harmony export */ });
/* harmony import */ var _calling_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6123);
/* harmony import */ var _calling_from_js_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7065);
/* harmony import */ var _loader_resolve_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4956);
/* harmony import */ var _loading_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2961);




/** A fast-check arbitrary is sampled by the project's own copy of the library. */
async function examplesIn(source, file, { count, seed }) {
    const library = (0,_calling_from_js_js__WEBPACK_IMPORTED_MODULE_1__/* .hasMethod */ .cg)(source, "canShrinkWithoutContext") ? (0,_loader_resolve_js__WEBPACK_IMPORTED_MODULE_2__/* .findImport */ .JB)("fast-check", file) : undefined;
    if (!library)
        return source;
    const { sample } = (await _loading_js__WEBPACK_IMPORTED_MODULE_3__/* .modules */ .av.import(library));
    return sample(source, { numRuns: count, seed });
}
async function generate(session, request) {
    const { call, file } = await (0,_loading_js__WEBPACK_IMPORTED_MODULE_3__/* .resolveTarget */ .u1)(request.target);
    const examples = [];
    try {
        for await (const example of await examplesIn((await call()), file, request)) {
            session.mark();
            const value = (0,_calling_from_js_js__WEBPACK_IMPORTED_MODULE_1__/* .fromJs */ .sc)(example, { rows: true, undefinedIsNull: true, numbersAreFloats: true });
            if (examples.push(session.encode(value)) === request.count)
                break;
        }
    }
    catch (error) {
        throw _calling_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR.causedBy("failed", error);
    }
    return { examples };
}


/***/ })

};
