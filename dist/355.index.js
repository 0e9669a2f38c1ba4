export const id = 355;
export const ids = [355];
export const modules = {

/***/ 355:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderJunit: () => (/* binding */ renderJunit)
/* harmony export */ });
/* harmony import */ var fast_xml_builder__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4781);
/* harmony import */ var _describe_case_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9091);
/* harmony import */ var _describe_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8502);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3364);
/* harmony import */ var _packs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6117);





const asText = (lines) => lines.map((line) => (0,_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .lineAsText */ .Gs)(line)).join("\n");
const problem = (type, lines) => ({
    "@type": type,
    "@message": asText(lines.slice(0, 1)),
    "#text": asText(lines),
});
function testCase(report) {
    const findings = (approved) => report.failures
        .filter((failure) => failure.approved === approved)
        .flatMap((failure) => [(0,_describe_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .findingTitle */ .Aj)(failure), ...(0,_describe_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .findingDetails */ .aw)(failure, report.input_unit), []]);
    const trouble = [...report.errors.flatMap(_describe_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .errorLines */ .S6), ...findings(false)];
    const lines = trouble.length > 0 ? trouble : [[(0,_describe_case_js__WEBPACK_IMPORTED_MODULE_0__/* .caseOutcome */ .X_)(report)], ...(0,_describe_case_js__WEBPACK_IMPORTED_MODULE_0__/* .caseDetails */ .jB)(report)];
    const location = report.failures[0]?.location ?? report.sides?.candidate.location;
    return {
        "@classname": report.lane === null ? "parity" : `parity.${report.lane}`,
        "@name": report.name,
        "@time": report.elapsed_seconds.toFixed(3),
        ...(location && { "@file": asText([[location.file]]), "@line": location.line }),
        ...(report.status === "failed" && { failure: problem("difference", lines) }),
        ...(report.status === "error" && { error: problem("could not tell", lines) }),
        "system-out": asText([...(0,_describe_case_js__WEBPACK_IMPORTED_MODULE_0__/* .caseDetails */ .jB)(report), ...findings(true)]),
    };
}
/** Trouble outside any case is a test of its own, or the file would read as green. */
const runError = (error) => ({
    "@classname": "parity",
    "@name": "run",
    error: problem("could not tell", (0,_describe_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .errorLines */ .S6)(error)),
});
/** So is a pack that misses a pinned count, since each of its rules may pass. */
const missedPin = (verdict) => ({
    "@classname": verdict.lane === null ? "parity" : `parity.${verdict.lane}`,
    "@name": `${verdict.pack}.${verdict.engine}`,
    failure: problem("pinned counts", (0,_packs_js__WEBPACK_IMPORTED_MODULE_2__/* .describePack */ .li)(verdict)),
});
function renderJunit({ cases, errors, elapsed_seconds, shard }) {
    const packs = (0,_packs_js__WEBPACK_IMPORTED_MODULE_2__/* .packVerdicts */ .eX)({ cases, shard }).filter(({ missesPin }) => missesPin);
    const totals = {
        "@name": "parity",
        "@tests": cases.length + errors.length + packs.length,
        "@failures": cases.filter(({ status }) => status === "failed").length + packs.length,
        "@errors": cases.filter(({ status }) => status === "error").length + errors.length,
        "@time": elapsed_seconds.toFixed(3),
    };
    const testsuite = { ...totals, testcase: [...errors.map(runError), ...cases.map(testCase), ...packs.map(missedPin)] };
    const builder = new fast_xml_builder__WEBPACK_IMPORTED_MODULE_4__/* ["default"] */ .A({
        format: true,
        ignoreAttributes: false,
        attributeNamePrefix: "@",
        suppressBooleanAttributes: false,
    });
    return builder.build({ "?xml": { "@version": "1.0", "@encoding": "UTF-8" }, testsuites: { ...totals, testsuite } });
}


/***/ })

};
