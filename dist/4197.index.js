export const id = 4197;
export const ids = [4197];
export const modules = {

/***/ 3265:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kq: () => (/* binding */ findPython),
/* harmony export */   R1: () => (/* binding */ hasVirtualEnvironment),
/* harmony export */   ko: () => (/* binding */ ordinaryPlacement)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


const pythonIn = (environment) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(environment, "bin", "python");
/** The side's `python` key, else the active or a neighbouring virtual environment, else `python3` on PATH. */
function findPython(configured, root) {
    // `resolve` keeps the last symlink, which is what tells one virtual environment from another.
    if (configured !== undefined)
        return configured.includes("/") ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, configured) : configured;
    const active = process.env.VIRTUAL_ENV;
    if (active && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(pythonIn(active)))
        return pythonIn(active);
    for (let folder = root;; folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder)) {
        const found = [".venv", "venv"].map((name) => pythonIn((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name))).find((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path));
        if (found)
            return found;
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, ".git")) || folder === (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder))
            return "python3";
    }
}
/** Whether the user has made an environment, so that the bare `python3` is not all there is. */
const hasVirtualEnvironment = (root) => findPython(undefined, root) !== "python3";
/** Where a side runs when the config says nothing of environments. */
const ordinaryPlacement = ({ root }, side, options) => ({
    root,
    workdir: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, side.workdir ?? "."),
    importRoots: [],
    python: () => findPython(side.python, root),
    npmPackages: async (pins) => (await __webpack_require__.e(/* import() */ 2134).then(__webpack_require__.bind(__webpack_require__, 2134))).installNpmPackages(pins, options.onSetup),
    variables: {},
});


/***/ }),

/***/ 7052:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ prepareLanes)
/* harmony export */ });
/* harmony import */ var _interpreter_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3265);

/** Every run starts here, so nothing more is loaded unless an environment is asked for. */
async function prepareLanes(suite, options) {
    const asked = [suite.environments, suite.lanes?.length, options.lanes?.length, options.provision, options.python];
    if (asked.some(Boolean) || options.against !== undefined)
        return (await Promise.all(/* import() */[__webpack_require__.e(9056), __webpack_require__.e(3121), __webpack_require__.e(7400), __webpack_require__.e(7921)]).then(__webpack_require__.bind(__webpack_require__, 1515))).prepare(suite, options);
    return [{ name: null, place: (spec, side) => (0,_interpreter_js__WEBPACK_IMPORTED_MODULE_0__/* .ordinaryPlacement */ .ko)(suite, spec[side], options), pinned: suite }];
}


/***/ }),

/***/ 4197:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   setUpMigration: () => (/* binding */ setUpMigration)
/* harmony export */ });
/* harmony import */ var _environments_lanes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7052);
/* harmony import */ var _values_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8872);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3339);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4585);




/** Locks and builds every lane, so that a later run needs no network. */
async function setUpMigration(file, options) {
    const lanes = await (0,_environments_lanes_js__WEBPACK_IMPORTED_MODULE_0__/* .prepareLanes */ .J)((0,_workspace_js__WEBPACK_IMPORTED_MODULE_3__/* .suiteIn */ .iE)((0,_workspace_js__WEBPACK_IMPORTED_MODULE_3__/* .readWorkspace */ .iF)(file)), options);
    return { status: "passed", summary: `Set up ${(0,_values_format_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(lanes.length, "lane")}`, next: [(0,_outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .migrationCommand */ .OG)("run", file)] };
}


/***/ })

};
