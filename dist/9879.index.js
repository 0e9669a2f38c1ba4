export const id = 9879;
export const ids = [9879];
export const modules = {

/***/ 9879:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   answer: () => (/* binding */ answer),
/* harmony export */   commandAfterError: () => (/* binding */ commandAfterError),
/* harmony export */   commandsOf: () => (/* binding */ commandsOf),
/* harmony export */   printFailure: () => (/* binding */ printFailure),
/* harmony export */   printOutcome: () => (/* binding */ printOutcome)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _campaign_results_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1525);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8713);
/* harmony import */ var _gates_migration_outcome_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3339);
/* harmony import */ var _gates_migration_workspace_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4585);
/* harmony import */ var _report_plain_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9583);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6156);
/* harmony import */ var _progress_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3522);








const commandsOf = (next) => next.map((argv) => ({ argv }));
const asTyped = (argv) => argv.map((word) => word.replace(/(?<=^--[a-z]+=).+|^[^-].*/s, _report_plain_text_js__WEBPACK_IMPORTED_MODULE_6__/* .shellWord */ .r7)).join(" ");
function printOutcome(name, { json }, outcome) {
    const { status, summary, issues = [], files = [], lanes, next } = outcome;
    if (json === true) {
        const details = { issues: issues.map((message) => ({ message })), files, lanes, next_commands: commandsOf(next) };
        (0,_output_js__WEBPACK_IMPORTED_MODULE_4__/* .printJson */ .Q2)({
            schema_version: 1,
            command: `migration.${name}`,
            status,
            summary,
            ...details,
        });
    }
    else {
        const laneLines = (lanes ?? []).map((lane) => `Lane ${lane.name}: ${lane.status}, ${lane.report}`);
        (0,_output_js__WEBPACK_IMPORTED_MODULE_4__/* .print */ .yy)([
            `${summary}.`,
            ...[...laneLines, ...issues].map((line) => `  ${line}`),
            ...next.map((argv) => `Next: ${asTyped(argv)}`),
        ].join("\n"));
    }
    process.exitCode = (0,_campaign_results_js__WEBPACK_IMPORTED_MODULE_7__/* .exitCodeOf */ .FO)(status);
}
/** With `--json` an error is an answer like any other, so that a caller always has one document to read. */
function printFailure(name, flags, error, next) {
    if (flags.json !== true)
        throw error;
    const issues = [(0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .asParityError */ .Y6)(error).message];
    printOutcome(name, flags, { status: "error", summary: `migration ${name} could not finish`, issues, next: [next] });
}
/** After an error: a missing workspace has to be made, and any other has to be mended and checked. */
const commandAfterError = (name, file) => !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file)
    ? ["parity", "migration", "init", "--help"]
    : (0,_gates_migration_outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .migrationCommand */ .OG)(["setup", "run"].includes(name) ? name : "validate", file);
/** Does a command's work on the workspace, prints what came of it and sets the exit status. */
async function answer(name, flags, work) {
    const file = (0,_gates_migration_workspace_js__WEBPACK_IMPORTED_MODULE_3__/* .findWorkspace */ .pl)(flags.workspace);
    try {
        const outcome = await (0,_progress_js__WEBPACK_IMPORTED_MODULE_5__/* .withProgress */ .E)(async (progress) => work(file, { ...progress, refreshLocks: flags.refreshLocks }));
        printOutcome(name, flags, outcome);
    }
    catch (error) {
        printFailure(name, flags, error, commandAfterError(name, file));
    }
}


/***/ }),

/***/ 3522:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ withProgress)
/* harmony export */ });
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6156);

const REDRAW_MS = 100;
const SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const labelOf = ({ spec, lane }) => (lane === null ? spec.name : `${spec.name} [${lane}]`);
/** On a terminal, keeps one line on stderr up to date while `run` runs. Elsewhere it prints only the slow set-up steps. */
async function withProgress(run) {
    const stream = process.stderr;
    if (!stream.isTTY || process.env.TERM === "dumb")
        return run({ onSetup: (step) => (0,_output_js__WEBPACK_IMPORTED_MODULE_0__/* .print */ .yy)(step, stream) });
    const running = new Map();
    let [done, frame] = [0, 0];
    const clear = () => void stream.write("\r\x1b[K");
    const timer = setInterval(() => {
        const cases = [...running].map(([label, state]) => `${label}: ${state}`);
        const line = [SPINNER[frame++ % SPINNER.length], [...(done > 0 ? [`${done} done`] : []), ...cases].join(" · ")];
        stream.write(`\r${line.join(" ").slice(0, (stream.columns || 80) - 1)}\x1b[K`);
    }, REDRAW_MS).unref();
    try {
        return await run({
            onSetup(step) {
                clear();
                (0,_output_js__WEBPACK_IMPORTED_MODULE_0__/* .print */ .yy)(step, stream);
            },
            onProgress(progress) {
                const { stage, examples } = progress;
                running.set(labelOf(progress), examples > 0 ? `${stage}, ${examples} inputs` : stage);
            },
            onCase(result) {
                running.delete(labelOf(result));
                done++;
            },
        });
    }
    finally {
        clearInterval(timer);
        clear();
    }
}


/***/ })

};
