export const id = 9610;
export const ids = [9610];
export const modules = {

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

/***/ 9610:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderMarkdown: () => (/* binding */ renderMarkdown)
/* harmony export */ });
/* harmony import */ var _describe_case_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9091);
/* harmony import */ var _describe_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8502);
/* harmony import */ var _describe_suite_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5177);
/* harmony import */ var _markdown_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(232);




const MARKS = { passed: "✅", failed: "❌", error: "⚠️" };
const bullets = (lines) => lines.map((line) => `- ${(0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_3__/* .markdownLine */ .iB)(line)}`).join("\n");
const quoted = (lines) => lines.map((line) => `> ${(0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_3__/* .markdownLine */ .iB)(line)}`).join("\n>\n");
function overview(report) {
    const { lanes, rows } = (0,_describe_suite_js__WEBPACK_IMPORTED_MODULE_2__/* .caseByLane */ .eB)(report);
    const cell = (each) => (each ? `${MARKS[each.status]} ${(0,_describe_case_js__WEBPACK_IMPORTED_MODULE_0__/* .caseOutcome */ .X_)(each)}` : "not run");
    return (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_3__/* .markdownTable */ .Qj)([
        ["Case", ...lanes.map((lane) => (lane === null ? "Result" : (0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_3__/* .markdownCode */ .D9)(lane)))],
        ...rows.map(([name, reports]) => [(0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_3__/* .markdownCode */ .D9)(name), ...reports.map(cell)]),
    ]);
}
function caseBlocks(report, extra) {
    return [
        `### ${MARKS[report.status]} ${(0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_3__/* .markdownCode */ .D9)((0,_describe_case_js__WEBPACK_IMPORTED_MODULE_0__/* .caseLabel */ .PZ)(report))}: ${(0,_describe_case_js__WEBPACK_IMPORTED_MODULE_0__/* .caseOutcome */ .X_)(report)}`,
        ...report.errors.map((error) => quoted((0,_describe_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .errorLines */ .S6)(error))),
        bullets((0,_describe_case_js__WEBPACK_IMPORTED_MODULE_0__/* .caseDetails */ .jB)(report)),
        ...report.failures.map((failure) => [
            `#### ${(0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_3__/* .markdownLine */ .iB)((0,_describe_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .findingTitle */ .Aj)(failure))}`,
            bullets((0,_describe_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .findingDetails */ .aw)(failure, report.input_unit)),
            extra?.(report, failure),
        ]
            .filter(Boolean)
            .join("\n\n")),
    ];
}
/** The report in blocks, the most important first. It can be cut after any of them. */
function blocksOf(report, extra) {
    const cases = ["error", "failed", "passed"].flatMap((status) => report.cases.filter((each) => each.status === status));
    return [
        `## ${MARKS[report.status]} Parity: ${(0,_describe_suite_js__WEBPACK_IMPORTED_MODULE_2__/* .verdictOf */ .Vj)(report).toLowerCase()}\n\n${(0,_markdown_text_js__WEBPACK_IMPORTED_MODULE_3__/* .markdownText */ .p7)((0,_describe_suite_js__WEBPACK_IMPORTED_MODULE_2__/* .totalsOf */ .vA)(report))}.`,
        ...report.errors.map((error) => quoted((0,_describe_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .errorLines */ .S6)(error))),
        bullets((0,_describe_suite_js__WEBPACK_IMPORTED_MODULE_2__/* .suiteDetails */ .tB)(report)),
        ...(cases.length > 0 ? [overview(report)] : []),
        ...cases.flatMap((each) => caseBlocks(each, extra)),
    ].filter(Boolean);
}
const CUT = "_The rest is cut to fit. The JSON report holds all of it._";
function renderMarkdown(report, { maxBytes = Infinity, extra } = {}) {
    const blocks = blocksOf(report, extra);
    const whole = `${blocks.join("\n\n")}\n`;
    if (Buffer.byteLength(whole) <= maxBytes)
        return whole;
    let room = maxBytes - CUT.length - 1;
    const fitting = blocks.filter((block) => (room -= Buffer.byteLength(block) + 2) >= 0);
    return `${[...fitting, CUT].join("\n\n")}\n`;
}


/***/ })

};
