export const id = 906;
export const ids = [906];
export const modules = {

/***/ 4084:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   arrowAdapter: () => (/* binding */ arrowAdapter),
/* harmony export */   frameFromTable: () => (/* binding */ frameFromTable)
/* harmony export */ });
/* harmony import */ var apache_arrow__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8697);
/* harmony import */ var _values_arrow_ipc_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6838);


/** The `arrow` adapter. Tables come from the project's own copy of the library if it has one, so `instanceof` holds. */
function arrowAdapter(library = apache_arrow__WEBPACK_IMPORTED_MODULE_1__) {
    return (frame) => library.tableFromIPC((0,_values_arrow_ipc_js__WEBPACK_IMPORTED_MODULE_0__/* .frameToIpc */ .$U)(frame));
}
/** Writing a table out also undoes its slices. */
const frameFromTable = (table, library = apache_arrow__WEBPACK_IMPORTED_MODULE_1__) => (0,_values_arrow_ipc_js__WEBPACK_IMPORTED_MODULE_0__/* .frameFromIpc */ .ym)(library.tableToIPC(table));


/***/ }),

/***/ 9906:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   adapterEngine: () => (/* binding */ adapterEngine)
/* harmony export */ });
/* harmony import */ var _node_calling_arrow_tables_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4084);
/* harmony import */ var _node_calling_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6123);
/* harmony import */ var _node_calling_from_js_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7065);
/* harmony import */ var _node_calling_function_subject_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4021);
/* harmony import */ var _node_calling_to_js_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7694);
/* harmony import */ var _node_loader_resolve_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4956);
/* harmony import */ var _node_worker_loading_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2961);
/* harmony import */ var _engine_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6151);








const METHODS = ["load", "run", "close"];
const LOST_CONNECTION = /^(ECONN|EPIPE$|ETIMEDOUT$|ENOTFOUND$|EHOSTUNREACH$)/;
async function attempt(what, step) {
    try {
        return await step();
    }
    catch (error) {
        throw _node_calling_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR.causedBy(`failed in its adapter's ${what}`, error);
    }
}
async function create({ value, call, target }) {
    const isClass = /^class\b/.test(Function.prototype.toString.call(value));
    const adapter = (await attempt("constructor", () => (isClass ? Reflect.construct(value, []) : call())));
    const missing = METHODS.find((name) => typeof adapter?.[name] !== "function");
    if (missing)
        throw new _node_calling_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`names the adapter ${target}, which has no ${missing}() method.`);
    return adapter;
}
async function execute(adapter, { text, names, file, line }, parameters) {
    const bound = Object.fromEntries(names.map((name) => [name, (0,_node_calling_to_js_js__WEBPACK_IMPORTED_MODULE_4__/* .toJs */ .Vt)(parameters.get(name) ?? null)]));
    try {
        return await (0,_node_calling_function_subject_js__WEBPACK_IMPORTED_MODULE_3__/* .settle */ .G)(adapter.run(text, bound));
    }
    catch (error) {
        if (error instanceof Error && "code" in error && LOST_CONNECTION.test(String(error.code))) {
            throw new _node_calling_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`lost its connection (${String(error.code)}).`);
        }
        throw new _engine_js__WEBPACK_IMPORTED_MODULE_7__/* .QueryError */ .lr({ ...(0,_node_calling_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .describeException */ .t8)(error), location: { file, line } });
    }
}
async function conversionsFor(name, file) {
    if (name !== "rows" && name !== "arrow") {
        throw new _node_calling_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR(`asks for the "${name}" adapter, but a JavaScript engine adapter takes rows or arrow.`);
    }
    const projectCopy = name === "arrow" && (0,_node_loader_resolve_js__WEBPACK_IMPORTED_MODULE_5__/* .findImport */ .JB)("apache-arrow", file);
    const library = projectCopy ? (await _node_worker_loading_js__WEBPACK_IMPORTED_MODULE_6__/* .modules */ .av.import(projectCopy)) : undefined;
    const output = { rows: true, undefinedIsNull: true, readTable: (table) => (0,_node_calling_arrow_tables_js__WEBPACK_IMPORTED_MODULE_0__.frameFromTable)(table, library) };
    return [name === "rows" ? _node_calling_to_js_js__WEBPACK_IMPORTED_MODULE_4__/* .toRows */ .h_ : (0,_node_calling_arrow_tables_js__WEBPACK_IMPORTED_MODULE_0__.arrowAdapter)(library), output];
}
/** Each database is a new instance of the user's adapter. */
async function adapterEngine(found, frameAdapter) {
    const [frames, output] = await conversionsFor(frameAdapter, found.file);
    return {
        version: "",
        async open(tables, setup, parameters) {
            const adapter = await create(found);
            const close = async () => void (await attempt("close()", () => adapter.close()));
            try {
                await attempt("load()", () => adapter.load(Object.fromEntries(tables.map(({ name, frame }) => [name, frames(frame)]))));
                for (const statement of setup)
                    await execute(adapter, statement, parameters);
            }
            catch (error) {
                await close().catch(() => undefined);
                throw error;
            }
            return {
                close,
                async run(statements, given) {
                    let result;
                    for (const statement of statements)
                        result = await execute(adapter, statement, given);
                    return (0,_node_calling_from_js_js__WEBPACK_IMPORTED_MODULE_2__/* .fromJs */ .sc)(result, output);
                },
            };
        },
    };
}


/***/ })

};
