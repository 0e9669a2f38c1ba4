export const id = 5080;
export const ids = [5080];
export const modules = {

/***/ 5080:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readFixture: () => (/* binding */ readFixture)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8713);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9134);




const FORMATS = [
    {
        name: "Parquet",
        extensions: [".parquet", ".parq", ".pq"],
        signature: /^PAR1[^ -~]/,
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8040), __webpack_require__.e(3998), __webpack_require__.e(1054)]).then(__webpack_require__.bind(__webpack_require__, 1054))).readParquet,
    },
    {
        name: "Arrow IPC",
        extensions: [".arrow", ".arrows", ".feather", ".ipc"],
        signature: /^(ARROW1\0|\xff{4})/,
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8040), __webpack_require__.e(2439), __webpack_require__.e(3998), __webpack_require__.e(7571)]).then(__webpack_require__.bind(__webpack_require__, 7571))).readArrow,
    },
    { name: "CSV", extensions: [".csv", ".tsv", ".txt"], load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8040), __webpack_require__.e(6109), __webpack_require__.e(2122), __webpack_require__.e(3998), __webpack_require__.e(4866)]).then(__webpack_require__.bind(__webpack_require__, 4866))).readCsv },
    {
        name: "JSON",
        extensions: [".json", ".jsonl", ".ndjson"],
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(8040), __webpack_require__.e(6109), __webpack_require__.e(3998), __webpack_require__.e(604), __webpack_require__.e(8707)]).then(__webpack_require__.bind(__webpack_require__, 604))).readJson,
    },
];
/** Files that are often taken for a fixture, by how they start. */
const IMPOSTORS = [
    ["version https://git-lfs", "is a Git LFS pointer. Run `git lfs pull`, or set `lfs: true` on actions/checkout"],
    ["PK\x03\x04", "is a workbook or a zip archive. Save the table as CSV or Parquet"],
    ["\x1f\x8b", "is compressed with gzip. Unpack it, or save it as Parquet"],
    ["FEA1\0", "is in Feather version 1. Save it again with a current pyarrow"],
];
async function peek(path, label) {
    const file = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.open)(path).catch((error) => {
        if (!(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .isSystemError */ .Or)(error))
            throw error;
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ParityError */ .Yw(`Cannot read ${label}: ${error.code === "ENOENT" ? "there is no such file" : error.code}.`);
    });
    try {
        const stats = await file.stat();
        if (!stats.isFile())
            throw new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ParityError */ .Yw(`${label} is not a file. A fixture is one file, not a folder of parts.`);
        const { buffer, bytesRead } = await file.read(Buffer.alloc(32));
        return { size: stats.size, start: buffer.toString("latin1", 0, bytesRead) };
    }
    finally {
        await file.close();
    }
}
async function formatOf(path, label) {
    const { size, start } = await peek(path, label);
    const refuse = (problem) => new _errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ParityError */ .Yw(`${label} ${problem}.`);
    if (size === 0)
        throw refuse("is empty");
    for (const [signature, problem] of IMPOSTORS)
        if (start.startsWith(signature))
            throw refuse(problem);
    const named = FORMATS.find(({ extensions }) => extensions.includes((0,node_path__WEBPACK_IMPORTED_MODULE_1__.extname)(path).toLowerCase()));
    const held = FORMATS.find(({ signature }) => signature?.test(start));
    if (held && held !== named)
        throw refuse(`holds ${held.name} data. Rename it to end in ${held.extensions[0]}`);
    if (!named)
        throw refuse(`must end in one of ${FORMATS.flatMap(({ extensions }) => extensions).join(" ")}`);
    if (named.signature && !held)
        throw refuse(`is not in the ${named.name} format that its name says`);
    const limit = named.signature ? _limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.fixtureBytes : _limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b.textFixtureBytes;
    if (size > limit)
        throw refuse(`is over ${(0,_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .inMebibytes */ .K)(limit)}, the limit for ${named.name}. Use a sample of it`);
    return named;
}
async function readFixture(path, options) {
    const read = await (await formatOf(path, options.label)).load();
    return read(path, options);
}


/***/ })

};
